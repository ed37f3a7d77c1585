// Lamps, drawn the same way everywhere. Each is a glyph of the lamp font, one em square:
//   # ON    * ON, low ink    . OFF    + flips    @ pressed and flips    - untouched
//   x press this    o press this, low ink
#import "theme.typ": *

#let glyphs(picture, cell, fill: accent) = {
  set par(leading: 0pt)
  set align(left + top)
  let shown = if low-ink { picture.replace("#", "*").replace("x", "o") } else { picture }
  text(font: "Lampwright Lamps", size: cell, fill: fill, top-edge: 1em, dir: ltr, shown)
}

// The smallest lamp that can be read: one that holds its number, or on a grid a bare one.
#let least-cell = if is-grid { if large { 5mm } else { 2.5mm } } else { least * if board.lamps > 99 { 3.2 } else if board.lamps > 9 { 2.1 } else { 1.7 } }

// The type size of a grid's coordinates, and the room that they take to the left and above.
#let rim-size(cell) = calc.max(least, calc.min(cell * 0.32, 11pt))
#let rim(cell) = if is-grid { (rim-size(cell) * if board.rows > 9 { 1.6 } else { 1.1 }, rim-size(cell) * 1.15) } else { (0pt, 0pt) }

#let diagram-size(cell) = (board.columns * cell + rim(cell).first(), board.rows * cell + rim(cell).last())

// The largest lamp, up to `most`, with which a diagram fits.
#let cell-for(width, height, most: 14mm) = {
  let within((left, above)) = calc.min(most, (width - left) / board.columns, (height - above) / board.rows)
  calc.max(0.1mm, within(rim(within((0pt, 0pt)))))
}

#let centred(index, cell, body) = place(
  top + left,
  dx: calc.rem(index, board.columns) * cell,
  dy: calc.quo(index, board.columns) * cell,
  box(width: cell, height: cell, align(center + horizon, body)),
)

// Where lamps are too close for every label, some are skipped.
#let coordinates(cell) = {
  let (points, (side, above)) = (rim-size(cell), rim(cell))
  let every(room) = calc.ceil(room / cell)
  set text(size: points, fill: soft, weight: "regular")
  for column in range(0, board.columns, step: every(points * if board.columns > 26 { 1.5 } else { 0.95 })) {
    place(top + left, dx: side + (column - 1) * cell, box(width: 3 * cell, align(center, board.letters.at(column))))
  }
  for row in range(0, board.rows, step: every(points * 0.95)) {
    place(top + left, dy: above + (row + 0.5) * cell - 0.36 * points, box(width: side - 0.25 * points, align(right, str(row + 1))))
  }
}

// A lamp's number, to lie on the glyph `mark`.
#let numeral(number, mark, cell) = text(
  size: calc.max(least, cell * if number > 99 { 0.28 } else if number > 9 { 0.37 } else { 0.44 }),
  weight: if mark == "." { "regular" } else { "bold" },
  fill: if mark == "#" and not low-ink { white } else if mark == "." { soft } else { ink },
  str(number),
)

// The lamps of a picture, without a grid's coordinates. `over` is drawn on top of them.
#let bare-diagram(picture, cell, alt, over: none, fill: accent) = {
  let lamps = glyphs(picture, cell, fill: fill)
  // A box is needed only to draw on, and costs time in a long deck.
  let drawn = figure(alt: alt, if is-grid and over == none { lamps } else { box(width: board.columns * cell + 0.01pt, {
    lamps
    if not is-grid {
      for (index, mark) in picture.replace("\n", "").codepoints().enumerate() {
        if mark != "-" { centred(index, cell, numeral(index + 1, mark, cell)) }
      }
    }
    over
  }) })
  if cell < least-cell { [#box(drawn)<too-small>] } else { drawn }
}

// A picture of the board.
#let diagram(picture, cell, alt, ..look) = {
  let ((width, height), (side, above)) = (diagram-size(cell), rim(cell))
  box(width: width, height: height, {
    if is-grid { place(top + left, pdf.artifact(box(coordinates(cell)))) }
    place(top + left, dx: side, dy: above, bare-diagram(picture, cell, alt, ..look))
  })
}

// Lamps as a list to read aloud; a list of more than `room` characters gives way to its count.
#let listed(lamps, room: 100000) = if lamps.count == 0 { word("none") } else if lamps.list.len() <= room { lamps.list } else if (
  lamps.count == board.lamps
) { word("all") } else { word("lamps-on", count: lamps.count) }

// A position in words, for those who can't see it.
#let alt-lamps = word("alt-lamps")
#let describe(lamps, name) = alt-lamps.replace("{name}", name).replace("{list}", if lamps.count == 0 { word("none") } else { lamps.list })
#let position(lamps, cell, name, over: none) = diagram(lamps.picture, cell, describe(lamps, name), over: over)

// A box around a lamp that is pressed.
#let boxed(index, cell) = centred(index, cell, rect(width: cell * 0.9, height: cell * 0.9, radius: cell / 5, stroke: calc.max(0.7pt, cell / 18) + ink))

// What a switch flips. On a grid the other lamps stay visible as dots.
#let flips(switch, cell) = {
  let marks = switch.lamps.picture.replace("#", "+").replace(".", "-").codepoints()
  if switch.at != none { marks.at(switch.at + calc.quo(switch.at, board.columns)) = "@" }
  diagram(marks.join(), cell, word("alt-flips", switch: switch.name, list: switch.lamps.list))
}

// The lamps to press; with `order`, each carries the numbers of its presses.
#let press-map(lamps, cell, order: none) = {
  let numbers = (:)
  for (step, lamp) in (if order == none { () } else { order }).enumerate(start: 1) {
    numbers.insert(str(lamp), numbers.at(str(lamp), default: ()) + (str(step),))
  }
  let over = for (lamp, steps) in numbers {
    set par(leading: 0.2em)
    let points = calc.max(least, cell * if steps.len() > 2 { 0.25 } else if steps.len() > 1 or order.len() > 99 { 0.3 } else { 0.44 })
    // Commas keep 1 and 3 from reading as 13.
    let per-line = if steps.len() > 2 or steps.join(",").len() <= 3 { 2 } else { 1 }
    centred(int(lamp), cell, text(size: points, weight: "bold", steps.chunks(per-line).map(line => line.join(",")).join(",\n")))
  }
  let picture = lamps.picture.replace("#", if order == none { "x" } else { "o" }).replace(".", "-")
  diagram(picture, cell, word("alt-pressed", list: lamps.list), over: over, fill: soft)
}

#let blank-board(cell) = diagram(("." * board.lamps).codepoints().chunks(board.columns).map(array.join).join("\n"), cell, word("alt-blank"))

// How to lay out `count` diagrams with captions so that their lamps are largest.
#let best-grid(count, width, height, caption, gap: 4mm, most: 12mm) = {
  let option(columns) = {
    let rows = calc.ceil(count / columns)
    (columns: columns, cell: cell-for((width + gap) / columns - gap, (height + gap) / rows - gap - caption, most: most))
  }
  range(1, calc.min(count, 16) + 1).map(option).sorted(key: option => option.cell).last()
}
