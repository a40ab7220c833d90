//! Shortest routes.

use std::f64::consts::SQRT_2;
use std::{fmt, iter};

use crate::cheapest::{Toll, cheapest_route};
use crate::{Board, Cell, Moves, Reach, Step, find_reach, jump};

/// On a board with more cells than this, a search that fails takes long enough to be worth a
/// flood beforehand, which learns the same a hundred times sooner.
const FLOOD_FIRST: usize = 1 << 20;

/// A shortest route from the start to the goal, or `None` if there is no route.
///
/// | moves | method | memory beside the board |
/// | --- | --- | --- |
/// | right and down | a sweep over rows of bits, in linear time | a bit a cell |
/// | four | A* with two stacks for its queue, in linear time | a byte a cell, and the stacks |
/// | eight | jump point search | six bits a cell, and 8 bytes a cell where it searches |
pub fn find_route(board: &Board, moves: Moves) -> Option<Route> {
    let goal = board.goal();
    let is_large = board.rows() * board.columns() > FLOOD_FIRST;
    match moves {
        _ if !board.is_open(board.start()) || !board.is_open(goal) => None,
        Moves::RightDown => {
            Route::through(&find_reach(board, moves), goal, [Step::Down, Step::Right])
        }
        _ if is_large && !find_reach(board, moves).contains(goal) => None,
        // Every step takes the walker one nearer the goal or one farther off, so a shortest route
        // is one with the fewest steps away from it.
        Moves::Four => cheapest_route(board, |from, to| match board.is_open(to) {
            false => Toll::Barred,
            true if to.distance(goal) < from.distance(goal) => Toll::Free,
            true => Toll::One,
        }),
        Moves::Eight => jump::search(board),
    }
}

/// A walk from cell to neighbouring cell.
///
/// It displays as its steps: `RRDD`, or apart as in `R DR D` if any is diagonal.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Route {
    start: Cell,
    steps: Vec<Step>,
}

impl Route {
    /// The route that ends at `goal`, found backwards: `step_into` gives the step that leads into
    /// a cell, and `None` at the start.
    pub(crate) fn back_from(goal: Cell, mut step_into: impl FnMut(Cell) -> Option<Step>) -> Self {
        let (mut start, mut steps) = (goal, Vec::new());
        while let Some(step) = step_into(start) {
            start = start.before(step);
            steps.push(step);
        }
        steps.reverse();
        Self { start, steps }
    }

    /// The route right and down through `reach` that enters each cell by the first of `steps`
    /// that it can: the uppermost route if that is `Down`, the lowest if `Right`.
    pub(crate) fn through(reach: &Reach, goal: Cell, steps: [Step; 2]) -> Option<Self> {
        let step_into = |cell: Cell| steps.into_iter().find(|&s| reach.contains(cell.before(s)));
        reach.contains(goal).then(|| Self::back_from(goal, step_into))
    }

    /// The steps, in order. There are none if the start is the goal.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The cells from the start to the goal, both included.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        let onward = self.steps.iter().scan(self.start, |cell, &step| {
            *cell = cell.after(step);
            Some(*cell)
        });
        iter::once(self.start).chain(onward)
    }

    /// The sum of the steps' lengths: 1 for a straight step, √2 for a diagonal one.
    pub fn length(&self) -> f64 {
        let diagonal = self.steps.iter().filter(|step| step.is_diagonal()).count();
        (self.steps.len() - diagonal) as f64 + diagonal as f64 * SQRT_2
    }
}

impl fmt::Display for Route {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let gap = if self.steps.iter().any(|step| step.is_diagonal()) { " " } else { "" };
        let gaps = iter::once("").chain(iter::repeat(gap));
        gaps.zip(&self.steps).try_for_each(|(gap, step)| write!(f, "{gap}{step}"))
    }
}
