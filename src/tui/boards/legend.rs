//! The line under a board that says what its marks mean, or which positions they leave.

use super::scene::Scene;
use super::stars::Stars;
use crate::i18n::{Message, msg, width};
use crate::rules::{Grid, NumberLineShape, Shape};
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};

const GAP: usize = 3;

/// A glyph or a word, and the text after it.
type Entry = [(Message, Tone); 2];

fn meaning(glyph: impl Into<Message>, tone: Tone, words: Message) -> Entry {
    [(glyph.into(), tone), (words, Tone::Faint)]
}

fn needed(entries: &[Entry]) -> usize {
    let words = entries.iter().flatten().map(|(text, _)| width(text)).filter(|&width| width > 0);
    (words.map(|width| width + 1).sum::<usize>() + entries.len() * (GAP - 1)).saturating_sub(GAP)
}

/// The most important first.
fn of_piles(scene: &Scene, stars: &Stars, room: usize) -> Vec<Entry> {
    let tone = scene.win_tone();
    let unnamed = || vec![meaning(theme::STAR, tone, msg!("board-star-move"))];
    let Some(left) = stars.left.clone() else {
        return if stars.count > 0 { unnamed() } else { Vec::new() };
    };
    let nothing = || (Message::default(), Tone::Plain);
    let ahead = &stars.ahead[..if scene.nim_sum { stars.ahead.len() } else { 0 }];
    if ahead.is_empty() {
        let leave = |sizes| [(theme::STAR.into(), tone), (msg!("board-leave", sizes), tone)];
        let named: Vec<_> = left.into_iter().map(leave).collect();
        return if needed(&named) <= room { named } else { unnamed() };
    }
    let then = if left.is_empty() { nothing() } else { (msg!("board-then"), Tone::Faint) };
    let mut entries = vec![[(msg!("board-ahead"), Tone::Faint), nothing()]];
    entries
        .extend(left.into_iter().map(|sizes| [(theme::STAR.into(), tone), (sizes.into(), tone)]));
    let free = room.saturating_sub(needed(&entries) + GAP + width(&then.0) + 1);
    let lists = (1..=ahead.len()).map(|count| ahead[..count].join(" · "));
    let list = lists.take_while(|list| width(list) <= free).last();
    entries.extend(list.map(|list| [then, (list.into(), Tone::Plain)]));
    entries
}

fn of_number_line(scene: &Scene, number_line: NumberLineShape) -> Vec<Entry> {
    let (cell, ending) = (number_line.finish, scene.position.ending);
    let (glyph, tone) = super::number_line::finish_mark(ending);
    let finish = if cell < number_line.end {
        msg!("board-dead-end", cell, ending)
    } else {
        msg!("board-finish", cell, ending)
    };
    let mut entries = vec![meaning(glyph, tone, finish)];
    match scene.record.filter(|record| !record.moves.is_empty()) {
        Some(record) => entries.extend([0, 1].map(|ply| {
            let player = record.player(ply);
            let [now, before] = theme::player_glyphs(player);
            meaning([before, now].concat(), theme::player_tone(player), player.label())
        })),
        None => entries.push(meaning(theme::NOW, Tone::Stone, msg!("board-start"))),
    }
    entries
}

fn of_chart(scene: &Scene) -> Vec<Entry> {
    let star = match scene.stars {
        _ if scene.marks.is_some() => Some(msg!("board-star-marked")),
        stars => stars.map(|_| msg!("board-star-cell")),
    };
    let mut entries = Vec::from_iter(star.map(|words| meaning(theme::STAR, Tone::Good, words)));
    let in_reach = |glyph, tone| meaning(glyph, tone, msg!("board-in-reach"));
    let blocked = scene.position.shape().filter(|shape| shape.has_blocked());
    let blocked = blocked.map(|_| meaning(theme::BLOCKED, Tone::Faint, msg!("board-blocked")));
    match (scene.position.shape(), scene.marks) {
        (Some(Shape::NumberLine(number_line)), None) => {
            entries.extend(of_number_line(scene, number_line).into_iter().chain(blocked));
            entries.push(in_reach(theme::BAR, Tone::Key));
        }
        (Some(Shape::Grid(Grid::Chessboard(_))), None) => {
            let ending = scene.position.ending;
            // In normal play each last cell is a losing one, and hint mode stars it.
            if scene.stars.is_none() || ending.is_misere() {
                entries.push(meaning(theme::FINISH, Tone::Plain, msg!("board-last-cell", ending)));
            }
            entries.extend([in_reach(theme::IN_REACH, Tone::Stone)].into_iter().chain(blocked));
        }
        (Some(Shape::Grid(_)), None) => entries.extend([
            meaning(scene.token(), scene.last_tone(), msg!("board-now")),
            in_reach(theme::IN_REACH, Tone::Stone),
        ]),
        (Some(shape), _) if shape.sizes().len() == 1 => {
            entries.push(meaning(theme::DOT, Tone::Faint, msg!("board-cell-is-size")));
        }
        _ => entries.extend(blocked),
    }
    entries
}

pub fn draw(pane: &mut Pane, scene: &Scene) {
    let mut entries = match scene.stars {
        _ if scene.is_charted() => of_chart(scene),
        Some(stars) => of_piles(scene, stars, pane.width()),
        None => return,
    };
    while needed(&entries) > pane.width() {
        entries.pop();
    }
    let mut x = (pane.width() - needed(&entries)) / 2;
    for entry in entries {
        for (text, tone) in entry.into_iter().filter(|(text, _)| width(text) > 0) {
            x = pane.put(x, 0, text, tone) + 1;
        }
        x += GAP - 1;
    }
}
