//! Things, exits and details as the nouns that messages take.

use language::{Language, Noun, Value};
use text::{Line, Style};
use world::{Article, Direction, ExitId, ItemId, Object, Subject, World};

use crate::runtime::languages::DIRECTION_LISTS;
use crate::runtime::{Runtime, Turn};

/// Gives the article that an object of this name has unless its builder chooses another.
pub fn usual_article(name: &str) -> Article {
    Article::from_word(Language::ENGLISH.usual_article(name))
}

/// Sets an object's shown name. Its article changes between "a" and "an" to fit, unless the builder has chosen another.
pub fn show_as(object: &mut Object, name: String) {
    if object.article == usual_article(&object.name) {
        object.article = usual_article(&name);
    }
    object.name = name;
}

pub fn object_noun(object: &Object, count: u32) -> Noun {
    let article = object.article.word().unwrap_or("none");
    Noun {
        plural: object.plural.as_str().into(),
        count,
        article,
        gender: object.gender.word(),
        ..Noun::common(&object.name)
    }
}

/// Gives the noun for so many of an item's heap, with any title that a script has given it.
pub fn part_noun(world: &World, id: ItemId, count: u32) -> Noun {
    let (object, title) = (world.object_of(id), &world.item(id).title);
    let noun = object_noun(object, count);
    if title.is_empty() {
        return noun;
    }
    let article = if object.article == usual_article(&object.name) { "usual" } else { noun.article };
    Noun { count, article, ..Noun::common(title) }
}

pub fn item_noun(world: &World, id: ItemId) -> Noun {
    part_noun(world, id, world.item(id).count)
}

/// Gives what to type for a thing that has a title. A comma would make a list of the title, so then it is the name.
pub fn typed_name<'a>(title: &'a str, name: &'a str) -> &'a str {
    if title.is_empty() || title.contains([',', ';', '*']) { name } else { title }
}

/// As [`item_noun`], to be tapped for a look.
pub fn tappable_item(world: &World, id: ItemId) -> Noun {
    item_noun(world, id).tappable(Style::Object, typed_name(&world.item(id).title, &world.object_of(id).key))
}

/// A detail has no fields, so its gender is taken from the room's text, or from `other_text`.
pub fn detail_noun(turn: &Turn, words: &str, other_text: &[String]) -> Noun {
    let (room, exits) = (turn.room(), turn.world().exits(turn.here()).flat_map(|(_, exit)| exit.line.lines()));
    let lines = other_text.iter().chain(room.primary.lines()).chain(exits);
    Noun { gender: turn.language().gender_in(words, lines), ..Noun::common(words) }
}

/// Gives an exit for the terms `-where`, `-towards` and `-from`, which know a direction by its English word.
pub fn way_noun(world: &World, exit: ExitId) -> Noun {
    exit.direction.word().map_or_else(|| Noun::common(world.exit_name(exit)), Noun::proper)
}

pub fn direction_word(language: &Language, direction: Direction) -> Option<&str> {
    DIRECTION_LISTS.into_iter().find(|(way, _)| *way == direction).map(|(_, list)| language.words(list).first())
}

/// Gives the word that takes an exit, in the language of its room. `word` is an alias, or the exit's name in English.
pub fn way_word(runtime: &Runtime, exit: ExitId, word: &str) -> String {
    word_in(&runtime.language_in(exit.room), exit, word).into()
}

/// As [`way_word`], for what a tap types. That never comes from a builder's catalogue.
pub fn typed_way_word(runtime: &Runtime, exit: ExitId, word: &str) -> String {
    word_in(&runtime.language_in(exit.room).as_shipped(), exit, word).into()
}

fn word_in<'a>(language: &'a Language, exit: ExitId, word: &'a str) -> &'a str {
    let is_direction = exit.direction.word() == Some(word) && !language.is_plain_english();
    is_direction.then(|| direction_word(language, exit.direction)).flatten().unwrap_or(word)
}

/// As [`way_word`], as a value for a message.
pub fn way_value(exit: ExitId, word: &str) -> Value {
    let list = DIRECTION_LISTS.into_iter().find(|(way, _)| *way == exit.direction && way.word() == Some(word));
    list.map_or(word.into(), |(_, list)| Value::FirstWord(list))
}

/// Adds an exit's word to a line, to be tapped.
pub fn with_way_link(line: Line, language: &Language, exit: ExitId, word: &str) -> Line {
    line.link(Style::Exit, word_in(language, exit, word), word_in(&language.as_shipped(), exit, word))
}

/// Gives a noun such as "door to the north".
pub fn door_noun(runtime: &Runtime, exit: ExitId) -> Noun {
    Noun::common(runtime.language_in(exit.room).fragment(message!("door-name", way = way_noun(runtime.world(), exit))))
}

pub fn subject_noun(runtime: &Runtime, subject: Subject) -> Noun {
    let world = runtime.world();
    match subject {
        Subject::Item(item) => item_noun(world, item),
        Subject::Exit(id) => match (world.exit(id).aliases.first(), id.direction) {
            (Some(alias), _) => Noun {
                gender: runtime.language_in(id.room).gender_in(alias, world.exit(id).line.lines().iter()),
                ..Noun::common(alias)
            },
            (None, Direction::Named(_)) => way_noun(world, id),
            (None, _) => door_noun(runtime, id),
        },
        Subject::Person(person) => runtime.noun_of(person),
        Subject::Room(room) => Noun::proper(&world.room(room).name),
        Subject::Area(area) => Noun::proper(&world.area(area).name),
    }
}

/// Gives "a lamp" or "3 coins" in English, for what builders are told.
pub fn counted(object: &Object, count: u32) -> String {
    Language::ENGLISH.form("-a", object_noun(object, count))
}

/// Gives "the lamp" in English, for what builders are told.
pub fn the_object(object: &Object) -> String {
    Language::ENGLISH.form("-the", object_noun(object, 1))
}

/// Gives "the lamp" or "3 coins" in English, for what builders are told.
pub fn the_count(object: &Object, count: u32) -> String {
    Language::ENGLISH.form("-counted", object_noun(object, count))
}
