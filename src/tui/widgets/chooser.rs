//! Choosing a move, with arrows, the mouse or by typing it.

use super::{Prose, stepping};
use crate::explain::Words;
use crate::rules::{Action, Cell, Kind, Move, Part, Position};
use crate::text::{capital, fold};
use crate::tui::boards::{Scene, View};
use crate::tui::keys::{Binding, Command, Keys, bind};
use crate::tui::pane::Hit;
use crate::tui::theme::Tone;

/// Three numbers of 10^18 and a part.
const LONGEST_MOVE: usize = 70;

#[derive(Default)]
pub struct Chooser {
    /// Legal, except on Wythoff's grid, where it roams freely.
    cursor: Option<Move>,
    typed: String,
    /// The last click chose the cursor's move, so another plays it.
    clicked: bool,
    refusal: Option<String>,
    pub view: View,
}

impl Chooser {
    pub const CHOOSE: Binding =
        bind(Keys::Arrows, "choose", "Choose a move; or click it, and click again to play");
    pub const MORE: [Binding; 3] = [
        bind(Keys::Typing, "", "Type a move; Backspace edits and Esc clears"),
        bind(Keys::Far, "", "Choose in large steps"),
        View::SCROLL,
    ];

    /// Starts on the smallest move where the last one was made, which says nothing of who wins.
    pub fn reset(&mut self, position: &Position, last: Option<(&Position, Move)>) {
        let pile = last.map_or((0, 0), |(before, played)| before.pile_of(played));
        self.cursor = stepping::first_in(position, pile)
            .or_else(|| stepping::to_pile(position, pile, false, 1))
            .or_else(|| stepping::to_pile(position, pile, true, 1));
        self.clear();
    }

    /// Moves on to the next of these legal moves, which are in numeric order.
    pub fn next_of(&mut self, moves: &[Move]) {
        let later = moves.iter().find(|&&each| Some(each) > self.cursor);
        self.cursor = later.or(moves.first()).copied().or(self.cursor);
        self.clear();
    }

    /// Says whether there was anything typed to clear.
    pub fn clear(&mut self) -> bool {
        (self.clicked, self.refusal) = (false, None);
        self.view.follow();
        !std::mem::take(&mut self.typed).is_empty()
    }

    fn choice(&self, position: &Position) -> Result<Move, String> {
        match self.cursor {
            Some(cursor) if self.typed.is_empty() => {
                position.play(cursor).map(|_| cursor).map_err(|error| error.to_string())
            }
            _ => position.read_move(&self.typed),
        }
    }

    /// Gives the move once it is played.
    pub fn act(&mut self, command: Command, position: &Position) -> Option<Move> {
        self.refusal = None;
        match command {
            Command::Enter => {
                return self.choice(position).map_err(|why| self.refusal = Some(why)).ok();
            }
            Command::Type(typed) => self.type_text(&typed.to_string()),
            Command::Space => self.type_text(" "),
            Command::Erase => drop(self.typed.pop()),
            _ if Keys::Pages.has(command) && position.kind() == Kind::Count => {
                self.view.scroll(command)
            }
            _ => {
                // The arrows go on from a typed move.
                let from = self.choice(position).ok().or(self.cursor)?;
                self.clear();
                self.cursor = self.steer(from, command, position).or(Some(from));
            }
        }
        None
    }

    pub fn type_text(&mut self, text: &str) {
        let folded = text.chars().filter_map(fold).map(|c| if c.is_control() { ' ' } else { c });
        self.typed = self
            .typed
            .chars()
            .chain(folded.take(2 * LONGEST_MOVE))
            .skip_while(|&c| c == ' ')
            .take(LONGEST_MOVE)
            .collect();
        self.view.follow();
    }

