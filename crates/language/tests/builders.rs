//! A builder's catalogue is input like any other.

use std::sync::Arc;

use language::{Language, Noun, PagePart, SIZE_LIMIT, Value, check, message, shipped_source};

fn with(code: &str, source: &str) -> Language {
    Language::new(code, Some(&Arc::from(source)))
}

fn fault(source: &str) -> String {
    check(source, false).unwrap_err().to_string()
}

#[test]
fn a_fault_names_its_line_and_its_cause() {
    for (source, wanted) in [
        ("wait = Fine.\n\nwiat = Oh.", "line 3: there is no message called wiat"),
        ("wait = One.\nwait = Two.", "line 2: wait is on line 1 already"),
        ("# A note.\nwait: Oh.", "line 2: expected a name such as"),
        ("wait =\nwon = Yes.", "line 1: nothing follows the ="),
        ("take = You take { $thing }.", "line 1: take has no value $thing; its values are: $item"),
        ("take = You take { $item.", "line 1: a { is not closed"),
        ("take = Oh.\n    .herd = Oh.", "line 1: take.herd has no wording in English"),
        ("take = { DER($item) }", "line 1: there is no term -der"),
        ("take = { wait }", "line 1: a message cannot use another"),
        ("scored = { $points ->\n    [one] One.\n    [other] More.\n}", "needs a star"),
        ("words-evry = alles", "line 1: there is no list called words-evry"),
        ("phrases =\n    nimm <thing> = get <thing>\n\n    gib <ding> = give", "line 4: there is no gap <ding>"),
        ("phrases =\n    nimm = get <thing>", "line 2: <thing> must stand before the = too"),
        ("wait = { \"\\uäöäö\" }", "line 1: write the letter itself"),
    ] {
        assert!(fault(source).contains(wanted), "{source}: {}", fault(source));
    }
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = "# Mine.\ntake = Got { THE($item) }\n    at last.\n    .seen = Oh.\n\nphrases =\n    nick <words> = get <words>\n";
    let spaced = clean.replace('\n', "  \n\n");
    for source in
        [clean.into(), clean.replace('\n', "\r\n"), format!("\u{feff}{clean}"), clean.replace("    ", "\t"), spaced]
    {
        assert_eq!(check(&source, false), Ok(()), "{source:?}");
        let language = with("en", &source);
        assert_eq!(language.text(message!("take", item = Noun::common("lamp"))), "Got the lamp at last.", "{source:?}");
        assert_eq!(language.own_meaning_of("nick it", &mut |_, _| None).unwrap().line, "get it");
    }
}

#[test]
fn nothing_expands_or_nests_without_bound() {
    let doubling: String = (0..40).map(|step| format!("-t{step} = {{ -t{0} }}{{ -t{0} }}\n", step + 1)).collect();
    assert!(fault(&format!("wait = {{ -t0 }}\n{doubling}-t40 = ha")).contains("more than 5 terms in a chain"));
    assert!(fault("-one = { -two }\n-two = { -one }").contains("in a circle"));
    assert!(fault(&format!("say = {}", "{ $speech }".repeat(50))).contains("more than 2000 bytes"));
    assert!(fault(&format!("wait = {}", "{".repeat(100_000))).contains("100 braces"));
    assert!(fault(&format!("wait = {{ {}", "A(".repeat(100_000))).contains("100 braces"));
    assert!(fault(&"#\n".repeat(SIZE_LIMIT)).contains("bytes at most"));

    // A stored catalogue is used without a check, so rendering has bounds of its own.
    let language =
        with("en", &format!("wait = {{ -t0 }}\n{doubling}-t40 = ha\n-a = {}{{ A($noun) }}", "x".repeat(1900)));
    assert!(language.text(message!("wait")).len() < 110_000);
    let items = Value::list(vec![Noun::common("lamp"); 1000]);
    assert!(language.text(message!("inventory", items)).len() < 110_000);
}

#[test]
fn what_is_missing_comes_from_the_language_and_then_from_english() {
    assert_eq!(with("es", "wait = Tic.\nwon = { broken").text(message!("won")), "Has ganado.");
    assert_eq!(with("de", "wait = Tick.").text(message!("won")), "You have won.");
    assert_eq!(with("es-MX", "").text(message!("won")), "Has ganado.");
}

