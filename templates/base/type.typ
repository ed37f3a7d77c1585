// Type, and text that must fit a box.
#import "data.typ": about, style
#import "measures.typ": measures, type-size
#import "paint.typ": accent, ink, soft, theme
#import "words.typ": dotted, given

#let body-font = given(style.body_font, theme.body-font)
#let has-theme-headings = style.heading_font == none and measures.is-dressy
#let heading-look = (
  font: given(style.heading_font, if has-theme-headings { theme.heading-font }) + body-font,
  weight: "bold",
  number-type: "lining",
)
#let heading-size(size) = calc.max(
  measures.least-heading,
  size * if has-theme-headings { theme.heading-scale } else { 1 },
)

#let display(body, size, fill: ink) = text(..heading-look, size: heading-size(size), fill: fill, body)
#let small(body, fill: soft) = text(size: measures.small * 1em, fill: fill, body)
#let fine(body, size: 6.5pt, fill: soft) = text(size: type-size(size), fill: fill, body)

// A short label, such as the line above a heading.
#let eyebrow(label, size: 7.5pt, fill: accent) = {
  set text(weight: "bold", size: type-size(size), fill: fill)
  if measures.is-dressy { text(tracking: 0.08em, upper(label)) } else { label }
}

// The type that all pages begin with.
#let in-plain-type(body, size: 10.5pt) = {
  set text(font: body-font, size: type-size(size), fill: ink, overhang: false)
  set text(lang: given(about.language, "en").first(), dir: if about.right_to_left { rtl } else { ltr })
  // Measures are taken from the left edge, whichever way the text runs.
  set place(left)
  set par(leading: 0.6em, spacing: 0.9em)
  body
}

// Applied to a whole document, with `show`.
#let setup(body, name: none, ..size) = {
  set document(title: dotted(about.title, name), author: given(about.credit), date: none)
  set figure(numbering: none, outlined: false, kind: image, supplement: none)
  show figure: it => it.body
  in-plain-type(body, ..size)
}

// Puts something at a distance from the top left corner of the box that it is in.
#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// A box that its text must not leave. The laid-out pages are checked for it.
#let slot(width, height, body) = [#box(width: width, height: height, body)<slot>]

// A box that comes up again and again. Typst lays out a tiling just once, and the program turns it back into the
// drawing. That takes no style from around it, and loses any tags within it. The PDF holds it just once too, unless
// its text `is-read` by screen readers.
#let stamp(width, height, body, is-read: false) = {
  let size = (calc.max(1pt, width), calc.max(1pt, height))
  let drawing = tiling(size: size, in-plain-type(box(width: width, height: height, body)))
  [#box(width: width, height: height, fill: drawing)#if is-read { <read-stamp> } else { <stamp> }]
}

// Marks a box as one card's, so that an error can name the card.
#let owned(id, a-box) = [#a-box#label("card:" + id)]

// Something in the middle of a box, as large as it is.
#let centred(width, height, body) = box(width: width, height: height, align(center + horizon, body))

// A word with more letters than this may break anywhere.
#let longest-word = 20
#let is-too-long(part) = part.split("-").any(run => run.clusters().len() > longest-word)
#let wrappable(string) = {
  if string.len() <= longest-word { return string }
  let breakable(part) = part.clusters().chunks(3).map(run => box(run.join())).join()
  string.split(" ").map(part => if is-too-long(part) { breakable(part) } else { part }).join(" ")
}

// The most that a text can be wide, found without measuring it. Capitals and other scripts are wider.
#let widest(string, size) = {
  let letters = string.clusters().len()
  let is-wide = upper(string) == string or string.len() > 1.3 * letters or style.body_font != none
  letters * size * if is-wide { 1 } else { 0.66 }
}

// About how many lines a text takes.
#let lines-of(string, size, width) = {
  let count = 0
  for line in string.split("\n") { count += calc.ceil(line.clusters().len() * size * 0.58 / width) }
  count
}

#let shrunk-to-fit(string, width, height, size, look) = context {
  set par(leading: 0.42em)
  let parts = string.replace("-", "- ").split().filter(part => not is-too-long(part))
  let longest = parts.sorted(key: part => part.len()).at(-1, default: "")
  let fits(size) = {
    let lines = measure(text(size: size, ..look, wrappable(string)), width: width)
    measure(text(size: size, ..look, longest)).width <= width and lines.height <= height - 0.3 * size
  }
  let tried = size
  while tried > measures.least-type and not fits(tried) { tried = type-size(tried * 0.92) }
  text(size: tried, ..look, wrappable(string))
}

// Text in a slot, as large as fits, from `size` down to the smallest type.
#let fit(string, width, height, size, where: center + horizon, ..look) = {
  let size = type-size(size)
  // Measuring and slots are slow, so both are left out where the text clearly fits on one line.
  let is-own-font = style.heading_font != none and "font" in look.named()
  if not is-own-font and widest(string, size) <= width and size * 0.75 <= height and "\n" not in string {
    return box(width: width, height: height, align(where, text(size: size, ..look, string)))
  }
  slot(width, height, align(where, shrunk-to-fit(string, width, height, size, look)))
}

// Returns a function that fits any text in one place. It is quicker than `fit` where it is called often.
#let fitter(x, y, width, height, size, where: center + horizon, ..look) = {
  // This many bytes fit on one line, however wide their letters are.
  let surely-fit = if size * 0.75 <= height { width / size } else { -1 }
  string => place(dx: x, dy: y, if string.len() <= surely-fit and "\n" not in string {
    box(width: width, height: height, align(where, text(size: size, ..look, string)))
  } else {
    fit(string, width, height, size, where: where, ..look)
  })
}

#let fit-display(string, width, height, size, ..look) = fit(
  string,
  width,
  height,
  heading-size(size),
  ..heading-look,
  ..look,
)

// A heading whose bookmark says `title`, and whose look is `drawn`.
#let titled(title, drawn, level: 1, below: 0pt) = context {
  let size = text.size
  show heading: _ => block(text(size: size, weight: "regular", drawn), sticky: true, above: 0pt, below: below)
  heading(level: level, title)
}
