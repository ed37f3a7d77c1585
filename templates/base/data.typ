// The three files that the program hands to a template. docs/templates.md describes their fields.

#let view = json("/view.json")
#let order = json("/order.json")
#let style = json("/style.json")

// The parts that all templates use. They are taken out once, since a deck's view is large.
#let about = view.about
#let look = view.look
#let boards = view.boards
#let rules = view.at("rules", default: none)
#let is-booklet = about.layout == "booklet"

// A pair of millimetres, as lengths.
#let lengths(pair) = pair.map(length => length * 1mm)
#let paper = lengths(style.paper)
// What a printer loses at each edge.
#let unprintable = style.margin * 1mm
// How far art must run past the edges of a card.
#let bleed = style.bleed * 1mm

// Whether an optional page is printed.
#let keeps(name) = name not in style.omit
