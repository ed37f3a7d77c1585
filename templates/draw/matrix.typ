// Listed switches as a table: a row for each switch, and a wire down the column of each lamp.
#import "/base/measures.typ": type-size
#import "/base/paint.typ": ink, paint, theme
#import "/base/states.typ": has-more-states
#import "/base/type.typ": at, centred, fit
#import "lamps.typ": cells-of, label-size
#import "presses.typ": alt-flips

// Whether a board's lamps stand in one line, so that all its pictures can share their columns. A box with a
// parking place has just two states.
#let is-one-line(board) = board.kind == "row" and board.size.last() == 1 and not has-more-states(board)

#let longest-name(board) = calc.max(..board.switches.map(switch => switch.name.clusters().len()))

// The room that the switches' names need, in rows of this height.
#let name-width(board, row) = calc.max(row * 1.25, longest-name(board) * type-size(row * 0.46) * 0.66 + 3mm)

// A switch's name on a small key.
#let switch-key(name, width, height) = box(
  stroke: 0.8pt + ink,
  radius: theme.radius / 2,
  fill: white,
  inset: (x: 0.5mm),
  {
    fit(name, width - 1mm, height, height * 0.58, weight: "bold")
  },
)

// Where a switch meets the wire of a lamp that it flips.
#let contact(cell, row) = circle(radius: calc.min(cell * 0.2, row * 0.3, 3mm), fill: ink, stroke: none)

// One switch's contacts, under columns that are `cell` apart.
#let contacts(switch, cell, row, from: 0mm) = {
  let signs = cells-of(switch.lamps.picture)
  let last = signs.len() - signs.rev().position(sign => sign == "#")
  figure(alt: alt-flips(switch), box(width: signs.len() * cell, height: row, {
    at(0mm, row / 2, line(
      start: (from, 0mm),
      end: ((last - 0.5) * cell, 0mm),
      stroke: calc.max(0.5pt, row / 28) + ink,
    ))
    for (column, sign) in signs.enumerate() {
      if sign == "#" { at(column * cell, 0mm, centred(cell, row, contact(cell, row))) }
    }
  }))
}

// The table of some of a board's switches. Its columns begin at `indent`.
#let matrix(board, switches, cell, row, indent) = {
  let (head, gap) = (row * 0.85, 1.2mm)
  let height = head + switches.len() * row
  box(width: indent + board.lamps * cell, height: height, {
    place(top + left, pdf.artifact(box(width: 100%, height: 100%, for (
      column,
      label,
    ) in board.labels.enumerate() {
      let x = indent + column * cell
      let band = calc.min(cell * 0.76, 9mm)
      at(x + (cell - band) / 2, 0mm, rect(
        width: band,
        height: height,
        radius: theme.radius / 2,
        fill: paint.tint,
      ))
      at(x + cell / 2, head, line(
        end: (0mm, height - head - gap),
        stroke: calc.max(0.5pt, cell / 70) + paint.accent,
      ))
      let size = type-size(calc.min(1.1 * label-size(label.clusters().len(), cell), head * 0.62))
      at(x, 0mm, centred(cell, head, text(size: size, weight: "bold", fill: paint.accent, label)))
    })))
    let key-width = calc.min(indent, name-width(board, row)) - 2 * gap
    for (index, switch) in switches.enumerate() {
      let y = head + index * row
      at(0mm, y + gap / 2, switch-key(switch.name, key-width, row - gap))
      at(indent, y, contacts(switch, cell, row, from: key-width - indent))
    }
  })
}
