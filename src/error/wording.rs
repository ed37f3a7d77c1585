//! Numbers and other people's text, put into messages.

/// Someone's text, made short and harmless for a message.
pub fn quoted(text: &str) -> String {
    let shown: String = text.chars().take(40).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("`{shown}{}`", if text.chars().nth(40).is_some() { "..." } else { "" })
}

/// Someone's text as one word of a command line.
///
/// The `shlex` crate would also quote `3,4,5` and `Lösung`, and Windows' `cmd` takes single quotes for text. So
/// the command in a generated file would no longer make the same cards there.
pub fn shell_word(text: &str) -> String {
    let bare = !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "-_.,:/".contains(c));
    if bare { text.into() } else { format!("'{}'", text.replace('\'', r"'\''")) }
}

/// A number with its noun, such as `1 press` or `7,350 puzzles`.
pub fn counted(count: impl TryInto<u64>, noun: &str) -> String {
    let count = count.try_into().unwrap_or(u64::MAX);
    let ending = match noun {
        _ if count == 1 => "",
        "press" | "switch" => "es",
        _ => "s",
    };
    format!("{} {noun}{ending}", grouped(count))
}

/// Some names as in a sentence: `A`, `A and B`, or `A, B and C`.
pub fn and_list(names: &[impl AsRef<str>]) -> String {
    list(names, "and")
}

/// Some choices as in a sentence: `A`, `A or B`, or `A, B or C`.
pub fn or_list(names: &[impl AsRef<str>]) -> String {
    list(names, "or")
}

fn list(names: &[impl AsRef<str>], conjunction: &str) -> String {
    let names: Vec<_> = names.iter().map(AsRef::as_ref).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} {conjunction} {last}", others.join(", ")),
        _ => names.concat(),
    }
}

/// A number with commas between its thousands.
pub fn grouped(number: u64) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{},{:03}", grouped(number / 1000), number % 1000)
    }
}

/// `A` to `Z`, then `AA`, for an index from 0: the names of columns, in a spreadsheet and on a grid.
pub fn letters(index: usize) -> String {
    let last = char::from(b'A' + (index % 26) as u8);
    if index < 26 { last.into() } else { format!("{}{last}", letters(index / 26 - 1)) }
}
