//! Taking over the terminal, and giving it back on every way out.

use std::io::{self, IsTerminal};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;
use std::{env, process, thread};

use anyhow::Result;
use ratatui::DefaultTerminal;
use ratatui::crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::{cursor, execute, terminal};
use signal_hook::{consts, flag, low_level};

/// Whether the terminal can move its cursor and knows its size, which a serial line may not.
pub(crate) fn is_possible() -> bool {
    env::var_os("TERM").is_none_or(|term| term != "dumb")
        && terminal::size().is_ok_and(|(columns, rows)| columns > 0 && rows > 0)
}

/// Puts the terminal in raw mode, on its second screen, until [`restore`] or a panic.
pub(super) fn take_over() -> Result<DefaultTerminal> {
    let terminal = ratatui::try_init()?;
    execute!(io::stdout(), terminal::Clear(terminal::ClearType::All), EnableMouseCapture)?;
    Ok(terminal)
}

/// Errors are dropped, since they mean that the terminal is gone.
pub(super) fn restore() {
    let _ = execute!(io::stdout(), DisableMouseCapture, cursor::Show);
    // After a panic, ratatui has left the second screen already.
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        let _ = ratatui::try_restore();
    }
}

/// Does what Ctrl-Z does outside raw mode, and takes the terminal again after `fg`.
#[cfg(unix)]
pub(super) fn suspend() -> Result<DefaultTerminal> {
    restore();
    // The whole job must stop, with any script around this process, or the shell would wait on.
    rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
    take_over()
}

/// Ends the process on a signal, or when the terminal closes. That takes a thread of its own,
/// because crossterm never returns from reading a closed terminal. The game is backed up already.
pub(super) fn restore_on_signal() -> Result<()> {
    let caught = Arc::new(AtomicUsize::new(0));
    let catch = |signal| flag::register_usize(signal, caught.clone(), signal as usize);
    for &signal in consts::TERM_SIGNALS {
        catch(signal)?;
    }
    #[cfg(unix)]
    catch(consts::SIGHUP)?;
    thread::spawn(move || {
        while caught.load(Relaxed) == 0 && io::stdin().is_terminal() {
            thread::sleep(Duration::from_millis(50));
        }
        // Held to the end, so that no frame is drawn on the restored screen.
        let _output = io::stdout().lock();
        restore();
        let _ = low_level::emulate_default_handler(caught.load(Relaxed) as i32);
        process::exit(0);
    });
    Ok(())
}
