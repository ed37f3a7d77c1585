// A deduction in words.
#import "states.typ": tallied, untallied
#import "words.typ": and-list, sentences, word

// Returns the function that takes the name of a lamp to its label.
#let labeller(board) = {
  let labels = if board.names == none { (:) } else { board.names.zip(board.labels).to-dict() }
  name => labels.at(name, default: name)
}

// The same for a switch, which is named after its lamp unless it is listed. It may have its number of presses.
#let switch-labeller(board) = {
  if board.wiring == "listed" or board.names == none { return name => name }
  let label-of = labeller(board)
  press => {
    let (name, times) = untallied(board, press)
    tallied(label-of(name), times)
  }
}

// A step's switch, with its number of presses.
#let pressed(step) = tallied(step.switch, step.times)

// A deduction with labels in place of its names.
#let labelled(step, board) = (
  ..step,
  lamps: step.lamps.map(labeller(board)),
  switch: switch-labeller(board)(step.switch),
)

// Why a step is about its switch alone. A step has the names of its `lamps`, and how many are `wrong`.
#let lone-switch(step) = {
  let count = step.lamps.len()
  if step.lamps == (step.switch,) {
    return word(if step.press { "reason-own-press" } else { "reason-own-leave" }, lamps: step.switch)
  }
  let ending = if step.press { "press" } else if count != 2 { "leave" } else if step.wrong == 0 {
    "right"
  } else { "wrong" }
  word("reason-" + str(count) + "-" + ending, lamps: and-list(step.lamps), switch: step.switch)
}

// Why it decides that switch.
#let reason(step) = sentences(lone-switch(step), if step.times > 1 {
  word("reason-times", count: step.times)
})

// The same, with what follows from it.
#let argument(step) = sentences(reason(step), word(
  if step.press { "reason-press" } else { "reason-leave" },
  switch: pressed(step),
))
