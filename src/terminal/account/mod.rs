//! The `login`, `me`, `league` and `logout` commands. Errors are messages in the user's language.

mod history;
mod league;
mod league_options;
mod options;
mod summary;

use std::io::{self, Write};

pub use league::run_league;
pub use league_options::LeagueOptions;
pub use options::{AccountOptions, LoginOptions, MeOptions};
use url::Url;

use super::client::{Client, Failure};
use super::console::Console;
use super::key_file;
use super::plan::{field_in, web_address, with_basic_auth_of};
use super::words::{AccountLine, Phrase, Words, explain_failure};
use crate::api::{ErrorCode, ProfileView};
use crate::rules::Rules;

/// One server, with the key saved for it, if any.
struct Account {
    client: Client,
    console: Console,
    words: &'static dyn Words,
}

/// What a link for `login` holds.
enum Credential {
    Key(String),
    Token(String),
}

pub fn log_in(options: &LoginOptions) -> Result<(), String> {
    let (words, console) = (options.account.words(), Console::open());
    let typed_link = match (&options.link, &options.name) {
        // A link that is typed here stays out of the shell's history.
        (None, None) => console.ask_for_key(&words.account_line(AccountLine::AskLink)).ok(),
        (link, _) => link.clone(),
    };
    let link = typed_link.map(|text| web_address(&text)).transpose();
    let link = link.map_err(|_| words.account_line(AccountLine::NotAPlayersLink))?;
    let link = link.map(|link| with_basic_auth_of(options.account.server.as_ref(), link));
    let credential = link.as_ref().and_then(credential_in);
    let server = link.as_ref().or(options.account.server.as_ref());
    match (server, credential, &options.name) {
        (Some(server), Some(Credential::Key(key)), None) => {
            Account::open(server, words, console)?.log_in_with_key(key)
        }
        (Some(server), Some(Credential::Token(token)), None) => {
            Account::open(server, words, console)?.log_in_with_token(&token)
        }
        (Some(server), None, Some(name)) => Account::open(server, words, console)?.create(name),
        (_, Some(_), Some(_)) => Err(words.account_line(AccountLine::LinkOrName)),
        (None, _, Some(_)) => Err(words.phrase(Phrase::NeedsServer).into()),
        (_, _, None) => Err(words.account_line(AccountLine::NotAPlayersLink)),
    }
}

pub fn show_profile(options: &MeOptions) -> Result<(), String> {
    let (account, key) = Account::logged_in(&options.account)?;
    if options.history {
        return account.show_history(options.csv);
    }
    let profile = account.client.profile().map_err(|failure| account.explain(&failure))?;
    if options.add_device {
        let made =
            account.client.make_device_token().map_err(|failure| account.explain(&failure))?;
        account.tell(AccountLine::LinkIsGoodOnce);
        account.write_whole((account.link(&profile, "device", &made.token) + "\n").as_bytes())
    } else if options.link {
        account.tell(AccountLine::LinkIsYou);
        account.write_whole((account.link(&profile, "player", &key) + "\n").as_bytes())
    } else {
        let _ = account.show_summary(&profile);
        Ok(())
    }
}

pub fn log_out(options: &AccountOptions) -> Result<(), String> {
    let (account, _) = Account::logged_in(options)?;
    let Account { client, words, .. } = &account;
    if !account.console.confirms(&words.account_line(AccountLine::AskLogOut)) {
        return Ok(());
    }
    key_file::remove(client.server_url()).map_err(|fault| fault.in_words(*words))?;
    account.tell(AccountLine::LoggedOut(client.server_url()));
    Ok(())
}

fn credential_in(link: &Url) -> Option<Credential> {
    let field = |name| field_in(link.fragment()?, name);
    field("player").map(Credential::Key).or_else(|| field("device").map(Credential::Token))
}

impl Account {
    fn open(server: &Url, words: &'static dyn Words, console: Console) -> Result<Self, String> {
        let mut client = Client::new(server);
        client.player_key =
            key_file::read(client.server_url()).map_err(|fault| fault.in_words(words))?;
        Ok(Self { client, console, words })
    }

