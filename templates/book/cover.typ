// A book's cover on one sheet: the back, the spine and the front, with a bleed all round.
#import "/base/data.typ": about, boards, keeps, lengths, look, order, pencil, rules, view
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": ink, theme
#import "/base/prose.typ": own-table, spans
#import "/base/states.typ": has-more-states
#import "/base/type.typ": at, centred, fit, fit-display, heading-look, setup, slot, titled, widest, wrappable
#import "/base/words.typ": counted, dotted, given, rule-text, word
#import "/draw/art.typ": art
#import "/pencil/drawing.typ": drawing, plan
#import "/switchboard/rules.typ": reach-of
#import "barcode.typ": barcode
#import "cover-art.typ": colours, lamp-field, switchboard-field
#import "names.typ": author, subtitle

#let (width, height) = lengths(order.page)
#let (bleed, spine, spine-text, barcode-inset) = lengths((
  order.bleed,
  order.spine,
  order.spine_text,
  order.barcode_inset,
))
#let (barcode-width, barcode-height) = lengths(order.barcode)
// Text keeps this far from the edges and the folds, since covers are cut and folded roughly.
#let margin = 13mm
#let (wide, scale) = (width - 2 * margin, width / 152.4mm)

// Where each side's trim begins. A book that is read from the right has its front on the left.
#let (front-x, back-x) = if about.right_to_left { (bleed, bleed + width + spine) } else {
  (bleed + width + spine, bleed)
}
// Art that runs from `top` to the foot of a side, and into the bleed.
#let bleeding(x, top, draw) = at(
  if x == bleed { 0mm } else { x },
  top,
  draw(width + bleed, height + 2 * bleed - top),
)

// The ground for words that stand on art, and take this much height from `top` on.
#let plate(x, top, tall) = at(x + margin - 4mm, bleed + top - 4mm, rect(
  width: wide + 8mm,
  height: tall + 8mm,
  radius: theme.radius,
  fill: colours.ground,
))

// Art that is no wider than this share of its height fills the front. Any other stands under the title.
#let upright = 0.9

#let front() = {
  let line(y, body) = at(front-x + margin, bleed + y * height, body)
  if look.cover == none {
    let field = if rules.some_switchboards { switchboard-field } else { lamp-field }
    line(0.45, pdf.artifact(field(wide, 0.55 * height - margin)))
  } else if look.cover.aspect > upright {
    bleeding(front-x, bleed + 0.45 * height, art.with(look.cover))
  } else {
    bleeding(front-x, 0mm, art.with(look.cover))
    plate(front-x, 0.065 * height, height * if author == none { 0.29 } else { 0.355 })
  }
  line(0.065, box(titled(about.title, fit-display(
    about.title,
    wide,
    height * 0.21,
    66pt * scale,
    fill: colours.type,
  ))))
  line(0.28, fit(subtitle, wide, height * 0.075, 16pt * scale, weight: "bold", fill: colours.light))
  if author != none { line(0.36, fit(author, wide, height * 0.06, 12pt * scale)) }
}

// The sizes at which the spine's line is tried, and the room that a line takes across the spine.
#let (spine-sizes, spine-leading) = (range(32, 13, step: -1).map(halves => halves * 0.5pt), 1.15)

// The title and the author run down the spine, if that is wide enough for the smallest type. They are as large
// as fits, on several lines if need be. What does not fit even so is refused.
#let spine-line() = context if spine-text >= spine-sizes.last() * spine-leading {
  let length = height - 2 * margin
  let set-in(size) = {
    set par(leading: (spine-leading - 0.95) * size)
    text(size: size, weight: "bold", top-edge: 0.75em, bottom-edge: -0.2em, dotted(about.title, author))
  }
  let ways = spine-sizes.filter(size => size * spine-leading <= spine-text).map(set-in)
  let fits(way) = measure(way, width: length).height <= spine-text
  let line = slot(length, spine-text, align(center + horizon, given(ways.find(fits), ways.last()).first()))
  at(bleed + width + (spine - spine-text) / 2, bleed + margin, rotate(90deg, reflow: true, [#box(
    line,
  )<spine-text>]))
}

