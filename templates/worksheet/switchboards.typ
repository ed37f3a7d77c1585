// What a worksheet says about switchboards, and a sheet that has nothing else.
#import "/base/blocks.typ": panel, topic
#import "/base/data.typ": keeps, order, pencil
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": hairline
#import "/base/words.typ": dotted, given, word
#import "/draw/art.typ": bars
#import "/pencil/page.typ": gutter, is-small-sheet, kind-of, puzzle-grid, sheet-room
#import "/pencil/puzzle.typ": height-of, name-of, plan-in
#import "/switchboard/lessons.typ": lesson-row
#import "/switchboard/riddle.typ": riddle
#import "/switchboard/rules.typ": (
  holes-rule, odd-and-even, reach-name, reach-picture, reaches, ruled-switchboards,
)

#let (width, height) = sheet-room
// Young readers need larger type than the rest of a sheet has.
#let (rule-type, caption-type) = if is-small-sheet { (type-size(9pt), 7.5pt) } else {
  (type-size(11.5pt), 9.5pt)
}
// All puzzles go on to one page if they keep this much of the room that a pencil wants.
// A sheet that carries answers is meant to stand alone, so there a little less will do.
#let ease-for-one-page = if order.room_for_answers.any(room => room != none) { 0.75 } else { 0.88 }
// Else they get this much.
#let roomy = 1.25
// The pictures of a lesson. Large print doubles them, and stacks three, which must leave room for a row of puzzles.
#let lesson-height = if measures.columns == 1 or is-small-sheet { 15mm } else { 19.5mm }
// In a narrower sheet, the captions of a lesson would get a word or two on each line beside their pictures.
#let has-captions-beside = width >= 115mm
// The head of a puzzle has no room in a narrower column.
#let most-columns = 6

#let lessons-of(facts) = (
  facts.lessons.map(index => pencil.lessons.at(index)).filter(lesson => lesson.is_switchboard)
)

#let strip(body) = panel(
  inset: 2.5mm,
  spacing: 0mm,
  fill: none,
  stroke: hairline,
  breakable: measures.columns == 1,
  body,
)

#let switchboard-rules(facts) = {
  let ruled = ruled-switchboards(facts.boards)
  let words = {
    set text(size: rule-type)
    set par(spacing: 2.2mm)
    par(word(if ruled.all(board => board.comb == none) { "switchboard-aim" } else {
      "switchboard-aim-cells"
    }))
    reaches(ruled)
    block(spacing: 2.2mm, odd-and-even(
      if is-small-sheet { 4.5mm } else { 6.5mm } * measures.pictures,
      gap: if is-small-sheet { 2mm } else { 1.2mm },
    ))
    if facts.some_holes { par(holes-rule(ruled)) }
  }
  if ruled.len() > 1 or measures.columns == 1 { return words }
  grid(
    columns: (1fr, auto),
    column-gutter: 5mm,
    align: horizon,
    words, reach-picture(ruled.first(), if is-small-sheet { 16mm } else { 24mm }, most: 8mm),
  )
}

#let switchboard-example(facts) = {
  let lesson = lessons-of(facts).first()
  if lesson.sketch != none {
    let rule = if ruled-switchboards(facts.boards).len() > 1 { reach-name(lesson.sketch.board) }
    let title = text(size: type-size(caption-type + 1pt), topic(
      dotted(word("pencil-example-title"), rule),
      word("switchboard-method"),
    ))
    let row = lesson-row(
      lesson,
      width - 5mm,
      lesson-height,
      caption-type + 0.5pt,
      beside: has-captions-beside,
    )
    block(above: 3mm, strip(block(below: 2.2mm, sticky: true, title) + row))
  }
}

