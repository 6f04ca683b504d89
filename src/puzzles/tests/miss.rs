use std::collections::HashSet;

use super::{plain::fewest_moves, *};
use crate::{solver::Obstacle, words::Words};

const MAX_POSITIONS: usize = 1_000;

#[test]
fn a_miss_is_where_a_plain_search_loses_the_goal_and_its_obstacle_is_real() {
    let (mut rng, words, mut kinds) = (seeded(1), Words::english(), HashSet::new());
    for puzzle in puzzles().filter(|puzzle| puzzle.moves.len() <= 5).take(120) {
        assert_eq!(puzzle.miss(&puzzle.moves), None);
        let mut moves = puzzle.moves[..puzzle.number as usize % 3].to_vec();
        let (at, before) = (moves.len(), after(&puzzle.board, &moves));
        let played = before.legal_moves().choose(&mut rng).unwrap();
        let (board, left) = (after(&before, &[played]), puzzle.moves.len() - at - 1);
        moves.extend([played].into_iter().chain(board.legal_moves().next()));
        let Ok(fewest) = fewest_moves(&puzzle, &board, left, MAX_POSITIONS) else {
            continue;
        };
        let miss = puzzle.miss(&moves).filter(|miss| miss.at <= at);
        assert_eq!(
            miss.as_ref().map(|miss| miss.at),
            fewest.is_none().then_some(at)
        );
        let Some(miss) = miss else { continue };

        let way = puzzle.way_on(&before, left + 1).unwrap();
        let way = if at == 0 { &puzzle.moves } else { &way };
        let mut steps = (0..way.len()).map(|index| (after(&before, &way[..index]), way[index]));
        let covered = before.column(played.to).last().copied();
        let is_real = match miss.obstacle {
            Some(Obstacle::Covered(card)) => {
                covered == Some(card)
                    && steps.any(|(board, step)| board.column(step.to).last() == Some(&card))
            }
            Some(Obstacle::Locked(card)) => {
                covered == Some(card)
                    && steps.any(|(board, step)| {
                        (1..=step.cards).any(|cards| board.head(step.from, cards) == Some(card))
                    })
            }
            Some(Obstacle::FilledColumn) => covered.is_none(),
            None => true,
        };
        assert!(is_real, "{puzzle:?} {moves:?} {miss:?}");
        assert!(miss.text(&words).contains(words.card(miss.cards[0])));
        kinds.insert(miss.obstacle.as_ref().map(std::mem::discriminant));
    }
    assert_eq!(kinds.len(), 4);
}
