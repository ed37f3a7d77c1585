// Full sheets, and pages that fill themselves.
#import "data.typ": about, order, paper, unprintable
#import "measures.typ": line-of, measures, type-size
#import "paint.typ": paint, soft, theme
#import "type.typ": display, fine, small, titled, widest, wrappable
#import "words.typ": dotted, given, word

// 50 mm, to show whether the printer has scaled the sheet.
#let ruler(caption: true) = box({
  let (length, tall) = (50mm, 1.8mm)
  let tick(step) = (
    curve.move((step * 5mm, tall)),
    curve.line((step * 5mm, if calc.even(step) { 0mm } else { tall / 2 })),
  )
  box(curve(
    stroke: 0.4pt + soft,
    curve.move((0mm, tall)),
    curve.line((length, tall)),
    ..range(11).map(tick).flatten(),
  ))
  if caption { h(2mm) + fine(word("ruler-caption"), size: 6pt) }
})

// The theme's ornament across the top of a page.
#let ornament(width, height: 6.5mm, paint: paint) = pdf.artifact(box(width: width, height: height, theme.trim(
  width,
  height,
  paint,
)))

#let footer-gap(is-narrow) = if is-narrow { 3.5mm } else { 8mm }

// A sheet's size and margins, and the `room` within them. One to play on has narrow margins.
#let frame(flipped: false, is-narrow: false) = {
  let (width, height) = if flipped { paper.rev() } else { paper }
  let side = calc.max(if is-narrow { 9mm } else { 14mm }, unprintable + 1mm)
  let foot = unprintable + line-of(6pt) + footer-gap(is-narrow)
  (width: width, height: height, side: side, foot: foot, room: (width - 2 * side, height - side - foot))
}

// A `part` of a long document is named in place of the edition.
#let footer(width, part) = {
  let room = width - 52mm - 2 * line-of(7.5pt) - widest(word("ruler-caption"), type-size(6pt))
  let names = (
    dotted(about.title, given(part, about.edition).at(0, default: none)),
    ..given(part),
    about.title,
    "",
  )
  let name = names.find(name => name == "" or widest(name, type-size(6.5pt)) <= room)
  // The rules speak of a kit's pages by number. Later volumes of a long deck can't know theirs.
  let number = if "rules" in order.at("parts", default: ()) {
    context fine(strong(str(here().page())), size: 7.5pt) + h(3mm)
  }
  grid(
    columns: (1fr, auto),
    align: start + bottom,
    number + fine(name), ruler(),
  )
}

// Full sheets, with the edition's name and the ruler at the foot.
#let sheet(body, frame: frame(), part: none) = page(
  width: frame.width,
  height: frame.height,
  margin: (x: frame.side, top: frame.side, bottom: frame.foot),
  footer-descent: frame.foot - unprintable - line-of(6pt),
  footer: footer(frame.room.first(), part),
  body,
)

// The head of a sheet: the ornament, a title and a line of instruction.
#let head(title, width, note: none) = block(width: width, breakable: false, sticky: true, {
  block(ornament(width), below: 5mm)
  let has-room = widest(title, 24pt) + widest(about.title, 13pt) < width and measures.is-dressy
  titled(title, grid(
    columns: (1fr, auto),
    align: bottom,
    display(wrappable(title), 22pt),
    if has-room { pdf.artifact(display(about.title, 12pt, fill: paint.accent)) },
  ))
  if note != none { block(above: 1em, small(note)) }
})

// Blocks that belong on one page of this room, with `foot` at its bottom. Their type shrinks a little if
// that is enough, and spare room goes between them. If they must run on, the last never goes alone.
#let leaf(room, ..blocks, foot: none, gap: 1.5em, widest-gap: 3.2em) = context {
  let (width, height) = room
  let blocks = given(..blocks, foot)
  let usual-size = text.size
  let spare(size) = {
    let used = blocks.map(part => measure(text(size: size, block(width: width, part))).height).sum()
    height - used - (blocks.len() - 1) * gap.em * size - 1pt
  }
  let size = measures.shrinks.map(share => type-size(usual-size * share)).find(size => spare(size) >= 0pt)
  if size == none {
    for (index, part) in blocks.enumerate() {
      let is-short = measure(block(width: width, part)).height < height / 3
      block(width: 100%, spacing: gap, sticky: index == blocks.len() - 2, breakable: not is-short, part)
    }
  } else {
    set text(size: size)
    let between = calc.min(widest-gap.em * size, gap.em * size + spare(size) / calc.max(1, blocks.len() - 1))
    for (index, part) in blocks.enumerate() {
      if foot != none and index == blocks.len() - 1 { v(1fr) }
      block(width: 100%, above: between, below: 0pt, part)
    }
  }
}

// Something upside down, so that a glance takes in nothing.
#let turned(room, body) = {
  if measures.turns-spoilers { rotate(180deg, box(width: room.first(), height: room.last(), body)) } else {
    body
  }
}
