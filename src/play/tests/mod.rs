mod mistakes;
mod session;
mod tricky;

use std::collections::BTreeSet;

use super::*;
use crate::play::random_position;
use crate::position::{Move, PositionKind};
use crate::rules::{Ending, seeded_rng};
use crate::testing::{game, solved};

fn play(game: &mut Game, typed: &str) {
    game.play(game.position().read_move(typed).unwrap());
}

fn choices(opponent: Opponent, text: &str) -> Vec<String> {
    let (start, strategy) = solved(text);
    let chosen = (0..60)
        .map(|seed| opponent.choose(&start, None, &strategy, &mut seeded_rng(seed, 0)).unwrap());
    chosen.collect::<BTreeSet<_>>().iter().map(Move::to_string).collect()
}

#[test]
fn perfect_picks_among_the_quickest_wins() {
    assert_eq!(choices(Opponent::Perfect, "nim 11 15 8"), ["2 12"]);
    assert_eq!(choices(Opponent::Perfect, "nim 3 5 7"), ["1 1", "2 1", "3 1"]);
    assert_eq!(choices(Opponent::Perfect, "wythoff 9 9"), ["9 9"]);
}

#[test]
fn perfect_makes_a_lost_game_hard_and_long() {
    // Taking one stone would last longer, but would leave three winning replies in place of one.
    assert_eq!(choices(Opponent::Perfect, "nim 1 1 3 3"), ["3 2", "4 2"]);
    assert_eq!(choices(Opponent::Perfect, "nim 5 5"), ["1 1", "2 1"]);
}

#[test]
fn a_weaker_opponent_is_perfect_only_near_the_end() {
    assert_eq!(choices(Opponent::Easy, "count 7"), ["3"]);
    assert_eq!(choices(Opponent::Easy, "count 11"), ["1", "2", "3"]);
    assert_eq!(choices(Opponent::Medium, "count 15"), ["3"]);
    assert_eq!(choices(Opponent::Hard, "count 23"), ["3"]);
    assert_eq!(choices(Opponent::Hard, "count 27"), ["1", "2", "3"]);
    assert_eq!(choices(Opponent::Easy, "wythoff 10^9 10^9"), ["1000000000 1000000000"]);
}

#[test]
fn a_tournament_puts_the_opponents_in_order() {
    for pair in Opponent::ALL[1..5].windows(2) {
        let stronger_wins = (0..400).filter(|&seed| {
            let kind = PositionKind::MAIN[seed as usize / 2 % 2];
            let mut rng = seeded_rng(seed / 2, 0);
            let mut dealer = Dealer::default();
            let mut position = dealer.deal(8, None, &mut rng, |level, rng| {
                random_position(kind, level, Ending::Normal, rng)
            });
            let strategy = dealer.solve(&position);
            let mut turn = seed as usize % 2;
            while let Some(chosen) = pair[turn].choose(&position, None, &strategy, &mut rng) {
                (position, turn) = (position.after(chosen), 1 - turn);
            }
            turn == 1
        });
        let stronger_wins = stronger_wins.count();
        assert!(stronger_wins > 240, "{pair:?}: {stronger_wins} of 400");
    }
}

#[test]
fn every_game_has_a_preset_and_every_preset_can_be_won() {
    for preset in presets() {
        let (start, strategy) = solved(&preset.position.to_string());
        assert_eq!(strategy.is_won(&start), preset.first == First::You, "{}", preset.name);
        assert!(PositionKind::named(&preset.name).is_none());
    }
    assert!(
        PositionKind::all()
            .iter()
            .all(|&kind| presets().iter().any(|preset| preset.position.kind() == kind))
    );
}

