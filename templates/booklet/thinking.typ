// Three ways to think about the keychain's puzzles. No picture shows a whole puzzle, so none can solve one.
#import "/base/blocks.typ": section
#import "/base/data.typ": boards
#import "/base/measures.typ": measures
#import "/base/paint.typ": accent, faint, ink, paint
#import "/base/type.typ": at, centred, fine, small
#import "/base/words.typ": word
#import "/draw/diagram.typ": diagram, state
#import "/draw/lamps.typ": layer, on-cell
#import "page.typ": scale

#let board = boards.first()
#let cell = 5mm * scale

#let lesson(key, body) = section(word("way-" + key + "-title"), size: 11pt * scale, {
  par(word("way-" + key))
  block(above: 1em, breakable: false, body)
})

// A lamp with its four neighbours, on their own.
#let cross(key, picture) = {
  let piece = (..board, kind: "row", size: (3, 3), columns: 3)
  let (title, text) = (word("way-" + key + "-title"), word("way-" + key))
  block(below: 0.6em, diagram(piece, cell, title, state(piece, picture, cell, paint)))
  set par(leading: 0.45em)
  small(fill: ink, strong(title) + linebreak() + text)
}

#let crosses() = lesson("crosses", grid(
  columns: (1fr,) * calc.min(3, measures.columns),
  gutter: 2mm,
  align: center,
  cross("whole", "_#_\n###\n_#_"), cross("bitten", "_._\n##.\n_#_"), cross("hollow", "_#_\n#..\n_#_"),
))

// A mirror line, with one letter on each two lamps that face each other in it. Every such pair is shown, since
// any choice of them would be the answer to some puzzle.
#let mirrored(from, to, letters) = diagram(board, cell, word("way-mirror-title"), {
  layer(board, board.blank.picture, cell, faint)
  let point(ends) = ends.map(length => length * cell)
  at(0mm, 0mm, line(start: point(from), end: point(to), stroke: (
    paint: accent,
    thickness: 0.9pt,
    dash: "dashed",
  )))
  for (index, letter) in letters.replace("/", "").clusters().enumerate() {
    on-cell(board, index, cell, centred(cell, cell, fine(letter, size: 7.5pt, fill: ink)))
  }
})

#let beside(picture, text) = grid(
  columns: (auto, 1fr),
  column-gutter: 3mm,
  align: horizon,
  picture, small(fill: ink, text),
)

#let mirrors() = lesson("mirror", beside(
  mirrored((2, 0), (2, 4), "abba/cddc/effe/ghhg") + h(2mm) + mirrored((0, 0), (4, 4), " abc/a de/bd f/cef "),
  word("way-mirror-example"),
))

#let rows() = {
  let known = "____\n____\n#.#.\n____"
  let picture = diagram(board, cell, word("way-rows-example"), {
    layer(board, "....\n....\n____\n....", cell, faint)
    for index in range(4) {
      on-cell(board, index, cell, centred(cell, cell, fine(strong("?"), size: 7.5pt, fill: ink)))
    }
    state(board, known, cell, paint)
  })
  lesson("rows", beside(picture, word("way-rows-example")))
}
