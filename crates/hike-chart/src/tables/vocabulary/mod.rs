//! What the words in headers, titles and cells mean.

mod cells;
mod degrees;
mod lists;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Measure;
pub(crate) use cells::*;
pub(crate) use degrees::position;
use lists::*;

/// What a header says that its column is about.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Topic {
    Distance,
    /// A distance, but as a rule not that of the way: `Miles to town`.
    Aside,
    /// Perhaps a distance: `Cumulative`, `Leg`.
    Stretch,
    /// Metres or feet, of a distance or of a height.
    Length,
    Elevation,
    Ascent,
    Descent,
    /// Ascent, or descent if negative.
    Change,
    From,
    To,
    Name,
    Kind,
    Overnight,
    Counter,
    Remark,
    /// Neither a name, a distance nor a height: a time, a price, a latitude.
    Other,
    Unknown,
}

/// Over what stretch a row's distance or climb is measured.
#[derive(Clone, Copy, Debug, Eq, Ord, PartialEq, PartialOrd)]
pub(crate) enum Span {
    /// Between this row and one beside it.
    Step,
    Unsaid,
    ToNext,
    FromStart,
}

/// Which part of a position a column holds.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(crate) enum Axis {
    Latitude,
    Longitude,
    Both,
}

/// The words of a cell. `ElevGain_ft2` is `elev`, `gain`, `ft` and `2`; a sign is a word too.
pub(crate) struct Words(Vec<String>);

impl Words {
    pub(crate) fn of(text: &str) -> Self {
        let (mut words, mut before) = (Vec::<String>::new(), ' ');
        let plain = text.chars().take(2000).nfkd().filter(|&c| !is_combining_mark(c));
        let mut chars = plain.map(|c| if "−–".contains(c) { '-' } else { c }).peekable();
        while let Some(c) = chars.next() {
            // The minus of `D-`, as against a hyphen or a dash.
            let ends_word = chars.peek().is_none_or(|&c| !c.is_alphanumeric() && c != ' ');
            let is_minus = c == '-' && (ends_word || before != ' ' && chars.peek() == Some(&' '));
            let goes_on = c.is_numeric() && before.is_numeric()
                || c.is_alphabetic()
                    && before.is_alphabetic()
                    && !(c.is_uppercase() && before.is_lowercase());
            match words.last_mut() {
                Some(word) if goes_on => word.extend(c.to_lowercase()),
                _ if c.is_alphanumeric() || is_minus || "%#+↑↓([✓✔".contains(c) => {
                    words.push(c.to_lowercase().collect());
                }
                _ => {}
            }
            before = c;
        }
        Self(words)
    }

    fn has(&self, list: &str) -> bool {
        self.0.iter().any(|word| is_in(word, list))
    }

    /// Whether there is nothing but numbers, units and words of these lists.
    fn has_only(&self, lists: &[&str]) -> bool {
        self.0.iter().all(|word| {
            !word.starts_with(char::is_alphabetic)
                || Measure::named(word).is_some()
                || lists.iter().any(|list| is_in(word, list))
        })
    }

    /// The unit that a column's header names: the last, as in `Mile marker (km)`.
    pub(crate) fn measure(&self) -> Option<Measure> {
        let named = self.0.iter().rev().find_map(|word| Measure::named(word));
        named.or(self.has("mileage milage milepost mileposts mp").then_some(Measure::Miles))
    }

