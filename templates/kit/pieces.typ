// The pieces to cut out: markers, and tags for jams and gaps.
#import "/base/data.typ": boards, rules
#import "/base/measures.typ": measures
#import "/base/paint.typ": ink, paint
#import "/base/type.typ": at, centred, fine, fit
#import "/base/words.typ": sentences, word
#import "/draw/lamps.typ": glyphs, lamp
#import "/draw/matrix.typ": is-one-line

// A board with more lamps is played with a pencil, and gets no markers.
#let most-markers = 100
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
  figure(alt: word("alt-markers", count: pieces.len()), grid(columns: per-line, ..pieces))
}

// The markers of a board whose lamps have boxes.
#let numbered-markers(board, side) = board.labels.map(label => marker(side, label: label))

// Plain markers for all boards on which a marker means ON, with the tags.
#let counters(width, side) = {
  let lamps = calc.max(0, ..boards.filter(board => not is-one-line(board)).map(board => board.lamps))
  to-cut(
    (marker(side),) * if lamps <= most-markers { lamps } else { 0 } + tags(side),
    width,
    side,
    "pieces-cut",
  )
}
