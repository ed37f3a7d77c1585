// A deduction in words.
#import "words.typ": and-list, sentences, word

// Returns the function that takes the name of a lamp to its label.
#let labeller(board) = {
  let labels = if board.names == none { (:) } else { board.names.zip(board.labels).to-dict() }
  name => labels.at(name, default: name)
}

// The same for a switch, which is named after its lamp unless it is listed.
#let switch-labeller(board) = if board.wiring == "listed" { name => name } else { labeller(board) }

// A deduction with labels in place of its names.
#let labelled(step, board) = (
  ..step,
  lamps: step.lamps.map(labeller(board)),
  switch: switch-labeller(board)(step.switch),
)

// Why a step decides its switch. A step has the names of its `lamps`, and how many are `wrong`.
#let reason(step) = {
  let count = step.lamps.len()
  if step.lamps == (step.switch,) {
    return word(if step.press { "reason-own-press" } else { "reason-own-leave" }, lamps: step.switch)
  }
  let ending = if step.press { "press" } else if count != 2 { "leave" } else if step.wrong == 0 {
    "right"
  } else { "wrong" }
  word("reason-" + str(count) + "-" + ending, lamps: and-list(step.lamps), switch: step.switch)
}

// The same, with what follows from it.
#let argument(step) = sentences(reason(step), word(
  if step.press { "reason-press" } else { "reason-leave" },
  switch: step.switch,
))
