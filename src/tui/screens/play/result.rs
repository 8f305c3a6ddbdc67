//! What takes the board's place when a game is over: a celebration, or the move that lost it.

use ratatui::layout::Constraint::{Fill, Length};

use super::game_over::GameOver;
use super::trail;
use crate::i18n::{Message, msg, width};
use crate::play::Player;
use crate::tui::boards::{self, Scene, View};
use crate::tui::kit::{FORM_WIDTH, Pane, Prose, Tone};
use crate::tui::widgets::celebration::{self, Occasion};
use crate::tui::widgets::stars;

/// Lower panes than these have no room for the trail, and for large stars.
const LEAST_HEIGHT_FOR_THE_TRAIL: usize = 12;
const LEAST_HEIGHT_FOR_LARGE_STARS: usize = 26;

pub fn draw_win(pane: &mut Pane, game_over: &GameOver) {
    let GameOver { winner, news, reveal, trail, .. } = game_over;
    let room = pane.width().min(FORM_WIDTH);
    let mut caption = Prose::default();
    let texts = game_over.stars.map(|stars| (msg!("ending-stars", stars), Tone::Faint));
    let texts = texts
        .into_iter()
        .chain((!news.is_empty()).then(|| (Message::sentences(news.clone()), Tone::Strong)));
    let mut caption_width = 0;
    for (text, tone) in texts {
        caption_width = caption_width.max(width(&text).min(room));
        caption.line(text, tone);
    }
    let stars_height = match game_over.stars {
        None => 0,
        Some(_) if pane.height() >= LEAST_HEIGHT_FOR_LARGE_STARS => stars::LARGE_HEIGHT + 1,
        Some(_) => 1,
    };
    let story = Prose::of(&game_over.story, Tone::Faint);
    let trail_height = if pane.height() >= LEAST_HEIGHT_FOR_THE_TRAIL { trail::HEIGHT } else { 0 };
    let air = usize::from(pane.height() > LEAST_HEIGHT_FOR_THE_TRAIL + 5);
    let under = [
        (caption_width.max(stars_height * 7), stars_height + caption.height(room)),
        (
            trail.width(pane.width()).max(width(&game_over.story)),
            air + story.height(room) + air + trail_height,
        ),
    ];
    let word = if *winner == Player::You { msg!("ending-banner") } else { winner.wins() };
    let areas =
        celebration::draw(pane, Occasion::Win, reveal.progress, (word, (*winner).into()), &under);
    let mut earned = pane.at(areas[0]);
    if let Some(earned_stars) = game_over.stars {
        // They come one by one.
        let shown = (reveal.progress.fraction() * 4.0) as u32;
        stars::draw(&mut earned.rows(0, stars_height), earned_stars.min(shown));
    }
    caption.draw_centred(&mut earned.below(stars_height).middle(room, usize::MAX));
    let mut how = pane.at(areas[1]);
    let [_, words, chips] =
        how.split_rows([Length(air as u16), Fill(1), Length(trail_height as u16)]);
    story.draw_centred(&mut how.at(words).middle(room, usize::MAX));
    if trail_height > 0 {
        trail.draw(&mut how.at(chips));
    }
}

/// The board as it stood where the game turned, or at the `start` if it never did.
pub fn draw_loss(pane: &mut Pane, game_over: &GameOver, start: Scene, view: &mut View) {
    let mut words = Prose::default();
    words
        .label(game_over.winner.wins().as_sentence(), Tone::Rival)
        .add(&game_over.story, Tone::Plain);
    if !game_over.news.is_empty() {
        words.line(Message::sentences(game_over.news.clone()), Tone::Strong);
    }
    let air = u16::from(pane.height() > LEAST_HEIGHT_FOR_THE_TRAIL);
    let [_, top, board] =
        pane.split_rows([Length(air), Length(words.height(pane.width()) as u16), Fill(1)]);
    words.draw_centred(&mut pane.at(top));
    let scene = game_over.turning_point.as_ref().map_or(start, |moment| moment.scene());
    boards::draw(&mut pane.at(board), &scene, view);
}
