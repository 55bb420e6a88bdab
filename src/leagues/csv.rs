//! A table as a CSV download, with a column for each round or date.

use axum::http::header;
use axum::response::{IntoResponse, Response};

use crate::http::NO_STORE;
use crate::rules::{League, Period, Row};
use crate::spreadsheet;

const COLUMNS: [&str; 6] = ["rank", "name", "points", "played", "solved", "average"];
const COLUMNS_OF_A_SERIES: [&str; 4] = ["skill_points", "lost", "given_up", "retakes"];

pub struct TableCsv {
    file_name: String,
    text: Vec<u8>,
}

impl TableCsv {
    pub fn new(league: &League, period: Period, rows: &[Row]) -> Self {
        let month = period.month().map(|month| format!("-{month}")).unwrap_or_default();
        Self {
            file_name: format!("number-baseball-{}{month}.csv", league.code.expose()),
            text: spreadsheet::csv(&headings(period), rows.iter().map(|row| cells(row, period))),
        }
    }
}

fn headings(period: Period) -> Vec<String> {
    let mut headings = COLUMNS.map(String::from).to_vec();
    match period {
        Period::Month(month) => {
            headings.extend((1..=month.days()).map(|day| format!("{month}-{day:02}")))
        }
        Period::Rounds(rounds) => {
            headings.extend(COLUMNS_OF_A_SERIES.map(String::from));
            headings.extend((1..=rounds).map(|round| format!("round {round}")));
        }
    }
    headings
}

fn cells(row: &Row, period: Period) -> Vec<String> {
    // Formatting alone would round 4.125 down to the even 4.12.
    let two_decimals = |figure: f64| format!("{:.2}", (figure * 100.0).round() / 100.0);
    let mut cells = vec![
        row.rank.to_string(),
        spreadsheet::name_as_text(row.member.name.as_str()),
        row.points.to_string(),
        row.played.to_string(),
        row.solved.to_string(),
        or_blank(row.average().map(two_decimals)),
    ];
    if let Period::Rounds(_) = period {
        let totals = row.scorecard.totals;
        // Release 1.2 did not note why a round was not solved.
        let is_known = row.solved + u32::from(totals.lost + totals.given_up) == row.played;
        // A sum that lacks some rounds must not be taken for a grade.
        let skill_points = row.skill_points.filter(|_| totals.unreviewed == 0);
        cells.extend([
            or_blank(skill_points.map(|points| two_decimals(points.to_two_decimals()))),
            or_blank(is_known.then_some(totals.lost)),
            or_blank(is_known.then_some(totals.given_up)),
            totals.retakes.to_string(),
        ]);
    }
    cells.extend(row.results(period).into_iter().map(or_blank));
    cells
}

fn or_blank(figure: Option<impl ToString>) -> String {
    figure.map(|figure| figure.to_string()).unwrap_or_default()
}

impl IntoResponse for TableCsv {
    fn into_response(self) -> Response {
        let disposition = format!("attachment; filename=\"{}\"", self.file_name);
        let headers = [
            (header::CONTENT_TYPE, "text/csv; charset=utf-8"),
            (header::CONTENT_DISPOSITION, &disposition),
            (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        ];
        (headers, [(header::CACHE_CONTROL, NO_STORE)], self.text).into_response()
    }
}
