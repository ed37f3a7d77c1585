//! The keys that a header may stand for, besides the names that are always taken at their word.

use super::cells::Origin;
use super::words::{is_among, main_words, words};

/// How clearly a header names a key, from the clearest down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clarity {
    /// It can hardly mean anything else, as "Jammed switches".
    Plain,
    /// It has other meanings too: a "Ziel" may be what a class is to learn. The cells decide.
    Loose,
    /// It has the key's name among other words, as "Old target", or a slip for that name.
    Passing,
}

/// A key that a header may stand for.
#[derive(Clone, Copy, Debug)]
pub struct Meaning {
    pub key: &'static str,
    pub clarity: Clarity,
}

/// What people call a key. A name of several words is written as one.
struct Names {
    key: &'static str,
    plain: &'static str,
    loose: &'static str,
    /// Words that may stand beside a name and leave its meaning as it is.
    fillers: &'static str,
}

const OF_CELLS: &str = "lamp lamps light lights cell cells tile tiles square squares switch switches button \
    buttons state pattern picture position positions grid board layout configuration list on lit mask indices \
    lampen lichter felder schalter tasten zustand muster bild stellung lampes cases boutons interrupteurs etat \
    motif grille luces casillas botones interruptores estado patron posicion";
const OF_KEYS: &str = "best optimal shortest correct key moves presses clicks steps taps sequence path order \
    list cells switches buttons indices weg";
const OF_SIZES: &str =
    "board grid size dimensions num number count n anzahl nombre numero brett grille tablero";
const OF_RULES: &str = "board grid edge edges around mode rule type enabled press toggle flip";
const OF_COUNTS: &str = "moves presses clicks steps taps num number count anzahl zuge coups jugadas";

const fn names(key: &'static str, plain: &'static str, loose: &'static str, fillers: &'static str) -> Names {
    Names { key, plain, loose, fillers }
}

/// In the order in which columns are admitted: each key makes sense only on the board that those before it give.
const NAMES: [Names; 23] = [
    names("par", "par pars minimum minmoves minpresses optimalmoves optimalpresses fewest", "", OF_COUNTS),
    names("title", "", "title titel titre titulo", ""),
    names("section", "", "section abschnitt seccion", ""),
    names("text", "", "text texte texto", "flavour flavor"),
    names("practice", "", "practice practise ubung uebung exercice practica", "card puzzle round"),
    names("impossible", "impossible unsolvable unlosbar unloesbar imposible", "", "card puzzle level"),
    names("lit_only", "litonly onlylit nurhelle siallumee sololuz", "", OF_RULES),
    names("toggle", "", "toggle", "mode rule enabled"),
    names("board", "board", "spielplan brett plateau tablero", "type name shape"),
    names("rows", "rows", "height zeilen hohe lignes hauteur filas alto", OF_SIZES),
    names("columns", "columns cols", "width spalten breite colonnes largeur columnas ancho", OF_SIZES),
    names(
        "size",
        "boardsize gridsize",
        "size grid dimension dimensions große grosse groesse taille tamano",
        OF_SIZES,
    ),
    names(
        "wrap",
        "wrap wraps wraparound wrapping wrapped torus toroidal topology",
        "periodic cyclic tore toro",
        OF_RULES,
    ),
    names(
        "pattern",
        "pattern neighbourhood neighborhood neighbours neighbors adjacency diagonal diagonals stencil",
        "muster motif patron",
        OF_RULES,
    ),
    names(
        "states",
        "statecount",
        "states colors colorcount colours modulus zustande etats estados",
        "num number count lamp cell",
    ),
    names(
        "holes",
        "holes lucken luecken locher trous huecos",
        "hole gaps gap walls missing removed lucke trou hueco",
        OF_CELLS,
    ),
    names(
        "jammed",
        "jammed jams blockierte blockiert bloques bloqueados",
        "jam stuck locked blocked disabled broken frozen forbidden notallowed gesperrt gesperrte bloque bloquees bloqueado bloqueadas",
        OF_CELLS,
    ),
    names(
        "switch_cells",
        "switchcells schalterfelder casesboutons casillasbotones",
        "",
        "list mask indices positions",
    ),
    names("start", "start starting depart inicio", "initial debut anfang anfangs ausgangs inicial", OF_CELLS),
    names(
        "target",
        "target goal",
        "targets goals end final finish desired win winning ziel but cible arrivee meta objetivo",
        OF_CELLS,
    ),
    names(
        "key",
        "solution answer losung losungs loesung solucion corrige",
        "key solutions answers moves presses clicks steps taps antwort zuge reponse coups respuesta jugadas",
        OF_KEYS,
    ),
    names("letters", "", "letters buchstaben lettres letras", "switch riddle"),
    names("image", "", "image picture bild imagen", "file path"),
];

