// A board whose switch reference is on its own sheet. Each lamp's wire runs down from its box, past the switches.
#import "/base/blocks.typ": panel, section
#import "/base/data.typ": boards, keeps
#import "/base/page.typ": leaf, ornament, sheet
#import "/base/paint.typ": accent, ink, theme
#import "/base/type.typ": at, display, fit, fit-display, titled, wrappable
#import "/base/words.typ": word
#import "/draw/matrix.typ": longest-name, matrix
#import "/draw/steps.typ": has-lesson, reasoning
#import "mat.typ": (
  board-title, has-reminder, holds-markers, lamp-places, marker-strip, mat-frame, strip-height,
)
#import "rules-game.typ": outcomes

#let (width, height) = (mat-frame.room.first(), mat-frame.room.last() - strip-height - 2mm)
// The column of text at the left, and the one with the switches' names.
#let (aside-width, names-width, gutter) = (72mm, 19mm, 7mm)
// The heights of the ornament, of the lamps with their parking places, and of the plate at the foot.
#let (trim-height, lamps-height, plate-height) = (6.5mm, 61mm, 8mm)
// A row can be read across a table from the first of these heights on, and a box holds a marker from this width on.
#let (least-row, most-row, least-step) = (6.4mm, 13mm, 17mm)
#let (box-height, inset) = (21mm, 2.5mm)

#let step-of(board) = calc.min(32mm, (width - aside-width - gutter - names-width - inset) / board.lamps)
#let row-of(board) = calc.min(
  most-row,
  (height - trim-height - lamps-height - plate-height - 2 * inset) / (board.switches.len() + 0.85),
)

// Whether a board's sheet has its switch reference.
#let holds-reference(board) = (
  holds-markers(board)
    and keeps("switch-reference")
    and longest-name(board) <= 2
    and row-of(board) >= least-row
    and step-of(board) >= least-step
)

// Whether the lesson on reasoning stands beside that, and not in the rules.
#let holds-lesson = has-lesson and keeps("board") and boards.len() == 1 and holds-reference(boards.first())

#let score-lines() = panel(inset: 0.9em, grid(
  columns: 2,
  gutter: 0.7em,
  align: horizon,
  ..outcomes().map(((points, name)) => (display(str(points), 12pt, fill: accent), strong(name))).flatten(),
))

#let aside(board) = {
  set text(size: 9.2pt)
  let title = board-title(board)
  leaf(
    (aside-width, height - trim-height - 4mm),
    titled(title, display(wrappable(title), 22pt), below: 1.2em)
      + par(word(if has-reminder { "board-turn" } else { "board-boxes" })),
    if holds-lesson { section(word("think-title"), reasoning(aside-width, columns: 1), size: 12pt) } else {
      section(word("reference-title"), par(word("reference-text")), size: 12pt)
    },
    foot: if has-reminder { score-lines() },
    widest-gap: 2.2em,
  )
}

#let state-label(key, y) = at(0mm, y, fit(
  word("board-marker-" + key),
  names-width - 1mm,
  box-height,
  8pt,
  weight: "bold",
  fill: accent,
))

#let fuse-box-sheet(board) = sheet(frame: mat-frame, {
  let (step, row) = (step-of(board), row-of(board))
  let (wide, tall) = (
    names-width + board.lamps * step + inset,
    row * (board.switches.len() + 0.85) + plate-height + inset,
  )
  at(0mm, 0mm, ornament(width, height: trim-height))
  at(0mm, trim-height + 4mm, box(width: aside-width, height: height - trim-height - 4mm, aside(board)))
  at(aside-width + gutter, trim-height + 1.5mm, box(width: wide, {
    at(names-width, 0mm, lamp-places(board, step, lamps-height - 2mm, tallest: box-height))
    state-label("on", lamps-height - 3.5mm - 2 * box-height)
    state-label("off", lamps-height - 2mm - box-height)
    at(0mm, lamps-height, pdf.artifact(rect(
      width: wide,
      height: tall,
      radius: theme.radius,
      stroke: 1.6pt + ink,
    )))
    at(inset, lamps-height + inset / 2, matrix(board, board.switches, step, row, names-width - inset))
    at(0mm, lamps-height + tall - plate-height - inset / 4, fit-display(
      word("reference-title"),
      wide,
      plate-height,
      14pt,
    ))
  }))
  marker-strip(board, step, row: row)
})
