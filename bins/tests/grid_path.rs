//! The `grid-path` command, run as a process.
#![cfg(feature = "grid-path")]

use std::fs;

use assert_cmd::Command;
use serde_json::{Value, json};

const GRID_PATH: &str = env!("CARGO_BIN_EXE_grid-path");
const OPEN: &str = "110\n011\n";
const WALLED: &str = "110\n001\n";

struct Run {
    status: i32,
    out: String,
    err: String,
}

fn run_with<'a>(args: impl IntoIterator<Item = &'a str>, input: impl Into<Vec<u8>>) -> Run {
    let output = Command::new(GRID_PATH).args(args).write_stdin(input).output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

fn run(args: &str, input: &str) -> Run {
    run_with(args.split_whitespace(), input)
}

fn ask(args: &str, input: &str) -> Value {
    serde_json::from_str(&run(&format!("{args} --json"), input).out).unwrap()
}

#[test]
fn the_plain_answer_is_one_line_and_no_failure() {
    for (board, answer) in [(OPEN, "True\n"), ("100\n001\n", "False\n")] {
        let Run { status, out, err } = run("", board);
        assert_eq!((status, out.as_str(), err.as_str()), (0, answer, ""));
    }
    assert_eq!(ask("-", OPEN), json!({"reachable": true, "rows": 2, "columns": 3}));
}

#[test]
fn quiet_answers_by_its_status_alone() {
    for (board, expected) in [(OPEN, 0), ("Title\n01", 1)] {
        let Run { status, out, err } = run("--quiet", board);
        assert_eq!((status, out + &err), (expected, String::new()));
    }
}

#[test]
fn flags_move_the_ends_and_change_the_moves() {
    assert_eq!(run("--from 2,3 --to 1,1", OPEN).out, "False\n");
    assert_eq!(run("--from 2,3 --to [1,1] --moves 4", OPEN).out, "True\n");
    assert_eq!(run("--moves KING", "10\n01").out, "True\n");
    assert_eq!(run("--invert", "001\n100").out, "True\n");
    assert_eq!(ask("--to 2,2 route --from 1,2", OPEN)["cells"], json!([[1, 2], [2, 2]]));
}

#[test]
fn routes_come_as_json() {
    let cells = json!([[1, 1], [1, 2], [2, 2], [2, 3]]);
    assert_eq!(ask("route", OPEN), json!({"reachable": true, "length": 3, "cells": cells}));
    assert_eq!(ask("route --moves 8", "11\n11")["length"], std::f64::consts::SQRT_2);
    assert_eq!(ask("route", WALLED), json!({"reachable": false, "closest": [1, 2]}));
    assert_eq!(ask("route", "01"), json!({"reachable": false, "closest": null}));
}

#[test]
fn counts_cuts_and_repairs_come_as_json() {
    assert_eq!(ask("count", "111\n111\n111"), json!({"count": "6"}));
    assert_eq!(ask("--mod 4 count --moves right-down", "111\n111\n111"), json!({"count": "2"}));
    assert_eq!(ask("cut", "111"), json!({"cells": [[1, 2]]}));
    assert_eq!(ask("cut", WALLED), json!({"cells": []}));
    assert_eq!(ask("cut", "11"), json!({"cells": null}));
    assert_eq!(ask("repair", "010"), json!({"cells": [[1, 1], [1, 3]]}));
    assert_eq!(ask("repair", OPEN), json!({"cells": []}));
    assert_eq!(ask("repair", "E.S"), json!({"cells": null}));
}

#[test]
fn blocked_ends_are_noted_and_both_suggest_inverting() {
    assert_eq!(run("count", "10").err, "note: standard input: the goal [1, 2] is blocked\n");
    assert!(run("", "010").err.contains("--invert"));
}

#[test]
fn symbols_are_characters_numbers_or_words() {
    for (flags, board) in [
        ("--open O", "OOX\nXOO"),
        ("--blocked ~^", "..~\n^.o"),
        ("--blocked 40", "4,0,40\n40,3,7"),
        ("--blocked -1,12", "1 2 12\n-1 1 2"),
        ("--blocked wall", "grass,road,wall\nwall,road,road"),
        ("--blocked % --from P --to .", "P %\n% .\n%%%"),
    ] {
        let cells = json!([[1, 1], [1, 2], [2, 2], [2, 3]]);
        assert_eq!(ask(&format!("route {flags}"), board)["cells"], cells, "{flags}");
        assert_eq!(ask(&format!("count {flags}"), board)["count"], "1", "{flags}");
    }
}

#[test]
fn each_board_gets_a_line() {
    let text = format!("2\n2 3\n{OPEN}2 3\n{WALLED}");
    let out = |args: &str| run(&format!("{args} --each"), &text).out;
    assert_eq!(out(""), "True\nFalse\n");
    assert_eq!(out("count --json"), "{\"count\":\"1\"}\n{\"count\":\"0\"}\n");
    assert_eq!(
        out("route"),
        "Length 3: RDR\nNo route. The walker gets closest to the goal at [1, 2].\n"
    );
    assert_eq!([out("cut").lines().count(), out("repair").lines().count()], [2, 2]);
    assert_eq!(["-q --each", "-q --each --moves king"].map(|args| run(args, &text).status), [1, 0]);
}

#[test]
fn no_route_names_the_moves_that_would_find_one() {
    assert!(run("", "E.S").err.contains("--moves 4"));
    for question in ["", "--moves 8", "route", "cut"] {
        assert!(run(question, WALLED).err.contains("--moves king"), "{question}");
    }
    assert_eq!(ask("route --moves king", WALLED)["length"], 2);
}

#[test]
fn utf_16_is_read() {
    let text = format!("\u{feff}{OPEN}");
    let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run_with([], bytes).out, "True\n");
}

