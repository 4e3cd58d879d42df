//! Making, describing and removing rooms.

use world::{AreaId, Detail, Direction, Exit, NAME_LIMIT, Namespace, Place, Room, RoomId, Text, Thing, key_of};

use super::editor::edit_text;
use super::exits::{need_a_start_here, need_free_slot};
use super::show::tell_deleted;
use crate::commands::command::Command;
use crate::edit::apply::{apply, area_for_new_things, unused_name};
use crate::edit::fields::sheets::change_field;
use crate::edit::quotas::need_room_quota;
use crate::edit::take_back::need_deserted;
use crate::edit::target::{Target, described, need_to_edit};
use crate::matching::by_prefix;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::runtime::session::Activity;
use crate::view::names::{any_room, name_for_command};
use crate::view::rights::need_control;

pub const FORM: Command = Command::new(&["form"], "NAME", form)
    .not_while_hiding()
    .also(&["dig"])
    .help("Make a new room. It starts unconnected: join it to this one with link.", "form Lamp Room");

pub const ZAP: Command = Command::new(&["zap"], "ROOM", zap)
    .not_while_hiding()
    .never_suggested()
    .asks("Zap which room? ")
    .help("Remove a room that is empty and unlinked.", "zap Lamp Room");

pub const COMMANDS: &[Command] = &[
    FORM,
    Command::new(&["describe"], "[DETAIL]", describe)
        .not_while_hiding()
        .help("Write this room's description, or that of a detail in it that can be looked at.", "describe window"),
    ZAP,
];

fn form(turn: &mut Turn, name: &str) -> Outcome {
    let area = area_for_new_things(turn);
    need_room_quota(turn, area)?;
    need_a_start_here(turn)?;
    if name.is_empty() {
        return turn.ask("What is the new room called? ", form);
    }
    let room = form_room(turn, area, name, Text::None)?;
    let name = turn.world().room(room).name.clone();
    turn.notice("is making a room.");
    turn.tell(format!("You form the room {name}. Nothing leads there yet."));
    let free = Direction::with_words().find(|direction| need_free_slot(turn, turn.here().exit(*direction)).is_ok());
    if let Some((there, back)) = free.and_then(|direction| direction.word().zip(direction.opposite()?.word())) {
        turn.suggest(
            "To join it to this room: ",
            format!("link {there} \"{}\" {back}", name_for_command(turn, Thing::Room(room))),
        );
    }
    Ok(())
}

/// In a default area one exit, chosen at random, is left open for anyone to link to, as in the original.
pub fn form_room(turn: &mut Turn, area: AreaId, name: &str, primary: Text) -> Outcome<RoomId> {
    let name = unused_name(turn, area, Namespace::Room, name)?;
    let room = Room { primary, area, ..Room::new(&name, turn.world().area(area).owner.clone()) };
    let open = turn.world().area(area).is_default().then(|| turn.random_direction());
    apply(turn, format!("formed room {name}"), None, |turn| {
        let id = turn.add(room);
        require!(id <= RoomId::LAST, "This world has used up its numbers for rooms. Export it and build it anew.");
        open.into_iter().for_each(|direction| turn.put(id.exit(direction), Exit::accept()));
        Ok(id)
    })
}

fn describe(turn: &mut Turn, keyword: &str) -> Outcome {
    let (here, target) = (turn.here(), Target::Room(turn.here()));
    need_to_edit(turn, target)?;
    if keyword.is_empty() {
        let primary = turn.room().primary.clone();
        return edit_text(turn, &primary, Activity::exposed("describing the room"), move |turn, text| {
            change_field(turn, target, target.field("primary")?, text.into())
        });
    }
    let known = by_prefix(keyword, turn.room().details.iter().map(|detail| detail.keyword.as_str()).enumerate())
        .one()
        .map(|index| turn.room().details[index].clone());
    let detail = known.unwrap_or(Detail { keyword: detail_keyword(keyword)?, text: Text::None });
    edit_text(turn, &detail.text, Activity::shielded("adding detail to the room"), move |turn, text| {
        set_detail(turn, here, &detail.keyword, text)
    })
}

/// No text deletes the detail.
pub fn set_detail(turn: &mut Turn, room: RoomId, keyword: &str, text: Text) -> Outcome {
    need_to_edit(turn, Target::Room(room))?;
    let (keyword, kept) = (detail_keyword(keyword)?, text.is_written());
    let what = format!("detail {keyword} of {}", described(turn.world(), Target::Room(room)));
    apply(turn, format!("{} {what}", if kept { "wrote" } else { "removed" }), None, |turn| {
        turn.edit(room, |room: &mut Room| {
            match room.details.iter_mut().find(|detail| detail.keyword == keyword) {
                Some(detail) => detail.text = text,
                None => room.details.push(Detail { keyword: keyword.clone(), text }),
            }
            room.details.retain(|detail| kept || detail.keyword != keyword);
        });
        Ok(())
    })?;
    turn.tell(format!("The {what} is {}.", if kept { "set" } else { "gone" }));
    Ok(())
}

fn zap(turn: &mut Turn, name: &str) -> Outcome {
    let room = any_room(turn, name)?;
    need_control(turn, Thing::Room(room))?;
    need_deserted(turn.world(), room)?;
    require!(
        turn.world().exits(room).all(|(_, exit)| exit.to.is_none()),
        "That room still has linked exits. Unlink them first."
    );
    require!(
        turn.world().contents(Place::Floor(room)).len() == 0,
        "There are still objects in that room, perhaps hidden ones."
    );
    let what = turn.world().describe(Thing::Room(room));
    let cleared = apply(turn, format!("zapped {what}"), None, |turn| Ok(turn.world_mut().delete(Thing::Room(room))))?;
    tell_deleted(turn, &what, cleared);
    Ok(())
}

fn detail_keyword(typed: &str) -> Outcome<String> {
    let keyword = key_of(typed.trim());
    require!(
        (1..=NAME_LIMIT).contains(&keyword.chars().count()),
        "A detail needs a keyword of up to {NAME_LIMIT} characters."
    );
    Ok(keyword)
}
