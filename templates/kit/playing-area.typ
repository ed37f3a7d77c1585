// A board, drawn large enough to play on.
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": accent, faint, soft, theme
#import "/base/type.typ": at, centred, small
#import "/base/words.typ": legend
#import "/draw/diagram.typ": cell-for, diagram, diagram-size, labels
#import "/draw/lamps.typ": cells-of, layer, on-cell
#import "/draw/switchboards.typ": word-for

#let largest-cell = 38mm
// The lamps across the edges of a grid that wraps are this share of a lamp.
#let ghost = 0.42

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

#let name-size(cell) = type-size(calc.min(11pt, cell * 0.17))
#let plate(name, cell) = box(
  fill: white,
  stroke: 0.6pt + accent,
  radius: theme.radius / 2,
  inset: 0.45 * name-size(cell),
  {
    text(size: name-size(cell), weight: "bold", name)
  },
)

// Whether no name is so long that its plate could cover a neighbour.
#let do-names-fit(board, cell) = {
  let widest = cell * if board.kind == "free" { 1.5 } else { 0.98 }
  board.names.all(name => measure(plate(name, cell)).width <= widest)
}

// Each lamp's name, on a plate over its lower edge.
#let name-plates(board, cell) = for (index, name) in board.names.enumerate() {
  on-cell(board, index, cell, move(dx: -cell / 2, dy: cell * 0.8, box(width: 2 * cell, align(center, plate(
    name,
    cell,
  )))))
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

// Whether a board has room for those, with lamps that are still large enough for a coin.
#let has-room-for-ghosts(board, width, height) = board.wrap and cell-for(board, width, height) >= 14mm

#let large-board(board, width, height, has-plates, has-ghosts) = {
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
      + if has-plates { name-plates(board, cell) }
  )
  // Any cell may hold a switch, so a honeycomb keeps all its links.
  let whole = (..board, is_switchboard: false)
  let drawn = diagram(
    if has-ghosts { (..whole, kind: "free") } else { whole },
    cell,
    word-for(board.is_switchboard, "alt-board", count: board.lamps),
    layers,
  )
  centred(width, height, if has-ghosts { with-ghosts((..board, kind: "free"), cell, drawn) } else { drawn })
}

// Names that are too long for plates are listed under the board. It must be called where text can be measured.
#let playing-area(board, width, height, has-ghosts: false) = {
  if board.names == none { return large-board(board, width, height, false, has-ghosts) }
  if do-names-fit(board, cell-for(board, width, height, most: largest-cell)) {
    return large-board(board, width, height, true, has-ghosts)
  }
  let names = block(width: width, spacing: 0mm, inset: (top: 0.8em), small(legend(board)))
  block(spacing: 0mm, large-board(board, width, height - measure(names).height, false, has-ghosts))
  names
}
