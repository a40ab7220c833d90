//! The picture as SVG, drawn in units of one square.

use svg::node::element::{Circle, Group, Path, Rectangle, Text, Title};
use svg::{Document, Node};

use super::{Picture, Subject};
use crate::Cell;
use crate::bits::{Bits, WORD};

/// The most squares along a side. On a larger board a square stands for a block of cells.
const MAX_SQUARES: usize = 512;
/// How many greys tell how much of a block is blocked.
const SHADES: usize = 4;

// In pixels.
const LARGEST_SQUARE: usize = 40;
const LARGEST_SIDE: usize = 1024;
const NARROWEST_PAGE: usize = 560;
const MARGIN: usize = 20;
const CAPTION: usize = 24;

const INK: &str = "#2f3640";
const BLUE: &str = "#0b63c5";
const PALE_BLUE: &str = "#9fcbf5";
const ORANGE: &str = "#c8500a";
const GREEN: &str = "#12775a";

impl Picture<'_> {
    /// The picture as an SVG document. A board of more than 512 cells a side is scaled down, so
    /// that a square stands for a block of cells and is the darker the more of them are blocked.
    pub fn to_svg(&self) -> String {
        let rows = self.board.rows();
        let columns = self.board.columns();
        let block = rows.max(columns).div_ceil(MAX_SQUARES);
        let down = rows.div_ceil(block);
        let across = columns.div_ceil(block);
        let pixels = (LARGEST_SIDE / down.max(across)).min(LARGEST_SQUARE);
        let squares = Squares { down, across, block, pixels };

        let mut caption = format!("{rows} × {columns} cells");
        for &(symbol, meaning) in self.legend() {
            caption += &format!("; {}: {meaning}", symbol.to_string().replace(['o', '~'], "blue"));
        }
        if block > 1 {
            caption += &format!("; a square is {block} × {block} cells");
        }
        let width = (across * pixels + 2 * MARGIN).max(NARROWEST_PAGE);
        let height = down * pixels + 2 * MARGIN + CAPTION;
        let place =
            format!("translate({} {MARGIN}) scale({pixels})", (width - across * pixels) / 2);
        let caption_line =
            Text::new(&caption).set("x", width / 2).set("y", height - MARGIN / 2 - 4);
        let document = Document::new()
            .set("width", width)
            .set("height", height)
            .set("viewBox", (0, 0, width, height))
            .set("font-family", "sans-serif")
            .set("text-anchor", "middle")
            .add(Title::new(caption))
            .add(Rectangle::new().set("width", width).set("height", height).set("fill", "white"))
            .add(self.draw(squares).set("transform", place))
            .add(caption_line.set("font-size", 13).set("fill", INK));
        format!("{document}\n")
    }

    fn draw(&self, squares: Squares) -> Group {
        let board = self.board;
        let open = self.board.open();
        let marked = squares.map(|square| usize::from(squares.tally(&self.marked, square).0 > 0));
        let mut group = Group::new();
        if matches!(self.subject, Subject::Reach { .. } | Subject::AllRoutes) {
            group.append(squares.fill(&marked, 1).set("fill", PALE_BLUE));
        }
        let shades = squares.map(|square| {
            let (open, all) = squares.tally(open, square);
            ((all - open) * SHADES + all / 2) / all
        });
        for shade in (1..=SHADES).filter(|shade| shades.contains(shade)) {
            let opacity = shade as f32 / SHADES as f32;
            group.append(squares.fill(&shades, shade).set("fill", INK).set("opacity", opacity));
        }
        group.append(squares.grid());
        if let Subject::Route(route) = self.subject {
            group.append(squares.line(route.cells()));
        }
        group.append(squares.disc(board.start(), 'S', GREEN));
        group.append(squares.disc(board.goal(), 'E', GREEN));
        match self.subject {
            Subject::Reach { closest: Some(cell) } if cell != board.start() => {
                group.append(squares.disc(cell, 'C', ORANGE));
            }
            Subject::Cut | Subject::Repair => {
                for at in (0..marked.len()).filter(|&at| marked[at] > 0) {
                    let Squares { across, block, .. } = squares;
                    let corner = Cell::new(at / across * block, at % across * block);
                    group.append(squares.disc(corner, self.legend()[0].0, ORANGE));
                }
            }
            _ => {}
        }
        group
    }
}

