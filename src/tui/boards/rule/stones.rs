//! A rule's piles: each number as a row of stones, or just the numbers if they are too many for that.

use crate::i18n::{digits, msg, shorten, width};
use crate::position::{PileId, Position};
use crate::rules::{MoveArgs, Place, RulePiles};
use crate::tui::boards::scene::{Choice, Scene};
use crate::tui::boards::scroll::InView;
use crate::tui::boards::view::View;
use crate::tui::kit::{Hit, Pane, Piece, Surface, Tile, Tone, glyphs};

/// Before a pile's number, for the pointer.
const POINTER_WIDTH: usize = 2;
const GAP: usize = 2;
/// A number's stones take at most this many lines, each of whole fives.
const MAX_LINES: u64 = 3;
const FIVE: u64 = 5;
const LARGEST_STONE: usize = 8;
/// For a pile that is shown as its numbers.
const TILE_HEIGHT: usize = 3;
const TILE_PADDING: usize = 4;

/// How the stones of every pile are laid out.
struct Layout {
    stone: Piece,
    per_line: u64,
    /// For each number of a pile, the rows that it takes.
    heights: Vec<usize>,
    /// The blank rows at the end of each of those.
    air: usize,
}

impl Layout {
    /// For numbers up to `most`, if so many `piles` fit the room with `air` blank rows after each number.
    fn new(
        size: usize,
        air: usize,
        most: &[u64],
        piles: usize,
        [width, height]: [usize; 2],
    ) -> Option<Self> {
        let (stone, largest) = (Piece::stone(size), most.iter().copied().max()?.max(1));
        let fitting = ((width + 1) / (size + 1)) as u64;
        let per_line = if largest <= fitting { largest } else { fitting / FIVE * FIVE };
        if largest > per_line * MAX_LINES {
            return None;
        }
        let mut layout = Self { stone, per_line, heights: Vec::new(), air };
        // A large stone needs a pixel above it to be lifted into.
        let rows = |&most: &u64| {
            let lines = most.div_ceil(per_line).max(1) as usize;
            if stone.is_glyph() { lines + air } else { lines * layout.pitch() / 2 + 1 + air }
        };
        layout.heights = most.iter().map(rows).collect();
        (piles * layout.pile_height() <= height).then_some(layout)
    }

    /// In pixels, from one line of stones to the next.
    fn pitch(&self) -> usize {
        self.stone.height + usize::from(!self.stone.is_glyph())
    }

    fn pile_height(&self) -> usize {
        self.heights.iter().sum()
    }

    fn width(&self) -> usize {
        self.per_line as usize * (self.stone.width + 1) - 1
    }
}

/// One pile, with what the chosen move and the last one do to it.
struct Pile<'a> {
    id: PileId,
    numbers: &'a [u64],
    /// What the chosen move leaves of it, if it is made here.
    after: Option<Vec<u64>>,
    /// What it was, if the last move made this one pile of it.
    before: Option<&'a [u64]>,
    /// Whether the last move made it.
    is_new: bool,
}

fn rule_in(position: &Position, part: usize) -> Option<&RulePiles> {
    position.part(part).shape().rule()
}

impl<'a> Pile<'a> {
    fn new(scene: &Scene<'a>, game: &'a RulePiles, id: PileId) -> Self {
        let chosen = scene.chosen.as_ref().filter(|(it, _)| scene.position.pile_of(*it) == id);
        let after = chosen.map(|(chosen, _)| game.result(chosen.args));
        let mut pile = Self { id, numbers: game.pile(id.pile), after, before: None, is_new: false };
        if let Some((before, played)) = scene.last.filter(|(_, played)| played.part() == id.part)
            && let Some(before) = rule_in(before, id.part)
        {
            let (first, made) = (played.args.pile(), game.piles().len() + 1 - before.piles().len());
            pile.is_new = (first..first + made).contains(&id.pile);
            pile.before = (pile.is_new && made == 1).then(|| before.pile(first));
        }
        pile
    }

