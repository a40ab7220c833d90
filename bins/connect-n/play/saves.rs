//! The files that the player names, and the questions about them: loading, saving and leaving.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Result, ensure};
use connect_n::{Game, MAX_SAVE_BYTES};

use super::backups::is_running;
use super::disk::{self, Entry};
use super::view::{FileQuestion, View, is_on_terminal};
use super::words;

/// The most saves that are listed, so that each has one digit.
const MAX_LISTED: usize = 9;
/// The most files that are opened to find them, so that a crowded folder stays quick.
const MAX_OPENED: usize = 200;

#[derive(Default)]
pub(super) struct Saves {
    own: Option<OwnFile>,
    /// The name under which a game was last loaded or saved.
    last_name: Option<String>,
}

/// The file that this game last loaded or saved, as it was then. It is replaced without a question.
#[derive(PartialEq)]
struct OwnFile {
    path: PathBuf,
    content: Vec<u8>,
}

impl OwnFile {
    /// The file at `path` as it is now. A pipe or a device holds nothing.
    fn at(path: &Path) -> Option<Self> {
        let path = fs::canonicalize(path).ok().filter(|path| path.is_file())?;
        // The limit is on the text, which in UTF-16 takes twice the bytes, and a mark.
        Some(Self { content: common::read_bytes(&path, 4 * MAX_SAVE_BYTES).ok()?, path })
    }
}

impl Saves {
    /// Notes that the file at `path`, which the player calls `name`, holds this game.
    pub(super) fn own(&mut self, path: &Path, name: &str) {
        self.own = OwnFile::at(path);
        if self.own.is_some() {
            self.last_name = Some(name.into());
        }
    }

    /// Notes that another game begins, which must ask before it replaces the last one's file.
    pub(super) fn disown(&mut self) {
        self.own = None;
    }

    /// Asks for a save, until one is loaded or the player thinks better of it.
    pub(super) fn load(&mut self, view: &mut dyn View) -> Result<Option<Game>> {
        let mut question =
            FileQuestion { text: "Load which file?", saves: saves_here(), ..Default::default() };
        while let Some(name) = view.file(&question)? {
            match typed_path(&name).and_then(|path| Ok((disk::read(&path)?, path))) {
                Ok((game, path)) => {
                    self.own(&path, &name);
                    return Ok(Some(game));
                }
                Err(error) => view.say(&format!("Not loaded: {error:#}."))?,
            }
            question.is_repeated = true;
        }
        Ok(None)
    }

    /// Asks for a name until saving works or the player gives up. Returns whether it worked.
    pub(super) fn save(&mut self, view: &mut dyn View, game: &Game) -> Result<bool> {
        let default = self.last_name.clone();
        let mut question =
            FileQuestion { text: "Save to which file?", default, ..Default::default() };
        while let Some(name) = view.file(&question)? {
            match self.save_as(view, game, &name)? {
                Saving::Failed => {
                    question.default = None;
                    question.is_repeated = true;
                }
                saving => return Ok(saving == Saving::Done),
            }
        }
        Ok(false)
    }

    pub(super) fn save_as(
        &mut self,
        view: &mut dyn View,
        game: &Game,
        name: &str,
    ) -> Result<Saving> {
        let path = typed_path(name);
        if let Ok(path) = &path
            && path.symlink_metadata().is_ok()
            && !path.is_dir()
            && (self.own.is_none() || self.own != OwnFile::at(path))
            && view.confirm(&format!("{name} exists. Replace it?"))? != Some(true)
        {
            return view.say("Not saved.").map(|()| Saving::Declined);
        }
        match path.and_then(|path| disk::write(&path, game).map(|()| path)) {
            Ok(path) => {
                self.own(&path, name);
                view.say(&format!("Saved to {name}."))?;
                if !is_named_as_save(&path) {
                    view.warn(&format!("{name} holds RON text, despite its name; call it .ron"))?;
                }
                Ok(Saving::Done)
            }
            Err(error) => view.say(&format!("Not saved: {error:#}.")).map(|()| Saving::Failed),
        }
    }

    /// Offers a person a last save of an unfinished game. Returns whether they still want to leave.
    pub(super) fn close(&mut self, view: &mut dyn View, game: &Game) -> Result<bool> {
        let saved = self.own.as_ref().and_then(|file| disk::read(&file.path).ok());
        let is_saved = saved.is_some_and(|saved| saved.moves() == game.moves());
        if is_on_terminal() && is_running(game) && !is_saved {
            match view.confirm("Save the game before you go?")? {
                Some(true) if self.save(view, game)? => {}
                Some(false) => {}
                _ => return Ok(false),
            }
        }
        self.disown();
        Ok(true)
    }
}

/// What came of trying to save.
#[derive(PartialEq)]
pub(super) enum Saving {
    Done,
    Declined,
    Failed,
}

/// The newest saves in the working folder: each one's name, and a line that describes it.
fn saves_here() -> Vec<(String, String)> {
    let files = disk::files_by_age(".".as_ref()).into_iter();
    let files = files.filter(|file| is_named_as_save(&file.path) && !file.name.starts_with('.'));
    let describe = |Entry { name, path, .. }| {
        let game = disk::read(&path).ok()?;
        let state = if game.board().outcome().is_some() { "ended at" } else { "after" };
        let (moves, players) = (game.board().markers(), words::players(&game));
        let line = format!("{name} ({state} move {moves}; {players})");
        Some((name, line))
    };
    files.take(MAX_OPENED).filter_map(describe).take(MAX_LISTED).collect()
}

fn is_named_as_save(path: &Path) -> bool {
    path.extension().is_none_or(|extension| extension.eq_ignore_ascii_case("ron"))
}

/// The path that a typed name means. No shell has seen it, so quotes and `~` are still there.
fn typed_path(name: &str) -> Result<PathBuf> {
    let unquoted = |quote| name.strip_prefix(quote)?.strip_suffix(quote);
    let name = unquoted('"').or(unquoted('\'')).unwrap_or(name);
    ensure!(!matches!(name, "" | "-"), "{name:?} names no file; try one such as game.ron");
    Ok(match (Path::new(name).strip_prefix("~"), env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => name.into(),
    })
}
