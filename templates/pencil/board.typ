// A board to mark with a pencil: ruled cells, a honeycomb, or lamps with lines between them.
#import "/base/measures.typ": thickness
#import "/base/paint.typ": ink, soft
#import "/base/states.typ": has-more-states, untallied
#import "/base/type.typ": at, centred, stamp
#import "/base/words.typ": word
#import "/draw/lamps.typ": cells-of, digits, only-at, recast
#import "/draw/links.typ": link-ways, polylines, seam-tags
#import "shape.typ": cell-named, comb-point, comb-row, extent, is-linked, label-type, middles, rim, spreader
#import "signs.typ": corner-cross, jam-shade, lights, ring, shade, signs, times-beside, unmarked

#let rule = thickness(0.6pt) + luma(35%)

// Lays the signs of a picture on a board.
#let layer(board, picture, cell, fill) = {
  if board.kind == "grid" { return place(top + left, signs(picture, cell, fill)) }
  if board.comb == none {
    return for ((x, y), sign) in middles(board).zip(cells-of(picture)) {
      if sign != "_" { at((x - 0.5) * cell, (y - 0.5) * cell, signs(sign, cell, fill)) }
    }
  }
  let (rest, rows) = (picture.replace("\n", ""), ())
  for (indent, count) in board.comb {
    rows.push("i" * indent + rest.slice(0, count))
    rest = rest.slice(count)
  }
  at(0mm, (comb-point + 0.5 - comb-row) * cell, signs(
    rows.join("\n"),
    cell,
    fill,
    line-height: comb-row * 1em,
  ))
}

// The sign that fills a cell, and the one that locks it.
#let filling(board) = if board.comb != none { "H" } else if board.kind == "grid" { "S" } else { "W" }
#let locking(board) = if board.comb != none { "K" } else { "J" }

#let segments(cell, stroke, ways) = {
  polylines(ways.map(way => way.map(point => point.map(length => length * cell))), stroke)
}

#let grid-lines(board, cell, rule) = {
  let (columns, rows) = board.size.map(int)
  let inner = (
    range(1, columns).map(x => ((x, 0), (x, rows))) + range(1, rows).map(y => ((0, y), (columns, y)))
  )
  at(0mm, 0mm, stamp(columns * cell, rows * cell, {
    segments(cell, rule, inner)
    at(0mm, 0mm, rect(width: columns * cell, height: rows * cell, stroke: thickness(cell / 24) + ink))
  }))
}

// An edge that only one cell has is on the outline.
#let comb-lines(board, cell, rule) = {
  let edges = (:)
  for (x, y) in middles(board) {
    let corner(turn) = (x + comb-point * calc.sin(turn * 60deg), y + comb-point * calc.cos(turn * 60deg))
    for turn in range(6) {
      let (from, to) = (corner(turn), corner(turn + 1))
      let key = repr(
        (
          calc.round(2 * (from.first() + to.first())),
          calc.round((from.last() + to.last() - 2 * comb-point) / comb-row),
        ).map(int),
      )
      edges.insert(key, (ends: (from, to), is-shared: key in edges))
    }
  }
  let ends(is-shared) = edges.values().filter(edge => edge.is-shared == is-shared).map(edge => edge.ends)
  segments(cell, rule, ends(true))
  segments(cell, (thickness: thickness(cell / 24), paint: ink, cap: "round"), ends(false))
}

#let lines(board, cell, rule: rule) = {
  if board.kind == "grid" { return grid-lines(board, cell, rule) }
  if board.comb != none { return comb-lines(board, cell, rule) }
  let middle = spreader(board)
  segments(cell, thickness(cell / 24) + ink, link-ways(board).map(way => way.map(middle)))
  seam-tags(board, cell, spot => middle(spot).map(length => length * cell))
}

#let coordinates(board, cell) = {
  let ((left, top), (across, down)) = (rim(board), board.size)
  at(0mm, 0mm, stamp(left + across * cell, top + down * cell, {
    set text(size: label-type, fill: soft)
    for (column, letter) in board.letters.enumerate() {
      at(left + column * cell, 0mm, box(width: cell, align(center, letter)))
    }
    for row in range(int(down)) {
      at(0mm, top + row * cell, centred(left - 0.3 * label-type, cell, str(row + 1)))
    }
  }))
}

