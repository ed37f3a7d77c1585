// A deduction in words.
#import "words.typ": and-list, sentences, word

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
