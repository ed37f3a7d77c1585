//! The author's pictures: known by their content, copied without their metadata, and no larger than is needed.

use base64::prelude::{BASE64_STANDARD, Engine};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, Rgb, RgbImage};

use crate::desk::Desk;

const PLACE: &str = "Harbour Lane";
const CARD: &str = "[[card]]\nid = 'A'\nboard = '3x3'\nstart = 'ALL'\n";
const UPRIGHT: u8 = 1;
/// A camera records this when it was held with its right side up.
const ON_ITS_SIDE: u8 = 6;

/// A JPEG file that is red on the left and blue on the right, and whose Exif data names a place.
fn photo(width: u32, height: u32, orientation: u8) -> Vec<u8> {
    let image =
        RgbImage::from_fn(width, height, |x, _| Rgb(if x < width / 2 { [220, 0, 0] } else { [0, 0, 220] }));
    let one_field =
        [b'I', b'I', 42, 0, 8, 0, 0, 0, 1, 0, 0x12, 1, 3, 0, 1, 0, 0, 0, orientation, 0, 0, 0, 0, 0, 0, 0];
    let mut file = Vec::new();
    let mut encoder = JpegEncoder::new(&mut file);
    encoder.set_exif_metadata([&one_field, PLACE.as_bytes()].concat()).unwrap();
    encoder.encode_image(&image).unwrap();
    file
}

fn svg(inside: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 60 40'>{inside}</svg>")
}

fn with_picture(desk: &Desk, name: &str, content: impl AsRef<[u8]>) {
    desk.write(name, content).edition("e.toml", &format!("{CARD}image = '{name}'"));
}

/// Whether some bytes hold the place, also within the base 64 of any image that they hold.
fn tells_the_place(bytes: &[u8]) -> bool {
    let text = String::from_utf8_lossy(bytes);
    let mut embedded = text.split(";base64,").skip(1).map(|rest| {
        let digits =
            rest.trim_start().split(|sign: char| !sign.is_ascii_alphanumeric() && !"+/=".contains(sign));
        BASE64_STANDARD.decode(digits.take(1).collect::<String>()).unwrap()
    });
    text.contains(PLACE) || embedded.any(|inner| tells_the_place(&inner))
}

/// The pictures of a PDF, which are JPEG files.
fn photos_in(desk: &Desk, pdf: &str) -> Vec<RgbImage> {
    let document = desk.pdf(pdf).document;
    let streams = document.objects.values().filter_map(|object| object.as_stream().ok());
    streams.filter_map(|stream| Some(image::load_from_memory(&stream.content).ok()?.into_rgb8())).collect()
}

/// The pixels of the top third of the card, where its picture is.
fn crown(desk: &Desk) -> Vec<[u8; 3]> {
    let card = image::load_from_memory(&desk.read("output/e/images/A.png")).unwrap().into_rgb8();
    card.pixels().take(card.pixels().len() / 3).map(|pixel| pixel.0).collect()
}

fn has_red(desk: &Desk) -> bool {
    crown(desk).iter().any(|&[red, green, _]| red > 180 && green < 60)
}

#[test]
fn no_output_keeps_a_pictures_metadata() {
    let (desk, photo) = (Desk::new(), photo(64, 48, UPRIGHT));
    let data = BASE64_STANDARD.encode(&photo);
    let drawing =
        svg(&format!("<metadata>{PLACE}</metadata><image width='60' href='data:image/jpeg;base64,{data}'/>"));
    assert!(tells_the_place(&photo) && tells_the_place(drawing.replacen(PLACE, "", 1).as_bytes()));
    desk.write("p.jpg", &photo).write("d.svg", drawing).write("mine/own.jpg", &photo);
    desk.write(
        "mine/kit/back.typ",
        "#let back(..size) = (..card) => image(\"/own.jpg\", width: 9mm, alt: \"Art\")",
    );
    for picture in ["p.jpg", "d.svg"] {
        desk.edition(
            "e.toml",
            &format!("cover = '{picture}'\nlogo = '{picture}'\n{CARD}image = '{picture}'"),
        );
        desk.run("build e.toml --html --images svg --backs fold --templates mine");
        assert!(!photos_in(&desk, "output/e/play-kit.pdf").is_empty());
        for name in ["play-kit.pdf", "answer-guide.pdf", "play.html", "images/A.svg", "images/back.svg"] {
            assert!(!tells_the_place(&desk.read(&format!("output/e/{name}"))), "{picture} in {name}");
        }
    }
}

