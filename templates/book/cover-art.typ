// The colours of a book's cover, and the picture of one that has no art of its own.
#import "/base/data.typ": about, style, view
#import "/base/paint.typ": ink, paint
#import "/base/type.typ": at
#import "/pencil/signs.typ": signs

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
  let state = array(bytes(about.title + view.cards.first().code)).fold(1, (state, byte) => next(state + byte))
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

// A solved switchboard that fills a box. It is no puzzle of the book, but its lamps keep the rule.
#let switchboard-field(width, height) = {
  let columns = 6
  let cell = calc.min(width / columns, height / 3)
  let rows = calc.min(6, int(height / cell + 0.01))
  // Over two fifths of the cells are switches, and over half of those have a ring.
  let switches = chances(rows * columns).map(chance => if chance < 24 { "R" } else if chance < 42 { "_" })
  let touch(a, b) = (
    calc.abs(calc.rem(a, columns) - calc.rem(b, columns)) <= 1
      and calc.abs(calc.quo(a, columns) - calc.quo(b, columns)) <= 1
  )
  let rings = range(switches.len()).filter(index => switches.at(index) == "R")
  let lamp(index) = if calc.odd(rings.filter(touch.with(index)).len()) { "E" } else { "D" }
  let cells = switches.enumerate().map(((index, sign)) => if sign == none { lamp(index) } else { sign })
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
