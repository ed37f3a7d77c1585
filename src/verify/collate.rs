//! Several editions of one game as a single print.

use rustc_hash::FxHashSet;

use super::edition::Edition;
use crate::error::{Error, Problem};
use crate::format::{Layout, Text};

impl Edition {
    /// Joins editions that share their wiring and rules. The first gives the title and the look.
    /// Each card carries its edition's set code, or else its edition's name.
    pub(crate) fn collate(editions: Vec<Self>, name: &str) -> Result<Self, Error> {
        let mut editions = editions.into_iter();
        let mut joined = editions
            .next()
            .ok_or_else(|| Problem::new("there is nothing to collate", "name some editions"))?;
        let mut codes = FxHashSet::default();
        joined.label_cards(&mut codes)?;
        for mut edition in editions {
            let same_rules =
                (edition.extra_presses(), edition.game_size) == (joined.extra_presses(), joined.game_size);
            if edition.main_board() != joined.main_board() || !same_rules {
                let cause = format!(
                    "its {} from {}, so one set of pages can't serve both",
                    if same_rules { "board differs" } else { "rules differ" },
                    joined.name()
                );
                return Err(Error::refusal([
                    Problem::new(cause, "build it on its own").at(&edition.game.place)
                ]));
            }
            edition.label_cards(&mut codes)?;
            joined.cards.append(&mut edition.cards);
        }
        let practice = joined.cards.iter().filter(|card| card.face.practice);
        let shown: FxHashSet<_> = practice.map(|card| card.face.identity()).collect();
        if let Some(card) =
            joined.cards.iter().find(|card| !card.face.practice && shown.contains(&card.face.identity()))
        {
            let cause =
                format!("the shared rules would give {} away: it is a twin of a practice card", card.id());
            return Err(Error::refusal([Problem::new(
                cause,
                "make the sets in one run of `generate --sets`, or build them apart",
            )]));
        }
        joined.game.name = name.into();
        joined.game.about.layout = Layout::Cards;
        joined.game.about.texts.remove(&Text::Set);
        Ok(joined)
    }

    fn label_cards(&mut self, codes: &mut FxHashSet<String>) -> Result<(), Problem> {
        let code = self.about().text(Text::Set).unwrap_or(self.name()).to_owned();
        if !codes.insert(code.to_lowercase()) {
            return Err(Problem::new(
                format!("two editions have the set code `{code}`"),
                "give each its own `set`",
            )
            .at(&self.game.place));
        }
        self.cards.iter_mut().for_each(|card| card.set = Some(code.clone()));
        Ok(())
    }

    /// Whether the cards come from more than one set.
    pub(crate) fn is_collated(&self) -> bool {
        self.cards.first().map(|card| &card.set) != self.cards.last().map(|card| &card.set)
    }
}
