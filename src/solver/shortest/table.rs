//! A small number for each position's key, in bounded memory. A full table evicts entries.

const WAYS: usize = 4;
const FIRST_BUCKETS: usize = 1024;
/// From this size the table reserves its full capacity, as reallocating would double its memory.
const MIN_BUCKETS_TO_RESERVE: usize = 1 << 15;
/// An entry has its number in place of these bits of its key, which the bucket's index repeats.
const NUMBER: u64 = 0xff;
const VACANT: u64 = 0;

#[derive(Clone, Copy)]
#[repr(align(32))]
struct Bucket([u64; WAYS]);

pub(super) struct TranspositionTable {
    buckets: Vec<Bucket>,
    most_buckets: usize,
    entries: usize,
}

impl TranspositionTable {
    /// Makes a small table, which doubles as needed while it stays within `bytes`.
    pub(super) fn new(bytes: usize) -> Self {
        Self {
            buckets: vec![Bucket([VACANT; WAYS]); FIRST_BUCKETS],
            most_buckets: bytes / size_of::<Bucket>(),
            entries: 0,
        }
    }

    #[inline]
    pub(super) fn get(&self, key: u64) -> Option<u8> {
        let Bucket(entries) = &self.buckets[key as usize & (self.buckets.len() - 1)];
        // With no branch on what is read, the processor can fetch several buckets at once.
        let differences = entries.iter().map(|entry| entry ^ key & !NUMBER);
        u8::try_from(differences.min()?).ok()
    }

    /// Stores a key's number. A full bucket evicts its lowest number.
    #[inline]
    pub(super) fn set(&mut self, key: u64, number: u8) {
        let index = key as usize & (self.buckets.len() - 1);
        let Bucket(entries) = &mut self.buckets[index];
        let worth = |entry: &&mut u64| match **entry {
            same if same ^ key <= NUMBER => 0,
            VACANT => 1,
            other => 2 + (other & NUMBER),
        };
        if let Some(entry) = entries.iter_mut().min_by_key(worth) {
            self.entries += usize::from(*entry == VACANT);
            *entry = key & !NUMBER | u64::from(number);
        }
        if self.entries > self.buckets.len() * 3 / 2 && self.buckets.len() * 2 <= self.most_buckets
        {
            self.grow();
        }
    }

    #[cold]
    fn grow(&mut self) {
        let half = self.buckets.len();
        if half >= MIN_BUCKETS_TO_RESERVE {
            self.buckets.reserve_exact(self.most_buckets - half);
        }
        self.buckets.extend_from_within(..);
        for (index, Bucket(entries)) in self.buckets.iter_mut().enumerate() {
            for entry in entries {
                if (*entry as usize ^ index) & half != 0 {
                    *entry = VACANT;
                }
            }
        }
    }
}
