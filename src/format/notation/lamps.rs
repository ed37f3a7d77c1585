//! Lamp patterns: lists, words and pictures.

use crate::error::{Problem, counted, letters, quoted};
use crate::format::value::{AS_TEXT, Value, is_formula_error, plain, whole};
use crate::puzzle::{Board, Grid, LampSet};

const ON: &str = "#Xx*1●■█";
const OFF: &str = ".-_0○□·";
const EXAMPLES: &str = "list lamps as in 4, 6 or 1-3, 7, or write NONE or ALL";
const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Reads a pattern from any kind of value.
pub fn read(value: &Value, board: &Board) -> Result<LampSet, Problem> {
    match (value, board.grid()) {
        (Value::Text(text), _) => parse(text, board),
        (Value::Fraction(number), _) => Err(stored_as_number(&number.to_string())),
        (Value::List(rows), Some(grid)) if rows.iter().any(|row| is_row(row, grid)) => {
            let rows =
                rows.iter().map(|row| row.items().iter().map(|cell| Ok(plain(&cell.text()?))).collect());
            let rows = rows.collect::<Result<Vec<String>, Problem>>()?;
            picture(&rows.iter().map(|row| row.trim_matches('|')).collect::<Vec<_>>(), grid)
        }
        _ => {
            let mut lamps = board.no_lamps();
            for item in value.items() {
                match item {
                    Value::Whole(number) => add(&mut lamps, numbered(*number, board)?)?,
                    Value::Text(text) => {
                        parse(text, board)?.iter().try_for_each(|lamp| add(&mut lamps, lamp))?
                    }
                    other => return Err(other.unexpected("lamps", EXAMPLES)),
                }
            }
            Ok(lamps)
        }
    }
}

/// Reads a pattern from text that may have been through a spreadsheet.
pub fn parse(text: &str, board: &Board) -> Result<LampSet, Problem> {
    let text = tidy(text);
    if is_formula_error(&text) {
        return Err(Value::Failed(text).unexpected("lamps", EXAMPLES));
    }
    if is_date(&text.to_lowercase()) && !has_third_state(&text, board) {
        return Err(Problem::new(format!("{} is stored as a date, not as lamps", quoted(&text)), AS_TEXT));
    }
    parse_tidy(&text, board)
}

/// Reads a pattern that was typed on the command line, and so is no damaged cell.
pub fn parse_typed(text: &str, board: &Board) -> Result<LampSet, Problem> {
    parse_tidy(&tidy(text), board)
}

/// The text without the brackets and quotes around it.
fn tidy(text: &str) -> String {
    plain(text).trim_matches(|c: char| "[](){}\"'“”‘’".contains(c) || c.is_whitespace()).into()
}

fn parse_tidy(text: &str, board: &Board) -> Result<LampSet, Problem> {
    match text.to_lowercase().as_str() {
        "" => {
            return Err(Problem::new(
                "the pattern is empty",
                "list the lamps that are ON, or write NONE; delete a row that is no card",
            ));
        }
        "none" | "off" | "all off" | "dark" | "-" | "—" => return Ok(board.no_lamps()),
        "all" | "all on" => return Ok(LampSet::all(board.lamps())),
        _ => {}
    }
    let Some(grid) = board.grid() else { return list(text, board) };
    let drawn = picture(&rows(text, grid), grid);
    if drawn.is_ok() || looks_drawn(text) {
        return drawn;
    }
    let listed = list(text, board);
    if listed.is_err() && has_third_state(text, board) { drawn } else { listed }
}

/// Whether the text is a whole picture of the board in 0, 1 and 2, as games with three states write it.
fn has_third_state(text: &str, board: &Board) -> bool {
    let Some(grid) = board.grid() else { return false };
    let rows = rows(text, grid);
    let is_row = |row: &&str| row.len() == grid.columns && row.bytes().all(|digit| b"012".contains(&digit));
    rows.len() == grid.rows && rows.iter().all(is_row) && text.contains('2')
}

/// Whether text that is no valid picture was still meant as one.
fn looks_drawn(text: &str) -> bool {
    text.contains(['/', '|', '#', '*', '_', '●', '○'])
        || !text.contains(|c: char| c.is_ascii_digit()) && text.contains(['.', '-'])
}

