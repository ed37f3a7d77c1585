// A switchboard: grey tiles with suns and dots, and white cells for its switches. A picture of one has `#` for a
// shining lamp, `.` for a dark one, `?` for a switch, `_` for a hole, and `-` for a bare tile.
#import "/base/data.typ": style
#import "/base/measures.typ": thickness, type-size
#import "/base/paint.typ": ink
#import "/base/type.typ": at, centred
#import "/base/words.typ": listed, sentences, word
#import "/draw/keys.typ": switch-cells
#import "/draw/lamps.typ": cells-of, picture-of
#import "/pencil/board.typ": layer, lines
#import "/pencil/shape.typ": comb-point, comb-row, extent

// Dark enough for a photocopier to keep, and light enough to take a pencil's tick.
#let tile = luma(if style.low_ink { 90% } else { 81% })
#let small-rule = thickness(0.3pt) + luma(58%)

// All that drawing needs of a board. Typst hashes each argument of each call, and a whole board is large.
#let shape-of(board) = (
  kind: board.kind,
  comb: board.comb,
  columns: board.columns,
  size: if board.comb == none { board.size } else { extent(board) },
)

#let square-shape(rows, columns) = (kind: "grid", comb: none, columns: columns, size: (columns, rows))

// The middle of a cell, in cells.
#let middle(shape, index) = {
  if shape.comb == none {
    return (calc.rem(index, shape.columns) + 0.5, calc.quo(index, shape.columns) + 0.5)
  }
  for (row, (indent, count)) in shape.comb.enumerate() {
    if index < count { return (indent / 2 + index + 0.5, row * comb-row + comb-point) }
    index -= count
  }
}

// Whether two cells of a square grid meet at a side or a corner.
#let touch(columns, a, b) = (calc.rem, calc.quo).all(part => (
  calc.abs(part(a, columns) - part(b, columns)) <= 1
))

// The picture that has one sign in some cells, and nothing in the others.
#let sign-at(shape, picture, cells, sign) = {
  let signs = ("_",) * cells-of(picture).len()
  for index in cells { signs.at(index) = sign }
  picture-of(shape, signs)
}

// The lamps that must change are drawn shining, so that one rule serves for any TARGET.
#let shining(face) = if face.aim == "off" { face.start.picture } else {
  let pairs = face.start.picture.codepoints().zip(face.target.picture.codepoints())
  pairs.map(((start, target)) => if target != "#" { start } else if start == "#" { "." } else { "#" }).join()
}

// A switchboard in words, for those who can't see it.
#let described(face, names) = {
  let switches = for index in switch-cells(face.start.picture) { (names.at(index),) }
  if face.letters != none {
    switches = switches.zip(face.letters.codepoints()).map(((name, letter)) => name + " (" + letter + ")")
  }
  sentences(
    word("switchboard-alt", switches: switches.join(", "), list: listed(face.start)),
    if face.aim != "off" { word("alt-lamps", name: word("target"), list: listed(face.target)) },
  )
}

// Some text in the middle of a cell, or moved from there by parts of a cell.
#let in-cell(shape, index, cell, body, by: (0, 0)) = {
  let (x, y) = middle(shape, index)
  at((x + by.first() - 1) * cell, (y + by.last() - 1) * cell, centred(2 * cell, 2 * cell, body))
}

// Each switch's letter, in a corner where a ring passes it by.
#let lettering(shape, picture, letters, cell) = {
  let switches = switch-cells(picture)
  let size = type-size(calc.min(10pt, 0.31 * cell))
  // Large type stands further in, to keep clear of the lines.
  let out = calc.min(0.3, 0.5 - 0.6 * size / cell)
  let by = if shape.comb == none { (-out, -out) } else { (0, -out - 0.03) }
  set text(size: size, weight: "bold", fill: ink)
  for (index, letter) in switches.zip(letters.codepoints()) { in-cell(shape, index, cell, letter, by: by) }
}

// A heavy frame round the lamps to look at.
#let frames(shape, picture, cells, cell) = {
  layer(shape, sign-at(shape, picture, cells, if shape.comb == none { "F" } else { "G" }), cell, ink)
}

// The rings of a small answer, from a picture that has `#` in the pressed cells.
#let heavy-rings(shape, pressed, cell) = {
  layer(shape, pressed.replace(".", "_").replace("?", "_").replace("#", "B"), cell, ink)
}

// A switchboard with something drawn `over` it. One that `is-small` is there to be looked up, and not written on.
#let switchboard(shape, picture, cell, alt, under: none, over: none, is-small: false) = {
  let (whole, pierced) = if shape.comb == none { ("S", "T") } else { ("H", "U") }
  let tiles = picture.replace("?", "_").replace("#", pierced).replace(".", whole).replace("-", whole)
  let lamps = picture
    .replace("_", whole)
    .replace("?", "_")
    .replace("-", "_")
    .replace("#", "X")
    .replace(".", "D")
  // The box is a hair wider than a row of glyphs, so that rounding can't break the row.
  let drawn = box(width: shape.size.first() * cell + 0.01pt, height: shape.size.last() * cell, {
    under
    layer(shape, tiles, cell, tile)
    if is-small { lines(shape, cell, rule: small-rule) } else { lines(shape, cell) }
    if "#" in picture or "." in picture or "_" in picture { layer(shape, lamps, cell, ink) }
    over
  })
  if alt == none { pdf.artifact(drawn) } else { figure(alt: alt, drawn) }
}

// The same with bare tiles for its lamps, which leaves the eye to the marks.
#let outline-of(face) = face.start.picture.replace("#", "-").replace(".", "-")

// A small solved grid.
#let solved-grid(shape, entry, cell, over: none) = switchboard(
  shape,
  outline-of(entry.face),
  cell,
  word("alt-pressed", list: entry.map.list),
  over: heavy-rings(shape, entry.map.picture, cell) + over,
  is-small: true,
)
