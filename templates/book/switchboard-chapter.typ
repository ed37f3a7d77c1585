// A chapter of switchboards. The page that opens it is filled by its lesson, or else by its first puzzles.
#import "/base/data.typ": keeps, order, view
#import "/base/page.typ": leaf
#import "/pencil/page.typ": packed, puzzle-grid, way-for
#import "/switchboard/puzzle.typ": with-guide
#import "/switchboard/rules.typ": ruled-switchboards
#import "chapter-head.typ": chapter-head
#import "page.typ": body-size, height, part-pages, room, text-page, width
#import "switchboard-lessons.typ": (
  is-first-on-its-step, new-rule-examples, rule-panel, spotting-page, step-blocks,
)

// The puzzles on a page. Six small ones fill a narrow page, where four would leave gaps.
#let counts = if width > 160mm { (6, 4, 2, 1) } else { (6, 2, 1) }
// The least room between the blocks of that page.
#let gap = 1.2

#let puzzle-pages(title, faces) = for (shown, way) in packed(faces, room, counts) {
  part-pages(title, puzzle-grid(shown, room, way))
}

#let opening-page(blocks) = page(leaf(room, ..blocks, gap: gap * 1em, widest-gap: 2em))

// Some blocks, and as many of the puzzles as fit in one row below them. The others follow.
#let opening-with-puzzles(title, blocks, faces) = context {
  let used = blocks.map(part => measure(block(width: width, part)).height + gap * text.size).sum()
  let left = (width, calc.min(height - used - 2pt, height / 2))
  let way(count) = way-for(count, faces.slice(0, count), left)
  let count = (2, 1).find(count => count <= faces.len() and left.last() > 0mm and way(count).ease >= 1)
  if count == none or order.per_page != none { return opening-page(blocks) + puzzle-pages(title, faces) }
  opening-page(blocks + (puzzle-grid(faces.slice(0, count), left, way(count)),))
  puzzle-pages(title, faces.slice(count))
}

// The cards of a run, after the pages that open their chapter if it begins with them.
#let switchboard-chapter(run, title, facts, faces) = {
  if run.before > 0 { return puzzle-pages(title, faces) }
  let lessons = facts.lessons.map(index => view.pencil.lessons.at(index))
  let firsts = lessons.filter(lesson => keeps("tips") and is-first-on-its-step(lesson))
  for lesson in firsts { faces = with-guide(faces, lesson.lamps) }
  let (steps, examples) = (firsts.filter(lesson => lesson.lamps > 1), new-rule-examples(facts) + ())
  let head = chapter-head(run.chapter + 1, title, facts, faces.first(), drop: 4mm)
  let ruled = ruled-switchboards(facts.boards)
  let rule = rule-panel(ruled, has-holes: facts.some_holes)
  if steps.len() + examples.len() == 0 { return opening-with-puzzles(title, head + (rule,), faces) }

  let needs-its-rule = (
    examples.len() > 0 or facts.some_holes or ruled.len() > 1 or lessons.any(lesson => lesson.lamps == 1)
  )
  opening-page(head + if needs-its-rule { (rule,) + examples } else { step-blocks(steps.first()) })
  for (index, lesson) in steps.enumerate() {
    if needs-its-rule or index > 0 { text-page(title, ..step-blocks(lesson)) }
    spotting-page(title, lesson)
  }
  puzzle-pages(title, faces)
}
