//! What surrounds every screen: the title, notices and the footer of keys.

use ratatui::buffer::Buffer;
use ratatui::layout::Constraint::{Fill, Length};

use super::bindings::{KeyHelp, Keys};
use super::context::Context;
use super::keys::Key;
use super::pane::{Hit, Pane};
use super::screen::{Screen, Title};
use super::theme::Tone;
use super::widgets::Prose;
use crate::i18n::{Message, msg, shorten_phrase, width};
use crate::store::Colours;

const LEAST_WIDTH: usize = 40;
const LEAST_HEIGHT: usize = 16;
/// At the left and right of everything.
const MARGIN: usize = 1;
const GAP: usize = 2;
const MAX_NOTICE_LINES: usize = 4;
/// A narrower window gets a second line of keys, if it is at least this tall.
const ONE_LINE_FOOTER_WIDTH: usize = 78;
const TWO_LINE_FOOTER_HEIGHT: usize = 20;

/// Says whether the window was large enough.
pub fn draw(
    window: &mut Pane,
    screen: &mut dyn Screen,
    keys: &[KeyHelp],
    context: &Context,
) -> bool {
    let (width, height) = (window.width(), window.height());
    if width < LEAST_WIDTH || height < LEAST_HEIGHT {
        let mut prose = Prose::of(msg!("window-too-small"), Tone::Strong);
        prose.line(
            msg!("window-needs", width = LEAST_WIDTH, height = LEAST_HEIGHT, quit = Key::Quit),
            Tone::Plain,
        );
        prose.draw(window);
        return false;
    }
    title_bar(window, screen.title(), keys);
    let mut inside = window.part(MARGIN, 1, width - 2 * MARGIN, usize::MAX);
    let mut notices = Prose::default();
    for (notice, tone) in context.notices() {
        notices.line(notice, tone);
    }
    let notice_lines = notices.height(inside.width()).min(MAX_NOTICE_LINES) as u16;
    let footer_lines =
        if width < ONE_LINE_FOOTER_WIDTH && height >= TWO_LINE_FOOTER_HEIGHT { 2 } else { 1 };
    let [body, notice_area, footer_area] =
        inside.split_rows([Fill(1), Length(notice_lines), Length(footer_lines)]);
    screen.draw(&mut inside.at(body));
    notices.draw(&mut inside.at(notice_area));
    footer(&mut inside.at(footer_area), entries(keys, screen));
    true
}

/// Covers the footer of a frame that the next is slow to follow.
pub fn say_busy(buffer: &mut Buffer) {
    let mut hits = Vec::new();
    let mut window = Pane::new(buffer, Colours::None, &mut hits);
    let last = window.height().saturating_sub(1);
    window.put(0, last, " ".repeat(window.width()), Tone::Title);
    let quit = Key::Quit.label_while_typing().unwrap_or_default();
    window.centre(last, msg!("window-busy", quit), Tone::Title);
}

fn title_bar(window: &mut Pane, Title { left, right }: Title, keys: &[KeyHelp]) {
    let end = window.width() - MARGIN;
    window.put(0, 0, " ".repeat(window.width()), Tone::Title);
    let mut x = MARGIN;
    // The way back is always here, since the footer may have no room for it.
    if keys.iter().any(|each| each.keys == Keys::One(Key::Back)) {
        x = window.put(x, 0, format!("◂ {}", Message::from(Key::Back)), Tone::Title) + GAP;
        window.hit(0, 0, x, 1, Hit::Key(Key::Back));
    }
    x = window.put(x, 0, shorten_phrase(left, end - x), Tone::Title);
    if x + GAP + width(&right) <= end {
        window.put_before(end, 0, right, Tone::Title);
    }
}

/// Keys in the footer: their label, and what they do.
struct Entry {
    keys: Keys,
    label: String,
    words: String,
}

fn entries(keys: &[KeyHelp], screen: &dyn Screen) -> Vec<Entry> {
    let entry = |&KeyHelp { keys, ref footer, .. }: &KeyHelp| {
        let words = footer.as_ref()?.to_string();
        let other_key = match keys {
            Keys::One(key) if screen.is_typing() => key.label_while_typing(),
            _ => None,
        };
        Some(Entry { keys, label: other_key.unwrap_or_else(|| keys.label()).to_string(), words })
    };
    keys.iter().filter_map(entry).collect()
}

fn needed(entries: &[Entry]) -> usize {
    let widths = entries.iter().map(|entry| width(&entry.label) + 1 + width(&entry.words) + GAP);
    widths.sum::<usize>().saturating_sub(GAP)
}

/// The last keys give way when there is no room, but never help and quit: the help has the rest.
fn footer(pane: &mut Pane, mut entries: Vec<Entry>) {
    if pane.height() > 1 && needed(&entries) > pane.width() {
        let fitting =
            (1..entries.len()).take_while(|&count| needed(&entries[..count]) <= pane.width());
        let first: Vec<_> = entries.drain(..fitting.last().unwrap_or(0)).collect();
        footer_line(&mut pane.rows(0, 1), &first);
    }
    let optional = |entry: &Entry| !matches!(entry.keys, Keys::One(Key::Help | Key::Quit));
    while needed(&entries) > pane.width()
        && let Some(last) = entries.iter().rposition(optional)
    {
        entries.remove(last);
    }
    footer_line(&mut pane.below(pane.height() - 1), &entries);
}

fn footer_line(pane: &mut Pane, entries: &[Entry]) {
    let gaps = entries.len().saturating_sub(1);
    let roomy = usize::from(needed(entries) + gaps <= pane.width());
    let mut x = pane.width().saturating_sub(needed(entries) + roomy * gaps) / 2;
    for entry in entries {
        let after = pane.put(x, 0, &entry.label, Tone::Key);
        let end = pane.put(after + 1, 0, &entry.words, Tone::Plain);
        if let Keys::One(key) = entry.keys {
            pane.hit(x, 0, end - x, 1, Hit::Key(key));
        }
        x = end + GAP + roomy;
    }
}
