// The small page of a booklet or a zine.
#import "/base/data.typ": about, lengths, look, order, style, unprintable
#import "/base/measures.typ": line-of, measures
#import "/base/page.typ": ornament
#import "/base/paint.typ": accent, soft
#import "/base/type.typ": display, eyebrow, fine, fit, fit-display, titled, wrappable
#import "/base/words.typ": dotted
#import "/draw/art.typ": art, emblem

#let (page-width, page-height) = lengths(order.page)
#let side = calc.max(if measures.is-folded { 8mm } else { 14mm }, unprintable + 1mm)
#let foot = unprintable + line-of(7pt) + 2.5mm
#let room = (page-width - 2 * side, page-height - side - foot)
#let (width, height) = room
// Type and ornaments are drawn for A6, and grow or shrink with the page.
#let scale = page-width / 105mm
#let body-size = 8.6pt * calc.min(1, scale)

#let first-page = order.at("first_page", default: 1)

// A preview is set out of turn, from a page 0, and has no numbers.
#let page-number() = context if first-page > 0 {
  let number = here().page() + first-page - 1
  align(if calc.odd(number) { right } else { left }, fine(strong(str(number)), size: 7pt))
}

// Applied to a whole document, with `show`.
#let small-pages(body, is-numbered: true) = {
  set page(
    width: page-width,
    height: page-height,
    margin: (x: side, top: side, bottom: foot),
    footer-descent: 2.6mm,
    footer: if is-numbered { page-number() },
  )
  body
}

// The top of a page: the ornament and a title, with a `kicker` such as "Mode 1" at the end of its line. Only a
// title that `is-listed` goes into the contents.
#let page-head(title, kicker: none, is-listed: true) = block(width: 100%, breakable: false, sticky: true, {
  let drawn = grid(
    columns: (1fr, auto),
    column-gutter: 2mm,
    align: bottom,
    display(wrappable(title), 15pt * scale), if kicker != none { eyebrow(kicker, size: 6.5pt) },
  )
  block(ornament(width, height: 4mm * scale), below: 2.2mm * scale)
  if is-listed { titled(dotted(kicker, title), drawn) } else { drawn }
})

// `count` says how many puzzles there are.
#let front-cover(count: none) = page(footer: none, {
  let line(string, share, size, ..look) = if string not in (none, "") {
    block(fit(string, width, height * share, size * scale, ..look))
  }
  set block(spacing: 0mm)
  if look.cover == none { block(ornament(width, height: 6mm * scale)) } else {
    block(art(look.cover, width, height * 0.52))
  }
  v(1fr)
  titled(about.title, fit-display(about.title, width, height * 0.17, 33pt * scale))
  line(dotted(about.subtitle, count), 0.06, 8.5pt, weight: "bold", fill: accent)
  v(1fr)
  if look.cover == none { block(emblem(width, height * 0.44)) } else if style.logo != none {
    block(emblem(width, height * 0.07))
  }
  v(1fr)
  if about.tagline != none { block(fit-display(about.tagline, width, height * 0.12, 11.5pt * scale)) }
  v(0.6fr)
  line(about.credit, 0.05, 7pt, fill: soft)
})
