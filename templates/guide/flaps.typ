// The guide to a booklet or a long deck. Its sheets are stapled under a cover, and all are cut into flaps from the
// edge. A flap is peeled back box by box, and shows no other puzzle.
#import "/base/data.typ": is-booklet, look
#import "/base/measures.typ": line-of, measures, type-size
#import "/base/page.typ": frame, sheet
#import "/base/paint.typ": faint, ink, paint, soft
#import "/base/type.typ": at, fit, owned
#import "/base/words.typ": given, name-of, word
#import "/draw/art.typ": emblem, vignette
#import "boxes.typ": boxes
#import "card-pages.typ": card-pages
#import "flap-cover.typ": opening

#let narrow = frame(is-narrow: true)
#let (width, height) = narrow.room
// Household scissors cut this many sheets under a cover. A longer guide has several covers.
#let most-sheets = 6
// The strip that stays uncut, and the label before each box.
#let (spine, label-width) = (7mm, line-of(5.5pt) + 1.7mm)
// The outer end of a flap holds a short title, and the PAR in one line.
#let name-width = calc.max(14.5mm, 4.3 * measures.least-type)
// The room round a box, and the narrowest box for a text.
#let (air, least-text) = (1.1mm, calc.min(13 * measures.least-type, 40mm))
#let least-height = 3 * line-of(8pt) + 4mm
// Titles with more letters leave a puzzle to be known by its id.
#let longest-title = 16
// On a cover: the room for a name, the room at each end for a staple, and the smallest art.
#let (name-step, staple-room, least-art) = (16.5mm * measures.pictures, 20mm, 40mm)

#let in-small-type(body) = {
  set text(size: type-size(7.5pt))
  set par(leading: 0.45em)
  body
}

#let total(widths) = name-width + widths.map(box => label-width + box + air).sum()

// How many flaps lie side by side, and how wide each box is. The answers stand in the last, however many hints
// come before.
#let across(rows) = {
  let count = calc.max(..rows.map(array.len))
  let in-place(place) = if place == count - 1 { rows.map(array.last) } else {
    rows.filter(row => row.len() - 1 > place).map(row => row.at(place))
  }
  let needs = range(count).map(place => in-place(place).map(box => box.width))
  let widths = needs.map(all => calc.max(..all.map(width => given(width, least-text).first())))
  let texts = needs.map(all => int(none in all))
  let columns = if texts.sum() == 0 and total(widths) <= (width - spine) / 2 { 2 } else { 1 }
  let spare = (width - spine) / columns - total(widths)
  let shares = if texts.sum() == 0 { (1,) * count } else { texts }
  (
    columns: columns,
    widths: widths.zip(shares).map(((box, share)) => box + spare * share / shares.sum()),
    fits: spare >= 0mm,
  )
}

#let place-of(row, index, widths) = if index == row.len() - 1 { widths.len() - 1 } else { index }

#let box-height(box, width) = if "height" in box { box.height } else {
  measure(block(width: width, in-small-type(box.body))).height + 1mm
}

// The height that a flap needs for its boxes, and for their labels, which stand on end. This needs a context.
#let tallest(rows, widths) = {
  let of-boxes = for row in rows {
    row.enumerate().map(((index, box)) => box-height(box, widths.at(place-of(row, index, widths))))
  }
  let labels = rows.join().map(box => box.label).dedup()
  let of-labels = labels.map(label => (
    measure(text(size: type-size(5.5pt), weight: "bold", label)).width + 1mm
  ))
  calc.max(least-height, 2 * air + calc.max(..of-boxes, ..of-labels))
}

// A booklet's puzzles go by their titles, where those are enough to tell them by.
#let names-of(faces) = {
  let titles = faces.map(name-of)
  let will-do = (
    titles.all(title => title.clusters().len() <= longest-title) and titles.dedup().len() == titles.len()
  )
  if is-booklet and will-do { titles } else { faces.map(face => face.id) }
}

#let name-end(entry, name, tall) = {
  let (line, wide) = (line-of(6pt), name-width - 1mm)
  let facts = given(
    word("par") + " " + str(entry.face.par),
    entry.face.code,
    if entry.twins.len() > 0 { word("guide-twin", id: entry.twins.first()) },
  )
  let name-height = calc.min(tall - facts.len() * line - 1mm, 3 * line)
  let top = (tall - name-height - facts.len() * line) / 2 - 0.5mm
  at(0mm, top, fit(name, wide, name-height, 7.5pt, where: center + horizon, weight: "bold"))
  for (index, fact) in facts.enumerate() {
    at(0mm, top + name-height + index * line, fit(fact, wide, line, 6pt, fill: soft))
  }
}

// What comes into sight before a box does.
#let label(text, tall, is-answer) = box(
  width: label-width - 1.2mm,
  height: tall - 2 * air,
  radius: 0.6mm,
  fill: if is-answer { paint.mid } else { paint.tint },
  stroke: if is-answer { 0.6pt + ink } else { 0.4pt + faint },
  align(center + horizon, rotate(-90deg, reflow: true, fit(
    text,
    tall - 2 * air,
    label-width - 1.2mm,
    5.5pt,
    weight: "bold",
  ))),
)

