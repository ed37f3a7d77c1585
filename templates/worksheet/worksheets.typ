// A worksheet for each set: lines for a name and a date, the rules, an example, and the puzzles.
#import "/base/blocks.typ": blank-line, panel, topic
#import "/base/data.typ": about, keeps, look, order, style, view
#import "/base/measures.typ": measures, type-size
#import "/base/page.typ": frame, head as page-head, ornament
#import "/base/paint.typ": accent, hairline
#import "/base/prose.typ": own-page, prose
#import "/base/type.typ": display, fine, setup, titled, wrappable
#import "/base/words.typ": dotted, given, set-name, word
#import "/draw/art.typ": bars, emblem, vignette
#import "/pencil/example.typ": example-frames
#import "/pencil/page.typ": (
  choose-way, counts, ease-to-share, leading, pencil-sheet, puzzle-grid, puzzle-pages, sheet-room,
  way-for-all,
)
#import "/pencil/puzzle.typ": least-ease, marks-trials
#import "/pencil/rules.typ": (
  aim, count-topic, holes-topic, jams-topic, legend, lit-only-topic, marks-topic, named-rules, press-picture,
  press-topic, rule-name, ruled-boards, under-rule, with-rules, works-nearby,
)
#import "/switchboard/puzzle.typ": with-guide
#import "switchboards.typ": (
  hard-lessons, riddle-of, switchboard-example, switchboard-rows, switchboard-rules, tip,
)

#let (width, height) = sheet-room
// In a single column, four frames of the example must share a page with the texts around them.
#let frame-height = if measures.columns == 1 { 19mm } else { 23mm }
#let (cover-height, logo-size) = (28mm, (24mm, 9mm))
#let own-type = type-size(10.5pt)
// This leaves a child some 50 mm for a name, beside the date.
#let room-for-name = 112mm * measures.pictures
#let sample-side = 21mm * measures.pictures

#show: setup.with(size: 9pt)

// With `is-tight`, the lines for a name and a date stand beside a title that leaves them room. This needs a context.
#let head(name, is-first, is-tight: false) = {
  let title = display(wrappable(about.title), 19pt)
  let label = if name != none { display(name, 11pt, fill: accent) }
  let logo = if style.logo != none { emblem(..logo-size) }
  let lines = par(
    leading: 1.2em,
    blank-line(word("worksheet-name")) + h(4mm) + blank-line(word("worksheet-date"), width: 26mm),
  )
  let taken() = given(title, label, logo).map(part => measure(part).width).sum()
  let is-one-line = is-tight and width - taken() >= room-for-name
  let beside(..parts) = grid(columns: (1fr, auto), column-gutter: 3mm, align: bottom, ..parts)
  let marked(drawn) = if is-first { titled(dotted(about.title, name), drawn) } else { drawn }
  let row = if is-one-line {
    grid(
      columns: (auto, 1fr, auto),
      column-gutter: 5mm,
      align: bottom,
      marked(title), lines, label,
    )
  } else { marked(beside(title, label)) }
  block(width: width, below: 0mm, inset: (bottom: 4mm), {
    block(ornament(width, height: 5mm), below: if is-one-line { 4mm } else { 2.5mm })
    if logo == none { row } else { beside(row, logo) }
    if not is-one-line { block(above: 6mm, lines) }
  })
}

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
    if facts.some_lit_only { lit-only-topic() },
  )
  block(below: 0.9em, text(size: 1.3em, weight: "bold", aim(facts)))
  if about.intro != none { par(wrappable(about.intro)) }
  if view.own_rules != none {
    prose(view.own_rules)
    named-rules(boards)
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
  let lesson = view.pencil.lessons.at(facts.lessons.find(index => {
    not view.pencil.lessons.at(index).is_switchboard
  }))
  if facts.some_switchboards { block(above: 4mm, sticky: true, strong(word("switchboard-the-others"))) }
  if keeps("rules") { rules(facts, lesson) } else { named-rules(ruled-boards(facts)) }
  if keeps("example") and lesson.example != none { example(facts, lesson) }
  if keeps("tips") { harder-steps(facts, lesson) }
}

