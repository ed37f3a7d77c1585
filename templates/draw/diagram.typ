// Pictures of a board of any kind. `cell` is always the width of one lamp.
#import "/base/measures.typ": type-size
#import "/base/paint.typ": ink, paint, soft, theme
#import "/base/states.typ": has-more-states
#import "/base/type.typ": at
#import "/base/words.typ": listed, word, words
#import "keys.typ": key-label, key-letters, keys, lettered, switch-cells, wires
#import "lamps.typ": (
  cells-of, glyphs, label-letters, label-on, label-under, layer, least-cell, lights, numbered-lights, on-cell,
  recast, shining,
)
#import "links.typ": link-ways, polylines, seam-tags

// Under smaller lamps than this, a picture is made paler, so that they stand out from it.
#let veiled-below = 12mm

#let has-screen(board) = theme.has-screen and board.backdrop == none

// A screen is dark enough for white lamps to shine on it, unless it is a large one, which would take much ink.
#let screen-fill(paint, cell) = {
  if paint.tint == none or cell >= veiled-below { paint.tint } else { paint.tint.mix(paint.mid) }
}

// The type size of a grid's coordinates.
#let rim-type(cell) = type-size(calc.min(cell * 0.3, 12pt))

// The room around the lamps: a screen's padding, and a grid's coordinates at the left and the top.
#let rim(board, cell) = {
  let pad = if has-screen(board) and board.kind != "row" { cell * 0.13 } else { 0mm }
  if board.kind != "grid" { return (left: pad, top: pad, pad: pad) }
  let digits = if board.size.last() > 9 { 1.65 } else { 1.1 }
  (left: pad + rim-type(cell) * digits, top: pad + rim-type(cell) * 1.15, pad: pad)
}

#let diagram-size(board, cell) = {
  let (across, down) = board.size
  let rim = rim(board, cell)
  (across * cell + rim.left + rim.pad, down * cell + rim.top + rim.pad)
}

// The largest lamp, up to `most`, with which a diagram fits.
#let cell-for(board, width, height, most: 14mm) = {
  let (across, down) = board.size
  let within(rim) = calc.min(most, (width - rim.left - rim.pad) / across, (height - rim.top - rim.pad) / down)
  let bare = calc.max(0.1mm, within((left: 0mm, top: 0mm, pad: 0mm)))
  calc.max(0.1mm, within(rim(board, bare)))
}

// Where lamps are too close for every coordinate, some are skipped.
#let coordinates(board, cell) = {
  let (size, rim) = (rim-type(cell), rim(board, cell))
  let (columns, rows) = board.size.map(int)
  let every(room) = calc.ceil(room / cell)
  set text(size: size, fill: soft, weight: "regular")
  for column in range(0, columns, step: every(size * if columns > 26 { 1.5 } else { 0.95 })) {
    at(rim.left + (column - 1) * cell, 0mm, box(width: 3 * cell, align(center, board.letters.at(column))))
  }
  for row in range(0, rows, step: every(size * 0.95)) {
    let number = box(width: rim.left - rim.pad - 0.3 * size, align(right, str(row + 1)))
    at(0mm, rim.top + (row + 0.5) * cell - 0.36 * size, number)
  }
}

#let links(board, cell, colour) = {
  let middle(spot) = spot.map(length => (length + 0.5) * cell)
  polylines(link-ways(board).map(way => way.map(middle)), calc.max(0.7pt, cell / 20) + colour)
  seam-tags(board, cell, middle)
}

// All that lies under the lamps: a screen or a picture, the links, and the coordinates.
#let ground(board, cell, paint, has-backdrop: true) = {
  let rim = rim(board, cell)
  let (width, height) = board.size.map(side => side * cell)
  let under = {
    if rim.pad > 0mm {
      let sides = (width: width + 2 * rim.pad, height: height + 2 * rim.pad)
      at(-rim.pad, -rim.pad, rect(
        ..sides,
        radius: rim.pad * 2,
        fill: screen-fill(paint, cell),
        stroke: calc.max(0.6pt, cell / 30) + ink,
      ))
    }
    if board.backdrop != none and has-backdrop {
      let ((x, y), (across, down)) = (board.backdrop.at("at"), board.backdrop.size)
      at(x * cell, y * cell, image(
        board.backdrop.file,
        width: across * cell,
        height: down * cell,
        fit: "stretch",
      ))
      if cell < veiled-below {
        at(x * cell, y * cell, rect(
          width: across * cell,
          height: down * cell,
          fill: white.transparentize(20%),
        ))
      }
    }
    // What lies under a switchboard's lamps depends on where its switches are, so `wires` draws it.
    if not board.is_switchboard {
      if board.links.len() > 0 { links(board, cell, if cell < veiled-below { soft } else { paint.accent }) }
      if board.kind == "free" { layer(board, recast(board.blank.picture, "W", "W"), cell, white) }
    }
  }
  let (whole-width, whole-height) = diagram-size(board, cell)
  box(width: whole-width, height: whole-height, {
    if board.kind == "grid" { coordinates(board, cell) }
    if under != none { at(rim.left, rim.top, box(width: width, height: height, under)) }
  })
}

