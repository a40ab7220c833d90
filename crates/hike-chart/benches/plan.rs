//! Shortest ways beside the crate `pathfinding`, then tours, days and cards at their full sizes.

use std::ops::ControlFlow;

use divan::Bencher;
use hike_chart::{Chart, CheckpointId, DayLimit, Distance, Objective, Planner, Unit};
use oorandom::Rand64;

fn main() {
    divan::main();
}

/// Legs of 0.1 to 5 km between numbered places.
fn chart(legs: impl Iterator<Item = (usize, usize)>) -> Chart {
    let mut random = Rand64::new(1);
    let mut far = || Distance::from_micrometres(random.rand_range(100..5000) * 1_000_000);
    Chart::from_legs(Unit::Kilometres, legs.map(|(a, b)| (a.to_string(), b.to_string(), far())))
        .unwrap()
}

/// Paths that cross at `side` × `side` junctions.
fn grid(side: usize) -> Chart {
    let places = 0..side * side;
    let east = places.clone().filter(|at| at % side + 1 < side).map(|at| (at, at + 1));
    chart(east.chain(places.skip(side).map(|at| (at - side, at))))
}

/// About 100,000 legs, and two checkpoints between which nearly all must be searched.
fn large(shape: &str) -> (Chart, CheckpointId, CheckpointId) {
    let chart = match shape {
        "grid" => grid(225),
        "trail" => chart((0..100_000).map(|at| (at, at + 1))),
        _ => chart((0..448).flat_map(|from| (0..from).map(move |to| (from, to)))),
    };
    let from = chart.ids().next().unwrap();
    let legs = adjacency(&chart);
    let reached = pathfinding::prelude::dijkstra_all(&0, |&at| legs[at as usize].iter().copied());
    let farthest = reached.iter().map(|(&at, &(_, cost))| (cost, at)).max().unwrap().1;
    let to = chart.ids().nth(farthest as usize).unwrap();
    (chart, from, to)
}

fn adjacency(chart: &Chart) -> Vec<Vec<(u32, u64)>> {
    let pair = |leg: &hike_chart::Leg| (leg.to().index() as u32, leg.distance().micrometres());
    chart.ids().map(|from| chart.legs_from(from).iter().map(pair).collect()).collect()
}

const SHAPES: [&str; 3] = ["grid", "trail", "matrix"];

#[divan::bench(args = SHAPES, sample_count = 30)]
fn shortest(bencher: Bencher, shape: &str) {
    let (chart, from, to) = large(shape);
    bencher.bench(|| Planner::new(&chart).shortest(from, to, Objective::Distance).unwrap());
}

#[divan::bench(args = SHAPES, sample_count = 30)]
fn shortest_by_pathfinding(bencher: Bencher, shape: &str) {
    let (chart, from, to) = large(shape);
    let (legs, goal) = (adjacency(&chart), to.index() as u32);
    let search = || {
        let next = |&at: &u32| legs[at as usize].iter().copied();
        pathfinding::prelude::dijkstra(&0, next, |&at| at == goal).unwrap()
    };
    let ours = Planner::new(&chart).shortest(from, to, Objective::Distance).unwrap();
    assert_eq!(ours.distance().micrometres(), search().1);
    bencher.bench(search);
}

#[divan::bench(args = [17, 20, 50, 500], sample_count = 1)]
fn tour(bencher: Bencher, places: usize) {
    let chart = grid(50);
    let places: Vec<_> = chart.ids().step_by(2500 / places).take(places).collect();
    let (planner, home) = (Planner::new(&chart), places[0]);
    bencher.bench(|| planner.tour(home, &places, home, 0, |_| ControlFlow::Continue(())).unwrap());
}

#[divan::bench(sample_count = 3)]
fn days_of_a_long_trail(bencher: Bencher) {
    let (chart, from, to) = large("trail");
    let walk = Planner::new(&chart).route(&[from, to]).unwrap();
    bencher.bench(|| walk.days(DayLimit::Count(1000.try_into().unwrap()), &[]).unwrap());
}

#[divan::bench(sample_count = 3)]
fn card_of_a_long_trail(bencher: Bencher) {
    let (chart, from, to) = large("trail");
    let walk = Planner::new(&chart).route(&[from, to]).unwrap();
    bencher.bench(|| walk.card().text().to_string());
}
