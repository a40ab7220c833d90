//! Shortest routes in eight directions, by jump point search.
//!
//! Among equally short routes it follows only those that go diagonally first and turn where a wall
//! ends. The method is Daniel Harabor and Alban Grastien's (2011), as are scanning rows of bits
//! and keeping the cells of a diagonal out of the queue (2014).

mod labels;
mod queue;
mod stops;

use self::labels::Labels;
use self::queue::Queue;
use self::stops::Stops;
use crate::Step::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::{Board, Cell, Route};

// The lengths of the steps. Their ratio is a convergent of √2, so close to it that whole numbers
// put any two routes on a board in their true order.
const STRAIGHT: u64 = 927_538_921;
const DIAGONAL: u64 = 1_311_738_121;

/// A diagonal step, and the two straight steps that it lies between.
type Quadrant = (Step, [Step; 2]);

const QUADRANTS: [Quadrant; 4] = [
    (DownRight, [Right, Down]),
    (DownLeft, [Down, Left]),
    (UpLeft, [Left, Up]),
    (UpRight, [Up, Right]),
];

/// Both ends of `board` are open.
pub(crate) fn search(board: &Board) -> Option<Route> {
    let (start, goal) = (board.start(), board.goal());
    let mut search = Search {
        goal,
        rows: Stops::new(board.open(), goal),
        columns: Stops::new(&board.open().transposed(), goal.transposed()),
        labels: Labels::new(board),
        queue: Queue::new(octile(start, goal)),
    };
    search.labels.improve(start, 0, Right);
    if start != goal {
        for quadrant @ (_, [step, _]) in QUADRANTS {
            search.run(start, 0, step);
            search.fan_out(start, 0, quadrant);
        }
        search.settle_goal()?;
    }
    Some(search.route(start))
}

// Its methods are inlined so that each direction gets code of its own, with the steps as constants.
struct Search {
    goal: Cell,
    rows: Stops,
    columns: Stops,
    labels: Labels,
    queue: Queue,
}

impl Search {
    fn settle_goal(&mut self) -> Option<()> {
        loop {
            let (cell, estimate) = self.queue.pop()?;
            let (cost, step) = self.labels.get(cell);
            match step {
                _ if cell == self.goal => return Some(()),
                // A better way to the cell has been found since this one was queued.
                _ if cost + octile(cell, self.goal) != estimate => {}
                Right => self.expand(cell, cost, Right),
                Down => self.expand(cell, cost, Down),
                Left => self.expand(cell, cost, Left),
                _ => self.expand(cell, cost, Up),
            }
        }
    }

    /// Goes on from a jump point entered by `step`: ahead, and round any wall that ends beside it.
    #[inline(always)]
    fn expand(&mut self, cell: Cell, cost: u64, step: Step) {
        self.run(cell, cost, step);
        let clockwise @ (_, [_, side]) = QUADRANTS[step as usize];
        self.turn(cell, cost, step, side, clockwise);
        let anticlockwise @ (_, [side, _]) = QUADRANTS[(step as usize + 3) % 4];
        self.turn(cell, cost, step, side, anticlockwise);
    }

    #[inline(always)]
    fn turn(&mut self, cell: Cell, cost: u64, step: Step, side: Step, quadrant: Quadrant) {
        let beside = cell.after(side);
        if self.rows.is_open(beside) & !self.rows.is_open(beside.before(step)) {
            self.run(cell, cost, side);
            self.fan_out(cell, cost, quadrant);
        }
    }

    /// Walks a diagonal for as long as it is the best way, with a run to either side of each cell.
    #[inline(always)]
    fn fan_out(&mut self, mut cell: Cell, mut cost: u64, (diagonal, [one, other]): Quadrant) {
        loop {
            let is_open = |step| self.rows.is_open(cell.after(step));
            if !(is_open(diagonal) & is_open(one) & is_open(other)) {
                return;
            }
            (cell, cost) = (cell.after(diagonal), cost + DIAGONAL);
            if !self.labels.improve(cell, cost, diagonal) {
                return;
            }
            if cell == self.goal {
                return self.queue.push(cell, cost);
            }
            self.run(cell, cost, one);
            self.run(cell, cost, other);
        }
    }

    /// Runs straight to the next jump point and queues it, if one comes before a wall.
    #[inline(always)]
    fn run(&mut self, from: Cell, cost: u64, step: Step) {
        let steps = match step {
            Right => self.rows.run_right(from),
            Left => self.rows.run_left(from),
            Down => self.columns.run_right(from.transposed()),
            _ => self.columns.run_left(from.transposed()),
        };
        if let Some(steps) = steps {
            let (to, cost) = (from.after_many(step, steps), cost + steps as u64 * STRAIGHT);
            if self.labels.improve(to, cost, step) {
                self.queue.push(to, cost + octile(to, self.goal));
            }
        }
    }

    /// Going back, a run began at the first cell whose label has the cost that is left.
    fn route(&self, start: Cell) -> Route {
        let (mut cost, mut step) = self.labels.get(self.goal);
        Route::back_from(self.goal, |cell| {
            let (best, best_step) = self.labels.get(cell);
            if best == cost {
                step = best_step;
            }
            (cell != start).then(|| {
                cost -= if step.is_diagonal() { DIAGONAL } else { STRAIGHT };
                step
            })
        })
    }
}

/// The length of a shortest route on an empty board.
#[inline(always)]
fn octile(from: Cell, to: Cell) -> u64 {
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    (rows + columns) as u64 * STRAIGHT - rows.min(columns) as u64 * (2 * STRAIGHT - DIAGONAL)
}
