//! Questions and their answers, as a page to print.

use core::fmt::{self, Display, Formatter};
use std::vec::Vec;

use crate::DialTime;
use crate::dial::MINUTES_A_TURN;

/// The longest step, in minutes: whole hours only.
pub const MAX_STEP: u8 = 60;

/// Three across and four down, which fits both A4 and US Letter.
const QUESTIONS_A_PAGE: usize = 12;

/// Why there can be no such worksheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WorksheetError {
    /// The step is 0, or above [`MAX_STEP`].
    #[error("found a step of {0}; a step is 1 to {MAX_STEP} minutes")]
    Step(u8),
    /// No questions, or more than there are different times.
    #[error("found a count of {count}; {step}-minute steps allow 1 to {most} different questions")]
    Count {
        /// The questions asked for.
        count: usize,
        /// The step asked for.
        step: u8,
        /// The times that the dial has at this step.
        most: usize,
    },
}

/// Different times, drawn at random, whose angles are to be found.
///
/// ```
/// let sheet = clock_angle::Worksheet::new(12, 5, 2024)?;
/// assert!(sheet.questions().iter().all(|time| time.minutes() % 5 == 0));
/// assert!(sheet.html().to_string().contains("Seed 2024"));
/// # Ok::<(), clock_angle::WorksheetError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Worksheet {
    questions: Vec<DialTime>,
    step: u8,
    seed: u64,
}

impl Worksheet {
    /// Draws `count` times whose minutes are multiples of `step`.
    /// A seed always draws the same ones.
    pub fn new(count: usize, step: u8, seed: u64) -> Result<Self, WorksheetError> {
        if !(1..=MAX_STEP).contains(&step) {
            return Err(WorksheetError::Step(step));
        }
        let all = (0..MINUTES_A_TURN).map(DialTime::after_twelve);
        let mut times: Vec<_> = all.filter(|time| time.minutes() % step == 0).collect();
        if !(1..=times.len()).contains(&count) {
            return Err(WorksheetError::Count { count, step, most: times.len() });
        }
        let mut random = oorandom::Rand32::new(seed);
        let draw = |_| times.swap_remove(random.rand_range(0..times.len() as u32) as usize);
        Ok(Self { questions: (0..count).map(draw).collect(), step, seed })
    }

    /// The times, in the order of the sheet.
    pub fn questions(&self) -> &[DialTime] {
        &self.questions
    }

    /// One HTML file in black and white: twelve faces a page, then the answers on a new page.
    pub fn html(&self) -> impl Display {
        fmt::from_fn(|f| {
            writeln!(f, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">")?;
            writeln!(f, "<title>Clock angles, seed {}</title>", self.seed)?;
            writeln!(f, "<style>\n{}</style>\n</head>\n<body>", include_str!("worksheet.css"))?;
            for (page, times) in self.questions.chunks(QUESTIONS_A_PAGE).enumerate() {
                self.question_page(f, page * QUESTIONS_A_PAGE + 1, times)?;
            }
            self.answer_page(f)?;
            writeln!(f, "</body>\n</html>")
        })
    }

    fn question_page(
        &self,
        f: &mut Formatter<'_>,
        first: usize,
        times: &[DialTime],
    ) -> fmt::Result {
        writeln!(f, "<section>")?;
        self.header(f, "Clock angles")?;
        writeln!(
            f,
            r#"<p>Name <span class="blank name"></span> Date <span class="blank"></span></p>"#
        )?;
        writeln!(f, "<p>What is the smaller angle between the hands of each clock? ")?;
        writeln!(f, "Remember that the hour hand moves too.</p>\n<div class=\"questions\">")?;
        for (number, time) in (first..).zip(times) {
            writeln!(f, "<figure><b>{number}.</b>\n{}", time.question_face())?;
            writeln!(
                f,
                r#"<figcaption>At {time}: <span class="blank"></span>°</figcaption></figure>"#
            )?;
        }
        writeln!(f, "</div>\n</section>")
    }

    fn answer_page(&self, f: &mut Formatter<'_>) -> fmt::Result {
        writeln!(f, "<section class=\"answers\">")?;
        self.header(f, "Answers")?;
        writeln!(
            f,
            "<p>Measured clockwise from the 12, the hour hand turns 30° an hour and 0.5° a"
        )?;
        writeln!(
            f,
            "minute, and the minute hand 6° a minute. Subtract one from the other, and if"
        )?;
        writeln!(f, "that is over 180°, take it from 360°.</p>\n<table>\n<thead><tr>")?;
        for heading in ["Question", "Time", "Hour hand", "Minute hand", "Angle"] {
            write!(f, "<th>{heading}</th>")?;
        }
        writeln!(f, "</tr></thead>")?;
        for (number, time) in (1..).zip(&self.questions) {
            write!(f, "<tr><td>{number}</td><td>{time}</td>")?;
            for angle in [time.hour_hand(), time.minute_hand(), time.angle()] {
                write!(f, "<td>{angle}°</td>")?;
            }
            writeln!(f, "</tr>")?;
        }
        writeln!(f, "</table>\n</section>")
    }

    /// Holds all that it takes to make the sheet again.
    fn header(&self, f: &mut Formatter<'_>, title: &str) -> fmt::Result {
        let (seed, count, step) = (self.seed, self.questions.len(), self.step);
        writeln!(f, "<header><h1>{title}</h1>Seed {seed}, count {count}, step {step}</header>")
    }
}
