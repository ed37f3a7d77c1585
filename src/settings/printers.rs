//! The printers on demand, each as a table of its rules. Lengths are in inches, as their help pages give them.

/// A printer whose rules the files follow.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Printer {
    /// One that binds paperbacks.
    Books(&'static BookPrinter),
    /// One that makes decks.
    Cards(&'static CardPrinter),
}

/// The printers by name.
pub const PRINTERS: [(&str, Option<Printer>); 5] = [
    ("kdp", Some(Printer::Books(&KDP))),
    ("lulu", Some(Printer::Books(&LULU))),
    ("gamecrafter", Some(Printer::Cards(&GAME_CRAFTER))),
    ("makeplayingcards", Some(Printer::Cards(&MAKE_PLAYING_CARDS))),
    ("none", None),
];

/// What a printer of paperbacks asks for. Each pair of numbers for paper is for white and for cream.
#[derive(Debug, PartialEq)]
pub struct BookPrinter {
    pub name: &'static str,
    pub trims: Trims,
    pub least_pages: usize,
    /// The most pages on each paper, for pages up to some size. The first row that holds a page counts.
    pub most_pages: &'static [([f64; 2], [usize; 2])],
    /// What is cut off each side of the inner pages.
    pub bleed: f64,
    /// The least distance of any text from the edges of a page.
    pub clear: f64,
    /// The inner margin of a book with up to so many pages. A thicker book opens less far.
    pub gutters: [(usize, f64); 5],
    /// What each page adds to the spine on each paper, and what the cover adds.
    pub spine: ([f64; 2], f64),
    /// The most pages of a book whose spine must stay blank.
    pub too_thin_for_text: usize,
    /// Text on the spine keeps this far from each fold.
    pub fold_clearance: f64,
    /// The space for the barcode, and its distance from the spine and the foot.
    pub barcode: ([f64; 2], f64),
    /// Whether it prints one there itself, on a cover that comes finished.
    pub adds_barcode: bool,
}

/// The sizes of page that a printer cuts.
#[derive(Debug, PartialEq)]
pub enum Trims {
    /// Any from the first size to the second.
    Between([f64; 2], [f64; 2]),
    /// Just these.
    Listed(&'static [[f64; 2]]),
}

/// Amazon KDP. A book for which no printer is named has these measures too.
pub static KDP: BookPrinter = BookPrinter {
    name: "Amazon KDP",
    trims: Trims::Between([4.0, 6.0], [8.5, 11.69]),
    least_pages: 24,
    most_pages: &[
        ([8.0, 10.0], [828, 776]),
        ([8.25, 8.25], [800, 750]),
        ([8.27, 11.69], [780, 730]),
        ([8.5, 11.69], [590, 550]),
    ],
    bleed: 0.0,
    clear: 0.25,
    // Each is a quarter of an inch more than KDP asks, since a hand must rest beside what it writes.
    gutters: [(150, 0.625), (300, 0.75), (500, 0.875), (700, 1.0), (usize::MAX, 1.125)],
    spine: ([0.002252, 0.0025], 0.0),
    too_thin_for_text: 79,
    fold_clearance: 0.0625,
    barcode: ([2.0, 1.2], 0.25),
    adds_barcode: true,
};

static LULU: BookPrinter = BookPrinter {
    name: "Lulu",
    trims: Trims::Listed(&[
        [4.25, 6.875],
        [5.0, 8.0],
        [5.5, 8.5],
        [5.83, 8.27],
        [6.0, 9.0],
        [6.14, 9.21],
        [6.625, 10.25],
        [7.0, 10.0],
        [7.44, 9.68],
        [7.5, 7.5],
        [8.27, 11.69],
        [8.5, 8.5],
        [8.5, 11.0],
    ]),
    least_pages: 32,
    most_pages: &[([8.5, 11.69], [800, 800])],
    bleed: 0.125,
    clear: 0.5,
    gutters: [(60, 0.625), (150, 0.75), (400, 1.0), (600, 1.125), (usize::MAX, 1.25)],
    spine: ([1.0 / 444.0; 2], 0.06),
    too_thin_for_text: 80,
    fold_clearance: 0.125,
    barcode: ([2.0, 1.25], 0.5),
    adds_barcode: false,
};

/// What a printer of decks asks for.
#[derive(Debug, PartialEq)]
pub struct CardPrinter {
    pub name: &'static str,
    /// What is cut off each side of an image, in millimetres.
    pub bleed: f64,
    /// The most cards in a deck, if it has a limit.
    pub most_cards: Option<usize>,
    /// How to bring the images into its order form.
    pub upload: &'static str,
}

pub const GAME_CRAFTER: CardPrinter = CardPrinter {
    name: "The Game Crafter",
    bleed: 3.175,
    most_cards: None,
    upload: "Add one deck of this size to your game, and upload the fronts as its cards. Then give each card its own back.",
};

pub const MAKE_PLAYING_CARDS: CardPrinter = CardPrinter {
    name: "MakePlayingCards",
    bleed: 3.048,
    most_cards: Some(612),
    upload: "Choose blank cards of this size, in the smallest deck that holds them all. Choose different images for \
             the fronts, and for the backs too, and fill both in the order of the numbers.",
};
