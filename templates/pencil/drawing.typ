// All that is drawn of a pencil puzzle: its board or its table, any TARGET, and any boards for steps.
#import "/base/data.typ": order
#import "/base/measures.typ": line-of, measures
#import "/base/paint.typ": ink
#import "/base/states.typ": has-more-states
#import "/base/type.typ": at, widest
#import "/base/words.typ": word
#import "/draw/diagram.typ": describe
#import "/draw/lamps.typ": recast
#import "/switchboard/puzzle.typ": switchboard-drawing, switchboard-plan
#import "board.typ": pencil-board
#import "shape.typ": extent, is-listed, label-type, rim, unwired
#import "signs.typ": unmarked
#import "table.typ": pencil-table, table-measures

// The cell that a pencil wants on a board, and in a table, where only names are ringed.
#let (board-cell, table-cell) = (8.6mm * calc.sqrt(measures.pictures), calc.max(6mm, 1.7 * label-type))
// In a smaller cell than this, a label does not fit under its lamp.
#let labelled-cell = 3.8 * label-type
// A cell grows to so many times the one that is wanted. Whoever asks for few puzzles to a page wants them large.
#let most-ease = if order.at("per_page", default: none) == none { 1.65 } else { 3.2 }
// The side boards' cells, as a share of the main one's.
#let (target-share, step-share) = (0.45, 0.62)
// A puzzle of more presses has only this many boards for its steps.
#let most-steps = 24
// One whose PAR is hidden has this many, since their number would tell it.
#let steps-without-par = 8
#let (gap, caption-height) = (2.5mm, line-of(7pt))

#let step-count(face) = {
  if not face.rule.is_ordered { 0 } else if face.par == none { steps-without-par } else {
    calc.min(face.par, most-steps)
  }
}
// Those for the steps, and the TARGET.
#let side-count(face) = step-count(face) + int(face.aim != "off")

// A way to draw a puzzle, whose side boards stand in so many columns. Its `parts` lie side by side, and
// each has a size that is partly `fixed` and partly counted in `cells`.
#let arrangement(board, face, columns) = {
  if is-listed(board) {
    return (wanted: table-cell, parts: (table-measures(board, face, steps: step-count(face)),))
  }
  let (across, down) = extent(board)
  let parts = ((fixed: rim(board), cells: (across, down)),)
  let share = if face.rule.is_ordered or has-more-states(board) { step-share } else { target-share }
  if side-count(face) > 0 {
    let rows = calc.ceil(side-count(face) / columns)
    parts.push((
      fixed: (columns * gap, rows * (caption-height + gap / 2)),
      cells: (columns * across * share, rows * down * share),
    ))
  }
  let wanted = if board.labels == none { board-cell } else { calc.max(board-cell, labelled-cell) }
  (wanted: wanted, parts: parts, columns: columns, share: share)
}

#let sized(way, cell) = {
  let side(part, axis) = part.fixed.at(axis) + part.cells.at(axis) * cell
  (
    ..way,
    cell: cell,
    ease: cell / way.wanted,
    width: way.parts.map(part => side(part, 0)).sum(),
    height: calc.max(..way.parts.map(part => side(part, 1))),
  )
}

#let largest(board, face, width, height) = {
  let ways = range(1, calc.clamp(side-count(face), 1, 6) + 1).map(columns => {
    let way = arrangement(board, face, columns)
    let across = (
      (width - way.parts.map(part => part.fixed.first()).sum())
        / way.parts.map(part => part.cells.first()).sum()
    )
    let down = way.parts.map(part => (height - part.fixed.last()) / part.cells.last())
    sized(way, calc.max(0.5mm, calc.min(across, ..down, most-ease * way.wanted)))
  })
  ways.sorted(key: way => (way.cell, -way.height)).last()
}

// The largest drawing within a room. At an `ease` of 1, its cells are just as large as a pencil wants.
#let plan(board, face, width, height) = {
  if face.is_switchboard { return switchboard-plan(face, width, height) }
  if is-listed(board) { return largest(board, face, width, height) }
  // Typst remembers a call, so all puzzles that agree in this much are planned once.
  let kind = (aim: face.aim, rule: face.rule, par: if face.rule.is_ordered { face.par })
  largest(unwired(board), kind, width, height)
}

// The boards beside the main one, each a caption and a picture. A `solution` fills in the steps.
#let side-boards(board, face, cell, solution) = {
  let draw(picture, alt, ..look) = pencil-board(board, face, picture, cell, alt, is-named: false, ..look)
  for step in range(step-count(face)) {
    let drawn = if solution == none {
      draw(recast(face.start.picture, ".", "."), word("alt-blank"), is-blank: true)
    } else {
      let (lamps, next) = (solution.steps.at(step).lamps, solution.key.slice(step + 1).at(0, default: none))
      draw(lamps.picture, describe(lamps, word("example-now")), marks: (
        ..unmarked,
        rings: if next == none { () } else { (next,) },
      ))
    }
    ((str(step + 1), drawn),)
  }
  if face.aim != "off" {
    ((word("target"), draw(face.target.picture, describe(face.target, word("target")))),)
  }
}

// A puzzle as planned. A `solution` has the names of its `key`, and under LIT ONLY its `steps`.
#let drawing(board, face, plan, solution: none) = {
  if face.is_switchboard {
    return switchboard-drawing(face, plan.cell, solution)
  }
  let rings = if solution == none { () } else if face.rule.is_ordered and not is-listed(board) {
    solution.key.slice(0, 1)
  } else {
    solution.key
  }
  let marks = (..unmarked, rings: rings)
  if is-listed(board) {
    let steps = range(step-count(face)).map(step => if solution != none {
      solution.steps.at(step).lamps.picture
    })
    return pencil-table(board, face, face.start.picture, plan.cell, marks: marks, steps: steps)
  }
  let (board, alt) = (unwired(board), describe(face.start, word("start")))
  if face.jammed != none {
    alt += " " + word("labelled", label: word("jammed"), text: face.jammed.names.join(", ")) + "."
  }
  if solution != none { alt += " " + word("alt-pressed", list: solution.key.join(", ")) }
  let main = pencil-board(board, face, face.start.picture, plan.cell, alt, marks: marks)
  if side-count(face) == 0 { return main }
  let (across, down) = extent(board).map(side => side * plan.cell)
  box(width: plan.width, height: plan.height, {
    at(0mm, 0mm, main)
    for (index, (caption, drawn)) in side-boards(board, face, plan.cell * plan.share, solution).enumerate() {
      let x = rim(board).first() + across + gap + calc.rem(index, plan.columns) * (across * plan.share + gap)
      let y = calc.quo(index, plan.columns) * (down * plan.share + caption-height + gap / 2)
      at(x, y, text(size: label-type, weight: "bold", fill: ink, caption))
      at(x, y + caption-height, drawn)
    }
  })
}

// A drawing at its largest, on a page that is just as large.
#let bare-page(board, face, solution: none) = {
  let (plan, margin) = (plan(board, face, 2000mm, 2000mm), 1.5mm)
  // A caption may be wider than the narrow board under it.
  let overhang = if face.is_switchboard or is-listed(board) or face.aim == "off" { 0mm } else {
    calc.max(0mm, widest(word("target"), label-type) - extent(board).first() * plan.share * plan.cell)
  }
  page(
    width: plan.width + overhang + 2 * margin,
    height: plan.height + 2 * margin,
    margin: 0mm,
    fill: white,
    at(margin, margin, drawing(board, face, plan, solution: solution)),
  )
}
