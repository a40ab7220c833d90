//! The fast path: a row of one-byte cells at even steps, checked and turned into bits.
//!
//! It takes only rows that the general readers would read the same, and leaves them all the rest,
//! errors included.

use std::io;

use super::rows::Rows;
use super::window::Window;
use crate::bits::WORD;

/// Bytes past a row's last cell that its reader may look at.
const LOOKAHEAD: usize = 64;

/// How a row is written.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout<'a> {
    pub(super) open: u8,
    pub(super) blocked: [u8; 2],
    /// What stands between two cells.
    pub(super) gap: &'a [u8],
}

/// Fills in the row of `rows` from the text `offset` bytes into `window`, and returns its length
/// in bytes, if the cells are packed or apart by one of `gaps` and `ends_well` likes that gap and
/// what follows the last cell.
#[inline]
pub(super) fn read_row(
    window: &mut Window,
    offset: usize,
    rows: &mut Rows,
    gaps: &[&[u8]],
    ends_well: impl FnOnce(&[u8], &[u8]) -> bool,
) -> io::Result<Option<usize>> {
    let (Some(columns), Some(alphabet)) = (rows.columns(), rows.alphabet) else { return Ok(None) };
    let after_first = window.peek(offset + LOOKAHEAD)?.get(offset + 1..).unwrap_or_default();
    let gap = gaps.iter().find(|gap| after_first.starts_with(gap)).copied().unwrap_or_default();
    let length = columns + (columns - 1) * gap.len();
    let text = &window.peek(offset + length + LOOKAHEAD)?[offset..];
    let Some((text, rest)) = text.split_at_checked(length) else { return Ok(None) };
    let [open, blocked @ ..] = alphabet.usual_bytes();
    let row = &mut rows.row;
    row.open.resize(columns.div_ceil(WORD), 0);
    if ends_well(gap, rest) && pack(text, Layout { open, blocked, gap }, &mut row.open) {
        row.columns = columns;
        return Ok(Some(length));
    }
    row.open.clear();
    Ok(None)
}

/// Sets `words` to the open cells of `text`, and tells whether every byte keeps to `layout`.
fn pack(text: &[u8], layout: Layout, words: &mut [u64]) -> bool {
    // The last word is left to the portable code: it may be short, and has no gap at its end.
    #[cfg(target_arch = "x86_64")]
    if let [whole @ .., last] = words
        && !whole.is_empty()
        && let (body, tail) = text.split_at(whole.len() * WORD * (1 + layout.gap.len()))
        && let Some(valid) = super::avx2::pack(body, layout, whole)
    {
        return valid && portable(tail, layout, std::slice::from_mut(last));
    }
    portable(text, layout, words)
}

fn portable(text: &[u8], layout: Layout, words: &mut [u64]) -> bool {
    match layout.gap.len() {
        0 => strided::<1>(text, layout, words),
        1 => strided::<2>(text, layout, words),
        2 => strided::<3>(text, layout, words),
        _ => false,
    }
}

/// Free of branches on the text, so that the compiler can use whatever vectors the target has.
fn strided<const STRIDE: usize>(text: &[u8], layout: Layout, words: &mut [u64]) -> bool {
    let with_gap = |byte| std::array::from_fn(|at| if at == 0 { byte } else { layout.gap[at - 1] });
    let [open, blocked, other]: [[u8; STRIDE]; 3] =
        [layout.open, layout.blocked[0], layout.blocked[1]].map(with_gap);
    let mut valid = true;
    for (text, word) in text.chunks(WORD * STRIDE).zip(words) {
        let mut flags = [0_u8; WORD];
        let mut flag = |cell: [u8; STRIDE]| {
            valid &= (cell == open) | (cell == blocked) | (cell == other);
            u8::from(cell == open)
        };
        let (cells, last) = text.as_chunks();
        flags.iter_mut().zip(cells).for_each(|(slot, &cell)| *slot = flag(cell));
        if let &[cell] = last {
            flags[cells.len()] = flag(with_gap(cell));
        }
        // The product gathers the lowest bit of each of eight bytes in its top byte.
        let gather =
            |eight| (u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8;
        *word = u64::from_le_bytes(std::array::from_fn(|at| gather(flags.as_chunks().0[at])));
    }
    valid
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;

    fn byte_by_byte(text: &[u8], layout: Layout, words: &mut [u64]) -> bool {
        text.chunks(1 + layout.gap.len()).enumerate().all(|(column, cell)| {
            words[column / WORD] |= u64::from(cell[0] == layout.open) << (column % WORD);
            (cell[0] == layout.open || layout.blocked.contains(&cell[0]))
                && (cell.len() == 1 || &cell[1..] == layout.gap)
        })
    }

    proptest! {
        #![proptest_config(Config {
            cases: 2000,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn vectors_and_portable_code_agree_with_a_plain_loop(
            cells in prop::collection::vec(prop::sample::select(&b".#*"[..]), 1..200),
            gap in prop::sample::select(&["", " ", ", "][..]),
            damage in prop::option::of((any::<prop::sample::Index>(), any::<u8>())),
        ) {
            let mut text = cells.chunks(1).collect::<Vec<_>>().join(gap.as_bytes());
            if let Some((place, byte)) = damage {
                *place.get_mut(&mut text) = byte;
            }
            let layout = Layout { open: b'.', blocked: *b"#*", gap: gap.as_bytes() };
            let [plain, chosen, portable] = [byte_by_byte, pack, portable].map(|pack| {
                let mut words = vec![0; cells.len().div_ceil(WORD)];
                pack(&text, layout, &mut words).then_some(words)
            });
            prop_assert_eq!(&chosen, &plain);
            prop_assert_eq!(&portable, &plain);
        }
    }
}
