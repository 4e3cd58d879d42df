#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Ok(init) = archive::init::parse(&text::decode(input, text::CodePage::Latin1), "MONSTER.INIT") {
        let mut engine = engine::Engine::new(greathall_fuzz::empty_world(), init.rules, 1, 0);
        if let Ok(player) = engine.enter(&engine::Arrival::new("tester")) {
            ["health", "show levels", "score all", "@workshop", "show quotas"]
                .into_iter()
                .for_each(|line| engine.line(player, line));
            engine.advance(200_000);
        }
    }
});
