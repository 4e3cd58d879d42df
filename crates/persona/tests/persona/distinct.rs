//! Sentences that differ in meaning stay apart, in any script.

use persona::{Conversation, Pair, Personality, book};

const DIFFERENT: [(&str, &str); 22] = [
    ("6+2", "6-2"),
    ("What is 6 * 2?", "What is 6 / 2?"),
    ("What is 6 plus 2?", "What is 6 plus 3?"),
    ("Is it -5 outside?", "Is it 5 outside?"),
    ("What is 2²?", "What is 22?"),
    ("Is it 1.5?", "Is it 1, 5?"),
    ("Change $5", "Change €5"),
    ("Solve x * y", "Solve x / y"),
    ("Teach me C++", "Teach me C#"),
    ("C", "C++"),
    ("かき", "かぎ"),
    ("かきはどこですか", "かぎはどこですか"),
    ("कल", "कुल"),
    ("ข้าว", "ขาว"),
    ("мой", "мои"),
    ("😀", "😢"),
    ("I feel 😀", "I feel 😢"),
    ("I feel :)", "I feel :("),
    ("👨‍👩‍👧", "👨‍👩‍👦"),
    ("我喜欢猫", "我不喜欢猫"),
    ("ferry from Oslo to Kiel", "ferry from Kiel to Oslo"),
    ("图书馆在哪里", "厕所在哪里"),
];

/// Each sentence is its own reply.
fn knowing(sentences: &[&str]) -> Personality {
    Personality::new(sentences.iter().map(|sentence| Pair::new(sentence, sentence).unwrap()))
}

fn answer<'a>(personality: &'a Personality, said: &str) -> Option<&'a str> {
    Conversation::default().answer(personality, said)
}

fn both_ways<'a>(pairs: &[(&'a str, &'a str)]) -> impl Iterator<Item = (&'a str, &'a str)> {
    pairs.iter().flat_map(|&(one, other)| [(one, other), (other, one)])
}

#[test]
fn one_is_not_taken_for_the_other() {
    for (taught, said) in both_ways(&DIFFERENT) {
        assert_eq!(answer(&knowing(&[taught]), said), None, "{said}");
    }
}

#[test]
fn forgetting_or_correcting_one_keeps_the_other() {
    let near = [("säde", "sade"), ("má", "mà"), ("dog bites man", "man bites dog")];
    for (one, other) in both_ways(&DIFFERENT).chain(both_ways(&near)) {
        let mut personality = knowing(&[one, other]);
        assert_eq!([one, other].map(|said| answer(&personality, said)), [Some(one), Some(other)]);
        personality.correct(one, "Corrected").unwrap();
        assert_eq!((personality.forget(one), personality.forget(one)), (1, 0), "{one}");
        assert_eq!(personality, knowing(&[other]));
    }
}

#[test]
fn politeness_does_not_change_which_is_meant() {
    let pairs = [
        ("ferry from Oslo to Kiel", "ferry from Kiel to Oslo"),
        ("Is there a ferry from Oslo to Kiel?", "ferry from Kiel to Oslo"),
        ("does the dog chase a cat", "cat chases dog"),
        ("translate säde", "translate sade"),
        ("What is 6 minus 2?", "What is 2 minus 6?"),
    ];
    for (one, other) in both_ways(&pairs) {
        for personality in [knowing(&[one, other]), knowing(&[other, one])] {
            assert_eq!(answer(&personality, &format!("{one} please")), Some(one));
        }
    }
    let ferries = knowing(&[pairs[0].1, pairs[0].0]);
    assert_eq!(answer(&ferries, "ferry to Kiel from Oslo"), Some(pairs[0].0));
}

#[test]
fn other_spellings_of_one_sentence_are_understood() {
    let same = [
        ("图书馆在哪里", "请问图书馆在哪里"),
        ("図書館はどこですか", "すみません、図書館はどこですか？"),
        ("ห้องน้ำอยู่ที่ไหน", "ห้องน้ำอยู่ที่ไหนครับ"),
        ("What is 6+2?", "what's 6 + 2"),
        ("Where is the café?", "where is the cafe"),
        ("Good morning", "good morning 😀"),
        ("How are you?", "how are you :)"),
        ("ｶｷﾞ", "カギ"),
        ("I ❤️ tea", "I ❤ tea"),
    ];
    for (taught, said) in same {
        assert_eq!(answer(&knowing(&["Hello", taught]), said), Some(taught));
    }
}

#[test]
fn a_negation_alone_is_no_likeness() {
    let corbel = persona::shipped();
    for said in ["I am not well", "I have no idea", "I never swim"] {
        assert!(corbel.why(said).iter().all(|found| found.sentence != "No"), "{said}");
    }
    assert_eq!(corbel.why("oh no")[0].sentence, "No");
}

#[test]
fn a_stored_book_keeps_every_pair() {
    let sentences: Vec<&str> = DIFFERENT.iter().flat_map(|(one, other)| [*one, *other]).collect();
    let stored: String = sentences.iter().map(|sentence| format!("{sentence}\r\n..The same reply.\r\n")).collect();
    let personality = Personality::new(book::read(stored.as_bytes()).unwrap().pairs);
    assert_eq!(personality.pairs().iter().map(|pair| &pair.sentence).collect::<Vec<_>>(), sentences);
}
