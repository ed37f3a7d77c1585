// A puzzle's name, PAR and code, beside its pictures or above them.
#import "/base/blocks.typ": blank-line
#import "/base/measures.typ": line-of, measures
#import "/base/paint.typ": ink, paint-of, soft
#import "/base/type.typ": at, fine, fit, fit-display, heading-size, lines-of
#import "/base/words.typ": dotted, name-of, word
#import "page.typ": scale

#let (line, small-line) = (line-of(7pt), line-of(5.5pt))
// The least height of a strip beside the pictures: a line each for the name, PAR, the best count and the code.
#let least-beside = 4.2 * line + small-line

#let par-of(face) = word("par") + " " + str(face.par)
#let code-of(face) = dotted(if face.title != none { face.id }, face.code)

// The lines that a puzzle's name and its code need, in the smallest type.
#let name-lines(face, width) = lines-of(name-of(face), heading-size(0pt) * 1.15, width)
#let code-lines(face, width) = lines-of(code-of(face), measures.least-type * 1.05, width)

#let put-name(face, width, height, size) = {
  at(0mm, 0mm, fit-display(name-of(face), width, height, size * scale, where: left + horizon))
}
#let put-code(face, y, width, height) = {
  at(0mm, y, fit(code-of(face), width, height, 5.5pt, where: left + bottom, fill: soft))
}
#let put-par(face, x, y, width, height, size, side) = {
  let look = (where: side + horizon, weight: "bold", fill: paint-of(face.section).accent)
  at(x, y, fit(par-of(face), width, height, size * scale, ..look))
}

#let fits-beside(face, width, height) = {
  let needed = least-beside + (name-lines(face, width) - 1) * heading-size(0pt) * 1.25
  code-lines(face, width) == 1 and needed <= height
}

#let strip-beside(face, width, height) = {
  let par-top = height - small-line - 3.2 * line
  put-name(face, width, calc.min(par-top, 3 * line), 11pt)
  put-par(face, 0mm, par-top, width, 1.6 * line, 10pt, left)
  at(0mm, height - small-line - 1.1 * line, box(width: width * 0.8, fine(blank-line(word("best")))))
  put-code(face, height - small-line, width, small-line)
}

// Above the pictures, PAR takes the end of the first line.
#let name-width(width) = width - calc.min(width * 0.5, 5 * line)
#let name-height(face, width) = {
  calc.max(1.9 * line, (name-lines(face, name-width(width)) + 0.5) * heading-size(0pt) * 1.25)
}
#let height-above(face, width) = name-height(face, width) + code-lines(face, width) * small-line + 0.45 * line

#let strip-above(face, width, has-best: false) = {
  let (split, tall) = (name-width(width), name-height(face, width))
  put-name(face, split, tall, 10pt)
  put-par(face, split, 0mm, width - split, 1.9 * line, 8pt, right)
  put-code(face, tall, width, code-lines(face, width) * small-line)
  if has-best and code-lines(face, width / 2) == 1 {
    at(width * 0.6, tall + 0.25 * small-line, box(width: width * 0.4, fine(
      blank-line(word("best")),
      fill: ink,
    )))
  }
}
