// A board, drawn large enough to play on.
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": accent, faint, soft, theme
#import "/base/type.typ": at, centred, small
#import "/base/words.typ": legend
#import "/draw/diagram.typ": cell-for, diagram, diagram-size, labels
#import "/draw/lamps.typ": cells-of, dark-glass, layer, on-cell
#import "/draw/switchboards.typ": word-for

#let largest-cell = 38mm
// The lamps across the edges of a grid that wraps are this share of a lamp.
#let ghost = 0.42

// A lamp gets a plate if it is this many times as wide as the smallest type.
#let least-plated = 6

#let coordinate(board, column, row) = board.letters.at(column) + str(row + 1)

#let name-size(cell) = type-size(calc.min(11pt, cell * 0.17))
#let plate(name, cell) = box(
  fill: white,
  stroke: 0.6pt + accent,
  radius: theme.radius / 2,
  inset: (x: 0.5 * name-size(cell), y: 0.35 * name-size(cell)),
  {
    text(size: name-size(cell), weight: "bold", name)
  },
)

// A lamp's name, after its label if that is another.
#let full-name(board, index) = board.labels.at(index) + "\u{2002}" + board.names.at(index)

// Whether no name is so long that its plate could cover a neighbour.
#let do-names-fit(board, cell) = {
  let widest = cell * if board.kind == "free" { 1.5 } else { 0.98 }
  range(board.names.len()).all(index => measure(plate(full-name(board, index), cell)).width <= widest)
}

// What each lamp is called, on a plate at its lower edge, where no marker hides it.
#let plates(board, cell, has-names) = for (index, sign) in cells-of(board.blank.picture).enumerate() {
  let name = if has-names { full-name(board, index) } else if board.labels != none {
    board.labels.at(index)
  } else {
    board.cells.at(index)
  }
  let (x, y) = (-cell / 2, cell * if board.backdrop == none { 0.9 } else { 0.88 } - 0.8 * name-size(cell))
  if sign != "_" {
    on-cell(board, index, cell, move(dx: x, dy: y, box(width: 2 * cell, align(center, plate(name, cell)))))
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

// Whether a board has room for those, with lamps that are still large enough for a coin.
#let has-room-for-ghosts(board, width, height) = board.wrap and cell-for(board, width, height) >= 14mm

#let large-board(board, width, height, has-plates, has-ghosts) = {
  // The ghosts name the rows and columns, so the grid is drawn without its rim.
  let shape = if has-ghosts { (..board, kind: "free", size: board.size.map(side => side + 2 * ghost)) } else {
    board
  }
  let cell = cell-for(shape, width, height, most: largest-cell)
  let picture = board.blank.picture
  // On a picture, the lamps are smaller, and hide less of it.
  let (glass, fill, outline) = if board.backdrop == none { ("#", white, ".") } else { ("G", dark-glass, "D") }
  let is-roomy = cell > least-plated * measures.least-type
  // A white lamp would seem to shine, so one with no label has the dot of a dark lamp instead.
  let is-dotted = board.labels == none and board.backdrop == none and not board.is_switchboard
  // Its lamps hold markers and no digits, so their labels stand as with two states.
  let layers = {
    if is-dotted { layer(board, picture.replace(".", "o"), cell, accent) } else {
      layer(board, picture.replace(".", glass), cell, fill)
    }
    layer(board, picture.replace(".", outline), cell, if is-dotted { faint } else { accent })
    labels((..board, states: 2), picture, cell)
    if is-roomy or has-plates { plates(board, cell, has-plates) }
  }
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