// How to take a hard step, under the bars of the puzzles that need it, and their numbers if they are few.
#let tip(faces, lesson) = block(width: width, spacing: 0mm, inset: (bottom: 3.5mm), strip({
  let needing = faces.filter(face => face.has_grade and face.level != none and face.level >= lesson.lamps)
  let numbers = if needing.len() in (1, 2, 3) and "is-alone" not in faces.first() {
    " (" + needing.map(name-of).join(", ") + ")"
  }
  let level = pdf.artifact(box(bars(lesson.lamps, 0.8 * type-size(caption-type), stoutness: 0.75)))
  set text(size: type-size(caption-type))
  block(below: 2mm, sticky: true, topic(level + " " + word("switchboard-challenge") + numbers, word(
    "switchboard-tip-" + str(lesson.lamps),
  )))
  if lesson.sketch != none {
    lesson-row(lesson, width - 5mm, lesson-height, caption-type, beside: has-captions-beside)
  }
}))

// The first lesson on each hard step.
#let hard-lessons(facts) = {
  lessons-of(facts).filter(lesson => lesson.lamps > 1 and keeps("tips")).dedup(key: lesson => lesson.lamps)
}

#let riddle-of(faces) = {
  let lettered = faces.filter(face => face.letters != none and face.number != none)
  if lettered.len() > 0 {
    let boxes = riddle(lettered.map(face => (face.number, face.par)), width)
    block(width: width, spacing: 0mm, inset: (top: 3.5mm), text(size: type-size(10pt), boxes))
  }
}

// For each row of puzzles: the height of its texts, the height at which its grids have just the room that a
// pencil wants, and the ease that its width allows.
#let row-needs(faces, columns) = {
  let wide = (width + gutter) / columns - gutter
  for row in faces.chunks(columns) {
    let plans = row.dedup(key: kind-of).map(face => plan-in(face, wide, height - gutter))
    let need = (
      texts: calc.max(..plans.map(plan => height-of(plan) - plan.height)),
      grids: calc.max(..plans.map(plan => plan.height / calc.max(plan.ease, 0.1))),
      ease: calc.min(..plans.map(plan => plan.ease)),
    )
    (need,)
  }
}

// The best way to put all puzzles into a height. Rows share it by their needs, so larger boards get more.
#let on-one-page(faces, room) = {
  let ways = range(1, calc.min(faces.len(), most-columns) + 1).map(columns => {
    let needs = row-needs(faces, columns)
    let for-grids = room + gutter - needs.map(need => need.texts + gutter).sum()
    let stretch = for-grids / needs.map(need => need.grids).sum()
    (
      columns: columns,
      ease: calc.min(stretch, ..needs.map(need => need.ease)),
      heights: needs.map(need => need.texts + stretch * need.grids),
    )
  })
  ways.sorted(key: way => (way.ease, -way.columns * way.heights.len())).last()
}

#let running-on(faces) = {
  let fits(columns) = row-needs(faces, columns).all(need => need.ease >= 1)
  let columns = given((3, 2).find(fits), 1).first()
  let tall(need) = need.texts + calc.min(roomy, need.ease) * need.grids
  (columns: columns, heights: row-needs(faces, columns).map(tall))
}

// The puzzles in rows, below what takes so much of the first page. A tip stands over the first row that needs it,
// and the riddle comes last. This needs a context.
#let switchboard-rows(faces, facts, used) = {
  let (tips, ending) = (
    hard-lessons(facts).map(lesson => (lesson.lamps, tip(faces, lesson))),
    riddle-of(faces),
  )
  let fixed = given(..tips.map(array.last), ending).map(part => measure(part).height).sum(default: 0mm)
  let way = on-one-page(faces, height - used - fixed - 1pt)
  if way.ease < ease-for-one-page {
    way = running-on(faces)
    place[#box(width: 1mm, height: 1mm)<runs-on>]
  }
  let rows = faces.chunks(way.columns)
  for (index, row) in rows.enumerate() {
    let hardest = calc.max(
      0,
      ..row.filter(face => face.has_grade and face.level != none).map(face => face.level),
    )
    while tips.len() > 0 and tips.first().first() <= hardest {
      block(spacing: 0mm, sticky: true, tips.remove(0).last())
    }
    let gap = if index + 1 < rows.len() { gutter } else { 0mm }
    let drawn = puzzle-grid(row, (width, way.heights.at(index)), (columns: way.columns, rows: 1))
    block(spacing: 0mm, breakable: false, inset: (bottom: gap), drawn)
  }
  ending
}
