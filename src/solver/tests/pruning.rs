//! Every shortcut that a verdict of unwinnable rests on, against the rules.

use std::collections::HashSet;

use super::*;
use crate::solver::{
    budget::{Memory, Meter},
    position::Position,
    refute::{Refutation, Refuter, Region},
    score::FOR_ANY_WIN,
    search::{Search, SearchResult, is_closed},
};

/// Won and strayed games, and games with suits finished from odd places.
fn games() -> impl Iterator<Item = Vec<Board>> {
    let odd = [
        // A finished run is buried, under a card and under another finished run.
        "KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC 5D/KD QD JD TD 9D 8D 7D 6D/AD 2D 3D 4D",
        "AS KC QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC KH QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H/AH\
         /KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S",
        // The King of one suit is numbered just below the Ace of the next.
        "AD KC/QC JC TC 9C 8C 7C 6C 5C 4C 3C 2C AC/2D KD QD JD TD 9D 8D 7D 6D 5D 4D 3D",
    ];
    let won = (1..=25).map(deal).chain(odd.map(board));
    (won.map(|start| won_game(&start))).chain((101..=160).map(strayed_game))
}

fn refutes(board: &Board, regions: u64) -> bool {
    let mut meter = Meter::new(u64::MAX, &|| false);
    let refutation = Refuter::new(&Position::new(board), Memory::Ample).run(regions, &mut meter);
    matches!(refutation, Refutation::Proven)
}

#[test]
fn positions_have_the_moves_of_the_rules_but_for_column_order() {
    for board in games().flatten().step_by(3) {
        let position = Position::new(&board);
        let mut reached = HashSet::from([in_any_order(&board)]);
        position.steps_of(position.movable(), |step| {
            let (mut next, mut next_board) = (position, board.clone());
            next.play(step);
            next_board.play(step.on(&board).unwrap()).unwrap();
            assert_eq!(next, Position::new(&next_board), "{step:?} in\n{board}");
            assert!(reached.insert(in_any_order(&next_board)), "{step:?} twice");
        });
        let mut by_the_rules: HashSet<_> = successors(&board).iter().map(in_any_order).collect();
        by_the_rules.insert(in_any_order(&board));
        assert_eq!(reached, by_the_rules, "{board}");
    }
}

#[test]
fn the_search_visits_each_reachable_position_of_a_lost_deal_once() {
    for (number, reachable) in lost_deals() {
        let mut meter = Meter::new(u64::MAX, &|| false);
        let mut search = Search::new(&Position::new(&deal(number)), &FOR_ANY_WIN, Memory::Ample);
        assert!(matches!(
            search.run(u64::MAX, None, &mut meter),
            SearchResult::Lost
        ));
        // Once to search, and once to check.
        assert_eq!(meter.spent(), 2 * reachable as u64, "deal {number}");
    }
}

/// What would happen if two positions shared a key.
#[test]
fn a_proof_that_leaves_out_a_position_is_refused() {
    let mut boards = vec![deal(18)];
    for index in 0.. {
        let Some(board) = boards.get(index) else {
            break;
        };
        for next in successors(board) {
            if boards
                .iter()
                .all(|b| in_any_order(b) != in_any_order(&next))
            {
                boards.push(next);
            }
        }
    }
    let positions: Vec<_> = boards.iter().map(Position::new).collect();
    assert_eq!(positions.len(), 5);
    let check = |left_out: Option<&Position>, limit| {
        let others = positions.iter().filter(|&p| Some(p) != left_out);
        is_closed(others, None, &mut Meter::new(limit, &|| false))
    };
    assert_eq!(check(None, 5), Some(true));
    assert_eq!(check(None, 4), None);
    for position in &positions[1..] {
        assert_eq!(check(Some(position), 5), Some(false));
    }
}

