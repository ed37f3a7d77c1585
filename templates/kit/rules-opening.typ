// The first page of the rules: the title, the aim and what to print.
#import "/base/blocks.typ": across, panel, topic, topic-of
#import "/base/data.typ": about, look, order, rules, style, view
#import "/base/measures.typ": measures
#import "/base/page.typ": ornament
#import "/base/paint.typ": accent, hairline, theme
#import "/base/type.typ": at, display, eyebrow, small, titled, wrappable
#import "/base/words.typ": counted, given, sentences, word
#import "/draw/art.typ": art, emblem
#import "/draw/switchboards.typ": riddle-topic

#let title-block(width) = {
  let size = if about.title.clusters().len() <= 24 { 33pt } else { 24pt }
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
  let (strip, wide, tall) = (8mm, 56mm, height * 0.2)
  if measures.columns == 1 {
    return block(ornament(width, height: strip), below: 1.5em) + logo + title-block(width)
  }
  let top = strip * if style.logo == none { theme.emblem-top } else { 1.5 }
  at(width - wide, top, emblem(wide, tall))
  block(ornament(width, height: strip), below: 0mm)
  grid(
    columns: (1fr, wide + 6mm),
    align: horizon,
    pad(top: 5mm, title-block(width - wide)), box(height: tall + top - strip),
  )
}

#let aim() = panel(inset: 1.15em, {
  block(below: 0.9em, eyebrow(word("rules-aim-title"), size: 8.5pt))
  block(below: 0.9em, text(size: 1.2em, weight: "bold", word("rules-aim")))
  par(word("rules-par"))
  if view.own_rules == none { topic-of("alone") }
  if rules.some_letters { block(above: 1.1em, riddle-topic()) }
})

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
      columns: if order.backs == "none" { 4 } else { 2 },
      gap: 1.5em,
      topic(word("print-sheets-title"), printing),
      topic(word("print-cut-title"), word("print-cut")),
      topic(word("print-add-title"), word("print-add")),
      topic(word("guide-title"), word("table-guide"), if rules.guide == "flaps" { word("print-flaps") }),
    ))
  })
}
