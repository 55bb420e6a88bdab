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
        let (port, data) = (free_port(), tempfile::tempdir().unwrap());
        let mut launch =
            Command::new(std::env::var("REDIS_SERVER").unwrap_or("redis-server".into()));
        launch.args(["--bind", "127.0.0.1", "--save", "", "--port", &port.to_string()]);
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

    fn try_run<T: FromRedisValue>(&self, words: &[&str]) -> RedisResult<T> {
        redis::cmd(words[0])
            .arg(&words[1..])
            .query(&mut redis::Client::open(self.url())?.get_connection()?)
    }

    fn wait_until_up(&self) {
        let answers = || {
            self.try_run::<()>(&["DBSIZE"]).map_or_else(|e| e.code() == Some("NOAUTH"), |()| true)
        };
        eventually("Redis answered", answers);
    }
}
