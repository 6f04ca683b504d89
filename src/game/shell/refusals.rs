//! Saying why a move was refused.

use bevy::prelude::*;

use super::toast::Toast;
use crate::{
    game::{app::*, play::*},
    rules::Refusal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, explain_refusals.in_set(UiStep::Offer));
}

fn explain_refusals(
    mut refusals: MessageReader<MoveRefused>,
    words: Res<Words>,
    mut toasts: MessageWriter<Toast>,
) {
    for refused in refusals.read() {
        toasts.write(Toast(match refused.why {
            MoveError::NoPlace => words.say("refused-no-place"),
            MoveError::ExerciseOver => words.say("refused-exercise-over"),
            MoveError::NoRoom => words.say("refused-no-room"),
            MoveError::Rule(Refusal::NoSuchCards) => words.say("refused-empty"),
            MoveError::Rule(Refusal::SameColumn) => continue,
            MoveError::Rule(Refusal::Buried) => words.say("refused-buried"),
            MoveError::Rule(Refusal::MixedSuits) => words.say("refused-mixed"),
            MoveError::Rule(Refusal::OnAce) => words.say("refused-ace"),
            MoveError::Rule(Refusal::WrongRank { card, .. }) => {
                let rank = card.rank.number();
                say!(words, "refused-rank", rank, above = rank + 1)
            }
        }));
    }
}
