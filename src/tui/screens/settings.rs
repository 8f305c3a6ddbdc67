//! The settings, each remembered as soon as it is changed.

use super::{Go, Screen};
use crate::play::Opponent;
use crate::store::{Colours, Settings, Speed};
use crate::text::{capital, path};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, on};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{List, Row, turn};

pub struct Preferences {
    list: List,
    settings: Settings,
    file: String,
}

impl Preferences {
    pub fn new(context: &Context) -> Self {
        Self {
            list: List::default(),
            settings: context.settings,
            file: path(&context.saver.store.settings_path()),
        }
    }

    fn rows(&self) -> Vec<Row> {
        let Settings { theme, ascii, mouse, speed, opponent, hints, .. } = self.settings;
        let switch = |on| if on { "On" } else { "Off" };
        let (colours, about) =
            [("Default", ""), ("High contrast", "safe for colour-blind players"), ("None", "")]
                [theme as usize];
        vec![
            Row::choice("Colours", colours, about),
            Row::choice("ASCII only", switch(ascii), "if stars and stones look wrong"),
            Row::choice("Mouse", switch(mouse), "off lets the terminal select text"),
            Row::choice("Speed", format!("{speed:?}"), "how soon the computer replies"),
            Row::choice("Opponent", capital(opponent.label()), opponent.about()),
            Row::choice("Hints", switch(hints), "whether games start in hint mode"),
        ]
    }
}

impl Screen for Preferences {
    fn title(&self) -> [String; 2] {
        ["Settings".into(), String::new()]
    }

    fn about(&self) -> Option<String> {
        Some(format!(
            "Changes take effect at once. They are kept in a file that you can also edit:\n{}",
            self.file
        ))
    }

    fn bindings(&self) -> Vec<Binding> {
        [&List::FORM_KEYS[..], &[on(Command::Enter, "", "Change it too")]].concat()
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (sample, rows) = (pane.height().saturating_sub(3), self.rows());
        self.list.draw_centred(&mut pane.rows(0, sample), rows);
        let mut bottom = pane.below(sample);
        let (mut pane, mut x) = (bottom.middle(38, 1), 0);
        for (glyph, name, tone) in [
            (theme::NOW, "stone", Tone::Stone),
            (theme::IN_REACH, "chosen", Tone::Chosen),
            (theme::GONE, "taken", Tone::Last),
            (theme::STAR, "hint", Tone::Good),
        ] {
            x = pane.put(x, 0, &format!("{glyph} {name}   "), tone);
        }
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Go {
        self.list.steer(command, self.rows().len());
        let (settings, back) = (&mut self.settings, command == Command::Left);
        match (command, self.list.selected) {
            (Command::Back, _) => return Go::Back,
            (Command::Up | Command::Down, _) => return Go::Stay,
            (_, 0) => {
                settings.theme = turn(
                    &[Colours::Default, Colours::HighContrast, Colours::None],
                    settings.theme,
                    back,
                )
            }
            (_, 1) => settings.ascii ^= true,
            (_, 2) => settings.mouse ^= true,
            (_, 3) => {
                settings.speed = turn(
                    &[Speed::Slow, Speed::Normal, Speed::Fast, Speed::Instant],
                    settings.speed,
                    back,
                )
            }
            (_, 4) => settings.opponent = turn(&Opponent::ALL, settings.opponent, back),
            _ => settings.hints ^= true,
        }
        context.saver.change_settings(context.settings, *settings);
        context.settings = *settings;
        Go::Stay
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit, Command::Right).map_or(Go::Stay, |command| self.act(command, context))
    }
}
