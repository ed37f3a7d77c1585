// A solved puzzle, press by press.
#import "/base/data.typ": boards, rules
#import "/base/measures.typ": measures
#import "/base/paint.typ": accent, hairline
#import "/base/type.typ": small, wrappable
#import "/base/words.typ": aim-line, board-name, jam-line, listed, sentences, word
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

// The steps, in pictures no taller than `height` if that can be done legibly.
#let worked-steps(example, width, height, most: 8mm) = {
  let board = boards.at(example.face.board)
  let (most, count) = (most * measures.pictures, example.steps.len() + 1)
  if count <= most-pictured + 1 {
    if is-one-line(board) {
      return as-rows(board, example, calc.max(least-cell(board), calc.min(most, width * 0.54 / board.lamps)))
    }
    for columns in (calc.min(count, 4), calc.min(count, 3), 2, 1) {
      let cell = cell-for(board, (width - 2mm * (columns - 1)) / columns, height, most: most)
      if (
        cell >= least-cell(board) * 1.2 and calc.rem(count, columns) != 1
          or columns == 1 and cell >= least-cell(board)
      ) {
        return as-frames(board, example, cell, columns)
      }
      if columns == 2 and cell >= least-cell(board) { return as-frames(board, example, cell, columns) }
    }
  }
  let line(key) = word("labelled", label: word(key), text: listed(example.face.at(key))) + "."
  par(wrappable(sentences(line("start"), line("target"), word(
    "example-long",
    key: example.steps.map(step => step.name).join(", "),
  ))))
}

// What an example must say of its aim, where the cards have another.
#let own-aim(face) = if face.aim != rules.aim {
  if face.aim == "pattern" { word("labelled", label: word("target"), text: listed(face.target)) } else {
    aim-line(face)
  }
  "."
}

// The line that opens an example.
#let example-opening(face) = sentences(
  if face.id == "" { word("example-invented", par: face.par) } else {
    word("example-card", id: face.id, par: face.par)
  },
  if face.is_switchboard and boards.len() > 1 { board-name(boards.at(face.board)) + "." },
  if face.jammed != none { jam-line(face) + "." },
  if not is-one-line(boards.at(face.board)) { word("example-frames") },
  own-aim(face),
)
