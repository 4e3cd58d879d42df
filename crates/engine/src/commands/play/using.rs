//! Using, wielding and wearing, and the games behind doors.

use text::Table;
use world::ItemId;

use crate::actions::equipping::{take_off, wear, wield};
use crate::actions::placing::stop_using;
use crate::actions::triggers::mention_items;
use crate::actions::using::{SCORE_BOARD, show_scores, use_item};
use crate::commands::command::Command;
use crate::matching::Match;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::at_hand::{item_at_hand, item_candidates, match_detail};
use crate::view::choosing::{Candidate, choose, choose_some};
use crate::view::sight::Sight;
use crate::words::{after_word, around_word};

pub const COMMANDS: &[Command] = &[
    Command::new(&["use"], "OBJECT", use_named)
        .asks("Use what? ")
        .help("Use something that you hold or that lies here. A wielded weapon then asks whom to attack.", "use sword"),
    Command::new(&["wield"], "[OBJECT]", wield_named)
        .help("Take up a weapon or a ring. On its own, put away what you wield.", "wield sword"),
    Command::new(&["wear"], "[OBJECT]", wear_named)
        .help("Put on clothes, armour or a disguise. On its own, take off your armour or disguise.", "wear cloak"),
    Command::added(&["remove", "unwield"], "OBJECT", remove_clothing).asks("Take off what? ").help(
        "Take off something that you wear, or put away what you wield. `take off` does the same.",
        "@remove cloak",
    ),
    Command::added(&["scores"], "[GAME]", scores)
        .help("Show the high scores of the games behind doors, and this area's boards.", "@scores recall"),
    Command::added(&["doors"], "", list_doors)
        .not_in_plays()
        .help("List the installed games. `set object NAME door GAME` makes an object open one.", "@doors"),
];

fn item_named(turn: &mut Turn, name: &str) -> Outcome<ItemId> {
    let item = item_at_hand(turn, name)?;
    mention_items(turn, [item].into_iter());
    Ok(item)
}

/// The things at hand that open games, by the names and titles of those games.
fn games_at_hand<'a>(turn: &'a Turn) -> Vec<Candidate<'a, ItemId>> {
    let opens = |item: ItemId| {
        let door = turn.world().object_of(item).door.as_ref()?;
        let installed = turn.doors().iter().find(|installed| installed.name == *door);
        let other_names = installed.iter().map(|installed| installed.title.as_str().into()).collect();
        Some(Candidate { other_names, ..Candidate::new(item, door) })
    };
    Sight::of(turn, turn.me()).items().into_iter().filter_map(opens).collect()
}

pub fn names_something_to_use(turn: &Turn, name: &str) -> bool {
    let name = after_word(name, &["with"]).unwrap_or(name);
    !matches!(item_at_hand(turn, name), Err(Stop::Refused(_)))
        || !matches!(choose(turn, name, &games_at_hand(turn)), Match::None)
}

/// A game can be named in place of the thing that opens it, and `use key on door` uses the key.
pub fn use_named(turn: &mut Turn, name: &str) -> Outcome {
    let reason = match item_named(turn, name) {
        Err(Stop::Refused(reason)) => reason,
        item => return use_item(turn, item?),
    };
    let games = games_at_hand(turn);
    let other_name =
        around_word(name, &["on", "with", "in"]).next().map(|(name, _)| name).or(after_word(name, &["with"]));
    match (choose(turn, name, &games), other_name) {
        (Match::None, Some(name)) if !name.is_empty() => item_named(turn, name).and_then(|item| use_item(turn, item)),
        (Match::None, _) if match_detail(turn, name).is_some() => {
            refuse!("That is part of the room. You can only look at it.")
        }
        (Match::None, _) => Err(Stop::Refused(reason)),
        (game, _) => use_item(turn, game.require(name, "")?),
    }
}

fn wield_named(turn: &mut Turn, name: &str) -> Outcome {
    if name.is_empty() {
        let wielded = turn
            .world()
            .wielded(turn.me())
            .ok_or_else(|| refusal!("You are wielding nothing. Name something to wield it."))?;
        stop_using(turn, wielded);
        return Ok(());
    }
    item_named(turn, name).and_then(|item| wield(turn, item))
}

pub fn wear_named(turn: &mut Turn, name: &str) -> Outcome {
    if name.is_empty() {
        let worn = turn
            .world()
            .worn(turn.me())
            .ok_or_else(|| refusal!("You are wearing nothing special. Name something to put it on."))?;
        return take_off(turn, worn);
    }
    item_named(turn, name).and_then(|item| wear(turn, item))
}

pub fn remove_clothing(turn: &mut Turn, list: &str) -> Outcome {
    let world = turn.world();
    let in_use: Vec<ItemId> =
        world.carried(turn.me()).filter(|item| world.item(*item).is_worn() || world.item(*item).wielded).collect();
    let items = choose_some(turn, list, &item_candidates(world, &in_use), "You are not wearing {}.")?;
    mention_items(turn, items.iter().copied());
    turn.for_each(items, |turn, item| {
        if turn.world().item(item).wielded {
            stop_using(turn, item);
            return Ok(());
        }
        take_off(turn, item)
    })
}

fn scores(turn: &mut Turn, game: &str) -> Outcome {
    show_scores(turn, game);
    Ok(())
}

fn list_doors(turn: &mut Turn, _: &str) -> Outcome {
    let mut table = Table::new(&["Door", "Opens"]);
    turn.doors().iter().for_each(|door| table.row([&door.name, &door.title]));
    table.row([SCORE_BOARD, "The high scores"]);
    turn.tell(table);
    Ok(())
}
