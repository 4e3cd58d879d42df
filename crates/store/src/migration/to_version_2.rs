//! Version 2 gives exits, copies of objects, letters and the differences in history records of their own, and puts
//! everything in an area: one for each owner.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::rows::{Rows, Table, read};
use super::version_1::{Body, Direction, Edit, Exits, Fields, Floor, Mailbox, Move, Patch, Place};
use crate::error::Cause;

const SYSTEM: &str = "#";
/// The area of the system, which a record leaves unsaid.
const SYSTEM_AREA: u32 = 1;
const SLOTS_A_ROOM: u32 = 64;

pub(super) fn migrate(rows: &mut Rows) -> Result<(), Cause> {
    let mut areas = Areas::new();
    split_off_exits(rows)?;
    make_items(rows)?;
    for (player, mailbox) in rows.take::<Mailbox>("mailboxes")? {
        for mut letter in mailbox.letters {
            letter.insert("to".into(), player.into());
            let text = letter.remove("text").unwrap_or("".into());
            let id = rows.table("letters").add(letter.into());
            rows.table("letter_texts").put(id, json!({ "text": text }));
        }
    }
    let owners: BTreeMap<u32, String> =
        rows.table("programs").records.iter().map(|(id, program)| (*id, owner_of(program).to_string())).collect();
    for (table, kind) in [("rooms", "room"), ("objects", "object"), ("persons", "person"), ("spells", "spell")] {
        for record in rows.table(table).records.values_mut() {
            areas.place(kind, record, |program| owners.get(&program).cloned());
        }
    }
    let rewritten = split_history(rows, &mut areas)?;
    mark_programs_from_a_dump(rows, &rewritten);
    rows.0.insert("areas".into(), areas.table);
    Ok(())
}

fn exit_id(room: u32, direction: Direction) -> Result<u32, Cause> {
    let first =
        room.checked_mul(SLOTS_A_ROOM).ok_or_else(|| Cause::Damaged(format!("room {room} has too high a number")));
    Ok(first? + direction as u32)
}

fn take_exits(id: u32, room: &mut Value) -> Result<Exits, Cause> {
    let exits = room.as_object_mut().and_then(|room| room.remove("exits"));
    exits.map_or_else(|| Ok(Exits::new()), |exits| read("rooms", id, exits))
}

fn split_off_exits(rows: &mut Rows) -> Result<(), Cause> {
    let mut exits = Table::default();
    for (id, room) in &mut rows.table("rooms").records {
        for (direction, exit) in take_exits(*id, room)?.into_iter().filter(|(_, exit)| !exit.is_empty()) {
            exits.put(exit_id(*id, direction)?, exit.into());
        }
    }
    rows.0.insert("exits".into(), exits);
    Ok(())
}

fn item(object: u32, place: Place) -> Value {
    match place {
        Place::Floor { room, slot, hidden } => {
            json!({ "object": object, "place": { "floor": room }, "slot": slot, "hidden": hidden })
        }
        Place::Hand { person, slot, worn, wielded } => {
            json!({ "object": object, "place": { "hands": person }, "slot": slot, "worn": worn, "wielded": wielded })
        }
    }
}

fn make_items(rows: &mut Rows) -> Result<(), Cause> {
    let mut items = Table::default();
    for (room, floor) in rows.take::<Floor>("floors")? {
        for (slot, lying) in floor.into_iter().enumerate().filter_map(|(slot, lying)| Some((slot, lying?))) {
            items.add(item(lying.object, Place::Floor { room, slot, hidden: lying.hidden.unwrap_or("none".into()) }));
        }
    }
    for (person, record) in &mut rows.table("bodies").records {
        let Body { hands, mut worn, mut wielded, rest } = read("bodies", *person, record.take())?;
        *record = rest.into();
        for (slot, object) in hands.into_iter().enumerate().filter_map(|(slot, held)| Some((slot, held?))) {
            // Of two copies, the first is the one in use.
            let [worn, wielded] = [&mut worn, &mut wielded].map(|in_use| in_use.take_if(|id| *id == object).is_some());
            items.add(item(object, Place::Hand { person: *person, slot, worn, wielded }));
        }
    }
    rows.0.insert("items".into(), items);
    Ok(())
}

fn owner_of(record: &Value) -> &str {
    record["owner"].as_str().unwrap_or(SYSTEM)
}

struct Areas {
    table: Table,
    by_owner: BTreeMap<String, u32>,
    names: BTreeSet<String>,
}

impl Areas {
    fn new() -> Areas {
        let mut areas = Areas { table: Table::default(), by_owner: BTreeMap::new(), names: BTreeSet::new() };
        for (owner, name) in [(SYSTEM, "system"), ("", "public"), ("*", "disowned")] {
            areas.add(owner, name);
        }
        areas
    }

    fn add(&mut self, owner: &str, stem: &str) -> u32 {
        let mut names = [stem.to_string()].into_iter().chain((2..).map(|number| format!("{stem}-{number}")));
        let name = names.find(|name| self.names.insert(name.clone()));
        let id = self.table.add(json!({ "name": name, "owner": owner }));
        self.by_owner.insert(owner.to_string(), id);
        id
    }

