// What a worksheet says about switchboards, and a sheet that has nothing else.
#import "/base/blocks.typ": panel, topic
#import "/base/data.typ": about, keeps, view
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": hairline
#import "/base/words.typ": given, sentences, word
#import "/draw/art.typ": bars
#import "/pencil/page.typ": gutter, kind-of, puzzle-grid, sheet-room, way-for
#import "/pencil/puzzle.typ": height-of, plan-in
#import "/switchboard/lessons.typ": lesson-row
#import "/switchboard/riddle.typ": riddle
#import "/switchboard/rules.typ": (
  holes-rule, odd-and-even, reach-name, reach-picture, reaches, ruled-switchboards,
)

#let (width, height) = sheet-room
// Young readers need larger type than the rest of a sheet has.
#let (rule-type, caption-type) = (type-size(11.5pt), 9.5pt)
// All puzzles go on to one page if they keep this much of the room that a pencil wants.
#let ease-for-one-page = 0.88
// Else they get this much.
#let roomy = 1.25

#let lessons-of(facts) = (
  facts.lessons.map(index => view.pencil.lessons.at(index)).filter(lesson => lesson.is_switchboard)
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
    par(word("switchboard-aim"))
    reaches(ruled)
    block(spacing: 2.2mm, odd-and-even(6.5mm * measures.pictures, gap: 1.2mm))
    if facts.some_holes { par(holes-rule(ruled)) }
  }
  if ruled.len() > 1 or measures.columns == 1 { return words }
  grid(
    columns: (1fr, auto),
    column-gutter: 5mm,
    align: horizon,
    words, reach-picture(ruled.first(), 24mm, most: 8mm),
  )
}

#let switchboard-example(facts) = {
  let lesson = lessons-of(facts).first()
  if lesson.sketch != none {
    let name = if ruled-switchboards(facts.boards).len() > 1 { strong(reach-name(lesson.sketch.board)) }
    block(above: 3mm, strip(
      name + lesson-row(lesson, width - 5mm, 21mm, caption-type, beside: true),
    ))
  }
}

// How to take a hard step, under the bars of the puzzles that need it.
#let tip(lesson) = block(width: width, spacing: 0mm, inset: (bottom: 3.5mm), strip({
  let level = pdf.artifact(box(bars(lesson.lamps, 0.8 * type-size(caption-type), stoutness: 0.75)))
  set text(size: type-size(caption-type))
  block(below: 2mm, sticky: true, topic(level + " " + word("worksheet-bars", count: lesson.lamps), word(
    "switchboard-tip-" + str(lesson.lamps),
  )))
  if lesson.sketch != none { lesson-row(lesson, width - 5mm, 19.5mm, caption-type, beside: true) }
}))

// The first lesson on each hard step.
#let hard-lessons(facts) = {
  lessons-of(facts).filter(lesson => lesson.lamps > 1 and keeps("tips")).dedup(key: lesson => lesson.lamps)
}

#let riddle-of(faces) = {
  let lettered = faces.filter(face => face.letters != none and face.number != none)
  if lettered.len() > 0 {
    let boxes = riddle(lettered.map(face => (face.number, face.par)), width)
    block(width: width, spacing: 0mm, inset: (top: 2.5mm), text(size: type-size(10pt), boxes))
  }
}

// The puzzles in rows, below what takes so much of the first page. A tip stands over the first row that needs it,
// and the riddle comes last. This needs a context.
#let switchboard-rows(faces, facts, used) = {
  let (tips, ending) = (hard-lessons(facts).map(lesson => (lesson.lamps, tip(lesson))), riddle-of(faces))
  let fixed = given(..tips.map(array.last), ending).map(part => measure(part).height).sum(default: 0mm)
  let (left, kinds) = (calc.max(1mm, height - used - fixed - 1pt), faces.dedup(key: kind-of))
  let way = way-for(faces.len(), kinds, (width, left))
  let (columns, tall) = (way.columns, (left + gutter) / way.rows - gutter)
  if way.ease < ease-for-one-page {
    let ease(columns) = way-for(columns, kinds, (width, height - gutter)).ease
    let wide(columns) = (width + gutter) / columns - gutter
    let fits(columns) = kinds.all(face => plan-in(face, wide(columns), height - gutter).ease >= 1)
    columns = given((3, 2).find(fits), 1).first()
    let natural(face) = {
      let plan = plan-in(face, wide(columns), height - gutter)
      height-of(plan) - plan.height * calc.max(0, 1 - roomy / calc.max(plan.ease, 0.1))
    }
    tall = calc.max(..kinds.map(natural))
    place[#box(width: 1mm, height: 1mm)<runs-on>]
  }
  let rows = faces.chunks(columns)
  for (index, row) in rows.enumerate() {
    let hardest = calc.max(
      0,
      ..row.filter(face => face.has_grade and face.level != none).map(face => face.level),
    )
    while tips.len() > 0 and tips.first().first() <= hardest {
      block(spacing: 0mm, sticky: true, tips.remove(0).last())
    }
    let gap = if index + 1 < rows.len() { gutter } else { 0mm }
    block(above: 0mm, below: 0mm, breakable: false, inset: (bottom: gap), puzzle-grid(row, (width, tall), (
      columns: columns,
      rows: 1,
    )))
  }
  ending
}
