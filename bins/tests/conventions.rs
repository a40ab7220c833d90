//! What all four commands do alike.
#![cfg(all(
    target_os = "linux",
    feature = "grid-path",
    feature = "clock-angle",
    feature = "connect-n",
    feature = "hike-chart"
))]

use std::fs::{self, File};
use std::iter;
use std::mem::MaybeUninit;
use std::os::unix::fs::symlink;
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

/// Standard error without its notes.
fn complaints(stderr: &[u8]) -> String {
    let stderr = String::from_utf8_lossy(stderr);
    stderr.split_inclusive('\n').filter(|line| !line.starts_with("note: ")).collect()
}

/// Runs a line of the shell in `folder`, with the four commands on its path.
fn shell(folder: &tempfile::TempDir, line: &str) -> (Option<i32>, String) {
    let commands = std::path::Path::new(TOOLS[0].0).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell.args(["-c", line]).current_dir(folder).env("PATH", format!("{commands}:/usr/bin:/bin"));
    let Output { status, stderr, .. } = shell.output().unwrap();
    (status.code(), complaints(&stderr))
}

#[test]
fn a_closed_pipe_is_silent_and_a_full_disk_is_an_error() {
    for (tool, call) in TOOLS {
        for call in [call, &format!("--json {call}"), "--help", "manual", "completions bash"] {
            let (_, closed) = std::io::pipe().unwrap();
            let Output { status, stderr, .. } = run(tool, call, closed);
            assert!(status.success(), "{tool} {call}");
            assert_eq!(complaints(&stderr), "", "{tool} {call}");

            let Output { status, stderr, .. } = run(tool, call, File::create("/dev/full").unwrap());
            assert_eq!(status.code(), Some(2), "{tool} {call}");
            assert!(
                complaints(&stderr).starts_with("error: cannot write to standard output"),
                "{tool} {call}"
            );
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

#[test]
fn an_output_never_replaces_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let inputs = [("board", "1 1\n0 1\n"), ("trail", "Place,km\nGate,0\nHut,4\n")];
    inputs.iter().for_each(|(name, text)| fs::write(folder.path().join(name), text).unwrap());
    symlink("trail", folder.path().join("soft.svg")).unwrap();
    fs::hard_link(folder.path().join("board"), folder.path().join("hard.svg")).unwrap();
    for line in [
        "grid-path route board --svg ./board",
        "grid-path route board --svg hard.svg",
        "grid-path route --svg board < board",
        "HIKE_CHART=trail hike-chart route --svg soft.svg",
    ] {
        let (status, said) = shell(&folder, line);
        assert!(status == Some(2) && said.contains("it is the input"), "{line}: {said}");
    }
    for (name, text) in inputs {
        assert_eq!(fs::read_to_string(folder.path().join(name)).unwrap(), text);
    }
}

/// Windows cannot rename over an open file. The kernel reports events in order, so a descriptor
/// that is still open on the old file shows as a closing after the renaming.
#[test]
fn an_input_is_closed_before_its_file_is_replaced() {
    use rustix::fs::inotify::{self, CreateFlags, ReadFlags, WatchFlags};

    let game = fs::read_to_string("../docs/examples/game.ron").unwrap();
    for (name, text, line) in [
        (
            "chart.csv",
            "km,A,B\nA,0,3\nB,4,0\n",
            "hike-chart validate --chart chart.csv --fix longer --output chart.csv",
        ),
        ("game.ron", &game, "echo save game.ron | HOME=. connect-n play --load game.ron"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join(name);
        fs::write(&file, text).unwrap();
        let watch = inotify::init(CreateFlags::NONBLOCK).unwrap();
        inotify::add_watch(&watch, &file, WatchFlags::CLOSE).unwrap();
        inotify::add_watch(&watch, folder.path(), WatchFlags::MOVED_TO).unwrap();
        shell(&folder, line);

        let mut buffer = [MaybeUninit::uninit(); 4096];
        let mut reader = inotify::Reader::new(watch, &mut buffer);
        let mut events = Vec::from_iter(iter::from_fn(|| Some(reader.next().ok()?.events())));
        // The watch on the old file ends with that file.
        events.retain(|&event| event != ReadFlags::IGNORED);
        events.dedup();
        assert_eq!(events, [ReadFlags::CLOSE_NOWRITE, ReadFlags::MOVED_TO], "{line}");
    }
}

#[test]
fn a_write_goes_where_it_is_sent() {
    let folder = tempfile::tempdir().unwrap();
    let read = |name| fs::read_to_string(folder.path().join(name)).unwrap();
    symlink("target.svg", folder.path().join("link.svg")).unwrap();
    assert_eq!(shell(&folder, "clock-angle 9pm --svg link.svg"), (Some(0), String::new()));
    assert!(folder.path().join("link.svg").is_symlink() && read("target.svg").contains("<svg"));

    for redirected in ["--svg /dev/stdout >> log", "--svg /dev/fd/3 3>> log"] {
        shell(&folder, &format!("echo before > log; clock-angle 9pm {redirected}"));
        assert!(read("log").starts_with("before\n") && read("log").contains("</svg>"));
    }

    let (status, said) = shell(&folder, "clock-angle worksheet --output sheet.pdf");
    assert!(status == Some(0) && said.starts_with("warning: sheet.pdf holds an HTML page"));
}

#[test]
fn a_closed_pipe_keeps_the_verdict() {
    let (_, closed) = std::io::pipe().unwrap();
    let Output { status, .. } =
        run(TOOLS[3].0, "validate --chart ../docs/examples/valley.csv", closed);
    assert_eq!(status.code(), Some(1));
}

#[test]
fn an_input_too_large_for_its_limit_or_for_memory_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    for (length, words) in [(2 << 30, "larger than the limit"), (1 << 29, "not enough memory")] {
        File::create(folder.path().join("large")).unwrap().set_len(length).unwrap();
        let (status, said) = shell(&folder, "ulimit -v 300000; hike-chart show --chart large");
        assert!(status == Some(2) && said.contains(words), "{said}");
    }
}
