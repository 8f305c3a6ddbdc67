//! What there is to say and show of a game that is over, worked out once.

use std::time::Duration;

use super::next_step::NextStep;
use super::trail::Trail;
use crate::coach::{Progress, Stop, level_of, levels, stars_for};
use crate::i18n::{Message, msg};
use crate::play::{Game, GameResult, Player, Review, Score};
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
    /// What it has earned, or else that an earlier result stands. A lost level adds its idea.
    pub news: Vec<Message>,
    /// On a level, for a win that counted.
    pub stars: Option<u32>,
    pub next: NextStep,
    /// The lesson that is on offer, whether or not it is the next step.
    pub lesson: Option<Stop>,
    /// The board stays until this begins, so that the last move is seen.
    pub reveal: Animation,
}

fn story(game: &Game, review: &Review, winner: Player, progress: &Progress) -> Message {
    let Some(turn) = review.turning_point() else {
        // A newcomer meets the word here for the first time.
        if winner == Player::You && progress.lessons_done().next().is_none() {
            return msg!("ending-what-a-trap-is");
        }
        return msg!("ending-never-turned", player = winner);
    };
    // The board of a loss shows that move itself.
    if winner == Player::Computer {
        return msg!("ending-turned-short", number = turn + 1);
    }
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
        let is_match = level_of(record).is_some_and(|level| Stop::Level(level).is_match());
        let earns_stars = earned.is_some() && level_of(record).is_some() && !is_match;
        let finish = if earns_stars { record.result } else { None };
        let stars = finish.map(|finish| stars_for(&Score::reviewed(game, finish, &review)));
        let standing = if record.result != game.finish() { record.result } else { None };
        let standing = standing.map(|it| msg!("ending-first-result", result = it.label()));
        let (has_lost, turn) = (winner == Player::Computer, review.turning_point());
        let reveal = if has_lost || delay.is_zero() {
            Animation::new(context.now, delay, 1)
        } else {
            Occasion::Win.animation(delay, context)
        };
        let mut news = earned.unwrap_or_else(|| Vec::from_iter(standing));
        // The stars of a level say what has been earned.
        if stars.is_some() {
            news.clear();
        }
        if is_match && record.result == Some(GameResult::WonWithHelp) {
            news.push(msg!("path-needs-no-help"));
        }
        if let (Some(level), true) = (level_of(record), has_lost) {
            news.push(levels()[level].idea());
        }
        let mut game_over = Self {
            winner,
            story: story(game, &review, winner, progress),
            turning_point: if has_lost {
                turn.map(|ply| LookBack::new(game, &review, ply))
            } else {
                None
            },
            trail: Trail::of(game, &review),
            news,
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
        self.lesson = level_of(game.record())
            .and_then(|it| progress.ladder.lesson_to_take(it))
            .map(Stop::Lesson);
    }
}
