//! Makes the README's pictures from the real program: `cargo test --test pictures`.

#[cfg(unix)]
mod films;
#[cfg(unix)]
mod svg;
#[cfg(unix)]
#[path = "../../tests/integration/support/window.rs"]
mod window;

#[cfg(not(unix))]
fn main() {
    println!("The pictures need a Unix pseudo-terminal.");
}

#[cfg(unix)]
fn main() {
    let cues = |our_turn, chosen, game_over| films::Cues { our_turn, chosen, game_over };
    films::whole_game("nim", "en", cues("You can win", "Enter  take", "You win"));
    films::whole_game("nim-ko", "ko", cues("이길 수 있습니다", "가져가기.", "복기"));
    films::still("line", "play 31 --hints --seed 1", "", "You can win");
    films::still("lesson", "learn backwards", " \x1b[D\x1b[D\x1b[D ", "can reach 7");
}
