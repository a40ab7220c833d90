//! The `clock-angle` command, run as a process. The manual's examples cover its usual calls.
#![cfg(feature = "clock-angle")]

use std::fs;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

struct Done {
    status: Option<i32>,
    stdout: String,
    stderr: String,
    folder: TempDir,
}

/// Runs in an empty folder, with `typed` as standard input.
fn run(args: &str, typed: &str) -> Done {
    let folder = tempdir().unwrap();
    let mut command = cargo_bin_cmd!("clock-angle");
    command.args(args.split_whitespace()).current_dir(&folder).write_stdin(typed);
    let output = command.output().unwrap();
    let [stdout, stderr] =
        [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
    Done { status: output.status.code(), stdout, stderr, folder }
}

impl Done {
    fn json(&self) -> Value {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        serde_json::from_str(&self.stdout).unwrap()
    }

    fn file(&self, name: &str) -> String {
        fs::read_to_string(self.folder.path().join(name)).unwrap()
    }
}

#[test]
fn json_has_the_later_keys_only_with_minutes_elapsed() {
    let now = json!({ "time_12": "3:15 PM", "time_24": "1515", "angle": 7.5 });
    assert_eq!(run("315 pm --json", "").json(), now);
    let later = json!({
        "time_12": "1:00 PM", "time_24": "1300", "angle": 30,
        "elapsed": 5, "angle_after": 0, "difference": -30,
    });
    assert_eq!(run("--json 1260 --elapsed 5 pm", "").json(), later);
}

#[test]
fn each_question_is_asked_again_with_a_reason_until_its_answer_is_valid() {
    let done = run("", "\u{feff}2314\r\nsoon\r\n\r\n1160 \r\nxm\r\nP.M.\r\n61\r\n-1\r\n15");
    assert_eq!(done.stdout, run("midnight --elapsed 15", "").stdout);
    let asked = ["Time (", "AM or PM?", "Minutes elapsed"].map(|q| done.stderr.matches(q).count());
    assert_eq!(asked, [4, 2, 3]);
    for reason in ["11:14 PM", "\"soon\"", "\"xm\"", "\"61\""] {
        assert!(done.stderr.contains(reason), "{}", done.stderr);
    }
}

#[test]
fn a_settled_question_is_skipped() {
    let expected = run("9pm --elapsed 15 --json", "").json();
    for (args, typed) in [
        ("--json", "9pm\n15\n"),
        ("--json --24h", "2100\n15\n"),
        ("--json --elapsed 15", "900\npm\n"),
        ("--json --elapsed 15 900", "pm\n"),
    ] {
        assert_eq!(run(args, typed).json(), expected, "{args}");
    }
    assert_eq!(run("900 --json", "pm\n15\n").json(), run("9pm --json", "").json());
    assert_eq!(run("--hour-hand moving --json", "950 am\n15\n").json()["angle_after"], 87.5);
}

#[test]
fn flags_may_stand_before_the_subcommand_and_a_file_may_bear_its_name() {
    let times = json!({ "times": [{ "text": "6:00", "seconds": 21600 }] });
    assert_eq!(run("--hour 6 --json when 180", "").json(), times);
    assert_eq!(run("--24h --json mirror 1625", "").json(), json!({ "time": "7:35" }));
    assert!(run("--svg mirror 315 pm", "").file("mirror").contains("7.5°"));
    assert!(run("--output when worksheet", "").file("when").contains("Answers"));
    assert!(run("help when", "").stdout.contains("--hour"));
}

#[test]
fn bad_input_is_exit_2_with_a_reason_and_no_result() {
    for (args, reason) in [
        ("2314", "write 11:14 PM, or add --24h"),
        ("15:15", "clock-angle at 15:15"),
        ("3:00:30 pm", "clock-angle at 3:00:30 pm"),
        ("3:16 4/11", "clock-angle at 3:16 4/11"),
        ("at 3:16 4/0", "\"3:16 4/0\" is not a time"),
        ("at half 3", "2:30 in Germany"),
        ("at 70 past 3", "at most 59 minutes"),
        ("at 15:15 am", "\"15:15 am\" is not a time"),
        ("at 3:00 --decimals 21", "0..=20"),
        ("-900 am", "\"-900 am\" is not a time"),
        ("9\u{1b}[2J am", "9\\u{1b}[2J"),
        ("900", "AM or PM?"),
        ("", "the input ended"),
        ("900 am --elapsed -5", "0 to 60"),
        ("900 am --elapsed 1.5", "0 to 60"),
        ("900 am --hour-hand moving", "add --elapsed"),
        ("900 am --hour 3", "--hour"),
        ("900 am --svg nowhere/face.svg", "nowhere/face.svg"),
        ("900 am --svg - --json", "picture alone"),
        ("900 am when 90", "unexpected"),
        ("--elapsed 5 when 90", "--elapsed"),
        ("when 270", "ask for 90"),
        ("when -5", "0 to 180"),
        ("when 90 --hour 0", "1 to 12"),
        ("mirror", "TIME"),
        ("mirror 425 --svg face.svg", "--svg"),
        ("worksheet", "--output"),
        ("worksheet --output - --json", "sheet alone"),
        ("worksheet --output a.html --count 145", "1 to 144"),
        ("worksheet --output a.html --count -1", "'-1' for '--count"),
        ("worksheet --output a.html --step 0", "1 to 60"),
        ("worksheet --output a.html --times 3:15,3:75", "3:75"),
        ("worksheet --output a.html --times 3:15:30", "no seconds"),
        ("worksheet --output a.html --times 3:15 --count 2", "--count"),
    ] {
        let done = run(args, "");
        assert_eq!((done.status, done.stdout.as_str()), (Some(2), ""), "{args}");
        assert!(done.stderr.contains(reason), "{args}: {}", done.stderr);
        assert_eq!(fs::read_dir(&done.folder).unwrap().count(), 0, "{args}");
    }
}

#[test]
fn a_picture_goes_to_its_file_beside_the_result_or_alone_to_standard_output() {
    let done = run("900 am --elapsed 15 --svg face.svg", "");
    assert_eq!(done.stdout.lines().count(), 5);
    assert_eq!(run("900 am --elapsed 15 --svg -", "").stdout, done.file("face.svg"));
}

#[test]
fn a_fresh_worksheet_can_be_made_again_from_the_seed_printed_on_it() {
    let fresh = run("worksheet --output sheet.html --json", "");
    let (told, sheet) = (fresh.json(), fresh.file("sheet.html"));
    assert_eq!(told["questions"].as_array().unwrap().len(), 12);
    assert!(sheet.contains(&format!("Seed {},", told["seed"])));
    assert_eq!(run(&format!("worksheet --output - --seed {}", told["seed"]), "").stdout, sheet);
}

#[test]
fn a_time_that_the_shell_split_is_one_time() {
    let done =
        run("at 9:05 pm 3:16 4/11 a. m. (3:16:22) 6 o'clock noon 2105 hrs 12 noon 3 midnight", "");
    let angles = "117.5\n0\n180\n0\n117.5\n0\n90\n0\n";
    assert_eq!((done.status, done.stdout.as_str()), (Some(0), angles));
}

#[test]
fn times_in_words_need_no_quotes_in_a_list() {
    let times = "3 ten to two a quarter past nine twenty five minutes to 1 pm 10 past 4 5 to 6 \
                 three o'clock half past 3 9:05";
    let done = run(&format!("at {times}"), "");
    let angles = "90\n115\n172.5\n167.5\n65\n152.5\n90\n75\n117.5\n";
    assert_eq!((done.stdout.as_str(), done.stderr.as_str()), (angles, ""));
    assert_eq!(run("quarter to 4 pm --json", "").json()["time_24"], "1545");
    assert_eq!(run("mirror half past 3", "").stdout, "8:30\n");
}

#[test]
fn the_a_of_a_quarter_is_not_the_am_of_the_time_before_it() {
    let done = run("at 15:15 a quarter to 4 noon A Quarter past 9 9:05 a 3", "");
    assert_eq!((done.status, done.stdout.as_str()), (Some(0), "7.5\n157.5\n0\n172.5\n117.5\n90\n"));
}

#[test]
fn no_piece_of_a_phrase_is_answered_as_a_time_of_its_own() {
    assert_eq!(run("at four ten nine forty five", "").stdout, "65\n22.5\n");
    for phrase in [
        "5 5/11 min. past 7",
        "25.09 minutes past 4",
        "three quarter past 3",
        "three quarters past 3",
        "twenty 5 past 3",
        "three six",
    ] {
        let done = run(&format!("at {phrase} 9:00"), "");
        assert_eq!((done.status, done.stdout.as_str()), (Some(2), "90\n"), "{phrase}");
        assert!(done.stderr.contains(&format!("\"{phrase}\"")), "{}", done.stderr);
    }
}

#[test]
fn the_answers_before_a_line_that_is_too_long_are_printed() {
    for end in ["\n", "\r\n", "\r"] {
        let done = run("at", &format!("3:00{end}{}{end}", "1".repeat(65_537)));
        assert_eq!((done.status, done.stdout.as_str()), (Some(2), "90\n"));
        assert!(done.stderr.contains("longer than 65536 bytes"), "{}", done.stderr);
    }
}

#[test]
fn two_numbers_are_one_time_on_a_line_and_two_as_arguments() {
    assert_eq!(run("at", "4 10\n4\t5\n0  30\n15 00\n").stdout, "65\n92.5\n165\n90\n");
    let done = run("at 3 10", "");
    assert!(done.stdout == "90\n60\n" && done.stderr.contains("write 3:10"), "{}", done.stderr);
    assert_eq!(run("at 3 6 9", "").stderr, "");
    assert_eq!(run("at 1 130", "").stderr, "");
}

#[test]
fn an_exam_question_has_its_time_as_when_prints_it() {
    let done = run("worksheet --output a.html --json --times 4:00 --kind exact", "");
    let question = json!({ "time": "4:21 9/11", "angle": 0, "kind": "exact" });
    assert_eq!(done.json()["questions"], json!([question]));
}

fn at() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_clock-angle"));
    command.arg("at").stderr(Stdio::null());
    command
}

