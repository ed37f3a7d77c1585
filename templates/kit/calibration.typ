// A sheet that shows how far a printer puts backs from their fronts.
#import "/base/data.typ": lengths, order
#import "/base/measures.typ": measures
#import "/base/page.typ": frame, head, ruler
#import "/base/paint.typ": ink
#import "/base/type.typ": at, centred, fine
#import "/base/words.typ": word

// Each scale runs this many millimetres either way.
#let reach = 10

#let segment(from, to, thickness) = at(0mm, 0mm, line(start: from, end: to, stroke: thickness + ink))
#let caption(x, y, body) = at(x - 10mm, y - 5mm, centred(20mm, 10mm, text(dir: ltr, fine(
  body,
  size: 7pt,
  fill: ink,
))))

// Two scales near the point x, y. Seen through the paper, one axis of the back is mirrored, so each is
// signed to make its reading the offset that cancels the drift.
#let scales(x, y) = {
  let (across, down) = if order.flips_sideways { (1, -1) } else { (-1, 1) }
  let (upper, right) = (y - 22mm, x + 30mm)
  for step in range(-reach, reach + 1) {
    let (length, thickness) = if calc.rem(step, 5) == 0 { (5mm, 0.5pt) } else { (3mm, 0.3pt) }
    segment((x + step * 1mm, upper), (x + step * 1mm, upper - length), thickness)
    segment((right, y + step * 1mm), (right + length, y + step * 1mm), thickness)
    if calc.rem(step, 5 * measures.pictures) == 0 {
      caption(x + step * 1mm, upper - 9mm, str(step * across))
      caption(right + 12mm, y + step * 1mm, str(step * down))
    }
  }
  caption(x - 20mm, upper - 2mm, strong("X"))
  caption(right + 3mm, y + 17mm, strong("Y"))
}

#let calibration() = {
  let (width, height) = lengths(order.geometry.page)
  let (x, y, side) = (width / 2, height / 2, frame().side)
  let inner = width - 2 * side
  set page(width: width, height: height, margin: 0mm)
  page({
    at(side, side, head(word("calibration-title"), inner, note: word("calibration-flag")))
    scales(x, y)
    place(bottom + left, dx: side, dy: -side, box(
      width: inner,
      par(word("calibration-steps")) + pdf.artifact(ruler()),
    ))
  })
  // The lines ignore any offset already given, so a reading replaces the old one.
  page({
    segment((x, y - 45mm), (x, y + 45mm), 0.7pt)
    segment((x - 55mm, y), (x + 55mm, y), 0.7pt)
    at(side, side, box(width: inner, word("calibration-back")))
  })
}
