#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let source = text::decode(input, text::CodePage::Windows1252);
    let files = ["world.toml", "rooms/house.toml", "monsters/butler.toml", "monsters/butler.mdl"]
        .into_iter()
        .zip(source.split(char::from(12)));
    if let Ok(imported) = archive::folder::read_files("fuzz", files, &mdl::Limits::default()) {
        assert_eq!(imported.world.faults().iter().find(|fault| !matches!(fault, world::Fault::Unpaired { .. })), None);
        greathall_fuzz::exercise(imported.world);
    }
});
