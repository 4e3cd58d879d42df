#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    drop(arcade::Pack::load(&greathall_fuzz::folder_of(input, &["FUZZ.csv"]).path().join("FUZZ.csv")));
    drop(arcade::Pack::load(&greathall_fuzz::folder_of(input, &["FUZZ.qa", "FUZZ.REF"]).path().join("FUZZ.qa")));
});
