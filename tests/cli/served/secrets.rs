//! No password or token is taken in the clear from the internet, asked for by a web page, or run as a command.
//!
//! A client of the internet is played by a loopback proxy that forwards a public address, or by settings under which
//! the loopback address counts as no private one.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use serde_json::json;

use super::web_client::{Browser, words_of};
use super::{PASSWORD, Player, Served};

const NOT_ENCRYPTED: &str = "This connection is not encrypted, so this world takes no password";
const NOBODY_IS_PRIVATE: &str = "network.plain_passwords_from = []";
const BEHIND_PROXY: &str = "web.trusted_proxies = ['127.0.0.1']";

impl Served {
    fn accounts(&self) -> String {
        self.scratch.run("user list", "").stdout
    }

    fn through_proxy(&self, address: &str, scheme: &str) -> Browser {
        self.socket(&[("x-forwarded-for", address), ("x-forwarded-proto", scheme)]).unwrap()
    }

    fn http(&self, path: &str, headers: &str) -> String {
        let (mut stream, mut response) = (TcpStream::connect(("127.0.0.1", self.web_port())).unwrap(), String::new());
        stream.write_all(format!("GET {path} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n").as_bytes()).unwrap();
        stream.read_to_string(&mut response).unwrap();
        response
    }
}

#[test]
fn plain_telnet_from_outside_is_asked_for_no_password_and_is_told_which_way_to_use() {
    let served = Served::with(NOBODY_IS_PRIVATE);
    let mut stranger = Player::over_telnet(served.telnet_port());
    let told = String::from_utf8_lossy(&stranger.sends("create aino sesame\r\n").is_closed()).into_owned();
    assert!(told.contains(NOT_ENCRYPTED) && told.contains(&format!("ssh -p {} new@", served.ssh_port())), "{told}");
    assert!(!told.contains("Name:") && !served.accounts().contains("aino"));
    Player::over_ssh(served.ssh_port(), "new", None).says("create aino sesame", "Welcome, Aino.");
}

#[test]
fn those_who_came_in_before_the_rule_stay_but_can_send_no_password() {
    let served = Served::new();
    let (mut boss, mut guest, mut browser) = (served.manager(), served.guest(), served.socket(&[]).unwrap());
    browser.signs_up("bo");
    served.scratch.write("settings.toml", NOBODY_IS_PRIVATE);
    served.scratch.run("reload", "").prints("reloaded");
    assert!(!boss.says("set password", NOT_ENCRYPTED).contains("Old password"));
    boss.says("@adduser cai sesame", NOT_ENCRYPTED);
    boss.says("say still here", "You say");
    guest.says("boss", NOT_ENCRYPTED);
    let answer = browser.asks(json!({ "what": "password", "old": PASSWORD, "new": "another one" }));
    assert!(answer["error"].as_str().unwrap().contains(NOT_ENCRYPTED));
}

#[test]
fn behind_a_proxy_a_login_a_sign_up_and_a_resume_go_by_what_it_forwards() {
    let served = Served::with(BEHIND_PROXY);
    let token = served.through_proxy("203.0.113.9", "https").signs_up("aino");
    served.through_proxy("192.168.1.20", "http").signs_up("bea");
    for address in ["203.0.113.9", "::ffff:203.0.113.9", "2001:db8::7", "unknown"] {
        let mut browser = served.through_proxy(address, "http");
        let welcome = browser.sends(json!({ "type": "hello", "version": 1 })).gets("welcome");
        assert!(welcome["no_login"].as_str().unwrap().contains(NOT_ENCRYPTED));
        for (name, create) in [("aino", false), ("cai", true)] {
            browser.sends(json!({ "type": "login", "name": name, "password": PASSWORD, "create": create }));
            assert_eq!(browser.gets("refused")["message"], welcome["no_login"]);
        }
        assert_eq!(
            browser.sends(json!({ "type": "resume", "token": token })).gets("closed")["message"],
            welcome["no_login"]
        );
    }
    assert!(!served.accounts().contains("cai"));
    let lax = Served::with(&format!("{BEHIND_PROXY}\nnetwork.plain_passwords_from = ['0.0.0.0/0', '::/0']"));
    lax.through_proxy("203.0.113.9", "http").signs_up("cai");
}

