//! How the player is doing lately, and whether that is better than before.

use super::GameResult;

/// How many games make a spell, and the fewest that are worth comparing with.
const SPELL: usize = 10;
const LEAST_EARLIER: usize = 5;
/// Wins whose average length differs by no more than this many moves are alike.
const SAME_LENGTH: u32 = 2;

/// Some games in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Spell {
    pub(crate) played: u32,
    pub(crate) won: u32,
    /// The moves and seconds of a win, if there is one.
    pub(crate) average: Option<(u32, u32)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Trend {
    TooSoon,
    WinsMore(Spell),
    WinsLess(Spell),
    /// As many wins as before, which are this many moves shorter.
    Shorter(u32),
    Longer(u32),
    Steady,
}

impl Spell {
    fn of(results: &[&GameResult]) -> Self {
        let wins = || results.iter().filter(|it| it.won);
        let won = wins().count() as u64;
        let mean = |of: fn(&GameResult) -> u32| {
            let sum: u64 = wins().map(|it| u64::from(of(it))).sum();
            (sum + won / 2).checked_div(won).map(|mean| mean as u32)
        };
        Self {
            played: results.len() as u32,
            won: won as u32,
            average: mean(|it| it.moves).zip(mean(|it| it.seconds)),
        }
    }

    /// The latest games that count, and how they compare with those before. `recent` is newest first.
    pub(crate) fn latest(recent: &[GameResult]) -> (Self, Trend) {
        let counted: Vec<&GameResult> = recent.iter().filter(|it| it.counted).collect();
        let mut spells = counted.chunks(SPELL).map(Self::of);
        let latest = spells.next().unwrap_or(Self::of(&[]));
        let earlier = spells
            .next()
            .filter(|it| it.played as usize >= LEAST_EARLIER);
        (
            latest,
            earlier.map_or(Trend::TooSoon, |it| latest.after(it)),
        )
    }

    fn after(self, earlier: Self) -> Trend {
        let (now, before) = (self.won * earlier.played, earlier.won * self.played);
        match self.average.zip(earlier.average) {
            _ if now > before => Trend::WinsMore(earlier),
            _ if now < before => Trend::WinsLess(earlier),
            Some(((now, _), (before, _))) if now.abs_diff(before) > SAME_LENGTH => {
                match now < before {
                    true => Trend::Shorter(before - now),
                    false => Trend::Longer(now - before),
                }
            }
            Some(_) | None => Trend::Steady,
        }
    }
}
