// A worksheet for each set: lines for a name and a date, the rules, an example, and the puzzles.
#import "/base/blocks.typ": blank-line
#import "/base/data.typ": about, keeps, order, pencil, style, view
#import "/base/measures.typ": measures
#import "/base/page.typ": head as page-head, ornament
#import "/base/paint.typ": accent
#import "/base/prose.typ": own-page
#import "/base/type.typ": display, setup, titled, wrappable
#import "/base/words.typ": dotted, given, set-name, word
#import "/draw/art.typ": emblem
#import "/pencil/page.typ": (
  choose-way, counts, ease-to-share, is-small-sheet, leading, pencil-sheet, puzzle-grid, puzzle-pages,
  sheet-frame, sheet-room, way-for-all,
)
#import "/pencil/puzzle.typ": least-ease
#import "/pencil/rules.typ": ruled-boards, with-rules
#import "/switchboard/puzzle.typ": with-guide
#import "switchboards.typ": hard-lessons, riddle-of, switchboard-rows, tip
#import "teaching.typ": opening-pages, own-type, teaching

#let (width, height) = sheet-room
#let logo-size = (24mm, 9mm)
// This leaves a child some 50 mm for a name, beside the date.
#let room-for-name = 112mm * measures.pictures
// Longer rules may have to run on to another page, and a copy can't.
#let most-for-shared-rules = 0.6 * height

#show: setup.with(size: 9pt)

#let name-and-date = par(
  leading: 1.2em,
  blank-line(word("worksheet-name")) + h(4mm) + blank-line(word("worksheet-date"), width: 26mm),
)

// With `is-tight`, the lines for a name and a date stand beside a title that leaves them room. This needs a context.
#let head(name, is-first, is-tight: false, has-lines: keeps("name")) = {
  let title = display(wrappable(about.title), if is-small-sheet { 15pt } else { 19pt })
  let label = if name != none { display(name, 11pt, fill: accent) }
  let logo = if style.logo != none { emblem(..logo-size) }
  let taken() = given(title, label, logo).map(part => measure(part).width).sum()
  let is-one-line = has-lines and is-tight and width - taken() >= room-for-name
  let beside(..parts) = grid(columns: (1fr, auto), column-gutter: 3mm, align: bottom, ..parts)
  let marked(drawn) = if is-first { titled(dotted(about.title, name), drawn) } else { drawn }
  let row = if is-one-line {
    grid(
      columns: (auto, 1fr, auto),
      column-gutter: 5mm,
      align: bottom,
      marked(title), name-and-date, label,
    )
  } else { marked(beside(title, label)) }
  block(width: width, below: 0mm, inset: (bottom: 4mm), {
    block(ornament(width, height: 5mm), below: if is-one-line { 4mm } else { 2.5mm })
    if logo == none { row } else { beside(row, logo) }
    if has-lines and not is-one-line { block(above: 6mm, name-and-date) }
  })
}

// The program puts the answers into this box. A screen reader passes over them, as the eye is meant to.
#let room-for-answers(tall) = if tall != none {
  let room = [#box(width: width, height: tall * 1mm, fill: white)<room-for-answers>]
  block(spacing: 0mm, inset: (top: 2.5mm), breakable: false, pdf.artifact(room))
}

// How the puzzles stand under the rules: all of them if that can be done, and else the first few. `none` if
// the rules leave too little room for any, as in large print.
#let first-way(faces, room) = {
  if order.per_page != none {
    let way = choose-way(faces, room, counts)
    return if way.ease >= least-ease { way }
  }
  let all = way-for-all(faces, room)
  if all != none { return all }
  let alike = leading(faces)
  let way = choose-way(alike, room, counts.filter(count => count <= alike.len()))
  if way.ease >= ease-to-share(alike) { way }
}

// What the rules of each run depend on.
#let run-facts = for run in order.runs {
  let (numbers, count, ..facts) = pencil.chapters.at(run.chapter)
  (if run.before == 0 { facts },)
}

