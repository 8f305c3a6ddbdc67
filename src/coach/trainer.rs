//! Chooses the next question: one like what was missed, or a fresh one at the learner's level.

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

/// On the screen, a question may come again after this many others.
const MEMORY_ON_SCREEN: usize = 20;
/// How many deals are tried before a twin will do, before the other of yes and no will, and before
/// every question is taken to have been asked.
const TRIES_BEFORE_A_TWIN: u64 = 12;
const TRIES_FOR_AN_OUTCOME: u64 = 150;
const MOST_TRIES: u64 = 300;
/// After this many tries each, a level that is not fixed may be one further off.
const TRIES_AT_A_LEVEL: u64 = 6;
/// How far yes may get ahead of no, or no of yes.
const LONGEST_LEAD: i32 = 2;
/// A worksheet rises from the first level to this one.
const TOP_WORKSHEET_LEVEL: Difficulty = 6;
/// How much likelier a theme is than the first of its game.
const WEIGHT_OF_A_LATER_THEME: usize = 3;

/// A source of questions that follow a plan, which a seed makes repeatable.
pub struct Trainer {
    plan: Plan,
    skills: Vec<(PositionKind, Drill)>,
    rng: Rng,
    asked: Asked,
    /// The skills whose last misère question was about the ending. Only then may the next be one
    /// that is played as usual, so at least half are about the ending.
    after_an_ending: BTreeSet<(PositionKind, Drill)>,
    /// How many more questions of who wins were won than lost.
    lead_of_yes: i32,
    /// It halves whenever it was not enough, since those positions are running out.
    tries_for_an_outcome: u64,
    /// Passed over in this sitting, and so not brought back in it.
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

    /// The question, and the miss that it makes up for if it does.
    pub fn next(&mut self, progress: &Progress) -> (Question, Option<Missed>) {
        // Questions are forgotten here, so what had run out may be back.
        self.tries_for_an_outcome = TRIES_FOR_AN_OUTCOME;
        let again = progress.due().find_map(|missed| Some((self.again(missed, progress)?, missed)));
        if let Some((question, missed)) = again {
            return (question, Some(missed.clone()));
        }
        // A skill comes up once more for each recent miss.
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

    /// Questions that get harder, the same for everyone with the seed.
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

    /// The fixed level, or else one that is further from this the more `tries` have failed.
    fn near(&mut self, level: Difficulty, tries: u64) -> Difficulty {
        let spread = tries / TRIES_AT_A_LEVEL;
        let near =
            level.saturating_sub(spread).max(*LEVELS.start())..=(level + spread).min(*LEVELS.end());
        self.plan.level.unwrap_or_else(|| self.rng.random_range(near))
    }

    /// Whether the idea was asked for, or else has been taught. Without the learner's `progress`,
    /// or at a level that they chose, the level says.
    fn is_open(&self, theme: Theme, level: Difficulty, progress: Option<&Progress>) -> bool {
        match (self.plan.theme, progress) {
            (Some(only), _) => theme == only,
            _ if theme.is_misere() && self.plan.ending == Some(Ending::Misere) => true,
            (_, Some(progress)) if !self.has_fixed_level() => progress.knows(theme),
            _ => theme.first_level() <= level,
        }
    }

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

    /// A mistake from a game comes back as it was, and a missed question as a new one of its kind.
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
        // The stored ones may have been edited.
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

    /// Deals until the question is new, and settles for less the longer that takes. `order` is told
    /// how many tries have failed.
    fn unasked(&mut self, mut order: impl FnMut(&mut Self, u64) -> Order) -> Question {
        let patience = self.tries_for_an_outcome;
        // Drawn once: lost positions are the fewer, and avoiding repeats would make them rare.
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
