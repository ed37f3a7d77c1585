// One card's page: its tab and hints at the top, and its key upside down at the foot.
#import "parts.typ": *
#import "lamps.typ": *
#import "example.typ": storyboard

#let (width, height) = sheet-room()

#let difficulty(entry) = word("guide-difficulty", label: word("difficulty-" + entry.difficulty.label), score: entry.difficulty.score)

#let hint-texts(entry) = {
  let hints = entry.hints
  let change = if hints.change.list.len() <= if large { 20 } else { 60 } { word("hint-change", list: hints.change.list) } else { word("hint-change-many", count: hints.change.count) }
  (
    change + " " + if hints.disturbed == 0 { word("hint-calm") } else { counted("hint-disturbed", hints.disturbed) },
    if hints.unused.len() > 0 { word("hint-unused", list: and-list(hints.unused)) } else if not entry.face.lit_only { word("hint-once") },
    if hints.first_press != none { word(if entry.face.lit_only { "hint-first" } else { "hint-uses" }, switch: hints.first_press) },
  ).filter(hint => hint != none)
}

#let key(entry, tall) = box(width: width, height: tall, {
  let face = entry.face
  let kinds = if face.lit_only { word("guide-ordered") } else if entry.solutions != none { counted("guide-solutions", entry.solutions) }
  let facts = (word("guide-minimum", presses: counted("presses", face.par)), kinds).filter(fact => fact != none).join(" ")
  let facts = facts + (if large { " " } else { "\n" }) + difficulty(entry)
  let (top, words) = (if face.par > 40 { 34mm } else { 15mm }, line-of(9.5) * if large { 3.2 } else { 2.4 })
  let rest = tall - top - words - 8mm
  set block(spacing: 0pt)
  block(grid(
    columns: 2,
    fit-display(word("guide-key", id: face.id), width * 0.36, top, 18, where: start + horizon),
    fit(entry.key.join("  "), width * 0.64, top, size(14), where: end + horizon, weight: "bold", fill: accent),
  ))
  block(stroke: (top: 0.6pt + accent), inset: (top: 2.5mm), fit(facts, width, words, size(9), where: start + alignment.top))
  let drawn = storyboard(face, entry.steps, width, rest, most: if large { 16mm } else { 12mm }, points: 10)
  let cell = cell-for(width, rest)
  block(height: rest + 4mm, width: 100%, align(center + horizon, if drawn != none { drawn } else if entry.map != none and cell >= least-cell {
    press-map(entry.map, cell)
  } else if entry.steps.len() * line-of(10) * 1.3 <= rest {
    let line(step) = block(fit(word("press", switch: step.name) + ". " + word("on") + ": " + listed(step.lamps, room: 36), width, line-of(10) * 1.3, size(10), where: start + horizon))
    entry.steps.map(line).join()
  }))
})

// In large print, a key of more than two lines has no room under its hints.
#let needs-own-page(entry) = large and entry.key.join("  ").len() > 56

#let key-page(entry) = sheet({
  block(below: 8mm, display(word("guide-key", id: entry.face.id), 18))
  par(strong(wrappable(entry.key.join(", "))))
  par(word("guide-minimum", presses: counted("presses", entry.face.par)) + if entry.face.lit_only { " " + word("guide-ordered") })
})

#let hint-page(entry, index, count) = sheet(owned(entry.face.id, box(width: width, height: height, {
  let face = entry.face
  set block(spacing: 0pt)
  // The tabs step across the top edge, one place per card.
  let tab = calc.min(width / 2, calc.max(width / count, size(10) * (0.75 * face.id.clusters().len() + 1)))
  let tab-height = line-of(10) * if face.id.len() > 18 { 2.6 } else { 1.7 }
  at((width - tab) * index / calc.max(1, count - 1), 0mm, box(radius: (top: 2mm), fill: tint, stroke: 1pt + ink, titled(face.id, fit(face.id, tab, tab-height, size(10), weight: "bold"))))
  at(0mm, tab-height, pdf.artifact(line(length: width, stroke: 1pt + ink)))

  let (top, band) = (tab-height + 4mm, if large { 20mm } else { 26mm })
  let cell = cell-for(width * 0.26, band - line-of(7), most: 7mm)
  let drawn = cell >= least-cell and not large
  let words = if drawn { width * 0.42 } else { width }
  let tags = dotted(word("par") + " " + str(face.par), if face.lit_only { word("restricted") }, if face.practice { word("practice") }, word("code", code: face.code))
  at(0mm, top, fit-display(if face.title == none { face.id } else { face.title }, words, band * 0.58, 22, where: left + horizon))
  at(0mm, top + band * 0.58, fit(tags, words, band * 0.4, size(9.5), where: left + alignment.top, weight: "bold", fill: accent))
  if drawn {
    for (place, name) in ((0.45, "start"), (0.74, "target")) {
      at(width * place, top, box(width: width * 0.26, height: band, align(center + horizon, {
        block(below: 1.5mm, eyebrow(word(name), points: 7, fill: soft))
        position(face.at(name), cell, word(name))
      })))
    }
  }

  let (top, pitch) = (top + band + 3mm, if large { 25mm } else { 23mm })
  let hints = hint-texts(entry)
  for (index, hint) in hints.enumerate() {
    at(0mm, top + index * pitch, box(width: width, height: pitch, stroke: (top: (paint: faint, thickness: 0.6pt, dash: "dashed")), grid(
      columns: (26mm, 1fr),
      fit-display(word("hint-number", number: index + 1), 24mm, pitch, 15, where: start + horizon, fill: accent),
      fit(hint, width - 26mm, pitch, size(11.5), where: start + horizon),
    )))
  }
  let (top, bar) = (top + hints.len() * pitch, if large { 16mm } else { 11mm })
  at(0mm, top, box(radius: 2mm, stroke: 1.2pt + ink, fill: tint, fit(word(if entry.in_rules { "guide-open" } else { "guide-stop" }), width, bar, size(11), weight: "bold")))
  let top = top + bar + if large { 3mm } else { 10mm }
  if not needs-own-page(entry) { at(0mm, top, rotate(180deg, key(entry, height - top))) }
})))

#let card-page(entry, index, count) = hint-page(entry, index, count) + if needs-own-page(entry) { key-page(entry) }
