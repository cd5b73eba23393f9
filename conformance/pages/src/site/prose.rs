//! The specification's Markdown as HTML. It is given only text that ships with shinpan.

use minijinja::Value;
use pulldown_cmark::{Event, HeadingLevel, Options, Parser, Tag, TagEnd, html};
use shinpan_spec::Clause;

use crate::templates::markup;

/// A clause's id becomes a link, and each heading sinks by `depth` levels.
pub fn render(markdown: &str, link: &dyn Fn(Clause) -> String, depth: usize) -> Value {
    let sunk = |level: HeadingLevel| HeadingLevel::try_from(level as usize + depth).unwrap_or(HeadingLevel::H6);
    let events = Parser::new_ext(markdown, Options::ENABLE_TABLES).flat_map(|event| match event {
        Event::Code(code) => vec![code.parse().map_or(Event::Code(code), |clause| {
            Event::InlineHtml(format!(r#"<a href="{}"><code>{clause}</code></a>"#, link(clause)).into())
        })],
        Event::Start(Tag::Table(_)) => vec![Event::Html(r#"<div class="wide">"#.into()), event],
        Event::End(TagEnd::Table) => vec![event, Event::Html("</div>".into())],
        Event::Start(Tag::Heading { level, id, classes, attrs }) => {
            vec![Event::Start(Tag::Heading { level: sunk(level), id, classes, attrs })]
        }
        Event::End(TagEnd::Heading(level)) => vec![Event::End(TagEnd::Heading(sunk(level)))],
        other => vec![other],
    });
    let mut page = String::new();
    html::push_html(&mut page, events);
    markup(page)
}
