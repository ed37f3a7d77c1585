// A page for each card: a tab, three hints to draw up one by one, and the answer upside down.
#import "/base/blocks.typ": panel
#import "/base/data.typ": boards, keeps
#import "/base/measures.typ": line-of, measures
#import "/base/page.typ": frame, sheet, turned
#import "/base/paint.typ": accent, faint, ink, paint-of, soft, theme
#import "/base/type.typ": at, display, eyebrow, fit, fit-display, owned, small, titled
#import "/base/words.typ": dotted, name-of, rule-mark, word
#import "/draw/art.typ": emblem
#import "/draw/diagram.typ": cell-for, position
#import "/draw/lamps.typ": least-cell
#import "answer.typ": answers
#import "sentences.typ": hint-text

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

// Each hint has a band of its own, so that it can be drawn up alone.
#let hint-band(number, hint, face) = block(
  width: 100%,
  spacing: 0mm,
  breakable: false,
  inset: (y: 7mm),
  stroke: (top: (paint: faint, thickness: 0.6pt, dash: "dashed")),
  grid(
    columns: (7em, 1fr),
    column-gutter: 3mm,
    align: horizon,
    display(word("hint-number", number: number), 13pt, fill: accent)
      + if hint.free { linebreak() + small(word("guide-free")) },
    text(size: 1.08em, hint-text(face.rule.is_ordered, hint, is-switchboard: face.is_switchboard)),
  ),
)

// The warning comes into sight before the first hint that costs the points.
#let hints(entry) = {
  let first-costly = entry.graded_hints.position(hint => not hint.free)
  for (index, hint) in entry.graded_hints.enumerate() {
    if index == first-costly and not entry.face.practice {
      block(above: 0mm, below: 2.5mm, align(center, small(strong(word("guide-costly")))))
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

// Whichever end of the stack lies face up in the printer's tray, it shows no scored answer.
#let card-pages(entries) = {
  let sorted = entries.sorted(key: entry => int(entry.in_rules))
  for (index, entry) in sorted.enumerate() { card-page(entry, index, sorted.len()) }
  if not sorted.last().in_rules { last-page() }
}
