#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let folder = greathall_fuzz::folder_of(input, &["A.WRP", "A.PRT", "B.log"]);
    for name in ["A", "B.log"] {
        if let Ok(sets) = cim::read_all(&[cim::Input::guess(&folder.path().join(name))], cim::Options::default()) {
            let universe = cim::Universe::new(&sets[0]);
            std::hint::black_box((universe.one_way(), universe.dead_ends(), universe.route(1, 2, &[])));
        }
    }
});
