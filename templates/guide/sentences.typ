// Hints and deductions in words. Lamps go by the labels that their pictures have.
#import "/base/reasons.typ": argument, labelled, labeller, pressed, switch-labeller
#import "/base/words.typ": and-list, counted, sentences, word

#let verdict(step) = word(if step.press { "press" } else { "leave" }, switch: pressed(step))

#let where-to-look(hint, board) = {
  let list(lamps) = and-list(lamps.map(lamp => labeller(board)(lamp.name)))
  sentences(
    if hint.lamps.len() > 0 { word("hint-look-" + str(hint.lamps.len()), lamps: list(hint.lamps)) },
    if hint.first_press != none {
      word(
        if hint.lamps.len() == 0 { "hint-shows" } else { "hint-will-show" },
        lamp: list((hint.first_press,)),
      )
    },
    if hint.stuck.len() > 0 { word("hint-stuck", lamps: list(hint.stuck)) },
  )
}

#let headway(hint, board) = {
  let list(switches) = and-list(switches.map(switch-labeller(board)))
  let lamps = hint.step.lamps
  let step = (..hint.step, lamps: lamps.map(lamp => lamp.name), wrong: lamps.filter(lamp => lamp.wrong).len())
  sentences(
    if hint.pressed.len() > 0 { word("hint-pressed", list: list(hint.pressed)) },
    if hint.left.len() > 0 { word("hint-left", list: list(hint.left)) },
    argument(labelled(step, board)),
    if hint.leads_to != none { word("hint-leads-to", switch: list((hint.leads_to,))) },
  )
}

#let detours(hint) = counted("hint-detours", hint.detours)

#let spread(hint) = sentences(
  if hint.rows.len() > 0 { word("hint-rows", list: hint.rows.map(str).join(", ")) },
  if hint.detours > 0 { detours(hint) },
)

#let hint-text(hint, board) = {
  if hint.kind == "look" { return where-to-look(hint, board) }
  if hint.kind == "headway" { return headway(hint, board) }
  if hint.kind == "spread" { return sentences(spread(hint), if hint.detours > 0 { word("hint-detour") }) }
  let names = hint.switches.map(switch-labeller(board))
  word("hint-" + hint.kind, list: if hint.kind == "opening" { names.join(", ") } else { and-list(names) })
}

// A warning that a card's help spoils others too.
#let twins-line(entry) = if entry.twins.len() > 0 { word("guide-twins", ids: and-list(entry.twins)) }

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
#let brief-steps(reasoning, board) = reasoning.steps.map(step => {
  let step = labelled(step, board)
  step.lamps.join(" + ") + " → " + if step.press { strong(verdict(step)) } else { verdict(step) }
})
