//! From names as people type them to checkpoints.

mod index;
mod reading;

use std::sync::OnceLock;

use self::index::Index;
use self::reading::Fit;
use crate::text::fold;
use crate::{Chart, CheckpointId, NamedRoute};

/// The most words in a text that is to be parted into names.
pub const MAX_ROUTE_WORDS: usize = 20_000;
/// The most names that an error offers.
const OFFERED: usize = 10;

/// Finds a chart's checkpoints and routes by name.
///
/// Case never matters. A name may also lack its accents and punctuation, be cut short, or be given
/// by whole words from its middle or end, as long as only one checkpoint fits.
#[derive(Clone, Debug)]
pub struct Names<'a> {
    chart: &'a Chart,
    /// Built only when some name is not given exactly.
    index: OnceLock<Index>,
}

/// Why text names no checkpoint or route.
#[derive(Clone, Debug, Eq, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum NameError {
    /// Nothing fits, but some names are much like it.
    #[error("found {found:?}, which names no checkpoint; did you mean {}?", list(.candidates, "or"))]
    Misspelt {
        /// The text that fits nothing.
        found: String,
        /// Names of checkpoints or routes, the likest first.
        candidates: Vec<String>,
    },
    /// Nothing fits, or comes near.
    #[error("found {found:?}, which names no checkpoint; the chart has {}", list(.candidates, "and"))]
    Unknown {
        /// The text that fits nothing.
        found: String,
        /// The chart's first checkpoints.
        candidates: Vec<String>,
    },
    /// Several checkpoints or routes fit, or the text can be parted into names in several ways.
    #[error("found {found:?}, which could be {}; say which", list(.candidates, "or"))]
    Ambiguous {
        /// The text that fits too much.
        found: String,
        /// The first few things that it could mean.
        candidates: Vec<String>,
    },
    /// A route names only this checkpoint.
    #[error("found only the checkpoint {0:?}; a route needs at least two, as in A-B")]
    OneStop(String),
    /// The text has more than [`MAX_ROUTE_WORDS`].
    #[error("a list of names has at most {MAX_ROUTE_WORDS} words")]
    TooManyWords,
}

impl<'a> Names<'a> {
    /// The names of this chart.
    pub fn new(chart: &'a Chart) -> Self {
        Self { chart, index: OnceLock::new() }
    }

    /// The one checkpoint that `text` names.
    pub fn checkpoint(&self, text: &str) -> Result<CheckpointId, NameError> {
        if let Some(id) = self.chart.id_of(text) {
            return Ok(id);
        }
        match &self.index().find(text, OFFERED + 1)[..] {
            &[name] => Ok(CheckpointId::new(name)),
            [] => Err(self.unknown(text)),
            several => Err(ambiguous(text, self.spell(several))),
        }
    }

    /// The checkpoints that `words` name, in order, as in `["A-C-E"]`, `["A", "C,E"]` or
    /// `["Low", "Hut", "Saint-Luc"]`.
    ///
    /// Hyphens, commas and spaces part names, and may also stand inside them. The reading with the
    /// fewest inexact names wins, then that with the fewest names. No name runs from one of the
    /// `words` into the next if each is an exact name, or if any holds a space.
    pub fn checkpoints(&self, words: &[impl AsRef<str>]) -> Result<Vec<CheckpointId>, NameError> {
        let words: Vec<&str> = words.iter().map(AsRef::as_ref).collect();
        if let Some(exact) = words.iter().map(|word| self.chart.id_of(word)).collect() {
            Ok(exact)
        } else if words.iter().any(|word| word.trim().contains(char::is_whitespace)) {
            let lists = words.iter().map(|word| self.read(word));
            Ok(lists.collect::<Result<Vec<_>, _>>()?.concat())
        } else {
            self.read(&words.join(" "))
        }
    }