// A label stands under its lamp, which leaves the lamp free for a ring.
#let labels(board, cell) = {
  set text(size: label-type, fill: ink)
  for ((x, y), label) in middles(board).zip(board.labels) {
    let plate = box(fill: white, radius: 1.5pt, outset: (x: 0.4pt, y: 0.7pt), label)
    at((x - 0.5) * cell, (y + if has-more-states(board) { 0.3 } else { 0.27 }) * cell + 0.7pt, box(
      width: cell,
      align(center + top, plate),
    ))
  }
}

// The padlocks of jammed switches, and the holes.
#let obstacles(board, face, cell, fill) = {
  if face.jammed != none { layer(board, recast(face.jammed.seats.picture, locking(board), "_"), cell, fill) }
  if "_" in face.start.picture {
    layer(board, recast(face.start.picture.replace("_", "S"), "_", "_"), cell, fill)
  }
}

#let pencil-marks(board, marks, cell) = {
  let point(index) = middles(board).at(index).map(length => length * cell)
  for name in marks.crosses {
    corner-cross(..point(cell-named(board, name)), cell, is-comb: board.comb != none)
  }
  for (name, times) in marks.rings.map(press => untallied(board, press)) {
    ring(..point(cell-named(board, name)), cell, cell)
    times-beside(..point(cell-named(board, name)), cell, times)
  }
}

// Some layers on a board's lines, with the text that stands for them. `is-named` adds coordinates or labels.
#let framed(board, cell, alt, under, over, is-named) = {
  let (width, height) = extent(board).map(side => side * cell)
  let (left, top) = if is-named { rim(board) } else { (0mm, 0mm) }
  // The box is a hair wider than a row of glyphs, so that rounding can't break the row.
  let layers = box(width: width + 0.01pt, height: height, {
    under
    lines(board, cell)
    over
    if is-named and board.labels != none { labels(board, cell) }
  })
  figure(alt: alt, box(width: left + width + 0.01pt, height: top + height, {
    if is-named and board.kind == "grid" { coordinates(board, cell) }
    at(left, top, layers)
  }))
}

// A board with the holes and jams of a face, and the lamps of a picture.
#let pencil-board(board, face, picture, cell, alt, marks: unmarked, is-named: true, is-blank: false) = {
  let fill = if is-blank { soft } else { ink }
  let shading = if face.jammed != none {
    layer(board, recast(face.jammed.seats.picture, filling(board), "_"), cell, jam-shade)
  }
  shading += if marks.shaded.len() > 0 {
    layer(board, only-at(board, marks.shaded, filling(board)), cell, marks.at("tone", default: shade))
    layer(board, only-at(board, marks.shaded, "o"), cell, white)
  }
  let lamps = {
    if is-linked(board) { layer(board, recast(picture, "W", "o"), cell, white) + shading }
    obstacles(board, face, cell, fill)
    let lit = if is-named and board.labels != none { "L" } else { "#" }
    lights(
      picture,
      (picture, fill) => layer(board, picture.replace("#", lit), cell, fill),
      fill: fill,
      is-blank: is-blank,
    )
    if marks != unmarked { pencil-marks(board, marks, cell) }
  }
  framed(board, cell, alt, if not is-linked(board) { shading }, lamps, is-named)
}

// The switches to press, for marking at a glance: dots, which with more states say how often, or their
// numbers in this `order` of cells.
#let answer-board(board, face, pressed, cell, order: none) = {
  let dots = {
    if is-linked(board) {
      layer(board, recast(pressed.picture, "o", "o"), cell, white)
      layer(board, recast(pressed.picture, ".", "."), cell, ink)
    }
    if has-more-states(board) {
      layer(board, recast(pressed.picture, "W", "_"), cell, ink)
      layer(board, digits(pressed.picture), cell, white)
    } else if order == none { layer(board, recast(pressed.picture, "*", "_"), cell, ink) } else {
      for (number, index) in order.enumerate(start: 1) {
        let (x, y) = middles(board).at(index).map(length => (length - 0.5) * cell)
        at(x, y, centred(cell, cell, text(size: label-type, weight: "bold", str(number))))
      }
    }
  }
  let alt = word("alt-pressed", list: pressed.list)
  framed(board, cell, alt, obstacles(board, face, cell, luma(60%)), dots, false)
}
