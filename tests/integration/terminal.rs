//! The real program in a pseudo-terminal.

use crate::support::window::Window;
use tempfile::TempDir;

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
    assert!(
        crate::support::run_in(home.path(), &["resume"], "").out.contains("Position: nim 0 4 4\n")
    );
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

/// The script is given the program as `$0`. `-m` makes the shell one with jobs.
fn script(home: &TempDir, flags: &str, script: &str) -> Window {
    Window::open_program("sh", home.path(), &[flags, script, crate::support::NIMSUM], &[])
}

#[test]
fn ctrl_z_stops_the_whole_job_and_gives_the_terminal_back() {
    let home = TempDir::new().unwrap();
    // The shell waits on a pipe: a line typed this soon could still go to the stopping program.
    let job = r#"cd "$NIMSUM_HOME"; mkfifo go
        sh -c '"$0" play; echo bye' "$0"; echo prompt; read line <go; fg"#;
    let mut window = script(&home, "-mc", job);
    window.sees("Your move").send("\x1a").sees("prompt");
    assert_restored(&window);
    std::fs::write(home.path().join("go"), "\n").unwrap();
    assert!(window.sees("Your move").send("\x03").sees("bye").read_to_end().success());
    assert_restored(&window);
}

#[test]
fn a_job_that_is_brought_back_at_once_goes_on_every_time() {
    let home = TempDir::new().unwrap();
    let job = r#"sh -c '"$0" play; echo bye' "$0"; until fg; do :; done"#;
    let mut window = script(&home, "-mc", job);
    for _ in 0..200 {
        window.sees("Your move").finish_frame().output.clear();
        window.send("\x1a");
    }
    assert!(window.sees("Your move").send("\x03").sees("bye").read_to_end().success());
}

#[test]
fn ctrl_z_does_not_stop_a_program_that_no_shell_could_bring_back() {
    let (_home, mut window) = playing(&[], &[]);
    assert!(window.send("\x1a?").sees("Help").send("q").read_to_end().success());
}

