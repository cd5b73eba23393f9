//! The one way in for files that people write. Shared by the shinpan crates; not a stable API.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs_io::DecodeReaderBytes;

/// The largest file that [`read_text`] reads.
const MAX_TEXT_BYTES: u64 = 32 << 20;

/// Input that cannot be used, with everything that is wrong with it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct InputError {
    /// The file or argument at fault.
    pub origin: String,
    /// Each defect, with its place and cause.
    pub defects: Vec<String>,
}

impl InputError {
    /// An error with one defect.
    pub fn new(origin: impl ToString, defect: impl ToString) -> InputError {
        InputError { origin: origin.to_string(), defects: vec![defect.to_string()] }
    }

    /// `Ok` if there are no defects.
    pub fn check(origin: impl ToString, defects: Vec<String>) -> Result<(), InputError> {
        if defects.is_empty() { Ok(()) } else { Err(InputError { origin: origin.to_string(), defects }) }
    }
}

impl std::fmt::Display for InputError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        if let [only] = &self.defects[..] {
            return write!(f, "{}: {only}", self.origin);
        }
        write!(f, "{} has {} defects:", self.origin, self.defects.len())?;
        self.defects.iter().try_for_each(|defect| write!(f, "\n  - {defect}"))
    }
}

impl std::error::Error for InputError {}

/// Reads a text file saved as UTF-8, or as UTF-16 with a byte order mark.
pub fn read_text(path: &Path) -> Result<String, InputError> {
    read_text_within(path, MAX_TEXT_BYTES)
}

/// As [`read_text`], with another limit. A longer file is refused without being read to its end.
pub fn read_text_within(path: &Path, limit: u64) -> Result<String, InputError> {
    let failed = |cause: String| InputError::new(path.display(), cause);
    let mut file = File::open(path).map_err(|error| failed(error.to_string()))?.take(limit + 1);
    let mut bytes = Vec::new();
    DecodeReaderBytes::new(&mut file).read_to_end(&mut bytes).map_err(|error| failed(error.to_string()))?;
    if file.limit() == 0 {
        return Err(failed(format!("larger than the limit of {} MiB", limit >> 20)));
    }
    // No text has a zero byte, which UTF-8 would let by.
    let text_before_fault = match String::from_utf8(bytes) {
        Ok(text) if !text.contains('\0') => return Ok(text.trim_start_matches('\u{FEFF}').to_owned()),
        Ok(text) => text.split('\0').next().unwrap_or_default().as_bytes().to_vec(),
        Err(error) => error.as_bytes()[..error.utf8_error().valid_up_to()].to_vec(),
    };
    let line = text_before_fault.split(|&byte| byte == b'\n').count();
    Err(failed(format!("line {line} is not UTF-8; save the file as UTF-8")))
}

/// Turns full-width ASCII and every kind of space into plain ASCII.
pub fn to_half_width(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        '\u{3000}' | '\u{A0}' | '\u{202F}' => ' ',
        '−' => '-',
        _ => c,
    };
    text.chars().filter(|c| !matches!(c, '\u{FEFF}' | '\u{200B}')).map(narrow).collect()
}

/// Undoes what pasting does to a position, move or name: width, spaces round it, and quotes.
pub fn tidy(text: &str) -> String {
    let quote = |c: char| c.is_whitespace() || "\"'`“”‘’「」".contains(c);
    to_half_width(text).trim_matches(quote).to_owned()
}

/// Quotes the start of a text for a message, with control characters escaped.
pub fn excerpt(text: &str) -> String {
    let start: String = text.chars().take(100).collect();
    format!("{start:?}{}", if start.len() < text.len() { "..." } else { "" })
}

/// `; did you mean ...?` with the nearest candidate, or nothing if none is near.
pub fn suggestion<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> String {
    let word: String = word.to_lowercase().chars().take(100).collect();
    let mut scored: Vec<_> =
        candidates.into_iter().map(|name| (strsim::jaro_winkler(&word, &name.to_lowercase()), name)).collect();
    scored.sort_by(|a, b| b.0.total_cmp(&a.0));
    match scored.first() {
        Some(&(likeness, name)) if likeness > 0.7 => format!("; did you mean `{name}`?"),
        _ => String::new(),
    }
}

/// Refuses a `format` that this release does not know.
pub fn check_format(found: Option<u32>, newest: u32) -> Result<(), String> {
    match found {
        Some(version) if (1..=newest).contains(&version) => Ok(()),
        Some(version) => {
            Err(format!("format: this release reads format {newest}, not {version}; a newer shinpan may read it"))
        }
        None => Err(format!("format: missing; begin the file with `format: {newest}`")),
    }
}

/// Adds the nearest name to serde's "unknown field `x`, expected one of a, b".
pub fn with_suggestion(message: &str) -> String {
    let hint = || {
        let (unknown, expected) = message.split_once("unknown ")?.1.split_once("expected")?;
        let names = expected.split(" at line").next()?.trim_start_matches(" one of").split([',', '`', ' ']);
        Some(suggestion(unknown.split('`').nth(1)?, names.filter(|name| !name.is_empty())))
    };
    format!("{message}{}", hint().unwrap_or_default())
}
