// The signs of a pencil puzzle, and the marks that a pencil makes among them. Each sign is a glyph, one
// em square:
//
//   #  a lamp that is ON    .  one that is OFF    o  the inside of a lamp    W  all that its rays cover
//   S  a square cell        J  the dark frame of a jammed one               *  a dot
//   H  a honeycomb's cell   K  the dark frame of a jammed one               _  nothing    i  half of nothing
//   L  a lamp that is ON, without the rays that a label under it would cut
//
// A switchboard has these too:
//
//   T U  the square and the honeycomb's tile of a sun     X  a sun       D  a dark lamp    F G  their frames
//   R  a ring    B  a heavy one    C  a cross    A  a diamond    E  a solid sun    P Q  a happy and a sad face
#import "/base/data.typ": style
#import "/base/measures.typ": thickness
#import "/base/paint.typ": ink, paint
#import "/base/type.typ": at

// What a puzzle can show besides its lamps: the names of the switches with `rings` and with `crosses`, the
// cells that are `shaded`, and a cell for each of the `strokes`.
#let unmarked = (rings: (), crosses: (), shaded: (), strokes: ())

// A lamp's glow must leave a pencil legible, and a shaded cell must survive a photocopy.
#let glow = if paint.tint != none { paint.mid.lighten(25%) }
#let shade = luma(80%)
// In black and white, a lit lamp is solid, and needs neither a glow nor rays.
#let has-solid-lamps = style.mono and not style.low_ink

#let signs(picture, cell, fill, line-height: 1em) = {
  set par(leading: 0pt)
  align(left + top, text(
    font: "Lampwright Pencil Lamps",
    size: cell,
    fill: fill,
    top-edge: line-height,
    dir: ltr,
    picture,
  ))
}

// Lamps that are ON and OFF. `draw` lays a picture in a colour.
#let lights(picture, draw, fill: ink) = {
  if has-solid-lamps {
    return draw(picture.replace("#", "."), fill) + draw(picture.replace(".", "_").replace("#", "o"), fill)
  }
  if glow != none and "#" in picture { draw(picture.replace(".", "_").replace("#", "o"), glow) }
  draw(picture, fill)
}

#let pen(cell) = (thickness: thickness(cell / 18), paint: paint.accent, cap: "round")

// A ring round a point, drawn past its own beginning as a hand would.
#let ring(x, y, width, height) = {
  let point(across, down) = (x + across * width, y + down * height)
  at(0mm, 0mm, curve(
    stroke: pen(height),
    curve.move(point(0.2, -0.42)),
    curve.cubic(point(-0.2, -0.54), point(-0.47, -0.26), point(-0.46, 0.02)),
    curve.cubic(point(-0.45, 0.3), point(-0.22, 0.46), point(0.02, 0.45)),
    curve.cubic(point(0.3, 0.44), point(0.47, 0.22), point(0.46, -0.03)),
    curve.cubic(point(0.45, -0.3), point(0.2, -0.5), point(-0.1, -0.52)),
  ))
}

// A cross round a point, which reaches so many cells each way.
#let cross(x, y, cell, reach) = at(x, y, curve(
  stroke: pen(cell),
  curve.move((-reach * cell, -reach * cell)),
  curve.line((reach * cell, reach * cell)),
  curve.move((reach * cell, -reach * cell)),
  curve.line((-reach * cell, reach * cell)),
))

// The cross of a switch that sits on a lamp. It stands in a corner, where it hides no strokes.
#let corner-cross(x, y, cell, is-comb: false) = {
  let (across, up) = if is-comb { (0, 0.4) } else { (0.34, 0.34) }
  cross(x + across * cell, y - up * cell, cell, 0.095)
}

// Some strokes side by side, in the lamp round a point. Those of a solid lamp stand one above another at its left.
#let strokes(x, y, count, cell, is-lit: false) = for stroke in range(count) {
  let offset = (stroke - (count - 1) / 2) * cell * 0.14
  let (x, y, end) = if is-lit and has-solid-lamps {
    (x - 0.355 * cell, y + offset, (0.045 * cell, -0.02 * cell))
  } else {
    (x + offset, y, (0.025 * cell, -0.13 * cell))
  }
  at(x, y, line(start: end, end: end.map(length => -length), stroke: pen(cell)))
}
