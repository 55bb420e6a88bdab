//! A player's results, a page at a time.
//!
//! Results are numbered as they are counted, and a cursor is such a number. A new result gets a
//! higher one than all before it, so it moves no page.

use axum::extract::FromRequestParts;
use axum::http::request::Parts;

use super::Players;
use super::views::result_view;
use crate::api::{HistoryView, Problem};
use crate::http::Caller;
use crate::http::paging::{Page, bad_cursor};
use crate::http::url::filled_parameter;
use crate::rules::{Entry, EntryList, KindName};

/// A search for one kind reads this many results at once.
const SEARCH_STEP: usize = 500;

pub(super) struct HistoryQuery {
    page: Page,
    kind: Option<KindName>,
}

impl Players {
    pub(super) async fn history(
        &self,
        Caller { id, player }: Caller,
        HistoryQuery { page: Page { limit, before }, kind }: HistoryQuery,
    ) -> Result<HistoryView, Problem> {
        if before.is_some_and(|cursor| cursor > player.results_counted) {
            return Err(bad_cursor());
        }
        let is_wanted = |entry: &Entry| {
            let name = entry.result.as_ref().map(|result| result.kind.name());
            kind.is_none() || name == kind
        };
        // One result more than the page takes shows whether another page follows.
        let step = if kind.is_some() { SEARCH_STEP.max(limit + 1) } else { limit + 1 };
        let (mut found, mut before) = (Vec::new(), before.unwrap_or(Entry::AFTER_ALL));
        while found.len() <= limit && before - 1 > player.last_result_dropped() {
            let entries = self.store.latest_entries(id, EntryList::Results, before, step).await?;
            let Some(oldest) = entries.last() else { break };
            before = oldest.number.max(1);
            found.extend(entries.into_iter().filter(is_wanted));
        }
        let next = (found.len() > limit).then(|| found[limit - 1].number.to_string());
        let view = |entry: &Entry| Some(result_view(entry.game, entry.result.as_ref()?));
        Ok(HistoryView { results: found.iter().take(limit).filter_map(view).collect(), next })
    }
}

impl<S: Sync> FromRequestParts<S> for HistoryQuery {
    type Rejection = Problem;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Problem> {
        let page = Page::from_request_parts(parts, state).await?;
        let read_kind = |text: String| {
            let kind = serde_json::from_value(text.to_lowercase().into()).ok();
            let fault = "must be solo, daily, practice, race, duel, computer or league";
            let known = kind.filter(|&kind| kind != KindName::Unknown);
            known.ok_or_else(|| Problem::invalid("kind", fault))
        };
        Ok(Self { page, kind: filled_parameter(parts, "kind").map(read_kind).transpose()? })
    }
}
