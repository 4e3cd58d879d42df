use std::fs;
use std::time::SystemTime;

use cim::{Input, Options, Set, Universe, merge, read_all};

use crate::{reports, set};

#[test]
fn a_terminals_leavings_go_and_noise_is_named() {
    let warps =
        ": I\r\r\x1b[1;32m   1\x1b[0m    2\0    9\x083\r   2 ~}x\r   3 1 2 3 4 5 6 7\r70000 1\r   4    9\r   4    1\r";
    let set = set(0, warps, "5 -12000 100% 0 0% - 1 7%\n6 1 101% 1 1% 1 1%\n7 1 2");
    assert_eq!(reports(&set), ["   1    2    3\n   4    1\n", "5 -12000 100% 0 0% - 1 7%\n"]);
    let places: Vec<&str> = set.warnings.iter().map(|warning| &warning[..9]).collect();
    assert_eq!(places, ["SET.WRP:4", "SET.WRP:5", "SET.WRP:6", "SET.PRT:2", "SET.PRT:3"]);
    assert_eq!(Universe::new(&set).port(5).map(|port| (port.letters(), port.class())), Some(("BSB".into(), 2)));
}

#[test]
fn a_wrong_file_is_named() {
    let port = "5 1 1% 1 1% 1 1%";
    for (warps, ports, file) in
        [("", "", "A.WRP"), (port, "1 2", "A.WRP"), ("1 2", "1 2", "A.PRT"), ("1 2", "Dear Sir", "A.PRT")]
    {
        assert!(Set::from_text("A", warps, ports, SystemTime::now()).unwrap_err().to_string().starts_with(file));
    }
}

#[test]
fn a_log_gives_its_reports_and_plots_but_not_the_play_around_them() {
    let log = "Command [TL=00:00:00]:\n12 34\n: \n   1    3\n   3    1\n   8 0\n: \n   1 0\n   3 1 1% 1 1% 1 1%\n\
               : \nFM > 1\n  TO > 734\n1 > 3 > (975) >\n734\n\n: ENDINTERROG\n56 78\n\
               The shortest path (1 hops, 3 turns) from sector 734 to sector 9 is:\n\n(734) > (9)\n";
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("play.cap"), log).unwrap();
    let sets = read_all(&[Input::guess(&folder.path().join("PLAY.CAP"))], Options { strict: true, keep_ports: false });
    let merged = merge(&sets.unwrap(), false);
    assert_eq!(reports(&merged), ["   1    3\n   3    1\n   8 0\n", "   1 0\n   3 1 1% 1 1% 1 1%\n"]);
    let universe = Universe::new(&merged);
    assert_eq!((universe.route(1, 9, &[]), universe.is_explored(975)), (Some(vec![1, 3, 975, 734, 9]), false));
}

#[test]
fn a_log_without_a_port_report_drops_no_ports() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("log"), ": \n1 2\n").unwrap();
    let mut sets = read_all(&[Input::Log(folder.path().join("log"))], Options::default()).unwrap();
    sets.push(set(0, "1 2", "1 1 1% 1 1% 1 1%"));
    assert_eq!(merge(&sets, false).port_sectors().count(), 1);
}

#[cfg(target_os = "linux")]
#[test]
fn the_exact_case_wins_and_other_ambiguity_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["game.wrp", "GAME.WRP", "Game.Prt", "old.sct", "OLD.PRT"] {
        fs::write(folder.path().join(name), "").unwrap();
    }
    let warp_file =
        |base| Input::Base(folder.path().join(base)).files().map(|files| files[0].file_name().unwrap().to_owned());
    assert_eq!(["game", "GAME.prt", "Old"].map(|base| warp_file(base).unwrap()), ["game.wrp", "GAME.WRP", "old.sct"]);
    assert!(warp_file("gAme").unwrap_err().to_string().contains("could mean"));
}
