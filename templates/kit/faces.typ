// A page for each card, for images; then the backs of some sections, and last the common back.
#import "/base/data.typ": bleed, lengths, order, view
#import "/base/type.typ": at, setup
#import "back.typ": back
#import "card.typ": front

#let (width, height) = lengths(order.card)
#let (front, back) = (front(width, height), back(width, height))

#show: setup
#set page(width: width + 2 * bleed, height: height + 2 * bleed, margin: 0mm, fill: white)

#for card in view.cards { page(at(bleed, bleed, front(card))) }
#for section in order.sections + (none,) { page(at(bleed, bleed, back(section))) }
