// The lines between linked lamps.
#import "/base/measures.typ": type-size
#import "/base/paint.typ": ink
#import "/base/type.typ": at, centred

// For each link, the spots that it passes through, from one lamp round any others to the next. One that is
// cut in two has two ways, which end at its tags.
#let link-ways(board) = {
  board.links.zip(board.bends).map((((from, to), bend)) => (board.spots.at(from), ..bend, board.spots.at(to)))
  board.stubs.map(stub => (board.spots.at(stub.cell), stub.end))
}

// Those tags. `middle` takes a spot to where it is drawn.
#let seam-tags(board, cell, middle) = for stub in board.stubs {
  let (x, y) = middle(stub.end)
  let tag = text(size: type-size(cell * 0.5), weight: "bold", fill: ink, top-edge: "x-height", stub.tag)
  at(x - cell, y - cell, centred(2 * cell, 2 * cell, box(
    fill: white,
    radius: cell / 6,
    outset: (x: cell / 14, y: cell / 6),
    tag,
  )))
}

// Some lines, each through its points.
#let polylines(ways, stroke) = at(0mm, 0mm, curve(
  stroke: stroke,
  ..ways.map(((first, ..rest)) => (curve.move(first), ..rest.map(point => curve.line(point)))).flatten(),
))
