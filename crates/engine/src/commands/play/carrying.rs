//! Picking things up, putting them down or away, and handing them over.

use world::{ItemId, Place, Subject};

use super::consuming::switch_named;
use super::moving::{go_out, take_exit};
use super::using::{remove_clothing, wear_named};
use crate::actions::carrying::{drop_item, give, put_into, take};
use crate::actions::looking::{look_at_room, maybe_make_noise};
use crate::actions::triggers::{mention, mention_items};
use crate::commands::command::Command;
use crate::matching::Match;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::at_hand::{
    NOT_HELD, Portion, item_among, match_detail, match_item, match_occupant, occupant, occupants_named, own_items,
    portions_among,
};
use crate::view::close_up::{belongings_sentence, own_containers_lines, preposition};
use crate::view::pointing::{Pointed, pointed_at};
use crate::view::sight::Sight;
use crate::view::wording::the_item;
use crate::words::{after_word, around_word, bare_name, before_word, cuts};

pub const COMMANDS: &[Command] = &[
    Command::new(&["get"], "OBJECTS [from CONTAINER]", get)
        .also(&["take", "pick", "grab", "collect", "carry", "steal", "fetch"])
        .help("Pick something up, or take it out of a container.", "get lamp"),
    Command::new(&["drop"], "OBJECTS", drop_objects)
        .asks("Drop what? ")
        .help("Put something down, or a part of a heap, as in `drop 3 coins`.", "drop lamp"),
    Command::added(&["put", "place", "insert"], "OBJECTS in | on CONTAINER", put)
        .asks("Put what where? ")
        .help("Put something in or on a container. `put down` drops, and `put on` wears.", "@put key in chest"),
    Command::added(&["give", "hand", "offer", "feed"], "OBJECTS to PERSON", give_objects)
        .asks("Give what to whom? ")
        .help("Hand something to another player, or to a monster.", "@give lamp to Aino"),
    Command::new(&["inventory", "i"], "[PEOPLE]", inventory)
        .help("List what you carry, or what someone here does.", "inventory"),
];

const NOT_HERE: &str = "You see no {} here to pick up.";

fn for_portions(turn: &mut Turn, portions: Vec<Portion>, action: impl Fn(&mut Turn, Portion) -> Outcome) -> Outcome {
    mention_items(turn, portions.iter().map(|portion| portion.item));
    turn.for_each(portions, action)
}

/// The first reading of a line that is not refused, or else the first refusal.
fn first_reading<T>(first: Outcome<T>, mut others: impl Iterator<Item = Outcome<T>>) -> Outcome<T> {
    match first {
        Err(Stop::Refused(_)) => others.find(|reading| !matches!(reading, Err(Stop::Refused(_)))).unwrap_or(first),
        _ => first,
    }
}

