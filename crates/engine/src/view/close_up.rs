//! Items and people, as a closer look shows them.

use text::Line;
use world::{Container, ItemId, Object, PersonId, Place, Subject, World};

use super::markup::Markup;
use super::people::{condition, doing};
use super::sight::with_open_contents;
use super::wording::{an_item, counted, the_object, with_item_link, written};
use crate::runtime::Runtime;

/// "in" or "on".
pub fn preposition(container: &Object) -> &'static str {
    if container.container == Container::On { "on" } else { "in" }
}

/// Adds " a lamp, 3 coins and a hat (worn)." to a line, or " nothing."
fn with_items(mut line: Line, world: &World, items: &[ItemId]) -> Line {
    for (index, id) in items.iter().enumerate() {
        let separator =
            [" ", ", ", " and "][usize::from(index > 0) + usize::from(index > 0 && index + 1 == items.len())];
        line = with_item_link(line.plain(separator), world, *id);
        let item = world.item(*id);
        let states = [
            (item.is_worn(), " (worn)"),
            (item.wielded, " (wielded)"),
            (item.closed, " (closed)"),
            (item.is_on, " (on)"),
        ];
        line = states.into_iter().filter(|(applies, _)| *applies).fold(line, |line, (_, state)| line.plain(state));
    }
    line.plain(if items.is_empty() { " nothing." } else { "." })
}

/// Such as "In the chest you see 3 coins."
pub fn contents_sentence(world: &World, container: ItemId) -> Line {
    let object = world.object_of(container);
    let opening =
        format!("{} {} you see", text::capitalised(preposition(object)), the_object(&world.naming_of(container)));
    with_items(opening.into(), world, &world.contents(Place::Inside(container)).collect::<Vec<_>>())
}

/// Whether it is shut, or what it holds. Nothing for a plain thing.
pub fn state_lines(world: &World, id: ItemId) -> Vec<Line> {
    let (item, object) = (world.item(id), world.object_of(id));
    let the = text::capitalised(&the_object(&world.naming_of(id)));
    match () {
        _ if item.closed => {
            vec![format!("{the} is {}.", if item.locked { "closed and locked" } else { "closed" }).into()]
        }
        _ if object.container != Container::None || world.contents(Place::Inside(id)).len() > 0 => {
            vec![contents_sentence(world, id)]
        }
        _ if object.is_closable() => vec![format!("{the} is open.").into()],
        _ if object.switchable => vec![format!("{the} is {}.", if item.is_on { "on" } else { "off" }).into()],
        _ if item.count > 1 => vec![format!("There are {}.", counted(&world.naming_of(id), item.count)).into()],
        _ => Vec::new(),
    }
}

pub fn item_lines(runtime: &Runtime, id: ItemId, viewer: PersonId) -> Vec<Line> {
    let (world, here) = (runtime.world(), runtime.world().body(viewer).room);
    let (object, state) = (world.object_of(id), state_lines(world, id));
    let lies_here = |other: ItemId| world.item(other).object == world.item(id).object && world.item(other).is_visible();
    let at_home = object.home == Some(here) && world.contents(Place::Floor(here)).any(lies_here);
    let text = if at_home && object.home_text.is_written() { &object.home_text } else { &object.examine };
    let markup = Markup::of_area(runtime, object.area);
    let mut lines =
        scripted_description(runtime, Subject::Item(id), viewer).unwrap_or_else(|| written(markup, text, None));
    if lines.is_empty() && state.is_empty() && !text.is_written() {
        lines.push(format!("You see nothing special about {}.", the_object(&world.naming_of(id))).into());
    }
    lines.extend(state);
    lines
}

/// What a script shows this viewer in place of the description that is written.
pub fn scripted_description(runtime: &Runtime, subject: Subject, viewer: PersonId) -> Option<Vec<Line>> {
    let thing = runtime.world().design_of(subject).filter(|thing| runtime.world().lua_of(*thing).is_some())?;
    let description = (runtime.hooks().description)(runtime, subject, viewer)?;
    Some(description.lines().map(|line| Markup::of(runtime, thing).line(line)).collect())
}

/// What follows someone's description.
pub fn person_lines(runtime: &Runtime, person: PersonId) -> Vec<Line> {
    let (world, name) = (runtime.world(), runtime.opening_name_of(person));
    let listed = |items: Vec<ItemId>| {
        text::joined(&items.into_iter().map(|item| an_item(runtime, item)).collect::<Vec<_>>(), "and")
    };
    let mut lines = vec![format!("{name} is {}.", condition(runtime, person))];
    if !world.person(person).is_monster() {
        lines.push(format!("{name} has the rank of {}.", runtime.level_of(person).name));
    }
    let worn: Vec<ItemId> = world.carried(person).filter(|item| world.item(*item).is_worn()).collect();
    lines.extend((!worn.is_empty()).then(|| format!("{name} is wearing {}.", listed(worn))));
    lines.extend(world.wielded(person).map(|item| format!("{name} is wielding {}.", an_item(runtime, item))));
    lines.extend(doing(runtime, person).map(|doing| format!("{name} is {doing}.")));
    let loose: Vec<ItemId> =
        world.contents(Place::Hands(person)).filter(|item| !world.item(*item).is_in_use()).collect();
    lines.push(match (loose.is_empty(), world.carried(person).next()) {
        (true, None) => format!("{name} carries nothing."),
        (true, Some(_)) => format!("{name} carries nothing else."),
        (false, _) => format!("{name} carries {}.", listed(loose)),
    });
    lines.into_iter().map(Line::from).collect()
}

/// `opening` is such as "You carry".
pub fn belongings_sentence(world: &World, person: PersonId, opening: &str) -> Line {
    with_items(opening.into(), world, &world.carried(person).collect::<Vec<_>>())
}

/// One line for each open container that someone has something in.
pub fn own_containers_lines(world: &World, person: PersonId) -> Vec<Line> {
    let has_contents = |item: &ItemId| !world.item(*item).closed && world.contents(Place::Inside(*item)).len() > 0;
    let containers = with_open_contents(world, world.carried(person)).into_iter().filter(has_contents);
    containers.map(|container| contents_sentence(world, container)).collect()
}
