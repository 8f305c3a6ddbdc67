//! Chooses drill questions: a review of an earlier miss if one is due, and otherwise a new question
//! at the learner's level.

use std::collections::BTreeSet;

use rand::RngExt;

use super::asked::{Asked, Novelty};
use super::drill::{Drill, Order, Question};
use super::entries::Missed;
use super::plan::Plan;
use super::progress::Progress;
use super::skill::LEVELS;
use super::theme::Theme;
use crate::i18n::Message;
use crate::position::{Position, PositionKind, Solver};
use crate::rules::{Difficulty, Ending, Rng, pick, seeded_rng};
use crate::theory::{Budget, Outcome};

/// In interactive practice, a question may be repeated after this many others. A worksheet
/// remembers all of its questions.
const MEMORY_ON_SCREEN: usize = 20;
/// After this many failed tries at a new question, one similar to a recent one is accepted.
const TRIES_BEFORE_A_TWIN: u64 = 12;
/// After this many failed tries, a who-wins question may have either outcome.
const TRIES_FOR_AN_OUTCOME: u64 = 150;
/// After this many failed tries, every question is assumed to have been asked, and the history is
/// cleared.
const MOST_TRIES: u64 = 300;
/// Each time this many tries have failed, the range of levels to draw from widens by one on each
/// side, unless the plan fixes the level.
const TRIES_AT_A_LEVEL: u64 = 6;
/// Once the won who-wins questions outnumber the lost ones by this many, or the other way round,
/// the next question gets the rarer outcome.
const LONGEST_LEAD: i32 = 2;
/// A worksheet rises from the first level to this one.
const TOP_WORKSHEET_LEVEL: Difficulty = 6;
/// How many times likelier an advanced theme is to be chosen than the basic theme of its game.
const WEIGHT_OF_A_LATER_THEME: usize = 3;

/// Generates questions that follow a [`Plan`]. The same seed and progress give the same questions.
pub struct Trainer {
    plan: Plan,
    skills: Vec<(PositionKind, Drill)>,
    rng: Rng,
    asked: Asked,
    /// The skills whose last misère question had a misère theme. Only after such a question may the
    /// next be one whose winning move is the same as in normal play, so at least half of the misère
    /// questions test the misère rule.
    after_an_ending: BTreeSet<(PositionKind, Drill)>,
    /// How many more questions of who wins were won than lost.
    lead_of_yes: i32,
    /// How many tries to spend on the chosen outcome of a who-wins question. It is halved whenever
    /// it was not enough, because new positions with that outcome are running out.
    tries_for_an_outcome: u64,
    /// The misses whose review the learner skipped. This trainer does not bring them up again.
    skipped: Vec<Missed>,
}

impl Trainer {
    pub fn new(plan: Plan, seed: u64) -> Result<Self, Message> {
        let plan = plan.narrowed_to_its_theme()?;
        let skills = plan.skills()?;
        Ok(Self {
            plan,
            skills,
            rng: seeded_rng(seed, 0),
            asked: Asked::remembering(MEMORY_ON_SCREEN),
            after_an_ending: BTreeSet::new(),
            lead_of_yes: 0,
            tries_for_an_outcome: TRIES_FOR_AN_OUTCOME,
            skipped: Vec::new(),
        })
    }

    pub fn has_fixed_level(&self) -> bool {
        self.plan.level.is_some()
    }

    /// Chooses the next question. If it reviews an earlier miss, that miss is returned too.
    pub fn next(&mut self, progress: &Progress) -> (Question, Option<Missed>) {
        // Old questions drop out of the history, so an outcome that had run out may be available
        // again.
        self.tries_for_an_outcome = TRIES_FOR_AN_OUTCOME;
        let again = progress.due().find_map(|missed| Some((self.again(missed, progress)?, missed)));
        if let Some((question, missed)) = again {
            return (question, Some(missed.clone()));
        }
        // Each skill has two chances to be picked, plus one for each recent miss.
        let chances = |&(game, drill): &(PositionKind, Drill)| {
            vec![(game, drill); 2 + progress.skill(game, drill).misses()]
        };
        let skills: Vec<_> = self.skills.iter().flat_map(chances).collect();
        let question = self.unasked(|trainer, tries| {
            let &(game, drill) = pick(&skills, &mut trainer.rng).expect("there is a skill");
            let level = trainer.near(progress.skill(game, drill).level, tries);
            trainer.order(game, drill, level, Some(progress))
        });
        (question, None)
    }

    pub fn skip(&mut self, missed: Missed) {
        self.skipped.push(missed);
    }

    /// Generates `length` questions of rising difficulty. They do not depend on the learner's
    /// progress, so everyone gets the same worksheet from the same seed.
    pub fn worksheet(mut self, length: u64) -> impl Iterator<Item = Question> {
        self.asked = Asked::remembering(usize::MAX);
        (0..length).map(move |index| {
            self.unasked(|trainer, tries| {
                let &(game, drill) =
                    pick(&trainer.skills, &mut trainer.rng).expect("there is a skill");
                let level = trainer.near(1 + index * TOP_WORKSHEET_LEVEL / length, tries);
                trainer.order(game, drill, level, None)
            })
        })
    }

