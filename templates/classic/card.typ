// The front of a challenge card.
//
// A deck can have thousands, so all that cards have in common comes from functions whose results Typst
// remembers, and holds no label, which would make it lay each copy out anew.
#import "parts.typ": *
#import "lamps.typ": *

// Needs context. Like `fit`, but with no label where the text is seen to fit as it is.
#let snug(string, width, height, points, where, ..look) = {
  let body = text(size: points, ..look, string)
  let fits = string.split(" ").all(part => measure(text(size: points, ..look, part)).width <= width) and measure(body, width: width).height <= height - 0.3 * points
  if fits { box(width: width, height: height, align(where, body)) } else { fit(string, width, height, points, where: where, ..look) }
}

// Needs context. Returns the function that draws a card of this size.
#let front(width, height) = {
  let k = calc.min(width / 63.5mm, height / 88.9mm)
  let grow = calc.min(k, if large { 1.8 } else { 1.45 })
  let pt(points) = calc.max(least, size(points * grow))
  let inset = 3.4mm * calc.max(1, grow)
  let inner = width - 2 * inset

  let title-top = inset + 7.4mm * grow
  let title-height = calc.max(9mm * grow, pt(11) * 2.3)
  let (tags-top, tags-height) = (title-top + title-height, pt(6.5) * 1.3)
  let code-top = height - inset - pt(5.5) * 1.2
  let foot-height = pt(24) * 1.3
  let foot-top = code-top - foot-height - 1mm * grow
  let flavour-height = pt(6.5) * 3.7
  let label-height = pt(8) * 1.55
  let name(key, room, where) = snug(word(key), room, label-height, pt(7.5), where + horizon, weight: "bold", tracking: 0.06em, fill: if key == "target" { accent } else { ink })

  // Where one pattern goes: its picture, its list, and the name and coordinates that never change.
  let spot(key, x, y, room, tall, cell, beside) = {
    let ((wide, high), (side, above)) = (diagram-size(cell), rim(cell))
    // Side by side, the list goes under the picture; otherwise it shares the name's line.
    let lines = if beside { calc.min(3, calc.floor((tall - label-height - high) / (pt(6) * 1.25))) } else { 0 }
    let y = y + (tall - label-height - high - lines * pt(6) * 1.25) / 2
    let (picture-x, picture-y, named) = (x + (room - wide) / 2, y + label-height, pt(7.5) * 5.4)
    (
      name: word(key), cell: cell, x: picture-x + side, y: picture-y + above,
      fixed: at(x, y, if beside { name(key, room, center) } else { name(key, named, left) }) + if is-grid { at(picture-x, picture-y, box(coordinates(cell))) },
      list: if beside {
        (x: x, y: picture-y + high + pt(6) * 0.4, width: room, where: center, points: pt(6), room: lines * (room / (pt(6) * 0.56) - 4))
      } else {
        (x: x + named, y: y + label-height / 2 - pt(9) * 0.36, width: room - named, where: right, points: pt(9), room: (room - named) / (least * 0.56))
      },
      beside: beside,
    )
  }

  // The arrangement for cards with a `dark` TARGET or not, and with more or less room.
  let arrangement(dark, tag-lines, flavour) = {
    let y = tags-top + tag-lines * tags-height + 1.2mm * grow
    let tall = foot-top - y - 1.2mm * grow - if flavour { flavour-height } else { 0pt }
    let (most, half) = (13mm * k, (inner - 2mm) / 2)
    let (stacked, beside) = (cell-for(inner, tall / 2 - label-height - 0.5mm, most: most), cell-for(half, tall - label-height, most: most))
    let (spots, extra) = if dark {
      // An empty grid would only take room from START.
      let line = name("target", inner * 0.4, start) + snug(word("dark"), inner * 0.59, label-height, pt(8), end + horizon)
      ((spot("start", inset, y, inner, tall - label-height, cell-for(inner, tall - 2 * label-height, most: most), false),), at(inset, y + tall - label-height, line))
    } else if is-grid and beside > stacked {
      ((spot("start", inset, y, half, tall, beside, true), spot("target", width - inset - half, y, half, tall, beside, true)), none)
    } else {
      let divider = at(inset, y + tall / 2, line(length: inner, stroke: (paint: faint, thickness: 0.6pt, dash: "dotted")))
      ((spot("start", inset, y, inner, tall / 2, stacked, false), spot("target", inset, y + tall / 2, inner, tall / 2, stacked, false)), divider)
    }
    let fixed = {
      at(inset, inset, awning-shapes(inner, 6.2mm * grow))
      at(inset, foot-top, rect(width: inner * 0.44, height: foot-height, radius: (left: 2mm * grow), fill: tint, stroke: none))
      at(inset, foot-top, rect(width: inner, height: foot-height, radius: 2mm * grow, stroke: 0.6pt + ink))
      spots.map(spot => spot.remove("fixed")).join()
      if not dark { extra }
    }
    (
      spots.map(spot => { let _ = spot.remove("fixed"); spot }),
      place(pdf.artifact(box(width: width, height: height, fixed))) + if dark { extra },
    )
  }

  let foot(par, most) = at(inset, foot-top, box(width: inner, height: foot-height, {
    let figures = pt(if par > 99 { 14 } else if par > 9 { 19 } else { 24 })
    let (par-number, most-number) = (figures * 0.72 * str(par).len() + 2mm * grow, pt(13) * (0.72 * str(par + 50).len() + 0.3))
    let (split, pad) = (inner * 0.44, 2mm * grow)
    at(0.5mm, 0mm, snug(word("par"), split - par-number - 2mm * grow, foot-height, pt(8), right + horizon, weight: "bold", tracking: 0.06em))
    at(split - par-number, 0mm, snug(str(par), par-number, foot-height, figures, left + horizon, weight: "bold", fill: accent))
    at(split + pad, 0mm, snug(word(if most == none { "best" } else { "most" }), inner - split - most-number - 2 * pad, foot-height, pt(6.5), left + horizon))
    if most != none { at(inner - most-number - pad, 0mm, snug(str(most), most-number, foot-height, pt(13), right + horizon, weight: "bold")) }
  }))

  let code-line = word("code", code: "{code}")
  if measure(text(size: pt(5.5), about.title + " · " + code-line)).width < inner - 2mm { code-line = about.title + " · " + code-line }
  let (title-size, tag-size, code-size, flavour-size) = (pt(15), pt(7), pt(5.5), pt(7))

  card => owned(card.id, box(width: width, height: height, {
    let tags = if card.title == none { () } else { (card.id,) }
    if card.at("set") != none { tags.push(word("set", code: card.at("set"))) }
    if card.section != none { tags.push(card.section) }
    if card.practice { tags.push(word("practice")) }
    if card.lit_only { tags.push(word("restricted")) }
    let tags = tags.join(" · ", default: "")
    let tag-lines = if tags.len() * least * 0.62 > inner { 2 } else { 1 }
    let (spots, fixed) = arrangement(is-grid and card.target.count == 0, tag-lines, card.text != none)
    let title = if card.title == none { card.id } else { card.title }

    place(dx: inset, dy: title-top, fit(title, inner, title-height, title-size, font: display-font, weight: "bold", number-type: "lining"))
    place(dx: inset, dy: tags-top, fit(tags, inner, tag-lines * tags-height, tag-size, weight: "bold", fill: accent))
    place(fixed)
    for (spot, lamps) in spots.zip((card.start, card.target)) {
      place(dx: spot.x, dy: spot.y, bare-diagram(lamps.picture, spot.cell, describe(lamps, spot.name)))
      let (x, y, width, where, points, room) = spot.list
      if room > 0 {
        let list = if lamps.count > 0 and lamps.list.len() <= room { lamps.list } else { listed(lamps, room: room) }
        let points = if spot.beside { points } else { calc.max(least, calc.min(points, width / list.len() / 0.56)) }
        place(dx: x, dy: y, box(width: width, align(where, text(size: points, list))))
      }
    }
    if card.text != none { place(dx: inset, dy: foot-top - flavour-height - 0.6mm, fit(card.text, inner, flavour-height, flavour-size, fill: soft)) }
    foot(card.par, card.most_presses)
    place(bottom + center, dy: -inset, text(size: code-size, fill: soft, code-line.replace("{code}", card.code)))
  }))
}
