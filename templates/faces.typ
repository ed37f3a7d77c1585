// A page per card, for images, and a last one for the back.
#import "parts.typ": *
#import "card.typ": front
#import "back.typ": back

#let (order, cards) = (json("order.json"), json("view.json").cards)
#let ((width, height), bleed) = (order.card.map(side => side * 1mm), order.bleed * 1mm)
#let (front, back) = (front(width, height), back(width, height))

#show: setup
#set page(width: width + 2 * bleed, height: height + 2 * bleed, margin: 0mm, fill: white)
#for index in order.cards { page(at(bleed, bleed, front(cards.at(index)))) }
#page(at(bleed, bleed, back(none)))
