//! Prints a random board for benchmarks: 80% of its cells are open, and so is one route.
//!
//! `cargo run --release -p grid-path --example random_board -- ROWS COLUMNS [GAP] > board.txt`

use std::error::Error;
use std::io::{self, Write};

use oorandom::Rand32;

fn main() -> Result<(), Box<dyn Error>> {
    let mut args = std::env::args().skip(1);
    let rows: u32 = args.next().ok_or("give ROWS COLUMNS [GAP]")?.parse()?;
    let columns: u32 = args.next().ok_or("give ROWS COLUMNS [GAP]")?.parse()?;
    let gap = args.next().unwrap_or_default();
    let (mut random, mut out) = (Rand32::new(1), io::BufWriter::new(io::stdout().lock()));
    let mut entry = 0;
    for rows_left in (0..rows).rev() {
        // The route crosses this row from `entry` to `exit`.
        let mut exit = entry;
        while exit + 1 < columns
            && random.rand_range(0..columns - 1 - exit + rows_left) >= rows_left
        {
            exit += 1;
        }
        let is_open = |column| (entry..=exit).contains(&column) || random.rand_range(0..5) > 0;
        let cells: Vec<_> =
            (0..columns).map(is_open).map(|open| if open { "1" } else { "0" }).collect();
        writeln!(out, "{}", cells.join(&gap))?;
        entry = exit;
    }
    Ok(out.flush()?)
}
