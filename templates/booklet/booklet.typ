// A booklet in reading order, or the volume of a long one that the order names.
#import "/base/data.typ": keeps, order, view
#import "/base/prose.typ"
#import "/base/type.typ": setup
#import "/base/words.typ": word
#import "/draw/steps.typ": has-lesson
#import "back-cover.typ": back-cover
#import "chapter.typ": chapter, chapter-title
#import "method.typ": method-pages, warning
#import "opening.typ": opening-pages
#import "own.typ": own-page, random-pages, spare-page
#import "page.typ": body-size, front-cover, page-head, room, small-pages
#import "rules.typ": example-pages, lit-only-lesson, reasoning-page, rule-pages, welcome

#let (chapters, first-lit-only) = (view.booklet.chapters, view.booklet.first_lit_only)

// The keychain's booklet follows the four modes of the toy: presets, random, LIT ONLY, and one's own.
#let has-modes = view.booklet.keychain and chapters.len() == 2 and first-lit-only == 1 and keeps("random")
#let mode(number) = if has-modes { word("booklet-mode", number: number) }

#show: setup.with(size: body-size)
#show: small-pages

#if order.has_front {
  let puzzles = chapters.map(array.last).sum() + if keeps("random") { view.booklet.rolled.len() } else { 0 }
  front-cover(count: if puzzles > 1 { word("booklet-count", count: puzzles) })
  welcome()
  if keeps("rules") { rule-pages() }
  example-pages()
  if has-lesson { reasoning-page() }
  for own in view.pages { page(prose.own-page(own, page-head(own.title), room)) }
}

#for run in order.runs {
  let faces = view.cards.slice(run.first, count: run.count)
  let extent = (begins: run.before == 0, is-whole: run.count == chapters.at(run.chapter).last())
  let opening = view.booklet.openings.at(run.chapter)
  if opening != none and extent.begins { opening-pages(opening, chapter-title(faces.first()), faces.first()) }
  if run.chapter != first-lit-only {
    chapter(faces, mode(1), is-listed: opening == none, opening: opening, ..extent)
    continue
  }
  if extent.begins {
    if has-modes { random-pages(mode(2)) }
    lit-only-lesson(chapter-title(faces.first()), mode(3))
  }
  chapter(faces, mode(3), is-listed: false, opening: opening, ..extent)
}

#if order.has_back {
  if keeps("random") and not has-modes { random-pages(none) }
  let has-method = view.booklet.chase != none and keeps("method")
  // The warning must stand right before the spoilers, so it shares their last page, and spare pages come first.
  for _ in range(order.padding) { spare-page() }
  if keeps("make-your-own") { own-page(mode(4), foot: if has-method { warning() }) } else if has-method {
    page(align(horizon, warning()))
  }
  if has-method { method-pages(view.booklet.chase) }
  back-cover()
}
