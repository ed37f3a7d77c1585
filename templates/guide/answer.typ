// One card's answer, in as much detail as its room allows.
#import "/base/data.typ": boards
#import "/base/measures.typ": measures
#import "/base/paint.typ": accent, hairline, ink
#import "/base/reasons.typ": labelled, reason, switch-labeller
#import "/base/type.typ": eyebrow, small, wrappable
#import "/base/words.typ": word
#import "/draw/diagram.typ": cell-for, position
#import "/draw/keys.typ": rings
#import "/draw/lamps.typ": least-cell
#import "/draw/matrix.typ": is-one-line, switch-key
#import "/draw/presses.typ": press-map
#import "/draw/switchboards.typ": spelled, spelled-line
#import "sentences.typ": brief-steps, proof-line, verdict

// A key of more presses, or of longer names, is a line of text and no row of large keys.
#let (most-keys, longest-key) = (9, 3)

// A longer key gets no picture for each press.
#let most-pictured = 24

#let presses(entry) = {
  let (side, key) = (12mm, entry.key.map(switch-labeller(boards.at(entry.face.board))))
  if key.len() <= most-keys and key.all(name => name.clusters().len() <= longest-key) {
    key.map(name => switch-key(name, side, side)).join(h(2mm))
  } else {
    text(
      weight: "bold",
      size: if key.len() <= most-keys { 1.4em } else { 1em },
      wrappable(key.join(", ")),
    )
  }
}

#let opening(entry) = {
  block(below: 1em, sticky: true, eyebrow(word("guide-key", id: entry.face.id), size: 9pt))
  block(below: 1em, presses(entry))
  block(small(proof-line(entry)))
  if spelled(entry) != none { block(strong(wrappable(spelled-line(spelled(entry))))) }
}

#let ruled(columns, ..cells) = grid(
  columns: columns,
  align: start + horizon,
  inset: (y: 0.55em, right: 1em),
  stroke: (top: hairline),
  ..cells,
)

// The deductions. Lamps in one line are shown after each press.
#let deductions(entry, board) = {
  let (face, has-pictures) = (entry.face, is-one-line(board) and measures.columns > 1 and entry.steps != none)
  let row(lamps, name) = if has-pictures { (if lamps != none { position(board, lamps, 7.5mm, name) },) }
  let cells = if has-pictures { (strong(word("start")), none) + row(face.start, word("start")) } else { () }
  for step in entry.reasoning.steps.map(step => labelled(step, board)) {
    let action = if step.press { text(weight: "bold", fill: accent, verdict(step)) } else { verdict(step) }
    cells += (action, small(reason(step))) + row(step.then, word("example-now"))
  }
  if entry.reasoning.rest.len() > 0 { cells += (none, small(word("reason-rest"))) + row(none, none) }
  ruled((auto, 1fr) + if has-pictures { (auto,) }, ..cells)
}

// The deductions in brief, to be read down each column.
#let steps-in-columns(reasoning, board) = {
  let steps = brief-steps(reasoning, board)
    .enumerate(start: 1)
    .map(((number, step)) => small(str(number) + ".") + " " + step)
  let count = calc.min(3, measures.columns)
  let runs = steps.chunks(calc.ceil(steps.len() / count))
  par(small(word("lookup-steps")))
  grid(columns: (1fr,) * count, column-gutter: 1em, ..runs.map(run => small(fill: ink, run.join(
      linebreak(),
    ))))
}

// The lamps after each press, or `none` if those would be too small.
#let after-each-press(entry, board, width) = {
  let columns = if is-one-line(board) { int(3 / measures.pictures) } else { int(6 / measures.pictures) }
  let cell = cell-for(board, width / columns - 3mm, 32mm * measures.pictures, most: 7mm * measures.pictures)
  if cell < least-cell(board) { return none }
  let frame(caption, lamps, seat: none) = block(breakable: false, {
    block(below: 0.5em, small(caption))
    let ring = if board.is_switchboard and seat != none { rings(board, (seat,), cell) }
    position(board, lamps, cell, caption, jammed: entry.face.jammed, over: ring, has-backdrop: false)
  })
  let frames = entry
    .steps
    .enumerate(start: 1)
    .map(((number, step)) => frame(
      str(number) + ". " + word("press", switch: switch-labeller(board)(step.name)),
      step.lamps,
      seat: step.seat,
    ))
  grid(columns: (1fr,) * columns, column-gutter: 2mm, row-gutter: 1em, frame(
      word("start"),
      entry.face.start,
    ), ..frames)
}

#let map-of(entry, board, width, height) = if entry.map != none and not entry.face.rule.is_ordered {
  let cell = cell-for(board, width, height, most: 9mm * measures.pictures)
  if cell >= least-cell(board) { press-map(board, entry.face, entry.map, cell) }
}

// The ways to print an answer in this width, the fullest first.
#let answers(entry, width) = {
  let board = boards.at(entry.face.board)
  let map = map-of(entry, board, width * 0.4, 45mm)
  let beside(body, map: map) = if map == none { body } else if measures.columns == 1 {
    body + block(map)
  } else {
    grid(
      columns: (1fr, auto),
      column-gutter: 6mm,
      body, map,
    )
  }
  let ways = ()
  if entry.reasoning != none {
    ways.push(beside(opening(entry)) + block(above: 1.2em, deductions(entry, board)))
    ways.push(beside(opening(entry)) + block(above: 1.2em, steps-in-columns(entry.reasoning, board)))
  } else if entry.steps != none and entry.key.len() <= most-pictured {
    let frames = after-each-press(entry, board, width)
    if frames != none { ways.push(opening(entry) + block(above: 1.2em, frames)) }
  }
  let large-map = map-of(entry, board, width * 0.5, 95mm)
  ways + (beside(opening(entry), map: large-map), opening(entry))
}