#[test]
fn every_deal_can_be_won() {
    for (kind, size) in
        PositionKind::all().into_iter().flat_map(|kind| DealSize::ALL.map(|size| (kind, size)))
    {
        for (seed, first) in (0..4).zip([First::You, First::Computer].repeat(2)) {
            let ending = if seed > 1 { Ending::Misere } else { Ending::Normal };
            let (start, strategy) = solved(&deal_for(first, kind, size, ending, seed).to_string());
            assert_eq!((start.kind(), start.ending), (kind, ending));
            assert_eq!(strategy.is_won(&start), first == First::You, "{start}");
        }
    }
}

#[test]
fn a_seed_gives_the_same_game_everywhere() {
    let start = deal_for(First::Computer, PositionKind::NIM, DealSize::Medium, Ending::Normal, 7);
    let mut game = game(&start.to_string(), Opponent::Easy, First::Computer);
    let reply = game.reply().unwrap();
    assert_eq!(format!("{start}: {reply}"), "nim 2 2 8 8: 4 6");
}

#[test]
fn undo_takes_back_a_move_and_its_reply_and_redo_restores_both() {
    let mut game = game("nim 1 2 2", Opponent::Perfect, First::Computer);
    game.reply();
    assert!(!game.undo(), "the computer's opening is not yours to take back");
    play(&mut game, "2 2");
    game.reply();
    assert_eq!(game.finish(), Some(GameResult::Lost));
    assert!(game.undo());
    assert_eq!((game.position().to_string(), game.to_move()), ("nim 0 2 2".into(), Player::You));
    assert!(game.redo() && !game.redo());
    assert_eq!(game.winner(), Some(Player::Computer));
}

#[test]
fn a_win_with_help_is_told_apart() {
    let mut game = game("nim 2 misere", Opponent::Perfect, First::You);
    play(&mut game, "1 1");
    game.reply();
    game.note_hint();
    assert_eq!(game.finish(), Some(GameResult::Won));
    game.undo();
    game.redo();
    assert_eq!(game.finish(), Some(GameResult::WonWithHelp));
}

#[test]
fn review_marks_each_move_that_threw_a_win_away() {
    let mut game = game("nim 1 2", Opponent::Perfect, First::You);
    play(&mut game, "2 2");
    game.reply();
    let review = Review::of(&game);
    assert_eq!(review.leaders, [Player::You, Player::Computer, Player::Computer]);
    assert_eq!(review.plies[0].better, ["2 1".parse().unwrap()]);
    assert!(!review.plies[1].is_mistake());
    assert_eq!(review.to_practise, [(*game.record().start).clone()]);
}

#[test]
fn the_verdict_counts_the_winners_own_moves() {
    for (text, expected) in [
        ("count 12 blocked=2,4,5,8,11,12", "You can win in 3 moves."),
        ("nim 2 2", "The computer can win in 2 moves."),
        ("nim 2 misere", "You can win in 1 move."),
        ("nim 1 misere", "The computer cannot lose."),
        ("kayles 500", "You can force a win."),
    ] {
        assert_eq!(game(text, Opponent::Perfect, First::You).verdict().to_string(), expected);
    }
}

/// The review keeps a nim-sum up to date, and the strategy adds it up afresh.
#[test]
fn a_review_of_random_play_agrees_with_the_strategy() {
    for start in
        ["kayles 90 7", "grundy 60", "dawson 40 + staircase 2 3 4 + wythoff 5 8 + count 20"]
    {
        let (mut game, mut rng) =
            (game(start, Opponent::Human, First::You), crate::rules::seeded_rng(1, 0));
        let mut expected = Vec::new();
        while let Some(&played) = crate::rules::pick(
            &crate::solver::sample_moves(game.position(), 50, &mut rng),
            &mut rng,
        ) {
            let wins = game.strategy().wins(game.position(), 100).listed;
            game.play(played);
            expected.push(if game.strategy().is_won(game.position()) { wins } else { Vec::new() });
        }
        assert!(expected.iter().any(|wins| !wins.is_empty()));
        assert_eq!(
            Vec::from_iter(Review::of(&game).plies.into_iter().map(|ply| ply.better)),
            expected
        );
    }
}
