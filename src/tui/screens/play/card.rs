//! What takes the board's place when a game is over: the result, the score and how it went.

use super::commentary::result_tone;
use super::finale::Finale;
use crate::i18n::{msg, width};
use crate::play::{First, Record};
use crate::tui::boards;
use crate::tui::pane::Pane;
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{timeline, trophies};

/// Between a player's name and their score.
const GAP: usize = 3;

pub struct Card<'a> {
    pub finale: &'a Finale,
    pub record: &'a Record,
    pub score: [u32; 2],
    /// Large figures cannot be read in ASCII.
    pub ascii: bool,
}

#[derive(Clone, Copy)]
enum Piece {
    Banner,
    LargeStars(u32),
    Stars(u32),
    Caption(u32),
    LargeScore,
    Score,
    /// With the index of the move where the game turned.
    Timeline(usize),
    Blank,
}

impl Piece {
    fn height(self) -> usize {
        match self {
            Self::LargeStars(_) => trophies::LARGE_STAR_HEIGHT,
            Self::LargeScore => trophies::FIGURE_HEIGHT,
            Self::Timeline(_) => timeline::HEIGHT,
            _ => 1,
        }
    }
}

fn height(pieces: &[Piece]) -> usize {
    pieces.iter().map(|piece| piece.height()).sum()
}

impl Card<'_> {
    /// The fullest first.
    fn layouts(&self) -> [Vec<Piece>; 3] {
        use Piece::{Banner, Blank, Caption, LargeScore, LargeStars, Score, Stars, Timeline};
        let large_score = if self.ascii { Score } else { LargeScore };
        let (large, small) = match self.finale.stars {
            Some(stars) => (
                vec![Banner, Blank, LargeStars(stars), Blank, Caption(stars), Score],
                vec![Banner, Stars(stars), Caption(stars), Score],
            ),
            None => (vec![Banner, Blank, large_score], vec![Banner, Blank, Score]),
        };
        let turn = self.finale.review.turning_point().map(|turn| [Blank, Timeline(turn)]);
        [large.iter().copied().chain(turn.into_iter().flatten()).collect(), large, small]
    }

    pub fn draw(&self, pane: &mut Pane) {
        let [full, middling, least] = self.layouts();
        let fits = |pieces: &Vec<Piece>| height(pieces) <= pane.height();
        let pieces = [full, middling].into_iter().find(fits).unwrap_or(least);
        let (mut card, mut y) = (pane.middle(usize::MAX, height(&pieces)), 0);
        for piece in pieces {
            self.draw_piece(&mut card.rows(y, piece.height()), piece);
            y += piece.height();
        }
    }

    fn draw_piece(&self, pane: &mut Pane, piece: Piece) {
        let Finale { winner, review, .. } = self.finale;
        match piece {
            Piece::Banner => boards::draw_banner(pane, &winner.wins(), result_tone(*winner)),
            Piece::LargeStars(stars) => trophies::draw_large_stars(pane, stars),
            Piece::Stars(stars) => trophies::draw_stars(pane, stars),
            Piece::Caption(stars) => pane.centre(0, msg!("ending-stars", stars), Tone::Plain),
            Piece::LargeScore => self.draw_score(pane, |text| trophies::large(text).into()),
            Piece::Score => self.draw_score(pane, |text| vec![format!("{text} ")]),
            Piece::Timeline(turn) => timeline::draw(pane, review, self.record, turn),
            Piece::Blank => {}
        }
    }

    /// `figures` gives the lines of a number or a dash, each with a blank column at its end.
    fn draw_score(&self, pane: &mut Pane, figures: fn(&str) -> Vec<String>) {
        let [own, other] = First::You.order(self.record.opponent);
        let [left, right] = self.score.map(|wins| figures(&wins.to_string()));
        let dash = figures("-");
        let start = (pane.width() / 2).saturating_sub(width(&left[0]) + width(&dash[0]) / 2);
        let mut end = start;
        for y in 0..dash.len() {
            end = pane.put(start, y, &left[y], theme::player_tone(own));
            end = pane.put(end, y, &dash[y], Tone::Faint);
            end = pane.put(end, y, &right[y], theme::player_tone(other));
        }
        let (y, gap) = (dash.len() / 2, GAP.min(dash.len() + 1));
        pane.put_before(
            start.saturating_sub(gap),
            y,
            own.label().as_heading(),
            theme::player_tone(own),
        );
        pane.put(end + gap - 1, y, other.label().as_heading(), theme::player_tone(other));
    }
}
