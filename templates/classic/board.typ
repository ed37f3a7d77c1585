// The board, with its markers or its tally of presses.
#import "parts.typ": *
#import "lamps.typ": *

#let side = calc.max(10, style.margin + 1) * 1mm
#let lamp(mark, cell, number: none, fill: accent) = box(width: cell, height: cell, {
  place(top + left, box(width: cell + 1pt, glyphs(mark, cell, fill: fill)))
  if number != none { place(center + horizon, numeral(number, mark, cell)) }
})

#let markers-note = line-of(8) * if large { 2.6 } else { 1.9 }
#let markers-height(marker, width) = markers-note + 4mm + marker * calc.ceil(board.lamps / calc.floor(width / marker))

// Butted squares, so that a few straight cuts free them all.
#let markers(marker, width) = block(breakable: false, width: width, spacing: 0pt, inset: (top: 4mm), {
  pdf.artifact(place(top + left, line(length: width, stroke: (paint: ink, thickness: 0.5pt, dash: "dashed"))))
  block(spacing: 0pt, fit(word("board-markers"), width, markers-note, size(8), fill: soft))
  let one(index) = box(width: marker, height: marker, align(center + horizon, lamp("#", marker * 0.9, number: if not is-grid { index + 1 })))
  let columns = calc.ceil(board.lamps / calc.ceil(board.lamps / calc.floor(width / marker)))
  let rows = range(board.lamps).chunks(columns).map(row => stack(dir: ltr, ..row.map(index => box(stroke: 0.4pt + soft, one(index)))))
  align(center, figure(alt: word("alt-markers", count: board.lamps), pdf.artifact(box(width: columns * marker, align(left, stack(..rows))))))
})

// A lamp's box under its shade, and the parking place below.
#let station(number, pitch) = box(width: pitch, height: pitch * 2.75, {
  let (wide, left-edge, top) = (pitch * 0.88, pitch * 0.06, pitch * 0.56)
  let tag(key, y, ..look) = at(0mm, y, box(width: pitch, align(center, text(size: calc.max(least, size(pitch / 1pt * 0.085)), weight: "bold", ..look, key))))
  at(0mm, 0mm, line(length: pitch, stroke: 0.8pt + ink))
  at(pitch / 2, 0mm, box(pendant(pitch * 0.5, pitch * 0.15, lit: false)))
  at(left-edge, top, rect(width: wide, height: pitch * 1.1, radius: pitch * 0.07, stroke: 1.5pt + ink, fill: tint))
  at(pitch * 0.14, top + pitch * 0.08, lamp(".", pitch * 0.72, number: number))
  let here(key) = if large { word(key) } else { word("board-here", state: word(key)) }
  tag(here("on"), top + pitch * 0.9, fill: accent)
  at(left-edge, top + pitch * 1.18, rect(width: wide, height: pitch * 0.9, radius: pitch * 0.07, stroke: (paint: soft, thickness: 0.7pt, dash: "dashed")))
  tag(here("off"), top + pitch * 1.59, fill: soft)
})

#let boxes() = {
  // The sheet lies whichever way gives larger boxes. Markers share it while the boxes stay large.
  let option(flipped, with-markers) = {
    let (width, height) = sheet-room(flipped: flipped, side: side)
    let pitch = calc.min(width / board.columns, 46mm)
    let needs(pitch) = head-height + board.rows * pitch * 2.75 + if with-markers { markers-height(pitch * 0.7, width) } else { 0mm }
    while needs(pitch) > height and (with-markers or pitch > 24mm) and pitch > 5mm { pitch -= 0.5mm }
    (flipped: flipped, width: width, pitch: pitch)
  }
  let best(with-markers) = (option(true, with-markers), option(false, with-markers)).sorted(key: option => option.pitch).last()
  let (flipped, width, pitch) = if best(true).pitch >= (if large { 32mm } else { 24mm }) { best(true) } else { best(false) }
  sheet(flipped: flipped, side: side, {
    head(word("board-title"), word("board-boxes"), width)
    if board.rows <= 2 { v(1fr) }
    for row in range(1, board.lamps + 1).chunks(board.columns) {
      let stations = box(width: board.columns * pitch, align(left, stack(dir: ltr, ..row.map(number => station(number, pitch)))))
      block(spacing: 0pt, width: 100%, breakable: false, align(center, figure(alt: word("alt-board", count: board.lamps), pdf.artifact(stations))))
    }
    v(1fr)
    markers(pitch * 0.7, width)
  })
}

