//! The cheapest route where a step costs nothing or one, in time linear in the board.

use crate::{Board, Cell, Route, Step};

/// What a step costs.
pub(crate) enum Toll {
    Free,
    One,
    Barred,
}

// A cell's byte: how far the search has got with it, plus the number of the step that leads in.
const UNSEEN: u8 = 0;
const WAITING: u8 = 4;
const SETTLED: u8 = 8;

/// The route in four directions from start to goal with the least toll, over open cells or not.
///
/// Each round settles all that is free from the cells it begins with; what costs one more waits
/// for the next round.
pub(crate) fn cheapest_route(board: &Board, toll: impl Fn(Cell, Cell) -> Toll) -> Option<Route> {
    let (grid, start, goal) = (board.open(), board.start(), board.goal());
    let mut states = vec![UNSEEN; board.rows() * board.columns()];
    let (mut round, mut waiting) = (Vec::new(), vec![grid.index(start)]);
    states[grid.index(start) as usize] = WAITING;
    while states[grid.index(goal) as usize] < SETTLED {
        let Some(index) = round.pop() else {
            round.extend(waiting.drain(..).filter(|&index| states[index as usize] < SETTLED));
            round.iter().for_each(|&index| states[index as usize] += SETTLED - WAITING);
            if round.is_empty() {
                return None;
            }
            continue;
        };
        let from = grid.cell(index);
        // The step pushed last is followed first, and a step right stays in the cache.
        for step in Step::STRAIGHT.into_iter().rev() {
            let to = from.after(step);
            if !grid.covers(to) {
                continue;
            }
            let (stage, stack) = match toll(from, to) {
                Toll::Free => (SETTLED, &mut round),
                Toll::One => (WAITING, &mut waiting),
                Toll::Barred => continue,
            };
            let state = &mut states[grid.index(to) as usize];
            if *state < stage {
                *state = stage + step as u8;
                stack.push(grid.index(to));
            }
        }
    }
    let step_into = |cell| Step::STRAIGHT[usize::from(states[grid.index(cell) as usize] - SETTLED)];
    Some(Route::back_from(goal, |cell| (cell != start).then(|| step_into(cell))))
}
