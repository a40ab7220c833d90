//! Reading a matrix beside the crate `csv`, a track beside the crate `gpx`, and long trails.

use std::fmt::Write;

use divan::Bencher;
use hike_chart::{ChartFormat, ReadOptions, Reading, Tolerance, read_chart};
use oorandom::Rand32;

#[global_allocator]
static ALLOCATOR: divan::AllocProfiler = divan::AllocProfiler::system();

fn main() {
    divan::main();
}

fn read(file: &str) -> Reading {
    read_chart(file.as_bytes(), &ReadOptions::default()).unwrap()
}

/// A full matrix of distances with so many decimals.
fn matrix(size: usize, decimals: usize) -> String {
    let mut random = Rand32::new(1);
    let mut file = (0..size).fold("km".to_owned(), |header, at| header + &format!(",Place {at}"));
    for from in 0..size {
        write!(file, "\nPlace {from}").unwrap();
        for to in 0..size {
            let km = if from == to { 0.0 } else { 1.0 + random.rand_float() * 200.0 };
            write!(file, ",{km:.decimals$}").unwrap();
        }
    }
    file
}

#[divan::bench_group(sample_count = 5)]
mod matrix_of_2000 {
    use super::*;

    #[divan::bench(args = [0, 1, 3])]
    fn hike_chart(bencher: Bencher, decimals: usize) {
        let file = matrix(2000, decimals);
        bencher.bench(|| read(&file));
    }

    /// Splits and parses, and keeps nothing.
    #[divan::bench(args = [0, 1, 3])]
    fn csv(bencher: Bencher, decimals: usize) {
        let file = matrix(2000, decimals);
        bencher.bench(|| {
            let mut reader = csv::Reader::from_reader(file.as_bytes());
            let (mut record, mut sum) = (csv::StringRecord::new(), 0.0);
            while reader.read_record(&mut record).unwrap() {
                sum += record.iter().skip(1).map(|cell| cell.parse::<f64>().unwrap()).sum::<f64>();
            }
            sum
        });
    }
}

/// A winding, noisy track with a time on each point and 100 waypoints.
fn track(points: usize) -> String {
    let mut random = Rand32::new(1);
    let place = |at: usize| {
        let (lat, lon) = (46.0 + (at as f64 / 900.0).sin() / 100.0, 7.0 + at as f64 / 50_000.0);
        format!("lat=\"{lat:.7}\" lon=\"{lon:.7}\"")
    };
    let mut file = "<gpx version=\"1.1\" creator=\"a benchmark\">\n".to_owned();
    for at in (0..points).step_by(points / 100) {
        writeln!(file, "<wpt {}><name>Post {at}</name></wpt>", place(at)).unwrap();
    }
    file += "<trk><trkseg>\n";
    for at in 0..points {
        let height = 1500.0 + 500.0 * (at as f32 / 3000.0).sin() + 5.0 * random.rand_float();
        let inside = format!("<ele>{height:.1}</ele><time>2026-07-01T08:00:00Z</time>");
        writeln!(file, "<trkpt {}>{inside}</trkpt>", place(at)).unwrap();
    }
    file + "</trkseg></trk></gpx>\n"
}

#[divan::bench_group(sample_count = 3)]
mod track_of_a_million {
    use super::*;

    #[divan::bench]
    fn hike_chart(bencher: Bencher) {
        let file = track(1_000_000);
        bencher.bench(|| read(&file));
    }

    /// Parses, without measuring or smoothing.
    #[divan::bench(sample_count = 1)]
    fn gpx(bencher: Bencher) {
        let file = track(1_000_000);
        bencher.bench(|| gpx::read(file.as_bytes()).unwrap());
    }
}

fn trail(posts: usize) -> String {
    let row = |at| format!("Post {at},{}.{},{},rest\n", at / 2, at % 2 * 4, 900 + at % 700);
    (0..posts).map(row).fold("name,mile,elevation,kind\n".to_owned(), |file, row| file + &row)
}

#[divan::bench(args = [10_000, 100_000, 1_000_000], sample_count = 3)]
fn trail_of(bencher: Bencher, posts: usize) {
    let file = trail(posts);
    bencher.bench(|| read(&file));
}

#[divan::bench(args = [10_000, 100_000], sample_count = 1)]
fn ron_of(bencher: Bencher, posts: usize) {
    let file = read(&trail(posts)).chart().display(ChartFormat::Ron).to_string();
    bencher.bench(|| read(&file));
}

#[divan::bench(args = [1000, 2000], sample_count = 1)]
fn validate_matrix_of(bencher: Bencher, size: usize) {
    let chart = read(&matrix(size, 1)).into_chart();
    bencher.bench(|| chart.validate(Tolerance::default()));
}