// The rules of a run. Only the first run that has them sets them, and the program copies them into the box that
// each later one leaves. This needs a context.
#let shared-teaching(index) = {
  let facts = run-facts.at(index)
  let (first, tall) = (run-facts.position(other => other == facts), measure(teaching(facts)).height)
  if tall > most-for-shared-rules { return teaching(facts) }
  let whole = block.with(width: width, height: tall, spacing: 0mm, breakable: false)
  if index == first { [#whole(teaching(facts))#label("original:" + str(first))] } else {
    [#whole()#label("repeat:" + str(first))]
  }
}

#let worksheet(index, run, answers) = {
  let (numbers, count, ..facts) = pencil.chapters.at(run.chapter)
  let faces = with-rules(view.cards.slice(run.first, count: run.count), ruled-boards(facts))
  if run.before == 0 and keeps("tips") {
    for lamps in (1,) + hard-lessons(facts).map(lesson => lesson.lamps) { faces = with-guide(faces, lamps) }
  }
  // A number would only be confused with that of the sheet.
  if count == 1 and order.is_series { faces.at(0).is-alone = true }
  let code = faces.first().at("set")
  let name = if code != none { set-name(code) }
  let below(..blocks) = (
    width,
    height - blocks.pos().map(block => measure(block).height).sum(default: 0mm) - 1pt,
  )
  let later-pages(faces, ending) = puzzle-pages(faces, below(head(name, false), ..ending), head(name, false))
  // A handout of several pages may be given out one at a time.
  let is-numbered = run.count == count and (view.pages.len() > 0 or opening-pages().len() > 0)
  let remark = if is-numbered or order.is_series {
    let promise = if order.is_series and name != none { word("strip-next", name: name) }
    () => dotted(promise, if is-numbered { str(counter(page).get().first()) })
  }
  pencil-sheet(name: name, remark: remark, {
    if is-numbered { counter(page).update(1) }
    let before = if run.before == 0 { opening-pages() } else { () }
    for (page, part) in before.enumerate() { head(name, page == 0, is-tight: true) + part + colbreak() }
    // A riddle and any answers come after the last puzzle, so each page leaves room for them.
    let (is-first, riddle) = (before.len() == 0, none)
    if facts.all_switchboards and order.per_page == none and run.count == count {
      let opening = (head(name, is-first, is-tight: true), shared-teaching(index))
      opening.join()
      switchboard-rows(faces, facts, height - below(..opening, ..given(answers)).last())
    } else if run.before == 0 {
      let opening = (head(name, is-first), shared-teaching(index), ..hard-lessons(facts).map(tip.with(faces)))
      riddle = riddle-of(faces)
      let ending = given(riddle, answers)
      opening.join()
      let puzzles(room) = {
        let way = first-way(faces, room)
        let count = if way == none { 0 } else { calc.min(way.count, faces.len()) }
        if way != none { puzzle-grid(faces.slice(0, count), room, way) }
        if count < faces.len() {
          colbreak() + place[#box(width: 1mm, height: 1mm)<runs-on>] + later-pages(faces.slice(count), ending)
        }
      }
      let room = below(..opening, ..ending)
      // Where the lessons run on to a second page, only the page itself can tell how much of it is left.
      if room.last() > 0mm { puzzles(room) } else {
        block(spacing: 0mm, height: 0mm)
        context puzzles((width, below(..ending).last() - (here().position().y - sheet-frame.side)))
      }
    } else {
      later-pages(faces, given(answers))
    }
    riddle
    if answers != none { place(bottom, float: true, clearance: 0mm, answers) }
  })
  // Each pupil's sheets stay together, so the author's pages follow every set.
  if run.before + run.count == count {
    for own in view.pages {
      let is-written-on = keeps("name") and own.blocks.any(part => part.kind == "blank")
      let top = page-head(own.title, width) + if is-written-on { block(above: 5mm, name-and-date) }
      pencil-sheet(name: name, remark: remark, text(size: own-type, own-page(own, top, sheet-room)))
    }
  }
}

// Within one context, Typst measures the same rules only once.
#context {
  let (..under-runs, left-over) = order.room_for_answers.map(room-for-answers)
  for (index, (run, answers)) in order.runs.zip(under-runs).enumerate() { worksheet(index, run, answers) }
  if left-over != none {
    pencil-sheet(is-short: is-small-sheet, head(none, false, has-lines: false) + left-over)
  }
}
