//! A room's exits and details, which are tables of their own.

use std::collections::HashSet;

use world::*;

use super::document::*;
use super::fields::Fields;
use super::names::Names;
use super::values::{NAME, Spelling, Usual, read_text, write_name, write_text};

/// An exit that a file gives.
pub(super) struct WrittenExit {
    pub direction: Direction,
    pub exit: Exit,
    pub one_way: bool,
    pub offset: usize,
}

/// What an exit is unless it says otherwise.
fn usual_exit(direction: Direction, leads_somewhere: bool, has_key: bool) -> Exit {
    if !leads_somewhere {
        return Exit::default();
    }
    Exit {
        kind: if has_key { ExitKind::Key } else { ExitKind::Open },
        to_slot: Some(direction.opposite()),
        ..Exit::default()
    }
}

pub(super) fn read_exits<'a>(value: &'a Value<'a>, names: &Names) -> Result<Vec<WrittenExit>> {
    let mut table = Table::of(value)?;
    let given: Vec<_> =
        Direction::ALL.iter().filter_map(|direction| Some((*direction, table.take(direction.word())?))).collect();
    table.finish("a room's table of exits")?;
    given.into_iter().map(|(direction, value)| read_exit(direction, value, names)).collect()
}

fn read_exit<'a>(direction: Direction, value: &'a Value<'a>, names: &Names) -> Result<WrittenExit> {
    let offset = value.span().start;
    if value.get_ref().is_str() {
        let exit = Exit::open_to(names.find(value)?, direction.opposite());
        return Ok(WrittenExit { direction, exit, one_way: false, offset });
    }
    let mut table = Table::of(value).map_err(|_| expected(value, "the name of a room, or a table"))?;
    let has = |field: &str| table.entries.iter().any(|(key, ..)| key.eq_ignore_ascii_case(field));
    let exit = usual_exit(direction, has("to"), has("key")).read_fields(&mut table, names)?;
    let one_way = table.take("oneway").map_or(Ok(false), |value| Usual.read(value, names))?;
    table.finish("an exit").map(|()| WrittenExit { direction, exit, one_way, offset })
}

/// `far_ends` are the slots that some exit leads to. Such a slot is written even when blank, or a way back would be made.
pub(super) fn write_exits(id: RoomId, room: &Room, far_ends: &HashSet<(RoomId, Direction)>, names: &Names) -> String {
    let (mut short, mut long) = (String::new(), String::new());
    for (direction, exit) in room.exits.iter() {
        let destination = exit.to.and_then(|to| write_name(to, names));
        let has_key = exit.key.and_then(|key| write_name(key, names)).is_some();
        let fields = exit.write_fields(&usual_exit(direction, destination.is_some(), has_key), names);
        if !fields.is_empty() && fields == write_entry("to", destination.clone()) {
            short += &write_entry(direction.word(), destination);
        } else if !fields.is_empty() {
            long += &format!("\n[room.exits.{direction}]\n{fields}");
        } else if far_ends.contains(&(id, direction)) {
            short += &format!("{direction} = {{ kind = \"closed\" }}\n");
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