    /// Opens the account and returns its key. `--server` is optional if only one key is saved.
    fn logged_in(options: &AccountOptions) -> Result<(Self, String), String> {
        let words = options.words();
        let server =
            options.server()?.ok_or_else(|| words.account_line(AccountLine::NotLoggedIn))?;
        let account = Self::open(&server, words, Console::open())?;
        let key = account.client.player_key.clone();
        Ok((account, key.ok_or_else(|| words.account_line(AccountLine::NotLoggedIn))?))
    }

    fn create(&self, name: &str) -> Result<(), String> {
        self.refuse_if_logged_in()?;
        let made = self.client.create_player(name).map_err(|failure| self.explain(&failure))?;
        // If the key cannot be saved, print the link: it is the only way to reach the new player.
        let with_link =
            |fault| format!("{fault}\n{}", self.link(&made.profile, "player", &made.key));
        self.keep(&made.key, &made.profile).map_err(with_link)?;
        self.tell(AccountLine::HowToAddDevice);
        Ok(())
    }

    fn log_in_with_key(mut self, key: String) -> Result<(), String> {
        if self.client.player_key.as_ref() != Some(&key) {
            self.refuse_if_logged_in()?;
        }
        self.client.player_key = Some(key.clone());
        match self.client.profile() {
            Ok(profile) => self.keep(&key, &profile),
            Err(Failure::Refused(ErrorCode::BadPlayerKey)) => {
                Err(self.words.account_line(AccountLine::DeadLink))
            }
            Err(failure) => Err(self.explain(&failure)),
        }
    }

    fn log_in_with_token(&self, token: &str) -> Result<(), String> {
        self.refuse_if_logged_in()?;
        match self.client.add_device(token) {
            Ok(found) => self.keep(&found.key, &found.profile),
            Err(Failure::Refused(ErrorCode::NotAllowed)) => {
                Err(self.words.account_line(AccountLine::UsedLink))
            }
            Err(failure) => Err(self.explain(&failure)),
        }
    }

    /// The saved key may be the only copy, so it may be replaced only if the server rejects it.
    fn refuse_if_logged_in(&self) -> Result<(), String> {
        match self.client.player_key.is_some().then(|| self.client.profile()) {
            None | Some(Err(Failure::Refused(ErrorCode::BadPlayerKey))) => Ok(()),
            Some(Ok(profile)) => {
                Err(self.words.account_line(AccountLine::AlreadyLoggedIn(&profile.name)))
            }
            Some(Err(failure)) => Err(self.explain(&failure)),
        }
    }

    fn keep(&self, key: &str, profile: &ProfileView) -> Result<(), String> {
        let server = self.client.server_url();
        key_file::write(server, key).map_err(|fault| fault.in_words(self.words))?;
        self.tell(AccountLine::LoggedIn { name: &profile.name, server });
        if !profile.durable {
            self.tell(AccountLine::NotDurable);
        }
        if self.client.has_basic_auth {
            self.tell(AccountLine::PasswordIsNotSaved);
        }
        Ok(())
    }

    fn link(&self, profile: &ProfileView, field: &str, value: &str) -> String {
        match &profile.public_url {
            Some(page) => format!("{page}#{field}={value}"),
            None => self.client.page_link(field, value),
        }
    }

    /// For output that is meant to be saved. Only a reader that has seen enough may cut it short.
    fn write_whole(&self, text: &[u8]) -> Result<(), String> {
        let mut stdout = io::stdout().lock();
        match stdout.write_all(text).and_then(|()| stdout.flush()) {
            Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
                Err(self.words.account_line(AccountLine::CannotWrite(&cause.to_string())))
            }
            _ => Ok(()),
        }
    }

    fn explain(&self, failure: &Failure) -> String {
        explain_failure(self.words, failure, Rules::default(), self.client.server_url())
    }

    /// Ignores a closed stdout, because that should not fail the command.
    fn tell(&self, line: AccountLine) {
        let _ = self.console.say(&self.words.account_line(line));
    }
}
