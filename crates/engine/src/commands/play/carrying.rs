//! Picking things up, putting them down or away, and handing them over.

use language::{Message, Value};
use world::{ItemId, Place, Subject};

use super::consuming::switch_named;
use super::everyday::WOULD_MIND;
use super::moving::{climb, go_out, take_exit};
use super::using::{remove_clothing, wear_named};
use crate::actions::carrying::{drop_item, give, put_into, take};
use crate::actions::looking::{LOOK_AT_PERSON, look_at_room, maybe_make_noise};
use crate::actions::triggers::{mention, mention_items};
use crate::commands::command::Command;
use crate::matching::Match;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::at_hand::{
    NOT_HELD, NOTHING_HERE, Portion, item_among, match_item, match_occupant, occupant, occupants_named, own_items,
    portions_among,
};
use crate::view::close_up::{belongings, own_containers_sentences, preposition};
use crate::view::nouns::item_noun;
use crate::view::pointing::{Pointed, pointed_at};
use crate::view::sight::Sight;
use crate::words::{after_word, around_word, before_word, cuts};

pub const COMMANDS: &[Command] = &[
    Command::new(&["get"], "OBJECTS [from CONTAINER]", get)
        .also(&["take", "pick", "grab", "collect", "carry", "steal", "fetch"])
        .help("Pick something up, or take it out of a container.", "get lamp"),
    Command::new(&["drop"], "OBJECTS", drop_objects)
        .asks_with("ask-drop")
        .help("Put something down, or a part of a heap, as in `drop 3 coins`.", "drop lamp"),
    Command::added(&["put", "place", "insert"], "OBJECTS in | on CONTAINER", put)
        .asks_with("ask-put")
        .help("Put something in or on a container. `put down` drops, and `put on` wears.", "@put key in chest"),
    Command::added(&["give", "hand", "offer", "feed"], "OBJECTS to PERSON", give_objects)
        .asks_with("ask-give")
        .help("Hand something to another player, or to a monster.", "@give lamp to Aino"),
    Command::new(&["inventory", "i"], "[PEOPLE]", inventory)
        .help("List what you carry, or what someone here does.", "inventory"),
];

const MOST_WORDS_OF_A_LIST: usize = 12;
const NOT_HERE: Message = message!("missing-to-take");
pub const PART_OF_ROOM: Message = message!("part-of-room");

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
        turn.tell(message!("could-take", names = Value::list(names)));
        return turn.ask(turn.question(message!("ask-get")), get);
    }
    let mut others = sight.items();
    others.retain(|item| world.item(*item).place.holder().is_none());
    let movable: Vec<ItemId> = others.iter().copied().filter(|item| !world.object_of(*item).scenery).collect();
    let named = |list: &str| {
        let among = |items: &Vec<ItemId>| portions_among(turn, list, items, &NOT_HERE);
        first_reading(among(&loose), [&movable, &others].into_iter().map(among))
    };
    let without_up = [after_word(list, &["up", "out"]), before_word(list, &["up", "out"])].into_iter().flatten();
    let reason = match first_reading(named(list), without_up.filter(|rest| !rest.is_empty()).map(named)) {
        Err(Stop::Refused(reason)) => reason,
        portions => return for_portions(turn, portions?, take),
    };
    if ["out", "out of here", "outside"].contains(&turn.bare_name(list).as_str()) {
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
    match turn.bare_name(name).as_str() {
        "inventory" => return inventory(turn, ""),
        "look" => return look_at_room(turn),
        _ if way_in_view(turn, name) => return take_exit(turn, &turn.bare_name(name), false),
        _ => {}
    }
    // Each of a few things gets its own answer, when they cannot all be taken.
    let is_a_short_list = turn.play().is_some() && name.split(' ').count() <= MOST_WORDS_OF_A_LIST;
    if let Some((one, other)) = around_word(name, turn.words("words-and")).next().filter(|_| is_a_short_list) {
        let outcomes = [one, other].map(|name| {
            let outcome = turn.all_or_nothing(|turn| get(turn, name));
            let is_done = outcome.is_ok();
            turn.report(outcome);
            is_done
        });
        return if outcomes.contains(&true) { Ok(()) } else { Err(Stop::Failed) };
    }
    if let Some(held) = match_item(turn, name, &world.carried(turn.me()).collect::<Vec<_>>()).one() {
        mention_items(turn, [held].into_iter());
        refuse!(message!("have-already", item = item_noun(turn.world(), held)));
    }
    sight.need_light()?;
    match pointed_at(turn, name) {
        Ok(Some(Pointed::Item(item))) if others.contains(&item) => return take(turn, Portion::all_of(world, item)),
        Ok(Some(Pointed::Person(person))) if person != turn.me() => {
            refuse!(WOULD_MIND.with("thing", turn.noun_of(person)))
        }
        Ok(Some(Pointed::Exit(_) | Pointed::Mentioned(_)))
            if turn.play().is_some() && turn.is_one_of("words-stairs", name) =>
        {
            return climb(turn, name);
        }
        Ok(Some(pointed @ (Pointed::Detail(_) | Pointed::Mentioned(_) | Pointed::PartOf(..)))) => {
            refuse!(only_a_part(turn, &pointed))
        }
        _ => {}
    }
    if name == list { Err(Stop::Refused(reason)) } else { Match::None.or_refuse(&turn.language(), name, &NOT_HERE) }
}

