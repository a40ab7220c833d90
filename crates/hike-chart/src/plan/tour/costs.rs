//! The table on which a tour is solved.

/// What it costs to go from each place to each other, which may differ by direction.
///
/// Place 0 is home: its row leaves the tour's start and its column arrives at the tour's end.
/// A tour is thus a round trip even where the two ends differ.
pub(super) struct Costs {
    places: usize,
    cells: Vec<i64>,
}

impl Costs {
    /// Takes the rows one after another. No tour's cost may overflow.
    pub(super) fn new(places: usize, cells: Vec<i64>) -> Self {
        assert_eq!(cells.len(), places * places);
        Self { places, cells }
    }

    pub(super) fn places(&self) -> usize {
        self.places
    }

    pub(super) fn get(&self, from: usize, to: usize) -> i64 {
        self.cells[from * self.places + to]
    }
}
