//! The rig, and every name that a test may act with, as tests cross features.

pub use super::{fit::assert_fits, rig::*};
pub(in crate::game) use crate::game::features::{
    backups::{
        ChooseImport, DATA, Export, browser_warning::WarningSeen, confirm::*, list::*,
        tests::export,
    },
    course::{FIRST_LESSON, StartLesson, screen::COURSE},
    daily::{PlayToday, calendar::DAILY, mark::DailyWaits, result::ShareResult},
    decks::{
        CARDS,
        gallery::Gallery,
        picker::ChooseDeck,
        tests::{start, until},
    },
    hints::{advice::*, endgame::Finish, indicator::Indicator, playback::*},
    how_to_play::HOW_TO_PLAY,
    prelude::*,
    puzzles::{PuzzleRequest, screen::*},
    review::{END_REVIEW, PLAY_ON, ReviewRequest, judging::*, tour::*},
    settings::{MORE_SETTINGS, SETTINGS},
    sharing::{Share, Subject, Way, arrivals::PlayItYourself, screen::SHARE},
    statistics::{figures::FIGURES, result::RESULT, screen::STATISTICS},
    timeline::branches::BRANCHES,
};
