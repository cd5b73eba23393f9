//! A table as CSV: a header, and a row for each piece.

use csv::{Reader, ReaderBuilder, StringRecord, Trim, Writer};
use shinpan_spec::input::{check_format, excerpt, suggestion, tidy};
use shinpan_spec::{InputError, Variant};

use super::{Table, Word};
use crate::map::faces;

const FORMAT: u32 = 1;

/// Which columns matter. Any others are the user's own.
struct Columns {
    piece: usize,
    word: usize,
    format: Option<usize>,
}

impl Table {
    /// Reads CSV with the columns `piece` and `word`. A piece is its letter or one of its names in the variant.
    /// `origin` is what errors call the text.
    pub fn from_csv(text: &str, origin: &str, variant: &Variant) -> Result<Table, InputError> {
        let text = text.trim_start_matches('\u{FEFF}').replace("\r\n", "\n");
        // Spreadsheets separate cells by the custom of their country.
        let names_the_columns =
            |reader: &mut Reader<&[u8]>| reader.headers().is_ok_and(|header| Columns::of(header).is_ok());
        let delimiter = [b',', b';', b'\t'].into_iter().find(|&each| names_the_columns(&mut reader(&text, each)));
        let mut reader = reader(&text, delimiter.unwrap_or(b','));
        let header = reader.headers().map_err(|error| InputError::new(origin, error))?;
        let columns = Columns::of(header).map_err(|defect| InputError::new(origin, defect))?;
        let names = names(variant);
        let (mut rows, mut defects) = (Vec::<(String, Word)>::new(), Vec::new());
        for record in reader.records() {
            let record = record.map_err(|error| InputError::new(origin, error))?;
            if record.iter().all(str::is_empty) {
                continue;
            }
            let cell = |column| record.get(column).unwrap_or("");
            let piece = read_piece(cell(columns.piece), &names, variant);
            let word = cell(columns.word).parse::<Word>();
            let format = columns.format.map(cell).filter(|format| !format.is_empty());
            let mut causes: Vec<String> = [piece.clone().err(), word.clone().err()].into_iter().flatten().collect();
            causes.extend(format.and_then(|format| read_format(format).err()));
            match piece.ok().zip(word.ok()) {
                Some((piece, _)) if rows.iter().any(|row| row.0 == piece) => {
                    causes.push(format!("{piece} is there twice"))
                }
                row => rows.extend(row),
            }
            defects.extend(causes.iter().map(|cause| format!("line {}: {cause}", line_of(&record, &text))));
        }
        InputError::check(origin, defects)?;
        Ok(Table { rows })
    }

    /// The table as CSV, with each piece's English name in the variant.
    pub fn to_csv(&self, variant: &Variant) -> String {
        let mut writer = Writer::from_writer(Vec::new());
        let mut write = |record: [&str; 4]| writer.write_record(record).expect("memory takes any record");
        write(["format", "piece", "name", "word"]);
        for (piece, word) in self.rows() {
            let face = faces(variant).find(|&face| variant.board().write_piece(face) == piece);
            let name = face.map(|face| variant.piece_name(face)).unwrap_or_default();
            write([&FORMAT.to_string(), piece, &name, &word.to_string()]);
        }
        String::from_utf8_lossy(&writer.into_inner().expect("memory needs no flushing")).into_owned()
    }
}

impl Columns {
    fn of(header: &StringRecord) -> Result<Columns, String> {
        let find = |name: &str| header.iter().position(|title| tidy(title).eq_ignore_ascii_case(name));
        let (piece, word) = find("piece").zip(find("word")).ok_or_else(|| {
            let found = header.iter().collect::<Vec<_>>().join(",");
            format!("the first line must name the columns `piece` and `word`, but it is {}", excerpt(&found))
        })?;
        Ok(Columns { piece, word, format: find("format") })
    }
}

fn reader(text: &str, delimiter: u8) -> Reader<&[u8]> {
    ReaderBuilder::new().delimiter(delimiter).flexible(true).trim(Trim::All).from_reader(text.as_bytes())
}

/// The reader puts a record where the last one ended, which is before any blank lines between them.
fn line_of(record: &StringRecord, text: &str) -> u64 {
    record.position().map_or(0, |position| {
        let rest = text.bytes().skip(position.byte() as usize);
        position.line() + rest.take_while(|&byte| byte == b'\n').count() as u64
    })
}

fn read_format(text: &str) -> Result<(), String> {
    let version = tidy(text).parse().map_err(|_| format!("format: {} is not a number", excerpt(text)))?;
    check_format(Some(version), FORMAT)
}

/// Every way to write a piece, with the letters that it stands for. Letters come first, so they win over names.
fn names(variant: &Variant) -> Vec<(String, String)> {
    let letters = |face| variant.board().write_piece(face);
    let mut found: Vec<_> = faces(variant).map(|face| (letters(face), letters(face))).collect();
    for face in faces(variant) {
        let names = variant.piece(face.kind).map(|kind| kind.names(face.promoted));
        let spellings = names.into_iter().flat_map(|names| [&names.en, &names.ja, &names.zh, &names.symbol]);
        found.extend(spellings.filter(|name| !name.is_empty()).map(|name| (name.clone(), letters(face))));
    }
    found
}

fn read_piece(text: &str, names: &[(String, String)], variant: &Variant) -> Result<String, String> {
    let tidied = tidy(text);
    let found = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(&tidied));
    found.map(|(_, letters)| letters.clone()).ok_or_else(|| {
        let hint = suggestion(&tidied, names.iter().map(|(name, _)| name.as_str()));
        format!("{} is neither the letter nor a name of a piece in `{}`{hint}", excerpt(text), variant.id())
    })
}
