//! Which rules an implementation knows, so that it can decline a variant that has others.
//!
//! An *option* is a rule field at a value other than its default. It is named by its path, with the value if that is one
//! of a few choices: `play.hands`, `pieces.*.swims`, `endings.stalemate=draw`. The names come from the variant file's
//! schema, so a new field or choice is an option as soon as it compiles.
//!
//! Shared by the shinpan crates; not a stable API.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use serde_json::Value;

use crate::variant::DESCRIPTIVE_FIELDS;
use crate::{Clause, Governs, Variant};

/// The clauses and options that an implementation has been taught.
///
/// ```
/// use shinpan_spec::repertoire::Repertoire;
/// use shinpan_spec::{Clause, Variant};
///
/// let no_options = Repertoire { clauses: Clause::ALL, options: &[] };
/// let refusal = no_options.admit(&Variant::load("shogi")?).unwrap_err();
/// assert!(refusal.options.contains(&"play.hands".to_owned()));
/// # Ok::<(), shinpan_spec::InputError>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Repertoire {
    /// The clauses, each written out: `Clause::ALL` would take in the next one unseen.
    pub clauses: &'static [Clause],
    /// The options, by name.
    pub options: &'static [&'static str],
}

/// The rules that an implementation has not been taught.
#[derive(Clone, Debug, Default, PartialEq, Eq, thiserror::Error)]
#[error("it does not implement {}", self.names().join(", "))]
pub struct UnknownRules {
    /// The clauses.
    pub clauses: Vec<Clause>,
    /// The options, by name.
    pub options: Vec<String>,
}

impl UnknownRules {
    /// The ids of the clauses, then the options.
    pub fn names(&self) -> Vec<&str> {
        self.clauses.iter().map(|clause| clause.id()).chain(self.options.iter().map(String::as_str)).collect()
    }
}

impl Repertoire {
    /// Refuses a variant that has a clause in force, or an option in use, that is not listed.
    pub fn admit(&self, variant: &Variant) -> Result<(), UnknownRules> {
        let unknown = self.lacking(variant.clauses(), options_in_use(variant));
        if unknown == UnknownRules::default() { Ok(()) } else { Err(unknown) }
    }

    /// Every rule of the specification that is not listed. A test pins this, so that a new rule forces a decision.
    pub fn gaps(&self) -> UnknownRules {
        self.lacking(Clause::ALL.to_vec(), all_options())
    }

    fn lacking(&self, clauses: Vec<Clause>, options: BTreeSet<String>) -> UnknownRules {
        // No answer about a game turns on how it is written down.
        let is_of_play = |clause: &Clause| !matches!(clause.governs(), Governs::Japanese | Governs::Record);
        UnknownRules {
            clauses: clauses.into_iter().filter(|it| is_of_play(it) && !self.clauses.contains(it)).collect(),
            options: options.into_iter().filter(|option| !self.options.contains(&option.as_str())).collect(),
        }
    }
}

/// A field of a variant file that bears on the rules.
#[derive(Clone, Debug)]
pub struct RuleField {
    /// The keys that lead to it, with `*` for any piece.
    pub path: Vec<String>,
    /// Its values, if it has only a few named ones.
    pub choices: Vec<Value>,
    /// What a file that leaves it out means.
    pub default: Value,
}

impl RuleField {
    /// Every rule field.
    pub fn all() -> &'static [RuleField] {
        static ALL: LazyLock<Vec<RuleField>> = LazyLock::new(|| {
            let schema = Variant::schema();
            fields_under(&schema, &schema, &[])
        });
        &ALL
    }

    /// The path with dots, such as `pieces.*.swims`.
    pub fn name(&self) -> String {
        self.path.join(".")
    }

    fn option(&self, value: &Value) -> String {
        match value.as_str() {
            Some(choice) if !self.choices.is_empty() => format!("{}={choice}", self.name()),
            _ => self.name(),
        }
    }

    /// Its values in a variant's JSON: one for each piece, if it is a field of pieces.
    fn values<'a>(&self, variant: &'a Value) -> Vec<&'a Value> {
        let mut values = vec![variant];
        for key in &self.path {
            let maps = values.into_iter().filter_map(Value::as_object);
            values = match key.as_str() {
                "*" => maps.flat_map(|map| map.values()).collect(),
                key => maps.filter_map(|map| map.get(key)).collect(),
            };
        }
        values
    }
}

