// The ways to fill a page with puzzles.
#import "/base/data.typ": boards
#import "/draw/lamps.typ": least-cell
#import "puzzle.typ": arrangement, gap, pencil-cell, puzzle

#let cell-size(room, way) = (
  (room.first() - gap * (way.columns - 1)) / way.columns,
  (room.last() - gap * (way.rows - 1)) / way.rows,
)

#let way(columns, rows, has-blank: false, has-log: false, least: 0mm) = (
  columns: columns,
  rows: rows,
  has-blank: has-blank,
  has-log: has-log,
  is-beside: columns == 1 and rows > 2,
  least: if has-blank { pencil-cell } else { least },
)
// A lamp or a key of this size has room for a ring.
#let ringed-cell = 1.4 * pencil-cell
// The ways to fill a page with puzzles, best first.
#let preset-ways = (
  way(2, 2, has-log: true, least: ringed-cell),
  way(1, 4, has-blank: true),
  way(1, 3, has-blank: true),
  way(1, 2, has-blank: true),
  way(1, 2),
  way(1, 1),
)
// Lamps that carry their names lose their rays when they are small, so they take a page before it comes to that.
#let labelled-ways = (
  ..preset-ways.slice(0, -2),
  way(1, 1, has-log: true, least: pencil-cell),
  ..preset-ways.slice(-2),
)
// A switchboard is solved in its own picture, so it needs no blank.
#let switchboard-ways = (
  way(1, 3, least: ringed-cell),
  (..way(1, 2, least: ringed-cell), is-beside: true),
  way(1, 2, least: ringed-cell),
  way(1, 1),
)
#let tile-ways = (way(3, 3), way(2, 3), way(2, 2), way(1, 2), way(1, 1))
// Ready-rolled switchboards are extras, so they make do with less room for their rings.
#let switchboard-tile-ways = tile-ways.map(way => (..way, least: 1.1 * pencil-cell))

// Whether each of these puzzles is legible in a way. With `spare`, its lamps must be that much larger still.
#let suits(way, faces, room, aim, spare: 1.2) = faces.all(face => {
  let least = least-cell(boards.at(face.board)) * spare
  let plan = arrangement(face, ..cell-size(room, way), way, aim)
  plan.has-room-for-name and plan.cell >= calc.max(least, way.least)
})

// The first way that suits all these puzzles, or else the last.
#let choose-way(faces, room, ways, aim) = {
  ways.find(way => way == ways.last() or suits(way, faces, room, aim))
}

// A page's worth of puzzles.
#let puzzle-grid(faces, room, way, aim) = {
  let (width, height) = cell-size(room, way)
  block(width: room.first(), height: room.last(), spacing: 0mm, {
    grid(columns: way.columns, gutter: gap, ..faces.map(face => puzzle(face, width, height, way, aim)))
  })
}
