// The pieces to cut out: markers, and tags for jams and gaps.
#import "/base/data.typ": boards, rules
#import "/base/measures.typ": measures
#import "/base/paint.typ": faint, ink, paint
#import "/base/type.typ": at, centred, fine, fit
#import "/base/words.typ": sentences, word
#import "/draw/lamps.typ": glyphs, lamp
#import "/draw/matrix.typ": is-one-line

// A board with more lamps is played with a pencil, and gets no markers.
#let most-markers = 100
#let most-tags = 24
#let outline = 0.5pt + ink

// A marker that is folded, with one side ON and the other OFF.
#let folded-marker(label, width, height) = box(width: 2 * width, height: height, stroke: outline, {
  let cell = calc.min(width, height) * 0.95
  at(0mm, 0mm, centred(width, height, lamp(true, cell, label: label)))
  at(width, 0mm, centred(width, height, lamp(false, cell, label: label)))
  at(width, 0mm, line(end: (0mm, height), stroke: (paint: faint, thickness: 0.5pt, dash: "dashed")))
})

// The folded markers of a board whose lamps have boxes, as many to a line as are legible.
#let folded-markers(board, width, largest, height) = {
  let per-line = calc.min(board.lamps, int(width / (2 * 15mm * measures.pictures)))
  let side = calc.min(largest, width / per-line / 2)
  let markers = board.labels.map(label => folded-marker(label, side, height))
  block(below: 0.7em, sticky: true, fine(word("pieces-fold"), size: 7.5pt))
  figure(alt: word("alt-markers", count: board.lamps), grid(columns: per-line, ..markers))
}

// A marker is large enough for its lamp to shine.
#let rays(side) = {
  let point(reach, angle) = (side * (0.5 + reach * calc.cos(angle)), side * (0.5 + reach * calc.sin(angle)))
  let ray(index) = (curve.move(point(0.32, index * 30deg)), curve.line(point(0.43, index * 30deg)))
  at(0mm, 0mm, curve(
    stroke: (thickness: side / 32, paint: paint.accent, cap: "round"),
    ..range(12).map(ray).flatten(),
  ))
}

#let tag(sign, name, side) = box(width: side, height: side, stroke: outline, {
  at(side * 0.08, side * 0.08, glyphs(sign, side * 0.84, if sign == "J" { ink } else { paint.mid }))
  if measures.has-miniatures { at(side * 0.17, 0mm, fit(name, side * 0.66, side, 7pt, weight: "bold")) }
})

// Plain markers for all boards on which a marker means ON, with the tags that any card needs.
#let counters(width, side) = {
  let lamps = calc.max(0, ..boards.filter(board => not is-one-line(board)).map(board => board.lamps))
  let counter = box(
    stroke: outline,
    width: side,
    height: side,
    rays(side) + centred(side, side, lamp(true, side * 0.58)),
  )
  let pieces = (counter,) * if lamps <= most-markers { lamps } else { 0 }
  pieces += (tag("J", word("jammed"), side),) * calc.min(most-tags, rules.most_jammed)
  pieces += (tag("S", word("hole"), side),) * calc.min(most-tags, rules.most_holes)
  if pieces.len() == 0 { return none }
  let note = sentences(
    word("pieces-cut"),
    if rules.most_jammed > 0 { word("pieces-jammed") },
    if rules.most_holes > 0 { word("pieces-holes") },
  )
  let per-line = calc.ceil(pieces.len() / calc.ceil(pieces.len() / int(width / side)))
  block(below: 0.7em, sticky: true, fine(note, size: 7.5pt))
  figure(alt: word("alt-markers", count: pieces.len()), grid(columns: per-line, ..pieces))
}
