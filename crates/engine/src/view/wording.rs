//! Builders' texts and things' names, as they stand in a sentence.

use std::fmt::Display;

use text::{Line, Style};
use world::{Article, Direction, ExitId, ItemId, Object, Subject, Text, World};

use super::markup::Markup;
use crate::runtime::Runtime;

/// The first `#` stands for the name, and `##` for a `#` of the builder's own.
fn with_name(line: &str, name: &str) -> String {
    let mut pieces: Vec<String> = line.split("##").map(str::to_string).collect();
    if let Some(piece) = pieces.iter_mut().find(|piece| piece.contains('#')) {
        *piece = piece.replacen('#', name, 1);
    }
    pieces.join("#")
}

/// The lines of a text past this many run on as one, since a room full of longer texts would hold the world up.
const LINES_SHOWN: usize = 200;

/// A builder's lines, with `name` in the place that each has for it.
pub fn written(markup: Markup, text: &Text, name: Option<&str>) -> Vec<Line> {
    let name = name.map(|name| markup.shielded(name));
    let substituted = |line: &String| name.as_ref().map_or_else(|| line.clone(), |name| with_name(line, name));
    let (first, rest) = text.lines().split_at(text.lines().len().min(LINES_SHOWN));
    let run_on = (!rest.is_empty()).then(|| rest.iter().map(substituted).collect::<Vec<_>>().join(" "));
    first.iter().map(substituted).chain(run_on).map(|line| markup.line(&line)).collect()
}

/// As [`written`], with built-in wording for the default.
pub fn worded(markup: Markup, text: &Text, name: Option<&str>, default: impl Display) -> Vec<Line> {
    if *text == Text::Default { vec![default.to_string().into()] } else { written(markup, text, name) }
}

/// As [`worded`], for a field in which none means the default too.
pub fn always_worded(markup: Markup, text: &Text, name: Option<&str>, default: impl Display) -> Vec<Line> {
    if text.is_written() { written(markup, text, name) } else { vec![default.to_string().into()] }
}

pub fn spoken(opening: impl Into<String>, speech: &str) -> Line {
    Line::from(opening.into()).with(Style::Speech, ["\"", speech, "\""].concat())
}

/// "a lamp", or "3 coins".
pub fn counted(object: &Object, count: u32) -> String {
    if count == 1 { object.with_article() } else { format!("{count} {}", object.plural_name()) }
}

/// "the lamp", or the bare name of an object that takes no article.
pub fn the_object(object: &Object) -> String {
    match object.article_and_noun() {
        (Article::None, name) => name.into(),
        (_, noun) => format!("the {noun}"),
    }
}

/// "the lamp", or "3 coins".
pub fn the_count(object: &Object, count: u32) -> String {
    if count == 1 { the_object(object) } else { counted(object, count) }
}

pub fn an_item(runtime: &Runtime, item: ItemId) -> String {
    counted(&runtime.world().naming_of(item), runtime.world().item(item).count)
}

/// "the lamp", or "the coins".
pub fn the_item(runtime: &Runtime, item: ItemId) -> String {
    let object = runtime.world().naming_of(item);
    if runtime.world().item(item).count == 1 { the_object(&object) } else { format!("the {}", object.plural_name()) }
}

/// "the lamp", or "3 coins".
pub fn the_counted_item(runtime: &Runtime, item: ItemId) -> String {
    the_count(&runtime.world().naming_of(item), runtime.world().item(item).count)
}

/// Gives what to type for a thing that has a title. A comma would make a list of the title, so then it is the name.
pub fn typed_name<'a>(title: &'a str, name: &'a str) -> &'a str {
    if title.is_empty() || title.contains([',', ';', '*']) { name } else { title }
}

/// Adds "a lamp" or "3 coins" to a line, to be tapped for a look.
pub fn with_item_link(line: Line, world: &World, item: ItemId) -> Line {
    let object = world.naming_of(item);
    let (article, noun) = object.article_and_noun();
    let command = format!("look {}", typed_name(&world.item(item).title, &object.key));
    match world.item(item).count {
        1 => line.plain(article.prefix()).link(Style::Object, noun, command),
        count => line.plain(format!("{count} ")).link(Style::Object, object.plural_name(), command),
    }
}

/// Where an exit lies: "to the north", or "above".
pub fn whereabouts(world: &World, exit: ExitId) -> String {
    match exit.direction {
        Direction::Up => "above".into(),
        Direction::Down => "below".into(),
        Direction::In | Direction::Out => format!("leading {}", world.exit_name(exit)),
        Direction::Named(_) => format!("at the {}", world.exit_name(exit)),
        _ => ["to the ", world.exit_name(exit)].concat(),
    }
}

/// What follows "goes": "north", or "by the rope ladder".
pub fn way_taken(world: &World, exit: ExitId) -> String {
    exit.direction.word().map_or_else(|| format!("by the {}", world.exit_name(exit)), str::to_string)
}

/// What follows "arrives", for the end that someone comes out of.
pub fn way_come(world: &World, exit: ExitId) -> String {
    match exit.direction {
        Direction::Up => "from above".into(),
        Direction::Down => "from below".into(),
        Direction::In => "from inside".into(),
        Direction::Out => "from outside".into(),
        Direction::Named(_) => way_taken(world, exit),
        _ => ["from the ", world.exit_name(exit)].concat(),
    }
}

/// "the door to the north", "the hatch" for an exit with that alias, or "the chest".
pub fn the_subject(runtime: &Runtime, subject: Subject) -> String {
    let world = runtime.world();
    match subject {
        Subject::Item(item) => the_item(runtime, item),
        Subject::Exit(exit) => match (world.exit(exit).aliases.first(), exit.direction) {
            (Some(alias), _) => format!("the {alias}"),
            (None, Direction::Named(_)) => format!("the {}", world.exit_name(exit)),
            (None, _) => format!("the door {}", whereabouts(world, exit)),
        },
        Subject::Person(person) => runtime.name_of(person),
        Subject::Room(room) => world.room(room).name.clone(),
        Subject::Area(area) => world.area(area).name.clone(),
    }
}
