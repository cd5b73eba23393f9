//! Reading and writing YAML. Shared by the shinpan crates; not a stable API.

use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::input::{InputError, check_format, with_suggestion};

mod wide;

const MAX_YAML_DEPTH: usize = 32;
const MAX_YAML_ALIASES: usize = 10_000;

/// YAML that loaders of versions 1.1 and 1.2 read alike, because every text in it is quoted.
pub fn to_yaml(value: &impl Serialize) -> Result<String, serde_saphyr::SerializeError> {
    serde_saphyr::to_string_with_options(value, serde_saphyr::ser_options! { quote_all: true })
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
    serde_saphyr::from_str_with_options(&wide::narrowed(text), options).map_err(|error| {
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
