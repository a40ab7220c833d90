//! What the four commands share. It is part of the commands, and no API to depend on.
#![doc(hidden)]

mod about;
mod args;
mod exit;
mod input;
mod print;
mod prompt;
mod write;

pub use about::About;
pub use args::parse;
pub use exit::{UNANSWERED, finish};
pub use input::{Input, is_dash, name_of};
pub use print::{note, print, print_json, printable, stdout};
pub use prompt::{ask, read_line};
pub use write::write_whole;
