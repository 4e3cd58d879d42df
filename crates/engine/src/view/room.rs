//! A room, as a look shows it.

use crate::runtime::room_texts::RoomText;
use language::{Language, Message, Noun, Value};
use std::borrow::Cow;
use std::sync::Arc;
use text::{Block, CompactString, Line, Style};
use world::{Container, ExitId, ExitKind, LeadIn, PersonId, Place, Room, RoomId, Shown, Subject, Text, Thing};

use super::close_up::{contents_sentence, scripted_description};
use super::markup::Markup;
use super::nouns::{item_noun, subject_noun, tappable_item, typed_name, way_noun, with_way_link};
use super::people::{condition, doing, is_fully_fit, listed_name};
use super::rights::may_enter;
use super::sight::Sight;
use super::wording::written;
use crate::runtime::{CROWD, Runtime};

/// How many of a crowd are named.
const NAMED_IN_CROWD: usize = 12;
const HERE: Message = message!("company-here");

fn shared(line: Line) -> Arc<Block> {
    Arc::new(line.into())
}

fn room_text(language: &Language, sight: Sight, has_description: bool) -> RoomText {
    let (runtime, world, room) = (sight.runtime, sight.runtime.world(), sight.runtime.world().room(sight.room));
    let description = has_description.then(|| {
        scripted_description(runtime, Subject::Room(sight.room), sight.viewer).unwrap_or_else(|| {
            let markup = Markup::of_area(runtime, room.area);
            descriptions(room, world.holds(sight.viewer, room.magic))
                .flat_map(|text| written(markup, text, None))
                .collect()
        })
    });
    RoomText {
        title: shared(title(language, room)),
        description: description.into_iter().flatten().map(shared).collect(),
        exit_lines: sight.exits().flat_map(|(id, _)| exit_line(runtime, id)).map(shared).collect(),
        exits: shared(exits_line(sight)),
    }
}

/// As [`room_text`]. Most rooms look the same to everyone, so their lines are made once.
fn kept_room_text(language: &Language, sight: Sight) -> Option<Arc<RoomText>> {
    let (runtime, world, room) = (sight.runtime, sight.runtime.world(), sight.runtime.world().room(sight.room));
    if let Some(text) = runtime.room_texts.borrow().get(world, sight.room, language) {
        return Some(text);
    }
    let depends_on_viewer = room.lua.is_some()
        || room.magic.is_some()
        || world.exits(sight.room).any(|(id, exit)| exit.kind == ExitKind::Secret || world.is_hidden(id));
    // A play has few visitors, and a server may have very many plays.
    let text = (!depends_on_viewer && runtime.play().is_none()).then(|| Arc::new(room_text(language, sight, true)))?;
    runtime.room_texts.borrow_mut().keep(world, sight.room, language, &text);
    Some(text)
}

pub fn room_lines(runtime: &Runtime, viewer: PersonId) -> Vec<Arc<Block>> {
    let (world, sight) = (runtime.world(), Sight::of(runtime, viewer));
    let (room, language) = (world.room(sight.room), runtime.language_in(sight.room));
    if sight.is_dark {
        return [title(&language, room), language.line(message!("room-dark"))].map(shared).into();
    }
    let mut lines = Vec::with_capacity(8);
    if world.body(viewer).is_hiding() {
        lines.push(shared(language.line(message!("room-from-hiding"))));
        lines.extend(lines_of_contents(&language, sight).into_iter().map(shared));
        return lines;
    }
    let is_brief = runtime.session_of(viewer).settings.brief;
    let text = kept_room_text(&language, sight).unwrap_or_else(|| Arc::new(room_text(&language, sight, !is_brief)));
    lines.push(text.title.clone());
    lines.extend(text.description.iter().filter(|_| !is_brief).chain(&text.exit_lines).cloned());
    lines.extend(lines_of_contents(&language, sight).into_iter().map(shared));
    // There is no going on from a room that ends a play.
    if room.ending.is_none() || runtime.play().is_none() {
        lines.push(text.exits.clone());
    }
    lines
}

