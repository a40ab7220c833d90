//! What the words in headers, titles and cells mean, in English and the languages of the Alps
//! and the Camino. Each list is in lower case and without accents, as [`Words`] are.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::Kind;
use crate::model::Measure;

const DISTANCE: &str = "distance distances dist length len mileage milage milepost mileposts mp \
    kilometrage chainage pk distanz entfernung lange laenge strecke distancia distanza longueur \
    lunghezza afstand";
const FROM_THE_START: &str = "cumulative cumul cumulated cumulee cum cumm accumulated accum total \
    running overall milepost mileposts marker mp pk post chainage start begin trailhead nobo sobo \
    northbound southbound remaining go gesamt kumuliert acumulado acumulada progressiva";
const ONE_STEP: &str = "leg segment seg section stage split previous prev prior last between \
    interval incremental delta daily day etappe etape etapa tappa teilstrecke parcial partielle";
const TO_THE_NEXT: &str = "next following nachsten suivant";
const ASIDE: &str = "off offtrail detour spur side town water resupply crow straight luftlinie";
const ASCENT: &str = "ascent ascents ascend asc gain gained climb climbing up uphill positive \
    positif positivo aufstieg anstieg bergauf auf montee salita subida ascenso stijging";
const DESCENT: &str = "descent descents descend loss lost drop down downhill negative negatif \
    negativo abstieg bergab descente discesa bajada descenso daling";
const ELEVATION: &str = "elevation elevations elev ele altitude alt height heights masl asl hohe \
    hoehe seehohe altitud altitudine altura quota hoogte";
const CHANGE: &str = "change diff difference net delta";
const HEIGHT_CHANGE: &str = "hm hohenmeter hoehenmeter denivele dislivello desnivel";
const FROM: &str = "from start starting origin source src begin departure von de depart da \
    partenza desde origen inicio van";
const TO: &str = "to end ending finish destination dest target dst arrival nach bis ziel vers \
    arrivee arrivo hasta destino fin naar";
const NAME: &str = "name names checkpoint waypoint place location landmark point station stop \
    town village peak summit junction feature poi ort wegpunkt nom lieu nome nombre lugar naam";
const KIND: &str = "kind type category typ art tipo categorie kategorie";
const REMARK: &str = "note notes comment comments remark remarks description desc details info \
    bemerkung bemerkungen notiz notizen remarques notas";
const OTHER: &str = "time times duration hours hour hrs hr h minutes mins min max pace speed \
    mph kmh kph per avg average lat latitude lon lng longitude easting northing utm grade slope \
    gradient % price zip year bearing population zeit gehzeit dauer duree temps tempo tiempo \
    date datum url link phone";
const COUNTER: &str = "id no nr num number index order seq # day days stage tag etappe";
const TOTAL: &str =
    "total totals subtotal sum summe gesamt insgesamt totale totaal average days nights";
const FILLER: &str = "grand sub per overall of the in all trip route trail hike walk week section leg \
    legs stages sea level above";
const OVERNIGHT: &str = "overnight night sleep hut huts camp camping campsite campsites campground \
    tent tentsite shelter lean leanto cabin bothy bunkhouse hostel hotel motel inn lodge lodging \
    guesthouse accommodation bivouac bivy refuge gite cabane hutte huette ubernachtung biwak \
    rifugio bivacco refugio albergue";
const REST: &str = "rest break pause lunch picnic rast rastplatz pausa descanso";
const BESIDE_A_MATRIX: &str = "overnight id no nr index # date time hours minutes ascent descent \
    gain lat lon latitude longitude";
const YES: &str = "yes y x true 1 ja oui si ✓ ✔";
const NO: &str = "no not non kein keine closed";

/// The words of a cell. `ElevGain_ft2` is `elev`, `gain`, `ft` and `2`; a sign is a word too.
pub(super) struct Words(Vec<String>);

