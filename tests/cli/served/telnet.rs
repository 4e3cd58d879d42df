//! Telnet's options, byte by byte.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::{PASSWORD, Player, Served};

fn subnegotiation(option: u8, data: impl AsRef<[u8]>) -> Vec<u8> {
    [&[255, 250, option], data.as_ref(), &[255, 240]].concat()
}

#[test]
fn a_mud_client_gets_colour_its_width_prompt_marks_and_data() {
    let served = Served::new();
    let mut client = Player::over_telnet(served.telnet_port());
    client.sends(b"\xff\xfb\x1f\xff\xfb\x18\xff\xfd\x19\xff\xfd\xc9\xff\xfd\x46\xff\xfd\x63");
    client.sends(subnegotiation(31, [0, 30, 0, 255, 255]));
    for name in ["MUDLET", "ANSI-256COLOR", "MTTS 13", "MTTS 13"] {
        client.sends(subnegotiation(24, format!("\0{name}")));
    }
    client.sees("\x01NAME\x02the Great Hall\x01PLAYERS\x020\x01UPTIME\x02");
    client.sees(b"\xff\xfc\x63");

    client.says(&format!("create aino {PASSWORD}"), "\x1b[1;36m");
    client.sees("Char.Vitals {");
    assert!(client.sees(b"> \xff\xef").contains(r#""name":"Great Hall","num":1"#));
    assert!(client.says("say one two three four five six", "six").contains("\r\n"));
    client.sends(subnegotiation(201, "core.PING")).sees(subnegotiation(201, "Core.Ping"));
    assert!(!client.says("@workshop", "Workshop\",").contains("Char.Vitals"));
    client.says("quit", subnegotiation(201, "Core.Goodbye"));
}

#[test]
fn echo_is_off_from_the_first_password_to_the_last() {
    let served = Served::new();
    let mut client = served.guest();
    client.says("create aino", b"\xff\xfb\x01Choose a password: ");
    client.sends(b"\xff\xfd\x01");
    assert_eq!(client.says("one way", "again: "), "\r\nThe same password again: ");
    let shown = client.sends("another\r\nsesame\r\nsesame\r\n").receives(b"Welcome");
    assert_eq!(shown.windows(2).filter(|pair| matches!(pair, [251 | 252, 1])).collect::<Vec<_>>(), [[252, 1]]);
}

#[test]
fn latin_1_is_spoken_when_the_client_or_the_player_chooses_it() {
    let served = Served::new();
    let (mut old, mut modern) = (served.newcomer("old"), served.newcomer("modern"));
    old.sends(b"\xff\xfd\x2a").sees(";UTF-8;ISO-8859-1;US-ASCII");
    old.sends(subnegotiation(42, "\x02 iso-8859-1")).sends(b"say s\xe4\xff\xff\r\0").sees(b"S\xe4\xff\xff.");
    modern.sees("Säÿ.");
    modern.says("@display encoding ascii\r\nsay sää", "Saa.");
}

#[test]
fn compression_is_one_stream_that_ends_when_the_client_asks() {
    let served = Served::new();
    let mut client = served.newcomer("aino");
    client.sends(b"\xff\xfd\x56").sees(subnegotiation(86, ""));
    let mut other = served.newcomer("eero");
    client.sends("say squeezed\r\n");
    other.sees("Squeezed.");
    let rest = client.sends(b"\xff\xfe\x56quit\r\n").is_closed();
    let (mut inflater, mut inflated) = (flate2::bufread::ZlibDecoder::new(&rest[..]), Vec::new());
    inflater.read_to_end(&mut inflated).unwrap();
    assert!(String::from_utf8_lossy(&inflated).contains("Eero steps into the world."));
    assert!(String::from_utf8_lossy(inflater.into_inner()).contains("Farewell."));
}

#[test]
fn a_stalled_reader_is_dropped_and_delays_nobody() {
    let served = Served::with("[limits]\nstalled_seconds = 1\ncommands_per_second = 0");
    let mut aino = served.newcomer("aino");
    let mut stalled = TcpStream::connect(("127.0.0.1", served.telnet_port())).unwrap();
    stalled
        .write_all(
            format!("create stalled {PASSWORD}\r\n@workshop\r\nset room primary {}\r\n", "x".repeat(7000)).as_bytes(),
        )
        .unwrap();
    aino.sees("Stalled steps into the world.");
    let flood = std::thread::spawn(move || while stalled.write_all("look\r\n".repeat(100).as_bytes()).is_ok() {});
    aino.says("say can you hear me", "You say");
    served.logs("left user=\"stalled\" quit=false");
    flood.join().unwrap();
    aino.says("@visit stalled", "waiting for a connection");
}

#[test]
fn a_flood_of_negotiation_costs_only_its_connection() {
    let served = Served::new();
    let (mut aino, mut flooder) = (served.newcomer("aino"), served.guest());
    flooder.sends(b"\xff\xfd\x63".repeat(5000)).sees("too many telnet commands");
    flooder.is_closed();
    aino.says("say still here", "You say");
}

#[test]
fn input_past_the_rate_waits_and_none_is_lost() {
    let served = Served::with("[limits]\ncommands_per_second = 200\ncommand_burst = 5");
    let mut aino = served.newcomer("aino");
    let started = std::time::Instant::now();
    aino.sends((0..205).map(|number| format!("say {number}!\n")).collect::<String>());
    (0..205).for_each(|number| _ = aino.sees(format!("\"{number}!")));
    assert!(started.elapsed().as_millis() > 900);
}

/// Answers TTYPE with each of the names in turn, after `delay`, and gives the greeting.
fn greeted_as(client: &mut Player, names: &[&str], delay: u64) -> String {
    client.sends(b"\xff\xfb\x18");
    for name in names {
        assert!(!client.sees(subnegotiation(24, [1])).contains("Welcome"));
        std::thread::sleep(std::time::Duration::from_millis(delay));
        client.sends(subnegotiation(24, format!("\0{name}")));
    }
    client.sees("Name: ")
}

#[test]
fn the_greeting_waits_for_a_distant_client_to_name_its_terminal() {
    let served = Served::new();
    let greeting = |names: &[&str], delay| greeted_as(&mut Player::over_telnet(served.telnet_port()), names, delay);
    assert!(!greeting(&["MUDLET", "ANSI-256COLOR", "MTTS 77"], 150).contains('\x1b'));
    assert!(greeting(&["TINYFUGUE", "ANSI-ATTR", "ANSI", "UNKNOWN"], 0).contains('\x1b'));
    assert!(!greeting(&["UNKNOWN", "UNKNOWN"], 0).contains('\x1b'));
}

#[test]
fn a_client_that_has_no_utf_8_is_sent_none() {
    let served = Served::new();
    let rejects = [b"\xff\xfd\x2a".to_vec(), subnegotiation(42, [3])].concat();
    let accepts = [b"\xff\xfd\x2a".to_vec(), subnegotiation(42, "\x02UTF-8")].concat();
    let cases: [(&[u8], _, _); 5] = [
        (&rejects, ["OLD", "MTTS 1"], "Saa."),
        (&rejects, ["OLD", "OLD"], "Saa."),
        (&[], ["OLD", "MTTS 1"], "Saa."),
        (&rejects, ["NEW", "MTTS 5"], "Sää."),
        (&accepts, ["NEW", "MTTS 1"], "Sää."),
    ];
    for (number, (charset, names, heard)) in cases.into_iter().enumerate() {
        let mut client = Player::over_telnet(served.telnet_port());
        greeted_as(client.sends(charset), &names, 0);
        client.says(&format!("create pupil{number} {PASSWORD}\r\nsay sää"), heard);
    }
}

#[test]
fn gmcp_tells_of_doors_and_containers_and_obeys_darkness() {
    let served = Served::new();
    let mut aino = served.newcomer("aino");
    aino.says(
        "@workshop\r\nmake chest\r\nset object chest container in\r\nform Cellar\r\nlink northeast Cellar southwest",
        "leads",
    );
    aino.says("set exit northeast closable yes\r\nclose northeast", "You close");
    aino.sends(b"\xff\xfd\xc9").sends(subnegotiation(201, r#"Core.Supports.Set ["Room 1", "Char.Items 1"]"#));
    aino.sees(r#""doors":{"ne":"closed"}"#);
    aino.sees(r#""holds":"in""#);
    aino.says("set room dark yes", r#""dark":true"#);
    aino.sees(r#"{"items":[],"location":"room"}"#);
}
