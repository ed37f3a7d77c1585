// A few sample presses of a board whose switches follow a rule.
#import "/base/measures.typ": measures
#import "/base/type.typ": fine
#import "/base/words.typ": word
#import "diagram.typ": cell-for
#import "lamps.typ": least-cell
#import "presses.typ": flips, flips-over-edges

#let sample(board, switch, cell) = align(center, {
  block(below: 0.6em, if board.wrap { flips-over-edges(board, switch, cell) } else {
    flips(board, switch, cell)
  })
  block(fine(word("press", switch: switch.name), size: 7pt))
})

// As many as are legible side by side in a box; `none` if not even one is.
#let samples(board, width, height, most: 6.5mm) = {
  if board.wiring == "listed" { return none }
  let gap = 3mm
  // Arrows over the edges take about one more lamp each way.
  let drawn = if board.wrap { (..board, kind: "row", size: board.size.map(side => side + 1.1)) } else {
    board
  }
  for count in range(board.switches.len(), 0, step: -1) {
    let cell = cell-for(drawn, (width - gap * (count - 1)) / count, height, most: most * measures.pictures)
    if cell >= least-cell(board) * if count > 1 { 1.15 } else { 1 } {
      let shown = board.switches.slice(-count).map(switch => sample(board, switch, cell))
      return block(breakable: false, width: width, grid(columns: (1fr,) * count, column-gutter: gap, ..shown))
    }
  }
}
