// The pictures that teach switchboards. A frame has a `shape`, a function that will `draw` it, and a `text`.
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": accent, ink
#import "/base/words.typ": counted, word
#import "/draw/lamps.typ": cells-of, cells-with, picture-of
#import "/draw/links.typ": polylines
#import "grid.typ": frames, shape-of, square-shape, switchboard, touch
#import "marks.typ": mood, pointer, question, stamped, verdicts, wires

// Marks from earlier frames are paler than the new one.
#let earlier = luma(42%)

#let frame(shape, picture, text, over) = (
  shape: shape,
  text: text,
  draw: cell => switchboard(shape, picture, cell, text, over: over(cell)),
)

#let switches-of(board, lamp) = board.wires.filter(wire => lamp in wire.flips).map(wire => wire.seat)

// How many rings a lamp has after some steps.
#let rings-at(board, lamp, steps) = (
  steps.filter(step => step.press and step.switch in switches-of(board, lamp)).len()
)

// A frame for each step of an example that single lamps solve.
#let single-frames((board, picture, steps)) = for (count, step) in steps.enumerate() {
  let (shape, lamp, before) = (shape-of(board), step.lamps.first(), steps.slice(0, count))
  let has = rings-at(board, lamp, before)
  let rings = if has == 0 { word("switchboard-no-ring") } else { counted("switchboard-rings", has) }
  let said = if step.press { word("switchboard-wanted", rings: rings, count: has + 1) } else {
    word("switchboard-already", rings: rings)
  }
  let over(cell) = {
    frames(shape, picture, step.lamps, cell)
    verdicts(shape, picture, before, cell, fill: earlier)
    verdicts(shape, picture, (step,), cell)
    pointer(shape, lamp, step.switch, cell)
  }
  (frame(shape, picture, said, over),)
}

// Some framed lamps, with a diamond on each empty switch that they share and a question mark on the extra one.
// `pairs` has each lamp with each of those. Wires join them where that is not plain to see.
#let comparison(shape, picture, pairs, extra, cell, is-wired: false) = {
  frames(shape, picture, pairs.map(array.first), cell)
  if is-wired { wires(shape, pairs, cell) }
  stamped(shape, picture, pairs.map(array.last).filter(switch => switch != extra), "A", cell)
  question(shape, extra, cell)
}

// The shape and the picture of a sketch, less any rows of bare tiles at its foot.
#let cropped(board, picture) = {
  if board.comb != none or board.wrap { return (shape-of(board), picture) }
  let rows = picture.trim(regex("(\n-+)+"), at: end).split("\n")
  (square-shape(rows.len(), board.columns), rows.join("\n"))
}

// The hard step of a sketch, and then its two cases, before the extra is marked. One has the lamps of that switch flipped.
#let hard-frames((board, picture, steps)) = {
  let (shape, picture) = cropped(board, picture)
  let count = steps.position(step => step.lamps.len() > 1)
  let (step, before) = (steps.at(count), steps.slice(0, count))
  let key = "switchboard-" + if step.lamps.len() == 2 { "pair" } else { "triple" }
  let is-empty(switch) = before.all(other => other.switch != switch)
  let pairs = step
    .lamps
    .map(lamp => switches-of(board, lamp).filter(is-empty).map(switch => (lamp, switch)))
    .join()
  let marked(cell) = verdicts(shape, picture, before, cell, fill: earlier)
  let flipped = cells-of(picture)
  for lamp in board.wires.find(wire => wire.seat == step.switch).flips.filter(lamp => lamp < flipped.len()) {
    flipped.at(lamp) = ("#": ".", ".": "#").at(flipped.at(lamp), default: "-")
  }
  let is-wired = step.lamps.len() > 2 or board.wiring in ("knight", "row-column")
  let compared(cell, ..look) = marked(cell) + comparison(shape, picture, pairs, step.switch, cell, ..look)
  let case(press) = {
    let signs = if press == step.press { cells-of(picture) } else { flipped }
    let is-happy(lamp) = (signs.at(lamp) == "#") == calc.odd(rings-at(board, lamp, before))
    let over(cell) = compared(cell) + step.lamps.map(lamp => mood(shape, lamp, is-happy(lamp), cell)).join()
    let drawn = frame(
      shape,
      picture-of(shape, signs),
      word(key + if press { "-ring" } else { "-cross" }),
      over,
    )
    (..drawn, lead: word("switchboard-case", number: if press { 1 } else { 2 }))
  }
  (frame(shape, picture, word(key + "-find"), compared.with(is-wired: is-wired)), case(true), case(false))
}

