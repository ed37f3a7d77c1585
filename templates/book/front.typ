// The title page, the imprint and the contents.
#import "/base/data.typ": about, rules
#import "/base/measures.typ": type-size
#import "/base/page.typ": ornament
#import "/base/paint.typ": accent, faint
#import "/base/type.typ": fit, fit-display, titled, wrappable
#import "/base/words.typ": given, word
#import "/draw/art.typ": emblem
#import "page.typ": height, page-head, scale, width
#import "names.typ": author, subtitle

#let title-page() = page(footer: none, {
  set block(spacing: 0mm)
  block(ornament(width, height: 6mm * scale))
  v(1fr)
  titled(about.title, fit-display(about.title, width, height * 0.2, 34pt * scale))
  block(fit(subtitle, width, height * 0.1, 12pt * scale, weight: "bold", fill: accent, where: center + top))
  v(0.5fr)
  block(emblem(width, height * 0.3))
  v(1fr)
  if author != none { block(fit-display(author, width, height * 0.1, 14pt * scale)) }
  v(0.4fr)
})

#let imprint() = page(footer: none, {
  set text(size: type-size(8pt))
  let lines = given(
    if about.copyright != none { about.copyright } else if author != none {
      word("book-copyright", author: author)
    },
    about.edition,
    if about.credit != author { about.credit },
    if about.isbn != none { word("book-isbn", isbn: about.isbn) },
    about.notice,
    word(if rules.all_switchboards { "switchboard-proved" } else { "proved-note" }),
  )
  v(1fr)
  par(strong(wrappable(about.title)) + if author != none { linebreak() + wrappable(author) })
  for line in lines { par(wrappable(line)) }
})

// The program leads each link to its page, once the volumes are joined.
#let contents-line((title, level, page)) = block(
  above: if level == 1 { 1.25em } else { 0.8em },
  inset: ((if about.right_to_left { "right" } else { "left" }): (level - 1) * 1.5em),
  link("page:" + str(page) + ":" + title, {
    text(weight: if level == 1 { "bold" } else { "regular" }, wrappable(title))
    " " + box(width: 1fr, repeat(text(fill: faint, "."), gap: 0.3em))
    box(width: 0.45em + 0.65em * calc.max(3, str(page).len()), align(end, str(page)))
  }),
)

#let contents(headings) = page({
  block(below: 8mm, page-head(word("booklet-contents")))
  headings.map(contents-line).join()
})
