// The first page of a teacher's key: how to introduce the puzzle, and its mathematics. It shows no answer.
#import "/base/blocks.typ": across, numbered, panel, section, topic, topic-of
#import "/base/data.typ": boards, view
#import "/base/measures.typ": measures
#import "/base/page.typ": head, leaf
#import "/base/prose.typ": own-page
#import "/base/states.typ": has-more-states
#import "/base/type.typ": at
#import "/base/words.typ": given, word
#import "/pencil/page.typ": pencil-sheet, sheet-room
#import "/pencil/signs.typ": lights, signs

// Three lamps in a row, of which the first is ON, each over its equation.
#let equations = (("#", "a + b = 1"), (".", "a + b + c = 0"), (".", "b + c = 0"))

// Whether any sheet has a puzzle with two bars or more, and teaches the step for those.
#let has-pairs = view.entries.any(entry => entry.logic != none and entry.logic > 1)

#let worked() = panel({
  let cell = 11mm * measures.pictures
  let column(((sign, equation), name)) = align(center, {
    block(below: 1.5mm, pdf.artifact(box(width: cell, height: cell, lights(sign, (picture, fill) => at(
      0mm,
      0mm,
      signs(picture, cell, fill),
    )))))
    block(spacing: 2.5mm, strong(name))
    text(dir: ltr, equation)
  })
  across(
    par(word("teacher-worked")) + par(word("teacher-worked-end")),
    grid(columns: (1fr,) * 3, align: top, ..equations.zip(("a", "b", "c")).map(column)),
  )
  if has-pairs { block(above: 1.3em, par(word("teacher-worked-pair"))) }
})

#let press-page() = pencil-sheet(leaf(
  sheet-room,
  head(word("teacher-title"), sheet-room.first(), note: word("teacher-keep")),
  section(word("teacher-start-title"), {
    for (number, key) in ("act", "ask", "example", "work").enumerate(start: 1) {
      numbered(number, topic-of("teacher-" + key))
    }
  }),
  section(word("teacher-maths-title"), across(..("parity", "equations", "elimination", "quiet").map(
    key => topic-of("teacher-" + key),
  ))),
  worked(),
  if view.entries.any(entry => entry.face.rule.is_ordered) { par(word("teacher-lit-only")) },
))

#let counting-page() = pencil-sheet(leaf(
  sheet-room,
  head(word("teacher-title"), sheet-room.first(), note: word("teacher-keep")),
  section(word("teacher-start-title"), {
    for (number, key) in ("act", "ask", "example").enumerate(start: 1) {
      numbered(number, topic(word("teacher-" + key + "-title"), word("teacher-round-" + key)))
    }
  }),
  section(word("teacher-maths-title"), across(
    topic-of("teacher-remainders"),
    topic(word("teacher-equations-title"), word("teacher-round-equations")),
  )),
  panel(par(word("teacher-round-worked"))),
))

#let switchboard-page() = pencil-sheet(leaf(
  sheet-room,
  head(word("teacher-title"), sheet-room.first(), note: word("teacher-keep")),
  section(word("teacher-start-title"), {
    for (number, key) in given("flip", "example", "stuck", if has-pairs { "pairs" }, "more").enumerate(
      start: 1,
    ) {
      numbered(number, topic-of("switchboard-teacher-" + key))
    }
  }),
  section(word("teacher-maths-title"), across(
    ..("parity", "equations", "elimination").map(
      key => topic-of("teacher-" + key),
    ),
    topic-of("switchboard-teacher-checks"),
  )),
  if has-pairs { panel(par(word("switchboard-teacher-worked"))) },
))

// The author's own notes take the place of ours, which speak of a sheet as we make it.
#let teacher-page() = {
  if view.pages.len() > 0 {
    let page-head(own) = head(own.title, sheet-room.first(), note: word("teacher-keep-own"))
    return view.pages.map(own => pencil-sheet(own-page(own, page-head(own), sheet-room))).join()
  }
  if boards.any(board => board.is_switchboard) { switchboard-page() }
  if boards.any(board => not board.is_switchboard and not has-more-states(board)) { press-page() }
  if boards.any(has-more-states) { counting-page() }
}
