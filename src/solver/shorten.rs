//! Making a winning line short.

use super::{
    beam,
    budget::Meter,
    position::{Position, Step},
    score::{BALANCED, Scorer},
};

pub(super) fn shorten(start: &Position, mut line: Vec<Step>, meter: &mut Meter) -> Vec<Step> {
    let scorer = Scorer::new(start, &BALANCED);
    for width in [16, 400, 4000] {
        line = beam::search(start, &scorer, width, line.len(), meter).unwrap_or(line);
    }
    line
}
