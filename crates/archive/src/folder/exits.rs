//! A room's exits and details, which are tables of their own.

use std::collections::{HashMap, HashSet};

use world::*;

use super::data::{read_json, write_data};
use super::document::*;
use super::fields::Fields;
use super::names::Names;
use super::values::{NAME, Spelling, Usual, read_text, write_name, write_text};

/// The key under which an exit has a name of its own, so that a mistyped direction is never taken for one.
const NAMED: &str = "named";

/// An exit that a file gives.
pub(super) struct WrittenExit {
    pub id: ExitId,
    pub exit: Exit,
    pub state: ExitState,
    pub data: Option<String>,
    pub one_way: bool,
    pub offset: usize,
}

/// The names of each room's named exits. Each gets its slot when it is first mentioned, by either end.
#[derive(Default)]
pub(super) struct NamedSlots(HashMap<RoomId, Vec<String>>);

impl NamedSlots {
    fn slot(&mut self, room: RoomId, name: &str, place: &Value) -> Result<Direction> {
        let (known, name) = (self.0.entry(room).or_default(), key_of(&NAME.check(name.trim(), place)?));
        if name.is_empty() || Direction::from_typed(&name).is_some() {
            return Err(fault(place, "a named exit needs a name that is not a direction"));
        }
        let position = known.iter().position(|other| *other == name).unwrap_or(known.len());
        known.extend((position == known.len()).then_some(name));
        Direction::named_slots().nth(position).ok_or_else(|| too_many(place))
    }

    /// Empty for a direction.
    pub fn name_of(&self, id: ExitId) -> String {
        let position = Direction::named_slots().position(|slot| slot == id.direction);
        position.and_then(|position| self.0.get(&id.room)?.get(position).cloned()).unwrap_or_default()
    }

    /// Takes a field that is written `{ named = "rope ladder" }`, and leaves one that is a direction.
    pub fn take(&mut self, table: &mut Table, key: &'static str, room: Option<RoomId>) -> Result<Option<Direction>> {
        let is_named =
            table.entries.iter().any(|(own, _, value)| own.eq_ignore_ascii_case(key) && value.get_ref().is_table());
        let Some(value) = is_named.then(|| table.take(key)).flatten() else { return Ok(None) };
        let mut fields = Table::of(value)?;
        let name = string(fields.require(NAMED)?)?;
        fields.finish("the name of an exit")?;
        self.slot(room.ok_or_else(|| fault(value, "`to = …` is missing here"))?, name, value).map(Some)
    }
}

fn too_many(place: &Value) -> Mistake {
    fault(place, format!("a room has {EXIT_LIMIT} exits at most"))
}

/// The line for a field that names a named exit.
pub(super) fn write_named(key: &str, id: Option<ExitId>, world: &World) -> String {
    let name = id.filter(|id| id.direction.word().is_none()).map(|id| write_string(world.exit_name(id)));
    write_entry(key, name.map(|name| format!("{{ {NAMED} = {name} }}")))
}

/// What an exit is unless it says otherwise.
fn usual_exit(direction: Direction, leads_somewhere: bool, has_key: bool) -> Exit {
    if !leads_somewhere {
        return Exit::default();
    }
    Exit {
        kind: if has_key { ExitKind::Key } else { ExitKind::Open },
        to_slot: direction.opposite(),
        ..Exit::default()
    }
}

pub(super) fn read_exits<'a>(
    value: &'a Value<'a>,
    room: RoomId,
    slots: &mut NamedSlots,
    names: &Names,
) -> Result<Vec<WrittenExit>> {
    let mut table = Table::of(value)?;
    let mut given: Vec<_> =
        Direction::with_words().filter_map(|direction| Some((direction, table.take(direction.word()?)?))).collect();
    for (name, _, exit) in table.take(NAMED).map(Table::of).transpose()?.map_or(Vec::new(), |named| named.entries) {
        given.push((slots.slot(room, name, exit)?, exit));
    }
    table.finish("a room's table of exits")?;
    let exits = given.into_iter().map(|(direction, value)| read_exit(room.exit(direction), value, slots, names));
    let exits: Vec<WrittenExit> = exits.collect::<Result<_>>()?;
    if exits.iter().filter(|written| written.exit.to.is_some()).count() > EXIT_LIMIT {
        return Err(too_many(value));
    }
    Ok(exits)
}

