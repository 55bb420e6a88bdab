use std::net::TcpStream;

use number_baseball::{Config, Error, Server};

use crate::harness::socket::{HALF_A_HEAD, Socket};
use crate::harness::{Api, TestServer, eventually};

#[test]
fn shutdown_lets_a_running_request_finish_and_closes_the_rest() {
    let test = TestServer::start();
    let api = Api::clone(&test);
    let stuck =
        [Socket::open(&api, ""), Socket::open(&api, HALF_A_HEAD), Socket::mid_request(&api)];
    let mut running = Socket::mid_request(&api);

    let stopping = test.runtime.spawn(test.server.shutdown());
    eventually("the port was closed", || TcpStream::connect(api.address()).is_err());
    running.send("{}");
    running.reply().expect(201);
    test.runtime.block_on(stopping).unwrap();
    stuck.into_iter().for_each(Socket::expect_closed);
}

#[test]
fn a_dropped_server_stops() {
    let test = TestServer::start();
    let address = test.address().to_owned();
    drop(test.server);
    eventually("the port was closed", || TcpStream::connect(&address).is_err());
}

#[tokio::test]
async fn a_bad_setting_is_an_error_that_names_its_flag() {
    let config = Config::default().store("redis://:hunter2@host:port");
    assert!(!format!("{config:?}").contains("hunter2"));
    let error = tokio::spawn(Server::start(config)).await.unwrap().unwrap_err();
    assert!(matches!(error, Error::Setting { flag: "--store", .. }));
    assert!(!format!("{error} {error:?}").contains("hunter2"));
}
