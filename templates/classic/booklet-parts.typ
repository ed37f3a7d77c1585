// What the booklet and the zine share: small pages, a cover and presets.
#import "parts.typ": *
#import "lamps.typ": *
#import "reference.typ": pattern-rule

#let (page-width, page-height) = json("order.json").page.map(side => side * 1mm)
// Large print has full sheets, so its measures are doubled.
#let k = if large { 2 } else { 1 }
// Any edge of a small page may lie on the sheet's edge.
#let edge = calc.max(8 * k, style.margin + 1) * 1mm
#let folio = if page-width > 80mm { line-of(7) + 1mm } else { 0mm }
#let (width, height) = (page-width - 2 * edge, page-height - 2 * edge - folio)

#let small-pages(body) = {
  set page(width: page-width, height: page-height, margin: (x: edge, top: edge, bottom: edge + folio), footer-descent: 2.2mm * k)
  // The chapter's name stands beside the page number, so that a LIT ONLY page says so.
  let footer = context {
    let (number, begun) = (here().page(), query(selector(<chapter>).before(here())))
    let name = if begun.len() > 0 and begun.last().value.len() < 50 { begun.last().value }
    // Without a box, the numbers and Latin words of a right-to-left name would join the page number.
    if about.right_to_left { name = box(name) }
    let parts = (strong(str(number)), h(1fr), name)
    text(size: size(6.5), fill: soft, (if calc.odd(number) != about.right_to_left { parts.rev() } else { parts }).join())
  }
  set page(footer: footer) if folio > 0mm
  body
}

#let cover() = page(footer: none, {
  set align(center)
  set block(spacing: 0pt)
  at(width * 0.06, 5mm * k, if style.logo == none { pendants(width * 0.88, height * 0.43) } else { move(dy: 8mm, logo(width * 0.88, height * 0.33)) })
  block(awning(width, 7.5mm * k))
  v(height * 0.46)
  if about.subtitle != none { block(fit(if large { about.subtitle } else { upper(about.subtitle) }, width, height * 0.06, size(7.5), weight: "bold", tracking: 0.08em, fill: accent)) }
  titled(about.title, fit-display(about.title, width, height * 0.15, width / 1pt * 0.135))
  if about.tagline != none { block(fit-display(about.tagline, width * 0.85, height * 0.11, width / 1pt * 0.048, fill: accent)) }
  place(bottom + center, dy: folio, fit(dotted(about.credit, about.edition), width, line-of(7) * 2.2, size(7), fill: soft))
})

// A chapter's first lines; one of the modes, with a line `over` its title, also gets the awning.
#let chapter(title, over: none, break-before: true) = {
  if break-before { pagebreak(weak: true) }
  block(spacing: 0pt, sticky: true, width: 100%, {
    if over != none { block(awning(width, 4.6mm * k), below: 3mm * k) + block(eyebrow(over, points: 7), below: 1.8mm * k) }
    block(above: 0pt, below: 0pt, section(title, points: 15 * calc.sqrt(k)))
  })
  v(3mm * k)
}

#let basics(rules, setup: "booklet-setup") = {
  topic(word("booklet-setup-title"), word(setup), word(if is-grid { "booklet-coins" } else { "markers-boxes" }))
  topic(word("flip-title"), if board.pattern == none { word("flip-text") } else { pattern-rule() })
  topic(word("rules-aim-title"), word(if rules.all_to_dark { "booklet-aim" } else { "booklet-aim-target" }), word("booklet-par"))
}

// How presets lie on a page: the most to a page whose lamps are still comfortable.
#let tiling(cards, options: ((2, 3), (2, 2), (1, 3), (1, 2), (1, 1)), height: height, comfort: 1.7) = {
  let both = cards.any(card => card.target.count > 0)
  let words = line-of(8.5) * 1.25 + line-of(7) * 1.3 + 4mm * k + if cards.any(card => card.text != none) { line-of(6.5) * 2.2 } else { 0mm }
  let option((columns, rows)) = {
    let (wide, tall) = ((width + 4mm) / columns - 4mm, height / rows - 0.01mm)
    let cell(wide, tall) = cell-for(wide, tall, most: 11mm * k)
    let (stacked, beside) = (cell(wide, (tall - words) / 2 - line-of(6)), cell(wide / 2 - 1mm, tall - words - line-of(6)))
    (columns: columns, rows: rows, wide: wide, tall: tall, words: words, both: both, beside: beside > stacked,
      cell: if both { calc.max(stacked, beside) } else { cell(wide, tall - words) })
  }
  let all = options.map(option)
  let wanted = least-cell * if is-grid { comfort } else { 1.3 }
  all.filter(option => option.cell >= wanted).at(0, default: all.sorted(key: option => option.cell).last())
}

#let preset(card, tile) = owned(card.id, box(width: tile.wide, height: tile.tall, {
  let (wide, top, bottom) = (tile.wide, line-of(8.5) * 1.25, line-of(7) * 1.3)
  let par-width = size(8.5) * (3.2 + 0.7 * str(card.par).len())
  at(0mm, 0mm, pdf.artifact(line(length: wide, stroke: 0.6pt + ink)))
  at(0mm, 0.5mm, fit-display(if card.title == none { card.id } else { card.title }, wide - par-width, top, 10, where: left + horizon))
  at(wide - par-width, 0.5mm, fit(word("par") + " " + str(card.par), par-width, top, size(8.5), where: right + horizon, weight: "bold", fill: accent))
  let one(name) = {
    if tile.both { block(spacing: 0pt, height: line-of(6), align(horizon, eyebrow(word(name), points: 6, fill: soft))) }
    block(spacing: 0pt, position(card.at(name), tile.cell, word(name)))
  }
  let pictures = if tile.both { grid(columns: if tile.beside { 2 } else { 1 }, column-gutter: 2mm, one("start"), one("target")) } else { one("start") }
  at(0mm, top + 0.8mm * k, box(width: wide, height: tile.tall - tile.words, align(center + horizon, pictures)))
  let y = tile.tall - bottom - 2.6mm * k
  if card.text != none { at(0mm, y - line-of(6.5) * 2.2, fit(card.text, wide, line-of(6.5) * 2.2, size(6.5), fill: soft)) }
  let tags = dotted(if card.title != none { card.id }, if card.at("set") != none { word("set", code: card.at("set")) }, card.code)
  let share = if tags.len() > 12 { 0.66 } else if card.title == none { 0.36 } else { 0.5 }
  at(0mm, y, fit(tags, wide * share, bottom * 1.4, size(6), where: left + horizon, fill: soft))
  at(wide * share, y, slot(wide * (1 - share), bottom * 1.4, align(horizon, text(size: size(7), word("best") + " " + box(width: 1fr, pdf.artifact(line(length: 100%, stroke: 0.5pt + soft)))))))
}))

#let presets(cards, tile) = for row in cards.chunks(tile.columns) {
  block(spacing: 0pt, breakable: false, stack(dir: if about.right_to_left { rtl } else { ltr }, spacing: 4mm, ..row.map(card => preset(card, tile))))
}
