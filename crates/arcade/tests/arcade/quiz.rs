use std::collections::BTreeSet;
use std::fs;
use std::sync::Arc;

use arcade::{Checked, Pack};
use door::{Driver, Mode};

use crate::{context, scores, shows, start};

fn load(questions: &str, passages: &str) -> Result<Checked, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Birds.q&a"), questions).unwrap();
    if !passages.is_empty() {
        fs::write(folder.path().join("birds.ref"), passages).unwrap();
    }
    Pack::load(&folder.path().join("BIRDS")).map_err(|error| error.to_string())
}

#[test]
fn every_genesis_answer_is_in_its_verse_and_every_chapter_is_asked_about() {
    let Checked { pack, warnings } = Pack::check_genesis();
    assert_eq!(warnings, []);
    assert!(pack.questions.len() >= 150 && pack.questions.iter().all(|question| question.wrong.len() == 3));
    let chapter = |key: &str| key[2..key.find(':').unwrap()].parse().unwrap();
    let chapters: BTreeSet<u32> = pack.questions.iter().map(|question| chapter(&question.passages[0].0)).collect();
    assert_eq!(chapters, (1..=50).collect());
}

#[test]
fn a_round_is_twenty_different_questions() {
    let pack = Pack::genesis();
    let mut driver = start("genesis", context(Mode::Line));
    let (mut said, mut asked) = (driver.greeting.clone(), BTreeSet::new());
    for number in 1..=20 {
        let question = pack.questions.iter().find(|question| said.contains(&question.text)).unwrap();
        assert!(asked.insert(&question.text));
        let choice = if number == 3 { &question.wrong[0] } else { &question.right };
        let digit = (1..=4).find(|digit| said.contains(&format!("{digit}. {choice}\n"))).unwrap();
        driver.wait(1000);
        said = driver.line(&digit.to_string());
        shows(&said, &question.passages[0].1);
    }
    assert_eq!(said.matches("Missed: ").count(), 1);
    assert_eq!(scores(&driver), ["quiz.genesis: 19 of 20 in 0:20"]);
}

#[test]
fn the_answer_and_passage_show_only_after_answering() {
    let pack =
        load("# A comment\r\nQ: Which bird?\r\n+ Wren\r\n- Owl\r\nRef: b1\r\n", "B1 The wren, not the owl.").unwrap();
    assert!(pack.warnings[0].to_string().ends_with(":4: the wrong choice \"Owl\" is in the cited passage too"));
    let mut driver = Driver::start(arcade::open("birds", context(Mode::Screen), &[Arc::new(pack.pack)]).unwrap());
    let before = driver.screen();
    assert!(!before.contains('√') && !before.contains("The wren"));
    let after = driver.press(if before.contains("1  Owl") { "3 Enter" } else { "ArrowUp Enter" }).unwrap();
    ["√", "The wren, not the owl.", "Correct 0   Incorrect 1"].iter().for_each(|expected| shows(&after, expected));
    shows(&driver.press("Enter Enter").unwrap(), "You got 0 of 1");
}

#[test]
fn a_broken_pack_is_refused_with_the_line() {
    let cases = [
        ("", "", "Birds.q&a:1: the pack has no questions"),
        ("Q: A?\n+ a\n", "", ":1: a question needs one `+`"),
        ("Q: A?\n+ a\n- A!\n", "", ":3: this choice is repeated"),
        ("Q: A?\n+ a\n- b\n\nQ: a\n+ a\n- b\n", "", ":5: this question was already asked on line 1"),
        ("Q: A?\n+ a\nb\n- c\n", "", ":3: expected `+`"),
        ("Q: A?\n+ a\n- b\n", "k a", ":1: a pack with a .REF file needs a `Ref:`"),
        ("Q: A?\n+ a\n- b\nRef: k j\n", "k a", ":4: the key j is not in"),
        ("Q: A?\n+ wren\n- b\nRef: k\n", "k wrens", ":2: \"wren\" is not in the cited passage"),
        ("Q: A?\n+ a\n- b\nRef: k\n", "k a\nk b", "birds.ref:2: the key k is repeated"),
    ];
    for (questions, passages, expected) in cases {
        shows(&load(questions, passages).unwrap_err(), expected);
    }
}
