// The players' slip of corrections.
#import "parts.typ": *
#import "example.typ": worked-example
#import "rules.typ": press-limit

#let slip(errata, rules, examples) = sheet({
  let (width, _) = sheet-room()
  head(word("errata-title"), dotted(about.title, about.edition), width)
  set text(size: size(11))
  block(above: 3mm, below: 6mm, word("errata-text"))
  let item(kind, ..blanks) = panel(inset: 5mm, spacing: 4mm, topic(word("errata-" + kind + "-title"), word("errata-" + kind, ..blanks)))
  if errata.new_board { item("board") }
  if errata.rewired { item("rewired") }
  if errata.new_rules { item("rules", limit: press-limit(rules), count: rules.cards_per_game, total: 2 * rules.cards_per_game) }
  for kind in ("replaced", "withdrawn", "rekeyed") {
    if errata.at(kind).len() > 0 { item(kind, ids: and-list(errata.at(kind))) }
  }
  if errata.now_practice.len() > 0 { item("practice", ids: and-list(errata.now_practice)) }
  if errata.now_scored.len() > 0 { item("scored", ids: and-list(errata.now_scored)) }
  if errata.new_layout { item(if about.booklet { "now-cards" } else { "now-booklet" }) }
  if errata.new_guide { block(above: 6mm, word("errata-host")) }
  for example in if errata.new_example { examples } else { () } {
    section(word("example-title"))
    worked-example(example, width, if large { 120mm } else { 42mm }, most: if large { 16mm } else { 8mm })
  }
  block(above: 10mm, width: 100%, stroke: (top: hairline), inset: (top: 3mm), colophon())
})
