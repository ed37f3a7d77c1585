// The pages for more puzzles than the booklet holds: random ones, and the player's own.
#import "/base/blocks.typ": blank-line, topic-of
#import "/base/data.typ": boards, view
#import "/base/measures.typ": line-of
#import "/base/paint.typ": ink, paint
#import "/base/states.typ": has-more-states
#import "/base/type.typ": at, centred, fine
#import "/base/words.typ": sentences, word
#import "/draw/diagram.typ": blank, cell-for
#import "/draw/example.typ": own-aim
#import "/draw/lamps.typ": lamp, least-cell
#import "chapter.typ": foot-line, puzzle-room, running-head
#import "page.typ": height, page-head, scale, width
#import "puzzle.typ": pencil-cell
#import "ways.typ": choose-way, puzzle-grid, switchboard-tile-ways, tile-ways
#import "rules.typ": small-page

// The pips of each face of a die, on a grid of three by three that is counted row by row.
#let pips = ((4,), (0, 8), (0, 4, 8), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))

#let die(face, side) = box(
  width: side,
  height: side,
  stroke: 0.7pt + ink,
  radius: side / 5,
  for pip in pips.at(face) {
    let along(step) = side * (0.17 + 0.25 * step)
    at(along(calc.rem(pip, 3)), along(calc.quo(pip, 3)), circle(radius: side * 0.08, fill: ink))
  },
)

// Each face of a die over the lamp that it stands for.
#let dice() = {
  let side = 8mm * scale
  let faces = range(6).map(face => die(face, side)) + range(6).map(face => lamp(face >= 3, side))
  align(center, pdf.artifact(grid(columns: 6, column-gutter: side / 2, row-gutter: side / 5, ..faces)))
}

// As many blank boards as fit in a height, each with a line to write on; `none` if not one does.
#let blanks(height, label) = {
  let (board, caption) = (boards.first(), 2 * line-of(7pt))
  for (columns, rows) in ((3, 3), (3, 2), (2, 2), (3, 1), (2, 1), (1, 1)) {
    let (wide, tall) = (width / columns, height / rows)
    let cell = cell-for(board, wide - 3mm, tall - caption - 2.5mm, most: 8mm * scale)
    if cell < calc.max(pencil-cell * if columns * rows > 1 { 1.1 } else { 0.6 }, least-cell(board)) {
      continue
    }
    let one = centred(
      wide,
      tall,
      block(below: 0.8em, blank(board, cell)) + fine(blank-line(label, width: 4em), size: 7pt),
    )
    return grid(columns: columns, ..(one,) * (columns * rows))
  }
}

// A blank board has no switches yet, if it is for switchboards.
#let choosing = if boards.first().is_switchboard { word("kit-switchboard-choose") }

#let random-pages(mode) = {
  let head = page-head(word("roll-title"), kicker: mode)
  let again = par(sentences(own-aim((aim: "off")), word("roll-again")))
  let spare = blanks(height * 0.27, word("best"))
  // A coin has just two sides.
  if view.booklet.all_solvable and not has-more-states(boards.first()) {
    small-page(
      head,
      par(word("roll-coins")),
      topic-of("roll-coins"),
      topic-of("roll-dice"),
      dice(),
      again,
      spare,
    )
  } else {
    small-page(
      head,
      par(sentences(word("roll-scramble"), choosing)),
      topic-of("roll-scramble"),
      again,
      blanks(
        height * 0.5,
        word("best"),
      ),
    )
  }
  let rolled = view.booklet.rolled
  if rolled.len() == 0 { return }
  let ways = if rolled.first().is_switchboard { switchboard-tile-ways } else { tile-ways }
  let way = choose-way(rolled, puzzle-room, ways, view.rules.aim)
  for shown in rolled.chunks(way.columns * way.rows) {
    page({
      running-head(word("rolled-title"), if mode == none { "" } else { mode }, none, paint)
      puzzle-grid(shown, puzzle-room, way, view.rules.aim)
      foot-line(word("rolled-text"))
    })
  }
}

#let own-page(mode, foot: none) = small-page(
  page-head(word("own-title"), kicker: mode),
  par(sentences(
    choosing,
    word(if has-more-states(boards.first()) { "own-text-numbered" } else { "own-text" }),
    own-aim((aim: "off")),
    word(if has-more-states(boards.first()) { "own-par-round" } else if view.booklet.one_key_each {
      "own-par-exact"
    } else { "own-par-most" }),
  )),
  blanks(height * if foot == none { 0.66 } else { 0.56 }, word("par")),
  foot: foot,
)

// A page that only fills up the last sheet.
#let spare-page() = small-page(page-head(word("log-notes"), is-listed: false), blanks(
  height * 0.82,
  word("par"),
))
