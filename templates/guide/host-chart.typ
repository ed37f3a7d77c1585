// The host's chart: what to press from any position, as a table, as a rule for each switch, or lamp by lamp.
#import "/base/blocks.typ": panel, topic
#import "/base/data.typ": boards, view
#import "/base/measures.typ": measures, type-size
#import "/base/page.typ": frame, head, sheet
#import "/base/paint.typ": accent, hairline, ink, paint
#import "/base/states.typ": cycle, has-more-states
#import "/base/type.typ": eyebrow, setup, small, wrappable
#import "/base/words.typ": and-list, board-name, counted, dotted, jam-line, legend, listed, sentences, word
#import "/draw/diagram.typ": diagram-size, position
#import "/draw/keys.typ": rings
#import "/draw/lamps.typ": least-cell
#import "/draw/switchboards.typ": signs-legend
#import "cover.typ": cover

#let (width, height) = frame().room
#let gap = 5mm
// The host reads it at a glance, and perhaps in a dim room. So a short table has larger lamps and wider columns.
#let is-roomy = view.charts.all(chart => (
  chart.kind == "table" and chart.rows.len() <= 64 and boards.at(chart.face.board).kind == "row"
))
#let (usual-cell, most-letters) = if is-roomy { (4.6mm, 24) } else { (3.2mm, 14) }
#let cell-on(board) = calc.max(least-cell(board), usual-cell * measures.pictures) * 1.05
// The title of a chart names this many of its cards.
#let most-named = 6

#let title-of(chart) = {
  let ids = chart.ids
  let cards = if ids.len() <= most-named { and-list(ids) } else {
    word("host-more", list: ids.slice(0, most-named).join(", "), count: ids.len() - most-named)
  }
  dotted(cards, board-name(boards.at(chart.face.board)))
}

#let jams(face) = if face.jammed != none { jam-line(face) + "." }

// Some lamps as a small picture, or as a list where a picture would be too large. On a switchboard, the
// switch that is named `ringed` gets a ring.
#let small-picture(face, lamps, name, ringed: none) = {
  let board = boards.at(face.board)
  let cell = cell-on(board)
  if diagram-size(board, cell).first() > width * 0.42 { return wrappable(listed(lamps)) }
  let ring = if board.is_switchboard and ringed != none {
    rings(board, (board.cells.position(each => each == ringed),), cell)
  }
  position(board, lamps, cell, name, jammed: face.jammed, over: ring, has-backdrop: false)
}

// How many pictures fit side by side, each with a text of some letters.
#let columns-for(face, letters) = {
  let board = boards.at(face.board)
  let picture = diagram-size(board, cell-on(board)).first()
  calc.clamp(int(width / (picture + gap + calc.min(letters, most-letters) * type-size(8pt) * 0.6)), 1, 5)
}

#let line-of-chart(picture, body) = block(
  breakable: false,
  spacing: 0mm,
  stroke: (top: hairline),
  inset: (y: if is-roomy { 0.35em } else { 0.25em }),
  grid(
    columns: (auto, 1fr),
    column-gutter: 2mm,
    align: horizon,
    picture, body,
  ),
)

#let advice(row) = {
  if row.presses == none { word("host-stuck") } else if row.presses.len() == 0 { word("host-solved") } else {
    row.presses.join(", ")
  }
}

// Which lamp is due, where that goes by turns.
#let turn(row) = if row.wants_on != none {
  word("host-next", state: word(if row.wants_on { "on" } else { "off" })) + linebreak()
}

// The START of the first few cards, and the TARGET if they share one.
#let ends(chart, has-target: false) = {
  let end(name, lamps) = box(inset: (right: 6mm, bottom: 2mm), {
    block(below: 0.6em, small(strong(wrappable(name)), fill: ink))
    small-picture(chart.face, lamps, name)
  })
  let board = boards.at(chart.face.board)
  let starts = chart.ids.zip(chart.codes, chart.starts).slice(0, calc.min(most-named, chart.ids.len()))
  block(spacing: 1.2em, {
    for (id, code, lamps) in starts { end(dotted(word("start"), id, word("code", code: code)), lamps) }
    if has-target { end(word("target"), chart.face.target) }
    box(inset: (bottom: 2mm), small(fill: ink, signs-legend(cell-on(board), has-key: false, boards: (
      board,
    ))))
  })
  if board.names != none and board.labels != none { par(small(fill: ink, wrappable(legend(board)))) }
}

#let resetting(chart, key) = block(spacing: 1.2em, small(fill: ink, topic(
  word("host-reset-title"),
  word(key, count: boards.at(chart.face.board).states),
  if chart.some_ordered { word("host-reset-any") },
)))

