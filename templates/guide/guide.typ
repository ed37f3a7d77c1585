// The answer guide: a cover with no answers, then a page for each card, shuffled lists, or a teacher's key.
#import "/base/blocks.typ": topic
#import "/base/data.typ": keeps, order, view
#import "/base/measures.typ": measures
#import "/base/type.typ": setup
#import "/base/words.typ": given, word
#import "cover.typ": cover

#let name = word(if view.errata { "errata-guide" } else { "guide-title" })
#let step(key) = topic(word(key + "-title"), word(key))

#show: setup.with(name: name)

#if view.kind == "pages" {
  import "card-pages.typ": card-pages
  let answer = if measures.turns-spoilers { step("guide-turn") } else {
    topic(word("guide-turn-title"), word("guide-turn-over"))
  }
  cover(name, given(step("guide-find"), if keeps("hints") { step("guide-slide") }, answer))
  card-pages(view.entries)
} else if view.kind == "lists" {
  import "lists.typ": lists
  import "method.typ": method-page
  let find = if keeps("hints") { step("lookup-find") } else {
    topic(word("lookup-find-title"), word("lookup-find-answer"))
  }
  if "cover" in order.parts { cover(name, (find, step("lookup-read"))) }
  lists(view.entries, view.chapters, view.rolled)
  if "method" in order.parts and view.odd_cross and keeps("method") { method-page(view.lit_only) }
} else {
  import "sets.typ": set-rows
  cover(name, ())
  set-rows(name, view.entries)
}
