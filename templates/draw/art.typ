// The author's art, and the theme's in its place. What is `bare` says nothing to a screen reader, and must
// go into a `pdf.artifact`. A card has just one of those, since each costs time.
#import "/base/data.typ": about, style
#import "/base/measures.typ": thickness
#import "/base/paint.typ": paint, theme
#import "/base/type.typ": at, centred
#import "/base/words.typ": word

// A picture's file with just the pixels that a box needs, if the size of that is known here.
#let cropped(picture, ..sides) = {
  if sides.pos().any(side => type(side) != length or side.em != 0) { return picture.file }
  picture.file + "@" + sides.pos().map(side => str(calc.max(1, calc.ceil(side.mm())))).join("x")
}

// A picture that fills a box, cropped as need be.
#let bare-art(picture, width, height) = {
  box(image(cropped(picture, width, height), width: width, height: height, fit: "cover"))
}
#let art(picture, width, height) = pdf.artifact(bare-art(picture, width, height))

// A whole picture, as large as fits in the middle of a box.
#let vignette(picture, width, height) = {
  let wide = calc.min(width, height * picture.aspect)
  centred(width, height, art(picture, wide, wide / picture.aspect))
}

// The edition's logo, or else the theme's picture.
#let bare-emblem(width, height, paint, variant: 0) = box(width: width, height: height, if style.logo == none {
  theme.emblem(width, height, paint, variant)
} else {
  image("/" + style.logo, width: width, height: height, fit: "contain", alt: word(
    "alt-logo",
    title: about.title,
  ))
})
#let emblem(width, height, paint: paint) = {
  if style.logo == none { pdf.artifact(bare-emblem(width, height, paint)) } else {
    bare-emblem(width, height, paint)
  }
}

// A warning on the theme's sign. It leaves room above for whatever the sign hangs from.
#let sign(width, height, body) = block(width: width, inset: (top: width * 0.17), breakable: false, box(
  width: width,
  height: height,
  {
    place(top + left, pdf.artifact(box(width: width, height: height, theme.sign(width, height, paint))))
    align(center + horizon, body)
  },
))

// Rising bars, of which `level` are solid.
#let bars(level, height, paint: paint, levels: 3, stoutness: 0.42) = {
  let step = height * stoutness
  box(width: levels * step, height: height, for bar in range(1, levels + 1) {
    let tall = height * (bar + 0.6) / (levels + 0.6)
    let fill = if bar <= level { paint.accent }
    at((bar - 1) * step, height - tall, rect(
      width: step * 0.68,
      height: tall,
      fill: fill,
      stroke: thickness(0.5pt) + paint.accent,
    ))
  })
}

// A straight arrow between two points.
#let arrow(from, to, colour, size: 1.2mm) = {
  let angle = calc.atan2((to.first() - from.first()) / 1mm, (to.last() - from.last()) / 1mm)
  let barb(turn) = (to.first() - size * calc.cos(angle + turn), to.last() - size * calc.sin(angle + turn))
  let stroke = (thickness: size * 0.26, paint: colour, cap: "round", join: "round")
  at(0mm, 0mm, curve(
    stroke: stroke,
    curve.move(from),
    curve.line(to),
    curve.move(barb(38deg)),
    curve.line(to),
    curve.line(barb(-38deg)),
  ))
}
