//! Making rooms, exits, objects, monsters and spells where the builder stands. Each is one change in history.

use serde::{Deserialize, Serialize};
use world::{
    Area, AreaId, Article, Body, Direction, Exit, ExitId, Item, ItemId, Namespace, Object, ObjectId, Person, PersonId,
    Place, Room, RoomId, Spell, SpellId, Subject, Text, key_of,
};

use super::exits::{End, add_exit, need_a_start_here};
use super::forms::{FormTarget, form_target, set_detail};
use super::long_names::name_and_title;
use super::travel::{NO_WORKSHOPS, need_to_jump};
use super::{Access, Operation};
use crate::actions::hiding::need_to_be_in_view;
use crate::actions::moving::{place_in, teleport};
use crate::actions::placing::{FLOOR_LIMIT, announce_bounce, has_floor_space, landing_place};
use crate::actions::start::record_start;
use crate::actions::triggers::{mention, mention_items};
use crate::edit::apply::{apply, area_for_new_things, as_one_change, change, unused_name};
use crate::edit::fields::value::Value;
use crate::edit::programs::new_program;
use crate::edit::quotas::need_room_quota;
use crate::edit::start::add_to_start;
use crate::edit::target::{Target, described};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::free_person_name;
use crate::view::nouns::{object_noun, show_as, usual_article};
use crate::view::rights::need_workshop;
use crate::words::{first_word, new_name};

const NEWBORN_HEALTH: i32 = 7;

/// The result is what has been made, or for a detail its room.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Create {
    /// A room that lies in a direction from this one, with an exit there and back.
    Room {
        name: String,
        direction: String,
    },
    /// An exit to the room with the id `to`, and back.
    Exit {
        direction: String,
        to: u32,
    },
    Object {
        name: String,
    },
    Monster {
        name: String,
    },
    /// A named area with one room of that name. The builder goes there.
    Area {
        name: String,
    },
    Detail {
        name: String,
        text: String,
    },
}

impl Operation for Create {
    type Output = FormTarget;
    const ACCESS: Access = Access::Act;

    fn run(self, turn: &mut Turn) -> Outcome<FormTarget> {
        need_to_be_in_view(turn)?;
        let as_typed = |name: &str| text::names::as_command(name.trim()).into_owned();
        let made = match self {
            Create::Room { name, direction } => Target::Room(create_room(turn, &as_typed(&name), Some(&direction))?),
            Create::Exit { direction, to } => {
                let (near, far) = ends_between(turn.here(), &direction, RoomId(to))?;
                Target::Exit(create_exit(turn, near, far)?)
            }
            Create::Object { name } => Target::Object(create_object(turn, &as_typed(&name))?),
            Create::Monster { name } => Target::Monster(create_monster(turn, &as_typed(&name))?),
            Create::Area { name } => {
                let room = create_area(turn, &as_typed(&name))?;
                teleport(turn, room)?;
                Target::Area(turn.world().room(room).area)
            }
            Create::Detail { name, text } => {
                let (here, keyword) = (turn.here(), key_of(&as_typed(&name)));
                let is_new = turn.room().details.iter().all(|detail| detail.keyword != keyword);
                require!(is_new, "This room has a detail called {name} already. Change it in the room's form.");
                require!(!text.trim().is_empty(), "A detail needs a text to show.");
                set_detail(turn, here, &keyword, Value::Written(text).printable().into_text()?)?;
                Target::Room(here)
            }
        };
        Ok(form_target(turn, made))
    }
}

/// Returns the ends of an exit that leads in a direction, and back in the opposite one.
fn ends_between(from: RoomId, direction: &str, to: RoomId) -> Outcome<(End, End)> {
    let ways = Direction::from_typed(direction).and_then(|there| there.word().zip(there.opposite()?.word()));
    let (there, back) = ways.ok_or_else(|| refusal!("Give a direction, such as north, ne, up or in."))?;
    Ok((End { room: from, way: there.into() }, End { room: to, way: back.into() }))
}

/// Makes an area with one room, and returns that room.
pub(crate) fn create_area(turn: &mut Turn, name: &str) -> Outcome<RoomId> {
    require!(turn.rules().workshops, "{NO_WORKSHOPS}");
    need_to_be_in_view(turn)?;
    need_to_jump(turn)?;
    let (name, owner) = (new_name(name)?, turn.as_owner());
    require!(!name.contains('/'), "An area's name cannot contain a slash.");
    let default = turn.world_mut().ensure_default_area(&owner);
    let full_name = format!("{}/{}", turn.world().area(default).name, key_of(&name));
    require!(
        turn.world().find_area(&full_name).is_none(),
        "You have an area of that name. To go there: @visit {full_name}"
    );
    need_room_quota(turn, default)?;
    apply(turn, format!("made area {full_name}"), None, |turn| {
        let area = turn.add(Area { name: full_name, owner: owner.clone(), markup: true, ..Area::default() });
        record_start(turn, area);
        Ok(turn.add(Room { area, ..Room::new(&name, owner) }))
    })
}

/// Returns the area that a new room would join, if the actor may make one from here.
pub(crate) fn area_for_new_room(turn: &mut Turn) -> Outcome<AreaId> {
    let area = area_for_new_things(turn);
    need_room_quota(turn, area)?;
    need_a_start_here(turn).map(|()| area)
}

