//! What a script can learn of the world.

use lua::{Action, Handle, Property, Value};
use world::{AreaId, Data, ItemId, Namespace, ObjectId, PersonId, Place, RoomId, Subject, World};

use super::context::ScriptContext;
use super::handles::{existing, handle_of, name_of_subject, room_of, subject_of, value_of};
use crate::actions::endings::points_of;
use crate::actions::opening::shut_state;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Runtime;
use crate::view::games::board_rows;
use crate::view::markup::Markup;
use crate::view::names::exit_of;

fn list(world: &World, subjects: impl Iterator<Item = Subject>) -> Value {
    subjects.map(|subject| value_of(world, subject)).collect()
}

fn items_of(world: &World, subject: Subject) -> Vec<ItemId> {
    match subject {
        Subject::Person(person) => world.carried(person).collect(),
        Subject::Room(room) => world.contents(Place::Floor(room)).collect(),
        Subject::Item(item) => world.contents(Place::Inside(item)).collect(),
        Subject::Exit(_) | Subject::Area(_) => Vec::new(),
    }
}

/// A person has what is in their bags too.
pub fn copies_with(world: &World, subject: Subject, object: ObjectId) -> Vec<ItemId> {
    let items = items_of(world, subject);
    let mut items = if matches!(subject, Subject::Person(_)) { world.with_contents(items.into_iter()) } else { items };
    items.retain(|item| world.item(*item).object == object);
    items
}

pub fn total(world: &World, items: &[ItemId]) -> u32 {
    items.iter().fold(0, |sum: u32, item| sum.saturating_add(world.item(*item).count))
}

pub fn players_in_area(runtime: &Runtime, area: AreaId) -> Vec<PersonId> {
    let (world, mut players) = (runtime.world(), runtime.playing());
    players.retain(|player| world.room(world.body(*player).room).area == area && !runtime.is_away_in_play(*player));
    players
}

pub fn get(runtime: &Runtime, context: &ScriptContext, of: Handle, property: Property) -> Outcome<Value> {
    let world = runtime.world();
    let shielded = |name: &str| Value::from(&*Markup::of_area(runtime, context.area).shielded(name));
    match property {
        Property::Exists => return Ok(subject_of(world, of).is_some().into()),
        Property::Id => return Ok((of.id as f64).into()),
        Property::Name => return Ok(shielded(&name_of_subject(world, existing(world, of)?))),
        _ => {}
    }
    let subject = existing(world, of)?;
    // Where someone has taken a thing is their own affair.
    let if_near = |place: Subject| context.is_near(world, place).then(|| handle_of(world, place));
    if property == Property::Room {
        return Ok(room_of(world, subject).map(Subject::Room).and_then(if_near).into());
    }
    context.need_to_know(world, subject)?;
    let people = |room| world.occupants(room).filter(|person| !runtime.is_away_in_play(*person));
    Ok(match (subject, property) {
        (_, Property::Items) => list(world, items_of(world, subject).into_iter().map(Subject::Item)),
        (_, Property::IsOpen) => (!shut_state(world, subject).0).into(),
        (_, Property::IsLocked) => shut_state(world, subject).1.into(),
        (Subject::Person(person), Property::Health) => f64::from(world.body(person).health).into(),
        (Subject::Person(person), Property::Experience) => f64::from(world.person(person).experience).into(),
        (Subject::Person(person), Property::Points) => (points_of(runtime, context.area, person) as f64).into(),
        (Subject::Room(room), Property::People) => list(world, people(room).map(Subject::Person)),
        (Subject::Room(room), Property::Players) => {
            list(world, people(room).filter(|person| runtime.is_playing(*person)).map(Subject::Person))
        }
        (Subject::Room(room), Property::Exits) => {
            list(world, world.exits(room).filter(|(_, exit)| exit.to.is_some()).map(|(id, _)| Subject::Exit(id)))
        }
        (Subject::Area(area), Property::Players) => {
            list(world, players_in_area(runtime, area).into_iter().map(Subject::Person))
        }
        (Subject::Item(item), Property::Place) => if_near(match world.item(item).place {
            Place::Floor(room) => Subject::Room(room),
            Place::Hands(person) | Place::Clothes(person) => Subject::Person(person),
            Place::Inside(container) => Subject::Item(container),
        })
        .into(),
        (Subject::Item(item), Property::Title) => shielded(world.title_of_item(item)),
        (Subject::Person(monster), Property::Title) => shielded(world.shown_name(monster)),
        (Subject::Item(item), Property::Count) => f64::from(world.item(item).count).into(),
        (Subject::Item(item), Property::IsOn) => world.item(item).is_on.into(),
        (Subject::Item(item), Property::IsWorn) => world.item(item).is_worn().into(),
        (Subject::Item(item), Property::IsHidden) => (!world.item(item).is_visible()).into(),
        (Subject::Exit(exit), Property::IsHidden) => world.is_hidden(exit).into(),
        (Subject::Exit(exit), Property::To) => {
            world.destination(exit).map(|room| handle_of(world, Subject::Room(room))).into()
        }
        _ => refuse!("a {} has no such field", of.kind.name()),
    })
}

/// The actions that only read.
pub fn look_up(runtime: &Runtime, context: &ScriptContext, on: Handle, action: &Action) -> Outcome<Value> {
    let world = runtime.world();
    let subject = existing(world, on)?;
    context.need_to_know(world, subject)?;
    let copies = |name: &str| Ok::<_, Stop>(copies_with(world, subject, context.object(world, name)?));
    Ok(match (subject, action) {
        (Subject::Item(item), Action::Is { name }) => (world.item(item).object == context.object(world, name)?).into(),
        (_, Action::Has { name }) => copies(name)?.first().map(|item| handle_of(world, Subject::Item(*item))).into(),
        (_, Action::Count { name }) => f64::from(total(world, &copies(name)?)).into(),
        (Subject::Room(room), Action::Exit { name }) => value_of(world, Subject::Exit(exit_of(world, room, name)?)),
        (_, Action::Room { name }) => {
            value_of(world, Subject::Room(RoomId(context.named(world, Namespace::Room, name)?)))
        }
        (_, Action::Monster { name }) => {
            value_of(world, Subject::Person(PersonId(context.named(world, Namespace::Person, name)?)))
        }
        (_, Action::Top { board, count }) => {
            let row = |(name, points): (String, f64)| {
                let name = Markup::of_area(runtime, context.area).shielded(&name).into_owned();
                Value::Record([("name", name.into()), ("points", points.into())].into())
            };
            board_rows(runtime, context.area, &board.to_lowercase())
                .into_iter()
                .take(*count as usize)
                .map(row)
                .collect()
        }
        _ => refuse!("a view cannot change anything"),
    })
}

pub fn stored_data(world: &World, context: &ScriptContext, of: Handle) -> Outcome<Option<String>> {
    Ok(world.data(context.area, existing(world, of)?).map(|id| world.read::<Data>(id).encoded.clone()))
}
