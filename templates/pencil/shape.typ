// Where the cells of a pencil board lie, and what they are called. `cell` is always the width of one.
#import "/base/measures.typ": type-size

// In cells: how far apart the rows of a honeycomb are, and how far a corner is from the middle of its cell.
#let (comb-row, comb-point) = (0.866, 0.577)

// The type of coordinates and labels, and the room that a grid's coordinates take at the left and the top.
#let label-type = type-size(7pt)
#let rim(board) = if board.kind == "grid" {
  (label-type * if board.size.last() > 9 { 1.7 } else { 1.15 }, label-type * 1.2)
} else { (0mm, 0mm) }

// Whether a board's lamps are drawn with lines between them, and not in cells.
#let is-linked(board) = board.kind != "grid" and board.comb == none

// Linked lamps are at least this many cells apart, which leaves room for a ring and a piece of their line.
#let least-link = 1.45

// A bent link may come this much nearer to the edge than the middle of a lamp does. A tag needs more room.
#let overhang(board) = if board.stubs.len() == 0 { 0.4 } else { 0.1 }

// The spots that links pass through or end at, besides those of lamps.
#let turning-points(board) = board.bends.join(default: ()) + board.stubs.map(stub => stub.end)

// Returns the function that takes a spot to its middle, in cells. Lamps are drawn apart if their links need that,
// and without the room that a picture had round them.
#let spreader(board) = {
  let length((from, to)) = calc.norm(..board.spots.at(from).zip(board.spots.at(to)).map(((a, b)) => a - b))
  let spread = least-link / calc.max(1, calc.min(least-link, ..board.links.map(length)))
  let bent = turning-points(board)
  let (left, top) = (0, 1).map(axis => calc.min(
    ..board.spots.map(spot => spot.at(axis) * spread),
    ..bent.map(spot => spot.at(axis) * spread + overhang(board)),
  ))
  ((x, y)) => (x * spread - left + 0.5, y * spread - top + 0.5)
}

// The middle of each cell, in cells.
#let middles(board) = if board.comb == none { board.spots.map(spreader(board)) } else {
  for (row, (indent, count)) in board.comb.enumerate() {
    range(count).map(step => (indent / 2 + step + 0.5, row * comb-row + comb-point))
  }
}

// The width and the height of a board, in cells.
#let extent(board) = {
  let bent = if is-linked(board) { turning-points(board).map(spreader(board)) } else { () }
  let last(axis) = calc.max(
    ..middles(board).map(middle => middle.at(axis)),
    ..bent.map(point => point.at(axis) - overhang(board)),
  )
  (last(0) + 0.5, last(1) + if board.comb == none { 0.5 } else { comb-point })
}

// What is written at each cell: its label, or on a grid its coordinates.
#let cell-labels(board) = if board.labels != none { board.labels } else {
  range(board.spots.len()).map(index => (
    board.letters.at(calc.rem(index, board.columns)) + str(calc.quo(index, board.columns) + 1)
  ))
}

// The cell of the lamp that has this name, or of the switch that sits on it.
#let cell-named(board, name) = {
  let names = if board.names != none { board.names } else { cell-labels(board) }
  names.position(other => other == name)
}

// Whether a board's switches follow no rule, so that a puzzle on it is set as a table.
#let is-listed(board) = board.wiring == "listed"
// Whether a label stands under each of its lamps.
#let has-labels(board) = board.labels != none and not is-listed(board)

// All that drawing needs of a board. Typst hashes each argument of each call, and the wiring is most of a board.
#let unwired(board) = (..board, wires: none, switches: none, blank: none, cells: none)
