// A sheet that shows how far a printer puts backs from their fronts.
#import "parts.typ": *

#let calibration(order) = {
  let (width, height) = order.geometry.page.map(side => side * 1mm)
  let (x, y) = (width / 2, height / 2)
  let stroke-from(from, to, pen) = at(0mm, 0mm, line(start: from, end: to, stroke: pen))
  let label(x, y, body) = at(x - 10mm, y - 5mm, box(width: 20mm, height: 10mm, align(center + horizon, text(size: size(7), dir: ltr, body))))
  set page(width: width, height: height, margin: 0mm, footer: none)

  // Seen through the paper, one axis of the back is mirrored. Each scale is signed so that its reading
  // is the offset that cancels the drift.
  let signs = if order.flips_sideways { (1, -1) } else { (-1, 1) }
  let every = if large { 10 } else { 5 }
  page({
    at(margin, margin, box(width: width - 2 * margin, {
      head(word("calibration-title"), word("calibration-flag"), width - 2 * margin)
    }))
    at(margin, height - foot - if large { 42mm } else { 30mm }, box(width: width - 2 * margin, word("calibration-steps")))
    at(margin, height - foot, pdf.artifact(ruler()))
    for step in range(-10, 11) {
      let (reach, pen) = if calc.rem(step, 5) == 0 { (5mm, 0.5pt + ink) } else { (3mm, 0.3pt + ink) }
      stroke-from((x + step * 1mm, y - 22mm), (x + step * 1mm, y - 22mm - reach), pen)
      stroke-from((x + 30mm, y + step * 1mm), (x + 30mm + reach, y + step * 1mm), pen)
      if calc.rem(step, every) == 0 {
        label(x + step * 1mm, y - 31mm, str(step * signs.first()))
        label(x + 42mm, y + step * 1mm, str(step * signs.last()))
      }
    }
    label(x - 20mm, y - 24mm, strong("X"))
    label(x + 33mm, y + 17mm, strong("Y"))
  })
  // The lines ignore any offset already given, so a reading replaces the old one.
  page({
    stroke-from((x, y - 45mm), (x, y + 45mm), 0.7pt + ink)
    stroke-from((x - 55mm, y), (x + 55mm, y), 0.7pt + ink)
    at(margin, margin, box(width: width - 2 * margin, word("calibration-back")))
  })
}
