// A players' document on full sheets, made of the parts that the order names.
#import "/base/data.typ": keeps, order, paper, view
#import "/base/type.typ": setup
#import "/base/words.typ": word

#let titles = (
  rules: "rules-title",
  board: "board-title",
  switch-reference: "reference-title",
  cards: "cards-title",
  move-log: "log-title",
  calibration: "calibration-title",
  errata: "errata-title",
)
#let first = order.parts.first()

#show: setup.with(name: if order.parts.len() == 1 or first == "errata" { word(titles.at(first)) })

// Each part is imported only where it is printed, which saves time in a long deck.
#for part in order.parts {
  if part == "rules" {
    import "rules.typ": rule-pages
    rule-pages()
  } else if part == "board" {
    import "board.typ": board-sheets
    board-sheets()
  } else if part == "switch-reference" {
    import "reference.typ": reference-sheets
    reference-sheets(follows-boards: "board" in order.parts)
  } else if part == "cards" {
    import "sheets.typ": card-sheets
    card-sheets(view.cards)
  } else if part == "move-log" {
    import "log.typ": log-sheet
    log-sheet()
  } else if part == "calibration" {
    import "calibration.typ": calibration
    calibration()
  } else if part == "errata" {
    import "errata.typ": slip
    slip(view.errata, view.examples)
  } else if part == "blank" and "rules" in order.parts and keeps("move-log") {
    // A page that only keeps fronts and backs together may as well be a spare log.
    import "log.typ": log-sheet
    log-sheet()
  } else if part == "blank" {
    page(width: paper.first(), height: paper.last(), [])
  }
}
