// A solution drawn press by press: the worked example of the rules, and the key in the guide.
#import "parts.typ": *
#import "lamps.typ": *

// One position under another, so that each lamp can be followed down its column.
#let ladder(face, steps, width, height, most, points) = {
  let tall = calc.min(height / (steps.len() + 1), (board.rows + 0.35) * most + line-of(points) * 0.4)
  let side = width * 0.23
  let cell = cell-for(width - 2 * side - 6mm, tall * 0.86, most: most)
  if cell < least-cell * 1.3 or tall < line-of(points) * 2.2 or side < size(points) * 8 { return none }
  let rung(title, note, lamps) = (
    block(width: side, {
      set block(spacing: 0pt)
      block(fit(title, side, line-of(points), size(points), where: start + horizon, weight: "bold"))
      if note != none { block(fit(note, side, line-of(points), size(points * 0.9), where: start + horizon, fill: soft)) }
    }),
    position(lamps, cell, title),
    fit(word("on") + ": " + listed(lamps, room: 60), side, tall, size(points), where: start + horizon),
  )
  let flipped(step) = word("example-flips", list: listed(board.switches.find(switch => switch.name == step.name).lamps, room: 24))
  grid(
    columns: (side, 1fr, side), rows: tall, align: (start + horizon, center + horizon, start + horizon),
    stroke: (_, row) => if row > 0 { (top: hairline) },
    ..rung(word("start"), none, face.start),
    ..steps.enumerate(start: 1).map(((number, step)) => rung(str(number) + ". " + word("press", switch: step.name), flipped(step), step.lamps)).flatten(),
  )
}

// START and the lamps after each press, or `none` if they can't be drawn legibly in this room.
#let storyboard(face, steps, width, height, most: 11mm, points: 8.5) = {
  let rungs = if not is-grid { ladder(face, steps, width, height, most, points) }
  if rungs != none { return rungs }
  let caption = line-of(points) * if is-grid { 1.3 } else { 2.5 }
  let (columns, cell) = best-grid(steps.len() + 1, width, height, caption, gap: 5mm, most: most)
  let room = (width + 5mm) / columns - 5mm
  if cell < least-cell * 1.15 or room < size(points) * 6 { return none }
  let frame(title, lamps, pressed) = box(width: room, align(center, {
    let one-line(string, ..look) = block(spacing: 0pt, fit(string, room, line-of(points) * 1.25, size(points), ..look))
    one-line(title, weight: "bold")
    block(spacing: 0pt, position(lamps, cell, title, over: if pressed != none { boxed(pressed, cell) }))
    if not is-grid { one-line(word("on") + ": " + listed(lamps, room: room / (size(points) * 0.5) - 4), fill: soft) }
  }))
  let frames = steps.enumerate(start: 1).map(((number, step)) => frame(str(number) + ". " + word("after", switch: step.name), step.lamps, step.at))
  grid(columns: columns, gutter: 5mm, frame(word("start"), face.start, none), ..frames)
}

#let worked-example(example, width, height, points: 8.5, most: 8mm) = {
  let (face, steps) = (example.face, example.steps)
  let opening = if face.id == "" { word("example-invented", par: face.par) } else { word("example-card", id: face.id, par: face.par) }
  let aim = word("target") + ": " + if face.target.count == 0 { word("dark") } else { listed(face.target) } + "."
  let drawn = storyboard(face, steps, width, height, most: most, points: points)
  if drawn == none { drawn = storyboard(face, steps, width, height * 2, most: most, points: points) }
  block(sticky: true, par(opening + " " + aim))
  if drawn != none { block(drawn, breakable: false) } else {
    par(word("start") + ": " + listed(face.start) + ". " + word("example-long", key: steps.map(step => step.name).join(", ")))
  }
  par(word(if about.booklet { "example-end-booklet" } else { "example-end" }, presses: counted("presses", face.par)))
}
