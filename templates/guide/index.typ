// The index of a long guide: each puzzle's code, and the numbers of its hints and its answer.
#import "/base/data.typ": is-booklet, keeps
#import "/base/measures.typ": type-size
#import "/base/paint.typ": accent, hairline, soft
#import "/base/type.typ": eyebrow, fine, wrappable
#import "/base/words.typ": dotted, sentences, word
#import "columns.typ": column-width, gap, part, size, width

// The index has as few columns as fill no more than a page, at about this many lines to a column.
#let lines-to-a-column = 38
// Longer titles are left out, and so are all those of a deck with more cards than this.
#let (longest-title, most-titled) = (24, 200)
#let has-hints = keeps("hints")

// What the index calls each puzzle: a booklet's by its title, where that is enough to tell it by.
#let labels(faces) = {
  let titles = faces.map(face => if face.title == none { face.id } else { face.title })
  let are-short = titles.all(title => title.clusters().len() <= longest-title)
  if are-short and is-booklet and titles.dedup().len() == titles.len() { return titles }
  if are-short and faces.len() <= most-titled { return faces.map(face => dotted(face.id, face.title)) }
  faces.map(face => if face.id.len() > longest-title { wrappable(face.id) } else { face.id })
}

#let column-heads() = {
  let hints = if has-hints { range(1, 4).map(number => word("hint-number", number: number)) } else { () }
  grid.header(none, none, ..(hints + (word("lookup-answer"),)).map(head => fine(head, size: 6pt)))
}

// The lines of some entries, with columns of numbers that are `cell` wide.
#let lines(entries, names, cell) = {
  let cells = ()
  let code-size = type-size(6.5pt)
  for (entry, name) in entries.zip(names) {
    cells += (text(weight: "bold", name), text(size: code-size, fill: soft, entry.face.code))
    if has-hints {
      let (first, second, third) = entry.lookup.hints.map(str)
      cells += (if entry.graded_hints.first().free { "*" + first } else { first }, second, third)
    }
    cells.push(text(weight: "bold", fill: accent, str(entry.lookup.answer)))
  }
  grid(
    columns: (1fr, 3.6 * code-size) + (cell,) * if has-hints { 4 } else { 1 },
    align: (start, ..(end,) * 5),
    inset: (y: 0.5em),
    stroke: (bottom: hairline),
    ..if cell >= 4.2 * type-size(6pt) { (column-heads(),) },
    ..cells,
  )
}

// The same as plain lines with figures of one width, since a table of a thousand rows is slow to set.
#let quick-lines(entries, names, digits) = {
  set text(number-width: "tabular")
  let padding = range(digits + 1).map(length => "\u{2007}" * (digits + 1 - length))
  par(for (entry, name) in entries.zip(names) {
    let hints = if has-hints { entry.lookup.hints.map(str) } else { () }
    if has-hints and entry.graded_hints.first().free { hints.first() = "*" + hints.first() }
    name + " · " + entry.face.code + h(1fr)
    for hint in hints { padding.at(hint.len(), default: "") + hint }
    text(weight: "bold", fill: accent, "\u{2007}" + str(entry.lookup.answer))
    linebreak()
  })
}

// Each group has a `title` and its `entries`.
#let index(groups) = {
  let entries = groups.map(group => group.entries).join()
  let names = labels(entries.map(entry => entry.face))
  let digits = str(calc.max(..entries.map(entry => entry.lookup.answer))).len()
  let least-cell = size * (0.62 * digits + 0.7)
  let longest = calc.max(..names.map(name => if type(name) == str { name.len() } else { longest-title }))
  let needed = longest * size * 0.6 + 4.2 * size + 4.3 * least-cell
  let count = calc.clamp(int((width + gap) / (needed + gap)), 1, calc.min(3, calc.ceil(
    entries.len() / lines-to-a-column,
  )))
  let cell = calc.min(least-cell + calc.max(0mm, column-width(count) - needed) / 5, 2.4 * least-cell)

  let first = 0
  let body = for group in groups {
    if group.title != none {
      block(above: 1.6em, below: 0.2em, sticky: true, eyebrow(wrappable(group.title)))
    }
    let own = names.slice(first, count: group.entries.len())
    if entries.len() > most-titled { quick-lines(group.entries, own, digits) } else {
      lines(group.entries, own, cell)
    }
    first += group.entries.len()
  }
  let some-free = has-hints and entries.any(entry => entry.graded_hints.first().free)
  let note = sentences(
    word(if has-hints { "lookup-columns" } else { "lookup-columns-answer" }),
    if some-free { word("lookup-free") },
    if some-free and not is-booklet { word("lookup-costly") },
  )
  if count == 1 { body = block(width: calc.min(width, needed + 9 * least-cell), body) }
  part(word("lookup-index"), note, count, body, entries.len())
}
