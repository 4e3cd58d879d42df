#![no_main]

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    // A small file may rightly take seconds to decode, which would starve the search.
    if (1 << 18..=media::MOST_PIXELS).contains(&media::pixels_in(input)) {
        return;
    }
    if let Ok(kept) = media::clean(input, None) {
        assert!(kept.file.width.max(kept.file.height) <= media::LONGEST_SIDE);
        assert_eq!(media::clean(&kept.bytes, None), Ok(kept));
    }
});
