// A sheet for each board, and the pieces that go on them.
#import "/base/data.typ": about, boards
#import "/base/measures.typ": measures, type-size
#import "/base/page.typ": frame, head, sheet
#import "/base/paint.typ": accent, faint, hairline, soft, theme
#import "/base/type.typ": at, centred, fit, small, widest
#import "/base/words.typ": board-name, given, sentences, word
#import "/draw/diagram.typ": cell-for, diagram, diagram-size, labels
#import "/draw/lamps.typ": cells-of, layer, on-cell
#import "/draw/matrix.typ": is-one-line
#import "/draw/presses.typ": press-rule
#import "mat.typ": holds-markers, mat
#import "pieces.typ": counters, folded-markers

#let largest-cell = 38mm
#let gap = 4mm
// A marker is at most this large, and no smaller than fingers can pick up.
#let (largest-marker, smallest-marker) = (19mm, 10mm)
// The lamps across the edges of a grid that wraps are this share of a lamp.
#let ghost = 0.42
// The height of a head with its note, and of the pieces that may share a board's sheet.
#let (head-height, most-strip) = (34mm * calc.sqrt(measures.pictures), 85mm)

#let coordinate(board, column, row) = board.letters.at(column) + str(row + 1)

// Each lamp's coordinate, where there is room to write it.
#let coordinates(board, cell) = if board.kind == "grid" and cell > 4 * measures.least-type {
  for (index, sign) in cells-of(board.blank.picture).enumerate() {
    let name = text(size: type-size(cell * 0.16), weight: "bold", fill: faint, coordinate(
      board,
      ..board.spots.at(index).map(int),
    ))
    if sign != "_" { on-cell(board, index, cell, centred(cell, cell, name)) }
  }
}

// Each lamp's name, on a plate over its lower edge.
#let name-plates(board, cell) = if board.names != none {
  let size = type-size(calc.min(11pt, cell * 0.17))
  let (wide, tall) = (cell * if board.kind == "free" { 1.45 } else { 0.96 }, size * 1.7)
  for (index, name) in board.names.enumerate() {
    let width = calc.min(wide, widest(name, size) + size)
    let height = tall * if widest(name, size) * 0.85 > wide { 1.6 } else { 1 }
    let plate = box(fill: white, stroke: 0.6pt + accent, radius: theme.radius / 2, inset: (x: 0.5mm), fit(
      name,
      width - 1mm,
      height,
      size,
      weight: "bold",
    ))
    on-cell(board, index, cell, move(dx: (cell - width) / 2, dy: cell * 0.8, plate))
  }
}

// Around a grid that wraps: the lamps of the opposite edges, small and dashed.
#let with-ghosts(board, cell, drawn) = {
  let (columns, rows) = board.size.map(int)
  let (width, height) = diagram-size(board, cell)
  let (side, pad) = (ghost * cell, (width - columns * cell) / 2)
  let signs = cells-of(board.blank.picture)
  let ghost-at(x, y, column, row) = if signs.at(row * columns + column) != "_" {
    let name = if side > 2.2 * measures.least-type {
      text(size: type-size(side * 0.26), fill: soft, coordinate(board, column, row))
    }
    at(x + side * 0.1, y + side * 0.1, box(stroke: (paint: faint, dash: "dashed"), radius: side / 4, centred(
      side * 0.8,
      side * 0.8,
      name,
    )))
  }
  let along(index) = side + pad + (index + 0.5) * cell - side / 2
  box(width: width + 2 * side, height: height + 2 * side, {
    at(side, side, drawn)
    place(top + left, pdf.artifact(box({
      for column in range(columns) {
        ghost-at(along(column), 0mm, column, rows - 1) + ghost-at(along(column), side + height, column, 0)
      }
      for row in range(rows) {
        ghost-at(0mm, along(row), columns - 1, row) + ghost-at(side + width, along(row), 0, row)
      }
    })))
  })
}

