// The lines between linked lamps.
#import "/base/type.typ": at

// For each link, the spots that it passes through, from one lamp round any others to the next.
#let link-ways(board) = {
  board.links.zip(board.bends).map((((from, to), bend)) => (board.spots.at(from), ..bend, board.spots.at(to)))
}

// Some lines, each through its points.
#let polylines(ways, stroke) = at(0mm, 0mm, curve(
  stroke: stroke,
  ..ways.map(((first, ..rest)) => (curve.move(first), ..rest.map(point => curve.line(point)))).flatten(),
))
