//! Writing the state file, by comparing the world with a copy of it in which every area is at its start.

use std::collections::{BTreeSet, HashMap};

use world::*;

use crate::folder::data::{own_area, with_names, write_subject};
use crate::folder::document::{write_entry, write_list, write_string};
use crate::folder::fields::Fields;
use crate::folder::items::{write_belongings, write_items};
use crate::folder::names::Names;

const NOTE: &str = "# How the world stands now. The other files hold each area's start, so without this one it is built at its start.\n";

/// A room's floor, or all that one person has about them.
#[derive(Clone, Copy)]
enum Holder {
    Room(RoomId),
    Person(PersonId),
}

impl Holder {
    fn all(world: &World) -> impl Iterator<Item = Holder> {
        let rooms = world.all::<Room>().map(|(id, _)| Holder::Room(id));
        rooms.chain(world.all::<Person>().map(|(id, _)| Holder::Person(id)))
    }

    fn items(self, world: &World) -> Vec<ItemId> {
        match self {
            Holder::Room(room) => world.with_contents(world.contents(Place::Floor(room))),
            Holder::Person(person) => world.with_contents(world.carried(person)),
        }
    }

    /// Gives its items as far as a folder would tell them apart.
    fn listing(self, world: &World) -> Vec<(ItemId, Item)> {
        let plain = |id| (id, Item { slot: 0, visitor: None, giver: None, ..world.item(id).clone() });
        self.items(world).into_iter().map(plain).collect()
    }
}

pub(in crate::folder) struct StateWriter<'a> {
    now: &'a World,
    start: &'a World,
    changed: Vec<Holder>,
    /// Each area and subject whose data the other files do not give as it is now.
    data: BTreeSet<(AreaId, Subject)>,
}

fn encoded(world: &World, area: AreaId, about: Subject) -> Option<&str> {
    world.data(area, about).map(|id| world.read::<Data>(id).encoded.as_str())
}