#let tally-box(width) = width / 15
#let tally(width) = block(breakable: false, spacing: 0pt, {
  block(spacing: 0pt, fit(word("board-tally"), width, markers-note, size(8), fill: soft))
  grid(columns: (tally-box(width),) * 15, rows: tally-box(width), align: center + horizon, stroke: hairline,
    ..range(1, 31).map(count => text(size: size(10), fill: soft, weight: if calc.rem(count, 5) == 0 { "bold" } else { "regular" }, str(count))))
})

// The cells of a grid; on a torus, with a ghost of the far side past each edge.
#let cells(cell, ghost) = {
  set text(dir: ltr)
  let edge = calc.max(ghost, if cell < 18mm or large { rim(cell).first() } else { 0mm })
  let (wide, high) = (board.columns * cell, board.rows * cell)
  let name(column, row) = board.letters.at(column) + str(row + 1)
  let points = calc.max(least, size(cell / 1pt * 0.15))
  let named = cell >= points * 3.6
  box(width: wide + 2 * edge, height: high + 2 * edge, {
    if ghost > 0mm {
      let echo(x, y, width, height, called) = at(x + 1mm, y + 1mm, box(
        width: width - 2mm, height: height - 2mm, radius: 2mm, stroke: (paint: luma(45%), thickness: 0.6pt, dash: "dashed"),
        align(center + horizon, text(size: size(10), fill: soft, called)),
      ))
      for column in range(board.columns) {
        echo(edge + column * cell, 0mm, cell, ghost, name(column, board.rows - 1))
        echo(edge + column * cell, edge + high, cell, ghost, name(column, 0))
      }
      for row in range(board.rows) {
        echo(0mm, edge + row * cell, ghost, cell, name(board.columns - 1, row))
        echo(edge + wide, edge + row * cell, ghost, cell, name(0, row))
      }
    } else if not named { at(edge - rim(cell).first(), edge - rim(cell).last(), box(coordinates(cell))) }
    at(edge, edge, grid(columns: (cell,) * board.columns, rows: cell, stroke: 0.5pt + soft, align: center + horizon, ..range(board.lamps).map(index => {
      lamp(".", cell * if cell < 12mm { 1 } else { 1.05 })
      if named { place(center + horizon, text(size: points, weight: "bold", fill: soft, name(calc.rem(index, board.columns), calc.quo(index, board.columns)))) }
    })))
    at(edge, edge, rect(width: wide, height: high, stroke: 1.6pt + ink))
  })
}

#let grid-board() = {
  let flipped = board.columns > board.rows * 1.5
  let (width, height) = sheet-room(flipped: flipped, side: side)
  let largest(below, edge) = calc.min(38mm, (width - 2 * edge) / board.columns, (height - head-height - below - 2 * edge - 2mm) / board.rows)
  let below(cell) = if about.booklet { markers-note + 2 * tally-box(width) } else { markers-height(cell * 0.72, width) }
  let ghost = if board.wrap and largest(0mm, 13mm) >= (if large { 23mm } else { 18mm }) { 13mm } else { 0mm }
  let edge = if ghost > 0mm or large { calc.max(ghost, 11mm) } else if largest(0mm, 0mm) < 18mm { 5mm } else { 0mm }
  // What goes below shares the sheet, unless the cells would shrink too far for it.
  let cell = largest(0mm, edge)
  let enough = calc.min(cell, if about.booklet { 30mm } else { 25mm })
  while cell > enough and cell > largest(below(cell), edge) { cell -= 0.25mm }
  sheet(flipped: flipped, side: side, {
    head(word("board-title"), word("board-grid") + if ghost > 0mm { " " + word("board-ghosts") }, width)
    v(1fr)
    block(spacing: 0pt, width: 100%, breakable: false, align(center, figure(alt: word("alt-board", count: board.lamps), pdf.artifact(cells(cell, ghost)))))
    v(1fr)
    if about.booklet { tally(width) } else { markers(cell * 0.72, width) }
  })
}

#let board-sheet() = if is-grid { grid-board() } else { boxes() }
