//! A buffer that slides over the input and can look ahead.

use std::io::{self, Read};

use super::{MAX_LINE_BYTES, ReadError};

/// Bytes asked for at a time: few enough to stay in the cache, and enough to pass through the
/// buffer of a caller's `BufReader` uncopied.
const BLOCK: usize = 128 << 10;

pub(super) struct Window<'a> {
    input: &'a mut dyn Read,
    buffer: Vec<u8>,
    /// `buffer[start..end]` has been read and not yet consumed.
    start: usize,
    end: usize,
    exhausted: bool,
}

impl<'a> Window<'a> {
    pub(super) fn new(input: &'a mut dyn Read) -> Self {
        Self { input, buffer: vec![0; 2 * BLOCK], start: 0, end: 0, exhausted: false }
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.buffer[self.start..self.end]
    }

    pub(super) fn consume(&mut self, count: usize) {
        self.start += count;
    }

    /// The next `count` bytes or more, unless the input ends sooner.
    #[inline]
    pub(super) fn peek(&mut self, count: usize) -> io::Result<&[u8]> {
        if self.end - self.start < count && !self.exhausted {
            self.refill(count)?;
        }
        Ok(self.bytes())
    }

    /// The length of the line or token that comes next, on `line`. `length_of` returns the length
    /// of all it is given when it has not seen the end, and is then given more.
    pub(super) fn measure(
        &mut self,
        line: usize,
        mut length_of: impl FnMut(&[u8]) -> usize,
    ) -> Result<usize, ReadError> {
        loop {
            let (length, available) = (length_of(self.bytes()), self.bytes().len());
            if length > MAX_LINE_BYTES {
                return Err(ReadError::LongLine { line });
            }
            if length < available || self.exhausted {
                return Ok(length);
            }
            self.refill((2 * available).min(MAX_LINE_BYTES) + 1)?;
        }
    }

    fn refill(&mut self, count: usize) -> io::Result<()> {
        self.buffer.copy_within(self.start..self.end, 0);
        (self.start, self.end) = (0, self.end - self.start);
        while self.end < count && !self.exhausted {
            self.buffer.resize(self.buffer.len().max(self.end + BLOCK), 0);
            match self.input.read(&mut self.buffer[self.end..][..BLOCK]) {
                Ok(0) => self.exhausted = true,
                Ok(read) => self.end += read,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }
}
