// The rules of a kit: the first page, how the lamps work, how a game goes, and the author's own pages.
#import "/base/blocks.typ": colophon
#import "/base/data.typ": view
#import "/base/page.typ": frame, head, leaf, sheet
#import "/base/prose.typ": own-page
#import "/base/words.typ": word
#import "rules-game.typ": game-blocks, tiers
#import "rules-lamps.typ": lamp-blocks
#import "rules-opening.typ": opening-blocks, print-box

#let rule-pages() = sheet({
  let room = frame().room
  let width = room.first()
  leaf(room, ..opening-blocks(room), foot: print-box())
  pagebreak()
  leaf(room, head(word("basics-title"), width), ..lamp-blocks(width, view.examples))
  pagebreak()
  if view.own_rules == none {
    leaf(room, head(word("game-title"), width, note: word("game-open")), ..game-blocks(), foot: colophon())
  } else {
    let foot = tiers() + colophon()
    own-page((image: none, blocks: view.own_rules), head(word("game-title"), width), room, foot: foot)
  }
  for own in view.pages {
    pagebreak()
    own-page(own, head(own.title, width), room)
  }
})
