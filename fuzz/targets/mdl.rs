#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let source = text::decode(input, text::CodePage::Windows1252);
    mdl::tokens(&source);
    match mdl::Code::compile(&source, &mdl::Limits::default()) {
        Err(errors) => errors.iter().for_each(|error| drop(error.render("fuzz.mdl"))),
        Ok(code) => {
            let formatted = mdl::format(&source).expect("what compiles can be formatted");
            assert_eq!(mdl::format(&formatted).ok().as_ref(), Some(&formatted));
            code.warnings().iter().for_each(|warning| drop(warning.render("fuzz.mdl")));
            let (mut engine, player) = greathall_fuzz::play(greathall_fuzz::empty_world(), []).unwrap();
            for label in code.labels().iter().take(4) {
                engine.run_code(player, &code, label).unwrap();
            }
        }
    }
});
