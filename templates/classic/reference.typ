// The switch reference: a row of lamps per switch, or on a patterned grid the one rule.
#import "parts.typ": *
#import "lamps.typ": *

#let pattern-rule() = word("pattern-" + board.pattern) + " " + word(if board.wrap { "pattern-wrap" } else { "pattern-flat" })

#let sample(switch, cell, points: 10) = align(center, block(breakable: false, {
  let press = word("press", switch: switch.name)
  let wraps = board.wrap and board.pattern != "row-column" and calc.min(board.rows, board.columns) > 2 and switch.at < board.columns
  let caption = if wraps { word(if switch.at == 0 { "reference-corner" } else { "reference-edge" }, press: press) } else { press }
  block(below: 2mm, text(size: size(points), weight: "bold", caption))
  flips(switch, cell)
}))

// Presses in the middle, at an edge and in a corner: the first large, the others below it.
#let samples(width, height, points: 10, most: 20mm) = {
  let (first, ..others) = board.switches
  let caption = line-of(points) + 5mm
  let small = cell-for(width / 2 - 3mm, height * 0.42 - caption, most: most * 0.75)
  if others.len() == 0 or small < least-cell { return sample(first, cell-for(width, height - caption, most: most), points: points) }
  stack(
    spacing: 5mm,
    sample(first, cell-for(width, height * 0.56 - caption, most: most), points: points),
    grid(columns: (1fr,) * others.len(), ..others.map(switch => sample(switch, small, points: points))),
  )
}

// On a single row of lamps, a wire runs from the switch to the last lamp that it flips.
#let wired(switch, cell) = box({
  let marks = switch.lamps.picture.codepoints()
  let from = -0.1
  for (index, mark) in if board.rows == 1 and not is-grid { marks.enumerate() } else { () } {
    if mark == "#" {
      at(from * cell, cell / 2, pdf.artifact(line(length: (index + 0.11 - from) * cell, stroke: 0.9pt + accent)))
      from = index + 0.89
    }
  }
  flips(switch, cell)
})

// A switch's plate, with its lamps. The plate stays on the left in any language, where the wire begins.
#let row(switch, width, height, points) = {
  let longest = calc.max(..board.switches.map(switch => switch.name.clusters().len()))
  let plate = calc.min(width * 0.3, calc.max(calc.min(height * 0.62, width * 0.13, 17mm), size(points) * (0.75 * longest + 0.8)))
  let (gap, words) = (width * 0.025, width * 0.24)
  let cell = cell-for(width - plate - words - 2 * gap, height * 0.86, most: 17mm)
  let tall = calc.min(height * 0.72, calc.max(plate * 1.2, size(points) * 1.6), calc.max(20mm, size(points) * 1.6))
  block(width: width, height: height, spacing: 0pt, breakable: false, stroke: (bottom: hairline), align(horizon, text(dir: ltr, grid(
    columns: (plate, 1fr, words),
    column-gutter: gap,
    align: (horizon, center + horizon, horizon),
    box(radius: 2mm, stroke: 1.2pt + ink, fill: tint, inset: (x: 0.5mm), fit(switch.name, plate - 1mm, tall, calc.max(size(points), calc.min(tall * 0.5, plate * 0.6)), weight: "bold")),
    wired(switch, cell),
    fit(word("reference-flips") + " " + switch.lamps.list, words, height * 0.9, size(points), where: start + horizon, dir: if about.right_to_left { rtl } else { ltr }),
  ))))
}

// Every listed switch, in as many columns and pages as legible lamps need.
#let rows(width, height, points: 13) = {
  let count = board.switches.len()
  let cell-in(width) = cell-for(width * 0.55, 200mm)
  let lowest(width) = calc.max(
    diagram-size(calc.min(cell-in(width), least-cell * if width > 120mm { 1.6 } else { 1.25 })).last() / 0.86,
    least * 1.3 * calc.ceil(calc.max(..board.switches.map(switch => switch.lamps.list.len() + 8)) * least * 0.6 / (width * 0.24)),
    line-of(9) * 2.2,
  )
  let half = (width - 8mm) / 2
  let columns = if count * lowest(width) > height and cell-in(half) >= least-cell * 1.4 { 2 } else { 1 }
  let room = if columns == 2 { half } else { width }
  let tall = calc.max(lowest(room), calc.min(height / calc.ceil(count / columns) - 0.01mm, 34mm + board.rows * 4mm))
  let points = calc.min(points, tall / 1pt * 0.36, room / 1pt * 0.036)
  for line in board.switches.chunks(columns) {
    block(spacing: 0pt, breakable: false, stack(dir: ltr, spacing: 8mm, ..line.map(switch => row(switch, room, tall, calc.max(points, 6)))))
  }
}

#let reference-sheet() = sheet({
  let (width, height) = sheet-room()
  head(word("reference-title"), word(if board.pattern == none { "reference-text" } else { "reference-grid" }), width)
  if board.pattern == none { rows(width, height - head-height) } else {
    let words = line-of(13) * if large { 5 } else { 4 }
    block(spacing: 0pt, fit(pattern-rule(), width, words, size(13)))
    block(above: 3mm, width: 100%, samples(width, height - head-height - words - 8mm, points: 12))
  }
})
