//! Everyday gestures, each one word, with or without someone to make it to.

use world::Subject;

use crate::actions::triggers::mention;
use crate::commands::command::Command;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::at_hand::{match_detail, match_item, occupant};
use crate::view::sanctions::need_a_voice;
use crate::view::sight::Sight;
use crate::words::{after_word, bare_name};

pub const COMMANDS: &[Command] = &[Command::added(&["socials"], "", list_socials).help(
    "List gestures such as smile, wave and hug. Each works alone, or with the name of someone here.",
    "@socials",
)];

/// The word, which is also what "you" do; what someone else does; what follows alone; and what comes before a target.
const SOCIALS: [(&str, &str, &str, &str); 44] = [
    ("agree", "agrees", "", " with"),
    ("apologise", "apologises", "", " to"),
    ("applaud", "applauds", "", ""),
    ("beam", "beams", "", " at"),
    ("beckon", "beckons", "", " to"),
    ("blink", "blinks", "", " at"),
    ("blush", "blushes", "", " at"),
    ("bow", "bows", "", " to"),
    ("cheer", "cheers", "", " for"),
    ("chuckle", "chuckles", "", " at"),
    ("clap", "claps", "", " for"),
    ("comfort", "comforts", " nobody in particular", ""),
    ("cough", "coughs", "", " at"),
    ("cry", "cries", "", " on the shoulder of"),
    ("curtsy", "curtsies", "", " to"),
    ("dance", "dances", " a little jig", " with"),
    ("frown", "frowns", "", " at"),
    ("gasp", "gasps", "", " at"),
    ("giggle", "giggles", "", " at"),
    ("glare", "glares", "", " at"),
    ("grin", "grins", "", " at"),
    ("groan", "groans", "", " at"),
    ("hug", "hugs", " the air", ""),
    ("hum", "hums", " a tune", " a tune to"),
    ("jump", "jumps", " on the spot", " up and down beside"),
    ("laugh", "laughs", "", " with"),
    ("listen", "listens", " closely", " to"),
    ("nod", "nods", "", " to"),
    ("nudge", "nudges", " the air", ""),
    ("point", "points", " into the distance", " at"),
    ("ponder", "ponders", "", " the words of"),
    ("salute", "salutes", "", ""),
    ("shiver", "shivers", "", " at the sight of"),
    ("shrug", "shrugs", "", " at"),
    ("sigh", "sighs", "", " at"),
    ("sing", "sings", " a few bars", " to"),
    ("sit", "sits", " down for a moment", " down beside"),
    ("smile", "smiles", "", " at"),
    ("stand", "stands", " up straight", " beside"),
    ("thank", "thanks", " everyone", ""),
    ("wave", "waves", "", " to"),
    ("whistle", "whistles", " a tune", " to"),
    ("wink", "winks", "", " at"),
    ("yawn", "yawns", "", " at"),
];

pub fn social_words() -> impl Iterator<Item = &'static str> {
    SOCIALS.iter().map(|(word, ..)| *word)
}

fn list_socials(turn: &mut Turn, _: &str) -> Outcome {
    turn.tell(format!("Type one of these, alone or with a name: {}.", social_words().collect::<Vec<_>>().join(", ")));
    Ok(())
}

/// None if the word is no social.
pub fn make_gesture(turn: &mut Turn, word: &str, argument: &str) -> Option<Outcome> {
    let &(you, they, alone, before_target) = SOCIALS.iter().find(|(own, ..)| *own == word)?;
    Some(turn.attempt(argument, move |turn, argument| {
        need_a_voice(turn)?;
        let name = after_word(argument, &["at", "to", "with", "for", "on", "down", "up"]).unwrap_or(argument);
        let is_alone = ["", "you", "all", "everyone"].contains(&bare_name(name).as_str());
        let target = match (!is_alone).then(|| occupant(turn, name)) {
            // `sit on the bench` and `point at the door` are gestures still.
            Some(Err(Stop::Refused(_))) if !before_target.is_empty() && names_something(turn, name) => None,
            target => target.transpose()?.filter(|target| *target != turn.me()),
        };
        if let Some(target) = target {
            mention(turn, &[Subject::Person(target)]);
            turn.tell(format!("You {you}{before_target} {}.", turn.name_of(target)));
            turn.notice_towards(target, |whom| format!("{they}{before_target} {whom}."));
        } else {
            turn.tell(format!("You {you}{alone}."));
            turn.notice(format_args!("{they}{alone}."));
        }
        Ok(())
    }))
}

fn names_something(turn: &Turn, name: &str) -> bool {
    match_detail(turn, name).is_some() || !match_item(turn, name, &Sight::of(turn, turn.me()).items()).is_none()
}
