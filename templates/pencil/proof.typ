// Why an impossible puzzle has no solution: START and TARGET with some lamps shaded, and what to count.
#import "/base/data.typ": boards
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": paint
#import "/base/type.typ": wrappable
#import "/base/words.typ": given, rule-mark, sentences, word
#import "/draw/diagram.typ": cell-for, describe, diagram, state
#import "/draw/lamps.typ": cells-with, layer, least-cell, recast
#import "board.typ": pencil-board
#import "shape.typ": extent, is-listed, rim
#import "signs.typ": unmarked

// It is darker than a lamp that is OFF, and lighter than the rays of one that is ON.
#let shade = luma(58%)

// One of the two, with lamps of at `most` some size; `none` if it would be too small to read.
#let shaded-picture(entry, key, width, most) = {
  let (face, marked) = (entry.face, entry.proof.marked.picture)
  let (board, lamps, height) = (boards.at(face.board), face.at(key), 1.3 * width)
  let alt = describe(lamps, word(key))
  if is-listed(board) or face.is_switchboard {
    let cell = cell-for(board, width, height, most: most)
    let layers = (
      layer(board, recast(marked, "S", "_"), cell, shade)
        + state(board, lamps.picture, cell, paint, jammed: face.jammed)
    )
    return if cell >= least-cell(board) { diagram(board, cell, alt, layers, has-backdrop: false) }
  }
  let ((across, down), (left, top)) = (extent(board), rim(board))
  let cell = calc.min(most, (width - left) / across, (height - top) / down)
  if cell >= 1.2 * least-cell(board) {
    pencil-board(board, face, lamps.picture, cell, alt, marks: (
      ..unmarked,
      shaded: cells-with("#", marked),
      tone: shade,
    ))
  }
}

#let proof-text(proof, face) = sentences(
  word("proof-" + proof.kind, list: proof.marked.list, rule: rule-mark(face)),
  ..proof.weights.map(group => word("proof-weight", list: group.list, count: group.times)),
  if proof.kind == "remainder" {
    word("proof-multiple", count: proof.modulus, start: proof.counts.first(), target: proof.counts.last())
  },
  if proof.kind == "parity" {
    let (start, target) = proof.counts
    word(if calc.odd(start) { "proof-odd" } else { "proof-even" }, start: start, target: target)
  },
)

// The whole proof in a width, with lamps of at `most` some size. A wide one has its text beside them.
#let proof(entry, width, most) = {
  let is-wide = width > 120mm * measures.pictures
  let side = if is-wide { width * 0.27 } else { width / 2 - 2mm }
  let column(key, count) = {
    let picture = shaded-picture(entry, key, side, most)
    let caption = if entry.proof.kind == "parity" {
      word("proof-count", name: word(key), count: count)
    } else if entry.proof.kind == "remainder" { word("proof-sum", name: word(key), count: count) } else {
      word(key)
    }
    if picture != none { block(below: 1.5mm, text(size: type-size(8pt), weight: "bold", caption)) + picture }
  }
  let pictures = given(..("start", "target").zip(entry.proof.counts).map(pair => column(..pair)))
  let said = par(wrappable(proof-text(entry.proof, entry.face)))
  if pictures.len() == 0 { return said }
  if is-wide {
    return grid(
      columns: (side, side, 1fr),
      column-gutter: 4mm,
      ..pictures, said,
    )
  }
  grid(columns: 2, column-gutter: 4mm, ..pictures)
  said
}
