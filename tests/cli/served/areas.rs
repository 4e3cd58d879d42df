//! A builder works from their own machine, with a token.

use std::io::{Read, Write};
use std::net::TcpStream;

use super::{CERTIFICATE, GREATHALL, PASSWORD, Player, Scratch, Served, eventually, tls_client};
use crate::scratch::Ran;

const WALK: &str = r#"{"id":"bell","steps":[{"send":"ring","see":["Rung 1."]},{"send":"up","room":"belfry"}]}"#;

/// A machine with no world on it.
struct Laptop {
    scratch: Scratch,
    server: String,
}

impl Laptop {
    fn of(builder: &mut Player, served: &Served) -> Laptop {
        let server =
            format!("--server http://127.0.0.1:{} --token {}", served.web_port(), new_token(builder, "laptop"));
        Laptop { scratch: Scratch::new(), server }
    }

    fn area(&self, command: &str) -> Ran {
        self.scratch.run(&format!("area {command} {}", self.server), "")
    }

    fn edit(&self, path: &str, from: &str, to: &str) {
        self.scratch.write(path, self.scratch.read(path).replace(from, to));
    }
}

pub(super) fn new_token(builder: &mut Player, name: &str) -> String {
    let said = builder.says(&format!("@token new {name}"), "GREATHALL_TOKEN");
    said.split(|sign: char| !sign.is_ascii_hexdigit() && sign != '-').find(|word| word.len() > 33).unwrap().into()
}

fn build_tower(builder: &mut Player) {
    builder.says("@area new Tower", "Others come");
    builder.says("set room primary Cold walls.", "is set");
    builder.says("form Belfry", "Belfry");
    builder.says("link up Belfry down", "Belfry");
    let bell =
        "verb('ring', function(player) self.data.n = (self.data.n or 0) + 1 player:tell(`Rung {self.data.n}.`) end)";
    builder.says(&format!("set room lua {bell}"), "\n");
    builder.says("ring", "Rung 1.");
}

#[test]
fn a_token_lists_exports_and_pushes_under_its_owners_rights_and_quotas() {
    let served = Served::new();
    let (mut ann, mut bea) = (served.newcomer("Änne"), served.newcomer("bea"));
    build_tower(&mut ann);
    let (anns, beas) = (Laptop::of(&mut ann, &served), Laptop::of(&mut bea, &served));
    anns.area("list").prints("änne/tower");
    anns.area("export tower tower").prints("now holds änne/tower");
    anns.edit("tower/rooms/tower.toml", "Cold", "Warm");
    anns.area("push tower --dry-run").prints("change room tower");
    ann.says("look", "Cold walls.");
    anns.area("push tower").prints("änne/tower now matches");
    anns.area("push tower").prints("nothing changed");
    ann.says("look", "Warm walls.");
    ann.says("@undo", "Undone: pushed");
    anns.area("push tower").complains(1, "changed in the game since the folder last matched it: room tower");
    anns.area("push tower --force").prints("now matches");

    assert!(!beas.area("list").prints("Area").stdout.contains("tower"));
    beas.area("export änne/tower stolen").complains(1, "is not yours");
    beas.scratch.write("hut/area.toml", "[[room]]\nname = 'Hut'");
    beas.area("push hut --as änne/tower --force").complains(1, "bea may not build");
    beas.area("push hut").prints("bea/hut now matches");
    ann.says("@area share bea", "can now build");
    beas.area("export änne/tower tower.zip").prints("now holds");
    beas.area("push tower.zip --as änne/tower").prints("nothing changed");

    beas.scratch.write("hut/rooms/r.toml", String::from_iter((0..5000).map(|n| format!("[[room]]\nname = 'r{n}'\n"))));
    beas.area("push hut").complains(1, "quota of 20 rooms");
    beas.scratch.write("hut/rooms/r.toml", "");
    beas.scratch.write("hut/walks.jsonl", format!("{WALK}\n").repeat(10_000));
    beas.area("push hut").complains(1, "quota of 1000000 bytes");
    beas.scratch.write("hut/walks.jsonl", format!("{WALK}\n{{"));
    beas.area("push hut").complains(1, "hut/walks.jsonl, line 2: this is not a walk");
}

