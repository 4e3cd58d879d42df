//! Talking within a room.

use std::sync::Arc;

use language::{Message, Value};
use text::{Block, Line, Style};
use world::{Inbox, PersonId, Privileges, Thing, WaitingMessage};

use super::chatting::{let_personalities_answer, let_personality_answer_whisper};
use super::triggers::{fire, fire_monsters, react};
use crate::actions::hand_outs::remind_of_hand_outs;
use crate::outcome::Outcome;
use crate::output::Output;
use crate::runtime::Turn;
use crate::runtime::event::Event;
use crate::view::markup::Markup;
use crate::view::pointing::has_words;
use crate::view::sanctions::need_a_voice;
use crate::view::wording::quotation;
use crate::words::first_word;

/// The longest speech, which is also the longest value that a script can be given.
pub const SPEECH_LIMIT: usize = mdl::value::MAX_LENGTH - 1;

const MOST_WAITING: usize = 200;
const MOST_WAITING_FROM_ONE: usize = 50;

/// With a capital, unless its first word has its own, and a full stop if it ends in a letter.
pub fn tidied(words: &str) -> Outcome<String> {
    require!(words.chars().count() <= SPEECH_LIMIT, message!("speech-too-long", most = SPEECH_LIMIT));
    let has_own_capital = first_word(words).0.chars().any(char::is_uppercase);
    let speech = if has_own_capital { words.to_string() } else { text::capitalised(words) };
    // Scripts without letter case, such as Chinese, have stops of their own.
    Ok(if speech.ends_with(|last: char| last.is_lowercase() || last.is_uppercase()) { speech + "." } else { speech })
}

pub fn say(turn: &mut Turn, words: &str) -> Outcome {
    say_as(turn, words, |turn, speech| message!("say", speech = quotation(&turn.language(), speech)))
}

/// Says words for scripts and personalities to hear, while players read the deed that is made of the tidied words.
pub fn say_as(turn: &mut Turn, words: &str, deed: impl FnOnce(&Turn, &str) -> Message) -> Outcome {
    need_a_voice(turn)?;
    let speech = tidied(words)?;
    let deed = deed(turn, &speech);
    let speaker: Value =
        if turn.body().is_hiding() { message!("hidden-speaker").into() } else { turn.seen_noun().into() };
    turn.tell(deed.clone());
    turn.tell_listeners(deed.attribute("seen").with("actor", speaker));
    fire(turn, Thing::Room(turn.here()), "say", &[("speech", &speech)])?;
    fire_monsters(turn, "say", &[("speech", &speech)])?;
    react(turn, Event::Say(words.to_string()))?;
    let_personalities_answer(turn, &speech);
    Ok(())
}

fn private_line(turn: &Turn, reader: PersonId, opening: &str, speech: &str) -> Block {
    Line([Line::from(opening).0, quotation(&turn.language_of(reader), speech).0].concat()).into()
}

/// Sends words that are for one player only. For someone whose connection is lost they are stored, so that they are
/// delivered even after a restart.
pub fn tell_privately(turn: &mut Turn, addressee: PersonId, opening: Message, speech: &str) -> Outcome {
    let opening = turn.language_of(addressee).text(opening) + " ";
    let (me, is_heard) = (turn.me(), turn.is_playing(addressee) && !turn.ignores(addressee, turn.me()));
    if is_heard && turn.is_connected(addressee) {
        turn.send(addressee, Output::Private(Arc::new(private_line(turn, addressee, &opening, speech))));
    } else if is_heard {
        let waiting = &turn.world().read::<Inbox>(addressee).messages;
        let from_me = waiting.iter().filter(|message| message.from == Some(me)).count();
        require!(
            from_me < MOST_WAITING_FROM_ONE && waiting.len() < MOST_WAITING,
            message!("server-inbox-full", name = turn.name_of(addressee))
        );
        let message = WaitingMessage { from: Some(me), opening, speech: speech.to_string() };
        turn.edit(addressee, |inbox: &mut Inbox| inbox.messages.push(message));
    }
    let (name, session) = (turn.name_of(addressee), turn.session_of(addressee));
    if session.lingers_until.is_some() {
        turn.hint(message!("server-kept-for-return", name));
    } else if let Some(message) = &session.away {
        let is_plain = message.is_empty();
        turn.hint(if is_plain {
            message!("server-is-away", name)
        } else {
            message!("server-is-away-with", name, message)
        });
    }
    Ok(())
}

/// Tells a player what was stored while they were away.
pub fn deliver_inbox(turn: &mut Turn) {
    let me = turn.me();
    for WaitingMessage { from, opening, speech } in turn.world().share::<Inbox>(me).messages.iter() {
        match from {
            Some(_) => turn.send(me, Output::Private(Arc::new(private_line(turn, me, opening, speech)))),
            None => {
                // The lines after the first are a draft, whose columns may matter.
                let (notice, draft) = opening.split_once('\n').unwrap_or((opening, ""));
                turn.notify(me, notice);
                if !draft.is_empty() {
                    turn.send(me, Output::Text(Arc::new(Block::code(draft))));
                }
            }
        }
        // A whisperer may have been in disguise, whom a reply would give away.
        let teller = from.filter(|teller| has_words(opening, &turn.name_of(*teller)));
        if let Some(session) = turn.session_mut_of(me) {
            session.settings.last_teller = teller.or(session.settings.last_teller);
        }
    }
    // A world that cannot be saved must still let the player in, so they get these again next time.
    if !turn.is_read_only() {
        turn.remove::<Inbox>(me);
    }
    remind_of_hand_outs(turn);
}

pub fn whisper(turn: &mut Turn, target: PersonId, words: &str) -> Outcome {
    need_a_voice(turn)?;
    let (speech, speaker, name) = (tidied(words)?, turn.seen_name(), turn.name_of(target));
    let bystanders: Vec<PersonId> = turn.world().occupants(turn.here()).collect();
    require!(bystanders.contains(&target), message!("person-gone", name));
    let quoted = quotation(&turn.language(), &speech);
    // Those who only see the whisper are given a message without its words, so no catalogue can show them.
    let seen = message!("whisper").with("actor", &speaker).with("target", &name);
    let deed = seen.clone().with("speech", quoted);
    turn.tell(deed.clone());
    let crowded = turn.is_crowded(turn.here());
    for listener in bystanders {
        if listener == target {
            tell_privately(turn, target, message!("whisper-opening", name = &speaker), &speech)?;
        } else if listener == turn.me() || !turn.is_connected(listener) || turn.ignores(listener, turn.me()) {
            continue;
        } else if turn.roll() > 85 || turn.privileges_of(listener).has(Privileges::MANAGER) {
            turn.tell_to(listener, deed.clone().attribute("overheard"));
        } else if !crowded {
            turn.tell_to(listener, seen.clone().attribute("seen"));
        }
    }
    fire(turn, Thing::Monster(target), "say", &[("speech", &speech)])?;
    let_personality_answer_whisper(turn, target, &speech);
    Ok(())
}

/// A deed after a name. One such as `'s hat falls off.` joins it.
pub fn deed_line(markup: Markup, name: String, deed: &str) -> Line {
    let gap = if deed.starts_with(['\'', '’', ',']) { "" } else { " " };
    markup.append(Line::styled(Style::Person, name), Style::Plain, &format!("{gap}{deed}"))
}

pub fn emote(turn: &mut Turn, deed: &str) -> Outcome {
    need_a_voice(turn)?;
    tidied(deed)?;
    let line = deed_line(Markup::Off, turn.name(), deed);
    turn.tell(line.clone());
    turn.tell_listeners(line);
    Ok(())
}
