#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let folder = greathall_fuzz::folder_of(
        input,
        &["RoomData.txt", "ItemData.txt", "MessageData.txt", "VerbData.txt", "Adventure.ini"],
    );
    if let Ok(game) = adventure::Game::load(folder.path()) {
        adventure::check(&game);
        adventure::map(&game);
    }
});