/// Whether an item of an array is a row of a picture, and not a lamp.
fn is_row(item: &Value, grid: Grid) -> bool {
    match item {
        Value::List(_) => true,
        Value::Text(text) if text.bytes().all(|byte| byte.is_ascii_digit()) => {
            let is_a_lamp =
                !text.starts_with('0') && whole(text).is_some_and(|number| number <= grid.lamps());
            text.len() == grid.columns && !is_a_lamp
        }
        Value::Text(text) => {
            !text.contains('/') && (looks_drawn(&plain(text)) || text.chars().all(|c| ON.contains(c)))
        }
        _ => false,
    }
}

fn rows(text: &str, grid: Grid) -> Vec<&str> {
    let split =
        |signs: &[char]| text.split(signs).map(str::trim).filter(|row| !row.is_empty()).collect::<Vec<_>>();
    let rows = split(&['/', '|', '\n']);
    if rows.len() > 1 || grid.rows == 1 {
        return rows;
    }
    let spaced = split(&[' ', '\t', ',', ';']);
    if spaced.len() == 1 && text.is_ascii() && text.len() == grid.lamps() {
        return (0..grid.rows).map(|row| &text[row * grid.columns..][..grid.columns]).collect();
    }
    if spaced.len() == grid.rows { spaced } else { rows }
}

fn picture(rows: &[&str], grid: Grid) -> Result<LampSet, Problem> {
    let shape =
        || format!("draw {} of {}, split by /", counted(grid.rows, "row"), counted(grid.columns, "lamp"));
    let signs = || rows.iter().flat_map(|row| row.chars());
    if let Some(state) = signs().find(|sign| ('2'..='9').contains(sign))
        && signs().all(|sign| sign.is_ascii_digit() || sign == ' ' || OFF.contains(sign))
    {
        return Err(Problem::new(
            format!("the picture holds a {state}, but lamps have only two states, ON and OFF"),
            "use 1 or # for ON, and 0 or . for OFF; lamps with more than two states are not supported",
        ));
    }
    if rows.len() != grid.rows {
        return Err(Problem::new(
            format!("the picture has {}, but the board has {}", counted(rows.len(), "row"), grid.rows),
            shape(),
        ));
    }
    let mut lamps = LampSet::none(grid.lamps());
    for (row, text) in rows.iter().enumerate() {
        let cells = || text.chars().filter(|c| !c.is_whitespace());
        if let Some(sign) = cells().find(|&c| !ON.contains(c) && !OFF.contains(c)) {
            return Err(Problem::new(
                format!("{sign:?} in row {} of the picture is neither ON nor OFF", row + 1),
                "use # for ON and . for OFF",
            ));
        }
        if cells().count() != grid.columns {
            let cause = format!(
                "row {} of the picture has {}, but the board has {}",
                row + 1,
                counted(cells().count(), "lamp"),
                counted(grid.columns, "column")
            );
            return Err(Problem::new(cause, shape()));
        }
        cells()
            .enumerate()
            .filter(|&(_, c)| ON.contains(c))
            .for_each(|(column, _)| lamps.flip(row * grid.columns + column));
    }
    Ok(lamps)
}

fn list(text: &str, board: &Board) -> Result<LampSet, Problem> {
    if board.grid().is_none() && text.contains(['#', '*']) {
        return Err(Problem::new(
            format!("{} looks like a picture, but the board is not a grid", quoted(text)),
            EXAMPLES,
        ));
    }
    let spaced = text.to_lowercase().replace(" to ", "-").replace("..", "-").replace(['-', '—'], " - ");
    let words = spaced.split(|c: char| c.is_whitespace() || ",;+&".contains(c));
    let mut words = words.filter(|word| !["", "and", "lamp", "lamps"].contains(word)).peekable();
    let malformed = || Problem::new(format!("{} is not a list of lamps", quoted(text)), EXAMPLES);
    let mut lamps = board.no_lamps();
    while let Some(word) = words.next() {
        let first = lamp(word, board).ok_or_else(malformed)??;
        let last = match words.next_if_eq(&"-") {
            // Between coordinates, a dash could mean a row, a column or a block.
            Some(_) => words
                .next()
                .filter(|end| whole(end).and(whole(word)).is_some())
                .and_then(|end| lamp(end, board))
                .ok_or_else(malformed)??,
            None => first,
        };
        if last < first {
            return Err(Problem::new(
                format!("the range {}-{} runs backwards", first + 1, last + 1),
                "put the lower lamp first",
            ));
        }
        (first..=last).try_for_each(|lamp| add(&mut lamps, lamp))?;
    }
    if lamps.is_empty() { Err(malformed()) } else { Ok(lamps) }
}

