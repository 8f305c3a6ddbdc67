//! What surrounds every screen: the title line, notices, and the footer of keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};

use super::bindings::{KeyHelp, Keys};
use super::context::Context;
use super::keys::Key;
use super::kit::{Focus, Hit, Palette, Pane, Prose, Surface, Targets, Tone, chip, glyphs};
use super::screen::{Screen, Status, Title};
use crate::i18n::{centred, msg, shorten_phrase, width};
use crate::play::Player;

const LEAST_WIDTH: usize = 40;
const LEAST_HEIGHT: usize = 16;
/// In a wider window, everything stays together in the middle.
const MAX_WIDTH: usize = 164;
/// From this height on, there is a blank line above the title and under the footer.
const TALL: usize = 30;
const MARGIN: u16 = 2;
const GAP: usize = 2;
const MAX_DETAIL_LINES: usize = 2;
const MAX_NOTICE_LINES: usize = 4;
const MAX_FOOTER_KEYS: usize = 5;

/// Returns whether the window was large enough.
pub fn draw(
    window: &mut Pane,
    screen: &mut dyn Screen,
    keys: &[KeyHelp],
    context: &Context,
) -> bool {
    window.cover(Surface::Page);
    if window.width() < LEAST_WIDTH || window.height() < LEAST_HEIGHT {
        let needs =
            msg!("window-needs", width = LEAST_WIDTH, height = LEAST_HEIGHT, quit = Key::Quit);
        Prose::of(msg!("window-too-small"), Tone::Strong).line(needs, Tone::Plain).draw(window);
        return false;
    }
    let is_tall = window.height() >= TALL;
    let mut window = window.middle(MAX_WIDTH, usize::MAX);
    let mut window = window.inset(0, is_tall.into());
    // The mouse always has a way back, since the footer may have no room for one.
    if keys.iter().any(|each| each.keys == Keys::One(Key::Back)) {
        window.put(0, 0, "‹", Tone::Faint);
        window.hit(0, 0, MARGIN.into(), 1, Hit::Key(Key::Back));
    }
    let mut page = window.inset(MARGIN, 0);
    let title = screen.title();
    let taken = width(&title.name) + GAP + width(&title.detail);
    let title_height = draw_title(&mut page, title);
    screen.draw_beside_title(&mut page.part(taken, 0, usize::MAX, 1));
    let mut notices = Prose::default();
    for (notice, tone) in context.notices() {
        notices.line(notice, tone);
    }
    let notice_height = notices.height(page.width()).min(MAX_NOTICE_LINES);
    let [_, body, notice, footer] = page.split_rows([
        Length(title_height as u16),
        Fill(1),
        Length(notice_height as u16),
        Length(1),
    ]);
    screen.draw(&mut page.at(body));
    notices.draw(&mut page.at(notice));
    draw_footer(&mut page.at(footer), footer_keys(keys, screen));
    page.focus(0, 0, Focus::Fallback);
    true
}

/// Covers the footer of a frame that the next is slow to follow.
pub fn say_busy(buffer: &mut Buffer) {
    let mut targets = Targets::default();
    let mut window = Pane::new(buffer, Palette::NONE, &mut targets);
    let quit = Key::Quit.label_while_typing().unwrap_or_default();
    let line = centred(msg!("window-busy", quit), window.width());
    let footer = window.height().saturating_sub(1 + usize::from(window.height() >= TALL));
    window.put_on(0, footer, line, Surface::Solid(Tone::Strong), Tone::Strong);
}

/// Returns the number of lines that it took.
fn draw_title(pane: &mut Pane, Title { name, detail, status }: Title) -> usize {
    let (name, detail) = (name.to_string(), detail.to_string());
    let status_start = draw_status(pane, status, width(&name) + GAP, width(&detail));
    let room = status_start.saturating_sub(1);
    let x = pane.put(0, 0, shorten_phrase(name, room), Tone::Strong) + GAP;
    if detail.is_empty() || x + width(&detail) <= room {
        pane.put(x, 0, detail, Tone::Faint);
        return 1;
    }
    // A rule can be of any length, and the help has all of it.
    let mut lines = Prose::of(&detail, Tone::Faint);
    if lines.height(pane.width()) > MAX_DETAIL_LINES {
        lines = Prose::of(shorten_phrase(detail, pane.width()), Tone::Faint);
    }
    1 + lines.draw(&mut pane.rows(1, MAX_DETAIL_LINES))
}

