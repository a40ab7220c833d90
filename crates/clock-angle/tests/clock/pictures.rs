use std::collections::HashSet;

use clock_angle::{Angles, HourHand, Worksheet, WorksheetError};

use crate::{at, whole_dial};

/// The two named attributes of each element whose line holds `mark`.
fn places(svg: &str, mark: &str, names: [&str; 2]) -> Vec<[f64; 2]> {
    let value = |line: &str, name| {
        let after = line.split_once(&format!(" {name}=\"")).unwrap().1;
        after.split('"').next().unwrap().parse().unwrap()
    };
    let lines = svg.lines().filter(|line| line.contains(mark));
    lines.map(|line| names.map(|name| value(line, name))).collect()
}

#[test]
fn the_hands_point_at_the_time_and_the_arc_takes_the_short_way() {
    let face = Angles::new(at(9, 0), 30, HourHand::Fixed).unwrap().face().to_string();
    assert_eq!(places(&face, "<line", ["x2", "y2"]), [[0.0, 91.0], [-60.0, 0.0], [0.0, -91.0]]);
    assert!(face.contains("M-32.0 0.0A32 32 0 0 1 0.0 -32.0"), "clockwise from 9 to 12");
    assert!(face.contains("M-82.0 0.0A82 82 0 0 0 0.0 82.0"), "anticlockwise from 9 to 6");
}

#[test]
fn no_label_lies_on_a_hand_or_on_the_other_label() {
    for (time, elapsed) in whole_dial().zip((0..=60).cycle()) {
        let face = Angles::new(time, elapsed, HourHand::Moving).unwrap().face().to_string();
        let labels = places(&face, "bold", ["x", "y"]);
        let covers = |[x, y]: [f64; 2], [px, py]: [f64; 2]| {
            (x - px).abs() < 7.0 && (y - 4.0 - py).abs() < 6.0
        };
        assert!(!covers(labels[0], [labels[1][0], labels[1][1] - 4.0]), "{time} + {elapsed}");
        for [x, y] in places(&face, "<line", ["x2", "y2"]) {
            let mut hand = (0..=30).map(|step| [x, y].map(|tip| tip * f64::from(step) / 30.0));
            let hidden = hand.any(|point| labels.iter().any(|&label| covers(label, point)));
            assert!(!hidden, "{time} + {elapsed}");
        }
    }
}

#[test]
fn a_seed_printed_on_paper_keeps_giving_its_sheet() {
    let sheet = Worksheet::new(12, 5, 7).unwrap();
    assert_eq!(sheet.questions()[..4], [at(3, 45), at(10, 15), at(6, 0), at(8, 15)]);
    assert_ne!(sheet.questions(), Worksheet::new(12, 5, 8).unwrap().questions());
}

#[test]
fn questions_all_differ_up_to_the_last_time_that_the_step_allows() {
    for (step, most) in [(1, 720), (5, 144), (7, 108), (60, 12)] {
        let sheet = Worksheet::new(most, step, 1).unwrap();
        assert_eq!(HashSet::<_>::from_iter(sheet.questions()).len(), most);
        assert!(sheet.questions().iter().all(|time| time.minutes() % step == 0));
        for count in [0, most + 1] {
            let refused = Worksheet::new(count, step, 1);
            assert!(
                matches!(refused, Err(WorksheetError::Count { most: told, .. }) if told == most)
            );
        }
    }
    for step in [0, 61] {
        assert_eq!(Worksheet::new(1, step, 1), Err(WorksheetError::Step(step)));
    }
}

#[test]
fn the_answers_stand_on_their_own_page_and_nowhere_else() {
    let sheet = Worksheet::new(30, 1, 3).unwrap();
    let html = sheet.html().to_string();
    let (questions, answers) = html.split_once(r#"<section class="answers">"#).unwrap();
    assert_eq!((questions.matches("<section").count(), questions.matches("<svg").count()), (3, 30));
    assert_eq!(html.matches("Seed 3, count 30, step 1").count(), 4);
    for (number, time) in (1..).zip(sheet.questions()) {
        let angle = format!("{}°", time.angle());
        let start = format!("<tr><td>{number}</td><td>{time}</td>");
        let row = answers.lines().find(|row| row.starts_with(&start)).unwrap();
        assert!(row.ends_with(&format!("<td>{angle}</td></tr>")));
        assert!(questions.contains(&format!("At {time}:")) && !questions.contains(&angle));
    }
}
