// The pages of a booklet that teach: the welcome, the rules, the example and the lesson on LIT ONLY.
#import "/base/blocks.typ": panel, topic
#import "/base/data.typ": about, boards, keeps, order, rules, view
#import "/base/measures.typ": measures
#import "/base/page.typ": leaf
#import "/base/paint.typ": faint, ink
#import "/base/prose.typ": own-page
#import "/base/states.typ": both-ways, has-more-states
#import "/base/type.typ": eyebrow, small, wrappable
#import "/base/words.typ": and-list, counted, given, grouped, sentences, word
#import "/draw/basics.typ": coordinates-line, press-pictures, press-topic, special-topics, spoken-of
#import "/draw/example.typ": example-opening, frames-plan, own-aim, worked-steps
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
      word("booklet-need", count: calc.max(..boards.map(board => board.lamps * (board.states - 1))) + 1)
    })
    printing()
  }),
)

#let openings = given(..view.booklet.openings)
// Whether each board is taught by the first chapter that is played on it.
#let is-a-tour = boards.len() > 1 and openings.dedup(key: opening => opening.board).len() == boards.len()

#let aim-keys = (off: "booklet-aim", on: "booklet-aim-bright", pattern: "booklet-aim-target")

#let aim(key) = panel(inset: 1em, {
  block(below: 0.8em, text(size: 1.2em, weight: "bold", word(key)))
  word("booklet-par")
})

#let switch-signs() = block(sticky: true, signs-legend(4.5mm * scale, gap: 1em))

#let set-up(key, boards) = {
  topic(word("booklet-setup-title"), word(key), coordinates-line())
  if not rules.some_switchboards {
    block(above: 0.6em, signs-legend(4.5mm * scale, has-key: false, boards: boards))
  }
}

// The rules in brief. `setup` is the word that says where to play.
#let basics(setup, only: none) = given(
  aim(aim-keys.at(rules.aim)),
  set-up(setup, spoken-of(only)),
  press-topic(only: only, more: if rules.ordered.len() > 0 and only == none { word("booklet-any") }),
  ..special-topics(only: only),
)

// Those that are left when each chapter has its own.
#let common-rules() = given(
  aim("booklet-aim-chapters"),
  set-up("booklet-setup", boards),
  topic(
    word("flip-title"),
    word(if boards.any(has-more-states) { "flip-numbered" } else { "booklet-flip" }),
    both-ways(boards),
    if rules.ordered.len() > 0 { word("booklet-any") },
  ),
  notes-topic(false),
  ..special-topics(),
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
  if is-a-tour { small-page(head, ..common-rules()) } else {
    small-page(head, ..basics("booklet-setup"), press-pictures(width, 30mm * scale))
  }
  if rules.some_switchboards { switchboard-page() }
}

// Whether an example belongs after the page that opens a chapter.
#let is-example-of(opening, (face, ..)) = {
  face.board == opening.board and face.rule.alternates == opening.rule.alternates
}

// `aim` is the one that goes without saying.
#let example-page(
  example,
  aim,
  height: 34mm,
  is-listed: true,
  may-be-ordered: rules.ordered.len() > 0,
  legend: none,
  more: none,
) = {
  let face = example.face
  let repeats = if face.rule.alternates { word("toggle-order") } else {
    word(if may-be-ordered { "repeat-restricted" } else { "repeat-text" })
  }
  small-page(
    page-head(word("example-title"), is-listed: is-listed),
    par(sentences(example-opening(face, frames-plan(example, width, height * scale), aim: aim), legend)),
    worked-steps(example, width, height * scale),
    par(sentences(word("example-end-booklet", presses: counted("presses", face.par)), repeats)),
    more,
  )
}

// The keychain's first way to think follows on from its example.
#let example-pages() = {
  let is-general(example) = openings.all(opening => not is-example-of(opening, example))
  let shown = if keeps("example") { view.examples.filter(is-general) } else { () }
  for (number, example) in shown.enumerate(start: 1) {
    let more = if not has-ways { notes-topic(example.face.is_switchboard) } else if number == shown.len() {
      crosses()
    }
    example-page(example, rules.aim, height: if has-ways { 25mm } else { 34mm }, more: more)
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
