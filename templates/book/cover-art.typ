// The colours of a book's cover, and the picture of one that has no art of its own.
#import "/base/data.typ": style
#import "/base/paint.typ": ink, paint
#import "/base/type.typ": at
#import "/pencil/signs.typ": signs

// A cover is dark, so that its lamps can shine.
#let colours = if style.low_ink { (ground: white, type: ink, light: ink, dim: luma(55%)) } else {
  let ground = paint.accent.darken(30%)
  (
    ground: ground,
    type: white,
    light: if style.mono { white } else { rgb("#ffcb47") },
    dim: ground.lighten(32%),
  )
}

// It is no puzzle, just lamps that thin out towards the title.
#let pattern = ("...#.", "#...#", ".##.#", "##.##", "#####", "#.###")

// As many rows of lamps as a box has room for.
#let lamp-field(width, height) = {
  let cell = calc.min(width / pattern.first().len(), height / 3)
  let rows = pattern.slice(0, calc.min(pattern.len(), int(height / cell + 0.01)))
  let (x, y) = ((width - rows.first().len() * cell) / 2, (height - rows.len() * cell) / 2)
  let draw(picture, fill) = at(x, y, box(width: width + 1pt, signs(picture, cell, fill)))
  let picture = rows.join("\n")
  box(width: width, height: height, {
    draw(picture.replace("#", "_"), colours.dim)
    draw(picture.replace(".", "_"), colours.light)
    if not style.low_ink { draw(picture.replace(".", "_").replace("#", "o"), colours.light) }
  })
}
