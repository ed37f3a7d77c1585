// Eight small pages for one folded sheet: the rules, and the first puzzles.
#import "/base/blocks.typ": colophon
#import "/base/data.typ": boards, rules, view
#import "/base/page.typ": ruler
#import "/base/type.typ": fine, setup, wrappable
#import "/base/words.typ": given, rule-text, word
#import "/draw/basics.typ": press-pictures
#import "/draw/switchboards.typ": cells-topic, counting-topic
#import "own.typ": blanks
#import "page.typ": body-size, front-cover, height, page-head, room, small-pages, width
#import "ways.typ": choose-way, puzzle-grid, way
#import "rules.typ": basics, small-page, switch-signs

// The zine's rules are those of one kind of play, on one board.
#let first = given(view.cards.find(card => not card.rule.is_ordered), view.cards.first()).first()
#let board = boards.at(first.board)
#let cards = view.cards.filter(card => card.rule == first.rule and card.board == first.board)
#let puzzle-panels = 4

#let switch-list() = for switch in board.switches {
  block(spacing: 0.7em, strong(switch.name) + " " + wrappable(word("example-flips", list: switch.lamps.list)))
}

#show: setup.with(size: body-size)
#show: small-pages.with(is-numbered: false)

#front-cover()
#small-page(
  page-head(word("rules-title")),
  ..basics("zine-setup", only: board).slice(0, 2),
  if board.is_switchboard { switch-signs() + cells-topic() },
  if first.rule.is_ordered { strong(rule-text(first.rule, "booklet")) },
)
#small-page(
  ..basics("zine-setup", only: board).slice(2),
  if board.wiring == "listed" { columns(2, switch-list()) } else {
    press-pictures(width, height * if board.is_switchboard { 0.25 } else { 0.4 }, only: board)
  },
  if board.is_switchboard { counting-topic() },
)

#let chosen = choose-way(cards, room, (way(2, 2), way(1, 2), way(1, 1)), rules.aim)
#let pages = cards.chunks(chosen.columns * chosen.rows)
#for panel in range(puzzle-panels) {
  page(if panel < pages.len() { puzzle-grid(pages.at(panel), room, chosen, rules.aim) } else {
    blanks(height, word("par"))
  })
}

#small-page(
  page-head(word("zine-fold-title")),
  par(word("zine-fold")),
  block(pdf.artifact(ruler(caption: false)), below: 0.6em) + fine(word("ruler-caption")),
  foot: colophon(size: 5.5pt),
)
