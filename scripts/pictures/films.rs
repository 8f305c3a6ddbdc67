//! Runs the real program in a pseudo-terminal, and records its screens.

use vt100::Screen;

use crate::window::Window;

/// The text that marks each moment of a game, in one language.
pub struct Cues {
    pub our_turn: &'static str,
    /// A winning move is chosen.
    pub chosen: &'static str,
    pub game_over: &'static str,
}

fn record(name: &str, args: &str, act: impl FnOnce(&mut Window) -> Vec<Screen>) {
    let home = tempfile::tempdir().unwrap();
    // Turn off animation, so that no frame is captured in the middle of a move.
    std::fs::write(home.path().join("settings.toml"), "speed = 'instant'").unwrap();
    let mut window =
        Window::open(home.path(), &Vec::from_iter(args.split(' ')), &[("COLORTERM", "truecolor")]);
    let frames = act(&mut window);
    window.send("q").read_to_end();
    std::fs::write(format!("assets/pictures/{name}.svg"), crate::svg::film(&frames)).unwrap();
}

/// Records a single frame: sends `keys`, and waits for `text` to appear.
pub fn still(name: &str, args: &str, keys: &str, text: &str) {
    record(name, args, |window| vec![window.send(keys).sees(text).finish_frame().screen()]);
}

/// Records a game of Nim that is won by following the hints.
pub fn whole_game(name: &str, language: &str, Cues { our_turn, chosen, game_over }: Cues) {
    record(name, &format!("play nim 3 4 5 --hints --seed 1 --lang {language}"), |window| {
        let mut frames = Vec::new();
        loop {
            window
                .until(|it| [our_turn, game_over].iter().any(|text| it.contents().contains(text)));
            frames.push(window.finish_frame().screen());
            if window.screen().contents().contains(game_over) {
                return frames;
            }
            frames.push(window.send("w").sees(chosen).finish_frame().screen());
            window.send("\r");
        }
    });
}
