// The parts of a card that many cards share. Each is worked out once.
#import "/base/data.typ": bleed, keeps
#import "/base/measures.typ": type-size
#import "/base/paint.typ": hairline, ink, theme
#import "/base/type.typ": at, centred, fit, stamp, widest
#import "/base/words.typ": counted, word
#import "/draw/art.typ": bare-art, bare-emblem, bars
#import "/draw/diagram.typ": ground
#import "/draw/matrix.typ": is-one-line, longest-name
#import "card-layout.typ": inset-of, scale-of

// The top of a card: its art, which runs off the edges, or the theme's.
#let crown(picture, width, height, card-height, paint, variant) = {
  let (scale, inset) = (scale-of(width, card-height), inset-of(width, card-height))
  if picture != none {
    return at(-bleed, -bleed, bare-art(picture, width + 2 * bleed, height + bleed - scale * 1mm))
  }
  let (strip, inner) = (5mm * scale, width - 2 * inset)
  let spare = height - inset - strip * theme.emblem-top
  if spare > 13mm * scale {
    at(inset, height - spare, bare-emblem(inner, spare - 1mm * scale, paint, variant: variant))
  }
  at(inset, inset, box(theme.trim(inner, strip, paint)))
}

// Whether a card is too narrow for its PAR and its limit in one line.
#let is-narrow(width, type) = width < 16 * type.label

// PAR, the limit and the mark of difficulty, between two rules.
#let facts(par, most-presses, level, width, height, type, paint) = stamp(
  width,
  height,
  is-read: true,
  {
    at(0mm, 0mm, box(width: width, height: height, stroke: (y: hairline)))
    let first-line = if is-narrow(width, type) { height * 0.56 } else { height }
    let label-width = widest(upper(word("par")), type.label) * 0.9
    let number-width = type.par * (0.7 * str(par).len() + 0.3)
    let bars-height = type.par * 0.55
    let in-first-line(body) = box(height: first-line, align(horizon, text(weight: "bold", body)))
    at(0mm, 0mm, in-first-line(text(size: type.label * 1.1, word("par"))))
    at(label-width, 0mm, in-first-line(text(size: type.par, fill: paint.accent, str(par))))
    if level != none {
      place(top + right, dy: (first-line - bars-height) / 2, bars(level, bars-height, paint: paint))
    }

    let limit = if most-presses == none { word("best") + " _____" } else {
      word("limit", presses: counted("presses", most-presses))
    }
    if is-narrow(width, type) {
      at(0mm, first-line, fit(limit, width, height - first-line, type.label, where: left + horizon))
    } else {
      let x = label-width + number-width
      let (room, where) = if level == none { (width - x, right) } else {
        (width - x - 1.7 * bars-height, center)
      }
      at(x, 0mm, fit(limit, room, height, type.label * 1.08, where: where + horizon))
    }
  },
)

// All that does not depend on the puzzle: the crown, the labels, and what lies under the lamps.
#let backdrop(width, height, board, plan, type, picture, paint, variant) = place(pdf.artifact(stamp(
  width,
  height,
  {
    if plan.has-crown { crown(picture, width, plan.tall.crown, height, paint, variant) }
    let (left, top) = (plan.pictures.left, plan.top.pictures)
    for key in ("start", "target") {
      let spot = plan.pictures.at(key)
      if spot == none { continue }
      let (x, y, room) = spot.label
      at(left + x, top + y, fit(
        word(key),
        room,
        plan.label,
        type.label,
        where: alignment.left + horizon,
        weight: "bold",
      ))
      at(left + spot.x, top + spot.y, ground(board, plan.pictures.cell, paint))
    }
  },
)))

// The switches that a card can show in the columns of its lamps: all that work, if each is one letter.
#let wired-switches(board, jammed) = {
  if not is-one-line(board) or longest-name(board) > 1 or not keeps("switch-reference") { return () }
  board.wires.filter(wire => jammed == none or wire.name not in jammed.names)
}

// A row for each switch, with its letter under each lamp that it flips. So a card and a pencil are a whole game.
#let wiring(board, switches, cell, height, paint) = {
  // The rows keep a little room above and below them.
  let row = height / (switches.len() + 0.6)
  let (side, middle) = (row * 0.84, column => (column + 0.5) * cell)
  pdf.artifact(stamp(board.lamps * cell, height, {
    for column in range(board.lamps) {
      at(middle(column), 0mm, line(end: (0mm, height - 0.3 * row), stroke: 2.6pt + paint.mid))
    }
    for (index, switch) in switches.enumerate() {
      let (y, columns) = ((index + 0.7) * row, switch.flips.sorted())
      at(0mm, y, line(
        start: (middle(columns.first()), 0mm),
        end: (middle(columns.last()), 0mm),
        stroke: 0.6pt + ink,
      ))
      let key = box(fill: white, stroke: 0.6pt + ink, radius: side / 4, centred(side, side, text(
        size: type-size(side * 0.7),
        weight: "bold",
        switch.name,
      )))
      for column in columns { at(middle(column) - side / 2, y - side / 2, key) }
    }
  }))
}
