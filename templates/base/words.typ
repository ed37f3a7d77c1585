// The edition's words, and small helpers for putting them together.
#import "data.typ": view

#let words = view.words
#let a-blank = regex("\{[a-z]+\}")

// A word, with its blanks filled: word("press", switch: "A").
#let word(key, ..blanks) = {
  let filling = blanks.named()
  if filling.len() == 0 { return words.at(key) }
  words.at(key).replace(a-blank, blank => str(filling.at(blank.text.slice(1, -1))))
}

// The word for one thing, or for any other count.
#let counted(key, count, ..blanks) = word(
  key + if count == 1 { "-one" } else { "-other" },
  count: count,
  ..blanks,
)

#let and-list(items) = {
  let texts = items.map(str)
  if texts.len() == 1 { return texts.first() }
  word("list-last", list: texts.slice(0, -1).join(", "), last: texts.last())
}

// Those of some items that are not `none`.
#let given(..items) = items.pos().filter(item => item != none)
#let dotted(..texts) = given(..texts).join(" · ", default: "")
#let sentences(..texts) = given(..texts).join(" ", default: "")

// A number of up to six digits, with its thousands set apart.
#let grouped(number) = {
  let digits = str(number)
  if digits.len() <= 3 { digits } else { word("thousands", high: digits.slice(0, -3), low: digits.slice(-3)) }
}

// Some lamps as a list to read aloud.
#let listed(lamps) = if lamps.count == 0 { word("none") } else { lamps.list }

// What a card is called.
#let name-of(face) = if face.title == none { face.id } else { face.title }

// What a class set is called. The zeros that keep its files in order are left out.
#let set-name(code) = word("set", code: if code.match(regex("^[0-9]+$")) == none { code } else {
  code.replace(regex("^0+([0-9])"), found => found.captures.first())
})

// What a board is called, where there are several.
#let board-name(board) = if board.number != none { word("board-number", number: board.number) }

// The label and the name of each of a board's lamps.
#let legend(board) = board.labels.zip(board.names).map(((label, name)) => label + "\u{a0}" + name).join(" · ")

// A TARGET that needs no picture, in words.
#let aim-line(face) = word("labelled", label: word("target"), text: word(if face.aim == "on" {
  "bright"
} else { "dark" }))

#let jam-line(face) = if face.jammed != none {
  word("labelled", label: word("jammed"), text: face.jammed.names.join(", "))
}

// The most presses of an attempt, such as "PAR + 2".
#let press-limit(rules) = {
  if rules.extra_presses == 0 { word("par") } else { word("score-limit", extra: rules.extra_presses) }
}

// What marks a card as one with a rule of its own, such as LIT ONLY; `none` in free play.
#let rule-mark(face) = if face.rule.mark != none { word(face.rule.mark) }

// For each rule with an order, the keys of what is said about it in each place.
#let rule-keys = (
  lit-only: (
    kit: "restricted-text",
    booklet: "booklet-restricted",
    pencil: "pencil-lit-only",
    brief: "book-lit-only",
    lesson: "book-lesson-lit-only",
    tip: "tip-lit-",
  ),
  toggle: (
    kit: "toggle-text",
    booklet: "booklet-toggle",
    pencil: "pencil-toggle",
    brief: "book-toggle",
    lesson: "book-lesson-toggle",
    tip: "tip-toggle-",
  ),
)

// What a place says of a rule; `none` in free play.
#let rule-text(rule, place) = if rule.is_ordered { word(rule-keys.at(rule.name).at(place)) }
