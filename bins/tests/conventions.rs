//! What all four commands do alike.
#![cfg(all(
    target_os = "linux",
    feature = "grid-path",
    feature = "clock-angle",
    feature = "connect-n",
    feature = "hike-chart"
))]

use std::fs::File;
use std::process::{Command, Output, Stdio};

/// Each command, and a call of it that prints a result.
const TOOLS: [(&str, &str); 4] = [
    (env!("CARGO_BIN_EXE_grid-path"), "route ../docs/examples/board.txt"),
    (env!("CARGO_BIN_EXE_clock-angle"), "when 90"),
    (env!("CARGO_BIN_EXE_connect-n"), "analyze 4455"),
    (env!("CARGO_BIN_EXE_hike-chart"), "route --chart ../docs/examples/mileposts.csv"),
];

fn run(tool: &str, call: &str, stdout: impl Into<Stdio>) -> Output {
    Command::new(tool).args(call.split(' ')).stdout(stdout).output().unwrap()
}

#[test]
fn a_closed_pipe_is_silent_and_a_full_disk_is_an_error() {
    for (tool, call) in TOOLS {
        for call in [call, &format!("--json {call}"), "--help", "manual", "completions bash"] {
            let (_, closed) = std::io::pipe().unwrap();
            let Output { status, stderr, .. } = run(tool, call, closed);
            assert!(status.success() && stderr.is_empty(), "{tool} {call}");

            let Output { status, stderr, .. } = run(tool, call, File::create("/dev/full").unwrap());
            assert_eq!(status.code(), Some(2), "{tool} {call}");
            assert!(stderr.starts_with(b"error: cannot write to standard output"), "{tool} {call}");
        }
    }
}

#[test]
fn help_and_the_man_page_have_examples() {
    for (tool, _) in TOOLS {
        for (call, heading) in [("--help", "Examples:"), ("manual", ".SH EXAMPLES")] {
            let text = String::from_utf8(run(tool, call, Stdio::piped()).stdout).unwrap();
            assert!(text.contains(heading), "{tool} {call}");
        }
    }
}
