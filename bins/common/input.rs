//! Opening a file or standard input, as bytes or as text.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Cursor, Read};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use encoding_rs::{UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;

/// Whether `path` is `-`, which stands for standard input or output.
pub fn is_dash(path: &Path) -> bool {
    path == Path::new("-")
}

/// What messages call the file at `path`.
pub fn name_of(path: &Path) -> String {
    if is_dash(path) { "standard input".to_owned() } else { path.display().to_string() }
}

/// An open file, or standard input where the path is `-`. Its errors name the file.
pub struct Input {
    name: String,
    source: Box<dyn Read + Send>,
}

impl Input {
    /// Opens `path`.
    pub fn open(path: &Path) -> Result<Self> {
        let name = name_of(path);
        let source: Box<dyn Read + Send> = if is_dash(path) {
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).with_context(|| format!("cannot open {name}"))?)
        };
        Ok(Self { name, source })
    }

    /// A stream of UTF-8 without a byte-order mark. UTF-16 is converted; other bytes pass unchecked.
    pub fn stream(mut self) -> Result<impl BufRead + Send + use<>> {
        let mut head = Vec::new();
        self.read_up_to(1, &mut head)?;
        match head[..] {
            // A terminal tells of the end only once.
            [] => self.source = Box::new(io::empty()),
            // Whoever sends an empty line may be waiting for an answer.
            [b'\n'] => {}
            _ => _ = self.read_up_to(1, &mut head)?,
        }
        if head == b"\xef\xbb" {
            self.read_up_to(1, &mut head)?;
        }
        let utf_16 = match head[..] {
            [0xff, 0xfe] | [1..=0x7f, 0] => Some(UTF_16LE),
            [0xfe, 0xff] | [0, 1..=0x7f] => Some(UTF_16BE),
            _ => None,
        };
        if head == "\u{feff}".as_bytes() {
            head.clear();
        }
        let bytes = Cursor::new(head).chain(self.source);
        let text: Box<dyn Read + Send> = match utf_16 {
            None => Box::new(bytes),
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(utf_16).build(bytes)),
        };
        Ok(BufReader::with_capacity(1 << 17, text))
    }

    /// The whole input as it is, refused if longer than `limit` bytes.
    pub fn bytes(mut self, limit: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.read_up_to(limit + 1, &mut bytes)?;
        ensure!(bytes.len() <= limit, "{} is larger than the limit of {limit} bytes", self.name);
        Ok(bytes)
    }

    /// The whole input as text with LF line ends, refused if longer than `limit` bytes.
    pub fn text(self, limit: usize) -> Result<String> {
        let name = self.name.clone();
        let bytes = Self { name, source: Box::new(self.stream()?) }.bytes(limit)?;
        Ok(String::from_utf8_lossy(&bytes).replace("\r\n", "\n").replace('\r', "\n"))
    }

    fn read_up_to(&mut self, count: usize, bytes: &mut Vec<u8>) -> Result<usize> {
        let read = self.source.by_ref().take(count as u64).read_to_end(bytes);
        read.with_context(|| format!("cannot read {}", self.name))
    }
}
