//! Everyday gestures, each one word, with or without someone to make it to.

use language::{Message, Value};
use world::Subject;

use crate::actions::triggers::mention;
use crate::commands::command::Command;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::at_hand::occupant;
use crate::view::pointing::pointed_at;
use crate::view::sanctions::need_a_voice;
use crate::words::after_word;

pub const COMMANDS: &[Command] = &[Command::added(&["socials"], "", list_socials).help(
    "List gestures such as smile, wave and hug. Each works alone, or with the name of someone here.",
    "@socials",
)];

/// These are the gestures' messages. The English word of each follows the hyphen.
const GESTURES: [&str; 44] = [
    "gesture-agree",
    "gesture-apologise",
    "gesture-applaud",
    "gesture-beam",
    "gesture-beckon",
    "gesture-blink",
    "gesture-blush",
    "gesture-bow",
    "gesture-cheer",
    "gesture-chuckle",
    "gesture-clap",
    "gesture-comfort",
    "gesture-cough",
    "gesture-cry",
    "gesture-curtsy",
    "gesture-dance",
    "gesture-frown",
    "gesture-gasp",
    "gesture-giggle",
    "gesture-glare",
    "gesture-grin",
    "gesture-groan",
    "gesture-hug",
    "gesture-hum",
    "gesture-jump",
    "gesture-laugh",
    "gesture-listen",
    "gesture-nod",
    "gesture-nudge",
    "gesture-point",
    "gesture-ponder",
    "gesture-salute",
    "gesture-shiver",
    "gesture-shrug",
    "gesture-sigh",
    "gesture-sing",
    "gesture-sit",
    "gesture-smile",
    "gesture-stand",
    "gesture-thank",
    "gesture-wave",
    "gesture-whistle",
    "gesture-wink",
    "gesture-yawn",
];
/// These need a person, since nothing else can be hugged or thanked.
const ONLY_TO_PEOPLE: [&str; 6] = ["applaud", "comfort", "hug", "nudge", "salute", "thank"];

pub fn social_words() -> impl Iterator<Item = &'static str> {
    GESTURES.iter().map(|message| &message["gesture-".len()..])
}

fn list_socials(turn: &mut Turn, _: &str) -> Outcome {
    let words = Value::list(GESTURES.map(|message| Message::named(message).attribute("word")));
    turn.tell(message!("gestures", words));
    Ok(())
}

/// None if the word is no social.
pub fn make_gesture(turn: &mut Turn, word: &str, argument: &str) -> Option<Outcome> {
    let (word, message) = social_words().zip(GESTURES).find(|(own, _)| *own == word)?;
    Some(turn.attempt(argument, move |turn, argument| {
        need_a_voice(turn)?;
        let name = after_word(argument, turn.words("words-before-name")).unwrap_or(argument);
        let is_alone = turn.bare_name(name).is_empty() || turn.is_one_of("words-everyone", name);
        let target = match (!is_alone).then(|| occupant(turn, name)) {
            // `sit on the bench` and `point at the door` are gestures still.
            Some(Err(Stop::Refused(_))) if !ONLY_TO_PEOPLE.contains(&word) && names_something(turn, name) => None,
            target => target.transpose()?.filter(|target| *target != turn.me()),
        };
        if let Some(target) = target {
            mention(turn, &[Subject::Person(target)]);
            turn.tell_deed_towards(target, Message::named(message));
        } else {
            turn.tell(Message::named(message).attribute("alone"));
            turn.show_deed_as("seen-alone", Message::named(message));
        }
        Ok(())
    }))
}

fn names_something(turn: &Turn, name: &str) -> bool {
    !matches!(pointed_at(turn, name), Ok(None))
}
