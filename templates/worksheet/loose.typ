// Pencil puzzles without their lessons: a reprint, or a slip of errata and the puzzles that it replaces.
#import "/base/blocks.typ": panel, topic
#import "/base/data.typ": about, order, view
#import "/base/page.typ": head, ornament
#import "/base/type.typ": display, setup, wrappable
#import "/base/words.typ": and-list, given, word
#import "/pencil/page.typ": pencil-sheet, puzzle-grid, puzzle-pages, sheet-room, way-for-all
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

#let slip() = block(width: width, spacing: 0mm, inset: (bottom: 6mm), {
  block(below: 6mm, head(name, width, note: about.edition))
  par(word("pencil-errata-text"))
  item("replaced", errata.replaced)
  item("withdrawn", errata.withdrawn)
  item("rekeyed", errata.rekeyed)
  if errata.new_guide { par(word("pencil-errata-answers")) }
})

#let positions = view.cards.map(face => face.board).dedup()
#let ruled = ruled-boards((boards: positions))

#let rules() = block(width: width, spacing: 0mm, inset: (bottom: 6mm), {
  let switchboards = ruled-switchboards(positions)
  if ruled.len() > 0 { press-topic(ruled) }
  if switchboards.len() > 0 { block(odd-and-even(6mm)) + reaches(switchboards) }
})

#pencil-sheet(name: name, context {
  let (faces, has-slip) = (with-rules(view.cards, ruled), order.begins and errata != none)
  let under(body) = (width, height - measure(body).height - 1pt)
  // A few puzzles share the page of their slip.
  let way = if has-slip and faces.len() > 0 and order.per_page == none {
    way-for-all(faces, under(slip() + rules()))
  }
  if way != none { return slip() + rules() + puzzle-grid(faces, under(slip() + rules()), way) }
  let title = block(width: width, spacing: 0mm, inset: (bottom: 4mm), {
    block(below: 4mm, ornament(width, height: 5mm))
    display(wrappable(about.title), 19pt)
  })
  let pages = if faces.len() > 0 { puzzle-pages(faces, under(title + rules()), title + rules()) }
  given(if has-slip { slip() }, pages).join(colbreak())
})
