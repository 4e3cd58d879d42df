use std::path::Path;

use persona::{Conversation, Personality, THRESHOLD, book};

fn shared(name: &str) -> Vec<u8> {
    std::fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/persona").join(name)).unwrap()
}

/// Checks the bar: 90 in 100 right, and at most 3 in 100 given a wrong reply.
fn meets_the_bar<'a>(personality: &Personality, cases: impl Iterator<Item = (&'a str, Option<&'a str>)>) {
    let (mut total, mut unanswered, mut wrong) = (0, Vec::new(), Vec::new());
    for (said, expected) in cases {
        total += 1;
        match personality.best_match(said, THRESHOLD) {
            Some(found) if Some(found.replies[0]) != expected => wrong.push((said, found.sentence)),
            None if expected.is_some() => unanswered.push(said),
            _ => {}
        }
    }
    let report = format!("of {total}: unanswered {unanswered:?}, wrong {wrong:?}");
    println!("{report}");
    assert!(
        total >= 100 && (unanswered.len() + wrong.len()) * 10 <= total && wrong.len() * 100 <= total * 3,
        "{report}"
    );
}

#[test]
#[ignore = "needs ../shared"]
fn the_innkeeper_gives_the_worked_scores_and_meets_the_bar() {
    let bytes = shared("innkeeper.book");
    let innkeeper = Personality::new(book::read(&bytes).unwrap().pairs);
    assert_eq!(book::write(innkeeper.pairs()).bytes, bytes);
    let worked = ["wher is the tempel", "Where can I buy a television?", "I am not hungry"];
    assert_eq!(worked.map(|said| format!("{:.3}", innkeeper.why(said)[0].score)), ["0.857", "0.469", "0.459"]);
    let queries = String::from_utf8(shared("queries.jsonl")).unwrap();
    let queries: Vec<serde_json::Value> = queries.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    meets_the_bar(&innkeeper, queries.iter().map(|query| (query["say"].as_str().unwrap(), query["reply"].as_str())));
}

#[test]
fn the_shipped_personality_meets_the_bar() {
    let corbel = persona::shipped();
    let reply_to = |sentence: &str| &*corbel.pairs().iter().find(|pair| pair.sentence == sentence).unwrap().reply;
    let cases = include_str!("corbel-queries.txt").lines().filter_map(|line| line.split_once(" => "));
    meets_the_bar(&corbel, cases.map(|(said, meant)| (said, (meant != "-").then(|| reply_to(meant)))));
}

#[test]
fn every_shipped_sentence_gets_its_own_reply() {
    let corbel = persona::shipped();
    assert!(corbel.pairs().len() >= 300);
    assert_eq!(book::parse(persona::SHIPPED_BOOK).unwrap().warnings, []);
    for pair in corbel.pairs() {
        assert!(corbel.best_match(&pair.sentence, 1.0).unwrap().replies.contains(&&*pair.reply), "{pair:?}");
    }
}

#[test]
fn the_exact_sentence_beats_the_same_words_in_another_order() {
    let personality = Personality::new(book::parse("dog bites man\n..Dull.\nman bites dog\n..News!").unwrap().pairs);
    let reply = |said| Conversation::default().answer(&personality, said);
    assert_eq!(
        ["Man bites dog", "bites man, dog", "", "what is it"].map(reply),
        [Some("News!"), Some("Dull."), None, None]
    );
}

#[test]
fn replies_rotate_until_corrected_or_forgotten() {
    let mut personality = Personality::new(book::parse("Hello\n..One\n..Two\nBye\n..Three").unwrap().pairs);
    let mut conversation = Conversation::default();
    assert_eq!([(); 3].map(|()| conversation.answer(&personality, "hello").unwrap()), ["One", "Two", "One"]);
    personality.correct("HELLO", "Only").unwrap();
    assert_eq!(conversation.answer(&personality, "helo"), Some("Only"));
    assert_eq!((personality.forget("hello!"), personality.forget("hello")), (1, 0));
    assert_eq!(
        [conversation.answer(&personality, "hello"), conversation.answer(&personality, "bye")],
        [None, Some("Three")]
    );
}

#[test]
fn after_forgetting_it_answers_as_if_it_had_never_known() {
    let (mut corbel, mut random) = (persona::shipped(), fastrand::Rng::with_seed(1));
    let queries = include_str!("corbel-queries.txt").lines().filter_map(|line| Some(line.split_once(" => ")?.0));
    for round in 0..6 {
        for _ in 0..50 {
            let sentence = random.choice(corbel.pairs()).unwrap().sentence.clone();
            assert!(corbel.forget(&sentence) > 0);
        }
        corbel.teach(&format!("Is this round {round}?"), "It is.").unwrap();
        let fresh = Personality::new(corbel.pairs().to_vec());
        queries.clone().for_each(|said| assert_eq!(corbel.why(said), fresh.why(said), "{said}"));
    }
}

#[test]
fn a_huge_book_of_like_sentences_still_finds_the_rare_word() {
    let pair = |number| {
        persona::Pair::new(&format!("which shelf of the old library holds volume {number}"), &format!("{number}"))
    };
    let personality = Personality::new((0..60_000).map(|number| pair(number).unwrap()));
    let found = personality.best_match("volume 59999 is on which shelf of the library", THRESHOLD).unwrap();
    assert_eq!(found.replies, ["59999"]);
}
