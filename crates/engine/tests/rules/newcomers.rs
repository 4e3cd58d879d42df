//! Lines as a newcomer puts them do what was meant, or say what to type.

use crate::game::Game;

/// Bea is in a play of a study, where a cat sits on a spanner.
fn study() -> Game {
    let mut game = Game::new(1);
    game.run("aino", "@area new Study|set room primary A worn rug lies by the wall, and a crowd peers in.|set room detail rug A moth is at work on it.");
    game.run(
        "aino",
        "form Yard|link north Yard south|make iron key|set exit north lock iron key|get key|lock north|drop key",
    );
    game.run("aino", "make oil can|set object \"oil can\" examine It is a shiny copper one, with a long spout.|make sardine|make spanner");
    game.run("aino", "set object spanner examine It is brass.|bear Tabby Cat|get spanner|give spanner to cat|drop all|make desk|set object desk container on");
    game.run("aino", "drop desk|set object desk scenery yes|set monster cat self A grey old thing.|@teach cat fish .. Yes, please.|@teach cat thank you .. Purr.");
    game.run("aino", "@publish");
    game.run("bea", "@play aino/study");
    game
}

fn check(cases: &[(&str, &str)]) {
    for (lines, wanted) in cases {
        let seen = study().run("bea", lines);
        assert!(seen.contains(wanted), "{lines}: wanted {wanted:?}, saw {seen:?}");
    }
}

#[test]
fn a_name_may_have_a_slip_an_ending_or_a_word_that_describes_it() {
    check(&[
        ("get oilcan", "You pick up the oil can."),
        ("take the sardnie", "You pick up the sardine."),
        ("get kye", "You pick up the iron key."),
        ("get the sardines", "You pick up the sardine."),
        ("get the little copper can", "You pick up the oil can."),
        ("pick up the shiny thing", "You pick up the oil can."),
        ("pet the old grey cat gently", "You give Tabby Cat a friendly pat."),
        ("look closely at the desk", "On the desk you see nothing."),
        ("get the golden key", "You see no \"golden key\""),
        ("get coat", "You can name: "),
    ]);
}

#[test]
fn what_is_only_described_or_held_by_a_monster_can_be_named() {
    check(&[
        ("look at the spout", "a shiny copper one"),
        ("get spout", "That is part of the oil can."),
        ("x moth", "A moth is at work"),
        ("take the brass thing", "Tabby Cat has that."),
        ("ask the crowd about the key", "You get no answer from the crowd."),
        ("get key|put key on rug", "You cannot put things there."),
    ]);
}

#[test]
fn a_phrase_means_its_command() {
    check(&[
        ("I would like to take a quick look at the oil can please", "a shiny copper one"),
        ("what is on the desk?", "On the desk you see nothing."),
        ("get key|put the key back on the desk", "You put the iron key on the desk."),
        ("get sardine|tempt the cat with the sardine", "You give the sardine to Tabby Cat."),
        ("get key|try the key in the lock", "You unlock"),
        ("thank you cat", "Purr."),
        ("ask about fish", "You ask Tabby Cat about fish."),
        ("ask cat if she would like some fish", "Yes, please."),
        ("say get the key please", "You say, \"Get the key please.\""),
        ("start over", "Study"),
    ]);
}

#[test]
fn a_line_that_does_nothing_says_what_to_type() {
    check(&[
        ("north", "you have yet to find its key"),
        ("get key|north", "You could try: unlock north"),
        ("west", "Exits: north"),
        ("get can|lubricate the desk with the can", "You could try: use oil can on desk"),
        ("buy sardine", "You could try: look at sardine, get sardine"),
        ("meow at the cat", "talk to Tabby Cat"),
    ]);
}
