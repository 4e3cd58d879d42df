//! Monsters that have been taught to chat. A personality answers beside the monster's MDL, not in place of it.

use std::collections::HashMap;
use std::sync::Arc;

use persona::{Conversation, Pair, book};

use crate::Value;
use crate::play::speech::spoken;
use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::added(&["teach"], "MONSTER SENTENCE .. REPLY", Engine::teach).asks("Teach which monster what? ").help(
        "Teach a monster of yours a reply. It answers when whispered to or addressed by name, even if the words differ a little.",
        "@teach Wick Do you like lamps? .. More than is wise.",
    ),
    Command::added(&["forget"], "MONSTER SENTENCE", Engine::forget).asks("Which monster, and what sentence? ").help("Make a monster forget a sentence.", "@forget Wick Do you like lamps?"),
    Command::added(&["book"], "MONSTER [<<]", Engine::book)
        .asks("Whose book? ")
        .help("Download all that a monster knows as a BOOK. With <<, paste one to add to it, and end with **.", "@book Wick"),
    Command::added(&["unanswered"], "MONSTER [clear]", Engine::unanswered).asks("Which monster? ").help("List what a monster was asked and could not answer.", "@unanswered Wick"),
    Command::added(&["ask"], "MONSTER WORDS", Engine::ask_monster).asks("Ask whom what? ").help("Say something to a monster by name.", "@ask Wick where am I?"),
];

/// The sentence whose replies are given when nothing else fits.
const OTHERWISE: &str = "otherwise";
const NEARLY_EXACT: f64 = 0.99;
const UNANSWERED_KEPT: usize = 50;
const CACHED_MINDS: usize = 100;

/// The matching index of each personality in use, and whose turn each reply has in each conversation.
#[derive(Default)]
pub(crate) struct Minds {
    indexed: HashMap<PersonId, (Arc<Personality>, persona::Personality)>,
    conversations: HashMap<PersonId, (PersonId, Conversation)>,
}

impl Minds {
    pub fn end_conversations(&mut self, player: PersonId) {
        self.conversations.remove(&player);
    }

    /// The index is built again whenever the stored pairs are no longer the ones that it was built from.
    fn take(&mut self, monster: PersonId, stored: &Arc<Personality>) -> persona::Personality {
        let cached = self.indexed.remove(&monster).filter(|(source, _)| Arc::ptr_eq(source, stored));
        let pairs = || stored.pairs.iter().filter_map(|(sentence, reply)| Pair::new(sentence, reply).ok());
        cached.map_or_else(|| persona::Personality::new(pairs()), |(_, mind)| mind)
    }

    fn keep(&mut self, monster: PersonId, stored: Arc<Personality>, mind: persona::Personality) {
        if self.indexed.len() >= CACHED_MINDS {
            self.indexed.clear();
        }
        self.indexed.insert(monster, (stored, mind));
    }
}

/// The speech without the monster's name, or a word of it, if the speech has that.
fn without_name(speech: &str, name: &str) -> Option<String> {
    let bare = |word: &str| word.trim_matches(|letter: char| !letter.is_alphanumeric()).to_lowercase();
    let name_words: Vec<String> =
        name.split(' ').map(bare).filter(|word| !["the", "of", "a", "an", ""].contains(&word.as_str())).collect();
    let (named, rest): (Vec<&str>, Vec<&str>) = speech.split(' ').partition(|word| name_words.contains(&bare(word)));
    (!named.is_empty()).then(|| if rest.is_empty() { "Hello".to_string() } else { rest.join(" ") })
}

impl Engine {
    fn can_chat(&self, monster: PersonId) -> bool {
        let locked = self.program_at(Thing::Monster(monster)).locked;
        self.world.has::<Personality>(monster) && self.world.body(monster).health > 0 && !locked
    }

    pub(crate) fn let_personalities_answer(&mut self, speech: &str) {
        if self.world.all::<Personality>().len() == 0 {
            return;
        }
        let here = self.here();
        for monster in self.world.occupants(here).filter(|person| self.can_chat(*person)).collect::<Vec<_>>() {
            if let Some(question) = without_name(speech, &self.world.person(monster).name) {
                let reply = self.reply_of(monster, &question, speech);
                self.tell_room(here, &[], reply);
            }
        }
    }

    pub(crate) fn let_personality_answer_whisper(&mut self, monster: PersonId, speech: &str) {
        if self.can_chat(monster) {
            let reply = self.reply_of(monster, speech, speech);
            self.tell(reply);
        }
    }

    fn reply_of(&mut self, monster: PersonId, question: &str, speech: &str) -> Line {
        let (stored, name) = (self.world.share::<Personality>(monster), self.name_of(monster));
        let mind = self.minds.take(monster, &stored);
        let (partner, conversation) =
            self.minds.conversations.entry(self.me).or_insert((monster, Conversation::default()));
        if std::mem::replace(partner, monster) != monster {
            *conversation = Conversation::default();
        }
        // The name may be part of the sentence that was taught, as in "Who is Wick?".
        let found = mind.best_match(speech, NEARLY_EXACT).or_else(|| mind.best_match(question, persona::THRESHOLD));
        let is_stumped = found.is_none();
        let found = found.or_else(|| mind.best_match(OTHERWISE, 1.0));
        let reply = found.map(|found| spoken(format!("{name} says, "), conversation.reply(&found)));
        self.minds.keep(monster, stored, mind);
        if is_stumped {
            self.world.edit(monster, |unanswered: &mut Unanswered| {
                let question = text::cut(question, 200);
                unanswered.sentences.retain(|sentence| sentence != question);
                unanswered.sentences.push(question.to_string());
                unanswered.sentences.drain(..unanswered.sentences.len().saturating_sub(UNANSWERED_KEPT));
            });
        }
        reply.unwrap_or_else(|| format!("{name} has no answer to that.").into())
    }

