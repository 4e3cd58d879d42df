//! The patterns of verbs.

use lua::{Pattern, Placeholder, Value};

use crate::world::{ANN, BOX, GROCER};

fn matched(pattern: &str, line: &str) -> String {
    let mut resolve = |placeholder, words: &str| match (placeholder, words.to_lowercase().as_str()) {
        (Placeholder::This, "grocer") => Some(GROCER),
        (Placeholder::Held | Placeholder::Thing, "box" | "box on wheels") => Some(BOX),
        (Placeholder::Person, "ann") => Some(ANN),
        _ => None,
    };
    let show = |value: &Value| match value {
        Value::Text(text) => text.clone(),
        Value::Number(number) => number.to_string(),
        Value::Handle(handle) => handle.kind.name().into(),
        _ => "nil".into(),
    };
    let values = Pattern::parse(pattern).unwrap().matches(line, &mut resolve);
    values.map_or("no".into(), |values| values.iter().map(show).collect::<Vec<_>>().join("|"))
}

#[test]
fn lines_are_matched() {
    let cases = [
        ("buy {text} [from {self}]", "Buy an apple from the Grocer!", "apple"),
        ("buy {text} [from {self}]", "buy Tea from China", "Tea from China"),
        ("buy {text} [from {self}]", "buy", "no"),
        ("hang|put {held} on {self}", "put the box on wheels on grocer", "item"),
        ("hang | put {held} on {self}", "hang hat on grocer", "no"),
        ("pay {person} [{number} [coins|coin]]", "pay ann three coins", "player|3"),
        ("pay {person} [{number} [coins|coin]]", "pay ann", "player|nil"),
        ("dial {number}", "dial -2.5.", "-2.5"),
        ("dial {number}", "dial inf", "no"),
        ("ring the bell", "ring bell", ""),
        ("ring bell", "RING  a bell?", ""),
        ("ring bell", "ring bells", "no"),
        ("answer {text}", "answer a", "a"),
        ("answer a|b", "answer a", ""),
        ("write {text}", "write “Mind the gap”", "Mind the gap"),
        ("öffne {text}", "ÖFFNE 图书馆。", "图书馆"),
        ("[please] sing", "sing", ""),
        ("{text}", "", "no"),
    ];
    for (pattern, line, expected) in cases {
        assert_eq!(matched(pattern, line), expected, "{pattern} on {line}");
    }
}

#[test]
fn a_long_line_takes_few_lookups() {
    let pattern = Pattern::parse(&"{text} {thing} ".repeat(12)).unwrap();
    let line: String = (0..400).map(|word| format!("w{word} ")).collect();
    let mut lookups = 0;
    let mut resolve = |_, _: &str| {
        lookups += 1;
        None
    };
    assert_eq!(pattern.matches(&line, &mut resolve), None);
    assert!((1..=64).contains(&lookups), "{lookups}");
}

#[test]
fn a_bad_pattern_says_why() {
    let cases = [
        ("get {thnig}", "did you mean `{thing}`?"),
        ("get {item}", "there are {self}, {held}, {thing}, {person}, {number} and {text}"),
        ("get {held", "is no placeholder"),
        ("get [it", "a `[` with no `]`"),
        ("get|", "`|` goes between two words"),
        (" ", "empty"),
        ("@hall", "never reaches a verb"),
    ];
    for (pattern, expected) in cases {
        let fault = Pattern::parse(pattern).unwrap_err();
        assert!(fault.contains(expected), "{fault}");
    }
}
