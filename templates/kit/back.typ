// The back of a card. Only art runs near its edge, so a printer's drift does not show.
#import "/base/data.typ": about, bleed, look
#import "/base/measures.typ": line-of
#import "/base/paint.typ": paint-of, section-look, theme
#import "/base/type.typ": at, fit, fit-display, owned, stamp, widest
#import "/base/words.typ": dotted, given, word
#import "/draw/art.typ": bare-art, bare-emblem
#import "card-layout.typ": scale-of

// Where the title stands, as shares of the card's height.
#let (plate-top, plate-height) = (0.66, 0.26)

// What the backs of one section have in common.
#let common(width, height, section) = {
  let (scale, paint) = (scale-of(width, height), paint-of(section))
  let inset = 7mm * scale
  let inner = width - 2 * inset
  let picture = given(section-look(section, "back"), look.back).at(0, default: none)
  if picture == none {
    let (strip, top) = (5.5mm * scale, inset + 5.5mm * scale * theme.emblem-top)
    at(inset, top, bare-emblem(inner, height * plate-top - top - 2mm * scale, paint))
    at(inset, inset, box(theme.trim(inner, strip, paint)))
  } else {
    at(-bleed, -bleed, bare-art(picture, width + 2 * bleed, height + 2 * bleed))
  }
  let plate = rect(
    width: inner,
    height: height * plate-height,
    radius: theme.radius,
    fill: white,
    stroke: 0.8pt + paint.accent,
  )
  at(inset, height * plate-top, plate)
}

// Returns the function that draws a back of this size, for a section and perhaps for one card of it.
#let back(width, height) = {
  let scale = scale-of(width, height)
  let (x, y) = (9mm * scale, height * plate-top + 1mm * scale)
  let (inner, tall) = (width - 2 * x, height * plate-height - 2mm * scale)
  let caption-height = 1.4 * line-of(7pt * scale)

  (section, card: none) => box(width: width, height: height, {
    let caption = if card == none { dotted(section) } else {
      dotted(card.id, word("par") + " " + str(card.par), if widest(dotted(section), 7pt * scale) < inner / 3 {
        section
      })
    }
    let title-height = tall - if caption == "" { 0mm } else { caption-height }
    place(pdf.artifact(stamp(width, height, common(width, height, section))))
    at(x, y, fit-display(about.title, inner, title-height, 16pt * scale))
    if caption != "" {
      let line = fit(
        caption,
        inner,
        caption-height,
        7pt * scale,
        weight: "bold",
        fill: paint-of(section).accent,
      )
      at(x, y + title-height, if card == none { line } else { owned(card.id, box(line)) })
    }
  })
}