#[test]
fn a_program_gets_each_answer_before_it_sends_the_next_time() {
    let mut child = at().stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let (sender, answers) = mpsc::channel();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    thread::spawn(move || lines.try_for_each(|line| sender.send(line.unwrap())));
    for (time, angle) in [("3", "90"), ("6:30", "15")] {
        writeln!(child.stdin.as_ref().unwrap(), "{time}").unwrap();
        assert_eq!(answers.recv_timeout(Duration::from_secs(120)).unwrap(), angle);
    }
    assert!(child.wait().unwrap().success());
}

#[test]
fn a_closed_pipe_keeps_the_verdict_on_the_whole_file() {
    for (last, status) in [("3:75", 2), ("3:15", 0)] {
        let list = tempfile::NamedTempFile::new().unwrap();
        fs::write(&list, "3:00:01\n".repeat(10_000) + last).unwrap();
        let (_, closed) = io::pipe().unwrap();
        let done = at().stdin(list.reopen().unwrap()).stdout(closed).status().unwrap();
        assert_eq!(done.code(), Some(status));
    }
}

#[test]
fn a_bad_line_is_named_and_the_rest_are_answered() {
    let done = run("at", "\u{feff}3:00\r\n\r\n3:75\r\n 6:30 \r\n3:00 (4:00:00)");
    assert_eq!((done.status, done.stdout.as_str()), (Some(2), "90\n15\n"));
    assert!(done.stderr.contains("line 3: \"3:75\"") && done.stderr.contains("line 5: "));
}

