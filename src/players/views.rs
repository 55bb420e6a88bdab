//! A player's profile, which is all that `GET /me` shows of them.

use std::num::Saturating;

use super::Players;
use super::lists::Lists;
use crate::api::{
    DailyView, DayView, GameLabel, MonthView, OpenView, OutcomesView, ProfileView, ProgressView,
    RacesView, ResultView, SoloView,
};
use crate::ids::{GameId, RoomCode};
use crate::results::OpenGame;
use crate::rules::{
    Calendar, Code, Day, GameKind, GameResult, Month, MonthTally, Outcomes, Player, Rules,
    SoloStatistics,
};
use crate::store::records::Record;

impl Players {
    pub(super) fn profile_of(&self, player: Player, lists: Lists) -> ProfileView {
        let statistics = &player.statistics;
        let by_level = |(&level, &outcomes)| (level, outcomes_view(outcomes));
        ProfileView {
            name: player.name.as_str().to_owned(),
            created_at: player.created_at.to_string(),
            expires_at: player.expires_at().to_string(),
            durable: self.store.is_durable(),
            solo: statistics.solo.iter().map(|(&rules, solo)| solo_view(rules, solo)).collect(),
            duels: outcomes_view(statistics.duels),
            computer: statistics.computer.iter().map(by_level).collect(),
            races: RacesView { played: statistics.races_played.0, won: statistics.races_won.0 },
            daily: daily_view(&player.calendar),
            open: lists.open.iter().map(open_view).collect(),
            hosting: lists.hosting,
            leagues: lists.leagues,
            results: lists
                .results
                .iter()
                .map(|(game, result)| result_view(*game, result))
                .collect(),
            imports: player.imports.clone(),
            public_url: self.public_url.clone(),
        }
    }
}

pub(super) fn progress_view(player: &Player) -> ProgressView {
    let view = |(&(month, kind, rules), tally): (&(Month, _, Rules), &MonthTally)| MonthView {
        month: month.to_string(),
        kind,
        rules: rules.into(),
        played: tally.played.0,
        won: tally.won.0,
        attempts: tally.attempts.0,
    };
    let first_month = player.progress.complete_from.or(Month::in_utc_at(player.created_at));
    ProgressView {
        months: player.progress.months.iter().map(view).collect(),
        complete_from: first_month.map(|month| month.to_string()).unwrap_or_default(),
    }
}

fn solo_view(rules: Rules, solo: &SoloStatistics) -> SoloView {
    SoloView {
        rules: rules.into(),
        played: solo.played.0,
        won: solo.won(),
        attempts: solo.attempts.0,
        best: solo.best,
        histogram: bars_of(&solo.histogram),
    }
}

fn outcomes_view(Outcomes { won, drawn, lost }: Outcomes) -> OutcomesView {
    OutcomesView { won: won.0, drawn: drawn.0, lost: lost.0 }
}

fn daily_view(calendar: &Calendar) -> DailyView {
    let day_view = |day: &Day| DayView { date: day.date.to_string(), attempts: day.attempts };
    DailyView {
        played: calendar.played.0,
        won: calendar.histogram.iter().map(|wins| u64::from(wins.0)).sum(),
        streak: calendar.streak(),
        best_streak: calendar.best_streak,
        last_date: calendar.days.last().map(|day| day.date.to_string()),
        histogram: bars_of(&calendar.histogram),
        days: calendar.days.iter().map(day_view).collect(),
    }
}

fn open_view(game: &OpenGame) -> OpenView {
    OpenView {
        label: label_of(game.id, game.kind),
        attempts: game.attempts,
        your_turn: game.can_guess,
    }
}

pub(super) fn result_view(game: GameId, result: &GameResult) -> ResultView {
    ResultView {
        label: label_of(game, result.kind),
        finished_at: result.finished_at.to_string(),
        status: result.status,
        outcome: result.outcome,
        rank: result.standing.map(|standing| standing.rank),
        players: result.standing.map(|standing| standing.players),
        rules: result.rules.into(),
        max_attempts: result.max_attempts,
        attempts: result.attempts,
        hints_used: result.hints_used,
        secret: result.secret.map(|secret| secret.to_string()),
        guesses: result.guesses.iter().map(Code::to_string).collect(),
    }
}

fn label_of(id: GameId, kind: GameKind) -> GameLabel {
    let (date, round) = match kind {
        GameKind::Daily(date) | GameKind::Practice(date) => (Some(date), None),
        GameKind::League(round) => (None, Some(round)),
        _ => (None, None),
    };
    GameLabel {
        game: id.expose().to_string(),
        kind: kind.name(),
        room: id.room().map(RoomCode::expose),
        daily: date.map(|date| date.to_string()),
        league: round.map(|round| round.league.expose()),
        round: round.map(|round| round.number),
    }
}

fn bars_of(histogram: &[Saturating<u32>]) -> Vec<u32> {
    histogram.iter().map(|wins| wins.0).collect()
}
