//! A server that gets its own certificate, from Let's Encrypt's test authority on this machine.

use std::net::TcpListener;
use std::process::{Child, Stdio};

use super::tls_client::{CERTIFICATE, key};
use super::{Served, eventually};
use crate::scratch::Scratch;

struct Authority(Child);

impl Drop for Authority {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

/// Its certificates last for 15 seconds, so that a renewal is soon due.
fn start_pebble(scratch: &Scratch, port: u16, management_port: u16, checked_port: u16) -> Authority {
    let config = serde_json::json!({ "pebble": {
        "listenAddress": format!("127.0.0.1:{port}"),
        "managementListenAddress": format!("127.0.0.1:{management_port}"),
        "certificate": "site.pem",
        "privateKey": "site.key",
        "httpPort": free_port(),
        "tlsPort": checked_port,
        "certificateValidityPeriod": 15,
    }});
    scratch.write("pebble.json", config.to_string());
    let mut command = scratch.command("pebble", "-config pebble.json");
    command.env("PEBBLE_VA_NOSLEEP", "1").env("PEBBLE_WFE_NONCEREJECT", "0");
    Authority(command.stdout(Stdio::null()).spawn().unwrap())
}

#[test]
#[ignore = "needs pebble, curl and openssl"]
fn a_domain_gets_a_certificate_for_the_page_and_telnet_and_renews_it() {
    let (scratch, port, management_port) = (Scratch::new(), free_port(), free_port());
    scratch.write("site.pem", CERTIFICATE);
    scratch.write("site.key", key());
    let authority = format!("authority = 'https://localhost:{port}/dir'\nauthority_root = 'site.pem'");
    let mut served = Served::within(scratch, &format!("[tls]\ndomain = 'localhost'\ntelnet = 0\n{authority}"));
    let (web, telnet) = (served.port("https://localhost:"), served.port("localhost port "));
    let curl = |arguments: String| served.scratch.run_program("curl", &format!("-sS --noproxy * {arguments}"), "");

    served.logs("no new certificate for localhost. Check that this machine can reach https://localhost:");
    assert_ne!(curl(format!("http://localhost:{web}/healthz")).code, 0);

    let pebble = start_pebble(&served.scratch, port, management_port, web);
    let fetch_root = format!("--cacert site.pem -o root.pem https://localhost:{management_port}/roots/0");
    eventually("pebble", || curl(fetch_root.clone()).code == 0);
    served.scratch.run("reload", "").prints("reloaded");
    served.logs("got a new certificate");
    curl(format!("--cacert root.pem https://localhost:{web}/")).prints("<!doctype html>");
    let handshake = |served: &Served, port: u16| {
        let arguments = format!("s_client -CAfile root.pem -verify_return_error -connect localhost:{port}");
        let shown = served.scratch.command("openssl", &arguments).stdin(Stdio::null()).output().unwrap().stdout;
        let shown = String::from_utf8_lossy(&shown);
        shown.split("-----").nth(2).filter(|_| shown.contains("Verification: OK")).map(String::from)
    };
    let first = handshake(&served, telnet).unwrap();
    eventually("a renewal", || handshake(&served, telnet).is_some_and(|certificate| certificate != first));

    drop(pebble);
    served.kill();
    served.restart();
    served.logs("using the certificate that was kept");
}
