// The sheet of a board whose lamps stand in one line: a box for each, with a parking place under it.
#import "/base/data.typ": boards, is-booklet, rules, view
#import "/base/measures.typ": line-of, measures, type-size
#import "/base/page.typ": frame, head, sheet
#import "/base/paint.typ": faint, ink, paint, soft, theme
#import "/base/type.typ": at, centred, fit, lines-of
#import "/base/words.typ": board-name, given, word
#import "/draw/lamps.typ": lamp
#import "/draw/matrix.typ": is-one-line
#import "pieces.typ": numbered-markers, row-tags, tags, to-cut
#import "rules-game.typ": score-strip

#let mat-frame = frame(flipped: true, is-narrow: true)
// The strip of markers at the foot, with its line of instruction.
#let (marker-side, strip-height) = (19mm, 27mm)

// Whether a board's markers are cut from its own sheet.
#let holds-markers(board) = is-one-line(board) and measures.has-miniatures and not is-booklet
// Whether that strip has room for the tags too.
#let holds-tags = (
  boards.len() == 1
    and holds-markers(boards.first())
    and (boards.first().lamps + rules.most_jammed + rules.most_holes) * marker-side <= mat-frame.room.first()
)

// Markers fit into boxes that are `step` apart, and tags on a fuse box into its `row`.
#let marker-strip(board, step, row: none) = {
  let (width, side) = (mat-frame.room.first(), calc.min(marker-side, step * 0.86))
  let own-tags = if row != none and rules.most_holes == 0 { row-tags(side, 0.85 * row) } else { tags(side) }
  let pieces = numbered-markers(board, side) + if holds-tags { own-tags }
  place(bottom + center, box(
    width: width,
    stroke: (top: (paint: ink, thickness: 0.5pt, dash: "dotted")),
    inset: (top: 1.5mm),
    align(center, to-cut(pieces, width, side, "pieces-strip", has-tags: holds-tags)),
  ))
}

// One lamp: the theme's fitting, the box with its dark lamp, and the parking place. It is at most `tallest` high.
#let lamp-place(board, index, step, height, tallest) = box(width: step, height: height, {
  let (gap, wide, label) = (step * 0.05, step * 0.9, board.labels.at(index))
  let name-height = if board.names == none { 0mm } else {
    (1.2 + calc.max(..board.names.map(name => lines-of(name, type-size(8pt), wide)))) * line-of(8pt)
  }
  let tall = calc.min(wide * 1.3, (height - name-height) * 0.38, tallest)
  let top = height - name-height - 2 * tall - 1.5mm
  let dashed = (paint: faint, thickness: 0.7pt, dash: "dashed")
  at(gap, 0mm, box(width: wide, height: top, theme.fitting(wide, top, paint)))
  at(gap, top, rect(width: wide, height: tall, radius: (bottom: theme.radius), stroke: 1.1pt + ink))
  at(gap, top, centred(wide, tall, lamp(false, calc.min(wide, tall) * 0.85, label: label)))
  at(gap, top + tall + 1.5mm, rect(width: wide, height: tall, radius: theme.radius, stroke: dashed))
  at(gap, top + tall + 1.5mm, fit(label, wide, tall, 12pt, weight: "bold", fill: soft))
  if board.names != none {
    at(gap, height - name-height, fit(board.names.at(index), wide, name-height, 8pt, weight: "bold"))
  }
})

#let lamp-places(board, step, height, tallest: 60mm) = figure(alt: word("alt-board", count: board.lamps), box(
  width: step * board.lamps,
  height: height,
  {
    at(0mm, 0mm, line(length: 100%, stroke: 1.1pt + ink))
    for index in range(board.lamps) { at(index * step, 0mm, lamp-place(board, index, step, height, tallest)) }
  },
))

#let has-reminder = measures.has-miniatures and not is-booklet and view.own_rules == none

// A turn and the score, in brief.
#let reminder() = if has-reminder {
  set text(size: 8.5pt)
  block(above: 4mm, below: 2.5mm, align(center, text(fill: soft, word("board-turn"))))
  score-strip(size: 13pt)
}

#let board-title(board) = given(board-name(board), word("board-title")).first()

#let mat(board) = sheet(frame: mat-frame, {
  let (width, height) = mat-frame.room
  let step = calc.min(width / board.lamps, 40mm)
  box(width: width, height: height - if holds-markers(board) { strip-height } else { 0mm }, grid(
    rows: (auto, 1fr, auto),
    pad(bottom: 4mm, head(board-title(board), width, note: word("board-boxes"))),
    layout(room => align(center, lamp-places(board, step, room.height))),
    pad(top: if has-reminder { 4mm } else { 0mm }, reminder()),
  ))
  if holds-markers(board) { marker-strip(board, step) }
})
