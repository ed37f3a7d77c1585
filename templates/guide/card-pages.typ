// A page for each card: a tab, hints to draw up one by one, and the answer upside down.
#import "/base/blocks.typ": panel, topic
#import "/base/data.typ": boards, is-booklet, keeps
#import "/base/measures.typ": line-of, measures
#import "/base/page.typ": frame, sheet, turned
#import "/base/paint.typ": accent, faint, ink, paint-of, soft, theme
#import "/base/type.typ": at, display, eyebrow, fit, fit-display, owned, small, titled, wrappable
#import "/base/words.typ": and-list, dotted, given, name-of, rule-mark, word
#import "/draw/art.typ": emblem
#import "/draw/diagram.typ": cell-for, position
#import "/draw/lamps.typ": least-cell
#import "answer.typ": answers
#import "cover.typ": cover
#import "sentences.typ": hint-text, twins-line
#import "small.typ": hint-picture, is-drawable, is-ruled

#let (width, height) = frame().room

// The card's id on a tab. The tabs of the pages step across the top edge.
#let tab(face, index, count) = {
  let (wide, tall) = (
    calc.min(width, calc.max(width / count, line-of(10pt) * (0.6 * face.id.len() + 1))),
    1.7 * line-of(10pt),
  )
  let x = if count == 1 { 0mm } else { (width - wide) * index / (count - 1) }
  let label = fit(face.id, wide, tall, 10pt, weight: "bold")
  block(width: width, height: tall, below: 5mm, stroke: (bottom: 1pt + ink), {
    at(x, 0mm, box(stroke: 1pt + ink, radius: (top: theme.radius), fill: paint-of(face.section).mid, label))
  })
}

// The card's name, with its patterns beside it where those fit.
#let identity(face) = {
  let board = boards.at(face.board)
  let keys = if face.aim == "pattern" or board.kind == "row" { ("start", "target") } else { ("start",) }
  let cell = cell-for(board, width * 0.27, 24mm, most: 6mm)
  let picture(key) = {
    block(below: 0.5em, eyebrow(word(key), size: 6.5pt, fill: soft))
    position(board, face.at(key), cell, word(key), jammed: face.jammed, has-backdrop: false)
  }
  let pictures = if measures.has-miniatures and cell >= least-cell(board) { keys.map(picture) } else { () }
  let facts = dotted(
    word("par") + " " + str(face.par),
    rule-mark(face),
    word("code", code: face.code),
  )
  let name = layout(room => {
    let title = fit-display(name-of(face), room.width, 2.2 * line-of(12pt), 19pt, where: start + horizon)
    titled(dotted(face.id, face.title), owned(face.id, box(title)), below: 0.3em)
    text(weight: "bold", fill: accent, facts)
  })
  block(below: 5mm, grid(columns: (1fr,)
      + (auto,) * pictures.len(), column-gutter: 5mm, align: horizon, name, ..pictures))
}

#let picture-of-hint(hint, face) = {
  let board = boards.at(face.board)
  let cell = calc.min(5mm, 25mm / calc.max(..board.size))
  if is-ruled(board) and is-drawable(board, hint) and cell >= 1.4 * least-cell(board) {
    hint-picture(board, face, hint, cell)
  }
}

// Each hint has a band of its own, so that it can be drawn up alone.
#let hint-band(number, hint, face) = block(
  width: 100%,
  spacing: 0mm,
  breakable: false,
  inset: (y: 7mm),
  stroke: (top: (paint: faint, thickness: 0.6pt, dash: "dashed")),
  grid(
    columns: (7em, 1fr, auto),
    column-gutter: 3mm,
    align: horizon,
    display(word("hint-number", number: number), 13pt, fill: accent)
      + if hint.free { linebreak() + small(word("guide-free")) },
    text(size: 1.08em, wrappable(hint-text(hint, boards.at(face.board)))),
    picture-of-hint(hint, face),
  ),
)

// The warning comes into sight before the first hint that costs the points.
#let hints(entry) = {
  let first-costly = entry.graded_hints.position(hint => not hint.free)
  for (index, hint) in entry.graded_hints.enumerate() {
    if index == first-costly and not entry.face.practice and not is-booklet {
      block(above: 0mm, below: 9mm, small(strong(word("guide-costly"))))
    }
    hint-band(index + 1, hint, entry.face)
  }
}

#let stop-line(entry) = panel(above: 1mm, inset: 0.8em, stroke: 1pt + ink, align(center, {
  strong(word(if entry.in_rules and keeps("rules") and keeps("example") { "guide-open" } else {
    "guide-stop"
  }))
}))

// An answer that has no room under its hints, or may not be turned, takes the next page.
#let card-page(entry, index, count) = sheet(context {
  let upper = {
    tab(entry.face, index, count)
    identity(entry.face)
    if twins-line(entry) != none { panel(inset: 0.8em, below: 5mm, strong(wrappable(twins-line(entry)))) }
    if keeps("hints") { hints(entry) }
    stop-line(entry)
  }
  let tall(body) = measure(block(width: width, body)).height
  let room = height - tall(upper) - 6mm
  let ways = answers(entry, width)
  let fitting = if measures.turns-spoilers { ways.find(way => tall(way) <= room) }
  upper
  if fitting == none {
    pagebreak()
    let whole = ways.find(way => tall(way) <= height)
    if whole == none { ways.last() } else { whole }
  } else {
    place(bottom, turned((width, tall(fitting)), fitting))
  }
})

#let last-page() = sheet(align(center + horizon, {
  emblem(90mm, 80mm)
  block(above: 10mm, display(word("guide-end"), 16pt))
}))

// Players pick their cards before they open the guide, so its cover names the first twins.
#let twins-note(entries) = {
  let first = entries.find(entry => entry.twins.len() > 0 and not entry.face.practice)
  if first != none { word("guide-twins-cover", ids: and-list((first.face.id, ..first.twins))) }
}

#let how-to-use() = {
  let step(key) = topic(word(key + "-title"), word(key))
  let answer = if measures.turns-spoilers { step("guide-turn") } else {
    topic(word("guide-turn-title"), word("guide-turn-over"))
  }
  given(step("guide-find"), if keeps("hints") { step("guide-slide") }, answer)
}

// The practice cards that the rules solve come last, where they cover the others.
#let card-pages(name, entries, begins) = {
  if begins { cover(name, how-to-use(), note: twins-note(entries)) }
  let sorted = entries.sorted(key: entry => int(entry.in_rules))
  for (index, entry) in sorted.enumerate() { card-page(entry, index, sorted.len()) }
}
