//! Setting up a game: its start, who moves first, and the opponent.

use crossterm::event::KeyEvent;

use super::editor::Editor;
use super::{Go, Screen, play};
use crate::play::{First, Opponent, Preset, Record, Size, deal_for, presets};
use crate::position::{Kind, Position};
use crate::rules::{Ending, ParseError};
use crate::text::capital;
use crate::tui::boards::{self, Scene, View};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, Keys, letter, on};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::Tone;
use crate::tui::widgets::{Field, List, Prose, Row, turn};

#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// An index into the presets.
    Preset(usize),
    /// An index into the sizes.
    Deal(usize),
    Own,
}

#[derive(Clone, Copy, PartialEq)]
enum Line {
    Start,
    Position,
    Ending,
    First,
    Opponent,
    Game,
}

const LINES: [Line; 6] =
    [Line::Start, Line::Position, Line::Ending, Line::First, Line::Opponent, Line::Game];
/// Where the form's values start.
const VALUES: usize = 15;

#[derive(Clone)]
pub struct Setup {
    list: List,
    kind: Kind,
    source: Source,
    field: Field,
    /// What the field says.
    position: Result<Position, ParseError>,
    /// What "your own" stands for while another start is looked at.
    own: Option<String>,
    first: First,
    opponent: Opponent,
    seed: u64,
}

impl Setup {
    pub fn new(kind: Kind, context: &mut Context) -> Self {
        Self::against(context.settings.opponent, kind, context)
    }

    pub fn against(opponent: Opponent, kind: Kind, context: &mut Context) -> Self {
        let seed = context.next_seed();
        let (list, field, first) = (List::default(), Field::default(), First::You);
        let mut setup = Self {
            list,
            kind,
            source: Source::Own,
            field,
            position: "".parse(),
            own: None,
            first,
            opponent,
            seed,
        };
        setup.choose(setup.sources()[0]);
        setup
    }

    pub fn with(position: Position, context: &mut Context) -> Self {
        let mut setup = Self::new(position.kind(), context);
        setup.make_own(&position.to_string());
        setup
    }

    /// A fresh deal like the game just left, whose start stays at hand as "your own".
    pub fn after(record: &Record, context: &mut Context) -> Self {
        let mut setup = Self {
            opponent: record.opponent,
            first: record.first,
            ..Self::with((*record.start).clone(), context)
        };
        setup.choose(Source::Deal(1));
        setup
    }

    pub(super) fn make_own(&mut self, text: &str) {
        self.field.set(text);
        self.read_field();
    }

    /// Numbers alone are heaps of the game at hand.
    fn read(&self, text: &str) -> Result<Position, ParseError> {
        let bare = self.kind != Kind::Sum
            && text.trim_start_matches([' ', '[', '(']).starts_with(char::is_numeric);
        if bare {
            format!("{} {text}", self.kind.name()).parse()
        } else {
            Preset::or_position(text)
        }
    }

    fn read_field(&mut self) {
        (self.source, self.own) = (Source::Own, Some(self.field.text().into()));
        self.position = self.read(self.field.text());
        self.kind = self.position.as_ref().map_or(self.kind, Position::kind);
    }

    fn sources(&self) -> Vec<Source> {
        let presets =
            (0..presets().len()).filter(|&index| presets()[index].position.kind() == self.kind);
        presets
            .map(Source::Preset)
            .chain((0..Size::ALL.len()).map(Source::Deal))
            .chain([Source::Own])
            .collect()
    }

    fn is_misere(&self) -> bool {
        self.position.as_ref().is_ok_and(|position| position.ending.is_misere())
    }

    fn choose(&mut self, source: Source) {
        // A preset's ending and first player are its own, and do not carry over to a deal.
        let from_preset = matches!(std::mem::replace(&mut self.source, source), Source::Preset(_));
        match source {
            Source::Preset(index) => {
                let Preset { position, first, .. } = &presets()[index];
                self.first = *first;
                self.show(position.clone());
            }
            Source::Deal(_) if from_preset => {
                self.first = First::You;
                self.deal(false);
            }
            Source::Deal(_) => self.deal(self.is_misere()),
            Source::Own => {
                self.field.set(&self.own.clone().unwrap_or_else(|| self.field.text().into()));
                self.position = self.read(self.field.text());
            }
        }
    }

    fn show(&mut self, position: Position) {
        self.field.set(&position.to_string());
        self.position = Ok(position);
    }

    /// Deals anew, if the start is a deal, so that it stays one that you can win.
    fn deal(&mut self, misere: bool) {
        if let Source::Deal(size) = self.source {
            self.show(deal_for(
                self.first,
                self.kind,
                Size::ALL[size],
                if misere { Ending::Misere } else { Ending::Normal },
                self.seed,
            ));
        }
    }

    fn line(&self) -> Line {
        LINES[self.list.selected]
    }

    fn change(&mut self, back: bool) {
        match (self.line(), &self.position) {
            (Line::Start, _) => self.choose(turn(&self.sources(), self.source, back)),
            (Line::Ending, _) if matches!(self.source, Source::Deal(_)) => {
                self.deal(!self.is_misere())
            }
            (Line::Ending, Ok(position)) => {
                self.make_own(&position.with_ending(position.ending.other()).to_string())
            }
            (Line::First, _) => {
                self.first = self.first.swapped();
                self.deal(self.is_misere());
            }
            (Line::Opponent, _) => self.opponent = turn(&Opponent::ALL, self.opponent, back),
            (Line::Game, _) => {
                (self.kind, self.own) = (turn(&Kind::all(), self.kind, back), None);
                self.choose(self.sources()[0]);
            }
            _ => {}
        }
    }

