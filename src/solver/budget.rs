//! How much work a search may do, and counting it.

/// How much work a search may do. Work is counted in positions and not in time, so a budget
/// gives the same answer on every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Budget {
    pub(super) deciding: u64,
    pub(super) shortening: u64,
    pub(super) memory: Memory,
}

/// How much memory a search may take.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Memory {
    /// Under 256 MB.
    Ample,
    /// Under 64 MB, for a web worker, which never gives memory back.
    Tight,
}

impl Memory {
    /// Scales a capacity that is given for [`Self::Ample`] to this memory limit.
    pub(super) fn room(self, ample: usize) -> usize {
        match self {
            Self::Ample => ample,
            Self::Tight => ample / 4,
        }
    }
}

impl Budget {
    /// A few tenths of a second at most, and the first winning line found.
    pub(crate) const QUICK: Self = Self::positions(150_000);
    /// A few seconds at most, and a short line.
    pub(crate) const HINT: Self = Self::positions(2_500_000).shortened();
    /// About ten seconds and 64 MB at most, for a shortest win or a position's choices.
    pub(crate) const PAR: Self = Self::positions(30_000_000).in_tight_memory();
    /// For the review of a whole game: twice the time of [`Self::PAR`], and under 64 MB.
    pub(crate) const REVIEW: Self = Self::positions(60_000_000).in_tight_memory();
    /// For the key moments of a game, which the player waits for: about a second.
    pub(crate) const MOMENTS: Self = Self::positions(4_000_000).in_tight_memory();

    /// Looks at up to this many positions, and keeps the first winning line that it finds.
    pub const fn positions(positions: u64) -> Self {
        Self {
            deciding: positions,
            shortening: 0,
            memory: Memory::Ample,
        }
    }

    /// Also spends up to about 100 ms of work on finding a shorter line.
    pub const fn shortened(self) -> Self {
        Self {
            shortening: 300_000,
            ..self
        }
    }

    const fn in_tight_memory(self) -> Self {
        Self {
            memory: Memory::Tight,
            ..self
        }
    }
}

/// Counts positions against a limit, and asks now and then whether to stop.
pub(super) struct Meter<'a> {
    spent: u64,
    limit: u64,
    next_asking: u64,
    stopped: bool,
    stop: &'a dyn Fn() -> bool,
}

const POSITIONS_BETWEEN_ASKING: u64 = 512;

impl<'a> Meter<'a> {
    pub(super) fn new(limit: u64, stop: &'a dyn Fn() -> bool) -> Self {
        Self {
            spent: 0,
            limit,
            next_asking: 0,
            stopped: false,
            stop,
        }
    }

    /// Counts positions that are about to be looked at, unless the work must end.
    #[inline]
    pub(super) fn spend(&mut self, positions: u64) -> Option<()> {
        if self.spent >= self.next_asking && !self.stopped {
            self.stopped = (self.stop)();
            self.next_asking = self.spent + POSITIONS_BETWEEN_ASKING;
        }
        (!self.is_out()).then(|| self.spent += positions)
    }

    pub(super) fn is_out(&self) -> bool {
        self.stopped || self.spent >= self.limit
    }

    pub(super) fn is_stopped(&self) -> bool {
        self.stopped
    }

    pub(super) fn spent(&self) -> u64 {
        self.spent
    }

    /// Sets the limit to this many positions from now.
    pub(super) fn allow(&mut self, positions: u64) {
        self.limit = self.spent.saturating_add(positions);
    }

    /// Gives some `work` no more than this many of the positions that are left.
    pub(super) fn lend<T>(&mut self, positions: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let limit = self.limit;
        self.limit = limit.min(self.spent.saturating_add(positions));
        let result = work(self);
        self.limit = limit;
        result
    }
}
