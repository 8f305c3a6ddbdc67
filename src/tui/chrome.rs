//! What surrounds every screen: the title, notices and the footer of keys.

use unicode_width::UnicodeWidthStr;

use super::context::Context;
use super::keys::{Binding, Command, Keys};
use super::pane::{Hit, Pane};
use super::screens::Screen;
use super::theme::Tone;
use super::widgets::Prose;
use crate::text::shorten;

const SMALLEST: (usize, usize) = (40, 16);
const GAP: usize = 2;

/// Says whether the window was large enough.
pub fn draw(
    window: &mut Pane,
    screen: &mut dyn Screen,
    bindings: &[Binding],
    context: &Context,
) -> bool {
    let (width, height) = (window.width(), window.height());
    if width < SMALLEST.0 || height < SMALLEST.1 {
        let mut prose = Prose::default();
        prose.line("Window too small", Tone::Strong);
        prose.line(
            format!("It takes {}x{}. Your game is kept. q quits.", SMALLEST.0, SMALLEST.1),
            Tone::Plain,
        );
        prose.draw(window);
        return false;
    }
    let [title, aside] = screen.title();
    window.put(0, 0, &" ".repeat(width), Tone::Title);
    // The way back is always here, since the footer may have no room for it.
    let back = Keys::One(Command::Back);
    let mut start = 1;
    if bindings.iter().any(|binding| binding.keys == back) {
        start = window.put(1, 0, "◂ Esc  ", Tone::Title);
        window.hit(0, 0, start, 1, Hit::Command(Command::Back));
    }
    let end = window.put(start, 0, &shorten(&title, width - start - 1), Tone::Title);
    if end + aside.width() + 3 <= width {
        window.put_before(width - 1, 0, &aside, Tone::Title);
    }

    let mut inside = window.part(1, 1, width - 2, height - 1);
    let mut notices = Prose::default();
    for notice in context.notices() {
        notices.line(notice, Tone::Bad);
    }
    let notice_height = notices.height(inside.width()).min(4);
    let footer_height = if width < 78 && height >= 20 { 2 } else { 1 };
    let body = inside.height() - footer_height - notice_height;
    screen.draw(&mut inside.rows(0, body));
    notices.draw(&mut inside.rows(body, notice_height));
    footer(&mut inside.below(body + notice_height), bindings, screen.is_typing());
    true
}

/// The last keys give way when there is no room, but never help and quit: the help has the rest.
fn footer(pane: &mut Pane, bindings: &[Binding], typing: bool) {
    let label = |binding: &Binding| match binding.keys {
        // In a text field, letters are text.
        Keys::One(Command::Help) if typing => "F1".into(),
        Keys::One(Command::Quit) if typing => "Ctrl-C".into(),
        keys => keys.labels()[0].clone(),
    };
    let mut shown: Vec<_> = bindings
        .iter()
        .filter(|binding| !binding.short.is_empty())
        .map(|binding| (label(binding), binding))
        .collect();
    let optional =
        |(_, binding): &Entry| !matches!(binding.keys, Keys::One(Command::Help | Command::Quit));
    if pane.height() > 1 {
        let fitting =
            (1..shown.len()).take_while(|&count| width(&shown[..count]) <= pane.width()).last();
        let first: Vec<_> =
            shown.drain(..fitting.filter(|_| width(&shown) > pane.width()).unwrap_or(0)).collect();
        keys(&mut pane.rows(0, 1), &first);
    }
    while width(&shown) > pane.width()
        && let Some(last) = shown.iter().rposition(optional)
    {
        shown.remove(last);
    }
    keys(&mut pane.below(pane.height() - 1), &shown);
}

/// A key's label, and what it does.
type Entry<'a> = (String, &'a Binding);

fn width(entries: &[Entry]) -> usize {
    let widths =
        entries.iter().map(|(label, binding)| label.width() + 1 + binding.short.len() + GAP);
    widths.sum::<usize>().saturating_sub(GAP)
}

fn keys(pane: &mut Pane, entries: &[Entry]) {
    let gaps = entries.len().saturating_sub(1);
    let roomy = usize::from(width(entries) + gaps <= pane.width());
    let mut x = pane.width().saturating_sub(width(entries) + roomy * gaps) / 2;
    for (label, binding) in entries {
        let after = pane.put(x, 0, label, Tone::Key);
        let end = pane.put(after + 1, 0, binding.short, Tone::Plain);
        if let Keys::One(command) = binding.keys {
            pane.hit(x, 0, end - x, 1, Hit::Command(command));
        }
        x = end + GAP + roomy;
    }
}
