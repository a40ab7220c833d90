//! Walking times, against examples worked from the published formulas.

use std::time::Duration;

use hike_chart::{
    Chart, ChartBuilder, Climb, MAX_PACE, Model, Pace, Planner, ProfilePoint, TimeOfDay, Unit,
};

use crate::fixtures::{ids, km, minutes};

fn hill(far: f64, ascent: f64, descent: f64) -> Chart {
    let mut chart = ChartBuilder::new(Unit::Kilometres);
    let [foot, top] = ["Foot", "Top"].map(|name| chart.place(name).unwrap());
    chart.leg(foot, top, km(far), Some(Climb { ascent, descent })).unwrap();
    chart.build().unwrap()
}

/// One leg along these kilometres and heights.
fn track(points: &[(f64, f64)]) -> Chart {
    let mut track = ChartBuilder::new(Unit::Kilometres);
    let [start, end] = ["Start", "End"].map(|name| track.place(name).unwrap());
    let points = points.iter().map(|&(far, height)| ProfilePoint { along: km(far), height });
    track.leg_along(start, end, &points.collect::<Vec<_>>()).unwrap();
    track.build().unwrap()
}

fn time(chart: &Chart, model: Model, pace: Option<f64>) -> f64 {
    let pace = pace.map(|minutes| Pace::new(minutes, Unit::Kilometres).unwrap());
    let planner = pace.into_iter().fold(Planner::new(chart).with_model(model), Planner::with_pace);
    minutes(planner.route(&ids(chart)).unwrap().time())
}

#[track_caller]
fn assert_near(got: f64, want: f64) {
    assert!((got - want).abs() < 0.01, "{got} minutes, not {want}");
}

#[test]
fn each_model_gives_its_worked_examples() {
    for (model, far, up, down, want) in [
        (Model::Pace, 10.0, 600.0, 600.0, 150.0),
        (Model::Naismith, 10.0, 600.0, 900.0, 180.0),
        (Model::Langmuir, 10.0, 0.0, 600.0, 120.0), // 3.4°
        (Model::Langmuir, 5.0, 0.0, 600.0, 40.0),   // 6.8°
        (Model::Langmuir, 2.0, 0.0, 600.0, 44.0),   // 16.7°
        (Model::Langmuir, 4.0, 600.0, 600.0, 128.0), // 2 km up, then 2 km down at 16.7°
        (Model::Tobler, 10.0, 0.0, 0.0, 119.12),
        (Model::Tobler, 6.0, 0.0, 300.0, 60.0),
        (Model::Tobler, 6.0, 900.0, 0.0, 120.83),
        (Model::Din, 8.0, 900.0, 0.0, 240.0),
        (Model::Din, 23.0, 1025.0, 1725.0, 584.5),
        (Model::Munter, 9.5, 500.0, 0.0, 217.5),
        (Model::Munter, 9.0, 600.0, 300.0, 240.0), // 12 units up and 6 down
    ] {
        assert_near(time(&hill(far, up, down), model, None), want);
    }
}

#[test]
fn a_pace_is_the_time_on_level_ground_in_every_model() {
    for &model in Model::ALL {
        assert_near(time(&hill(3.0, 0.0, 0.0), model, Some(20.0)), 60.0);
        assert_eq!(model.to_string().to_uppercase().parse(), Ok(model));
    }
    let climb = hill(9.5, 500.0, 0.0);
    assert_near(time(&climb, Model::Munter, Some(20.0)), 2.0 * 217.5);
    assert_near(time(&climb, Model::Naismith, Some(20.0)), 190.0 + 50.0);
}

#[test]
fn a_track_is_timed_along_its_profile_except_by_din() {
    let track = track(&[(0.0, 600.0), (8.0, 600.0), (10.0, 0.0)]);
    for model in [Model::Langmuir, Model::Tobler] {
        let parts = [hill(8.0, 0.0, 0.0), hill(2.0, 0.0, 600.0)];
        assert_near(time(&track, model, None), parts.iter().map(|p| time(p, model, None)).sum());
    }
    assert_near(time(&track, Model::Din, None), 150.0 + 72.0 / 2.0);

    let [start, end] = ids(&track)[..] else { panic!() };
    let back = Planner::new(&track).with_model(Model::Munter).route(&[end, start]).unwrap();
    assert_near(minutes(back.time()), 8.0 * 15.0 + 8.0 * 10.0);
}

#[test]
fn the_step_across_a_gap_in_a_track_is_not_climbed() {
    let track = track(&[(0.0, 100.0), (1.0, 100.0), (1.0, 900.0), (2.0, 900.0)]);
    for &model in Model::ALL {
        assert_near(time(&track, model, Some(10.0)), 20.0);
    }
}

#[test]
fn ladders_and_runners_get_times_that_make_sense() {
    assert_near(time(&hill(0.0, 30.0, 0.0), Model::Tobler, None), 11.83);
    assert_near(time(&hill(5.0, 0.0, 1000.0), Model::Langmuir, Some(4.0)), 5.0);
    for &model in Model::ALL {
        assert_near(time(&hill(0.0, 0.0, 0.0), model, None), 0.0);
    }
}

#[test]
fn a_pace_is_positive_and_limited() {
    assert_near(Pace::new(10.0, Unit::Kilometres).unwrap().minutes(Unit::Miles), 16.09);
    assert!(Pace::new(MAX_PACE, Unit::Miles).is_ok());
    for minutes in [0.0, -1.0, MAX_PACE + 0.1, f64::NAN] {
        assert!(Pace::new(minutes, Unit::Miles).is_err(), "{minutes}");
    }
}

#[test]
fn the_clock_counts_rests_between_the_ends_and_runs_past_midnight() {
    let chart = Chart::sample();
    let planner = Planner::new(&chart).with_rest(Duration::from_mins(10));
    let walk = planner.with_start("10:30pm".parse().unwrap()).route(&ids(&chart)[..3]).unwrap();
    assert_eq!(walk.arrivals().map(|at| at.to_string()).collect::<Vec<_>>(), ["23:33", "00:37+1"]);
    assert_eq!((minutes(walk.time()), minutes(walk.rest())), (117.0, 10.0));
}

#[test]
fn a_time_of_day_is_read_as_people_write_it() {
    for text in ["07:30", "7:30", "7.30", "7h30", "0730", "730", "7:30 A.M."] {
        assert_eq!(text.parse().ok(), TimeOfDay::new(7, 30), "{text}");
    }
    assert_eq!("12am".parse().ok(), TimeOfDay::new(0, 0));
    for text in ["", "24:00", "7:60", "7.5", "13pm", "-7", "7:+5", "é7", "soon"] {
        assert!(text.parse::<TimeOfDay>().is_err(), "{text}");
    }
}
