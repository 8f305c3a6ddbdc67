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
    films::whole_game("nim", "en", ["choose with the arrows", "★ wins"]);
    films::whole_game("nim-ko", "ko", ["방향키나 클릭으로", "★ 이기는 수"]);
    films::still("line", "play baskin-robbins --hints --seed 1", "", "You can win");
    films::still("lesson", "learn winning-move", "1 3\r", "Right heap");
}
