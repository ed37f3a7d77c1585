// A solved puzzle, press by press.
#import "/base/data.typ": boards, rules
#import "/base/measures.typ": measures
#import "/base/paint.typ": accent, hairline
#import "/base/states.typ": has-more-states
#import "/base/type.typ": small, wrappable
#import "/base/words.typ": aim-line, board-name, jam-line, listed, rule-mark, sentences, word
#import "diagram.typ": cell-for, position
#import "lamps.typ": least-cell, only-at
#import "matrix.typ": contacts, is-one-line, longest-name
#import "presses.typ": press-marks

// An example with more presses is given as a list.
#let most-pictured = 8

// Lamps in one line: each press stands between the lamps before and after it, in the same columns.
#let as-rows(board, example, cell) = {
  let face = example.face
  let lamps-row(name, lamps) = (name, position(board, lamps, cell, word("example-now")), small(listed(lamps)))
  let rows = (lamps-row(strong(word("start")), face.start),)
  for (step, switch) in example.steps.zip(example.flips) {
    let name = text(weight: "bold", fill: accent, wrappable(word("press", switch: switch.name)))
    rows.push((
      name,
      contacts(switch, cell, cell * 0.7),
      small(word("example-flips", list: switch.lamps.list)),
    ))
    rows.push(lamps-row(small(word("example-now")), step.lamps))
  }
  rows.push(lamps-row(strong(word("target")), face.target))
  // Large print and long names leave no room for the lists beside the lamps.
  let has-lists = measures.columns > 1 and board.names == none and longest-name(board) <= 4
  let columns = if has-lists { (auto, auto, 1fr) } else { (1fr, auto) }
  grid(
    columns: columns,
    column-gutter: 1em,
    inset: (y: cell * 0.07),
    align: start + horizon,
    stroke: (_, row) => if row == rows.len() - 1 { (top: hairline) },
    ..rows.map(row => row.slice(0, columns.len())).flatten(),
  )
}

// Any other board: a picture before each press, with that press marked, and one of the end.
#let as-frames(board, example, cell, columns) = {
  let face = example.face
  let befores = (face.start,) + example.steps.map(step => step.lamps)
  let frames = for (index, lamps) in befores.enumerate() {
    let switch = example.flips.at(index, default: none)
    let mark = if switch != none and switch.seat != none {
      press-marks(board, only-at(board, (switch.seat,), "#"), cell)
    }
    let caption = if switch == none { word("example-solved") } else {
      str(index + 1) + ". " + word("press", switch: switch.name)
    }
    let name = word(if index == 0 { "start" } else { "example-now" })
    (
      block(breakable: false, {
        block(below: 0.7em, position(
          board,
          lamps,
          cell,
          name,
          jammed: face.jammed,
          over: mark,
          has-backdrop: false,
        ))
        small(text(weight: "bold", fill: accent, caption))
        if switch != none and board.wiring == "listed" {
          linebreak() + small(word("example-flips", list: switch.lamps.list))
        }
      }),
    )
  }
  grid(columns: (1fr,) * columns, column-gutter: 2mm, row-gutter: 1em, align: center, ..frames)
}

// START alone, with every press marked.
#let as-one-frame(board, (face, flips, ..), cell, caption) = align(center, block(breakable: false, {
  let marks = press-marks(board, only-at(board, flips.map(switch => switch.seat), "#"), cell)
  block(below: 0.7em, position(
    board,
    face.start,
    cell,
    word("start"),
    jammed: face.jammed,
    over: marks,
    has-backdrop: false,
  ))
  small(text(weight: "bold", fill: accent, wrappable(caption)))
}))

// The size of the lamps and the number of columns in which each press has a legible picture, no taller than
// `height`; `none` if there are none such.
#let frames-plan(example, width, height, most: 8mm) = {
  let (board, count) = (boards.at(example.face.board), example.steps.len() + 1)
  if count > most-pictured + 1 or is-one-line(board) { return none }
  for columns in (calc.min(count, 4), calc.min(count, 3), 2, 1) {
    let cell = cell-for(
      board,
      (width - 2mm * (columns - 1)) / columns,
      height,
      most: most * measures.pictures,
    )
    let is-ample = cell >= least-cell(board) * 1.2 and calc.rem(count, columns) != 1
    if is-ample or columns <= 2 and cell >= least-cell(board) { return (cell, columns) }
  }
}

// The steps, in such pictures if that can be done.
#let worked-steps(example, width, height, most: 8mm) = {
  let (board, plan) = (boards.at(example.face.board), frames-plan(example, width, height, most: most))
  if plan != none { return as-frames(board, example, ..plan) }
  let most = most * measures.pictures
  if is-one-line(board) and example.steps.len() <= most-pictured {
    return as-rows(board, example, calc.max(least-cell(board), calc.min(most, width * 0.54 / board.lamps)))
  }
  let key = word("example-long", key: example.steps.map(step => step.name).join(", "))
  // One picture may take the height of two rows of them.
  let cell = cell-for(board, width, 2 * height, most: most)
  if (
    cell >= least-cell(board) and not is-one-line(board) and example.flips.all(switch => switch.seat != none)
  ) {
    return as-one-frame(board, example, cell, key)
  }
  let line(key) = word("labelled", label: word(key), text: listed(example.face.at(key))) + "."
  par(wrappable(sentences(line("start"), line("target"), key)))
}

// What an example must say of its aim, where the cards have another.
#let own-aim(face, aim: rules.aim) = if face.aim != aim {
  if face.aim == "pattern" { word("labelled", label: word("target"), text: listed(face.target)) } else {
    aim-line(face)
  }
  "."
}

// The line that opens an example. `plan` is that of its frames.
#let example-opening(face, plan, aim: rules.aim) = sentences(
  if face.id == "" { word("example-invented", par: face.par) } else {
    word("example-card", id: face.id, par: face.par)
  },
  if face.rule.alternates { rule-mark(face) + "." },
  if (face.is_switchboard or boards.any(has-more-states)) and boards.len() > 1 {
    board-name(boards.at(face.board)) + "."
  },
  if face.jammed != none { jam-line(face) + "." },
  if plan != none { word("example-frames") },
  own-aim(face, aim: aim),
)