    fn ask_monster(&mut self, line: &str) -> Outcome {
        let (name, words) = first_name(line);
        let name = self.name_of(self.visible_monster(name)?);
        require!(!words.is_empty(), "Ask {name} what?");
        self.run_word("say", &format!("{name}, {}", words.strip_prefix("about ").unwrap_or(words)))
    }

    fn pupil<'a>(&self, line: &'a str) -> Outcome<(PersonId, &'a str)> {
        let (name, rest) = first_name(line);
        let monster = self.visible_monster(name).map_err(Stop::without_choice)?;
        self.need_control(Thing::Monster(monster))?;
        Ok((monster, rest))
    }

    fn change_mind<T>(
        &mut self,
        monster: PersonId,
        deed: &str,
        change: impl FnOnce(&mut persona::Personality) -> Outcome<T>,
    ) -> Outcome<T> {
        self.need_control(Thing::Monster(monster))?;
        let mut mind = self.minds.take(monster, &self.world.share(monster));
        let result = change(&mut mind)?;
        self.build(format!("{deed} {}", self.world.describe(Thing::Monster(monster))), None, |engine| {
            engine.store_pairs(monster, mind.pairs());
            Ok(())
        })?;
        self.minds.keep(monster, self.world.share(monster), mind);
        Ok(result)
    }

    fn store_pairs(&mut self, monster: PersonId, pairs: &[Pair]) {
        self.world.put(
            monster,
            Personality { pairs: pairs.iter().map(|pair| (pair.sentence.clone(), pair.reply.clone())).collect() },
        );
    }

    fn teach(&mut self, line: &str) -> Outcome {
        let (monster, lesson) = self.pupil(line)?;
        let parts = lesson.split_once(" .. ").or_else(|| lesson.split_once(".."));
        let (sentence, reply) = parts.ok_or_else(|| {
            refusal!("Put two full stops between the sentence and the reply: @teach Wick Hello .. Good evening.")
        })?;
        let is_new = self.change_mind(monster, "taught", |mind| {
            mind.teach(sentence, reply).map_err(|error| refusal!("That cannot be taught: {error}."))
        })?;
        self.tell(format!(
            "{} {}.",
            self.name_of(monster),
            if is_new { "has learned that" } else { "knew that already" }
        ));
        Ok(())
    }

    fn forget(&mut self, line: &str) -> Outcome {
        let (monster, sentence) = self.pupil(line)?;
        let replies = self.change_mind(monster, "took a sentence from", |mind| Ok(mind.forget(sentence)))?;
        require!(replies > 0, "{} does not know that sentence.", self.name_of(monster));
        self.tell(format!("{} has forgotten {}.", self.name_of(monster), text::count(replies, "reply")));
        Ok(())
    }

    fn book(&mut self, line: &str) -> Outcome {
        let (monster, rest) = match self.pupil(line) {
            Ok(found) => found,
            Err(stop) => return self.refuse_after_paste(line, stop),
        };
        if rest == "<<" {
            return self.read_pasted(move |engine, pasted| {
                let pairs = engine.parse_book(pasted)?;
                let learned = engine.change_mind(monster, "read a book to", |mind| {
                    mind.learn(pairs).map_err(|error| refusal!("That cannot be taught: {error}."))
                })?;
                engine.tell(format!(
                    "{} has learned {}, and knew {} already.",
                    engine.name_of(monster),
                    text::count(learned.added, "reply"),
                    learned.already_known
                ));
                Ok(())
            });
        }
        let Value::Written(content) = self.book_of(monster) else {
            refuse!("{} has not been taught anything.", self.name_of(monster))
        };
        self.offer_download(self.name_of(monster), "book", content + "\n");
        Ok(())
    }

    fn parse_book(&mut self, source: &str) -> Outcome<Vec<Pair>> {
        let book = book::parse(source).map_err(|problem| refusal!("That is not a BOOK: {problem}."))?;
        book.warnings.iter().take(10).for_each(|warning| self.warn(format!("Skipped {warning}.")));
        require!(
            !book.pairs.is_empty() || source.trim().is_empty(),
            "There is no sentence with a reply in that, so nothing changed."
        );
        Ok(book.pairs)
    }

    pub(crate) fn book_of(&self, monster: PersonId) -> Value {
        let pairs = self.world.read::<Personality>(monster).pairs.iter();
        let lines: Vec<String> = pairs.map(|(sentence, reply)| format!("{sentence}\n..{reply}")).collect();
        if lines.is_empty() { Value::None } else { Value::Written(lines.join("\n")) }
    }

    pub(crate) fn replace_book(&mut self, monster: PersonId, source: &str) -> Outcome {
        let pairs = self.parse_book(source)?;
        self.store_pairs(monster, &pairs);
        Ok(())
    }

    fn unanswered(&mut self, line: &str) -> Outcome {
        let (monster, rest) = self.pupil(line)?;
        if rest == "clear" {
            self.world.remove::<Unanswered>(monster);
        }
        let rows =
            self.world.read::<Unanswered>(monster).sentences.iter().map(|sentence| vec![sentence.clone()]).collect();
        self.tell_listing(Table { headings: Vec::new(), rows }, "Nothing is waiting for an answer.");
        Ok(())
    }
}
