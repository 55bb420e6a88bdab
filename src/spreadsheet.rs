//! CSV that a spreadsheet opens as it was meant. The page writes its own in the same way, in
//! `web/src/lib/download.ts`.

use csv::{QuoteStyle, Terminator, WriterBuilder};
use serde::Serialize;

const MONTHS: [&str; 12] =
    ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];

/// Each row has a cell for each of the headings.
#[expect(clippy::expect_used, reason = "lines of one length are written to memory")]
pub fn csv(headings: &[impl AsRef<[u8]>], rows: impl Iterator<Item = impl Serialize>) -> Vec<u8> {
    let mut builder = WriterBuilder::new();
    builder.has_headers(false).quote_style(QuoteStyle::Always).terminator(Terminator::CRLF);
    // Without the byte order mark, Excel does not read the file as UTF-8.
    let mut writer = builder.from_writer(Vec::from("\u{feff}"));
    writer.write_record(headings).expect("memory takes every write");
    rows.for_each(|row| writer.serialize(row).expect("a row fits its headings"));
    writer.into_inner().expect("memory takes every write")
}

/// Puts an apostrophe before a name that would be taken for a formula, a number, a truth value or a date.
pub fn name_as_text(name: &str) -> String {
    let lower_case = name.to_ascii_lowercase();
    let after_first_word = lower_case.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let looks_like_date = MONTHS.iter().any(|month| lower_case.starts_with(month))
        && after_first_word
            .chars()
            .find(char::is_ascii_alphanumeric)
            .is_some_and(|c| c.is_ascii_digit());
    let is_text = name.starts_with(char::is_alphabetic)
        && !matches!(&*lower_case, "true" | "false")
        && !looks_like_date;
    if is_text { name.to_owned() } else { format!("'{name}") }
}
