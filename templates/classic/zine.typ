// Eight small pages for one folded sheet: the rules, and the first presets.
#import "booklet-parts.typ": *
#import "reference.typ": sample

#let (rules, cards) = {
  let view = json("view.json")
  // The zine's rules are those of one kind of play.
  let free = view.cards.filter(card => not card.lit_only)
  (view.rules, if free.len() > 0 { free } else { view.cards })
}

#show: setup.with(points: 7)
#show: small-pages

#cover()
#chapter(word("rules-title"))
#basics(rules, setup: "zine-setup")
#if cards.first().lit_only { topic(word("restricted"), word("booklet-restricted")) }

#let panels = if board.pattern == none {
  chapter(word("reference-title"))
  let line(switch) = strong(switch.name) + " " + word("example-flips", list: switch.lamps.list)
  grid(columns: (1fr, 1fr), gutter: 2.6mm, ..board.switches.map(line))
} else {
  block(height: 1fr, width: 100%, above: 2mm, layout(room => {
    let cell = cell-for(room.width, room.height - 6mm, most: 6mm)
    if cell >= least-cell { box(width: room.width, height: room.height, align(horizon, sample(board.switches.last(), cell, points: 7))) }
  }))
}
#panels

#let tile = tiling(cards, options: ((2, 2), (1, 2), (1, 1)))
#let each = tile.columns * tile.rows
#for panel in range(if board.pattern == none { 4 } else { 5 }) {
  let shown = cards.slice(calc.min(cards.len(), panel * each), calc.min(cards.len(), (panel + 1) * each))
  page(if shown.len() > 0 { presets(shown, tile) } else { align(center + horizon, blank-board(cell-for(width, height, most: 8mm))) })
}

#chapter(word("zine-fold-title"))
#par(word("zine-fold"))
#v(1fr)
#block(pdf.artifact(ruler(caption: false)), below: 1mm)
#block(text(size: size(6), fill: soft, word("ruler-caption")))
#colophon()
