// What a kit, a booklet and their guides say of switchboards.
#import "/base/blocks.typ": topic
#import "/base/data.typ": about, boards, rules
#import "/base/states.typ": has-more-states
#import "/base/type.typ": wrappable
#import "/base/words.typ": sentences, word
#import "keys.typ": holds-letters, lettered, lone-key
#import "lamps.typ": cells-of, lamp, numbered-lamp

// A word, or the one that takes its place on a switchboard.
#let word-for(is-switchboard, key, ..blanks) = word(
  if is-switchboard { "kit-switchboard-" + key } else { key },
  ..blanks,
)

// The states of a lamp in their order, where it has more than two.
#let cycle-legend(states, cell) = {
  let lamp(state) = box(baseline: 30%, pdf.artifact(numbered-lamp(state, cell)))
  let off = box(lamp(0) + strong(word("off")))
  (off, ..range(1, states).map(lamp), off).join(" → ")
}

// The signs of the pictures of some boards, each with its name.
#let signs-legend(cell, has-key: true, gap: 1.5em, boards: boards) = {
  if boards.dedup(key: board => board.states).len() == 1 and has-more-states(boards.first()) {
    return cycle-legend(boards.first().states, cell)
  }
  let label = if boards.first().labels != none { "" }
  let signs = ((lamp(true, cell, label: label), "on"), (lamp(false, cell, label: label), "off"))
  if has-key { signs.push((lone-key(cell), "kit-switchboard-switch")) }
  for (sign, key) in signs {
    let entry = box(baseline: 30%, pdf.artifact(sign)) + h(0.4em) + strong(word(key))
    if has-key { box(entry) + h(gap, weak: true) } else { entry + h(gap) }
  }
}

// What a switchboard is, and how it is set up.
#let cells-text() = sentences(
  if not rules.all_switchboards { word("kit-switchboard-some") },
  word("pattern-switchboard-cells"),
  word("kit-switchboard-setup"),
)
#let cells-topic() = topic(word("kit-switchboard-title"), cells-text())

#let counting-topic() = topic(word("kit-switchboard-count-title"), word("kit-switchboard-count"))

// The edition's riddle, and how the letters answer it.
#let riddle-topic() = if rules.some_letters {
  if about.riddle == none { return topic(word("kit-switchboard-letters"), word("kit-switchboard-read")) }
  topic(word("kit-switchboard-riddle"), wrappable(about.riddle))
  par(sentences(word("kit-switchboard-read"), word("kit-switchboard-answer")))
}

// A face's letters as a list, where its keys can't hold them.
#let letter-line(board, face, cell) = if face.letters != none and not holds-letters(board, cell) {
  let pairs = lettered(face).map(((index, letter)) => board.cells.at(index) + "\u{a0}" + letter)
  word("labelled", label: word("kit-switchboard-letters"), text: pairs.join(", "))
}

// The letters of the switches that the key of a guide's entry presses.
#let spelled(entry) = if entry.face.letters != none {
  let signs = cells-of(entry.map.picture)
  lettered(entry.face).filter(((index, _)) => signs.at(index) == "#").map(array.last).join()
}

#let spelled-line(letters) = if letters != none { word("kit-switchboard-spelled", letters: letters) }
