//! Runs `deploy/compose.yaml` as plain processes, with its host names turned into loopback ports.

use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

use crate::harness::{Api, Binary, Process, Redis, at_once, command, crowd, eventually, free_port};
use crate::rooms::proxies::expect_unbuffered_streams;

const REPLICAS: [&str; 2] = ["replica-1", "replica-2"];

#[test]
#[ignore = "needs docker-compose, traefik and redis-server"]
fn the_proxy_passes_streams_and_a_rolling_restart_loses_no_guess() {
    let project = Project::read();
    let mut replicas = [0, 1].map(|index| project.start_replica(index));
    let (_traefik, proxy) = project.start_proxy();
    let check = project.command(&project.file["services"]["proxy"]["healthcheck"]["test"]);
    assert!(Command::new("traefik").args(&check[2..]).output().unwrap().status.success());

    expect_unbuffered_streams(&proxy);
    let made = proxy.send("POST", "/games", &[("x-forwarded-prefix", "/own")], b"");
    assert!(made.header("location").unwrap().starts_with("/games/"), "{made:?}");

    let games = crowd::play_during(std::slice::from_ref(&proxy), 200, |progress| {
        for (index, replica) in replicas.iter_mut().enumerate() {
            progress.wait_for_more(100);
            stop(replica);
            progress.wait_for_more(100);
            *replica = project.start_replica(index);
            wait_until_in_use(replica, &proxy);
        }
    });
    crowd::expect_all_kept(&proxy, &games);
    println!("{} games checked", games.len());
}

/// Until its next health check, the proxy still gives the stopped replica every other request.
#[test]
#[ignore = "needs docker-compose, traefik and redis-server"]
fn no_request_fails_after_a_replica_has_stopped() {
    const PLAYERS: usize = 16;
    const GUESSES: usize = 50;
    let project = Project::read();
    let mut replicas = [0, 1].map(|index| project.start_replica(index));
    let (_traefik, proxy) = project.start_proxy();
    let games = [(); PLAYERS].map(|()| proxy.create_280());

    let mut statuses = Vec::new();
    for (index, replica) in replicas.iter_mut().enumerate() {
        stop(replica);
        let play = |player: usize| {
            let path = games[player].path("/guesses");
            let guess =
                |_| proxy.try_send("POST", &path, &[], br#"{"guess":"123"}"#).unwrap().status;
            (0..GUESSES).map(guess).collect::<Vec<_>>()
        };
        statuses.extend(at_once(PLAYERS, play).concat());
        *replica = project.start_replica(index);
        wait_until_in_use(replica, &proxy);
    }
    let failed: Vec<_> = statuses.iter().filter(|&&status| status != 200).collect();
    assert!(failed.is_empty(), "{} of {} failed: {failed:?}", failed.len(), statuses.len());
    for game in games {
        assert_eq!(game.read()["attempts"], REPLICAS.len() * GUESSES, "each counts once");
    }
}

/// The proxy's own health check asks for `/healthz`, so only a client's request is for `/readyz`.
fn wait_until_in_use(replica: &Binary, proxy: &Api) {
    eventually("the proxy used the replica", || {
        proxy.try_send("GET", "/readyz", &[], b"").is_ok() && replica.log().contains("/readyz")
    });
}

fn stop(replica: &mut Binary) {
    replica.process.signal("TERM");
    replica.expect_exit();
}

/// The file as Compose reads it, with its store running and a port for each other service.
struct Project {
    file: Value,
    redis: Redis,
    replica_ports: [u16; 2],
    proxy_port: u16,
    ping_port: u16,
    folder: TempDir,
}

impl Project {
    fn read() -> Self {
        let mut compose = Command::new("docker-compose");
        let checked =
            compose.args(["config", "--format", "json"]).output().expect("docker-compose");
        assert!(checked.status.success(), "{checked:?}");
        let file: Value = serde_json::from_slice(&checked.stdout).unwrap();
        assert_eq!(file["services"]["replica-1"]["build"]["context"], env!("CARGO_MANIFEST_DIR"));
        assert_eq!(file["volumes"]["games"]["name"], "number-baseball_games");
        let settings: Vec<_> = strings(&file["services"]["valkey"]["command"]).skip(1).collect();
        Self {
            redis: Redis::start(&settings),
            replica_ports: [free_port(), free_port()],
            proxy_port: free_port(),
            ping_port: free_port(),
            folder: tempfile::tempdir().unwrap(),
            file,
        }
    }

    fn start_replica(&self, index: usize) -> Binary {
        let settings = self.file["services"][REPLICAS[index]]["environment"].as_object().unwrap();
        let settings =
            settings.iter().map(|(name, value)| (name, self.on_loopback(value.as_str().unwrap())));
        let port = self.replica_ports[index].to_string();
        Binary::spawn(command(&["--port", &port, "--access-log"]).envs(settings))
    }

    fn start_proxy(&self) -> (Process, Api) {
        let routes = self.file["configs"]["routes"]["file"].as_str().unwrap();
        let routes = self.on_loopback(&std::fs::read_to_string(routes).unwrap());
        std::fs::write(self.folder.path().join("routes.yaml"), routes).unwrap();
        let flags = self.command(&self.file["services"]["proxy"]["command"]);
        let traefik = Process::spawn(Command::new("traefik").args(flags).stdout(Stdio::null()));
        let proxy = Api::new(&format!("http://127.0.0.1:{}", self.proxy_port));
        eventually("the proxy served", || {
            proxy.try_send("GET", "/readyz", &[], b"").is_ok_and(|reply| reply.status == 200)
        });
        (traefik, proxy)
    }

    fn command(&self, words: &Value) -> Vec<String> {
        strings(words).map(|word| self.on_loopback(word)).collect()
    }

    fn on_loopback(&self, text: &str) -> String {
        text.replace("valkey:6379", &format!("127.0.0.1:{}", self.redis.port))
            .replace("replica-1:8080", &format!("127.0.0.1:{}", self.replica_ports[0]))
            .replace("replica-2:8080", &format!("127.0.0.1:{}", self.replica_ports[1]))
            .replace("=:8080", &format!("=127.0.0.1:{}", self.proxy_port))
            .replace("=127.0.0.1:8081", &format!("=127.0.0.1:{}", self.ping_port))
            .replace("/etc/traefik", self.folder.path().to_str().unwrap())
    }
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap())
}
