// Pieces that several documents share.
#import "theme.typ": *
#import "ornaments.typ": *

// A box that its text must not leave. The laid-out pages are checked for it.
#let slot(width, height, body) = [#box(width: width, height: height, body)<slot>]
// Marks a box as one card's, so that an error can name the card.
#let owned(id, a-box) = [#a-box#label("card:" + id)]
#let at(x, y, body) = place(top + left, dx: x, dy: y, body)

// A heading whose bookmark says `title`, and whose look is `drawn`.
#let titled(title, drawn, level: 1, above: 0pt, below: 0pt) = {
  show heading: _ => block(drawn, sticky: true, above: above, below: below)
  heading(level: level, title)
}

#let longest-run(part) = calc.max(..part.split("-").map(run => run.clusters().len()))
// Lets a very long word without hyphens break anywhere.
#let wrappable(string) = if string.len() <= 24 { string } else {
  string.split(" ").map(part => if longest-run(part) <= 20 { part } else { part.clusters().chunks(3).map(run => box(run.join())).join() }).join(" ")
}

// Text in a slot, as large as fits, from `most` down to the smallest type.
#let fit(string, width, height, most, where: center + horizon, ..look) = {
  let set-in(points) = text(size: points, ..look, wrappable(string))
  // Measuring is slow, so it is left out where the text clearly fits on a line.
  let roomy = string.clusters().len() * most * (if upper(string) == string or string.len() > string.codepoints().len() { 1.05 } else { 0.68 }) <= width
  slot(width, height, align(where, if roomy { set-in(most) } else {
    context {
      set par(leading: 0.42em)
      let widest = string.replace("-", "- ").split(" ").filter(part => string.len() <= 24 or part.clusters().len() <= 21).sorted(key: part => part.len()).at(-1, default: "")
      let fits(points) = (
        measure(text(size: points, ..look, widest)).width <= width and measure(set-in(points), width: width).height <= height - 0.45 * points
      )
      let points = most
      while points > least and not fits(points) { points = calc.max(least, points * 0.9) }
      set-in(points)
    }
  }))
}
#let fit-display(string, width, height, points, ..look) = fit(
  string, width, height, size(points), font: display-font, weight: "bold", number-type: "lining", ..look,
)

// 50 mm, to show whether the printer has scaled the sheet.
#let ruler(caption: true) = box({
  let ticks = range(11).map(step => (curve.move((step * 5mm, 1.8mm)), curve.line((step * 5mm, if calc.even(step) { 0mm } else { 0.9mm }))))
  box(curve(stroke: 0.4pt + soft, curve.move((0mm, 1.8mm)), curve.line((50mm, 1.8mm)), ..ticks.flatten()))
  if caption { h(2mm) + text(size: size(6), fill: soft, word("ruler-caption")) }
})

#let margin = calc.max(13, style.margin + 1) * 1mm
#let foot = calc.max(style.margin * 1mm + line-of(6) + 5mm, 15mm)

// Full sheets, with the edition's name and the ruler at the foot.
#let sheet(body, flipped: false, side: margin) = {
  let width = paper.at(int(flipped))
  let room = width - 2 * side - if large { 106mm } else { 75mm }
  let name = if about.title.clusters().len() * size(6.5) * 0.7 <= room { dotted(about.title, if not large and about.title.len() < 30 { about.edition }) }
  set page(
    width: width,
    height: paper.at(1 - int(flipped)),
    margin: (x: side, top: margin, bottom: foot),
    footer-descent: 3.5mm,
    footer: grid(columns: (1fr, auto), align: start + bottom, if name != none { fit(name, room, line-of(6.5), size(6.5), where: start + bottom, fill: soft) }, ruler()),
  )
  body
}
// The room on such a sheet.
#let sheet-room(flipped: false, side: margin) = (paper.at(int(flipped)) - 2 * side, paper.at(1 - int(flipped)) - margin - foot)

// The head of a sheet: an awning, a title and a line of instruction.
#let head-height = if large { 46mm } else { 24mm }
#let head(title, note, width) = block(height: head-height, width: width, below: 0pt, {
  at(0mm, 0mm, awning(width, 6.5mm))
  if large {
    at(0mm, 11mm, titled(title, display(title, 26)))
    at(0mm, 21mm, fit(note, width, 23mm, size(9), where: start + top))
  } else {
    at(0mm, 10.5mm, grid(
      columns: (auto, 1fr),
      column-gutter: 8mm,
      align: horizon,
      titled(title, display(title, 22)),
      layout(room => fit(note, room.width, 9mm, size(9), where: end + horizon, fill: soft)),
    ))
  }
})

// A heading with a rule that runs to the margin.
#let section(title, level: 2, points: 14) = titled(title, level: level, above: size(points) * 1.6, below: size(points) * 0.85, grid(
  columns: (auto, 1fr),
  column-gutter: 3mm,
  align: horizon,
  display(wrappable(title), points),
  line(length: 100%, stroke: 0.6pt + accent),
))

// A paragraph that opens with its subject in bold.
#let topic(title, ..texts) = par(strong(text(fill: accent, title)) + h(0.55em) + texts.pos().filter(part => part != none).join(" "))

#let panel(body, inset: 4mm, ..look) = block(width: 100%, inset: inset, radius: 2.5mm, fill: tint, stroke: if low-ink { hairline }, ..look, body)

// A number in a ring, before a step.
#let numbered(number, body, points: 9) = grid(
  columns: (auto, 1fr),
  column-gutter: 2.6mm,
  move(dy: -0.4 * size(points), box(
    width: size(points) * 1.85,
    height: size(points) * 1.85,
    radius: 50%,
    stroke: 0.9pt + accent,
    align(center + horizon, text(size: size(points), weight: "bold", fill: accent, str(number))),
  )),
  body,
)

// Blocks side by side, or in large print one under another.
#let across(..cells, columns: 2, gap: 7mm, leading: 4mm) = grid(
  columns: (1fr,) * if large { 1 } else { columns },
  column-gutter: gap,
  row-gutter: if large { 7mm } else { leading },
  ..cells.pos().filter(cell => cell != none).map(cell => block(cell, breakable: false)),
)

#let logo(width, height) = if style.logo != none {
  image(style.logo, width: width, height: height, fit: "contain", alt: word("alt-logo", title: about.title))
}

#let colophon() = text(size: size(7.5), fill: soft, {
  if about.credit != none or about.edition != none { strong(wrappable(dotted(about.credit, about.edition))) + linebreak() }
  word("proved-note")
  if about.notice != none { " " + wrappable(about.notice) }
})
