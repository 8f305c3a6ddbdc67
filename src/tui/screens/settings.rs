//! The settings, each remembered as soon as it is changed.

use ratatui::layout::Constraint::Fill;

use crate::i18n::{Language, LanguageChoice, Locale, Message, file_name, msg};
use crate::play::{Opponent, Player};
use crate::rules::Motion;
use crate::store::{Colours, Settings, Speed};
use crate::tui::bindings::{Binding, on};
use crate::tui::context::Context;
use crate::tui::keys::Key;
use crate::tui::kit::{Card, Piece, Tone, glyphs, panel};
use crate::tui::kit::{Hit, Pane};
use crate::tui::navigation::Go;
use crate::tui::screen::{Actions, Screen, Title};
use crate::tui::widgets::{List, Row, page, turn};

/// The panel of stones that shows the colours, and the form beside it.
const SAMPLE_SIZE: (usize, usize) = (30, 12);
const GAP: u16 = 2;

#[derive(Clone, Copy)]
pub enum Action {
    Move(Motion),
    Change(Motion),
}

#[derive(Clone, Copy)]
enum Field {
    Language,
    Colours,
    Ascii,
    Mouse,
    Speed,
    Opponent,
    Hints,
}

const FIELDS: [Field; 7] = [
    Field::Colours,
    Field::Ascii,
    Field::Mouse,
    Field::Speed,
    Field::Opponent,
    Field::Hints,
    Field::Language,
];

pub struct SettingsScreen {
    list: List,
    settings: Settings,
    locale: Locale,
    file: String,
}

impl SettingsScreen {
    pub fn new(context: &Context) -> Self {
        Self {
            list: List::default(),
            settings: context.settings,
            locale: context.locale,
            file: file_name(&context.saver.store().settings_path()),
        }
    }

    /// The note lists each language in its own words, for someone who cannot read this one.
    fn language_and_note(&self) -> (Message, Message) {
        let name = |language: Language| match language.name() {
            name if !self.settings.ascii => name,
            name if name.chars().all(|c| Language::current().has_char(c)) => name,
            _ => language.code().into(),
        };
        let all = Message::joined(Language::all().map(name), ", ");
        match self.settings.language {
            LanguageChoice::Auto => (msg!("settings-auto"), all),
            LanguageChoice::Fixed(language) if self.locale.can_show(language) => {
                (name(language).into(), all)
            }
            LanguageChoice::Fixed(language) => {
                (language.code().into(), msg!("settings-needs-utf8"))
            }
        }
    }

    fn row(&self, field: Field) -> Row {
        let Settings { theme, ascii, mouse, speed, hints, .. } = self.settings;
        let switch = |is_on| if is_on { msg!("settings-on") } else { msg!("settings-off") };
        let speed = match speed {
            Speed::Slow => msg!("settings-slow"),
            Speed::Normal => msg!("settings-normal"),
            Speed::Fast => msg!("settings-fast"),
            Speed::Instant => msg!("settings-instant"),
        };
        match field {
            Field::Language => Row::choice(msg!("settings-language"), self.language_and_note()),
            Field::Colours => Row::choice(
                msg!("settings-colours"),
                match theme {
                    Colours::Default => (msg!("settings-night"), msg!("settings-night-note")),
                    Colours::Day => (msg!("settings-day"), msg!("settings-day-note")),
                    Colours::Terminal => {
                        (msg!("settings-terminal"), msg!("settings-terminal-note"))
                    }
                    Colours::HighContrast => {
                        (msg!("settings-contrast"), msg!("settings-contrast-note"))
                    }
                    Colours::None => {
                        (msg!("settings-no-colours"), msg!("settings-no-colours-note"))
                    }
                },
            ),
            Field::Ascii => {
                Row::choice(msg!("settings-ascii"), (switch(ascii), msg!("settings-ascii-note")))
            }
            Field::Mouse => {
                Row::choice(msg!("settings-mouse"), (switch(mouse), msg!("settings-mouse-note")))
            }
            Field::Speed => {
                Row::choice(msg!("settings-speed"), (speed, msg!("settings-speed-note")))
            }
            Field::Opponent => Row::opponent(self.settings.opponent_on_screen()),
            Field::Hints => {
                Row::choice(msg!("settings-hints"), (switch(hints), msg!("settings-hints-note")))
            }
        }
    }

    fn change(&mut self, motion: Motion) {
        let settings = &mut self.settings;
        match FIELDS[self.list.selected] {
            Field::Language => {
                settings.language = turn(LanguageChoice::all(), settings.language, motion)
            }
            Field::Colours => settings.theme = turn(Colours::ALL, settings.theme, motion),
            Field::Ascii => settings.ascii ^= true,
            Field::Mouse => settings.mouse ^= true,
            Field::Speed => settings.speed = turn(Speed::ALL, settings.speed, motion),
            Field::Opponent => {
                settings.opponent = Some(turn(Opponent::ALL, settings.opponent_on_screen(), motion))
            }
            Field::Hints => settings.hints ^= true,
        }
    }
}

fn draw_sample(pane: &mut Pane) {
    let samples = [
        (msg!("settings-sample-stone"), glyphs::STONE, Tone::Stone),
        (Player::You.label(), glyphs::player(Tone::You), Tone::You),
        (Player::Computer.label(), glyphs::player(Tone::Rival), Tone::Rival),
        (msg!("board-trap"), glyphs::TRAP, Tone::Good),
    ];
    let mut inside = panel(pane, Tone::Faint);
    let rows = inside.split_rows([Fill(1); 2]);
    let areas = rows.map(|row| inside.at(row).split_columns([Fill(1); 2], 0));
    for (&area, (name, glyph, tone)) in areas.as_flattened().iter().zip(samples) {
        let (mut pane, stone) = (inside.at(area), Piece::stone(6));
        stone.draw(&mut pane.middle(stone.width, usize::MAX), 0, 1, tone);
        pane.centre(4, format!("{glyph} {name}"), tone);
    }
}

impl Screen for SettingsScreen {
    fn title(&self) -> Title {
        Title::new(msg!("menu-settings"))
    }

    fn about(&self) -> Vec<Message> {
        vec![msg!("settings-about"), self.file.clone().into()]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut rows = FIELDS.map(|field| self.row(field));
        let note = rows.each_mut().map(Row::take_note)[self.list.selected].clone();
        let picture = page::with_card(pane, &Card::plain(note.as_heading()));
        let mut picture = pane.at(picture);
        let widths = [List::width(&rows), SAMPLE_SIZE.0];
        if picture.width() < widths[0] + widths[1] + usize::from(GAP)
            || picture.height() < SAMPLE_SIZE.1
        {
            return self.list.draw_centred(&mut picture, &rows);
        }
        let areas = picture.centre_columns(&widths, GAP);
        self.list.draw_centred(&mut picture.at(areas[0]), &rows);
        draw_sample(&mut picture.at(areas[1]).middle(SAMPLE_SIZE.0, SAMPLE_SIZE.1));
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        self.list.click(hit).map_or(Go::Stay, |motion| self.act(Action::Change(motion), context))
    }
}

impl Actions for SettingsScreen {
    type Action = Action;

    fn bindings(&self) -> Vec<Binding<Action>> {
        let enter = on(Key::Enter, Action::Change(Motion::Right), msg!("settings-enter-help"));
        vec![List::choose_binding(Action::Move), List::change_binding(Action::Change), enter]
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Go {
        match action {
            Action::Move(motion) => self.list.steer(motion, FIELDS.len()),
            Action::Change(motion) => {
                self.change(motion);
                context.change_settings(self.settings);
            }
        }
        Go::Stay
    }
}
