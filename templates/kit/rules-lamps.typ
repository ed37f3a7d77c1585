// The second page of the rules: a card, what a press does, the worked example and how to reason.
#import "/base/blocks.typ": section, topic, topic-of
#import "/base/data.typ": boards, keeps, lengths, order, rules
#import "/base/measures.typ": measures
#import "/base/paint.typ": faint, ink, theme
#import "/base/type.typ": display
#import "/base/words.typ": counted, given, word
#import "/draw/basics.typ": coordinates-line, press-pictures, press-topic, special-topics
#import "/draw/example.typ": example-opening, worked-steps
#import "/draw/matrix.typ": is-one-line, longest-name, matrix
#import "/draw/steps.typ": reasoning
#import "/draw/switchboards.typ": cells-topic, counting-topic, signs-legend
#import "card.typ": front

// A card is shown beside the text only up to this size.
#let (widest-card, tallest-card) = (72mm, 95mm)

#let named = boards.find(board => board.names != none)

#let topics() = given(
  topic-of(
    "card",
    if rules.some_levels { word("card-levels") },
    if rules.aim == "pattern" or boards.any(is-one-line) { word("card-lists") },
  ),
  topic(
    word("markers-title"),
    if boards.any(is-one-line) { word("markers-boxes") },
    if not boards.all(is-one-line) { word("markers-counters") },
    coordinates-line(),
    if named != none { word("markers-names", label: named.labels.first(), name: named.names.first()) },
  ),
  if rules.some_switchboards { cells-topic() },
  press-topic(),
  if boards.any(board => board.kind == "row" and board.wiring == "listed") { topic-of("reference") },
  topic(word("repeat-title"), word(if rules.some_lit_only { "repeat-restricted" } else { "repeat-text" })),
  if rules.some_lit_only { topic(word("restricted"), word("restricted-text")) },
  ..special-topics(),
)

#let basics(face) = {
  let (width, height) = lengths(order.card)
  let words = {
    set par(spacing: 1.25em)
    block(signs-legend(6mm * measures.pictures, has-key: rules.some_switchboards))
    topics().join()
  }
  if face == none or not measures.has-miniatures or width > widest-card or height > tallest-card {
    return words
  }
  let card = front(width, height)(if face.id == "" {
    (..face, title: word("example-title"), most_presses: face.par + rules.extra_presses)
  } else { face })
  grid(
    columns: (auto, 1fr),
    column-gutter: 8mm,
    box(stroke: 0.6pt + faint, radius: 3mm, clip: true, card), words,
  )
}

// The switch reference, to follow the example by, if a small copy fits beside that.
#let small-reference(board) = {
  let (cell, row, most-switches) = (5.5mm, 5.2mm, 8)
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
  par(example-opening(example.face))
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
  let has-lesson = rules.logic != none and keeps("tips")
  given(
    basics(if shown.len() > 0 { shown.first().face }),
    // The example shows presses too, so beside a lesson their pictures are kept only where they say more.
    if not has-lesson or shown.len() == 0 or boards.len() > 1 or boards.first().wrap {
      press-pictures(width, 32mm * measures.pictures)
    },
    ..shown.map(example => section(word("example-title"), worked-example(example, width, if has-lesson {
      30mm
    } else { 40mm }))),
    if rules.some_switchboards { counting-topic() },
    if has-lesson { section(word("think-title"), reasoning(shown)) },
  )
}
