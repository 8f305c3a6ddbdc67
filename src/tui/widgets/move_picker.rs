//! Choosing a move, with arrows, the mouse or by typing it.

use super::move_cursor;
use crate::explain::MovePhrase;
use crate::i18n::{Message, fold, msg};
use crate::position::{Move, PileId, Position};
use crate::rules::{Labels, Motion, PileKind, Shape, read_number};
use crate::tui::bindings::{Binding, Keys, on_motion, on_typing};
use crate::tui::boards::{Scene, View};
use crate::tui::keys::{Key, Keystroke};
use crate::tui::kit::{Hit, Prose, Tone};

/// Three numbers of 10^18 and a part.
const LONGEST_MOVE: usize = 70;

/// The move that a person is about to make.
///
/// It is the one typed if anything is, and else the one under the cursor. There is none until they
/// choose. The screen passes the position in with every call, and calls [`Self::reset`] when that
/// changes.
#[derive(Default)]
pub struct MovePicker {
    /// Legal, except on a grid, where it roams freely.
    cursor: Option<Move>,
    /// Where the first arrow key puts the cursor.
    first: Option<Move>,
    typed: String,
    /// The last click chose the cursor's move, so another plays it.
    clicked: bool,
    /// Why the last try at playing failed.
    refusal: Option<Message>,
    pub view: View,
}

impl MovePicker {
    pub const NEXT_WIN: Key = Key::Letter('w');

