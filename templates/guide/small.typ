// Hints and answers as small pictures. They are ruled grids, so that nobody takes a press for a lit lamp.
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": accent, ink
#import "/base/states.typ": has-more-states
#import "/base/type.typ": at, centred, fit
#import "/base/words.typ": word
#import "/draw/lamps.typ": cells-of, digits, on-cell, picture-of, recast
#import "/pencil/signs.typ": signs
#import "sentences.typ": detours, hint-text

// A cell holds a number of two digits from this size on, or two of them, one above the other.
#let numbered-cell = 2.25 * measures.least-type
// The counts of the rows take this share of a cell.
#let counts-share = 0.75

#let is-ruled(board) = board.kind == "grid" and board.wiring != "listed" and not board.is_switchboard

#let ruled(board, picture, cell, alt, over: none, extra: 0mm) = {
  let (width, height) = board.size.map(side => side * cell)
  // The box is a hair wider than a row of glyphs, so that rounding can't break the row.
  figure(alt: alt, box(width: width + extra + 0.01pt, height: height, signs(picture, cell, ink) + over))
}

// The picture of a card's cells, with a sign in some.
#let marked(board, face, cells, sign) = {
  let all = cells-of(recast(face.start.picture, "Y", "Y"))
  for index in cells { all.at(index) = sign }
  picture-of(board, all)
}

#let numbers-in(cells, index) = range(cells.len()).filter(at => cells.at(at) == index).map(at => str(at + 1))

// What a cell says, in lines. Of three numbers, the first two share one.
#let lines-in(cells, index) = {
  let numbers = numbers-in(cells, index)
  if numbers.len() == 3 { (numbers.slice(0, 2).join(","), numbers.last()) } else { numbers }
}

// Whether the numbers of some presses fit into their cells.
#let can-number(cells) = (
  cells.len() < 100
    and cells.map(lines-in.with(cells)).all(lines => lines.len() <= 2 and lines.first().len() <= 3)
)

// The number of each press in its cell.
#let numbered(board, face, cells, cell, alt) = {
  set text(weight: "bold")
  set par(leading: 0.22em)
  let numbers = for index in cells.dedup() {
    let own = lines-in(cells, index)
    let size = type-size(cell * if own.len() > 1 { 0.44 } else { 0.6 })
    on-cell(board, index, cell, centred(cell, cell, text(size: size, own.join(linebreak()))))
  }
  ruled(board, marked(board, face, (), "Y"), cell, alt, over: numbers)
}

// A count beside each row. The grid is empty, so any word on detours can stand on it.
#let row-counts(board, face, hint, cell, alt) = {
  let (width, height) = board.size.map(side => side * cell)
  let note = if hint.detours > 0 {
    at(cell / 4, cell / 2, box(fill: white, fit(detours(hint), width - cell / 2, height - cell, 6.5pt)))
  }
  let counts = for (row, count) in hint.rows.enumerate() {
    let number = text(size: type-size(cell * 0.68), weight: "bold", fill: accent, str(count))
    at(width, row * cell, centred(counts-share * cell, cell, number))
  }
  ruled(board, marked(board, face, (), "Y"), cell, alt, over: counts + note, extra: counts-share * cell)
}

// Whether a hint on a ruled board can be drawn.
#let is-drawable(board, hint) = {
  if hint.kind == "spread" {
    let has-room-for-note = hint.detours == 0 or calc.min(..board.size) > 3 and measures.has-miniatures
    return hint.rows.len() > 0 and calc.max(..hint.rows) < 10 and has-room-for-note
  }
  hint.kind in ("press", "leave") or hint.kind == "opening" and can-number(hint.cells)
}

#let hint-picture(board, face, hint, cell) = {
  let alt = hint-text(hint, board)
  if hint.kind == "spread" { return row-counts(board, face, hint, cell, alt) }
  if hint.kind == "opening" { return numbered(board, face, hint.cells, cell, alt) }
  ruled(board, marked(board, face, hint.cells, if hint.kind == "press" { "Z" } else { "V" }), cell, alt)
}

// A dot for each press, or where order matters its number. With more states, a dot says how often.
#let answer-picture(board, entry, cell) = {
  let alt = word("alt-pressed", list: entry.key.join(", "))
  if entry.order != none { return numbered(board, entry.face, entry.order, cell, alt) }
  let (picture, is-counted) = (entry.map.picture, has-more-states(board))
  let counts = if is-counted {
    (
      at(0mm, 0mm, signs(recast(picture, "W", "_"), cell, ink))
        + at(0mm, 0mm, signs(digits(picture), cell, white))
    )
  }
  ruled(board, recast(picture, "Z", "Y"), cell, alt, over: counts)
}
