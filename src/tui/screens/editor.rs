//! Changing a start on the board: block cells, add and resize heaps.

use super::setup::Setup;
use super::{Go, Screen};
use crate::explain;
use crate::rules::{Cell, Kind, Line, MAX_ENTRIES, MAX_NUMBER, Part, Position};
use crate::text::shorten;
use crate::tui::boards::{Scene, View};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, Keys, bind, letter, on};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::Tone;
use crate::tui::widgets::{Prose, Table};

/// For one game, not a sum.
pub struct Editor {
    position: Position,
    /// A cell of a line, or else a heap.
    cursor: u64,
    view: View,
    /// What to go back to.
    setup: Setup,
}

/// The number moved by an arrow key, if the key is one that goes sideways.
fn nudged(number: u64, command: Command) -> Option<u64> {
    Some(match command {
        Command::Left => number.saturating_sub(1),
        Command::FarLeft => number.saturating_sub(10),
        Command::Right => MAX_NUMBER.min(number + 1),
        Command::FarRight => MAX_NUMBER.min(number + 10),
        _ => return None,
    })
}

impl Editor {
    pub fn new(position: Position, setup: Setup) -> Self {
        let cursor =
            if let Part::Line(line) = &position.parts[0] { line.end.min(line.at + 1) } else { 0 };
        Self { position, cursor, view: View::default(), setup }
    }

    /// The cursor after a key that goes up or down, by `row` at a time.
    fn vertical(&self, command: Command, row: u64) -> u64 {
        match command {
            Command::Up => self.cursor.saturating_sub(row),
            Command::Down => self.cursor + row,
            Command::PageUp => self.cursor.saturating_sub(row * self.view.page),
            Command::PageDown => self.cursor + row * self.view.page,
            Command::Home => 0,
            Command::End => MAX_NUMBER,
            _ => self.cursor,
        }
    }

    /// `None` if the change would make no position.
    fn edit_line(&mut self, line: &Line, command: Command) -> Option<Part> {
        let Line { mut end, mut step, mut blocked, at } = line.clone();
        match command {
            Command::Space => blocked = blocked.toggled(self.cursor),
            Command::Key('+') => end = MAX_NUMBER.min(end + 1),
            Command::Key('-') => (blocked, end) = (blocked.without(end..=end), end.checked_sub(1)?),
            Command::Key(']') => step = MAX_NUMBER.min(step + 1),
            Command::Key('[') => step -= 1,
            _ => {
                self.cursor = nudged(self.cursor, command)
                    .unwrap_or_else(|| self.vertical(command, self.view.columns))
            }
        }
        self.cursor = self.cursor.min(end);
        Line::new(end, step, blocked, at).ok().map(Part::Line)
    }

    fn edit_heaps(&mut self, part: &Part, command: Command) -> Option<Part> {
        let (mut stones, heap) = (part.stones().to_vec(), self.cursor as usize);
        match (part.kind(), command) {
            (Kind::Wythoff, Command::Up) => stones[1] = nudged(stones[1], Command::Right)?,
            (Kind::Wythoff, Command::Down) => stones[1] = nudged(stones[1], Command::Left)?,
            (Kind::Staircase, Command::Up) => self.cursor = self.vertical(Command::Down, 1),
            (Kind::Staircase, Command::Down) => self.cursor = self.vertical(Command::Up, 1),
            (_, Command::Key('a')) if stones.len() < MAX_ENTRIES => {
                stones.insert(heap + 1, 3);
                self.cursor += 1;
            }
            (_, Command::Key('x')) => drop(stones.remove(heap)),
            _ => match nudged(stones[heap], command) {
                Some(size) => stones[heap] = size,
                None => self.cursor = self.vertical(command, 1),
            },
        }
        part.with_stones(stones)
    }
}

impl Screen for Editor {
    fn title(&self) -> [String; 2] {
        [Table::title(&self.position), "Editing the start".into()]
    }

    fn about(&self) -> Option<String> {
        Some(explain::in_full(&self.position))
    }

    fn bindings(&self) -> Vec<Binding> {
        let resize =
            bind(Keys::LeftRight, "resize", "Fewer or more; a click on a stone cuts there");
        let own = match self.position.kind() {
            Kind::Count => vec![
                bind(Keys::Arrows, "move", "Choose a cell"),
                on(Command::Space, "block", "Block it or free it; a click does too"),
                letter('+', "longer", "Add a cell at the end"),
                letter('-', "shorter", "Take a cell off the end"),
                letter(']', "", "Allow a larger step"),
                letter('[', "", "Allow only a smaller step"),
            ],
            Kind::Wythoff => {
                vec![bind(Keys::Arrows, "move the queen", "Move the queen; a click does too")]
            }
            Kind::Fibonacci => vec![resize],
            _ => vec![
                bind(Keys::UpDown, "choose", "Choose a heap"),
                resize,
                letter('a', "add", "Add a heap"),
                letter('x', "remove", "Remove this heap"),
            ],
        };
        let more = [
            bind(Keys::Far, "", "Ten at a time"),
            View::SCROLL,
            on(Command::Back, "cancel", "Go back without the changes"),
        ];
        [&[on(Command::Enter, "done", "Keep this position")], &own[..], &more].concat()
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut scene = Scene::of(&self.position);
        let mut below =
            Prose::of(shorten(&self.position.to_string(), pane.width().min(100)), Tone::Strong);
        if self.position.kind() == Kind::Count {
            scene.cursor = Some(Cell { across: self.cursor, up: None });
            below.line("[ and ] change the largest step.", Tone::Faint);
        } else {
            scene.pile = Some((0, self.cursor as usize));
        }
        Table { below, room: 3, ..Table::default() }.draw(pane, &scene, &mut self.view);
    }

    fn act(&mut self, command: Command, _context: &mut Context) -> Go {
        if command == Command::Enter {
            self.setup.make_own(&self.position.to_string());
        }
        if matches!(command, Command::Enter | Command::Back) {
            return Go::Replace(Box::new(self.setup.clone()));
        }
        let edited = match self.position.parts[0].clone() {
            Part::Line(line) => self.edit_line(&line, command),
            part => self.edit_heaps(&part, command),
        };
        let part = &mut self.position.parts[0];
        *part = edited.unwrap_or_else(|| part.clone());
        self.cursor = match part {
            Part::Line(_) => self.cursor,
            Part::Wythoff(_) => 0,
            _ => self.cursor.min(part.piles() as u64 - 1),
        };
        Go::Stay
    }

    fn click(&mut self, hit: Hit, context: &mut Context) -> Go {
        let part = &mut self.position.parts[0];
        let mut stones = part.stones().to_vec();
        match hit {
            Hit::Cell(Cell { across, up: None }) if part.kind() == Kind::Count => {
                self.cursor = across;
                return self.act(Command::Space, context);
            }
            Hit::Cell(Cell { across, up: Some(up) }) => stones = vec![across, up],
            Hit::Spot { pile, place, .. } if pile < stones.len() => {
                (self.cursor, stones[pile]) = (pile as u64, place / 2 + 1)
            }
            _ => {}
        }
        *part = part.with_stones(stones).unwrap_or_else(|| part.clone());
        Go::Stay
    }
}