// Layers on the lamps' part of a diagram, with the text that stands for them.
#let stage(board, cell, alt, layers) = {
  let (width, height) = board.size.map(side => side * cell)
  // The box is a hair wider than a row of glyphs, so that rounding can't break the row.
  let drawn = figure(alt: alt, box(width: width + 0.01pt, height: height, layers))
  if cell < least-cell(board) { [#box(drawn)<too-small>] } else { drawn }
}

// A whole diagram of some layers.
#let diagram(board, cell, alt, layers, paint: paint, has-backdrop: true) = {
  let ((width, height), rim) = (diagram-size(board, cell), rim(board, cell))
  box(width: width, height: height, {
    place(top + left, pdf.artifact(ground(board, cell, paint, has-backdrop: has-backdrop)))
    at(rim.left, rim.top, stage(board, cell, alt, layers))
  })
}

// The labels of a board's lamps, as they look on a picture.
#let labels(board, picture, cell) = if board.labels != none {
  for (index, sign) in cells-of(picture).enumerate() {
    let label = board.labels.at(index)
    on-cell(board, index, cell, if sign == "?" { key-label(label, cell) } else if has-more-states(board) {
      label-under(label, cell)
    } else {
      label-on(label, sign == "#", cell)
    })
  }
}

// The frames of jammed switches.
#let jams(board, jammed, cell) = if jammed != none {
  layer(board, recast(jammed.seats.picture, "J", "_"), cell, ink)
}

// The switches of a switchboard, to lie under its lamps.
#let switches(board, picture, cell, paint) = if board.is_switchboard {
  wires(board, picture, cell, paint.accent)
  keys(board, switch-cells(picture), cell)
}

// The layers that show which lamps are ON.
#let state(board, picture, cell, paint, jammed: none) = {
  switches(board, picture, cell, paint)
  let draw(signs, fill) = layer(board, signs, cell, fill)
  if has-more-states(board) { numbered-lights(picture, paint, draw) } else {
    lights(picture, cell, label-letters(board), paint, draw, is-on-white: not has-screen(board))
  }
  jams(board, jammed, cell)
  labels(board, picture, cell)
}

// A position in words, for those who can't see it.
#let alt-lamps = word("alt-lamps")
#let describe(lamps, name) = alt-lamps.replace("{name}", name).replace("{list}", listed(lamps))

// The same with the places of a switchboard's switches, and with the letters of the face `lettering`.
#let describe-on(board, lamps, name, lettering: none) = {
  if not board.is_switchboard { return describe(lamps, name) }
  let names = if lettering == none or lettering.letters == none {
    switch-cells(lamps.picture).map(index => board.cells.at(index))
  } else {
    lettered(lettering).map(((index, letter)) => board.cells.at(index) + " (" + letter + ")")
  }
  word("kit-switchboard-alt-lamps", name: name, switches: names.join(", "), list: listed(lamps))
}

// Returns the function that draws the lamps of any position, to lie on a `ground`. It is quicker than
// `position` where it is called often.
#let stager(board, cell, name, paint) = {
  let alt = alt-lamps.replace("{name}", name)
  let is-one-layer = (
    board.kind == "grid"
      and not board.is_switchboard
      and not has-more-states(board)
      and not has-screen(board)
      and cell >= least-cell(board)
  )
  (lamps, jammed, lettering: none) => if is-one-layer and jammed == none {
    figure(alt: alt.replace("{list}", if lamps.count == 0 { words.at("none") } else { lamps.list }), glyphs(
      shining(lamps.picture),
      cell,
      paint.accent,
    ))
  } else {
    let letters = if lettering != none { key-letters(board, lettering, cell) }
    let layers = state(board, lamps.picture, cell, paint, jammed: jammed) + letters
    stage(board, cell, describe-on(board, lamps, name, lettering: lettering), layers)
  }
}

// A position. `over` is drawn on top of it, and the letters of the face `lettering` on its switches.
#let position(board, lamps, cell, name, jammed: none, over: none, lettering: none, paint: paint, ..look) = {
  let letters = if lettering != none { key-letters(board, lettering, cell) }
  diagram(
    board,
    cell,
    describe-on(board, lamps, name, lettering: lettering),
    state(board, lamps.picture, cell, paint, jammed: jammed) + letters + over,
    paint: paint,
    ..look,
  )
}

// The white of whole lamps, which hides the ends of their links.
#let backing(board, picture, cell) = if board.kind == "free" {
  layer(board, recast(picture, "#", "#"), cell, white)
}

// A board to write on. With a `face`, it has that card's holes, jams and switches.
#let blank(board, cell, face: none) = {
  let picture = recast(if face == none { board.blank } else { face.start }.picture, ".", ".")
  let pale = (..paint, accent: luma(36%), tint: none)
  let layers = (
    switches(board, picture, cell, pale)
      + backing(board, picture, cell)
      + layer(board, picture, cell, pale.accent)
      + jams(board, if face != none { face.jammed }, cell)
      + labels(board, picture, cell)
  )
  diagram(board, cell, word("alt-blank"), layers, paint: pale, has-backdrop: false)
}
