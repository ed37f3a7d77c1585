// The first page of the rules: the title, the aim, the table and what to print.
#import "/base/blocks.typ": across, numbered, panel, section, topic
#import "/base/data.typ": about, boards, keeps, look, order, rules, style
#import "/base/measures.typ": measures
#import "/base/page.typ": ornament
#import "/base/paint.typ": accent, hairline, ink, theme
#import "/base/type.typ": at, display, eyebrow, small, titled, wrappable
#import "/base/words.typ": counted, given, sentences, word
#import "/draw/art.typ": art, emblem
#import "/draw/switchboards.typ": riddle-topic
#import "table.typ": table-picture

#let title-block(width) = {
  let size = if about.title.clusters().len() <= 24 { 36pt } else { 24pt }
  if about.subtitle != none { block(below: 1.2em, eyebrow(wrappable(about.subtitle), size: 8.5pt)) }
  titled(
    about.title,
    {
      set par(leading: 0.4em)
      display(wrappable(about.title), size)
    },
    below: 1.4em,
  )
  if about.tagline != none { block(below: 1.3em, display(wrappable(about.tagline), 14pt, fill: accent)) }
  par(wrappable(given(about.intro, word("rules-intro")).first()))
}

#let masthead(room) = {
  let (width, height) = room
  let logo = if style.logo != none { emblem(30mm, 24mm) }
  if look.cover != none {
    return (
      block(art(look.cover, width, height * 0.27), below: 1.8em)
        + grid(
          columns: (1fr, auto),
          title-block(width), logo,
        )
    )
  }
  let (strip, wide, tall) = (9mm, 66mm, height * 0.3)
  if measures.columns == 1 {
    return block(ornament(width, height: strip), below: 1.5em) + logo + title-block(width)
  }
  let top = strip * if style.logo == none { theme.emblem-top } else { 1.5 }
  at(width - wide, top, emblem(wide, tall))
  block(ornament(width, height: strip), below: 0mm)
  grid(
    columns: (1fr, wide + 6mm),
    align: horizon,
    pad(top: 7mm, title-block(width - wide)), box(height: tall + top - strip),
  )
}

#let aim() = panel(inset: 1.4em, {
  block(below: 0.9em, eyebrow(word("rules-aim-title"), size: 8.5pt))
  block(below: 1em, inset: (right: 20mm / measures.pictures), text(
    size: 1.3em,
    weight: "bold",
    word("rules-aim"),
  ))
  word("rules-par")
  if rules.some_letters { block(above: 1.1em, riddle-topic()) }
})

// What lies on the table, each with its title and its line.
#let things() = given(
  (name: "card", title: word("table-card-title")),
  if keeps("switch-reference") and boards.first().wiring == "listed" {
    (name: "reference", title: word("reference-title"))
  },
  if keeps("board") { (name: "board", title: word("board-title")) },
  if keeps("move-log") { (name: "log", title: word("log-title")) },
  (name: "guide", title: word("guide-title")),
)

#let set-table(width) = {
  let things = things()
  let legend = things
    .enumerate(start: 1)
    .map(((number, thing)) => numbered(number, topic(thing.title, word("table-" + thing.name))))
  if not measures.has-miniatures { return legend.join() }
  let wide = width * if look.cover == none { 0.64 } else { 0.46 }
  let picture = table-picture(wide, things.map(thing => thing.name))
  grid(
    columns: (wide, 1fr),
    column-gutter: 7mm,
    align: horizon,
    picture, small(fill: ink, legend.join()),
  )
}

#let opening-blocks(room) = (masthead(room), aim(), section(word("table-title"), set-table(room.first())))

// Sheets, sides, cuts and tools.
#let print-box() = {
  let pages = order.pages
  let before = pages.rules + pages.board + pages.switch-reference
  // Under duplex, one more page may come first, so that the cards begin on an odd one.
  let first = before + 1 + int(order.backs.starts-with("duplex") and calc.odd(before))
  let sheets = counted("sheets", first - 1 + order.sheets + pages.move-log)
  let printing = sentences(
    word(
      if order.backs in ("none", "fold") { "print-kit" } else { "print-kit-backs" },
      sheets: sheets,
      first: first,
      last: first + pages.cards - 1,
    ),
    if order.backs != "none" { word("print-" + order.backs) },
    if rules.collated { word("print-collated") },
  )
  block(width: 100%, breakable: false, stroke: (top: hairline), inset: (top: 1.1em), {
    block(below: 1em, eyebrow(word("print-title")))
    small(across(
      columns: 3,
      topic(word("print-sheets-title"), printing),
      topic(word("print-cut-title"), word("print-cut")),
      topic(word("print-add-title"), word("print-add")),
    ))
  })
}
