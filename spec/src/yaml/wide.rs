//! YAML takes only ASCII for its spacing and numbers, but a Japanese keyboard gives the wide forms.

const SPACES: [char; 3] = [' ', '\u{3000}', '\u{A0}'];

/// The text with narrow digits and spaces, except where their width is part of what it says, as in a game record: in a
/// literal block, and in quoted Japanese.
pub fn narrowed(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    // The column of the key whose literal block is open.
    let mut block: Option<usize> = None;
    for line in text.trim_start_matches('\u{FEFF}').lines() {
        let body = line.trim_start_matches(SPACES);
        // A wide space is two columns wide, which is what the writer lined up by.
        let indent = line[..line.len() - body.len()].replace('\u{3000}', "  ").replace('\u{A0}', " ");
        plain.push_str(&indent);
        if block.is_some_and(|key| body.is_empty() || indent.len() > key) {
            plain.push_str(body);
        } else {
            let body = narrow_line(body.trim_end());
            let dashes = body.len() - body.trim_start_matches(['-', ' ']).len();
            block = opens_a_literal_block(&body).then_some(indent.len() + dashes);
            plain.push_str(&body);
        }
        plain.push('\n');
    }
    plain
}

fn opens_a_literal_block(line: &str) -> bool {
    let before_comment = line.split(" #").next().unwrap_or(line).trim_end();
    let before_indicators = before_comment.trim_end_matches(|c: char| "+-123456789".contains(c));
    !line.starts_with('#') && before_indicators.strip_suffix(" |").is_some_and(|key| key.trim_end().ends_with(':'))
}

fn narrow_line(mut rest: &str) -> String {
    if rest.is_ascii() {
        return rest.to_owned();
    }
    let mut line = String::with_capacity(rest.len());
    while let Some(start) = rest.find(['"', '\'']) {
        let end = start + quoted_length(&rest[start..]).unwrap_or(1);
        let quoted = &rest[start..end];
        line += &narrow(&rest[..start]);
        line += &if quoted.contains(is_japanese) { quoted.to_owned() } else { narrow(quoted) };
        rest = &rest[end..];
    }
    line + &narrow(rest)
}

/// The bytes from the quote that `text` starts with to its closing one, both included.
fn quoted_length(text: &str) -> Option<usize> {
    let mut chars = text.char_indices().peekable();
    let (_, quote) = chars.next()?;
    while let Some((at, c)) = chars.next() {
        let escapes_the_next = match quote {
            '"' => c == '\\',
            _ => c == quote && chars.peek().is_some_and(|&(_, next)| next == quote),
        };
        if escapes_the_next {
            chars.next();
        } else if c == quote {
            return Some(at + 1);
        }
    }
    None
}

/// Kana and kanji.
fn is_japanese(c: char) -> bool {
    matches!(c, '\u{3041}'..='\u{9FFF}')
}

fn narrow(text: &str) -> String {
    let narrow = |c: char| match c {
        '０'..='９' => char::from_u32(c as u32 - 0xFEE0).unwrap_or(c),
        _ if SPACES.contains(&c) => ' ',
        _ => c,
    };
    text.chars().map(narrow).collect()
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use crate::yaml::{parse_yaml, to_yaml};

    #[test]
    fn a_record_keeps_its_widths_and_spaces_while_the_yaml_round_it_is_narrowed() {
        let text = "- kif:　|　# a game\n　　1 同　歩(７７) \n\n    P1 * \n  n:　３\n- {a: \"７六\\\"歩１\",　b: '７g', c: 'it''s ７歩'}\n";
        let expected =
            json!([{"kif": "1 同　歩(７７) \n\nP1 * \n", "n": 3}, {"a": "７六\"歩１", "b": "7g", "c": "it's ７歩"}]);
        assert_eq!(parse_yaml::<Value>(text, "test").unwrap(), expected);
    }

    #[test]
    fn a_record_that_is_written_reads_back() {
        let value =
            json!({"kif": "手合割：平手　　\n  ９ ８\n1 ７六歩(77) \n", "csa": "P1 * \n'注　１\n", "move": "７六歩"});
        assert_eq!(parse_yaml::<Value>(&to_yaml(&value).unwrap(), "test").unwrap(), value);
    }
}
