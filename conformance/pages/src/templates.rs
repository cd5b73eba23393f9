//! The templates. Whatever they are given is escaped, unless it comes through [`markup`].

use std::sync::LazyLock;

use minijinja::{AutoEscape, Environment, Error, UndefinedBehavior, Value};
use shinpan_spec::words::printable;

pub const STYLE: &str = include_str!("../assets/style.css");

macro_rules! sources {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../templates/", $name)))),*] };
}

static TEMPLATES: LazyLock<Environment<'static>> = LazyLock::new(|| {
    let mut environment = Environment::new();
    environment.set_auto_escape_callback(|_| AutoEscape::Html);
    environment.set_undefined_behavior(UndefinedBehavior::SemiStrict);
    environment.set_trim_blocks(true);
    environment.set_keep_trailing_newline(true);
    environment.set_formatter(|out, _, value| {
        let text = value.to_string();
        Ok(out.write_str(&if value.is_safe() { text } else { escape(&text) })?)
    });
    let sources = sources![
        "badge.svg",
        "certificate.html",
        "page.html",
        "clauses.html",
        "index.html",
        "variant.html",
        "prose.html",
        "rulings.html",
        "glossary.html",
        "compare.html",
        "search.html"
    ];
    for (name, source) in sources {
        environment.add_template(name, source).expect("the embedded templates parse");
    }
    environment
});

pub fn render(name: &str, context: Value) -> Result<String, Error> {
    TEMPLATES.get_template(name)?.render(context)
}

/// Markup that this crate made.
pub fn markup(html: impl ToString) -> Value {
    Value::from_safe_string(html.to_string())
}

/// Safe as text and in a quoted attribute, in HTML and XML.
pub fn escape(text: &str) -> String {
    let entities = [('&', "&amp;"), ('<', "&lt;"), ('>', "&gt;"), ('"', "&quot;"), ('\'', "&#39;")];
    let lines: Vec<String> = text.split('\n').map(printable).collect();
    entities.iter().fold(lines.join("\n"), |text, (plain, entity)| text.replace(*plain, entity))
}