#[test]
fn a_token_is_not_taken_over_plain_http_from_outside() {
    let served = Served::with(BEHIND_PROXY);
    let mut aino = served.newcomer("aino");
    aino.says("@token new laptop", "your areas.");
    let token = aino.sees("Put it in").split_whitespace().find(|word| word.len() > 32).unwrap().to_string();
    let ask = |scheme: &str| {
        let forwarded = format!("X-Forwarded-For: 203.0.113.9\r\nX-Forwarded-Proto: {scheme}\r\n");
        served.http("/api/areas", &format!("Host: localhost\r\nAuthorization: Bearer {token}\r\n{forwarded}"))
    };
    assert!(ask("https").starts_with("HTTP/1.1 200"));
    assert!(ask("http").starts_with("HTTP/1.1 403") && ask("http").contains(NOT_ENCRYPTED));
}

#[test]
fn the_command_line_keeps_its_token_when_the_server_would_refuse_it() {
    let served = Served::with(NOBODY_IS_PRIVATE);
    let (relay, port) = (TcpListener::bind("127.0.0.1:0").unwrap(), served.web_port());
    let url = format!("http://{}", relay.local_addr().unwrap());
    let overheard = std::thread::spawn(move || {
        let (mut client, mut request) = (relay.accept().unwrap().0, Vec::new());
        while !request.ends_with(b"\r\n\r\n") {
            let mut byte = [0];
            client.read_exact(&mut byte).unwrap();
            request.extend(byte);
        }
        let mut server = TcpStream::connect(("127.0.0.1", port)).unwrap();
        server.write_all(&request).unwrap();
        std::io::copy(&mut server, &mut client).unwrap();
        String::from_utf8(request).unwrap()
    });
    served.scratch.run(&format!("area list --server {url} --token my-secret"), "").complains(1, NOT_ENCRYPTED);
    assert!(!overheard.join().unwrap().contains("my-secret"));
}

#[test]
fn what_a_web_page_sends_to_the_telnet_port_is_never_read_as_lines() {
    let served = Served::new();
    let starts = [
        "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: text/plain\r\n\r\n".to_string(),
        format!("POST /{} HTTP/1.1\r\n\r\n", "x".repeat(40_000)),
        "OPTIONS * HTTP/1.1\r\n\r\n".to_string(),
        "GET /ws HTTP/1.1\r\nUpgrade: websocket\r\n\r\n".to_string(),
        "\x16\x03\x01\x02\0\x01".to_string(),
        "\0\x03\0\x40!\x12".to_string(),
    ];
    for start in starts {
        let mut page = Player::over_telnet(served.telnet_port());
        let answer = page.sends(format!("{start}\r\n\r\ncreate mallory sesame\r\n")).is_closed();
        assert!(!String::from_utf8_lossy(&answer).contains("Mallory"));
    }
    assert!(!served.accounts().contains("mallory"));
}

#[test]
fn a_browser_that_uses_a_foreign_name_is_told_so() {
    let served = Served::new();
    let page_as = |name: &str| served.http("/", &format!("Host: {name}\r\nAccept: text/html\r\n"));
    assert!(page_as("localhost").starts_with("HTTP/1.1 200"));
    assert!(page_as("other.example").contains("does not answer to that name"));
}

#[test]
fn after_a_new_login_the_rest_of_a_password_is_not_run_as_a_command() {
    let served = Served::new();
    let (mut aino, mut bea) = (served.newcomer("aino"), served.newcomer("bea"));
    aino.says("set password\r\nsesame", "New password: ");
    drop(aino);
    let mut aino = served.returning("aino");
    aino.sees("was closed when your connection ended");
    aino.says("say my secret", "That line was not used.");
    aino.says("\r\nsay done", "You say");
    assert!(!bea.sees("Done.").contains("secret"));
}

#[test]
fn a_line_that_was_hidden_as_it_was_typed_is_neither_run_nor_echoed() {
    let served = Served::new();
    let mut browser = served.socket(&[]).unwrap();
    browser.signs_up("bo");
    let messages = browser.sends(json!({ "type": "line", "text": "say hunter2", "secret": true })).reads_to("prompt");
    assert!(messages.iter().map(words_of).collect::<String>().contains("It was not used."));
    assert!(!json!(messages).to_string().to_lowercase().contains("hunter2"));
}
