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
    game.run("aino", "form Wine Cellar|link down Wine Cellar up|form Green Attic|link up Green Attic down");
    game.run("aino", "down|set room dark yes|up|up|set room detail pipe It is warm.|down");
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
        ("north", "you do not have its key"),
        ("get key|north", "You could try: unlock north"),
        ("west", "Exits: north"),
        ("get can|lubricate the desk with the can", "You could try: use oil can on desk"),
        ("buy sardine", "You could try: look at sardine, get sardine"),
        ("meow at the cat", "talk to Tabby Cat"),
    ]);
}

#[test]
fn words_that_add_nothing_are_passed_over() {
    check(&[
        ("get teh key", "You pick up the iron key."),
        ("get key|unlock north|ok open it then", "You open"),
        ("may I have the sardine please", "You pick up the sardine."),
        ("help myself to the sardine", "You pick up the sardine."),
        ("put the sardine in my pocket", "You pick up the sardine."),
        ("get key|get the key and the sardine", "You pick up the sardine."),
        ("up|does the pipe feel hot?", "It is warm."),
        ("how do I save my game?", "There is no need"),
        ("say fish to the cat", "Yes, please."),
        ("say goodbye and go up", "Green Attic"),
        ("tell the crowd that I am nearly done", "You get no answer from the crowd."),
        ("drop|go up", "Green Attic"),
        ("tell me about fish", "Yes, please."),
        ("give the cat a pat", "a friendly pat"),
        ("gte sardine", "You pick up the sardine."),
    ]);
}

#[test]
fn any_word_of_a_line_may_name_the_way() {
    check(&[
        ("down|go back up", "Study"),
        ("down|leave the cellar", "Study"),
        ("down|climb back up", "Study"),
        ("open up and go up", "Green Attic"),
        ("up|go outside to the study", "A worn rug"),
        ("run off down the steps at once", "too dark"),
        ("go to the study", "You are there already."),
        ("down|up|up|go to the wine cellar", "The way to Wine Cellar starts with: go down"),
        ("up|go to the wine cellar", "You cannot go that way."),
    ]);
}

#[test]
fn a_line_that_fails_is_answered_by_what_its_words_name() {
    check(&[
        ("up|get the sardine", "You saw that elsewhere (Study). The way there starts with: go down"),
        ("up|where is the cat?", "You saw that elsewhere (Study)."),
        ("put the key on the desk", "You could try: look at iron key, get iron key"),
        ("get sardine|show the cat the sardine", "You could try: give sardine to Tabby Cat"),
        ("make a sardinesandwich", "get sardine"),
        ("up|warm my hands on the pipe", "You could try: look at pipe"),
        ("never ever drop the key", "You could try: drop the key"),
        ("build a snowman", "The game did not understand that."),
        ("cook sardine", "does not know the word \"cook\""),
        ("up|look at the sardine", "You see no \"sardine\" here."),
        ("up|hint", "go down"),
        ("xyzzy", "Here you could try: get"),
        ("north", "get iron key"),
    ]);
}
