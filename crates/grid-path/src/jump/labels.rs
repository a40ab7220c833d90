//! The best way found to each cell, stored only for the parts of the board that a search visits.

use crate::{Board, Cell};

/// Cells along the side of a tile.
const SIDE: usize = 8;

#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub(super) struct Label {
    pub(super) cost: u64,
    /// The index of the jump point before this one.
    pub(super) parent: u32,
}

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
        Self { tiles_across, directory, tiles: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn at(&mut self, cell: Cell) -> &mut Label {
        let entry = &mut self.directory[cell.row / SIDE * self.tiles_across + cell.column / SIDE];
        if *entry == 0 {
            self.tiles.push([[Label { cost: u64::MAX, parent: 0 }; SIDE]; SIDE]);
            *entry = self.tiles.len() as u32;
        }
        &mut self.tiles[*entry as usize - 1][cell.row % SIDE][cell.column % SIDE]
    }
}
