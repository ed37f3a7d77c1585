// The move log: a place to think for each card of a game, and the score.
#import "/base/blocks.typ": blank-line
#import "/base/data.typ": boards, lengths, order, rules
#import "/base/measures.typ": line-of, measures
#import "/base/page.typ": frame, head, sheet
#import "/base/paint.typ": accent, faint, hairline, ink, paint, soft, theme
#import "/base/type.typ": at, centred, display, eyebrow, fine, fit
#import "/base/words.typ": sentences, word
#import "/draw/diagram.typ": blank, cell-for
#import "/draw/lamps.typ": glyphs, label-on, least-cell
#import "/draw/matrix.typ": is-one-line, switch-key
#import "card-layout.typ": column-width
#import "rules-game.typ": outcomes

#let (gap, inset) = (5mm, 3.5mm)
// Longer attempts go on scrap paper.
#let most-boxes = 48
#let only-board = if boards.len() == 1 { boards.first() }

// The line at the top of a log, and the one at its foot.
#let strip-height = 1.6 * line-of(10pt)

#let framed(width, height, body) = box(
  width: width,
  height: height,
  stroke: 0.8pt + ink,
  radius: theme.radius,
  inset: inset,
  body,
)

// Where cards can be reasoned out, a line lists the switches to decide, if they fit.
#let has-switch-line = (
  only-board != none
    and rules.logic != none
    and measures.has-miniatures
    and only-board.switches.map(switch => switch.name.len()).all(letters => letters == 1)
    and only-board.switches.len() <= 10
)

// Rows besides those of the presses: START, TARGET, their difference, the switches, and the gaps between.
#let other-rows = if has-switch-line { 4.6 } else { 3.5 }

// A row in a card's own columns: lamps to mark, or rings to tick.
#let lamp-row(cell, row, are-rings) = {
  let size = calc.min(cell, row)
  let mark(label) = if are-rings {
    box(radius: 50%, stroke: 0.5pt + faint, fill: white, centred(size * 0.62, size * 0.62, fine(
      label,
      size: 5.5pt,
      fill: faint,
    )))
  } else {
    box(
      width: size,
      height: size,
      at(0mm, 0mm, glyphs(".", size, soft)) + at(0mm, 0mm, label-on(label, false, size)),
    )
  }
  pdf.artifact(box(for (index, label) in only-board.labels.enumerate() {
    at(index * cell, 0mm, centred(cell, row, mark(label)))
  }))
}

// The switches, to ring or cross out. They are set apart from the columns, which belong to the lamps.
#let switch-line(width, row) = {
  let side = calc.min(row * 0.72, width * 0.6 / only-board.switches.len() - 0.8mm)
  let keys = only-board.switches.map(switch => switch-key(switch.name, side, side)).join(h(0.8mm))
  let label-width = width - only-board.switches.len() * (side + 0.8mm) - 4mm
  at(0mm, 0mm, box(height: row, align(horizon, keys)))
  at(width - label-width, 0mm, fit(
    word("log-decide"),
    label-width,
    row,
    7.5pt,
    where: left + horizon,
    fill: soft,
  ))
}

#let lamp-rows(width, height) = {
  let cell = column-width(only-board, ..lengths(order.card))
  let (row, indent) = (height / (rules.longest + other-rows), width - only-board.lamps * cell)
  let label(key, y, fill) = at(0mm, y * row, fit(
    word(key),
    indent - 1mm,
    row,
    7.5pt,
    where: left + horizon,
    weight: "bold",
    fill: fill,
  ))
  at(-inset / 2, 2.1 * row, pdf.artifact(rect(
    width: width + inset,
    height: 1.2 * row,
    radius: theme.radius / 2,
    fill: paint.tint,
    stroke: 0.6pt + accent,
  )))
  for (key, y, are-rings) in (("start", 0, false), ("target", 1, false), ("log-change", 2.2, true)) {
    label(key, y, if are-rings { accent } else { ink })
    at(indent, y * row, lamp-row(cell, row, are-rings))
  }
  if has-switch-line {
    at(0mm, 3.45 * row, box(width: width, switch-line(width, row)))
  }
  for press in range(rules.longest) {
    let y = (other-rows + press) * row
    at(0mm, y, box(width: indent - 3mm, height: row, align(horizon, blank-line(fine(
      str(press + 1),
      size: 8pt,
    )))))
    at(indent, y, lamp-row(cell, row, true))
  }
}

