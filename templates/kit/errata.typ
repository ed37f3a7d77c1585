// The players' slip of corrections.
#import "/base/blocks.typ": colophon, panel, section, topic
#import "/base/data.typ": about, is-booklet, keeps, rules
#import "/base/measures.typ": measures
#import "/base/page.typ": frame, head, leaf, sheet
#import "/base/words.typ": and-list, dotted, press-limit, word
#import "/draw/example.typ": example-opening, frames-plan, worked-steps

#let item(kind, ..blanks) = panel(breakable: true, topic(word("errata-" + kind + "-title"), word(
  "errata-" + kind,
  ..blanks,
)))
#let cards-item(kind, ids) = if ids.len() > 0 { item(kind, ids: and-list(ids)) }

#let slip(errata, examples) = sheet({
  let room = frame().room
  let total = rules.points.par * rules.cards_per_game
  let example(shown) = section(word("example-title"), {
    par(example-opening(shown.face, frames-plan(shown, room.first(), 36mm * measures.pictures)))
    worked-steps(shown, room.first(), 36mm * measures.pictures)
  })
  leaf(
    room,
    head(word("errata-title"), room.first(), note: dotted(about.title, about.edition)),
    par(word("errata-text")),
    if errata.new_board { item("board") },
    if errata.rewired { item("rewired") },
    if errata.new_rules {
      item("rules", limit: press-limit(rules), count: rules.cards_per_game, total: total)
    },
    cards-item("replaced", errata.replaced),
    cards-item("withdrawn", errata.withdrawn),
    cards-item("rekeyed", errata.rekeyed),
    cards-item("practice", errata.now_practice),
    cards-item("scored", errata.now_scored),
    if errata.new_layout { item(if is-booklet { "now-cards" } else { "now-booklet" }) },
    if errata.new_guide { par(word("errata-host")) },
    ..if errata.new_example and keeps("example") { examples.map(example) },
    foot: colophon(),
    widest-gap: 1.5em,
  )
})
