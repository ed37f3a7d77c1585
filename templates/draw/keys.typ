// The switches of a switchboard, drawn as keys in the cells where a picture has the sign `?`.
#import "/base/measures.typ": measures, thickness, type-size
#import "/base/paint.typ": ink, soft, theme
#import "/base/type.typ": at, centred
#import "lamps.typ": cells-of, cells-with, label-size, layer, on-cell, recast
#import "links.typ": polylines

// A key has the shape that the lamps have not.
#let are-round = theme.lamp-font == "Lampwright Pixel Lamps"

// As shares of a cell: a key's outline, and the heavy edge that it stands on.
#let (edge, foot) = (0.04, 0.09)
// Half the width of a key. It is smaller than a lamp, unless it must hold a number.
#let half-of(board) = if board.labels == none { 0.32 } else { 0.38 }

// The cells that hold a switch.
#let switch-cells(picture) = cells-with("?", picture)

// The outline of a key between two heights, around the upright line at x.
#let contour(x, half, top, bottom) = {
  let (left, right, y) = (x - half, x + half, (top + bottom) / 2)
  if not are-round {
    let corners = ((right, top), (right, bottom), (left, bottom))
    return (
      curve.move((left, top)),
      ..corners.map(corner => curve.line(corner)),
      curve.close(mode: "straight"),
    )
  }
  // With its handles this long, a curve is a quarter of an ellipse.
  let (across, down) = (half, y - top).map(radius => radius * 0.552)
  (
    curve.move((left, y)),
    curve.cubic((left, y - down), (x - across, top), (x, top)),
    curve.cubic((x + across, top), (right, y - down), (right, y)),
    curve.cubic((right, y + down), (x + across, bottom), (x, bottom)),
    curve.cubic((x - across, bottom), (left, y + down), (left, y)),
  )
}

// Keys in some cells. All are one shape, and all their faces another, since each shape costs time.
#let keys(board, cells, cell, colour: soft, face: white) = if cells.len() > 0 {
  let half = half-of(board) * cell
  let stroke = thickness(calc.max(0.45pt, edge * cell)) + colour
  let shapes(fill, below) = at(0mm, 0mm, curve(fill: fill, stroke: stroke, ..for index in cells {
    let (x, y) = board.spots.at(index).map(length => (length + 0.5) * cell)
    contour(x, half, y - half, y + half - below)
  }))
  shapes(colour, 0mm)
  shapes(face, foot * cell)
}

// One key on its own.
#let lone-key(cell) = box(width: cell, height: cell, keys((spots: ((0, 0),), labels: none), (0,), cell))

// What is written on a key.
#let on-key(body, size, cell, ..look) = centred(cell, cell, move(dy: -foot / 2 * cell, text(
  size: type-size(size),
  fill: ink,
  ..look,
  body,
)))
#let key-label(label, cell) = on-key(label, label-size(label.clusters().len(), cell), cell, weight: "regular")

// On a honeycomb, a line from each switch to each of its lamps.
#let wires(board, picture, cell, colour) = {
  let signs = cells-of(picture)
  let live = board.links.filter(((from, to)) => (signs.at(from) == "?") != (signs.at(to) == "?"))
  if live.len() == 0 { return }
  let middle(index) = board.spots.at(index).map(length => (length + 0.5) * cell)
  polylines(live.map(ends => ends.map(middle)), calc.max(0.5pt, cell / 18) + colour)
  layer(board, recast(picture, "W", "W"), cell, white)
}

// Rings round the switches in some cells.
#let rings(board, cells, cell) = for index in cells {
  let radius = (half-of(board) + if are-round { 0.13 } else { 0.17 }) * cell
  on-cell(board, index, cell, move(dx: cell / 2 - radius, dy: cell / 2 - radius, circle(
    radius: radius,
    stroke: cell / 11 + ink,
  )))
}

// Whether keys can hold letters: they have no number, and room for a W in the smallest type.
#let holds-letters(board, cell) = board.labels == none and cell * 0.54 >= measures.least-type

// The cell of each switch of a face that has letters, with its letter.
#let lettered(face) = switch-cells(face.start.picture).zip(face.letters.codepoints())

// A face's letters on its keys, if it has any and they fit.
#let key-letters(board, face, cell) = if face.letters != none and holds-letters(board, cell) {
  for (index, letter) in lettered(face) {
    on-cell(board, index, cell, on-key(letter, cell * 0.42, cell, weight: "bold"))
  }
}
