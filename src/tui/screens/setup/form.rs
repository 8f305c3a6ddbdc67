//! The choices of the setup screen, and how each affects the others.

use crate::games::GameKind;
use crate::i18n::{Message, msg};
use crate::play::{DealSize, First, Opponent, Preset, Record, deal_for, presets};
use crate::position::{Position, PositionKind};
use crate::rules::{Ending, Motion, ParseError};
use crate::tui::widgets::{Row, TextField, turn};

/// Where the start comes from.
#[derive(Clone, Copy, PartialEq)]
enum Source {
    /// An index into the presets.
    Preset(usize),
    Deal(DealSize),
    Own,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    Start,
    Position,
    Ending,
    First,
    Opponent,
    Game,
}

impl Field {
    /// In the order of their rows.
    pub const ALL: [Self; 6] =
        [Self::Start, Self::Position, Self::Ending, Self::First, Self::Opponent, Self::Game];
}

/// Everything that makes a new game. The start is always there as text too, and typing in that
/// makes it the player's own.
pub struct Form {
    pub kind: PositionKind,
    source: Source,
    pub text: TextField,
    /// What the text says.
    pub position: Result<Position, ParseError>,
    /// Of something in the text that may not be read as it was meant.
    pub warning: Option<Message>,
    /// What "your own" stands for while another start is looked at.
    own: Option<String>,
    first: First,
    opponent: Opponent,
    seed: u64,
}

impl Form {
    /// Starts on the game's first preset.
    pub fn new(kind: PositionKind, opponent: Opponent, seed: u64) -> Self {
        let (text, first) = (TextField::default(), First::You);
        let mut form = Self {
            kind,
            source: Source::Own,
            text,
            position: "".parse(),
            warning: None,
            own: None,
            first,
            opponent,
            seed,
        };
        form.choose(form.sources()[0]);
        form
    }

    /// A fresh deal like the game just left, whose start stays at hand as "your own". `dealt` is
    /// the size of that, if it was a deal.
    pub fn like(record: &Record, dealt: Option<DealSize>, seed: u64) -> Self {
        let mut form =
            Self { first: record.first, ..Self::new(record.start.kind(), record.opponent, seed) };
        form.make_own(&record.start.to_string());
        let preset = presets().iter().position(|preset| preset.position == *record.start);
        form.source = dealt.map(Source::Deal).or(preset.map(Source::Preset)).unwrap_or(Source::Own);
        form.deal(seed);
        form
    }

    /// The start and its size, if it is a deal.
    pub fn dealt(&self) -> Option<(Position, DealSize)> {
        let Source::Deal(size) = self.source else { return None };
        Some((self.position.clone().ok()?, size))
    }

    pub fn record(&self) -> Option<Record> {
        Some(Record::new(self.position.clone().ok()?, self.opponent, self.first, self.seed))
    }

    /// A sum and a rule can only be typed.
    pub fn has_an_editor(&self) -> bool {
        !matches!(self.kind, PositionKind::Sum | PositionKind::Game(GameKind::Rule))
    }

    pub fn make_own(&mut self, text: &str) {
        self.text.set(text);
        self.text_changed();
    }

    pub fn text_changed(&mut self) {
        (self.source, self.own) = (Source::Own, Some(self.text.text().into()));
        self.read_text();
        self.kind = self.position.as_ref().map_or(self.kind, Position::kind);
    }

    /// Numbers alone are heaps of the game at hand.
    fn read_text(&mut self) {
        let text = self.text.text();
        let bare = self.kind != PositionKind::Sum
            && text.trim_start_matches([' ', '[', '(']).starts_with(char::is_numeric);
        let reading = if bare {
            // Some titles start with a number too.
            let as_heaps = Preset::read(&format!("{} {text}", self.kind.name()));
            as_heaps.or_else(|error| Preset::read(text).map_err(|_| error))
        } else {
            Preset::read(text)
        };
        self.warning = reading.as_ref().ok().and_then(|it| it.warnings.first().cloned());
        self.position = reading.map(|it| it.position);
    }