fn read_exit<'a>(id: ExitId, value: &'a Value<'a>, slots: &mut NamedSlots, names: &Names) -> Result<WrittenExit> {
    let (offset, name) = (value.span().start, slots.name_of(id));
    let mut written =
        WrittenExit { id, exit: Exit::default(), state: ExitState::default(), data: None, one_way: false, offset };
    if value.get_ref().is_str() {
        written.exit = Exit { to: Some(names.find(value)?), name, ..usual_exit(id.direction, true, false) };
    } else {
        let mut table = Table::of(value).map_err(|_| expected(value, "the name of a room, or a table"))?;
        let given =
            |field: &str| table.entries.iter().find(|(key, ..)| key.eq_ignore_ascii_case(field)).map(|entry| entry.2);
        let to = given("to").map(|to| names.find(to)).transpose()?;
        let usual = Exit { name, ..usual_exit(id.direction, to.is_some(), given("key").is_some()) };
        let to_slot = slots.take(&mut table, "farend", to)?.or(usual.to_slot);
        written.exit = Exit { to_slot, ..usual }.read_fields(&mut table, names)?;
        written.state = ExitState::default().read_fields(&mut table, names)?;
        written.state.closed |= written.state.locked;
        written.data = table.take("data").map(read_json).transpose()?;
        written.one_way = table.take("oneway").map_or(Ok(false), |value| Usual.read(value, names))?;
        table.finish("an exit")?;
    }
    if id.direction.word().is_none() && written.exit.to.is_some() && written.exit.to_slot.is_none() {
        return Err(fault(value, "a named exit has no opposite, so `farend` must say where it arrives"));
    }
    Ok(written)
}

/// `far_ends` are the slots that some exit leads to. Such a slot is written even when blank, or a way back would be made.
pub(super) fn write_exits(room: RoomId, world: &World, far_ends: &HashSet<ExitId>, names: &Names) -> String {
    let (mut short, mut long) = (String::new(), String::new());
    let named = world.exits(room).map(|(id, _)| id).filter(|id| id.direction.word().is_none());
    for id in Direction::with_words().map(|direction| room.exit(direction)).chain(named) {
        let exit = world.exit(id);
        let destination = exit.to.and_then(|to| write_name(to, names));
        let has_key = exit.key.and_then(|key| write_name(key, names)).is_some();
        let fields = exit.write_fields(&usual_exit(id.direction, destination.is_some(), has_key), names)
            + &write_named("farend", exit.far_end(), world)
            + &world.exit_state(id).write_fields(&ExitState::default(), names)
            + &write_data(Subject::Exit(id), world, names);
        match id.direction.word() {
            None => long += &format!("\n[room.exits.{NAMED}.{}]\n{fields}", write_key(&exit.name)),
            Some(word) if fields.is_empty() => {
                short.extend(far_ends.contains(&id).then(|| format!("{word} = {{ kind = \"closed\" }}\n")))
            }
            Some(word) if fields == write_entry("to", destination.clone()) => short += &write_entry(word, destination),
            Some(word) => long += &format!("\n[room.exits.{word}]\n{fields}"),
        }
    }
    if short.is_empty() { long } else { format!("\n[room.exits]\n{short}{long}") }
}

/// A table of keywords, or, since a dump may repeat a keyword, a list of such tables.
pub(super) fn read_details<'a>(value: &'a Value<'a>) -> Result<Vec<Detail>> {
    let mut details = Vec::new();
    for table in list(value).unwrap_or(std::slice::from_ref(value)) {
        for (keyword, _, text) in Table::of(table)?.entries {
            details.push(Detail { keyword: NAME.check(&keyword.to_lowercase(), text)?, text: read_text(text)? });
        }
    }
    Ok(details)
}

pub(super) fn write_details(details: &[Detail]) -> String {
    let entry = |detail: &Detail| write_entry(&write_key(&detail.keyword.to_lowercase()), write_text(&detail.text));
    match details.iter().map(|detail| detail.keyword.to_lowercase()).collect::<HashSet<_>>().len() {
        0 => String::new(),
        distinct if distinct == details.len() => {
            format!("\n[room.details]\n{}", details.iter().map(entry).collect::<String>())
        }
        _ => details.iter().map(|detail| format!("\n[[room.details]]\n{}", entry(detail))).collect(),
    }
}
