//! Shortest routes in eight directions, by jump point search.
//!
//! Among equally short routes it follows only those that go diagonally first and turn where a wall
//! ends. The method is Daniel Harabor and Alban Grastien's (2011), as are scanning rows of bits
//! and keeping the cells of a diagonal out of the queue (2014).

mod labels;
mod stops;

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use self::labels::{Label, Labels};
use self::stops::Stops;
use crate::Step::{self, Down, DownLeft, DownRight, Left, Right, Up, UpLeft, UpRight};
use crate::bits::Bits;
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
    let (open, start, goal) = (board.open(), board.start(), board.goal());
    let (stops, labels) = (Stops::new(board), Labels::new(board));
    let mut search = Search { open, goal, stops, labels, queue: BinaryHeap::new() };
    let origin = Label { cost: 0, parent: open.index(start) };
    *search.labels.at(start) = origin;
    if start != goal {
        for quadrant @ (_, [step, _]) in QUADRANTS {
            search.run(start, origin, step);
            search.fan_out(start, origin, quadrant);
        }
        search.settle_goal()?;
    }
    Some(search.route(start))
}

struct Search<'a> {
    open: &'a Bits,
    goal: Cell,
    stops: Stops,
    labels: Labels,
    queue: BinaryHeap<Reverse<u128>>,
}

impl Search<'_> {
    fn settle_goal(&mut self) -> Option<()> {
        loop {
            let Reverse(key) = self.queue.pop()?;
            let (estimate, index, step) =
                ((key >> 64) as u64, key as u32, (key >> 32) as usize & 3);
            let cell = self.open.cell(index);
            if cell == self.goal {
                return Some(());
            }
            let cost = self.labels.at(cell).cost;
            if cost + octile(cell, self.goal) == estimate {
                let way = Label { cost, parent: index };
                match step {
                    0 => self.expand(cell, way, Right),
                    1 => self.expand(cell, way, Down),
                    2 => self.expand(cell, way, Left),
                    _ => self.expand(cell, way, Up),
                }
            }
        }
    }

    /// Goes on from a jump point entered by `step`: ahead, and round any wall that ends beside it.
    #[inline(always)]
    fn expand(&mut self, cell: Cell, way: Label, step: Step) {
        self.run(cell, way, step);
        let (clockwise, counter) = (QUADRANTS[step as usize], QUADRANTS[(step as usize + 3) % 4]);
        self.turn(cell, way, step, clockwise.1[1], clockwise);
        self.turn(cell, way, step, counter.1[0], counter);
    }

    #[inline(always)]
    fn turn(&mut self, cell: Cell, way: Label, step: Step, side: Step, quadrant: Quadrant) {
        let beside = cell.after(side);
        if self.open.has(beside) && !self.open.has(beside.before(step)) {
            self.run(cell, way, side);
            self.fan_out(cell, way, quadrant);
        }
    }

    /// Walks a diagonal as far as it goes, with a run to either side from each of its cells.
    #[inline(always)]
    fn fan_out(&mut self, mut cell: Cell, mut way: Label, (diagonal, [one, other]): Quadrant) {
        while [diagonal, one, other].iter().all(|&step| self.open.has(cell.after(step))) {
            cell = cell.after(diagonal);
            way.cost += DIAGONAL;
            if cell == self.goal {
                return self.offer(cell, way, one);
            }
            self.run(cell, way, one);
            self.run(cell, way, other);
        }
    }

    /// Runs straight to the next jump point, if one comes before a wall.
    #[inline(always)]
    fn run(&mut self, from: Cell, way: Label, step: Step) {
        if let Some(to) = self.stops.next(from, step).filter(|&to| self.open.has(to)) {
            let cost = way.cost + from.distance(to) as u64 * STRAIGHT;
            self.offer(to, Label { cost, ..way }, step);
        }
    }

    #[inline(always)]
    fn offer(&mut self, cell: Cell, way: Label, step: Step) {
        let label = self.labels.at(cell);
        if way.cost < label.cost {
            *label = way;
            let left = octile(cell, self.goal);
            let low = (left >> 30) << 34 | (step as u64) << 32 | u64::from(self.open.index(cell));
            self.queue.push(Reverse(u128::from(way.cost + left) << 64 | u128::from(low)));
        }
    }

    /// Between two jump points a route goes diagonally and then straight.
    fn route(&mut self, start: Cell) -> Route {
        let mut parent = self.goal;
        Route::back_from(self.goal, |cell| {
            if cell == parent {
                parent = self.open.cell(self.labels.at(cell).parent);
            }
            (cell != start).then(|| last_step(parent, cell))
        })
    }
}

/// The length of a shortest route on an empty board.
fn octile(from: Cell, to: Cell) -> u64 {
    let (rows, columns) = (from.row.abs_diff(to.row), from.column.abs_diff(to.column));
    rows.min(columns) as u64 * DIAGONAL + rows.abs_diff(columns) as u64 * STRAIGHT
}

fn last_step(from: Cell, to: Cell) -> Step {
    use std::cmp::Ordering::{Equal, Greater, Less};
    let slope = from.row.abs_diff(to.row).cmp(&from.column.abs_diff(to.column));
    match (slope, to.row > from.row, to.column > from.column) {
        (Less, _, true) => Right,
        (Less, _, false) => Left,
        (Greater, true, _) => Down,
        (Greater, false, _) => Up,
        (Equal, true, true) => DownRight,
        (Equal, true, false) => DownLeft,
        (Equal, false, true) => UpRight,
        (Equal, false, false) => UpLeft,
    }
}