fn table(heading: &str, fields: impl IntoIterator<Item = (&'static str, Option<String>)>) -> String {
    format!("\n[[{heading}]]\n") + &fields.into_iter().map(|(key, value)| write_entry(key, value)).collect::<String>()
}

impl<'a> StateWriter<'a> {
    pub fn new(now: &'a World, start: &'a World) -> StateWriter<'a> {
        let changed = Holder::all(now).filter(|holder| holder.listing(now) != holder.listing(start)).collect();
        let in_other_files = |area, about| encoded(start, area, about).filter(|_| own_area(about, start) == Some(area));
        let all = now.all::<Data>().chain(start.all::<Data>()).map(|(_, data)| (data.area, data.about));
        let differs = |(area, about): &(AreaId, Subject)| {
            let first = in_other_files(*area, *about).filter(|_| start.subject_exists(*about));
            now.subject_exists(*about) && encoded(now, *area, *about) != first
        };
        StateWriter { now, start, changed, data: all.filter(differs).collect() }
    }

    fn lua_timers(&self) -> impl Iterator<Item = (&'a Timer, Subject, &'a str, &'a str)> {
        self.now.all::<Timer>().filter_map(|(_, timer)| match &timer.call {
            Call::Lua { subject, name, values } => Some((timer, *subject, name.as_str(), values.as_str())),
            Call::Mdl { .. } => None,
        })
    }

    /// Gives the copies that start in another area than their object's.
    fn borrowed_copies(&self, area: AreaId) -> impl Iterator<Item = ItemId> {
        self.start.start_items_of(area).filter(move |id| self.start.object_of(*id).area != area)
    }

    /// Numbers each copy that is named in more than one place, in the order in which they are written.
    pub fn number_copies(&self) -> HashMap<ItemId, u32> {
        let mut subjects: BTreeSet<Subject> = self.data.iter().map(|(_, about)| *about).collect();
        subjects.extend(self.lua_timers().map(|(_, subject, ..)| subject));
        let stored = self.now.all::<Data>().chain(self.start.all::<Data>()).map(|(_, data)| data.encoded.as_str());
        for text in stored.chain(self.lua_timers().map(|(.., values)| values)) {
            with_subjects(text, |subject| Some(subject).inspect(|subject| _ = subjects.insert(*subject)));
        }
        let listed: Vec<ItemId> = self.changed.iter().flat_map(|holder| holder.items(self.now)).collect();
        let borrowed = self.now.all::<Start>().flat_map(|(area, _)| self.borrowed_copies(area));
        subjects
            .extend(listed.iter().copied().filter(|id| self.start.has::<Item>(*id)).chain(borrowed).map(Subject::Item));
        let mut numbers = HashMap::new();
        for id in Holder::all(self.start).flat_map(|holder| holder.items(self.start)).chain(listed) {
            if subjects.remove(&Subject::Item(id)) {
                numbers.insert(id, numbers.len() as u32 + 1);
            }
        }
        numbers
    }

    /// Gives None if there is nothing to say.
    pub fn file(&self, names: &Names) -> Option<String> {
        let sorted = [
            self.starts(names),
            self.bodies(names),
            self.exits(names),
            self.states(names),
            self.data(names),
            self.boards(names),
        ];
        let sorted = sorted.map(|mut tables| {
            tables.sort();
            tables.concat()
        });
        let tables = sorted.concat() + &self.holders(names) + &self.timers(names);
        (!tables.is_empty()).then(|| NOTE.to_string() + &tables)
    }

    fn area_name(&self, area: AreaId) -> Option<String> {
        Some(write_string(&self.now.area(area).name))
    }

    fn starts(&self, names: &Names) -> Vec<String> {
        let start = |(area, start): (AreaId, &Start)| {
            let borrowed: BTreeSet<u32> =
                self.borrowed_copies(area).filter_map(|id| names.copies.get(&id).copied()).collect();
            table(
                "start",
                [
                    ("area", self.area_name(area)),
                    ("fixed", Some(start.is_fixed.to_string())),
                    ("copies", (!borrowed.is_empty()).then(|| write_list(borrowed.iter().map(u32::to_string)))),
                    ("resetdue", self.now.get::<PendingReset>(area).map(|reset| reset.due.to_string())),
                ],
            )
        };
        let is_in_folder = |(area, _): &(AreaId, &Start)| self.now.things_in(*area).next().is_some();
        self.now.all::<Start>().filter(is_in_folder).map(start).collect()
    }

    fn holders(&self, names: &Names) -> String {
        // The data of these copies is in tables of its own.
        let names = Names { omits_data: true, ..names.clone() };
        let holder = |holder: &Holder| match *holder {
            Holder::Room(room) => {
                let objects = write_items(self.now.contents(Place::Floor(room)), self.now, &names);
                table("holder", [("about", write_subject(Subject::Room(room), self.now, &names)), ("objects", objects)])
            }
            Holder::Person(person) => {
                table("holder", [("about", write_subject(Subject::Person(person), self.now, &names))])
                    + &write_belongings(person, self.now, &names)
            }
        };
        self.changed.iter().map(holder).collect()
    }

    fn bodies(&self, names: &Names) -> Vec<String> {
        let body = |(id, body): (PersonId, &Body)| {
            let fields = body.write_fields(self.start.body(id), names);
            let about = write_subject(Subject::Person(id), self.now, names);
            (!fields.is_empty()).then(|| {
                table("monster", [("about", about), ("slot", body.slot.map(|slot| slot.to_string()))]) + &fields
            })
        };
        self.now.all::<Body>().filter_map(body).collect()
    }

    fn exits(&self, names: &Names) -> Vec<String> {
        let ids: BTreeSet<ExitId> =
            self.now.ids::<ExitState>().into_iter().chain(self.start.ids::<ExitState>()).collect();
        let exit = |id: ExitId| {
            let about = write_subject(Subject::Exit(id), self.now, names)?;
            Some(
                table("exit", [("about", Some(about))])
                    + &self.now.exit_state(id).write_fields(ExitState::blank(), names),
            )
        };
        ids.into_iter().filter(|id| self.now.exit_state(*id) != self.start.exit_state(*id)).filter_map(exit).collect()
    }

    fn states(&self, names: &Names) -> Vec<String> {
        let state = |id: ProgramId| {
            let (state, thing) = (self.now.read::<State>(id), self.now.holder(id)?);
            let name = Namespace::of(thing).and_then(|kind| names.handle(kind, thing.number()));
            let fields = [
                (thing.noun(), Some(write_string(name.unwrap_or_default()))),
                ("state", Some(write_string(&state.text))),
            ];
            (state != self.start.read::<State>(id)).then(|| table("program", fields))
        };
        self.now.ids::<Program>().into_iter().filter_map(state).collect()
    }

    fn data(&self, names: &Names) -> Vec<String> {
        let data = |(area, about): &(AreaId, Subject)| {
            let value = encoded(self.now, *area, *about).map(|text| with_names(text, Some(*area), self.now, names));
            let about = write_subject(*about, self.now, names)?;
            Some(table("data", [("area", self.area_name(*area)), ("about", Some(about)), ("data", value)]))
        };
        self.data.iter().filter_map(data).collect()
    }

    fn timers(&self, names: &Names) -> String {
        let timer = |(timer, subject, name, values): (&Timer, Subject, &str, &str)| {
            Some(table(
                "timer",
                [
                    ("about", Some(write_subject(subject, self.now, names)?)),
                    ("name", Some(write_string(name))),
                    ("values", Some(with_names(values, None, self.now, names))),
                    ("due", Some(timer.due.to_string())),
                    (
                        "startedby",
                        timer.started_by.and_then(|id| names.handle(Namespace::Person, id.0)).map(write_string),
                    ),
                ],
            ))
        };
        self.lua_timers().filter_map(timer).collect()
    }

    fn boards(&self, names: &Names) -> Vec<String> {
        let row = |player: PersonId, score: String| {
            Some(format!("[{}, {score}]", write_string(names.handle(Namespace::Person, player.0)?)))
        };
        let boards = self.now.all::<Boards>().flat_map(|(area, all)| all.boards.iter().map(move |board| (area, board)));
        let boards = boards.map(|(area, (name, scores))| {
            let rows = scores.iter().filter_map(|(player, score)| row(*player, format!("{score:?}").to_lowercase()));
            table(
                "board",
                [
                    ("area", self.area_name(area)),
                    ("name", Some(write_string(name))),
                    ("scores", Some(write_list(rows))),
                ],
            )
        });
        let points = self.now.all::<Points>().map(|(area, points)| {
            let rows = points.by_player.iter().filter_map(|(player, points)| row(*player, points.to_string()));
            table("points", [("area", self.area_name(area)), ("scores", Some(write_list(rows)))])
        });
        boards.chain(points).collect()
    }
}
