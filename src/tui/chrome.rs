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
    let end = window.put(1, 0, &shorten(&title, width - 2), Tone::Title);
    if end + aside.width() + 3 <= width {
        window.put_before(width - 1, 0, &aside, Tone::Title);
    }

    let mut inside = window.part(1, 1, width - 2, height - 1);
    let mut notices = Prose::default();
    for notice in context.notices() {
        notices.line(notice, Tone::Bad);
    }
    let notice_height = notices.height(inside.width()).min(4);
    let body = inside.height() - 1 - notice_height;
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
    let width = |shown: &[(String, &Binding)]| -> usize {
        shown
            .iter()
            .map(|(label, binding)| label.width() + 1 + binding.short.len() + GAP)
            .sum::<usize>()
            - GAP
    };
    let optional = |(_, binding): &(String, &Binding)| {
        !matches!(binding.keys, Keys::One(Command::Help | Command::Quit))
    };
    while width(&shown) > pane.width()
        && let Some(last) = shown.iter().rposition(optional)
    {
        shown.remove(last);
    }
    let roomy = usize::from(width(&shown) + shown.len() <= pane.width());
    let mut x = pane.width().saturating_sub(width(&shown) + roomy * (shown.len() - 1)) / 2;
    for (label, binding) in shown {
        let after = pane.put(x, 0, &label, Tone::Key);
        let end = pane.put(after + 1, 0, binding.short, Tone::Plain);
        if let Keys::One(command) = binding.keys {
            pane.hit(x, 0, end - x, 1, Hit::Command(command));
        }
        x = end + GAP + roomy;
    }
}
