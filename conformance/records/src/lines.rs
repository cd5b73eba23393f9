//! A stream of unknown encoding as numbered lines.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{EUC_JP, SHIFT_JIS, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use shinpan_spec::input::to_half_width;

use crate::record::Unreadable;

/// The encoding is told from this much of a stream.
const OPENING_BYTES: u64 = 1 << 16;
const MAX_LINE_BYTES: usize = 4 << 20;
/// How much may be held while looking ahead.
const MAX_LINES_AHEAD: usize = 2000;
const MAX_BYTES_AHEAD: usize = 2 * MAX_LINE_BYTES;
const NOT_TEXT: &str = "this is not text in UTF-8, Shift_JIS, EUC-JP, or UTF-16 with a byte order mark, or it holds a NUL; save it as UTF-8";

/// One that is not blank.
pub struct Line {
    pub number: usize,
    /// Half-width and trimmed, with no DOS end mark.
    pub text: String,
    /// As it was, for a format in which a full-width quote is no quote.
    pub verbatim: String,
}

pub struct Lines<'a> {
    input: Box<dyn BufRead + 'a>,
    /// The encoding that the opening was read in, if some of its bytes mean nothing in that.
    pub damaged_as: Option<&'static str>,
    /// Where the comments began that were passed over at the head of the stream.
    pub passed_over_from: Option<usize>,
    number: usize,
    ahead: VecDeque<Line>,
    bytes_ahead: usize,
    /// What comes after those lines, once that is known.
    end: Option<Result<(), Unreadable>>,
    follows_return: bool,
}

fn normalize(line: &str) -> String {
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
        let opening_is_whole = (opening.len() as u64) < OPENING_BYTES;
        let is_known = [UTF_8, SHIFT_JIS, EUC_JP, UTF_16LE, UTF_16BE].contains(&encoding) && !text.contains('\0');
        let failure = failure.map(|error| error.to_string()).or((!is_known).then(|| NOT_TEXT.to_owned()));
        let decoded = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(Cursor::new(opening).chain(input));
        Lines {
            input: Box::new(BufReader::new(decoded)),
            damaged_as: (is_damaged && opening_is_whole).then(|| encoding.name()),
            passed_over_from: None,
            number: 0,
            ahead: VecDeque::new(),
            bytes_ahead: 0,
            end: failure.map(|cause| Err(Unreadable { line: 1, cause })),
            follows_return: false,
        }
    }

    /// Whether a line or an error is still to come.
    pub fn has_more(&mut self) -> bool {
        self.peek(0).is_some() || self.has_failed()
    }

    pub fn has_failed(&self) -> bool {
        matches!(self.end, Some(Err(_)))
    }

    pub fn abandon(&mut self) {
        self.ahead.clear();
        self.end = Some(Ok(()));
    }

    /// The text of the line so many after the next, unless that is too far ahead.
    pub fn peek(&mut self, skipped: usize) -> Option<&str> {
        while self.ahead.len() <= skipped.min(MAX_LINES_AHEAD)
            && self.bytes_ahead < MAX_BYTES_AHEAD
            && self.end.is_none()
        {
            match self.read_line() {
                Ok(Some(verbatim)) => {
                    let text = normalize(&verbatim);
                    if !text.is_empty() {
                        self.bytes_ahead += verbatim.len();
                        self.ahead.push_back(Line { number: self.number, text, verbatim });
                    }
                }
                Ok(None) => self.end = Some(Ok(())),
                Err(cause) => self.end = Some(Err(Unreadable { line: self.number, cause })),
            }
        }
        self.ahead.get(skipped).map(|line| line.text.as_str())
    }

    /// What the first of the lines ahead that tells anything tells.
    pub fn find_ahead<T>(&mut self, mut tells: impl FnMut(&str) -> Option<T>) -> Option<T> {
        (0..).map_while(|skipped| self.peek(skipped).map(&mut tells)).flatten().next()
    }

    /// The next line. An error ends the stream.
    pub fn take(&mut self) -> Result<Option<Line>, Unreadable> {
        self.peek(0);
        let Some(line) = self.ahead.pop_front() else { return self.end.replace(Ok(())).transpose().map(|_| None) };
        self.bytes_ahead -= line.verbatim.len();
        Ok(Some(line))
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
                return Ok((!is_last || !line.is_empty()).then(|| String::from_utf8_lossy(&line).into_owned()));
            }
        }
    }
}