    /// The plan's level if it fixes one. Otherwise a random level around `level`, from a range that
    /// widens with the number of failed `tries`.
    fn near(&mut self, level: Difficulty, tries: u64) -> Difficulty {
        let spread = tries / TRIES_AT_A_LEVEL;
        let near =
            level.saturating_sub(spread).max(*LEVELS.start())..=(level + spread).min(*LEVELS.end());
        self.plan.level.unwrap_or_else(|| self.rng.random_range(near))
    }

    /// Whether a question may have `theme`. If the plan names a theme, only that one is allowed,
    /// and a misère plan allows the misère themes. Otherwise the learner must have been taught the
    /// theme, or, without `progress` or at a fixed level, `level` must be high enough for it.
    fn is_open(&self, theme: Theme, level: Difficulty, progress: Option<&Progress>) -> bool {
        match (self.plan.theme, progress) {
            (Some(only), _) => theme == only,
            _ if theme.is_misere() && self.plan.ending == Some(Ending::Misere) => true,
            (_, Some(progress)) if !self.has_fixed_level() => progress.knows(theme),
            _ => theme.first_level() <= level,
        }
    }

    /// Chooses the ending and the theme for a question.
    fn order(
        &mut self,
        game: PositionKind,
        drill: Drill,
        level: Difficulty,
        progress: Option<&Progress>,
    ) -> Order {
        let ending = self.plan.ending.unwrap_or_else(|| {
            let is_open = self.is_open(Theme::MisereEnding, level, progress);
            if is_open && self.rng.random_ratio(1, 4) { Ending::Misere } else { Ending::Normal }
        });
        let is_about_the_ending = ending.is_misere()
            && (!self.after_an_ending.contains(&(game, drill)) || self.rng.random());
        let chances = |theme: Theme| {
            let fits = theme.game() == game
                && theme.suits(drill.task())
                && theme.is_misere() == is_about_the_ending
                && self.is_open(theme, level, progress);
            let weight = if theme.first_level() > 1 { WEIGHT_OF_A_LATER_THEME } else { 1 };
            vec![theme; if fits { weight } else { 0 }]
        };
        let themes: Vec<_> = Theme::ALL.into_iter().flat_map(chances).collect();
        let theme = self.plan.theme.or(pick(&themes, &mut self.rng).copied());
        Order { game, drill, theme, level, ending }
    }

    /// A question that reviews `missed`, or `None` if it does not fit the plan or was skipped. A
    /// mistake from a game is asked on the same position, and a missed drill question on a new
    /// position of the same kind.
    fn again(&mut self, missed: &Missed, progress: &Progress) -> Option<Question> {
        let (drill, position): (_, Position) = (missed.drill, missed.position.parse().ok()?);
        let (game, ending, theme) = (position.kind(), position.ending, Theme::of(&position));
        let level = self.plan.level.unwrap_or(progress.skill(game, drill).level);
        let is_wanted = self.skills.contains(&(game, drill))
            && self.plan.ending != Some(ending.other())
            && theme.is_none_or(|theme| self.is_open(theme, level, Some(progress)))
            && !self.skipped.contains(missed);
        if !is_wanted {
            return None;
        }
        let strategy = Solver::default().solve(&position, &mut Budget::brief()).ok()?;
        // The position comes from the progress file, which may have been edited.
        let question = Question::checked(drill, position, strategy).ok()?;
        self.asked.add(&question);
        let theme = theme.filter(|theme| theme.suits(drill.task()));
        let alike = |trainer: &mut Self, tries| Order {
            game,
            drill,
            theme,
            level: trainer.near(level, tries),
            ending,
        };
        Some(if missed.in_a_game { question } else { self.unasked(alike) })
    }

    /// Generates questions until one has not been asked recently, and relaxes that demand as the
    /// tries add up. `order` is called for each try, with the number of tries that have failed.
    fn unasked(&mut self, mut order: impl FnMut(&mut Self, u64) -> Order) -> Question {
        let patience = self.tries_for_an_outcome;
        // The outcome is chosen once rather than for each try. There are fewer lost positions than
        // won ones, so rejecting repeats would otherwise make them rare.
        let is_tossed = self.lead_of_yes.abs() < LONGEST_LEAD;
        let is_yes = if is_tossed { self.rng.random() } else { self.lead_of_yes < 0 };
        let (mut outcome, mut tries) = (Outcome::win_if(is_yes), 0);
        loop {
            let order = order(self, tries);
            let question = order.deal(outcome, &mut self.rng);
            let enough = if tries < TRIES_BEFORE_A_TWIN { Novelty::New } else { Novelty::Twin };
            if self.asked.novelty(&question) >= enough || tries > MOST_TRIES + TRIES_BEFORE_A_TWIN {
                self.note(order, &question);
                return question;
            }
            tries += 1;
            if tries > patience {
                outcome = Outcome::win_if(self.rng.random());
                self.tries_for_an_outcome = patience.div_ceil(2);
            }
            if tries == MOST_TRIES {
                self.asked.forget();
            }
        }
    }

    /// Records that `question` was asked, so that later questions avoid it and stay balanced.
    fn note(&mut self, Order { game, drill, theme, ending, .. }: Order, question: &Question) {
        self.asked.add(question);
        if drill == Drill::WhoWins {
            self.lead_of_yes += if question.strategy.is_won(&question.position) { 1 } else { -1 };
        }
        if theme.is_some_and(Theme::is_misere) {
            self.after_an_ending.insert((game, drill));
        } else if ending.is_misere() {
            self.after_an_ending.remove(&(game, drill));
        }
    }
}
