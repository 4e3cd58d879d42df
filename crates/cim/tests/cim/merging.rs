use std::collections::BTreeSet;
use std::time::SystemTime;

use cim::{Set, Summary, merge};

use crate::{reports, set};

fn ports(sectors: &[u16], amount: u32) -> String {
    sectors.iter().map(|sector| format!("{sector} {amount} 1% 1 1% 1 1%\n")).collect()
}

#[test]
fn each_sector_comes_whole_from_the_newest_set_that_explored_it() {
    let older = set(1, "1 8\n2 8\n3 8\n4 8\n5 8\n6 0", &(ports(&[1, 3, 4, 6], 11) + "5 0"));
    let newer = set(2, "1\n3 9\n4 8\n5 8\n6", &ports(&[2, 3], 22));
    let sets = [newer, older];
    let merged = merge(&sets, false);
    let expected_ports = ports(&[1], 11) + &ports(&[3], 22) + "5 0\n" + &ports(&[6], 11);
    assert_eq!(reports(&merged), ["1 8\n2 8\n3 9\n4 8\n5 8\n6\n", &expected_ports]);
    let summary = Summary::new(&sets, &merged);
    assert_eq!((summary.ports_dropped, summary.warps_disagree, summary.inputs[1].sectors_added), (vec![4], vec![3], 2));
    assert_eq!(summary.warnings, [""; 0]);
    assert_eq!(merge(&sets, true).port_sectors().collect::<Vec<_>>(), [1, 2, 3, 4, 6]);
}

#[test]
fn each_kind_of_file_has_its_own_time_and_the_later_name_wins_a_tie() {
    let mut first = set(1, "1 8", &ports(&[1], 11));
    first.ports.modified = Some(SystemTime::now());
    assert_eq!(reports(&merge(&[first, set(1, "1 9", &ports(&[1], 22))], false)), ["1 9\n", &ports(&[1], 11)]);
}

#[test]
fn lines_are_respaced_to_the_widest_input() {
    let narrow = set(1, "   5    1   12\n   6    0", "   5   1300 100% -12810 100%   1940  38% ");
    let merged = merge(&[narrow, set(1, "    7     5", "")], false);
    assert_eq!(
        reports(&merged),
        ["    5     1    12\n    6     0\n    7     5\n", "    5   1300 100% -12810 100%   1940  38% \n"]
    );
}

#[test]
fn many_disagreements_suggest_different_games() {
    let sets = [set(1, "1 2 3\n2 5\n3 6", ""), set(1, "1 3 2\n2 7\n3 8", "")];
    assert!(Summary::new(&sets, &merge(&sets, false)).warnings[0].ends_with("disagree in 2 of 3 shared sectors"));
}

fn random_set(random: &mut fastrand::Rng) -> Set {
    let width = random.usize(..6);
    let (mut warps, mut port_lines) = (format!("{:width$}\n", 1), String::new());
    for sector in 2..40 {
        let targets: String = (0..random.u8(..7)).map(|_| format!(" {:width$}", random.u16(1..60))).collect();
        warps.extend(random.bool().then(|| format!("{sector:width$}{targets}\n")));
        port_lines +=
            &[String::new(), format!("{sector} 0\n"), ports(&[sector], random.u32(..30_000))][random.usize(..3)];
    }
    set(random.u64(..3), &warps, &port_lines)
}

#[test]
fn merging_loses_no_explored_sector_and_a_set_with_itself_is_unchanged() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..300 {
        let sets: Vec<Set> = (0..random.u8(2..5)).map(|_| random_set(&mut random)).collect();
        let keep_ports = random.bool();
        let [warps, ports] = reports(&merge(&sets, keep_ports));
        let read_back = set(0, &warps, &ports);
        assert_eq!(read_back.warnings, [""; 0]);
        assert_eq!(read_back.explored().collect::<BTreeSet<_>>(), sets.iter().flat_map(Set::explored).collect());
        assert_eq!(reports(&merge(&[sets[0].clone(), sets[0].clone()], keep_ports)), reports(&sets[0]));
    }
}