    fn sources(&self) -> Vec<Source> {
        let presets =
            (0..presets().len()).filter(|&index| presets()[index].position.kind() == self.kind);
        presets
            .map(Source::Preset)
            .chain(DealSize::ALL.map(Source::Deal))
            .chain([Source::Own])
            .collect()
    }

    fn ending(&self) -> Ending {
        self.position.as_ref().map_or(Ending::Normal, |position| position.ending)
    }

    fn choose(&mut self, source: Source) {
        // A preset's ending and first player are its own, and do not carry over to a deal.
        let from_preset = matches!(std::mem::replace(&mut self.source, source), Source::Preset(_));
        match source {
            Source::Preset(index) => {
                self.first = presets()[index].first;
                self.show(presets()[index].position.clone());
            }
            Source::Deal(_) if from_preset => {
                self.first = First::You;
                self.redeal(Ending::Normal);
            }
            Source::Deal(_) => self.redeal(self.ending()),
            Source::Own => {
                self.text.set(&self.own.clone().unwrap_or_else(|| self.text.text().into()));
                self.read_text();
            }
        }
    }

    fn show(&mut self, position: Position) {
        self.text.set(&position.to_string());
        (self.position, self.warning) = (Ok(position), None);
    }

    /// Deals anew, if the start is a deal, so that it stays one that you can win.
    fn redeal(&mut self, ending: Ending) {
        if let Source::Deal(size) = self.source {
            self.show(deal_for(self.first, self.kind, size, ending, self.seed));
        }
    }

    /// Deals another start, of the same size if this one is a deal.
    pub fn deal(&mut self, seed: u64) {
        self.seed = seed;
        self.choose(if let Source::Deal(_) = self.source {
            self.source
        } else {
            Source::Deal(DealSize::default())
        });
    }

    pub fn change(&mut self, field: Field, motion: Motion) {
        match (field, &self.position) {
            (Field::Start, _) => self.choose(turn(self.sources(), self.source, motion)),
            (Field::Ending, _) if matches!(self.source, Source::Deal(_)) => {
                self.redeal(self.ending().other())
            }
            (Field::Ending, Ok(position)) => {
                self.make_own(&position.with_ending(position.ending.other()).to_string())
            }
            (Field::First, _) => {
                self.first = self.first.swapped(self.opponent);
                self.redeal(self.ending());
            }
            (Field::Opponent, _) => {
                self.opponent = turn(Opponent::ALL, self.opponent, motion);
                if self.first == First::PlayerTwo {
                    self.first = First::Computer;
                }
            }
            (Field::Game, _) => {
                (self.kind, self.own) = (turn(PositionKind::all(), self.kind, motion), None);
                self.choose(self.sources()[0]);
            }
            (Field::Position | Field::Ending, _) => {}
        }
    }

    pub fn row(&self, field: Field) -> Row {
        match field {
            Field::Start => Row::choice(
                msg!("setup-start"),
                match self.source {
                    Source::Preset(index) => (presets()[index].title(), Message::default()),
                    Source::Deal(size) => (size.title(), msg!("setup-deal-note")),
                    Source::Own if !self.has_an_editor() => {
                        (msg!("setup-own"), msg!("setup-own-sum-note"))
                    }
                    Source::Own => (msg!("setup-own"), msg!("setup-own-note")),
                },
            ),
            Field::Position => Row::item(msg!("setup-position"), Message::default()),
            Field::Ending => Row::ending(self.ending()),
            Field::First => {
                let [starter, _] = self.first.order(self.opponent);
                Row::choice(msg!("setup-first"), (starter.label().as_heading(), Message::default()))
            }
            Field::Opponent => Row::opponent(self.opponent),
            Field::Game => Row::choice(msg!("setup-game"), (self.kind.title(), self.kind.blurb())),
        }
    }
}
