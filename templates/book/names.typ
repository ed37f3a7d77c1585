// What a book's cover and its title page both say.
#import "/base/data.typ": about, view
#import "/base/words.typ": counted, given

#let author = given(about.author, about.credit).at(0, default: none)
#let subtitle = given(about.subtitle, counted("book-count", view.pencil.puzzles)).first()
