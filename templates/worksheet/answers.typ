// The answers to a set as small pictures, with the proofs for any impossible puzzles under them.
#import "/base/data.typ": boards
#import "/base/measures.typ": measures, type-size
#import "/base/states.typ": has-more-states
#import "/base/type.typ": fine, wrappable
#import "/base/words.typ": dotted, given, word
#import "/draw/lamps.typ": least-cell
#import "/guide/sentences.typ": has-others
#import "/pencil/board.typ": answer-board
#import "/pencil/proof.typ": proof
#import "/pencil/puzzle.typ": name-of
#import "/pencil/shape.typ": extent, label-type, unwired
#import "/switchboard/grid.typ": heavy-rings, shape-of, shining, solved-grid, switchboard
#import "/switchboard/hints.typ": hint-cell, on-lamps

#let unwired-boards = boards.map(unwired)
#let gap = 3mm
#let proof-cell = 9mm * measures.pictures
// In a smaller cell, a sun would be taken for a ring.
#let cell-with-lamps = 3.6mm

#let is-uncounted(entry) = entry.solutions == none and not entry.face.rule.is_ordered and entry.proof == none

// The letters of each of some puzzles that spells any.
#let spelled-by(entries) = given(..entries.map(entry => if entry.solved != none { entry.solved.spelled }))

// What a teacher needs beside a puzzle's number: any other answers, its code and its letters.
#let remarks(entry) = {
  if has-others(entry) { strong(" *" + str(entry.solutions)) } else if is-uncounted(entry) { strong(" ?") }
  h(0.6em) + fine(entry.face.code, size: 6pt)
  for letters in spelled-by((entry,)) { " " + strong(text(size: measures.small * 1em, wrappable(letters))) }
}

// A picture where one is legible, and else the names of the switches. A `tile` has the `width` and the `height` of
// the picture, its largest `cell`, and whether it `is-for-teacher`.
#let answer(entry, tile) = {
  let (face, board) = (entry.face, unwired-boards.at(entry.face.board))
  let (across, down) = extent(board)
  let cell = calc.min(tile.width / across, tile.height / down, tile.cell)
  let has-picture = (
    entry.map != none
      and if face.rule.is_ordered {
        entry.map.count == face.par and cell >= 1.35 * label-type
      } else {
        cell >= if has-more-states(board) { least-cell((..board, labels: none)) } else { measures.least-lamp }
      }
  )
  block(breakable: false, {
    if tile.is-named {
      block(below: 1.2mm, strong(wrappable(name-of(face))) + if tile.is-for-teacher { remarks(entry) })
    }
    if entry.proof != none {
      word("proof-below")
    } else if face.is_switchboard and not tile.is-named and cell >= cell-with-lamps {
      let (shape, rings) = (shape-of(board), heavy-rings(shape-of(board), entry.map.picture, cell))
      switchboard(shape, shining(face), cell, word("alt-pressed", list: entry.map.list), over: rings)
    } else if has-picture and face.is_switchboard {
      // Where they fit, letters mark the lamps to compare.
      let has-hints = tile.is-for-teacher and hint-cell(entry) <= 1.1 * cell
      solved-grid(shape-of(board), entry, cell, over: if has-hints { on-lamps(shape-of(board), entry, cell) })
    } else if has-picture {
      answer-board(board, face, entry.map, cell, order: entry.order)
    } else {
      wrappable(entry.key.join(", "))
    }
  })
}

// So many `columns` of answers, which are `width` wide in all.
#let answers(entries, width, columns, ..tile) = {
  let tile = (..tile.named(), width: (width + gap) / columns - gap)
  tile.is-named = tile.is-for-teacher or entries.len() > 1
  grid(columns: (tile.width,) * columns, gutter: gap, ..entries.map(entry => answer(entry, tile)))
  for entry in entries.filter(entry => entry.proof != none) {
    block(above: 1.6em, breakable: false, {
      block(below: 0.7em, strong(dotted(name-of(entry.face), word("proof-title"))))
      text(size: type-size(9pt), proof(entry, width, proof-cell))
    })
  }
}
