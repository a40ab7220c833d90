//! A table is taken at its word, and what is not used is named.

use hike_chart::Role;

use crate::{assert_walks, climb, columns, names, read};

#[test]
fn distances_that_rise_from_zero_are_mileposts_even_above_their_sum() {
    let file = "Place,km\nA,0\nB,4\nC,7\nTotal,11";
    assert_walks(&columns(""), &[(file, "km: A 4 B 3 C", "--column leg=2")]);
    assert_walks(&columns("leg=km"), &[(file, "km: A 4 B 7 C", "")]);
    assert_walks(&columns(""), &[(&file.replace("km", "Leg km"), "km: A 4 B 7 C", "")]);
}

#[test]
fn a_total_under_an_unknown_word_is_not_walked_in_silence() {
    let (way, further) = ("km: A 9 B 14 C 6 D", "km: A 9 B 14 C 6 D 29 celkem");
    assert_walks(
        &columns(""),
        &[
            ("Den,Etapa,km\n1,A → B,9\n2,B → C,14\n3,C → D,6\n,celkem,29", way, ""),
            ("Place,Leg km\nA,0\nB,9\nC,14\nD,6\ncelkem,29", further, "call it Total"),
            ("Route,km\nA → B,9\nB → C,14\nC → D,6\nD → A,29", &format!("{way} 29 A"), ""),
        ],
    );
}

#[test]
fn a_point_among_large_whole_numbers_may_mark_thousands() {
    assert_walks(
        &columns(""),
        &[
            ("Von|Nach|km\nA|B|578\nB|C|1.052", "km: A 578 B 1.052 C", "--decimal comma"),
            ("Von|Nach|km\nA|B|57.8\nB|C|1.052", "km: A 57.8 B 1.052 C", ""),
            ("Place|km\nA|0\nB|1.052", "km: A 1.052 B", ""),
        ],
    );
}

#[test]
fn the_ascent_of_a_leg_is_its_own_unless_the_header_says_otherwise() {
    let last_ascent = |header: &str, row: fn(usize) -> String| {
        let rows: String =
            (1..=6).map(|at| format!("\n{},{},{at}00", row(at), 9 - at % 3)).collect();
        let chart = read(format!("{header}{rows}")).into_chart();
        let [.., from, to] = names(&chart)[..] else { panic!() };
        climb(&chart, from, to).unwrap().0
    };
    let leg = |at| format!("Hut {},Hut {at}", at - 1);
    assert_eq!(last_ascent("From,To,km,Ascent", leg), 600);
    assert_eq!(last_ascent("Day,Night,km,Ascent", |at| format!("{at},Hut {at}")), 600);
    assert_eq!(last_ascent("From,To,km,Total ascent", leg), 100);
    let short = "From,To,km,Cumulative ascent\nA,B,4,300\nB,C,3,400";
    assert_walks(&columns(""), &[(short, "km: A 4 +300-0 B 3 +100-0 C", "")]);
}

#[test]
fn a_word_in_the_notes_drops_no_row() {
    assert_walks(
        &columns(""),
        &[
            (
                "Day,From,To,km,Notes\n1,A,B,20,\n2,B,C,55,bus stop\n3,C,D,20,",
                "km: A 20 B 55 C 20 D",
                "line 3 may be a ride",
            ),
            (
                "Day,km,Notes\n1,9,steep\n2,14,average\n3,6,wet",
                "km: Start 9 End of Day 1 14 End of Day 2 6 End of Day 3",
                "",
            ),
            ("Day,Place,Leg km,Notes\n1,A,9,\n2,B,0,lunch\n3,C,6,", "km: Start 9 A 0 B 6 C", ""),
        ],
    );
}

#[test]
fn sentences_are_names_only_if_nothing_else_is() {
    let column = |file: &str| read(file).layout().unwrap().column(Role::Name);
    let rows = "Take the bus to its last stop.,0,Road\nPiped spring on the left of the way,4,CS\n\
                Drive home.,7,CS\nNo water for many miles,9,CS";
    assert_eq!(column(&format!("Key point,km,Description\n{rows}")), Some(2));
    assert_eq!(column(&format!("Notes,km,Type\n{rows}")), Some(0));
}

#[test]
fn a_few_repeated_words_are_no_names() {
    let file = "Day,km,Source\n1,9,map\n2,14,GPS\n3,6,map + GPS\n4,8,GPS + map\n5,7,map\n6,9,GPS";
    assert_eq!(names(read(file).chart())[..2], ["Start", "End of Day 1"]);
}

#[test]
fn the_altitudes_of_both_ends_are_read() {
    let way = "km: A 8 +300-0 B 6 +0-400 C";
    assert_walks(
        &columns(""),
        &[
            ("From,To,km,Start alt,End alt\nA,B,8,900,1200\nB,C,6,1200,800", way, ""),
            ("Von;Nach;km;Starthöhe;Zielhöhe\nA;B;8;900;1200\nB;C;6;1200;800", way, ""),
            ("Stage,km,Altitude\nA → B,8,900 m → 1200 m\nB → C,6,1200 m → 800 m", way, ""),
            (
                "Day,Night,km,Start alt,End alt\n1,B,18,900,1200\n2,C,6,1200,800\n3,D,9,800,850",
                "km: Start 18 +300-0 B 6 +0-400 C 9 +50-0 D",
                "",
            ),
            (
                "Day,From,km,Start alt,End alt\n1,A,18,900,1200\n2,B,6,1200,800\n3,C,9,800,850",
                "km: A 18 +300-0 B 6 +0-400 C 9 +50-0 End",
                "",
            ),
        ],
    );
    let file = "From,To,km,innen,oda\nA,B,8,900,1200\nB,C,6,1200,800";
    assert_walks(&columns("start-elevation=innen elevation=oda"), &[(file, way, "")]);
}

#[test]
fn the_summary_ends_with_the_columns_that_are_not_used() {
    let unused = |file| read(file).summary().split_once("; not used: ").map(|it| it.1.to_owned());
    assert_eq!(
        unused("Day,From,To,Length,,fel,Guide,Spare\n1,A,B,4,km,300,Ann,").as_deref(),
        Some("\"fel\", \"Guide\" (see --column)")
    );
    assert_eq!(
        unused(",A,B,Guide\nA,0,2,Ann\nB,2,0,Bo").as_deref(),
        Some("\"Guide\" (see --column)")
    );
    assert_eq!(unused("From,To,km\nA,B,4"), None);
}
