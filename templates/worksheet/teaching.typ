// What stands over the puzzles of a worksheet: the author's words, the rules and an example.
#import "/base/blocks.typ": panel, topic
#import "/base/data.typ": about, authors-rules, keeps, look, pencil
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": accent, hairline
#import "/base/prose.typ": pages-of, prose
#import "/base/type.typ": fine, wrappable
#import "/base/words.typ": dotted, given, word
#import "/draw/art.typ": bars, vignette
#import "/pencil/example.typ": example-frames
#import "/pencil/page.typ": is-small-sheet, sheet-room
#import "/pencil/puzzle.typ": marks-trials
#import "/pencil/rules.typ": (
  aim, count-topic, doubt, holes-topic, jams-topic, legend, marks-topic, named-rules, order-topic,
  press-picture, press-topic, rule-name, ruled-boards, under-rule, works-nearby,
)
#import "switchboards.typ": switchboard-example, switchboard-rules

#let width = sheet-room.first()
// In a single column, four frames of the example must share a page with the texts around them.
#let frame-height = if measures.columns == 1 { 19mm } else { 23mm }
#let cover-height = 28mm
#let own-type = type-size(if is-small-sheet { 9pt } else { 10.5pt })
#let sample-side = 21mm * measures.pictures

// The author's rules, cut into pages. The last part stands over the puzzles, and any others come before those.
#let own-rules = if authors-rules == none or not keeps("rules") { () } else { pages-of(authors-rules) }
#let has-opening-pages = own-rules.len() > 1

#let in-own-words(parts) = {
  set text(size: own-type)
  set par(leading: 0.6em, spacing: 0.9em)
  prose(parts)
}

#let intro() = if about.intro != none { par(wrappable(about.intro)) }

#let rules(facts, lesson) = {
  let boards = ruled-boards(facts)
  let example = if keeps("example") { lesson.example }
  let shown = (..facts, some_jams: facts.some_jams or example != none and example.face.jammed != none)
  let sample(board) = under-rule(board, boards, press-picture(board, sample-side, sample-side))
  let pictures = given(..boards.slice(0, calc.min(2, boards.len())).map(sample))
  let caption = par(leading: 0.4em, fine(word("sample-legend"), size: 7pt))
  let topics = given(
    press-topic(boards),
    if shown.some_jams { jams-topic() },
    if facts.some_holes { holes-topic(boards) },
    if facts.some_free { marks-topic() },
    if facts.some_free { count-topic(facts) },
    ..facts.ordered.map(order-topic),
  )
  let stated-aim = block(below: 0.9em, text(size: 1.3em, weight: "bold", aim(facts)))
  if authors-rules == none { stated-aim }
  if not has-opening-pages { intro() }
  if authors-rules != none {
    in-own-words(own-rules.at(-1, default: ()))
    named-rules(boards)
    block(above: 1.5em, stated-aim)
  } else if pictures.len() == 0 {
    topics.join()
  } else if measures.columns == 1 {
    topics.join()
    // The example shows a press too, and large print has no room for both.
    if example == none or boards.len() > 1 {
      grid(columns: pictures.len() + 1, column-gutter: 4mm, align: horizon, ..pictures, caption)
    }
  } else {
    grid(
      columns: (1fr, sample-side * 1.3),
      column-gutter: 5mm,
      topics.join(),
      align(center, {
        pictures.map(picture => block(below: 1.5mm, picture)).join()
        caption
      }),
    )
  }
  block(above: 2.5mm, legend(shown, 6mm * measures.pictures))
}

#let example(facts, lesson) = panel(inset: 3mm, spacing: 3mm, fill: none, stroke: hairline, breakable: true, {
  let dark = if facts.aim != "off" { word("pencil-example-off") }
  let title = dotted(word("pencil-example-title"), rule-name(lesson.example.board, ruled-boards(facts)))
  block(sticky: true, spacing: 0mm, if lesson.topic == "step" {
    topic(
      title,
      word("pencil-step-1"),
      if facts.some_jams and ruled-boards(facts).all(works-nearby) { word("worksheet-start") },
      word("pencil-example-grey"),
      dark,
    )
  } else {
    topic(title, dark)
  })
  block(above: 2.5mm, example-frames(lesson, width - 6mm, frame-height, 4, 8pt))
})

// The steps that the example does not show, for the puzzles that need them.
#let harder-steps(facts, lesson) = if facts.logic != none {
  let first = if lesson.topic == "step" and keeps("example") { 2 } else { 1 }
  for lamps in range(first, facts.logic + 1) {
    let title = if lamps == 1 { word("think-1-title") } else {
      (
        pdf.artifact(box(bars(lamps, 0.8 * type-size(9pt), stoutness: 0.75)))
          + " "
          + word("worksheet-bars", count: lamps)
      )
    }
    topic(title, word("pencil-step-" + str(lamps)))
  }
}

// What the author says of the whole sheet, over its rules.
#let authors-words() = {
  if look.cover != none { block(below: 3mm, vignette(look.cover, width, cover-height)) }
  let line = dotted(about.subtitle, about.tagline)
  if line != "" { par(text(weight: "bold", fill: accent, wrappable(line))) }
  for section in look.sections {
    if section.image != none { block(below: 3mm, vignette(section.image, width, cover-height / 2)) }
    if section.text != none { topic(section.name, wrappable(section.text)) }
  }
}

// What the foot of the sheet does not have.
#let small-print() = {
  let line = dotted(about.author, about.copyright, about.notice)
  if line != "" { par(fine(wrappable(line))) }
}

// What is said of all puzzles but switchboards.
#let press-teaching(facts) = {
  let lesson = pencil.lessons.at(facts.lessons.find(index => {
    not pencil.lessons.at(index).is_switchboard
  }))
  if facts.some_switchboards { block(above: 4mm, sticky: true, strong(word("switchboard-the-others"))) }
  if keeps("rules") { rules(facts, lesson) } else { named-rules(ruled-boards(facts)) }
  if keeps("example") and lesson.example != none { example(facts, lesson) }
  if keeps("tips") { harder-steps(facts, lesson) }
}

#let switchboard-teaching(facts) = {
  if not facts.all_switchboards { block(sticky: true, strong(word("switchboard-the-grey"))) }
  if keeps("rules") and facts.all_switchboards and not has-opening-pages { intro() }
  if keeps("rules") and authors-rules == none { switchboard-rules(facts) } else if (
    keeps("rules") and facts.all_switchboards
  ) {
    in-own-words(own-rules.at(-1, default: ()))
  }
  if keeps("example") { switchboard-example(facts) }
}

#let teaching(facts) = block(width: width, spacing: 0mm, inset: (bottom: 4mm), {
  set par(leading: 0.5em, spacing: 0.75em)
  if not has-opening-pages { authors-words() }
  if facts.some_switchboards { switchboard-teaching(facts) }
  if not facts.all_switchboards { press-teaching(facts) }
  if marks-trials { par(word("pencil-trial-text")) }
  if authors-rules == none { doubt(facts) }
  small-print()
})

// The pages that the author has put before the puzzles.
#let opening-pages() = if not has-opening-pages { () } else {
  let (first, ..others) = own-rules.slice(0, -1).map(in-own-words)
  (authors-words() + intro() + first, ..others)
}
