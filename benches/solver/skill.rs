//! Whether a real server's table ranks bots by how well they play.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use number_baseball::internal::{Code, Position, Rules, Solver, Turn};
use number_baseball::{Config, Server};
use rand::SeedableRng;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use ureq::Agent;

use crate::{NEVER, start};

const CONTESTS: u64 = 20;
const ROUNDS: usize = 100;
const BOTS: [(Strategy, usize); 4] = [
    (Strategy::Perfect, 1),
    (Strategy::Entropy, 10),
    (Strategy::WorstCase, 9),
    (Strategy::AnyThatFits, 10),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Strategy {
    Perfect,
    Entropy,
    WorstCase,
    AnyThatFits,
}

/// The guesses that the strategies have worked out so far.
type Book = HashMap<(Strategy, Vec<Turn>), Code>;

struct Contest {
    agent: Agent,
    url: String,
    rng: StdRng,
}

pub fn contests() {
    let (mut book, mut by_skill, mut by_points) = (Book::new(), Vec::new(), Vec::new());
    let mut skill_a_round = HashMap::<Strategy, f64>::new();
    for seed in 1..=CONTESTS {
        let rows = play_contest(seed, &mut book);
        let figure = |row: &Value, name: &str| row[name].as_f64().unwrap();
        by_skill.push(Vec::from_iter(rows.iter().map(|(bot, row)| (*bot, -figure(row, "rank")))));
        by_points.push(Vec::from_iter(rows.iter().map(|(bot, row)| (*bot, figure(row, "points")))));
        for (bot, row) in &rows {
            *skill_a_round.entry(*bot).or_default() += figure(row, "skill_points");
        }
    }
    for (name, tables) in [("skill", by_skill), ("points", by_points)] {
        let count = |holds: fn(&[(Strategy, f64)]) -> bool| {
            tables.iter().filter(|table| holds(table)).count()
        };
        let perfect_wins =
            count(|table| is_above(table, Strategy::Perfect, |bot| bot != Strategy::Perfect));
        let entropy_leads =
            count(|table| is_above(table, Strategy::Entropy, |bot| bot == Strategy::AnyThatFits));
        println!(
            "  by {name}: the perfect bot is first alone in {perfect_wins} of {CONTESTS} contests; \
             every entropy bot is above every bot that takes any code in {entropy_leads}"
        );
    }
    for (bot, count) in BOTS {
        let mean = skill_a_round[&bot] / (count * ROUNDS * CONTESTS as usize) as f64;
        println!("  {bot:?}: {mean:.3} skill points a round");
    }
}

/// Whether each bot with this strategy has a higher figure than each of the `others`.
fn is_above(
    table: &[(Strategy, f64)],
    strategy: Strategy,
    others: impl Fn(Strategy) -> bool,
) -> bool {
    let lowest =
        table.iter().filter(|row| row.0 == strategy).map(|row| row.1).fold(f64::MAX, f64::min);
    table.iter().filter(|row| others(row.0)).all(|row| row.1 < lowest)
}

/// Returns the rows of the final table.
fn play_contest(seed: u64, book: &mut Book) -> Vec<(Strategy, Value)> {
    let runtime = tokio::runtime::Runtime::new().unwrap();
    let server =
        runtime.block_on(Server::start(Config::default().seed(seed).games_per_hour(0))).unwrap();
    let agent = Agent::config_builder().proxy(None).build().into();
    let mut contest =
        Contest { agent, url: server.url().to_owned(), rng: StdRng::seed_from_u64(seed) };
    let options = json!({"name": "Bots", "kind": "series", "rounds": ROUNDS, "rank_by": "skill"});
    let league =
        format!("/leagues/{}", contest.post("/leagues", "", options)["code"].as_str().unwrap());
    let bots = Vec::from_iter(BOTS.into_iter().flat_map(|(bot, count)| vec![bot; count]));
    for (number, &bot) in bots.iter().enumerate() {
        let player = contest.post("/players", "", json!({"name": format!("Bot {number}")}));
        let key = player["key"].as_str().unwrap();
        contest.post(&format!("{league}/members"), key, json!({}));
        (0..ROUNDS).for_each(|_| contest.play_round(&league, key, bot, book));
    }
    let with_bot = |row: Value| (bots[row["member"].as_u64().unwrap() as usize - 1], row);
    contest.reviewed_table(&league).into_iter().map(with_bot).collect()
}

impl Contest {
    fn post(&self, path: &str, key: &str, body: Value) -> Value {
        let mut request = self.agent.post(format!("{}{path}", self.url));
        if !key.is_empty() {
            request = request.header("player-key", key);
        }
        request
            .send(body.to_string())
            .unwrap()
            .body_mut()
            .read_to_string()
            .unwrap()
            .parse()
            .unwrap()
    }

    fn play_round(&mut self, league: &str, key: &str, bot: Strategy, book: &mut Book) {
        let game = self.post(&format!("{league}/games"), key, json!({}));
        let path = format!("/games/{}/guesses", game["id"].as_str().unwrap());
        let (mut position, mut history) = (start(Rules::default(), 0), Vec::new());
        loop {
            let guess = match bot {
                Strategy::AnyThatFits => *position.secrets().choose(&mut self.rng).unwrap(),
                _ => {
                    *book.entry((bot, history.clone())).or_insert_with(|| best_for(bot, &position))
                }
            };
            let reply = self.post(&path, "", json!({"guess": guess.to_string()}));
            if reply["solved"] == true {
                return;
            }
            let is_told = |turn: &Turn| {
                reply["ball"] == turn.score.ball && reply["strike"] == turn.score.strike
            };
            let turn = position
                .secrets()
                .iter()
                .map(|&secret| Turn::played(guess, secret))
                .find(is_told)
                .unwrap();
            history.push(turn);
            position = position.after(&[turn]).unwrap();
        }
    }

    fn reviewed_table(&self, league: &str) -> Vec<Value> {
        let began = Instant::now();
        loop {
            let mut reply = self.agent.get(format!("{}{league}", self.url)).call().unwrap();
            let read: Value = reply.body_mut().read_to_string().unwrap().parse().unwrap();
            let rows = read["table"].as_array().unwrap();
            if rows.iter().all(|row| row["unreviewed"].is_null()) {
                return rows.clone();
            }
            assert!(began.elapsed() < Duration::from_secs(600), "the reviews never ended");
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

/// Of guesses that are equally good, it takes one that could win.
fn best_for(bot: Strategy, position: &Position) -> Code {
    if bot == Strategy::Perfect {
        return Solver::default().hint(position, &NEVER).guess;
    }
    let cost = |&guess: &Code| {
        let mut parts = HashMap::<Turn, f64>::new();
        for &secret in position.secrets() {
            *parts.entry(Turn::played(guess, secret)).or_default() += 1.0;
        }
        let cost = match bot {
            // The entropy is highest where this sum is lowest.
            Strategy::Entropy => parts.values().map(|size| size * size.ln()).sum(),
            _ => parts.into_values().fold(0.0, f64::max),
        };
        ((cost * 1e6).round() as u64, !position.secrets().contains(&guess))
    };
    Rules::default().codes().min_by_key(cost).unwrap()
}