    /// A monster or a spell has the owner of its program.
    fn place(&mut self, kind: &str, record: &mut Value, owner_of_program: impl Fn(u32) -> Option<String>) {
        let owner = match kind {
            "room" | "object" => Some(owner_of(record).to_string()),
            "person" | "spell" => record["program"].as_u64().and_then(|program| owner_of_program(program as u32)),
            _ => None,
        };
        let (Some(owner), Some(record)) = (owner, record.as_object_mut()) else { return };
        let stem = owner.trim().trim_matches('"').to_lowercase().replace('/', "-");
        let area = self.by_owner.get(&owner).copied().unwrap_or_else(|| self.add(&owner, &stem));
        if area != SYSTEM_AREA {
            record.insert("area".into(), area.into());
        }
    }
}

/// Gives the programs whose code was written in the game.
fn split_history(rows: &mut Rows, areas: &mut Areas) -> Result<BTreeSet<u32>, Cause> {
    let (mut differences, mut rewritten) = (Table::default(), BTreeSet::new());
    for (id, record) in &mut rows.table("edits").records {
        let Edit { patches, moves, mut controlled, others, undone_by, redo_order, mut rest } =
            read("edits", *id, record.take())?;
        let of_programs = || patches.iter().filter(|patch| patch.key.kind == "program");
        let wholes = of_programs().filter(|patch| patch.path.is_empty());
        let owners: BTreeMap<u32, String> = wholes
            .map(|patch| {
                (patch.key.id, owner_of(if patch.after.is_null() { &patch.before } else { &patch.after }).into())
            })
            .collect();
        let code = of_programs().filter(|patch| patch.path.first().is_none_or(|field| field == "code"));
        rewritten.extend(code.map(|patch| patch.key.id));
        rest.insert(
            "deletes".into(),
            patches.iter().any(|patch| patch.path.is_empty() && patch.after.is_null()).into(),
        );

        let mut converted = Vec::new();
        for mut patch in patches {
            if patch.path.is_empty() {
                for record in [&mut patch.before, &mut patch.after] {
                    areas.place(&patch.key.kind, record, |program| owners.get(&program).cloned());
                }
            }
            convert_patch(patch, &mut converted)?;
        }
        let copy = |Move { object, from, to }: Move| json!({ "item": null, "from": from.map(|from| item(object, from)), "to": to.map(|to| item(object, to)) });
        let moves: Vec<Value> = moves.into_iter().map(copy).collect();
        let difference = json!({ "patches": converted, "moves": moves, "others": others });
        controlled.extend(others.into_iter().map(|(thing, _)| thing));
        rest.insert("things".into(), controlled.into());
        rest.extend(undone_by.map(|by| ("undone".into(), json!({ "by": by, "redo_order": redo_order }))));
        rest.insert("bytes".into(), difference.to_string().len().into());
        differences.put(*id, difference);
        *record = rest.into();
    }
    rows.0.insert("differences".into(), differences);
    Ok(rewritten)
}

/// What a patch said of a room's exits becomes one patch for each field of each exit.
fn convert_patch(patch: Patch, converted: &mut Vec<Value>) -> Result<(), Cause> {
    let Patch { key, path, offset, mut before, mut after } = patch;
    let of_exit = |direction, field: &str, before: Option<&Value>, after: Option<&Value>| {
        let key = json!({ "kind": "exit", "id": exit_id(key.id, direction)? });
        Ok::<_, Cause>(json!({ "key": key, "path": [field], "before": before, "after": after }))
    };
    if let ("room", [first, direction, field]) = (key.kind.as_str(), &path[..])
        && first == "exits"
    {
        converted.push(of_exit(read("edits", key.id, direction.as_str().into())?, field, Some(&before), Some(&after))?);
        return Ok(());
    }
    let is_whole_room = key.kind == "room" && path.is_empty();
    let (old, new) = if is_whole_room {
        (take_exits(key.id, &mut before)?, take_exits(key.id, &mut after)?)
    } else {
        Default::default()
    };
    let own_key = json!({ "kind": key.kind, "id": key.id });
    converted.push(json!({ "key": own_key, "path": path, "offset": offset, "before": before, "after": after }));
    // The room was made or deleted, so one of the two has no exits.
    for (direction, exit) in old.iter().chain(&new) {
        for field in exit.keys() {
            let value = |exits: &Exits| exits.get(direction).and_then(|exit: &Fields| exit.get(field)).cloned();
            converted.push(of_exit(*direction, field, value(&old).as_ref(), value(&new).as_ref())?);
        }
    }
    Ok(())
}

fn mark_programs_from_a_dump(rows: &mut Rows, rewritten: &BTreeSet<u32>) {
    if rows.table("origin").records.is_empty() {
        return;
    }
    let untouched = rows.table("programs").records.iter_mut().filter(|(id, _)| !rewritten.contains(id));
    for program in untouched.filter_map(|(_, program)| program.as_object_mut()) {
        program.insert("from_dump".into(), true.into());
    }
}
