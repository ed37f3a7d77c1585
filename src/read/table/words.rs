//! The words of a header, and what they are about. All lists are in lower case and without accents, in
//! English, German, French and Spanish.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A header with one of these is about the class, the paper or the game's screen, and not about the puzzle.
const OTHER_TOPICS: &str = "note notes comment comments remark remarks description hint hints tip name author \
    designer date day week month year term time seconds minutes duration age ages audience grade class group \
    room student pupil player user lesson session unit part page chapter world stage level difficulty rating \
    star stars points reward coins no nr num number id key index order rank version seed tag tags theme color colour font text \
    print paper window screen ui preview thumbnail icon max maximum most limit allowed scramble shuffle \
    notiz notizen bemerkung hinweis tipp datum woche zeit dauer alter klasse gruppe raum stufe seite nummer \
    aufgabe schwierigkeit punkte remarque indice nom semaine temps duree classe groupe salle niveau numero \
    exercice difficulte nota notas pista nombre fecha semana tiempo duracion edad curso grupo aula nivel pagina \
    ejercicio dificultad puntos";
/// These leave the topic to the other words, as in "number of moves" and "moves for three stars".
const VAGUE_TOPICS: &str = "no nr num number key star stars nombre numero";
/// In front of other words, these say only whose something is. "Level target" is a target, and "Target level" is none.
const OWNERS: &str = "card puzzle level stage game default";

/// What the header of a column of PARs tends to hold, even within a longer word.
const PAR_STEMS: &str = "best moves presses clicks steps minim optim fewest shortest perfect solution \
    zuge losung coups jugadas movimientos solucion";
/// These count only as whole words, since "part" and "admin" hold them too.
const PAR_WORDS: &str = "par min move taps flips gold";

/// Whether a list has a word.
pub(super) fn is_among(word: &str, list: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// The words of a header in lower case and without accents. `goalState` has two.
pub(super) fn words(header: &str) -> Vec<String> {
    let mut spaced = String::new();
    let mut follows_a_small_letter = false;
    for sign in header.nfkd().filter(|&sign| !is_combining_mark(sign)) {
        if sign.is_uppercase() && follows_a_small_letter {
            spaced.push(' ');
        }
        follows_a_small_letter = sign.is_lowercase();
        spaced.extend(sign.to_lowercase());
    }
    spaced
        .split(|sign: char| !sign.is_alphanumeric())
        .filter(|word| !word.is_empty())
        .map(Into::into)
        .collect()
}

/// The words of a header without any remark in brackets, and without its owner.
pub(super) fn main_words(header: &str) -> Vec<String> {
    without_owner(words(header.split(['(', '[']).next().unwrap_or_default()))
}

fn without_owner(mut words: Vec<String>) -> Vec<String> {
    if words.len() > 1 && is_among(&words[0], OWNERS) {
        words.remove(0);
    }
    words
}

/// Whether a header is about something else than the puzzle, as "Target audience" and "Week" are.
pub(super) fn is_off_topic(header: &str) -> bool {
    without_owner(words(header)).iter().any(|word| is_among(word, OTHER_TOPICS))
}

/// Whether a header says that its numbers are PARs. "Max moves" and "Best time" don't.
pub(super) fn speaks_of_par(header: &str) -> bool {
    let words = without_owner(words(header));
    let is_of_par =
        |word: &String| is_among(word, PAR_WORDS) || PAR_STEMS.split(' ').any(|stem| word.contains(stem));
    let is_of_else = |word: &String| {
        // A plural such as "solutions" counts those, and "maxmoves" is one word.
        is_among(word, OTHER_TOPICS) && !is_among(word, VAGUE_TOPICS)
            || is_among(word, "solutions losungen soluciones")
            || ["max", "limit", "time"].iter().any(|stem| word.contains(stem))
    };
    words.iter().any(is_of_par) && !words.iter().any(is_of_else)
}
