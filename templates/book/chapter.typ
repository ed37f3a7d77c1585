// A chapter: the page that opens it, any lessons, and its puzzles.
#import "/base/blocks.typ": panel
#import "/base/data.typ": boards, pencil, view
#import "/base/measures.typ": thickness, type-size
#import "/base/page.typ": leaf
#import "/base/paint.typ": soft
#import "/base/type.typ": centred, eyebrow, fine
#import "/base/words.typ": board-name, given, rule-mark, rule-text, sentences, word
#import "/pencil/page.typ": choose-way, enough-for, puzzle-grid
#import "/pencil/rules.typ": (
  aim, holes-topic, order-topic, press-picture, press-topic, ruled-boards, under-rule, with-rules,
)
#import "/pencil/shape.typ": has-labels
#import "chapter-head.typ": chapter-head
#import "lessons.typ": lesson-page
#import "page.typ": body-size, height, part-pages, room, width
#import "switchboard-chapter.typ": switchboard-chapter

// The puzzles on a page: the first of these counts that suits them. A large page has room for more.
#let counts = if width > 160mm { (6, 4, 2, 1) } else { (4, 2, 1) }
// A longer chapter has no boxes to tick, and nor has any on a page of few lines.
#let most-ticks = if height > 50 * type-size(body-size) { 60 } else { 0 }

// Its heading, or else what sets it apart.
#let title-of(facts, face) = {
  if face.section != none { return face.section }
  if face.rule.mark != none { return rule-mark(face) }
  let board = boards.at(facts.boards.first())
  if facts.boards.len() > 1 { return word("book-puzzles") }
  if board.kind == "grid" { return word("book-grid", rows: int(board.size.last()), columns: board.columns) }
  if board.comb != none { word("book-comb") } else { given(board-name(board), word("book-puzzles")).first() }
}

#let ticks((first, last)) = if last - first < most-ticks {
  let side = 3 * type-size(7.5pt)
  let tick(number) = box(stroke: thickness(0.5pt) + soft, radius: 1mm, centred(side, side, fine(
    str(number),
    size: 7.5pt,
  )))
  block(below: 2.5mm, eyebrow(word("book-progress")))
  pdf.artifact(grid(columns: calc.min(10, int(width / (side + 1.5mm))), gutter: 1.5mm, ..range(
      first,
      last + 1,
    ).map(tick)))
}

// Presses on the chapter's boards: on a single one, a whole press and one that an edge cuts short.
#let samples(boards, facts) = {
  let shown = if boards.len() == 1 { (0, -1).map(sample => (boards.first(), sample)) } else {
    boards.map(board => (board, 0))
  }
  let shown = shown.slice(0, calc.min(3, shown.len()))
  let pictures = given(..shown.map(((board, sample)) => under-rule(board, boards, press-picture(
    board,
    width / shown.len() - 8mm,
    height * 0.22,
    sample: sample,
    most: 10mm,
    is-lit: facts.ordered.len() > 0,
    has-hole: facts.some_holes and sample == 0,
  ))))
  if pictures.len() > 0 {
    block(below: 3mm, grid(columns: (1fr,) * pictures.len(), align: center + horizon, ..pictures))
    align(center, fine(word("sample-legend"), size: 8pt))
  }
}

// The rule of a chapter whose switches sit on lamps or are listed.
#let press-rules(facts, lessons) = {
  let boards = ruled-boards(facts)
  let words = panel(inset: 1em, {
    block(below: 1em, strong(sentences(aim(facts), ..facts.ordered.map(rule => rule-text(rule, "brief")))))
    press-topic(boards)
    if boards.any(has-labels) { par(word("book-labels")) }
    if facts.some_holes { holes-topic(boards) }
    for rule in facts.ordered.filter(rule => lessons.all(lesson => lesson.rule != rule)) { order-topic(rule) }
  })
  (words, samples(boards, facts))
}

// The cards of a run, after the pages that open their chapter if it begins with them.
#let chapter(run) = {
  let facts = pencil.chapters.at(run.chapter)
  let faces = with-rules(view.cards.slice(run.first, count: run.count), ruled-boards(facts))
  let title = title-of(facts, faces.first())
  if facts.all_switchboards { return switchboard-chapter(run, title, facts, faces) }
  if run.before == 0 {
    let lessons = facts.lessons.map(index => pencil.lessons.at(index))
    page(leaf(
      room,
      ..chapter-head(run.chapter + 1, title, facts, faces.first()),
      ..press-rules(facts, lessons),
      foot: if facts.numbers != none { ticks(facts.numbers) },
      widest-gap: 2.4em,
    ))
    for lesson in lessons { lesson-page(title, lesson, facts) }
  }
  let way = choose-way(faces, room, if run.before == 0 { enough-for(faces, counts) } else { counts })
  for shown in faces.chunks(way.count) { part-pages(title, puzzle-grid(shown, room, way)) }
}
