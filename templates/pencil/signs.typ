// The signs of a pencil puzzle, and the marks that a pencil makes among them. Each sign is a glyph, one
// em square:
//
//   #  a lamp that is ON    .  one that is OFF    o  the inside of a lamp    W  all that its rays cover
//   S  a square cell        J  the padlock of a jammed one                  *  a dot
//   H  a honeycomb's cell   K  the padlock of a jammed one                  _  nothing    i  half of nothing
//   L  a lamp that is ON, without the rays that a label under it would cut
//   M  a lamp that shows its state     N  its inside     1 to 8  that state
//   Y  a ruled cell of a small answer     Z  one with a dot     V  one with a cross
//
// A switchboard has these too:
//
//   T U  the square and the honeycomb's tile of a sun     X  a sun       D  a dark lamp    F G  their frames
//   R  a ring    B  a heavy one    C  a cross    A  a diamond    E  a solid sun    P Q  a happy and a sad face
#import "/base/measures.typ": lamp-weight, thickness, type-size
#import "/base/paint.typ": ink, paint
#import "/base/type.typ": at, centred
#import "/draw/lamps.typ": dark-glass, digits, evens, recast

// What a puzzle can show besides its lamps: the names of the switches with `rings` and with `crosses`, and
// the cells that are `shaded`, perhaps in a `tone` of their own.
#let unmarked = (rings: (), crosses: (), shaded: ())

// A shaded cell must survive a photocopy.
#let shade = luma(80%)
// A jammed cell steps back. Its padlock still marks it where a copy loses this grey.
#let jam-shade = luma(90%)

#let signs(picture, cell, fill, line-height: 1em) = {
  set par(leading: 0pt)
  align(left + top, text(
    font: "Lampwright Pencil Lamps",
    weight: lamp-weight(cell),
    size: cell,
    fill: fill,
    top-edge: line-height,
    dir: ltr,
    picture,
  ))
}

#let any-digit = regex("[1-8]")

// Lamps that are ON and OFF, or that show their states. `draw` lays a picture in a colour. With `is-blank`, they are left to be filled in.
#let lights(picture, draw, fill: ink, is-blank: false) = {
  if picture.contains(any-digit) {
    draw(recast(picture, "_", "o"), dark-glass)
    draw(recast(picture, "N", "_"), white)
    draw(evens(picture, "N"), jam-shade)
    draw(recast(picture, "M", "."), fill)
    draw(digits(picture), fill)
    return
  }
  if not is-blank {
    draw(picture.replace("#", "_").replace(".", "o"), dark-glass)
    draw(picture.replace(".", "_").replace("#", "o"), white)
  }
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

// How often a ringed switch is pressed, at the top right of a point, unless that is once.
#let times-beside(x, y, cell, times) = if times > 1 {
  let number = text(size: type-size(cell * 0.32), weight: "bold", fill: paint.accent, "×" + str(times))
  at(x - 0.12 * cell, y - 0.92 * cell, centred(cell, cell, box(
    fill: white,
    outset: cell / 30,
    radius: cell / 12,
    number,
  )))
}

// A cross round a point, which reaches so many cells each way.
#let cross(x, y, cell, reach) = at(x, y, curve(
  stroke: pen(cell),
  curve.move((-reach * cell, -reach * cell)),
  curve.line((reach * cell, reach * cell)),
  curve.move((reach * cell, -reach * cell)),
  curve.line((-reach * cell, reach * cell)),
))

// The cross of a switch that sits on a lamp. It stands in a corner, where it does not hide the lamp.
#let corner-cross(x, y, cell, is-comb: false) = {
  let (across, up) = if is-comb { (0, 0.4) } else { (0.34, 0.34) }
  cross(x + across * cell, y - up * cell, cell, 0.095)
}
