//! English messages for races and duels.

use super::counted;
use crate::rules::{CallOff, Level, Status};
use crate::terminal::cue::Cue;
use crate::terminal::words::RoomLine;

pub fn line(line: RoomLine) -> String {
    use RoomLine::*;
    match line {
        TooManyAttempts(most) => format!("--max-attempts: a room allows at most {most}."),
        AboutComputer(level) => format!("A duel against the computer ({}).", level_name(level)),
        AboutDuel => "A duel: each sets a secret, and the first to find the other's wins.".into(),
        AboutMatch => "A quick match: a duel with whoever else is looking for one.".into(),
        AboutRace => "A race: one secret for all, and the fewest attempts win.".into(),
        AboutChallenge => "A challenge: one secret for all, each in their own time.".into(),
        AboutUnknown => {
            "This kind of room is newer than this program, which may not show all of it.".into()
        }
        InningLimit(time) => format!("Each inning allows {time}."),
        FirstInningLimit(time) => format!("The first allows {time}, so that both can get here."),
        RaceLimit(time) => format!("The time limit is {time}."),
        Players(names) => format!("In the room: {names}"),
        Invite => "Send this link. It opens in a browser, or with number-baseball play.".into(),
        LinkIsLocal => "It opens on this computer alone. For others, start the server with --host 0.0.0.0 and --public-url.".into(),
        AskName => "Your name: ".into(),
        AskSecret => "Your secret (Enter for random): ".into(),
        OwnSecret(secret) => format!("Your secret is {secret}."),
        OwnName(name) => format!("You are the {name} team."),
        Home => "Home".into(),
        Away => "Away".into(),
        OwnDefaultName => "You".into(),
        ComputerName => "Computer".into(),
        DuelCommands => "Commands: standings, giveup, help, quit".into(),
        RaceCommands => "Commands: standings, giveup, finish, help, quit".into(),
        MovedOn => "That room has finished. Going on to its latest rematch.".into(),
        AlreadyFinished => "This room has finished.".into(),
        Full => "This room is full.".into(),
        Locked => "The host has locked this room.".into(),
        NotInvited => "This rematch is for the players of the duel before it.".into(),
        ForStrangers => "This seat goes to whoever asks for a quick match.".into(),
        HasLeft => "You have left your seat in this room, so you are watching.".into(),
        Round(round) => format!("Round {round}."),
        Awaited(cue, opponent) => awaited(cue, opponent),
        TimeLeft(time) => format!("({time} left)"),
        Hurry(time) => format!("Only {time} left!"),
        Joined(name) => format!("{name} has joined."),
        Left(name) => format!("{name} has left."),
        PlayBall => "Play ball!".into(),
        HasMoved(name) => format!("{name} has guessed."),
        CannotGuessNow => "You cannot guess just now.".into(),
        NotCounted => "That guess did not count: the game had moved on.".into(),
        CannotFinish => "Only the host can finish a race, unless it has no time limit and has stood still for two minutes.".into(),
        Offline => "The connection is lost. Trying again...".into(),
        Online => "Connected again.".into(),
        WentBack => "The server has lost the latest moves. Play goes on from those that it has.".into(),
        Removed => "You no longer have a seat in this room. The host may have removed you.".into(),
        SeatFreed => "You have given up your seat.".into(),
        RematchDeclined => "You have called the rematch off.".into(),
        PressEnterToLeave => "This game cannot go on. Press Enter.".into(),
        YouWin => "You win!".into(),
        Winner(name) => format!("{name} wins."),
        SharedWin(names) => format!("First place is shared: {names}"),
        Draw => "It is a draw.".into(),
        NobodyWins => "Nobody wins.".into(),
        CalledOff(reason) => called_off(reason).into(),
        RunningScore(score) => format!("Wins: {score}"),
        Progress(status, attempts) => progress(status, attempts),
    }
}

fn awaited(cue: Cue, opponent: &str) -> String {
    use Cue::*;
    match cue {
        Watch => "You are watching. Type quit to leave.".into(),
        WaitForOpponent => "Waiting for your opponent to join.".into(),
        WaitForStranger => "Looking for an opponent. Type quit to stop.".into(),
        MayPlayComputer => {
            "Nobody has come yet. Keep waiting, or type computer to play the computer instead."
                .into()
        }
        WaitForPlayers => "Waiting for others to join. Then type start.".into(),
        WaitForHost => "Waiting for the host to start the race.".into(),
        MayStart => "Type start when everyone is here.".into(),
        GuessInRace => "Type your guess.".into(),
        GuessInInning(inning) => format!("Inning {inning}: your guess?"),
        WaitForMove => format!("Waiting for {opponent} to guess."),
        WaitForFinish => "Waiting for the others to finish.".into(),
        ChallengeDone => "Stay to see how others do, or type quit.".into(),
        MayRematch => "Rematch? (y/n)".into(),
        RematchIsReady => "A rematch is waiting. Go to it? (y/n)".into(),
        WaitForRematch => "Stay in case there is a rematch, or type quit.".into(),
    }
}

fn called_off(reason: Option<CallOff>) -> &'static str {
    match reason {
        Some(CallOff::NoShow) => {
            "The duel is called off: a guess did not come in time. Nobody loses."
        }
        Some(CallOff::Left) => {
            "The duel is called off: a player left before both had guessed. Nobody loses."
        }
        Some(CallOff::Declined) => "The rematch is called off: a player has declined it.",
        Some(CallOff::Unmatched) => "The search has stopped without finding an opponent.",
        None => "The duel is called off. Nobody loses.",
    }
}

pub fn level_name(level: Level) -> &'static str {
    match level {
        Level::Easy => "easy",
        Level::Normal => "normal",
        Level::Perfect => "perfect",
    }
}

fn progress(status: Status, attempts: u16) -> String {
    let has_guessed = attempts > 0;
    let attempts = counted(attempts.into(), "attempt", "attempts");
    match status {
        Status::Waiting => "ready".into(),
        Status::Playing => format!("{attempts} so far"),
        Status::Solved => format!("solved in {attempts}"),
        Status::Lost => "out of attempts".into(),
        Status::GaveUp => "gave up".into(),
        Status::TimedOut => "ran out of time".into(),
        Status::Stopped if has_guessed => format!("not solved after {attempts}"),
        Status::Stopped => "made no guess".into(),
    }
}
