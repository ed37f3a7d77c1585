// The author's own rules and pages. They arrive as data, so nothing in them can run.
#import "blocks.typ": panel
#import "page.typ": leaf
#import "paint.typ": accent
#import "type.typ": display, titled, wrappable
#import "/draw/art.typ": art

#let spans(parts) = {
  for span in parts { if span.strong { strong(wrappable(span.text)) } else { wrappable(span.text) } }
}

#let subheading(part) = context {
  let title = part.spans.map(span => span.text).join(default: "")
  let size = text.size * if part.level <= 2 { 1.35 } else { 1.1 }
  if title.trim() != "" {
    block(above: 1.9em, below: 1em, sticky: true, titled(
      title,
      display(wrappable(title), size, fill: accent),
      level: 2,
    ))
  }
}

#let prose(parts) = for part in parts {
  if part.kind == "heading" {
    subheading(part)
  } else if part.kind == "paragraph" {
    par(spans(part.spans))
  } else if part.kind == "quote" {
    panel(prose(part.blocks), breakable: true, spacing: 1.2em)
  } else if part.start == none {
    list(tight: false, ..part.items.map(prose))
  } else {
    enum(tight: false, start: part.start, ..part.items.map(prose))
  }
}

// Some blocks of text, cut into pages where the author has asked for that.
#let pages-of(parts) = parts.split((kind: "page-break")).filter(run => run.len() > 0)

// One of the author's pages under its `head`. It may run on to more, and ends with `foot`.
#let own-page(own, head, room, foot: none) = {
  let (width, height) = room
  let picture = if own.image != none {
    art(own.image, width, calc.min(width / own.image.aspect, height * 0.4))
  }
  let runs = pages-of(own.blocks)
  if runs.len() == 0 { runs = ((),) }
  for (index, run) in runs.enumerate() {
    if index > 0 { pagebreak() }
    let opening = if index == 0 { (head, picture) } else { () }
    leaf(room, ..opening, prose(run), foot: if index == runs.len() - 1 { foot }, widest-gap: 2em)
  }
}
