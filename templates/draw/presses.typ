// Pictures of presses: what one flips, and which to make.
#import "/base/paint.typ": faint, ink, paint, soft
#import "/base/states.typ": cycle, has-more-states
#import "/base/words.typ": sentences, word
#import "art.typ": arrow
#import "diagram.typ": backing, diagram, jams, labels
#import "keys.typ": key-letters, keys, rings, switch-cells, wires
#import "lamps.typ": cells-of, cells-with, digits, label-on, layer, on-cell, only-at, recast

// How a press works on a board, in a sentence or two; `none` if its switches are listed.
#let press-rule(board) = if board.wiring != "listed" {
  if board.is_switchboard {
    let edges = if board.wrap { word("pattern-wrap") }
    return sentences(word("pattern-switchboard-" + board.wiring), edges, if board.reaches_twice {
      word("pattern-once")
    })
  }
  let edges = if board.wrap { word("pattern-wrap") } else if board.kind == "grid" {
    word("pattern-flat")
  } else if board.stubs.len() > 0 { word("pattern-seams") }
  sentences(
    word("pattern-" + board.wiring),
    edges,
    if board.reaches_twice { word("pattern-once") },
    cycle(board),
  )
}

// Rings round the lamps of a picture, or round the switches that have cells of their own.
#let press-marks(board, pressed, cell) = {
  if board.is_switchboard { return rings(board, cells-with("#", pressed), cell) }
  let radius = cell * if board.labels == none { 0.52 } else { 0.56 }
  for index in cells-with("#", pressed) {
    let ring = circle(radius: radius, stroke: cell / 9 + ink)
    on-cell(board, index, cell, move(dx: cell / 2 - radius, dy: cell / 2 - radius, ring))
  }
}

// On a grid that wraps, arrows that leave by one edge and come back at the opposite one.
#let wrap-arrows(board, seat, cell) = {
  let (columns, rows) = board.size
  let (x, y) = board.spots.at(seat).map(length => (length + 0.5) * cell)
  let (out, within) = (0.1 * cell, 0.55 * cell)
  let size = cell * 0.22
  if board.spots.at(seat).last() == 0 {
    arrow((x, 0.16 * cell), (x, -within + out), ink, size: size)
    arrow((x, rows * cell + within), (x, rows * cell - out), ink, size: size)
  }
  if board.spots.at(seat).first() == 0 {
    arrow((0.16 * cell, y), (-within + out, y), ink, size: size)
    arrow((columns * cell + within, y), (columns * cell - out, y), ink, size: size)
  }
}

// The layers that shade what a switch flips, and mark the lamp that it sits on.
#let flipped(board, switch, cell) = {
  let picture = switch.lamps.picture
  if board.is_switchboard {
    wires(board, picture, cell, paint.accent)
    keys(board, switch-cells(picture), cell)
  }
  backing(board, picture, cell)
  if board.kind == "grid" { layer(board, recast(picture, "S", "_"), cell, paint.mid) }
  layer(board, recast(picture, "#", "_"), cell, paint.mid)
  layer(board, recast(picture, "_", "."), cell, faint)
  layer(board, recast(picture, "O", "_"), cell, paint.accent)
  labels(board, recast(picture, ".", "."), cell)
  if switch.seat != none { press-marks(board, only-at(board, (switch.seat,), "#"), cell) }
}

#let alt-flips(switch) = word("alt-flips", switch: switch.name, list: switch.lamps.list)

// What a switch flips.
#let flips(board, switch, cell) = diagram(
  board,
  cell,
  alt-flips(switch),
  flipped(board, switch, cell),
  has-backdrop: false,
)

// The same for a grid, with arrows where it wraps and no coordinates in their way.
#let flips-over-edges(board, switch, cell) = {
  let bare = (..board, kind: "row")
  let layers = flipped(board, switch, cell) + wrap-arrows(board, switch.seat, cell)
  box(inset: 0.55 * cell, diagram(bare, cell, alt-flips(switch), layers))
}

// The switches to press on a switchboard, shaded and ringed. All else is faint.
#let ringed-map(board, face, pressed, cell) = {
  let (picture, cells) = (face.start.picture, cells-with("#", pressed.picture))
  let layers = {
    wires(board, picture, cell, faint)
    backing(board, picture, cell)
    layer(board, recast(picture, ".", "."), cell, faint)
    keys(board, switch-cells(pressed.picture), cell, colour: faint)
    keys(board, cells, cell, colour: ink, face: paint.mid)
    labels(board, recast(picture, ".", "."), cell)
    key-letters(board, face, cell)
    rings(board, cells, cell)
  }
  diagram(board, cell, word("kit-switchboard-alt-pressed", list: pressed.list), layers, has-backdrop: false)
}

// The lamps to press, with how often if that can be more than once, on a card's board.
#let press-map(board, face, pressed, cell) = {
  if board.is_switchboard { return ringed-map(board, face, pressed, cell) }
  let layers = {
    if has-more-states(board) {
      backing(board, pressed.picture, cell)
      layer(board, recast(pressed.picture, "#", "."), cell, ink)
      layer(board, digits(pressed.picture), cell, white)
      labels(board, pressed.picture, cell)
    } else if board.labels == none {
      layer(board, recast(pressed.picture, "O", "."), cell, soft)
      layer(board, recast(pressed.picture, "*", "_"), cell, ink)
    } else {
      backing(board, pressed.picture, cell)
      layer(board, recast(pressed.picture, "#", "."), cell, ink)
      for (index, sign) in cells-of(pressed.picture).enumerate() {
        let is-pressed = sign == "#"
        let label = label-on(board.labels.at(index), is-pressed, cell, fill: if is-pressed { white } else {
          ink
        })
        on-cell(board, index, cell, label)
      }
    }
    jams(board, face.jammed, cell)
  }
  diagram(board, cell, word("alt-pressed", list: pressed.list), layers, has-backdrop: false)
}
