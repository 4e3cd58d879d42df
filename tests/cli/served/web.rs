//! The web port: its pages, its guards and its protocol. tests/browser has the page itself.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::Command;

use serde_json::{Value, json};
use tungstenite::Message;
use tungstenite::protocol::frame::Frame;
use tungstenite::protocol::frame::coding::{Data, OpCode};

use super::web_client::words_of;
use super::{PASSWORD, Player, Scratch, Served, eventually};

fn request(path: &str, headers: &str) -> String {
    format!("GET {path} HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n{headers}\r\n")
}

fn get(served: &Served, path: &str, headers: &str) -> String {
    let (mut stream, mut response) = (TcpStream::connect(("127.0.0.1", served.web_port())).unwrap(), String::new());
    stream.write_all(request(path, headers).as_bytes()).unwrap();
    stream.read_to_string(&mut response).unwrap();
    response
}

#[test]
fn the_page_comes_in_four_files_under_the_policy_and_is_cached() {
    let served = Served::new();
    let page = get(&served, "/", "");
    let links: std::collections::BTreeSet<&str> = page
        .split("\r\n\r\n")
        .nth(1)
        .unwrap()
        .split('"')
        .filter(|link| link.contains('?') && !link.contains(' '))
        .collect();
    assert_eq!(links.len(), 3, "{links:?}");
    for link in links {
        let response = get(&served, &format!("/{link}"), "");
        assert!(
            ["HTTP/1.1 200", "default-src 'none'", "immutable"].iter().all(|part| response.contains(part)),
            "{link}"
        );
    }
    assert!(get(&served, "/", "").contains("; HttpOnly; SameSite=Lax"));
    let response = get(&served, "/page.js", "");
    let tag = response.lines().find_map(|line| line.strip_prefix("etag: ")).unwrap();
    assert!(get(&served, "/page.js", &format!("If-None-Match: \"old\", {tag}\r\n")).starts_with("HTTP/1.1 304"));
    assert!(get(&served, "/settings.toml", "").starts_with("HTTP/1.1 404"));
}

#[test]
fn health_is_public_and_metrics_are_as_public_as_the_host_says() {
    let (served, proxied) = (Served::new(), "X-Forwarded-For: 192.0.2.7\r\n");
    let _aino = served.newcomer("aino");
    assert!(get(&served, "/healthz", proxied).ends_with("\r\nok\n"));
    let metrics = get(&served, "/metrics", "");
    assert!(metrics.contains("\ngreathall_players 1\n") && metrics.contains("{gateway=\"telnet\"} 1\n"), "{metrics}");
    assert!(get(&served, "/metrics", proxied).starts_with("HTTP/1.1 403"));
    assert!(get(&Served::with("web.metrics = 'public'"), "/metrics", proxied).starts_with("HTTP/1.1 200"));
    assert!(get(&Served::with("web.metrics = 'off'"), "/metrics", "").starts_with("HTTP/1.1 404"));
}

#[test]
fn a_foreign_page_is_refused() {
    let served = Served::with("web.origins = ['https://club.example']");
    let status = |origin: &str| served.socket(&[("origin", origin)]).err();
    assert_eq!(status("https://other.example"), Some(403));
    assert_eq!(status("https://club.example"), None);
    assert_eq!(status(&format!("http://127.0.0.1:{}", served.web_port())), None);
}

#[test]
fn behind_a_trusted_proxy_each_client_has_its_own_limit() {
    let served = Served::with("web.trusted_proxies = ['127.0.0.1']\nlimits.connections_per_address = 1");
    let from = |address| served.socket(&[("x-forwarded-for", address), ("x-forwarded-proto", "https")]);
    let (mut first, _second) = (from("192.0.2.7").unwrap(), from("192.0.2.8").unwrap());
    assert_eq!(from("192.0.2.7").err(), Some(503));
    first.signs_up("aino");
    served.logs("192.0.2.7");
}

#[test]
fn bad_input_costs_only_its_own_connection() {
    let served = Served::new();
    let (mut aino, mut browser) = (served.newcomer("aino"), served.socket(&[]).unwrap());
    assert_eq!(browser.sends(json!({ "type": "line", "text": "look" })).gets("error")["message"], "Log in first.");
    for nonsense in [Message::text("{\"type\":"), Message::text("[".repeat(9000)), Message::binary(vec![1])] {
        browser.0.send(nonsense).unwrap();
        assert!(browser.gets("error")["message"].as_str().unwrap().contains("cannot be read"));
    }
    assert_eq!(browser.sends(json!({ "type": "hello", "version": 1 })).gets("welcome")["version"], 1);
    assert!(browser.sends(json!({ "type": "hello", "version": 2 })).gets("closed").to_string().contains("version 1"));

    for bytes in [vec![b'x'; 70_000], vec![0xff, 0xfe]] {
        let mut browser = served.socket(&[]).unwrap();
        // The server may hang up before it is all sent.
        _ = browser.0.send(Message::Frame(Frame::message(bytes, OpCode::Data(Data::Text), true)));
        match browser.0.read() {
            Ok(Message::Close(Some(close))) => assert!(close.reason.contains("64 KiB")),
            Err(tungstenite::Error::Io(error)) => assert_eq!(error.kind(), std::io::ErrorKind::ConnectionReset),
            other => panic!("{other:?}"),
        }
    }
    aino.says("say still here", "You say");
}

