//! What a reader has to say about a file.

use std::collections::BTreeMap;

/// Notes and warnings, as they are collected.
#[derive(Default)]
pub(crate) struct Notes {
    notes: Messages,
    warnings: Messages,
}

impl Notes {
    pub(crate) fn add(&mut self, note: String) {
        self.notes.spelt_out.push(note);
    }

    pub(crate) fn warn(&mut self, warning: String) {
        self.warnings.spelt_out.push(warning);
    }

    pub(crate) fn warnings(&self) -> &[String] {
        &self.warnings.spelt_out
    }

    /// Adds one of a kind that may come by the thousand. `topic` names them in the plural.
    pub(crate) fn add_one_of(&mut self, topic: &'static str, note: impl FnOnce() -> String) {
        self.notes.add(topic, note);
    }

    pub(crate) fn warn_one_of(&mut self, topic: &'static str, warning: impl FnOnce() -> String) {
        self.warnings.add(topic, warning);
    }

    /// The notes, and the warnings.
    pub(crate) fn finish(self) -> [Vec<String>; 2] {
        [self.notes, self.warnings].map(Messages::finish)
    }
}

/// Messages, of which only the first few on each topic are spelt out.
#[derive(Default)]
struct Messages {
    spelt_out: Vec<String>,
    counts: BTreeMap<&'static str, usize>,
}

impl Messages {
    const PER_TOPIC: usize = 3;

    fn add(&mut self, topic: &'static str, message: impl FnOnce() -> String) {
        let count = self.counts.entry(topic).or_default();
        *count += 1;
        if *count <= Self::PER_TOPIC {
            self.spelt_out.push(message());
        }
    }

    fn finish(mut self) -> Vec<String> {
        let many = self.counts.iter().filter(|&(_, &count)| count > Self::PER_TOPIC);
        self.spelt_out
            .extend(many.map(|(topic, count)| format!("there are {count} {topic} in all")));
        self.spelt_out
    }
}
