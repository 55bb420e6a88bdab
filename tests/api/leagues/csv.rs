//! A table as a CSV download.

use number_baseball::Config;
use serde_json::json;

use super::{DAY, TODAY};
use crate::harness::deploy::{Deploy, on_every_store};
use crate::harness::{Reply, TestClock, TestServer};

on_every_store![a_series_has_skill_losses_and_retakes];

fn lines(reply: &Reply) -> Vec<String> {
    reply.expect(200);
    let text = reply.text.strip_prefix('\u{feff}').unwrap().replace('"', "");
    text.split_terminator("\r\n").map(str::to_owned).collect()
}

fn a_series_has_skill_losses_and_retakes(deploy: Deploy) {
    let [server, other] = deploy(Config::default().fixed_secret("280"));
    let league = server.create_series(json!({"rounds": 5, "max_attempts": 6}));
    let [mina, _jun] = ["민아", "Jun"].map(|name| league.new_member(name));
    league.play(&mina, &["280"]);
    league.retake(1).expect(204);
    league.play(&mina, &["280"]);
    league.play(&mina, &["012"; 6]);
    league.start(&mina).post("/give-up", "").expect(200);
    league.start(&mina).delete().expect(204);
    let skill_points = league.skill_points()[0].as_f64().unwrap();

    let reply = league.through(&other).get("/table.csv");
    let expected = [
        "rank,name,points,played,solved,average,skill_points,lost,given_up,retakes,round 1,round 2,round 3,round 4,round 5",
        &format!("1,민아,6,4,1,1.00,{skill_points:.2},1,2,1,1,0,0,0,"),
        "2,Jun,0,0,0,,0.00,0,0,0,,,,,",
    ];
    assert_eq!(lines(&reply), expected);
    let disposition = format!("attachment; filename=\"number-baseball-{}.csv\"", league.code);
    assert_eq!(reply.header("content-disposition"), Some(&*disposition));
    assert_eq!(reply.header("cache-control"), Some("no-store"));
    assert_eq!(league.get("/table.csv?month=2026-12").expect(422)["field"], "month");
}

#[test]
fn a_daily_league_has_a_column_for_each_date_of_the_month() {
    let clock = TestClock::default();
    let server = TestServer::with(clock.config().fixed_secret("2801"));
    let league = server.create_daily_league();
    league.new_member("Mina").play(TODAY, &["1234", "2801"]);
    clock.advance(40 * DAY);
    assert!(lines(&league.get("/table.csv"))[0].ends_with("2027-02-27,2027-02-28"));
    let december = league.get("/table.csv?month=2026-12");
    assert!(december.header("content-disposition").unwrap().ends_with("-2026-12.csv\""));
    let lines = lines(&december);
    let cells = Vec::from_iter(
        lines[0].split(',').zip(lines[1].split(',')).filter(|cell| !cell.1.is_empty()),
    );
    assert_eq!(cells[5..], [("average", "2.00"), ("2026-12-25", "2")]);
}

#[test]
fn a_name_stays_text_in_a_spreadsheet() {
    let server = TestServer::start();
    let league = server.create_series(json!({}));
    let escaped =
        ["=1+1", "+82", "-a", "@sum", "＝A1", "007", "TRUE", "May 5", "dec-1", "'a", "😀"];
    let plain = ["May", "Marco", "민아 2", "Kim, \"Jun\"", "Truely"];
    escaped.iter().chain(&plain).for_each(|name| drop(league.new_member(name)));
    let text = league.get("/table.csv").text;
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    let names = Vec::from_iter(reader.records().map(|record| record.unwrap()[1].to_owned()));
    assert_eq!(names[..escaped.len()], escaped.map(|name| format!("'{name}")));
    assert_eq!(names[escaped.len()..], plain);
}
