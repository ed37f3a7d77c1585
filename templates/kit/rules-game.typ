// The rules of a game: turns, the score, and all else that a group should know.
#import "/base/blocks.typ": across, numbered, panel, section, topic, topic-of
#import "/base/data.typ": keeps, look, rules
#import "/base/paint.typ": accent, paint-of
#import "/base/type.typ": display, small
#import "/base/words.typ": and-list, counted, given, press-limit, word

#let step-topics() = {
  let step(key, ..texts) = topic(word("game-" + key + "-title"), ..texts)
  (
    step(
      "pick",
      counted("game-pick", rules.cards_per_game),
      if rules.some_practice { word("game-practice") },
      if rules.twins.len() > 0 and rules.cards_per_game > 1 {
        word("guide-twins-cover", ids: and-list(rules.twins))
      },
    ),
    step("setup", word("game-setup"), if rules.most_jammed > 0 and keeps("board") { word("pieces-jammed") }),
    ..("turn", "press", "finish").map(key => step(key, word("game-" + key))),
    step("end", word("game-end", limit: press-limit(rules))),
  )
}

#let steps() = for (number, body) in step-topics().enumerate(start: 1) { numbered(number, body) }

// The ways to score, each with its points.
#let outcomes() = given(
  (rules.points.par, word("score-par")),
  if rules.extra_presses > 0 { (rules.points.extra, word("score-extra", limit: press-limit(rules))) },
  (rules.points.miss, word("score-miss")),
)

#let score-strip(size: 22pt) = {
  let outcome((points, name)) = panel(inset: 0.9em, grid(
    columns: (auto, 1fr),
    column-gutter: 0.8em,
    align: horizon,
    display(str(points), size, fill: accent), strong(name),
  ))
  across(columns: outcomes().len(), gap: 1em, ..outcomes().map(outcome))
}

#let score() = section(word("score-title"), {
  score-strip()
  block(above: 1.1em, counted(
    "score-total",
    rules.cards_per_game,
    total: rules.points.par * rules.cards_per_game,
  ))
})

// What the author says about each section.
#let tiers() = {
  let described = look.sections.filter(section => section.text != none)
  let tier(section) = {
    let paint = paint-of(section.name)
    panel(
      paint: paint,
      inset: 0.9em,
      block(below: 0.8em, display(section.name, 12pt, fill: paint.accent))
        + small(fill: paint.ink, section.text),
    )
  }
  if described.len() > 0 {
    section(word("tiers-title"), across(
      columns: calc.min(3, described.len()),
      gap: 1em,
      ..described.map(tier),
    ))
  }
}

#let note-topics() = given(
  topic-of("planning"),
  topic(word("solutions-title"), word(if rules.ordered.len() > 0 { "solutions-restricted" } else {
    "solutions-text"
  })),
  topic-of("slips"),
  topic-of("access"),
  if keeps("hints") and rules.guide != "sets" {
    topic(word("hint-title"), word(if rules.logic == none { "hint-text" } else { "hint-text-free" }))
  },
  topic-of("replay"),
  if rules.evening != none and look.sections.len() == 0 {
    topic(word("evening-title"), word("evening-text", pars: and-list(rules.evening)))
  },
)

#let notes() = section(word("notes-title"), across(..note-topics()))

#let game-blocks() = (steps(), tiers(), score(), notes())