/// Draws at the right end of the first line, and returns the column where that starts. It leaves
/// the `taken` columns at the left free if it can, but a count of steps is always shown. Its dots
/// also give way to the `detail` columns after those.
fn draw_status(pane: &mut Pane, status: Status, taken: usize, detail: usize) -> usize {
    let end = pane.width();
    match status {
        Status::None => end + 1,
        Status::Text(words) if taken + width(&words) > end => end + 1,
        Status::Text(words) => {
            pane.put_before(end, 0, &words, Tone::Faint);
            end - width(words)
        }
        Status::Steps { words, done, all } => {
            pane.put_before(end, 0, &words, Tone::Faint);
            let start = end.saturating_sub(width(words));
            let Some(dots) =
                start.checked_sub(2 * all + 1).filter(|&dots| dots >= taken + detail + GAP)
            else {
                return start;
            };
            let x = pane.put(dots, 0, format!("{} ", glyphs::STONE).repeat(done), Tone::You);
            pane.put(x, 0, format!("{} ", glyphs::EMPTY).repeat(all - done), Tone::Faint);
            dots
        }
        Status::Turn { players, wins, to_move } => {
            let texts = |name: fn(Player) -> String| {
                [0, 1].map(|side| {
                    let text =
                        [glyphs::player(players[side].into()), &name(players[side])].concat();
                    if wins == [0, 0] { text } else { format!("{text} {}", wins[side]) }
                })
            };
            let needed = |texts: &[String; 2]| width(texts.concat()) + 2 * chip::PADDING;
            let mut shown = texts(|player| format!(" {}", player.label().as_heading()));
            if taken + needed(&shown) > end {
                shown = texts(|_| String::new());
            }
            let start = end.saturating_sub(needed(&shown));
            players.into_iter().zip(shown).fold(start, |x, (player, text)| {
                if player == to_move {
                    chip::solid(pane, x, 0, text, player.into())
                } else {
                    pane.put(x, 0, format!(" {text} "), player.into())
                }
            });
            start
        }
    }
}

/// A key in the footer, with its label and what it does.
struct FooterKey {
    keys: Keys,
    label: String,
    words: String,
}

impl FooterKey {
    fn width(&self) -> usize {
        width(&self.label) + chip::PADDING + 1 + width(&self.words)
    }
}

fn footer_keys(keys: &[KeyHelp], screen: &dyn Screen) -> Vec<FooterKey> {
    let in_footer = |&KeyHelp { keys, ref footer, .. }: &KeyHelp| {
        let words = footer.as_ref()?.to_string();
        let other_key = match keys {
            Keys::One(key) if screen.is_typing() => key.label_while_typing(),
            _ => None,
        };
        let label = other_key.unwrap_or_else(|| keys.label()).to_string();
        Some(FooterKey { keys, label, words })
    };
    keys.iter().filter_map(in_footer).collect()
}

/// The last keys give way when there are too many, but never the help, which lists the rest.
fn draw_footer(pane: &mut Pane, mut keys: Vec<FooterKey>) {
    let needed = |keys: &[FooterKey], gap: usize| {
        keys.iter().map(|key| key.width() + gap).sum::<usize>().saturating_sub(gap)
    };
    while (keys.len() > MAX_FOOTER_KEYS || needed(&keys, GAP) > pane.width())
        && let Some(last) = keys.iter().rposition(|key| key.keys != Keys::One(Key::Help))
    {
        keys.remove(last);
    }
    let gap = if needed(&keys, GAP + 1) <= pane.width() { GAP + 1 } else { GAP };
    let mut x = 0;
    for key in keys {
        let after_chip = chip::key(pane, x, 0, &key.label);
        pane.put(after_chip + 1, 0, &key.words, Tone::Faint);
        if let Keys::One(pressed) = key.keys {
            pane.hit(x, 0, key.width(), 1, Hit::Key(pressed));
        }
        x += key.width() + gap;
    }
}
