// The parts of a long guide, each set in columns.
#import "/base/measures.typ": measures, type-size
#import "/base/page.typ": frame, head, sheet

#let (width, height) = frame().room
#let size = type-size(8.5pt)
#let gap = 7mm
// A part with more items than this fills its pages anyway, and measuring it would be slow.
#let most-measured = 300

// As shares of a page: what is lost at the ends of columns, and the least that a last page should hold.
#let (slack, least-filled) = (0.04, 0.25)

#let column-width(count) = (width - (count - 1) * gap) / count

// The type size for a part, with the pages that it then takes. It shrinks a little, if that saves a page
// that would be nearly empty.
#let fitted(body, count, head-height) = {
  let pages(size) = (
    (measure(block(width: column-width(count), text(size: size, body))).height / count + head-height) / height
  )
  let tried = measures.shrinks.map(share => type-size(size * share))
  let ends-well(size) = calc.rem(pages(size) + slack, 1) >= least-filled + slack or pages(size) + slack < 1
  let chosen = (tried.find(ends-well), size).find(size => size != none)
  (size: chosen, pages: pages(chosen))
}

// A part under its head, in columns of even length if it fits on one page. `body` holds so many `items`.
#let part(title, note, count, body, items) = sheet(part: title, context {
  let opening = block(below: 0mm, inset: (bottom: 6mm), head(title, width, note: note))
  let head-height = measure(opening).height
  let plan = if items <= most-measured { fitted(body, count, head-height) } else {
    (size: size, pages: items)
  }
  let even = if count > 1 and plan.pages + 2 * slack < 1 {
    (plan.pages + 2 * slack) * height - head-height
  } else { auto }
  opening
  block(above: 0mm, height: even, text(size: plan.size, columns(count, gutter: gap, body)))
})
