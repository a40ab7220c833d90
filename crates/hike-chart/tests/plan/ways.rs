//! Routes and shortest ways.

use hike_chart::{MAX_WALK_LEGS, Model, Objective, Planner, Unit, WalkError};
use proptest::prelude::*;

use crate::fixtures::*;

#[test]
fn a_route_takes_the_charts_own_leg_and_else_the_shortest_connection() {
    let chart = chart(&[("A", "B", 1.0), ("B", "C", 1.0), ("A", "C", 5.0), ("C", "D", 1.0)]);
    let [a, b, c, d] = ids(&chart)[..] else { panic!() };
    let planner = Planner::new(&chart);
    assert_eq!(passed(&chart, &planner.route(&[a, c]).unwrap()), ["A", "C"]);
    assert_eq!(passed(&chart, &planner.route(&[a, a, d]).unwrap()), ["A", "B", "C", "D"]);

    let planner = planner.avoiding(&[b]);
    assert_eq!(passed(&chart, &planner.route(&[d, a, d]).unwrap()), ["D", "C", "A", "C", "D"]);
    assert_eq!(planner.route(&[a, b]).unwrap_err(), WalkError::Closed("B".into()));
    assert_eq!(planner.route(&[]).unwrap_err(), WalkError::NoStops);
    assert_eq!(
        planner.avoiding(&[c]).route(&[a, d]).unwrap_err().to_string(),
        r#"no open way leads from "A" to "D""#
    );
}

#[test]
fn a_walk_is_limited_in_length_and_in_legs() {
    let chart = chart(&[("A", "B", 1e6), ("B", "C", 0.001)]);
    let [a, b, c] = ids(&chart)[..] else { panic!() };
    let planner = Planner::new(&chart);
    assert!(planner.route(&[b, a, b, a, b]).is_ok());
    assert_eq!(planner.route(&[b, a, b, a, b, c]).unwrap_err(), WalkError::TooLong);
    let to_and_fro = [b, c].repeat(MAX_WALK_LEGS / 2 + 1);
    assert_eq!(planner.route(&to_and_fro).unwrap_err(), WalkError::TooLong);
}

proptest! {
    #![proptest_config(cases(300))]

    #[test]
    fn no_way_is_shorter_or_quicker_than_the_shortest(
        chart in networks(8),
        objective in prop::sample::select(&[Objective::Distance, Objective::Time]),
        model in prop::sample::select(Model::ALL),
        closed in 0..12_usize,
    ) {
        let closed = Vec::from_iter(chart.ids().nth(closed));
        let planner = Planner::new(&chart).with_model(model).avoiding(&closed);
        let cost = |walk: hike_chart::Walk| match objective {
            Objective::Time => minutes(walk.time()),
            _ => walk.distance().amount(Unit::Kilometres),
        };
        let least = least_costs(&chart, |from, to| {
            chart.leg(from, to).and(planner.route(&[from, to]).ok()).map(cost)
        });
        for from in planner.open_checkpoints() {
            for to in planner.open_checkpoints() {
                let want = least[from.index()][to.index()];
                let Ok(walk) = planner.shortest(from, to, objective) else {
                    prop_assert!(want.is_infinite());
                    continue;
                };
                assert_walkable(&chart, &walk);
                prop_assert_eq!((walk.from(), walk.to()), (from, to));
                prop_assert!((cost(walk) - want).abs() < 1e-6);
            }
        }
    }
}
