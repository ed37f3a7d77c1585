// Where the parts of a card go. Whatever room its pictures and its wiring leave goes to the art at the top.
#import "/base/data.typ": boards
#import "/base/measures.typ": line-of, type-size
#import "/base/type.typ": heading-size
#import "/draw/diagram.typ": cell-for, diagram-size
#import "/draw/lamps.typ": least-cell
#import "/draw/matrix.typ": is-one-line

// All measures are for a poker card, and grow with the card.
#let scale-of(width, height) = calc.min(width / 63.5mm, height / 88.9mm)
#let inset-of(width, height) = calc.min(6mm, calc.max(3.4mm, 4mm * scale-of(width, height)))

// Card printers let no text come within an eighth of an inch of the cut. The rest is for the tails of letters.
#let safe-inset = 3.175mm + 0.25 * type-size(5.5pt)

#let type-of(scale) = (
  title: type-size(13.5pt * scale),
  tags: type-size(6pt * scale),
  text: type-size(6.5pt * scale),
  label: type-size(6.5pt * scale),
  par: type-size(19pt * scale),
  foot: type-size(5.5pt * scale),
)

// How far apart lamps in one line are. The board, the reference and the log use the same columns.
#let column-width(board, width, height) = {
  calc.min((width - 2 * inset-of(width, height)) / board.columns, 10mm * scale-of(width, height))
}

// On a card that lies on its side, the texts stand beside the pictures and take this share of the width.
#let text-share = 0.39
#let is-split(board, width, height) = width > 1.2 * height and not is-one-line(board)
#let text-width(board, width, height) = {
  (width - 2 * inset-of(width, height)) * if is-split(board, width, height) { text-share } else { 1 }
}

// Each function below fits START and TARGET in a box. It gives the `cell`, the `height` that is used, and
// for each picture its corner and the strip of its label.

// Lamps in one line: TARGET right under START, with the labels outside. Where wires hang from TARGET, its label
// stands above it.
#let adjacent(board, width, height, label, most, has-wires) = {
  let gap = most * if has-wires { 0.05 } else { 0.3 }
  let cell = cell-for(board, width, (height - 2 * label - gap) / 2, most: most)
  let (wide, tall) = diagram-size(board, cell)
  let (x, below) = ((width - wide) / 2, label + tall + gap)
  let start = (x: x, y: label, label: (0mm, 0mm, width))
  let (y, label-y) = if has-wires { (below + label, below) } else { (below, below + tall) }
  (
    cell: cell,
    height: 2 * (label + tall) + gap,
    start: start,
    target: (x: x, y: y, label: (0mm, label-y, width)),
  )
}

// Pictures in `columns` and `rows`, each under its label. One alone is START.
#let tiled(board, width, height, label, most, columns, rows) = {
  // Lamps that stand freely have no outline, and would run into those of the picture beside them.
  let gap = if board.kind == "free" and columns == 2 { 6mm } else { 2mm }
  let room = (width - gap * (columns - 1)) / columns
  let cell = cell-for(board, room, height / rows - label - gap / 2, most: most)
  let (wide, tall) = diagram-size(board, cell)
  let spot(left, top) = (x: left + (room - wide) / 2, y: top + label + gap / 4, label: (left, top, room))
  let second = if columns == 2 { spot(room + gap, 0mm) } else if rows == 2 {
    spot(0mm, label + tall + gap / 2)
  }
  (cell: cell, height: rows * (label + tall + gap / 2), start: spot(0mm, 0mm), target: second)
}

#let pictures(board, needs, width, height, label, card) = {
  let most = calc.max(8mm * scale-of(..card), 1.1 * least-cell(board))
  if is-one-line(board) {
    return adjacent(board, width, height, label, column-width(board, ..card), needs.switches > 0)
  }
  if needs.aim != "pattern" { return tiled(board, width, height, label, most, 1, 1) }
  let ways = (tiled(board, width, height, label, most, 1, 2), tiled(board, width, height, label, most, 2, 1))
  ways.sorted(key: way => way.cell).last()
}

// The height of each part that holds text.
#let text-heights(needs, type, gap) = (
  title: calc.max(type.title * 1.35, needs.title * heading-size(0pt) * 1.25),
  tags: needs.tags * type.tags * 1.3,
  text: if needs.text == 0 { 0mm } else { needs.text * type.text * 1.2 + gap },
  facts: calc.max(type.par * 1.05, line-of(0pt) * needs.facts) + 2 * gap,
  jams: needs.jams * type.label * 1.3,
  foot: type.foot * 1.5,
)

// The height of a switch's row in the wiring on a card: enough for a letter, and enough for a pencil's ring.
#let (least-wire, most-wire) = (1.7 * type-size(5.5pt), 5.2mm)

// The top and the height of each part, with a crown of at least this height.
#let stack-up(width, height, needs, least-crown) = {
  let (board, scale, inset) = (boards.at(needs.board), scale-of(width, height), inset-of(width, height))
  let (type, gap) = (type-of(scale), 1.3mm * scale)
  let (label, tall) = (
    type.label * if is-one-line(board) { 1.9 } else { 1.55 },
    text-heights(needs, type, gap),
  )
  let split = is-split(board, width, height)
  let left = inset + if split { text-width(board, width, height) + 2 * gap } else { 0mm }
  let room = (
    height - least-crown - calc.max(inset * 0.8, safe-inset) - if split { 0mm } else { tall.values().sum() }
  )
  let fitted = pictures(board, needs, width - inset - left, room, label, (width, height))
  tall.pictures = if split { calc.max(0mm, room - tall.values().sum()) } else { fitted.height }
  let spare = if split { 0mm } else { calc.max(0mm, room - fitted.height) }
  let has-wiring = needs.switches > 0 and spare >= needs.switches * least-wire and fitted.cell >= least-wire
  tall.wiring = if has-wiring { calc.min(spare - gap, needs.switches * most-wire * scale) } else { 0mm }
  tall.crown = least-crown + spare - tall.wiring

  let (top, y) = ((:), 0mm)
  for part in ("crown", "title", "tags", "text", "facts", "pictures", "wiring", "jams", "foot") {
    top.insert(part, y)
    y += tall.at(part)
  }
  if split { top.pictures = tall.crown + (room - fitted.height) / 2 }
  (top: top, tall: tall, pictures: (..fitted, left: left), label: label, gap: gap)
}

// `needs` says what a card has: the number of its `board`, its `aim`, `art`, the `switches` of its wiring,
// and how many lines of `title`, `tags`, `text`, `facts` and `jams`. The crown gives way before the lamps get too small.
#let arrange(width, height, needs) = {
  let (scale, inset) = (scale-of(width, height), inset-of(width, height))
  let crowned = stack-up(width, height, needs, if needs.art { 15mm * scale } else { inset + 5mm * scale })
  if crowned.pictures.cell >= least-cell(boards.at(needs.board)) { return (..crowned, has-crown: true) }
  (..stack-up(width, height, needs, calc.max(inset * 0.7, safe-inset)), has-crown: false)
}