impl Words {
    pub(super) fn of(text: &str) -> Self {
        let (mut words, mut before) = (Vec::<String>::new(), ' ');
        let mut chars =
            text.chars().take(2000).nfkd().filter(|&c| !is_combining_mark(c)).peekable();
        while let Some(c) = chars.next() {
            // The minus of `D-`, as against a hyphen or a dash.
            let is_minus =
                c == '-' && before != ' ' && !chars.peek().is_some_and(|c| c.is_alphanumeric());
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

    fn any_of(&self, list: &str) -> bool {
        self.0.iter().any(|word| is_in(word, list))
    }

    /// Whether there is nothing but numbers, units and words of these lists.
    fn all_of(&self, lists: &[&str]) -> bool {
        self.0.iter().all(|word| {
            !word.starts_with(char::is_alphabetic)
                || Measure::named(word).is_some()
                || lists.iter().any(|list| is_in(word, list))
        })
    }

    /// The unit that a column's header names: the last, as in `Mile marker (km)`.
    pub(super) fn measure(&self) -> Option<Measure> {
        let named = self.0.iter().rev().find_map(|word| Measure::named(word));
        named.or(self.any_of("mileage milage milepost mileposts mp").then_some(Measure::Miles))
    }

    /// The units that a title gives for distances. `Distances in miles` and `Chart (km)` give
    /// one; `Three Mile Lake`, `96 miles of moor` and `Heights in feet` do not.
    pub(super) fn stated_measures(&self) -> impl Iterator<Item = Measure> {
        self.0.iter().enumerate().filter_map(|(at, word)| {
            if is_in(word, "mileage mileages milepost mileposts") {
                return Some(Measure::Miles);
            }
            let before = &self.0[at.saturating_sub(3)..at];
            let last = before.last().map_or("", String::as_str);
            let is_led_in = is_in(last, "in en ( [ unit units einheit") || is_in(last, DISTANCE);
            let is_height =
                before.iter().any(|w| [ELEVATION, ASCENT, DESCENT].iter().any(|l| is_in(w, l)));
            match Measure::named(word)? {
                _ if last.starts_with(char::is_numeric) => None,
                long @ (Measure::Kilometres | Measure::Miles) => (is_led_in
                    || self.0.len() == 1
                    || is_in(word, "km miles kilometres kilometers"))
                .then_some(long),
                short => ((is_led_in || self.0.len() == 1) && !is_height).then_some(short),
            }
        })
    }

    /// Whether this heads something other than a place: `Notes`, but not `High Camp`.
    pub(super) fn is_label(&self) -> bool {
        let lists = [TOTAL, REMARK, ELEVATION, KIND, BESIDE_A_MATRIX];
        lists.iter().any(|list| self.any_of(list))
            && self.all_of(&[&lists.join(" "), FILLER, DISTANCE])
    }

    /// Whether there is nothing but units, as in the row under a header.
    pub(super) fn is_unit(&self) -> bool {
        self.measure().is_some()
            && !self.0.iter().any(|w| w.starts_with(char::is_numeric))
            && self.all_of(&["in"])
    }

    /// Whether two headers differ only in a last number or letter: `node1` and `node2`.
    pub(super) fn pairs_with(&self, other: &Self) -> bool {
        match (self.0.split_last(), other.0.split_last()) {
            (Some((a, stem)), Some((b, other_stem))) => {
                stem == other_stem && [("1", "2"), ("a", "b"), ("u", "v")].contains(&(a, b))
            }
            _ => false,
        }
    }

    /// What a column under this header holds.
    pub(super) fn role(&self) -> Role {
        let has = |list| self.any_of(list);
        let is_height = has(ELEVATION) || has(HEIGHT_CHANGE);
        let is_long = matches!(self.measure(), Some(Measure::Kilometres | Measure::Miles));
        let is_distance = (is_long || has(DISTANCE)) && !is_height;
        let is_signed = is_height || has("d m ft");
        let is_up = has(ASCENT) || has("↑") || is_signed && has("+");
        let is_down = has(DESCENT) || has("↓") || is_signed && has("-");
        let span = self.span();
        // The first that holds decides: "Distance from start" is no `From`, "Start time" no `Name`.
        let rules = [
            (has(OTHER), Role::Other),
            (is_distance && has(ASIDE), Role::Aside),
            (is_distance, Role::Distance(span)),
            (is_up && !is_down, Role::Ascent(span)),
            (is_down && !is_up, Role::Descent(span)),
            (is_up || has(HEIGHT_CHANGE) || is_height && has(CHANGE), Role::Change),
            (is_height, Role::Elevation),
            (has(REMARK), Role::Remark),
            (has(KIND), Role::Kind),
            (self.measure().is_some(), Role::Length),
            (has(FROM), Role::From),
            (has(TO), Role::To),
            (has(NAME), Role::Name),
            (has(OVERNIGHT), Role::Overnight),
            (has(COUNTER), Role::Counter),
            (span != Span::Unsaid, Role::Maybe(span)),
        ];
        rules.into_iter().find(|&(holds, _)| holds).map_or(Role::Unknown, |(_, role)| role)
    }

    fn span(&self) -> Span {
        if self.any_of(TO_THE_NEXT) {
            Span::ToNext
        } else if self.any_of(ONE_STEP) && !self.any_of("cumulative cum running") {
            Span::Step
        } else if self.any_of(FROM_THE_START) {
            Span::FromStart
        } else {
            Span::Unsaid
        }
    }
}

fn is_in(word: &str, list: &str) -> bool {
    let is_edge = |byte: Option<&u8>| byte.is_none_or(|&byte| byte == b' ');
    let bytes = list.as_bytes();
    !word.is_empty()
        && list
            .match_indices(word)
            .any(|(at, _)| is_edge(bytes[..at].last()) && is_edge(bytes.get(at + word.len())))
}

/// What a header says that its column holds.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(super) enum Role {
    Distance(Span),
    /// A distance, but as a rule to something off the way: `Miles to town`.
    Aside,
    /// Perhaps a distance: `Cumulative`, `Leg`.
    Maybe(Span),
    /// Metres or feet, of a distance or of a height.
    Length,
    Elevation,
    Ascent(Span),
    Descent(Span),
    /// Ascent, or descent if negative.
    Change,
    From,
    To,
    Name,
    Kind,
    /// A yes or no to staying the night.
    Overnight,
    Counter,
    Remark,
    /// Neither a name, a distance nor a height: a time, a date, a latitude.
    Other,
    Unknown,
}

/// Over what stretch a row's distance or climb is measured.
#[derive(Clone, Copy, Debug, Eq, PartialEq)]
pub(super) enum Span {
    Unsaid,
    FromStart,
    /// Between this row and one beside it.
    Step,
    ToNext,
}

/// The kind that a cell such as `Hut` or `lunch stop` names.
pub(super) fn kind_in(cell: &str) -> Option<Kind> {
    let words = Words::of(cell);
    if words.any_of(OVERNIGHT) && !words.any_of(NO) {
        Some(Kind::Overnight)
    } else {
        words.any_of(REST).then_some(Kind::Rest)
    }
}

/// Whether a cell labels a sum, as `Total`, `Days` and `Day 2 total (km)` do and `Total Ridge` does not.
pub(super) fn is_total(cell: &str) -> bool {
    // Every row is asked, so most are turned away before they are split into words.
    let stems: [&[u8]; 6] = [b"tot", b"sum", b"ges", b"ave", b"day", b"nig"];
    cell.as_bytes()
        .windows(3)
        .any(|three| stems.iter().any(|stem| three.eq_ignore_ascii_case(stem)))
        && {
            let words = Words::of(cell);
            words.any_of(TOTAL)
                && words.all_of(&[TOTAL, FILLER, COUNTER, DISTANCE, ASCENT, DESCENT])
        }
}

/// Whether a cell is a kind and no more, as `hut` is and `Low Hut` is not.
pub(super) fn is_kind(cell: &str) -> bool {
    matches!(&Words::of(cell).0[..], [word] if is_in(word, OVERNIGHT) || is_in(word, REST))
}

/// The kind that a cell gives under a header of this role.
pub(super) fn kind_under(role: Role, cell: &str) -> Option<Kind> {
    let is_yes =
        || role == Role::Overnight && Words::of(cell).0.first().is_some_and(|w| is_in(w, YES));
    kind_in(cell).or_else(|| is_yes().then_some(Kind::Overnight))
}
