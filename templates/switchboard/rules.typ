// The rules of switchboards, in pieces.
#import "/base/blocks.typ": topic
#import "/base/data.typ": boards
#import "/base/words.typ": dotted, sentences, word
#import "/draw/lamps.typ": cells-of
#import "/pencil/shape.typ": comb-point, comb-row
#import "grid.typ": square-shape, switchboard
#import "marks.typ": pointer, stamped

// Which rings a lamp counts.
#let reach-of(board) = sentences(
  word("switchboard-reach-" + board.wiring),
  if board.wrap { word("pattern-wrap") },
  if board.reaches_twice { word("switchboard-once") },
)

// What that rule is called.
#let reach-name(board) = dotted(word("switchboard-name-" + board.wiring), if board.wrap {
  word("switchboard-name-wrap")
})

// The first switchboard of each different rule, among the boards at some positions.
#let ruled-switchboards(positions) = {
  positions.map(index => boards.at(index)).filter(board => board.is_switchboard).dedup(key: reach-of)
}

// Whether an edition's switchboards have several rules, so that each puzzle must name its own.
#let has-several-reaches = ruled-switchboards(range(boards.len())).len() > 1

#let reaches(ruled) = if ruled.len() == 1 { par(reach-of(ruled.first())) } else {
  for board in ruled { topic(reach-name(board), reach-of(board)) }
}

#let holes-rule(ruled) = word(if ruled.any(board => board.wiring == "sight") {
  "switchboard-holes-sight"
} else {
  "switchboard-holes"
})

// The two halves of the rule, each beside its lamp.
#let odd-and-even(cell, gap: 1.6mm) = grid(
  columns: 2,
  column-gutter: 0.7em,
  row-gutter: gap,
  align: start + horizon,
  ..(("#", "odd"), (".", "even"))
    .map(((sign, key)) => (
      switchboard(square-shape(1, 1), sign, cell, none),
      strong(word("switchboard-" + key)),
    ))
    .flatten(),
)

// For each rule, a lamp in the middle of some cells, with `!` for each switch that it counts.
#let around = (
  king: "!!!\n!#!\n!!!",
  plus: "?!?\n!#!\n?!?",
  diagonal: "!?!\n?#?\n!?!",
  knight: "?!?!?\n!???!\n??#??\n!???!\n?!?!?",
  row-column: "??!??\n??.??\n!.#!!\n??!??\n??!??",
  sight: "??!??\n??!??\n?.#!!\n??!??\n??.??",
  links: "!!\n!#!\n!!",
)
#let flower = (
  kind: "free",
  comb: ((1, 2), (0, 3), (1, 2)),
  columns: 7,
  size: (3, 2 * (comb-row + comb-point)),
)

// That picture, at most so large, with an arrow to each of those switches.
#let reach-picture(board, side, most: 10mm) = {
  let picture = around.at(board.wiring)
  let (rows, signs) = (picture.split("\n").len(), cells-of(picture))
  let shape = if board.comb == none { square-shape(rows, rows) } else { flower }
  let (cell, lamp) = (calc.min(most, side / rows), signs.position(sign => sign == "#"))
  let paper = stamped(
    shape,
    picture,
    range(signs.len()),
    if board.comb == none { "S" } else { "H" },
    cell,
    fill: white,
  )
  let arrows = for (index, sign) in signs.enumerate() {
    if sign == "!" { pointer(shape, lamp, index, cell, short: 0.02) }
  }
  switchboard(shape, picture.replace("!", "?"), cell, reach-of(board), under: paper, over: arrows)
}