/// Gives the lines about the people and the things that are in view.
fn lines_of_contents(language: &Language, sight: Sight) -> Vec<Line> {
    let (runtime, viewer, mut lines) = (sight.runtime, sight.viewer, Vec::new());
    let (world, room) = (runtime.world(), runtime.world().room(sight.room));
    describe_company(runtime, language, sight.others().collect(), &mut lines);
    for view in [&room.view1, &room.view2] {
        // The viewed room may have passed to someone else, who has closed its area.
        let is_shown = |other: &RoomId| world.room(*other).owner == room.owner || may_enter(runtime, viewer, *other);
        let seen: Vec<PersonId> = view
            .room
            .into_iter()
            .filter(is_shown)
            .flat_map(|room| Sight::of_room(runtime, viewer, room).people())
            .collect();
        let sentence = match view.phrase.trim_end_matches('.') {
            "" => message!("company-nearby"),
            place => message!("company-elsewhere").with("place", place),
        };
        lines.extend(company_sentence(runtime, &seen, sentence).map(|sentence| language.line(sentence)));
    }
    lines.extend(object_lines(language, sight));
    lines
}

/// The original could leave the name out. Here it always comes first, since clients' mappers go by that line.
fn title(language: &Language, room: &Room) -> Line {
    let Some(lead_in) = room.name_print.word().filter(|_| room.name_print != LeadIn::None) else {
        return Line::styled(Style::Title, &room.name);
    };
    // A title that has an article of its own gets no second one.
    let (place, article) = lead_in.split_once(' ').unwrap_or((lead_in, "none"));
    let article = if language.split_article(&room.name).is_some() { "none" } else { article };
    let (name, ends) =
        (Noun { article, style: Style::Title, ..Noun::common(&room.name) }, room.name.ends_with(['.', '!', '?']));
    language.line(message!("room-title", place, name, stop = if ends { "no" } else { "yes" }))
}

fn descriptions(room: &Room, holds_magic: bool) -> impl Iterator<Item = &Text> {
    let (primary, secondary) = match room.which {
        Shown::Primary | Shown::Unknown(_) => (true, false),
        Shown::Secondary => (false, true),
        Shown::Both => (true, true),
        Shown::MagicAdds => (true, holds_magic),
        Shown::MagicReplaces => (!holds_magic, holds_magic),
    };
    [primary.then_some(&room.primary), secondary.then_some(&room.secondary)].into_iter().flatten()
}

pub fn exit_line(runtime: &Runtime, id: ExitId) -> Vec<Line> {
    let world = runtime.world();
    let exit = world.exit(id);
    if exit.line != Text::Default {
        return written(Markup::of(runtime, Thing::Room(id.room)), &exit.line, None);
    }
    let (way, is_named) = (way_noun(world, id), id.direction.word().is_none());
    let sentence = match (exit.kind, exit.all_aliases().next().filter(|_| exit.requires_alias)) {
        (ExitKind::Accept, _) => message!("exit-unbuilt", way),
        _ if world.exit_state(id).closed && is_named => message!("is-closed", thing = way),
        _ if world.exit_state(id).closed && !exit.aliases.is_empty() => {
            message!("exit-closed-called", way, door = subject_noun(runtime, Subject::Exit(id)))
        }
        _ if world.exit_state(id).closed => message!("exit-closed", way),
        (ExitKind::Key, _) => message!("exit-locked", way),
        (_, Some(alias)) => message!("exit-by-word", way, alias),
        _ if is_named => message!("exit-named", way),
        (ExitKind::Open, _) => message!("exit-open", way),
        _ => message!("exit-plain", way),
    };
    vec![runtime.language_in(id.room).line(sentence)]
}

pub fn exits_line(sight: Sight) -> Line {
    let (world, language) = (sight.runtime.world(), sight.runtime.language_in(sight.room));
    let listed = |(id, word)| match with_way_link(Line::default(), &language, id, word) {
        way if world.exit_state(id).closed => message!("exits-closed", way).into(),
        way => Value::from(way),
    };
    let exits: Vec<Value> = sight.ways_out().map(listed).collect();
    language.styled(Style::Hint, message!("exits", exits = exits))
}

