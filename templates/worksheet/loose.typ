// Pencil puzzles without their lessons: a reprint, or a slip of errata and the puzzles that it replaces.
#import "/base/blocks.typ": panel, topic
#import "/base/data.typ": about, order, view
#import "/base/page.typ": head, ornament
#import "/base/type.typ": display, setup, wrappable
#import "/base/words.typ": and-list, word
#import "/pencil/page.typ": pencil-sheet, puzzle-pages, sheet-room
#import "/pencil/rules.typ": press-topic, ruled-boards, with-rules
#import "/switchboard/rules.typ": odd-and-even, reaches, ruled-switchboards

#let (width, height) = sheet-room
#let errata = view.errata
#let name = if errata != none { word("errata-title") }

#let item(kind, names) = if names.len() > 0 {
  panel(breakable: true, topic(word("errata-" + kind + "-title"), word(
    "pencil-errata-" + kind,
    ids: and-list(names),
  )))
}

#show: setup.with(name: name)

#if order.begins and errata != none {
  pencil-sheet({
    block(below: 6mm, head(name, width, note: about.edition))
    par(word("pencil-errata-text"))
    item("replaced", errata.replaced)
    item("withdrawn", errata.withdrawn)
    item("rekeyed", errata.rekeyed)
    if errata.new_guide { par(word("pencil-errata-answers")) }
  })
}

#if view.cards.len() > 0 {
  pencil-sheet(name: name, context {
    let positions = view.cards.map(face => face.board).dedup()
    let (ruled, switchboards) = (ruled-boards((boards: positions)), ruled-switchboards(positions))
    let opening = block(width: width, spacing: 0mm, inset: (bottom: 6mm), {
      block(below: 4mm, ornament(width, height: 5mm))
      block(below: 4mm, display(wrappable(about.title), 19pt))
      if ruled.len() > 0 { press-topic(ruled) }
      if switchboards.len() > 0 { block(odd-and-even(6mm)) + reaches(switchboards) }
    })
    puzzle-pages(with-rules(view.cards, ruled), (width, height - measure(opening).height - 1pt), opening)
  })
}
