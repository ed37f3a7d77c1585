// The theme, and the colours that follow from it. No other template asks which theme it is in.
#import "data.typ": look, style
#import "measures.typ": measures, thickness
#import "/themes/" + style.theme + ".typ" as theme

#let ink = luma(8%)
#let soft = if measures.is-dressy { luma(32%) } else { ink }
#let faint = luma(62%)
#let hairline = thickness(0.4pt) + faint

// The shades of one colour: `accent` for type and lit lamps, `mid` for small areas, `tint` for large ones.
#let shades(colour) = {
  if style.low_ink { return (ink: ink, accent: luma(22%), mid: luma(88%), tint: none) }
  let accent = if style.mono { black } else { rgb(colour) }
  let (_, chroma, hue, _) = oklch(accent).components()
  // Mixing with white would turn a dark colour grey, so each shade keeps some of its strength.
  let shade(lightness, most-chroma) = rgb(oklch(
    lightness,
    calc.min(chroma * most-chroma / 0.09, most-chroma),
    hue,
  ))
  (ink: ink, accent: accent, mid: shade(85%, 0.065), tint: shade(96.5%, 0.024))
}

#let paint = shades(if look.accent == none { theme.accent } else { look.accent })
#let accent = paint.accent

#let sections = look.sections.map(section => (section.name, section)).to-dict()

// What a section has of its own under this key, or `none`.
#let section-look(name, key) = if name != none and name in sections { sections.at(name).at(key) }

// The shades of a section's cards.
#let paint-of(section) = {
  let colour = section-look(section, "accent")
  if colour == none { paint } else { shades(colour) }
}
