//! A room, as a look shows it.

use text::{CompactString, Line, Style, format_compact};
use world::{
    Container, ExitId, ExitKind, LeadIn, PersonId, Place, Room, RoomId, Shown, Subject, Text, Thing, World,
    split_article,
};

use super::close_up::{contents_sentence, scripted_description};
use super::markup::Markup;
use super::people::{condition, doing, is_fully_fit, listed_name, opening_listed_name};
use super::rights::may_enter;
use super::sight::Sight;
use super::wording::{an_item, typed_name, whereabouts, with_item_link, written};
use crate::runtime::{CROWD, Runtime};

/// How many of a crowd are named.
const NAMED_IN_CROWD: usize = 12;

pub fn room_lines(runtime: &Runtime, viewer: PersonId) -> Vec<Line> {
    let (world, sight) = (runtime.world(), Sight::of(runtime, viewer));
    let (room, hiding) = (world.room(sight.room), world.body(viewer).is_hiding());
    if sight.is_dark {
        return vec![title(room), "It is too dark to see anything.".into()];
    }
    let mut lines = Vec::with_capacity(8);
    if hiding {
        lines.push("From your hiding place you cannot see much of the room.".into());
    } else {
        lines.push(title(room));
        if !runtime.session_of(viewer).settings.brief {
            lines.extend(scripted_description(runtime, Subject::Room(sight.room), viewer).unwrap_or_else(|| {
                let markup = Markup::of_area(runtime, room.area);
                descriptions(room, world.holds(viewer, room.magic))
                    .flat_map(|text| written(markup, text, None))
                    .collect()
            }));
        }
        lines.extend(sight.exits().flat_map(|(id, _)| exit_line(runtime, id)));
    }
    describe_company(runtime, sight.others().collect(), &mut lines);
    for view in [&room.view1, &room.view2] {
        // The viewed room may have passed to someone else, who has closed its area.
        let is_shown = |other: &RoomId| world.room(*other).owner == room.owner || may_enter(runtime, viewer, *other);
        let seen: Vec<PersonId> = view
            .room
            .into_iter()
            .filter(is_shown)
            .flat_map(|room| Sight::of_room(runtime, viewer, room).people())
            .collect();
        lines.extend(company_sentence(runtime, &seen, if view.phrase.is_empty() { "nearby" } else { &view.phrase }));
    }
    lines.extend(object_lines(world, sight));
    if !hiding {
        lines.push(exits_line(world, sight));
    }
    lines
}

/// The original could leave the name out. Here it always comes first, since clients' mappers go by that line.
fn title(room: &Room) -> Line {
    let Some(lead_in) = room.name_print.word().filter(|_| room.name_print != LeadIn::None) else {
        return Line::styled(Style::Title, &room.name);
    };
    // A title that has an article of its own gets no second one.
    let lead_in =
        lead_in.split_once(' ').filter(|_| split_article(&room.name).is_some()).map_or(lead_in, |(word, _)| word);
    let stop = if room.name.ends_with(['.', '!', '?']) { "" } else { "." };
    Line::styled(Style::Plain, CompactString::from("You are ") + lead_in + " ")
        .with(Style::Title, &room.name)
        .plain(stop)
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
    let (exit, name) = (world.exit(id), world.exit_name(id));
    if exit.line != Text::Default {
        return written(Markup::of(runtime, Thing::Room(id.room)), &exit.line, None);
    }
    let (way, is_named) = (|| whereabouts(world, id), id.direction.word().is_none());
    let sentence = match (exit.kind, exit.all_aliases().next().filter(|_| exit.requires_alias)) {
        (ExitKind::Accept, _) => format!("Nothing has been built {} yet. You may link a room there.", way()),
        _ if world.exit_state(id).closed && is_named => format!("The {name} is closed."),
        _ if world.exit_state(id).closed => {
            format!("There is a closed {} {}.", exit.aliases.first().map_or("door", String::as_str), way())
        }
        (ExitKind::Key, _) => format!("There is a locked door {}.", way()),
        (_, Some(alias)) => format!("There is a way {}: {alias}.", way()),
        _ if is_named => format!("You could take the {name}."),
        (ExitKind::Open, _) => format!("A passage leads {name}."),
        _ => format!("There is an exit {}.", way()),
    };
    vec![sentence.into()]
}

pub fn exits_line(world: &World, sight: Sight) -> Line {
    let mut line = Line::styled(Style::Hint, "Exits: ");
    for (index, (id, word)) in sight.ways_out().enumerate() {
        line = if index == 0 { line } else { line.plain(", ") }.link(Style::Exit, word, word);
        if world.exit_state(id).closed {
            line = line.plain(" (closed)");
        }
    }
    if line.0.len() == 1 { line.plain("none") } else { line }
}

