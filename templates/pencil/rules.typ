// The rules of pencil puzzles, in pieces. Each piece follows the facts of a chapter or a set.
#import "/base/blocks.typ": topic
#import "/base/data.typ": boards
#import "/base/measures.typ": measures, type-size
#import "/base/paint.typ": ink
#import "/base/states.typ": both-ways, cycle, has-more-states
#import "/base/type.typ": at
#import "/base/words.typ": given, rule-text, sentences, word
#import "/draw/lamps.typ": cells-of, picture-of
#import "/draw/presses.typ": alt-flips, press-rule
#import "board.typ": pencil-board
#import "example.typ": reach
#import "shape.typ": extent, is-listed
#import "signs.typ": corner-cross, jam-shade, lights, ring, signs, times-beside, unmarked

#let aim(facts) = word("pencil-aim-" + facts.aim)
// The warning that this aim can't always be reached.
#let doubt(facts) = if facts.some_impossible { par(strong(word("pencil-impossible"))) }

// How a press works on a board.
#let rule-of(board) = {
  if is-listed(board) { sentences(word("pencil-table"), cycle(board)) } else if board.comb != none {
    sentences(word("pencil-comb"), cycle(board))
  } else {
    press-rule(board)
  }
}

// The first board of each different rule, but for switchboards.
#let ruled-boards(facts) = {
  facts.boards.map(index => boards.at(index)).filter(board => not board.is_switchboard).dedup(key: rule-of)
}

// What a board's rule is called among those. Grids look alike whatever their rules, so where there are several,
// each has a name.
#let rule-name(board, ruled) = if ruled.len() > 1 {
  let position = ruled.position(other => rule-of(other) == rule-of(board))
  if position != none { word("pencil-rule", letter: numbering("A", position + 1)) }
}

// Faces, each with the name of its `rule`.
#let with-rules(faces, ruled) = faces.map(face => (
  ..face,
  wiring-name: if not face.is_switchboard { rule-name(boards.at(face.board), ruled) },
))

// What each of those names stands for.
#let named-rules(ruled) = if ruled.len() > 1 {
  for board in ruled { topic(rule-name(board, ruled), rule-of(board)) }
}

// Whether a press flips only lamps that touch its own, so that reasons are found close together.
#let works-nearby(board) = board.wiring in ("plus", "diagonal", "king", "links")

#let press-topic(ruled) = {
  let own-switch = if not ruled.any(is-listed) { word("pattern-own-switch") }
  let rule = if ruled.len() > 1 { word("pencil-rules") } else { rule-of(ruled.first()) }
  let is-by-neighbours = ruled.len() == 1 and ruled.first().wiring in ("plus", "king", "links")
  let reached = if is-by-neighbours { word("pencil-reached") }
  topic(word("flip-title"), own-switch, rule, both-ways(ruled), reached)
  named-rules(ruled)
}

#let count-topic(facts) = topic(
  word("pencil-count-title"),
  word(if facts.aim == "off" { "pencil-count-off" } else { "pencil-count" }),
)
#let marks-topic() = topic(word("pencil-marks-title"), word("pencil-marks"))
#let jams-topic() = topic(word("jammed-title"), word("pencil-jammed"))
// The rule on holes. A table draws none, and so needs none.
#let holes-rule(ruled) = {
  let drawn = ruled.filter(board => not is-listed(board))
  if drawn.len() > 0 { word(if drawn.all(works-nearby) { "pencil-holes" } else { "pencil-holes-passed" }) }
}
#let holes-topic(ruled) = if holes-rule(ruled) != none {
  topic(word("pencil-holes-title"), holes-rule(ruled))
}
#let order-topic(rule) = topic(word(rule.mark), rule-text(rule, "pencil"))

// One press on a board, with the lamps that it flips shaded; `none` for a table, which shows that itself.
// The pressed lamp may be lit, and a hole may take the place of a neighbour.
#let press-picture(
  board,
  width,
  height,
  sample: 0,
  most: 8mm,
  is-lit: false,
  has-hole: false,
) = if not is-listed(board) {
  let (switch, (across, down)) = (board.switches.at(sample), extent(board))
  let (cell, flipped) = (calc.min(most, width / across, height / down), reach(switch))
  // The letters of a net would run into each other.
  if board.stubs.len() > 0 and cell < measures.least-type { return none }
  let cells = cells-of(board.blank.picture)
  if is-lit { cells.at(switch.seat) = "#" }
  if has-hole and board.kind == "grid" and flipped.len() > 1 {
    cells.at(flipped.remove(flipped.position(index => index != switch.seat))) = "_"
  }
  let picture = picture-of(board, cells)
  let marks = (..unmarked, rings: (switch.name,), shaded: flipped)
  let face = (jammed: none, start: (picture: picture))
  pencil-board(
    board,
    face,
    picture,
    cell,
    if has-hole { holes-rule((board,)) } else { alt-flips(switch) },
    marks: marks,
    is-named: false,
    is-blank: not is-lit,
  )
}

// Such a picture under the name of its rule, if that has one.
#let under-rule(board, ruled, picture) = if picture != none {
  let name = rule-name(board, ruled)
  if name != none { block(below: 1.2mm, text(size: type-size(7pt), weight: "bold", name)) }
  picture
}

// What each sign means, for those signs that come up.
#let legend(facts, cell) = {
  let draw(picture, fill) = at(0mm, 0mm, signs(picture, cell, fill))
  let (lamp, middle) = (lights(".", draw), (cell / 2, cell / 2))
  let own = facts.boards.map(index => boards.at(index))
  let entries = given(
    if not own.all(has-more-states) { (lights("#", draw), "on") },
    if own.any(has-more-states) { (lights("1", draw), "pencil-state") },
    (lamp, "off"),
    if facts.some_jams { (draw("S", jam-shade) + lamp + draw("J", ink), "jammed") },
    if facts.some_holes { (draw("S", ink), "pencil-hole") },
    (lamp + ring(..middle, cell, cell), "pencil-ring"),
    if own.any(has-more-states) {
      (lamp + ring(..middle, cell, cell) + times-beside(..middle, cell, 2), "pencil-twice")
    },
    if facts.some_free { (lamp + corner-cross(..middle, cell), "pencil-cross") },
  )
  let entry((sign, key)) = box(grid(
    columns: 2,
    column-gutter: 1.5mm,
    align: horizon,
    pdf.artifact(box(width: cell, height: cell, sign)), text(size: type-size(8pt), weight: "bold", word(key)),
  ))
  set par(leading: 2mm)
  entries.map(entry).join(h(5mm, weak: true) + " ")
}
