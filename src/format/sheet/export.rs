//! An edition's cards as CSV.

use super::delimited::guard;
use crate::format::card;
use crate::format::draft::{Draft, DraftCard};
use crate::puzzle::LampSet;

/// The cards as CSV. It begins with a byte-order mark, without which Excel garbles UTF-8, and lists
/// have semicolons, since Excel reads `4,6` as a number.
pub fn to_csv(draft: &Draft) -> Vec<u8> {
    let board = &draft.game.board;
    let lamps = |lamps: &LampSet| match board.geometry().picture(lamps) {
        _ if lamps.is_empty() => "NONE".into(),
        Some(rows) => rows.join("/"),
        None if !board.geometry().given_names().is_empty() => board.list(lamps),
        None => lamps.numbers().iter().map(usize::to_string).collect::<Vec<_>>().join("; "),
    };
    let row = |DraftCard { face, par, key, .. }: &DraftCard| {
        let flag = |flag: bool| flag.then(|| "yes".to_owned());
        let cells = [
            Some(face.id.to_string()),
            face.title.clone(),
            face.section.clone(),
            flag(face.practice),
            flag(face.puzzle.lit_only),
            Some(lamps(face.puzzle.start.on())),
            Some(lamps(face.puzzle.target.on())),
            par.map(|par| par.0.to_string()),
            key.as_ref().map(|key| board.spell(key)),
            face.text.clone(),
        ];
        cells.map(|cell| guard(&cell.unwrap_or_default()))
    };
    let mut writer =
        csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::from("\u{feff}"));
    for record in [card::KEYS.map(String::from)].into_iter().chain(draft.cards.iter().map(row)) {
        writer.write_record(record).expect("rows of one width, written to memory");
    }
    writer.into_inner().expect("written to memory")
}
