//! No body makes a route's parser panic, and what is accepted is within the rules.
#![no_main]

use number_baseball::fuzzing::{
    GuessRequest, Import, JoinRequest, MatchRequest, NewGame, NewLeague, NewRoom, PastGame,
    Question, Rules, parse,
};

libfuzzer_sys::fuzz_target!(|body: &[u8]| {
    if let Ok(NewGame { rules, secret: Some(secret), .. }) = parse(body) {
        assert_eq!(secret.length(), rules.length.get());
    }
    if let Ok(NewRoom { mode, options, secret }) = parse(body) {
        assert!(options.max_attempts.get() <= 30 && options.time_limit <= 604_800);
        assert!(secret.is_none() || mode.name() == "race");
    }
    if let Ok(MatchRequest { rules, .. }) = parse(body) {
        assert_eq!(rules, Rules { length: rules.length, ..Rules::default() });
    }
    if let Ok(NewLeague { name, kind, .. }) = parse(body) {
        assert!(name.as_str().chars().count() <= 40 && kind.max_attempts().get() <= 30);
    }
    if let Ok(JoinRequest { name: Some(name), .. }) = parse(body) {
        assert!(name.as_str().chars().count() <= 20);
    }
    if let Ok(GuessRequest { guess, attempt }) = parse(body) {
        assert!(attempt.is_none_or(|number| number.0 > 0));
        let _ = Rules::default().read(&guess.0);
    }
    if let Ok(Question { rules, max_attempts, history }) = parse(body) {
        assert!(history.len() <= 100);
        assert!(max_attempts.is_none_or(|limit| history.len() < limit.get().into()));
        assert!(history.iter().all(|turn| turn.guess.length() == rules.length.get()));
    }
    if let Ok(PastGame { board, .. }) = parse(body) {
        assert!(board.guesses().iter().rev().skip(1).all(|&guess| guess != board.secret()));
    }
    if let Ok(Import { solo, daily, .. }) = parse(body) {
        assert!(solo.iter().all(|(_, tally)| tally.won() <= tally.played.0.into()));
        assert!(daily.iter().all(|day| day.attempts <= 9));
    }
});
