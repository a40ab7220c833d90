//! Drawing the board, as large as the window allows.
//!
//! Colour only repeats what shapes say: X is a disc and O a ring, the last move is in
//! (parentheses), and the winning line is in [brackets] while the other markers fade to outlines.

use connect_n::{Game, Outcome, Player};
use ratatui::Frame;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::{Line, Span, Text};

/// A way to draw a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Scale {
    /// Three rows high, between bars.
    Large,
    /// One row high, between bars.
    Medium,
    /// One row high, with neither bars nor a floor.
    Small,
}

impl Scale {
    /// The room for a cell, with its bar.
    fn cell(self) -> Size {
        match self {
            Self::Large => Size::new(8, 3),
            Self::Medium => Size::new(4, 1),
            Self::Small => Size::new(3, 1),
        }
    }

    /// The thickness of a bar, and of the floor.
    fn frame(self) -> u16 {
        u16::from(self != Self::Small)
    }
}

/// A game as it is on the screen.
pub(super) struct Table {
    pub(super) game: Game,
    /// The column that Enter would play.
    pub(super) cursor: usize,
    /// The row that the last marker is passing, if it has not landed yet.
    pub(super) falling: Option<usize>,
}

impl Table {
    /// Returns where each column is, or the least room that the board needs if it has less.
    pub(super) fn draw(&self, frame: &mut Frame, room: Rect) -> Result<Vec<Rect>, Size> {
        let rules = self.game.board().rules();
        let (columns, rows) = (rules.columns() as u16, rules.rows() as u16);
        let size = |scale: Scale| {
            let cell = scale.cell();
            Size::new(columns * cell.width + scale.frame(), 1 + rows * cell.height + scale.frame())
        };
        // A framed board also leaves a line free for messages.
        let fits = |&scale: &Scale| {
            size(scale).width <= room.width && size(scale).height + scale.frame() <= room.height
        };
        let scale = [Scale::Large, Scale::Medium, Scale::Small].into_iter().find(fits);
        let scale = scale.ok_or(size(Scale::Small))?;
        let (Size { width, height }, cell, bar) = (size(scale), scale.cell(), scale.frame());
        let room = Rect { height: room.height - bar, ..room };
        let area = room.centered(Constraint::Length(width), Constraint::Length(height));

        if scale != Scale::Small {
            let rule = |fill: &str| vec![fill.repeat(usize::from(cell.width - 1)); rules.columns()];
            let mut lines =
                vec![Line::from(format!("│{}│", rule(" ").join("│"))); height.into()];
            lines[0] = Line::default();
            lines[usize::from(height - 1)] = Line::from(format!("╰{}╯", rule("─").join("┴")));
            frame.render_widget(Text::from(lines).blue(), area);
        }
        let draw_column = |column: usize| {
            let x = area.x + bar + column as u16 * cell.width;
            let place = Rect { x, width: cell.width - bar, height: height - bar, ..area };
            let cells = (0..rules.rows()).rev().flat_map(|row| self.cell(column, row, scale));
            let text = Text::from_iter([self.heading(column)].into_iter().chain(cells));
            frame.render_widget(text.centered(), place);
            Rect { x, width: cell.width, ..area }
        };
        Ok((0..rules.columns()).map(draw_column).collect())
    }

    /// A column's number, which is in reverse video under the cursor.
    fn heading(&self, column: usize) -> Line<'static> {
        let (board, number) = (self.game.board(), format!("{:>2} ", column + 1));
        let player = self.game.seats().computer().map_or(board.to_move(), Player::other);
        match column == self.cursor && board.outcome().is_none() {
            true => Span::styled(number, colour(player).bold().reversed()).into(),
            false => number.into(),
        }
    }

    fn cell(&self, column: usize, row: usize, scale: Scale) -> Vec<Line<'static>> {
        let board = self.game.board();
        let top = board.height(column).saturating_sub(1);
        let in_last_column = self.game.moves().columns().last() == Some(&column);
        let is_last = in_last_column && row == self.falling.unwrap_or(top);
        let marker = match is_last {
            true => board.get(column, top),
            false => board.get(column, row).filter(|_| !in_last_column || row < top),
        };
        let Some(player) = marker else {
            let dot = Line::from(" . ").reset().dim();
            return if scale == Scale::Large { vec!["".into(), dot, "".into()] } else { vec![dot] };
        };

        let is_won = matches!(board.outcome(), Some(Outcome::Win(_))) && self.falling.is_none();
        let wins = is_won && board.is_winning(column, row);
        let (label, style) = match (wins, is_won, is_last) {
            (true, ..) => (format!("[{player}]"), colour(player).bold()),
            (_, true, _) => (format!(" {player} "), colour(player).dim()),
            (.., true) => (format!("({player})"), colour(player).bold()),
            _ => (format!(" {player} "), colour(player)),
        };
        let label = Span::from(label);
        let shape = |top: &'static str, side: &'static str, label, bottom: &'static str| {
            vec![top.into(), Line::from(vec![side.into(), label, side.into()]), bottom.into()]
        };
        let lines = match (scale, player) {
            (Scale::Large, _) if is_won && !wins => shape("╭───╮", "│", label, "╰───╯"),
            (Scale::Large, Player::X) => shape(" ▄▄▄ ", "█", label.reversed(), " ▀▀▀ "),
            (Scale::Large, Player::O) => shape(" ▄▄▄ ", "█", label, " ▀▀▀ "),
            _ if wins => vec![label.reversed().into()],
            _ => vec![label.into()],
        };
        lines.into_iter().map(|line: Line| line.style(style)).collect()
    }
}

fn colour(player: Player) -> Style {
    match player {
        Player::X => Style::new().red(),
        Player::O => Style::new().yellow(),
    }
}