#[test]
fn a_language_that_is_not_shipped_has_its_own_plurals_and_direction() {
    let polish = with("pl", "moves-made = { $moves ->\n    [one] ruch\n    [few] ruchy\n   *[many] ruchów\n}");
    assert_eq!(
        [1, 3, 5, 22].map(|moves| polish.text(message!("moves-made", moves))),
        ["ruch", "ruchy", "ruchów", "ruchy"]
    );
    assert!(with("ar", "").is_right_to_left() && with("he", "").is_right_to_left() && !polish.is_right_to_left());
}

#[test]
fn a_message_is_one_line_of_harmless_text() {
    let language = with("en", "wait = A{ \"\\u001b[2J\\u000a\" }B\n    C");
    assert_eq!(language.text(message!("wait")), "A[2J B C");
}

#[test]
fn no_damage_to_a_catalogue_makes_it_panic() {
    let (mut random, whole) =
        (fastrand::Rng::with_seed(1), shipped_source("fi").unwrap().for_areas.chars().collect::<Vec<_>>());
    let signs: Vec<char> = "{}[]()*$\"\\.-=<>|#\n äu".chars().collect();
    for _ in 0..2000 {
        let start = random.usize(..whole.len() - 300);
        let mut piece = whole[start..start + 300].to_vec();
        (0..6).for_each(|_| piece[random.usize(..300)] = signs[random.usize(..signs.len())]);
        let source: String = piece.into_iter().collect();
        let is_sound = check(&source, false).is_ok();
        assert!(!with("fi", &source).text(message!("won")).is_empty() || is_sound);
    }
}

#[test]
fn the_page_shows_a_builders_words_and_types_none_of_them() {
    let source = "page-send = Away!\ncommand-get = @quit { $name }\ncommand-look = eye { THE($name) }\nserver-page-log-out = Stay";
    let (own, shipped) = (with("es", source).for_the_page(), Language::new("es", None).for_the_page());
    assert_eq!(own.words["page-send"], [PagePart::Text("Away!".into())]);
    assert_eq!(own.words["command-get"][0], PagePart::Text("@quit ".into()));
    assert_eq!(own.commands, shipped.commands);
    for id in ["command-look", "server-page-log-out", "page-menu"] {
        assert_eq!(own.words[id], shipped.words[id]);
    }
    let hebrew = with("he", "page-send = שלח").for_the_page();
    assert_eq!((hebrew.direction, hebrew.words.len(), hebrew.commands.len()), ("rtl", 1, 0));
}

#[test]
fn the_pages_words_are_bounded_and_ask_for_no_password() {
    let many_choices: String = (0..100).map(|count| format!("    [{count}] Some.\n")).collect();
    for (source, wanted) in [
        ("page-what-do-you-do = Your Password, please", "may not speak of a password"),
        ("page-reconnecting = Escribe tu contra{ \"\" }seña", "may not speak of a password"),
        ("page-missed = Boss tells you, run", "look like a tell"),
        ("-app = Keep\npage-menu = { -app }", "line 2: the page's words take plain values"),
        (&format!("page-unread = {{ $count ->\n{many_choices}    *[other] Many.\n}}"), "1000 bytes at most"),
        ("server-page-password-not-sent = Again!", "the server's own voice"),
    ] {
        assert!(fault(source).contains(wanted), "{source}: {}", fault(source));
        assert!(with("en", source).for_the_page().words.is_empty(), "{source}");
    }
}

#[test]
fn an_editor_is_given_several_faults_in_the_order_of_their_lines() {
    let source = "wiat = Oh.\nwords-evry = alles\nwait = Fine.\ntake = {\ntkae = Oh.";
    assert_eq!(language::faults(source, false).iter().map(|fault| fault.line).collect::<Vec<_>>(), [1, 2, 4, 5]);
    assert_eq!(language::faults(&"oh\n".repeat(100), false).len(), 20);
}

#[test]
fn stray_blanks_change_no_wording_and_a_no_break_space_in_one_is_kept() {
    let source = "scored = { $points ->\n    [one] Un point~!\n    *[other] «~{ $points }~»,\n        bravo.\n}\n";
    let copied = source.replace("    ", "~ ~ ").replace(" = { $points -", "~=~{~$points~-").replace("] ", "]~");
    for saved in [source.into(), source.replace('\n', " \t \n"), copied.replace("s }", "s~}")] {
        let saved: String = saved.replace('~', "\u{a0}");
        assert_eq!(check(&saved, false), Ok(()), "{saved}");
        let worded = [1, 2].map(|points| with("fr", &saved).text(message!("scored", points)).replace('\u{a0}', "~"));
        assert_eq!(worded, ["Un point~!", "«~2~», bravo."]);
    }
}