    /// The units that a title gives, each for a `Distance`, an `Elevation` or any `Length`.
    /// `Distances in miles` and `Chart (km)` give one; `Three Mile Lake` and `96 miles` do not.
    pub(crate) fn stated_measures(&self) -> impl Iterator<Item = (Topic, Measure)> {
        let subject = |word: &String| {
            let is_height = [ELEVATION, ASCENT, DESCENT, HEIGHT_CHANGE].map(|l| is_in(word, l));
            let height = is_height.contains(&true).then_some(Topic::Elevation);
            height.or(is_in(word, DISTANCE).then_some(Topic::Distance))
        };
        self.0.iter().enumerate().filter_map(move |(at, word)| {
            if is_in(word, "mileage mileages milepost mileposts") {
                return Some((Topic::Distance, Measure::Miles));
            }
            let (measure, last) = (Measure::named(word)?, self.0[..at].last());
            let is_stated = last.map_or(self.0.len() == 1, |last| {
                is_in(last, "in en ( [ unit units einheit") || subject(last).is_some()
            });
            if measure.is_long() {
                let is_amount = last.is_some_and(|last| last.starts_with(char::is_numeric));
                let is_plural = is_in(word, "km miles kilometres kilometers");
                return (is_stated || is_plural && !is_amount)
                    .then_some((Topic::Distance, measure));
            }
            let topic = self.0[..at].iter().rev().chain(&self.0[at..]).find_map(subject);
            is_stated.then_some((topic.unwrap_or(Topic::Length), measure))
        })
    }

    /// Whether this heads something other than a place: `Notes`, but not `High Camp`.
    pub(crate) fn is_label(&self) -> bool {
        let lists = [TOTAL, REMARK, ELEVATION, KIND, BESIDE_A_MATRIX, FILLER, DISTANCE];
        lists[..5].iter().any(|list| self.has(list)) && self.has_only(&lists)
    }

    /// Whether there is nothing but units, as in the row under a header.
    pub(crate) fn is_unit(&self) -> bool {
        let has_number = self.0.iter().any(|word| word.starts_with(char::is_numeric));
        self.measure().is_some() && !has_number && self.has_only(&["in"])
    }

    /// Whether two headers differ only in a last number or letter: `node1` and `node2`.
    pub(crate) fn pairs_with(&self, other: &Self) -> bool {
        self.0.split_last().zip(other.0.split_last()).is_some_and(|((a, stem), (b, other))| {
            stem == other && [("1", "2"), ("a", "b"), ("u", "v")].contains(&(a, b))
        })
    }

    /// Whether this is `Day`, `Stage no` or `Day 3`.
    pub(crate) fn is_day(&self) -> bool {
        self.has(DAY) && self.has_only(&[DAY, COUNTER, FILLER])
    }

    /// Whether this is a time or a date: `6:00 AM`, `1 May`, `Monday`.
    pub(crate) fn is_calendar(&self) -> bool {
        let is_part =
            |word: &String| !word.starts_with(char::is_alphabetic) || is_in(word, CALENDAR);
        let is_code = self.0.first().is_none_or(|word| word.len() < 3 && word.as_str() >= "a");
        self.0.iter().all(is_part) && !is_code
    }

    /// Whether these remarks may stand in for names, as `Notes` would not.
    pub(crate) fn is_description(&self) -> bool {
        self.has("description desc")
    }

    /// Whether this heads remarks, or what a walker asks of a place: `Water`, `Phone`, `Hotel`.
    pub(crate) fn heads_notes(&self) -> bool {
        match self.topic() {
            Topic::Remark | Topic::Overnight => true,
            Topic::Distance | Topic::Aside => false,
            _ => self.has(AMENITY),
        }
    }

    /// The part of a position that this heads. That of a leg's start is not its row's.
    pub(crate) fn axis(&self) -> Option<Axis> {
        match [LATITUDE, LONGITUDE].map(|list| self.has(list)) {
            _ if self.has(FROM) => None,
            [true, false] => Some(Axis::Latitude),
            [false, true] => Some(Axis::Longitude),
            [has_both, _] => (has_both || self.has(POSITION)).then_some(Axis::Both),
        }
    }

    /// Whether this is German's one word for a length and a longitude.
    pub(crate) fn may_be_longitude(&self) -> bool {
        self.has("lange laenge") && self.measure().is_none()
    }

    /// Whether this is more than a word, as `hut - no water` is.
    pub(crate) fn is_phrase(&self) -> bool {
        self.0.len() > 1
    }

