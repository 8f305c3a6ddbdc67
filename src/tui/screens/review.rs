//! Stepping through a game, with a timeline of who was winning.

use super::play::Play;
use super::solving::solve;
use super::{Go, Screen};
use crate::play::{Game, Player, Review};
use crate::position::MovePhrase;

use crate::store::{Autosave, Saved};
use crate::text::{capital, count};
use crate::tui::boards::{Scene, Stars, View};
use crate::tui::context::Context;
use crate::tui::keys::{Binding, Command, Keys, bind, letter, on};
use crate::tui::pane::{Hit, Pane};
use crate::tui::theme::{self, Tone};
use crate::tui::widgets::{BoardPage, Prose};

const TIMELINE_HEIGHT: usize = 3;
const NAMES_WIDTH: usize = 19;

pub fn open(saved: Saved, context: &mut Context) -> Go {
    solve(saved.record.start.clone(), context, |strategy, _| {
        Go::open(Replay::new(Game::new(saved.record, strategy)))
    })
}

pub struct Replay {
    whole: Game,
    review: Review,
    /// The game before the move being looked at.
    shown: Game,
    /// Its winning moves and their reason, worked out once a step and not once a frame.
    wins: Stars,
    why: String,
    view: View,
}

fn solution(game: &Game) -> (Stars, String) {
    let (position, strategy) = (game.position(), game.strategy());
    (
        Stars::new(position, strategy.wins_in_every_pile(position)),
        strategy.why(position).to_string(),
    )
}

impl Replay {
    /// Opens on a person's first mistake, which is what they came to see.
    pub fn new(whole: Game) -> Self {
        let review = Review::of(&whole);
        let first =
            review.plies.iter().position(|ply| ply.is_mistake() && ply.by != Player::Computer);
        let shown = whole.rewound(first.unwrap_or(0));
        let (wins, why) = solution(&shown);
        Self { whole, review, shown, wins, why, view: View::default() }
    }

    fn go_to(&mut self, ply: usize) {
        self.shown = self.whole.rewound(ply.min(self.whole.plies()));
        (self.wins, self.why) = solution(&self.shown);
        self.view.follow();
    }

    fn mistakes(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.whole.plies()).filter(|&ply| self.review.plies[ply].is_mistake())
    }

    fn prose(&self) -> Prose {
        let (index, position) = (self.shown.plies(), self.shown.position());
        let leader = self.review.leaders[index];
        let Some(ply) = self.review.plies.get(index) else {
            let end = self.whole.winner().map_or_else(
                || format!("The game stops here. {} can force a win.", capital(name(leader))),
                |winner| format!("{}.", winner.wins()),
            );
            return Prose::of(end, Tone::Strong);
        };
        let mut prose =
            Prose::of(format!("Move {} of {}: ", index + 1, self.whole.plies()), Tone::Strong);
        prose.add(format!("{} {}.", name(ply.by), self.whole.phrase(index).past()), Tone::Chosen);
        if ply.is_mistake() {
            let better = MovePhrase::any_of(position, &ply.better[..ply.better.len().min(2)]);
            let others = if ply.better.len() > 2 { "; or another star" } else { "" };
            prose
                .line(format!("{} That threw the win away. ", theme::CROSS), Tone::Bad)
                .add(format!("Better: {better}{others}."), Tone::Good);
        } else if leader == ply.by {
            prose.line(format!("{} A winning move.", theme::TICK), Tone::Good);
        } else {
            prose.line(
                format!("No move could win here against perfect play by {}.", name(leader)),
                Tone::Plain,
            );
        }
        prose.line(&self.why, Tone::Plain);
        prose
    }

    /// A lane for each player, lit where that player could force a win.
    fn timeline(&self, pane: &mut Pane) {
        let (now, points) = (self.shown.plies(), self.review.leaders.len());
        let room = pane.width().saturating_sub(NAMES_WIDTH);
        let width = (room / points).clamp(2, 5);
        let shown = points.min(room / width);
        let first = now.saturating_sub(shown / 2).min(points - shown);
        let mut pane = pane.middle(NAMES_WIDTH + shown * width, TIMELINE_HEIGHT);
        let players = [0, 1].map(|ply| self.whole.record().player(ply));
        for (y, player) in players.iter().enumerate() {
            pane.put_before(
                NAMES_WIDTH - 2,
                y,
                &format!("{} winning", capital(player.label())),
                Tone::Faint,
            );
        }
        for (x, point) in (NAMES_WIDTH..).step_by(width).zip(first..first + shown) {
            for (y, &player) in players.iter().enumerate() {
                let (glyph, tone) = if player == self.review.leaders[point] {
                    (theme::SOLID, theme::player_tone(player))
                } else {
                    (theme::DOT, Tone::Faint)
                };
                pane.put(x, y, &glyph.repeat(width - 1), tone);
            }
            let middle = x + (width - 2) / 2;
            pane.put(middle, 2, if point == now { theme::UP } else { "" }, Tone::Chosen);
            if self.review.plies.get(point).is_some_and(|ply| ply.is_mistake()) {
                pane.put(x + width - 1, 2, theme::CROSS, Tone::Bad);
            }
            pane.hit(x, 0, width, TIMELINE_HEIGHT, Hit::Item(point));
        }
    }
}