    /// The stops of a route: the chart's route of exactly this name, or else two or more
    /// [`checkpoints`](Self::checkpoints), or else the one route whose name fits loosely.
    pub fn route(&self, words: &[impl AsRef<str>]) -> Result<Vec<CheckpointId>, NameError> {
        let text = words.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(" ");
        let (routes, folded) = (self.chart.routes(), fold(&text));
        if let Some(route) = routes.iter().find(|route| fold(route.name()) == folded) {
            return Ok(route.stops().to_vec());
        }
        let error = match self.checkpoints(words) {
            Ok(stops) if stops.len() >= 2 => return Ok(stops),
            Ok(stops) => match stops.first() {
                Some(&only) => NameError::OneStop(self.chart[only].name().to_owned()),
                None => self.unknown(&text),
            },
            Err(error) => error,
        };
        let index = Index::new(routes.iter().map(NamedRoute::name));
        let spell = |found: &[usize]| found.iter().map(|&at| routes[at].name().into()).collect();
        match (&index.find(&text, OFFERED + 1)[..], &index.like(&text, OFFERED)[..]) {
            // An exact checkpoint is a route left unfinished, not the start of a route's name.
            _ if self.chart.id_of(&text).is_some() => Err(error),
            (&[route], _) => Ok(routes[route].stops().to_vec()),
            (several @ [_, ..], _) => Err(ambiguous(&text, spell(several))),
            (_, like @ [_, ..]) if matches!(error, NameError::Unknown { .. }) => {
                Err(NameError::Misspelt { found: text, candidates: spell(like) })
            }
            _ => Err(error),
        }
    }

    fn read(&self, text: &str) -> Result<Vec<CheckpointId>, NameError> {
        if let Some(id) = self.chart.id_of(text) {
            return Ok(vec![id]);
        }
        match reading::words(text).count() {
            0 => return Err(self.unknown(text)),
            1..=MAX_ROUTE_WORDS => {}
            _ => return Err(NameError::TooManyWords),
        }
        let readings = reading::best(text, self.index().most_words(), |run| self.fit(run));
        // A slip of the keys makes its neighbours ambiguous, so it is the better thing to report.
        if let Some(part) = readings[0].iter().find(|part| self.fit(part).is_none()) {
            return Err(self.unknown(part));
        }
        let [one, other] = readings.map(|parts| {
            parts.into_iter().map(|part| self.checkpoint(part)).collect::<Result<Vec<_>, _>>()
        });
        match (one?, other) {
            (one, Ok(other)) if one != other => {
                let names = |ids: Vec<CheckpointId>| {
                    ids.iter().map(|&id| self.chart[id].name()).collect::<Vec<_>>().join(" > ")
                };
                Err(ambiguous(text, vec![names(one), names(other)]))
            }
            (one, _) => Ok(one),
        }
    }

    fn fit(&self, run: &str) -> Option<Fit> {
        if self.chart.id_of(run).is_some() {
            return Some(Fit::Exact);
        }
        let &found = self.index().find(run, 1).first()?;
        let name = self.chart.checkpoints()[found].name();
        let marks = |text: &str| text.matches(|c: char| is_separator(c) && c != ' ').count();
        Some(if marks(run) > marks(name) { Fit::Strained } else { Fit::Loose })
    }

    fn unknown(&self, text: &str) -> NameError {
        let (found, like) = (text.to_owned(), self.index().like(text, OFFERED / 2));
        if like.is_empty() {
            let first = self.chart.checkpoints().iter().take(OFFERED + 1);
            NameError::Unknown { found, candidates: first.map(|at| at.name().into()).collect() }
        } else {
            NameError::Misspelt { found, candidates: self.spell(&like) }
        }
    }

    fn spell(&self, found: &[usize]) -> Vec<String> {
        found.iter().map(|&at| self.chart.checkpoints()[at].name().to_owned()).collect()
    }

    fn index(&self) -> &Index {
        self.index.get_or_init(|| Index::new(self.chart.checkpoints().iter().map(|at| at.name())))
    }
}

fn is_separator(c: char) -> bool {
    c.is_whitespace() || matches!(c, '-' | ',' | '\u{2010}'..='\u{2015}' | '→')
}

fn ambiguous(text: &str, candidates: Vec<String>) -> NameError {
    NameError::Ambiguous { found: text.to_owned(), candidates }
}

/// `"A", "B" or "C"`; a name past those offered stands for all the others.
fn list(names: &[String], conjunction: &str) -> String {
    let mut names: Vec<_> = names.iter().map(|name| format!("{name:?}")).collect();
    if let Some(last) = names.get_mut(OFFERED) {
        *last = "others".to_owned();
    }
    match names.split_last() {
        Some((last, rest @ [_, ..])) => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => names.concat(),
    }
}