#let fits-lamp-rows(width, height) = {
  if only-board == none or not is-one-line(only-board) { return false }
  let lamps = only-board.lamps * column-width(only-board, ..lengths(order.card))
  (
    width - lamps >= 5 * measures.least-type + 5mm
      and height / (rules.longest + other-rows) >= 1.1 * least-cell(only-board)
  )
}

// A blank board to plan on, and a numbered box for each press.
#let plan-and-boxes(width, height) = {
  let count = calc.min(rules.longest, most-boxes)
  let columns = if count > 24 { 8 } else if count > 9 { 4 } else { 3 }
  let rows = calc.ceil(count / columns)
  let row = calc.min(9mm * measures.pictures, height / rows)
  let press-box(number) = box(width: width / columns, height: row, stroke: hairline, inset: 1mm, fine(
    str(number),
    size: 6pt,
  ))
  let room = height - rows * row - 4mm
  if only-board != none and room > 0mm {
    let cell = cell-for(only-board, width, room, most: 11mm * measures.pictures)
    if cell >= 1.3 * least-cell(only-board) { at(0mm, 0mm, centred(width, room, blank(only-board, cell))) }
  }
  place(bottom + left, pdf.artifact(grid(columns: columns, ..range(1, count + 1).map(press-box))))
}

#let points() = {
  let choice((points, _)) = box(stroke: hairline, radius: theme.radius / 2, centred(1.9em, 1.6em, strong(
    str(points),
  )))
  grid(
    columns: (1fr, auto),
    align: horizon,
    strong(word("log-points")), outcomes().map(choice).join(h(0.4em)),
  )
}

#let thinking-room(width, height) = (width - 2 * inset, height - 2 * inset - 2 * strip-height - 2mm)

#let log(width, height) = framed(width, height, {
  let room = thinking-room(width, height)
  set text(size: measures.small * 1em)
  at(0mm, 0.5em, box(
    width: 100%,
    blank-line(strong(word("log-card")), width: 2fr) + h(1em) + blank-line(strong(word("par"))),
  ))
  at(0mm, strip-height, box(width: room.first(), height: room.last(), if fits-lamp-rows(..room) {
    lamp-rows(..room)
  } else { plan-and-boxes(..room) }))
  place(bottom, points())
})

#let total() = grid(
  columns: (1fr, auto, auto),
  column-gutter: 0.8em,
  align: horizon,
  display(word("log-total"), 15pt),
  pdf.artifact(rect(width: 16mm, height: 12mm, radius: theme.radius, stroke: 1pt + accent, fill: paint.tint)),
  strong(word("log-out-of", total: rules.points.par * rules.cards_per_game)),
)

#let notes-and-total(width, height) = box(width: width, height: height, inset: (y: inset), {
  at(0mm, 0mm, eyebrow(word("log-notes")))
  place(top + left, pdf.artifact(box(for index in range(1, int((height - 26mm) / 8mm) + 1) {
    at(0mm, index * 8mm + 2mm, line(length: width, stroke: hairline))
  })))
  place(bottom, total())
})

#let log-sheet() = {
  let frame = frame(is-narrow: true)
  let (width, height) = frame.room
  let has-four = measures.columns > 1
  // The head takes about this much of the page.
  let head-height = if has-switch-line { 38mm } else { 33mm }
  let (wide, tall) = if has-four { ((width - gap) / 2, (height - head-height - gap) / 2) } else {
    (width, height - 85mm)
  }
  let note = if fits-lamp-rows(..thinking-room(wide, tall)) {
    sentences(word("log-rows"), if has-switch-line { word("log-switches") })
  } else { word("log-boxes") }
  sheet(frame: frame, box(width: width, height: height, {
    head(word("log-title"), width, note: note)
    place(bottom, if has-four {
      grid(
        columns: 2,
        gutter: gap,
        ..(log(wide, tall),) * 3, notes-and-total(wide, tall),
      )
    } else {
      grid(
        row-gutter: gap,
        log(wide, tall),
        total(),
      )
    })
  }))
}