#[test]
fn a_terminal_of_no_size_is_taken_for_80_by_24_and_a_new_size_is_followed() {
    let home = TempDir::new().unwrap();
    let mut window = script(&home, "-c", r#"stty rows 0 cols 0; exec "$0""#);
    assert!(
        window.sees("q  quit").screen().contents().lines().nth(23).unwrap().contains("q  quit")
    );
    window.master.resize(portable_pty::PtySize { cols: 30, ..Default::default() }).unwrap();
    assert!(window.sees("Window too small").send("q").read_to_end().success());
}

#[test]
fn old_text_is_cleared_without_an_alternate_screen_and_ctrl_l_repaints() {
    let home = TempDir::new().unwrap();
    let mut window = script(&home, "-c", r#"yes old | head -n 30; exec "$0""#);
    let output = String::from_utf8_lossy(&window.sees("q  quit").output).replace("\x1b[?1049h", "");
    window.output = output.into();
    assert!(!window.screen().contents().contains("old"));
    window.finish_frame().output.extend(b"\x1b[2J\x1b[3;1Hnoise");
    assert!(!window.send("\x0c").sees("q  quit").screen().contents().contains("noise"));
    window.send("q").read_to_end();
}

#[test]
fn only_clicks_are_asked_for_and_stray_input_leaves_the_game_alone() {
    let (_home, mut window) = playing(&[], &[]);
    assert_eq!(window.screen().mouse_protocol_mode(), vt100::MouseProtocolMode::PressRelease);
    window.send("\x1bq2 1\x1b\r").sees("Choose a move first");
    window.send("\x1bOr\x1bOl\x1bOq").sees("Take 1 from heap 2");
    assert!(window.send("q").read_to_end().success());
}

#[test]
fn an_unmarked_paste_is_no_keys() {
    let home = TempDir::new().unwrap();
    let mut window = Window::open(home.path(), &[], &[]);
    window
        .sees("q  quit")
        .send("kk")
        .sees("Take stones")
        .send("\x1b[C\x1b[C\x1b[C\r")
        .sees("Staircase")
        .send("\r")
        .sees("New game")
        .send("squares")
        .sees("Subtraction");
    assert!(window.send("q").read_to_end().success());
}

/// All that is printed for a board with hints.
fn printed(variables: &[(&str, &str)]) -> String {
    let (_home, mut window) = playing(variables, &[]);
    window.send("\t").sees("partner").send("q").read_to_end();
    String::from_utf8(window.output).unwrap()
}

#[test]
fn glyphs_fit_the_locale() {
    for locale in [("LANG", "C"), ("LC_ALL", "POSIX"), ("LC_CTYPE", "ko_KR.EUC-KR")] {
        assert!(printed(&[locale]).is_ascii(), "{locale:?}");
    }
    for locale in ["", "ja_JP.utf8", "en_IN"] {
        assert!(!printed(&[("LANG", locale)]).is_ascii(), "{locale}");
    }
}

#[test]
fn the_linux_console_gets_only_code_page_437() {
    let printed = printed(&[("TERM", "linux")]);
    let others =
        printed.replace(|c: char| c.is_ascii() || "─│┌┐└┘╔╗╚╝═║█▀▄▌▐■·∙√«»".contains(c), "");
    assert!(others.is_empty() && !printed.is_ascii(), "{others}");
}

#[test]
fn the_variables_turn_colour_off_unless_a_theme_was_chosen() {
    let has_colour = |theme, variables: &[(&str, &str)]| {
        let home = TempDir::new().unwrap();
        std::fs::write(home.path().join("settings.toml"), format!("theme = '{theme}'")).unwrap();
        let mut window = Window::open(home.path(), &[], variables);
        window.sees("quit").send("q").read_to_end();
        String::from_utf8(window.output).unwrap().contains("38;5;")
    };
    assert!(
        !has_colour("default", &[("NO_COLOR", "1")])
            && !has_colour("default", &[("CLICOLOR", "0")])
    );
    assert!(has_colour("day", &[("NO_COLOR", "1")]) && has_colour("default", &[("CLICOLOR", "1")]));
    assert!(has_colour("default", &[("CLICOLOR", "0"), ("CLICOLOR_FORCE", "1")]));
    assert!(!has_colour("day", &[("TERM", "vt100")]));
}

#[test]
fn colours_fit_the_terminal() {
    let has = |(term, colorterm)| {
        let printed = printed(&[("TERM", term), ("COLORTERM", colorterm)]);
        ["38;2;", "38;5;", "\x1b[36"].map(|code| printed.contains(code))
    };
    assert_eq!(has(("xterm-256color", "truecolor")), [true, false, false]);
    assert_eq!(has(("xterm-256color", "")), [false, true, false]);
    assert_eq!(has(("linux", "")), [false, false, true]);
    assert_eq!(has(("vt100", "")), [false; 3]);
}

#[test]
fn the_hidden_cursor_rests_at_the_caret() {
    let (_home, mut window) = playing(&[], &[]);
    let screen = window.send("2").sees("2_").finish_frame().screen();
    let (row, column) = screen.cursor_position();
    assert!(screen.hide_cursor() && screen.cell(row, column).unwrap().contents() == "_");
    assert!(window.send("q").read_to_end().success());
}

#[test]
fn past_games_have_local_dates() {
    let home = TempDir::new().unwrap();
    let game = "version = 1\nstart = 'nim 3'\nbegan = 2026-12-25T20:00:00Z";
    std::fs::create_dir(home.path().join("games")).unwrap();
    std::fs::write(home.path().join("games/a.toml"), game).unwrap();
    std::fs::write(home.path().join("games/b.toml"), game.replace("25T20:00:00Z", "01")).unwrap();
    for (zone, date) in [("KST-9", "2026-12-26"), ("PST8", "2026-12-25")] {
        let mut window = Window::open(home.path(), &[], &[("TZ", zone)]);
        window
            .sees("q  quit")
            .send("\x1b[A\x1b[C\r")
            .sees("past games")
            .send("p")
            .sees(date)
            .sees("2026-12-01");
        assert!(window.send("q").read_to_end().success());
    }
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
    let screen = window.send("\t").sees("partner").screen();
    let mut cells = (0..24)
        .flat_map(|row| (0..80).map(move |column| (row, column)))
        .filter_map(|(row, column)| screen.cell(row, column));
    assert!(cells.all(|cell| cell.fgcolor() == vt100::Color::Default));
    assert!(screen.cell(0, 2).is_some_and(|title| title.bold()));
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

#[test]
fn the_share_line_is_copied_and_stays_after_quitting() {
    let home = TempDir::new().unwrap();
    let day = "[daily.days.2027-01-05]\ngames = ['won', 'lost', 'won-with-help']";
    std::fs::write(home.path().join("progress.toml"), day).unwrap();
    let mut window = Window::open(home.path(), &["daily", "--date", "2027-01-05", "--ascii"], &[]);
    assert!(window.sees("c  copy").send("c").sees("Copied").send("q").read_to_end().success());
    assert_restored(&window);
    assert_eq!(window.screen().contents(), "nimsum 2027-01-05  * x -  2/3  1-day streak");
    // The line in base 64.
    let copied = "\x1b]52;c;bmltc3VtIDIwMjctMDEtMDUgICogeCAtICAyLzMgIDEtZGF5IHN0cmVhaw==";
    assert!(String::from_utf8_lossy(&window.output).contains(copied));
}
