//! Teaching monsters to chat.

use text::{Line, Style, Table};
use world::{PersonId, Subject, Thing, Unanswered};

use crate::actions::speaking::{say, say_as};
use crate::actions::triggers::mention;
use crate::commands::building::one_line::refuse_after_paste;
use crate::commands::building::programs::offer_download;
use crate::commands::command::Command;
use crate::commands::play::offers::suggest_doing_something;
use crate::commands::play::replies::{reply_of, tell_reply};
use crate::edit::apply::apply;
use crate::edit::books::{book_of, mind_after_reading, store_pairs};
use crate::edit::fields::value::Value;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::at_hand::leading_occupant;
use crate::view::names::any_monster;
use crate::view::pointing::pointed_at;
use crate::view::rights::need_control;
use crate::view::sight::Sight;
use crate::words::{after_word, around_word, first_name, first_word};

pub const COMMANDS: &[Command] = &[
    Command::added(&["teach"], "MONSTER SENTENCE .. REPLY", teach).asks("Teach which monster what? ").help(
        "Teach a monster of yours a reply. It answers when whispered to or addressed by name, even if the words differ a little.",
        "@teach Wick Do you like lamps? .. More than is wise.",
    ),
    Command::added(&["forget"], "MONSTER SENTENCE", forget).asks("Which monster, and what sentence? ").help("Make a monster forget a sentence.", "@forget Wick Do you like lamps?"),
    Command::added(&["book"], "MONSTER [<<]", book_command)
        .asks("Whose book? ")
        .help("Download all that a monster knows as a BOOK. With <<, paste one to add to it, and end with **.", "@book Wick"),
    Command::added(&["unanswered"], "MONSTER [clear]", unanswered).asks("Which monster? ").help("List what a monster was asked and could not answer.", "@unanswered Wick"),
];

pub const ASKING: &[Command] = &[Command::added(&["ask", "talk", "greet", "speak"], "MONSTER [WORDS]", ask_monster)
    .asks_with("ask-ask")
    .help("Say something to a monster by name.", "@ask Wick where am I?")];

pub fn ask_monster(turn: &mut Turn, line: &str) -> Outcome {
    let line = after_word(line, &["to", "with"]).unwrap_or(line);
    let only_monster = Sight::of(turn, turn.me()).only_other().filter(|other| turn.world().person(*other).is_monster());
    if let Some(monster) = only_monster.filter(|_| after_word(line, &["about"]).is_some()) {
        return speak_to(turn, monster, line);
    }
    let line = after_word(line, &["about"]).filter(|topic| !topic.is_empty() && turn.play().is_some()).unwrap_or(line);
    match leading_occupant(turn, line, false) {
        Err(Stop::Refused(reason)) => talk_to_thing(turn, line).unwrap_or(Err(Stop::Refused(reason))),
        found => found.and_then(|(person, words)| speak_to(turn, person, words)),
    }
}

fn speak_to(turn: &mut Turn, person: PersonId, words: &str) -> Outcome {
    let name = turn.name_of(person);
    require!(person != turn.me(), message!("talk-to-self"));
    mention(turn, &[Subject::Person(person)]);
    if words.is_empty() {
        say(turn, &turn.language().text(message!("greeting", name)))?;
        turn.hint(message!("talk-more", name));
        return Ok(());
    }
    match after_word(words, &["about"]).filter(|topic| !topic.is_empty()) {
        Some(topic) => {
            let deed =
                message!("ask-about", topic = Line::styled(Style::Speech, topic.trim_end_matches(['.', '?', '!'])));
            say_as(turn, &format!("{name}, {topic}"), |turn, _| deed.with("target", turn.noun_of(person)))
        }
        None => say(turn, &format!("{name}, {words}")),
    }
}