#[test]
fn the_lines_of_when_read_back() {
    assert_eq!(run("at", &run("when 22.25", "").stdout).stdout, "22.25\n".repeat(22));
}

#[test]
fn rounding_changes_the_angle_in_json_but_not_the_exact_text() {
    let rounded = json!({ "time": "15:00:01", "angle": 89.91, "exact": "89 109/120" });
    assert_eq!(run("at 15:00:01 --decimals 2 --json", "").json(), rounded);
}

#[test]
fn each_time_is_followed_by_its_own_working() {
    let working = run("at 3:00:30 --explain --json", "").json()["working"].clone();
    let working = working.as_str().unwrap();
    assert!(working.contains("0 + 30 ÷ 60 = 0.5"), "{working}");
    let both = run("at 3:00:30 9:00 --explain", "").stdout;
    assert!(both.starts_with(&format!("87.25\n\n{working}\n90\n\nAt 9:00,")), "{both}");
}

#[test]
fn a_teachers_times_are_asked_in_the_chosen_kind() {
    for kind in ["angle", "draw", "when", "mirror"] {
        let done =
            run(&format!("worksheet --output a.html --json --times 15:15 --kind {kind}"), "");
        let question = json!({ "time": "3:15", "angle": 7.5, "kind": kind });
        assert_eq!(done.json(), json!({ "seed": null, "questions": [question] }));
    }
}

#[test]
fn it_describes_itself() {
    for (args, part) in
        [("--help", "Examples:"), ("completions bash", "--elapsed"), ("manual", ".TH")]
    {
        assert!(run(args, "").stdout.contains(part), "{args}");
    }
}
