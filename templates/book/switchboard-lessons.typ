// What a book teaches of switchboards: the rules, each new kind of board, and each hard step.
#import "/base/blocks.typ": panel, topic, topic-of
#import "/base/data.typ": about, boards, keeps, pencil, rules
#import "/base/measures.typ": measures, type-size
#import "/base/type.typ": display, eyebrow, titled, wrappable
#import "/base/words.typ": dotted, sentences, word
#import "/draw/art.typ": bars
#import "/pencil/puzzle.typ": marks-trials
#import "/switchboard/grid.typ": square-shape, switchboard
#import "/switchboard/lessons.typ": frame-row, hard-frames, lesson-row, match-frames, shape-frames
#import "/switchboard/riddle.typ": riddle
#import "/switchboard/rules.typ": (
  has-several-reaches, holes-rule, odd-and-even, reach-name, reach-picture, reaches, ruled-switchboards,
)
#import "page.typ": body-size, height, page-head, scale, text-page, width

#let lessons = pencil.lessons.filter(lesson => lesson.is_switchboard)
#let caption = body-size * 0.92

// Whether a lesson is the book's first on its step. A later one only shows that step on another kind of board.
#let is-first-on-its-step(lesson) = lesson == lessons.find(other => other.lamps == lesson.lamps)

#let pictures(lesson, share) = if keeps("example") { lesson-row(lesson, width, height * share, caption) }

// The rule, with a picture of the rings that a lamp counts where one will do.
#let rule-panel(ruled, has-holes: false) = panel(inset: 0.9em, breakable: measures.columns == 1, {
  let words = {
    reaches(ruled)
    block(odd-and-even(6.5mm * scale * measures.pictures))
    if has-holes { par(holes-rule(ruled)) }
  }
  if ruled.len() > 1 or measures.columns == 1 { words } else {
    let picture = reach-picture(ruled.first(), 29mm * scale, most: 8mm * scale)
    grid(
      columns: (1fr, auto),
      column-gutter: 4mm,
      align: horizon,
      words, picture,
    )
  }
})

#let help() = word(if not pencil.has_answers { "book-help-apart" } else if keeps("hints") {
  "switchboard-help"
} else { "book-help" })

#let levels() = {
  let level(count) = (
    pdf.artifact(box(bars(count, 0.75 * type-size(body-size), stoutness: 0.75)))
      + "\u{a0}"
      + word("switchboard-level-" + str(count))
  )
  topic(
    word("switchboard-levels-title"),
    ..range(1, rules.logic + 1).map(level),
    if rules.logic > 1 { word("switchboard-levels-steps") },
    if marks-trials { word("pencil-trial-text") },
  )
}

#let switchboard-rule-page() = {
  let name = dotted(word("rules-title"), if not rules.all_switchboards { word("generated-switchboards") })
  text-page(
    name,
    page-head(name),
    if about.intro != none and rules.all_switchboards { par(wrappable(about.intro)) },
    par(word("switchboard-story")),
    rule-panel(ruled-switchboards(range(boards.len())).slice(0, 1)),
    topic-of("switchboard-marks"),
    pictures(lessons.first(), 0.15),
    topic-of("switchboard-check", if rules.all_logic { word("switchboard-no-guess") }),
    if rules.logic != none { levels() },
    topic(word("book-help-title"), help()),
  )
}

#let riddle-page() = if pencil.lettered.len() > 0 {
  let name = word("switchboard-riddle-title")
  text-page(name, page-head(name), riddle(pencil.lettered, width, is-titled: false))
}

// The page after the last puzzle.
#let closing-page() = {
  let (name, side) = (word("switchboard-own-title"), 6)
  let blank = switchboard(
    square-shape(side, side),
    (("?" * side,) * side).join("\n"),
    calc.min(width / side, 12mm),
    none,
  )
  text-page(
    name,
    page-head(name),
    par(word("switchboard-own-text")),
    par(word("switchboard-own-test")),
    align(center, blank),
  )
}

// An example of each rule that is new in a chapter, and how the steps that the reader knows look under it.
#let new-rule-examples(facts) = {
  let here = facts.lessons.map(index => pencil.lessons.at(index))
  let shown = here.filter(lesson => lesson.sketch != none and keeps("example"))
  let has-several = ruled-switchboards(facts.boards).len() > 1
  let titled-row(key, lesson, row) = {
    let title = dotted(word(key), if has-several { reach-name(lesson.sketch.board) })
    (block(below: 2.2mm, sticky: true, eyebrow(title)) + row,)
  }
  for lesson in shown.filter(lesson => (
    lesson.lamps == 1 and (lesson != lessons.first() or not keeps("rules"))
  )) {
    titled-row("think-1-title", lesson, pictures(lesson, 0.13))
  }
  let known = shown.filter(lesson => lesson.lamps > 1 and keeps("tips") and not is-first-on-its-step(lesson))
  for rule in known.map(lesson => reach-name(lesson.sketch.board)).dedup() {
    let alike = known.filter(lesson => reach-name(lesson.sketch.board) == rule)
    let frames = alike.map(lesson => hard-frames(lesson.sketch).first())
    titled-row("switchboard-hard-title", alike.first(), frame-row(
      frames,
      width,
      height * 0.135,
      caption,
      beside: true,
    ))
  }
}

#let listed-as(title) = word("labelled", label: word("book-lesson"), text: title)

// The first half of the lesson on a hard step, as blocks under a small heading.
#let step-blocks(lesson) = {
  let lamps = str(lesson.lamps)
  let title = listed-as(word("think-" + lamps + "-title"))
  (
    titled(title, display(wrappable(title), 14pt * scale), level: 2, below: 1em)
      + par(sentences(word("switchboard-lesson-" + lamps), if lesson.sketch != none
        and "-" in lesson.sketch.picture { word("switchboard-bare") })),
    pictures(lesson, 0.19),
    panel(inset: 0.9em, strong(word("switchboard-step-" + lamps))),
    topic(word("switchboard-why-title"), word("switchboard-why-" + lamps)),
  )
}

// Its second half, on how to spot that step. There is none but where a lamp counts all that touches it.
#let spotting-blocks(lesson) = {
  if lesson.sketch == none or lesson.sketch.board.wiring != "king" or not keeps("example") { return () }
  let (lamps, key) = (lesson.lamps, "switchboard-spot-" + str(lesson.lamps))
  let kicker = dotted(word("book-lesson"), if has-several-reaches { reach-name(lesson.sketch.board) })
  (
    page-head(word(key + "-title"), kicker: kicker, level: 2, listed: listed-as(word(key + "-title"))),
    par(sentences(word(key + "-text"), word("switchboard-bare"))),
    frame-row(shape-frames(lamps), width, height * 0.17, caption),
    ..if lamps == 2 {
      (topic-of("switchboard-note"), frame-row(match-frames(), width, height * 0.13, caption, beside: true))
    },
    par(word(key + "-end")),
  )
}
