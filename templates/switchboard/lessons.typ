// The pictures that teach switchboards. A frame has a `shape`, a function that will `draw` it, and a `text`.
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": accent, ink
#import "/base/words.typ": word
#import "grid.typ": frames, in-cell, picture-from, shape-of, signs-in, square-shape, switchboard
#import "marks.typ": pointer, stamped, verdicts, wires
#import "/draw/links.typ": polylines

// Marks from earlier frames are paler than the new one.
#let earlier = luma(42%)

#let frame(shape, picture, text, over) = (
  shape: shape,
  text: text,
  draw: cell => switchboard(shape, picture, cell, text, over: over(cell)),
)

#let switches-of(board, lamp) = board.wires.filter(wire => lamp in wire.flips).map(wire => wire.seat)

// A frame for each step of an example that single lamps solve.
#let single-frames(sketch) = {
  let (shape, picture, steps) = (shape-of(sketch.board), sketch.picture, sketch.steps)
  for (count, step) in steps.enumerate() {
    let (lamp, before) = (step.lamps.first(), steps.slice(0, count))
    let rings = before.filter(other => other.press and other.switch in switches-of(sketch.board, lamp))
    let kind = if signs-in(picture).at(lamp) == "#" { "shining" } else { "dark" }
    let over(cell) = {
      frames(shape, picture, step.lamps, cell)
      verdicts(shape, picture, before, cell, fill: earlier)
      verdicts(shape, picture, (step,), cell)
      pointer(shape, lamp, step.switch, cell)
    }
    (frame(shape, picture, word("switchboard-" + kind + "-" + str(rings.len())), over),)
  }
}

// Some framed lamps, wired to their empty switches, with a star on the one that they decide.
#let comparison(shape, picture, pairs, extra, cell) = {
  frames(shape, picture, pairs.map(array.first), cell)
  wires(shape, pairs.filter(pair => pair.last() != extra), cell, trims: (0.4, 0))
  wires(shape, pairs.filter(pair => pair.last() == extra), cell, trims: (0.4, 0.3))
  let shared = pairs.map(array.last).filter(switch => switch != extra)
  stamped(shape, picture, shared, "o", cell, fill: white)
  for switch in shared.dedup() {
    in-cell(shape, switch, cell, text(size: type-size(0.45 * cell), weight: "bold", "2"))
  }
  stamped(shape, picture, (extra,), "A", cell)
}

// The hard step of an example, and then both ways in which it can end. The second has the lamps of that switch flipped.
#let hard-frames(sketch) = {
  let (board, picture, steps) = (sketch.board, sketch.picture, sketch.steps)
  let count = steps.position(step => step.lamps.len() > 1)
  let (shape, step, before) = (shape-of(board), steps.at(count), steps.slice(0, count))
  let key = "switchboard-" + if step.lamps.len() == 2 { "pair" } else { "triple" }
  let is-empty(switch) = before.all(other => other.switch != switch)
  let pairs = step
    .lamps
    .map(lamp => switches-of(board, lamp).filter(is-empty).map(switch => (lamp, switch)))
    .join()
  let marked(cell) = verdicts(shape, picture, before, cell, fill: earlier)
  let ending(press) = {
    let signs = signs-in(picture)
    for lamp in board.wires.find(wire => wire.seat == step.switch).flips {
      if press != step.press and signs.at(lamp) != "-" { signs.at(lamp) = if signs.at(lamp) == "#" { "." } else { "#" } }
    }
    frame(shape, picture-from(shape, signs), word(key + if press { "-ring" } else { "-cross" }), cell => {
      marked(cell) + frames(shape, picture, step.lamps, cell)
      verdicts(shape, picture, ((..step, press: press),), cell)
    })
  }
  let first = frame(shape, picture, word(key + "-find"), cell => {
    marked(cell) + comparison(shape, picture, pairs, step.switch, cell)
  })
  (first, ending(true), ending(false))
}

#let frames-of(lesson) = if lesson.lamps == 1 { single-frames(lesson.sketch) } else {
  hard-frames(lesson.sketch)
}

// The ways in which a pair most often stands, where a lamp counts all the switches that touch it. `L` is a lamp.
#let pair-shapes = (beside: "-??-\n-LL?\n----", corner: "-L?-\n-?L-\n---?", gap: "-?-?\nL?L-\n----")

#let shape-frames() = for (name, drawn) in pair-shapes {
  let (shape, signs) = (square-shape(3, 4), signs-in(drawn))
  let cells(sign) = range(signs.len()).filter(index => signs.at(index) == sign)
  let touch(a, b) = (
    calc.abs(calc.rem(a, 4) - calc.rem(b, 4)) <= 1 and calc.abs(calc.quo(a, 4) - calc.quo(b, 4)) <= 1
  )
  let pairs = cells("L").map(lamp => cells("?").filter(touch.with(lamp)).map(switch => (lamp, switch))).join()
  let extras = cells("?").filter(switch => pairs.filter(pair => pair.last() == switch).len() == 1)
  assert.eq(extras.len(), 1, message: "a pair has just one extra switch")
  let picture = drawn.replace("L", ".")
  let over(cell) = comparison(shape, picture, pairs, extras.first(), cell)
  (frame(shape, picture, word("switchboard-shape-" + name), over),)
}

// A lamp between its last two switches, and the mark that says whether those match.
#let match-frames() = for (sign, key, mark) in ((".", "match", "="), ("#", "differ", "/")) {
  let (shape, picture) = (square-shape(2, 2), "??\n" + sign + "-")
  let over(cell) = {
    frames(shape, picture, (2,), cell)
    let pen = (thickness: cell / 14, paint: ink, cap: "round")
    let strokes = (
      (0.42, 0.58).map(y => ((0.68, y), (1.32, y))) + if mark == "/" { (((0.86, 0.76), (1.14, 0.24)),) }
    )
    polylines(strokes.map(ends => ends.map(point => point.map(length => length * cell))), pen)
  }
  (frame(shape, picture, word("switchboard-" + key), over),)
}

// Frames side by side, each at most so tall, with their texts below them or `beside` them. In large print, they stand
// one below another.
#let frame-row(frames, width, height, size, beside: false, is-numbered: true, most: 13mm) = {
  let (columns, gap) = (calc.min(frames.len(), measures.columns), 4mm)
  let (wide, beside) = ((width - gap * (columns - 1)) / columns, beside or columns == 1)
  let shown(number, frame) = {
    let (across, down) = frame.shape.size
    let cell = calc.min(
      most * measures.pictures,
      wide * if beside { 0.45 } else { 1 } / across,
      height * measures.pictures / down,
    )
    let lead = if is-numbered { text(weight: "bold", fill: accent, str(number) + " ") }
    let caption = text(size: type-size(size), lead + frame.text)
    block(breakable: false, if beside {
      grid(
        columns: 2,
        column-gutter: 2.5mm,
        align: start + horizon,
        (frame.draw)(cell), caption,
      )
    } else {
      block(below: 2.5mm, (frame.draw)(cell)) + caption
    })
  }
  set par(leading: 0.5em)
  grid(columns: (1fr,) * columns, column-gutter: gap, row-gutter: gap, ..frames
      .enumerate(start: 1)
      .map(pair => shown(..pair)))
}
