//! The head of a review for people: the game's story and its key moments.

use super::ReviewedGame;
use crate::{cli::wording::count, coach::Cost, rules::Board};

pub(super) fn text(game: &ReviewedGame) -> String {
    let (report, words) = (&game.report, &game.words);
    let dead_end = |board: &Board| {
        let sentences = report.dead_end.iter();
        let sentences =
            sentences.flat_map(|end| [Some(end.text(board, words)), end.knot_text(board, words)]);
        Vec::from_iter(sentences.flatten())
    };
    let mut paragraphs = vec![vec![report.story_text(words)]];
    if report.never_winnable {
        paragraphs[0].extend(dead_end(&game.start));
    }
    for (moment, before) in report.moments.iter().filter_map(|key| game.moment(key.at)) {
        let played = game.moves[moment.at];
        let harm = match moment.cost {
            Cost::Lost => "lost the game".into(),
            Cost::Moves { moves, exactly } => {
                let bound = if exactly { "" } else { "at least " };
                format!("cost {bound}{}", count(moves as u64, "move"))
            }
        };
        let step = words.step(&before, played);
        let mut lines = vec![format!("Move {}, {step}, {harm}.", moment.at + 1)];
        lines.extend(moment.reason_text(&before, played, words));
        let mut after = before.clone();
        if moment.cost == Cost::Lost && after.play(played).is_ok() {
            lines.extend(dead_end(&after));
        }
        lines.push(moment.answer_text(&before, words));
        paragraphs.push(lines);
    }
    (paragraphs.iter().map(|lines| lines.join("\n  ") + "\n\n")).collect()
}
