//! What there is to show of one pile: its pieces, the move to come and the move just made.

use std::ops::Range;

use crate::position::{Move, PileId, Position};
use crate::rules::{Cut, PileKind, Piles, Place};
use crate::tui::boards::scene::{Choice, Progress, Scene};
use crate::tui::kit::{Hit, Tone};

/// What is left of a pile: one size, or two after a split.
type Sides = (u64, Option<u64>);

/// `3`, or `2+4` after a split.
pub fn sides_text((left, right): Sides) -> String {
    right.map_or(left.to_string(), |right| format!("{left}+{right}"))
}

/// One pile of a scene, in terms of its pieces, counted from the left.
pub struct Pile {
    pub id: PileId,
    pub size: u64,
    pub kind: PileKind,
    pub cut_anywhere: bool,
    /// The previewed move.
    pub cut: Option<Cut>,
    /// Whether that move has been played already, and is being looked back on.
    pub is_past: bool,
    /// What the previewed move would leave, if it changes the pile.
    pub after: Option<Sides>,
    /// How many pieces the last move took from the left end, and from the right end.
    pub gone_left: u64,
    pub gone_right: u64,
    /// The pieces that the last move put here or rearranged.
    pub moved: Range<u64>,
    /// The pieces that no move can take now.
    pub out_of_reach: u64,
    /// How far those just taken are on their way out.
    pub progress: Progress,
    /// What the winning moves take.
    pub wins: Vec<Cut>,
    /// Of the previewed move, the last one, and the winning ones.
    pub chosen_tone: Tone,
    pub last_tone: Tone,
    pub win_tone: Tone,
}

/// A move's pile and cut, if it is made in this part. Piles that are cut anywhere may change their
/// numbers, so their sizes before and after would not tell.
fn cut_in(position: &Position, part: usize, played: Move) -> Option<(usize, Cut)> {
    let cut = (played.part() == part).then(|| position.part(part).cut_of(played.args))??;
    Some((position.pile_of(played).pile, cut))
}

fn takes(cut: Cut, piece: u64) -> bool {
    (cut.left..cut.left + cut.take).contains(&piece)
}

/// This is 0 if the position has no such pile, since a move may change how many there are.
fn size_in(position: &Position, id: PileId) -> u64 {
    position.part(id.part).shape().sizes().get(id.pile).copied().unwrap_or(0)
}

impl Pile {
    pub fn new(scene: &Scene, piles: Piles, id: PileId) -> Self {
        let size = piles.sizes[id.pile];
        let mut pile = Self {
            id,
            size,
            cut_anywhere: piles.cut_anywhere,
            kind: piles.kind,
            cut: None,
            is_past: matches!(scene.choice, Choice::Played | Choice::Mistake),
            after: None,
            gone_left: 0,
            gone_right: 0,
            moved: 0..0,
            out_of_reach: piles.out_of_reach,
            progress: scene.progress,
            wins: Vec::new(),
            chosen_tone: scene.chosen_tone(),
            last_tone: scene.last_tone(),
            win_tone: scene.win_tone(),
        };
        let cut = |position, played| {
            if piles.cut_anywhere { cut_in(position, id.part, played) } else { None }
        };
        if let Some((chosen, after)) = &scene.chosen {
            match cut(scene.position, *chosen) {
                Some((cut_pile, cut)) if cut_pile == id.pile => pile.preview_cut(cut),
                Some(_) => {}
                None => pile.preview_size(size_in(after, id)),
            }
        }
        if let Some((before, played)) = scene.last {
            match cut(before, played) {
                Some((cut_pile, cut)) => pile.recall_cut(cut_pile, cut),
                None => pile.recall_size(size_in(before, id)),
            }
        }
        let wins = scene.wins_in(id).filter_map(|win| cut_in(scene.position, id.part, win));
        pile.wins = wins.map(|(_, cut)| cut).collect();
        pile
    }

    fn preview_cut(&mut self, cut: Cut) {
        (self.cut, self.after) = (Some(cut), Some(cut.sides(self.size)));
    }

    fn preview_size(&mut self, left: u64) {
        self.cut = (left < self.size).then(|| Cut { take: self.size - left, left });
        self.after = (left != self.size).then_some((left, None));
    }

    fn recall_cut(&mut self, cut_pile: usize, cut: Cut) {
        if self.id.pile == cut_pile {
            *(if cut.left == 0 { &mut self.gone_left } else { &mut self.gone_right }) = cut.take;
        }
        // A cut that takes nothing has made two piles of one.
        if cut.take == 0 && (cut_pile..=cut_pile + 1).contains(&self.id.pile) {
            self.moved = 0..self.size;
        }
    }

    fn recall_size(&mut self, was: u64) {
        (self.gone_right, self.moved) = (was.saturating_sub(self.size), was..self.size);
    }

    pub fn gone(&self) -> u64 {
        self.gone_left + self.gone_right
    }

    /// How many of the pieces just taken have not yet left, where they leave one by one.
    pub fn leaving(&self) -> u64 {
        self.gone() - self.progress.of(self.gone()).0
    }

    /// Room for the pieces and for those just taken.
    pub fn slots(&self) -> u64 {
        self.size + self.gone()
    }

    pub fn is_going(&self, piece: u64) -> bool {
        self.cut.is_some_and(|cut| takes(cut, piece))
    }

    /// Where each winning move is marked, in half pieces.
    pub fn win_places(&self) -> impl Iterator<Item = u64> {
        self.wins.iter().map(|cut| if self.cut_anywhere { cut.middle() } else { 2 * cut.left + 1 })
    }

    /// Whether a winning move takes the piece. Where piles are cut anywhere only the first such
    /// move counts, since a piece that wins with one neighbour may lose with the other.
    fn is_to_take(&self, piece: u64) -> bool {
        match self.kind {
            // A bite reaches into the rows below as well, so only its corner is marked.
            PileKind::Chocolate => self.wins.iter().any(|cut| cut.left == piece),
            _ if self.cut_anywhere => self.wins.first().is_some_and(|&cut| takes(cut, piece)),
            _ => self.wins.iter().any(|&cut| takes(cut, piece)),
        }
    }

    pub fn is_poisoned(&self, piece: u64) -> bool {
        self.kind == PileKind::Chocolate && self.id.pile == 0 && piece == 0
    }

    pub fn tone_of(&self, piece: u64) -> Tone {
        if self.is_poisoned(piece) {
            Tone::Bad
        } else if self.is_going(piece) {
            self.chosen_tone
        } else if self.is_to_take(piece) {
            self.win_tone
        } else if self.moved.contains(&piece) {
            self.last_tone
        } else if piece < self.out_of_reach {
            Tone::Faint
        } else if self.kind == PileKind::Chocolate {
            Tone::Chocolate
        } else {
            Tone::Stone
        }
    }

    /// What a click so many half pieces from the left lands on.
    pub fn hit(&self, halves: u64) -> Hit {
        Hit::Board { part: self.id.part, place: Place::InPile { pile: self.id.pile, halves } }
    }
}