#let playing-area(board, width, height) = {
  let has-ghosts = board.wrap and cell-for(board, width, height) >= 14mm
  // The ghosts name the rows and columns, so the grid is drawn without its rim.
  let shape = if has-ghosts { (..board, kind: "free", size: board.size.map(side => side + 2 * ghost)) } else {
    board
  }
  let cell = cell-for(shape, width, height, most: largest-cell)
  let picture = board.blank.picture
  let layers = (
    layer(board, picture, cell, accent)
      + labels(board, picture, cell)
      + coordinates(board, cell)
      + name-plates(board, cell)
  )
  let drawn = diagram(
    if has-ghosts { (..board, kind: "free") } else { board },
    cell,
    word("alt-board", count: board.lamps),
    layers,
  )
  centred(width, height, if has-ghosts { with-ghosts((..board, kind: "free"), cell, drawn) } else { drawn })
}

// A track on which a booklet's player counts presses.
#let tally(width) = {
  let per-line = int(10 / measures.pictures)
  let step(number) = box(stroke: hairline, radius: theme.radius, centred(width / per-line - 1.5mm, 14mm, text(
    weight: "bold",
    fill: soft,
    str(number),
  )))
  block(below: 0.8em, small(word("board-tally")))
  pdf.artifact(grid(columns: per-line, gutter: 1.5mm, ..range(1, 2 * per-line + 1).map(step)))
}

#let frame-of(board) = frame(flipped: board.size.first() > 1.15 * board.size.last(), is-narrow: true)

#let marker-size(board) = {
  let (width, height) = frame-of(board).room
  calc.max(smallest-marker, calc.min(
    largest-marker,
    0.8 * cell-for(board, width, height - head-height, most: largest-cell),
  ))
}

// `foot` goes under the board, and `aside` in a column of this width beside it.
#let board-sheet(board, foot: none, aside: none, aside-width: 0mm) = {
  let frame = frame-of(board)
  let (width, height) = frame.room
  let note = sentences(
    word(if about.booklet { "board-coins" } else { "markers-counters" }),
    press-rule(board),
    if board.wrap { word("board-ghosts") },
  )
  sheet(frame: frame, {
    if aside != none { place(right + horizon, box(width: aside-width - gap, align(start, aside))) }
    box(width: width - aside-width, height: height, grid(
      rows: (auto, 1fr, auto),
      row-gutter: gap,
      head(given(board-name(board), word("board-title")).first(), width - aside-width, note: note),
      layout(room => playing-area(board, room.width, room.height)),
      foot,
    ))
  })
}

// Where the pieces go on the only board's sheet, as arguments of `board-sheet`: beside a wide board, or
// under a tall one. `none` if they would leave the lamps too small for their markers.
#let place-for-pieces(board, side) = {
  let (width, height) = frame-of(board).room
  let leaves-room(wide, tall) = cell-for(board, wide, tall - head-height, most: largest-cell) >= side * 1.05
  let aside-width = 2 * side + gap + 0.1mm
  let aside = counters(aside-width - gap, side)
  if (
    width > height
      and measure(block(width: aside-width - gap, aside)).height <= height
      and leaves-room(width - aside-width, height)
  ) {
    return (aside: aside, aside-width: aside-width)
  }
  let foot = counters(width, side)
  let strip = measure(block(width: width, foot)).height
  if strip <= most-strip and leaves-room(width, height - strip) { (foot: foot) }
}

#let board-sheets() = context {
  let side = calc.min(..boards.map(marker-size))
  let can-share = boards.len() == 1 and not is-one-line(boards.first()) and not about.booklet
  let shared = if can-share { place-for-pieces(boards.first(), side) }
  for board in boards {
    if is-one-line(board) {
      mat(board)
    } else if about.booklet {
      board-sheet(board, foot: tally(frame-of(board).room.first()))
    } else {
      board-sheet(board, ..shared)
    }
  }
  if about.booklet or shared != none { return }
  let width = frame().room.first()
  let unserved = boards.filter(board => is-one-line(board) and not holds-markers(board))
  let pieces = given(..unserved.map(board => folded-markers(board, width, 30mm, 32mm)), counters(width, side))
  if pieces.len() > 0 {
    sheet(head(word("pieces-title"), width) + pieces.map(part => block(above: 2em, part)).join())
  }
}
