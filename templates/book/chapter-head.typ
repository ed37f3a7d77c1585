// The top of the page that opens a chapter.
#import "/base/page.typ": ornament
#import "/base/paint.typ": section-look, soft
#import "/base/type.typ": display, eyebrow, titled, wrappable
#import "/base/words.typ": given, word
#import "/draw/art.typ": art
#import "/pencil/puzzle.typ": level-mark
#import "page.typ": height, scale, width

// Its title, and the author's text and picture for it, as blocks. `drop` is the room under the ornament.
#let chapter-head(number, title, facts, face, drop: height * 0.05) = {
  let (picture, about) = ("image", "text").map(key => section-look(face.section, key))
  let range = if facts.numbers != none and facts.count > 1 {
    word("book-range", first: facts.numbers.first(), last: facts.numbers.last())
  }
  let head = block({
    block(ornament(width, height: 6mm * scale), below: drop)
    block(below: 4mm, eyebrow(word("book-chapter", number: number), size: 9pt))
    titled(str(number) + ". " + title, display(wrappable(title), 28pt * scale))
    block(
      above: 5mm,
      text(fill: soft, range) + pdf.artifact(for level in facts.levels { h(4mm) + level-mark(level) }),
    )
  })
  given(
    head,
    if about != none { par(text(size: 1.1em, wrappable(about))) },
    if picture != none { art(picture, width, calc.min(width / picture.aspect, height * 0.22)) },
  )
}
