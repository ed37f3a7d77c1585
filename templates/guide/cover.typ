// The cover of a document that holds answers. It has none itself.
#import "/base/blocks.typ": across, numbered, panel
#import "/base/data.typ": about, look
#import "/base/measures.typ": line-of, measures
#import "/base/page.typ": frame, ornament, sheet
#import "/base/paint.typ": accent, hairline, soft, theme
#import "/base/type.typ": at, fit, fit-display, small, titled, wrappable
#import "/base/words.typ": dotted, sentences, set-name, word
#import "/draw/art.typ": art, emblem, sign

#let masthead(width, height) = {
  let strip = 9mm
  if not measures.has-miniatures { return ornament(width, height: strip) }
  if look.cover != none { return art(look.cover, width, height * 1.25) }
  let top = strip * theme.emblem-top
  box(
    width: width,
    height: height,
    at(width / 5, top, emblem(width * 3 / 5, height - top)) + at(0mm, 0mm, ornament(width, height: strip)),
  )
}

// `steps` say how to use it.
#let cover(name, steps, warning: word("guide-keep"), note: none) = sheet({
  let (width, height) = frame().room
  let (sign-width, sign-height) = (140mm, 48mm)
  let edition = dotted(about.edition, if about.at("set") != none { set-name(about.at("set")) })
  set block(spacing: 0mm)
  block(masthead(width, height * 0.25))
  v(1fr)
  block(fit-display(about.title, width, 20mm, 30pt))
  block(fit(edition, width, 1.3 * line-of(10pt), 10pt, fill: soft))
  v(0.3fr)
  align(center, sign(sign-width, sign-height, {
    titled(name, fit-display(name, sign-width - 14mm, 20mm, 38pt))
    block(fit(word("guide-sign"), sign-width - 14mm, 14mm, 13pt, weight: "bold", fill: accent))
  }))
  block(above: 3mm, fit(warning, width, 2.2 * line-of(12pt), 12pt, weight: "bold"))
  v(1fr)
  if steps.len() > 0 {
    across(columns: steps.len(), ..steps.enumerate(start: 1).map(pair => numbered(..pair)))
  }
  v(1fr)
  if note != none { panel(inset: 0.9em, below: 6mm, wrappable(note)) }
  block(width: 100%, stroke: (top: hairline), inset: (top: 0.8em), small(sentences(
    word("guide-code"),
    word("proved-note"),
  )))
})
