// Cut and fold marks, a page for each side of an imposed sheet. The notes lie along the folds and
// cuts, where the finished booklet hides them.
#import "/base/data.typ": order, paper, unprintable
#import "/base/page.typ": ruler
#import "/base/paint.typ": faint, ink, soft
#import "/base/type.typ": at, fit, setup
#import "/base/words.typ": word

#let (width, height) = if order.kind == "zine" { paper.rev() } else { paper }
#let (cut, fold) = (0.4pt + soft, (paint: faint, thickness: 0.4pt, dash: "dashed"))

#let across(y, stroke, from: unprintable, to: width - unprintable) = at(0mm, 0mm, line(
  start: (from, y),
  end: (to, y),
  stroke: stroke,
))
#let down(x, stroke, from: unprintable, to: height - unprintable) = at(0mm, 0mm, line(
  start: (x, from),
  end: (x, to),
  stroke: stroke,
))
#let sideways(x, y, body) = at(x, y, rotate(90deg, origin: top + left, body))

// A note beside the middle line, in the upper or the lower half of the sheet.
#let spine-note(row, note) = {
  let line = fit(note, height / 2 - 2 * unprintable - 4mm, 3.4mm, 6pt, fill: soft)
  sideways(width / 2 + 4.6mm, row * height / 2 + unprintable + 2mm, line)
}
#let spine-ruler() = sideways(width / 2 - 1mm, height * 0.64, box(width: 80mm, ruler()))

#let zine-marks() = {
  for quarter in (1, 2, 3) { down(width * quarter / 4, fold) }
  across(height / 2, fold)
  across(height / 2, 0.8pt + ink, from: width / 4, to: width * 3 / 4)
}

#let pile-marks(side) = {
  across(height / 2, cut)
  down(width / 2, cut)
  spine-note(0, word("marks-piles", sheet: side + 1, sheets: order.sides))
  spine-note(1, word("marks-stack"))
  spine-ruler()
}

#let saddle-marks(side) = {
  let is-inside = calc.odd(side)
  // Backs drift, so the lines to follow are on one side only.
  if is-inside { spine-ruler() } else {
    across(height / 2, cut)
    // The booklet's own spine gets only the ends of its fold line.
    if side == 0 {
      down(width / 2, fold, to: unprintable + 5mm) + down(width / 2, fold, from: height / 2 - 5mm)
    } else { down(width / 2, fold) }
  }
  for row in (0, 1) {
    let leaf = calc.quo(side, 2) * 2 + row + 1
    if leaf > order.leaves { spine-note(row, word("marks-spare")) }
    if leaf > order.leaves or leaf == 1 and not is-inside { continue }
    let key = if not is-inside { "marks-flip" } else if leaf == 1 { "marks-first" } else { "marks-leaf" }
    spine-note(row, word(key, leaf: leaf, leaves: order.leaves, below: leaf - 1))
  }
}

#show: setup
#set page(width: width, height: height, margin: 0mm)

#for side in range(order.sides) {
  page(if order.kind == "zine" { zine-marks() } else if order.kind == "piles" { pile-marks(side) } else {
    saddle-marks(side)
  })
}
