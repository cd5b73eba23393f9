//! A stream of unknown encoding as numbered lines.

use std::io::{BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_JP, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use shinpan_spec::input::to_half_width;

use crate::Unreadable;

/// The encoding and the format are told from this much of a stream.
const OPENING_BYTES: u64 = 1 << 16;
const MAX_LINE_BYTES: usize = 4 << 20;
const NOT_TEXT: &str = "this is not text in UTF-8, Shift_JIS, EUC-JP, or UTF-16 with a byte order mark, or it holds a NUL; save it as UTF-8";

pub struct Lines<'a> {
    input: Box<dyn BufRead + 'a>,
    opening: String,
    /// The encoding that the opening was read in, if some of its bytes mean nothing in that.
    pub damaged_as: Option<&'static str>,
    number: usize,
    /// The next line that is not blank, or why there is none.
    ahead: Option<Result<String, String>>,
    follows_return: bool,
}

/// Half-width and trimmed, with no DOS end mark.
pub fn normalize(line: &str) -> String {
    to_half_width(line).trim_matches(|c: char| c.is_whitespace() || c == '\u{1A}').to_owned()
}

impl<'a> Lines<'a> {
    pub fn new(mut input: impl Read + 'a) -> Lines<'a> {
        let mut opening = Vec::new();
        let failure = input.by_ref().take(OPENING_BYTES).read_to_end(&mut opening).err();
        // A declared encoding is not trusted, since editors convert a file and leave its header.
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&opening, false);
        let (text, encoding, is_damaged) = detector.guess(Some(b"jp"), Utf8Detection::Allow).decode(&opening);
        let (text, opening_is_whole) = (text.into_owned(), (opening.len() as u64) < OPENING_BYTES);
        let is_known = [UTF_8, SHIFT_JIS, EUC_JP, UTF_16LE, UTF_16BE].contains(&encoding) && !text.contains('\0');
        let failure = failure.map(|error| error.to_string()).or((!is_known).then(|| NOT_TEXT.to_owned()));
        let decoded = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(Cursor::new(opening).chain(input));
        let mut lines = Lines {
            input: Box::new(BufReader::new(decoded)),
            opening: text,
            damaged_as: (is_damaged && opening_is_whole).then(|| encoding.name()),
            number: 0,
            ahead: None,
            follows_return: false,
        };
        lines.ahead = failure.map(Err).or_else(|| lines.read_ahead());
        lines
    }

    pub fn opening(&self) -> &str {
        &self.opening
    }

    pub fn has_more(&self) -> bool {
        self.ahead.is_some()
    }

    pub fn abandon(&mut self) {
        self.ahead = None;
    }

    /// The next line that is not blank, unless `stops` at it. An error ends the stream.
    pub fn next_unless(&mut self, stops: impl Fn(&str) -> bool) -> Result<Option<(usize, String)>, Unreadable> {
        let Some(line) = self.ahead.take_if(|line| !line.as_deref().is_ok_and(&stops)) else { return Ok(None) };
        let number = self.number.max(1);
        let line = line.map_err(|cause| Unreadable { line: number, cause })?;
        self.ahead = self.read_ahead();
        Ok(Some((number, line)))
    }

    fn read_ahead(&mut self) -> Option<Result<String, String>> {
        let mut lines = std::iter::from_fn(|| self.read_line().transpose());
        lines.find(|line| !line.as_ref().is_ok_and(String::is_empty))
    }

    /// A line ends with LF, CRLF or CR.
    fn read_line(&mut self) -> Result<Option<String>, String> {
        self.number += 1;
        let mut line = Vec::new();
        loop {
            let buffer = self.input.fill_buf().map_err(|error| error.to_string())?;
            let skipped = usize::from(std::mem::take(&mut self.follows_return) && buffer.first() == Some(&b'\n'));
            let end = buffer[skipped..].iter().position(|byte| b"\n\r".contains(byte)).map(|at| at + skipped);
            line.extend(&buffer[skipped..end.unwrap_or(buffer.len())]);
            if line.len() > MAX_LINE_BYTES {
                return Err(format!("the line is longer than the limit of {} MiB", MAX_LINE_BYTES >> 20));
            }
            let (is_last, used) = (buffer.is_empty(), end.map_or(buffer.len(), |end| end + 1));
            self.follows_return = end.is_some_and(|end| buffer[end] == b'\r');
            self.input.consume(used);
            if is_last || end.is_some() {
                return Ok((!is_last || !line.is_empty()).then(|| normalize(&String::from_utf8_lossy(&line))));
            }
        }
    }
}
