use std::collections::HashSet;

use clock_angle::WorksheetKind::{Draw, Exact, Mirror, Mixed, When};
use clock_angle::{Worksheet, WorksheetError};

use crate::{at, whole_dial};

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

/// The figures of the questions, and the page of answers.
fn figures_and_answers(sheet: &Worksheet) -> (Vec<String>, String) {
    let html = sheet.html().to_string();
    let (questions, answers) = html.split_once(r#"<section class="answers">"#).unwrap();
    (questions.split("<figure>").skip(1).map(String::from).collect(), answers.into())
}

#[test]
fn given_times_keep_their_order_and_their_sheet_names_no_seed() {
    let times = [at(9, 0), at(3, 15), at(9, 0)];
    let sheet = Worksheet::from_times(times).unwrap();
    assert_eq!(sheet.questions(), times);
    assert!(!sheet.html().to_string().to_lowercase().contains("seed"));
    for count in [0, 721] {
        assert_eq!(Worksheet::from_times(vec![at(1, 0); count]), Err(WorksheetError::Times(count)));
    }
}

#[test]
fn a_mixed_sheet_has_the_times_of_its_seed_and_each_kind_in_turn() {
    let angles = Worksheet::new(5, 5, 7).unwrap();
    let mixed = angles.clone().with_kind(Mixed);
    assert_eq!(mixed.questions(), angles.questions());
    assert_eq!((mixed.kind(), mixed.seed()), (Mixed, Some(7)));
    let (figures, answers) = figures_and_answers(&mixed);
    for (figure, asks) in figures.iter().zip(["At 3:45", "Draw 10:15", "at 6:", "real time", "At "])
    {
        assert!(figure.contains(asks), "{asks}");
    }
    assert_eq!(["For an angle", "For a mirror"].map(|how| answers.matches(how).count()), [1, 1]);
    assert!(mixed.html().to_string().contains("Seed 7, count 5, step 5, kind mixed"));
}

#[test]
fn hands_to_draw_appear_only_among_the_answers() {
    let sheet = Worksheet::from_times([at(9, 0)]).unwrap().with_kind(Draw);
    let (figures, answers) = figures_and_answers(&sheet);
    assert!(figures[0].contains("Draw 9:00") && !figures[0].contains("<line"));
    assert!(answers.contains(r#"x2="-60" y2="0""#) && answers.contains(r#"x2="0" y2="-91""#));
}

#[test]
fn a_mirrored_clock_is_reversed_and_does_not_name_its_time() {
    let sheet = Worksheet::from_times([at(4, 25)]).unwrap().with_kind(Mirror);
    let (figures, answers) = figures_and_answers(&sheet);
    assert!(figures[0].contains("scale(-1 1)") && !figures[0].contains("4:25"));
    assert!(answers.contains("4:25 <small>(seems 7:35)"));
}

#[test]
fn each_clue_to_a_time_fits_no_other_time() {
    let sheet = Worksheet::from_times(whole_dial()).unwrap().with_kind(When);
    let (figures, _) = figures_and_answers(&sheet);
    let clues = figures.iter().map(|figure| figure.split("figcaption>").nth(1).unwrap());
    let clues = Vec::from_iter(clues);
    assert_eq!(HashSet::<_>::from_iter(&clues).len(), 720);
    assert!(clues[2 * 60 + 15].contains("7.5° behind<br>the hour hand at 3:<"));
    assert!(clues[2 * 60 + 20].contains("20° ahead of<br>the hour hand at 3:<"));
    assert!(!figures.iter().any(|figure| figure.contains("<line")));
}

#[test]
fn each_exam_question_has_its_answer_and_no_other() {
    let sheet = Worksheet::new(60, 5, 1).unwrap().with_kind(Exact);
    let (figures, answers) = figures_and_answers(&sheet);
    let rows = answers.lines().filter(|row| row.starts_with("<tr><td>"));
    let times = Vec::from_iter(rows.map(|row| row.split("</td><td>").nth(1).unwrap()));
    assert_eq!(HashSet::<_>::from_iter(&times).len(), 60);
    for (figure, time) in figures.iter().zip(times) {
        let (_, question) = figure.split_once("between ").unwrap();
        let hour: u32 = question.split(' ').next().unwrap().parse().unwrap();
        let angles = [("together", 0), ("opposite", 180), ("right angle", 90), ("30° apart", 30)];
        let (_, degrees) = angles.into_iter().find(|(words, _)| question.contains(words)).unwrap();
        // In an eleventh of a minute, the minute hand gains half a degree.
        let fits = |elevenths: &u32| {
            let gap = (elevenths + 720 - 60 * (hour % 12)) % 720;
            gap.min(720 - gap) == 2 * degrees
        };
        let elevenths = match Vec::from_iter((1..660).filter(fits))[..] {
            [only] if !question.contains("for the") => only,
            [first, _] if question.contains("first time") => first,
            [_, second] if question.contains("second time") => second,
            _ => panic!("{question}"),
        };
        assert_eq!(time, format!("{hour}:{:02} {}/11", elevenths / 11, elevenths % 11));
    }
}

#[test]
fn an_exam_sheet_takes_the_angles_in_turn_after_the_given_times() {
    let times = [at(4, 0), at(4, 0), at(4, 30), at(11, 0)];
    let (figures, answers) =
        figures_and_answers(&Worksheet::from_times(times).unwrap().with_kind(Exact));
    assert!(figures[0].contains("between 4 and 5,<br>are the hands together?"));
    assert!(figures[3].contains("between 11 and 12,<br>are the hands 30° apart?"));
    for answer in ["4:21 9/11", "4:54 6/11", "4:38 2/11", "11:54 6/11"] {
        assert!(answers.contains(answer) && !figures.concat().contains(answer), "{answer}");
    }
}
