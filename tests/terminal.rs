//! The real program in a pseudo-terminal.

#![cfg(unix)]

mod support;
#[path = "support/window.rs"]
mod window;

use tempfile::TempDir;
use window::Window;

/// A game of `nim 3 4 5` with one move made by each side.
fn playing(variables: &[(&str, &str)], flags: &[&str]) -> (TempDir, Window) {
    let home = TempDir::new().unwrap();
    let mut window =
        Window::open(home.path(), &[&["play", "nim 3 4 5"], flags].concat(), variables);
    window.sees("Your move").send("1 3\r").sees("The computer took 1 from heap 3");
    (home, window)
}

fn is_given_back(screen: &vt100::Screen) -> bool {
    let mouse = screen.mouse_protocol_mode() != vt100::MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || mouse)
}

fn assert_restored(window: &Window) {
    assert!(is_given_back(&window.screen()));
    assert_eq!(format!("{:?}", window.master.get_termios()), window.modes_at_start);
}

fn assert_saved(home: &TempDir) {
    assert!(support::run_in(home.path(), &["resume"], "").out.contains("Position: nim 0 4 4\n"));
}

#[test]
fn a_whole_game_and_then_quit() {
    let home = TempDir::new().unwrap();
    let mut window = Window::open(home.path(), &["play", "count", "5", "step=2"], &[]);
    window
        .sees("Your move")
        .send("\x1b[C\x1b[C\r")
        .sees("The computer said")
        .send("5\r")
        .sees("You win");
    assert!(window.send("q").read_to_end().success());
    assert_restored(&window);
}

#[test]
fn sigterm_restores_the_terminal_and_keeps_the_game() {
    let (home, mut window) = playing(&[], &[]);
    window.signal("TERM");
    assert!(window.read_to_end().signal().unwrap().starts_with("Terminated"));
    assert_restored(&window);
    assert_saved(&home);
}

#[test]
fn a_closed_window_ends_the_program_and_keeps_the_game() {
    let (home, mut window) = playing(&[], &[]);
    // Closing sends a last line feed, which must not play a move.
    window.send("?").sees("Help");
    assert!(!window.close().signal().is_some_and(|signal| signal.starts_with("Killed")));
    assert_saved(&home);
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_the_program_goes_on() {
    let (_home, mut window) = playing(&[], &[]);
    window.send("\x1a").until(is_given_back);
    // The program stops just after it has let go of the screen.
    let id = window.child.process_id().unwrap();
    let stopped = format!("grep -qs ') T' /proc/{id}/stat || ps -o stat= -p {id} | grep -q T");
    assert!((0..2000).any(|_| {
        std::process::Command::new("sh").args(["-c", &stopped]).status().unwrap().success()
    }));
    assert_restored(&window);
    window.signal("CONT");
    assert!(window.sees("The computer took").send("\x03").read_to_end().success());
    assert_restored(&window);
}

#[test]
fn a_flood_of_input_does_not_stall() {
    let (_home, mut window) = playing(&[], &[]);
    window.send(&("j".repeat(1500) + "?")).sees("Help");
    assert!(window.send("q").read_to_end().success());
}

#[test]
fn no_color_keeps_bold_and_ascii_prints_only_ascii() {
    let (_home, mut window) = playing(&[("NO_COLOR", "1")], &["--ascii", "--no-mouse"]);
    let screen = window.send("\t").sees("nim-sum").screen();
    let mut cells = (0..24)
        .flat_map(|row| (0..80).map(move |column| (row, column)))
        .filter_map(|(row, column)| screen.cell(row, column));
    assert!(cells.all(|cell| cell.fgcolor() == vt100::Color::Default));
    assert!(screen.cell(0, 1).is_some_and(|title| title.bold() && title.inverse()));
    assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    assert!(window.send("q").read_to_end().success() && window.output.is_ascii());
}

#[test]
fn a_dumb_terminal_gets_plain_play_which_survives_kill_9() {
    let home = TempDir::new().unwrap();
    let mut window = Window::open(home.path(), &["play", "nim 3 4 5"], &[("TERM", "dumb")]);
    window.sees("Ctrl-D").send("1 3\n").sees("Position: nim 0 4 4").signal("KILL");
    window.read_to_end();
    assert_saved(&home);
}
