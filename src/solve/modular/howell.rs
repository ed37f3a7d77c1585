//! Elimination modulo a number that need not be prime, to what is known as Howell's form.

/// Some remainders.
pub(super) type Row = Vec<u8>;

/// A row whose first entry that is not 0 stands in `column`. That entry divides the modulus.
pub(super) struct Pivot {
    pub column: usize,
    pub row: Row,
}

impl Pivot {
    /// What adding the row once adds in its column.
    pub fn step(&self) -> u8 {
        self.row[self.column]
    }
}

/// Adds a multiple of one row to another.
pub(super) fn add_times(row: &mut [u8], other: &[u8], times: u8, modulus: u8) {
    // A sum is at most 72, for which this quotient is exact. Unlike `%`, it is done for many entries at once.
    let inverse = 512_u16.div_ceil(modulus.into());
    for (entry, other) in row.iter_mut().zip(other) {
        let sum = *entry + times * other;
        *entry = sum - ((u16::from(sum) * inverse) >> 9) as u8 * modulus;
    }
}

/// A multiple of a row.
pub(super) fn times(row: &[u8], times: u8, modulus: u8) -> Row {
    let mut multiple = vec![0; row.len()];
    add_times(&mut multiple, row, times, modulus);
    multiple
}

pub(super) fn gcd(a: u8, b: u8) -> u8 {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// Each row with a further column for each row, which tells what it is made of.
pub(super) fn with_origins(rows: Vec<Row>) -> Vec<Row> {
    let count = rows.len();
    let origin = |index| (0..count).map(move |other| u8::from(other == index));
    rows.into_iter().enumerate().map(|(index, row)| row.into_iter().chain(origin(index)).collect()).collect()
}

/// Pivots in rising columns, which make the same sums as the rows. A sum that begins with so many zeros is made
/// of just the pivots after those, and each sum comes up once if a pivot is added fewer than modulus / step times.
pub(super) fn eliminate(mut waiting: Vec<Row>, modulus: u8) -> Vec<Pivot> {
    let mut pivots = Vec::new();
    for column in 0..waiting.first().map_or(0, Vec::len) {
        // On a grid, the last of them is the switch below the lamp, so that the pivots chase the lights.
        let Some(last) = waiting.iter().rposition(|row| row[column] != 0) else { continue };
        let mut row = normalised(&waiting.remove(last), column, modulus);
        for other in &mut waiting {
            // Euclid's algorithm, on whole rows.
            while other[column] != 0 {
                let quotient = other[column] / row[column];
                add_times(&mut other[column..], &row[column..], (modulus - quotient) % modulus, modulus);
                if other[column] != 0 {
                    (row, *other) = (normalised(other, column, modulus), row);
                }
            }
        }
        // Twice a 2 is 0 modulo 4, but the rest of that row need not be.
        if row[column] > 1 {
            waiting.insert(0, times(&row, modulus / row[column], modulus));
        }
        pivots.push(Pivot { column, row });
    }
    pivots
}

/// A multiple of a row that can be undone, and whose entry in a column divides the modulus.
fn normalised(row: &[u8], column: usize, modulus: u8) -> Row {
    let fits =
        |&unit: &u8| gcd(unit, modulus) == 1 && unit * row[column] % modulus == gcd(row[column], modulus);
    times(row, (1..modulus).find(fits).expect("each entry is a divisor times a unit"), modulus)
}
