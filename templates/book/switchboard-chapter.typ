// A chapter of switchboards. Its first puzzles fill any room that its opening and its lessons leave.
#import "/base/data.typ": boards, keeps, order, pencil
#import "/base/page.typ": leaf
#import "/pencil/page.typ": packed, puzzle-grid, way-for
#import "/switchboard/puzzle.typ": with-guide
#import "/switchboard/rules.typ": reach-of, ruled-switchboards
#import "chapter-head.typ": chapter-head
#import "page.typ": height, part-pages, room, width
#import "switchboard-lessons.typ": (
  is-first-on-its-step, new-rule-examples, rule-panel, spotting-blocks, step-blocks,
)

// The puzzles on a page. Six small ones fill a narrow page, where four would leave gaps.
#let counts = if width > 160mm { (6, 4, 2, 1) } else { (6, 2, 1) }
// The least room between the blocks of that page.
#let gap = 1.2
// The rule that the book begins with.
#let first-reach = boards.filter(board => board.is_switchboard).map(reach-of).at(0, default: none)

#let puzzle-pages(title, faces) = for (shown, way) in packed(faces, room, counts) {
  part-pages(title, puzzle-grid(shown, room, way))
}

// A page of text. The first of a chapter has no running head.
#let blocks-page(title, blocks, is-first) = {
  let body = leaf(room, ..blocks, gap: gap * 1em, widest-gap: 2em)
  if is-first { page(body) } else { part-pages(title, body) }
}

// The same, with as many of the puzzles as fit in one row below. The others follow.
#let blocks-and-puzzles(title, blocks, is-first, faces) = context {
  let used = blocks.map(part => measure(block(width: width, part)).height + gap * text.size).sum()
  let left = (width, calc.min(height - used - 2pt, height / 2))
  let way(count) = way-for(count, faces.slice(0, count), left)
  let count = (2, 1).find(count => count <= faces.len() and left.last() > 0mm and way(count).ease >= 1)
  if count == none or order.per_page != none {
    return blocks-page(title, blocks, is-first) + puzzle-pages(title, faces)
  }
  blocks-page(title, blocks + (puzzle-grid(faces.slice(0, count), left, way(count)),), is-first)
  puzzle-pages(title, faces.slice(count))
}

// The cards of a run, after the pages that open their chapter if it begins with them.
#let switchboard-chapter(run, title, facts, faces) = {
  if run.before > 0 { return puzzle-pages(title, faces) }
  let lessons = facts.lessons.map(index => pencil.lessons.at(index))
  let firsts = lessons.filter(lesson => keeps("tips") and is-first-on-its-step(lesson))
  for lesson in firsts { faces = with-guide(faces, lesson.lamps) }
  let (steps, examples) = (firsts.filter(lesson => lesson.lamps > 1), new-rule-examples(facts) + ())
  let head = chapter-head(run.chapter + 1, title, facts, faces.first(), drop: 4mm)
  let ruled = ruled-switchboards(facts.boards)
  let rule = rule-panel(ruled, has-holes: facts.some_holes)
  let pages = steps.map(lesson => (step-blocks(lesson), spotting-blocks(lesson))).join(default: ())
  // The lesson can open the chapter if its rule is the one that the book began with.
  let has-known-rule = run.chapter > 0 and not facts.some_holes and ruled.map(reach-of) == (first-reach,)
  if has-known-rule and steps.len() > 0 and examples.len() == 0 {
    pages.first() = head + pages.first()
  } else {
    pages.insert(0, head + (rule,) + examples)
  }
  let pages = pages.filter(blocks => blocks.len() > 0)
  for (index, blocks) in pages.enumerate() {
    if index + 1 < pages.len() { blocks-page(title, blocks, index == 0) } else {
      blocks-and-puzzles(title, blocks, index == 0, faces)
    }
  }
}