#[test]
fn a_reader_that_stalls_is_dropped_and_holds_up_nobody() {
    let served = Served::with("limits.stalled_seconds = 1\ngame.linger_seconds = 0");
    let (mut aino, mut stalled) = (served.newcomer("aino"), served.socket(&[]).unwrap());
    stalled.signs_up("bo");
    let question = json!({ "type": "ask", "id": 1, "what": "check", "source": "(,".repeat(20_000) });
    for _ in 0..20 {
        _ = stalled.0.send(question.to_string().into());
    }
    aino.says("say still here", "You say");
    eventually("the drop", || get(&served, "/metrics", "").contains("greathall_players 1\n"));
}

#[test]
fn a_visit_resumes_with_exactly_what_was_missed_and_only_with_its_cookie() {
    let (served, cookie) = (Served::new(), [("cookie", "greathall=mine")]);
    let (mut aino, mut first) = (served.newcomer("aino"), served.socket(&cookie).unwrap());
    let token = first.signs_up("bo");
    aino.says("say one", "You say");
    let seen = first.gets("text")["seq"].take();
    drop(first);
    aino.says("say two", "You say");

    let resume = json!({ "type": "resume", "token": token, "seen": seen });
    served.socket(&[]).unwrap().sends(resume.clone()).gets("closed");
    let mut second = served.socket(&cookie).unwrap();
    let missed: String = second.sends(resume.clone()).reads_to("facts").iter().map(words_of).collect();
    assert_eq!(missed, "Aino says, \"Two.\"\n");

    let mut third = served.socket(&cookie).unwrap();
    third.sends(resume.clone()).gets("entered");
    assert_eq!(second.gets("closed")["message"], "You have gone on in another window.");
    third.sends(json!({ "type": "logout" })).gets("closed");
    served.socket(&cookie).unwrap().sends(resume).gets("closed");
    let login = json!({ "type": "login", "name": "bo", "password": PASSWORD });
    served.socket(&[]).unwrap().sends(login).gets("entered");
}

#[test]
fn forms_are_held_to_the_checks_of_typed_commands() {
    let served = Served::new();
    let mut browser = served.socket(&[]).unwrap();
    browser.signs_up("bo");
    let describe = |room: Value| {
        let fields = json!([{ "field": "secondary", "value": { "written": "Mine." }, "based_on": "none" }]);
        json!({ "what": "save", "room": room, "target": "room", "fields": fields })
    };
    let (run, form) = (|line| json!({ "what": "run", "line": line }), json!({ "what": "form", "target": "room" }));
    let is_refused =
        |answer: Value, words| assert!(answer["error"].as_str().is_some_and(|error| error.contains(words)), "{answer}");
    assert!(browser.asks(describe(Value::Null))["value"]["fault"].is_object());
    is_refused(browser.asks(form.clone()), "not yours");
    for gone in ["make", "converse", "set"] {
        is_refused(browser.asks(json!({ "what": gone, "lines": ["look"] })), "has no ask called");
    }
    is_refused(browser.asks(json!({ "what": "form" })), "missing field `target`");
    is_refused(browser.asks(json!({ "what": "form", "target": "x".repeat(20_000) })), "too long");
    browser.asks(run("@workshop"));
    is_refused(browser.asks(describe(1.into())), "You have left that room");
    assert_eq!(browser.asks(describe(Value::Null))["value"], json!({}));
    assert!(browser.asks(form).to_string().contains("Mine."));
    browser.asks(run("@form Shed"));
    is_refused(browser.asks(run("@form Shed")), "in use");
    browser.sends(json!({ "type": "line", "text": "self" }));
    is_refused(browser.asks(run("@hall")), "Answer the question");
}

#[test]
#[ignore = "needs openssl"]
fn the_web_port_speaks_https() {
    let scratch = Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    let make = "req -x509 -newkey ed25519 -nodes -subj /CN=localhost -keyout key.pem -out cert.pem";
    assert!(scratch.command("openssl", make).output().unwrap().status.success());
    let served = Served::within(scratch, "tls = { certificate = 'cert.pem', key = 'key.pem', telnet = 'off' }");
    let mut client = Command::new("openssl");
    client.args(["s_client", "-quiet", "-connect", &format!("127.0.0.1:{}", served.web_port())]);
    Player::through(client).sends(request("/", "")).sees("SameSite=Lax; Secure");
}
