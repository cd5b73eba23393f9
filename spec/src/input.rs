//! The one way in for files that people write. Shared by the shinpan crates; not a stable API.

use std::io::Read;
use std::path::Path;

use serde::de::DeserializeOwned;

/// The largest YAML file that is read.
pub const MAX_YAML_BYTES: u64 = 32 << 20;
const MAX_YAML_DEPTH: usize = 32;
const MAX_YAML_ALIASES: usize = 10_000;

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

/// Reads a whole file, and refuses one that is larger than `limit` without reading on.
pub fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>, InputError> {
    let file = std::fs::File::open(path).map_err(|error| InputError::new(path.display(), error))?;
    read_stream(file, &path.display().to_string(), limit)
}

/// Reads a stream to its end, up to `limit` bytes.
pub fn read_stream(stream: impl Read, origin: &str, limit: u64) -> Result<Vec<u8>, InputError> {
    let mut bytes = Vec::new();
    stream.take(limit + 1).read_to_end(&mut bytes).map_err(|error| InputError::new(origin, error))?;
    if bytes.len() as u64 > limit {
        return Err(InputError::new(origin, format!("larger than the limit of {} MiB", limit >> 20)));
    }
    Ok(bytes)
}

/// Reads a text file saved as UTF-8 or UTF-16.
pub fn read_text(path: &Path) -> Result<String, InputError> {
    decode_unicode(&read_bytes(path, MAX_YAML_BYTES)?).map_err(|cause| InputError::new(path.display(), cause))
}

/// Decodes UTF-8 or UTF-16, with or without a byte order mark.
pub fn decode_unicode(bytes: &[u8]) -> Result<String, String> {
    let text = match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => decode_utf16(bytes, u16::from_le_bytes)?,
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => decode_utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).map_err(|error| {
            let line = bytes[..error.utf8_error().valid_up_to()].split(|&byte| byte == b'\n').count();
            format!("line {line} is not UTF-8; save the file as UTF-8")
        })?,
    };
    Ok(text.trim_start_matches('\u{FEFF}').to_owned())
}

fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, String> {
    let (pairs, odd) = bytes.as_chunks::<2>();
    let text: Result<String, _> = char::decode_utf16(pairs.iter().map(|&pair| unit(pair))).collect();
    text.ok().filter(|_| odd.is_empty()).ok_or_else(|| "the file starts as UTF-16 but is cut short or damaged".into())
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

/// Parses YAML within the limits. An error has its line, and the nearest key if one is misspelt.
pub fn parse_yaml<T: DeserializeOwned>(text: &str, origin: &str) -> Result<T, InputError> {
    let options = serde_saphyr::options! {
        strict_booleans: true,
        with_snippet: false,
        budget: serde_saphyr::budget! {
            max_depth: MAX_YAML_DEPTH,
            max_aliases: MAX_YAML_ALIASES,
            enforce_alias_anchor_ratio: false,
            max_nodes: 4_000_000,
            max_events: 8_000_000,
        },
    };
    serde_saphyr::from_str_with_options(&plain_yaml(text), options).map_err(|error| {
        let message = error.render_with_formatter(&serde_saphyr::UserMessageFormatter);
        InputError::new(origin, with_suggestion(&in_plain_words(&message)))
    })
}

/// The parser names a Rust type where a number is wrong.
fn in_plain_words(message: &str) -> String {
    let types = [
        ("u8", "from 0 to 255"),
        ("u16", "from 0 to 65535"),
        ("u32", "from 0 to 4294967295"),
        ("u64", "from 0 up"),
        ("usize", "from 0 up"),
        ("i8", "from -128 to 127"),
        ("i32", "of 32 bits"),
    ];
    let reworded = types.into_iter().find_map(|(name, range)| {
        let place = message.strip_prefix(&format!("invalid {name} "))?;
        Some(format!("expected a whole number {range}, without quotes, {place}"))
    });
    reworded.unwrap_or_else(|| message.to_owned())
}

/// Parses a YAML file that must say its `format`. A later format is reported as that, not by its unknown keys.
pub fn parse_versioned<T: DeserializeOwned>(text: &str, origin: &str, newest: u32) -> Result<T, InputError> {
    #[derive(serde::Deserialize)]
    struct Versioned {
        format: Option<u32>,
    }
    let parsed = parse_yaml(text, origin);
    if parsed.is_err() || !text.lines().any(|line| line == format!("format: {newest}")) {
        let Versioned { format } = parse_yaml(text, origin)?;
        check_format(format, newest).map_err(|cause| InputError::new(origin, cause))?;
    }
    parsed
}

/// YAML takes only ASCII for its spacing and numbers, but a Japanese keyboard gives the wide forms.
fn plain_yaml(text: &str) -> String {
    let narrow = |c: char| match c {
        '０'..='９' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        '\u{3000}' | '\u{A0}' => ' ',
        _ => c,
    };
    let mut plain = String::with_capacity(text.len());
    for line in text.trim_start_matches('\u{FEFF}').lines() {
        let body = line.trim_start_matches([' ', '\u{3000}', '\u{A0}']);
        // A wide space is two columns wide, which is what the writer lined up by.
        plain.push_str(&line[..line.len() - body.len()].replace('\u{3000}', "  ").replace('\u{A0}', " "));
        plain.extend(body.trim_end().chars().map(narrow));
        plain.push('\n');
    }
    plain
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
