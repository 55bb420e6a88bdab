//! Puts altered samples of stored records before a server.

use rusqlite::Connection;
use serde_json::Value;

use super::{Database, Reply, TestClock, TestServer};

/// The sample with the field at this JSON pointer set to `value`.
pub fn altered(sample: &str, pointer: &str, value: Value) -> String {
    let mut record: Value = sample.parse().unwrap();
    let (parent, field) = pointer.rsplit_once('/').unwrap();
    record.pointer_mut(parent).unwrap()[field] = value;
    record.to_string()
}

/// A server on a SQLite file that a test writes records into.
pub struct SampleServer {
    pub server: TestServer,
    database: Database,
}

impl SampleServer {
    pub fn start() -> Self {
        let database = Database::new();
        let server = TestServer::with(TestClock::default().config().store(database.url()));
        Self { server, database }
    }

    pub fn store(&self, key: &str, record: &str) {
        let insert = "INSERT OR REPLACE INTO records (key, expires_at_ms, games, record) VALUES (?1, 1900000000000, 0, ?2)";
        Connection::open(self.database.path()).unwrap().execute(insert, [key, record]).unwrap();
    }

    /// `read` must succeed with the sample under `key`, and fail after each of the `faults`, and
    /// in another way for a later version.
    #[track_caller]
    pub fn expect_damaged(
        &self,
        key: &str,
        sample: &str,
        faults: &[(&str, Value)],
        read: impl Fn(&TestServer) -> Reply,
    ) {
        for (pointer, value) in faults {
            self.store(key, &altered(sample, pointer, value.clone()));
            assert_eq!(read(&self.server).json["code"], "internal", "{pointer}: {value}");
        }
        self.store(key, &altered(sample, "/version", 99.into()));
        read(&self.server).expect_problem(503, "store_unavailable");
        self.store(key, sample);
        read(&self.server).expect(200);
    }
}

/// A reply without the fields that have been added since release 1.2.
pub fn as_of_1_2(mut reply: Value) -> Value {
    let remove = |object: &mut Value, fields: &[&str]| {
        object.as_object_mut().unwrap().retain(|field, _| !fields.contains(&field.as_str()));
    };
    remove(&mut reply, &["final", "member", "first_date"]);
    if reply["kind"] == "series" {
        remove(&mut reply, &["opens_at", "closes_at", "rank_by"]);
    }
    for (list, fields) in [
        ("table", &["skill_points", "retakes"][..]),
        ("leagues", &["rank", "points"]),
        ("open", &["your_turn"]),
    ] {
        let items = reply.get_mut(list).and_then(Value::as_array_mut).into_iter().flatten();
        items.for_each(|item| remove(item, fields));
    }
    reply
}
