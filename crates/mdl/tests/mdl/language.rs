//! Small programs and their values.

use mdl::{Limits, value as values};

use crate::{TestHost, compile, outcome, run_main, value};

/// Each line is the body of a label, `=>`, and its value.
fn check(cases: &str) {
    for case in cases.lines().filter(|line| !line.trim().is_empty()) {
        let (body, expected) = case.rsplit_once("=>").unwrap();
        assert_eq!(value(body), expected.trim(), "{body}");
    }
}

fn log(body: &str, privileged: bool) -> Vec<String> {
    let mut host = TestHost { privileged, ..TestHost::default() };
    run_main(&compile(&format!("LABEL main({body})")), Limits::default(), &mut host);
    host.log
}

#[test]
fn joining_and_lists() {
    check(
        r#"
        +("red", "fox", "!") => red fox !
        +(player name, "'s", "cap") => Aino's cap
        +("1", "2", "<", ">") => 1 2 <>
        +("tin"& "can", "   lid ") => tincan lid
        or("b,a,,b", " c , A") => b, a, c, A
        and("a, b, c", "c, a, c, d") => c, a
        exclude("a, b, a, B", "b") => a, a, B
        tail("x,y,z") => y,z
        list("abcdefghijklmnopqrstuvwxyz, k") => abcdefghijklmnopqrst, k
        list("äääääääääääääääääääää") => ääääääääääääääääääää
        string tail(strip("Well, OPEN door-2!")) => open door 2
        list(include("catalog", "cat"), include("Catalog", "cat")) => cat
        random("a,, b,") => b
    "#,
    );
}

#[test]
fn truth_and_numbers() {
    check(
        r#"
        list(if(" ", "a", "b"), if("0", "c", "d"), not("")) => b, c, TRUE
        list(=("elm ", "elm"), ==("oak ", "oak"), ===(" Ash", "ASH ")) => oak, ash
        list(quotient("-7", "2"), number(" +007"), times("0", "5")) => -3, 7, 0
        list(quotient("1", "0"), plus("2147483647", "1"), plus(1, 2), quotient("-2147483648", "-1")) =>
        list(=("07", "7"), =("-0", "0"), =(plus("3", "4"), "7"), "007", "+7") => 7, 007, +7
        prog(or else("", "x", set state("y")), get state()) =>
        prog(boolean or("x", set state("y")), get state()) => y
    "#,
    );
}

#[test]
fn variables_have_dynamic_scope() {
    check(
        r#"
        FOR n("5, 12, x, 9, 5", less(n, "10")) => 5, 9, 5
        DEFINE t(prog(SET t("0"), FOR n("1, 2, 3", SET t(plus(t, n))), t)) => 6
        DEFINE n(prog(SET n("a, b"), FOR n(n, "yes"))) =>
        +(SET ghost("boo"), "/", ghost) => boo /
        DEFINE v(prog(GOSUB put("q"), v))) LABEL put(SET v(+(p1, p1)) => q q
        GOSUB f("a", "b", "c", "d")) LABEL f(GOSUB g("z")) LABEL g(list(p1, p2, p4) => z, d
        GOSUB f("5")) LABEL f(if(less(p1, "2"), "1", times(p1, GOSUB f(difference(p1, "1")))) => 120
        GOSUB f("a ")) LABEL f(list(=(p1, "a "), =(prog(p1), "a ")) => a
        GOSUB inner()) LABEL outer(LABEL inner("in"), "out" => in
    "#,
    );
}

#[test]
fn a_no_break_space_is_a_blank_except_in_a_string() {
    assert_eq!(value("\u{a0}+(player\u{a0}name,\u{a0}\"a\u{a0}b\")"), "Aino a\u{a0}b");
}

#[test]
fn printing() {
    check(
        r#"
        print null("owl: who goes there?", "it is", player name) => Owl: Who goes there? It is Aino.
        print null("see a.b", ", 'ok' ") => See a.B , 'ok'
        pprint raw("un", "lock", "ed") => unlocked
        print null("это", "дом") => Это дом.
        print null("café", "öljy") => Café öljy.
        print null("šakki", "Łódź") => Šakki Łódź.
        print null("你好", "世界") => 你好世界
        strip("नमस्ते, दुनिया!") => नमस्ते दुनिया
    "#,
    );
    assert_eq!(log(r#"pprint("a"), print raw("b"), oprint()"#, false), ["Actor: A. ", "Room: b ", "Others:  "]);
    let lines = mdl::wrap_printed("The tide turns, slowly, at the old pier. ", 24);
    assert_eq!(lines, ["The tide turns, ", "slowly, at the old ", "pier. "]);
    assert_eq!(mdl::wrap_printed("äää", 0), ["ä", "ä", "ä"]);
}

#[test]
fn a_refused_function_does_not_evaluate_its_argument() {
    let body = r#"pget(inv()), mattack("troll", pinv()), mheal("nobody", objects())"#;
    assert_eq!(log(body, false), [""; 0]);
    assert_eq!(log(body, true), ["inv[]", r#"pget[""]"#, "pinv[]", r#"mattack["troll", ""]"#]);
}

#[test]
fn submit_needs_a_number_and_a_player() {
    check(r#"list(SUBMIT a("03", player name), SUBMIT a("1", "nobody"), SUBMIT a("x", player name)) => 3"#);
    assert_eq!(log(r#"SUBMIT a("x", inv()), SUBMIT drip("-4", player name)"#, false), ["submit drip 0 Aino"]);
}

#[test]
fn control_sets_the_monster_name() {
    check(
        r#"
        control("TROLL", list(monster name, control("elf", monster name), monster name)) => TROLL, elf, Troll
        prog(SET monster name("x"), control("nobody", set state("ran")), +(monster name, get state())) =>
    "#,
    );
}

#[test]
fn values_never_pass_a_thousand_characters() {
    let part = "ä".repeat(600);
    assert_eq!(value(&format!(r#"+("{part}", "{part}", "'end")"#)), format!("{part}'end"));
    assert_eq!(values::list(["a".repeat(990).as_str(), "seventh", "sixth!"]).len(), 998);
    assert_eq!(values::name_list(std::iter::repeat("12345678")).len(), 978);
    let mut host = TestHost { state: "x".repeat(5000), ..TestHost::default() };
    assert_eq!(run_main(&compile("LABEL main(get state())"), Limits::default(), &mut host).value.len(), 1000);
}

#[test]
fn a_missing_label_is_an_error_and_an_empty_one_is_not() {
    let (missing, empty) = (outcome(&compile("LABEL other()")), outcome(&compile("LABEL main()")));
    assert_eq!((missing.label_found, missing.errors, empty.label_found, empty.errors), (false, 1, true, 0));
}
