//! One cell of a number line: in a box, or as a bare number.

use ratatui::symbols::border;
use ratatui::widgets::Block;

use crate::i18n::{align_right, centred, width};
use crate::rules::Ending;
use crate::tui::boards::look::Look;
use crate::tui::boards::scene::Scene;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};

type Mark = (&'static str, Tone);

/// The last cell wins, or in misère play loses.
pub fn finish_mark(ending: Ending) -> Mark {
    if ending.is_misere() { (theme::CROSS, Tone::Bad) } else { (theme::FINISH, Tone::Strong) }
}

/// Who stands or stood here.
fn marker(look: &Look) -> Option<Mark> {
    if look.now {
        return Some(theme::marker(look.visitor));
    }
    look.visitor.map(|player| (theme::player_glyphs(player)[1], theme::player_tone(player)))
}

fn star(look: &Look) -> Option<Mark> {
    let tone = look.fill.filter(|&fill| fill == Tone::Bad).unwrap_or(Tone::Good);
    look.star.then_some((theme::STAR, if look.out_of_play { Tone::Faint } else { tone }))
}

fn number_tone(scene: &Scene, look: &Look) -> Tone {
    match marker(look) {
        _ if look.cursor => scene.mover_tone(),
        Some((_, tone)) => tone,
        _ if look.blocked || look.out_of_play => Tone::Faint,
        _ if look.in_reach => Tone::Strong,
        _ => Tone::Plain,
    }
}

fn write(pane: &mut Pane, x: usize, y: usize, text: &str, look: &Look, tone: Tone) {
    match look.fill {
        Some(fill) => pane.fill(x, y, text, fill),
        None => pane.put(x, y, text, tone),
    };
}

pub fn frame(pane: &mut Pane, corners: border::Set, tone: Tone) {
    pane.render(Block::bordered().border_set(corners).border_style(pane.style(tone)));
}

/// The star and the finish sit in the top edge, and the marker in the bottom one.
pub fn boxed(pane: &mut Pane, scene: &Scene, number: u64, look: &Look) {
    let tone = number_tone(scene, look);
    if look.cursor || look.now {
        frame(pane, border::THICK, tone);
    }
    let mut pane = pane.part(1, 0, pane.width().saturating_sub(2), usize::MAX);
    let (width, bottom) = (pane.width(), pane.height().saturating_sub(1));
    for y in 1..bottom {
        let text = centred(if 2 * y == bottom { number.to_string() } else { String::new() }, width);
        let text = if look.blocked { text.replace(' ', theme::BLOCKED) } else { text };
        write(&mut pane, 0, y, &text, look, tone);
    }
    if look.in_reach && !look.cursor {
        pane.put(0, bottom, theme::BAR.repeat(width), Tone::Key);
    }
    let middle = width.saturating_sub(1) / 2;
    let finish = look.finish.then(|| finish_mark(scene.position.ending));
    if let Some((glyph, tone)) = finish.or(star(look)) {
        pane.put(middle, 0, glyph, tone);
    }
    if let Some((glyph, tone)) = finish.and(star(look)) {
        pane.put(middle.saturating_sub(2), 0, glyph, tone);
    }
    let cursor = look.cursor.then_some((theme::UP, tone));
    let fault = look.fault.then_some((theme::CROSS, Tone::Bad));
    if let Some((glyph, tone)) = cursor.or(fault).or(marker(look)) {
        pane.put(middle, bottom, glyph, tone);
    }
}

/// The marker goes before the number, and the star or the finish after it if there is room.
pub fn bare(pane: &mut Pane, scene: &Scene, label: &str, label_width: usize, look: &Look) {
    let tone = number_tone(scene, look);
    let blocked = look.blocked.then_some((theme::BLOCKED, Tone::Faint));
    let cursor = look.cursor.then_some((theme::POINTER, tone));
    let fault = look.fault.then_some((theme::CROSS, Tone::Bad));
    let before = cursor.or(fault).or(marker(look)).or(blocked);
    let after = look.finish.then(|| finish_mark(scene.position.ending)).or(star(look)).or(blocked);
    let spare = pane.width().saturating_sub(label_width + 1);
    let (before, after) = if spare > 0 { (before, after) } else { (before.or(after), None) };
    // The rest of what is spare parts the cell from its neighbours.
    let x = spare / 2;
    write(pane, x, 0, &align_right("", label_width + 1 + spare.min(1)), look, Tone::Plain);
    let start = x + 1 + label_width - width(label);
    let underlined = look.in_reach && !look.cursor;
    write(pane, start, 0, label, look, if underlined { Tone::Reach } else { tone });
    for (x, mark) in [(start - 1, before), (start + width(label), after)] {
        if let Some((glyph, tone)) = mark {
            write(pane, x, 0, glyph, look, tone);
        }
    }
}
