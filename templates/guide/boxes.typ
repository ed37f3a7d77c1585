// What lies under one flap: a box for each hint, and one for the answer. A box has the `width` that it needs, or
// `none` for a text, and its `body`.
#import "/base/data.typ": boards, keeps
#import "/base/measures.typ": measures, type-size
#import "/base/reasons.typ": switch-labeller
#import "/base/states.typ": has-more-states
#import "/base/type.typ": wrappable
#import "/base/words.typ": dotted, given, word
#import "/draw/diagram.typ": diagram-size
#import "/draw/lamps.typ": least-cell
#import "/draw/matrix.typ": longest-name, switch-key
#import "/draw/presses.typ": press-map
#import "/draw/switchboards.typ": spelled, spelled-line
#import "sentences.typ": brief-steps, has-others, hint-text, spread
#import "small.typ": (
  answer-picture, can-number, counts-share, hint-picture, is-drawable, is-ruled, numbered-cell,
)

// A small board is drawn this large. A hint is drawn up to the first of these widths, and an answer up to the second.
#let side = 18mm * measures.pictures
#let (widest-hint, widest-answer) = (36mm, 105mm)
// The deductions stand beside an answer if they are this few, in a column of this width.
#let (most-steps, steps-width) = (16, 25mm)
// Up to this many listed switches are drawn as keys, so many to a line.
#let (most-keys, keys-to-a-line, key-side) = (12, 4, 7mm * measures.pictures)

#let cell-of(board, is-ordered) = calc.max(
  side / calc.max(..board.size),
  least-cell(board) * if is-ruled(board) or has-more-states(board) { 1.15 } else { 1.55 },
  if is-ordered { numbered-cell } else { 0mm },
)

#let text-box(body) = (width: none, body: body)
#let picture-box(width, height, body) = (width: width, height: height, body: body)

#let hint-box(board, face, hint) = {
  let cell = cell-of(board, face.rule.is_ordered and measures.has-miniatures)
  let (width, height) = board.size.map(side => side * cell)
  let is-too-fine = hint.kind == "opening" and cell < numbered-cell
  if not is-ruled(board) or not is-drawable(board, hint) or is-too-fine or width > widest-hint {
    return text-box(wrappable(if hint.kind == "spread" { spread(hint) } else { hint-text(hint, board) }))
  }
  let counts = if hint.kind == "spread" { counts-share * cell } else { 0mm }
  picture-box(width + counts, height, hint-picture(board, face, hint, cell))
}

// The key as a picture; `none` if none would show it.
#let key-picture(board, entry) = {
  // In large print, a grid with room for numbers would fill the flap.
  if entry.order != none and not measures.has-miniatures { return none }
  let cell = cell-of(board, entry.order != none)
  let suits-keys = entry.key.len() <= most-keys and longest-name(board) <= 2 and not has-more-states(board)
  // All flaps are as tall as the tallest, so a large figure among other boards gives way to keys.
  let is-too-tall = boards.len() > 1 and board.labels != none and board.size.last() * cell > 2 * side
  if entry.map == none or is-too-tall and suits-keys and not entry.face.rule.is_ordered {
    if not suits-keys { return none }
    let keys = entry.key.map(name => switch-key(name, key-side, key-side))
    let (columns, step) = (calc.min(keys-to-a-line, keys.len()), key-side + 1mm)
    return picture-box(
      columns * step,
      calc.ceil(keys.len() / columns) * step,
      grid(columns: columns, gutter: 1mm, ..keys),
    )
  }
  if board.size.first() * cell > widest-answer { return none }
  if is-ruled(board) and (entry.order == none or can-number(entry.order)) {
    return picture-box(..board.size.map(side => side * cell), answer-picture(board, entry, cell))
  }
  picture-box(..diagram-size(board, cell), press-map(board, entry.face, entry.map, cell))
}

// All that the picture does not say, line by line.
#let answer-notes(board, entry, picture, wants-steps) = {
  let is-numbered = entry.order != none and is-ruled(board) and can-number(entry.order)
  let key = if picture == none or entry.face.rule.is_ordered and not is-numbered {
    strong(wrappable(entry.key.map(switch-labeller(board)).join(", ")))
  }
  let has-steps = wants-steps and entry.reasoning != none and entry.reasoning.steps.len() <= most-steps
  given(key, spelled-line(spelled(entry)), ..if has-steps { brief-steps(entry.reasoning, board) })
}

#let answer-box(board, entry, wants-steps) = {
  let picture = key-picture(board, entry)
  let notes = answer-notes(board, entry, picture, wants-steps)
  if notes.len() == 0 { return picture }
  let words = notes.join(linebreak())
  if picture == none { return text-box(words) }
  let body = grid(
    columns: (picture.width, 1fr),
    column-gutter: 2mm,
    align: start + horizon,
    picture.body, par(leading: 0.3em, text(size: type-size(6.5pt), words)),
  )
  (width: picture.width + 2mm + steps-width, body: body)
}

// An entry's boxes, each with its `label`. The answer is the last.
#let boxes(entry, wants-steps) = {
  let (face, board) = (entry.face, boards.at(entry.face.board))
  let hints = if keeps("hints") { entry.graded_hints } else { () }
  for (number, hint) in hints.enumerate(start: 1) {
    let is-scored = face.most_presses != none and not face.practice
    let label = dotted(word("hint-number", number: number), if is-scored {
      word(if hint.free { "guide-free" } else { "guide-no-points" })
    })
    ((..hint-box(board, face, hint), label: label),)
  }
  ((..answer-box(board, entry, wants-steps), label: word("lookup-answer") + if has-others(entry) { " *" }),)
}
