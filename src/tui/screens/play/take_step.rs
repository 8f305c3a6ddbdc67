//! Takes a [`NextStep`]: on this screen, or by asking for another.

use super::next_step::NextStep;
use super::state::PlayScreen;
use crate::coach::level_of;
use crate::i18n::Message;
use crate::play::{Challenge, Record, deal_for};
use crate::tui::context::Context;
use crate::tui::navigation::{Destination, Go, Purpose};

impl PlayScreen {
    pub(super) fn take(&mut self, step: NextStep, context: &mut Context) -> Go {
        let record = self.session.game().record();
        let destination = match (step, level_of(record), &record.challenge) {
            (NextStep::Again, Some(level), _) => {
                Destination::Level(level, Some((*record.start).clone()))
            }
            (NextStep::Again, _, &Some(Challenge::Daily(date, game)))
            | (NextStep::DailyGame(date, game), ..) => Destination::DailyGame(date, game),
            (NextStep::Again, ..) => {
                self.session.rematch();
                return self.start_over(Ok(()), context);
            }
            (NextStep::Swap, ..) => {
                let swapped = self.session.swap_sides();
                return self.start_over(swapped, context);
            }
            (NextStep::NewDeal, ..) => Destination::Solve(Purpose::Play(new_deal(record, context))),
            (NextStep::Stop(stop), ..) => stop.into(),
            (NextStep::MatchCard, ..) => Destination::MatchCard,
            (NextStep::Home, ..) => return Go::Back,
            (NextStep::DailyResult(date), ..) => Destination::Daily(date),
        };
        Go::over_home(destination)
    }

    fn start_over(&mut self, result: Result<(), Message>, context: &mut Context) -> Go {
        // The game before is the last that was played, even if this one never gets a move.
        if self.game_over.is_some() {
            (context.has_played, context.parked) = (true, None);
        }
        self.remark = None;
        self.show_result(result, context);
        Go::Stay
    }
}

/// A game like this one, from a random start that you can win.
fn new_deal(like: &Record, context: &mut Context) -> Record {
    let (size, seed) = (context.size_dealt(like).unwrap_or_default(), context.next_seed());
    let start = deal_for(like.first, like.start.kind(), size, like.start.ending, seed);
    context.last_deal = Some((start.clone(), size));
    Record::new(start, like.opponent, like.first, seed)
}
