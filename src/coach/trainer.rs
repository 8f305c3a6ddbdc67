//! Chooses drill questions: a review of an earlier miss if one is due, and otherwise a new question
//! at the learner's level.

use std::collections::BTreeSet;

use rand::RngExt;

use super::drill::{Drill, Question, QuestionSpec};
use super::history::{Novelty, QuestionHistory};
use super::plan::Plan;
use super::progress::Progress;
use super::records::Missed;
use super::skill::LEVELS;
use super::theme::Theme;
use crate::games::GameKind;
use crate::i18n::Message;
use crate::play::Dealer;
use crate::position::{Position, PositionKind};
use crate::rules::{Difficulty, Ending, Rng, pick, seeded_rng};
use crate::solver::Solver;
use crate::theory::{Budget, Outcome};

/// In interactive practice, a question may be repeated after this many others. A worksheet
/// remembers all of its questions.
const PRACTICE_HISTORY_LEN: usize = 20;
/// After this many failed tries at a new question, one similar to a recent one is accepted.
const TRIES_BEFORE_SIMILAR: u64 = 12;
/// After this many failed tries, a who-wins question may have either outcome.
const TRIES_PER_OUTCOME: u64 = 150;
/// After this many failed tries, every question is assumed to have been asked, and the history is
/// cleared.
const MAX_TRIES: u64 = 300;
/// As a long worksheet uses up a game's questions, each new one takes more tries. So the history is
/// also cleared when the failed tries pass this allowance, which grows with each question. That
/// keeps the time in proportion to the length.
const FIRST_SPARE_TRIES: u64 = 2000;
const SPARE_TRIES_PER_QUESTION: u64 = 2;
/// Each time this many tries have failed, the range of levels to draw from widens by one on each
/// side, unless the plan fixes the level.
const TRIES_PER_LEVEL: u64 = 6;
/// Each question's head start is this much less than the tries that the one before it came to. At
/// the most it reaches every level.
const HEAD_START_LOST: u64 = 3;
const MAX_HEAD_START: u64 = TRIES_PER_LEVEL * *LEVELS.end();
/// Once the won who-wins questions outnumber the lost ones by this many, or the other way round,
/// the next question gets the rarer outcome.
const MAX_IMBALANCE: i32 = 2;
/// A worksheet rises from the first level to this one.
const TOP_WORKSHEET_LEVEL: Difficulty = 6;
/// How many times likelier an advanced theme is to be chosen than the basic theme of its game.
const ADVANCED_THEME_WEIGHT: usize = 3;

/// Whether the game has no formula, so that every position of it must be searched.
fn is_always_searched(game: PositionKind) -> bool {
    matches!(game, PositionKind::Game(GameKind::Chomp | GameKind::Rule))
}

/// Generates questions that follow a [`Plan`]. The same seed and progress give the same questions.
pub struct Trainer {
    plan: Plan,
    skills: Vec<(PositionKind, Drill)>,
    rng: Rng,
    dealer: Dealer,
    history: QuestionHistory,
    /// The skills whose last misère question had a misère theme. Only after such a question may the
    /// next be one whose winning move is the same as in normal play, so at least half of the misère
    /// questions test the misère rule.
    last_had_misere_theme: BTreeSet<(PositionKind, Drill)>,
    /// How many more questions of who wins were won than lost.
    win_surplus: i32,
    /// How many tries to spend on the chosen outcome of a who-wins question. It is halved whenever
    /// it was not enough, because new positions with that outcome are running out.
    tries_per_outcome: u64,
    /// How many more tries may fail before the history is cleared.
    spare_tries: u64,
    /// How many failed tries the next question counts as having had. Without it, each question of a
    /// long worksheet would find out anew that the levels near its own are used up.
    head_start: u64,
    /// The misses whose review the learner skipped. This trainer does not bring them up again.
    skipped: Vec<Missed>,
}

