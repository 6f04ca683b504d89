//! A set of position keys.

/// Open addressing: keys are random already, so their low bits are the hash.
pub(super) struct KeySet {
    slots: Vec<u64>,
    len: usize,
}

const VACANT: u64 = 0;

impl KeySet {
    pub(super) fn new() -> Self {
        Self {
            slots: vec![VACANT; 1024],
            len: 0,
        }
    }

    /// Adds a key, and tells whether it is new.
    #[inline]
    pub(super) fn insert(&mut self, key: u64) -> bool {
        let slot = self.slot(key);
        if self.slots[slot] != VACANT {
            return false;
        }
        self.slots[slot] = stored(key);
        self.len += 1;
        if self.len * 2 > self.slots.len() {
            self.grow();
        }
        true
    }

    #[inline]
    pub(super) fn contains(&self, key: u64) -> bool {
        self.slots[self.slot(key)] != VACANT
    }

    /// Where the key is, or where it would go.
    #[inline]
    fn slot(&self, key: u64) -> usize {
        let mask = self.slots.len() - 1;
        let mut slot = key as usize & mask;
        while self.slots[slot] != VACANT && self.slots[slot] != stored(key) {
            slot = (slot + 1) & mask;
        }
        slot
    }

    #[cold]
    fn grow(&mut self) {
        let larger = vec![VACANT; self.slots.len() * 2];
        for key in std::mem::replace(&mut self.slots, larger) {
            if key != VACANT {
                let slot = self.slot(key);
                self.slots[slot] = key;
            }
        }
    }
}

impl FromIterator<u64> for KeySet {
    fn from_iter<I: IntoIterator<Item = u64>>(keys: I) -> Self {
        let mut set = Self::new();
        for key in keys {
            set.insert(key);
        }
        set
    }
}

fn stored(key: u64) -> u64 {
    key.max(VACANT + 1)
}
