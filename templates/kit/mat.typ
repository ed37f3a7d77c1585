// The sheet of a board whose lamps stand in one line: a box for each with a parking place under it,
// and where they fit, the card and the switch reference beside them.
#import "/base/data.typ": is-booklet, keeps, lengths, order, view
#import "/base/measures.typ": line-of, measures, type-size
#import "/base/page.typ": frame, head, sheet
#import "/base/paint.typ": accent, faint, ink, paint, soft, theme
#import "/base/type.typ": at, centred, display, fit, fit-display, lines-of
#import "/base/words.typ": board-name, given, word
#import "/draw/lamps.typ": lamp
#import "/draw/matrix.typ": is-one-line, longest-name, matrix
#import "card-layout.typ": column-width
#import "pieces.typ": folded-markers
#import "rules-game.typ": score-strip

#let mat-frame = frame(flipped: true, is-narrow: true)
#let dashed = (paint: faint, thickness: 0.7pt, dash: "dashed")
// The strip of markers at the foot, with its line of instruction.
#let (marker-height, strip-height) = (22mm, 30mm)
// The switches' names stand left of the card.
#let names-width = 7.5mm
#let (least-row, plate-height) = (6.4mm, 8mm)

// Whether a board's markers are cut from its own sheet.
#let holds-markers(board) = is-one-line(board) and measures.has-miniatures and not is-booklet

// The height of a row of the reference, in the room that the card leaves.
#let row-height(board) = {
  let room = mat-frame.room.last() - strip-height - lengths(order.card).last() - plate-height - 2mm
  calc.min(9mm, room / (board.switches.len() + 0.85))
}

// Whether a board's sheet has its switch reference, under a place for the card.
#let holds-reference(board) = {
  let is-wanted = holds-markers(board) and keeps("switch-reference")
  (
    is-wanted
      and longest-name(board) <= 2
      and lengths(order.card).first() <= 72mm
      and row-height(board) >= least-row
  )
}

// A place for the card, with the switch reference in the card's own columns under it.
#let dock(board, row) = {
  let (width, height) = lengths(order.card)
  let cell = column-width(board, width, height)
  let indent = names-width + (width - board.lamps * cell) / 2
  let table-height = row * (board.switches.len() + 0.85)
  box(width: names-width + width + 1.5mm, height: height + table-height + plate-height + 2mm, {
    at(names-width, 0mm, box(stroke: dashed, radius: 3mm, inset: 6mm, fit(
      word("board-card"),
      width - 12mm,
      height - 12mm,
      9pt,
      fill: soft,
    )))
    at(-1.5mm, height + 0.6mm, pdf.artifact(rect(
      width: 100% + 1.5mm,
      height: table-height + plate-height + 1.4mm,
      radius: theme.radius,
      stroke: 1.1pt + ink,
    )))
    at(0mm, height + 1.8mm, matrix(board, board.switches, cell, row, indent))
    at(0mm, height + table-height + 2mm, fit-display(
      word("reference-title"),
      names-width + width,
      plate-height,
      12pt,
    ))
  })
}

// The word for ON or OFF. Where a box is too narrow for either, both are shown as lamps.
#let state-label(key, width, height) = context {
  let is-too-wide(key) = measure(text(size: measures.least-type, weight: "bold", word(key))).width > width
  if ("on", "off").any(is-too-wide) {
    centred(width, height, lamp(key == "on", calc.min(width, height)))
  } else {
    fit(word(key), width, height, 8pt, weight: "bold", fill: if key == "on" { accent } else { soft })
  }
}

// One lamp: the theme's fitting, the box, and the parking place.
#let lamp-place(board, index, step, height) = box(width: step, height: height, {
  let (gap, wide) = (step * 0.05, step * 0.9)
  let name-height = if board.names == none { 0mm } else {
    (1.2 + calc.max(..board.names.map(name => lines-of(name, type-size(8pt), wide)))) * line-of(8pt)
  }
  let tall = calc.min(wide * 1.3, (height - name-height) * 0.38)
  let top = height - name-height - 2 * tall - 2mm
  at(gap, 0mm, box(width: wide, height: top, theme.fitting(wide, top, paint)))
  for (y, key, look) in (
    (top, "on", (stroke: 1.1pt + ink, fill: paint.tint)),
    (top + tall + 2mm, "off", (stroke: dashed)),
  ) {
    at(gap, y, rect(width: wide, height: tall, radius: (bottom: theme.radius), ..look))
    let fill = if key == "on" { accent } else { faint }
    at(gap, y + tall * 0.12, centred(wide, tall * 0.5, display(board.labels.at(index), 24pt, fill: fill)))
    at(gap, y + tall * 0.62, state-label(key, wide, tall * 0.3))
  }
  if board.names != none {
    at(gap, height - name-height, fit(board.names.at(index), wide, name-height, 8pt, weight: "bold"))
  }
})

#let lamp-places(board, width, height) = {
  let step = calc.min(width / board.lamps, 40mm)
  let places = range(board.lamps).map(index => at(index * step, 0mm, lamp-place(board, index, step, height)))
  align(center, figure(alt: word("alt-board", count: board.lamps), box(
    width: step * board.lamps,
    height: height,
    {
      at(0mm, 0mm, line(length: 100%, stroke: 1.1pt + ink))
      places.join()
    },
  )))
}

// A turn and the score, in brief.
#let reminder() = if measures.has-miniatures and not is-booklet and view.own_rules == none {
  set text(size: 8.5pt)
  block(above: 4mm, below: 2.5mm, align(center, text(fill: soft, word("board-turn"))))
  score-strip(size: 13pt)
}

#let mat(board) = sheet(frame: mat-frame, {
  let (width, height) = mat-frame.room
  let play-height = height - if holds-markers(board) { strip-height } else { 0mm }
  let beside = if holds-reference(board) { dock(board, row-height(board)) }
  let left = if beside == none { 0mm } else { names-width + lengths(order.card).first() + 8mm }
  at(1.5mm, 0mm, beside)
  at(left, 0mm, box(width: width - left, height: play-height, grid(
    rows: (auto, 1fr, auto),
    pad(bottom: 4mm, head(
      given(board-name(board), word("board-title")).first(),
      width - left,
      note: word("board-boxes"),
    )),
    layout(room => lamp-places(board, room.width, room.height)),
    pad(top: if reminder() == none { 0mm } else { 4mm }, reminder()),
  )))
  if holds-markers(board) {
    place(bottom + center, box(
      width: width,
      stroke: (top: (paint: ink, thickness: 0.5pt, dash: "dotted")),
      inset: (top: 1.5mm),
      align(center, folded-markers(board, width, 24mm, marker-height)),
    ))
  }
})