    pub(crate) fn tells_of_an_end(&self) -> bool {
        (self.has(TO) || self.has(OVERNIGHT)) && self.span() == Span::Unsaid
    }

    pub(crate) fn tells_of_travel(&self) -> bool {
        self.has(TRAVEL)
    }

    /// Whether this tells of a day without walking.
    pub(crate) fn tells_of_day_off(&self) -> bool {
        self.has(REST) || self.has(DAY_OFF) || self.has(TRAVEL)
    }

    pub(crate) fn is_yes(&self) -> bool {
        self.0.first().is_some_and(|word| is_in(word, YES))
    }

    /// Whether this is a kind and no more, as `hut` is and `Low Hut` is not.
    pub(crate) fn is_kind(&self) -> bool {
        self.0.len() == 1 && (self.has(OVERNIGHT) || self.has(REST))
    }

    /// Whether two names may be one place: one is part of the other, or a letter or two differ.
    pub(crate) fn resembles(&self, other: &Self) -> bool {
        let within = |a: &Self, b: &Self| a.0.iter().all(|word| b.0.contains(word));
        let [a, b] = [self, other].map(|words| words.0.concat());
        let digits = |name: &str| name.replace(|c: char| !c.is_numeric(), "");
        within(self, other)
            || within(other, self)
            || digits(&a) == digits(&b) && strsim::osa_distance(&a, &b) * 5 <= a.len().max(b.len())
    }

    pub(crate) fn topic(&self) -> Topic {
        let has = |list| self.has(list);
        let is_height = has(ELEVATION) || has(HEIGHT_CHANGE);
        let is_long = self.measure().is_some_and(Measure::is_long);
        let is_signed = is_height || has("d m ft") || self.0.len() == 1;
        let is_up = has(ASCENT) || has("↑") || is_signed && has("+");
        let is_down = has(DESCENT) || has("↓") || is_signed && has("-");
        let is_distance = (is_long || has(DISTANCE)) && !is_height;
        // The first that holds decides: "Distance from start" is no `From`, "Start time" no `Name`.
        let rules = [
            (is_distance && has(DISTANCE) && has(OTHER), Topic::Aside),
            (has(OTHER) || is_long && has("per") && (is_up || is_down), Topic::Other),
            (is_distance && (has(ASIDE) || has(TRAVEL)), Topic::Aside),
            (is_distance, Topic::Distance),
            (is_up && !is_down, Topic::Ascent),
            (is_down && !is_up, Topic::Descent),
            (is_up || has(HEIGHT_CHANGE) || is_height && has(CHANGE), Topic::Change),
            (is_height, Topic::Elevation),
            (has("date datum"), Topic::Other),
            (has(REMARK), Topic::Remark),
            (has(KIND), Topic::Kind),
            (self.measure().is_some(), Topic::Length),
            (has(FROM), Topic::From),
            (has(TO), Topic::To),
            (has(NAME), Topic::Name),
            (has(OVERNIGHT), Topic::Overnight),
            (has(COUNTER) || has(DAY), Topic::Counter),
            (self.span() != Span::Unsaid || has("weight cost"), Topic::Stretch),
        ];
        rules.into_iter().find(|&(holds, _)| holds).map_or(Topic::Unknown, |(_, topic)| topic)
    }

    pub(crate) fn span(&self) -> Span {
        if self.has(TO_THE_NEXT) {
            Span::ToNext
        } else if self.has(ONE_STEP) && !self.has("cumulative cum running") {
            Span::Step
        } else if self.has(FROM_THE_START) {
            Span::FromStart
        } else {
            Span::Unsaid
        }
    }
}

fn is_in(word: &str, list: &str) -> bool {
    let is_edge = |byte: Option<&u8>| byte.is_none_or(|&byte| byte == b' ');
    let bytes = list.as_bytes();
    let is_whole = |at: usize| is_edge(bytes[..at].last()) && is_edge(bytes.get(at + word.len()));
    list.match_indices(word).any(|(at, _)| is_whole(at))
}