#[test]
fn a_token_is_stored_hashed_outlasts_a_crash_and_ends_by_withdrawal_ban_or_new_password() {
    let mut served = Served::new();
    let (mut ann, _) = (served.newcomer("ann"), served.manager());
    let token = new_token(&mut ann, "laptop");
    served.kill();
    let stored = served.all_that_is_stored();
    assert!(stored.contains("laptop") && !stored.contains(&token[..32]));
    served.restart();
    let url = format!("http://localhost:{}/", served.web_port());
    let list = |token: &str| {
        let mut command = served.scratch.command(GREATHALL, &format!("area list --server {url}"));
        let output = command.env("GREATHALL_TOKEN", token).output().unwrap();
        if output.status.success() { "works".into() } else { String::from_utf8(output.stderr).unwrap() }
    };
    assert_eq!(list(&token), "works");
    assert!(list("").contains("needs a token") && list(&token.replace("616e6e", "626f7373")).contains("is wrong"));

    let (mut ann, mut boss) = (served.returning("ann"), served.returning("boss"));
    let other = new_token(&mut ann, "desk");
    ann.says("@token", "laptop");
    ann.says("@token withdraw laptop", "is withdrawn");
    assert!(list(&token).contains("withdrawn") && list(&other) == "works");
    boss.says("@ban ann", "banned ann");
    boss.says("@unban ann", "lifted");
    assert!(list(&other).contains("withdrawn"));

    let third = new_token(&mut served.returning("ann"), "phone");
    served.scratch.run("user passwd ann", PASSWORD).prints("is set");
    assert!(list(&third).contains("withdrawn"));

    let mut stream = TcpStream::connect(("127.0.0.1", served.web_port())).unwrap();
    let token = new_token(&mut boss, "desk");
    write!(stream, "GET /api/backups HTTP/1.1\r\nhost: localhost\r\nauthorization: Bearer {token}\r\n\r\n").unwrap();
    let mut answer = String::new();
    stream.read_to_string(&mut answer).unwrap();
    assert!(answer.contains("A token is good only for areas."), "{answer}");
}

#[test]
fn https_needs_a_certificate_that_the_machine_trusts() {
    let scratch = Scratch::new();
    scratch.run("world rebuild", "").prints("3 rooms");
    scratch.write("cert.pem", CERTIFICATE);
    scratch.write("key.pem", tls_client::key());
    scratch.write("none.pem", "");
    let served = Served::within(scratch, "[tls]\ncertificate = 'cert.pem'\nkey = 'key.pem'\ntelnet = 'off'");
    let token = new_token(&mut served.newcomer("ann"), "laptop");
    served.scratch.write("hut/area.toml", "[[room]]\nname = 'Hut'");
    let push = format!("area push hut --server https://localhost:{} --token {token}", served.web_port());
    for (trusted, works) in [("none.pem", false), ("cert.pem", true)] {
        let output = served.scratch.command(GREATHALL, &push).env("SSL_CERT_FILE", trusted).output().unwrap();
        assert_eq!(output.status.success(), works, "{output:?}");
    }
}

#[test]
fn a_walk_that_never_ends_is_cut_short_and_holds_nobody_up() {
    let served = Served::new();
    let mut ann = served.newcomer("ann");
    let laptop = Laptop::of(&mut ann, &served);
    laptop.scratch.write("hut/area.toml", "[[room]]\nname = 'Hut'");
    let endless = r#"{"id":"endless","steps":[{"wait":604800,"tries":10000,"see":["never"]}]}"#;
    laptop.scratch.write("hut/walks.jsonl", format!("{endless}\n{WALK}"));
    laptop.area("push hut").prints("now matches");
    std::thread::scope(|scope| {
        let test = scope.spawn(|| laptop.area("test hut"));
        let mut answered = 0;
        eventually("the verdict", || {
            ann.says("@token", "laptop");
            answered += 1;
            test.is_finished()
        });
        test.join().unwrap().prints_and_fails("step 1 was not finished").prints_and_fails("it was not played");
        assert!(answered > 20, "{answered}");
    });
}

