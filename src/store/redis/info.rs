//! Reads what a Redis node says of itself in reply to `INFO`.

use std::str::FromStr;

#[derive(Default)]
pub struct Info(pub String);

impl Info {
    pub fn field(&self, name: &str) -> Option<&str> {
        self.0.lines().find_map(|line| line.strip_prefix(name)?.strip_prefix(':'))
    }

    pub fn number<T: FromStr>(&self, name: &str) -> Option<T> {
        self.field(name)?.parse().ok()
    }

    /// This is `None` for a node without a limit.
    pub fn max_memory(&self) -> Option<u64> {
        self.number("maxmemory").filter(|&bytes| bytes > 0)
    }

    pub fn percent_of_memory_used(&self) -> Option<u64> {
        let not_counted = self.number("mem_not_counted_for_evict").unwrap_or(0);
        let used = self.number::<u64>("used_memory")?.saturating_sub(not_counted);
        Some(used * 100 / self.max_memory()?)
    }

    pub fn has_evicting_policy(&self) -> bool {
        self.field("maxmemory_policy").is_some_and(|policy| policy != "noeviction")
    }
}
