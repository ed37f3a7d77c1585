// What a book's cover and its title page both say.
#import "/base/data.typ": about, pencil, rules
#import "/base/words.typ": counted, given

#let author = given(about.author, about.credit).at(0, default: none)
#let subtitle = given(about.subtitle, counted(
  if rules.all_switchboards { "switchboard-count" } else { "book-count" },
  pencil.puzzles,
)).first()
