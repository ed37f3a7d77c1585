// The pocket booklet, in reading order.
#import "booklet-parts.typ": *
#import "booklet-chapters.typ": *
#import "booklet-methods.typ": *
#import "example.typ": worked-example
#import "reference.typ": rows, samples

#let (rules, cards, examples, booklet) = {
  let view = json("view.json")
  (view.rules, view.cards, view.examples, view.booklet)
}

// The chapters of play, in the toy's order: presets, rolling, LIT ONLY, your own.
#let modes = {
  let runs = booklet.chapters.map(((first, count)) => cards.slice(first, count: count))
  let chapters(lit) = runs.filter(run => run.first().lit_only == lit).map(run => (preset-title(run.first()), preset-chapter(run)))
  (..chapters(false), (word("roll-title"), roll-chapter(booklet)), ..chapters(true), (word("own-title"), own-chapter(booklet)))
}

// Each chapter: its title, the line above it, and its text.
#let chapters = {
  let how = basics(rules) + topic(word("repeat-title"), word(if rules.some_lit_only { "repeat-restricted" } else { "repeat-text" }))
  for example in examples {
    how += block(above: 5mm * k, below: 3mm * k, sticky: true, section(word("example-title"), level: 3, points: 11))
    how += worked-example(example, width, 30mm * k, points: 7, most: 5.4mm * k)
  }
  let room = height - 14mm * k
  let wiring = if board.pattern == none { rows(width, room, points: 9) } else {
    par(word("reference-grid")) + samples(width, room - line-of(8.3) * 1.5, points: 8, most: 11mm * k)
  }
  ((word("rules-title"), none, how), (word("booklet-press-title"), none, wiring))
  modes.enumerate(start: 1).map(((number, (title, body))) => (title, word(if booklet.keychain { "booklet-mode" } else { "booklet-part" }, number: number), body))
  if booklet.lit_only != none { ((word("facts-title"), none, lit-facts(booklet.lit_only)),) }
  if booklet.chase != none { ((word("warning-title"), none, warning()), (word("chase-title"), none, chasing(booklet.chase))) }
}

#show: setup.with(points: 8.6)
#show: small-pages
#set par(spacing: 1.2em)

#cover()

#block(below: 7mm * k, if about.intro == none { word("booklet-intro") } else { wrappable(about.intro) })
#chapter(word("booklet-contents"), break-before: false)
#context for ((title, over, _), found) in chapters.zip(query(<chapter>)) {
  let leader = box(width: 1fr, pdf.artifact(line(length: 100%, stroke: (paint: faint, thickness: 0.7pt, dash: "dotted"))))
  block(spacing: 2.5mm * k, grid(
    columns: (1fr, auto), column-gutter: 1.5mm, align: bottom,
    if over != none { strong(text(fill: accent, over)) + h(0.5em) } + wrappable(title) + " " + leader,
    strong(str(found.location().page())),
  ))
}
#v(1fr)
#panel(inset: 3mm * k, above: 3mm, breakable: false, context {
  set text(size: size(7.4))
  let sheets = counted("sheets", calc.ceil(counter(page).final().first() / 8))
  topic(word("print-title"), if large { word("booklet-print-large") } else { word("booklet-print", sheets: sheets) })
  par(word("booklet-add", count: board.lamps))
})

#for (title, over, body) in chapters {
  pagebreak(weak: true)
  [#metadata(dotted(over, title))<chapter>]
  chapter(title, over: over, break-before: false)
  body
}
#if booklet.chase != none {
  block(above: 5mm * k, breakable: false, chapter(word("odd-title"), break-before: false) + odd-count(booklet.chase))
}

#for _ in range(json("order.json").padding) {
  pagebreak(weak: true)
  [#metadata("")<chapter>]
  chapter(word("own-more"), break-before: false)
  blank-boards()
}

#page(footer: none, {
  set align(center)
  at(width / 2, 5mm * k, box(pendant(24mm * k, height * if large { 0.25 } else { 0.03 }, lit: false)))
  block(awning(width, 7.5mm * k))
  v(1fr)
  // Here the steps lie beside the cover on the first sheet, away from any spoiler.
  if not large {
    panel(inset: 3mm, align(start, {
      set text(size: size(7.4))
      block(below: 3.2mm, display(word("assembly-title"), 11))
      for (number, step) in ("cut", "stack", "fold").enumerate(start: 1) { block(spacing: 2.6mm, numbered(number, points: 6.5, word("assembly-" + step))) }
      if booklet.chase != none { block(above: 2.6mm, word("assembly-spoilers")) }
    }))
    v(0.3fr)
  }
  block(fit-display(about.title, width, 9mm * k, 14 * k), spacing: 1mm)
  colophon()
})
