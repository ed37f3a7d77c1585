// The pages of a book that teach: the rules, and a lesson on each kind of step.
#import "/base/blocks.typ": panel, topic
#import "/base/data.typ": about, authors-rules, boards, keeps, pencil, rules
#import "/base/measures.typ": measures
#import "/base/prose.typ": own-page
#import "/base/states.typ": cycle, has-more-states
#import "/base/type.typ": wrappable
#import "/base/words.typ": and-list, dotted, given, rule-text, sentences, word
#import "/pencil/example.typ": example-frames
#import "/pencil/puzzle.typ": marks-trials
#import "/pencil/rules.typ": (
  aim, count-topic, jams-topic, legend, marks-topic, order-topic, press-topic, rule-name, rule-of,
  ruled-boards, works-nearby,
)
#import "/pencil/shape.typ": is-linked
#import "page.typ": body-size, height, page-head, part-pages, room, scale, text-page, width

#let chapters = pencil.chapters.filter(chapter => not chapter.all_switchboards)
// The facts of the whole book.
#let whole = (
  aim: rules.aim,
  boards: range(boards.len()),
  some_jams: rules.most_jammed > 0 or rules.logic != none,
  some_holes: chapters.any(chapter => chapter.some_holes),
  some_free: chapters.any(chapter => chapter.some_free),
)

#let frames(lesson, share) = if keeps("example") and lesson.example != none {
  if rules.aim != "off" { par(word("pencil-example-off")) }
  example-frames(lesson, width, height * share, 2, body-size * 0.92)
}

#let help() = word(if not pencil.has_answers { "book-help-apart" } else if keeps("hints")
  and not rules.some_switchboards {
  "book-help-hints"
} else { "book-help" })

#let own-rule-pages() = {
  let name = word("rules-title")
  let intro = if about.intro != none { block(above: 1.2em, par(wrappable(about.intro))) }
  part-pages(name, own-page((image: none, blocks: authors-rules), page-head(name) + intro, room))
}

#let presses-page(name, lesson) = {
  let example = frames(lesson, 0.24)
  if example == none { return }
  let key = if has-more-states(lesson.example.board) { "book-rounds" } else { "book-presses" }
  text-page(
    name,
    page-head(word(key + "-title"), level: 2),
    par(sentences(cycle(lesson.example.board), word(key))),
    example,
  )
}

// The rules of all puzzles but switchboards.
#let rule-pages() = {
  let (name, lesson) = (word("rules-title"), pencil.lessons.first())
  let first = if lesson.example == none { ruled-boards(chapters.first()).first() } else {
    lesson.example.board
  }
  let has-other-rules = boards.any(board => board.is_switchboard or rule-of(board) != rule-of(first))
  let head = page-head(name)
  text-page(
    name,
    head,
    par(wrappable(given(about.intro, word("book-intro")).first())),
    panel(inset: 1em, text(size: 1.2em, weight: "bold", aim(whole))),
    {
      press-topic((first,))
      if has-other-rules { par(word("book-other-rules")) }
      if boards.any(board => board.kind == "grid") { par(word("markers-coordinates")) }
    },
    if whole.some_jams { jams-topic() },
    if whole.some_free { marks-topic() } else { rules.ordered.map(order-topic).join() },
    if whole.some_free { count-topic(whole) },
    legend(whole, 7.5mm * scale * measures.pictures),
    topic(
      word("pencil-levels-title"),
      word("pencil-levels"),
      if rules.logic != none and keeps("tips") { word("pencil-levels-logic") },
      if marks-trials { word("pencil-trial-text") },
    ),
    topic(word("book-help-title"), help()),
  )
  // That example is in free play.
  if whole.some_free { presses-page(name, lesson) }
}

#let lesson-head(title, lesson, ruled) = page-head(
  title,
  kicker: dotted(word("book-lesson"), if lesson.example != none { rule-name(lesson.example.board, ruled) }),
  level: 2,
  listed: word("labelled", label: word("book-lesson"), text: title),
)

// The switches to compare in the first step of an example.
#let comparison(lesson) = if keeps("example") and lesson.example != none {
  let lamps = lesson.example.first_step.lamps
  par(sentences(word("book-compare"), ..lamps.map(lamp => word("book-reach", lamp: lamp.name, list: and-list(
    lamp.open,
  )))))
}

// Where to look for a step of so many lamps on some boards; `none` if that could be anywhere.
#let where-to-look(lamps, boards) = {
  if not boards.all(works-nearby) { return none }
  let has-corners(board) = not is-linked(board) and not board.wrap
  if lamps == 1 { return word(if boards.all(has-corners) { "book-where-1" } else { "book-where-round" }) }
  if lamps > 2 or boards.all(board => board.wiring != "diagonal" and not is-linked(board)) {
    word("book-where-" + str(lamps))
  }
}

// A lesson within the chapter that has this name and these facts.
#let lesson-page(name, lesson, facts) = if lesson.topic == "order" {
  let ruled = ruled-boards(facts)
  let is-whole = not facts.some_holes and not facts.some_jams
  let go-by-rows = is-whole and ruled.all(board => board.wiring == "plus" and not board.wrap)
  text-page(
    name,
    lesson-head(word(lesson.rule.mark), lesson, ruled),
    panel(inset: 1em, rule-text(lesson.rule, "pencil")),
    par(rule-text(lesson.rule, "lesson")),
    frames(lesson, 0.2),
    if go-by-rows { topic(word("book-where-title"), word("book-where-rows")) },
  )
} else if lesson.topic == "presses" and lesson != pencil.lessons.first() {
  presses-page(name, lesson)
} else if lesson.topic == "step" and keeps("tips") {
  let lamps = str(lesson.lamps)
  let ruled = ruled-boards(facts)
  let where = where-to-look(lesson.lamps, ruled)
  text-page(
    name,
    lesson-head(word("think-" + lamps + "-title"), lesson, ruled),
    par(word("book-lesson-" + lamps + if lesson.lamps == 1 and marks-trials { "-some" })),
    panel(inset: 1em, strong(word("pencil-step-" + lamps))),
    if where != none { topic(word("book-where-title"), where) },
    if lesson.lamps > 1 { comparison(lesson) },
    frames(lesson, 0.175),
  )
}
