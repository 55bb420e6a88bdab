use std::process::{Command, Stdio};

use redis::{FromRedisValue, RedisResult};
use tempfile::TempDir;

use super::{Process, eventually, free_port};

/// A real server of one test's own. `REDIS_SERVER` names another program, such as `valkey-server`.
pub struct Redis {
    pub process: Process,
    pub port: u16,
    launch: Command,
    _data: TempDir,
}

impl Redis {
    pub fn start(settings: &[&str]) -> Self {
        Self::launch("save \"\"", settings)
    }

    pub fn sentinel(file: &str) -> Self {
        Self::launch(file, &["--sentinel"])
    }

    fn launch(file: &str, settings: &[&str]) -> Self {
        let (port, data) = (free_port(), tempfile::tempdir().unwrap());
        std::fs::write(data.path().join("redis.conf"), file).unwrap();
        let mut launch =
            Command::new(std::env::var("REDIS_SERVER").unwrap_or("redis-server".into()));
        launch.args(["redis.conf", "--bind", "127.0.0.1", "--port", &port.to_string()]);
        launch.args(settings).current_dir(&data).stdout(Stdio::null());
        let redis = Self { process: Process::spawn(&mut launch), port, launch, _data: data };
        redis.wait_until_up();
        redis
    }

    pub fn url(&self) -> String {
        format!("redis://127.0.0.1:{}", self.port)
    }

    pub fn restart(&mut self) {
        self.process.kill();
        self.process = Process::spawn(&mut self.launch);
        self.wait_until_up();
    }

    pub fn run<T: FromRedisValue>(&self, words: &[&str]) -> T {
        self.try_run(words).unwrap()
    }

    pub fn connection(&self) -> redis::Connection {
        redis::Client::open(self.url()).unwrap().get_connection().unwrap()
    }

    pub fn is_primary(&self) -> bool {
        self.try_run::<String>(&["INFO", "replication"])
            .is_ok_and(|info| info.contains("role:master"))
    }

    /// Empties the database, which is a write that any primary takes, and says how many replicas confirm it.
    pub fn replicas_with_a_new_write(&self) -> usize {
        let mut write = redis::pipe();
        write.cmd("FLUSHDB").ignore().cmd("WAIT").arg(9).arg(50);
        write.query::<(usize,)>(&mut self.connection()).unwrap().0
    }

    pub fn try_run<T: FromRedisValue>(&self, words: &[&str]) -> RedisResult<T> {
        redis::cmd(words[0])
            .arg(&words[1..])
            .query(&mut redis::Client::open(self.url())?.get_connection()?)
    }

    fn wait_until_up(&self) {
        let is_up_but_locked = |error: redis::RedisError| error.code() == Some("NOAUTH");
        let answers = || self.try_run::<()>(&["PING"]).map_or_else(is_up_but_locked, |()| true);
        eventually("Redis answered", answers);
    }
}
