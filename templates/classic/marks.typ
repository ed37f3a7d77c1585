// Cut and fold marks, a page for each side of an imposed sheet. The notes lie along the folds and
// cuts, where the finished booklet hides them.
#import "parts.typ": *

#let order = json("order.json")
#let (width, height) = if order.kind == "zine" { paper.rev() } else { paper }
#let safe = style.margin * 1mm
#let mark(from, to, fold: false) = at(0mm, 0mm, line(start: from, end: to, stroke: if fold { (paint: faint, thickness: 0.4pt, dash: "dashed") } else { 0.4pt + soft }))
#let spine-note(row, body) = at(width / 2 + 4.6mm, row * height / 2 + safe + 2mm, rotate(90deg, origin: top + left, {
  fit(body, height / 2 - 2 * safe - 4mm, 3.4mm, 7pt, weight: "bold", fill: soft)
}))

#show: setup
#set page(width: width, height: height, margin: 0mm)

#for side in range(order.sides) {
  page(if order.kind == "zine" {
    for quarter in (1, 2, 3) { mark((width * quarter / 4, safe), (width * quarter / 4, height - safe), fold: true) }
    mark((safe, height / 2), (width - safe, height / 2), fold: true)
    at(0mm, 0mm, line(start: (width / 4, height / 2), end: (width * 3 / 4, height / 2), stroke: 0.8pt + ink))
  } else {
    let (saddle, inside) = (order.kind == "saddle", calc.odd(side))
    // Backs drift, so the lines to follow are on one side only.
    if not (saddle and inside) {
      mark((safe, height / 2), (width - safe, height / 2))
      // The booklet's own spine gets only the ends of its fold line.
      let runs = if side == 0 and saddle { ((safe, safe + 5mm), (height / 2 - 5mm, height - safe)) } else { ((safe, height - safe),) }
      for (from, to) in runs { mark((width / 2, from), (width / 2, to), fold: saddle) }
    }
    for row in (0, 1) {
      let leaf = calc.quo(side, 2) * 2 + row + 1
      if not saddle {
        spine-note(row, if row == 0 { word("marks-piles", sheet: side + 1, sheets: order.sides) } else { word("marks-stack") })
      } else if leaf <= order.leaves and (inside or leaf > 1) {
        spine-note(row, {
          let key = if not inside { "marks-flip" } else if leaf == 1 { "marks-first" } else { "marks-leaf" }
          word(key, leaf: leaf, leaves: order.leaves, below: leaf - 1)
        })
      }
    }
    if not saddle or inside { at(width / 2 - 1mm, height * 0.64, rotate(90deg, origin: top + left, box(width: 80mm, ruler()))) }
  })
}
