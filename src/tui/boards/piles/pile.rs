//! What there is to show of one pile: its pieces, the move to come and the move just made.

use std::ops::Range;

use crate::position::{Move, PileId, Position};
use crate::rules::{Cut, PileKind, Piles, Place};
use crate::tui::boards::scene::Scene;
use crate::tui::pane::Hit;
use crate::tui::theme::{STAR, Tone};

/// What is left of a pile: one size, or two after a split.
type Sides = (u64, Option<u64>);

/// One pile of a scene, in terms of its pieces, counted from the left.
pub struct Pile {
    pub id: PileId,
    pub size: u64,
    cut_anywhere: bool,
    /// Whether the first piece is the poisoned square of a bar of chocolate.
    pub has_poison: bool,
    /// The previewed move.
    pub cut: Option<Cut>,
    /// What the previewed move would leave, if it changes the pile.
    pub after: Option<Sides>,
    /// How many pieces the last move took from the left end, and from the right end.
    pub gone_left: u64,
    pub gone_right: u64,
    /// The pieces that the last move put here or rearranged.
    pub moved: Range<u64>,
    /// The pieces that no move can take now.
    pub out_of_reach: u64,
    /// How many of those just taken are still on their way out.
    pub leaving: u64,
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
            has_poison: piles.kind == PileKind::Chocolate && id.pile == 0,
            cut: None,
            after: None,
            gone_left: 0,
            gone_right: 0,
            moved: 0..0,
            out_of_reach: piles.out_of_reach,
            leaving: 0,
            wins: Vec::new(),
            chosen_tone: scene.mover_tone(),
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
        pile.leaving = pile.gone() - scene.progress.of(pile.gone());
        let wins = scene.stars_in(id).filter_map(|win| cut_in(scene.position, id.part, win));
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

    /// Room for the pieces and for those just taken.
    pub fn slots(&self) -> u64 {
        self.size + self.gone()
    }

    pub fn is_going(&self, piece: u64) -> bool {
        self.cut.is_some_and(|cut| takes(cut, piece))
    }

    /// Where each winning move's star goes, in half pieces.
    pub fn stars(&self) -> impl Iterator<Item = u64> {
        self.wins.iter().map(|cut| if self.cut_anywhere { cut.middle() } else { 2 * cut.left + 1 })
    }

    /// Whether a winning move takes the piece. Not where piles are cut anywhere, since a piece that
    /// wins with its neighbour may lose alone.
    pub fn is_to_take(&self, piece: u64) -> bool {
        !self.cut_anywhere && self.wins.iter().any(|&cut| takes(cut, piece))
    }

    /// What the previewed move leaves, as `3` or `2+4`; or else what the pile's one winning move
    /// does.
    pub fn after_text(&self) -> Option<(String, Tone)> {
        let text = |(left, right): Sides| {
            right.map_or(left.to_string(), |right| format!("{left}+{right}"))
        };
        match (self.after, &self.wins[..]) {
            (Some(after), _) => Some((text(after), self.chosen_tone)),
            (None, &[win]) => Some((text(win.sides(self.size)) + STAR, self.win_tone)),
            _ => None,
        }
    }

    /// What a click so many half pieces from the left lands on.
    pub fn hit(&self, halves: u64) -> Hit {
        Hit::Board { part: self.id.part, place: Place::InPile { pile: self.id.pile, halves } }
    }
}