pub fn get(turn: &mut Turn, list: &str) -> Outcome {
    let (world, sight) = (turn.world(), Sight::of(turn, turn.me()));
    let loose: Vec<ItemId> = sight.listed_items().collect();
    if list.is_empty() {
        sight.need_light()?;
        let names: std::collections::BTreeSet<&str> =
            loose.iter().map(|item| world.object_of(*item).key.as_str()).collect();
        let names = if names.is_empty() { "nothing".to_string() } else { Vec::from_iter(names).join(", ") };
        turn.tell(format!("You could pick up: {names}."));
        return turn.ask("Get what? ", get);
    }
    let mut others = sight.items();
    others.retain(|item| world.item(*item).place.holder().is_none());
    let movable: Vec<ItemId> = others.iter().copied().filter(|item| !world.object_of(*item).scenery).collect();
    let named = |list: &str| {
        let among = |items: &Vec<ItemId>| portions_among(turn, list, items, NOT_HERE);
        first_reading(among(&loose), [&movable, &others].into_iter().map(among))
    };
    let without_up = [after_word(list, &["up", "out"]), before_word(list, &["up", "out"])].into_iter().flatten();
    let reason = match first_reading(named(list), without_up.filter(|rest| !rest.is_empty()).map(named)) {
        Err(Stop::Refused(reason)) => reason,
        portions => return for_portions(turn, portions?, take),
    };
    if ["out", "out of here", "outside"].contains(&bare_name(list).as_str()) {
        return go_out(turn);
    }
    if let Some((what, source)) = around_word(list, &["from", "out", "off", "in", "on"]).last() {
        return get_from(
            turn,
            after_word(what, &["up"]).unwrap_or(what),
            after_word(source, &["of"]).unwrap_or(source),
        );
    }
    if let Some(clothing) = after_word(list, &["off"]).or_else(|| before_word(list, &["off"])) {
        return remove_clothing(turn, clothing);
    }
    let name = after_word(list, &["up"])
        .filter(|rest| !rest.is_empty())
        .or_else(|| before_word(list, &["up"]))
        .unwrap_or(list);
    match bare_name(name).as_str() {
        "inventory" => return inventory(turn, ""),
        "look" => return look_at_room(turn),
        _ if way_in_view(turn, name) => return take_exit(turn, &bare_name(name), false),
        _ => {}
    }
    if let Some(held) = match_item(turn, name, &world.carried(turn.me()).collect::<Vec<_>>()).one() {
        mention_items(turn, [held].into_iter());
        refuse!("You have {} already.", the_item(turn, held));
    }
    sight.need_light()?;
    match pointed_at(turn, name) {
        Ok(Some(Pointed::Item(item))) if others.contains(&item) => return take(turn, Portion::all_of(world, item)),
        Ok(Some(Pointed::Detail(_) | Pointed::Mentioned(_))) => {
            refuse!("That is part of the room. You can only look at it.")
        }
        Ok(Some(Pointed::Person(person))) if person != turn.me() => {
            refuse!("{} would not like that.", turn.opening_name_of(person))
        }
        _ => {}
    }
    Err(if name == list { Stop::Refused(reason) } else { Match::<()>::None.require(name, NOT_HERE).unwrap_err() })
}

/// For `take the rope ladder` and `get out`.
fn way_in_view(turn: &Turn, typed: &str) -> bool {
    Sight::of(turn, turn.me()).ways_out().any(|(_, word)| word == bare_name(typed))
}

fn get_from(turn: &mut Turn, what: &str, source: &str) -> Outcome {
    if ["floor", "ground", "here"].contains(&bare_name(source).as_str()) {
        return get(turn, what);
    }
    let container =
        match item_among(turn, source, &Sight::of(turn, turn.me()).items(), "There is nothing called {} here.") {
            Err(Stop::Refused(_)) if match_occupant(turn, source).one().is_some() => {
                refuse!("You cannot take things from people. You could ask.")
            }
            Err(Stop::Refused(_)) if match_detail(turn, source).is_some() => return get(turn, what),
            container => container?,
        };
    let (world, the) = (turn.world(), the_item(turn, container));
    require!(!world.item(container).closed, "{} is closed.", text::capitalised(&the));
    let (inside, there): (Vec<ItemId>, _) =
        (world.contents(Place::Inside(container)).collect(), preposition(world.object_of(container)));
    require!(!inside.is_empty(), "There is nothing {there} {the}.");
    let missing = format!("You see no {{}} {there} {the}.");
    for_portions(turn, portions_among(turn, what, &inside, &missing)?, take)
}

/// What is in the player's hands, or failing that what they wear or have in an open container.
fn own_portions(turn: &Turn, list: &str) -> Outcome<Vec<Portion>> {
    let held: Vec<ItemId> = turn.world().contents(Place::Hands(turn.me())).collect();
    let is_all = list.trim().eq_ignore_ascii_case("all") || list.ends_with('*') || bare_name(list) == "everything";
    let elsewhere = (!is_all).then(|| portions_among(turn, list, &own_items(turn), NOT_HELD));
    first_reading(portions_among(turn, list, &held, NOT_HELD), elsewhere.into_iter())
}

fn drop_objects(turn: &mut Turn, list: &str) -> Outcome {
    match (own_portions(turn, list), around_word(list, &["in", "into", "on", "onto"]).last()) {
        (Err(Stop::Refused(_)), Some(_)) => put(turn, list),
        (portions, _) => for_portions(turn, portions?, drop_item),
    }
}

