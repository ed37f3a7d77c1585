// The front of a challenge card.
#import "parts.typ": *
#import "lamps.typ": *

// Returns the function that draws a card of this size; all that the cards share is worked out once.
#let front(width, height) = {
  let k = calc.min(width / 63.5mm, height / 88.9mm)
  let grow = calc.min(k, 1.45)
  let pt(points) = calc.max(least, size(points * grow))
  let inset = 3.4mm * calc.max(1, grow)
  let inner = width - 2 * inset
  let small = pt(6.5) * 1.3

  let title-top = inset + 7.4mm * grow
  let title-height = calc.max(9mm * grow, pt(11) * 2.3)
  let body-top = title-top + title-height + small + 1.2mm * grow
  let code-top = height - inset - pt(5.5) * 1.2
  let foot-height = pt(24) * 1.3
  let foot-top = code-top - foot-height - 1mm * grow
  let par-width = inner * 0.44
  let label-height = pt(8) * 1.55

  let frame = pdf.artifact({
    at(inset, inset, awning(inner, 6.2mm * grow))
    at(inset, foot-top, rect(width: inner, height: foot-height, radius: 2mm * grow, stroke: 0.6pt + ink))
    at(inset, foot-top, rect(width: par-width, height: foot-height, radius: (left: 2mm * grow), fill: tint, stroke: 0.6pt + ink))
  })
  let name(key) = text(size: pt(7.5), weight: "bold", tracking: 0.06em, fill: if key == "target" { accent } else { ink }, word(key))
  let (start-name, target-name) = (name("start"), name("target"))

  // One pattern: its name, its list where that is short enough, and its picture.
  let pattern(lamps, key, x, y, room, tall, cell, beside) = {
    let (wide, high) = diagram-size(cell)
    let heading = if key == "start" { start-name } else { target-name }
    if beside {
      // Side by side, the list goes under the picture.
      let lines = calc.floor((tall - label-height - high) / (pt(6) * 1.2))
      let list = listed(lamps, room: calc.min(lines, 3) * (room / (pt(6) * 0.56) - 4))
      let top = y + calc.max(0pt, tall - label-height - high - calc.min(lines, 3) * pt(6) * 1.2) / 2
      at(x, top, box(width: room, height: label-height, align(center + horizon, heading)))
      at(x + (room - wide) / 2, top + label-height, position(lamps, cell, word(key)))
      if lines > 0 {
        at(x, top + label-height + high + pt(6) * 0.4, box(width: room, align(center, par(leading: 0.45em, text(size: pt(6), list)))))
      }
    } else {
      let top = y + (tall - label-height - high) / 2
      let list = listed(lamps, room: (room - pt(7.5) * 5.6) / (least * 0.56))
      at(x, top, box(height: label-height, align(horizon, heading)))
      at(x + pt(7.5) * 5.4, top, fit(list, room - pt(7.5) * 5.4, label-height, calc.max(least, calc.min(pt(9), (room - pt(7.5) * 5.4) / list.len() / 0.53)), where: right + horizon))
      at(x + (room - wide) / 2, top + label-height, position(lamps, cell, word(key)))
    }
  }

  let patterns(card, tall) = {
    let most = 13mm * k
    if is-grid and card.target.count == 0 {
      // An empty grid would only take room from START.
      let cell = cell-for(inner, tall - 2 * label-height, most: most)
      pattern(card.start, "start", inset, body-top, inner, tall - label-height, cell, false)
      at(inset, body-top + tall - label-height, box(width: inner, height: label-height, align(horizon, target-name + h(1fr) + text(size: pt(8), word("dark")))))
      return
    }
    let half = (inner - 2mm) / 2
    let (stacked, beside) = (cell-for(inner, tall / 2 - label-height - 0.5mm, most: most), cell-for(half, tall - label-height, most: most))
    if is-grid and beside > stacked {
      pattern(card.start, "start", inset, body-top, half, tall, beside, true)
      pattern(card.target, "target", width - inset - half, body-top, half, tall, beside, true)
    } else {
      pattern(card.start, "start", inset, body-top, inner, tall / 2, stacked, false)
      at(inset, body-top + tall / 2, pdf.artifact(line(length: inner, stroke: (paint: faint, thickness: 0.6pt, dash: "dotted"))))
      pattern(card.target, "target", inset, body-top + tall / 2, inner, tall / 2, stacked, false)
    }
  }

  card => owned(card.id, box(width: width, height: height, {
    frame
    let tags = dotted(
      if card.title != none { card.id },
      if card.at("set") != none { word("set", code: card.at("set")) },
      card.section,
      if card.practice { word("practice") },
      if card.lit_only { word("restricted") },
    )
    at(inset, title-top, fit-display(if card.title == none { card.id } else { card.title }, inner, title-height, 15 * grow))
    // A long line of tags takes a second line from the pictures' room.
    let extra = if tags.len() * least * 0.62 > inner { small } else { 0pt }
    at(inset, title-top + title-height, fit(tags, inner, small + extra, pt(7), weight: "bold", fill: accent))
    let flavour = if card.text == none { 0pt } else { pt(6.5) * 3.7 }
    at(0mm, extra, box(width: width, patterns(card, foot-top - body-top - flavour - extra - 1.2mm * grow)))
    if card.text != none { at(inset, foot-top - flavour - 0.6mm, fit(card.text, inner, flavour, pt(7), fill: soft)) }

    let figures = if card.par > 99 { 14 } else if card.par > 9 { 19 } else { 24 }
    at(inset, foot-top, slot(par-width, foot-height, align(center + horizon, {
      text(size: pt(8), weight: "bold", tracking: 0.06em, baseline: -0.35 * (pt(figures) - pt(8)), word("par") + " ")
      text(size: pt(figures), weight: "bold", fill: accent, str(card.par))
    })))
    let (rest, number) = (inner - par-width, pt(13) * (0.7 * str(card.par + 2).len() + 0.7))
    at(inset + par-width + 2mm * grow, foot-top, slot(rest - number - 2mm * grow, foot-height, align(horizon, par(leading: 0.4em, text(
      size: pt(6.5),
      word(if card.most_presses == none { "best" } else { "most" }),
    )))))
    if card.most_presses != none {
      at(width - inset - number, foot-top, slot(number, foot-height, align(horizon, text(size: pt(13), weight: "bold", str(card.most_presses)))))
    }
    let code = word("code", code: card.code)
    let with-title = (about.title.len() + code.len()) * pt(5.5) * 0.66 < inner
    at(inset, code-top, slot(inner, pt(5.5) * 1.2, align(center + bottom, text(size: pt(5.5), fill: soft, dotted(if with-title { about.title }, code)))))
  }))
}