/// Answers words that are meant for a thing or a detail, such as a crowd. It gives None if they name neither.
fn talk_to_thing(turn: &mut Turn, line: &str) -> Option<Outcome> {
    let name = around_word(line, &["about"]).next().map_or(line, |(name, _)| name);
    let pointed = [name, first_word(after_word(name, turn.words("words-article")).unwrap_or(name)).0]
        .into_iter()
        .find_map(|name| pointed_at(turn, name).ok()?)?;
    match ["talk to", "talk", "ask"].into_iter().find_map(|verb| reply_of(turn, &pointed, verb)) {
        Some(reply) => tell_reply(turn, reply),
        None => {
            turn.tell(message!("talk-to-thing", thing = pointed.noun(turn)));
            suggest_doing_something(turn, &pointed);
        }
    }
    Some(Ok(()))
}

/// One that is here, or else one of the player's anywhere.
fn pupil<'a>(turn: &Turn, line: &'a str) -> Outcome<(PersonId, &'a str)> {
    let (name, rest) = first_name(line);
    let (monster, rest) = match leading_occupant(turn, line, true) {
        Err(Stop::Refused(_)) => (any_monster(turn, name)?, rest),
        found => found?,
    };
    need_control(turn, Thing::Monster(monster))?;
    Ok((turn.world().original_of(monster), rest))
}

fn store_mind(turn: &mut Turn, monster: PersonId, deed: &str, mind: persona::Personality) -> Outcome {
    apply(turn, format!("{deed} {}", turn.world().describe(Thing::Monster(monster))), None, |turn| {
        store_pairs(turn, monster, mind.pairs());
        Ok(())
    })?;
    turn.keep_mind(monster, mind);
    Ok(())
}

fn teach(turn: &mut Turn, line: &str) -> Outcome {
    let (monster, lesson) = pupil(turn, line)?;
    let parts = lesson.split_once(" .. ").or_else(|| lesson.split_once(".."));
    let (sentence, reply) = parts.ok_or_else(|| {
        refusal!("Put two full stops between the sentence and the reply: @teach Wick Hello .. Good evening.")
    })?;
    let mut mind = turn.take_mind(monster)?;
    let is_new = mind.teach(sentence, reply).map_err(|error| refusal!("That cannot be taught: {error}."))?;
    store_mind(turn, monster, "taught", mind)?;
    turn.tell(format!("{} {}.", turn.name_of(monster), if is_new { "has learned that" } else { "knew that already" }));
    Ok(())
}

fn forget(turn: &mut Turn, line: &str) -> Outcome {
    let (monster, sentence) = pupil(turn, line)?;
    let mut mind = turn.take_mind(monster)?;
    let replies = mind.forget(sentence);
    store_mind(turn, monster, "took a sentence from", mind)?;
    require!(replies > 0, "{} does not know that sentence.", turn.name_of(monster));
    turn.tell(format!("{} has forgotten {}.", turn.name_of(monster), text::count(replies, "reply")));
    Ok(())
}

fn book_command(turn: &mut Turn, line: &str) -> Outcome {
    let (monster, rest) = match pupil(turn, line) {
        Ok(found) => found,
        Err(stop) => return refuse_after_paste(turn, line, stop),
    };
    if rest == "<<" {
        return turn.read_pasted(move |turn, pasted| {
            need_control(turn, Thing::Monster(monster))?;
            let (mind, learned) = mind_after_reading(turn, monster, pasted)?;
            store_mind(turn, monster, "read a book to", mind)?;
            turn.tell(format!(
                "{} has learned {}, and knew {} already.",
                turn.name_of(monster),
                text::count(learned.added, "reply"),
                learned.already_known
            ));
            Ok(())
        });
    }
    let Value::Written(content) = book_of(turn, monster) else {
        refuse!("{} has not been taught anything.", turn.name_of(monster))
    };
    offer_download(turn, turn.name_of(monster), "book", content + "\n");
    Ok(())
}

fn unanswered(turn: &mut Turn, line: &str) -> Outcome {
    let (monster, rest) = pupil(turn, line)?;
    if rest == "clear" {
        turn.remove::<Unanswered>(monster);
    }
    let rows =
        turn.world().read::<Unanswered>(monster).sentences.iter().map(|sentence| vec![sentence.clone()]).collect();
    turn.tell_listing(Table { headings: Vec::new(), rows }, "Nothing is waiting for an answer.");
    Ok(())
}
