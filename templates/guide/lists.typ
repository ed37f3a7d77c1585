// The guide to a booklet or a long deck. An index gives each puzzle's numbers, and the hints and
// answers stand under those, in no order and without a name.
#import "/base/data.typ": boards, keeps, order
#import "/base/measures.typ": measures
#import "/base/paint.typ": accent
#import "/base/words.typ": rule-mark, sentences, word, words
#import "/draw/switchboards.typ": spelled
#import "columns.typ": most-measured, part
#import "index.typ": index
#import "sentences.typ": brief-steps, has-others, hint-text

// A part of an answer with more steps has them in one run of text.
#let most-lines = 12

// The last paragraphs stay together, so that none has a page to itself.
#let last-together = 3

// So many lines of a very long list are set as one paragraph.
#let run-length = 40

// Whether a hint or an answer belongs into this volume of the guide.
#let is-here(number) = (
  order.numbers == none or order.numbers.first() <= number and number < order.numbers.last()
)

#let bold-number(number) = text(weight: "bold", fill: accent, str(number))

// Each text as a paragraph, with its number hanging beside it.
#let as-paragraphs(texts, keeps-whole) = {
  let indent = 1em * (0.65 * str(texts.last(default: (0,)).first()).len() + 0.7)
  set par(hanging-indent: indent)
  for (index, (number, body)) in texts.enumerate() {
    let is-sticky = index >= texts.len() - last-together and index < texts.len() - 1
    block(breakable: not keeps-whole, sticky: is-sticky, spacing: 1em, par(
      box(width: indent, bold-number(number)) + body,
    ))
  }
}

// Each text on a new line. That looks plainer, but thousands of paragraphs would take seconds to set.
#let as-lines(texts) = {
  set par(spacing: 0.6em)
  // The last run takes what is left over, so that it is never a short one.
  let count = calc.quo(texts.len(), run-length)
  for run in range(count) {
    let lines = texts.slice(run * run-length, if run < count - 1 { (run + 1) * run-length })
    par(for (index, (number, body)) in lines.enumerate() {
      if index > 0 { linebreak() }
      text(weight: "bold", fill: accent, str(number)) + "\u{2002}" + body
    })
  }
}

// Texts, each a number and a body, in the order of their numbers. They can be kept whole, each in one
// column, only if none is longer than a column.
#let paragraphs(title, note, count, texts, keeps-whole: true) = {
  let sorted = texts.sorted(key: array.first)
  let body = if sorted.len() > most-measured { as-lines(sorted) } else { as-paragraphs(sorted, keeps-whole) }
  part(title, note, calc.min(measures.columns, count), body, texts.len())
}

#let hint-list(entries) = {
  let hints = for entry in entries {
    for (number, hint) in entry.lookup.hints.zip(entry.graded_hints) {
      if is-here(number) {
        ((number, hint-text(entry.face.rule.is_ordered, hint, is-switchboard: entry.face.is_switchboard)),)
      }
    }
  }
  paragraphs(word("lookup-hints"), none, if entries.any(entry => entry.logic != none) { 2 } else { 3 }, hints)
}

// An answer's steps: its deductions, or else just its presses.
#let steps-of(entry) = {
  if entry.reasoning == none { return (steps: entry.key, between: ", ") }
  let steps = brief-steps(entry.reasoning, boards.at(entry.face.board))
  (steps: steps, between: if steps.len() <= 2 * most-lines { "\n" } else { " · " })
}

// The two numbered parts of an answer, or the one of a single step.
#let parts(entry) = {
  let ((steps, between), lookup) = (steps-of(entry), entry.lookup)
  let ending = if has-others(entry) { ". " + words.answer-others } else if between == ", " {
    "."
  }
  // A word would catch the eye of whoever looks up another number, so it is written backwards.
  if spelled(entry) != none {
    ending += "\n" + word("kit-switchboard-spelled-back", letters: spelled(entry).rev())
  }
  if steps.len() == 1 { return ((lookup.answer, steps.first() + ending),) }
  let cut = 1 + int(lookup.cut * (steps.len() - 1))
  let pointer = words.lookup-on.replace("{number}", str(lookup.rest)).replace(" ", "\u{a0}")
  let first = steps.slice(0, cut).join(between) + if between == "\n" { between } else { " " } + pointer
  ((lookup.answer, first), (lookup.rest, steps.slice(cut).join(between) + ending))
}

#let answer-list(entries) = {
  let note = sentences(
    word("lookup-parts"),
    if entries.any(entry => entry.reasoning != none) { sentences(word("lookup-steps"), word("lookup-bold")) },
    if entries.any(entry => entry.face.rule.is_ordered) { word("lookup-ordered") },
  )
  let are-names-short = (
    boards.all(board => board.wiring != "listed") or entries.all(entry => entry.key.first().len() <= 4)
  )
  let are-all-short = (
    entries.len() <= most-measured and entries.all(entry => steps-of(entry).steps.len() <= 2 * most-lines)
  )
  paragraphs(
    word("lookup-answers"),
    note,
    if are-names-short { 4 } else { 3 },
    entries.map(parts).join().filter(part => is-here(part.first())),
    keeps-whole: are-all-short,
  )
}

#let lists(entries, chapters, rolled) = {
  let group((first, count)) = {
    let face = entries.at(first).face
    (
      title: if face.section == none { rule-mark(face) } else { face.section },
      entries: entries.slice(first, count: count),
    )
  }
  let sorted-rolled = rolled.sorted(key: entry => entry.face.id)
  let all = entries + rolled
  let rolled-group = if rolled.len() > 0 { ((title: word("rolled-title"), entries: sorted-rolled),) }
  if "index" in order.parts { index(chapters.map(group) + rolled-group) }
  if "hints" in order.parts and keeps("hints") { hint-list(all) }
  if "answers" in order.parts { answer-list(all) }
}
