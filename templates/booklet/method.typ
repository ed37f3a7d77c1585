// Light chasing, behind a warning. The method is upside down, so that nobody reads it while folding.
#import "/base/blocks.typ": numbered, panel
#import "/base/data.typ": boards
#import "/base/measures.typ": measures, type-size
#import "/base/page.typ": leaf, turned
#import "/base/paint.typ": accent, faint, ink
#import "/base/type.typ": centred, display, fine, small, titled
#import "/base/words.typ": counted, sentences, word
#import "/draw/diagram.typ": cell-for, diagram, position
#import "/draw/lamps.typ": layer, on-cell
#import "/draw/presses.typ": press-map, press-marks
#import "page.typ": height, page-head, room, scale, width

#let board = boards.first()

#let warning() = panel(inset: 1em, stroke: 1.2pt + ink, align(center, {
  titled(word("warning-title"), display(word("warning-title"), 15pt * scale), below: 1em)
  sentences(word("warning-text"), if measures.turns-spoilers { word("warning-turn") })
}))

#let captioned(picture, caption) = block(breakable: false, {
  block(below: 0.5em, picture)
  fine(strong(caption), size: 7pt, fill: accent)
})

#let passes(chase) = {
  let columns = if chase.passes.len() < 6 { 3 } else if chase.passes.len() < 8 { 4 } else { 3 }
  let rows = calc.ceil((chase.passes.len() + 1) / columns)
  let cell = cell-for(board, width / columns - 2mm, height * 0.52 / rows - 4mm * scale)
  let frames = chase
    .passes
    .enumerate(start: 1)
    .map(((number, pass)) => {
      let (marks, caption) = (
        press-marks(board, pass.pressed.picture, cell),
        str(number) + ". " + word("chase-row", row: pass.row),
      )
      captioned(position(board, pass.before, cell, caption, over: marks), caption)
    })
  frames.push(captioned(position(board, chase.end, cell, word("chase-dark")), word("chase-dark")))
  grid(columns: (1fr,) * columns, row-gutter: 0.8em, align: center, ..frames)
}

#let pairs(chase) = {
  let cell = cell-for(board, width / 2 - 4mm, height / 2)
  let counts = for (index, count) in chase.tally.enumerate() {
    if count > 0 {
      on-cell(board, index, cell, centred(cell, cell, text(
        size: type-size(cell * 0.45),
        weight: "bold",
        str(count),
      )))
    }
  }
  let caption = word("odd-tally", presses: counted("presses", chase.presses))
  grid(
    columns: (1fr, 1fr),
    align: center,
    captioned(
      diagram(board, cell, caption, layer(board, board.blank.picture, cell, faint) + counts),
      caption,
    ),
    captioned(press-map(board, (jammed: none), chase.odd, cell), word("odd-key", par: chase.minimum)),
  )
}

#let turned-page(title, part, ..blocks) = page(turned(room, {
  leaf(
    room,
    page-head(title, kicker: str(part) + " / 2", is-listed: false),
    ..blocks,
    gap: 1em,
    widest-gap: 2.4em,
  )
}))

#let method-pages(chase) = {
  let steps = ("down", "check", "bottom")
    .enumerate(start: 1)
    .map(((number, key)) => numbered(number, word("chase-" + key)))
  let pages = (
    turned-page(word("chase-title"), 1, steps.join(), small(word("chase-legend")), passes(chase)),
    turned-page(word("odd-title"), 2, par(word("odd-text")), pairs(chase), foot: small(word("chase-credit"))),
  )
  // With the booklet turned round, the later page lies on the left.
  if measures.turns-spoilers { pages.rev().join() } else { pages.join() }
}
