//! Making, describing and removing rooms.

use world::{Detail, Direction, Place, Text, Thing};

use super::editor::edit_text;
use super::one_line::{change_detail, change_field};
use super::show::delete_and_tell;
use crate::commands::command::Command;
use crate::edit::take_back::need_empty_room;
use crate::edit::target::{Target, need_to_edit};
use crate::matching::by_prefix;
use crate::operations::create::{area_for_new_room, create_room};
use crate::operations::exits::need_free_slot;
use crate::operations::forms::detail_keyword;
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
    if name.is_empty() {
        area_for_new_room(turn)?;
        return turn.ask("What is the new room called? ", form);
    }
    let room = create_room(turn, name, None)?;
    let name = turn.world().room(room).name.clone();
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
        change_detail(turn, here, &detail.keyword, text)
    })
}

/// As in the original, the room must have been cleared first.
fn zap(turn: &mut Turn, name: &str) -> Outcome {
    let room = any_room(turn, name)?;
    need_control(turn, Thing::Room(room))?;
    need_empty_room(turn.world(), room)?;
    require!(
        turn.world().exits(room).all(|(_, exit)| exit.to.is_none()),
        "That room still has linked exits. Unlink them first."
    );
    require!(
        turn.world().contents(Place::Floor(room)).len() == 0,
        "There are still objects in that room, perhaps hidden ones."
    );
    delete_and_tell(turn, Target::Room(room))
}
