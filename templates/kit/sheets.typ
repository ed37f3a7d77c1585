// Cards on sheets, in the places that the order gives.
#import "/base/data.typ": lengths, order, unprintable
#import "/base/measures.typ": type-size
#import "/base/page.typ": ruler
#import "/base/paint.typ": faint, ink, soft
#import "/base/type.typ": at
#import "/base/words.typ": word
#import "back.typ": back
#import "card.typ": front

// A hairline, with a darker mark past each end as far as a printer reaches.
#let cut-line(ends, page) = {
  let (from, to) = ends.map(lengths)
  let axis = int(from.first() == to.first())
  at(0mm, 0mm, line(start: from, end: to, stroke: 0.25pt + faint))
  for (end, reach) in ((from, -3mm), (to, 3mm)) {
    let tip = end
    tip.at(axis) = calc.min(calc.max(end.at(axis) + reach, unprintable), page.at(axis) - unprintable)
    if calc.abs(tip.at(axis) - end.at(axis)) > 0.5mm {
      at(0mm, 0mm, line(start: end, end: tip, stroke: 0.4pt + ink))
    }
  }
}

#let fold-line(ends) = {
  let (from, to) = ends.map(lengths)
  at(0mm, 0mm, line(start: from, end: to, stroke: (paint: ink, thickness: 0.5pt, dash: "dashed")))
}

// The ruler and the sheet's caption, along the sides of the cards.
#let side-notes(sheet, page) = {
  let (left, top) = lengths(order.geometry.origin)
  let (y, size) = (top + 3mm, type-size(6pt))
  let length = page.last() - y - unprintable
  let along(x, body) = at(x, y, rotate(90deg, origin: alignment.top + alignment.left, box(
    width: length,
    body,
  )))
  let caption = word(
    if order.backs == "fold" { "cards-sheet-fold" } else { "cards-sheet" },
    sheet: sheet,
    sheets: order.sheets,
  )
  along(left - 1mm, ruler())
  along(page.first() - left + 1mm + size * 0.75, text(size: size, fill: soft, caption))
}

#let card-sheets(cards) = {
  let size = lengths(order.geometry.page)
  let (front, back) = (front(..lengths(order.card)), back(..lengths(order.card)))
  for side in order.sides {
    page(width: size.first(), height: size.last(), margin: 0mm, {
      for spot in side.slots {
        let card = cards.at(spot.card - order.first_card)
        let face = if spot.back { back(card.section, card: card) } else { front(card) }
        place(dx: spot.x * 1mm, dy: spot.y * 1mm, if spot.turned { rotate(180deg, face) } else { face })
      }
      pdf.artifact({
        side.cuts.map(ends => cut-line(ends, size)).join()
        side.folds.map(fold-line).join()
        if not side.back { side-notes(side.sheet, size) }
      })
    })
  }
}