#[test]
#[ignore = "needs git"]
fn an_area_goes_from_one_served_world_through_git_to_another_and_its_walks_pass_there() {
    let (first, second) = (Served::new(), Served::new());
    let (mut ann, mut bea) = (first.newcomer("ann"), second.newcomer("bea"));
    build_tower(&mut ann);
    let (anns, beas) = (Laptop::of(&mut ann, &first), Laptop::of(&mut bea, &second));
    let git = |laptop: &Laptop, command: &str| {
        let who = "-c user.name=Ann -c user.email=ann@example.org -c commit.gpgsign=false";
        laptop.scratch.run_program("git", &format!("{who} {command}"), "").prints("")
    };
    anns.area("export tower draft").prints("now holds");
    anns.scratch.write("draft/walks.jsonl", WALK);
    anns.area("push draft").prints("change the area");

    // The walk now comes out of the world, not out of the folder in which it was written.
    anns.area("export tower tower").prints("now holds");
    for command in ["init -q tower", "-C tower add .", "-C tower commit -qm Tower"] {
        git(&anns, command);
    }
    // With the line ends that git gives on Windows.
    git(&beas, &format!("clone -q -c core.autocrlf=true {} tower", anns.scratch.path("tower").display()));
    assert!(
        beas.scratch.read("tower/rooms/tower.luau").contains("ring")
            && beas.scratch.read("tower/area.toml").contains('\r')
    );
    beas.area("push tower").prints("bea/tower now matches");
    beas.area("test bea/tower").prints("1 walk passed, 0 failed");
    bea.says("@visit bea/tower", "Cold walls.");
    bea.says("ring", "Rung 1.");
    bea.says("up", "Belfry");

    anns.edit("tower/rooms/tower.luau", "Rung", "Tolled");
    git(&anns, "-C tower commit -qam Toll");
    git(&beas, "-C tower pull -q");
    beas.area("push tower").prints("change room tower");
    beas.area("test tower").prints_and_fails("did not see \"Rung 1.\"");
    bea.says("down", "Cold walls.");
    bea.says("ring", "Tolled 2.");
    ann.says("ring", "Rung 2.");
}

#[test]
fn a_download_holds_each_area_of_each_owner_once() {
    let served = Served::new();
    let (mut boss, mut ann, _) = (served.manager(), served.newcomer("ann"), served.newcomer("idle"));
    build_tower(&mut boss);
    // Her default area and this one want the same folder.
    ann.says("@workshop\r\n@area new Default", "Others come");
    let download = |token: String, owners: &str| {
        let agent: ureq::Agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let request = agent.post(format!("http://127.0.0.1:{}/api/zip", served.web_port()));
        request.header("authorization", format!("Bearer {token}")).send(format!(r#"{{"owners": {owners}}}"#)).unwrap()
    };
    assert_eq!(download(new_token(&mut ann, "laptop"), r#"[null, "boss"]"#).status(), 422);

    let mut answer = download(new_token(&mut boss, "laptop"), r#"["ann", "ANN", "idle", null, "boss"]"#);
    assert_eq!(answer.headers()["greathall-areas"], "3");
    let areas = archive::folder::area::AreaSource::unzip_all("all.zip", &answer.body_mut().read_to_vec().unwrap());
    let mut origins = Vec::from_iter(areas.unwrap().iter().flat_map(|area| area.origins()));
    origins.sort();
    assert_eq!(origins, ["ann", "ann/default", "boss/tower"]);
}
