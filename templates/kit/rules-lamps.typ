// The rules of the lamps: a card, what a press does, and the worked example.
#import "/base/blocks.typ": across, section, topic, topic-of
#import "/base/data.typ": boards, keeps, rules
#import "/base/measures.typ": measures
#import "/base/paint.typ": ink, theme
#import "/base/type.typ": display
#import "/base/words.typ": counted, given, rule-text, word
#import "/draw/basics.typ": coordinates-line, press-pictures, press-topic, special-topics
#import "/draw/example.typ": example-opening, frames-plan, worked-steps
#import "/draw/matrix.typ": is-one-line, longest-name, matrix
#import "/draw/switchboards.typ": cells-topic, counting-topic, signs-legend
#import "card-parts.typ": wired-switches

#let named = boards.find(board => board.names != none)

#let topics() = given(
  topic-of(
    "card",
    if rules.some_levels { word(if rules.graded_levels { "card-levels" } else { "card-levels-par" }) },
    if rules.aim == "pattern" or boards.any(is-one-line) { word("card-lists") },
    if boards.any(board => wired-switches(board, none).len() > 0) { word("card-wiring") },
  ),
  topic(
    word("markers-title"),
    ..(
      if boards.any(is-one-line) { word("markers-boxes") },
      if not boards.all(is-one-line) { word("markers-counters") },
    ).dedup(),
    coordinates-line(),
    if named != none { word("markers-names", label: named.labels.first(), name: named.names.first()) },
  ),
  if rules.some_switchboards { cells-topic() },
  press-topic(),
  if boards.any(board => board.kind == "row" and board.wiring == "listed") { topic-of("reference") },
  topic(word("repeat-title"), word(if rules.ordered.len() > 0 { "repeat-restricted" } else {
    "repeat-text"
  })),
  ..rules.ordered.map(rule => topic(word(rule.mark), rule-text(rule, "kit"))),
  ..special-topics(),
)

// The topics are read down each column.
#let basics() = section(word("basics-title"), {
  set par(spacing: 1.1em)
  let all = (block(signs-legend(7mm * measures.pictures, has-key: rules.some_switchboards)), ..topics())
  if measures.columns == 1 { all.join() } else {
    layout(room => {
      let tall(some) = measure(block(width: room.width / 2 - 1em, some.join())).height
      let split = range(1, all.len())
        .sorted(key: at => calc.max(tall(all.slice(0, at)), tall(all.slice(at))))
        .first()
      across(all.slice(0, split).join(), all.slice(split).join())
    })
  }
})

// The switch reference, to follow the example by, if a small copy fits beside that.
#let small-reference(board) = {
  let (cell, row, most-switches) = (5.2mm, 4.6mm, 8)
  let fits = (
    is-one-line(board)
      and board.names == none
      and longest-name(board) <= 2
      and board.switches.len() <= most-switches
  )
  if not fits or not measures.has-miniatures { return none }
  box(stroke: 0.8pt + ink, radius: theme.radius, inset: 1.5mm, {
    block(below: 1mm, matrix(board, board.switches, cell, row, 8mm))
    align(center, display(word("reference-title"), 9pt))
  })
}

#let worked-example(example, width, height) = {
  par(example-opening(example.face, frames-plan(example, width, height * measures.pictures)))
  let steps = worked-steps(example, width, height * measures.pictures)
  let wiring = small-reference(boards.at(example.face.board))
  block(spacing: 1.1em, if wiring == none { steps } else {
    grid(
      columns: (1fr, auto),
      column-gutter: 5mm,
      align: horizon,
      steps, wiring,
    )
  })
  par(word("example-end", presses: counted("presses", example.face.par)))
}

#let lamp-blocks(width, examples) = {
  let shown = if keeps("example") { examples } else { () }
  given(
    basics(),
    // The example shows presses too, so their pictures are kept only where they say more.
    if shown.len() == 0 or boards.len() > 1 or boards.first().kind == "grid" {
      press-pictures(width, 26mm * measures.pictures)
    },
    ..shown.map(example => section(word("example-title"), worked-example(example, width, 34mm))),
    if rules.some_switchboards { counting-topic() },
  )
}
