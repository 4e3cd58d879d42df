//! A first room for everyone. In the original a newcomer needed an unbuilt exit, and those ran out.

use text::Table;
use world::{Account, Kind, RoomId};

use crate::actions::accounts::edit_own_account;
use crate::actions::moving::{teleport, unhide};
use crate::commands::command::Command;
use crate::commands::paging::{page_at, split_page, tell_page};
use crate::operations::travel::{NO_WORKSHOPS, go_to_workshop, need_to_jump, visit_place};
use crate::outcome::Outcome;
use crate::runtime::Turn;

pub const COMMANDS: &[Command] = &[
    Command::added(&["workshop"], "[here]", workshop).not_while_hiding().help(
        "Go to your own workshop, which is made the first time. It works in or next to the start room, and in players' rooms. \
         With here, make this room of yours the one that visitors arrive in.",
        "@workshop",
    ),
    Command::added(&["visit"], "[PLAYER | AREA]", visit)
        .not_while_hiding()
        .help("List the players' workshops, or go to one, or to an area such as ann/castle.", "@visit Aino"),
    Command::added(&["hall"], "", return_to_start)
        .help("Go back from a player's rooms to the start room, or leave a play.", "@hall"),
];

fn workshop(turn: &mut Turn, argument: &str) -> Outcome {
    require!(turn.rules().workshops, "{NO_WORKSHOPS}");
    if argument.eq_ignore_ascii_case("here") {
        let here = turn.here();
        require!(turn.room().owner.is(turn.user()), "This room is not yours.");
        edit_own_account(turn, |account| account.workshop = Some(here));
        turn.tell("Your visitors will arrive here.");
        return Ok(());
    }
    let is_new = go_to_workshop(turn)?;
    if !is_new {
        return Ok(());
    }
    turn.hint("This room is yours, and others can @visit it. Some things to try:");
    turn.suggest("  Describe it: ", "set room primary Sunlight falls on a cluttered bench.");
    turn.suggest("  Make something: ", "make mug");
    turn.suggest("  Learn more: ", "help building");
    turn.suggest("  Go back: ", "@hall");
    Ok(())
}

fn visit(turn: &mut Turn, argument: &str) -> Outcome {
    let (name, number) = split_page(argument);
    if !name.is_empty() {
        visit_place(turn, name)?;
        turn.suggest("To go back: ", "@hall");
        return Ok(());
    }
    let mut table = Table::new(&["Builder", "Rooms", "Workshop"]);
    let world = turn.world();
    let workshop_of = |(_, account): (_, &Account)| world.character(&account.user).zip(world.workshop_of(account));
    let page = page_at(number, world.all::<Account>().rev().filter_map(workshop_of));
    for &(person, room) in &page.rows {
        let rooms = world.owned_keys(&world.room(room).owner).filter(|key| key.kind == Kind::Room).count();
        table.row([turn.name_of(person), rooms.to_string(), world.room(room).name.clone()]);
    }
    tell_page(turn, &page, table, "Nobody has a workshop yet. Type @workshop to be the first.", "@visit");
    Ok(())
}

fn return_to_start(turn: &mut Turn, _: &str) -> Outcome {
    require!(turn.here() != RoomId::START, message!("server-in-hall-already"));
    need_to_jump(turn)?;
    unhide(turn, turn.me());
    teleport(turn, RoomId::START)
}
