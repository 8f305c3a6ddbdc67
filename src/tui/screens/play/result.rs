//! What takes the board's place when a game is over: a celebration, or the move that lost it.

use ratatui::layout::Constraint::{Fill, Length};

use super::game_over::GameOver;
use super::trail;
use crate::i18n::{msg, width};
use crate::play::Player;
use crate::tui::boards::{self, Scene, View};
use crate::tui::kit::{FORM_WIDTH, Lettering, Pane, Prose, Surface, Tile, Tone};
use crate::tui::widgets::celebration::{self, Occasion};
use crate::tui::widgets::stars;

const HEADLINE_PADDING: usize = 12;
const HEADLINE_HEIGHT: u16 = 3;
/// A lower pane has no room for the trail.
const LEAST_HEIGHT_FOR_THE_TRAIL: usize = 12;
/// With fewer rows than this under the banner, the stars are small.
const LEAST_HEIGHT_UNDER_THE_BANNER: usize = 12;

pub fn draw_win(pane: &mut Pane, game_over: &GameOver) {
    let GameOver { winner, reveal, trail, .. } = game_over;
    let room = pane.width().min(FORM_WIDTH);
    let caption = game_over.stars.map(|stars| msg!("ending-stars", stars)).unwrap_or_default();
    let (caption_width, caption) = (width(&caption), Prose::of(caption, Tone::Faint));
    let word = if *winner == Player::You { msg!("ending-banner") } else { winner.wins() };
    let banner_height = Lettering::fitting(pane, &word, 1, usize::MAX).height();
    let is_roomy =
        pane.height() >= banner_height + LEAST_HEIGHT_UNDER_THE_BANNER && pane.palette.blends();
    let stars_height = if is_roomy { stars::LARGE_HEIGHT } else { 1 };
    let gap = usize::from(pane.height() > banner_height + LEAST_HEIGHT_UNDER_THE_BANNER);
    let earned_height = game_over.stars.map_or(0, |_| stars_height + gap + caption.height(room));
    let story = Prose::of(&game_over.story, Tone::Faint);
    let trail_height = if pane.height() >= LEAST_HEIGHT_FOR_THE_TRAIL { trail::HEIGHT } else { 0 };
    let air = usize::from(pane.height() > banner_height + earned_height + 8);
    let under = [
        (caption_width.max(stars::LARGE_WIDTH), earned_height),
        (
            trail.width(pane.width()).max(width(&game_over.story)),
            story.height(room) + air + trail_height,
        ),
    ];
    let areas =
        celebration::draw(pane, Occasion::Win, reveal.progress, (word, (*winner).into()), &under);
    let mut earned = pane.at(areas[0]);
    if let Some(earned_stars) = game_over.stars {
        // They come one by one.
        let shown = (reveal.progress.fraction() * 4.0) as u32;
        stars::draw(&mut earned.rows(0, stars_height), earned_stars.min(shown));
    }
    caption.draw_centred(&mut earned.below(stars_height + gap).middle(room, usize::MAX));
    let mut how = pane.at(areas[1]);
    let [words, chips] = how.split_rows([Fill(1), Length(trail_height as u16)]);
    story.draw_centred(&mut how.at(words).middle(room, usize::MAX));
    if trail_height > 0 {
        trail.draw(&mut how.at(chips));
    }
}

/// The board as it stood where the game turned, or at the `start` if it never did.
pub fn draw_loss(pane: &mut Pane, game_over: &GameOver, start: Scene, view: &mut View) {
    let [headline, board] = pane.split_rows([Length(HEADLINE_HEIGHT), Fill(1)]);
    let words = game_over.winner.wins().as_heading();
    let mut headline = pane.at(headline);
    let mut headline = headline.middle(width(&words) + HEADLINE_PADDING, usize::MAX);
    Tile::new(words, Surface::Solid(Tone::Rival), Tone::Rival).draw(&mut headline);
    let scene = game_over.turning_point.as_ref().map_or(start, |moment| moment.scene());
    boards::draw(&mut pane.at(board), &scene, view);
}
