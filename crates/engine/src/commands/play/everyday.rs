//! The verbs that players try although nobody has built anything for them. Each has a stock reply.

use world::Subject;

use super::offers::suggest_offers;
use super::searching::find_what_it_hides;
use crate::actions::triggers::mention;
use crate::commands::in_play::report_line;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::scripts::lua::verbs::suggested_pattern;
use crate::view::pointing::{Pointed, names_nothing, need_pointed, pointed_at};

/// In each reply, `{}` stands for what was named. An empty reply leaves the line to a gesture of the same word.
struct StockVerb {
    /// These words mean the same, to a builder's replies too.
    words: &'static [&'static str],
    alone: &'static str,
    to_a_thing: &'static str,
    to_a_person: &'static str,
}

const fn verb(
    words: &'static [&'static str],
    alone: &'static str,
    to_a_thing: &'static str,
    to_a_person: &'static str,
) -> StockVerb {
    StockVerb { words, alone, to_a_thing, to_a_person }
}

/// This stands for the reply that asks for a name.
const WHAT: &str = "?";
const WOULD_MIND: &str = "{} would not like that.";

#[rustfmt::skip]
const VERBS: &[StockVerb] = &[
    verb(&["smell", "sniff"], "You smell nothing unusual.", "You sniff {}, and learn nothing new.", "Sniffing {} would be rude."),
    verb(&["listen", "hear"], "You hear nothing unusual.", "You hear nothing from {}.", ""),
    verb(&["touch", "feel", "poke", "prod", "squeeze"], "You feel about, and find nothing unexpected.", "You touch {}, and feel nothing unexpected.", WOULD_MIND),
    verb(&["taste", "lick"], WHAT, "You think better of tasting {}.", WOULD_MIND),
    verb(&["push", "press", "shove"], WHAT, "You push {}, and nothing happens.", WOULD_MIND),
    verb(&["pull", "tug", "yank", "drag"], WHAT, "You pull {}, and nothing happens.", WOULD_MIND),
    verb(&["turn", "twist", "rotate", "spin", "wind", "crank"], WHAT, "Turning {} does nothing.", WOULD_MIND),
    verb(&["move", "shift", "slide"], WHAT, "Moving {} would get you nowhere.", "{} stays put."),
    verb(&["lift", "raise", "lower"], WHAT, "There is nothing to be gained by lifting {}.", WOULD_MIND),
    verb(&["knock", "rap", "tap", "bang"], "You knock, and nobody answers.", "You knock on {}, and nobody answers.", WOULD_MIND),
    verb(&["climb", "scale"], "There is nothing to climb here.", "Climbing {} would get you nowhere.", WOULD_MIND),
    verb(&["sit"], "", "You sit by {} for a moment, and get up again.", ""),
    verb(&["lie", "lay"], "You lie down for a moment, and get up again.", "You rest by {} for a moment, and get up again.", WOULD_MIND),
    verb(&["sleep", "nap", "rest", "doze"], "You close your eyes for a moment, but you are not sleepy.", "You are not sleepy.", "You are not sleepy."),
    verb(&["wake"], "You are wide awake.", "There is no waking {}.", "You try to rouse {}, and nothing changes."),
    verb(&["jump", "leap", "hop"], "", "Jumping will not help with {}.", ""),
    verb(&["throw", "toss", "hurl", "chuck"], WHAT, "Throwing {} would not help.", WOULD_MIND),
    verb(&["break", "smash", "kick", "crush", "force", "pry", "destroy"], WHAT, "Force will not help with {}.", WOULD_MIND),
    verb(&["burn", "ignite"], WHAT, "Setting fire to {} would not help.", WOULD_MIND),
    verb(&["cut", "slice", "chop", "tear", "rip"], WHAT, "Cutting {} would not help.", WOULD_MIND),
    verb(&["tie", "attach", "fasten", "connect"], WHAT, "There is nothing to be gained by tying {}.", WOULD_MIND),
    verb(&["untie", "unfasten", "detach", "free", "release"], WHAT, "There is nothing to undo about {}.", "{} is not tied up."),
    verb(&["wave", "swing", "shake"], "", "You wave {} about, and nothing happens.", ""),
    verb(&["pet", "stroke", "pat", "scratch", "tickle"], WHAT, "You give {} a pat.", "You give {} a friendly pat."),
    verb(&["kiss"], WHAT, "You think better of kissing {}.", "You think better of kissing {}."),
    verb(&["write", "draw", "sign"], "You have nothing that needs writing down.", "You leave {} as it is.", WOULD_MIND),
    verb(&["buy", "purchase", "pay", "sell", "trade"], "Nobody is trading here.", "Nobody is trading in {}.", "{} is not trading."),
    verb(&["rub", "clean", "polish", "wipe", "wash", "dust", "sweep"], WHAT, "You rub {}, and it looks much the same.", WOULD_MIND),
    verb(&["fix", "repair", "mend"], WHAT, "You see no way to mend {} just like that.", "There is nothing to mend about {}."),
    verb(&["fill", "pour", "empty", "refill"], WHAT, "You cannot do that with {} here.", WOULD_MIND),
    verb(&["blow"], WHAT, "You blow on {}, and nothing happens.", WOULD_MIND),
    verb(&["ring"], WHAT, "You get no sound out of {}.", WOULD_MIND),
    verb(&["dig"], "There is no call for digging here.", "There is no call for digging at {}.", WOULD_MIND),
    verb(&["swim", "dive", "wade"], "This is no place for a swim.", "This is no place for a swim.", "This is no place for a swim."),
    verb(&["think", "pray"], "Nothing comes to you. For a nudge, type hint.", "Nothing comes to you about {}.", "Nothing comes to you about {}."),
    verb(&["yell", "scream", "call"], "You call out, and nobody answers.", "You call out, and nobody answers.", "You call out to {}."),
    verb(&["eat", "bite", "chew", "swallow"], WHAT, "You cannot eat {}.", WOULD_MIND),
    verb(&["drink", "sip"], WHAT, "You cannot drink {}.", WOULD_MIND),
];

