use persona::{Learned, Pair, Personality, TeachError, book};

fn pair(sentence: &str, reply: &str) -> Pair {
    Pair { sentence: sentence.into(), reply: reply.into() }
}

#[test]
fn a_book_in_the_original_form_comes_back_byte_for_byte() {
    let original = b"Hello\r\n..Well met.\r\n.Caf\x82?\r\n.....hm\r\nHELLO\r\n..Again?\r\n\x1a";
    let personality = Personality::new(book::read(original).unwrap().pairs);
    assert_eq!(personality.pairs()[1], pair(".Café?", "...hm"));
    assert_eq!(book::write(personality.pairs()).bytes, original);
}

#[test]
fn every_way_of_saving_reads_the_same() {
    let utf16: Vec<u8> = "\u{feff}Sää?\r\n..Sade.\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let saved: [&[u8]; 4] = [
        &utf16,
        b"S\x84\x84?\n\r..Sade.\n\r\x1aJunk",
        "\u{feff}\n Sää? \r\r..Sade.".as_bytes(),
        "Sää?\n.. Sade.".as_bytes(),
    ];
    for bytes in saved {
        let book = book::read(bytes).unwrap();
        assert_eq!((book.pairs, book.skipped), (vec![pair("Sää?", "Sade.")], 0), "{bytes:?}");
    }
}

#[test]
fn utf8_is_written_when_code_page_437_would_not_read_back() {
    for reply in ["日本", "├ñ"] {
        let written = book::write(&[pair("Hi", reply)]);
        assert!(written.is_utf8 && written.bytes.starts_with(b"\xef\xbb\xbf"));
        assert_eq!(book::read(&written.bytes).unwrap().pairs, [pair("Hi", reply)]);
    }
}

#[test]
fn bad_lines_are_skipped_and_named() {
    let long = "x".repeat(4097);
    let book =
        book::parse(&format!("..orphan\nAlone\nHi\n..One\n..\n..Two\n{long}\n..lost\n?!\n..lost\nLast")).unwrap();
    assert_eq!(book.pairs, [pair("Hi", "One"), pair("Hi", "Two")]);
    assert_eq!(book.warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [1, 2, 5, 7, 9, 11]);
    assert_eq!(book::parse("Hi\n..a\0b").unwrap_err().line, 2);
}

#[test]
fn reading_twice_changes_nothing() {
    let mut personality = Personality::new([pair("Hello!", "Hi.")]);
    let learned = personality.learn(vec![pair("hello", "Hi."), pair("hello", "Yes?")]);
    assert_eq!(learned, Ok(Learned { added: 1, already_known: 1 }));
}

#[test]
fn what_is_taught_cannot_break_a_book() {
    assert_eq!(Pair::new(". ..well\x1a\nthen", " so\x1b "), Ok(pair("well then", "so")));
    assert_eq!(Pair::new("...", "so"), Err(TeachError::NoWords));
    assert_eq!(Pair::new("well", &"x".repeat(4095)), Err(TeachError::TooLong));
}
