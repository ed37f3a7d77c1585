// Hints and deductions in words.
#import "/base/reasons.typ": argument
#import "/base/words.typ": and-list, counted, sentences, word
#import "/draw/switchboards.typ": word-for

#let verdict(step) = word(if step.press { "press" } else { "leave" }, switch: step.switch)

#let names(lamps) = lamps.map(lamp => lamp.name)

// A hint's step, with its reason and what follows from it.
#let told(step) = argument((
  ..step,
  lamps: names(step.lamps),
  wrong: step.lamps.filter(lamp => lamp.wrong).len(),
))

#let where-to-press(hint, is-ordered, is-switchboard) = {
  let ending = if is-ordered { "-first" } else { "" }
  if hint.row == none { word("hint-among" + ending, list: and-list(hint.switches)) } else {
    word-for(is-switchboard, "hint-row" + ending, row: hint.row)
  }
}

// One of a card's three hints. `after` is the word that tells what must be decided first.
#let hint-text(is-ordered, hint, after: "hint-after", is-switchboard: false) = {
  if hint.kind == "look" {
    word("hint-look-" + str(hint.lamps.len()), lamps: and-list(names(hint.lamps)))
  } else if hint.kind == "first" {
    sentences(told(hint.step), if hint.next.len() > 0 {
      counted("hint-next", hint.next.len(), lamps: and-list(names(hint.next)))
    })
  } else if hint.kind == "hardest" {
    sentences(
      if hint.step.after.len() > 0 { word(after, list: and-list(hint.step.after)) },
      if hint.way.len() > 0 {
        word("hint-way", list: hint.way.map(lamps => and-list(names(lamps))).join("; "))
      },
      told(hint.step),
    )
  } else if hint.kind == "among" {
    where-to-press(hint, is-ordered, is-switchboard)
  } else if hint.kind == "repeats" {
    word(if hint.any { "hint-repeats" } else { "hint-no-repeats" })
  } else if hint.kind == "opening" {
    word("hint-opening", list: hint.switches.join(", "))
  } else {
    word("hint-" + hint.kind, list: and-list(hint.switches))
  }
}

#let has-others(entry) = entry.solutions != none and entry.solutions > 1

// The proved minimum, and whether other answers are right too.
#let proof-line(entry) = sentences(
  word("guide-minimum", presses: counted("presses", entry.face.par)),
  if entry.face.rule.is_ordered {
    word("guide-ordered")
  } else if entry.solutions == none {
    word("guide-any-order")
  } else {
    counted("guide-solutions", entry.solutions)
  },
)

// Deductions in brief: for each, the lamps to look at and what they decide, with presses in bold.
// Named lamps go by their labels, as on the card.
#let brief-steps(reasoning, board) = {
  let labels = if board.names == none { (:) } else { board.names.zip(board.labels).to-dict() }
  let short(name) = labels.at(name, default: name)
  reasoning.steps.map(step => {
    let decided = verdict((..step, switch: short(step.switch)))
    step.lamps.map(short).join(" + ") + " → " + if step.press { strong(decided) } else { decided }
  })
}
