//! Draws positions. Only what is in view is ever looked at.

mod binary;
mod grid;
mod line;
mod pile;
mod pins;
mod rows;
mod scene;
mod stones;
mod values;
mod view;

pub use scene::Scene;
pub use view::View;

use super::pane::Pane;
use super::theme::{self, Tone};
use crate::rules::{Chart, Kind};
use crate::text::digits;

pub fn draw(pane: &mut Pane, scene: &Scene, view: &mut View) {
    let charted =
        scene.marks.is_some() || matches!(scene.position.kind(), Kind::Count | Kind::Wythoff);
    let chart = charted.then(|| Chart::of(scene.start)).flatten();
    let height = pane.height().saturating_sub(1);
    let mut board = pane.rows(0, height);
    match &chart {
        Some(chart) if chart.top.is_some() => grid::draw(&mut board, scene, chart),
        Some(chart) => line::draw(&mut board, scene, chart, view),
        None => {
            let strip = values::draw(&mut board, scene);
            let mut board = board.rows(0, height.saturating_sub(strip));
            if !pins::draw(&mut board, scene) {
                rows::draw(&mut board, scene, view);
            }
        }
    }
    let mut bottom = pane.below(height);
    match &scene.banner {
        Some((text, tone)) => drop(bottom.middle(36, 1).fill(0, 0, &format!("{text:^36}"), *tone)),
        None => legend(&mut bottom, scene, chart.is_some()),
    }
}

fn legend(pane: &mut Pane, scene: &Scene, charted: bool) {
    let blocked = scene.line().is_some_and(|line| !line.blocked.is_empty());
    let playing = charted && scene.marks.is_none();
    let star = match scene.wins {
        _ if scene.marks.is_some() => Some("marked as losing"),
        Some(_) if charted => Some("land here: whoever moves next loses"),
        Some([_, ..]) => Some("leaves the opponent a losing position"),
        _ => None,
    };
    let entries = [
        star.map(|star| (theme::STAR, Tone::Good, star)),
        (playing && scene.line().is_some()).then_some((theme::NOW, scene.now_tone(), "now")),
        (playing && scene.line().is_some()).then_some(("━", Tone::Key, "in reach")),
        (playing && scene.line().is_none()).then_some((theme::QUEEN, scene.now_tone(), "now")),
        (playing && scene.line().is_none()).then_some((theme::IN_REACH, Tone::Stone, "in reach")),
        blocked.then_some((theme::BLOCKED, Tone::Faint, "blocked")),
        (scene.marks.is_some() && scene.position.parts[0].stones().len() == 1).then_some((
            theme::DOT,
            Tone::Faint,
            "each cell is a size of the heap",
        )),
    ];
    let mut entries: Vec<_> = entries.into_iter().flatten().collect();
    let width = |entries: &[(_, _, &str)]| {
        entries.iter().map(|(_, _, meaning)| meaning.len() + 5).sum::<usize>()
    };
    while width(&entries) > pane.width() + 3 {
        entries.pop();
    }
    let mut x = (pane.width() + 3 - width(&entries)) / 2;
    for (glyph, tone, meaning) in entries {
        x = pane.put(x, 0, glyph, tone);
        x = pane.put(x + 1, 0, meaning, Tone::Faint) + 3;
    }
}

/// The number, or as many of its last digits as fit after an ellipsis.
fn tail(number: u64, width: usize) -> String {
    let text = number.to_string();
    if text.len() <= width {
        text
    } else {
        format!("…{}", &text[text.len() + 1 - width.max(1)..])
    }
}
