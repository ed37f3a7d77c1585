// Keys alone, many to a page.
#import "parts.typ": *
#import "lamps.typ": *

#let (width, _) = sheet-room()

// Each key as a map of presses where that is legible, and always as a list.
#let keys(entries) = {
  let ordered = entries.first().order != none
  let wanted = if ordered { least * 3.3 } else { least-cell * if board.lamps > 81 { 1.2 } else if large { 2 } else { 2.2 } }
  // In large print, several numbers don't fit on one lamp, so an order is only listed.
  let mapped = entries.first().map != none and not (large and ordered) and diagram-size(wanted).first() <= width
  let longest-id = calc.max(..entries.map(entry => entry.face.id.clusters().len()))
  let needs = calc.max(if mapped { diagram-size(wanted).first() } else { size(9) * 11 }, size(8.5) * (0.7 * longest-id + 5))
  let columns = calc.max(1, calc.floor((width + 4mm) / (needs + 4mm)))
  let room = (width + 4mm) / columns - 4mm
  let cell = calc.max(wanted, cell-for(room, 60mm, most: wanted * 1.2))
  let one(entry) = owned(entry.face.id, box(width: room, stroke: (top: 0.6pt + ink), inset: (top: 1.6mm, bottom: 1mm), {
    set par(leading: 0.45em)
    set block(spacing: size(6) * 0.7)
    set text(size: size(6.5))
    block(text(size: size(8.5), weight: "bold", wrappable(entry.face.id) + h(0.7em) + text(fill: accent, word("par") + " " + str(entry.face.par))))
    if mapped { block(press-map(entry.map, cell, order: entry.order)) }
    if not mapped or entry.key.len() <= 150 or ordered { block(text(size: size(if mapped { 7.5 } else { 10 }), weight: if mapped { "regular" } else { "bold" }, entry.key.join(" "))) }
    block(text(size: size(6.5), fill: soft, dotted(entry.face.code, word("difficulty-" + entry.difficulty.label))))
  }))
  let how = if mapped and ordered { "guide-order" } else if mapped { "guide-map" } else if ordered { "guide-ordered" }
  if how != none { block(sticky: true, below: 3.5mm, text(size: size(8.5), fill: soft, word(how))) }
  for row in entries.chunks(columns) {
    block(breakable: false, spacing: size(6) * 1.23, stack(dir: if about.right_to_left { rtl } else { ltr }, spacing: 4mm, ..row.map(one)))
  }
}

#let compact-keys(name, entries, chapters, rolled) = sheet({
  head(name, word("guide-neighbours"), width)
  for (first, count) in chapters {
    let face = entries.at(first).face
    let title = dotted(
      if face.at("set") != none { word("set", code: face.at("set")) },
      if face.section != none { face.section } else if face.lit_only { word("restricted") },
    )
    if title != "" { section(title, points: 13) }
    keys(entries.slice(first, count: count))
  }
  if rolled.len() > 0 {
    section(word("rolled-title"), points: 13)
    keys(rolled)
  }
})

#let odd-cross() = sheet({
  head(word("cross-title"), word("warning-title"), width)
  set text(size: size(11))
  block(above: 4mm, panel(inset: 6mm, word("cross-rule")))
  section(word("cross-proof-title"))
  par(word("cross-proof"))
  let (cross, cell) = (board.switches.first(), 12mm)
  let lone = (picture: cross.lamps.picture.replace("#", ".").codepoints().enumerate().map(((index, mark)) => {
    if index == cross.at + calc.quo(cross.at, board.columns) { "#" } else { mark }
  }).join(), list: cross.name, count: 1)
  block(spacing: 8mm, width: 100%, breakable: false, align(center, text(dir: ltr, grid(
    columns: 3, column-gutter: 10mm, align: horizon,
    position(lone, cell, word("start")), pdf.artifact(text(size: size(20), "→")), press-map(cross.lamps, cell),
  ))))
  section(word("cross-minimum-title"))
  par(word("cross-minimum"))
})