    fn row(&self, line: Line) -> Row {
        match line {
            Line::Start => match self.source {
                Source::Preset(index) => Row::choice(
                    "Start",
                    presets()[index].title(),
                    "more presets and random deals →",
                ),
                Source::Deal(size) => {
                    Row::choice("Start", Size::ALL[size].title(), "one that you can win")
                }
                Source::Own if self.kind == Kind::Sum => {
                    Row::choice("Start", "Your own", "type it below")
                }
                Source::Own => Row::choice("Start", "Your own", "type it below, or edit the board"),
            },
            Line::Position => Row::item("Position", ""),
            Line::Ending if self.is_misere() => {
                Row::choice("Ending", "Last move loses", "called misere play")
            }
            Line::Ending => Row::choice("Ending", "Last move wins", ""),
            Line::First => {
                let [starter, _] = self.first.order(self.opponent);
                Row::choice("Who starts", capital(starter.label()), "")
            }
            Line::Opponent => {
                Row::choice("Opponent", capital(self.opponent.label()), self.opponent.about())
            }
            Line::Game => Row::choice("Game", self.kind.title(), self.kind.blurb()),
        }
    }
}

impl Screen for Setup {
    fn title(&self) -> [String; 2] {
        [self.kind.title().into(), "New game".into()]
    }

    fn about(&self) -> Option<String> {
        let rules = self
            .position
            .as_ref()
            .map(|position| position.full_rules().to_string() + "\n")
            .unwrap_or_default();
        Some(
            rules
                + "Type or paste a position of your own, such as: nim 3 4 5, count 12 step=3 blocked=2,4-5, subtract 10 take=1,3,4, or kayles 5 + nim 3. In that field, Ctrl-U clears.",
        )
    }

    fn bindings(&self) -> Vec<Binding> {
        let mut bindings = vec![on(Command::Enter, "play", "Start the game")];
        bindings.extend(
            List::FORM_KEYS
                .into_iter()
                .filter(|binding| !self.is_typing() || binding.keys == Keys::UpDown),
        );
        if !self.is_typing() {
            bindings.push(letter('d', "deal", "Deal a random start that you can win"));
            bindings.extend((self.kind != Kind::Sum).then_some(letter(
                'e',
                "edit board",
                "Change the position on the board",
            )));
        }
        bindings
    }

    fn draw(&mut self, pane: &mut Pane) {
        let (rows, typing) = (LINES.map(|line| self.row(line)), self.is_typing());
        let pitch = if pane.height() > 36 { 2 } else { 1 };
        let height = pitch * LINES.len();
        let mut top = pane.rows(pitch, height);
        let mut form = top.middle(78, height);
        self.list.draw(&mut form, LINES.len(), pitch, |index| rows[index].clone());
        self.field.draw(&mut form.part(VALUES + 2, pitch, usize::MAX, 1), typing);
        pane.rule(height + 1);
        let mut rest = pane.below(height + 2);
        match &self.position {
            Ok(position) => {
                let rules = Prose::of(position.full_rules().to_string(), Tone::Plain);
                let said = if rest.height() > 8 {
                    rules.draw(&mut rest.middle(78, usize::MAX).rows(0, 4))
                } else {
                    0
                };
                boards::draw(&mut rest.below(said), &Scene::of(position), &mut View::default());
            }
            Err(error) => drop(
                Prose::of(capital(&error.to_string()) + ".", Tone::Bad)
                    .draw(&mut rest.middle(78, usize::MAX)),
            ),
        }
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Go {
        self.list.steer(command, LINES.len());
        match (command, &self.position) {
            (Command::Back, _) => return Go::Back,
            (Command::Left | Command::Right, _) => self.change(command == Command::Left),
            (Command::Key('d'), _) => {
                self.seed = context.next_seed();
                self.choose(if matches!(self.source, Source::Deal(_)) {
                    self.source
                } else {
                    Source::Deal(1)
                });
            }
            (Command::Enter | Command::Key('e'), Err(_)) => self.list.selected = 1,
            (Command::Key('e'), Ok(position)) if position.is_sum() => self.list.selected = 1,
            (Command::Key('e'), Ok(position)) => {
                return Go::Replace(Box::new(Editor::new(position.clone(), self.clone())));
            }
            (Command::Enter, Ok(position)) => {
                return play::start(
                    Record::new(position.clone(), self.opponent, self.first, self.seed),
                    context,
                );
            }
            _ => {}
        }
        Go::Stay
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        let command = self.list.click(hit, Command::Right).unwrap_or(Command::Key('e'));
        self.act(command, context)
    }

    /// A whole position replaces what is there; a piece of one goes in at the cursor.
    fn paste(&mut self, text: &str, _context: &mut Context) -> Go {
        if self.is_typing() && Preset::or_position(text).is_err() {
            self.field.insert(text);
            self.read_field();
        } else {
            self.make_own(text.trim());
        }
        Go::Stay
    }

    fn is_typing(&self) -> bool {
        self.line() == Line::Position
    }

    fn edit(&mut self, key: KeyEvent) -> bool {
        let before = self.field.text().len();
        let taken = self.is_typing() && self.field.edit(key);
        if self.field.text().len() != before {
            self.read_field();
        }
        taken
    }
}
