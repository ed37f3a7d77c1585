//! What `generate` says about the cards that it has made.

use std::path::Path;

use super::args::Args;
use crate::cli::terminal;
use crate::error::counted;
use crate::files::{Disk, Files};
use crate::generate::{Deck, Overlap, Request};

/// Tells what was written, and where the supply fell short.
pub fn tell(args: &Args, decks: &[Deck], request: &Request) {
    note_shortfalls(decks, request);
    let Some(out) = &args.out else { return };
    let mut made = counted(request.cards() + usize::from(request.practice), "card");
    if args.sets.is_some() {
        note_other_editions(out, decks.len());
        made = format!("{} of {made}", counted(decks.len(), "set"));
    }
    terminal::say(format_args!("wrote {made} to {}, with seed {}", out.display(), request.seed));
    if args.sets.is_some() {
        terminal::say(evenness(decks, request));
        terminal::say(overlap(decks));
    }
}

fn note_shortfalls(decks: &[Deck], request: &Request) {
    let shifted: usize = decks.iter().map(Deck::shifted).sum();
    if shifted > 0 {
        terminal::note(format_args!(
            "the supply of new shapes ran out, leaving {} with the shape of another in a new place",
            counted(shifted, "card")
        ));
    }
    let repeats: usize = decks.iter().map(Deck::repeats).sum();
    if repeats > 0 {
        terminal::note(format_args!(
            "the supply of different puzzles ran out, leaving {} with the lamps of another, turned or \
             mirrored; a larger board or other PARs give more",
            counted(repeats, "card")
        ));
    }
    if request.grades.is_empty() {
        return;
    }
    let sharing: usize = decks.iter().map(Deck::repeated_boards).sum();
    if sharing > 0 {
        terminal::note(format_args!(
            "the wiring has too few chains, leaving {} with the same steps as another; more --lamps give more",
            counted(sharing, "card")
        ));
    }
}

fn note_other_editions(folder: &Path, sets: usize) {
    let others = Disk.list(folder, &["toml"]).map_or(0, |all| all.len().saturating_sub(sets));
    if others > 0 {
        terminal::note(format_args!(
            "{} also holds {}, which `build --collate` would include",
            folder.display(),
            counted(others, "other edition")
        ));
    }
}

fn evenness(decks: &[Deck], request: &Request) -> String {
    if !request.grades.is_empty() {
        return "card for card, the sets have the same board, logic grade, hard steps and PAR".into();
    }
    let scores = decks.iter().map(Deck::difficulty);
    let (least, most) = (scores.clone().min().unwrap_or(0), scores.max().unwrap_or(0));
    format!("difficulty (estimate, out of 100): easiest set {least}, hardest set {most}")
}

fn overlap(decks: &[Deck]) -> String {
    let Overlap { puzzles, most_sets, most_shared } = Overlap::of(decks);
    if most_shared == 0 {
        return "overlap: none; no puzzle is in two sets, even turned or mirrored".into();
    }
    format!(
        "overlap: {} in all, with turned and mirrored ones counted once; none is in more than {}, and no two \
         sets share more than {}",
        counted(puzzles, "different puzzle"),
        counted(most_sets, "set"),
        counted(most_shared, "puzzle")
    )
}
