//! What there is to say of a game that is over, worked out once.

use std::time::Instant;

use super::next_step::NextStep;
use crate::coach::{Progress, level_of, stars_for};
use crate::explain::MovePhrase;
use crate::i18n::{Message, msg};
use crate::play::{Game, Player, Review, Score};

pub struct Finale {
    pub winner: Player,
    pub review: Review,
    /// Where the game turned, and what would have been better there.
    pub story: Message,
    /// What it has earned, or else that an earlier result stands.
    pub news: Vec<Message>,
    /// On the ladder, for a win that counted.
    pub stars: Option<u32>,
    pub next: NextStep,
    /// The lesson that is on offer, whether or not it is the next step.
    pub lesson: Option<usize>,
    /// The board stays until then, so that the last move is seen.
    pub card_at: Option<Instant>,
}

fn story(game: &Game, review: &Review, winner: Player) -> Message {
    let Some(turn) = review.turning_point() else {
        return msg!("ending-never-turned", player = winner);
    };
    let (ply, phrase) = (&review.plies[turn], game.phrase(turn).past());
    let turned = msg!("ending-turned", number = turn + 1, player = ply.by, phrase);
    let better = (ply.by != Player::Computer).then(|| {
        let better = MovePhrase::new(game.rewound(turn).position(), ply.better[0]).plain();
        msg!("ending-better", better)
    });
    Message::sentences([turned].into_iter().chain(better))
}

impl Finale {
    /// `earned` is `None` if the game has ended before. `None` for a game that is not over.
    pub fn of(game: &Game, earned: Option<Vec<Message>>, progress: &Progress) -> Option<Self> {
        let (winner, record, review) = (game.winner()?, game.record(), Review::of(game));
        let finish =
            if earned.is_some() && level_of(record).is_some() { record.result } else { None };
        let stars = finish.map(|finish| stars_for(&Score::reviewed(game, finish, &review)));
        let standing = if record.result != game.finish() { record.result } else { None };
        let standing = standing.map(|it| msg!("ending-first-result", result = it.label()));
        let mut finale = Self {
            winner,
            story: story(game, &review, winner),
            news: earned.unwrap_or_else(|| Vec::from_iter(standing)),
            stars: stars.filter(|&stars| stars > 0),
            next: NextStep::Again,
            lesson: None,
            card_at: None,
            review,
        };
        finale.look_ahead(game, progress);
        Some(finale)
    }

    /// Call again after a lesson, which is then no longer the next step.
    pub fn look_ahead(&mut self, game: &Game, progress: &Progress) {
        self.next = NextStep::after(game.record(), &self.review, progress);
        self.lesson = level_of(game.record()).and_then(|it| progress.ladder.lesson_to_take(it));
    }
}