// A flap's name is at its outer end, so those on the right are laid out from the right.
#let flap(entry, name, row, plan, is-mirrored) = {
  let (wide, tall) = plan.flap
  let put(x, width, y, body) = at(if is-mirrored { wide - x - width } else { x }, y, body)
  owned(entry.face.id, box(width: wide, height: tall, {
    put(0mm, name-width, 0mm, box(name-end(entry, name, tall)))
    for (index, each) in row.enumerate() {
      let place = place-of(row, index, plan.widths)
      let (x, room) = (
        name-width + plan.widths.slice(0, place).map(box => label-width + box + air).sum(default: 0mm),
        plan.widths.at(place),
      )
      put(x, label-width - 1.2mm, air, label(each.label, tall, index == row.len() - 1))
      let side = if each.width == none { start } else { center }
      put(x + label-width, room, 0mm, box(width: room, height: tall, align(side + horizon, each.body)))
    }
  }))
}

#let corner(plan, index) = {
  let (wide, tall) = plan.flap
  (calc.quo(index, plan.rows) * (wide + spine), plan.top + calc.rem(index, plan.rows) * tall)
}

// The cuts above and below so many flaps.
#let cuts(plan, count, stroke) = at(0mm, 0mm, pdf.artifact(curve(stroke: stroke, ..for index in range(count) {
  let ((x, y), (wide, tall)) = (corner(plan, index), plan.flap)
  let is-last = index == count - 1 or calc.rem(index + 1, plan.rows) == 0
  for y in if is-last { (y, y + tall) } else { (y,) } { (curve.move((x, y)), curve.line((x + wide, y))) }
})))

#let staples(plan) = for y in (plan.top + 4mm, plan.top + plan.rows * plan.flap.last() - 16mm) {
  at(plan.flap.first() + spine / 2, y, pdf.artifact(line(end: (0mm, 12mm), stroke: (
    thickness: 2.2pt,
    paint: ink,
    cap: "round",
  ))))
}

// Black dots show through thin paper, so a cover is speckled where it lies on answers, and has no names.
#let veil(plan, count, names-width) = {
  let ((wide, tall), step) = (plan.flap, 2.2mm)
  let width = calc.min(plan.widths.last() + air, wide - names-width)
  let speckles = tiling(size: (step, step), circle(radius: 0.33 * step, fill: paint.mid))
  for (column, flaps) in range(count).chunks(plan.rows).enumerate() {
    let x = if column == 0 { wide - width } else { wide + spine }
    at(x, plan.top, pdf.artifact(rect(width: width, height: flaps.len() * tall, fill: speckles)))
  }
}

// Each flap of a cover names the puzzles that lie under it, from the top sheet down.
#let cover-flaps(plan, sheets) = {
  let ((wide, tall), count) = (plan.flap, sheets.first().len())
  let step = calc.min((wide - 4mm) / sheets.len(), name-step)
  veil(plan, count, step * sheets.len() + 2mm)
  // The art takes the room that the names leave, round the staples.
  let (left, art-height) = (step * sheets.len() + 4mm, plan.rows * tall - 2 * staple-room)
  let art-width = if plan.columns == 2 { width - 2 * left } else { wide - left }
  if art-width >= least-art and art-height >= least-art {
    at(left, plan.top + staple-room, if look.cover == none { emblem(art-width, art-height) } else {
      vignette(look.cover, art-width, art-height)
    })
  }
  cuts(plan, count, 0.8pt + ink)
  staples(plan)
  for (depth, shown) in sheets.enumerate() {
    let x = 1mm + depth * step
    for (index, puzzle) in shown.enumerate() {
      let name = fit(puzzle.name, step - 0.8mm, tall, 8pt, weight: "bold")
      at(if index < plan.rows { x } else { width - x - step }, corner(plan, index).last(), name)
    }
  }
}

#let answer-sheet(plan, shown, head) = sheet(frame: narrow, box(width: width, height: height, {
  let range = word("guide-range", first: shown.first().name, last: shown.last().name)
  let title = if shown.len() == 1 { shown.first().name } else { range }
  at(0mm, 0mm, head(title))
  cuts(plan, shown.len(), 0.4pt + faint)
  show: in-small-type
  for (index, (entry, name, row)) in shown.enumerate() {
    at(..corner(plan, index), flap(entry, name, row, plan, index >= plan.rows))
  }
}))

// `begins` says whether these entries are the first of the guide.
#let flaps(name, entries, begins) = context {
  // The deductions give way where they would leave the hints too little room.
  let has-steps = measures.has-miniatures and across(entries.map(entry => boxes(entry, true))).fits
  let rows = entries.map(entry => boxes(entry, has-steps))
  let (columns, widths, fits) = across(rows)
  let (front, band, sheet-head) = opening(name, entries, width, has-steps)
  let top = measure(block(width: width, band(most-sheets))).height + 3mm
  let needed = if fits { tallest(rows, widths) }
  if not fits or needed > height - top { return card-pages(name, entries, begins) }

  // The flaps grow into any room that would be left on the last sheet.
  let fewest-sheets = calc.ceil(entries.len() / columns / int((height - top) / needed))
  let count = calc.ceil(entries.len() / columns / fewest-sheets)
  let tall = calc.min((height - top) / count, 1.3 * needed)
  let plan = (
    columns: columns,
    rows: count,
    widths: widths,
    top: top,
    flap: ((width - spine) / columns, tall),
  )
  let puzzles = entries
    .zip(names-of(entries.map(entry => entry.face)), rows)
    .map(((entry, name, row)) => (entry: entry, name: name, row: row))
  let sheets = puzzles.chunks(count * columns)
  if begins { front }
  for bundle in sheets.chunks(calc.ceil(sheets.len() / calc.ceil(sheets.len() / most-sheets))) {
    sheet(frame: narrow, box(
      width: width,
      height: height,
      at(0mm, 0mm, block(width: width, band(bundle.len()))) + cover-flaps(plan, bundle),
    ))
    for shown in bundle { answer-sheet(plan, shown, sheet-head) }
  }
}
