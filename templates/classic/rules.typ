// The rules of a kit. Their numbers come from the edition.
#import "parts.typ": *
#import "lamps.typ": *
#import "example.typ": worked-example

#let (width, _) = sheet-room()
#let press-limit(rules) = if rules.extra_presses == 0 { word("par") } else { word("score-limit", extra: rules.extra_presses) }

#let masthead() = block(width: 100%, below: 6mm, {
  let art = if large { 44mm } else { 62mm }
  let room = width - art - 6mm
  at(if about.right_to_left { 0mm } else { width - art }, 6mm, if style.logo == none { pendants(art, 46mm) } else { move(dy: 8mm, logo(art, 36mm)) })
  block(awning(width, 9mm), below: 9mm)
  block(width: room, spacing: 0pt, {
    if about.subtitle != none { block(eyebrow(wrappable(about.subtitle), points: 8.5), below: 1.5mm) }
    titled(about.title, fit-display(about.title, room, if about.title.len() > 24 { 28mm } else { 15mm }, 40, where: start + horizon))
    block(above: 3mm, if about.tagline != none { display(wrappable(about.tagline), 14, fill: accent) })
    block(above: 5mm, text(size: size(10), wrappable(if about.intro == none { word("rules-intro") } else { about.intro })))
    // The hanging lamps need this much height.
    v(3mm * (about.subtitle, about.tagline, about.intro).filter(part => part == none).len())
  })
})

#let print-this(rules, pages, card-sheets, backs) = panel({
  let sheets = word(
    if backs in ("none", "fold") { "print-sheets" } else { "print-sheets-backs" },
    sheets: counted("sheets", pages.values().sum() - pages.cards + card-sheets),
    rules: pages.rules, board: pages.board, reference: pages.switch-reference, cards: card-sheets, log: pages.move-log,
  )
  set text(size: size(8.8))
  titled(word("print-title"), level: 2, below: 3mm, display(word("print-title"), 12))
  across(
    leading: 3mm,
    topic(word("print-sheets-title"), sheets, if backs != "none" { word("print-" + backs) }, if rules.collated { word("print-collated") }),
    topic(word("print-guide-title"), word("print-guide")),
    topic(word("print-cut-title"), word("print-cut")),
    topic(word("print-add-title"), word("print-add")),
  )
})

#let legend() = {
  let cell = size(24)
  let sample(mark, key) = grid(columns: 2, column-gutter: 1.5mm, align: horizon, pdf.artifact(box(glyphs(mark, cell))), strong(word(key)))
  grid(columns: 2, column-gutter: 5mm, sample("#", "on"), sample(".", "off"))
}

#let basics(rules) = {
  section(word("basics-title"))
  let pattern = if board.pattern != none { word("pattern-" + board.pattern) + if board.wrap { " " + word("pattern-wrap") } }
  across(
    topic(word("markers-title"), word(if is-grid { "markers-grid" } else { "markers-boxes" })),
    topic(word("flip-title"), word("flip-text"), pattern),
    topic(word("patterns-title"), word("patterns-text")) + block(above: 2mm, legend()),
    topic(word("repeat-title"), word(if rules.some_lit_only { "repeat-restricted" } else { "repeat-text" })),
  )
  if rules.some_lit_only { topic(word("restricted"), word("restricted-text")) }
}

#let game(rules, practice) = {
  let steps = (
    ("pick", counted("game-pick", rules.cards_per_game) + (if practice { " " + word("game-practice") }) + " " + word("game-open")),
    ..("setup", "turn", "press", "finish").map(step => (step, word("game-" + step))),
    ("end", word("game-end", limit: press-limit(rules))),
  )
  for (number, (step, body)) in steps.enumerate(start: 1) {
    block(breakable: false, spacing: 5.2mm, numbered(number, topic(word("game-" + step + "-title"), body)))
  }
}

#let scoring(rules) = {
  section(word("score-title"))
  let plate(points, when) = panel(inset: 3.5mm, grid(
    columns: (auto, 1fr), column-gutter: 3.5mm, align: horizon,
    text(size: size(26), weight: "bold", fill: accent, str(points)), strong(when),
  ))
  let plates = (plate(rules.points.par, word("score-par")), if rules.extra_presses > 0 { plate(rules.points.extra, word("score-extra", limit: press-limit(rules))) }, plate(rules.points.miss, word("score-miss")))
  across(columns: if rules.extra_presses > 0 { 3 } else { 2 }, gap: 4mm, ..plates)
  par(counted("score-total", rules.cards_per_game, total: rules.points.par * rules.cards_per_game))
}

#let notes(rules) = {
  section(word("notes-title"))
  across(
    leading: 5.2mm,
    ..("planning", "solutions", "slips", "access", "replay").map(note => topic(
      word(note + "-title"),
      word(note + if note == "solutions" and rules.some_lit_only { "-restricted" } else { "-text" }),
    )),
    if rules.hints { topic(word("hint-title"), word("hint-text")) },
    if rules.evening != none { topic(word("evening-title"), word("evening-text", pars: and-list(rules.evening))) },
  )
}

#let rules(rules, examples, pages, card-sheets, backs) = sheet({
  set text(size: size(9.7))
  masthead()
  print-this(rules, pages, card-sheets, backs)
  section(word("rules-aim-title"))
  text(size: size(11.5), word("rules-aim"))
  basics(rules)
  let tall = sheet-room().last() - if rules.some_lit_only { 230mm } else { 214mm }
  let tall = calc.max(tall, 32mm)
  for example in examples {
    block(breakable: large or board.lamps > 100, width: 100%, above: size(14) * 1.6, {
      section(word("example-title"))
      worked-example(example, width, if large { 120mm } else { tall }, most: if large { 16mm } else { 10.5mm }, points: 9.5)
    })
  }
  // The game has the second page to itself, unless the first has run on.
  if not large and examples.len() <= 1 {
    pagebreak(weak: true)
    head(word("game-title"), word("game-note"), width)
  } else { section(word("game-title")) }
  set text(size: size(10.3))
  game(rules, rules.some_practice)
  block(breakable: large, above: size(14) * 1.6, scoring(rules))
  notes(rules)
  v(1fr)
  block(above: 6mm, breakable: false, width: 100%, stroke: (top: hairline), inset: (top: 3mm), colophon())
})
