//! An area in a `.zip`, as each system packs it and as a stranger might.

use std::io::{Cursor, Write};

use archive::folder::area::AreaSource;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const AREA: &[u8] = b"entrance = 'area'";
const ROOM: &[u8] = b"[[room]]\nname = 'Area'";

fn packed(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (path, bytes) in files {
        writer.start_file(*path, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn refusal(bytes: &[u8]) -> String {
    AreaSource::unzip("hut.zip", bytes).err().unwrap().to_string()
}

#[test]
fn an_area_is_found_however_it_was_packed() {
    let litter: [(&str, &[u8]); 3] =
        [("__MACOSX/hut/._area.toml", b"\xff"), ("hut/.git/area.toml", b"\xff"), ("hut/map.png", b"\xff")];
    for (main, room) in [
        ("area.toml", "rooms/area.toml"),
        ("./hut/AREA.TOML", "./hut/rooms/area.toml"),
        ("hut\\area.toml", "hut\\rooms\\area.toml"),
        ("work/ann/hut/area.toml", "work/ann/hut/rooms/area.toml"),
    ] {
        let source =
            AreaSource::unzip("Hut.zip", &packed(&[&[(main, AREA), (room, ROOM)], &litter[..]].concat())).unwrap();
        let folder = source.parse(&mdl::Limits::default()).unwrap();
        assert_eq!(source.destination("bea", None), "bea/hut", "{main}");
        assert_eq!(
            Vec::from_iter(folder.bundle.fingerprints().into_keys()),
            ["room area", "start of room area", "start of the area", "the area"]
        );
    }
}

#[test]
fn one_that_is_huge_nested_or_leads_outside_is_refused() {
    let (deep, blanks) = ("a/".repeat(9) + "x.toml", vec![b' '; 5 << 20]);
    for (path, bytes, cause) in [
        ("../x.toml", ROOM, "`../x.toml` leads outside the archive"),
        ("hut\\..\\..\\x.png", ROOM, "leads outside"),
        ("/etc/x.toml", ROOM, "leads outside"),
        ("C:/x.toml", ROOM, "leads outside"),
        (&deep, ROOM, "nested more than 8 folders deep"),
        ("hut/inner.zip", ROOM, "another archive inside this one"),
        ("hut/rooms/x.toml", &blanks, "unpacks to more than the limit of 4 MiB"),
        ("./hut/area.toml", AREA, "is in it twice"),
        ("shed/area.toml", AREA, "several areas, such as hut/ and shed/"),
        ("hut/rooms/x.toml", b"\n\xe4", "hut.zip/hut/rooms/x.toml, line 2"),
    ] {
        let refusal = refusal(&packed(&[("hut/area.toml", AREA), (path, bytes)]));
        assert!(refusal.contains(cause), "{refusal}");
    }
    let names: Vec<String> = (0..10_001).map(|number| number.to_string()).collect();
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    names.iter().for_each(|name| writer.add_directory(name.as_str(), SimpleFileOptions::default()).unwrap());
    assert!(refusal(writer.finish().unwrap().get_ref()).contains("limit of 10,000 files"));

    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer.add_symlink("area.toml", "../../secret.toml", SimpleFileOptions::default()).unwrap();
    assert!(refusal(writer.finish().unwrap().get_ref()).contains("is a link"));
    assert!(refusal(&b"PK\x05\x06".repeat(100_000)).contains("other archives"));
}

#[test]
fn damage_at_any_byte_gives_a_refusal_or_the_same_files() {
    let whole = packed(&[("area.toml", AREA), ("rooms/area.toml", ROOM)]);
    for at in 0..whole.len() {
        assert!(AreaSource::unzip("hut.zip", &whole[..at]).is_err());
        let mut damaged = whole.clone();
        damaged[at] ^= 0xff;
        let texts = AreaSource::unzip("hut.zip", &damaged).into_iter().flat_map(|source| source.files.into_values());
        assert!(texts.into_iter().all(|text| [AREA, ROOM].contains(&text.as_bytes())), "{at}");
    }
}

#[test]
fn a_zip_that_is_taken_bit_by_bit_equals_one_that_is_packed_whole() {
    let long = ROOM.repeat(20_000);
    let files = [("a/area.toml", AREA), ("b/long.toml", &long), ("c/empty.toml", b""), ("d/area.toml", AREA)];
    let mut packer = archive::zip::Packer::default();
    let parts = files.map(|(path, bytes)| {
        packer.add([(path.to_string(), bytes)]);
        packer.take_finished()
    });
    assert!(parts[1..].iter().all(|part| !part.is_empty()));
    assert!([parts.concat(), packer.finish()].concat() == packed(&files));
}