/// A lamp by number or coordinate; `None` if the word is neither.
fn lamp(word: &str, board: &Board) -> Option<Result<usize, Problem>> {
    if let Some(number) = whole(word) {
        return Some(numbered(i64::try_from(number).ok()?, board));
    }
    if word.contains('.') && word.parse::<f64>().is_ok() {
        return Some(Err(stored_as_number(word)));
    }
    let grid = board.grid()?;
    let (head, row) = word.split_at(word.find(|c: char| c.is_ascii_digit())?);
    let column = (0..grid.columns).find(|&column| letters(column).eq_ignore_ascii_case(head));
    let row = whole(row)?.checked_sub(1).filter(|&row| row < grid.rows);
    let missing = || {
        Problem::new(
            format!("the board has no lamp {}", quoted(word)),
            format!("use A1 to {}", grid.coordinate(grid.lamps() - 1)),
        )
    };
    Some(row.zip(column).map(|(row, column)| row * grid.columns + column).ok_or_else(missing))
}

fn numbered(number: i64, board: &Board) -> Result<usize, Problem> {
    let last = board.lamps();
    match usize::try_from(number) {
        Ok(0) | Err(_) => Err(Problem::new(
            format!("there is no lamp {number}: lamps start at 1"),
            format!("count from 1 to {last}; for no lamps, write NONE"),
        )),
        Ok(number) if number > last => Err(Problem::new(
            format!("there is no lamp {number}: the last is {last}"),
            "correct it; if a spreadsheet turned a list into one number, format the cell as text",
        )),
        Ok(number) => Ok(number - 1),
    }
}

fn add(lamps: &mut LampSet, lamp: usize) -> Result<(), Problem> {
    if lamps.has(lamp) {
        return Err(Problem::new(format!("lamp {} is listed twice", lamp + 1), "list each lamp once"));
    }
    lamps.flip(lamp);
    Ok(())
}

fn stored_as_number(number: &str) -> Problem {
    Problem::new(
        format!("{} is a decimal number, not lamps", quoted(number)),
        "separate lamps with commas, as in 4, 6; if a spreadsheet made the number out of such a list, \
         format the cell as text and type it again",
    )
}

/// The forms in which spreadsheets save `1-3` once they have taken it for a date.
fn is_date(text: &str) -> bool {
    if text.len() > 30 || !text.contains(|c: char| ('2'..='9').contains(&c) || c.is_alphabetic()) {
        return false;
    }
    let parts: Vec<_> = text.split(['-', '/', '.', ' ']).filter(|part| !part.is_empty()).collect();
    // Days and months have up to two digits, and the one year has two or four.
    let long_numbers: Vec<_> = parts.iter().filter(|part| part.len() > 2 && whole(part).is_some()).collect();
    if long_numbers.len() > 1 || long_numbers.iter().any(|year| year.len() != 4) {
        return false;
    }
    let numbers = parts.iter().filter(|part| whole(part).is_some()).count();
    let signs = |sign| text.split(' ').next().unwrap_or(text).matches(sign).count();
    let names_a_month = numbers > 0 && parts.iter().any(|part| MONTHS.contains(part));
    let day_and_month = signs('/') == 1 && (numbers, parts.len()) == (2, 2) && parts[0].len() <= 2;
    let with_a_year =
        numbers >= 3 && ['/', '-', '.'].into_iter().any(|sign| signs(sign) == 2) && !text.contains("..");
    names_a_month || (!text.contains([',', ';']) && (day_and_month || with_a_year))
}
