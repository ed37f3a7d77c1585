// The rules, in the order in which a first game needs them.
#import "/base/blocks.typ": colophon, topic, topic-of
#import "/base/data.typ": about, keeps, look, rules, view
#import "/base/paint.typ": accent, paint-of
#import "/base/prose.typ": pages-of, prose
#import "/base/type.typ": display, wrappable
#import "/base/words.typ": counted, given, word
#import "/draw/art.typ": art
#import "/draw/example.typ": example-opening, frames-plan, worked-steps
#import "/draw/steps.typ": has-lesson, reasoning
#import "/draw/switchboards.typ": counting-topic, riddle-topic, signs-legend
#import "/kit/rules-game.typ": note-topics, outcomes, step-topics
#import "/kit/rules-lamps.typ": topics
#import "page.typ": body-size, head, room, scale, sides, subtitle

#let (width, height) = room

// No paragraph is split between two sides.
#let whole(..parts) = given(..parts).map(part => block(breakable: false, width: 100%, part)).join()

#let opening() = {
  if look.cover != none { block(below: 1.2em, art(look.cover, width, height * 0.3)) }
  head(about.title, has-ornament: look.cover == none)
  if about.subtitle != none { par(strong(wrappable(about.subtitle))) }
  if about.tagline != none { par(text(weight: "bold", fill: accent, wrappable(about.tagline))) }
  par(wrappable(given(about.intro, word("rules-intro")).first()))
  subtitle(word("rules-aim-title"))
  whole(strong(word("rules-aim")), word("rules-par"), riddle-topic(), topic-of("deck-sort"))
}

#let example(shown) = {
  subtitle(word("example-title"))
  block(sticky: true, example-opening(shown.face, frames-plan(
    shown,
    width,
    22mm * scale,
    most: 5.5mm * scale,
  )))
  block(worked-steps(shown, width, 22mm * scale, most: 5.5mm * scale))
  par(word("example-end", presses: counted("presses", shown.face.par)))
}

#let own-words(blocks) = pages-of(blocks).map(prose).join(colbreak())

#let game() = {
  let step((number, body)) = grid(
    columns: (1.4em, 1fr),
    text(weight: "bold", fill: accent, str(number) + "."), body,
  )
  whole(word("game-open"), ..step-topics().enumerate(start: 1).map(step))
  subtitle(word("score-title"))
  let outcome((points, name)) = (display(str(points), 1.4 * body-size, fill: accent), strong(name))
  whole(
    grid(columns: 2, gutter: 0.7em, align: horizon, ..outcomes().map(outcome).flatten()),
    counted("score-total", rules.cards_per_game, total: rules.points.par * rules.cards_per_game),
  )
  subtitle(word("notes-title"))
  whole(topic-of("alone"), ..note-topics())
}

#let tiers() = {
  let described = look.sections.filter(section => section.text != none)
  if described.len() > 0 { subtitle(word("tiers-title")) }
  for section in described {
    whole(
      text(weight: "bold", fill: paint-of(section.name).accent, section.name)
        + h(0.55em)
        + wrappable(section.text),
    )
  }
}

#let rule-cards() = sides(word("rules-title"), {
  opening()
  subtitle(word("basics-title"))
  whole(signs-legend(5mm * scale, has-key: rules.some_switchboards), ..topics(), if rules.some_switchboards {
    counting-topic()
  })
  if keeps("example") { view.examples.map(example).join() }
  subtitle(word("game-title"))
  if view.own_rules == none { game() } else { own-words(view.own_rules) }
  tiers()
  if has-lesson { subtitle(word("think-title")) + reasoning(width, columns: 1) }
  for own in view.pages {
    subtitle(own.title)
    if own.image != none { block(art(own.image, width, calc.min(width / own.image.aspect, height * 0.4))) }
    own-words(own.blocks)
  }
  colophon(size: 5.5pt)
})