#let switchboard-teaching(facts) = {
  if not facts.all_switchboards { block(sticky: true, strong(word("switchboard-the-grey"))) }
  if keeps("rules") and facts.all_switchboards and about.intro != none { par(wrappable(about.intro)) }
  if keeps("rules") and view.own_rules == none { switchboard-rules(facts) } else if (
    keeps("rules") and facts.all_switchboards
  ) {
    prose(view.own_rules)
  }
  if keeps("example") { switchboard-example(facts) }
}

#let teaching(facts) = block(width: width, spacing: 0mm, inset: (bottom: 4mm), {
  set par(leading: 0.5em, spacing: 0.75em)
  authors-words()
  if facts.some_switchboards { switchboard-teaching(facts) }
  if not facts.all_switchboards { press-teaching(facts) }
  if marks-trials { par(word("pencil-trial-text")) }
  small-print()
})

// How the puzzles stand under the rules: all of them if that can be done, and else the first few. `none` if
// the rules leave too little room for any, as in large print.
#let first-way(faces, room) = {
  if order.per_page != none {
    let way = choose-way(faces, room, counts)
    return if way.ease >= least-ease { way }
  }
  let all = way-for-all(faces, room)
  if all != none { return all }
  let alike = leading(faces)
  let way = choose-way(alike, room, counts.filter(count => count <= alike.len()))
  if way.ease >= ease-to-share(alike) { way }
}

#let worksheet(run) = {
  // Sets that differ only in their numbers share one setting of their rules.
  let (numbers, count, ..facts) = view.pencil.chapters.at(run.chapter)
  let faces = with-rules(view.cards.slice(run.first, count: run.count), ruled-boards(facts))
  if run.before == 0 and keeps("tips") {
    for lamps in (1,) + hard-lessons(facts).map(lesson => lesson.lamps) { faces = with-guide(faces, lamps) }
  }
  let code = faces.first().at("set")
  let name = if code != none { set-name(code) }
  let below(..blocks) = (
    width,
    height - blocks.pos().map(block => measure(block).height).sum(default: 0mm) - 1pt,
  )
  let later-pages(faces, ending) = puzzle-pages(faces, below(head(name, false), ..ending), head(name, false))
  pencil-sheet(name: name, {
    // A riddle comes after the last puzzle, so each page leaves room for it.
    let ending = ()
    if facts.all_switchboards and order.per_page == none and run.count == count {
      let opening = (head(name, true, is-tight: true), teaching(facts))
      opening.join()
      switchboard-rows(faces, facts, height - below(..opening).last())
    } else if run.before == 0 {
      let opening = (head(name, true), teaching(facts), ..hard-lessons(facts).map(tip.with(faces)))
      ending = given(riddle-of(faces))
      opening.join()
      let puzzles(room) = {
        let way = first-way(faces, room)
        let count = if way == none { 0 } else { calc.min(way.count, faces.len()) }
        if way != none { puzzle-grid(faces.slice(0, count), room, way) }
        if count < faces.len() {
          colbreak() + place[#box(width: 1mm, height: 1mm)<runs-on>] + later-pages(faces.slice(count), ending)
        }
      }
      let room = below(..opening, ..ending)
      // Where the lessons run on to a second page, only the page itself can tell how much of it is left.
      if room.last() > 0mm { puzzles(room) } else {
        block(spacing: 0mm, height: 0mm)
        context puzzles((width, below(..ending).last() - (here().position().y - frame().side)))
      }
    } else {
      later-pages(faces, ())
    }
    ending.join()
  })
  // Each pupil's sheets stay together, so the author's pages follow every set.
  if run.before + run.count == count {
    for own in view.pages {
      pencil-sheet(name: name, text(size: own-type, own-page(own, page-head(own.title, width), sheet-room)))
    }
  }
}

// Within one context, Typst measures the same rules only once.
#context for run in order.runs { worksheet(run) }
