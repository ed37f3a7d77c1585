// A volume of a book's pages, but for its hints and answers.
#import "/base/data.typ": authors-rules, keeps, order, pencil, rules, view
#import "/base/paint.typ": hairline
#import "/base/prose.typ": own-page
#import "/base/type.typ": setup
#import "/base/words.typ": word
#import "page.typ": body-size, book-pages, height, page-head, part-pages, room

#show: setup.with(size: body-size)
#show: book-pages

#if order.part == "front" {
  import "front.typ": contents, imprint, title-page
  title-page()
  imprint()
  contents(order.contents.headings)
} else if order.part == "chapters" {
  import "chapter.typ": chapter
  import "lessons.typ": own-rule-pages, rule-pages
  import "switchboard-lessons.typ": closing-page, riddle-page, switchboard-rule-page
  if (order.runs.first().chapter, order.runs.first().before) == (0, 0) {
    if keeps("rules") and authors-rules != none { own-rule-pages() } else if keeps("rules") {
      if rules.some_switchboards { switchboard-rule-page() }
      if not rules.all_switchboards { rule-pages() }
    }
    riddle-page()
    for own in view.pages { part-pages(own.title, own-page(own, page-head(own.title), room)) }
  }
  order.runs.map(chapter).join()
  let (last, chapters) = (order.runs.last(), pencil.chapters)
  let is-the-end = (last.chapter + 1, last.before + last.count) == (chapters.len(), chapters.last().count)
  if is-the-end and rules.all_switchboards and keeps("make-your-own") { closing-page() }
} else {
  let line-height = 9mm
  part-pages(word("log-notes"), {
    page-head(word("log-notes"))
    for _ in range(int(height * 0.8 / line-height)) {
      block(spacing: 0mm, width: 100%, height: line-height, stroke: (bottom: hairline))
    }
  })
}
