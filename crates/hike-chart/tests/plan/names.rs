//! Names as people type them.

use hike_chart::{Chart, ChartBuilder, MAX_ROUTE_WORDS, NameError, Names, Unit};
use proptest::prelude::*;

use crate::fixtures::cases;

const VALLEY: &[&str] = &[
    "Saint-Luc",
    "Low Hut",
    "High Hut",
    "Mount Marcy",
    "Lake",
    "Lake Colden",
    "Col du Midi",
    "Bælg Sø",
    "Hörnli, old hut",
    "St. Mary's",
    "富士山",
];

fn places(names: &[&str]) -> Chart {
    let mut chart = ChartBuilder::new(Unit::Kilometres);
    names.iter().for_each(|name| _ = chart.place(name).unwrap());
    chart.build().unwrap()
}

fn read(chart: &Chart, words: &[&str]) -> String {
    match Names::new(chart).route(words) {
        Ok(stops) => stops.iter().map(|&id| chart[id].name()).collect::<Vec<_>>().join(" | "),
        Err(error) => error.to_string(),
    }
}

#[test]
fn a_route_is_read_however_it_is_parted() {
    let chart = places(VALLEY);
    for words in [
        &["Saint-Luc-Low Hut-Lake"][..],
        &["Saint-Luc", "Low Hut", "Lake"],
        &["saint-luc", "LOW", "hut", "lake"],
        &[" saint luc – low-hut,  lake "],
        &["Saint-Luc → Low Hut -> Lake"],
        &["luc-low-lake"],
        &["sa", "lo", "lake"],
    ] {
        assert_eq!(read(&chart, words), "Saint-Luc | Low Hut | Lake", "{words:?}");
    }
}

#[test]
fn accents_and_punctuation_may_be_left_out() {
    let read =
        read(&places(VALLEY), &["baelg so-hornli-st marys-富士-Ho\u{308}rnli, old hut-marcy"]);
    assert_eq!(
        read,
        "Bælg Sø | Hörnli, old hut | St. Mary's | 富士山 | Hörnli, old hut | Mount Marcy"
    );
}

#[test]
fn exact_names_win_and_then_the_fewest() {
    let chart = places(&["A", "B", "A-B", "C", "C D East", "D", "Été", "Ete"]);
    assert_eq!(read(&chart, &["A-B-C"]), "A-B | C");
    assert_eq!(read(&chart, &["A", "B", "C"]), "A | B | C");
    assert_eq!(read(&chart, &["A C D"]), "A | C | D");
    assert_eq!(read(&chart, &["ete-ÉTÉ"]), "Ete | Été");
}

#[test]
fn a_hyphen_parts_names_sooner_than_a_space_does() {
    let chart = places(VALLEY);
    assert_eq!(read(&chart, &["marcy-lake col"]), "Mount Marcy | Lake Colden");
    assert_eq!(read(&chart, &["marcy-lake-col"]), "Mount Marcy | Lake | Col du Midi");
}

#[test]
fn a_name_in_doubt_is_refused_with_its_candidates() {
    let chart = places(VALLEY);
    assert_eq!(
        read(&chart, &["lake-hut"]),
        r#"found "hut", which could be "Low Hut", "High Hut" or "Hörnli, old hut"; say which"#
    );
    assert_eq!(
        read(&chart, &["lake-Mount Macry"]),
        r#"found "Macry", which names no checkpoint; did you mean "Mount Marcy" or "St. Mary's"?"#
    );
    assert!(read(&chart, &["lake-xyz"]).ends_with(r#""St. Mary's" and others"#));
    assert_eq!(
        read(&places(&["A", "A-B", "B-C", "C"]), &["A-B-C"]),
        r#"found "A-B-C", which could be "A-B > C" or "A > B-C"; say which"#
    );
}

#[test]
fn an_unknown_name_is_not_taken_for_two_others() {
    let chart = places(VALLEY);
    let refusal = r#"found "Mount Midi", which names no checkpoint; did you mean "Mount Marcy" or "Col du Midi"?"#;
    assert_eq!(read(&chart, &["Lake-Mount Midi"]), refusal);
    assert_eq!(read(&chart, &["Lake", "Mount Midi"]), refusal);
    assert_eq!(Names::new(&chart).checkpoints(&["Mount Midi"]).unwrap_err().to_string(), refusal);
    assert_eq!(read(&chart, &["luc marcy midi"]), "Saint-Luc | Mount Marcy | Col du Midi");
}

#[test]
fn a_route_has_two_stops_or_a_name() {
    let chart = Chart::sample();
    assert_eq!(read(&chart, &["ridge", "WAY"]), "A | C | E");
    assert_eq!(read(&chart, &["valley"]), "A | B | D | E");
    assert!(read(&chart, &["way"]).contains(r#""Ridge Way" or "Valley Way""#));
    assert!(read(&chart, &["rigde"]).contains(r#"did you mean "Ridge Way""#));
    assert_eq!(Names::new(&chart).route(&["a"]), Err(NameError::OneStop("A".into())));
    for nothing in ["", " - ", "&"] {
        assert!(matches!(Names::new(&chart).route(&[nothing]), Err(NameError::Unknown { .. })));
    }
}

#[test]
fn the_words_of_a_route_are_limited() {
    let chart = Chart::sample();
    let read = |words| Names::new(&chart).checkpoints(&["A-".repeat(words)]).map(|ids| ids.len());
    assert_eq!(read(MAX_ROUTE_WORDS), Ok(MAX_ROUTE_WORDS));
    assert_eq!(read(MAX_ROUTE_WORDS + 1), Err(NameError::TooManyWords));
}

proptest! {
    #![proptest_config(cases(200))]

    #[test]
    fn whole_names_joined_by_hyphens_read_back(
        stops in prop::collection::vec(prop::sample::select(VALLEY), 2..8),
    ) {
        let typed = stops.join("-").to_uppercase();
        prop_assert_eq!(read(&places(VALLEY), &[&typed]), stops.join(" | "));
    }

    #[test]
    fn any_name_can_be_given_as_a_word_of_its_own(name in "[!-~]\\PC{0,12}") {
        let chart = places(&["the first of two places", &name]);
        let stops = Names::new(&chart).route(&["The first of two places", &name]);
        prop_assert_eq!(stops, Ok(chart.ids().collect()));
    }
}
