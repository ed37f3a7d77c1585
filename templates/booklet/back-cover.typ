// The back cover: how to make the booklet, in three pictures, and who made it.
#import "/base/blocks.typ": colophon, numbered
#import "/base/measures.typ": measures
#import "/base/page.typ": leaf, ornament
#import "/base/paint.typ": accent, faint, ink, paint
#import "/base/type.typ": at
#import "/base/words.typ": word
#import "/draw/art.typ": arrow, emblem
#import "page.typ": height, page-head, room, width

// Each picture is drawn in a box of 30 by 22 of these.
#let u = 1mm
#let pen = (thickness: 0.7pt, paint: ink, join: "round")
#let dashed = (thickness: 0.5pt, paint: faint, dash: "dashed")
#let points(..pairs) = pairs.pos().map(pair => pair.map(length => length * u))
#let shape(fill, ..corners) = at(0mm, 0mm, polygon(fill: fill, stroke: pen, ..points(..corners)))
#let stroke-of(stroke, from, to) = at(0mm, 0mm, line(
  start: points(from).first(),
  end: points(to).first(),
  stroke: stroke,
))

#let cutting = {
  shape(white, (8, 1), (22, 1), (22, 21), (8, 21))
  stroke-of(dashed, (15, 1), (15, 21))
  stroke-of(1.2pt + accent, (5, 11), (26, 11))
  // Scissors.
  for (y, other) in ((9.4, 12.2), (12.6, 9.8)) {
    at(0.2 * u, (y - 0.9) * u, circle(radius: 0.9 * u, stroke: pen))
    stroke-of(pen, (1.9, y + (11 - y) * 0.25), (6.5, other))
  }
}

#let stacking = {
  for (top, fill) in ((14, paint.mid), (10, white), (6, white)) {
    shape(fill, (7, top), (28, top), (23, top + 7), (2, top + 7))
  }
  stroke-of(dashed, (17.5, 6), (12.5, 13))
  arrow((16 * u, 0mm), (16 * u, 4.8 * u), accent)
}

#let folding = {
  shape(white, (10, 4), (23, 1.5), (23, 18), (10, 21))
  shape(white, (10, 4), (22, 3), (22, 19.5), (10, 21))
  shape(paint.mid, (10, 4), (20.5, 5), (20.5, 21.5), (10, 21))
  for y in (7, 15) {
    stroke-of(1.6pt + ink, (10, y), (10, y + 3))
    arrow((3 * u, (y + 1.5) * u), (8.4 * u, (y + 1.5) * u), accent)
  }
}

#let step(number, picture, key) = grid(
  columns: (auto, 1fr),
  column-gutter: 3mm,
  align: horizon,
  pdf.artifact(box(width: 30 * u, height: 22 * u, picture)), numbered(number, word(key)),
)

#let back-cover() = page(footer: none, if measures.is-folded {
  leaf(
    room,
    page-head(word("assembly-title")),
    step(1, cutting, "assembly-cut"),
    step(2, stacking, "assembly-stack"),
    step(3, folding, "assembly-fold"),
    foot: colophon(size: 6pt),
    gap: 1em,
  )
} else {
  leaf(room, ornament(width), emblem(width, height * 0.4), foot: colophon())
})
