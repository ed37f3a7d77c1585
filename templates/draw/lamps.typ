// Lamps. Each is a glyph of the theme's lamp font, one em square, since glyphs are far quicker to set
// than shapes. A picture is a string of these signs, with a line for each row:
//
//   L  a lamp that shines     o  one that is dark     D  a dark one with room for a label     G  the glass of L and D
//   W  the clear space round that glass     #  solid     .  thin outline     O  heavy outline     *  dot     -  speck
//   J  the frame of a jammed switch     S  a shaded cell     _  nothing     1 to 8  a state
//
// The pictures of a view have `#` for ON and `.` for OFF, which `lights` turns into those signs. A switchboard's
// also have `?` for a switch. No font has that sign: `keys.typ` draws it. With more states, a digit
// stands for `#`.
#import "/base/data.typ": style
#import "/base/measures.typ": lamp-weight, measures, type-size
#import "/base/paint.typ": ink, paint, soft, theme
#import "/base/states.typ": has-more-states
#import "/base/type.typ": at, centred

// The glass of a dark lamp is plainly darker than the paper, and leaves its label legible.
#let dark-glass = if style.low_ink { luma(88%) } else { luma(78%) }

#let glyphs(picture, cell, fill) = {
  set par(leading: 0pt)
  align(left + top, text(
    font: theme.lamp-font,
    weight: lamp-weight(cell),
    size: cell,
    fill: fill,
    top-edge: 1em,
    dir: ltr,
    picture,
  ))
}

#let (any-lit, no-digit, odd-digit) = (regex("[#1-8]"), regex("[^1-8\n]"), regex("[1357]"))

// A picture with one sign for its lamps, and another for the rest.
#let recast(picture, yes, no) = picture.replace(".", "~").replace(any-lit, yes).replace("~", no)

// Just its digits.
#let digits(picture) = picture.replace(no-digit, "_")
// A sign on each even one. A shade there tells neighbouring states apart at a glance.
#let evens(picture, sign) = recast(picture.replace(odd-digit, "."), sign, "_")

// The signs of a picture, one for each cell.
#let cells-of(picture) = picture.replace("\n", "").clusters()
// The cells of a picture that have some sign.
#let cells-with(sign, picture) = {
  ()
  for found in picture.replace("\n", "").matches(sign) { (found.start,) }
}
// The picture of a board that has these signs.
#let picture-of(board, signs) = signs.chunks(board.columns).map(array.join).join("\n")

// The picture of a board that has a sign on some cells, and nothing on the others.
#let only-at(board, cells, sign) = {
  picture-of(board, for index in range(board.spots.len()) { (if index in cells { sign } else { "_" },) })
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

// Lamps without labels, in one layer.
#let shining(picture) = picture.replace(".", "o").replace("#", "L")

// The type size of a label that fits on a lamp's glass.
#let label-size(letters, cell) = cell * if letters > 2 { 0.23 } else if letters > 1 { 0.31 } else { 0.4 }

// Lamps that are ON and OFF, with room for labels of so many `letters`. `draw` lays a picture in a colour. What is
// lit is white and has rays, and what is dark has the ink.
#let lights(picture, cell, letters, paint, draw, is-on-white: false) = {
  if letters == 0 {
    return (
      if not is-on-white { draw(recast(picture, "G", "_"), white) } + draw(shining(picture), paint.accent)
    )
  }
  // Where the smallest type is too large for the glass, the lamp grows into the room of its rays.
  let is-cramped = label-size(letters, cell) < 0.85 * measures.least-type
  let (lit, glass, dark) = if is-cramped { ("O", "#", ".") } else { ("L", "G", "D") }
  if not is-on-white { draw(recast(picture, glass, "_"), white) }
  draw(recast(picture, "_", glass), dark-glass)
  draw(recast(picture, "_", dark), soft)
  draw(recast(picture, lit, "_"), paint.accent)
}

// Lamps that show their states as digits. A dark one is a dot.
#let numbered-lights(picture, paint, draw) = {
  draw(recast(picture, "#", "_"), white)
  draw(evens(picture, "#"), paint.mid)
  draw(recast(picture, "O", "o"), paint.accent)
  draw(digits(picture), ink)
}

// The most letters in a label of a board.
#let label-letters(board) = if board.labels == none { 0 } else {
  calc.max(..board.labels.map(label => label.clusters().len()))
}

// What is written on a lamp.
#let label-on(label, is-lit, cell, fill: ink) = centred(cell, cell, move(dy: theme.label-drop * cell, text(
  size: type-size(label-size(label.clusters().len(), cell)),
  weight: if is-lit { "bold" } else { "regular" },
  fill: fill,
  label,
)))

// Where the glass holds a digit, the label stands at its foot, and is no larger than can be read.
#let label-under(label, cell) = box(width: cell, height: cell, place(center + bottom, dy: cell * 0.06, box(
  fill: white,
  radius: cell / 14,
  outset: cell / 36,
  text(size: type-size(cell * 0.2), fill: ink, label),
)))

// One lamp that shows its state.
#let numbered-lamp(state, cell) = box(width: cell, height: cell, numbered-lights(
  if state == 0 { "." } else { str(state) },
  paint,
  (sign, fill) => at(0mm, 0mm, glyphs(sign, cell, fill)),
))

// One lamp on its own. A label that is empty makes it look like those that have one.
#let lamp(is-lit, cell, label: none, paint: paint) = box(width: cell, height: cell, {
  let letters = if label == none { 0 } else { calc.max(1, label.clusters().len()) }
  lights(
    if is-lit { "#" } else { "." },
    cell,
    letters,
    paint,
    (sign, fill) => at(0mm, 0mm, glyphs(sign, cell, fill)),
  )
  if label != none { at(0mm, 0mm, label-on(label, is-lit, cell)) }
})

// The smallest lamp of a board that can be read. One with a label must hold that.
#let least-cell(board) = {
  // A digit is as high as that of a type which is 0.58 of the lamp's width.
  if has-more-states(board) { return measures.least-type * if board.labels == none { 1.7 } else { 3 } }
  if board.labels == none { return measures.least-lamp }
  measures.least-type * (1.1 + 0.4 * label-letters(board))
}
