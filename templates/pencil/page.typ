// Pencil puzzles in rows and columns.
#import "/base/data.typ": about, boards, order, paper
#import "/base/measures.typ": line-of
#import "/base/page.typ": frame
#import "/base/type.typ": fit
#import "/base/paint.typ": soft
#import "/base/words.typ": dotted, given
#import "puzzle.typ": height-of, plan-in, puzzle
#import "shape.typ": has-labels

#let gutter = 6mm

#let room-of(room, way) = (
  (room.first() - gutter * (way.columns - 1)) / way.columns,
  (room.last() - gutter * (way.rows - 1)) / way.rows,
)

// All that a puzzle's size depends on, so that just one of each kind need be planned.
#let kind-of(face) = (
  face.board,
  face.aim,
  face.practice,
  if face.rule.is_ordered { (face.par,) },
  face.holes.len(),
  face.has_grade,
  face.image == none,
  "guide" in face,
  ..(face.title, face.section, face.text).map(text => if text == none { 0 } else { text.len() }),
)

// The best way to put so many puzzles on a page, with the `ease` of the one that then has least room.
#let way-for(count, faces, room) = {
  let ways = range(1, calc.min(count, 6) + 1).map(columns => {
    let way = (count: count, columns: columns, rows: calc.ceil(count / columns))
    let eases = faces.map(face => plan-in(face, ..room-of(room, way)).ease)
    (..way, ease: calc.min(..eases))
  })
  ways.sorted(key: way => (way.ease, -way.columns * way.rows)).last()
}

// The way for as many puzzles as the order asks for, or else the first of these counts that has enough ease.
#let choose-way(faces, room, counts) = {
  let kinds = faces.dedup(key: kind-of)
  if order.per_page != none { return way-for(order.per_page, kinds, room) }
  for count in counts {
    let way = way-for(count, kinds, room)
    if way.ease >= 1 or count == counts.last() { return way }
  }
}

// A page's worth of puzzles. The heads of a row stand level, and spare room goes above and below it.
#let puzzle-grid(faces, room, way) = {
  let (width, height) = room-of(room, way)
  let cells = for row in faces.chunks(way.columns) {
    let plans = row.map(face => plan-in(face, width, height))
    let drop = calc.max(0mm, height - calc.max(..plans.map(height-of))) * 0.4
    row.zip(plans).map(((face, plan)) => puzzle(face, width, height, plan, drop))
  }
  block(
    width: room.first(),
    height: room.last(),
    spacing: 0mm,
    // Typst would set each cell twice more to find sizes that it is not told.
    grid(columns: (width,) * way.columns, rows: height, gutter: gutter, ..cells),
  )
}

// Puzzles of any sizes in pages, each with as many as suit it: for each, its faces and its way.
#let packed(faces, room, counts) = {
  // Typst remembers a call, so each kind is planned just once if one face stands for it.
  let kinds = faces.dedup(key: kind-of).map(face => (kind-of(face), face))
  let models = faces.map(face => kinds.find(kind => kind.first() == kind-of(face)).last())
  let first = 0
  ()
  while first < faces.len() {
    let left = faces.len() - first
    let way-with(count) = way-for(count, models.slice(first, count: calc.min(count, left)).dedup(), room)
    let fitting = counts.filter(count => count <= left + 1).find(count => way-with(count).ease >= 1)
    let way = way-with(given(order.per_page, fitting, 1).first())
    ((faces.slice(first, count: calc.min(way.count, left)), way),)
    first += way.count
  }
}

// The puzzles on a full sheet: the first of these counts that suits them.
#let counts = (12, 9, 6, 4, 2, 1)

// Of some falling counts, the least that holds these puzzles and all below it. A few puzzles are better
// large than in the top corner of a page for many.
#let enough-for(faces, counts) = {
  let enough = counts.filter(count => count >= faces.len()).at(-1, default: counts.first())
  counts.filter(count => count <= enough)
}

// The puzzles up to the first of another kind of play. LIT ONLY ones need far more room than others.
#let leading(faces) = faces.slice(0, faces.position(face => face.rule != faces.first().rule))

// Puzzles share a page that spares another if they keep this much of the room that a pencil wants. A board
// with labels has none to spare, since those do not shrink with its cells.
#let ease-to-share(faces) = {
  if faces.any(face => not face.is_switchboard and has-labels(boards.at(face.board))) { 0.95 } else { 0.72 }
}

// The way to put all these puzzles into one room, if there is one.
#let way-for-all(faces, room) = if faces.len() <= counts.first() {
  let way = choose-way(faces, room, (faces.len(),))
  if way.ease >= ease-to-share(faces) { way }
}

// As many pages as some puzzles need, each under a `head`.
#let puzzle-pages(faces, room, head) = {
  let pages = ()
  while faces.len() > 0 {
    let alike = if order.per_page == none { leading(faces) } else { faces }
    let shared = if alike.len() < faces.len() { way-for-all(faces, room) }
    if shared != none { alike = faces }
    let way = if shared != none { shared } else { choose-way(alike, room, enough-for(alike, counts)) }
    pages += alike.chunks(way.count).map(shown => head + puzzle-grid(shown, room, way))
    faces = faces.slice(alike.len())
  }
  pages.join(colbreak())
}

// A worksheet of A5 or less can't spare wide margins.
#let is-small-sheet = paper.first() < 160mm
#let sheet-frame = frame(is-narrow: is-small-sheet)
// The room on a sheet. Nothing is cut out of one, so it needs no ruler.
#let sheet-room = sheet-frame.room

// `remark` gives a text for the end of its foot, and has a context. One that `is-short` ends where its content does.
#let pencil-sheet(body, name: none, remark: none, is-short: false) = {
  let frame = sheet-frame
  let line = dotted(about.title, about.edition, name, about.credit)
  let room = sheet-room.first() * if remark == none { 1 } else { 0.5 }
  let part(string, where) = fit(string, room, line-of(6.5pt), 6.5pt, where: where + horizon, fill: soft)
  let origin = part(if line.len() * line-of(6pt) / 2 > room { dotted(name) } else { line }, start)
  page(
    width: frame.width,
    height: if is-short { auto } else { frame.height },
    margin: (x: frame.side, top: frame.side, bottom: frame.foot),
    footer-descent: if is-small-sheet { 2mm } else { 4mm },
    footer: if remark == none { origin } else {
      grid(
        columns: 2,
        origin, context part(remark(), end),
      )
    },
    body,
  )
}
