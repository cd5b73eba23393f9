//! Numbers as Japanese notation and records write them.

const KANJI: [char; 9] = ['一', '二', '三', '四', '五', '六', '七', '八', '九'];
const WIDE: [char; 10] = ['０', '１', '２', '３', '４', '５', '６', '７', '８', '９'];

/// A number under 100 in kanji, such as 七 or 十八.
pub fn kanji(number: usize) -> String {
    let numeral = |digit: usize| KANJI.get(digit.checked_sub(1)?);
    let tens = number / 10;
    let parts = [numeral(tens).filter(|_| tens > 1), (tens > 0).then_some(&'十'), numeral(number % 10)];
    parts.into_iter().flatten().collect()
}

pub fn wide(number: usize) -> String {
    number.to_string().bytes().map(|digit| WIDE[usize::from(digit - b'0')]).collect()
}

/// The value of a digit of either width, or of a kanji numeral under ten.
pub fn digit(symbol: char) -> Option<usize> {
    let among = |symbols: &[char]| symbols.iter().position(|&it| it == symbol);
    let narrow = symbol.to_digit(10).map(|digit| digit as usize);
    narrow.or_else(|| among(&WIDE)).or_else(|| among(&KANJI).map(|index| index + 1))
}

/// The count of a piece in hand. One is not written.
pub fn count(text: &str) -> Option<usize> {
    match text.chars().collect::<Vec<_>>()[..] {
        [] => Some(1),
        ['十'] => Some(10),
        ['十', units] => Some(10 + digit(units)?),
        [units] => digit(units),
        _ => None,
    }
}
