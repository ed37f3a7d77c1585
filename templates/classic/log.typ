// Move logs: one for each card of a game, and the game's score.
#import "parts.typ": *

#let (width, height) = sheet-room()
#let small = size(7.5)
#let tick(shape) = pdf.artifact(box(width: small * 1.25, height: small * 1.25, radius: shape, stroke: 0.6pt + soft))
#let blank(label) = grid(columns: (auto, 1fr), column-gutter: 1.5mm, align: bottom, text(size: small, weight: "bold", label), line(length: 100%, stroke: 0.5pt + soft))

#let lines(presses, pitch) = grid(
  columns: (small * 2, 1fr, small * 3, small * 3),
  rows: (small * 2, pitch),
  align: (x, _) => horizon + if x == 1 { start } else { center },
  stroke: (bottom: hairline),
  ..("", word("log-switch"), word("par"), word("log-last")).map(name => text(size: small, fill: soft, name)),
  ..range(1, presses + 1).map(number => (text(weight: "bold", fill: accent, str(number)), [], tick(50%), tick(0mm))).flatten(),
)

// For cards too long for a line per press.
#let squares(presses, columns, pitch) = grid(
  columns: (1fr,) * columns, rows: pitch, stroke: hairline, inset: 1mm,
  ..range(1, presses + 1).map(number => text(size: small, fill: accent, weight: "bold", str(number))),
)

#let log(rules, body) = block(width: 100%, stroke: 0.8pt + ink, radius: 2.5mm, inset: 3mm, breakable: rules.longest > 14, {
  set block(spacing: 0pt)
  block(inset: (top: small * 0.9, bottom: 2mm), grid(columns: (3fr, 2fr), column-gutter: 3mm, blank(word("log-card")), blank(word("par"))))
  body
  let choice(points) = box(width: small * 2.3, height: small * 2.3, radius: 50%, stroke: hairline, align(center + horizon, strong(str(points))))
  let (par, extra, miss) = rules.points
  let points = if rules.extra_presses > 0 { (par, extra, miss) } else { (par, miss) }
  block(inset: (top: 2.5mm), grid(columns: (1fr, ..points.map(_ => auto)), column-gutter: 2mm, align: horizon, text(size: small, weight: "bold", word("log-points")), ..points.map(choice)))
})

#let total-height = size(16) * 2.6
#let total(rules) = block(height: total-height, width: 100%, spacing: 0pt, breakable: false, align(right + horizon, grid(
  columns: 3, column-gutter: 3mm, align: horizon,
  display(word("log-total"), 14),
  pdf.artifact(rect(width: 18mm, height: size(16) * 1.7, radius: 2mm, stroke: 1.2pt + ink, fill: tint)),
  display(word("log-out-of", total: rules.points.par * rules.cards_per_game), 14),
)))

#let log-sheet(rules) = sheet({
  let (cards, long) = (rules.cards_per_game, rules.longest > 24)
  let columns = if long { 1 } else { calc.min(cards, if large { 2 } else if cards == 4 { 4 } else { 3 }) }
  let rows = calc.ceil(cards / columns)
  // The pitch of the lines if this many games share the sheet.
  let pitch(games) = (((height - head-height) / games - total-height) / rows - 15mm - small * 6.1) / rules.longest
  let least-pitch = calc.max(7mm, small * 1.5)
  let games = if long { 1 } else { range(1, 4).filter(games => pitch(games) >= least-pitch).at(-1, default: 1) }
  let body = if long { squares(rules.longest, if large { 7 } else { 12 }, if large or rules.longest <= 36 { 14mm } else { 10mm }) } else {
    lines(rules.longest, calc.max(least-pitch, calc.min(pitch(games), 14mm)))
  }
  head(word("log-title"), word(if long { "log-text-long" } else { "log-text" }), width)
  for _ in range(games) {
    block(spacing: 0pt, grid(columns: (1fr,) * columns, gutter: 4mm, ..range(cards).map(_ => log(rules, body))))
    total(rules)
  }
})
