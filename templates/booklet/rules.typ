// The pages of a booklet that teach: the welcome, the rules, the example and the lesson on LIT ONLY.
#import "/base/blocks.typ": panel, topic
#import "/base/data.typ": about, boards, keeps, order, rules, view
#import "/base/measures.typ": measures
#import "/base/page.typ": leaf
#import "/base/paint.typ": faint, ink
#import "/base/prose.typ": own-page
#import "/base/type.typ": eyebrow, small, wrappable
#import "/base/words.typ": and-list, counted, given, grouped, sentences, word
#import "/draw/basics.typ": coordinates-line, press-pictures, press-topic, special-topics
#import "/draw/example.typ": example-opening, own-aim, worked-steps
#import "/draw/steps.typ": reasoning
#import "/draw/switchboards.typ": cells-text, counting-topic, riddle-topic, signs-legend, word-for
#import "page.typ": page-head, room, scale, width
#import "thinking.typ": crosses, mirrors, rows

#let small-page(..blocks) = page(leaf(room, ..blocks, gap: 1.2em, widest-gap: 2.4em))

#let contents() = context {
  let own = query(heading.where(level: 1).after(here())).map(found => (found.body, found.location().page()))
  let later = if order.later == none { () } else { order.later.headings.filter(found => found.level == 1) }
  let dots = box(width: 1fr, repeat(text(fill: faint, "."), gap: 0.3em))
  block(below: 0.9em, sticky: true, eyebrow(word("booklet-contents"), size: 7pt))
  for (title, page) in own + later.map(found => (found.title, found.page)) {
    block(spacing: 0.8em, (title, dots, strong(str(page))).join(" "))
  }
}

#let printing() = context {
  let pages = if order.later == none { counter(page).final().first() } else { order.later.pages }
  let sheets = counted("sheets", calc.ceil(pages / 8))
  topic(word("print-sheets-title"), if measures.is-folded { word("booklet-sheets", sheets: sheets) } else {
    word("booklet-print-large")
  })
}

// Whether the booklet teaches ways to think. They are for free play on the keychain.
#let has-ways = view.booklet.keychain and keeps("tips") and view.booklet.first_lit_only != 0

#let notes-topic(is-switchboard) = topic(word("booklet-notes-title"), word-for(
  is-switchboard,
  "booklet-notes",
))

#let welcome() = small-page(
  page-head(word("booklet-welcome"), is-listed: false),
  par(wrappable(given(about.intro, word("booklet-intro")).first())),
  contents(),
  if has-ways { notes-topic(false) },
  foot: panel(inset: 1em, {
    topic(word("booklet-need-title"), if rules.all_switchboards { word("booklet-need-pencil") } else {
      word("booklet-need", count: calc.max(..boards.map(board => board.lamps)) + 1)
    })
    printing()
  }),
)

#let aim() = panel(inset: 1em, {
  let key = (off: "booklet-aim", on: "booklet-aim-bright", pattern: "booklet-aim-target").at(rules.aim)
  block(below: 0.8em, text(size: 1.2em, weight: "bold", word(key)))
  word("booklet-par")
})

#let switch-signs() = block(sticky: true, signs-legend(4.5mm * scale, gap: 1em))

// The rules in brief. `setup` is the word that says where to play.
#let basics(setup, only: none) = given(
  aim(),
  topic(word("booklet-setup-title"), word(setup), coordinates-line())
    + if not rules.some_switchboards { block(above: 0.6em, signs-legend(4.5mm * scale, has-key: false)) },
  press-topic(only: only, more: if rules.some_lit_only and only == none { word("booklet-any") }),
  ..special-topics(only: only),
)

#let switchboard-page() = small-page(
  page-head(word("kit-switchboard-title")),
  switch-signs(),
  par(cells-text()),
  counting-topic(),
  if rules.some_letters { panel(inset: 1em, riddle-topic()) },
)

#let rule-pages() = {
  let head = page-head(word("rules-title"))
  if view.own_rules != none {
    page(own-page((image: none, blocks: view.own_rules), head, room))
    if rules.some_letters { small-page(panel(inset: 1em, riddle-topic())) }
    return
  }
  small-page(head, ..basics("booklet-setup"), press-pictures(width, 30mm * scale))
  if rules.some_switchboards { switchboard-page() }
}

// The keychain's first way to think follows on from its example.
#let example-pages() = {
  let shown = if keeps("example") { view.examples } else { () }
  for (number, example) in shown.enumerate(start: 1) {
    small-page(
      page-head(word("example-title")),
      par(example-opening(example.face)),
      worked-steps(example, width, if has-ways { 25mm } else { 34mm } * scale),
      par(sentences(
        word("example-end-booklet", presses: counted("presses", example.face.par)),
        word(if rules.some_lit_only { "repeat-restricted" } else { "repeat-text" }),
      )),
      if not has-ways { notes-topic(example.face.is_switchboard) } else if number == shown.len() {
        crosses()
      },
    )
  }
  if has-ways {
    small-page(page-head(word("way-title")), if shown.len() == 0 { crosses() }, mirrors(), rows())
  }
}

#let reasoning-page() = small-page(
  page-head(word("think-title")),
  reasoning(width, columns: 1),
)

// The page before the first LIT ONLY puzzles.
#let lit-only-lesson(title, mode) = {
  let (detour, facts) = (if keeps("example") { view.booklet.detour }, view.booklet.lit_only)
  let names = if detour != none { detour.steps.map(step => step.name) }
  small-page(
    page-head(title, kicker: mode),
    panel(inset: 1em, strong(word("booklet-restricted"))),
    if detour == none { par(word("restricted-order")) } else {
      topic(word("detour-title"), word(
        "detour-text",
        list: and-list(names.slice(1, -1)),
        first: names.first(),
      ))
    },
    if detour != none and own-aim(detour.face) != none { par(own-aim(detour.face)) },
    if detour != none { worked-steps(detour, width, 24mm * scale) },
    if view.booklet.keychain and keeps("tips") { small(fill: ink, word("detour-quick")) },
    if facts != none {
      small(word("facts-text", patterns: grouped(facts.patterns), hardest: facts.by_minimum.len() - 1))
    },
  )
}
