// What the pages say of lamps that have more states than ON and OFF.
#import "words.typ": word

#let has-more-states(board) = board.states > 2

// What a flip does to such a lamp; `none` on any other board.
#let cycle(board) = if has-more-states(board) {
  let steps = (word("off"), ..range(1, board.states).map(str), word("off"))
  word("cycle", count: board.states, steps: steps.join("\u{a0}→ "))
}

// What it does to the others, if some of these boards have those.
#let both-ways(boards) = if not boards.all(has-more-states) {
  word(if boards.any(has-more-states) { "flip-both-ways-plain" } else { "flip-both-ways" })
}

// In a key, a switch that is pressed several times has this between its name and their number.
#let times-sign = "\u{a0}×"

#let tallied(name, times) = if times > 1 { name + times-sign + str(times) } else { name }

// The name and the number again.
#let untallied(board, press) = {
  let (..name, times) = press.split(times-sign)
  if has-more-states(board) and name.len() > 0 and times in range(2, board.states).map(str) {
    (name.join(times-sign), int(times))
  } else { (press, 1) }
}
