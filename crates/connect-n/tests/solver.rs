//! The solver against plain minimax and published values.

use std::ops::ControlFlow;

use connect_n::{Board, Outcome, Rules, Score, SolveError, Solver, SolverError, SolverOptions};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

fn go_on(_: u64) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

fn small() -> SolverOptions {
    SolverOptions::default().table_mb(1).without_book()
}

fn after(board: &Board, column: usize) -> Option<Board> {
    let mut next = board.clone();
    next.play(column).ok().map(|_| next)
}

fn successors(board: &Board) -> Vec<Board> {
    board.open_columns().filter_map(|column| after(board, column)).collect()
}

fn is_won(board: &Board) -> bool {
    matches!(board.outcome(), Some(Outcome::Win(_)))
}

fn cells(board: &Board) -> usize {
    board.rules().columns() * board.rules().rows()
}

fn minimax(board: &Board) -> i32 {
    if is_won(board) {
        return -(((cells(board) + 2 - board.markers()) / 2) as i32);
    }
    let next = successors(board);
    match next.iter().find(|next| is_won(next)) {
        Some(won) => -minimax(won),
        None => next.iter().map(|next| -minimax(next)).max().unwrap_or(0),
    }
}

/// A game in which nobody wins or allows a win, until `empty` cells or no such moves are left.
fn careful_game(rules: Rules, choices: &[usize], empty: usize) -> Board {
    let mut board = Board::new(rules);
    for choice in choices.iter().take(cells(&board).saturating_sub(empty)) {
        let mut safe = successors(&board);
        safe.retain(|next| !is_won(next) && !successors(next).iter().any(is_won));
        if safe.is_empty() {
            break;
        }
        board = safe.swap_remove(choice % safe.len());
    }
    board
}

fn any_rules() -> impl Strategy<Value = Rules> {
    let sides = (2..=20_usize).prop_flat_map(|rows| (2..=(128 / (rows + 1)).min(20), Just(rows)));
    let connect = prop_oneof![4 => 3..=6_usize, 1 => 2..=20_usize];
    let custom = (sides, connect).prop_map(|((columns, rows), connect)| {
        Rules::new(columns, rows, connect.min(columns.max(rows))).unwrap()
    });
    prop_oneof![1 => Just(Rules::default()), 4 => custom]
}

proptest! {
    #![proptest_config(Config {
        cases: 400, rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn endgames_on_any_board_score_as_by_minimax(
        rules in any_rules(),
        choices in prop::collection::vec(0..1000_usize, 128),
    ) {
        let board = careful_game(rules, &choices, 9);
        let mut solver = Solver::new(rules, small())?;
        let score = solver.solve(&board, go_on)?;
        prop_assert_eq!(score.get(), minimax(&board));
        prop_assert_eq!(solver.solve_weakly(&board, go_on)?.get(), score.get().signum());

        // Where the mover can win at once, plain minimax of the other columns could take long.
        if cells(&board) - board.markers() <= 9 {
            let plain: Vec<_> = (0..rules.columns())
                .map(|column| after(&board, column).map(|next| -minimax(&next)))
                .collect();
            let scores = solver.analyze(&board, go_on)?;
            prop_assert_eq!(scores.iter().map(|s| s.map(Score::get)).collect::<Vec<_>>(), &plain[..]);
            let from_the_right: Vec<_> = (0..rules.columns()).rev().collect();
            let best = solver.best(&board, &from_the_right, go_on)?;
            prop_assert_eq!(Some(best), plain.iter().rposition(|&s| s == Some(score.get())));
        }
    }
}

#[test]
fn empty_boards_have_the_values_that_tromp_published() {
    for (columns, rows, score) in
        [(4, 4, 0), (5, 4, 0), (6, 4, -1), (7, 4, 0), (8, 4, -1), (5, 5, 0), (6, 5, 0)]
    {
        let rules = Rules::new(columns, rows, 4).unwrap();
        for threads in [1, 3] {
            let mut solver = Solver::new(rules, small().threads(threads)).unwrap();
            assert_eq!(solver.solve(&Board::new(rules), go_on).unwrap().get(), score, "{rules}");
        }
    }
}

#[test]
fn threads_on_wide_entries_agree_with_one_thread() {
    let rules = Rules::new(9, 7, 4).unwrap();
    let [mut one, mut four] = [1, 4].map(|n| Solver::new(rules, small().threads(n)).unwrap());
    for seed in 1..30 {
        let choices: Vec<_> = (0..63).map(|i| (i + seed) * (i + 3) * 7919 % 1009).collect();
        let board = careful_game(rules, &choices, 36);
        assert_eq!(four.solve(&board, go_on).unwrap(), one.solve(&board, go_on).unwrap());
    }
    assert!(one.nodes() > 100_000, "only {} nodes", one.nodes());
}

#[test]
fn a_stopped_search_leaves_the_solver_sound() {
    let rules = Rules::new(8, 4, 4).unwrap();
    let mut solver = Solver::new(rules, small().threads(2)).unwrap();
    let stop = |nodes| if nodes < 10_000 { go_on(nodes) } else { ControlFlow::Break(()) };
    assert_eq!(solver.solve(&Board::new(rules), stop), Err(SolveError::Stopped));
    assert_eq!(solver.solve(&Board::new(rules), go_on).unwrap().get(), -1);
}

#[test]
fn what_cannot_be_solved_is_refused() {
    let new = |columns, rows, options| Solver::new(Rules::new(columns, rows, 4).unwrap(), options);
    assert!(new(16, 7, small()).is_ok());
    assert!(matches!(new(13, 9, small()), Err(SolverError::TooLarge(_))));
    assert_eq!(new(7, 6, small().threads(0)).err(), Some(SolverError::Threads(0)));
    for mb in [0, usize::MAX >> 21, usize::MAX] {
        assert_eq!(new(7, 6, small().table_mb(mb)).err(), Some(SolverError::Table(mb)));
    }
    let mut solver = new(7, 6, small()).unwrap();
    let won = Board::from_moves(Rules::default(), "1212121").unwrap();
    assert_eq!(solver.solve(&won, go_on), Err(SolveError::Finished));
    let other = Board::new(Rules::new(7, 6, 5).unwrap());
    assert_eq!(solver.solve(&other, go_on), Err(SolveError::OtherRules));
}

#[test]
fn a_score_tells_how_many_moves_the_winner_needs() {
    let mut solver = Solver::new(Rules::default(), small()).unwrap();
    for (moves, needed) in [("121212", 1), ("4455", 2), ("44553", 1)] {
        let board = Board::from_moves(Rules::default(), moves).unwrap();
        assert_eq!(solver.solve(&board, go_on).unwrap().moves_to_win(&board), Some(needed));
    }
}
