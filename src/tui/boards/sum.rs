//! A sum of games: a card for each part, one under the other.

use super::binary::BinaryTable;
use super::cells::Cells;
use super::piles::{RowLayout, draw_rows};
use super::scene::Scene;
use super::scroll::InView;
use super::view::View;
use crate::games::AnyGame;
use crate::i18n::width;
use crate::position::PileId;
use crate::rules::{Rules, Shape};
use crate::tui::kit::{Pane, Piece, Surface, Tone, draw_stripe};

const HEADING_HEIGHT: usize = 1;
/// Between one card and the next.
const GAP: usize = 1;
/// From a card's left edge to what is on it.
const INDENT: usize = 2;
/// A card is wider than its piles by this much, for the chip of a trap.
const ROOM_AROUND_PILES: usize = 12;
const LEAST_WIDTH: usize = 56;
/// The most rows of a grid or a rule, or of piles in a sum that scrolls, that a card has room for.
const MAX_BODY_ROWS: usize = 6;
/// The lines that a number line gets: beside glyphs, and beside larger pieces.
const LOW_LINE: usize = 3;
const TALL_LINE: usize = 4;

/// What one card holds.
#[derive(Clone, Copy)]
struct Body {
    /// `None` for a part that is drawn as cells.
    piles: Option<RowLayout>,
    height: usize,
    /// Blank rows above the heading, and under the body.
    padding: [usize; 2],
}

impl Body {
    /// With pieces of this `size`, or `None` if they need more than the `room`.
    fn new(scene: &Scene, part: usize, size: usize, room: [usize; 2]) -> Option<Self> {
        let game = scene.position.part(part);
        let height = match game.shape() {
            Shape::NumberLine(_) if size > Piece::GLYPH => TALL_LINE,
            Shape::NumberLine(_) => LOW_LINE,
            Shape::Rule(_) => MAX_BODY_ROWS,
            shape => {
                shape.chessboard().map_or(0, |it| 1 + it.rows.min(MAX_BODY_ROWS as u64) as usize)
            }
        };
        let Some(piles) = game.shape().piles() else {
            return Some(Self { piles: None, height, padding: [0; 2] });
        };
        let positions =
            [scene.start, scene.position].into_iter().chain(scene.last.map(|last| last.0));
        let most = positions.flat_map(|it| it.part(part).shape().sizes()).copied().max();
        let layout = RowLayout::new(piles, game.pile_count(), most.unwrap_or(0), size, room)?;
        Some(Self { piles: Some(layout), height: layout.height(), padding: [0; 2] })
    }

    fn card_height(self) -> usize {
        HEADING_HEIGHT + self.height + self.padding.iter().sum::<usize>() + GAP
    }
}

pub fn draw(pane: &mut Pane, scene: &Scene, view: &mut View) {
    let table = BinaryTable::new(pane, scene);
    let [beside, around] = table
        .as_ref()
        .map_or([0, 0], |table| [table.outer_width(), BinaryTable::trim_height(scene)]);
    let (width, room) = (pane.width().saturating_sub(beside), pane.height().saturating_sub(around));
    let body_width = width.saturating_sub(INDENT + 1);
    let (bodies, shown) = lay_out(pane, scene, [body_width, room], view);
    let needed = |body: &Body| body.piles.map_or(width, |it| it.width() + ROOM_AROUND_PILES);
    let headings = shown.rows.clone().map(|part| heading_width(scene.position.part(part), part));
    let width = bodies.iter().map(needed).chain(headings).fold(LEAST_WIDTH, usize::max).min(width);
    let cards_height =
        bodies.iter().map(|body| body.card_height()).sum::<usize>().saturating_sub(GAP);
    let height = (cards_height + shown.rest_height()).min(room);
    let [block, digits] = match &table {
        Some(table) => table.draw_around(pane, scene, width, height),
        None => {
            let rows = pane.centre_rows(&[height])[0];
            [pane.at(rows).centre_columns(&[width], 0)[0]; 2]
        }
    };
    shown.draw_rest(&mut pane.at(block), height.saturating_sub(1));
    let mut y = 0;
    for (part, body) in shown.rows.zip(bodies) {
        let mut cards = pane.at(block);
        let lines = draw_card(&mut cards.rows(y, body.card_height() - GAP), scene, part, body);
        for ((line, id), table) in lines.into_iter().zip(table.iter().cycle()) {
            table.draw_pile(&mut pane.at(digits).rows(y + line, 1), scene, id);
        }
        y += body.card_height();
    }
}

