//! Monsters that have been taught to chat. A personality answers beside the monster's scripts, not in place of them.

use text::Line;
use world::{PersonId, Personality, Thing, Unanswered};

use super::voices::{Audience, tell_as_script};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::wording::spoken;

/// The sentence whose replies are given when nothing else fits.
const OTHERWISE: &str = "otherwise";
const NEARLY_EXACT: f64 = 0.99;
const UNANSWERED_KEPT: usize = 50;

/// The speech without the monster's name, or a word of it, if the speech has that.
fn without_name(speech: &str, name: &str) -> Option<String> {
    let bare = |word: &str| word.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase();
    let name_words: Vec<String> =
        name.split(' ').map(bare).filter(|word| !["the", "of", "a", "an", ""].contains(&word.as_str())).collect();
    let (named, rest): (Vec<&str>, Vec<&str>) = speech.split(' ').partition(|word| name_words.contains(&bare(word)));
    // Chinese and Japanese put no blanks around a name.
    let is_unspaced = !name.is_empty() && name.chars().all(|letter| !letter.is_lowercase() && !letter.is_uppercase());
    let rest = match speech.split_once(name).filter(|_| is_unspaced) {
        Some((before, after)) => {
            [before, after].concat().trim_start_matches(|sign: char| !sign.is_alphanumeric()).into()
        }
        None if named.is_empty() => return None,
        None => rest.join(" "),
    };
    Some(if rest.is_empty() { "Hello".to_string() } else { rest })
}

pub fn can_chat(turn: &Turn, monster: PersonId) -> bool {
    let locked = turn.world().program_at(Thing::Monster(monster)).locked;
    turn.world().has::<Personality>(turn.world().original_of(monster))
        && turn.world().body(monster).health > 0
        && !locked
}

pub fn let_personalities_answer(turn: &mut Turn, speech: &str) {
    if turn.world().count::<Personality>() == 0 {
        return;
    }
    let here = turn.here();
    for monster in turn.world().occupants(here).filter(|person| can_chat(turn, *person)).collect::<Vec<_>>() {
        let person = turn.world().person(monster);
        let names = [turn.world().shown_name(monster), &person.name]
            .into_iter()
            .chain(person.aliases.iter().map(String::as_str));
        let question = names.into_iter().find_map(|name| without_name(speech, name));
        if let Some(question) = question
            && let Ok(reply) = reply_of(turn, monster, &question, speech)
        {
            tell_as_script(turn, Thing::Monster(monster), Audience::Room(here, None), reply);
        }
    }
}

pub fn let_personality_answer_whisper(turn: &mut Turn, monster: PersonId, speech: &str) {
    if can_chat(turn, monster)
        && let Ok(reply) = reply_of(turn, monster, speech, speech)
    {
        tell_as_script(turn, Thing::Monster(monster), Audience::One(turn.me()), reply);
    }
}

fn reply_of(turn: &mut Turn, monster: PersonId, question: &str, speech: &str) -> Outcome<Line> {
    let (name, monster) = (turn.opening_name_of(monster), turn.world().original_of(monster));
    let (mind, me) = (turn.take_mind(monster)?, turn.me());
    // The name may be part of the sentence that was taught, as in "Who is Wick?".
    let found = mind.best_match(speech, NEARLY_EXACT).or_else(|| mind.best_match(question, persona::THRESHOLD));
    let is_stumped = found.is_none();
    let found = found.or_else(|| mind.best_match(OTHERWISE, 1.0));
    let reply =
        found.map(|found| spoken(format!("{name} says, "), turn.minds().conversation(me, monster).reply(&found)));
    turn.keep_mind(monster, mind);
    if is_stumped {
        turn.edit(monster, |unanswered: &mut Unanswered| {
            let question = text::cut(question, 200);
            unanswered.sentences.retain(|sentence| sentence != question);
            unanswered.sentences.push(question.to_string());
            unanswered.sentences.drain(..unanswered.sentences.len().saturating_sub(UNANSWERED_KEPT));
        });
    }
    Ok(reply.unwrap_or_else(|| format!("{name} has no answer to that.").into()))
}