    /// The tone of its numbers.
    fn tone(&self, scene: &Scene) -> Tone {
        if self.after.is_some() {
            scene.chosen_tone()
        } else if self.is_new {
            scene.last_tone()
        } else {
            Tone::Strong
        }
    }
}

/// For each number of a pile, the largest that it is, was at the start, or was a move ago. The
/// stones keep their size as long as the numbers do not grow.
fn largest_numbers(scene: &Scene, part: usize, width: usize) -> Vec<u64> {
    let positions = [scene.start, scene.position].into_iter().chain(scene.last.map(|last| last.0));
    let piles = positions.filter_map(|position| rule_in(position, part)).flat_map(RulePiles::piles);
    piles.fold(vec![0; width], |most, pile| most.iter().zip(pile).map(|(a, b)| *a.max(b)).collect())
}

/// `listed` is the pile whose moves are listed beside them, if any are. Returns the line that each
/// pile in view is on.
pub fn draw(
    pane: &mut Pane,
    scene: &Scene,
    game: &RulePiles,
    part: usize,
    listed: Option<usize>,
) -> Vec<(usize, PileId)> {
    let (count, most) = (game.piles().len(), largest_numbers(scene, part, game.rule.width()));
    // Room is kept for one split, so that the first one does not make the stones smaller.
    let at_start = rule_in(scene.start, part).map_or(0, |start| start.piles().len());
    let room_for = count.max(at_start + usize::from(game.rule.can_split() && listed.is_some()));
    let is_numbered = room_for > 1 && listed.is_some();
    let counts_start =
        if is_numbered { POINTER_WIDTH + 1 + digits(room_for as u64) + GAP } else { 0 };
    let stones_start = counts_start + most.iter().map(|&it| digits(it)).max().unwrap_or(1) + GAP;
    let marks = if listed.is_some() { marks_width(scene, &most) } else { 0 };
    let room = [pane.width().saturating_sub(stones_start + marks), pane.height()];
    let mut sizes = Piece::sizes(pane).filter(|&size| size <= LARGEST_STONE);
    let layout = sizes.find_map(|size| {
        [1, 0].into_iter().find_map(|air| Layout::new(size, air, &most, room_for, room))
    });

    let as_text = if TILE_HEIGHT * count <= pane.height() { TILE_HEIGHT } else { 1 };
    let pile_height = layout.as_ref().map_or(as_text, Layout::pile_height);
    let shown =
        InView::new(count, pile_height, pane.height(), [None, listed], &mut View::default());
    let height = shown.rows.len() * pile_height;
    let top = pane.height().saturating_sub(height + shown.rest_height()) / 2;
    shown.draw_rest(pane, top + height);
    let end = layout.as_ref().map_or(counts_start + width(game.text(&most)) + TILE_PADDING, |it| {
        stones_start + it.width()
    });
    let end = end.min(pane.width().saturating_sub(marks));
    let left =
        if scene.position.is_sum() { 0 } else { pane.width().saturating_sub(end + marks) / 2 };
    let mut lines = Vec::new();
    for (y, index) in (top..).step_by(pile_height).zip(shown.rows) {
        let pile = Pile::new(scene, game, PileId { part, pile: index });
        let mut rows = pane.part(left, y, usize::MAX, pile_height);
        if is_numbered && pile.after.is_some() && !scene.position.is_sum() && pile_height > 2 {
            rows.rows(0, pile_height - layout.as_ref().map_or(0, |it| it.air))
                .cover(Surface::Panel);
        }
        let line = match &layout {
            Some(layout) => {
                draw_stones(&mut rows, scene, &pile, layout, [counts_start, stones_start])
            }
            None => {
                let text = shorten(game.text(pile.numbers), end.saturating_sub(counts_start));
                let mut tile =
                    rows.part(counts_start, 0, end.saturating_sub(counts_start), usize::MAX);
                Tile::new(text, Surface::Tile, pile.tone(scene)).draw(&mut tile);
                Tile::label_row(pile_height)
            }
        };
        if is_numbered {
            rows.put(POINTER_WIDTH, line, format!("#{}", index + 1), Tone::Faint);
            if listed == Some(index) {
                rows.put(0, line, glyphs::POINTER, scene.chosen_tone());
            }
            let place = Place::Listed(MoveArgs::in_pile(index, 1));
            rows.hit_anywhere(Hit::Board { part, place });
        }
        if listed.is_some() {
            draw_marks(&mut rows.part(end + 1, line, usize::MAX, 1), scene, &pile);
        }
        lines.push((y + line, pile.id));
    }
    lines
}

