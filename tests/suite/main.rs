//! The one integration-test binary: each more would link Bevy again.

mod board_fuzz;
mod board_text;
mod cli;
mod fixtures;
mod profile;
mod puzzle_command;
mod review;
mod review_command;
mod rules;
mod sharing;
mod shortest;
mod solve_command;
mod solver;
mod theme;
