// A small picture of the table, set up for the worked example. It has no words, only numbers.
#import "/base/blocks.typ": badge
#import "/base/data.typ": boards, view
#import "/base/page.typ": ornament
#import "/base/paint.typ": faint, hairline, ink, paint, theme
#import "/base/type.typ": at
#import "/draw/diagram.typ": ground, switches
#import "/draw/lamps.typ": cells-of, glyphs, lamp, layer, lights, recast
#import "/draw/matrix.typ": is-one-line

// The picture is 100 units wide and this many high.
#let height-in-units = 62

#let piece-of-paper(width, height, body) = box(width: width, height: height, {
  at(0.5mm, 0.5mm, rect(width: width, height: height, radius: 0.6mm, fill: luma(85%)))
  at(0mm, 0mm, rect(width: width, height: height, radius: 0.6mm, fill: white, stroke: 0.6pt + ink))
  at(0mm, 0mm, box(width: width, height: height, body))
})

#let scribbles(x, y, length, step, count) = for index in range(count) {
  at(x, y + index * step, line(length: length, stroke: hairline))
}

// Lamps without labels or coordinates, in the middle of a box.
#let tiny-lamps(board, picture, x, y, width, height) = {
  let bare = (..board, kind: if board.kind == "free" { "free" } else { "row" })
  let (across, down) = board.size
  let cell = calc.min(width / across, height / down)
  at(x + (width - across * cell) / 2, y + (height - down * cell) / 2, box(width: across * cell + 0.1pt, {
    at(0mm, 0mm, ground(bare, cell, paint))
    switches(bare, picture, cell, paint)
    lights(picture, paint, (signs, fill) => layer(bare, signs, cell, fill))
  }))
}

#let tiny-card(board, shown, u) = piece-of-paper(19 * u, 26 * u, {
  at(1.2 * u, 1.2 * u, ornament(16.6 * u, height: 2 * u))
  scribbles(4 * u, 6.5 * u, 11 * u, 2 * u, 2)
  if is-one-line(board) {
    tiny-lamps(board, shown.start, 1.2 * u, 17 * u, 16.6 * u, 3 * u)
    tiny-lamps(board, shown.target, 1.2 * u, 20.3 * u, 16.6 * u, 3 * u)
  } else {
    tiny-lamps(board, shown.start, 1.5 * u, 10 * u, 16 * u, 14.5 * u)
  }
})

#let tiny-reference(board, u) = if is-one-line(board) {
  let switches = board.switches.slice(0, calc.min(7, board.switches.len()))
  let cell = calc.min(16.6 * u / board.lamps, 3 * u)
  let rows = switches.map(switch => recast(switch.lamps.picture, "*", "-")).join("\n")
  at(9.5 * u - board.lamps * cell / 2, 0mm, box(fill: paint.tint, stroke: hairline, glyphs(rows, cell, ink)))
} else {
  piece-of-paper(19 * u, 16 * u, scribbles(2 * u, 3 * u, 15 * u, 2.5 * u, 5))
}

// Markers in their boxes, or parked below.
#let tiny-boxes(board, picture, u) = {
  let step = calc.min(44 * u / board.lamps, 8 * u)
  for (index, sign) in cells-of(picture).enumerate() {
    let x = 48 * u + (index - board.lamps / 2) * step
    at(x + step * 0.06, 5 * u, box(width: step * 0.88, height: 14 * u, theme.fitting(
      step * 0.88,
      14 * u,
      paint,
    )))
    for (y, dash, is-here) in ((19.3 * u, none, sign == "#"), (28 * u, "dashed", sign != "#")) {
      at(x + step * 0.06, y, rect(width: step * 0.88, height: 7.5 * u, radius: u / 2, stroke: (
        paint: faint,
        thickness: 0.5pt,
        dash: dash,
      )))
      if is-here { at(x + step * 0.1, y + 3.75 * u - step * 0.4, lamp(sign == "#", step * 0.8)) }
    }
  }
}

#let pencil(u) = rotate(62deg, origin: top + left, {
  at(0mm, 0mm, polygon(
    fill: paint.mid,
    stroke: 0.5pt + ink,
    (0mm, 0mm),
    (15 * u, 0mm),
    (17.5 * u, 0.7 * u),
    (15 * u, 1.4 * u),
    (0mm, 1.4 * u),
  ))
})

// `names` are the things to draw, in the order of their numbers.
#let table-picture(width, names) = pdf.artifact(box(width: width, height: width * height-in-units / 100, {
  let u = width / 100
  let face = view.examples.at(0, default: (face: none)).face
  let board = boards.at(if face == none { 0 } else { face.board })
  let blank = board.blank.picture
  let shown = if face == none { (start: blank, target: blank) } else {
    (start: face.start.picture, target: face.target.picture)
  }
  let number(name, x, y) = if name in names {
    at(x * u, y * u, text(size: 8pt, badge(names.position(each => each == name) + 1)))
  }

  if "board" in names {
    let left = if is-one-line(board) { 0mm } else { 24 * u }
    at(left, 6 * u, piece-of-paper(73 * u - left, 51 * u, if is-one-line(board) {
      at(26 * u, 2 * u, ornament(44 * u, height: 2.5 * u))
      at(0mm, 3 * u, tiny-boxes(board, shown.start, u))
      scribbles(28 * u, 44 * u, 40 * u, 2.2 * u, 2)
    } else {
      // The board has no switches printed on it: their cells stay empty.
      tiny-lamps(
        (..board, is_switchboard: false),
        shown.start.replace("?", "."),
        3 * u,
        3 * u,
        43 * u,
        45 * u,
      )
    }))
  }
  at(3 * u, 8.5 * u, tiny-card(board, shown, u))
  if "reference" in names { at(3 * u, 36.5 * u, box(tiny-reference(board, u))) }
  if "log" in names {
    at(77 * u, 30 * u, piece-of-paper(20 * u, 27 * u, scribbles(2.5 * u, 5 * u, 15 * u, 2.8 * u, 8)))
    at(89 * u, 33 * u, pencil(u))
  }
  at(80 * u, 2 * u, rotate(8deg, piece-of-paper(16 * u, 22 * u, place(center + horizon, text(
    size: 9 * u,
    weight: "bold",
    fill: paint.accent,
    "?",
  )))))
  number("card", 0, 3)
  number("reference", 0, 54.5)
  number("board", 46, 54.5)
  number("log", 85, 54.5)
  number("guide", 75.5, 0)
}))
