// A step of reasoning on the edition's own board, marked as a pencil would have left it.
#import "/base/data.typ": boards
#import "/base/measures.typ": measures
#import "/base/paint.typ": accent, faint, ink, paint, soft
#import "/base/type.typ": centred
#import "/base/words.typ": and-list, word
#import "/pencil/signs.typ": cross
#import "diagram.typ": backing, cell-for, diagram, labels, links
#import "lamps.typ": layer, least-cell, on-cell, only-at

#let board = boards.first()
#let name-of(cell) = if board.labels == none { board.cells.at(cell) } else { board.labels.at(cell) }

#let situation-text(situation) = word(
  "think-own-" + str(situation.lamps.len()),
  lamps: and-list(situation.lamps.map(name-of)),
  switch: name-of(situation.switch),
  list: if situation.shared.len() > 0 { and-list(situation.shared.sorted().map(name-of)) } else { "" },
)

// `none` if the board would be too small in this width.
#let situation-picture(situation, width) = {
  let cell = cell-for(board, width, 40mm * measures.pictures, most: 8mm * measures.pictures)
  if cell < 1.5 * least-cell(board) { return none }
  let open = (situation.switch, ..situation.shared)
  let around = board
    .wires
    .filter(wire => wire.flips.any(lamp => lamp in situation.lamps))
    .map(wire => wire.seat)
  let layers = {
    // A filled lamp would seem to be OFF, so the colour lies round it.
    for index in situation.lamps {
      on-cell(board, index, cell, centred(cell, cell, place(center + horizon, circle(
        radius: 0.62 * cell,
        fill: paint.mid,
      ))))
    }
    // The links are what the step is about, so the colour must not hide them.
    if board.links.len() > 0 { links(board, cell, soft) }
    backing(board, board.blank.picture, cell)
    layer(board, only-at(board, situation.lamps, "#"), cell, white)
    layer(board, board.blank.picture, cell, faint)
    layer(board, only-at(board, situation.lamps, "O"), cell, ink)
    labels(board, board.blank.picture, cell)
    for index in around {
      let mark = if index in open { text(size: 0.5 * cell, weight: "bold", fill: accent, "?") } else {
        box(width: 0mm, height: 0mm, cross(0mm, 0mm, 1.4 * cell, 0.1))
      }
      let plate = box(fill: white, radius: 50%, centred(0.46 * cell, 0.46 * cell, mark))
      on-cell(board, index, cell, move(dx: 0.62 * cell, dy: -0.1 * cell, plate))
    }
  }
  diagram(board, cell, situation-text(situation), layers, paint: (..paint, accent: soft), has-backdrop: false)
}
