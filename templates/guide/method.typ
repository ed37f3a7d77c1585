// The last page of the keychain's guide: how hard LIT ONLY gets, and the rule that solves free play.
#import "/base/blocks.typ": panel, section, topic
#import "/base/data.typ": boards
#import "/base/measures.typ": line-of, measures
#import "/base/page.typ": frame, head, sheet, turned
#import "/base/paint.typ": accent, ink, paint
#import "/base/type.typ": at, centred, fine
#import "/base/words.typ": grouped, sentences, word
#import "/draw/presses.typ": flips

#let (width, height) = frame().room

// A bar for each PAR. Large print has no room for the counts above them.
#let chart(counts) = {
  let (tall, label) = (48mm, line-of(8pt))
  let step = width / counts.len()
  let alt = counts
    .enumerate()
    .map(((par, count)) => word("par") + " " + str(par) + ": " + grouped(count))
    .join("; ")
  figure(alt: alt, box(width: width, height: tall + 2 * label, for (par, count) in counts.enumerate() {
    let bar = calc.max(0.2mm, tall * count / calc.max(..counts))
    let (x, y) = (par * step, label + tall - bar)
    at(x + step * 0.12, y, rect(width: step * 0.76, height: bar, fill: paint.mid, stroke: 0.6pt + accent))
    if measures.has-miniatures { at(x, y - label, centred(step, label, fine(grouped(count)))) }
    at(x, label + tall + 1mm, centred(step, label, fine(strong(str(par)), size: 8pt, fill: ink)))
  }))
  block(above: 2mm, align(center, fine(strong(word("par")), size: 8pt, fill: ink)))
}

#let facts(lit-only) = {
  let cost = word("facts-cost", patterns: grouped(lit-only.patterns), same: grouped(
    lit-only.by_extra.first(),
  ))
  head(word("facts-title"), width, note: sentences(word("facts-chart"), cost))
  block(above: 6mm, below: 9mm, chart(lit-only.by_minimum))
}

#let odd-cross() = section(word("cross-title"), size: 18pt, level: 1, {
  set par(spacing: 1.3em)
  let board = boards.first()
  let cross = flips(board, (..board.switches.first(), seat: none), 7mm * measures.pictures)
  grid(
    columns: (1fr, auto),
    column-gutter: 6mm,
    align: horizon,
    word("cross-rule"), cross,
  )
  for key in ("cross-proof", "cross-minimum") { topic(word(key + "-title"), word(key)) }
})

#let method-page(lit-only) = sheet({
  if lit-only != none { facts(lit-only) }
  if measures.turns-spoilers {
    panel(stroke: 1pt + ink, align(center, strong(word("cross-stop"))))
    place(bottom, turned((width, height * 0.44), odd-cross()))
  } else {
    pagebreak(weak: true)
    odd-cross()
  }
})