impl Screen for Replay {
    fn title(&self) -> [String; 2] {
        let mistakes = match self.mistakes().count() {
            0 => "No win was thrown away".into(),
            mistakes => count(mistakes as u64, "win") + " thrown away",
        };
        [format!("Review · {}", self.shown.position().heading().to_string()), mistakes]
    }

    fn about(&self) -> Option<String> {
        let rules = [self.shown.position().full_rules(), self.shown.position().glossary()]
            .map(String::from)
            .join("\n");
        Some(format!(
            "The timeline shows who could force a win at each point, and a cross marks each move that threw a win away. The board shows the move that was played, and stars show the moves that win.\n{rules}"
        ))
    }

    fn bindings(&self) -> Vec<Binding> {
        vec![
            bind(Keys::LeftRight, "step", "The move before or after; or click the timeline"),
            letter('m', "next mistake", "Jump to the next move that threw a win away"),
            on(Command::Enter, "play on from here", "Play on from this point, as a new game"),
            bind(Keys::Far, "", "The start or the end"),
            View::SCROLL,
        ]
    }

    fn draw(&mut self, pane: &mut Pane) {
        let mut scene =
            Scene { last: None, stars: Some(&self.wins), ..Scene::of_game(&self.shown) };
        scene.choose(self.review.plies.get(self.shown.plies()).map(|ply| ply.played));
        let above = Prose::of("\n".repeat(TIMELINE_HEIGHT - 1), Tone::Plain);
        BoardPage { above, below: self.prose(), room: 5, moves: None }.draw(
            pane,
            &scene,
            &mut self.view,
        );
        self.timeline(&mut pane.rows(2, TIMELINE_HEIGHT));
    }

    fn act(&mut self, command: Command, context: &mut Context) -> Go {
        let now = self.shown.plies();
        match command {
            Command::Back => return Go::Back,
            Command::Enter => {
                return Go::afresh(Play::new(
                    self.shown.clone(),
                    Autosave::branching(&self.shown),
                    context,
                ));
            }
            Command::Left => self.go_to(now.saturating_sub(1)),
            Command::Right => self.go_to(now + 1),
            Command::FarLeft => self.go_to(0),
            Command::FarRight => self.go_to(usize::MAX),
            Command::Key(_) => {
                let next =
                    self.mistakes().find(|&ply| ply > now).or_else(|| self.mistakes().next());
                self.go_to(next.unwrap_or(now));
            }
            _ => command.motion().into_iter().for_each(|motion| self.view.scroll(motion)),
        }
        Go::Stay
    }

    fn click(&mut self, hit: Hit, _context: &mut Context) -> Go {
        if let Hit::Item(ply) = hit {
            self.go_to(ply);
        }
        Go::Stay
    }

    #[cfg(test)]
    fn game(&self) -> Option<&Game> {
        Some(&self.shown)
    }
}

fn name(player: Player) -> crate::words::Message {
    crate::words::msg!("shared-player", player)
}
