//! Where the arrow keys take the chosen move, by the shape of the board. None of it looks at who
//! wins.

use crate::explain::Chart;
use crate::position::{Move, PileId, Position};
use crate::rules::{Cell, Motion, PileKind, Place, Rules, Shape};
use crate::tui::boards::View;

/// The smallest move of a pile.
fn first_in(position: &Position, id: PileId) -> Option<Move> {
    (id.pile < position.part(id.part).pile_count() && position.moves_in(id) > 0)
        .then(|| position.nth_move(id, 0))
}

/// The first move of each pile beyond `from` that has one, nearest first, up or down the page.
fn piles_beyond(
    position: &Position,
    from: PileId,
    motion: Motion,
) -> Box<dyn Iterator<Item = Move> + '_> {
    let first = |pile| first_in(position, pile);
    if motion.is_backwards() {
        Box::new(position.piles().rev().skip_while(move |&pile| pile >= from).filter_map(first))
    } else {
        Box::new(position.piles().skip_while(move |&pile| pile <= from).filter_map(first))
    }
}

/// The smallest move in the pile, or else in the nearest one that has any.
pub fn first_near(position: &Position, pile: PileId) -> Option<Move> {
    first_in(position, pile)
        .or_else(|| piles_beyond(position, pile, Motion::Down).next())
        .or_else(|| piles_beyond(position, pile, Motion::Up).next())
}

/// Where a motion goes while nothing is chosen. An arrow chooses the `first` move, and on a grid
/// it moves off the token.
pub fn enter(position: &Position, first: Move, motion: Motion, view: &View) -> Move {
    if motion.is_far() || motion.is_by_page() {
        return step(position, first, motion, view).unwrap_or(first);
    }
    let off_the_token = || {
        let Shape::Grid(_) = position.shape()? else { return None };
        let (game, token) = (position.part(0), Chart::of(position)?.corner);
        let next = game.move_cursor(game.move_at(Place::Cell(token))?, motion);
        position.check(position.move_in(0, next)).ok()
    };
    off_the_token().unwrap_or(first)
}

/// `from` is legal, except on a grid, where the cursor roams freely.
pub fn step(position: &Position, from: Move, motion: Motion, view: &View) -> Option<Move> {
    let game = position.part(from.part());
    let numbers = match position.shape() {
        Some(Shape::Grid(_)) => game.move_cursor(from.args, motion),
        _ if motion.is_sideways() => game.sideways(from.args, motion),
        _ if game.shape().rule().is_some() => return through_a_list(position, from, motion, view),
        Some(Shape::NumberLine(_)) => {
            let cell = game.cell_of(from.args)?.first;
            let cell = if motion.is_backwards() {
                cell.saturating_sub(view.columns)
            } else {
                cell + view.columns
            };
            // The nearest legal move from that cell on, or else the last.
            let before = game.moves_before(0, game.move_at(Place::Cell(Cell::single(cell)))?);
            game.nth_move(0, before.min(game.moves_in(0) - 1))
        }
        _ => {
            let first = to_another_pile(position, position.pile_of(from), motion, view)?;
            return Some(in_the_same_column(position, from, first).unwrap_or(first));
        }
    };
    Some(position.move_in(from.part(), numbers))
}

/// Up or down the list of a rule's moves. One step past its end is the next pile.
fn through_a_list(position: &Position, from: Move, motion: Motion, view: &View) -> Option<Move> {
    let (pile, index) = (position.pile_of(from), u128::from(from.args[1] - 1));
    let (last, page) = (position.moves_in(pile) - 1, u128::from(view.page.max(1)));
    let index = match motion {
        Motion::Up if index == 0 => {
            let above = position.pile_of(to_another_pile(position, pile, motion, view)?);
            return Some(position.nth_move(above, position.moves_in(above) - 1));
        }
        Motion::Down if index == last => return to_another_pile(position, pile, motion, view),
        Motion::Up => index - 1,
        Motion::Down => index + 1,
        Motion::PageUp => index.saturating_sub(page),
        Motion::PageDown => last.min(index + page),
        Motion::Home => 0,
        _ => last,
    };
    Some(position.nth_move(pile, index))
}

/// On a bar of chocolate, the bite in the row of `to` that is nearest to the column of `from`.
fn in_the_same_column(position: &Position, from: Move, to: Move) -> Option<Move> {
    let (game, pile) = (position.part(to.part()), position.pile_of(to).pile);
    if game.shape().pile_kind() != PileKind::Chocolate || from.part() != to.part() {
        return None;
    }
    let column = game.cut_of(from.args)?.left.min(game.shape().sizes()[pile] - 1);
    // The poisoned square is no move, so the one beside it has to do.
    let bite = |column: u64| game.move_at(Place::InPile { pile, halves: 2 * column + 1 });
    Some(position.move_in(to.part(), bite(column).or_else(|| bite(column + 1))?))
}

fn to_another_pile(position: &Position, from: PileId, motion: Motion, view: &View) -> Option<Move> {
    let motion = if position.pile_kind().is_bottom_up() { motion.reversed() } else { motion };
    let distance = match motion {
        Motion::Up | Motion::Down => 1,
        Motion::PageUp | Motion::PageDown => view.page as usize,
        _ => usize::MAX,
    };
    let wrapped =
        || (distance == 1).then(|| piles_beyond(position, from, motion.reversed()).last())?;
    piles_beyond(position, from, motion).take(distance).last().or_else(wrapped)
}
