//! The examples in the README and the manual print what they show.

#[test]
fn every_console_example_runs_as_shown() {
    std::env::set_current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/..")).unwrap();
    trycmd::TestCases::new().case("README.md").case("docs/*.md");
}
