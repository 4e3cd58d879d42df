//! Pictures and sounds on a real server, and on their way through folders and `.zip`s.

use std::fs;

use serde_json::{Value, json};
use ureq::http::Response;

use super::areas::new_token;
use super::{Player, Scratch, Served};

pub(super) const DRAWING: &[u8] = include_bytes!("../../../crates/media/tests/samples/drawing.gif");
const TONE: &[u8] = include_bytes!("../../../crates/media/tests/samples/tone.mp3");
const HUT: &str = "[[room]]\nname = 'Hut'\npicture = 'Old Map.gif'\ncaption = 'A map.'\nsound = 'wind'\n";

impl Served {
    fn request(&self, path: &str, headers: &[(&str, &str)], body: Option<&[u8]>) -> Response<Vec<u8>> {
        let agent: ureq::Agent = ureq::Agent::config_builder().http_status_as_error(false).proxy(None).build().into();
        let request = ureq::http::Request::builder().uri(format!("http://127.0.0.1:{}{path}", self.web_port()));
        let request = headers.iter().fold(request, |request, (name, value)| request.header(*name, *value));
        let request = request.method(if body.is_some() { "POST" } else { "GET" }).body(body.unwrap_or_default());
        agent.run(request.unwrap()).unwrap().map(|mut body| body.read_to_vec().unwrap())
    }

    /// Gives the stored file's hash, or the refusal.
    fn upload(&self, token: &str, file: &str, bytes: &[u8]) -> Result<String, String> {
        let authorization = [("authorization", &*format!("Bearer {token}"))];
        let answer =
            self.request(&format!("/api/media?area=ann/hut&file={file}"), &authorization, Some(bytes)).into_body();
        let row: Value = serde_json::from_slice(&answer).map_err(|_| String::from_utf8_lossy(&answer).into_owned())?;
        Ok(row["file"]["hash"].as_str().unwrap().into())
    }
}

pub(super) fn builder_of_hut(served: &Served) -> (Player, String) {
    let mut ann = served.newcomer("ann");
    ann.says("@area new Hut", "Others come");
    let token = new_token(&mut ann, "laptop");
    (ann, token)
}

#[test]
fn an_upload_outlasts_a_crash_and_is_served_only_to_a_browser_that_may_see_it() {
    let mut served = Served::new();
    let (mut ann, token) = builder_of_hut(&served);
    let [map, wind] =
        [("map.gif", DRAWING), ("wind.mp3", TONE)].map(|(file, bytes)| served.upload(&token, file, bytes).unwrap());
    assert_eq!(
        served.upload(&token, "song.mp3", DRAWING).unwrap_err(),
        "song.mp3 is named as a sound, but holds a picture.\n"
    );
    assert!(served.upload(&token, "cat.png", b"<html>").unwrap_err().starts_with("cat.png is a web page."));
    ann.says("set area picture map", "map");
    ann.says("@publish", "as version 1");
    let code = super::plays::link_of(&mut ann);
    served.kill();
    served.restart();

    let status = |path: String, cookie: &str| served.request(&path, &[("cookie", cookie)], None).status().as_u16();
    let (login, guest) = ("greathall=crumb", format!("greathall_guest={}", "0a".repeat(16)));
    assert_eq!(["", login, &guest].map(|cookie| status(format!("/media/{map}"), cookie)), [404; 3]);
    assert_eq!([&map, &wind].map(|hash| status(format!("/media/{hash}?game={code}"), "")), [200, 404]);
    let page = served.request(&format!("/play/{code}"), &[], None).into_body();
    assert!(String::from_utf8(page).unwrap().contains(&format!("/media/{map}?game={code}")));

    let mut bea = served.socket(&[("cookie", login)]).unwrap();
    bea.signs_up("bea");
    let mut visitor = served.socket(&[("cookie", &guest)]).unwrap();
    visitor.sends(json!({ "type": "guest", "code": code })).gets("prompt");
    assert_eq!([login, &guest].map(|cookie| status(format!("/media/{wind}"), cookie)), [200; 2]);
    let picture = served.request(&format!("/media/{map}"), &[("cookie", login)], None);
    let headers = ["content-type", "x-content-type-options", "cache-control"].map(|name| &picture.headers()[name]);
    assert_eq!(headers, ["image/png", "nosniff", "private, max-age=31536000, immutable"]);
    let part = served.request(&format!("/media/{map}"), &[("cookie", login), ("range", "bytes=1-3")], None);
    assert_eq!((part.status().as_u16(), &part.body()[..]), (206, &b"PNG"[..]));
    let beyond = served.request(&format!("/media/{map}"), &[("cookie", login), ("range", "bytes=9999999-")], None);
    assert_eq!(beyond.status(), 416);

    let mut ann = served.returning("ann");
    ann.says("set area closed yes", "yes");
    ann.says("@unpublish", "shelf");
    assert_eq!([login, &guest].map(|cookie| status(format!("/media/{wind}"), cookie)), [404; 2]);
}

#[test]
fn files_go_through_a_push_an_export_a_zip_an_undo_and_a_rebuilt_world() {
    let mut served = Served::new();
    let (_, token) = builder_of_hut(&served);
    let laptop = Scratch::new();
    let area = |served: &Served, command: &str| {
        laptop.run(&format!("area {command} --server http://127.0.0.1:{} --token {token}", served.web_port()), "")
    };
    laptop.write("hut/area.toml", HUT);
    laptop.write("hut/media/Old Map.gif", DRAWING);
    laptop.write("hut/media/credits.txt", "Drawn by a model.");
    assert!(
        area(&served, "push hut --dry-run --force").stderr.contains("names the sound `wind`, which is not in media/")
    );
    laptop.write("hut/media/wind.mp3", &TONE[..20]);
    area(&served, "push hut --force").complains(1, "hut/media/wind.mp3: this file is a damaged MP3 file");
    laptop.write("hut/media/wind.mp3", TONE);
    area(&served, "push hut --force").prints("now matches");
    served.kill();
    served.restart();

    area(&served, "export hut hut --force").prints("now holds");
    assert_eq!(fs::read_dir(laptop.path("hut/media")).unwrap().count(), 3, "the originals stay, with no copies");
    area(&served, "export hut copy").prints("now holds");
    area(&served, "export hut hut.zip").prints("now holds");
    for source in ["hut", "copy", "hut.zip"] {
        area(&served, &format!("push {source} --as ann/hut")).prints("nothing changed");
    }
    fs::remove_file(laptop.path("copy/media/old-map.png")).unwrap();
    area(&served, "push copy").prints("change the area");
    let mut ann = served.returning("ann");
    assert!(!ann.says("look", "Exits").contains("[A map.]"));
    ann.says("@undo", "Undone");
    ann.says("look", "[A map.]");

    let host = &served.scratch;
    host.run("world dump out.dmp", "").complains(1, "its list of pictures and sounds");
    host.run("world export all", "").prints("now holds");
    host.run("world build all --world second.db", "").prints("now holds");
    host.run("area export ann/hut again --world second.db", "").prints("now holds");
    assert_eq!(
        fs::read(host.path("again/media/wind.mp3")).unwrap(),
        fs::read(laptop.path("copy/media/wind.mp3")).unwrap()
    );
    host.run("area push again --user ann --as ann/shed", "").prints("now matches");
    host.run("play --from again", "look\n").prints("[A map.]");
}
