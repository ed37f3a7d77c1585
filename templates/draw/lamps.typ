// Lamps. Each is a glyph of the theme's lamp font, one em square, since glyphs are far quicker to set
// than shapes. A picture is a string of these signs, with a line for each row:
//
//   #  solid     .  thin outline     O  heavy outline     *  dot     -  speck
//   J  the frame of a jammed switch     S  a shaded cell     _  nothing
//
// A switchboard's pictures also have `?` for a switch. No font has that sign: `keys.typ` draws it.
#import "/base/data.typ": style
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": ink, paint, theme
#import "/base/type.typ": at, centred

// A lit lamp under --low-ink: grey enough to tell at a glance, and a third of the ink.
#let spare-fill = luma(72%)

#let glyphs(picture, cell, fill) = {
  set par(leading: 0pt)
  align(left + top, text(font: theme.lamp-font, size: cell, fill: fill, top-edge: 1em, dir: ltr, picture))
}

// A picture with one sign for its lamps, and another for the rest.
#let recast(picture, yes, no) = picture.replace(".", "~").replace("#", yes).replace("~", no)

// The signs of a picture, one for each cell.
#let cells-of(picture) = picture.replace("\n", "").clusters()
// The cells of a picture that have some sign.
#let cells-with(sign, picture) = (
  cells-of(picture).enumerate().filter(pair => pair.last() == sign).map(array.first)
)
// The picture of a board that has these signs.
#let picture-of(board, signs) = signs.chunks(board.columns).map(array.join).join("\n")

// The picture of a board that has a sign on some cells, and nothing on the others.
#let only-at(board, cells, sign) = {
  picture-of(board, range(board.spots.len()).map(index => if index in cells { sign } else { "_" }))
}

// Puts something on a cell of a board.
#let on-cell(board, index, cell, body) = {
  let (x, y) = board.spots.at(index)
  at(x * cell, y * cell, body)
}

// Lays the signs of a picture on a board, and leaves the cells of switches empty.
#let layer(board, picture, cell, fill) = {
  let picture = picture.replace("?", "_")
  if board.kind != "free" { return place(top + left, glyphs(picture, cell, fill)) }
  for (index, sign) in cells-of(picture).enumerate() {
    if sign != "_" { on-cell(board, index, cell, glyphs(sign, cell, fill)) }
  }
}

// Lamps that are ON and OFF. `draw` lays a picture in a colour.
#let lights(picture, paint, draw) = {
  if not style.low_ink { return draw(picture, paint.accent) }
  draw(recast(picture, "#", "_"), spare-fill)
  draw(recast(picture, "O", "."), paint.accent)
}

// The type size of a label that fits on a lamp.
#let label-size(letters, cell) = cell * if letters > 2 { 0.29 } else if letters > 1 { 0.37 } else { 0.44 }

// What is written on a lamp.
#let label-on(label, is-lit, cell) = centred(cell, cell, move(dy: theme.label-drop * cell, text(
  size: type-size(label-size(label.clusters().len(), cell)),
  weight: if is-lit { "bold" } else { "regular" },
  fill: if is-lit and not style.low_ink { white } else { ink },
  label,
)))

// One lamp on its own.
#let lamp(is-lit, cell, label: none, paint: paint) = box(width: cell, height: cell, {
  lights(if is-lit { "#" } else { "." }, paint, (sign, fill) => at(0mm, 0mm, glyphs(sign, cell, fill)))
  if label != none { at(0mm, 0mm, label-on(label, is-lit, cell)) }
})

// The smallest lamp of a board that can be read. One with a label must hold that.
#let least-cell(board) = {
  if board.labels == none { return measures.least-lamp }
  let letters = calc.max(..board.labels.map(label => label.clusters().len()))
  measures.least-type * (1.1 + 0.4 * letters)
}
