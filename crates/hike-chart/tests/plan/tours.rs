//! Tours, against every order of their places and against charts whose best tour is known.

use std::ops::ControlFlow::{Break, Continue};

use hike_chart::{
    Chart, MAX_PROVEN_PLACES, MAX_TOUR_PLACES, Planner, Tour, TourError, TourProgress, Unit,
};
use proptest::prelude::*;

use crate::fixtures::*;

/// The least cost from `at` past all of `left` to `end`, by trying every order.
fn brute_force(least: &[Vec<f64>], at: usize, left: &[usize], end: usize) -> f64 {
    let ways = left.iter().map(|&next| {
        let rest: Vec<_> = left.iter().copied().filter(|&place| place != next).collect();
        least[at][next] + brute_force(least, next, &rest, end)
    });
    ways.reduce(f64::min).unwrap_or(least[at][end])
}

/// The places `0..count`, numbered out of order, with a leg wherever `far` gives one.
fn scrambled(count: usize, far: impl Fn(usize, usize) -> Option<f64>) -> Chart {
    let places = || (0..count).map(|place| place * 101 % count);
    let pairs = places().flat_map(|from| places().map(move |to| (from, to)));
    let leg = |(a, b): (usize, usize)| Some((a.to_string(), b.to_string(), km(far(a, b)?)));
    Chart::from_legs(Unit::Kilometres, pairs.filter_map(leg)).unwrap()
}

/// A tour of all the chart, with the search cut short, as a debug build is slow.
fn searched<'a>(chart: &'a Chart, from: &str, to: &str, seed: u64) -> Tour<'a> {
    let [from, to] = [from, to].map(|name| chart.id_of(name).unwrap());
    let progress = |progress| match progress {
        TourProgress::Searching(0.05..) => Break(()),
        _ => Continue(()),
    };
    let tour = Planner::new(chart).tour(from, &ids(chart), to, seed, progress).unwrap();
    assert_walkable(chart, tour.walk());
    assert_eq!((tour.walk().from(), tour.walk().to()), (from, to));
    let passed = passed(chart, tour.walk());
    assert!(chart.checkpoints().iter().all(|place| passed.contains(&place.name())));
    tour
}

#[test]
fn the_search_passes_each_corner_of_a_grid_once() {
    let apart = |a: usize, b: usize| (a / 6).abs_diff(b / 6) + (a % 6).abs_diff(b % 6);
    let grid = scrambled(36, |a, b| (apart(a, b) == 1).then_some(1.0));
    let tour = searched(&grid, "0", "0", 1);
    assert_eq!((tour.walk().distance(), tour.is_proven()), (km(36.0), false));
    assert!(tour.card().text().to_string().contains("unproven"));
    assert_eq!(searched(&grid, "0", "5", 1).walk().distance(), km(35.0));
    assert_eq!(passed(&grid, searched(&grid, "0", "0", 1).walk()), passed(&grid, tour.walk()));
}

#[test]
fn the_search_honours_directions() {
    // Only the steps to the next place average 2 km. Leaps that look cheaper lead to dear legs.
    let ring = scrambled(30, |a, b| match (b + 30 - a) % 30 {
        0 => None,
        1 => Some(2.0),
        2 if a % 10 == 0 => Some(1.0),
        _ => Some(5.0 + (a * b % 7) as f64),
    });
    assert_eq!(searched(&ring, "0", "0", 2).walk().distance(), km(60.0));
}

#[test]
fn past_the_limit_of_proof_a_tour_is_unproven() {
    let line = scrambled(MAX_PROVEN_PLACES + 2, |a, b| (b == a + 1).then_some(1.0));
    let tour = searched(&line, "0", "0", 0);
    assert_eq!((tour.walk().distance(), tour.is_proven()), (km(42.0), false));
}

#[test]
fn the_places_are_limited_and_measuring_can_be_stopped() {
    let legs = (0..MAX_TOUR_PLACES).map(|i| (i.to_string(), (i + 1).to_string(), km(1.0)));
    let line = Chart::from_legs(Unit::Kilometres, legs).unwrap();
    let (ids, planner) = (ids(&line), Planner::new(&line));
    let tour = |places| planner.tour(ids[0], &ids[..places], ids[0], 0, |_| Break(())).unwrap_err();
    assert_eq!(tour(MAX_TOUR_PLACES), TourError::Stopped);
    assert_eq!(tour(MAX_TOUR_PLACES + 1), TourError::TooManyPlaces(MAX_TOUR_PLACES + 1));
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_order_beats_a_proven_tour(
        chart in networks(8),
        ends in any::<[prop::sample::Index; 2]>(),
        wanted in any::<[u8; 8]>(),
    ) {
        let [from, to] = ends.map(|end| *end.get(&ids(&chart)));
        let places: Vec<_> = chart.ids().filter(|id| wanted[id.index()] > 60).collect();
        let least = least_costs(&chart, |from, to| leg_km(&chart, from, to));
        let indices: Vec<_> = places.iter().map(|id| id.index()).collect();
        let want = brute_force(&least, from.index(), &indices, to.index());
        match Planner::new(&chart).tour(from, &places, to, 0, |_| Continue(())) {
            Err(_) => prop_assert!(want.is_infinite()),
            Ok(tour) => {
                let walk = tour.walk();
                assert_walkable(&chart, walk);
                prop_assert!(tour.is_proven());
                prop_assert_eq!((walk.from(), walk.to(), walk.distance()), (from, to, km(want)));
                let passed = passed(&chart, walk);
                prop_assert!(places.iter().all(|&id| passed.contains(&chart[id].name())));
            }
        }
    }
}
