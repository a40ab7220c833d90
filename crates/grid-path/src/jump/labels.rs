//! The best way found to each cell, stored only for the parts of the board that a search visits.

use crate::{Board, Cell, Step};

/// Cells along the side of a tile.
const SIDE: usize = 8;
/// Tiles that room is made for at once: all those of a board of 512 × 512.
const FIRST_TILES: usize = 4096;

/// A way's cost, above three bits for its last step.
type Label = u64;
const STEP_BITS: u32 = 3;
const STEP_MASK: Label = (1 << STEP_BITS) - 1;
const _: () = assert!(crate::MAX_CELLS as u64 * super::DIAGONAL < Label::MAX >> STEP_BITS);

/// A label for every cell, in square tiles that are made on first use.
pub(super) struct Labels {
    tiles_across: usize,
    /// For each tile of the board, 1 plus its place in `tiles`, or 0.
    directory: Vec<u32>,
    tiles: Vec<[[Label; SIDE]; SIDE]>,
}

impl Labels {
    pub(super) fn new(board: &Board) -> Self {
        let tiles_across = board.columns().div_ceil(SIDE);
        let directory = vec![0; tiles_across * board.rows().div_ceil(SIDE)];
        Self {
            tiles_across,
            tiles: Vec::with_capacity(directory.len().min(FIRST_TILES)),
            directory,
        }
    }

    /// The cost and last step of the best way to `cell`. The cost is vast if there is none.
    #[inline(always)]
    pub(super) fn get(&self, cell: Cell) -> (u64, Step) {
        let tile = self.directory[self.tile_of(cell)].checked_sub(1);
        let label = tile.map_or(Label::MAX, |tile| {
            self.tiles[tile as usize][cell.row % SIDE][cell.column % SIDE]
        });
        (label >> STEP_BITS, Step::ALL[(label & STEP_MASK) as usize])
    }

    /// Records a way to `cell` if it costs less than the best so far, and tells whether it does.
    #[inline(always)]
    pub(super) fn improve(&mut self, cell: Cell, cost: u64, step: Step) -> bool {
        let tile = self.tile_of(cell);
        if self.directory[tile] == 0 {
            self.make(tile);
        }
        let label =
            &mut self.tiles[self.directory[tile] as usize - 1][cell.row % SIDE][cell.column % SIDE];
        let is_better = cost < *label >> STEP_BITS;
        if is_better {
            *label = cost << STEP_BITS | step as Label;
        }
        is_better
    }

    fn tile_of(&self, cell: Cell) -> usize {
        cell.row / SIDE * self.tiles_across + cell.column / SIDE
    }

    #[cold]
    #[inline(never)]
    fn make(&mut self, tile: usize) {
        self.tiles.push([[Label::MAX; SIDE]; SIDE]);
        self.directory[tile] = self.tiles.len() as u32;
    }
}
