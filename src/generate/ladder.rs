//! The `--par` list.

use crate::error::{Problem, quoted};
use crate::format::limits;

/// One PAR per card, from a list such as `3,3,4` or `3-5`, stretched or thinned to `count` cards.
pub fn parse(list: &str, count: Option<usize>) -> Result<Vec<usize>, Problem> {
    let mut rungs = Vec::new();
    for item in list.split(',').map(str::trim).filter(|item| !item.is_empty()) {
        let (low, high) = item.split_once(['-', '–']).unwrap_or((item, item));
        match (low.trim().parse::<usize>(), high.trim().parse::<usize>()) {
            (Ok(low), Ok(high)) if low <= high && high <= limits::PRESSES => rungs.extend(low..=high),
            _ => {
                return Err(Problem::new(
                    format!("{} is not a PAR or a rising range", quoted(item)),
                    "write 3,3,4 or 3-5",
                ));
            }
        }
        limits::check_cards(rungs.len())?;
    }
    let count = count.unwrap_or(rungs.len());
    limits::check_cards(count)?;
    if count == 0 || rungs.is_empty() {
        return Err(Problem::new("no cards are ordered", "give at least one PAR, and a count from 1"));
    }
    let last = rungs.len() - 1;
    // Stretched, the spare cards go to the harder end; thinned, both ends stay.
    let rung = |card: usize| match count > last {
        true => last - ((count - 1 - card) as u64 * rungs.len() as u64 / count as u64) as usize,
        false => (card as u64 * last as u64 / (count as u64 - 1).max(1)) as usize,
    };
    Ok((0..count).map(|card| rungs[rung(card)]).collect())
}