/// Every option that a variant file can use.
pub fn all_options() -> BTreeSet<String> {
    let mut options = BTreeSet::new();
    for field in RuleField::all() {
        if field.choices.is_empty() {
            options.insert(field.name());
        }
        options
            .extend(field.choices.iter().filter(|&choice| *choice != field.default).map(|choice| field.option(choice)));
    }
    options
}

/// The options that a variant uses.
pub fn options_in_use(variant: &Variant) -> BTreeSet<String> {
    let json = variant.to_json();
    let mut options = BTreeSet::new();
    for field in RuleField::all() {
        let changed = field.values(&json).into_iter().filter(|&value| *value != field.default);
        options.extend(changed.map(|value| field.option(value)));
    }
    options
}

fn fields_under(root: &Value, property: &Value, path: &[String]) -> Vec<RuleField> {
    let definition = definition(root, property);
    let named = definition["properties"].as_object().into_iter().flatten().map(|(key, inner)| (key.as_str(), inner));
    let by_letter = definition["patternProperties"].as_object().into_iter().flatten().map(|(_, inner)| ("*", inner));
    let children: Vec<(&str, &Value)> = named.chain(by_letter).collect();
    if children.is_empty() {
        let choices = definition["oneOf"].as_array().into_iter().flatten().map(|choice| choice["const"].clone());
        return vec![RuleField {
            path: path.to_vec(),
            choices: choices.collect(),
            default: property["default"].clone(),
        }];
    }
    let rules = children.into_iter().filter(|(key, _)| !DESCRIPTIVE_FIELDS.contains(key));
    rules.flat_map(|(key, inner)| fields_under(root, inner, &[path, &[key.to_owned()]].concat())).collect()
}

/// What a property's schema refers to. An optional one is `anyOf` that and null.
fn definition<'a>(root: &'a Value, property: &'a Value) -> &'a Value {
    let reference = property["$ref"].as_str().or(property["anyOf"][0]["$ref"].as_str());
    reference.and_then(|reference| root.pointer(reference.trim_start_matches('#'))).unwrap_or(property)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_option_is_a_rule_field_away_from_its_default() {
        let jungle = options_in_use(&Variant::load("jungle").unwrap());
        assert!(jungle.contains("family=jungle") && jungle.contains("pieces.*.swims"), "{jungle:?}");
        assert!(!jungle.contains("play.hands") && !jungle.contains("terrain.land-to-water"), "{jungle:?}");

        let drawn = Variant::from_yaml("{id: drawn, extends: jungle, about: Other words, endings: {stalemate: draw}}");
        assert_eq!(Vec::from_iter(&options_in_use(&drawn.unwrap()) - &jungle), ["endings.stalemate=draw"]);
    }

    #[test]
    fn every_option_in_use_is_one_of_all_options() {
        let all = all_options();
        assert!(
            all.contains("pieces.*.promoted.moves") && !all.iter().any(|option| option.contains("name")),
            "{all:?}"
        );
        assert!(Variant::shipped().iter().all(|variant| options_in_use(variant).is_subset(&all)));
    }

    #[test]
    fn a_variant_is_declined_for_a_clause_or_an_option() {
        let shogi = Variant::load("shogi").unwrap();
        let options: Vec<&str> = all_options().into_iter().map(|option| &*option.leak()).collect();
        let options = &*options.leak();
        assert_eq!(Repertoire { clauses: Clause::ALL, options }.admit(&shogi), Ok(()));

        let refusal = Repertoire { clauses: &Clause::ALL[1..], options: &options[1..] }.admit(&shogi).unwrap_err();
        assert_eq!(refusal.to_string(), "it does not implement game.start, board.files");
    }
}
