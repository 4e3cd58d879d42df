#![no_main]

#[path = "../../crates/lua/tests/lua/generator.rs"]
mod generator;
#[path = "../../crates/lua/tests/lua/world.rs"]
mod world;

// The input is taken once as source, and once as the choices that make a script which is sure to compile.
libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let source = text::decode(input, text::CodePage::Windows1252);
    for fault in lua::Scripts::default().check(&source, &mut lua::NoLibraries) {
        fault.render("fuzz.luau");
    }
    generator::exercise(&source);
    let _ = lua::data::show(&source, &mut |_| None);
    let generated = generator::script(input, true);
    let [once, again] = [(); 2].map(|()| generator::exercise(&generated));
    assert!(!once.starts_with("not loaded"), "{once}\n{generated}");
    assert!(once == again || [once, again].concat().contains("took too long"), "{generated}");
});
