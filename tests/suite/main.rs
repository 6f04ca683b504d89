//! The one integration-test binary: each more would link Bevy again.

mod board_fuzz;
mod board_text;
mod cli;
mod fixtures;
mod profile;
mod puzzle_command;
mod rules;
mod solve_command;
mod solver;
mod theme;
