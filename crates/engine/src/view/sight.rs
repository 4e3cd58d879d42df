//! The one rule for who sees what. Looking, naming, completion, panels, maps and GMCP all go by it.

use world::{Detail, Exit, ExitId, ExitKind, ItemId, PersonId, Place, RoomId, Text, World};

use super::people::unhidden_occupants;
use crate::outcome::Outcome;
use crate::runtime::Runtime;

/// What one person can see of a room.
#[derive(Clone, Copy)]
pub struct Sight<'a> {
    pub runtime: &'a Runtime,
    pub viewer: PersonId,
    pub room: RoomId,
    pub is_dark: bool,
}

/// These items, each followed by what shows of its contents.
pub fn with_open_contents(world: &World, items: impl DoubleEndedIterator<Item = ItemId>) -> Vec<ItemId> {
    let (mut shown, mut pending): (_, Vec<ItemId>) = (Vec::new(), items.rev().collect());
    while let Some(item) = pending.pop() {
        shown.push(item);
        if !world.item(item).closed {
            pending.extend(world.contents(Place::Inside(item)).rev());
        }
    }
    shown
}

fn lying_in_view(world: &World, room: RoomId) -> impl DoubleEndedIterator<Item = ItemId> {
    world.contents(Place::Floor(room)).filter(|item| world.item(*item).is_visible())
}

fn has_light(world: &World, room: RoomId) -> bool {
    let shines = |items: Vec<ItemId>| {
        items.into_iter().any(|item| {
            let object = world.object_of(item);
            object.light && (!object.switchable || world.item(item).is_on)
        })
    };
    shines(with_open_contents(world, lying_in_view(world, room)))
        || world.occupants(room).any(|person| shines(with_open_contents(world, world.carried(person))))
}

impl<'a> Sight<'a> {
    /// Of the room that they are in.
    pub fn of(runtime: &'a Runtime, viewer: PersonId) -> Sight<'a> {
        Sight::of_room(runtime, viewer, runtime.world().body(viewer).room)
    }

    /// Through a window or a crystal ball.
    pub fn of_room(runtime: &'a Runtime, viewer: PersonId, room: RoomId) -> Sight<'a> {
        let record = runtime.world().room(room);
        let scripted = record.lua.as_ref().and_then(|_| (runtime.hooks().is_dark)(runtime, room, viewer));
        Sight { runtime, viewer, room, is_dark: scripted.unwrap_or(record.dark) && !has_light(runtime.world(), room) }
    }

    fn world(self) -> &'a World {
        self.runtime.world()
    }

    pub fn need_light(self) -> Outcome {
        require!(!self.is_dark, message!("too-dark"));
        Ok(())
    }

    /// The viewer included, if they are there.
    pub fn people(self) -> impl Iterator<Item = PersonId> {
        let lit = unhidden_occupants(self.world(), self.room).take(if self.is_dark { 0 } else { usize::MAX });
        lit.chain((self.is_dark && self.world().body(self.viewer).room == self.room).then_some(self.viewer))
    }

    pub fn others(self) -> impl Iterator<Item = PersonId> {
        self.people().filter(move |person| *person != self.viewer)
    }

    /// Gives the one other person in view, if there is just one.
    pub fn only_other(self) -> Option<PersonId> {
        let mut others = self.others();
        others.next().filter(|_| others.next().is_none())
    }

    pub fn details(self) -> &'a [Detail] {
        if self.is_dark { &[] } else { &self.world().room(self.room).details }
    }

    /// Scenery too.
    pub fn floor(self) -> impl DoubleEndedIterator<Item = ItemId> {
        lying_in_view(self.world(), self.room).filter(move |_| !self.is_dark)
    }

    /// What a look at the room mentions.
    pub fn listed_items(self) -> impl Iterator<Item = ItemId> {
        self.floor().filter(move |item| !self.world().object_of(*item).scenery)
    }

    /// All that the viewer can name: what they carry and what lies in view, then what shows inside those.
    pub fn items(self) -> Vec<ItemId> {
        let world = self.world();
        let mut items = with_open_contents(world, world.carried(self.viewer).chain(self.floor()));
        items.sort_by_key(|item| matches!(world.item(*item).place, Place::Inside(_)));
        items
    }

    /// What the original lets a player use without finding it: those that are hidden here too.
    pub fn items_and_hidden_ones(self) -> Vec<ItemId> {
        let world = self.world();
        let hidden =
            world.contents(Place::Floor(self.room)).filter(|item| !self.is_dark && !world.item(*item).is_visible());
        self.items().into_iter().chain(hidden).collect()
    }

    /// Those that a look shows, with the unbuilt ones.
    pub fn exits(self) -> impl Iterator<Item = (ExitId, &'a Exit)> {
        let (world, found) = (self.world(), &self.runtime.session_of(self.viewer).settings.found_exits);
        world.exits(self.room).filter(move |(id, exit)| {
            let in_view = || !world.is_hidden(*id) || found.contains(&id.direction);
            match exit.kind {
                _ if self.is_dark => false,
                ExitKind::Secret => exit.to.is_some() && world.holds(self.viewer, exit.key),
                kind => (exit.to.is_some() || kind == ExitKind::Accept) && in_view(),
            }
        })
    }

    /// The exits in view that lead on, each with the word that takes it.
    pub fn ways_out(self) -> impl Iterator<Item = (ExitId, &'a str)> {
        let passable = self.exits().filter(|(_, exit)| exit.is_passable());
        passable.filter_map(move |(id, _)| Some((id, word_for(self.world(), id)?)))
    }
}

/// An alias may be a password. So where the builder has written how the exit is listed, it is given only if a text of
/// the room gives it.
pub fn word_for(world: &World, id: ExitId) -> Option<&str> {
    let exit = world.exit(id);
    let is_mentioned = |alias: &&str| {
        let mut lines = exit.line.lines().iter().chain(world.room(id.room).primary.lines());
        exit.line == Text::Default || lines.any(|line| line.to_lowercase().contains(*alias))
    };
    match exit.requires_alias.then(|| exit.all_aliases().find(is_mentioned)) {
        Some(Some(alias)) => Some(alias),
        Some(None) if exit.line.is_none() => None,
        _ => Some(world.exit_name(id)),
    }
}
