//! Talking within a room.

use std::sync::Arc;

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
use crate::view::sanctions::need_a_voice;
use crate::view::wording::spoken;
use crate::words::first_word;

/// The longest speech, which is also the longest value that a script can be given.
pub const SPEECH_LIMIT: usize = mdl::value::MAX_LENGTH - 1;

/// This follows the name of the sender of a tell.
pub const TELLS_YOU: &str = " tells you, ";
const MOST_WAITING: usize = 200;
const MOST_WAITING_FROM_ONE: usize = 50;

/// With a capital, unless its first word has its own, and a full stop if it ends in a letter.
pub fn tidied(words: &str) -> Outcome<String> {
    require!(
        words.chars().count() <= SPEECH_LIMIT,
        "That is too much for one breath: the limit is {SPEECH_LIMIT} characters."
    );
    let has_own_capital = first_word(words).0.chars().any(char::is_uppercase);
    let speech = if has_own_capital { words.to_string() } else { text::capitalised(words) };
    // Scripts without letter case, such as Chinese, have stops of their own.
    Ok(if speech.ends_with(|last: char| last.is_lowercase() || last.is_uppercase()) { speech + "." } else { speech })
}

pub fn say(turn: &mut Turn, words: &str) -> Outcome {
    need_a_voice(turn)?;
    let speech = tidied(words)?;
    let speaker = if turn.body().is_hiding() { "A voice from nowhere".to_string() } else { turn.seen_name() };
    turn.tell(spoken("You say, ", &speech));
    turn.tell_listeners(spoken(speaker + " says, ", &speech));
    fire(turn, Thing::Room(turn.here()), "say", &[("speech", &speech)])?;
    fire_monsters(turn, "say", &[("speech", &speech)])?;
    react(turn, Event::Say(words.to_string()))?;
    let_personalities_answer(turn, &speech);
    Ok(())
}

/// Sends words that are for one player only. For someone whose connection is lost they are stored, so that they are
/// delivered even after a restart.
pub fn tell_privately(turn: &mut Turn, addressee: PersonId, opening: String, speech: &str) -> Outcome {
    let (me, is_heard) = (turn.me(), turn.is_playing(addressee) && !turn.ignores(addressee, turn.me()));
    if is_heard && turn.is_connected(addressee) {
        turn.send(addressee, Output::Private(Arc::new(spoken(opening, speech).into())));
    } else if is_heard {
        let waiting = &turn.world().read::<Inbox>(addressee).messages;
        let from_me = waiting.iter().filter(|message| message.from == Some(me)).count();
        require!(
            from_me < MOST_WAITING_FROM_ONE && waiting.len() < MOST_WAITING,
            "{} has lost their connection, and too much is waiting for them already. You could write with @mail.",
            turn.name_of(addressee)
        );
        let message = WaitingMessage { from: Some(me), opening, speech: speech.to_string() };
        turn.edit(addressee, |inbox: &mut Inbox| inbox.messages.push(message));
    }
    let (name, session) = (turn.name_of(addressee), turn.session_of(addressee));
    if session.lingers_until.is_some() {
        turn.hint(format!("{name} has lost their connection, and will get that on coming back."));
    } else if let Some(message) = &session.away {
        turn.hint(format!("{name} is away from the keyboard{}{message}", if message.is_empty() { "." } else { ": " }));
    }
    Ok(())
}

/// Tells a player what was stored while they were away.
pub fn deliver_inbox(turn: &mut Turn) {
    let me = turn.me();
    for WaitingMessage { from, opening, speech } in turn.world().share::<Inbox>(me).messages.iter() {
        match from {
            Some(_) => turn.send(me, Output::Private(Arc::new(spoken(opening, speech).into()))),
            None => {
                // The lines after the first are a draft, whose columns may matter.
                let (notice, draft) = opening.split_once('\n').unwrap_or((opening, ""));
                turn.notify(me, notice);
                if !draft.is_empty() {
                    turn.send(me, Output::Text(Arc::new(Block::code(draft))));
                }
            }
        }
        if let Some(session) = turn.session_mut_of(me) {
            // A whisperer may have been in disguise, whom a reply would give away.
            let teller = from.filter(|_| opening.ends_with(TELLS_YOU));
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
    require!(bystanders.contains(&target), "{name} is no longer here.");
    turn.tell(spoken(format!("You whisper to {name}, "), &speech));
    let crowded = turn.is_crowded(turn.here());
    for listener in bystanders {
        if listener == target {
            tell_privately(turn, target, format!("{speaker} whispers to you, "), &speech)?;
        } else if listener == turn.me() || !turn.is_connected(listener) || turn.ignores(listener, turn.me()) {
            continue;
        } else if turn.roll() > 85 || turn.privileges_of(listener).has(Privileges::MANAGER) {
            turn.tell_to(listener, spoken(format!("You overhear {speaker} whisper to {name}, "), &speech));
        } else if !crowded {
            turn.tell_to(listener, format!("{speaker} whispers something to {name}."));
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
