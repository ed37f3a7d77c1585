// The rules of the lamps themselves, which a kit and a booklet have in common.
#import "/base/blocks.typ": topic, topic-of
#import "/base/data.typ": boards, rules
#import "/base/states.typ": both-ways, cycle, has-more-states
#import "/base/type.typ": small
#import "/base/words.typ": board-name, given, sentences, word
#import "presses.typ": press-rule
#import "samples.typ": samples
#import "switchboards.typ": word-for

// The rules show this many boards. Every board's own sheet says how it works.
#let most-shown = 3

// The boards that the rules speak of: all of them, or `only` one.
#let spoken-of(only) = if only == none { boards } else { (only,) }

// The first board of each different rule for a press.
#let ruled(boards) = boards.filter(board => board.wiring != "listed").dedup(key: press-rule)

#let has-one-rule(boards) = boards.dedup(key: press-rule).len() == 1 and boards.first().wiring != "listed"

#let press-topic(only: none, more: none) = {
  let boards = spoken-of(only)
  if not has-one-rule(boards) {
    if not boards.any(has-more-states) { return topic-of("flip", more) }
    // The others have this in their rule.
    let cycles = boards
      .filter(board => board.wiring == "listed" and has-more-states(board))
      .map(board => {
        sentences(if board.number != none { board-name(board) + "." }, cycle(board))
      })
    return topic(word("flip-title"), word("flip-numbered"), both-ways(boards), ..cycles, more)
  }
  topic(
    word("flip-title"),
    if not boards.first().is_switchboard { word("pattern-own-switch") },
    press-rule(boards.first()),
    both-ways(boards),
    more,
  )
}

// Pictures of a press, for the first few boards that have a rule.
#let press-pictures(width, height, only: none) = {
  let boards = spoken-of(only)
  let shown = ruled(boards)
  for board in shown.slice(0, calc.min(most-shown, shown.len())) {
    let pictures = samples(board, width, height)
    if not has-one-rule(boards) { topic(board-name(board), press-rule(board)) }
    let legend = word-for(board.is_switchboard, "sample-legend")
    if pictures != none { block(breakable: false, pictures + align(center, small(legend))) }
  }
}

// How the places of a grid are named.
#let coordinates-line() = if boards.any(board => board.kind == "grid") {
  word-for(rules.some_switchboards, "markers-coordinates")
}

// What only some editions have: jams, gaps and several boards.
#let special-topics(only: none) = given(
  if rules.most_jammed > 0 {
    // A listed switch stands on no lamp, so it has no frame.
    topic(word("jammed-title"), word(if boards.all(board => board.wiring == "listed") {
      "jammed-listed"
    } else { "jammed-text" }))
  },
  if rules.most_holes > 0 or boards.any(board => "_" in board.blank.picture) { topic-of("holes") },
  if spoken-of(only).len() > 1 { topic-of("boards") },
)
