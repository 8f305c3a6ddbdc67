//! One question of a worksheet: its text and pictures, and its answer with the working.

use std::collections::BTreeSet;

use super::picture::Picture;
use crate::coach::{Drill, Question, cell_name};
use crate::explain::{self, Chart, MovePhrase, groups_as_a_sum};
use crate::i18n::{Message, msg, shorten};
use crate::position::{Position, PositionKind};
use crate::rules::{Cell, NumberLineShape};

/// The answer key lists at most this many winning moves, and gives a count of the rest.
const MAX_MOVES_NAMED: usize = 5;
const MAX_NOTATION_WIDTH: usize = 60;

/// The space for the pupil's answer, which follows the question.
pub enum Blank {
    YesOrNo,
    /// Phrases that are each followed by a short gap to fill in.
    Gaps(Vec<Message>),
    Line,
    /// No space is needed, because the pupil circles cells in the picture.
    None,
}

pub struct Item {
    pub setting: Message,
    pub ending: Message,
    pub is_misere: bool,
    pub pictures: Vec<(Option<Message>, Picture)>,
    pub ask: Message,
    pub blank: Blank,
    pub notation: String,
    pub answer: Message,
    pub working: Message,
    /// The cells that the key circles in the picture.
    pub losing: BTreeSet<Cell>,
}

/// Returns the rules to print once at the top of the sheet. Only the two main games have them; any
/// other game repeats its rules in each question.
pub fn rules_at_the_top(game: PositionKind) -> Option<Message> {
    match game {
        PositionKind::NIM => Some(msg!("worksheet-rules-nim")),
        PositionKind::NUMBER_LINE => Some(msg!("worksheet-rules-line")),
        _ => None,
    }
}

impl Item {
    pub fn new(question: &Question) -> Self {
        let position = &question.position;
        let pictures = if question.drill == Drill::MarkTheLosers
            && let Some(chart) = Chart::to_mark(position)
        {
            Vec::from_iter(Picture::of_chart(&chart).map(|picture| (None, picture)))
        } else {
            Picture::of_position(position)
        };
        let setting = match rules_at_the_top(position.kind()) {
            Some(_) if !pictures.is_empty() => {
                msg!("worksheet-setting", game = position.heading(), rule = position.short_rule())
            }
            _ => {
                // The description abbreviates long lists with "...". If there is no picture either,
                // add the full notation.
                let state = position.state_in_words();
                let is_cut = pictures.is_empty() && state.to_string().contains("...");
                let mut sentences = vec![state];
                if is_cut {
                    sentences.push(msg!("worksheet-in-full", position = position.to_string()));
                }
                sentences.push(position.rule_of_moves());
                Message::sentences(sentences)
            }
        };
        let number_line = if pictures.is_empty() { None } else { position.number_line() };
        let shows_losing = question.drill == Drill::MarkTheLosers || number_line.is_some();
        let losing = if shows_losing { question.losing_cells() } else { BTreeSet::new() };
        let (ask, blank) = ask(question, &pictures);
        Self {
            setting,
            ending: position.ending_phrase().as_heading(),
            is_misere: position.ending.is_misere(),
            pictures,
            ask,
            blank,
            notation: shorten(position, MAX_NOTATION_WIDTH),
            answer: answer(question, &losing),
            working: match number_line {
                Some(number_line) => working_on_a_line(number_line, position, &losing),
                None => working(question),
            },
            losing,
        }
    }
}

fn ask(question: &Question, pictures: &[(Option<Message>, Picture)]) -> (Message, Blank) {
    let Question { drill, position, .. } = question;
    let (is_line, pile) = (position.kind() == PositionKind::NUMBER_LINE, position.pile_kind());
    match (drill, pictures) {
        (Drill::WhoWins, _) => (msg!("worksheet-who-wins"), Blank::YesOrNo),
        (Drill::MarkTheLosers, []) => (msg!("worksheet-list-losers"), Blank::Line),
        (Drill::MarkTheLosers, _) if position.chessboard().is_some() => {
            (msg!("worksheet-circle-cells"), Blank::None)
        }
        (Drill::MarkTheLosers, [(_, Picture::Grid(..))]) => {
            (msg!("worksheet-circle-pairs", pile), Blank::None)
        }
        (Drill::MarkTheLosers, _) if is_line => (msg!("worksheet-circle-numbers"), Blank::None),
        (Drill::MarkTheLosers, _) => (msg!("worksheet-circle-sizes", pile), Blank::None),
        _ if is_line => (msg!("worksheet-give-a-move"), Blank::Gaps(vec![msg!("worksheet-say")])),
        _ if position.is_nim() => {
            let gaps = vec![msg!("worksheet-take"), msg!("worksheet-from-heap")];
            (msg!("worksheet-give-a-move"), Blank::Gaps(gaps))
        }
        _ => (msg!("worksheet-give-a-move"), Blank::Line),
    }
}

fn answer(Question { drill, position, strategy }: &Question, losing: &BTreeSet<Cell>) -> Message {
    let named = explain::wins_to_name(strategy, position, MAX_MOVES_NAMED);
    let phrase = MovePhrase::any_of(position, &named);
    let more = strategy.wins(position, 0).count - named.len() as u128;
    let moves = if more > 0 { msg!("worksheet-more-moves", phrase, more) } else { phrase };
    match drill {
        Drill::MarkTheLosers => {
            Message::joined(losing.iter().copied().map(cell_name), ", ").as_sentence()
        }
        Drill::WhoWins if named.is_empty() => msg!("worksheet-answer-no"),
        Drill::WhoWins => msg!("worksheet-answer-yes", moves),
        Drill::FindTheMove | Drill::WinIt => moves.as_sentence(),
    }
}

fn working_on_a_line(
    number_line: NumberLineShape,
    position: &Position,
    losing: &BTreeSet<Cell>,
) -> Message {
    let cells = losing.iter().rev().map(|cell| cell.first);
    let (finish, cells) = (number_line.finish, Message::all_of(cells));
    msg!(
        "worksheet-working-line",
        finish,
        ending = position.ending,
        stride = number_line.step + 1,
        cells
    )
}

fn working(Question { drill, position, strategy }: &Question) -> Message {
    let is_by_groups =
        explain::rests_on_groups(position) && !explain::nim_sum_misleads(strategy, position);
    if *drill == Drill::MarkTheLosers {
        return match position.chessboard() {
            Some(_) => msg!("worksheet-working-field", ending = position.ending),
            None => msg!("worksheet-working-chart", ending = position.ending),
        };
    } else if !is_by_groups {
        return explain::reason(strategy, position, None);
    }
    let split = |&size: &u64| msg!("worksheet-split", size, groups = groups_as_a_sum(size));
    let splits =
        Message::joined(position.sizes().iter().filter(|&&size| size > 0).map(split), "; ");
    let left = explain::win_to_teach(strategy, position, &[]).map(|win| {
        let next = position.after(win);
        let sizes = Message::first_few(next.sizes(), " ");
        msg!("worksheet-working-leaves", sizes)
    });
    let reason = explain::reason_under_board(strategy, position, None);
    let ending = position.ending.is_misere().then(|| msg!("worksheet-working-misere"));
    Message::sentences([splits.as_sentence(), reason].into_iter().chain(left).chain(ending))
}
