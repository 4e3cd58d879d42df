#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let typed = String::from_utf8_lossy(input);
    let (engine, _) = greathall_fuzz::play(greathall_fuzz::empty_world(), typed.lines().take(100)).unwrap();
    assert_eq!(engine.world().faults(), []);
});
