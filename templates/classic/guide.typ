// The answer guide: a cover with no answers, then a page per card or many keys to a page.
#import "parts.typ": *
#import "guide-page.typ": card-page
#import "guide-compact.typ": compact-keys, odd-cross

#let view = json("view.json")
#let name = word(if view.errata { "errata-guide" } else { "guide-title" })
#let (width, height) = sheet-room()

#show: setup.with(name: name)

#sheet({
  set align(center)
  block(awning(width, 9mm))
  v(1fr)
  block(fit-display(about.title, width, 18mm, 28), below: 3mm)
  let set-line = if about.at("set") != none { word("set", code: about.at("set")) }
  block(fit(dotted(about.edition, set-line), width, line-of(10) * 1.2, size(10), fill: soft))
  v(0.6fr)
  // In large print the steps need the room.
  let (wide, tall) = if large { (105mm, 36mm) } else { (140mm, 58mm) }
  sign(wide, tall, {
    titled(name, fit-display(name, wide - 14mm, if large { 16mm } else { 20mm }, 42))
    block(above: 2mm, eyebrow(word("guide-sign"), points: 13))
  })
  block(above: 9mm, display(word("guide-keep"), 15))
  v(1fr)
  set align(start)
  if view.compact { align(center, block(width: if large { 100% } else { 130mm }, text(size: size(11), word("guide-compact")))) } else {
    across(columns: 3, gap: 6mm, ..("find", "slide", "turn").enumerate(start: 1).map(((number, step)) => numbered(number, {
      topic(word("guide-" + step + "-title"), word("guide-" + step))
    })))
  }
  v(1fr)
  block(width: 100%, stroke: (top: hairline), inset: (top: 3mm), text(size: size(8), fill: soft, {
    (word("guide-code"), word("proved-note"), word("guide-estimate")).join(" ")
  }))
})

#if view.compact {
  compact-keys(name, view.entries, view.chapters, view.rolled)
  if view.odd_cross { odd-cross() }
} else {
  // Whichever end of the stack lies face up in the printer's tray, it shows no scored key.
  let entries = view.entries.sorted(key: entry => int(entry.in_rules))
  for (index, entry) in entries.enumerate() { card-page(entry, index, entries.len()) }
  if not entries.last().in_rules {
    sheet(align(center + horizon, pendants(70mm, 60mm) + block(above: 10mm, display(word("guide-end"), 16))))
  }
}
