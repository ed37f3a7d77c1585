// The solved example of a lesson, a step to a picture.
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": accent
#import "/base/reasons.typ": pressed, reason
#import "/base/words.typ": counted, word
#import "/draw/diagram.typ": describe
#import "/draw/lamps.typ": cells-of
#import "board.typ": pencil-board
#import "drawing.typ": plan
#import "shape.typ": cell-named, is-listed
#import "signs.typ": unmarked
#import "table.typ": least-row, pencil-table

// The cells that a switch flips.
#let reach(switch) = (
  cells-of(switch.lamps.picture).enumerate().filter(pair => pair.last() == "#").map(array.first)
)

// A frame has the `lamps` to draw, their `marks`, and a `text`. These follow the reasoning. Each shows a new
// mark.
#let reasoned-frames(example) = {
  let (steps, rest) = example.reasoning
  let marks-after(count) = {
    let named(press) = steps.slice(0, count).filter(step => step.press == press).map(pressed)
    (..unmarked, rings: named(true), crosses: named(false))
  }
  for (count, step) in steps.enumerate(start: 1) {
    let verdict = word(
      if step.press { "pencil-example-ring" } else { "pencil-example-cross" },
      switch: pressed(step),
    )
    let shaded = step.lamps.map(name => cell-named(example.board, name))
    (
      (
        lamps: example.face.start,
        marks: (..marks-after(count), shaded: shaded),
        text: reason(step) + " " + strong(verdict),
      ),
    )
  }
  let last = marks-after(steps.len())
  let text = word("pencil-example-end", presses: counted("presses", example.face.par))
  ((lamps: example.face.start, marks: (..last, crosses: last.crosses + rest), text: text),)
}

// These show the lamps as they change.
#let pressed-frames(example) = {
  let states = (example.face.start,) + example.steps.map(step => step.lamps)
  for (lamps, switch) in states.zip(example.flips) {
    let text = word("pencil-example-press", switch: switch.name, list: switch.lamps.list)
    ((lamps: lamps, marks: (..unmarked, rings: (switch.name,), shaded: reach(switch)), text: text),)
  }
  ((lamps: states.last(), marks: unmarked, text: word("pencil-example-dark")),)
  if not example.face.rule.is_ordered {
    let marks = (..unmarked, rings: example.key)
    ((lamps: example.face.start, marks: marks, text: word("pencil-example-answer")),)
  }
}

// A lesson's example in so many columns. Each picture is at most `height` tall, and stands beside its text if
// there is just one column.
#let example-frames(lesson, width, height, columns, size) = {
  let (example, gap) = (lesson.example, 4mm)
  let (board, face) = (example.board, (..example.face, rule: (name: "free", is_ordered: false, mark: none)))
  let frames = if lesson.topic == "step" { reasoned-frames(example) } else { pressed-frames(example) }
  let columns = calc.min(columns, measures.columns)
  let wide = if columns == 1 { width * 0.42 } else { (width - gap * (columns - 1)) / columns }
  // A table's rows hold names, which do not shrink with its cells. So it takes the room that it needs.
  let least-cell = if is-listed(board) { least-row } else { 0mm }
  let is-cramped = plan(board, face, wide, 2000mm).cell < least-cell
  if is-cramped { (columns, wide) = (1, width) }
  let cell = calc.max(least-cell, plan(board, face, wide, height * measures.pictures).cell)
  let cells = for (number, frame) in frames.enumerate(start: 1) {
    let picture = if is-listed(board) {
      pencil-table(board, face, frame.lamps.picture, cell, marks: frame.marks)
    } else {
      pencil-board(
        board,
        face,
        frame.lamps.picture,
        cell,
        describe(frame.lamps, word("example-now")),
        marks: frame.marks,
      )
    }
    let caption = text(
      size: type-size(size),
      text(weight: "bold", fill: accent, str(number) + ". ") + frame.text,
    )
    (
      block(breakable: false, if columns == 1 and not is-cramped {
        grid(
          columns: (wide, 1fr),
          column-gutter: gap,
          align: start + horizon,
          picture, caption,
        )
      } else {
        block(below: 2.2mm, picture) + caption
      }),
    )
  }
  set par(leading: 0.5em)
  grid(columns: (1fr,) * columns, column-gutter: gap, row-gutter: 1.4 * gap, ..cells)
}