#[test]
fn bad_calls_name_their_cause_and_print_no_result() {
    for (args, board, cause) in [
        ("", "11\n1x", "standard input: line 2, column 2: found \"x\""),
        ("absent.txt", "", "absent.txt"),
        ("one.txt route other.txt", "", "other.txt"),
        ("--to 3,1", OPEN, "off the board"),
        ("--from 0,1", OPEN, "counted from 1"),
        ("--from -1,1", OPEN, "counted from 1"),
        ("--to B", OPEN, "no cell of the board is \"B\""),
        ("", "OOX\nXOO", "--open"),
        ("", "## ##\n#S  #\n#####", "with --blocked '#', spaces"),
        ("--open O --blocked X", OPEN, "--blocked"),
        ("", "1 3\n...\n1 3\n...", "add --each"),
        ("--each", "3\n1 3\n...\n1 3\n...", "count of boards as 3"),
        ("--each", "111\n\n1x1\n111", "board 2: line 3"),
        ("route --each --svg route.svg", OPEN, "--each"),
        ("count --mod 0", OPEN, "--mod"),
        ("count --moves 4", OPEN, "right-down"),
        ("route --mod 7", OPEN, "--mod"),
        ("--quiet cut", OPEN, "--quiet"),
        ("--quiet --json", OPEN, "--quiet"),
        ("cut --svg - --json", OPEN, "picture alone"),
        ("count --draw", OPEN, "--draw"),
        ("manual --json", "", "--json"),
        ("route --svg absent/route.svg", OPEN, "absent/route.svg"),
    ] {
        let Run { status, out, err } = run(args, board);
        assert_eq!((status, out.as_str()), (2, ""), "{args}");
        assert!(err.contains(cause), "{args}: {err}");
    }
}

#[test]
fn every_question_draws_its_answer_and_still_prints_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("answer.svg");
    for (question, meaning) in [
        ("-", "blue: route"),
        ("route", "blue: route"),
        ("count --mod 5", "on a route"),
        ("cut", "to block"),
        ("repair", "to open"),
    ] {
        let drawn = run_with(question.split(' ').chain(["--svg", path.to_str().unwrap()]), OPEN);
        assert_eq!(drawn.out, run(question, OPEN).out);
        let svg = fs::read_to_string(&path).unwrap();
        assert!(svg.starts_with("<svg") && svg.contains(meaning), "{question}: {svg}");
        assert_eq!(run(&format!("{question} --svg -"), OPEN).out, svg);
    }
}

#[test]
fn a_large_board_is_printed_only_on_request() {
    let lines = |args, columns| run(args, &"1".repeat(columns)).out.lines().count();
    assert_eq!([lines("route", 200), lines("route", 201), lines("route --draw", 201)], [6, 2, 6]);
    assert!(run("route", &"1".repeat(201)).err.contains("--svg FILE"));
}

#[cfg(unix)]
#[test]
fn a_terminal_is_asked_for_rows_until_they_are_good() -> Result<(), rexpect::error::Error> {
    let command = std::process::Command::new(GRID_PATH);
    let mut terminal = rexpect::session::spawn_command(command, Some(60_000))?;
    for (shown, typed) in [
        ("row 1> ", "102"),
        ("found \"102\"", "1 l 0"),
        ("found \"l\"", "1 1 0"),
        ("row 2> ", "0 1"),
        ("has a length of 2", "0 1 1"),
        ("row 3> ", ""),
    ] {
        terminal.exp_string(shown)?;
        terminal.send_line(typed)?;
    }
    assert_eq!(terminal.exp_eof()?.trim(), "True");
    Ok(())
}

#[cfg(target_os = "linux")]
#[test]
fn a_board_too_large_for_the_memory_is_an_error() {
    // `count --mod` keeps eight bytes for each column, which here is more than the 30 MB allowed.
    let limited = |columns| {
        let script = ["-c", "ulimit -v 30000; exec \"$0\" count --mod 7", GRID_PATH];
        Command::new("sh").args(script).write_stdin("1".repeat(columns)).assert()
    };
    limited(4).success();
    let output = limited(4_000_000).code(2).get_output().clone();
    assert!(String::from_utf8_lossy(&output.stderr).contains("not enough memory"));
}
