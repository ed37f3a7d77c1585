//! `lampwright init`.

use std::path::PathBuf;

use super::result::Verdict;
use super::stage::Stage;
use super::terminal;
use crate::draft::Product;
use crate::write::schema::schema;

const CARDS: &str = include_str!("../../templates/starters/cards.toml");
const WORKSHEET: &str = include_str!("../../templates/starters/worksheet.toml");
const BOOK: &str = include_str!("../../templates/starters/book.toml");

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write into; it is made if need be
    dir: PathBuf,
    /// The form that the edition takes on paper [default: cards]
    #[arg(long, value_enum)]
    layout: Option<Product>,
    /// Replace existing files
    #[arg(long)]
    force: bool,
}

impl Args {
    pub fn run(self) -> Verdict {
        let (stage, edition) = (Stage::new(), self.dir.join("edition.toml"));
        stage.add_new(&edition, starter(self.layout.unwrap_or_default()).as_bytes(), self.force)?;
        stage.add_new(
            &self.dir.join("edition.schema.json"),
            terminal::json(&schema()).as_bytes(),
            self.force,
        )?;
        stage.commit()?;
        terminal::say(format_args!("wrote {0}\nprint it with: lampwright build {0}", edition.display()));
        Ok(true)
    }
}

fn starter(product: Product) -> String {
    match product {
        Product::Cards => CARDS.into(),
        Product::Booklet => CARDS.replace("# layout = \"booklet\"", "layout = \"booklet\"  "),
        Product::Worksheet => WORKSHEET.into(),
        Product::Book => BOOK.into(),
    }
}
