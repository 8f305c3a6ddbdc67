//! What takes the board's place when a game is over: a celebration, or the move that lost it.

use ratatui::layout::Constraint::{Fill, Length};

use super::game_over::GameOver;
use super::trail;
use crate::coach::MAX_STARS;
use crate::i18n::{msg, width};
use crate::play::Player;
use crate::tui::boards::{self, Scene, View};
use crate::tui::kit::{FORM_WIDTH, Lettering, Pane, Prose, Surface, Tile, Tone};
use crate::tui::widgets::celebration::{self, Occasion};
use crate::tui::widgets::stars;

const HEADLINE_PADDING: usize = 12;
const HEADLINE_HEIGHT: u16 = 3;
/// A higher pane has a blank line above the headline.
const TALL: usize = 20;
/// A lower pane has no room for the trail.
const LEAST_HEIGHT_FOR_THE_TRAIL: usize = 12;

pub fn draw_win(pane: &mut Pane, game_over: &GameOver) {
    let GameOver { winner, reveal, trail, .. } = game_over;
    let room = pane.width().min(FORM_WIDTH);
    let to_earn = game_over.stars.filter(|&stars| stars < MAX_STARS);
    let caption = to_earn.map(|stars| msg!("ending-stars", stars)).unwrap_or_default();
    let (caption_width, caption) = (width(&caption), Prose::of(caption, Tone::Faint));
    let word = if *winner == Player::You { msg!("ending-banner") } else { winner.wins() };
    let banner_height = Lettering::fitting(pane, &word, 1, usize::MAX).height();
    let caption_height = to_earn.map_or(0, |_| 1 + caption.height(room));
    let trail_height = if pane.height() >= LEAST_HEIGHT_FOR_THE_TRAIL { trail::HEIGHT } else { 0 };
    // There is a blank line above the stars, above the trail and under it.
    let with_large_stars = banner_height + stars::LARGE_HEIGHT + caption_height + trail_height + 3;
    let is_roomy = pane.height() >= with_large_stars && pane.palette.blends();
    let stars_height = if is_roomy { stars::LARGE_HEIGHT } else { 1 };
    let earned_height = game_over.stars.map_or(0, |_| stars_height + caption_height);
    let under = [
        (caption_width.max(stars::LARGE_WIDTH), earned_height),
        (trail.width(pane.width()), trail_height),
    ];
    let areas =
        celebration::draw(pane, Occasion::Win, reveal.progress, (word, (*winner).into()), &under);
    let mut earned = pane.at(areas[0]);
    if let Some(earned_stars) = game_over.stars {
        // They come one by one.
        let shown = (reveal.progress.fraction() * 4.0) as u32;
        stars::draw(&mut earned.rows(0, stars_height), earned_stars.min(shown));
    }
    caption.draw_centred(&mut earned.below(stars_height + 1).middle(room, usize::MAX));
    if trail_height > 0 {
        trail.draw(&mut pane.at(areas[1]));
    }
}

/// The board as it stood where the game turned, or at the `start` if it never did.
pub fn draw_loss(pane: &mut Pane, game_over: &GameOver, start: Scene, view: &mut View) {
    let air = u16::from(pane.height() > TALL);
    let [_, headline, board] = pane.split_rows([Length(air), Length(HEADLINE_HEIGHT), Fill(1)]);
    let words = game_over.winner.wins().as_heading();
    let mut headline = pane.at(headline);
    let mut headline = headline.middle(width(&words) + HEADLINE_PADDING, usize::MAX);
    Tile::new(words, Surface::Solid(Tone::Rival), Tone::Rival).draw(&mut headline);
    let scene = game_over.turning_point.as_ref().map_or(start, |moment| moment.scene());
    boards::draw(&mut pane.at(board), &scene, view);
}
