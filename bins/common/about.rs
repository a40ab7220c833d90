//! The subcommands in which a command describes itself.

use std::process::ExitCode;

use anyhow::Result;
use clap::{CommandFactory, Subcommand};
use clap_complete::Shell;

/// Flattened into each command's subcommands.
#[derive(Clone, Debug, Subcommand)]
pub enum About {
    /// Print the completion script for a shell
    Completions {
        /// The shell that will read the script
        shell: Shell,
    },
    /// Print the man page
    Manual,
}

impl About {
    /// Prints the script or the page for the command whose arguments are `A`.
    pub fn run<A: CommandFactory>(&self) -> Result<ExitCode> {
        let mut command = A::command();
        // clap_complete panics when a write fails, so it writes to memory.
        let mut text = Vec::new();
        match *self {
            Self::Completions { shell } => {
                let name = command.get_name().to_owned();
                clap_complete::generate(shell, &mut command, name, &mut text);
            }
            Self::Manual => clap_mangen::Man::new(command).render(&mut text)?,
        }
        crate::print(String::from_utf8_lossy(&text))?;
        Ok(ExitCode::SUCCESS)
    }
}
