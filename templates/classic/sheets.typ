// Cards on sheets, in the places that order.json gives.
#import "parts.typ": *
#import "card.typ": front
#import "back.typ": back

#let card-sheets(order, cards) = context {
  let mm(pair) = pair.map(length => length * 1mm)
  let ((width, height), (card-width, card-height)) = (mm(order.geometry.page), mm(order.geometry.card))
  let (front, back) = (front(card-width, card-height), back(card-width, card-height))
  let (safe, side) = (style.margin * 1mm, order.geometry.origin.first() * 1mm)

  // A hairline, with a darker mark past each end as far as a printer reaches.
  let cut((from, to)) = {
    let (from, to) = (mm(from), mm(to))
    let axis = int(from.first() == to.first())
    at(0mm, 0mm, line(start: from, end: to, stroke: 0.25pt + faint))
    for (end, reach) in ((from, -3mm), (to, 3mm)) {
      let tip = end
      tip.at(axis) = calc.clamp((end.at(axis) + reach) / 1mm, safe / 1mm, ((width, height).at(axis) - safe) / 1mm) * 1mm
      if calc.abs(tip.at(axis) - end.at(axis)) > 0.5mm { at(0mm, 0mm, line(start: end, end: tip, stroke: 0.4pt + ink)) }
    }
  }
  let along-side(x, y, body) = at(x, y, rotate(90deg, origin: top + left, box(width: height - y - safe, body)))

  for printed in order.sides {
    page(width: width, height: height, margin: 0mm, footer: none, {
      set par(leading: 0.42em)
      pdf.artifact({
        printed.cuts.map(cut).join()
        for (from, to) in printed.folds { at(0mm, 0mm, line(start: mm(from), end: mm(to), stroke: (paint: ink, thickness: 0.5pt, dash: "dashed"))) }
        if not printed.back {
          let top = order.geometry.origin.last() * 1mm + 3mm
          let caption = word(if order.backs == "fold" { "cards-sheet-fold" } else { "cards-sheet" }, sheet: printed.sheet, sheets: order.sheets)
          along-side(side - 1mm, top, ruler())
          along-side(width - side + 1mm + size(6) * 0.75, top, text(size: size(6), fill: soft, caption))
        }
      })
      for spot in printed.slots {
        let face = (if spot.back { back } else { front })(cards.at(spot.card - order.first_card))
        place(dx: spot.x * 1mm, dy: spot.y * 1mm, if spot.turned { rotate(180deg, face) } else { face })
      }
    })
  }
}
