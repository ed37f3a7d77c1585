// What a lesson draws on a switchboard: arrows, wires, faces, rings and crosses. Cells are given by their index.
#import "/base/measures.typ": thickness, type-size
#import "/base/paint.typ": ink
#import "/base/type.typ": at
#import "/draw/art.typ": arrow
#import "/draw/links.typ": polylines
#import "/pencil/board.typ": layer
#import "/pencil/signs.typ": signs
#import "grid.typ": in-cell, middle, sign-at

// The ends of the way from one cell to another, less so many cells at each end.
#let way(shape, from, to, cell, trims) = {
  let ((x, y), (far-x, far-y)) = (middle(shape, from), middle(shape, to))
  let length = calc.norm(far-x - x, far-y - y)
  let point(share) = ((x + (far-x - x) * share) * cell, (y + (far-y - y) * share) * cell)
  (point(trims.first() / length), point(1 - trims.last() / length))
}

// An arrow from a lamp into a switch. It stops short of a mark there.
#let pointer(shape, lamp, switch, cell, short: 0.34) = {
  let (from, to) = way(shape, lamp, switch, cell, (0.4, short))
  arrow(from, to, ink, size: calc.max(1.05mm, cell * 0.15))
}

// Lines between pairs of cells, each a lamp and one of its switches.
#let wires(shape, pairs, cell) = polylines(
  pairs.map(((lamp, switch)) => way(shape, lamp, switch, cell, (0.42, 0.24))),
  (thickness: thickness(cell / 26), paint: ink, cap: "round"),
)

// A question mark in the switch that a step decides.
#let question(shape, switch, cell) = in-cell(shape, switch, cell, text(
  size: type-size(0.55 * cell),
  weight: "bold",
  "?",
))

// A face on the corner of a lamp.
#let mood(shape, lamp, is-happy, cell) = {
  let size = 0.6 * cell
  let (x, y) = middle(shape, lamp)
    .zip((0.24, -0.24))
    .map(((length, more)) => (length + more) * cell - size / 2)
  at(x, y, circle(radius: size / 2, fill: white))
  at(x, y, signs(if is-happy { "P" } else { "Q" }, size, ink))
}

// One sign of the pencil font in each of some cells.
#let stamped(shape, picture, cells, sign, cell, fill: ink) = if cells.len() > 0 {
  layer(shape, sign-at(shape, picture, cells, sign), cell, fill)
}

// The ring or the cross of each of some steps.
#let verdicts(shape, picture, steps, cell, fill: ink) = for (press, sign) in ((true, "R"), (false, "C")) {
  stamped(
    shape,
    picture,
    steps.filter(step => step.press == press).map(step => step.switch),
    sign,
    cell,
    fill: fill,
  )
}
