// The answer guide: a cover with no answers, then a page for each card, a flap for each, or a teacher's key.
#import "/base/data.typ": keeps, order, view
#import "/base/type.typ": setup
#import "/base/words.typ": word
#import "card-pages.typ": card-pages, last-page
#import "cover.typ": cover

#let name = word(if view.errata { "errata-guide" } else { "guide-title" })

#show: setup.with(name: name)

// Whichever end of the stack lies face up in the printer's tray, it shows no scored answer.
#if view.kind == "pages" {
  card-pages(name, view.entries, true)
  if not view.entries.any(entry => entry.in_rules) { last-page() }
} else if view.kind == "flaps" {
  import "flaps.typ": flaps
  import "method.typ": method-page
  flaps(name, view.entries + view.rolled, order.begins)
  if order.ends { if view.odd_cross and keeps("method") { method-page(view.lit_only) } else { last-page() } }
} else {
  import "sets.typ": set-rows
  cover(name, ())
  set-rows(name, view.entries)
}
