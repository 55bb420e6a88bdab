//! The command-line options of `login`, `me` and `logout`.

use clap::Args;
use url::Url;

use crate::terminal::key_file;
use crate::terminal::options::Language;
use crate::terminal::plan::web_address;
use crate::terminal::words::Words;

#[derive(Args)]
pub struct LoginOptions {
    /// The link from "Add a device" on the game's page, or from `me --add-device` or `me --link` [default: asked for]
    pub(super) link: Option<String>,

    /// Make a new player with this name, on --server
    #[arg(long)]
    pub(super) name: Option<String>,

    #[command(flatten)]
    pub(super) account: AccountOptions,
}

#[derive(Args)]
pub struct MeOptions {
    /// Print a link that makes one other device this player, within ten minutes
    #[arg(long, conflicts_with = "link")]
    pub(super) add_device: bool,

    /// Print the link that holds the key itself, to keep as a way back
    #[arg(long)]
    pub(super) link: bool,

    /// List every result that the server keeps, the newest first
    #[arg(long, conflicts_with_all = ["link", "add_device"])]
    pub(super) history: bool,

    /// Write that list as CSV
    #[arg(long, requires = "history")]
    pub(super) csv: bool,

    #[command(flatten)]
    pub(super) account: AccountOptions,
}

#[derive(Args)]
pub struct AccountOptions {
    /// The http:// or https:// server [default: the one that you are logged in to]
    #[arg(long, value_name = "URL", value_parser = web_address)]
    pub(super) server: Option<Url>,

    /// The language [default: from the locale]
    #[arg(long)]
    lang: Option<Language>,
}

impl AccountOptions {
    /// The one that is named, or else the one that the user is logged in to.
    pub(super) fn server(&self) -> Result<Option<Url>, String> {
        match &self.server {
            Some(server) => Ok(Some(server.clone())),
            None => key_file::default_server(self.words()),
        }
    }

    pub(super) fn words(&self) -> &'static dyn Words {
        self.lang.unwrap_or_else(Language::of_locale).words()
    }
}
