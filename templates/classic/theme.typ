// Colours, type and words: what every other template builds on.

#let (about, words, board) = {
  let view = json("view.json")
  (view.about, view.words, view.board)
}
#let style = json("style.json")
#let large = style.large_print
#let low-ink = style.low_ink
#let paper = style.paper.map(side => side * 1mm)
#let is-grid = board.letters != none

#let ink = luma(8%)
#let soft = if large { ink } else { luma(32%) }
#let faint = luma(62%)
#let accent = if low-ink { luma(22%) } else { rgb(about.accent) }
#let tint = if low-ink { none } else { accent.lighten(91%) }
#let stripe = if low-ink { none } else { accent.lighten(62%) }
#let hairline = 0.4pt + faint

#let display-font = ("Vollkorn", "Inter")

// A type size in points. Large print has nothing under 18.
#let size(points) = (if large { calc.max(18, points) } else { points }) * 1pt
// The room that a line of this size needs.
#let line-of(points) = size(points) * 1.25
// The smallest type anywhere.
#let least = size(5.5)

#let a-blank = regex("\{[a-z]+\}")
// A word from the edition's language, with its blanks filled.
#let word(key, ..blanks) = {
  let (found, blanks) = (words.at(key), blanks.named())
  if blanks.len() == 0 { return found }
  found.replace(a-blank, blank => str(blanks.at(blank.text.slice(1, -1))))
}
#let counted(key, count, ..blanks) = word(key + if count == 1 { "-one" } else { "-other" }, count: count, ..blanks)
#let and-list(items) = {
  let items = items.map(str)
  if items.len() == 1 { items.first() } else { word("list-last", list: items.slice(0, -1).join(", "), last: items.last()) }
}
// Those of the texts that are there, in one line.
#let dotted(..texts) = texts.pos().filter(part => part != none).join(" · ", default: "")

#let display(body, points, fill: ink) = text(font: display-font, weight: "bold", size: size(if large { calc.max(22, points) } else { points }), fill: fill, number-type: "lining", body)
// A small line above a heading. Large print has no blocks of capitals.
#let eyebrow(body, points: 7.5, fill: accent) = if large { text(weight: "bold", size: size(points), fill: fill, body) } else {
  text(weight: "bold", size: size(points), tracking: 0.09em, fill: fill, upper(body))
}

// Applied to a whole document, with `show`.
#let setup(body, name: none, points: 9.5) = {
  set document(title: dotted(about.title, name), author: if about.credit == none { () } else { about.credit }, date: none)
  set text(font: "Inter", size: size(points), fill: ink, lang: if about.language == none { "en" } else { about.language }, overhang: false)
  set text(dir: if about.right_to_left { rtl } else { ltr })
  // Measures are taken from the left edge, whichever way the text runs.
  set place(left)
  set par(leading: 0.62em, spacing: 0.95em)
  set figure(numbering: none, outlined: false, kind: image, supplement: none)
  show figure: it => it.body
  show heading: set text(size: size(points), weight: "regular")
  body
}
