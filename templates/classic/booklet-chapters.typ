// The booklet's chapters of play: presets, rolling and making your own.
#import "booklet-parts.typ": *

#let preset-title(card) = if card.section != none { card.section } else if card.lit_only { word("restricted") } else { word("booklet-presets") }

#let preset-chapter(cards) = {
  let tile = tiling(cards)
  par(word(if cards.first().lit_only { "booklet-restricted" } else { "booklet-rising" }))
  // The first rows sink to the foot of the page, in line with those that follow.
  if cards.len() >= tile.columns * (tile.rows - 1) and tile.rows > 1 { v(1fr) }
  v(3mm)
  presets(cards, tile)
}

// Three faces of a die, and the lamp that they stand for.
#let dice(faces, mark, name) = {
  let side = 8mm * k
  let pips = ((4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
  let die(face) = box(width: side, height: side, radius: side / 5, stroke: 0.7pt + ink, for pip in pips.at(face - 1) {
    at(side * (0.17 + 0.25 * calc.rem(pip, 3)), side * (0.17 + 0.25 * calc.quo(pip, 3)), circle(radius: side * 0.08, fill: ink))
  })
  (..faces.map(die), [], box(width: side * 1.3, glyphs(mark, side * 1.25)), strong(word(name)))
}

// As many blank boards as fit in the rest of the page.
#let blank-boards() = block(height: 1fr, width: 100%, above: 3mm * k, layout(room => {
  let cell = calc.max(least-cell * 1.3, calc.min(5.4mm * k, cell-for(room.width, room.height - line-of(7) * 2)))
  let (wide, high) = diagram-size(cell)
  let high = high + line-of(7) * 2
  let (columns, rows) = (calc.floor((room.width + 3mm) / (wide + 3mm)), calc.floor(room.height / high))
  let one = align(center, blank-board(cell) + block(above: 1.5mm * k, text(size: size(7), fill: soft, word("par") + " " + box(pdf.artifact(line(length: 8mm, stroke: hairline))))))
  if columns * rows > 0 { grid(columns: (1fr,) * columns, rows: room.height / rows, align: horizon, ..(one,) * (columns * rows)) }
}))

#let roll-chapter(booklet) = {
  if booklet.all_solvable {
    par(word("roll-coins"))
    for way in ("coins", "dice") { topic(word("roll-" + way + "-title"), word("roll-" + way + "-text")) }
    block(spacing: 5mm * k, width: 100%, align(center, figure(alt: word("alt-dice"), pdf.artifact(grid(
      columns: 6, gutter: 2.5mm * k, align: start + horizon, ..dice((1, 2, 3), ".", "off"), ..dice((4, 5, 6), "#", "on"),
    )))))
  } else {
    par(word("roll-scramble"))
    topic(word("roll-scramble-title"), word("roll-scramble-text"))
  }
  par(word("roll-again"))
  blank-boards()
  if booklet.rolled.len() > 0 {
    let tile = tiling(booklet.rolled, options: ((3, 3), (2, 3), (2, 2), (1, 3), (1, 2), (1, 1)), height: height - 9mm * k)
    chapter(word("rolled-title"))
    presets(booklet.rolled, tile)
  }
}

#let own-chapter(booklet) = {
  par(word("own-text"))
  topic(word("own-par-title"), word(if booklet.chase != none { "own-par-chase" } else if booklet.shorthand == none { "own-par-file" } else { "own-par" }))
  let start = if is-grid and board.lamps <= 25 { ("#" + "." * (board.columns - 1), ..("." * board.columns,) * (board.rows - 1)).join("/") } else { "1, 2" }
  let name = if booklet.shorthand == none { "edition.toml" } else { booklet.shorthand }
  panel(inset: 2.2mm * k, text(size: size(7.2), dir: ltr, features: (calt: 0), "lampwright solve --board " + name + " " + box("--start \"" + start + "\"")))
  blank-boards()
}