    pub fn choose_binding<A: 'static>(steer: fn(Motion) -> A) -> Binding<A> {
        on_motion(Keys::Arrows, steer, msg!("key-choose-move-help")).footer(msg!("key-choose"))
    }

    /// Those that only the help has room for.
    pub fn more_bindings<A: 'static>(
        steer: fn(Motion) -> A,
        type_key: fn(Keystroke) -> A,
    ) -> [Binding<A>; 3] {
        [
            on_typing(type_key, msg!("key-type-move-help")),
            on_motion(Keys::Far, steer, msg!("key-large-steps-help")),
            View::binding(steer),
        ]
    }

    /// The cursor will start on the smallest move where the last one was made, which says nothing
    /// of who wins.
    pub fn reset(&mut self, position: &Position, last: Option<(&Position, Move)>) {
        let pile = last.map(|(before, played)| before.pile_of(played)).unwrap_or_default();
        self.first = move_cursor::first_near(position, pile);
        self.clear();
    }

    /// Moves on to the next of these legal moves, which are in numeric order.
    pub fn next_of(&mut self, moves: &[Move]) {
        let later = moves.iter().find(|&&each| Some(each) > self.cursor);
        let next = later.or(moves.first()).copied().or(self.cursor);
        self.clear();
        self.cursor = next;
    }

    /// Says whether there was anything chosen or typed to clear.
    pub fn clear(&mut self) -> bool {
        let had_any = !self.is_empty();
        (self.cursor, self.clicked, self.refusal) = (None, false, None);
        self.typed.clear();
        self.view.follow();
        had_any
    }

    pub fn is_empty(&self) -> bool {
        self.cursor.is_none() && self.typed.is_empty()
    }

    /// Whether [`Self::describe`] would add any words.
    pub fn has_anything_to_say(&self) -> bool {
        self.refusal.is_some() || !self.is_empty()
    }

    fn choice(&self, position: &Position) -> Result<Move, Message> {
        match self.cursor {
            Some(cursor) if self.typed.is_empty() => {
                position.check(cursor).map_err(|error| error.cause())
            }
            _ if self.is_empty() => Err(msg!("board-choose-first")),
            _ => position
                .read_move(&self.typed)
                .or_else(|cause| self.in_the_only_pile(position).unwrap_or(Err(cause))),
        }
    }

    /// Where only one heap has a move, its number may be left out.
    fn in_the_only_pile(&self, position: &Position) -> Option<Result<Move, Message>> {
        position.shape()?.piles().filter(|piles| piles.labels == Labels::Numbered)?;
        let amount = read_number(self.typed.trim()).ok()?;
        let mut live = position.piles().filter(|&pile| position.moves_in(pile) > 0);
        let (Some(only), None) = (live.next(), live.next()) else { return None };
        Some(position.read_move(&format!("{} {amount}", only.pile + 1)))
    }

    /// Gives the move to play, or keeps the reason why there is none.
    pub fn confirm(&mut self, position: &Position) -> Option<Move> {
        let choice = self.choice(position);
        self.refusal = choice.clone().err().map(|cause| {
            // A newcomer types one number, meaning stones, and the form alone does not help.
            let is_unfinished = cause.id() == Some("rules-wrong-form") && !self.typed.contains(' ');
            if is_unfinished { msg!("board-type-the-rest", cause) } else { cause }
        });
        choice.ok()
    }

    pub fn steer(&mut self, motion: Motion, position: &Position) {
        self.refusal = None;
        if motion.is_by_page() && matches!(position.shape(), Some(Shape::NumberLine(_))) {
            return self.view.scroll(motion);
        }
        // The arrows go on from a typed move.
        let from = self.choice(position).ok().or(self.cursor);
        self.clear();
        self.cursor = match from {
            Some(from) => move_cursor::step(position, from, motion, &self.view).or(Some(from)),
            None => self.first.map(|first| move_cursor::enter(position, first, motion, &self.view)),
        };
    }

    pub fn type_key(&mut self, keystroke: Keystroke) {
        self.refusal = None;
        match keystroke {
            Keystroke::Char('e') if !self.typed.ends_with(|c: char| c.is_ascii_digit()) => {}
            Keystroke::Char(typed) => self.type_text(&typed.to_string()),
            Keystroke::Erase => drop(self.typed.pop()),
        }
    }

    pub fn type_text(&mut self, text: &str) {
        let folded = text.chars().filter_map(fold).map(|c| if c.is_control() { ' ' } else { c });
        let all = self.typed.chars().chain(folded.take(2 * LONGEST_MOVE));
        self.typed = all.skip_while(|&c| c == ' ').take(LONGEST_MOVE).collect();
        self.view.follow();
    }

    /// A first click chooses, and a second gives the move to play.
    pub fn click(&mut self, hit: Hit, position: &Position) -> Option<Move> {
        let Hit::Board { part, place } = hit else { return None };
        let asked = position.move_in(part, position.parts().get(part)?.move_at(place)?);
        let again = self.clicked && self.typed.is_empty() && self.cursor == Some(asked);
        self.typed.clear();
        self.refusal = position.check(asked).err().map(|error| error.cause());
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
        match (position.shape(), self.cursor) {
            (Some(Shape::Grid(_)), Some(cursor)) if self.typed.is_empty() => {
                scene.cursor = position.part(0).cell_of(cursor.args);
            }
            // A pile comes into view as soon as its number is typed.
            (Some(Shape::Piles(piles)), _)
                if piles.labels == Labels::Numbered && scene.chosen.is_none() =>
            {
                let number =
                    self.typed.split([' ', ',']).next().and_then(|word| word.parse::<usize>().ok());
                let pile = number.and_then(|number| number.checked_sub(1));
                scene.pile =
                    pile.filter(|&pile| pile < piles.sizes.len()).map(PileId::in_single_game);
            }
            _ => {}
        }
    }

    /// What Enter would do, in the footer's words, if a legal move is chosen.
    pub fn action_words(&self, position: &Position) -> Option<Message> {
        let chosen = self.choice(position).ok()?;
        let game = position.part(chosen.part());
        Some(match (game.shape(), game.cut_of(chosen.args)) {
            (Shape::Piles(piles), Some(cut))
                if piles.kind == PileKind::Heap && !piles.cut_anywhere =>
            {
                msg!("board-take", pile = piles.kind, take = cut.take)
            }
            (Shape::NumberLine(_), _) if !position.is_sum() => {
                MovePhrase::new(position, chosen).plain()
            }
            _ => msg!("key-play"),
        })
    }

    /// Whether there is nothing to say but what the chosen move is, if even that.
    pub fn is_settled(&self, position: &Position) -> bool {
        self.refusal.is_none() && (self.is_empty() || self.choice(position).is_ok())
    }

    /// Adds what has been typed to the last paragraph.
    pub fn show_typing(&self, prose: &mut Prose) {
        if !self.typed.is_empty() {
            prose.add(" ", Tone::Plain).typed(&self.typed).add("  ", Tone::Plain);
        }
    }

    /// Adds the choice in words to the last paragraph, or what is wrong with it. Returns whether
    /// there was anything to add.
    pub fn describe(&self, position: &Position, prose: &mut Prose) -> bool {
        self.show_typing(prose);
        match (&self.refusal, self.choice(position)) {
            (Some(cause), _) => prose.add(cause.as_sentence(), Tone::Bad),
            (_, Ok(chosen)) => {
                prose.add(MovePhrase::new(position, chosen).plain().as_sentence(), Tone::Plain)
            }
            _ if self.is_empty() => return false,
            (_, Err(cause)) if self.typed.is_empty() => {
                prose.add(msg!("board-not-there", cause), Tone::Faint)
            }
            (_, Err(cause)) => prose.add(cause.as_sentence(), Tone::Faint),
        };
        true
    }
}
