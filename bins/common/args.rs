//! Reading the command line.

use std::io::ErrorKind;
use std::{env, process};

use clap::Parser;

/// Parses with the subcommand moved to the front, so that its flags may stand before it too.
pub fn parse<A: Parser>() -> A {
    let mut words: Vec<_> = env::args_os().collect();
    let mut root = A::command();
    root.build();
    let with_values: Vec<_> = (root.get_subcommands().chain([&root]))
        .flat_map(|command| command.get_arguments())
        .filter(|flag| flag.get_action().takes_values())
        .flat_map(|flag| {
            let short = flag.get_short().map(|letter| format!("-{letter}"));
            flag.get_long().map(|name| format!("--{name}")).into_iter().chain(short)
        })
        .collect();
    let is_value = |at: usize| with_values.iter().any(|flag| words[at - 1] == **flag);
    let is_subcommand = |&at: &usize| root.find_subcommand(&words[at]).is_some() && !is_value(at);
    if let Some(at) = (1..words.len()).take_while(|&at| words[at] != "--").find(is_subcommand) {
        words[1..=at].rotate_right(1);
    }
    A::try_parse_from(words).unwrap_or_else(|message| {
        // Left to itself, clap would end `--help` with success on a full disk.
        match message.print() {
            Err(error) if error.kind() != ErrorKind::BrokenPipe && !message.use_stderr() => {
                crate::report(
                    &anyhow::Error::from(error).context("cannot write to standard output"),
                );
                process::exit(crate::REFUSED.into())
            }
            _ => process::exit(message.exit_code()),
        }
    })
}
