//! Monsters that have been taught to chat. A personality answers beside the monster's scripts, not in place of them.

use language::Language;
use text::Line;
use world::{PersonId, Personality, Thing, Unanswered};

use super::voices::{Audience, tell_as_script};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::wording::quotation;

/// The sentence whose replies are given when nothing else fits.
const OTHERWISE: &str = "otherwise";
const NEARLY_EXACT: f64 = 0.99;
/// Only a BOOK of up to this many replies is searched for topics, among this many words of a question.
const LARGEST_BOOK_OF_TOPICS: usize = 200;
const WORDS_READ: usize = 12;
const UNANSWERED_KEPT: usize = 50;

/// The speech without the monster's name, or a word of it, if the speech has that.
fn without_name(language: &Language, speech: &str, name: &str) -> Option<String> {
    let bare = |word: &str| word.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase();
    let name_words: Vec<String> = name
        .split(' ')
        .map(bare)
        .filter(|word| {
            !word.is_empty() && !language.words("words-article").has(word) && !language.words("words-of").has(word)
        })
        .collect();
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
    Some(if rest.is_empty() { language.text(message!("hello")) } else { rest })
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
        let question = names.into_iter().find_map(|name| without_name(&turn.language(), speech, name));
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

/// A sentence of one word is a topic, so its reply also answers a longer question that has that word.
fn by_keyword<'a>(language: &Language, mind: &'a persona::Personality, question: &str) -> Option<persona::Match<'a>> {
    let pairs = Some(mind.pairs()).filter(|pairs| pairs.len() <= LARGEST_BOOK_OF_TOPICS)?;
    let topics = || {
        pairs
            .iter()
            .map(|pair| pair.sentence.as_str())
            .filter(|topic| topic.chars().all(char::is_alphabetic) && *topic != OTHERWISE)
    };
    let words = || {
        question
            .split(|sign: char| !sign.is_alphanumeric())
            .filter(|word| word.len() > 2)
            .take(WORDS_READ)
            .map(str::to_lowercase)
    };
    let distance = |word: &str, topic: &str| {
        let is_same = text::names::without_accents(word) == text::names::without_accents(topic);
        if is_same { Some(0) } else { language.inflection_distance(word, topic).map(|distance| distance + 1) }
    };
    // A greeting is the topic only if nothing else is.
    let fitting = words().flat_map(|word| {
        topics().filter_map(move |topic| {
            Some((language.words("words-greeting").has(topic), distance(&word, topic)?, topic))
        })
    });
    mind.best_match(fitting.min_by_key(|(is_greeting, distance, _)| (*is_greeting, *distance))?.2, 1.0)
}

fn reply_of(turn: &mut Turn, monster: PersonId, question: &str, speech: &str) -> Outcome<Line> {
    let (name, monster) = (turn.opening_name_of(monster), turn.world().original_of(monster));
    let (mind, me) = (turn.take_mind(monster)?, turn.me());
    // The name may be part of the sentence that was taught, as in "Who is Wick?".
    let found = mind.best_match(speech, NEARLY_EXACT).or_else(|| mind.best_match(question, persona::THRESHOLD));
    let found = found.or_else(|| by_keyword(&turn.language(), &mind, question));
    let is_stumped = found.is_none();
    let found = found.or_else(|| mind.best_match(OTHERWISE, 1.0));
    let words = found.map(|found| turn.minds().conversation(me, monster).reply(&found));
    let reply = words.map(|words| {
        message!("say", speech = quotation(&turn.language(), words)).attribute("seen").with("actor", &name)
    });
    turn.keep_mind(monster, mind);
    if is_stumped {
        turn.edit(monster, |unanswered: &mut Unanswered| {
            let question = text::cut(question, 200);
            unanswered.sentences.retain(|sentence| sentence != question);
            unanswered.sentences.push(question.to_string());
            unanswered.sentences.drain(..unanswered.sentences.len().saturating_sub(UNANSWERED_KEPT));
        });
    }
    Ok(turn.line(reply.unwrap_or_else(|| message!("no-answer", name))))
}
