#![no_main]

use std::sync::Arc;

use language::{Language, Noun, Value, message};

libfuzzer_sys::fuzz_target!(|source: &str| {
    _ = language::check(source, false);
    // A stored catalogue is used whether or not it passes the check.
    let language = Language::new("es", Some(&Arc::from(source)));
    let items = Value::list([Noun::common("la llave"), Noun { count: 3, ..Noun::common("coin") }]);
    for message in [message!("inventory", items), message!("take", item = Noun::common("lamp")), message!("wait")] {
        let text = language.text(message);
        assert!(text.len() < 110_000 + source.len() && text.chars().all(text::is_printable));
    }
    language.own_meaning_of(source.lines().last().unwrap_or_default(), &mut |_, words| Some(words.into()));
});
