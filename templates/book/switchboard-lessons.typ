// The pages of a book that teach switchboards: the rules, each new kind of board, and each hard step.
#import "/base/blocks.typ": panel, topic, topic-of
#import "/base/data.typ": about, boards, keeps, rules, view
#import "/base/measures.typ": measures
#import "/base/type.typ": eyebrow, wrappable
#import "/base/words.typ": dotted, given, sentences, word
#import "/pencil/puzzle.typ": marks-trials
#import "/switchboard/lessons.typ": frame-row, frames-of, match-frames, shape-frames
#import "/switchboard/riddle.typ": riddle
#import "/switchboard/rules.typ": (
  has-several-reaches, holes-rule, odd-and-even, opening-words, reach-name, reach-of, reach-picture, reaches,
  ruled-switchboards,
)
#import "page.typ": body-size, height, page-head, scale, text-page, width

#let lessons = view.pencil.lessons.filter(lesson => lesson.is_switchboard)
#let caption = body-size * 0.92

#let subhead(key) = block(below: 2.5mm, sticky: true, eyebrow(word(key)))

#let pictures(lesson, share) = if keeps("example") and lesson.sketch != none {
  frame-row(frames-of(lesson), width, height * share, caption)
}

// The rule, with a picture of the rings that a lamp counts where one will do.
#let rule-panel(ruled, more: none) = panel(inset: 0.9em, {
  let words = odd-and-even(7mm * scale * measures.pictures) + reaches(ruled) + more
  if ruled.len() > 1 or measures.columns == 1 { words } else {
    grid(
      columns: (1fr, auto),
      column-gutter: 4mm,
      align: horizon,
      words, reach-picture(ruled.first(), 30mm * scale, most: 8mm * scale),
    )
  }
})

#let help() = word(if not view.pencil.has_answers { "book-help-apart" } else if keeps("hints") {
  "switchboard-help"
} else { "book-help" })

#let switchboard-rule-page() = {
  let name = dotted(word("rules-title"), if not rules.all_switchboards { word("generated-switchboards") })
  let ruled = ruled-switchboards(range(boards.len())).slice(0, 1)
  let example = pictures(lessons.first(), 0.16)
  let intro = if about.intro != none and rules.all_switchboards { par(wrappable(about.intro)) }
  text-page(
    name,
    page-head(name),
    intro,
    par(sentences(opening-words(ruled), word("switchboard-story"))),
    rule-panel(ruled),
    topic-of("switchboard-marks"),
    example,
    topic(word("switchboard-check-title"), word("switchboard-check-text"), if rules.all_logic {
      word("switchboard-no-guess")
    }),
    if rules.logic != none {
      topic(word("pencil-levels-title"), word("switchboard-levels"), if marks-trials {
        word("pencil-trial-text")
      })
    },
    topic(word("book-help-title"), help()),
  )
}

#let riddle-page() = if view.pencil.lettered.len() > 0 {
  let name = word("switchboard-riddle-title")
  text-page(name, page-head(name), riddle(view.pencil.lettered, is-titled: false))
}

// What the page that opens a chapter says: its rule, and an example of each that is new.
#let chapter-rules(facts) = {
  let ruled = ruled-switchboards(facts.boards)
  let is-new(index) = {
    let lesson = view.pencil.lessons.at(index)
    lesson.is_switchboard and lesson.lamps == 1 and (lesson != lessons.first() or not keeps("rules"))
  }
  let example(index) = {
    let lesson = view.pencil.lessons.at(index)
    let shown = pictures(lesson, 0.15)
    if shown != none and ruled.len() > 1 { block(sticky: true, strong(reach-name(lesson.sketch.board))) }
    shown
  }
  (
    (rule-panel(ruled, more: if facts.some_holes { par(holes-rule(ruled)) }),)
      + facts.lessons.filter(is-new).map(example)
  )
}

// The pages on a hard step, within the chapter that has this name.
#let step-pages(name, lesson) = if lesson.lamps > 1 and keeps("tips") {
  let (lamps, board) = (str(lesson.lamps), if lesson.sketch != none { lesson.sketch.board })
  let head(title, level: 2) = page-head(
    title,
    kicker: dotted(word("book-lesson"), if has-several-reaches and board != none { reach-name(board) }),
    level: level,
    listed: word("labelled", label: word("book-lesson"), text: title),
  )
  text-page(
    name,
    head(word("think-" + lamps + "-title")),
    par(word("switchboard-lesson-" + lamps)),
    pictures(lesson, 0.2),
    panel(inset: 0.9em, strong(word("switchboard-step-" + lamps))),
    topic(word("switchboard-why-title"), word("switchboard-why-" + lamps)),
    topic(word("book-where-title"), word("switchboard-where-" + lamps)),
  )
  if lesson.lamps == 2 and board != none and board.wiring == "king" and keeps("example") {
    text-page(
      name,
      head(word("switchboard-shapes-title")),
      par(word("switchboard-shapes-text")),
      frame-row(shape-frames(), width, height * 0.2, caption, is-numbered: false),
      topic-of("switchboard-note"),
      frame-row(match-frames(), width, height * 0.13, caption, is-numbered: false, beside: true),
      par(word("switchboard-note-use")),
    )
  }
}
