// A puzzle whose switches follow no rule, as a table: a column for each lamp, and a row for each switch.
#import "/base/measures.typ": thickness
#import "/base/paint.typ": ink, soft
#import "/base/states.typ": untallied
#import "/base/type.typ": at, fit, widest
#import "/base/words.typ": sentences, word
#import "/draw/diagram.typ": describe
#import "/draw/lamps.typ": cells-of, recast
#import "/draw/presses.typ": alt-flips
#import "shape.typ": cell-labels, label-type
#import "signs.typ": cross, lights, ring, shade, signs, times-beside, unmarked

#let head-height = 1.4 * label-type
// In a lower row than this, a name would touch the lines.
#let least-row = 1.25 * label-type
// A longer name shrinks, or takes two lines.
#let widest-name = 14 * label-type

// The cells that hold a lamp, and the switches that are left beside any holes.
#let columns-of(face) = (
  cells-of(face.start.picture).enumerate().filter(pair => pair.last() != "_").map(array.first)
)
#let switches-of(board, face) = {
  let columns = columns-of(face)
  board.switches.filter(switch => switch.seat == none or switch.seat in columns)
}

// The rows of lamps above the switches, each a name and a picture.
#let upper-rows(face, start) = {
  ((word("start"), start),)
  if face.aim != "off" { ((word("target"), face.target.picture),) }
  if face.aim == "pattern" and not face.rule.is_ordered { ((word("log-change"), none),) }
}

#let name-width(board, face) = {
  let names = upper-rows(face, "").map(array.first) + board.switches.map(switch => switch.name)
  calc.min(widest-name, calc.max(..names.map(name => widest(name, label-type))) * 0.8 + label-type)
}

// Its size, as a part that is fixed and a part that is counted in cells.
#let table-measures(board, face, steps: 0) = (
  fixed: (name-width(board, face), head-height),
  cells: (columns-of(face).len(), upper-rows(face, "").len() + switches-of(board, face).len() + steps),
)

// `steps` are pictures of the lamps after each press, for the rows under the switches; `none` is left to fill in.
#let pencil-table(board, face, start, cell, marks: unmarked, steps: ()) = {
  let (columns, switches, upper) = (columns-of(face), switches-of(board, face), upper-rows(face, start))
  let (left, count) = (name-width(board, face), upper.len() + switches.len() + steps.len())
  let (width, height) = (left + columns.len() * cell, head-height + count * cell)
  let y(row) = head-height + row * cell
  let middle(index) = left + (columns.position(column => column == index) + 0.5) * cell
  let in-columns(picture) = columns.map(index => cells-of(picture).at(index)).join()
  let draw(row) = (picture, fill) => at(left, y(row), signs(in-columns(picture), cell, fill))
  let named(row, name) = at(0mm, y(row), fit(name, left - 1mm, cell, label-type, weight: "bold"))
  let jammed = if face.jammed == none { () } else { face.jammed.names }
  let rings = marks.rings.map(press => untallied(board, press)).to-dict()
  let alt = sentences(
    describe(face.start, word("start")),
    describe(face.target, word("target")),
    ..switches.map(alt-flips),
  )

  figure(alt: alt, box(width: width + 0.01pt, height: height, {
    for index in marks.shaded {
      at(middle(index) - cell / 2, y(0), rect(width: cell, height: count * cell, fill: shade))
    }
    for index in columns {
      at(middle(index) - cell / 2, 0mm, fit(
        cell-labels(board).at(index),
        cell,
        head-height,
        label-type,
        fill: soft,
      ))
      at(middle(index) - cell / 2, y(0), line(end: (0mm, count * cell), stroke: thickness(0.5pt) + luma(45%)))
    }
    for row in range(1, count) {
      let is-heavy = row in (upper.len(), upper.len() + switches.len())
      at(0mm, y(row), line(length: width, stroke: if is-heavy { 1.1pt + ink } else {
        thickness(0.5pt) + luma(45%)
      }))
    }
    at(0mm, y(0), rect(width: width, height: count * cell, stroke: 1.1pt + ink))
    for (row, (name, picture)) in upper.enumerate() {
      named(row, name)
      if picture != none { lights(picture, draw(row)) }
    }
    for (row, switch) in switches.enumerate(start: upper.len()) {
      let (x, down) = (left / 2 - 0.5mm, y(row + 0.5))
      named(row, switch.name)
      draw(row)(recast(switch.lamps.picture, "*", "_"), if switch.name in jammed { shade } else { ink })
      if switch.name in jammed { at(left - cell, y(row), signs("J", cell, ink)) }
      if switch.name in marks.crosses or switch.name in jammed { cross(x, down, cell, 0.32) }
      if switch.name in rings {
        ring(x, down, calc.min(left, widest(switch.name, label-type) + cell), cell)
        times-beside(left - 0.7 * cell, down + 0.2 * cell, cell, rings.at(switch.name))
      }
    }
    for (index, picture) in steps.enumerate() {
      let row = upper.len() + switches.len() + index
      at(1mm, y(row), box(height: cell, align(horizon, text(
        size: label-type,
        fill: soft,
        str(index + 1) + ".",
      ))))
      if picture == none { draw(row)(recast(start, ".", "."), luma(45%)) } else { lights(picture, draw(row)) }
    }
  }))
}
