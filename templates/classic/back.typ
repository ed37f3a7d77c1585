// The back of a card. Nothing runs near its edge, so a printer's drift does not show.
#import "parts.typ": *

// Returns the function that draws a back of this size; its card is `none` for a back common to all.
#let back(width, height) = {
  let k = calc.min(width / 63.5mm, height / 88.9mm)
  let inset = 6mm * k
  let (inner, tall) = (width - 2 * inset, height - 2 * inset)
  let art = {
    at(inset, inset, pdf.artifact(rect(width: inner, height: tall, radius: (bottom: 3mm * k), stroke: 0.7pt + accent)))
    at(inset + 2mm * k, inset + 5mm * k, if style.logo == none { pendants(inner - 4mm * k, tall * 0.44) } else {
      move(dy: 6mm * k, logo(inner - 4mm * k, tall * 0.36))
    })
    at(inset, inset, awning(inner, 6.2mm * k))
    at(inset + 3mm * k, inset + tall * 0.56, fit-display(about.title, inner - 6mm * k, tall * 0.28, 19 * k))
  }
  card => box(width: width, height: height, {
    art
    if card != none {
      let line = dotted(card.id, word("par") + " " + str(card.par))
      at(inset + 2mm, inset + tall * 0.85, owned(card.id, box(fit(line, inner - 4mm, tall * 0.12, calc.max(least, size(8 * k)), weight: "bold", fill: accent))))
    }
  })
}
