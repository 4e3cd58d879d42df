//! The verbs that players try although nobody has built anything for them. Each has a stock reply.

use language::Message;
use world::Subject;

use self::Reply::{Gesture, Own, Usual};
use super::offers::{suggest_doing_something, suggest_offers};
use super::searching::find_what_it_hides;
use crate::actions::triggers::mention;
use crate::commands::in_play::report_line;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::scripts::lua::verbs::suggested_pattern;
use crate::view::pointing::{Pointed, names_nothing, need_pointed, pointed_at};
use crate::words::first_word;

/// Where the reply comes from, for a verb that is typed alone or aimed at a person.
#[derive(Clone, Copy, PartialEq)]
enum Reply {
    /// The verb's message has a wording for it.
    Own,
    /// It asks for a name, or says that the person would mind.
    Usual,
    /// The line is left to a gesture of the same word.
    Gesture,
}

struct StockVerb {
    /// These words mean the same, to a builder's replies too.
    words: &'static [&'static str],
    message: &'static str,
    alone: Reply,
    to_a_person: Reply,
}

const fn verb(words: &'static [&'static str], message: &'static str, alone: Reply, to_a_person: Reply) -> StockVerb {
    StockVerb { words, message, alone, to_a_person }
}

pub const WOULD_MIND: Message = message!("would-mind");

const VERBS: &[StockVerb] = &[
    verb(&["smell", "sniff"], "verb-smell", Own, Own),
    verb(&["listen", "hear"], "verb-listen", Own, Gesture),
    verb(&["touch", "feel", "poke", "prod", "squeeze"], "verb-touch", Own, Usual),
    verb(&["taste", "lick"], "verb-taste", Usual, Usual),
    verb(&["push", "press", "shove"], "verb-push", Usual, Usual),
    verb(&["pull", "tug", "yank", "drag"], "verb-pull", Usual, Usual),
    verb(&["turn", "twist", "rotate", "spin", "wind", "crank"], "verb-turn", Usual, Usual),
    verb(&["move", "shift", "slide"], "verb-move", Usual, Own),
    verb(&["lift", "raise", "lower"], "verb-lift", Usual, Usual),
    verb(&["knock", "rap", "tap", "bang"], "verb-knock", Own, Usual),
    verb(&["climb", "scale"], "verb-climb", Own, Usual),
    verb(&["sit"], "verb-sit", Gesture, Gesture),
    verb(&["lie", "lay"], "verb-lie", Own, Usual),
    verb(&["sleep", "nap", "rest", "doze"], "verb-sleep", Own, Own),
    verb(&["wake"], "verb-wake", Own, Own),
    verb(&["jump", "leap", "hop"], "verb-jump", Gesture, Gesture),
    verb(&["throw", "toss", "hurl", "chuck"], "verb-throw", Usual, Usual),
    verb(&["break", "smash", "kick", "crush", "force", "pry", "destroy"], "verb-break", Usual, Usual),
    verb(&["burn", "ignite"], "verb-burn", Usual, Usual),
    verb(&["cut", "slice", "chop", "tear", "rip"], "verb-cut", Usual, Usual),
    verb(&["tie", "attach", "fasten", "connect"], "verb-tie", Usual, Usual),
    verb(&["untie", "unfasten", "detach", "free", "release"], "verb-untie", Usual, Own),
    verb(&["wave", "swing", "shake"], "verb-wave", Gesture, Gesture),
    verb(&["pet", "stroke", "pat", "scratch", "tickle"], "verb-pet", Usual, Own),
    verb(&["kiss"], "verb-kiss", Usual, Own),
    verb(&["write", "draw", "sign"], "verb-write", Own, Usual),
    verb(&["buy", "purchase", "pay", "sell", "trade"], "verb-buy", Own, Own),
    verb(&["rub", "clean", "polish", "wipe", "wash", "dust", "sweep"], "verb-rub", Usual, Usual),
    verb(&["fix", "repair", "mend"], "verb-fix", Usual, Own),
    verb(&["fill", "pour", "empty", "refill"], "verb-fill", Usual, Usual),
    verb(&["blow"], "verb-blow", Usual, Usual),
    verb(&["ring"], "verb-ring", Usual, Usual),
    verb(&["dig"], "verb-dig", Own, Usual),
    verb(&["swim", "dive", "wade"], "verb-swim", Own, Own),
    verb(&["think", "pray"], "verb-think", Own, Own),
    verb(&["yell", "scream", "call"], "verb-yell", Own, Own),
    verb(&["eat", "bite", "chew", "swallow"], "verb-eat", Usual, Usual),
    verb(&["drink", "sip"], "verb-drink", Usual, Usual),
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
    let is_gesture = verb.words[0] == word && (verb.alone == Gesture || verb.to_a_person == Gesture);
    match pointed_at(turn, argument) {
        Ok(Some(Pointed::Person(_))) if is_gesture => return None,
        _ if names_nothing(turn, argument) && is_gesture && verb.alone == Gesture => return None,
        // A script here has this verb, and its own pattern is a better hint.
        Ok(None) if suggested_pattern(turn, word).is_some() => return None,
        _ => {}
    }
    let word = verb.words.iter().copied().find(|known| *known == word)?;
    Some(turn.attempt(argument, move |turn, argument| reply(turn, verb, word, argument)))
}

fn reply(turn: &mut Turn, verb: &StockVerb, word: &str, argument: &str) -> Outcome {
    let own = Message::named(verb.message);
    if names_nothing(turn, argument) {
        let typed = first_word(&turn.session().last_command).0;
        let word = if turn.language().is_translated_verb(typed) { typed } else { word };
        require!(verb.alone == Own, message!("name-something", word));
        turn.tell(own.attribute("alone"));
        return Ok(());
    }
    let pointed = match need_pointed(turn, argument) {
        // Nobody who types `write my name` is looking for a thing called that.
        Err(Stop::Refused(_)) if verb.alone == Own => {
            turn.tell(own.attribute("alone"));
            return Ok(());
        }
        pointed => pointed?,
    };
    if ["move", "lift", "push", "pull"].contains(&verb.words[0]) && find_what_it_hides(turn, &pointed)? {
        return Ok(());
    }
    let reply = match pointed {
        Pointed::Person(person) if person == turn.me() => message!("would-not-help"),
        Pointed::Person(_) if verb.to_a_person != Own => WOULD_MIND,
        Pointed::Person(_) => own.attribute("person"),
        _ => own.attribute("thing"),
    };
    turn.tell(reply.with("thing", pointed.noun(turn)));
    pointed
        .subject()
        .filter(|subject| *subject != Subject::Person(turn.me()))
        .into_iter()
        .for_each(|subject| mention(turn, &[subject]));
    if turn.play().is_some() {
        suggest_doing_something(turn, &pointed);
    } else {
        suggest_offers(turn, &pointed);
    }
    report_line(turn, &format!("{word} {argument}"));
    Ok(())
}
