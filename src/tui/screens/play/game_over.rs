//! What there is to say and show of a game that is over, worked out once.

use std::time::Duration;

use super::next_step::NextStep;
use super::trail::Trail;
use crate::coach::{Progress, level_of, stars_for};
use crate::i18n::{Message, msg};
use crate::play::{Game, Player, Review, Score};
use crate::tui::context::Context;
use crate::tui::widgets::celebration::Occasion;
use crate::tui::widgets::{Animation, LookBack};

pub struct GameOver {
    pub winner: Player,
    pub review: Review,
    /// Where the game turned.
    pub story: Message,
    /// For a loss, the move that threw the win away, if there was one.
    pub turning_point: Option<LookBack>,
    pub trail: Trail,
    /// What it has earned, or else that an earlier result stands.
    pub news: Vec<Message>,
    /// On the ladder, for a win that counted.
    pub stars: Option<u32>,
    pub next: NextStep,
    /// The lesson that is on offer, whether or not it is the next step.
    pub lesson: Option<usize>,
    /// The board stays until this begins, so that the last move is seen.
    pub reveal: Animation,
}

fn story(game: &Game, review: &Review, winner: Player) -> Message {
    let Some(turn) = review.turning_point() else {
        return msg!("ending-never-turned", player = winner);
    };
    let phrase = game.phrase(turn).past();
    msg!("ending-turned", number = turn + 1, player = review.plies[turn].by, phrase)
}

impl GameOver {
    /// `earned` is `None` if the game has ended before, and the result is shown after the `delay`.
    /// Returns `None` for a game that is not over.
    pub fn of(
        game: &Game,
        earned: Option<Vec<Message>>,
        delay: Duration,
        progress: &Progress,
        context: &Context,
    ) -> Option<Self> {
        let (winner, record, review) = (game.winner()?, game.record(), Review::of(game));
        let finish =
            if earned.is_some() && level_of(record).is_some() { record.result } else { None };
        let stars = finish.map(|finish| stars_for(&Score::reviewed(game, finish, &review)));
        let standing = if record.result != game.finish() { record.result } else { None };
        let standing = standing.map(|it| msg!("ending-first-result", result = it.label()));
        let (has_lost, turn) = (winner == Player::Computer, review.turning_point());
        let reveal = if has_lost || delay.is_zero() {
            Animation::new(context.now, delay, 1)
        } else {
            Occasion::Win.animation(delay, context)
        };
        let mut game_over = Self {
            winner,
            story: story(game, &review, winner),
            turning_point: if has_lost {
                turn.map(|ply| LookBack::new(game, &review, ply))
            } else {
                None
            },
            trail: Trail::of(game, &review),
            news: earned.unwrap_or_else(|| Vec::from_iter(standing)),
            stars: stars.filter(|&stars| stars > 0),
            next: NextStep::Again,
            lesson: None,
            reveal,
            review,
        };
        game_over.look_ahead(game, progress);
        Some(game_over)
    }

    /// Call again after a lesson, which is then no longer the next step.
    pub fn look_ahead(&mut self, game: &Game, progress: &Progress) {
        self.next = NextStep::after(game.record(), &self.review, progress);
        self.lesson = level_of(game.record()).and_then(|it| progress.ladder.lesson_to_take(it));
    }
}
