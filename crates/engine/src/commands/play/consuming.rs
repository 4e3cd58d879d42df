//! Eating and drinking, and turning things on and off.

use world::{Item, ItemId, Object};

use super::everyday::answer_everyday;
use super::offers::suggest_offers;
use super::replies::{reply_of, tell_reply};
use crate::actions::looking::show_room;
use crate::actions::placing::destroy;
use crate::actions::triggers::{mention_items, react, veto};
use crate::commands::command::Command;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::runtime::event::Event;
use crate::view::at_hand::Portion;
use crate::view::nouns::{item_noun, part_noun};
use crate::view::pointing::{Pointed, need_pointed, pointed_at};
use crate::view::sight::Sight;
use crate::words::{after_word, before_word};

pub const COMMANDS: &[Command] = &[
    Command::added(&["eat"], "FOOD", |turn, name| consume(turn, name, "eat"))
        .asks_with("ask-eat")
        .help("Eat something, which uses it up.", "@eat biscuit"),
    Command::added(&["drink"], "DRINK", |turn, name| consume(turn, name, "drink"))
        .asks_with("ask-drink")
        .help("Drink something, which uses it up.", "@drink milk"),
    Command::added(&["turn", "switch"], "on | off THING", turn_or_switch)
        .asks_with("ask-turn")
        .help("Turn something on or off, such as a lamp.", "@turn on lamp"),
    Command::added(&["light"], "THING", |turn, name| switch_named(turn, name, Some(true)))
        .asks_with("ask-light")
        .help("Turn on a lamp, or light a candle.", "@light candle"),
    Command::added(&["extinguish", "douse", "snuff"], "THING", |turn, name| switch_named(turn, name, Some(false)))
        .asks_with("ask-extinguish")
        .help("Turn off a lamp, or put out a candle.", "@extinguish candle"),
];

/// Gives the item that some words name, if its object passes the test.
fn item_that(turn: &Turn, words: &str, test: impl Fn(&Object) -> bool) -> Outcome<Option<ItemId>> {
    Ok(match pointed_at(turn, words)? {
        Some(Pointed::Item(item)) if test(turn.world().object_of(item)) => Some(item),
        _ => None,
    })
}

pub fn consume(turn: &mut Turn, name: &str, verb: &'static str) -> Outcome {
    match item_that(turn, name, |object| if verb == "eat" { object.edible } else { object.drinkable })? {
        Some(item) => use_up(turn, item, verb),
        None => answer_everyday(turn, verb, name).unwrap_or_else(|| need_pointed(turn, name).map(drop)),
    }
}

/// Scripts hear of it as a `use`, while the thing still exists. Scenery, such as a spring, is never used up.
pub fn use_up(turn: &mut Turn, item: ItemId, verb: &str) -> Outcome {
    let object = turn.world().share::<Object>(turn.world().item(item).object);
    let is_held = turn.world().carrier_of(turn.world().item(item).place) == Some(turn.me());
    require!(is_held || object.get_needs.is_none(), message!("take-it-first", item = item_noun(turn.world(), item)));
    veto(turn, &Event::Use(item))?;
    require!(turn.world().has::<Item>(item), message!("gone"));
    let is_endless = object.scenery || object.sticky;
    let deed = match verb {
        "eat" => message!("eat"),
        _ => message!("drink"),
    };
    let (part, count) = if is_endless {
        ("some", turn.world().item(item).count)
    } else {
        (if object.stack { "one" } else { "all" }, 1)
    };
    let deed = deed.with("part", part).with("item", part_noun(turn.world(), item, count));
    match reply_of(turn, &Pointed::Item(item), verb) {
        Some(reply) => tell_reply(turn, reply),
        None => turn.tell(deed.clone()),
    }
    turn.show_deed(deed);
    let reacted = react(turn, Event::Use(item));
    if !is_endless && turn.world().has::<Item>(item) {
        // What somebody has put in it is not eaten with it.
        turn.world_mut().unpack(item);
        destroy(turn, Portion { item, count: 1 });
    }
    reacted
}

/// Splits `on lamp` or `lamp off` into the name and the state that is wanted.
pub fn wanted_state(words: &str) -> (&str, Option<bool>) {
    let beside = |word| after_word(words, &[word]).or(before_word(words, &[word])).filter(|name| !name.is_empty());
    let off = || beside("off").or(beside("out")).map(|name| (name, Some(false)));
    beside("on").map(|name| (name, Some(true))).or_else(off).unwrap_or((words, None))
}

fn turn_or_switch(turn: &mut Turn, words: &str) -> Outcome {
    match wanted_state(words) {
        (name, None) if item_that(turn, name, |object| object.switchable)?.is_none() => {
            answer_everyday(turn, "turn", name).unwrap_or_else(|| need_pointed(turn, name).map(drop))
        }
        (name, wanted) => switch_named(turn, name, wanted),
    }
}

pub fn switch_named(turn: &mut Turn, name: &str, wanted: Option<bool>) -> Outcome {
    let pointed = need_pointed(turn, name)?;
    match pointed {
        Pointed::Item(item) if turn.world().object_of(item).switchable => {
            return switch(turn, item, wanted.unwrap_or(!turn.world().item(item).is_on));
        }
        Pointed::Item(item) if turn.world().object_of(item).light => {
            turn.tell(message!("always-shines", item = item_noun(turn.world(), item)))
        }
        _ => turn.tell(message!("cannot-switch", thing = pointed.noun(turn))),
    }
    suggest_offers(turn, &pointed);
    Ok(())
}

/// Scripts hear of it as a `use`, and find the new state in `is_on`.
pub fn switch(turn: &mut Turn, item: ItemId, is_on: bool) -> Outcome {
    let deed = match is_on {
        true => message!("turn-on", item = item_noun(turn.world(), item)),
        false => message!("turn-off", item = item_noun(turn.world(), item)),
    };
    mention_items(turn, [item].into_iter());
    require!(turn.world().item(item).is_on != is_on, deed.attribute("already"));
    veto(turn, &Event::Use(item))?;
    require!(turn.world().has::<Item>(item), message!("gone"));
    let was_dark = Sight::of(turn, turn.me()).is_dark;
    turn.edit(item, |item: &mut Item| item.is_on = is_on);
    match reply_of(turn, &Pointed::Item(item), if is_on { "turn on" } else { "turn off" }) {
        Some(reply) => tell_reply(turn, reply),
        None => turn.tell(deed.clone()),
    }
    turn.show_deed(deed);
    match (was_dark, Sight::of(turn, turn.me()).is_dark) {
        (true, false) => show_room(turn),
        (false, true) => turn.tell(message!("dark-now")),
        _ => {}
    }
    react(turn, Event::Use(item))
}