/// Gives the words that mean the same as this one, itself among them.
pub fn synonyms_of(word: &str) -> &'static [&'static str] {
    VERBS.iter().find(|verb| verb.words.contains(&word)).map_or(&[], |verb| verb.words)
}

pub fn everyday_words() -> impl Iterator<Item = &'static str> {
    VERBS.iter().flat_map(|verb| verb.words).copied()
}

/// Gives the stock reply to a verb. It gives None if the word is no such verb, or if something else has a better answer.
pub fn answer_everyday(turn: &mut Turn, word: &str, argument: &str) -> Option<Outcome> {
    let verb = VERBS.iter().find(|verb| verb.words.contains(&word))?;
    let is_gesture = verb.words[0] == word && (verb.alone.is_empty() || verb.to_a_person.is_empty());
    match pointed_at(turn, argument) {
        Ok(Some(Pointed::Person(_))) if is_gesture => return None,
        _ if names_nothing(argument) && is_gesture && verb.alone.is_empty() => return None,
        // A script here has this verb, and its own pattern is a better hint.
        Ok(None) if suggested_pattern(turn, word).is_some() => return None,
        _ => {}
    }
    let word = verb.words.iter().copied().find(|known| *known == word)?;
    Some(turn.attempt(argument, move |turn, argument| reply(turn, verb, word, argument)))
}

fn reply(turn: &mut Turn, verb: &StockVerb, word: &str, argument: &str) -> Outcome {
    if names_nothing(argument) {
        require!(verb.alone != WHAT && !verb.alone.is_empty(), "Name something too: {word} what?");
        turn.tell(verb.alone);
        return Ok(());
    }
    let pointed = match need_pointed(turn, argument) {
        // Nobody who types `write my name` is looking for a thing called that.
        Err(stop) if verb.alone != WHAT && !verb.alone.is_empty() && matches!(stop, Stop::Refused(_)) => {
            turn.tell(verb.alone);
            return Ok(());
        }
        pointed => pointed?,
    };
    if ["move", "lift", "push", "pull"].contains(&verb.words[0]) && find_what_it_hides(turn, &pointed)? {
        return Ok(());
    }
    let reply = match pointed {
        Pointed::Person(person) if person == turn.me() => "That would not help.",
        Pointed::Person(_) if verb.to_a_person.is_empty() => WOULD_MIND,
        Pointed::Person(_) => verb.to_a_person,
        _ => verb.to_a_thing,
    };
    turn.tell(text::capitalised(&reply.replacen("{}", &pointed.in_words(turn), 1)));
    pointed
        .subject()
        .filter(|subject| *subject != Subject::Person(turn.me()))
        .into_iter()
        .for_each(|subject| mention(turn, &[subject]));
    suggest_offers(turn, &pointed);
    report_line(turn, &format!("{word} {argument}"));
    Ok(())
}
