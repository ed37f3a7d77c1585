// A players' document on full sheets, made of the parts that order.json names.
#import "theme.typ": *

#let (view, order) = (json("view.json"), json("order.json"))
#let names = (rules: "rules-title", board: "board-title", switch-reference: "reference-title", cards: "cards-title", move-log: "log-title")
#let name = if order.parts.first() == "errata" { word("errata-title") } else if order.parts.len() == 1 {
  word(names.at(order.parts.first(), default: "calibration-title"))
}

#show: setup.with(name: name)

#for part in order.parts {
  if part == "rules" {
    import "rules.typ": rules
    rules(view.rules, view.examples, order.pages, order.sheets, order.backs)
  } else if part == "board" {
    import "board.typ": board-sheet
    board-sheet()
  } else if part == "switch-reference" {
    import "reference.typ": reference-sheet
    reference-sheet()
  } else if part == "cards" {
    import "sheets.typ": card-sheets
    card-sheets(order, view.cards)
  } else if part == "move-log" {
    import "log.typ": log-sheet
    log-sheet(view.rules)
  } else if part == "calibration" {
    import "calibration.typ": calibration
    calibration(order)
  } else if part == "errata" {
    import "errata.typ": slip
    slip(view.errata, view.rules, view.examples)
  } else if part == "blank" {
    page(width: paper.first(), height: paper.last(), [])
  }
}