/// The width of a card whose first line has the part's number, its name and all of its rule.
fn heading_width(game: &AnyGame, part: usize) -> usize {
    let line = format!("{} {}  {}", part + 1, game.heading(), game.short_rule());
    INDENT + width(line) + 1
}

/// The bodies of the cards in view. They have the largest pieces with which all the parts fit, or
/// else they have glyphs and one height, and scroll.
fn lay_out(pane: &Pane, scene: &Scene, room: [usize; 2], view: &mut View) -> (Vec<Body>, InView) {
    let (parts, [width, height]) = (scene.position.parts().len(), room);
    let all_at = |size: usize| {
        let mut free = height + GAP;
        let bodies = (0..parts).map(|part| {
            let body = Body::new(scene, part, size, room)?;
            free = free.checked_sub(body.card_height())?;
            Some(body)
        });
        let bodies = bodies.collect::<Option<Vec<_>>>()?;
        let padding = [free >= 2 * parts, free >= parts].map(usize::from);
        Some(Vec::from_iter(bodies.into_iter().map(|body| Body { padding, ..body })))
    };
    if let Some(bodies) = Piece::sizes(pane).find_map(all_at) {
        return (bodies, InView::new(parts, 1, parts, [None; 2], view));
    }
    let rows = |part: &AnyGame| match part.shape().piles() {
        Some(_) => part.pile_count(),
        None if part.shape().number_line().is_some() => LOW_LINE,
        None => MAX_BODY_ROWS,
    };
    let tallest = scene.position.parts().iter().map(rows).max().unwrap_or(1);
    let most = MAX_BODY_ROWS.max((height / parts).saturating_sub(HEADING_HEIGHT + GAP));
    let body_height = tallest.min(most).min(height.saturating_sub(HEADING_HEIGHT + 1)).max(1);
    let wanted = [scene.last.map(|(_, played)| played.part()), scene.pile.map(|id| id.part)];
    let shown = InView::new(parts, HEADING_HEIGHT + body_height + GAP, height + GAP, wanted, view);
    let body = |part| Body::new(scene, part, Piece::GLYPH, [width, body_height]);
    let bodies =
        shown.rows.clone().filter_map(body).map(|body| Body { height: body_height, ..body });
    (bodies.collect(), shown)
}

/// Returns the line of the card that each of its piles in view is on.
fn draw_card(pane: &mut Pane, scene: &Scene, part: usize, body: Body) -> Vec<(usize, PileId)> {
    let game = scene.position.part(part);
    let tone = if scene.pile.is_some_and(|id| id.part == part) {
        scene.chosen_tone()
    } else {
        Tone::Faint
    };
    pane.cover(Surface::Panel);
    draw_stripe(pane, 0..pane.height(), tone);
    let mut inside = pane.part(
        INDENT,
        body.padding[0],
        pane.width().saturating_sub(INDENT + 1),
        HEADING_HEIGHT + body.height,
    );
    let x = inside.put(0, 0, part + 1, tone);
    let x = inside.put(x + 1, 0, game.heading(), Tone::Strong) + 2;
    let (rule, room) = (game.short_rule(), inside.width().saturating_sub(x));
    // A hint or a chosen move needs the room, and half a rule would mislead. The help has them all.
    let is_elsewhere = scene.pile.is_some_and(|id| id.part != part);
    if !scene.traps && !is_elsewhere && room >= width(&rule) {
        inside.put(x, 0, rule, Tone::Faint);
    }
    // Each card follows the chosen move by itself, so its scrolling need not be remembered.
    let (mut inside, view) = (inside.below(HEADING_HEIGHT), &mut View::default());
    let lines = match (body.piles, Cells::of(scene, part)) {
        (Some(layout), _) => draw_rows(&mut inside, scene, part, layout, Surface::Tile, view),
        (None, None) => {
            let rule = game.shape().rule();
            rule.map(|it| super::rule::draw(&mut inside, scene, part, it, view)).unwrap_or_default()
        }
        (None, Some(cells)) => {
            super::draw_cells(&mut inside, &cells, view);
            vec![(body.height / 2, PileId { part, pile: 0 })]
        }
    };
    lines.into_iter().map(|(line, id)| (body.padding[0] + HEADING_HEIGHT + line, id)).collect()
}
