//! The words for how a game ended.

use shinpan_spec::Side;

use crate::record::Cause;

/// A longer word stands before any word that it holds.
const WORDS: [(&str, Cause); 25] = [
    ("連続王手", Cause::Foul),
    ("反則", Cause::Foul),
    ("千日手", Cause::Repetition),
    ("持将棋", Cause::Impasse),
    ("入玉勝ち", Cause::Declaration),
    ("宣言", Cause::Declaration),
    ("不詰", Cause::Unfinished),
    ("詰", Cause::Mate),
    ("投了", Cause::Concession),
    ("切れ負け", Cause::Concession),
    ("時間切れ", Cause::Concession),
    ("Time-up", Cause::Concession),
    ("中断", Cause::Unfinished),
    ("封じ手", Cause::Unfinished),
    ("待った", Cause::Unfinished),
    ("エラー", Cause::Unfinished),
    ("引き分け", Cause::Draw),
    ("引分", Cause::Draw),
    ("最大手数", Cause::Draw),
    ("手数制限", Cause::Draw),
    ("トライ", Cause::Win),
    ("不戦", Cause::Win),
    ("切断", Cause::Win),
    ("勝", Cause::Win),
    ("負", Cause::Win),
];
/// What may stand round such a word where it takes the place of a move.
const AFFIXES: [&str; 10] = ["の千日手", "勝ち", "負け", "入玉", "接続", "勝", "敗", "み", "手", "による"];

/// A word in place of a move, such as 投了 or 反則勝ち.
pub fn of_word(word: &str) -> Option<(Cause, Option<Side>)> {
    let &(known, cause) = WORDS.iter().find(|(known, _)| word.contains(known))?;
    let rest = AFFIXES.iter().fold(word.replacen(known, "", 1), |rest, affix| rest.replace(affix, ""));
    rest.is_empty().then_some((cause, None))
}

/// A closing line, such as まで96手で後手の勝ち.
pub fn of_sentence(line: &str) -> Option<(Cause, Option<Side>)> {
    let names = [("先手", Side::Black), ("下手", Side::Black), ("後手", Side::White), ("上手", Side::White)];
    let last_named = names.iter().filter_map(|&(name, side)| Some((line.rfind(name)?, side))).max();
    let winner = last_named.and_then(|(at, side)| {
        match (line[at..].contains('勝'), line[at..].contains(['負', '敗']) || line[at..].contains("投了")) {
            (true, false) => Some(side),
            (false, true) => Some(side.opponent()),
            _ => None,
        }
    });
    let is_bare_count =
        line.trim_start_matches("まで").trim_matches(|c: char| c.is_ascii_digit() || "手で。 ".contains(c)).is_empty();
    let cause = WORDS.iter().find(|(known, _)| line.contains(known)).map(|&(_, cause)| cause);
    Some((cause.or(is_bare_count.then_some(Cause::Unfinished))?, winner))
}