#let plain(parts) = for part in parts {
  if "spans" in part {
    par(if part.kind == "heading" { strong(spans(part.spans)) } else { spans(part.spans) })
  }
  if "items" in part {
    let items = part.items.map(plain)
    if part.start == none { list(..items) } else { enum(start: part.start, ..items) }
  }
  if "rows" in part { own-table(part) }
  if "blocks" in part { plain(part.blocks) }
}

#let blurb() = if pencil.blurb != none { plain(pencil.blurb) } else {
  par(word(if rules.all_switchboards { "switchboard-blurb" } else { "book-blurb" }))
  if rules.logic != none and keeps("tips") { par(word("book-blurb-logic")) }
  if pencil.has_answers {
    let hints = if rules.some_switchboards { "switchboard-blurb-hints" } else { "book-blurb-hints" }
    par(word(if keeps("hints") { hints } else { "book-blurb-answers" }))
  }
}

// The first puzzle, on a white card that fits a room; `none` if it would be too small there.
#let sample(width, height) = {
  let (face, inset) = (view.cards.first(), 4mm)
  let (board, caption) = (boards.at(face.board), 1.8 * type-size(8pt))
  let (challenge, ..notes) = given(
    if face.par == none { word("book-try-any") } else if face.is_switchboard {
      counted("switchboard-try", face.par)
    } else {
      word("book-try", presses: counted("presses", face.par))
    },
    ..if face.is_switchboard { (reach-of(board), word("switchboard-odd"), word("switchboard-even")) },
    if face.jammed != none { word("book-try-jammed") },
    rule-text(face.rule, "brief"),
    if has-more-states(board) { word("book-try-states", count: board.states - 1) },
  )
  let plan = plan(board, face, width - 2 * inset, height - 2 * inset - caption * (1 + notes.len()))
  if plan.ease < 0.7 { return none }
  let wide = calc.min(width - 2 * inset, calc.max(plan.width, ..(challenge, ..notes).map(line => widest(
    line,
    0.85 * type-size(8pt),
  ))))
  set text(fill: ink)
  set block(spacing: 0mm)
  box(fill: white, stroke: colours.dim, radius: theme.radius, inset: inset, align(center, {
    block(fit(challenge, wide, caption, 8pt, where: center + top, weight: "bold"))
    block(drawing(board, face, plan))
    for note in notes { block(fit(note, wide, caption, 7pt, where: center + bottom)) }
  }))
}

// The blurb is as large as fits, and the author's art or else the first puzzle takes the room that is left.
#let back() = context {
  let tall = height - margin - barcode-inset - barcode-height - 6mm
  let words(size) = block(width: wide, inset: (top: size / 2), {
    set text(size: size)
    set par(spacing: 1.3em)
    if about.tagline != none {
      block(below: 1.5em, text(..heading-look, size: 1.5em, fill: colours.light, wrappable(about.tagline)))
    }
    blurb()
  })
  let sizes = (type-size(13pt), 16pt, 14pt, 12pt, 11pt, 10pt, 9pt, 8pt, 7pt).filter(size => (
    size <= type-size(13pt)
  ))
  let fits(size) = (
    measure(words(size)).height <= tall * if size >= 11pt and measures.has-miniatures { 0.55 } else { 1 }
  )
  let size = given(sizes.find(fits), sizes.last()).first()
  let used = measure(words(size)).height
  if look.back != none {
    bleeding(back-x, 0mm, art.with(look.back))
    plate(back-x, margin, used + size / 2)
  }
  at(back-x + margin, bleed + margin, slot(wide, tall, words(size)))
  if look.back == none {
    let left = tall - used - 8mm
    at(back-x + margin, bleed + margin + used + 8mm, centred(wide, calc.max(0mm, left), sample(wide, left)))
  }
  let barcode-x = if about.right_to_left { back-x + barcode-inset } else {
    back-x + width - barcode-inset - barcode-width
  }
  let corner = at.with(barcode-x, bleed + height - barcode-inset - barcode-height)
  if order.printer_adds_barcode {
    corner(rect(width: barcode-width, height: barcode-height, fill: white))
  } else if about.isbn != none { corner(barcode(about.isbn, barcode-width, barcode-height)) }
}

#show: setup
#set text(fill: colours.type)

#page(width: 2 * (width + bleed) + spine, height: height + 2 * bleed, margin: 0mm, fill: colours.ground, {
  front()
  spine-line()
  back()
})
