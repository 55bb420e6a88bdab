//! Runs what `compose.yaml` says as plain processes, with its host names turned into loopback ports.

use std::process::{Command, Stdio};
use std::thread::sleep;
use std::time::Duration;

use serde_json::Value;

use crate::harness::{Api, Binary, Process, Redis, command, crowd, eventually, free_port};
use crate::rooms::proxies::expect_unbuffered_streams;

const REPLICAS: [&str; 2] = ["replica-1", "replica-2"];

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().unwrap().iter().map(|item| item.as_str().unwrap())
}

#[test]
#[ignore = "needs docker-compose, traefik and redis-server"]
fn the_proxy_passes_streams_and_a_rolling_restart_loses_no_guess() {
    let checked = Command::new("docker-compose")
        .args(["config", "--format", "json"])
        .output()
        .expect("docker-compose");
    assert!(checked.status.success(), "{checked:?}");
    let compose: Value = serde_json::from_slice(&checked.stdout).unwrap();
    let services = &compose["services"];

    let redis = Redis::start(&strings(&services["valkey"]["command"]).skip(1).collect::<Vec<_>>());
    let (folder, ports) = (tempfile::tempdir().unwrap(), [(); 4].map(|()| free_port()));
    let routes = folder.path().join("routes.yaml");
    let on_loopback = |text: &str| {
        text.replace("valkey:6379", &format!("127.0.0.1:{}", redis.port))
            .replace("replica-1:8080", &format!("127.0.0.1:{}", ports[0]))
            .replace("replica-2:8080", &format!("127.0.0.1:{}", ports[1]))
            .replace("=:8080", &format!("=127.0.0.1:{}", ports[2]))
            .replace("=127.0.0.1:8081", &format!("=127.0.0.1:{}", ports[3]))
            .replace("/etc/traefik/routes.yaml", routes.to_str().unwrap())
    };
    let start = |index: usize| {
        let settings = services[REPLICAS[index]]["environment"].as_object().unwrap();
        let settings =
            settings.iter().map(|(name, value)| (name, on_loopback(value.as_str().unwrap())));
        Binary::spawn(command(&["--port", &ports[index].to_string()]).envs(settings))
    };
    let mut replicas = [0, 1].map(start);
    std::fs::write(&routes, on_loopback(compose["configs"]["routes"]["content"].as_str().unwrap()))
        .unwrap();
    let flags = strings(&services["proxy"]["command"]).map(on_loopback);
    let _proxy = Process::spawn(Command::new("traefik").args(flags).stdout(Stdio::null()));
    let proxy = Api::new(&format!("http://127.0.0.1:{}", ports[2]));
    eventually("the proxy served", || {
        proxy.try_send("GET", "/readyz", &[], b"").is_ok_and(|reply| reply.status == 200)
    });
    let check = strings(&services["proxy"]["healthcheck"]["test"]).skip(2).map(on_loopback);
    assert!(Command::new("traefik").args(check).output().unwrap().status.success());

    expect_unbuffered_streams(&proxy);

    let games = crowd::play_during(std::slice::from_ref(&proxy), 200, || {
        for (index, replica) in replicas.iter_mut().enumerate() {
            sleep(Duration::from_millis(500));
            replica.process.signal("TERM");
            replica.expect_exit();
            sleep(Duration::from_millis(1_200));
            *replica = start(index);
            // The proxy checks health once a second.
            sleep(Duration::from_millis(1_500));
        }
    });
    crowd::expect_all_kept(&proxy, &games);
    println!("{} games checked", games.len());
}