/// With a direction, the new room is joined to this one both ways.
pub(crate) fn create_room(turn: &mut Turn, name: &str, direction: Option<&str>) -> Outcome<RoomId> {
    let area = area_for_new_room(turn)?;
    turn.notice("is making a room.");
    as_one_change(turn, None, |turn| {
        // The original's way of building needs unbuilt exits. In a workshop they would only let strangers in.
        let is_as_original = direction.is_none() && turn.world().workshop_of(turn.account_of(turn.me())).is_none();
        let has_accept = turn.world().area(area).is_default() && is_as_original;
        let room = add_room(turn, area, name, Text::None, has_accept)?;
        if let Some(direction) = direction {
            let (near, far) = ends_between(turn.here(), direction, room)?;
            add_exit(turn, &near, &far)?;
        }
        Ok((room, format!("made room {}", turn.world().room(room).name)))
    })
}

/// With `has_accept`, one exit, chosen at random, is left open for anyone to link to. The caller keeps the change as
/// history.
pub(super) fn add_room(turn: &mut Turn, area: AreaId, name: &str, primary: Text, has_accept: bool) -> Outcome<RoomId> {
    let (name, title) = name_and_title(turn, area, Namespace::Room, name)?;
    let name = unused_name(turn, area, Namespace::Room, &name)?;
    let mut room = Room { primary, area, ..Room::new(&name, turn.world().area(area).owner.clone()) };
    room.name = title.unwrap_or(name);
    if turn.world().things_in(area).next().is_none() {
        record_start(turn, area);
    }
    let open = has_accept.then(|| turn.random_direction());
    let (id, _) = change(turn, |turn| {
        let id = turn.add(room);
        require!(id <= RoomId::LAST, "This world has used up its numbers for rooms. Export it and build it anew.");
        open.into_iter().for_each(|direction| turn.put(id.exit(direction), Exit::accept()));
        Ok(id)
    })?;
    Ok(id)
}

/// Returns the near end.
pub(crate) fn create_exit(turn: &mut Turn, near: End, far: End) -> Outcome<ExitId> {
    require!(turn.world().has::<Room>(far.room), "That room no longer exists.");
    as_one_change(turn, None, |turn| {
        let exit = add_exit(turn, &near, &far)?;
        let (what, to) = (described(turn.world(), Target::Exit(exit)), &turn.world().room(far.room).name);
        Ok((exit, format!("made {what}, to {to}")))
    })
}

/// Makes a kind of object and one copy of it. An article before the name is taken as its article.
pub(crate) fn create_object(turn: &mut Turn, typed: &str) -> Outcome<ObjectId> {
    need_workshop(turn)?;
    let (word, rest) = first_word(typed);
    let article = Article::WORDS
        .iter()
        .position(|article| article.eq_ignore_ascii_case(word))
        .filter(|index| *index > 0 && !rest.is_empty());
    let area = area_for_new_things(turn);
    let (name, title) = name_and_title(turn, area, Namespace::Object, if article.is_some() { rest } else { typed })?;
    let name = unused_name(turn, area, Namespace::Object, &name)?;
    let mut object =
        Object { area, article: usual_article(&name), ..Object::new(&name, turn.world().area(area).owner.clone()) };
    title.into_iter().for_each(|title| show_as(&mut object, title));
    object.article = article.map_or(object.article, |index| (index as i32).into());
    let (id, copy) = apply(turn, format!("made object {name}"), None, |turn| {
        let id = turn.add(object);
        Ok((id, add_copies(turn, id, 1)?))
    })?;
    mention_items(turn, [copy].into_iter());
    turn.notice("has made an object.");
    Ok(id)
}

/// Puts new copies of an object on the floor, and returns the last of them, or their heap.
pub(crate) fn add_copies(turn: &mut Turn, id: ObjectId, count: u32) -> Outcome<ItemId> {
    let (here, object) = (turn.here(), turn.world().share::<Object>(id));
    let place = landing_place(turn.world(), here);
    let (copies, each) = if object.stack { (1, count) } else { (count, 1) };
    let mut last = Err(refusal!("Give a number from 1 up."));
    for _ in 0..copies.min(count) {
        let item = Item { count: each, ..Item::new(id, Place::Floor(place)) };
        let has_space = has_floor_space(turn.world(), here) || turn.world().heap_for(&item, None).is_some();
        require!(
            has_space,
            "The floor is full: it holds {FLOOR_LIMIT} objects. @area tidy clears away what visitors have left."
        );
        last = Ok(add_to_start(turn, item)?);
    }
    announce_bounce(turn, here, place, object_noun(&object, count));
    last
}

pub(crate) fn create_monster(turn: &mut Turn, name: &str) -> Outcome<PersonId> {
    need_workshop(turn)?;
    let area = area_for_new_things(turn);
    let (name, title) = name_and_title(turn, area, Namespace::Person, name)?;
    let (name, title) = (free_person_name(turn, &name, None, Some(area))?, title.unwrap_or_default());
    record_start(turn, area);
    let monster = apply(turn, format!("made monster {name}"), None, |turn| {
        let (program, room_quota) =
            (Some(new_program(turn, turn.world().area(area).owner.clone())), turn.rules().quotas.rooms);
        let monster = turn.add(Person { name: name.clone(), title, program, area, room_quota, ..Person::default() });
        turn.put(monster, Body { health: NEWBORN_HEALTH, ..Body::default() });
        place_in(turn, monster, turn.here());
        Ok(monster)
    })?;
    mention(turn, &[Subject::Person(monster)]);
    turn.notice("has made a monster.");
    Ok(monster)
}

pub(crate) fn create_spell(turn: &mut Turn, name: &str) -> Outcome<SpellId> {
    let area = area_for_new_things(turn);
    let name = unused_name(turn, area, Namespace::Spell, name)?;
    apply(turn, format!("made spell {name}"), None, |turn| {
        let program = Some(new_program(turn, turn.world().area(area).owner.clone()));
        Ok(turn.add(Spell { key: key_of(&name), name: name.clone(), area, program, ..Spell::default() }))
    })
}
