//! The kinds of product, and what each is like. Other code asks it, and names a kind only to find its pages.

use crate::value::name_of;

/// The form that an edition takes on paper. Files and flags call it `layout`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Product {
    /// A kit with rules, board and challenge cards.
    #[default]
    Cards,
    /// A pocket booklet of presets.
    Booklet,
    /// A page of puzzles for each pupil, and a key for the teacher.
    Worksheet,
    /// A paperback, with its answers at the back.
    Book,
}

impl Product {
    /// Every kind, by the name that files use.
    pub const NAMES: [(&str, Self); 4] = [
        ("cards", Self::Cards),
        ("booklet", Self::Booklet),
        ("worksheet", Self::Worksheet),
        ("book", Self::Book),
    ];

    /// The name that files use.
    pub fn name(self) -> &'static str {
        name_of(self, &Self::NAMES)
    }

    /// What a sentence calls it.
    pub fn noun(self) -> &'static str {
        match self {
            Self::Cards => "cards",
            Self::Booklet => "a booklet",
            Self::Worksheet => "a worksheet",
            Self::Book => "a book",
        }
    }

    /// Whether its puzzles are solved on the page, and go by their numbers.
    pub fn is_for_pencil(self) -> bool {
        matches!(self, Self::Worksheet | Self::Book)
    }

    /// Whether it is a game of cut cards, with points and a limit on presses.
    pub fn is_card_game(self) -> bool {
        self == Self::Cards
    }

    /// Whether it has ready-rolled puzzles, and teaches the methods of the toy.
    pub fn has_presets(self) -> bool {
        self == Self::Booklet
    }

    /// Whether each pupil gets one sheet, which has room for one lesson and a short ladder of grades.
    pub fn is_handout(self) -> bool {
        self == Self::Worksheet
    }

    /// Whether it is a paperback, in which each section opens a chapter and each topic has a lesson.
    pub fn is_paperback(self) -> bool {
        self == Self::Book
    }

    /// What the sets of a class become when they are printed as one.
    pub fn collated(self) -> Self {
        if self.is_handout() { self } else { Self::Cards }
    }

    /// The key of the word that titles a generated edition.
    pub fn usual_title(self) -> &'static str {
        if self.is_for_pencil() { "generated-puzzles" } else { "generated-title" }
    }

    /// The key of the word that the titles of new cards begin with. Puzzles that go by their numbers need none.
    pub fn usual_card_title(self) -> Option<&'static str> {
        match self {
            Self::Cards => Some("generated-card"),
            Self::Booklet => Some("generated-preset"),
            Self::Worksheet | Self::Book => None,
        }
    }
}
