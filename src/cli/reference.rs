//! The commands that hand out something built into the program.

use super::result::Verdict;
use super::style_flags::StyleFlags;
use super::terminal;
use crate::draft::About;
use crate::error::Problem;
#[cfg(feature = "pdf")]
use crate::layout::templates;
use crate::settings::words;
use crate::write::schema::schema;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Print the JSON Schema of edition files
    Schema,
    /// Print all built-in words of an edition, to translate or replace
    Words(StyleFlags),
    /// Print a built-in Typst template to start from, or list them
    #[cfg(feature = "pdf")]
    Template {
        /// The template, such as kit/card.typ
        name: Option<String>,
    },
    /// Print a completion script for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    Man,
}

impl Command {
    pub fn run(self, mut program: clap::Command) -> Verdict {
        let mut bytes = Vec::new();
        match self {
            Self::Schema => bytes = terminal::json(&schema()).into(),
            Self::Words(style) => bytes = built_in_words(&style)?.into(),
            #[cfg(feature = "pdf")]
            Self::Template { name: Some(name) } => bytes = templates::named(&name)?.into(),
            #[cfg(feature = "pdf")]
            Self::Template { name: None } => {
                bytes = templates::all().iter().flat_map(|(name, _)| [name, "\n"]).collect::<String>().into()
            }
            Self::Completions { shell } => {
                clap_complete::generate(shell, &mut program, "lampwright", &mut bytes)
            }
            Self::Man => manual(program, &mut bytes).expect("written to memory"),
        }
        terminal::print_bytes(&bytes)?;
        Ok(true)
    }
}

fn built_in_words(style: &StyleFlags) -> Result<&'static str, Problem> {
    let mut about = About::default();
    style.apply(&mut about)?;
    words::file(about.language()).ok_or_else(|| {
        let cause = format!("no words are built in for the language `{}`", about.language());
        Problem::new(cause, "leave the flag out, and translate the English ones").in_option("--language")
    })
}

/// One page that holds every command's options.
fn manual(program: clap::Command, page: &mut Vec<u8>) -> std::io::Result<()> {
    let mut program = program.disable_help_subcommand(true);
    program.build();
    let top = clap_mangen::Man::new(program.clone());
    top.render_title(page)?;
    top.render_name_section(page)?;
    top.render_synopsis_section(page)?;
    top.render_extra_section(page)?;
    for command in program.get_subcommands() {
        let (part, mut sections) = (clap_mangen::Man::new(command.clone()), Vec::new());
        part.render_synopsis_section(&mut sections)?;
        part.render_description_section(&mut sections)?;
        part.render_options_section(&mut sections)?;
        part.render_extra_section(&mut sections)?;
        // The examples have a heading of their own, and must keep their lines.
        let body =
            String::from_utf8_lossy(&sections).replace(".SH EXTRA", ".PP\n.nf").replace(".SH ", ".SS ");
        page.extend(format!(".SH \"LAMPWRIGHT {}\"\n{body}.fi\n", command.get_name().to_uppercase()).bytes());
    }
    Ok(())
}