/// Says why something that is only described cannot be handled.
pub fn only_a_part(turn: &Turn, pointed: &Pointed) -> Message {
    let Pointed::PartOf(words, whole) = pointed else { return PART_OF_ROOM };
    let held = |monster| match_item(turn, words, &turn.world().carried(monster).collect::<Vec<_>>()).one();
    match **whole {
        Pointed::Person(monster) if held(monster).is_some() => {
            message!("held-by-another", name = turn.noun_of(monster))
        }
        _ => message!("part-of-thing", thing = whole.noun(turn)),
    }
}

/// For `take the rope ladder` and `get out`.
fn way_in_view(turn: &Turn, typed: &str) -> bool {
    Sight::of(turn, turn.me()).ways_out().any(|(_, word)| word == turn.bare_name(typed))
}

fn get_from(turn: &mut Turn, what: &str, source: &str) -> Outcome {
    if turn.is_one_of("words-floor", source) {
        return get(turn, what);
    }
    let container = match item_among(turn, source, &Sight::of(turn, turn.me()).items(), &NOTHING_HERE) {
        Err(Stop::Refused(_)) if match_occupant(turn, source).one().is_some() => {
            refuse!(message!("take-from-person"))
        }
        Err(Stop::Refused(_)) if pointed_at(turn, source).is_ok_and(|found| found.is_some()) => return get(turn, what),
        container => container?,
    };
    let (world, noun) = (turn.world(), item_noun(turn.world(), container));
    require!(!world.item(container).closed, message!("is-closed", thing = noun));
    let (inside, side): (Vec<ItemId>, _) =
        (world.contents(Place::Inside(container)).collect(), preposition(world.object_of(container)));
    require!(!inside.is_empty(), message!("container-empty", side, container = noun));
    let missing = message!("missing-inside").with("side", side).with("container", noun);
    for_portions(turn, portions_among(turn, what, &inside, &missing)?, take)
}

/// What is in the player's hands, or failing that what they wear or have in an open container.
fn own_portions(turn: &Turn, list: &str) -> Outcome<Vec<Portion>> {
    let held: Vec<ItemId> = turn.world().contents(Place::Hands(turn.me())).collect();
    let is_all = list.ends_with('*') || turn.is_one_of("words-every", list) || turn.is_one_of("words-everything", list);
    let elsewhere = (!is_all).then(|| portions_among(turn, list, &own_items(turn), &NOT_HELD));
    first_reading(portions_among(turn, list, &held, &NOT_HELD), elsewhere.into_iter())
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
        if turn.is_one_of("words-floor", target) {
            return Ok((portions, None));
        }
        let is_moving = |item: &ItemId| portions.len() == 1 && portions[0].item == *item;
        let (all, missing) = (Sight::of(turn, turn.me()).items(), &NOTHING_HERE);
        let others: Vec<ItemId> = all.iter().copied().filter(|item| !is_moving(item)).collect();
        let container = first_reading(
            item_among(turn, target, &others, missing),
            [item_among(turn, target, &all, missing)].into_iter(),
        );
        let is_no_item = || {
            pointed_at(turn, target).is_ok_and(|found| found.is_some_and(|found| !matches!(found, Pointed::Item(_))))
        };
        require!(container.is_ok() || !is_no_item(), message!("put-nowhere"));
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
        _ => refuse!(message!("put-where")),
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
    let only_monster = Sight::of(turn, turn.me()).only_other().filter(|other| turn.world().person(*other).is_monster());
    if let (None, Some(receiver), Ok(portions)) = (likeliest, only_monster, own_portions(turn, line)) {
        return for_portions(turn, portions, |turn, portion| give(turn, portion, receiver));
    }
    let likeliest = likeliest.ok_or_else(|| refusal!(message!("give-what")))?;
    let (portions, receiver) = first_reading(reading(*likeliest), readings.iter().copied().map(reading))?;
    mention(turn, &[Subject::Person(receiver)]);
    for_portions(turn, portions, |turn, portion| give(turn, portion, receiver))
}

fn inventory(turn: &mut Turn, list: &str) -> Outcome {
    if list.is_empty() {
        if turn.body().is_hiding() {
            maybe_make_noise(turn, 50)
        } else {
            turn.show_deed(message!("inventory"))
        }
        turn.tell(message!("inventory", items = belongings(turn.world(), turn.me())));
        own_containers_sentences(turn.world(), turn.me()).into_iter().for_each(|sentence| turn.tell(sentence));
        return Ok(());
    }
    for person in occupants_named(turn, list)? {
        turn.show_deed_towards(person, LOOK_AT_PERSON);
        turn.tell(message!("person-carries", name = turn.noun_of(person), items = belongings(turn.world(), person)));
    }
    Ok(())
}
