//! The one loop: from the menu into a mode, turn by turn, and back.

pub(super) mod coach;

use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};
use connect_n::{Computer, Game, Moves};

use self::coach::{Coach, watch};
use super::backups::Backups;
use super::flags::Flags;
use super::menu::{Item, Menu};
use super::mode::game::Series;
use super::mode::puzzle::Trainer;
use super::mode::review::Review;
use super::mode::{Activity, Next};
use super::page::Request::{Command, Number, SaveAs};
use super::page::{MENU, QUIT, SAVE, Stage};
use super::saves::Saves;
use super::view::{Leave, View};

#[allow(clippy::large_enum_variant, reason = "there is only ever one")]
pub(super) enum Mode {
    Game,
    Review(Review),
    Puzzle(Trainer),
}

pub(super) struct Session<'a> {
    flags: &'a Flags,
    /// The game that the menu would start.
    new: Game,
    /// The game that is played or reviewed. During puzzles, it is an empty board of their size.
    pub series: Series,
    saves: Saves,
    pub backups: Backups,
}

impl<'a> Session<'a> {
    /// The menu has the settings of `game`, or those that it remembers if no flag sets any.
    pub(super) fn new(flags: &'a Flags, game: Game) -> Self {
        let backups = Backups::open();
        let remembered = if flags.has_settings() { None } else { backups.settings() };
        let settings = remembered.unwrap_or(game.clone());
        let empty = Moves::new(settings.board().rules());
        let new = settings.with_moves(empty).with_seed(game.seed());
        let mut saves = Saves::default();
        if let Some(path) = &flags.load {
            saves.own(path, &path.to_string_lossy());
        }
        let mut series = Series::default();
        series.restart(game);
        Self { flags, new, series, saves, backups }
    }

    /// Runs until an error, or until the player [leaves](Leave).
    pub(super) fn run(&mut self, mut view: Box<dyn View>, mut next: Option<Mode>) -> Result<()> {
        loop {
            if let Some(mode) = next {
                self.play(&mut *view, mode)?;
                // With the next seed, the next game or puzzle is not the same again.
                self.new = self.new.rematch();
            }
            next = self.menu(&mut *view)?;
        }
    }

    /// Returns the mode that the player picks, or `None` if nothing came of it.
    fn menu(&mut self, view: &mut dyn View) -> Result<Option<Mode>> {
        let (cut_off, backup) = self.backups.cut_off_game().unzip();
        let mut menu = Menu { new: self.new.clone(), cut_off };
        let item = view.menu(&mut menu);
        if menu.new != self.new {
            self.new = menu.new;
            self.backups.remember(&self.new);
        }
        let game = match item? {
            Item::New => Some(self.new.clone()),
            Item::Resume => {
                self.backups.own = backup;
                menu.cut_off.map(|game| self.flags.apply(game))
            }
            Item::Load => self.saves.load(view)?.map(|game| self.flags.apply(game)),
            Item::Puzzles => return self.first_puzzle(view),
            Item::Change(_) => None,
            Item::Quit => bail!(Leave),
        };
        Ok(game.map(|game| {
            self.series.restart(game);
            Mode::Game
        }))
    }

    fn first_puzzle(&mut self, view: &mut dyn View) -> Result<Option<Mode>> {
        self.series.restart(self.new.clone());
        let watch = watch(view, Trainer::FINDING, Instant::now(), Duration::MAX);
        let rules = self.new.board().rules();
        match Trainer::new(rules, self.new.seed(), Trainer::FIRST_WIN_IN, watch) {
            _ if view.is_interrupted() => ensure!(view.request()? != Command(QUIT), Leave),
            Ok(trainer) => return Ok(Some(Mode::Puzzle(trainer))),
            Err(error) => view.say(&format!("No puzzle: {error}."))?,
        }
        Ok(None)
    }

    /// Takes turns until the player goes back to the menu.
    fn play(&mut self, view: &mut dyn View, mut mode: Mode) -> Result<()> {
        let Self { flags, series, saves, backups, .. } = self;
        let computer = Computer::new(series.game.board().rules(), flags.tuning.options())?;
        let coach = &mut Coach { view, computer, think: flags.opponent.think() };
        loop {
            let before = series.game.clone();
            let next = match &mut mode {
                Mode::Game => take_turn(series, coach),
                Mode::Review(review) => take_turn(review, coach),
                Mode::Puzzle(trainer) => take_turn(trainer, coach),
            };
            let view = &mut *coach.view;
            match next? {
                Next::Say(message) => view.say(&message)?,
                Next::Rematch => saves.disown(),
                Next::Review => mode = Mode::Review(Review::new(series.game.clone())),
                Next::Resume(game) => (series.game, mode) = (*game, Mode::Game),
                Next::Pass(Command(SAVE)) => _ = saves.save(view, &series.game)?,
                Next::Pass(SaveAs(name)) => _ = saves.save_as(view, &series.game, &name)?,
                Next::Pass(Command(exit @ (MENU | QUIT))) if saves.close(view, &series.game)? => {
                    backups.delete_own();
                    ensure!(exit == MENU, Leave);
                    return Ok(());
                }
                Next::Pass(_) | Next::Stay => {}
            }
            if series.game != before
                && let Err(error) = backups.update(&series.game)
            {
                view.say(&format!("This game cannot be resumed if it is cut off: {error:#}."))?;
            }
        }
    }
}

/// Shows the page, lets the mode think, and unless the computer was to move, obeys one request.
fn take_turn<A: Activity>(mode: &mut A, coach: &mut Coach) -> Result<Next> {
    let commands = Vec::from_iter(A::COMMANDS.iter().filter(|(command, _)| mode.allows(*command)));
    let mut page = mode.page();
    page.offers.extend(commands.iter().map(|(_, offer)| offer).chain(A::GENERAL));
    coach.view.show(&page)?;
    if page.shows_verdicts {
        coach.show_verdicts(&mut page)?;
    }
    // A search that the player interrupts ends with an error, which is of no interest.
    match mode.think(coach) {
        Err(_) if coach.view.is_interrupted() => {}
        comment => {
            comment?.map_or(Ok(()), |comment| coach.view.say(&comment))?;
            if page.stage == Stage::Reply {
                return Ok(Next::Stay);
            }
        }
    }

    let request = coach.view.request()?;
    let own = commands.iter().find(|(_, offer)| request == Command(*offer));
    let next = match (request, own) {
        (Number(index), _) => mode.pick(index).map(|()| Next::Stay),
        (_, Some((command, _))) => mode.obey(*command, coach),
        (request, None) => Ok(Next::Pass(request)),
    };
    // Taking the request that interrupted a search clears whatever is said of the search here.
    Ok(next.unwrap_or_else(|refusal| Next::Say(format!("{refusal:#}."))))
}
