#![no_main]

// The codec is private to the server, so its files are built here again.
#[path = "../../crates/server/src/telnet/codec.rs"]
pub mod codec;
#[path = "../../crates/server/src/telnet/options.rs"]
pub mod options;

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    let (mut decoder, mut keys, mut replies) = (codec::Decoder::default(), door::KeyDecoder::default(), Vec::new());
    let mut options = options::Options::open(&mut replies);
    let opening = replies.len();
    for event in input.iter().filter_map(|byte| decoder.push(*byte)) {
        match event {
            codec::Event::Data(byte) => drop(keys.feed(&[byte], 0)),
            codec::Event::Negotiation(verb, option) => drop(options.receive(verb, option, &mut replies)),
            codec::Event::Subnegotiation(option, data) => {
                let (mut written, mut reader) = (Vec::new(), codec::Decoder::default());
                codec::write_subnegotiation(option, &data, &mut written);
                let read: Vec<_> = written.into_iter().filter_map(|byte| reader.push(byte)).collect();
                assert_eq!(read, [codec::Event::Subnegotiation(option, data)]);
            }
            codec::Event::Command(_) => {}
        }
    }
    assert!(replies.len() <= opening + input.len(), "negotiation must never answer more than it is sent");
});
