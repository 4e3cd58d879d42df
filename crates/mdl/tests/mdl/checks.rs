//! Errors and warnings.

use mdl::{Code, Limits, NameKind};

use crate::compile;

fn errors(source: &str) -> Vec<String> {
    Code::compile(source, &Limits::default()).unwrap_err().iter().map(ToString::to_string).collect()
}

fn warnings(source: &str) -> Vec<String> {
    compile(source).warnings().into_iter().map(|warning| warning.message).collect()
}

#[test]
fn one_mistake_gives_one_message() {
    for (body, message) in [
        ("pprnt()", "there is no function `pprnt`; did you mean `pprint`?"),
        ("gosub other()", "there is no function `gosub other`; did you mean `GOSUB other`?"),
        ("GOSUB othre()", "there is no label `othre`; did you mean `other`?"),
        ("SET(x)", "there is no function `SET`; SET needs a name, as in `SET x(…)`"),
        ("if(x)", "`if` takes 2 or 3 arguments, not 1: if(test, then, otherwise)"),
        ("LABEL main()", "there is already a label `main`"),
        ("not(x", "`LABEL main(` is never closed: a `)` is missing"),
        ("x)", "this `)` closes nothing"),
        ("x,,y", "an argument is missing before this comma; write \"\" for an empty one"),
        ("\"a\" \"b\"", "expected `,` or `)` before this"),
        ("\"a\" & \"b\"", "to continue a string, put `&` directly after its closing quote"),
        ("print(\"hi)", "this string has no closing quote, so it takes the rest of the line"),
        ("plus(-1, x)", "`-` cannot stand here; a number goes in quotes, as in \"-1\""),
        ("print(“hi”)", "text goes between straight quotes (\"), not curly ones"),
        ("_x", "a name cannot start with `_`"),
        ("SET abcdefghijklmnopq(x)", "this name has 21 characters with its keyword; the limit is 20"),
    ] {
        assert_eq!(
            errors(&format!("- LABEL main({body})\n- LABEL other(GOSUB main())")),
            [format!("line 1: {message}")]
        );
    }
}

#[test]
fn parsing_goes_on_up_to_twenty_errors() {
    assert_eq!(errors("LABEL a(,)\r\nLABEL b(x y z\rLABEL c(not())").len(), 3);
    assert_eq!(errors("LABEL a(,)\r\nLABEL b(,)\rLABEL c(,)")[2][..7], *"line 3:");
    assert_eq!(errors(&"nope()\n".repeat(1000)).len(), 20);
}

#[test]
fn an_error_underlines_its_place_in_at_most_200_characters() {
    let render = |source: &str| Code::compile(source, &Limits::default()).unwrap_err()[0].render("a.mdl");
    let expected = "a.mdl:2:12: error: there is no function `zzz`\n 2 |  LABEL äö( zzz())\n   |            ^^^";
    assert_eq!(render("\n\tLABEL äö( zzz())"), expected);
    let long = render(&format!("{0}zzz(){0}", "inv() ".repeat(500)));
    let lines: Vec<&str> = long.lines().collect();
    assert_eq!((lines[1].len(), lines[1].find("zzz")), (205, lines[2].find('^')));
    assert!(!render("zzz(\"\x1b[2J\")").contains('\x1b'));
}

#[test]
fn a_variable_is_reported_if_some_path_leaves_it_unbound() {
    let bound = "LABEL say(DEFINE x(GOSUB f(a b, speech, speech, speech))) LABEL f(x, p1, p4, FOR i(i, i), GOSUB f())";
    assert_eq!(warnings(bound), ["the variable `a b` has no value in the label `say`"]);
    assert_eq!(
        warnings("LABEL say(DEFINE x(GOSUB f())) LABEL enter(GOSUB g()) LABEL g(GOSUB f()) LABEL f(x)"),
        ["the variable `x` has no value in the label `f` (reached by enter > g > f)"]
    );
    let hints = warnings("LABEL look(pinv, 12, playername)");
    let hints: Vec<&str> = hints.iter().map(|warning| warning.split_once("; ").unwrap().1).collect();
    assert_eq!(
        hints,
        ["to call the function, write `pinv()`", "a number goes in quotes: \"12\"", "did you mean `player name`?"]
    );
}

#[test]
fn a_label_that_nothing_runs_is_reported() {
    assert_eq!(
        warnings(r#"LABEL entre(SUBMIT tick("1", player name), SUBMIT tock("1", player name)) LABEL tick()"#),
        [
            "the game never fires the label `entre`, and nothing calls it; did you mean `enter`?",
            "there is no label `tock`; did you mean `tick`?"
        ]
    );
}

#[test]
fn constant_names_are_listed_with_their_function() {
    let things = compile(r#"LABEL say(get("a, b"), move(speech), control("Troll", pmove("a, b")))"#).named_things();
    let things: Vec<_> = things.iter().map(|thing| (thing.kind, thing.name.as_str(), thing.function)).collect();
    use NameKind::*;
    assert_eq!(
        things,
        [(Room, "a, b", "pmove"), (Object, "a", "get"), (Object, "b", "get"), (Person, "Troll", "control")]
    );
}
