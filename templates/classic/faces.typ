// A page per card, for images, and a last one for the back.
#import "parts.typ": *
#import "card.typ": front
#import "back.typ": back

#let (order, cards) = (json("order.json"), json("view.json").cards)
#let ((width, height), bleed) = (order.card.map(side => side * 1mm), order.bleed * 1mm)

#show: setup
#set page(width: width + 2 * bleed, height: height + 2 * bleed, margin: 0mm, fill: white)
#set par(leading: 0.42em)
#context {
  let front = front(width, height)
  for card in cards { page(at(bleed, bleed, front(card))) }
}
#page(at(bleed, bleed, back(width, height)(none)))
