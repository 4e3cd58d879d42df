//! Items and people, as a closer look shows them.

use language::{Message, Value};
use text::Line;
use world::{Container, ItemId, Object, PersonId, Place, Subject, World};

use super::markup::Markup;
use super::nouns::{item_noun, part_noun, tappable_item};
use super::people::{condition_sentence, doing, is_fully_fit, rank};
use super::sight::with_open_contents;
use super::wording::written;
use crate::runtime::Runtime;

/// "in" or "on".
pub fn preposition(container: &Object) -> &'static str {
    if container.container == Container::On { "on" } else { "in" }
}

/// Gives each item for a list, as in "a hat (worn)".
fn listed_items(world: &World, items: impl Iterator<Item = ItemId>) -> Value {
    let listed = |id: ItemId| {
        let item = world.item(id);
        let states = [
            (item.is_worn(), message!("listed-worn")),
            (item.wielded, message!("listed-wielded")),
            (item.closed, message!("listed-closed")),
            (item.is_on, message!("listed-on")),
        ];
        let states = states.into_iter().filter(|(applies, _)| *applies);
        states.fold(Value::from(tappable_item(world, id)), |item, (_, state)| state.with("item", item).into())
    };
    Value::list(items.map(listed))
}

pub fn contents_sentence(world: &World, id: ItemId) -> Message {
    let (side, items) = (preposition(world.object_of(id)), listed_items(world, world.contents(Place::Inside(id))));
    message!("contents", side, items, container = part_noun(world, id, 1))
}

/// Tells whether it is shut, or what it holds. There is nothing to tell of a plain thing.
fn state_sentence(world: &World, id: ItemId) -> Option<Message> {
    let (item, object, thing) = (world.item(id), world.object_of(id), part_noun(world, id, 1));
    Some(match () {
        _ if item.closed && item.locked => message!("is-closed-and-locked", thing),
        _ if item.closed => message!("is-closed", thing),
        _ if object.container != Container::None || world.contents(Place::Inside(id)).len() > 0 => {
            contents_sentence(world, id)
        }
        _ if object.is_closable() => message!("is-open", thing),
        _ if object.switchable && item.is_on => message!("is-on", thing),
        _ if object.switchable => message!("is-off", thing),
        _ if item.count > 1 => message!("heap-size", item = item_noun(world, id)),
        _ => return None,
    })
}

pub fn item_lines(runtime: &Runtime, id: ItemId, viewer: PersonId) -> Vec<Line> {
    let (world, here) = (runtime.world(), runtime.world().body(viewer).room);
    let (object, state) = (world.object_of(id), state_sentence(world, id));
    let lies_here = |other: ItemId| world.item(other).object == world.item(id).object && world.item(other).is_visible();
    let at_home = object.home == Some(here) && world.contents(Place::Floor(here)).any(lies_here);
    let text = if at_home && object.home_text.is_written() { &object.home_text } else { &object.examine };
    let markup = Markup::of_area(runtime, object.area);
    let mut lines =
        scripted_description(runtime, Subject::Item(id), viewer).unwrap_or_else(|| written(markup, text, None));
    let plain = || message!("nothing-special", thing = part_noun(world, id, 1));
    let state = state.or_else(|| (lines.is_empty() && !text.is_written()).then(plain));
    lines.extend(state.map(|state| runtime.language_of(viewer).line(state)));
    lines
}

/// What a script shows this viewer in place of the description that is written.
pub fn scripted_description(runtime: &Runtime, subject: Subject, viewer: PersonId) -> Option<Vec<Line>> {
    let thing = runtime.world().design_of(subject).filter(|thing| runtime.world().lua_of(*thing).is_some())?;
    let description = (runtime.hooks().description)(runtime, subject, viewer)?;
    Some(description.lines().map(|line| Markup::of(runtime, thing).line(line)).collect())
}

/// Gives what follows someone's description. In a play, what is so of every monster goes without saying.
pub fn person_sentences(runtime: &Runtime, person: PersonId) -> Vec<Message> {
    let (world, name, is_monster) =
        (runtime.world(), runtime.noun_of(person), runtime.world().person(person).is_monster());
    let (nouns, is_terse) = (
        |items: Vec<ItemId>| Value::list(items.into_iter().map(|item| item_noun(world, item))),
        is_monster && runtime.play().is_some(),
    );
    let mut sentences =
        Vec::from_iter((!is_terse || !is_fully_fit(runtime, person)).then(|| condition_sentence(runtime, person)));
    if !is_monster {
        sentences.push(message!("person-rank", name, rank = rank(runtime.level_of(person))));
    }
    let worn: Vec<ItemId> = world.carried(person).filter(|item| world.item(*item).is_worn()).collect();
    sentences.extend((!worn.is_empty()).then(|| message!("person-wearing", name, items = nouns(worn))));
    sentences
        .extend(world.wielded(person).map(|item| message!("person-wielding", name, item = item_noun(world, item))));
    sentences.extend(doing(runtime, person).map(|doing| message!("company-doing", doing, people = vec![&name])));
    let loose: Vec<ItemId> =
        world.contents(Place::Hands(person)).filter(|item| !world.item(*item).is_in_use()).collect();
    match (loose.is_empty(), world.carried(person).next()) {
        (true, _) if is_terse => {}
        (true, Some(_)) => sentences.push(message!("person-carries-no-more", name)),
        _ => sentences.push(message!("person-carries", name, items = nouns(loose))),
    }
    sentences
}

/// Gives all that someone carries, as a list for a message.
pub fn belongings(world: &World, person: PersonId) -> Value {
    listed_items(world, world.carried(person))
}

/// Gives one sentence for each open container that someone has something in.
pub fn own_containers_sentences(world: &World, person: PersonId) -> Vec<Message> {
    let has_contents = |item: &ItemId| !world.item(*item).closed && world.contents(Place::Inside(*item)).len() > 0;
    let containers = with_open_contents(world, world.carried(person)).into_iter().filter(has_contents);
    containers.map(|container| contents_sentence(world, container)).collect()
}