fn describe_company(runtime: &Runtime, language: &Language, others: Vec<PersonId>, lines: &mut Vec<Line>) {
    let mut tell = |sentence: Message| lines.push(language.line(sentence));
    company_sentence(runtime, &others, HERE).into_iter().for_each(&mut tell);
    if others.len() >= CROWD {
        return;
    }
    let activities: Vec<Option<Value>> = others.iter().map(|person| doing(runtime, *person)).collect();
    for (place, &person) in others.iter().enumerate() {
        let name = || listed_name(runtime, person);
        // Those who are doing the same, as a class that plays one game is, share one line.
        if let Some(doing) = activities[place].as_ref().filter(|_| !activities[..place].contains(&activities[place])) {
            let alike = others.iter().zip(&activities).filter(|(_, other)| other.as_ref() == Some(doing));
            let people: Vec<_> = alike.map(|(person, _)| listed_name(runtime, *person)).collect();
            tell(message!("company-doing", people, doing));
        }
        if !is_fully_fit(runtime, person) {
            tell(message!("person-condition", name = name(), condition = condition(runtime, person)));
        }
        if runtime.world().contents(Place::Hands(person)).len() == 0 {
            continue;
        }
        if let Some(worn) = runtime.world().worn(person).filter(|_| runtime.disguise_of(person).is_none()) {
            tell(message!("person-wearing", name = name(), items = vec![item_noun(runtime.world(), worn)]));
        }
        if let Some(item) = runtime.world().wielded(person) {
            tell(message!("person-wielding", name = name(), item = item_noun(runtime.world(), item)));
        }
    }
}

/// Gives `sentence` its people. Of a crowd it names a few, monsters first since they are part of the place.
pub fn company_sentence(runtime: &Runtime, people: &[PersonId], sentence: Message) -> Option<Message> {
    let mut named = Cow::Borrowed(Some(people).filter(|people| !people.is_empty())?);
    if people.len() >= CROWD {
        named.to_mut().sort_by_cached_key(|person| !runtime.world().person(*person).is_monster());
        named.to_mut().truncate(NAMED_IN_CROWD);
    }
    let is_here = sentence.id() == HERE.id();
    let shown = |person: &PersonId| {
        let name = listed_name(runtime, *person);
        let can_be_tapped = is_here && runtime.disguise_of(*person).is_none();
        let looks_at = CompactString::from(if can_be_tapped {
            typed_name(&name.name, &runtime.world().person(*person).name)
        } else {
            ""
        });
        Value::from(name.tappable(Style::Person, looks_at))
    };
    let count = people.len() - named.len();
    let others = (count > 0).then(|| message!("company-others", count).into());
    let people: Vec<Value> = named.iter().map(shown).chain(others).collect();
    Some(sentence.with("people", Value::List(people)))
}

/// What lies on something is in plain view, even where that is scenery. What is in something takes a closer look.
pub fn object_lines(language: &Language, sight: Sight) -> Vec<Line> {
    let (world, mut lines) = (sight.runtime.world(), Vec::new());
    for item in sight.floor() {
        let object = world.object_of(item);
        // The builder's line tells of one copy, as it was built.
        let has_changed = (world.item(item).count > 1 || !world.item(item).title.is_empty()) && !object.line.is_none();
        if !object.scenery && (object.line == Text::Default || has_changed) {
            lines.push(language.line(message!("item-here", item = tappable_item(world, item))));
        } else if !object.scenery {
            let markup = Markup::of_area(sight.runtime, object.area);
            lines.extend(
                object.line.lines().iter().map(|line| with_name_linked(language, markup.line(line), &object.key)),
            );
        }
        if object.container == Container::On
            && !world.item(item).closed
            && world.contents(Place::Inside(item)).len() > 0
        {
            lines.push(language.line(contents_sentence(world, item)));
        }
    }
    lines
}

/// Lets the name be tapped, in the first place where the line has it without a mark.
fn with_name_linked(language: &Language, mut line: Line, name: &str) -> Line {
    let plain = line.0.iter().enumerate().filter(|(_, span)| span.style == Style::Plain && !name.is_empty());
    let found = plain.filter_map(|(place, span)| Some((place, span.text.to_ascii_lowercase().find(name)?))).next();
    let Some((place, start)) = found else { return line };
    let (text, end) = (&line.0[place].text, start + name.len());
    let parts = Line::from(&text[..start])
        .link(Style::Object, &text[start..end], language.look_command(name))
        .plain(&text[end..]);
    line.0.splice(place..=place, parts.0);
    line
}
