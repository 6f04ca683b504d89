use super::{bound::{Bound, Site}, joins::Joins, table::Table};
use crate::solver::{budget::Meter, position::{Cards, FLOOR, Position, Step, each}};

pub(in crate::solver) struct Prover {
    bound: Bound,
    at_least: Table,
    pub path: Vec<(Cards, Step)>,
    pub gens: u64,
    pub by_slack: [u64; 16],
}

impl Prover {
    pub fn new() -> Self {
        Self { bound: Bound::new(32 << 20), at_least: Table::new(128 << 20), path: vec![], gens: 0, by_slack: [0; 16] }
    }
    pub fn stats(&self) -> [u64; 3] { [self.gens, self.bound.calls, self.bound.misses] }
    pub fn bound(&mut self, position: &Position) -> u32 {
        let site = Site::new(position);
        self.bound.parks(&site, site.full) + site.forced.count_ones()
    }

    pub fn wins(&mut self, position: &Position, allowed: u32, meter: &mut Meter) -> Option<bool> {
        if self.at_least.get(position.key()).is_some_and(|least| least > allowed) {
            return Some(false);
        }
        let site = Site::new(position);
        let Some(spare) = allowed.checked_sub(site.forced.count_ones()) else { return Some(false) };
        if !self.bound.fits(&site, site.full, site.core, spare) { return Some(false); }
        if site.full.waiting() | site.forced == 0 { return Some(true); }
        meter.spend(1)?;
        let slack = (1..=spare.min(2)).take_while(|s| self.bound.fits(&site, site.full, site.core, spare - s)).count() as u32;
        self.by_slack[slack.min(15) as usize] += 1;
        let joins = Joins::new(position);
        let mut useful = site.forced & joins.clear;
        for card in each(site.full.waiting() & joins.clear) {
            if slack > 0 || self.bound.fits(&site, site.without(site.full, 1 << card), site.without(site.core, 1 << card), spare - 1) {
                useful |= 1 << card;
            }
        }
        let others = match slack {
            0 => 0,
            1 => joins.clear & !position.joined() & !useful,
            _ => joins.clear & !useful,
        };
        let mut result = Some(false);
        for card in each(useful).chain(each(others)) {
            joins.before_parks(card, |before, onto| {
                let cost = 1 + ((position.joined() | before) >> card & 1) as u32;
                if result != Some(false) || cost > slack + 1 || (cost == 2 && slack < 2) { return; }
                self.gens += 1;
                let mut next = *position;
                next.join(before);
                if next.movable() >> card & 1 == 0 { return; }
                let step = Step { card, onto };
                next.play(step);
                result = self.wins(&next, allowed - cost, meter);
                if result == Some(true) { self.path.push((before, step)); }
            });
            if result != Some(false) { return result; }
        }
        self.at_least.set(position.key(), allowed + 1);
        Some(false)
    }
}
