//! Numbers and choices packed into bytes, highest bit first.

/// The fewest bits that tell this many choices apart.
fn width(choices: usize) -> u32 {
    choices.next_power_of_two().ilog2()
}

#[derive(Default)]
pub(super) struct Writer {
    /// The bytes so far. The last is padded with zeros.
    pub bytes: Vec<u8>,
    written: usize,
}

impl Writer {
    pub(super) fn number(&mut self, number: u128, width: u32) {
        for place in (0..width).rev() {
            self.bytes.resize(self.written / 8 + 1, 0);
            self.bytes[self.written / 8] |= ((number >> place & 1) as u8) << (7 - self.written % 8);
            self.written += 1;
        }
    }

    /// Writes which of the `choices` was made, if it is one of them.
    pub(super) fn choice<T: PartialEq>(&mut self, made: &T, choices: &[T]) -> Option<()> {
        let index = choices.iter().position(|choice| choice == made)?;
        self.number(index as u128, width(choices.len()));
        Some(())
    }
}

pub(super) struct Reader<'a> {
    bytes: &'a [u8],
    read: usize,
}

impl<'a> Reader<'a> {
    pub(super) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, read: 0 }
    }

    pub(super) fn number(&mut self, width: u32) -> Option<u128> {
        (0..width).try_fold(0, |number, _| {
            let bit = self.bytes.get(self.read / 8)? >> (7 - self.read % 8) & 1;
            self.read += 1;
            Some(number << 1 | u128::from(bit))
        })
    }

    pub(super) fn choice<T: Copy>(&mut self, choices: &[T]) -> Option<T> {
        let index = self.number(width(choices.len()))?;
        choices.get(index as usize).copied()
    }

    /// Whether no whole byte is left.
    pub(super) fn is_at_end(&self) -> bool {
        self.read.div_ceil(8) == self.bytes.len()
    }
}
