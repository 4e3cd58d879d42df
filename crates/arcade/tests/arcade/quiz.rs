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

fn load_sheet(content: impl AsRef<[u8]>) -> Result<Checked, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("Sums.CSV"), content).unwrap();
    Pack::load(&folder.path().join("sums")).map_err(|error| error.to_string())
}

#[test]
fn a_spreadsheet_is_a_pack_however_it_was_saved() {
    let expected =
        load("Q: What is 6+2?\n+ 8\n- -8\n- 4,5\n\nQ: What is 6-2?\n+ 4\n- Fünf", "").unwrap().pack.questions;
    let sheets: [&[u8]; 6] = [
        "What is 6+2?,8,-8,\"4,5\"\nWhat is 6-2?,4,Fünf,\n".as_bytes(),
        b"sep=;\r\nQuestion;Right answer;Wrong 1;Wrong 2\r\nWhat is 6+2?;8;-8;4,5\r\n;;;\r\nWhat is 6-2?;4;;F\xc3\xbcnf\r\n",
        "\u{feff}Sums\t\t\r\rKysymys\tOikea\tB\tC\r\"What is\r6+2?\"\t8\t-8\t4,5\r What is 6-2? \t4\tFünf".as_bytes(),
        "No.,Wrong,Question,Wrong,Answer\n1,-8,What is 6+2?,\"4,5\",8\n2,Fünf,What is 6-2?,,4".as_bytes(),
        "Question;Answer;Wrong;Wrong\nWhat is 6+2?;8;-8;4,5\nQuestion;Answer;Wrong;Wrong\nWhat is 6-2?;4;Fünf".as_bytes(),
        "What is 6+2?;8;-8;4,5\nWhat is 6-2?;4;Fünf".as_bytes(),
    ];
    for sheet in sheets {
        let pack = load_sheet(sheet).unwrap().pack;
        assert_eq!((&pack.questions, pack.title.as_str()), (&expected, "Sums"), "{}", String::from_utf8_lossy(sheet));
    }
    shows(&load_sheet(sheets[3]).unwrap().warnings[0].to_string(), ":1: the column \"No.\" is not used");
}

#[test]
fn the_right_answer_may_be_given_by_its_letter_its_number_or_its_words() {
    let expected = load("Q: Which is a fish?\n+ Pike\n- Owl\n- Toad", "").unwrap().pack.questions;
    for sheet in [
        "Question,A,B,C,Answer\nWhich is a fish?,Owl,Pike,Toad,b",
        "Question - max 120 characters,Answer 1,Answer 2,Answer 3,Time limit,Correct answer(s)\nWhich is a fish?,Owl,Toad,Pike,20,3",
        "Answer,C,Question,A,B\nA,Toad,Which is a fish?,Pike,Owl",
        "Question,Option A,Option B,Option C,Correct\nWhich is a fish?,Pike,Owl,Toad,pike",
        "Question #,Question,Answer,Answer explanation,Option,Option\n1,Which is a fish?,Pike,It has gills,Owl,Toad",
    ] {
        let pack = load_sheet(sheet).unwrap().pack;
        assert_eq!(pack.questions, expected, "{sheet}");
        assert_eq!(load_sheet(pack.to_csv()).unwrap().pack, pack);
    }
}

#[test]
fn what_could_be_read_in_two_ways_is_asked_about_unless_it_is_installed_already() {
    for sheet in [
        "Question,Answer 1,Answer 2,Answer 3,Correct\nWhat is 1+1?,2,3,4,1",
        "1,Which is a fish?,Pike,Owl\n2,Which is a bird?,Owl,Pike",
        "Which is a fish?,Owl,Pike,Toad,B",
        "Question,Answer,Why\nWhich is a fish?,Pike,It has gills",
    ] {
        shows(&load_sheet(sheet).unwrap_err(), "Which column is which?");
    }
    let (folder, old) = (tempfile::tempdir().unwrap(), b"Frage,Antwort,Andere\nWas ist 2+3?,F\xfcnf,Vier");
    shows(&load_sheet(old).unwrap_err(), ":2: it is not UTF-8");
    fs::write(folder.path().join("old.csv"), old).unwrap();
    let (packs, warnings) = Pack::load_folder(folder.path());
    assert_eq!((packs[0].questions[0].right.as_str(), warnings.len()), ("Fünf", 1));
}

#[test]
fn a_broken_spreadsheet_is_refused_with_the_line() {
    let cases = [
        ("Question,Right,Wrong\n", ":1: the pack has no questions"),
        ("A?,a,b\n\n\nB?,b\n", ":4: a row needs a question, its right answer, and 1 to 5 wrong"),
        ("\"A\n?\",a,b\nB?,,b,c\n", ":3: a row needs"),
        ("A?,a,b\nB?,b,\"c\nC?,c,d\n", ":2: a quote on this row is never closed"),
        ("Right,Wrong,Wrong\na,b,c\n", ":1: it needs one column for the question"),
        ("A?,a,b\nB?,b,B\n", ":2: this choice is repeated"),
    ];
    for (sheet, expected) in cases {
        shows(&load_sheet(sheet).unwrap_err(), expected);
    }
}