/// Names that only a program means so. In a sheet, a "Name" is often a pupil's, and "Best" that pupil's score.
const IN_PACKS: [Names; 4] = [
    names("par", "", "best moves", ""),
    names("title", "", "name", ""),
    names("rows", "", "h sizey", OF_SIZES),
    names("columns", "", "w sizex", OF_SIZES),
];

/// Words that may stand anywhere in a name.
const SMALL_WORDS: &str = "the of is has use der des de du la le les el los las del";
/// The objects in which a pack keeps the fields of its puzzles.
const CONTAINERS: &str = "settings config configuration options rules defaults params parameters properties \
    common meta metadata data info game gameplay puzzle level board grid size dimensions";
/// A shorter filler would be found within other words by chance.
const LEAST_JOINED_FILLER: usize = 3;
/// A shorter name is one letter away from too many real words, as "goal" is from "coal".
const LEAST_MISSPELLED_NAME: usize = 5;
/// More words than this are a sentence, and no name.
const MOST_WORDS: usize = 6;

/// The keys that have other names, in the order in which their columns are admitted.
pub(super) fn keys() -> impl Iterator<Item = &'static str> {
    NAMES.iter().map(|names| names.key)
}

/// The keys that a header may stand for, the clearest first. A pack's `settings.wrap` means what `wrap` does.
pub fn meanings(header: &str, origin: Origin) -> Vec<Meaning> {
    let all = words(header);
    let main = main_words(if origin == Origin::Pack { without_containers(header) } else { header });
    let more = if origin == Origin::Pack { &IN_PACKS[..] } else { &[] };
    let mut found = Vec::new();
    for names in NAMES.iter().chain(more) {
        // `size.x` needs its container.
        let clarity = names.clarity(&main).or_else(|| names.clarity(&all));
        let clarity = clarity.or_else(|| names.is_among(&all).then_some(Clarity::Passing));
        found.extend(clarity.map(|clarity| Meaning { key: names.key, clarity }));
    }
    found.sort_by_key(|meaning| meaning.clarity);
    found
}

/// Whether a pack's object of this name holds fields of its puzzles.
pub fn is_container(name: &str) -> bool {
    words(name).iter().all(|word| is_among(word, CONTAINERS))
}

fn without_containers(mut path: &str) -> &str {
    while let Some((_, inner)) = path.split_once('.').filter(|(outer, _)| is_container(outer)) {
        path = inner;
    }
    path
}

impl Names {
    fn clarity(&self, words: &[String]) -> Option<Clarity> {
        if words.len() > MOST_WORDS {
            return None;
        }
        let lists = [(self.plain, Clarity::Plain), (self.loose, Clarity::Loose)];
        lists.into_iter().find(|(names, _)| self.is_called(words, names)).map(|(_, clarity)| clarity)
    }

    /// Whether some words in a row are one of these names, and all others are fillers.
    fn is_called(&self, words: &[String], names: &str) -> bool {
        let is_filler = |word: &String| is_among(word, self.fillers) || is_among(word, SMALL_WORDS);
        let before = words.iter().take_while(|word| is_filler(word)).count();
        let after = words.iter().rev().take_while(|word| is_filler(word)).count();
        let is_name = |first: usize, end: usize| {
            let joined = words[first..end].concat();
            names.split_whitespace().any(|name| self.is_compound_of(&joined, name))
        };
        (0..=before)
            .any(|first| ((words.len() - after).max(first + 1)..=words.len()).any(|end| is_name(first, end)))
    }

    /// Whether a word is a name, alone or with a filler joined to it, as in "Zielmuster" and `numrows`.
    fn is_compound_of(&self, word: &str, name: &str) -> bool {
        let Some(rest) = word.strip_prefix(name).or_else(|| word.strip_suffix(name)) else { return false };
        rest.is_empty() || name.len() > 1 && rest.len() >= LEAST_JOINED_FILLER && is_among(rest, self.fillers)
    }

    /// Whether one of some words is a name of this key, or a slip for a plain one.
    fn is_among(&self, words: &[String]) -> bool {
        let joined = words.concat();
        let is_near = |name: &str| words.iter().chain([&joined]).any(|word| is_slip_for(word, name));
        let has_pair = words.windows(2).any(|pair| is_among(&pair.concat(), self.plain));
        words.iter().any(|word| is_among(word, self.plain) || word.len() > 1 && is_among(word, self.loose))
            || has_pair
            || self.plain.split_whitespace().any(is_near)
    }
}

fn is_slip_for(word: &str, name: &str) -> bool {
    let has_its_letters = word.len() == name.len() && name.chars().all(|letter| word.contains(letter));
    (name.len() >= LEAST_MISSPELLED_NAME || has_its_letters)
        && word.len().abs_diff(name.len()) <= 1
        && strsim::osa_distance(word, name) <= 1
}