#[test]
fn a_photo_stands_upright_and_has_just_the_pixels_that_its_card_needs() {
    let desk = Desk::new();
    with_picture(&desk, "p.jpg", photo(2400, 1800, ON_ITS_SIDE));
    assert!(!desk.run("build e.toml --part cards").err.contains("dpi"));
    let [copy] = &photos_in(&desk, "output/e/cards.pdf")[..] else { panic!("the card has one picture") };
    // A poker card is 750 pixels wide at 300 dpi.
    assert!((750..765).contains(&copy.width()) && copy.height() < 750, "{:?}", copy.dimensions());
    let is_red = |x, y| copy[(x, y)][0] > 180;
    assert_eq!([is_red(5, 5), is_red(745, 5), is_red(5, copy.height() - 5)], [true, true, false]);
}

#[test]
fn a_picture_is_known_by_its_content() {
    let desk = Desk::new();
    for name in ["p.jfif", "p.png", "p"] {
        desk.write(name, photo(64, 48, UPRIGHT));
        desk.edition("e.toml", &format!("logo = '{name}'\n{CARD}image = '{name}'"));
        desk.run("build e.toml --part cards --images png");
        assert!(has_red(&desk), "{name}");
    }
    for (brand, kind) in [("heic", "HEIC"), ("avif", "AVIF")] {
        with_picture(&desk, "p.jpg", format!("\0\0\0\x18ftyp{brand}\0\0\0\0mif1{brand}"));
        desk.fails(2, "build e.toml", &["p.jpg", kind, "JPEG or PNG"]);
    }
    desk.write("f.ttf", "wOF2\0\x01\0\0").edition("e.toml", &format!("body_font = 'f.ttf'\n{CARD}"));
    desk.fails(2, "build e.toml", &["f.ttf", "WOFF2"]);
}

#[test]
fn a_drawing_is_printed_as_it_is_seen() {
    let desk = Desk::new();
    desk.write("beside.jpg", photo(64, 48, UPRIGHT));
    let in_latin = svg("<rect id='gr?n' width='60' height='40' fill='#d00'/>").into_bytes();
    let in_latin = in_latin.into_iter().map(|byte| if byte == b'?' { 0xfc } else { byte });
    for drawing in [
        b"<?xml version='1.0' encoding='iso-8859-1'?>".iter().copied().chain(in_latin).collect(),
        svg("<image href='beside.jpg' width='60' height='40'/>").into_bytes(),
        svg("<text y='25' font-family='Gone' font-size='20' fill='#d00'>Night</text><flowRoot/>")
            .into_bytes(),
    ] {
        with_picture(&desk, "d.svg", &drawing);
        desk.run("build e.toml --part cards --images png");
        assert!(has_red(&desk), "{}", String::from_utf8_lossy(&drawing));
    }
}

#[test]
fn an_error_about_a_picture_names_it_and_the_cure_and_no_template() {
    let desk = Desk::new();
    let mut png = Vec::new();
    image::codecs::png::PngEncoder::new(&mut png)
        .write_image(&[7; 900], 30, 30, image::ExtendedColorType::L8)
        .unwrap();
    png.truncate(png.len() - 25);
    for (content, cure) in [
        (svg("<flowRoot><flowPara>Night</flowPara></flowRoot>").into_bytes(), "Convert to Text"),
        (svg("<style>rect { fill: var(--red) }</style><rect width='9' height='9'/>").into_bytes(), "`var()`"),
        (svg("<image href='../away.jpg' width='9' height='9'/>").into_bytes(), "embed"),
        (svg("<text y='9'>\u{6f22}</text>").into_bytes(), "U+6F22"),
        (png, "save it again"),
    ] {
        with_picture(&desk, "art/mine", content);
        let said = desk.exits(2, "build e.toml").err;
        assert!(said.contains("art/mine") && said.contains(cure) && !said.contains(".typ"), "{said}");
    }
}

#[test]
fn black_and_white_takes_the_colour_out_of_every_picture() {
    let desk = Desk::new();
    let gradient = "<linearGradient id='abcdef'><stop stop-color='red'/><stop offset='1' stop-color='blue'/></linearGradient>";
    let drawing = svg(&format!("{gradient}<rect width='60' height='40' fill='url(#abcdef)' stroke='red'/>"));
    let holder = svg(&format!(
        "<image width='60' href='data:image/svg+xml;base64,{}'/>",
        BASE64_STANDARD.encode(&drawing)
    ));
    for content in [photo(64, 48, UPRIGHT), drawing.into_bytes(), holder.into_bytes()] {
        with_picture(&desk, "p", content);
        for (flag, is_grey) in [("", false), ("--mono", true), ("--low-ink", true)] {
            desk.run(&format!("build e.toml --part cards --images png {flag}"));
            let crown = crown(&desk);
            assert_eq!(
                crown.iter().all(|[red, green, blue]| red == green && green == blue),
                is_grey,
                "{flag}"
            );
            assert!(crown[crown.len() / 2 + 200][1] < 128, "the picture is there");
        }
    }
}
