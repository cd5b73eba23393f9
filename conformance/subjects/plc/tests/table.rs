//! Move words and their tables.

use shinpan_plc::Program;
use shinpan_plc::table::{Table, Word};
use shinpan_spec::{Chapter, Variant};

fn shogi() -> Variant {
    Variant::load("shogi").unwrap()
}

fn with_gold(moves: &str) -> Result<Word, String> {
    let text = format!("{{format: 1, id: test, extends: shogi, pieces: {{G: {{moves: {moves}}}}}}}");
    let table = Table::of_variant(&Variant::from_yaml(&text).unwrap()).map_err(|error| error.to_string())?;
    Ok(table.rows().find(|row| row.0 == "G").unwrap().1)
}

#[test]
fn only_the_published_table_has_a_wrong_nibble() {
    let faults = |program| Table::of_program(program).check(&shogi()).unwrap();
    assert_eq!(
        faults(Program::Published).iter().map(ToString::to_string).collect::<Vec<_>>(),
        ["promoted knight (+N) is H11110100 and should be H11110101\n  \
          nibble L, digit 8 from the left, is 0 (none) and should be 1 (step)"]
    );
    assert_eq!((faults(Program::Corrected), faults(Program::Full)), (vec![], vec![]));
}

/// The figures by which the specification infers the order.
#[test]
fn no_order_of_nibbles_makes_the_published_table_right() {
    let (published, needed) = (Table::of_program(Program::Published), Table::of_variant(&shogi()).unwrap());
    let values = |word: Word| word.nibbles().map(|nibble| nibble.value());
    let right = |piece| values(needed.rows().find(|row| row.0 == piece).unwrap().1);
    let pairs: Vec<_> = published.rows().map(|(piece, word)| (piece, values(word), right(piece))).collect();
    let missed = |order: &[usize]| -> Vec<&str> {
        pairs
            .iter()
            .filter(|pair| (0..8).any(|digit| pair.1[digit] != pair.2[order[digit]]))
            .map(|pair| pair.0)
            .collect()
    };
    let mut orders = vec![Vec::new()];
    for next in 0..8 {
        let insert = |order: &Vec<usize>, at| [&order[..at], &[next], &order[at..]].concat();
        orders = orders.iter().flat_map(|order| (0..=next).map(move |at| insert(order, at))).collect();
    }
    assert_eq!(orders.len(), 40_320);
    let best: Vec<_> = orders.iter().map(|order| missed(order)).filter(|missed| missed.len() <= 1).collect();
    // No right word tells FL from FR, BL from BR, or L, R and B apart.
    assert_eq!(best, vec![["+N"]; 2 * 2 * 6]);
    assert_eq!(missed(&[7, 0, 1, 2, 3, 4, 5, 6]).len(), 13, "the prose's list, read from the high nibble");
}

#[test]
fn the_specification_prints_the_published_table() {
    let chapter = Chapter::all().iter().find(|chapter| chapter.name.ends_with("plc")).unwrap();
    for (piece, word) in Table::of_program(Program::Published).rows() {
        let row = chapter.introduction.lines().find(|line| line.starts_with(&format!("| {piece} |")));
        assert!(row.unwrap().contains(&word.to_string()), "{piece}");
    }
}

#[test]
fn words_are_read_as_engineers_write_them() {
    for text in ["H0F000000", "h0f000000", "HF000000", "0x0F000000", "16#0F000000", "0F000000", " Ｈ０Ｆ００００００ "]
    {
        assert_eq!(text.parse(), Ok(Word(0x0F00_0000)), "{text}");
    }
    for text in ["", "H", "1000000", "H111101011", "H+1111010", "H1111010G", "K286327041"] {
        assert!(text.parse::<Word>().is_err(), "{text}");
    }
}

#[test]
fn a_diagram_shows_slides_jumps_and_undefined_nibbles() {
    assert_eq!(Word(0x2F3F_0210).diagram(), ". o * . .\n. . * ? .\n. . ^ * *\n. o ? . .\n. . . . .\n");
    let movements: Vec<_> = Word(0x2F3F_0210).nibbles().iter().filter_map(|nibble| nibble.movement()).collect();
    assert_eq!(movements, ["FFL", "F*", "R*", "BL"]);
}

#[test]
fn what_no_word_can_express_is_named() {
    assert_eq!(
        Table::of_variant(&Variant::load("deer-shogi").unwrap()).unwrap_err().defects,
        [
            "no word expresses the golden deer (D): BL2 is a slide of range 2, BR2 is a slide of range 2",
            "no word expresses the prancing stag (Y): L2 is a slide of range 2, R2 is a slide of range 2",
        ]
    );
    assert!(Table::of_variant(&Variant::load("jungle").unwrap()).is_err());
    assert_eq!(with_gold("[F8, L, BBR]"), Ok(Word(0x0F00_2001)));
    assert!(with_gold("[F, FLL]").unwrap_err().ends_with("FLL is a leap that is not the knight's"));
    assert!(with_gold("[FL, FFL]").unwrap_err().ends_with("FFL needs nibble FL, which is taken"));
}

#[test]
fn an_exported_table_reads_back() {
    let table = Table::of_variant(&shogi()).unwrap();
    let csv = table.to_csv(&shogi());
    assert!(csv.starts_with("format,piece,name,word\n") && csv.contains("\n1,+N,promoted knight,H11110101\n"));
    for separator in [",", ";", "\t"] {
        assert_eq!(Table::from_csv(&csv.replace(',', separator), "export", &shogi()).as_ref(), Ok(&table));
    }
}

#[test]
fn a_spreadsheets_table_is_read_and_its_gaps_are_faults() {
    let csv = "\u{FEFF}Note,Word,Piece\r\n\"a, b\",H1111F100,成桂\r\n,,\r\n,H01000000,Pawn\r\n";
    let faults = Table::from_csv(csv, "sheet", &shogi()).unwrap().check(&shogi()).unwrap();
    assert_eq!(faults.iter().filter(|fault| fault.actual.is_none()).count(), 12);
    let wrong: Vec<_> = faults.iter().flat_map(|fault| fault.nibbles()).map(|pair| pair.1.direction()).collect();
    assert_eq!(wrong, ["BR", "L"]);
}

#[test]
fn every_bad_line_is_named() {
    let csv = "piece,word,format\r\nP,H01000000\r\n\r\npawn,H01000000\r\nkinght,H2020000Z\r\nG,H11110101,2\r\n";
    let defects = Table::from_csv(csv, "sheet", &shogi()).unwrap_err().defects;
    let expected = ["line 4: P is there twice", "line 5: \"kinght\"", "line 5: \"H2020000Z\"", "line 6: format"];
    assert!(
        defects.len() == 4 && defects.iter().zip(expected).all(|(found, start)| found.starts_with(start)),
        "{defects:?}"
    );
    assert!(defects[1].ends_with("did you mean `knight`?"));
    assert!(Table::from_csv("P,H01000000\n", "sheet", &shogi()).unwrap_err().to_string().contains("the first line"));
}
