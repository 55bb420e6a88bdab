//! Servers that are far away, slow or down.

use std::io::{Read, Write};
use std::net::TcpListener;
use std::sync::{Arc, mpsc};

use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use serde_json::json;

use super::home::Home;
use super::{bare_reply, complaint, play, proxy, relay, run, screen};
use crate::harness::{Api, Certificate, TestServer, at_once, free_port};

#[test]
fn a_guess_whose_reply_is_lost_counts_once() {
    let server = TestServer::start();
    let (api, mut lost) = (Api::clone(&server), false);
    let address = proxy(move |mut client| {
        let (request, reply) = relay(&mut client, &api).unwrap();
        if !request.contains("/guesses") || std::mem::replace(&mut lost, true) {
            client.write_all(reply.as_bytes()).unwrap();
        }
    });
    let shown = screen(
        &mut play(&format!("--lang en --secret 280 --server http://{address}/")),
        "238\n280\n",
    );
    assert!(
        shown.contains("Attempt 1: 238\n1B1S\nAttempt 2: 280\n3S\nYou got it in 2 attempts."),
        "{shown}"
    );
}

#[test]
fn https_works_with_a_trusted_certificate_alone() {
    let (server, certificate) = (TestServer::start(), Certificate::new());
    let chain = vec![CertificateDer::from_pem_file(certificate.path("cert")).unwrap()];
    let key = PrivateKeyDer::from_pem_file(certificate.path("key")).unwrap();
    #[allow(deprecated, reason = "the server's own choice of provider")]
    let tls = rustls::ServerConfig::builder().with_no_client_auth();
    let tls = Arc::new(tls.with_single_cert(chain, key).unwrap());
    let api = Api::clone(&server);
    let address = proxy(move |client| {
        let mut client = rustls::StreamOwned::new(
            rustls::ServerConnection::new(Arc::clone(&tls)).unwrap(),
            client,
        );
        if let Some((_, reply)) = relay(&mut client, &api) {
            client.write_all(reply.as_bytes()).unwrap();
        }
    });
    let flags = format!("--lang en --secret 280 --server https://{address}");
    assert!(
        screen(play(&flags).env("SSL_CERT_FILE", certificate.path("cert")), "280\n").contains("3S")
    );
    let stranger = Certificate::new();
    assert!(
        complaint(play(&flags).env("SSL_CERT_FILE", stranger.path("cert"))).contains("certificate")
    );
}

#[test]
fn a_server_that_is_down_or_hangs_is_named() {
    let hanging = TcpListener::bind("127.0.0.1:0").unwrap();
    for port in [free_port(), hanging.local_addr().unwrap().port()] {
        let message = complaint(&mut play(&format!("--lang en --server http://127.0.0.1:{port}")));
        assert!(message.contains(&format!("No answer from http://127.0.0.1:{port}")), "{message}");
    }
}

#[test]
fn a_socks_proxy_is_followed() {
    const HOST: &str = "baseball.invalid";
    let server = TestServer::start();
    let api = Api::clone(&server);
    let address = proxy(move |mut client| {
        let mut greeting = [0; 2];
        client.read_exact(&mut greeting).unwrap();
        client.read_exact(&mut vec![0; greeting[1].into()]).unwrap();
        client.write_all(&[5, 0]).unwrap();
        // The request to connect has five bytes before the host's name, and the port after it.
        let mut request = [0; 5 + HOST.len() + 2];
        client.read_exact(&mut request).unwrap();
        assert_eq!(&request[5..][..HOST.len()], HOST.as_bytes());
        client.write_all(&[5, 0, 0, 1, 0, 0, 0, 0, 0, 0]).unwrap();
        let (_, reply) = relay(&mut client, &api).unwrap();
        client.write_all(reply.as_bytes()).unwrap();
    });
    let mut play = play(&format!("--lang en --secret 280 --server http://{HOST}"));
    assert!(screen(play.env("ALL_PROXY", format!("socks5h://{address}")), "280\n").contains("3S"));
}

#[test]
fn a_proxys_login_is_sent_with_every_request_and_never_shown() {
    let server = TestServer::start();
    let room = server.create_room(json!({}));
    room.join("Mina");
    let api = Api::clone(&server);
    let address = proxy(move |mut client| {
        let Some((request, mut reply)) = relay(&mut client, &api) else { return };
        // This is "jun:hunter@2".
        if !request.contains("authorization: Basic anVuOmh1bnRlckAy\r\n") {
            reply = bare_reply(401);
        }
        let _ = client.write_all(reply.as_bytes());
    });
    let flags = |password| {
        format!("--lang en --name Jun http://jun:{password}@{address}/#room={}", room.code)
    };
    let shown = screen(&mut play(&flags("hunter%402")), "start\nquit\n");
    assert_eq!(room.read()["status"], "playing");
    assert!(shown.contains("put user:password@ back") && !shown.contains("hunter"), "{shown}");
    let server_flag = format!("--server http://jun:hunter%402@{address}");
    let invited = format!("--lang en http://{address}/#room={} {server_flag}", room.code);
    assert!(screen(&mut play(&invited), "").contains("Mina"));
    let welcome = Home::new().run(&format!("login --name Jun {server_flag}"), "");
    assert!(welcome.contains("is not saved") && !welcome.contains("hunter"), "{welcome}");
    let misplaced = run(&mut play("--hard http://jun:hunter2@example.com"), b"").stderr;
    let misplaced = String::from_utf8(misplaced).unwrap();
    assert!(misplaced.contains("--hard") && !misplaced.contains("hunter"), "{misplaced}");
    let message = complaint(&mut play(&flags("hunter3")));
    assert!(message.contains("401") && !message.contains("hunter"), "{message}");
    let message =
        String::from_utf8(run(&mut play("--server jun:hunter2@example.com"), b"").stderr).unwrap();
    assert!(message.contains("--server") && !message.contains("hunter"), "{message}");
}

#[test]
fn a_proxy_is_followed_only_for_its_own_scheme_and_never_to_loopback() {
    let cases: [(_, &[_], _); 4] = [
        ("baseball.invalid", &["HTTPS_PROXY"], false),
        ("exempt.invalid", &["HTTP_PROXY"], false),
        ("127.0.0.2", &["HTTP_PROXY", "ALL_PROXY"], false),
        ("baseball.invalid", &["http_proxy"], true),
    ];
    at_once(cases.len(), |index| {
        let (host, variables, is_followed) = cases[index];
        let (used, uses) = mpsc::channel();
        let proxy_url = format!("http://{}", proxy(move |_client| used.send(()).unwrap()));
        let mut play = play(&format!("--server http://{host}:{}", free_port()));
        play.env("NO_PROXY", "exempt.invalid")
            .envs(variables.iter().map(|name| (name, &proxy_url)));
        complaint(&mut play);
        assert_eq!(uses.try_recv().is_ok(), is_followed, "{host} {variables:?}");
    });
}
