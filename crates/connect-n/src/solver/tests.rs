//! The solver's parts against plain minimax and published counts, on every position of a board.

use std::collections::{BTreeSet, HashMap};
use std::marker::PhantomData;
use std::ops::ControlFlow;

use super::lanes::Portable;
use super::position::Position;
use super::score::win_after;
use super::shape::{Custom, Layout};
use super::table::{Bounds, Table};
use super::word::Word;
use super::{successors, team};
use crate::{Board, Outcome, Rules};

type Plain = Custom<Portable>;

fn shape(rules: Rules) -> Plain {
    Custom(Layout::of(rules).unwrap(), PhantomData)
}

/// Fills `scores` with every unfinished position that can follow `board`.
fn minimax(board: &Board, scores: &mut HashMap<Board, i32>) -> i32 {
    match (board.outcome(), scores.get(board)) {
        (Some(Outcome::Draw), _) => 0,
        (Some(Outcome::Win(_)), _) => -win_after(board, -1),
        (None, Some(&score)) => score,
        (None, None) => {
            let moves = successors(board, board.open_columns());
            let score = moves.map(|(_, next)| -minimax(&next, scores)).max().unwrap();
            scores.insert(board.clone(), score);
            score
        }
    }
}

#[test]
fn keys_ceilings_and_searches_hold_in_every_position_of_small_boards() {
    let (mut merged, mut bounded) = (0, 0);
    for (columns, rows) in [(4, 4), (3, 5), (5, 3), (4, 3), (3, 4), (6, 2), (2, 6), (2, 7)] {
        for connect in 2..=columns.max(rows).min(6) {
            let rules = Rules::new(columns, rows, connect).unwrap();
            let (shape, mut scores, mut by_key) = (shape(rules), HashMap::new(), HashMap::new());
            let mut engine = team::engine_on(shape.1, shape.0, 1 << 16, 1).unwrap();
            minimax(&Board::new(rules), &mut scores);
            for (board, &score) in &scores {
                let position = Position::new(&shape, board);
                let twin = by_key.insert(position.key(&shape), score);
                assert!(twin.is_none_or(|twin| twin == score), "key of {board:?}");
                let ceiling = position.ceiling(&shape);
                assert!(ceiling.is_none_or(|most| score <= most), "ceiling of {board:?}");
                let mut test = |at| engine.test(board, at, &mut |_| ControlFlow::Continue(()));
                assert_eq!([test(score), test(score + 1)], [Some(score); 2], "{board:?}");
                merged += usize::from(twin.is_some());
                bounded += usize::from(ceiling.is_some_and(|most| most < 0));
            }
        }
    }
    assert!(merged > 100_000 && bounded > 1_000, "{merged} merged, {bounded} bounded");
}

/// How many distinct positions there are after 0 to `moves` moves, finished games included.
fn count_positions(rules: Rules, moves: usize) -> Vec<usize> {
    let shape = shape(rules);
    let (mut counts, mut open) = (vec![1], vec![Position::new(&shape, &Board::new(rules))]);
    for _ in 0..moves {
        let mut seen = BTreeSet::new();
        for position in std::mem::take(&mut open) {
            let mut cells = position.playable();
            while cells.any() {
                let next = position.play(&shape, cells.lowest());
                if seen.insert((next.mine, next.empty)) && cells.lowest() & position.my_threats == 0
                {
                    open.push(next);
                }
                cells ^= cells.lowest();
            }
        }
        counts.push(seen.len());
    }
    counts
}

#[test]
fn positions_number_as_published() {
    // OEIS A212693, and John Tromp's totals.
    let classic = [1, 7, 49, 238, 1120, 4263, 16422, 54859, 184_275, 558_186, 1_662_623];
    assert_eq!(count_positions(Rules::default(), 10), classic);
    for (columns, total) in [(4, 161_029), (5, 3_945_711)] {
        let counts = count_positions(Rules::new(columns, 4, 4).unwrap(), columns * 4);
        assert_eq!(counts.iter().sum::<usize>(), total);
    }
}

#[test]
fn a_crowded_table_never_answers_for_another_key() {
    // 256 bytes take narrow entries up to 49 bits. The keys differ only in their top bits, or only
    // in their lowest, while two threads fight over the buckets.
    for bits in [49, 50, 64, 128] {
        let table = Table::new(256, bits).unwrap();
        let fight = || {
            let mut hits = 0;
            for round in 0..200_000_u32 {
                let n = round.wrapping_mul(0x9e37_79b9) >> 26;
                let slot = table.slot(u128::from(n / 4) << (bits - 4) | u128::from(n % 4), bits);
                let bounds = Bounds { lower: n as i32 - 32, upper: n as i32 - 32 };
                let found = table.get(slot);
                assert!(found == bounds || found == Bounds::UNKNOWN, "{bits} bits: {found:?}");
                hits += u32::from(found == bounds);
                table.put(slot, bounds, 1);
            }
            assert!(hits > 0);
        };
        std::thread::scope(|scope| {
            scope.spawn(fight);
            fight();
        });
    }
}