// For steps of two lamps and of three, how they often stand where a lamp counts all that touches it. `L` is a lamp.
#let common-shapes = (
  "2": (beside: "-??-\n-LL?\n----", corner: "-L?-\n-?L-\n---?", gap: "-?-?\nL?L-\n----"),
  "3": (chain: "-?-?-\nL?L?L\n--?--", hub: "?L-\nL??\n?L-"),
)

#let shape-frames(lamps) = for (name, drawn) in common-shapes.at(str(lamps)) {
  let (columns, switches) = (drawn.position("\n"), cells-with("?", drawn))
  let pairs = cells-with("L", drawn)
    .map(lamp => switches.filter(touch.with(columns, lamp)).map(switch => (lamp, switch)))
    .join()
  let extras = switches.filter(switch => calc.odd(pairs.filter(pair => pair.last() == switch).len()))
  assert.eq(extras.len(), 1, message: "a step has just one extra switch")
  let (shape, picture) = (square-shape(3, columns), drawn.replace("L", "."))
  let over(cell) = comparison(shape, picture, pairs, extras.first(), cell, is-wired: lamps > 2)
  (frame(shape, picture, word("switchboard-shape-" + name), over),)
}

// A lamp beside its last two switches, and the mark that says whether those match.
#let match-frames() = for (sign, key) in ((".", "match"), ("#", "differ")) {
  let (shape, picture) = (square-shape(2, 2), "??\n" + sign + "-")
  let over(cell) = {
    frames(shape, picture, (2,), cell)
    let strokes = (0.42, 0.58).map(y => ((0.68, y), (1.32, y)))
    if key == "differ" { strokes.push(((0.86, 0.76), (1.14, 0.24))) }
    let pen = (thickness: cell / 14, paint: ink, cap: "round")
    polylines(strokes.map(ends => ends.map(point => point.map(length => length * cell))), pen)
  }
  (frame(shape, picture, word("switchboard-" + key), over),)
}

// Frames side by side, each at most so tall, with their texts below them or `beside` them. In large print, they stand
// one below another.
#let frame-row(frames, width, height, size, beside: false, is-numbered: false) = {
  let (columns, gap) = (calc.min(frames.len(), measures.columns), 4mm)
  let (wide, beside) = ((width - gap * (columns - 1)) / columns, beside or columns == 1)
  let shown(number, frame) = {
    let (across, down) = frame.shape.size
    let room = (wide * if beside { 0.45 } else { 1 }, height * measures.pictures)
    let picture = (frame.draw)(calc.min(12mm * measures.pictures, room.first() / across, room.last() / down))
    let lead = if is-numbered { str(number) + "." } else { frame.at("lead", default: none) }
    let caption = text(
      size: type-size(size),
      if lead != none { text(weight: "bold", fill: accent, lead) + " " } + frame.text,
    )
    block(breakable: false, if beside {
      grid(
        columns: 2,
        column-gutter: 2.5mm,
        align: start + horizon,
        picture, caption,
      )
    } else {
      block(below: 2.5mm, picture) + caption
    })
  }
  set par(leading: 0.5em)
  grid(columns: (1fr,) * columns, gutter: gap, ..frames.enumerate(start: 1).map(pair => shown(..pair)))
}

// A lesson's sketch in such a row: steps in their order, or the cases of a hard one.
#let lesson-row(lesson, ..room) = if lesson.sketch != none {
  if lesson.lamps == 1 { frame-row(single-frames(lesson.sketch), ..room, is-numbered: true) } else {
    frame-row(hard-frames(lesson.sketch), ..room)
  }
}
