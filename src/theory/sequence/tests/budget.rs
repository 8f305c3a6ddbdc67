//! What the budget lets through and what it refuses. These count steps, never seconds.

use super::{Sequence, computed, every_vectors, rule};
use crate::i18n::join;
use crate::rules::MAX_NUMBER;
use crate::theory::Entries::GrundyValues;
use crate::theory::{Budget, SolveError};

/// A subtraction game whose largest take is small, but for which no table in these tests is long
/// enough to prove a period.
fn some_squares() -> String {
    format!("subtract take={}", join((1..=60).map(|root| root * root), ","))
}

fn refused(game: &str, last: u64, mut budget: Budget) -> (SolveError, u64) {
    let mut sequence = Sequence::new(&rule(game), GrundyValues);
    (sequence.extend_to(last, &mut budget).unwrap_err(), sequence.values.count())
}

#[test]
fn what_is_known_to_be_too_much_is_refused_before_any_work() {
    for game in ["grundy", "subtract take=1,10^17"] {
        assert_eq!(refused(game, MAX_NUMBER, Budget::standard()), (SolveError::OverMemory, 0));
        assert_eq!(refused(game, MAX_NUMBER, Budget::unlimited()), (SolveError::OverMemory, 0));
    }
    assert_eq!(refused("grundy", 1_000_000_000, Budget::standard()), (SolveError::OverBudget, 0));
}

#[test]
fn a_code_that_may_have_a_period_goes_on_equally_far_with_any_vectors() {
    let reached = every_vectors().into_iter().map(|vectors| {
        let mut sequence = Sequence::with_vectors(&rule("octal code=0.6"), GrundyValues, vectors);
        assert_eq!(
            sequence.extend_to(MAX_NUMBER, &mut Budget::brief()),
            Err(SolveError::OverBudget)
        );
        sequence.values.count()
    });
    let reached: Vec<_> = reached.collect();
    assert!(reached.iter().all(|&count| count > 5000 && count == reached[0]), "{reached:?}");
}

#[test]
fn cancelled_work_can_be_taken_up_again() {
    for (game, last) in [("grundy", 30_000), (&some_squares(), 300_000)] {
        let mut sequence = Sequence::new(&rule(game), GrundyValues);
        let mut cancelled = 0;
        while let Err(refusal) =
            sequence.extend_to(last, &mut Budget::unlimited().watched(|_| false))
        {
            assert_eq!(refusal, SolveError::Cancelled);
            cancelled += 1;
        }
        assert!(cancelled > 0, "{game}");
        let whole = computed(game, last);
        assert!((0..=last).all(|heap| sequence.value(heap) == whole.value(heap)), "{game}");
    }
}

#[test]
fn a_batch_of_growing_heaps_stays_cheap() {
    for (game, last) in [("octal code=0.16", 100_000), (&some_squares(), 100_000)] {
        let (mut sequence, mut budget) =
            (Sequence::new(&rule(game), GrundyValues), Budget::brief());
        assert_eq!((0..=last).try_for_each(|heap| sequence.grow_to(heap, &mut budget)), Ok(()));
        assert_eq!(sequence.period(), None, "{game}");
    }
}

#[test]
#[ignore = "slow"]
fn officers_reach_a_million_within_the_budget() {
    let mut sequence = Sequence::new(&rule("octal code=0.6"), GrundyValues);
    assert_eq!(sequence.extend_to(1_000_000, &mut Budget::standard()), Ok(()));
}
