//! `MONSTER.INIT`.

use std::fs;

use archive::init;
use world::Privileges;

use crate::sample;

const ADDED_IN_1_06: &str = "CHARTABLE:\nchar \"!\" special ! a comment\nEND OF CHARTABLE\ndatabase_poltime: 0 ::1
CLOSED MESSAGE:\n  Go \"away!\n\nEND OF MESSAGE\nmdl_buffers: 20\nallow_dcl_access: true\nwhatever follows\n";

fn settings() -> String {
    fs::read_to_string(sample("monster.init")).unwrap()
}

#[test]
fn the_settings_become_rules() {
    let init::Init { rules, rebuild_ok, root, warnings, .. } = init::parse(&settings(), "m.init").unwrap();
    assert_eq!(
        (rules.administrator.as_str(), rebuild_ok, root.as_str(), warnings),
        ("keeper", true, "GAMES:[MONSTER]", vec![])
    );
    let levels: Vec<_> =
        rules.levels.iter().map(|level| (level.name.as_str(), level.experience, level.health, level.hidden)).collect();
    let expected = [
        ("Guest", 0, 10, false),
        ("Old hand", 100, 20, false),
        ("Ghost", 9000, 30, true),
        ("Archwizard", i32::MAX, 500, false),
    ];
    assert_eq!(levels, expected);
    assert_eq!(rules.level(100).grants, Privileges::POOF | Privileges::MONSTER);
    assert_eq!((rules.quotas.rooms, rules.quotas.min_rooms, rules.quotas.min_accepts), (12, 3, 2));
    assert_eq!((rules.max_experience, rules.protected_experience), (8000, 7000));
    assert_eq!(rules.playtime.unwrap(), "+++++++++--------+++++++");
}

#[test]
fn the_closed_message_comes_from_the_file_or_from_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("MONSTER.INIT");
    fs::write(folder.path().join("ilmoitus.txt"), b"Suljettu p\xe4ivisin.\r\n").unwrap();
    fs::write(&path, settings()).unwrap();
    assert_eq!(init::read(&path).unwrap().rules.closed_message, ["Suljettu päivisin."]);

    fs::write(&path, (settings() + ADDED_IN_1_06).replace('\n', "\r\n")).unwrap();
    let init = init::read(&path).unwrap();
    assert_eq!(init.rules.closed_message, ["  Go \"away!", ""]);
    assert_eq!(init.warnings.iter().map(|warning| warning.line.unwrap()).collect::<Vec<_>>(), [24, 32]);
}

#[test]
fn a_playtime_of_the_wrong_length_closes_every_hour() {
    let init = init::parse(&settings().replace("--------", ""), "m.init").unwrap();
    assert_eq!((init.rules.playtime.unwrap(), init.warnings.len()), ("-".repeat(24), 1));
}

#[test]
fn an_error_names_its_line() {
    for (from, to, message) in [
        ("min_room: 3", "min_room: -3", "line 20: expected a number from 0 to 2147483647 for min_room, found `-3`"),
        ("min_room: 3", "min_room:", "line 20: `min_room:` needs a value"),
        ("min_room: 3", "", "line 21: the file ends without the setting `min_room:`"),
        (
            "min_room:",
            "minroom:",
            "line 20: expected a setting such as `min_room:`, found `minroom: 3`; did you mean `min_room`?",
        ),
        (
            "END OF LEVELTABLE",
            "",
            "line 12: expected `name, experience, privileges, health, factor, power, hidden` or `END",
        ),
    ] {
        let problem = init::parse(&settings().replace(from, to), "m.init").unwrap_err().to_string();
        assert!(problem.starts_with(&format!("m.init, {message}")), "{problem}");
    }
}