/// The grid that is drawn.
#[derive(Clone, Copy)]
struct Squares {
    down: usize,
    across: usize,
    /// Cells along the side of a square.
    block: usize,
    /// Pixels along the side of a square.
    pixels: usize,
}

impl Squares {
    /// A value for each square, in reading order.
    fn map<T>(self, value: impl Fn(Cell) -> T) -> Vec<T> {
        (0..self.down * self.across)
            .map(|at| value(Cell::new(at / self.across, at % self.across)))
            .collect()
    }

    /// How many cells of `square` are in `set`, and how many it has.
    fn tally(self, set: &Bits, square: Cell) -> (usize, usize) {
        let span = |at: usize, end: usize| at * self.block..end.min((at + 1) * self.block);
        let rows = span(square.row, set.rows());
        let columns = span(square.column, set.columns());
        let mut count = 0;
        for index in columns.start / WORD..columns.end.div_ceil(WORD) {
            let from = u64::MAX << columns.start.saturating_sub(index * WORD);
            let to = u64::MAX >> ((index + 1) * WORD).saturating_sub(columns.end);
            count += rows
                .clone()
                .map(|row| (set.word(row, index) & from & to).count_ones())
                .sum::<u32>();
        }
        (count as usize, rows.len() * columns.len())
    }

    /// The squares whose value is `wanted`, a run at a time.
    fn fill(self, values: &[usize], wanted: usize) -> Path {
        let mut data = String::new();
        for (y, row) in values.chunks(self.across).enumerate() {
            let mut x = 0;
            for run in row.chunk_by(usize::eq) {
                if run[0] == wanted {
                    data += &format!("M{x} {y}h{0}v1h-{0}z", run.len());
                }
                x += run.len();
            }
        }
        Path::new().set("d", data).set("shape-rendering", "crispEdges")
    }

    /// The border, and lines between the squares if those are large enough.
    fn grid(self) -> Path {
        let every = |side: usize| (0..=side).step_by(if self.pixels >= 8 { 1 } else { side });
        let level = every(self.down).map(|y| format!("M0 {y}h{}", self.across));
        let upright = every(self.across).map(|x| format!("M{x} 0v{}", self.down));
        let path = Path::new().set("d", level.chain(upright).collect::<String>());
        path.set("stroke", "#aab1ba").set("stroke-width", 1.0 / self.pixels as f32)
    }

    fn line(self, cells: impl Iterator<Item = Cell>) -> Path {
        let mut data = "M".to_owned();
        let mut last = None;
        for (x, y) in cells.map(|cell| self.centre(cell)) {
            if last.replace((x, y)) != Some((x, y)) {
                data += &format!("{x} {y} ");
            }
        }
        let path = Path::new().set("d", data.trim_end()).set("fill", "none").set("stroke", BLUE);
        path.set("stroke-width", self.at_least(0.3, 3.0)).set("stroke-linejoin", "round")
    }

    fn disc(self, cell: Cell, symbol: char, colour: &str) -> Group {
        let ((x, y), radius) = (self.centre(cell), self.at_least(0.4, 8.0));
        // Drawn at radius 10 and scaled, as some viewers will not set type smaller than a unit.
        Group::new()
            .set("transform", format!("translate({x} {y}) scale({})", radius / 10.0))
            .add(Circle::new().set("r", 10).set("fill", colour).set("stroke", "white"))
            .add(Text::new(symbol).set("y", 5).set("font-size", 14).set("fill", "white"))
    }

    fn centre(self, cell: Cell) -> (f32, f32) {
        ((cell.column / self.block) as f32 + 0.5, (cell.row / self.block) as f32 + 0.5)
    }

    /// A length of so many `squares`, but no fewer `pixels` than can be seen.
    fn at_least(self, squares: f32, pixels: f32) -> f32 {
        squares.max(pixels / self.pixels as f32)
    }
}
