// The pages that open a chapter which brings a new board or a new rule.
#import "/base/blocks.typ": panel
#import "/base/data.typ": boards, keeps, view
#import "/base/paint.typ": section-look
#import "/base/states.typ": cycle, has-more-states
#import "/base/type.typ": fine, small, wrappable
#import "/base/words.typ": board-name, given, rule-text, sentences, word
#import "/draw/diagram.typ": cell-for, position
#import "/draw/lamps.typ": least-cell
#import "/draw/presses.typ": flips, press-rule
#import "/draw/samples.typ": samples
#import "/draw/switchboards.typ": word-for
#import "page.typ": page-head, scale, width
#import "rules.typ": aim-keys, example-page, is-example-of, small-page

// So many listed switches fit on the page as pictures, five to a line. Any more are on the sheet of the board.
#let (most-pictured, to-a-line) = (10, 5)

// The net of a cube needs nearly this much, and the page has no more.
#let sample-height = 62mm * scale

#let aim(opening, board) = {
  let rule = if opening.rule.is_ordered {
    word("labelled", label: word(opening.rule.mark), text: rule-text(opening.rule, "booklet"))
  }
  let words = strong(sentences(word(aim-keys.at(opening.aim)), rule))
  let cell = cell-for(board, width * 0.3, 17mm * scale, most: 5mm * scale)
  let has-picture = opening.aim == "pattern" and opening.target != none and cell >= least-cell(board)
  panel(inset: 0.9em, if not has-picture { words } else {
    let picture = position(board, opening.target, cell, word("target"))
    grid(
      columns: (1fr, auto),
      column-gutter: 3mm,
      align: horizon,
      words,
      align(center, {
        block(below: 0.5em, fine(strong(word("target"))))
        picture
      }),
    )
  })
}

// Each listed switch with what it flips; `none` if they are too many or too small.
#let switch-pictures(board) = {
  let cell = cell-for(board, width / to-a-line - 1.5mm, 18mm * scale, most: 5mm * scale)
  if board.switches.len() > most-pictured or cell < least-cell(board) { return none }
  let picture(switch) = block(below: 0.4em, flips(board, switch, cell)) + fine(strong(wrappable(switch.name)))
  grid(columns: (1fr,) * to-a-line, row-gutter: 0.9em, align: center, ..board.switches.map(picture))
}

#let presses(board) = {
  let is-listed = board.wiring == "listed"
  let pictures = if is-listed { switch-pictures(board) } else { samples(board, width, sample-height) }
  let is-seated = board.switches.all(switch => switch.seat != none)
  given(
    par(if is-listed {
      sentences(word(if pictures == none { "booklet-listed-apart" } else { "booklet-listed" }), cycle(board))
    } else { press-rule(board) }),
    if pictures != none {
      pictures
      if is-seated { align(center, small(word-for(board.is_switchboard, "sample-legend"))) }
    },
  )
}

#let opening-pages(opening, title, face) = {
  let (board, about) = (boards.at(opening.board), section-look(face.section, "text"))
  small-page(
    page-head(title, kicker: board-name(board)),
    if about != none { par(wrappable(about)) },
    aim(opening, board),
    ..presses(board),
  )
  let legend = if board.labels != none and not has-more-states(board) { word("booklet-labelled") }
  if keeps("example") {
    for example in view.examples.filter(example => is-example-of(opening, example)) {
      example-page(
        example,
        opening.aim,
        is-listed: false,
        may-be-ordered: opening.rule.is_ordered,
        legend: legend,
      )
    }
  }
}
