//! Grades, par, medals and records.

use crate::{
    game::tests::prelude::*,
    jobs::{Answer, Question},
    platform::HostEvent,
    profile::Profile,
    rules::{Board, Deal, Move},
    solver::{self, Budget, Outlook, Verdict},
};

/// Tells the game a par, as the solver would after some seconds.
pub fn hear_par(rig: &mut Rig, line: Vec<Move>, at_least: usize) {
    let board = rig.get::<Current>().history.boards()[0].clone();
    let outlook = Outlook {
        verdict: Verdict::Winnable(line),
        at_least,
        positions: 0,
    };
    rig.hear(HostEvent::Answer(Answer::Par { board, outlook }));
}

pub fn a_win(rig: &Rig) -> Vec<Move> {
    let verdict = solver::solve(&rig.board(), Budget::QUICK, &|| false).verdict;
    verdict.line().unwrap().to_vec()
}

#[test]
fn a_medal_waits_for_par_and_a_better_win_is_a_record_and_a_perfect_game() {
    let start = Board::deal(Deal::new(2).unwrap());
    let best = solver::shortest(&start, None, Budget::PAR, &|| false).verdict;
    let best = best.line().unwrap();
    let mut rig = Rig::deal(2);
    let long = a_win(&rig);
    assert!(long.len() > best.len());
    rig.rush(&long);
    rig.settle();
    assert!(!rig.shows("Bronze") && !rig.shows("earlier best") && !rig.shows("record"));
    hear_par(&mut rig, best.to_vec(), best.len());
    let medal = ["Gold", "Silver", "Bronze"].map(|it| rig.texts().contains(&it.to_owned()));
    let over = long.len() - best.len();
    assert_eq!(medal, [over <= 10, (11..=25).contains(&over), over > 25]);
    assert!(Pattern::EVERYDAY.contains(&rig.get::<Finale>().0.unwrap()));

    rig.click_button(PlayCommand::Restart);
    rig.rush(best);
    rig.settle();
    rig.assert_shows("A perfect game!");
    rig.assert_shows(&format!(
        "Your earlier best on this deal: {} moves",
        long.len()
    ));
    rig.assert_shows("Your fewest moves ever");
    assert_eq!(rig.get::<Finale>().0, Some(Pattern::Whirl));

    let mut rig = rig.reopen();
    rig.act(STATISTICS);
    let average = (long.len() + best.len()).div_ceil(2).to_string();
    for text in [
        "You won 2 of your last 2 games.",
        &average,
        "Perfect × 1",
        "100%",
        "Perfect · Deal 2",
        "Moves over par",
        "Your latest 2 wins",
        "+",
    ] {
        rig.assert_shows(text);
    }
}

#[test]
fn a_medal_waits_for_its_par_after_the_result_is_left_and_across_a_restart() {
    let (start, line) = (Board::deal(Deal::FIRST), win_of_deal_1());
    let medals = |rig: &Rig| {
        let mut profile = Profile::open(Box::new(rig.storage.clone()));
        Vec::from_iter(profile.progress().medals().into_values())
    };
    for restarts in [false, true] {
        let mut rig = Rig::deal(1);
        rig.rush(&line);
        rig.act(DealRequest::New(None));
        if restarts {
            rig = rig.reopen();
            hear_par(&mut rig, Vec::new(), 0);
        }
        assert_eq!(medals(&rig), [0; 4]);
        assert_eq!(rig.host.notes().study, Some(Question::Par(start.clone())));
        let (verdict, at_least, positions) = (Verdict::Winnable(line.clone()), 63, 0);
        let (board, outlook) = (
            start.clone(),
            Outlook {
                verdict,
                at_least,
                positions,
            },
        );
        rig.hear(HostEvent::Answer(Answer::Par { board, outlook }));
        assert_eq!(medals(&rig), [0, 1, 0, 0]);
    }
}

#[test]
fn a_record_on_one_deal_is_told_apart_from_a_record_of_all() {
    let mut rig = Rig::short_deal();
    rig.keys("213443");
    rig.act(DealRequest::Number(Deal::FIRST.into()));
    let line = win_of_deal_1();
    let (last, rest) = line.split_last().unwrap();
    rig.rush(rest);
    let aside = rig
        .board()
        .legal_moves()
        .find(|it| (it.from, it.cards) == (last.from, last.cards) && it.to != last.to);
    let aside = aside.unwrap();
    rig.rush(&[aside, Move::new(aside.to, last.to, last.cards)]);
    rig.keys("r");
    rig.rush(&line);
    rig.settle();
    rig.assert_shows("earlier best on this deal: 69 moves");
    rig.assert_shows("Fewest moves on this deal");
}

#[test]
fn help_earns_no_medal_and_an_unproven_par_no_perfect_game() {
    let mut rig = Rig::deal(1);
    hear_par(&mut rig, win_of_deal_1(), 60);
    rig.rush(&win_of_deal_1());
    rig.settle();
    rig.assert_shows("Gold");
    rig.assert_shows("You won!");
    rig.keys("rh");
    rig.rush(&win_of_deal_1());
    rig.settle();
    rig.assert_shows("with help");
    assert!(!rig.shows("Gold") && !rig.shows("record"));
}

#[test]
fn the_grade_shows_in_play_and_par_only_if_wished() {
    let mut rig = Rig::deal(1);
    let grade = rig.get::<Current>().difficulty.unwrap();
    rig.assert_shows(&format!("{grade:?} deal"));
    hear_par(&mut rig, win_of_deal_1(), 60);
    assert!(!rig.shows("68"));
    rig.prefer(|settings| settings.show_par = true);
    rig.assert_shows("0/~68");
    hear_par(&mut rig, win_of_deal_1(), 68);
    rig.assert_shows("0/68");
}

#[test]
fn playing_to_relax_hides_the_clock_the_counts_and_the_medals_but_keeps_them() {
    let mut rig = Rig::deal(1);
    rig.prefer(|settings| (settings.relaxed, settings.show_par) = (true, true));
    hear_par(&mut rig, win_of_deal_1(), 68);
    rig.rush(&win_of_deal_1());
    rig.settle();
    rig.assert_shows("You won!");
    for text in ["68", "0:", "Time", "Par", "Perfect"] {
        assert!(!rig.shows(text), "{text}");
    }
    rig.act(STATISTICS);
    assert!(!rig.shows("Perfect"));
    rig.prefer(|settings| settings.relaxed = false);
    rig.assert_shows("Perfect · Deal 1");
}