fn describe_company(runtime: &Runtime, others: Vec<PersonId>, lines: &mut Vec<Line>) {
    lines.extend(company_sentence(runtime, &others, "here"));
    if others.len() >= CROWD {
        return;
    }
    let activities: Vec<Option<String>> = others.iter().map(|person| doing(runtime, *person)).collect();
    for (place, &person) in others.iter().enumerate() {
        let name = || opening_listed_name(runtime, person);
        // Those who are doing the same, as a class that plays one game is, share one line.
        if let Some(activity) = activities[place].as_ref().filter(|_| !activities[..place].contains(&activities[place]))
        {
            let alike = others.iter().zip(&activities).filter(|(_, other)| other.as_ref() == Some(activity));
            let names: Vec<_> = alike.map(|(person, _)| listed_name(runtime, *person)).collect();
            let verb = if names.len() == 1 { "is" } else { "are" };
            lines.push(format!("{} {verb} {activity}.", text::joined(&names, "and")).into());
        }
        if !is_fully_fit(runtime, person) {
            lines.push(format!("{} is {}.", name(), condition(runtime, person)).into());
        }
        let worn = runtime.world().worn(person).filter(|_| runtime.disguise_of(person).is_none());
        for (item, verb) in [(worn, "wearing"), (runtime.world().wielded(person), "wielding")] {
            lines.extend(item.map(|item| format!("{} is {verb} {}.", name(), an_item(runtime, item)).into()));
        }
    }
}

/// Such as "Aino and Dog are here." Of a crowd it names a few, monsters first since they are part of the place.
pub fn company_sentence(runtime: &Runtime, people: &[PersonId], place: &str) -> Option<Line> {
    let mut named = people.to_vec();
    if people.len() >= CROWD {
        named.sort_by_cached_key(|person| !runtime.world().person(*person).is_monster());
        named.truncate(NAMED_IN_CROWD);
    }
    let (unnamed, last) = (people.len() - named.len(), named.len().checked_sub(1)?);
    let mut line = Line(Vec::with_capacity(2 * named.len() + 1));
    for (index, person) in named.into_iter().enumerate() {
        if index > 0 {
            line = line.plain(if index == last && unnamed == 0 { " and " } else { ", " });
        }
        let name = if index == 0 { opening_listed_name(runtime, person) } else { listed_name(runtime, person) };
        line = if place == "here" && runtime.disguise_of(person).is_none() {
            let command = CompactString::from("look ") + typed_name(&name, &runtime.world().person(person).name);
            line.link(Style::Person, name, command)
        } else {
            line.with(Style::Person, name)
        };
    }
    if unnamed > 0 {
        line = line.plain(format!(" and {unnamed} others"));
    }
    let verb = if people.len() == 1 { "is" } else { "are" };
    Some(line.plain(format_compact!(" {verb} {}.", place.trim_end_matches('.'))))
}

/// What lies on something is in plain view, even where that is scenery. What is in something takes a closer look.
pub fn object_lines(world: &World, sight: Sight) -> Vec<Line> {
    let mut lines = Vec::new();
    for item in sight.floor() {
        let object = world.object_of(item);
        // The builder's line tells of one copy, as it was built.
        let has_changed = (world.item(item).count > 1 || !world.item(item).title.is_empty()) && !object.line.is_none();
        if !object.scenery && (object.line == Text::Default || has_changed) {
            lines.push(with_item_link("You see ".into(), world, item).plain(" here."));
        } else if !object.scenery {
            let markup = Markup::of_area(sight.runtime, object.area);
            lines.extend(object.line.lines().iter().map(|line| with_name_linked(markup.line(line), &object.key)));
        }
        if object.container == Container::On
            && !world.item(item).closed
            && world.contents(Place::Inside(item)).len() > 0
        {
            lines.push(contents_sentence(world, item));
        }
    }
    lines
}

/// Lets the name be tapped, in the first place where the line has it without a mark.
fn with_name_linked(mut line: Line, name: &str) -> Line {
    let plain = line.0.iter().enumerate().filter(|(_, span)| span.style == Style::Plain && !name.is_empty());
    let found = plain.filter_map(|(place, span)| Some((place, span.text.to_ascii_lowercase().find(name)?))).next();
    let Some((place, start)) = found else { return line };
    let (text, end) = (&line.0[place].text, start + name.len());
    let parts =
        Line::from(&text[..start]).link(Style::Object, &text[start..end], format!("look {name}")).plain(&text[end..]);
    line.0.splice(place..=place, parts.0);
    line
}
