// The pieces to cut out: markers, and tags for jams and gaps.
#import "/base/data.typ": boards, rules
#import "/base/measures.typ": measures
#import "/base/paint.typ": ink, paint
#import "/base/states.typ": has-more-states
#import "/base/type.typ": at, centred, fine, fit
#import "/base/words.typ": sentences, word
#import "/draw/lamps.typ": glyphs, lamp, numbered-lamp
#import "/draw/matrix.typ": is-one-line

// A board with more lamps is played with a pencil, and gets no markers. So is one that would need more numbered ones.
#let (most-markers, most-numbered) = (100, 300)
// So much fits under the head of any sheet.
#let most-cut-height = 200mm
#let most-tags = 24
#let outline = 0.5pt + ink

// A marker is a lit lamp, which covers the dark one in its box.
#let marker(side, label: none) = box(stroke: outline, centred(side, side, lamp(
  true,
  side * 0.84,
  label: label,
)))

#let tag(sign, name, side) = box(width: side, height: side, stroke: outline, {
  at(side * 0.08, side * 0.08, glyphs(sign, side * 0.84, if sign == "J" { ink } else { paint.mid }))
  if measures.has-miniatures { at(side * 0.17, 0mm, fit(name, side * 0.66, side, 7pt, weight: "bold")) }
})

// The tags that any card needs.
#let tags(side) = (
  (tag("J", word("jammed"), side),) * calc.min(most-tags, rules.most_jammed)
    + (tag("S", word("hole"), side),) * calc.min(most-tags, rules.most_holes)
)

// The same for a fuse box, whose rows are too close for squares: strips of a row's height, stacked like markers.
#let row-tags(side, row) = {
  let to-a-stack = calc.max(1, int(side / row))
  let strip = box(width: side, height: side / to-a-stack, stroke: outline, fit(
    word("jammed"),
    side,
    side / to-a-stack,
    8pt,
    weight: "bold",
  ))
  ((strip,) * calc.min(most-tags, rules.most_jammed)).chunks(to-a-stack).map(strips => box(stack(..strips)))
}

// Some pieces in even lines, under what to do with them.
#let to-cut(pieces, width, side, instruction, has-tags: true) = if pieces.len() > 0 {
  let note = sentences(
    word(instruction),
    if has-tags and rules.most_jammed > 0 { word("pieces-jammed") },
    if has-tags and rules.most_holes > 0 { word("pieces-holes") },
  )
  let per-line = calc.ceil(pieces.len() / calc.ceil(pieces.len() / int(width / side)))
  block(below: 0.7em, sticky: true, fine(note, size: 7.5pt))
  // A figure stays on one page, so many pieces make several.
  for part in pieces.chunks(per-line * int(most-cut-height / side)) {
    figure(alt: word("alt-markers", count: part.len()), grid(columns: per-line, ..part))
  }
}

// The markers of a board whose lamps have boxes.
#let numbered-markers(board, side) = board.labels.map(label => marker(side, label: label))

// For each state above OFF, a marker for each lamp that can have it.
#let state-markers(side) = {
  let numbered = boards.filter(board => (
    has-more-states(board) and board.lamps * (board.states - 1) <= most-numbered
  ))
  for state in range(1, calc.max(1, ..numbered.map(board => board.states))) {
    let lamps = calc.max(..numbered.filter(board => board.states > state).map(board => board.lamps))
    (box(stroke: outline, centred(side, side, numbered-lamp(state, side * 0.84))),) * lamps
  }
}

// Plain markers for all boards on which a marker means ON, with the numbered ones and the tags.
#let counters(width, side) = {
  let plain = boards.filter(board => not is-one-line(board) and not has-more-states(board))
  let lamps = calc.max(0, ..plain.map(board => board.lamps))
  to-cut(
    (marker(side),) * if lamps <= most-markers { lamps } else { 0 } + state-markers(side) + tags(side),
    width,
    side,
    "pieces-cut",
  )
}