/// The induction that the refuter rests on, for every legal move along many games.
#[test]
fn no_move_leads_out_of_a_region_and_its_exits() {
    fn spread(mut region: Region) -> Region {
        region.spread();
        region
    }
    /// A move can change the stage more than once, by finishing suits.
    fn follow(region: &Region, target: &Region, start: &Position) -> Option<Region> {
        if region.stage() == target.stage() {
            return region.holds(target).then(|| region.clone());
        }
        let (misfits, finished) = target.stage();
        let on_the_way =
            |exit: &Region| misfits & !exit.stage().0 == 0 && exit.stage().1 & !finished == 0;
        let mut exits = region.exits(start).into_iter().filter(on_the_way);
        exits.find_map(|exit| follow(&exit, target, start))
    }
    for game in games() {
        let start = Position::new(&game[0]);
        let mut region = spread(Region::new(&start));
        for (turn, pair) in game.windows(2).enumerate() {
            let after = |next: &Board| {
                follow(&region, &Region::new(&Position::new(next)), &start)
                    .unwrap_or_else(|| panic!("left out:\n{next}\nwhich follows\n{}", pair[0]))
            };
            if turn % 4 == 0 {
                successors(&pair[0]).iter().for_each(|next| _ = after(next));
            }
            region = spread(after(&pair[1]));
        }
    }
}

#[test]
fn a_merged_region_holds_both_and_exits_lead_to_later_stages() {
    let mut merged = 0;
    for game in games() {
        let regions = game.iter().map(|board| Region::new(&Position::new(board)));
        for pair in regions.collect::<Vec<_>>().windows(2) {
            if pair[0].stage() == pair[1].stage() {
                let mut both = pair[0].clone();
                both.absorb(&pair[1]);
                assert!(both.holds(&pair[0]) && both.holds(&pair[1]));
                merged += 1;
            }
            let exits = pair[0].exits(&Position::new(&game[0]));
            assert!(exits.iter().all(|e| e.progress() > pair[0].progress()));
        }
    }
    assert!(merged >= 500, "only {merged} regions were merged");
}

#[test]
fn the_refuter_alone_proves_every_lost_deal() {
    for (number, _) in lost_deals() {
        assert!(refutes(&deal(number), 10_000), "deal {number}");
    }
}

#[test]
fn the_refuter_refutes_no_position_of_a_won_game() {
    let won_games = games().filter(|game| game.last().unwrap().is_won());
    for board in won_games.flatten().step_by(17) {
        assert!(!refutes(&board, 30), "{board}");
    }
}

/// Where one more move loses, the way to a win is at its narrowest, and most easily left out.
#[test]
fn the_refuter_refutes_no_position_on_the_brink() {
    let is_won_by_search = |board: &Board| {
        let mut meter = Meter::new(u64::MAX, &|| false);
        let outcome = Search::new(&Position::new(board), &FOR_ANY_WIN, Memory::Ample)
            .run(1_000, None, &mut meter);
        matches!(outcome, SearchResult::Won(_))
    };
    let games = cases(40);
    let mut brinks = 0;
    for game in (401..).take(games).map(strayed_game) {
        let winnable = game.partition_point(is_won_by_search);
        if (1..game.len()).contains(&winnable) {
            let (last, next) = (&game[winnable - 1], &game[winnable]);
            assert!(is_won_by_search(last) && !refutes(last, 200), "{last}");
            brinks += usize::from(refutes(next, 200));
        }
    }
    assert!(brinks * 20 >= games, "only {brinks} brinks were tried");
}

#[test]
fn verdicts_agree_with_a_plain_search() {
    let mut lost = 0;
    for board in (201..=300).filter_map(|seed| strayed_game(seed).pop()) {
        match (
            plain_search(&board, Board::is_won),
            solve(&board, Budget::QUICK, &|| false).verdict,
        ) {
            (Some(false), Verdict::Unwinnable) => lost += 1,
            (Some(true) | None, Verdict::Winnable(line)) => assert!(wins(&board, &line)),
            (None, Verdict::Unwinnable) => {}
            (plain, verdict) => panic!("{verdict:?} against {plain:?} for\n{board}"),
        }
    }
    assert!(lost >= 20, "only {lost} lost positions were compared");
}
