//! The user's state folder: the backups of unfinished games, and the settings of the menu.

use std::fs::{self, DirBuilder, File, TryLockError};
use std::path::{Path, PathBuf};
use std::process;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use connect_n::{Game, MAX_SAVE_BYTES};
use etcetera::BaseStrategy;

/// How the names of backups start. Other files in the folder are left alone.
const PREFIX: &str = "unfinished-";
/// The menu's settings, as a save with no moves.
const SETTINGS: &str = "settings.ron";

/// A backup is deleted once this many are newer, or once it is this old.
const MAX_BACKUPS: usize = 10;
const MAX_AGE: Duration = Duration::from_secs(30 * 24 * 60 * 60);

/// The sole right to a backup. The system takes it back when the process ends, however it ends.
///
/// Each write replaces the backup with a new file, so the lock is on an empty file beside it.
pub(super) struct Backup {
    path: PathBuf,
    _lock: File,
}

impl Backup {
    fn lock(path: PathBuf) -> Result<Self> {
        let lock = File::create(path.with_extension("lock"));
        let lock = lock.with_context(|| format!("cannot lock {}", path.display()))?;
        match lock.try_lock() {
            Err(TryLockError::WouldBlock) => anyhow::bail!("{} is in use", path.display()),
            // Where the file system has no locks, an unlocked backup is better than none.
            Ok(()) | Err(TryLockError::Error(_)) => Ok(Self { path, _lock: lock }),
        }
    }

    fn delete(self) {
        // At worst, the menu offers a game that nobody wants.
        let _ = fs::remove_file(&self.path);
        let _ = fs::remove_file(self.path.with_extension("lock"));
    }
}

pub(super) struct State {
    folder: Option<PathBuf>,
    /// Each game has its own, so that a new game does not replace one that was cut off.
    backup: Option<Backup>,
}

impl State {
    /// Finds the folder, and prunes its old backups.
    pub(super) fn open() -> Self {
        let base = etcetera::choose_base_strategy().ok();
        let folder = base.map(|base| base.state_dir().unwrap_or_else(|| base.data_dir()));
        let state = Self { folder: folder.map(|folder| folder.join("connect-n")), backup: None };
        for (newer, (age, path)) in state.backups().into_iter().enumerate() {
            if (newer >= MAX_BACKUPS || age > MAX_AGE)
                && let Ok(backup) = Backup::lock(path)
            {
                backup.delete();
            }
        }
        state
    }

    pub(super) fn settings(&self) -> Option<Game> {
        peek(&self.folder.as_ref()?.join(SETTINGS))
    }

    pub(super) fn remember(&self, new: &Game) {
        // At worst, the menu opens with its old settings. A backup will tell of a bad folder.
        let _ =
            self.make_folder().and_then(|f| common::write_over(&f.join(SETTINGS), new.to_ron()));
    }

    pub(super) fn has_backup(&self) -> bool {
        self.backup.as_ref().is_some_and(|backup| backup.path.exists())
    }

    /// The latest unfinished game that no other process is playing.
    pub(super) fn cut_off_game(&self) -> Option<(Game, Backup)> {
        let free = self.backups().into_iter().filter_map(|(_, path)| Backup::lock(path).ok());
        let mut games = free.filter_map(|backup| Some((peek(&backup.path)?, backup)));
        games.find(|(game, _)| game.board().outcome().is_none())
    }

    /// Goes on with the backup of a game that is resumed.
    pub(super) fn adopt(&mut self, backup: Backup) {
        self.backup = Some(backup);
    }

    /// Brings the backup up to date. A game that has not begun, or is over, needs none.
    pub(super) fn back_up(&mut self, game: &Game) -> Result<()> {
        if game.board().markers() == 0 || game.board().outcome().is_some() {
            self.delete_backup();
            return Ok(());
        }
        let folder = self.make_folder()?;
        let now = SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_secs();
        let new = folder.join(format!("{PREFIX}{now}-{}.ron", process::id()));
        let backup = self.backup.take().map_or_else(|| Backup::lock(new), Ok)?;
        common::write_over(&self.backup.insert(backup).path, game.to_ron())
    }

    pub(super) fn delete_backup(&mut self) {
        if let Some(backup) = self.backup.take() {
            backup.delete();
        }
    }

    /// Every backup with its age, the newest first.
    fn backups(&self) -> Vec<(Duration, PathBuf)> {
        let files = self.folder.as_deref().map(files_by_age).unwrap_or_default();
        let is_backup = |name: &str| name.starts_with(PREFIX) && name.ends_with(".ron");
        let name =
            |path: &Path| path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        files.into_iter().filter(|(_, path)| is_backup(&name(path))).collect()
    }

    fn make_folder(&self) -> Result<&Path> {
        let folder = self.folder.as_ref().context("there is no home folder")?;
        let mut builder = DirBuilder::new();
        #[cfg(unix)]
        std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
        let made = builder.recursive(true).create(folder);
        made.with_context(|| format!("cannot make {}", folder.display())).map(|()| folder.as_path())
    }
}

/// The game in a file that the player has not named, if it holds one.
pub(super) fn peek(path: &Path) -> Option<Game> {
    path.metadata().ok().filter(|file| file.is_file() && file.len() <= MAX_SAVE_BYTES as u64)?;
    Game::from_ron(&encoding_rs::UTF_8.decode(&fs::read(path).ok()?).0).ok()
}

/// The ordinary files in a folder, each with the time since it was written, the newest first.
pub(super) fn files_by_age(folder: &Path) -> Vec<(Duration, PathBuf)> {
    let now = SystemTime::now();
    let aged = |path: PathBuf| {
        let written = path.metadata().ok().filter(fs::Metadata::is_file)?.modified().ok()?;
        Some((now.duration_since(written).unwrap_or_default(), path))
    };
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut files: Vec<_> = entries.filter_map(|entry| aged(entry.path())).collect();
    files.sort();
    files
}
