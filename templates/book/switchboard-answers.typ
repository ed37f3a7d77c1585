// The hints and answers of a book's switchboards: small grids in the order of their numbers.
#import "/base/data.typ": boards, order, view
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": accent, soft
#import "/base/type.typ": at
#import "/base/words.typ": dotted, sentences, word
#import "/pencil/puzzle.typ": name-of
#import "/switchboard/grid.typ": in-cell, outline-of, shape-of, solved-grid, switchboard
#import "/switchboard/riddle.typ": in-words
#import "page.typ": headed-pages, height, page-head, scale, width

#let shapes = boards.map(board => if board.is_switchboard { shape-of(board) })
#let (size, label-type) = (type-size(8.2pt * scale), type-size(7pt))
#let (gap, label-height) = (3.5mm, 1.15 * type-size(8pt))
// The smallest cell of an answer.
#let answer-cell = 2.7mm * measures.pictures
// Small boards grow to this many times that, so that they fill their columns.
#let most-growth = 1.15

// Whether single lamps solve it, so that its hint numbers every switch.
#let is-easy(entry) = entry.logic == 1

// Capitals are told apart best in small type. I and O would look like a digit and a ring.
#let alphabet = "ABCDEFGHJKLMNPQRSTUVWXYZ".clusters()

// What each step of a hint is called: a letter, or where every switch has one or letters would run out, a number.
#let step-names(entry) = {
  let count = entry.solved.sticking.len()
  if is-easy(entry) or count > alphabet.len() { range(1, count + 1).map(str) } else {
    alphabet.slice(0, count)
  }
}

// What a hint writes on each lamp, by its cell. A lamp can be part of several steps.
#let lamp-labels(entry) = {
  let (labels, names) = ((:), step-names(entry))
  let between = if names.any(name => name.len() > 1) { "," }
  for (name, step) in names.zip(entry.solved.sticking).filter(_ => not is-easy(entry)) {
    for lamp in step.lamps.map(str) {
      labels.insert(lamp, if lamp in labels { labels.at(lamp) + between + name } else { name })
    }
  }
  labels
}

// A cell must hold its longest label.
#let hint-cell(entry) = {
  let longest = calc.max(1, ..(lamp-labels(entry).values() + step-names(entry)).map(str.len))
  (if longest == 1 { 1.25 } else { 0.16 + 0.63 * longest }) * label-type
}

// Each step's name on its lamps and in its switch.
#let hint-grid(shape, entry, cell) = {
  let (steps, picture, names) = (
    entry.solved.sticking,
    outline-of(entry.face),
    boards.at(entry.face.board).cells,
  )
  let over = {
    set text(size: label-type, tracking: -0.05em)
    for (name, step) in step-names(entry).zip(steps) { in-cell(shape, step.switch, cell, name) }
    set text(weight: "bold")
    for (lamp, label) in lamp-labels(entry) { in-cell(shape, int(lamp), cell, label) }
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

// Rows of as many grids as fit, each under its number. `least-cell` says how small an entry's cells may be.
#let grid-rows(entries, least-cell, draw, note: entry => none) = {
  let rows = ()
  for entry in entries {
    let (shape, least) = (shapes.at(entry.face.board), least-cell(entry))
    let columns = calc.clamp(int((width + gap) / (shape.size.first() * least + gap)), 1, 6)
    if rows.len() == 0 or rows.last().grids.len() >= calc.min(columns, rows.last().columns) {
      rows.push((columns: columns, grids: ()))
    }
    rows.last().columns = calc.min(columns, rows.last().columns)
    rows.last().grids.push((entry, shape, least))
  }
  for (columns, grids) in rows {
    let (slot, tall) = ((width + gap) / columns - gap, 0mm)
    let drawn = for (column, (entry, shape, least)) in grids.enumerate() {
      let (x, (across, down)) = (column * (slot + gap), shape.size)
      let cell = calc.min(most-growth * least, slot / across, 0.8 * height / down)
      tall = calc.max(tall, down * cell)
      at(x, 0mm, text(size: type-size(8pt), weight: "bold", fill: accent, name-of(entry.face)) + note(entry))
      at(x, label-height, draw(shape, entry, cell))
    }
    block(width: width, height: label-height + tall, above: 0mm, below: 2.6mm, breakable: false, drawn)
  }
}

#let answer-note(entry) = {
  let others = if entry.solutions != 1 { " *" }
  others + text(size: label-type, fill: soft, " " + entry.face.code)
}

// The ring or the cross for each letter of a first hint.
#let verdicts(entries) = {
  let indent = 0.65em * calc.max(..entries.map(entry => name-of(entry.face).len())) + 0.7em
  set par(hanging-indent: indent, leading: 0.5em, spacing: 0.62em)
  let told((name, step)) = name + "\u{2060}" + if step.press { "○" } else { "✗" }
  columns(calc.min(measures.columns, if width < 90mm { 2 } else { 3 }), gutter: 4mm, for entry in entries {
    let number = box(width: indent, text(weight: "bold", fill: accent, name-of(entry.face)))
    par(
      number + step-names(entry).zip(entry.solved.sticking).map(told).join(" ", default: ""),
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
      if list == "grids" { grid-rows(entries, _ => answer-cell, solved-grid, note: answer-note) }
      if list == "grids" and spelled.len() > 0 {
        par(text(size: size, word("switchboard-spelled", letters: in-words(spelled))))
      }
    },
  )
}
