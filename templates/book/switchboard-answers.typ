// The hints and answers of a book's switchboards: small grids in the order of their numbers.
#import "/base/data.typ": boards, order, view
#import "/base/measures.typ": measures, thickness, type-size
#import "/base/paint.typ": accent, ink, soft
#import "/base/type.typ": at, wrappable
#import "/base/words.typ": and-list, dotted, sentences, word
#import "/draw/links.typ": polylines
#import "/pencil/puzzle.typ": name-of
#import "/pencil/signs.typ": signs
#import "/switchboard/grid.typ": in-cell, middle, outline-of, shape-of, solved-grid, switchboard
#import "/switchboard/marks.typ": stamped, way
#import "page.typ": headed-pages, height, page-head, scale, width

#let shapes = boards.map(board => if board.is_switchboard { shape-of(board) })
#let (size, label-type) = (type-size(8.2pt * scale), type-size(7pt))
#let (gap, label-height) = (4mm, 1.25 * type-size(8pt))
// The smallest cell of an answer, and of a hint, which must hold a number of two digits.
#let (answer-cell, hint-cell) = (2.7mm * measures.pictures, 1.36 * label-type)
// Small boards grow to this many times that, so that they fill their columns.
#let most-growth = 1.25

// Whether single lamps solve it, so that its hint numbers every switch.
#let is-easy(entry) = entry.logic == 1

// Each step's number in its switch, tied to its lamps, which are joined by a bar.
#let hint-grid(shape, entry, cell) = {
  let (steps, names, picture) = (
    entry.solved.sticking,
    boards.at(entry.face.board).cells,
    outline-of(entry.face),
  )
  let hard = steps.filter(step => step.lamps.len() > 1)
  let point(index) = middle(shape, index).map(length => length * cell)
  let nearest-first(step) = step.lamps.sorted(key: lamp => {
    calc.norm(..middle(shape, lamp).zip(middle(shape, step.switch)).map(((a, b)) => a - b))
  })
  let over = {
    if hard.len() > 0 {
      polylines(
        hard.map(step => way(shape, nearest-first(step).first(), step.switch, cell, (0, 0.38))),
        thickness(0.5pt) + ink,
      )
      polylines(hard.map(step => nearest-first(step).map(point)), (
        thickness: cell / 6,
        paint: ink,
        cap: "round",
        join: "round",
      ))
      stamped(shape, picture, hard.map(step => step.lamps).flatten(), "E", cell)
    }
    set text(size: label-type, weight: if is-easy(entry) { "regular" } else { "bold" }, tracking: -0.06em)
    for (number, step) in steps.enumerate(start: 1) { in-cell(shape, step.switch, cell, str(number)) }
  }
  let told(step) = (step.lamps + (step.switch,)).map(index => names.at(index)).join(" ")
  switchboard(
    shape,
    picture,
    cell,
    word("switchboard-alt-hint", list: steps.map(told).join("; ", default: "")),
    over: over,
    is-small: true,
  )
}

// Rows of as many grids as fit, each under its number.
#let grid-rows(entries, least-cell, draw, note: entry => none) = {
  let columns-for(shape) = calc.clamp(int((width + gap) / (shape.size.first() * least-cell + gap)), 1, 6)
  let rows = ()
  for entry in entries {
    let columns = columns-for(shapes.at(entry.face.board))
    if rows.len() == 0 or rows.last().entries.len() >= calc.min(columns, rows.last().columns) {
      rows.push((columns: columns, entries: ()))
    }
    rows.last().columns = calc.min(columns, rows.last().columns)
    rows.last().entries.push(entry)
  }
  for (columns, entries) in rows {
    let slot = (width + gap) / columns - gap
    let cell-of((across, down)) = calc.min(most-growth * least-cell, slot / across, 0.8 * height / down)
    let sizes = entries.map(entry => shapes.at(entry.face.board).size)
    let tall = label-height + calc.max(..sizes.map(size => size.last() * cell-of(size)))
    block(width: width, height: tall, above: 0mm, below: 3.2mm, breakable: false, for (
      column,
      entry,
    ) in entries.enumerate() {
      let (x, shape) = (column * (slot + gap), shapes.at(entry.face.board))
      at(x, 0mm, text(size: type-size(8pt), weight: "bold", fill: accent, name-of(entry.face)) + note(entry))
      at(x, label-height, draw(shape, entry, cell-of(shape.size)))
    })
  }
}

#let answer-note(entry) = {
  let others = if entry.solutions != 1 { " *" }
  others + text(size: label-type, fill: soft, " " + entry.face.code)
}

// For each number of a first hint, its ring or its cross.
#let verdicts(entries) = {
  let indent = 0.65em * calc.max(..entries.map(entry => name-of(entry.face).len())) + 0.7em
  set par(hanging-indent: indent, leading: 0.5em, spacing: 0.62em)
  let told(number, step) = str(number) + "\u{2060}" + if step.press { "○" } else { "×" }
  columns(calc.min(measures.columns, if width < 90mm { 2 } else { 3 }), gutter: 4mm, for entry in entries {
    let number = box(width: indent, text(weight: "bold", fill: accent, name-of(entry.face)))
    par(
      number
        + entry.solved.sticking.enumerate(start: 1).map(pair => told(..pair)).join("\u{2002}", default: ""),
    )
  })
}

#let switchboard-pages(list, entries) = {
  let is-mixed = boards.any(board => not board.is_switchboard)
  let title = dotted(word("switchboard-" + list + "-title"), if is-mixed { word("generated-switchboards") })
  let spelled = entries.map(entry => entry.solved.spelled).filter(letters => letters != none)
  let note = sentences(
    word("switchboard-" + list + "-text"),
    if list == "looks" and entries.any(is-easy) { word("switchboard-looks-easy") },
    if list == "looks" and entries.any(entry => entry.logic == none) { word("switchboard-looks-told") },
    if list == "grids" and entries.any(entry => entry.solutions != 1) { word("switchboard-grids-others") },
  )
  if entries.len() == 0 { return }
  headed-pages(
    () => title,
    {
      if order.begins {
        page-head(title)
        block(above: 4mm, below: 5mm, text(size: size, note))
      }
      if list == "looks" { grid-rows(entries, hint-cell, hint-grid) }
      if list == "verdicts" { text(size: size, verdicts(entries)) }
      if list == "grids" { grid-rows(entries, answer-cell, solved-grid, note: answer-note) }
      if list == "grids" and spelled.len() > 0 {
        par(text(size: size, word("switchboard-spelled", letters: spelled.join(" "))))
      }
    },
  )
}
