//! Where the arrow keys and the mouse take the chosen move. None of it looks at who wins.

use crate::rules::{Action, Cell, Cut, HeapRule, Heaps, Move, Part, Position};

/// The smallest move of a pile.
pub fn first_in(position: &Position, (part, pile): (usize, usize)) -> Option<Move> {
    let game = &position.parts[part];
    (pile < game.piles() && game.move_count(pile) > 0)
        .then(|| position.move_in(part, game.nth_move(pile, 0)))
}

/// The first move of the pile `distance` piles away that has one, or of the furthest such pile.
pub fn to_pile(
    position: &Position,
    from: (usize, usize),
    back: bool,
    distance: usize,
) -> Option<Move> {
    let first = |pile| first_in(position, pile);
    if back {
        position
            .piles()
            .rev()
            .skip_while(|&pile| pile >= from)
            .filter_map(first)
            .take(distance)
            .last()
    } else {
        position.piles().skip_while(|&pile| pile <= from).filter_map(first).take(distance).last()
    }
}

/// How many of the pile's moves come before `action`.
fn index_of(game: &Part, pile: usize, action: Action) -> u128 {
    let (mut low, mut high) = (0, game.move_count(pile));
    while low < high {
        let middle = low + (high - low) / 2;
        if game.nth_move(pile, middle) < action { low = middle + 1 } else { high = middle }
    }
    low
}

/// The line's legal move that is nearest above `number`, or else the last.
pub fn near_number(position: &Position, number: u64) -> Move {
    let line = &position.parts[0];
    let index = index_of(line, 0, Action::new(&[number])).min(line.move_count(0) - 1);
    position.move_in(0, line.nth_move(0, index))
}

/// One step sideways from a legal move, or a tenth of the pile if `far`.
pub fn sideways(position: &Position, from: Move, left: bool, far: bool) -> Move {
    let (part, pile) = position.pile_of(from);
    let game = &position.parts[part];
    if let Part::Heaps(heaps) = game
        && heaps.rule.splits()
    {
        return next_cut(position, heaps, from, left, far);
    }
    let (count, index) = (game.move_count(pile), index_of(game, pile, from.action));
    // Stones go from the right end, so a cut further left takes more.
    let more = left != matches!(game, Part::Line(_));
    let index = match (more, far) {
        (true, false) => (index + 1) % count,
        (false, false) => (index + count - 1) % count,
        (true, true) => (index + count.div_ceil(10)).min(count - 1),
        (false, true) => index.saturating_sub(count.div_ceil(10)),
    };
    position.move_in(part, game.nth_move(pile, index))
}

/// The legal cuts around a place and at both ends, mirror images included.
fn cuts_near(heaps: &Heaps, heap: usize, place: u64) -> impl Iterator<Item = Cut> {
    let size = heaps.sizes[heap];
    let takes: Vec<_> = match &heaps.rule {
        HeapRule::Octal(code) => code.takes().map(|(take, _)| take).collect(),
        _ => vec![0],
    };
    let cuts = takes.into_iter().filter(move |&take| take <= size).flat_map(move |take| {
        let (near, rest) = (place.saturating_sub(take) / 2, size - take);
        let lefts = (near.saturating_sub(2)..=near + 2).chain([0, 1, rest.saturating_sub(1), rest]);
        lefts.filter(move |&left| left <= rest).map(move |left| Cut { take, left })
    });
    cuts.filter(move |&cut| heaps.rule.check(size, cut).is_ok())
}

/// The gap creeps along the row, and on into the next.
fn next_cut(position: &Position, heaps: &Heaps, from: Move, left: bool, far: bool) -> Move {
    let (heap, cut) = (heaps.heap_of(from.action), heaps.cut_of(from.action));
    let (size, order) = (heaps.sizes[heap], |cut: &Cut| (cut.middle(), cut.take));
    let leap = if far { size / 5 } else { 0 };
    let place =
        if left { cut.middle().saturating_sub(leap) } else { (cut.middle() + leap).min(2 * size) };
    let pick = |heap, place, beyond: Option<(u64, u64)>| {
        let cuts = cuts_near(heaps, heap, place);
        let cut = if left {
            cuts.filter(|cut| beyond.is_none_or(|now| order(cut) < now)).max_by_key(order)
        } else {
            cuts.filter(|cut| beyond.is_none_or(|now| order(cut) > now)).min_by_key(order)
        };
        Some(position.move_in(from.part(), heaps.action(heap, cut?)))
    };
    let count = heaps.sizes.len();
    let mut others =
        (1..=count).map(|turn| (heap + if left { count - turn } else { turn }) % count);
    pick(heap, place, Some((place, cut.take)))
        .or_else(|| others.find_map(|heap| pick(heap, 0, None)))
        .unwrap_or(from)
}

/// The move that a click on a place in a pile asks for, legal or not.
pub fn at_spot(position: &Position, part: usize, pile: usize, place: u64) -> Option<Move> {
    let game = position.parts.get(part).filter(|game| pile < game.piles())?;
    let take = |size: u64| size.checked_sub(place / 2).filter(|&take| take > 0);
    let action = match game {
        Part::Heaps(heaps) if heaps.rule.splits() => heaps.action(
            pile,
            cuts_near(heaps, pile, place).min_by_key(|&cut| cut.middle().abs_diff(place))?,
        ),
        Part::Line(line) => Action::new(&[line.at + place / 2]),
        Part::Wythoff(_) => game.nth_move(pile, (take(game.move_count(pile) as u64)? - 1).into()),
        Part::Fibonacci(game) => Action::new(&[take(game.stones)?]),
        _ => Action::new(&[pile as u64 + 1, take(game.stones()[pile])?]),
    };
    Some(position.move_in(part, action))
}

/// The move to a cell of a line or of Wythoff's grid, legal or not.
pub fn to_cell(position: &Position, cell: Cell) -> Option<Move> {
    let action = match (position.lone()?, cell.up) {
        (Part::Line(_), None) => Action::new(&[cell.across]),
        (Part::Wythoff(game), Some(up)) => {
            Action::new(&[game.heaps[0].checked_sub(cell.across)?, game.heaps[1].checked_sub(up)?])
        }
        _ => return None,
    };
    Some(position.move_in(0, action))
}
