//! A guide that someone typed in from paper.

use super::claims::Claims;
use super::finding::Code;
use super::report::Report;
use super::unchecked::{self, SheetRow};
use crate::read::table::{Rows, TypedKey};

impl Report {
    /// Adds the findings on a sheet of keys.
    pub(crate) fn check_keys(&mut self, typed: &Rows<TypedKey>) {
        let positions = self.positions();
        let mut keyed = vec![false; self.draft.cards.len()];
        let mut rows = Vec::new();
        for (position, TypedKey { id, key, par, place }) in typed.items.iter().enumerate() {
            let Some(&index) = positions.get(id) else {
                self.findings.push(Code::KEY_WITHOUT_CARD.on(
                    id,
                    place,
                    "no card has this id",
                    "check its spelling",
                ));
                continue;
            };
            keyed[index] = key.is_some();
            let face = &self.draft.cards[index].face;
            let claims = Claims { id: &face.id, place, par: *par, key: key.as_deref() };
            self.findings.extend(claims.judge(&face.board, &face.puzzle, &self.outcomes[index]));
            self.checked += claims.count(&self.outcomes[index]);
            rows.push(SheetRow { position, states_par: par.is_some(), minimum: self.minimum(index) });
        }
        self.findings.extend(unchecked::columns(&typed.unread_numbers, &rows));
        let missing = self.draft.cards.iter().zip(keyed).filter(|(_, keyed)| !keyed);
        self.findings.extend(missing.map(|(card, _)| {
            Code::KEY_MISSING.on(&card.face.id, &card.place, "the sheet has no key for this card", "")
        }));
    }
}
