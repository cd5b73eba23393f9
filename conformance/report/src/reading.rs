//! Reading a report's JSON.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value, json};
use shinpan_spec::{InputError, input};

use crate::failure::Failure;
use crate::packed::pack;
use crate::report::{FORMAT, Report};

#[derive(Deserialize)]
struct Versioned {
    format: Option<u32>,
}

#[derive(Deserialize)]
#[serde(from = "Failure")]
struct Packed(Failure);

impl From<Failure> for Packed {
    fn from(mut failure: Failure) -> Packed {
        for evidence in failure.causes.iter_mut().map(|cause| &mut cause.smallest).chain([&mut failure.evidence]) {
            pack(&mut evidence.expected);
            pack(&mut evidence.actual);
            evidence.wrongly_allowed.shrink_to_fit();
            evidence.wrongly_missing.shrink_to_fit();
        }
        failure.causes.shrink_to_fit();
        Packed(failure)
    }
}

#[derive(Deserialize)]
struct PackedReport {
    failures: Vec<Packed>,
    differs: Vec<Packed>,
    known: Vec<Packed>,
    #[serde(flatten)]
    rest: Map<String, Value>,
}

fn not_a_report(origin: &str, cause: impl std::fmt::Display) -> InputError {
    InputError::new(origin, format!("not a shinpan report: {cause}"))
}

fn parse<T: DeserializeOwned>(text: &str, origin: &str) -> Result<T, InputError> {
    let Versioned { format } = serde_json::from_str(text).map_err(|error| match error.is_data() {
        true => not_a_report(origin, error),
        false => InputError::new(origin, format!("not JSON: {error}")),
    })?;
    let format = format.ok_or_else(|| not_a_report(origin, "it has no `format`"))?;
    input::check_format(Some(format), FORMAT).map_err(|cause| InputError::new(origin, cause))?;
    serde_json::from_str(text).map_err(|error| not_a_report(origin, error))
}

impl Report {
    /// Reads a report's JSON.
    ///
    /// ```
    /// let refusal = shinpan_report::Report::from_json(r#"{"format": 2}"#, "new.json").unwrap_err();
    /// assert!(refusal.to_string().starts_with("new.json: format: this release reads format 1"));
    /// ```
    pub fn from_json(text: &str, origin: &str) -> Result<Report, InputError> {
        parse(text, origin)
    }

    /// The same in far less memory, for a report that is only to be merged, compared or written again.
    #[doc(hidden)]
    pub fn packed_from_json(text: &str, origin: &str) -> Result<Report, InputError> {
        let PackedReport { failures, differs, known, mut rest } = parse(text, origin)?;
        rest.extend(["failures", "differs", "known"].map(|key| (key.to_owned(), json!([]))));
        let report: Report = serde_json::from_value(rest.into()).map_err(|error| not_a_report(origin, error))?;
        let unwrapped = |list: Vec<Packed>| list.into_iter().map(|Packed(failure)| failure).collect();
        Ok(Report { failures: unwrapped(failures), differs: unwrapped(differs), known: unwrapped(known), ..report })
    }
}
