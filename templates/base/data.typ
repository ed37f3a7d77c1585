// The three files that the program hands to a template. docs/templates.md describes their fields.

#let view = json("/view.json")
#let order = json("/order.json")
#let style = json("/style.json")

// The parts that do not change from volume to volume. Typst remembers a call only if all that its function names
// is the same, so a function that named `view` would be run again whenever a card changes.
#let about = view.about
#let look = view.look
#let boards = view.boards
#let rules = view.at("rules", default: none)
#let pencil = view.at("pencil", default: none)
#let examples = view.at("examples", default: ())
#let authors-rules = view.at("own_rules", default: none)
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
