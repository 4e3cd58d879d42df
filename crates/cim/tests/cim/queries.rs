use std::collections::BTreeSet;
use std::path::Path;

use cim::{Goal, Input, Options, Universe, Warp, merge, read_all};

use crate::set;

/// 1, 2 and 3 are a ring that opens on unexplored 9. Behind 3 is the tunnel 4-5, which 2 warps into.
fn small() -> Universe {
    let ports = "1 - 10 1% - 500 50% 900 100%\n2 - 1 100% 1000 100% - 901 100%\n5 1 1% 1 1% 1 1%";
    Universe::new(&set(0, "1 3 2 9\n2 1 3 5 6\n3 1 2 4\n4 3 5\n5 4\n6 2", ports))
}

#[test]
fn routes_keep_to_avoids() {
    let universe = small();
    assert_eq!(universe.route(1, 5, &[1]), Some(vec![1, 2, 5]));
    assert_eq!(universe.route(1, 5, &[2]), Some(vec![1, 3, 4, 5]));
    assert_eq!(
        [universe.route(1, 5, &[5]), universe.route(9, 1, &[]), universe.route(7, 7, &[7])],
        [None, None, Some(vec![7])]
    );
    assert_eq!(universe.nearest(3, Goal::Port("Bxx".parse().unwrap()), &[], 9), [[3, 1], [3, 2]]);
    assert_eq!(universe.nearest(6, Goal::Unexplored, &[], 1), [[6, 2, 1, 9]]);
}

#[test]
fn shapes_are_found() {
    let universe = small();
    assert_eq!((universe.one_way(), universe.dead_ends()), (vec![Warp { from: 2, to: 5 }], vec![6]));
    let [tunnel] = &universe.bubbles(2..=4)[..] else { panic!() };
    assert_eq!(
        (tunnel.gate, &tunnel.interior, tunnel.tunnel, &tunnel.back_doors),
        (3, &vec![4, 5], true, &universe.one_way())
    );
    assert_eq!(universe.bubbles(1..=5).iter().map(|bubble| &bubble.interior).collect::<Vec<_>>(), [&[2, 3, 4, 5, 6]]);
}

#[test]
fn capacity_counts_for_the_traded_products() {
    let pairs = |masks: &str, capacity| small().pairs(masks.parse().unwrap(), capacity).len();
    assert_eq!(
        [pairs("xsb_XBS", 900), pairs("xBS_xSB", 901), pairs("BBS_BSB", 900), pairs("Bxx_Bxx", 2)],
        [1, 0, 1, 0]
    );
}

#[test]
#[ignore = "needs ../shared"]
fn a_real_game_gives_the_reference_figures() {
    let base = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/cim/GAME2020");
    let merged =
        merge(&read_all(&[Input::Base(base.clone()), Input::Base(base.clone())], Options::default()).unwrap(), false);
    assert_eq!(merged.warps.to_text(), std::fs::read_to_string(base.with_extension("WRP")).unwrap());
    assert_eq!(merged.ports.to_text(), std::fs::read_to_string(base.with_extension("PRT")).unwrap());

    let universe = Universe::new(&merged);
    let warps: Vec<u16> = universe.explored().flat_map(|sector| universe.warps(sector)).copied().collect();
    let edge: BTreeSet<&u16> = warps.iter().filter(|sector| !universe.is_explored(**sector)).collect();
    assert_eq!(
        [universe.explored().count(), warps.len(), merged.port_sectors().count(), edge.len()],
        [806, 2388, 299, 161]
    );
    assert_eq!((universe.one_way().len(), universe.dead_ends().len()), (35, 63));
    assert_eq!(universe.dead_ends()[..5], [20, 42, 52, 105, 113]);
    let pairs = ["xBS_xSB", "BBS_SSB", "BxS_SxB", "BSx_SBx", "BBS_BSB", "xxB_xxB", "xxS_xxS"];
    let pairs = pairs.map(|masks| universe.pairs(masks.parse().unwrap(), 0));
    assert_eq!((pairs[0][0], pairs.map(|pairs| pairs.len())), ([42, 370], [27, 3, 20, 29, 11, 49, 35]));
    let bubbles = universe.bubbles(2..=50);
    assert_eq!((bubbles.len(), bubbles.iter().filter(|bubble| bubble.gapped).count()), (13, 1));
    assert_eq!((bubbles[0].gate, &bubbles[0].interior), (85, &vec![399, 576, 707]));
    assert_eq!(
        [universe.route(1, 734, &[]).unwrap(), universe.route(1, 734, &[3]).unwrap()],
        [[1, 3, 975, 734], [1, 5, 156, 734]]
    );
}
