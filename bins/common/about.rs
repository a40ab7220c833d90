//! The subcommands in which a command describes itself.

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Command, CommandFactory, Subcommand};
use clap_complete::Shell;
use clap_mangen::Man;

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
            Self::Manual => write_manual(command, &mut text)?,
        }
        crate::print(String::from_utf8_lossy(&text))?;
        Ok(ExitCode::SUCCESS)
    }
}

/// One page for the whole command: clap_mangen alone would refer to a page for each subcommand.
fn write_manual(command: Command, page: &mut Vec<u8>) -> Result<()> {
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let man = Man::new(command.clone());
    man.render_title(page)?;
    man.render_name_section(page)?;
    man.render_synopsis_section(page)?;
    man.render_options_section(page)?;
    for subcommand in command.get_subcommands() {
        let man = Man::new(subcommand.clone());
        let mut sections = Vec::new();
        man.render_synopsis_section(&mut sections)?;
        man.render_description_section(&mut sections)?;
        man.render_options_section(&mut sections)?;
        let sections = String::from_utf8_lossy(&sections).replace("\n.SH ", "\n.SS ");
        write!(page, ".SH {}\n{sections}", subcommand.get_name().to_uppercase())?;
    }
    let examples = command.get_after_help().map(ToString::to_string).unwrap_or_default();
    let examples = examples.trim_start_matches("Examples:\n").replace('\\', "\\e");
    Ok(writeln!(page, ".SH EXAMPLES\n.nf\n{}\n.fi", examples.replace('-', "\\-"))?)
}
