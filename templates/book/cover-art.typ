// The colours of a book's cover, and the picture of one that has no art of its own.
#import "/base/data.typ": about, pencil, style
#import "/base/paint.typ": ink, paint
#import "/base/type.typ": at, centred
#import "/draw/lamps.typ": picture-of
#import "/pencil/signs.typ": signs
#import "/switchboard/grid.typ": square-shape, switchboard, touch
#import "/switchboard/marks.typ": stamped

// A cover is dark, so that its lamps can shine.
#let colours = if style.low_ink { (ground: white, type: ink, light: ink, dim: luma(55%)) } else {
  let ground = paint.accent.darken(30%)
  (
    ground: ground,
    type: white,
    light: if style.mono { white } else { rgb("#ffcb47") },
    dim: ground.lighten(32%),
  )
}

// Numbers below 100 that are the same for one book, and differ from any other's. They follow from its title and from
// the check code of its first puzzle, by Park and Miller's generator.
#let chances(count) = {
  let next(state) = calc.rem(state * 48271, 2147483647)
  let state = array(bytes(about.title + pencil.first_code)).fold(1, (state, byte) => next(state + byte))
  for _ in range(count) {
    state = next(state)
    (calc.rem(state, 100),)
  }
}

// As many rows of lamps as a box has room for. They are no puzzle, and thin out towards the title.
#let lamp-field(width, height) = {
  let columns = 5
  let cell = calc.min(width / columns, height / 3)
  let count = calc.min(6, int(height / cell + 0.01))
  let rows = chances(count * columns)
    .chunks(columns)
    .enumerate(start: 1)
    .map(((row, chances)) => chances.map(chance => if chance < 90 * row / count { "#" } else { "." }).join())
  let (x, y) = ((width - rows.first().len() * cell) / 2, (height - rows.len() * cell) / 2)
  let draw(picture, fill) = at(x, y, box(width: width + 1pt, signs(picture, cell, fill)))
  let picture = rows.join("\n")
  box(width: width, height: height, {
    draw(picture.replace("#", "_"), colours.dim)
    draw(picture.replace(".", "_"), colours.light)
    if not style.low_ink { draw(picture.replace(".", "_").replace("#", "o"), colours.light) }
  })
}

// The cells of a solved switchboard: `R` has a ring, `_` is any other switch, `E` shines and `D` is dark. It is no
// puzzle of the book, but its lamps keep the rule.
#let solved-cells(rows, columns) = {
  // Over two fifths of the cells are switches, and over half of those have a ring.
  let switches = chances(rows * columns).map(chance => if chance < 24 { "R" } else if chance < 42 { "_" })
  let rings = range(switches.len()).filter(index => switches.at(index) == "R")
  let lamp(index) = if calc.odd(rings.filter(touch.with(columns, index)).len()) { "E" } else { "D" }
  switches.enumerate().map(((index, sign)) => if sign == none { lamp(index) } else { sign })
}

// A few rows of one, as the inside of the book draws them.
#let switchboard-emblem(width, height) = {
  let (shape, cells) = (square-shape(3, 5), solved-cells(3, 5))
  let (cell, picture) = (
    calc.min(width / 8, height / 3),
    picture-of(shape, cells.map(sign => (E: "#", D: ".").at(sign, default: "?"))),
  )
  let rings = stamped(shape, picture, range(cells.len()).filter(index => cells.at(index) == "R"), "R", cell)
  centred(width, height, switchboard(shape, picture, cell, none, over: rings))
}

// One that fills a box on the cover.
#let switchboard-field(width, height) = {
  let columns = 6
  let cell = calc.min(width / columns, height / 3)
  let rows = calc.min(6, int(height / cell + 0.01))
  let cells = solved-cells(rows, columns)
  let (x, y) = ((width - columns * cell) / 2, (height - rows * cell) / 2)
  let paper = if style.low_ink { none } else { white }
  box(width: width, height: height, for (index, sign) in cells.enumerate() {
    let (left, top) = (x + calc.rem(index, columns) * cell, y + calc.quo(index, columns) * cell)
    let is-switch = sign in ("R", "_")
    let fill = if is-switch { paper } else if not style.low_ink { colours.ground.lighten(13%) }
    at(left + 0.04 * cell, top + 0.04 * cell, square(
      size: 0.92 * cell,
      radius: 0.08 * cell,
      fill: fill,
      stroke: if style.low_ink { colours.dim },
    ))
    at(left, top, signs(sign, cell, (R: ink, E: colours.light).at(sign, default: colours.dim)))
  })
}