// A lock that waits for one set of switches would stay shut for the others.
#let other-ways(chart) = if chart.other_ways != none {
  let (count, quiet, sets) = chart.other_ways
  // A rule is for a large board, whose sets would push it off its page.
  if chart.kind != "table" { sets = () }
  let key = if sets.len() > 0 { "host-ways-all" } else { "host-ways" }
  block(spacing: 1.2em, small(fill: ink, {
    topic(word("host-ways-title"), wrappable(word(key, count: count, list: and-list(quiet))))
    if sets.len() > 0 { enum(..sets.map(switches => wrappable(switches.join(", ")))) }
  }))
}

#let as-table(chart) = {
  let face = chart.face
  let board = boards.at(face.board)
  let has-turns = chart.rows.first().wants_on != none
  let is-partial = has-turns or calc.log(chart.rows.len(), base: board.states) + 0.001 < board.lamps
  let note = sentences(
    word("host-table"),
    if has-turns { word("host-turns") },
    if is-partial { word("host-unlisted") },
    if chart.some_ordered { word("guide-ordered") },
    jams(face),
  )
  head(title-of(chart), width, note: note)
  ends(chart, has-target: true)
  resetting(chart, if has-more-states(board) { "host-reset-round" } else { "host-reset-table" })
  other-ways(chart)
  set text(size: type-size(8pt))
  columns(columns-for(face, calc.max(..chart.rows.map(row => advice(row).len()))), gutter: gap, {
    let lit = none
    for row in chart.rows {
      if row.lamps.count != lit {
        block(above: 1.1em, below: 0.5em, sticky: true, eyebrow(
          counted("host-lit", row.lamps.count),
          size: 7pt,
        ))
      }
      lit = row.lamps.count
      let mark = if row.lamps in chart.starts and row.wants_on != false {
        box(fill: paint.mid, stroke: 0.6pt + ink, outset: 0.5mm, strong(word("start"))) + linebreak()
      }
      line-of-chart(
        small-picture(face, row.lamps, word("example-now")),
        mark + turn(row) + strong(wrappable(advice(row))),
      )
    }
  })
}

#let as-rule(chart) = {
  let face = chart.face
  let (needed, never) = (
    chart.switches.filter(switch => switch.lamps.count > 0),
    chart.switches.filter(switch => switch.lamps.count == 0),
  )
  let note = sentences(
    word("host-rule"),
    word(if chart.shortest { "host-shortest" } else { "host-not-shortest" }),
    jams(face),
  )
  let rule(switch) = {
    let (picture, list) = (
      small-picture(face, switch.lamps, switch.name, ringed: switch.name),
      small(wrappable(switch.lamps.list)),
    )
    let name = text(weight: "bold", fill: accent, wrappable(word("press", switch: switch.name)))
    if type(picture) == content and picture.func() == box {
      line-of-chart(picture, name + linebreak() + list)
    } else { block(name + " " + list) }
  }
  head(title-of(chart), width, note: note)
  ends(chart)
  resetting(chart, "host-reset-rule")
  other-ways(chart)
  if chart.some_ordered { panel(word("host-restricted")) }
  set text(size: type-size(8.5pt))
  block(above: 1.5em, grid(columns: (1fr,)
      * calc.min(3, columns-for(face, 30)), column-gutter: gap, row-gutter: 1.5mm, ..needed.map(rule)))
  if never.len() > 0 {
    block(above: 1.5em, word("host-never", list: and-list(never.map(switch => switch.name))))
  }
}

// With more states: for some lamps in turn, the presses that move one on and leave the earlier ones alone.
#let as-passes(chart) = {
  let board = boards.at(chart.face.board)
  head(title-of(chart), width, note: sentences(word("host-passes"), word("host-not-shortest"), jams(
    chart.face,
  )))
  ends(chart)
  par(small(fill: ink, cycle(board)))
  resetting(chart, "host-reset-rule")
  other-ways(chart)
  set text(size: type-size(10pt))
  block(above: 1.5em, grid(
    columns: (auto, auto, 1fr),
    inset: (y: 0.45em, right: 1.2em),
    stroke: (top: hairline),
    ..for (number, pass) in chart.passes.enumerate(start: 1) {
      let presses = word("press", switch: pass.presses.join(", "))
      (str(number) + ".", wrappable(word("host-while", lamp: pass.lamp)), strong(wrappable(presses)))
    },
  ))
}

#show: setup.with(name: word("host-title"))

#cover(word("host-title"), (), warning: word("host-keep"))
#for chart in view.charts {
  sheet(part: chart.ids.first(), (table: as-table, rule: as-rule, passes: as-passes).at(chart.kind)(chart))
}