impl Trainer {
    pub fn new(plan: Plan, seed: u64) -> Result<Self, Message> {
        let plan = plan.restricted_to_theme()?;
        let skills = plan.skills()?;
        Ok(Self {
            plan,
            skills,
            rng: seeded_rng(seed, 0),
            dealer: Dealer::default(),
            spare_tries: FIRST_SPARE_TRIES,
            head_start: 0,
            history: QuestionHistory::new(PRACTICE_HISTORY_LEN),
            last_had_misere_theme: BTreeSet::new(),
            win_surplus: 0,
            tries_per_outcome: TRIES_PER_OUTCOME,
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
        (self.tries_per_outcome, self.spare_tries) = (TRIES_PER_OUTCOME, FIRST_SPARE_TRIES);
        self.head_start = 0;
        let review = progress
            .due()
            .find_map(|missed| Some((self.review_question(missed, progress)?, missed)));
        if let Some((question, missed)) = review {
            return (question, Some(missed.clone()));
        }
        // Each skill has two chances to be picked, plus one for each recent miss.
        let chances = |&(game, drill): &(PositionKind, Drill)| {
            vec![(game, drill); 2 + progress.skill(game, drill).misses()]
        };
        let skills: Vec<_> = self.skills.iter().flat_map(chances).collect();
        let question = self.fresh_question(|trainer, tries| {
            let &(game, drill) = pick(&skills, &mut trainer.rng).expect("there is a skill");
            let level = trainer.choose_level(progress.skill(game, drill).level, tries);
            trainer.choose_spec(game, drill, level, Some(progress))
        });
        (question, None)
    }

    pub fn skip(&mut self, missed: Missed) {
        self.skipped.push(missed);
    }

    /// Generates `length` questions of rising difficulty. They do not depend on the learner's
    /// progress, so everyone gets the same worksheet from the same seed.
    pub fn worksheet(mut self, length: u64) -> impl Iterator<Item = Question> {
        self.history = QuestionHistory::new(usize::MAX);
        (0..length).map(move |index| {
            self.fresh_question(|trainer, tries| {
                let &(game, drill) =
                    pick(&trainer.skills, &mut trainer.rng).expect("there is a skill");
                let own_level = 1 + index * TOP_WORKSHEET_LEVEL / length;
                let level = trainer.choose_level(own_level, tries);
                let spec = trainer.choose_spec(game, drill, level, None);
                // A long sheet goes to higher levels for new questions, but not far in the games that
                // are searched, where each would take many times as long.
                let is_searched = spec.ending.is_misere() || is_always_searched(game);
                let top = trainer.plan.level.unwrap_or(TOP_WORKSHEET_LEVEL.min(own_level + 1));
                if is_searched { QuestionSpec { level: level.min(top), ..spec } } else { spec }
            })
        })
    }

    /// The plan's level if it fixes one. Otherwise a random level around `level`, from a range that
    /// widens with the number of failed `tries`.
    fn choose_level(&mut self, level: Difficulty, tries: u64) -> Difficulty {
        let spread = tries / TRIES_PER_LEVEL;
        let range =
            level.saturating_sub(spread).max(*LEVELS.start())..=(level + spread).min(*LEVELS.end());
        self.plan.level.unwrap_or_else(|| self.rng.random_range(range))
    }

    /// Whether a question may have `theme`. If the plan names a theme, only that one is allowed,
    /// and a misère plan allows the misère themes. Otherwise the learner must have been taught the
    /// theme, or, without `progress` or at a fixed level, `level` must be high enough for it.
    fn allows_theme(&self, theme: Theme, level: Difficulty, progress: Option<&Progress>) -> bool {
        match (self.plan.theme, progress) {
            (Some(only), _) => theme == only,
            _ if theme.is_misere() && self.plan.ending == Some(Ending::Misere) => true,
            (_, Some(progress)) if !self.has_fixed_level() => progress.knows(theme),
            _ => theme.first_level() <= level,
        }
    }

    /// Chooses the ending and the theme for a question.
    fn choose_spec(
        &mut self,
        game: PositionKind,
        drill: Drill,
        level: Difficulty,
        progress: Option<&Progress>,
    ) -> QuestionSpec {
        let ending = self.plan.ending.unwrap_or_else(|| {
            let allows_misere = self.allows_theme(Theme::MisereEnding, level, progress);
            if allows_misere && self.rng.random_ratio(1, 4) {
                Ending::Misere
            } else {
                Ending::Normal
            }
        });
        let wants_misere_theme = ending.is_misere()
            && (!self.last_had_misere_theme.contains(&(game, drill)) || self.rng.random());
        let chances = |theme: Theme| {
            let fits = theme.game() == game
                && theme.suits(drill.task())
                && theme.is_misere() == wants_misere_theme
                && self.allows_theme(theme, level, progress);
            let weight = if theme.first_level() > 1 { ADVANCED_THEME_WEIGHT } else { 1 };
            vec![theme; if fits { weight } else { 0 }]
        };
        let themes: Vec<_> = Theme::ALL.into_iter().flat_map(chances).collect();
        let theme = self.plan.theme.or(pick(&themes, &mut self.rng).copied());
        QuestionSpec { game, drill, theme, level, ending }
    }

    /// A question that reviews `missed`, or `None` if it does not fit the plan or was skipped. A
    /// mistake from a game is asked on the same position, and a missed drill question on a new
    /// position of the same kind.
    fn review_question(&mut self, missed: &Missed, progress: &Progress) -> Option<Question> {
        let (drill, position): (_, Position) = (missed.drill, missed.position.parse().ok()?);
        let (game, ending, theme) = (position.kind(), position.ending, Theme::of(&position));
        let level = self.plan.level.unwrap_or(progress.skill(game, drill).level);
        let is_wanted = self.skills.contains(&(game, drill))
            && self.plan.ending != Some(ending.other())
            && theme.is_none_or(|theme| self.allows_theme(theme, level, Some(progress)))
            && !self.skipped.contains(missed);
        if !is_wanted {
            return None;
        }
        let strategy = Solver::default().solve(&position, &mut Budget::brief()).ok()?;
        // The position comes from the progress file, which may have been edited.
        let question = Question::checked(drill, position, strategy).ok()?;
        self.history.add(&question);
        let theme = theme.filter(|theme| theme.suits(drill.task()));
        let alike = |trainer: &mut Self, tries| QuestionSpec {
            game,
            drill,
            theme,
            level: trainer.choose_level(level, tries),
            ending,
        };
        Some(if missed.in_a_game { question } else { self.fresh_question(alike) })
    }

    /// Generates questions until one has not been asked recently, and relaxes that demand as the
    /// tries add up. `next_spec` is called for each try, with the number of tries that have failed.
    fn fresh_question(
        &mut self,
        mut next_spec: impl FnMut(&mut Self, u64) -> QuestionSpec,
    ) -> Question {
        let outcome_tries = self.tries_per_outcome;
        // The outcome is chosen once rather than for each try. There are fewer lost positions than
        // won ones, so rejecting repeats would otherwise make them rare.
        let is_tossed = self.win_surplus.abs() < MAX_IMBALANCE;
        let is_yes = if is_tossed { self.rng.random() } else { self.win_surplus < 0 };
        let (mut outcome, mut tries) = (Outcome::win_if(is_yes), 0);
        loop {
            let pressure = self.head_start + tries;
            let spec = next_spec(self, pressure);
            let position = spec.deal_position(outcome, &mut self.dealer, &mut self.rng);
            let enough =
                if pressure < TRIES_BEFORE_SIMILAR { Novelty::New } else { Novelty::Similar };
            if self.history.novelty(spec.drill, &position) >= enough
                || tries > MAX_TRIES + TRIES_BEFORE_SIMILAR
            {
                let strategy = self.dealer.solve(&position);
                let question = Question { drill: spec.drill, position, strategy };
                self.record(spec, &question);
                self.head_start = pressure.saturating_sub(HEAD_START_LOST).min(MAX_HEAD_START);
                return question;
            }
            tries += 1;
            if tries > outcome_tries {
                outcome = Outcome::win_if(self.rng.random());
                self.tries_per_outcome = outcome_tries.div_ceil(2);
            }
            let has_no_spare = self.spare_tries == 0;
            // A try that needs a search takes longer, so it uses up more of the allowance.
            let cost = if is_always_searched(spec.game) { 2 } else { 1 };
            self.spare_tries = self.spare_tries.saturating_sub(cost);
            if tries == MAX_TRIES || has_no_spare {
                self.history.reset();
            }
        }
    }

    /// Records that `question` was asked, so that later questions avoid it and stay balanced.
    fn record(
        &mut self,
        QuestionSpec { game, drill, theme, ending, .. }: QuestionSpec,
        question: &Question,
    ) {
        self.history.add(question);
        self.spare_tries += SPARE_TRIES_PER_QUESTION;
        if drill == Drill::WhoWins {
            self.win_surplus += if question.strategy.is_won(&question.position) { 1 } else { -1 };
        }
        if theme.is_some_and(Theme::is_misere) {
            self.last_had_misere_theme.insert((game, drill));
        } else if ending.is_misere() {
            self.last_had_misere_theme.remove(&(game, drill));
        }
    }
}