    fn steer(&self, from: Move, command: Command, position: &Position) -> Option<Move> {
        use Command::*;
        let back = matches!(command, Left | FarLeft | Up | PageUp | Home);
        match (position.lone(), command) {
            (Some(Part::Wythoff(game)), _) => {
                Some(position.move_in(0, roam(game.heaps, from.action, command)))
            }
            (_, Left | Right | FarLeft | FarRight) => {
                Some(stepping::sideways(position, from, back, Keys::Far.has(command)))
            }
            (Some(Part::Line(_)), _) => {
                let (number, row) = (from.action.number(0), self.view.columns);
                Some(stepping::near_number(
                    position,
                    if back { number.saturating_sub(row) } else { number + row },
                ))
            }
            _ => {
                // The highest stair is drawn on top.
                let back = back != (position.kind() == Kind::Staircase);
                let distance = match command {
                    Up | Down => 1,
                    PageUp | PageDown => self.view.page as usize,
                    _ => usize::MAX,
                };
                let pile = position.pile_of(from);
                let wrapped = || {
                    stepping::to_pile(position, pile, !back, usize::MAX).filter(|_| distance == 1)
                };
                stepping::to_pile(position, pile, back, distance).or_else(wrapped)
            }
        }
    }

    /// A first click chooses, and a second gives the move to play.
    pub fn click(&mut self, hit: Hit, position: &Position) -> Option<Move> {
        let asked = match hit {
            Hit::Cell(cell) => stepping::to_cell(position, cell),
            Hit::Spot { part, pile, place } => stepping::at_spot(position, part, pile, place),
            _ => None,
        }?;
        let again = self.clicked && self.typed.is_empty() && self.cursor == Some(asked);
        self.typed.clear();
        self.refusal = position.play(asked).err().map(|error| error.to_string());
        self.clicked = self.refusal.is_none();
        if self.clicked {
            self.cursor = Some(asked);
        }
        again.then_some(asked)
    }

    /// Puts the choice on the board.
    pub fn preview(&self, scene: &mut Scene) {
        let position = scene.position;
        scene.choose(self.choice(position).ok());
        match (position.lone(), self.cursor) {
            (Some(Part::Wythoff(game)), Some(cursor)) if self.typed.is_empty() => {
                let [across, up] = [0, 1].map(|heap| game.heaps[heap] - cursor.action.number(heap));
                scene.cursor = Some(Cell { across, up: Some(up) });
            }
            // A heap comes into view as soon as its number is typed.
            (Some(Part::Heaps(_) | Part::Staircase(_)), _) if scene.chosen.is_none() => {
                let number =
                    self.typed.split([' ', ',']).next().and_then(|word| word.parse::<usize>().ok());
                let pile = number
                    .and_then(|number| number.checked_sub(1))
                    .filter(|&pile| pile < position.parts[0].piles());
                scene.pile = pile.map(|pile| (0, pile));
            }
            _ => {}
        }
    }

    /// Adds the choice in words to the last paragraph.
    pub fn describe(&self, position: &Position, prose: &mut Prose) {
        if !self.typed.is_empty() {
            prose.add(format!("{}_  ", self.typed), Tone::Strong);
        }
        match (&self.refusal, self.choice(position)) {
            (Some(why), _) => prose.add(capital(why) + ".", Tone::Bad),
            (_, Ok(chosen)) => prose.add(Words::new(position, chosen).order(), Tone::Chosen),
            (_, Err(why)) if self.typed.is_empty() => {
                prose.add(format!("not there: {why}."), Tone::Faint)
            }
            (_, Err(why)) => prose.add(capital(&why) + ".", Tone::Faint),
        };
    }
}

/// Moves the queen's target, which is kept as how much it takes from each heap.
fn roam(heaps: [u64; 2], from: Action, command: Command) -> Action {
    let mut takes = [from.number(0), from.number(1)];
    let most = if takes.contains(&0) { heaps } else { [heaps[0].min(heaps[1]); 2] };
    for (heap, take) in takes.iter_mut().enumerate() {
        let (moving, leap) = (*take > 0, most[heap].div_ceil(10));
        *take = match (command, heap) {
            (Command::Left, 0) | (Command::Down, 1) => heaps[heap].min(*take + 1),
            (Command::Right, 0) | (Command::Up, 1) => take.saturating_sub(1),
            (Command::FarLeft | Command::PageDown, _) if moving => most[heap].min(*take + leap),
            (Command::FarRight | Command::PageUp, _) if moving => take.saturating_sub(leap).max(1),
            (Command::Home, _) if moving => 1,
            (Command::End, _) if moving => most[heap],
            _ => *take,
        };
    }
    Action::new(&takes)
}
