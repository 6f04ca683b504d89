//! Keeping the timeline's knob, caption and buttons true to the game.

use bevy::{
    prelude::*,
    ui::{InteractionDisabled, Pressed},
    ui_widgets::{SliderRange, SliderValue},
};

use super::{Caption, Scrubber, TOGGLE_BOOKMARK, TimelineButton};
use crate::game::{
    advice::{GameReview, GoToSlip, HintRequest, Judgement, Par},
    play::{Current, PlayCommand},
    ui::{Action, access::Announce, builder::chosen, buttons::Emphasis},
    words::Words,
};

pub(super) fn follow_position(
    current: Res<Current>,
    scrubber: Single<(Entity, Ref<Scrubber>, Has<Pressed>)>,
    mut commands: Commands,
) {
    let (entity, scrubber, held) = scrubber.into_inner();
    if (scrubber.is_added() || current.is_changed()) && !held {
        commands.entity(entity).insert((
            SliderRange::new(0.0, current.line_length().max(1) as f32),
            SliderValue(current.own_turns() as f32),
        ));
    }
}

pub(super) fn show_caption(
    current: Res<Current>,
    review: Option<Res<GameReview>>,
    par: Res<Par>,
    words: Res<Words>,
    caption: Single<(&mut Text, &mut Label, Ref<Caption>)>,
    mut announcements: MessageWriter<Announce>,
) {
    let (mut text, mut label, caption) = caption.into_inner();
    let learnt = par.is_changed() || review.as_ref().is_some_and(Res::is_changed);
    if !(caption.is_added() || current.is_changed() || learnt) {
        return;
    }
    let wanted = match &review {
        Some(review) => words.summary(review, &par),
        None => {
            let history = &current.history;
            let values = [
                ("number", history.move_count().into()),
                ("of", history.all_moves().count().into()),
                ("branches", history.branches().len().into()),
            ];
            words.fill("timeline-at", values)
        }
    };
    if text.set_if_neq(Text(wanted)) {
        // Bevy reads a label's text for screen readers only when the marker changes.
        label.set_changed();
        if review.is_some_and(|review| review.count(Judgement::Awaited) == 0) {
            announcements.write(Announce(format!("{}.", text.0)));
        }
    }
}

pub(super) fn enable_buttons(
    current: Res<Current>,
    review: Option<Res<GameReview>>,
    mut buttons: Query<(Entity, &Action, &mut Emphasis, Ref<TimelineButton>)>,
    mut commands: Commands,
) {
    let changed = current.is_changed() || review.as_ref().is_some_and(Res::is_changed);
    for (button, action, mut emphasis, marker) in &mut buttons {
        if !changed && !marker.is_added() {
            continue;
        }
        let first_slip = review.as_ref().and_then(|review| review.slips().next());
        let useful = match action {
            Action::Play(PlayCommand::Undo) => !current.history.turns().is_empty(),
            Action::Play(PlayCommand::Redo) => !current.history.undone_turns().is_empty(),
            Action::Hint(HintRequest::Review) => current.can_be_reviewed(),
            Action::Slip(GoToSlip::Previous) => {
                first_slip.is_some_and(|it| it < current.own_turns())
            }
            Action::Slip(GoToSlip::Next) => first_slip.is_some(),
            _ => true,
        };
        if useful {
            commands.entity(button).remove::<InteractionDisabled>();
        } else {
            commands.entity(button).insert(InteractionDisabled);
        }
        if *action == TOGGLE_BOOKMARK {
            let here = current.history.bookmark_here();
            *emphasis = here.map_or(Emphasis::Quiet, |_| Emphasis::Primary);
            commands.entity(button).queue(chosen(here.is_some()));
        }
    }
}
