// The pieces that pages of text are made of.
#import "data.typ": about
#import "measures.typ": measures, thickness, type-size
#import "paint.typ": accent, hairline, paint, soft, theme
#import "type.typ": centred, display, titled, wrappable
#import "words.typ": dotted, given, sentences, word

// A heading with a rule that runs to the margin, and what stands under it.
#let section(title, body, size: 14pt, level: 2) = {
  let line-after = grid(
    columns: (auto, 1fr),
    column-gutter: 3mm,
    align: horizon,
    display(wrappable(title), size), line(length: 100%, stroke: 0.6pt + accent),
  )
  titled(title, line-after, level: level, below: 1.1em)
  body
}

// A paragraph that opens with its subject in bold.
#let topic(title, ..texts) = par(text(weight: "bold", fill: accent, title) + h(0.55em) + sentences(..texts))

// The same, from the words `KEY-title` and `KEY-text`.
#let topic-of(key, ..more) = topic(word(key + "-title"), word(key + "-text"), ..more)

#let panel(body, inset: 1.1em, paint: paint, ..look) = block(
  width: 100%,
  inset: inset,
  radius: theme.radius,
  breakable: false,
  fill: paint.tint,
  stroke: if paint.tint == none { hairline },
  ..look,
  body,
)

// A number in a small square. Round shapes are kept for lamps.
#let badge(number) = box(stroke: 0.8pt + accent, radius: theme.radius / 3, fill: white, {
  centred(1.6em, 1.6em, text(weight: "bold", fill: accent, str(number)))
})

#let numbered(number, body) = block(breakable: false, spacing: 1.35em, grid(
  columns: (auto, 1fr),
  column-gutter: 0.8em,
  align: start + top,
  box(width: 1.6em, height: 1.1em, place(dy: -0.43em, box(height: 1.6em, badge(number)))), body,
))

// Blocks side by side, as far as the size of the type allows.
#let across(..cells, columns: 2, gap: 2em) = grid(
  columns: (1fr,) * calc.min(columns, measures.columns),
  column-gutter: gap,
  row-gutter: 1.25em,
  ..given(..cells).map(cell => block(cell, width: 100%, breakable: false)),
)

// Who made the edition, and whose it is.
#let makers() = dotted(..(about.author, about.credit, about.edition, about.copyright).dedup())

// That, and the small print.
#let colophon(size: 7.5pt) = block(
  breakable: false,
  width: 100%,
  stroke: (top: hairline),
  inset: (top: 1em),
  {
    let maker = makers()
    set text(size: type-size(size), fill: soft)
    if maker != "" { strong(wrappable(maker)) + linebreak() }
    wrappable(sentences(word("proved-note"), about.notice))
  },
)

// A line to write on, after its label.
#let blank-line(label, width: 1fr) = (
  label + h(0.5em) + box(width: width, stroke: (bottom: thickness(0.5pt) + soft), outset: (bottom: 0.2em))
)
