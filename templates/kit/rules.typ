// The rules of a kit: the aim and how the lamps work, how a game goes, and the author's own pages.
#import "/base/blocks.typ": colophon, panel, section, topic-of
#import "/base/data.typ": boards, keeps, rules, view
#import "/base/measures.typ": measures
#import "/base/page.typ": frame, head, leaf, ornament, sheet
#import "/base/prose.typ": own-page
#import "/base/words.typ": given, word
#import "/draw/steps.typ": has-lesson, reasoning
#import "fuse-box.typ": holds-lesson
#import "rules-game.typ": game-blocks, tiers
#import "rules-lamps.typ": lamp-blocks
#import "rules-opening.typ": aim, masthead, print-box

// A page takes a block if its type need shrink no further than this, with this much room before it.
#let (tightest, gap) = (measures.shrinks.last(), 1.5em)

// How to solve a card on the log's blank board, where that has one with a switch on each lamp.
#let pencil-method() = if (
  keeps("move-log")
    and boards.len() == 1
    and boards.first().wiring != "listed"
    and not rules.some_switchboards
) {
  panel(above: 1.6em, topic-of("think-pencil"))
}

// Whether some blocks can share a page. This needs a context.
#let fit-together(room, ..blocks) = {
  let tall(part) = {
    measure(text(size: tightest * 1em, block(width: room.first(), inset: (top: gap), part))).height
  }
  given(..blocks).map(tall).sum() <= room.last()
}

// The first page takes all that it can. The rest goes with the rules of a game, or else on a page between.
#let two-or-three-pages(room) = context {
  let width = room.first()
  let (top, lamps) = ((masthead(room), aim()), lamp-blocks(width, view.examples))
  let lesson = if has-lesson and not holds-lesson {
    section(word("think-title"), reasoning(width) + pencil-method())
  }
  let game = (head(word("game-title"), width, note: word("game-open")), ..game-blocks())
  let can-follow-game(..blocks) = view.own_rules == none and fit-together(room, ..game, ..blocks, colophon())
  let fits(count) = fit-together(room, ..top, ..lamps.slice(0, count), print-box())
  // What to print is told last where that keeps the example on the first page.
  let is-print-last = (
    not fits(lamps.len()) and fit-together(room, ..top, ..lamps) and can-follow-game(lesson, print-box())
  )
  let count = if is-print-last { lamps.len() } else {
    given(range(lamps.len(), 0, step: -1).find(fits), 0).first()
  }
  leaf(room, ..top, ..lamps.slice(0, count), foot: if not is-print-last { print-box() })
  pagebreak()

  let rest = given(..lamps.slice(count), lesson, if is-print-last { print-box() })
  let is-shared = can-follow-game(..rest)
  if rest.len() > 0 and not is-shared { leaf(room, ornament(width), ..rest) + pagebreak() }
  if view.own_rules == none {
    leaf(room, ..game, ..if is-shared { rest }, foot: colophon())
  } else {
    own-page(
      (image: none, blocks: view.own_rules),
      head(word("game-title"), width),
      room,
      foot: tiers() + colophon(),
    )
  }
}

#let rule-pages() = sheet({
  let room = frame().room
  let width = room.first()
  two-or-three-pages(room)
  for own in view.pages {
    pagebreak()
    own-page(own, head(own.title, width), room)
  }
})
