#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    if let Ok(imported) = archive::dump::read(input, "fuzz.dmp") {
        let written = archive::dump::write(&imported.world, None);
        archive::dump::read(&written.bytes, "written.dmp").expect("what is written can be read");
        greathall_fuzz::exercise(imported.world);
    }
});
