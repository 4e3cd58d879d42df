//! The formatter, the highlighter and the tracer.

use mdl::{Code, Limits, Run, TokenKind};

use crate::{TestHost, compile, outcome};

#[test]
fn format_lays_out_calls_and_keeps_comments() {
    let source = r#"! A guard.
LABEL   enter ( pprint ( "hi" , ) )


LABEL say(if(include(strip(speech),"open sesame"),print("the door swings wide open"),print("no")) ! why
, ! not
 "a"&"b")"#;
    let expected = r#"! A guard.
- LABEL enter(pprint("hi"))

- LABEL say(
  if(
    include(strip(speech), "open sesame"),
    print("the door swings wide open"),
    print("no")
  ), ! why
  ! not
  "a"&
    "b"
)
"#;
    assert_eq!(mdl::format(source).unwrap(), expected);
}

fn random_expression(random: &mut fastrand::Rng, depth: usize, out: &mut Vec<&'static str>) {
    if depth == 0 || random.u8(..3) == 0 {
        let leaves: [&[&str]; 6] = [
            &["x"],
            &["player  name"],
            &["\" a long string, with a comma \""],
            &["\"open\n"],
            &["\"a\"&", "\"b\""],
            &["\"7\""],
        ];
        return out.extend(leaves[random.usize(..leaves.len())]);
    }
    out.extend([["prog", "list", "or", "print null"][random.usize(..4)], "("]);
    for _ in 0..random.usize(1..4) {
        random_expression(random, depth - 1, out);
        out.push(",");
    }
    out.truncate(out.len() - random.usize(..2));
    out.push(")");
}

#[test]
fn format_is_idempotent_and_changes_no_meaning() {
    let mut random = fastrand::Rng::with_seed(1);
    let comments = |source: &str| source.matches("! note").count();
    for _ in 0..1500 {
        let mut pieces = vec!["-", "LABEL main", "("];
        random_expression(&mut random, 3, &mut pieces);
        pieces.extend([")", "-", "LABEL other", "(", ")"]);
        let gaps = ["", "", "", "", " ", "\n", "\n\n\t", " ! note\n", "\n! note \n\n", ""];
        let sparse = random.bool();
        let mut gap = || if sparse && random.u8(..8) > 0 { "" } else { gaps[random.usize(..gaps.len())] };
        let source: String = pieces.iter().flat_map(|piece| [gap(), piece]).collect();
        let formatted = mdl::format(&source).unwrap();
        assert_eq!(mdl::format(&formatted).unwrap(), formatted, "{source}");
        assert_eq!(comments(&formatted), comments(&source), "{source}");
        assert_eq!(outcome(&compile(&formatted)), outcome(&compile(&source)), "{source}");
    }
}

#[test]
fn no_text_panics_a_reader() {
    let mut random = fastrand::Rng::with_seed(2);
    let pieces = [
        "LABEL main(",
        "if(",
        ")",
        ")",
        ",",
        "\"",
        "&",
        "-",
        "!",
        "\n",
        "\r",
        "ä",
        " ",
        "\u{85}",
        "|",
        "J1:0",
        "1:0:0:0:",
        "x",
    ];
    for _ in 0..20_000 {
        let mark = ["", "", "!! verbatim source\n", "!! verbatim atoms\n"][random.usize(..4)];
        let text = (0..random.usize(..10)).fold(mark.to_owned(), |text, _| text + pieces[random.usize(..pieces.len())]);
        assert!(mdl::tokens(&text).iter().all(|token| text.get(token.bytes.clone()).is_some()));
        assert_eq!(Code::compile(&text, &Limits::default()).is_ok(), mdl::format(&text).is_ok(), "{text:?}");
        if let Ok(code) = Code::from_atoms(vec![text]) {
            assert_eq!(outcome(&compile(&code.listing())), outcome(&code));
        }
    }
}

#[test]
fn tokens_have_kinds_and_utf16_positions() {
    let tokens = mdl::tokens("LABEL  a(not(\"😀\", x), zz( ! c");
    let words = tokens.iter().filter(|token| token.kind != TokenKind::Punctuation);
    let words: Vec<_> = words.map(|token| (token.kind, token.start, token.end)).collect();
    use TokenKind::*;
    let expected = [
        (Keyword, 0, 5),
        (Label, 7, 8),
        (Function, 9, 12),
        (String, 13, 17),
        (Variable, 19, 20),
        (Unknown, 23, 25),
        (Comment, 27, 30),
    ];
    assert_eq!(words, expected);
}

#[test]
fn a_trace_shows_each_call_with_its_value_and_steps() {
    let trace = |source| {
        let run = Run { label: "main", variables: &[], limits: Limits::default(), trace: true };
        let (code, mut host) = (compile(source), TestHost::default());
        let traced = mdl::run(&code, &run, &mut host);
        assert_eq!(traced.steps, outcome(&code).steps);
        traced.trace
    };
    let entries = trace(r#"LABEL main(if(plus("1", "2"), GOSUB f("a"), "no")) LABEL f(p1)"#);
    let shown: Vec<_> = entries.iter().map(|entry| (entry.depth, &*entry.call, &*entry.value, entry.steps)).collect();
    let expected = [
        (0, "LABEL main(…)", "a", 9),
        (1, r#"if("3", "a", …)"#, "a", 9),
        (2, r#"plus("1", "2")"#, "3", 5),
        (2, r#"GOSUB f("a")"#, "a", 9),
        (3, "LABEL f(…)", "a", 9),
    ];
    assert_eq!(shown, expected);
    let runaway = trace("LABEL main(inv(), GOSUB main())");
    assert_eq!((runaway.len(), runaway[0].finished, runaway[1].finished), (mdl::MAX_TRACE_ENTRIES, false, true));
}