fn put(turn: &mut Turn, line: &str) -> Outcome {
    let reading = |(what, target): (&str, &str)| {
        let portions = own_portions(turn, after_word(what, &["down"]).unwrap_or(what))?;
        if ["floor", "ground"].contains(&bare_name(target).as_str()) {
            return Ok((portions, None));
        }
        let is_moving = |item: &ItemId| portions.len() == 1 && portions[0].item == *item;
        let (all, missing) = (Sight::of(turn, turn.me()).items(), "There is nothing called {} here.");
        let others: Vec<ItemId> = all.iter().copied().filter(|item| !is_moving(item)).collect();
        let container = first_reading(
            item_among(turn, target, &others, missing),
            [item_among(turn, target, &all, missing)].into_iter(),
        );
        require!(container.is_ok() || match_detail(turn, target).is_none(), "You cannot put things there.");
        Ok((portions, Some(container?)))
    };
    let mut readings = around_word(line, &["in", "into", "inside", "on", "onto"]).map(reading);
    if let Some(first) = readings.next() {
        let (mut portions, container) = first_reading(first, readings)?;
        let Some(container) = container else { return for_portions(turn, portions, drop_item) };
        // `put all in bag` does not mean the bag.
        if portions.len() > 1 {
            portions.retain(|portion| portion.item != container);
        }
        return for_portions(turn, portions, |turn, portion| put_into(turn, portion, container));
    }
    let beside = |word: &'static str| {
        after_word(line, &[word]).or_else(|| before_word(line, &[word])).filter(|rest| !rest.is_empty())
    };
    if let Some(light) = beside("out") {
        return switch_named(turn, light, Some(false));
    }
    match (beside("down").or_else(|| beside("back")), beside("on"), beside("away")) {
        (Some(list), ..) => drop_objects(turn, list),
        (_, Some(clothing), _) => wear_named(turn, clothing),
        (.., Some(weapon)) => remove_clothing(turn, weapon),
        _ => refuse!("Say where too, as in: put key in chest, put down key, or put on hat."),
    }
}

fn give_objects(turn: &mut Turn, line: &str) -> Outcome {
    let reading = |(what, whom): (&str, &str)| Ok((own_portions(turn, what)?, occupant(turn, whom)?));
    let with_to: Vec<(&str, &str)> = around_word(line, &["to"]).collect();
    // `give Aino biscuit`, or `give biscuit Aino`.
    let either_way: Vec<(&str, &str)> = cuts(line).map(|(whom, what)| (what, whom)).chain(cuts(line)).collect();
    let readings = if with_to.is_empty() { either_way } else { with_to };
    let names_someone = |(_, whom): &&(&str, &str)| !match_occupant(turn, whom).is_none();
    let likeliest = readings.iter().find(names_someone).or(readings.last().filter(|_| line.contains(" to ")));
    let mut others = Sight::of(turn, turn.me()).others();
    let only_monster =
        others.next().filter(|other| turn.world().person(*other).is_monster() && others.next().is_none());
    drop(others);
    if let (None, Some(receiver), Ok(portions)) = (likeliest, only_monster, own_portions(turn, line)) {
        return for_portions(turn, portions, |turn, portion| give(turn, portion, receiver));
    }
    let likeliest = likeliest.ok_or_else(|| refusal!("Say what and to whom, as in: give lamp to Aino"))?;
    let (portions, receiver) = first_reading(reading(*likeliest), readings.iter().copied().map(reading))?;
    mention(turn, &[Subject::Person(receiver)]);
    for_portions(turn, portions, |turn, portion| give(turn, portion, receiver))
}

fn inventory(turn: &mut Turn, list: &str) -> Outcome {
    if list.is_empty() {
        if turn.body().is_hiding() {
            maybe_make_noise(turn, 50)
        } else {
            turn.notice("goes through their belongings.")
        }
        turn.tell(belongings_sentence(turn.world(), turn.me(), "You carry"));
        turn.tell_lines(own_containers_lines(turn.world(), turn.me()));
        return Ok(());
    }
    for person in occupants_named(turn, list)? {
        turn.notice_towards(person, |whom| format!("looks at {whom}."));
        turn.tell(belongings_sentence(turn.world(), person, &format!("{} carries", turn.opening_name_of(person))));
    }
    Ok(())
}
