// A book's hints and answers, as lists under the puzzles' numbers. A list is of no use to a stray glance.
#import "/base/data.typ": about, boards, order, view
#import "/base/measures.typ": measures, type-size
#import "/base/page.typ": ornament
#import "/base/paint.typ": accent, soft
#import "/base/type.typ": eyebrow, fine, fit, fit-display, setup, titled, wrappable
#import "/base/words.typ": dotted, given, sentences, word
#import "/guide/sentences.typ": has-others, hint-text
#import "/pencil/puzzle.typ": name-of
#import "page.typ": body-size, book-pages, headed-pages, height, page-head, scale, width

#let name = word("guide-title")
#let size = type-size(8.2pt * scale)
// A practice puzzle that is printed solved needs no more.
#let entries = view.entries.filter(entry => not entry.in_rules)
// The text for a longer key might not fit into one column.
#let most-unbroken = 40
#let digit(entry) = if entry.face.number != none { calc.rem(entry.face.number, 10) }

#let answer(entry) = {
  let ending = if entry.face.rule.is_ordered { word("book-ordered") } else if has-others(entry) {
    word("answer-others")
  }
  wrappable(sentences(entry.key.join(", ") + ".", ending)) + " " + fine(entry.face.code)
}

// Each text as a paragraph, with its puzzle's number hanging beside it.
#let paragraphs(text-of) = {
  let highest = calc.max(1, ..given(..entries.map(entry => entry.face.number)))
  let indent = 0.65em * str(highest).len() + 0.7em
  let digits = entries.map(entry => if order.by_digit { digit(entry) })
  set par(hanging-indent: indent, leading: 0.5em)
  for (index, (entry, digit)) in entries.zip(digits).enumerate() {
    if digit != none and (index == 0 or digits.at(index - 1) != digit) {
      block(above: 1.7em, below: 1em, sticky: true, eyebrow(word("book-ending", digit: digit), size: 7pt))
    }
    let number = text(weight: "bold", fill: accent, wrappable(name-of(entry.face)))
    let hanging = if entry.face.number == none { number + " " } else { box(width: indent, number) }
    let is-last = digit != none and digits.at(index + 1, default: none) != digit
    let mark = if is-last [#metadata(digit)<last-of-digit>]
    block(breakable: entry.key.len() > most-unbroken, spacing: 0.85em, mark + par(hanging + text-of(entry)))
  }
}

#let answers-note() = sentences(
  word("book-answers"),
  if entries.any(entry => has-others(entry) or entry.solutions == none) { word("book-others") },
  word("book-code"),
)

// A list's running head, with the digit that the page begins with.
#let running-head(title) = {
  let digits = query(<last-of-digit>).filter(mark => mark.location().page() >= here().page())
  dotted(title, if digits.len() > 0 { word("book-ending", digit: digits.first().value) })
}

#let list-pages(list) = {
  let hint = ("hints1", "hints2", "hints3").position(other => other == list)
  let title = word(if hint == none { "lookup-answers" } else { "book-" + list })
  let text-of = if hint == none { answer } else {
    entry => hint-text(entry.graded_hints.at(hint), boards.at(entry.face.board))
  }
  let note = sentences(if hint == none { answers-note() }, if order.by_digit { word("book-by-digit") })
  headed-pages(
    () => running-head(title),
    {
      if order.begins {
        page-head(title)
        block(above: 4mm, below: 6mm, text(size: size, fill: soft, note))
      }
      text(size: size, columns(
        calc.min(measures.columns, if width < 90mm { 1 } else { 2 }),
        gutter: 6mm,
        paragraphs(text-of),
      ))
    },
  )
}

// Answers that come on their own have a cover with none.
#let cover() = page(footer: none, {
  block(ornament(width, height: 6mm * scale))
  v(1fr)
  block(fit-display(about.title, width, height * 0.18, 20pt * scale))
  titled(name, fit-display(name, width, height * 0.16, 32pt * scale))
  block(fit(word("guide-keep"), width, height * 0.14, 11pt * scale, weight: "bold"))
  v(1fr)
  fine(word("guide-code"), size: 8pt)
})

#show: setup.with(name: name, size: body-size)
#show: book-pages

#if order.list == none { cover() } else if order.list in ("looks", "verdicts", "grids") {
  import "switchboard-answers.typ": switchboard-pages
  switchboard-pages(order.list, entries)
} else { list-pages(order.list) }
