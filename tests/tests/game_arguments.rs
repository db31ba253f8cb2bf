//! The game's own command line, as a shell sees it.

use mazewright_tests::Godot;

#[test]
fn a_bad_argument_gives_one_line_and_status_2() {
    let log = Godot::game().user_args(["--autoplay", "--mode", "easy"]).spawn().wait();
    assert_eq!(log.status.code(), Some(2), "{}", log.text);
    assert_eq!(log.problems(), Vec::<String>::new());
    let said: Vec<_> = log.text.lines().filter(|line| line.starts_with("cinderball")).collect();
    assert_eq!(said, [r#"cinderball: --mode must be arcade, climb or daily, not "easy""#]);
}

#[test]
fn help_lists_every_option() {
    let log = Godot::game().user_args(["--help"]).run();
    for option in ["--mode", "--seed", "--level ", "--autoplay", "--levels", "--bot"] {
        assert!(log.text.contains(option), "{option} is missing from {}", log.text);
    }
}

#[test]
fn mode_and_level_reach_the_bot() {
    let arguments = ["--autoplay", "--mode=arcade", "--seed=7", "--level=2", "--levels=1"];
    let lines = Godot::game().user_args(arguments).run().json_lines();
    assert_eq!(lines.len(), 1);
    assert_eq!((&lines[0]["level"], &lines[0]["kind"]), (&2.into(), &"maze".into()));
}
