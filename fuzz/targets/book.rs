#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Ok(book) = persona::book::read(input) {
        let personality = persona::Personality::new(book.pairs);
        let written = persona::book::write(personality.pairs());
        assert_eq!(persona::book::read(&written.bytes).unwrap().pairs, personality.pairs());
        for pair in personality.pairs().iter().take(5) {
            personality.why(&pair.reply);
            assert!(personality.best_match(&pair.sentence, persona::THRESHOLD).is_some());
        }
    }
});