/// The room after the stones for [`draw_marks`]. It is kept with hints off too.
fn marks_width(scene: &Scene, most: &[u64]) -> usize {
    let value = width(msg!("board-value", value = most.iter().copied().max().unwrap_or(0).min(99)));
    if scene.nim_sum && !scene.position.is_sum() { GAP + 2 + value } else { GAP + 1 }
}

/// Whether the pile has a winning move, and then its value.
fn draw_marks(pane: &mut Pane, scene: &Scene, pile: &Pile) {
    let is_one_of_several = scene.position.piles().nth(1).is_some();
    if scene.wins_in(pile.id).next().is_some() && is_one_of_several {
        pane.put(0, 0, glyphs::TRAP, scene.win_tone());
    }
    // A sum has a table of the values beside its cards.
    let strategy = scene.strategy.filter(|_| scene.nim_sum && !scene.position.is_sum());
    if let Some(value) = strategy.and_then(|it| it.pile_value(scene.position, pile.id)) {
        pane.put(GAP, 0, msg!("board-value", value), Tone::Faint);
    }
}

/// Returns the line of the pile's first number.
fn draw_stones(
    pane: &mut Pane,
    scene: &Scene,
    pile: &Pile,
    layout: &Layout,
    [counts_start, stones_start]: [usize; 2],
) -> usize {
    let (stone, mut top) = (layout.stone, 0);
    let first_pixel = if stone.is_glyph() { 0 } else { 1 };
    for (axis, (&number, height)) in pile.numbers.iter().zip(&layout.heights).enumerate() {
        // A move that leaves no pile or several is shown as taking up the whole of this one.
        let kept = match &pile.after {
            Some(after) if after.len() == pile.numbers.len() => after[axis],
            Some(_) => 0,
            None => number,
        };
        let was = pile.before.map_or(if pile.is_new { 0 } else { number }, |before| before[axis]);
        let tone = if kept != number || was != number { pile.tone(scene) } else { Tone::Strong };
        pane.put(counts_start, top + stone.middle_row(first_pixel), number, tone);
        for index in 0..number.max(was) {
            let x = stones_start + (index % layout.per_line) as usize * (stone.width + 1);
            let y = 2 * top + first_pixel + (index / layout.per_line) as usize * layout.pitch();
            if index >= number {
                stone.draw_ghost(pane, x, y, scene.last_tone());
            } else if index >= kept {
                // A stone that is lifted from a lower line would touch the one above it.
                let is_lifted = scene.choice == Choice::Preview && number <= layout.per_line;
                let lift = if is_lifted { first_pixel } else { 0 };
                stone.draw(pane, x, y - lift, scene.chosen_tone());
            } else {
                stone.draw(pane, x, y, if index >= was { scene.last_tone() } else { Tone::Stone });
            }
        }
        // The last move is named at its stones, where their line has the room.
        let x = stones_start + number.max(was) as usize * (stone.width + 1) + 1;
        let (glyph, from) = (glyphs::player(scene.last_tone()), was.to_string());
        let label = format!("{glyph} {}", msg!("rule-was", from));
        if pile.before.is_some()
            && was != number
            && !scene.traps
            && x + width(&label) <= pane.width()
        {
            pane.put(x, top + stone.middle_row(first_pixel), label, scene.last_tone());
        }
        top += height;
    }
    stone.middle_row(first_pixel)
}
