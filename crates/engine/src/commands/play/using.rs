//! Using, wielding and wearing, and the games behind doors.

use text::Table;
use world::{Container, Item, ItemId, ObjectKind, Subject, Thing};

use super::carrying::{get, only_a_part};
use super::consuming::{switch, use_up};
use super::everyday::WOULD_MIND;
use super::moving::take_exit;
use super::offers::suggest_offers;
use crate::actions::carrying::{give, put_into};
use crate::actions::equipping::{put_away, take_off, wear, wield};
use crate::actions::opening::{Operation, design_of_lid, operate, shut_state};
use crate::actions::triggers::{mention_items, react, veto, would_handle};
use crate::actions::using::{SCORE_BOARD, show_scores, use_item};
use crate::commands::command::Command;
use crate::matching::Match;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::runtime::event::Event;
use crate::scripts::lua::verbs::hears_of_use;
use crate::view::at_hand::{NOT_HELD, Portion, item_at_hand, item_candidates};
use crate::view::choosing::{Candidate, choose, choose_some};
use crate::view::nouns::item_noun;
use crate::view::pointing::{Pointed, pointed_at};
use crate::view::sight::Sight;
use crate::words::{after_word, around_word};

pub const COMMANDS: &[Command] = &[
    Command::new(&["use"], "OBJECT [on THING]", use_named)
        .asks_with("ask-use")
        .help("Use something that you hold or that lies here. On another thing, that unlocks, gives or puts. A wielded weapon then asks whom to attack.", "use sword"),
    Command::new(&["wield"], "[OBJECT]", wield_named)
        .help("Take up a weapon or a ring. On its own, put away what you wield.", "wield sword"),
    Command::new(&["wear"], "[OBJECT]", wear_named)
        .help("Put on clothes, armour or a disguise. On its own, take off your armour or disguise.", "wear cloak"),
    Command::added(&["remove", "unwield"], "OBJECT [from CONTAINER]", remove).asks_with("ask-remove").help(
        "Take off something that you wear, put away what you wield, or take something out of a container.",
        "@remove cloak",
    ),
    Command::added(&["scores"], "[GAME]", scores)
        .help("Show the high scores of the games behind doors, and this area's boards.", "@scores recall"),
    Command::added(&["doors"], "", list_doors)
        .not_in_plays()
        .in_english().help("List the installed games. `set object NAME door GAME` makes an object open one.", "@doors"),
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

/// A game can be named in place of the thing that opens it.
pub fn use_named(turn: &mut Turn, name: &str) -> Outcome {
    let reason = match item_named(turn, name) {
        Err(Stop::Refused(reason)) => reason,
        item => return use_alone(turn, item?),
    };
    let games = games_at_hand(turn);
    let parts = around_word(name, &["on", "with", "in", "into", "onto", "at", "to"]).next();
    match (choose(turn, name, &games), parts, after_word(name, &["with"])) {
        (Match::None, Some((name, target)), _) => {
            let item = item_named(turn, name)?;
            match pointed_at(turn, after_word(target, &["open", "unlock"]).unwrap_or(target))? {
                Some(target) if !turn.rules().classic => use_on(turn, item, target),
                _ => use_alone(turn, item),
            }
        }
        (Match::None, _, Some(name)) if !name.is_empty() => {
            item_named(turn, name).and_then(|item| use_item(turn, item))
        }
        (Match::None, ..) => match pointed_at(turn, name)? {
            Some(Pointed::Exit(exit)) => take_exit(turn, turn.world().exit_name(exit).to_string().as_str(), true),
            Some(pointed @ (Pointed::Detail(_) | Pointed::Mentioned(_) | Pointed::PartOf(..) | Pointed::Person(_))) => {
                require!(
                    suggest_offers(turn, &pointed),
                    if let Pointed::Person(person) = pointed {
                        WOULD_MIND.with("thing", turn.noun_of(person))
                    } else {
                        only_a_part(turn, &pointed)
                    }
                );
                Ok(())
            }
            _ => Err(Stop::Refused(reason)),
        },
        (game, ..) => use_item(turn, game.require(name, "")?),
    }
}

/// Whether the builder has given the item a use that is all its own, by its fields or in MDL.
fn has_own_use(turn: &Turn, item: ItemId) -> bool {
    let (id, object) = (turn.world().item(item).object, turn.world().object_of(item));
    object.kind != ObjectKind::Plain
        || object.use_success.is_written()
        || object.door.is_some()
        || object.use_needs.is_some()
        || object.use_place.is_some()
        || would_handle(turn.world(), Thing::Object(id), "use succeed")
}

fn is_key_to(turn: &Turn, item: ItemId, subject: Subject) -> bool {
    design_of_lid(turn.world(), subject).1 == Some(turn.world().item(item).object)
        && shut_state(turn.world(), subject).1
}

/// Without a use of its own, a lamp is switched, food is eaten, and a key unlocks what it fits.
fn use_alone(turn: &mut Turn, item: ItemId) -> Outcome {
    let (object, sight) = (turn.world().object_of(item), Sight::of(turn, turn.me()));
    let mut in_view =
        sight.items().into_iter().map(Subject::Item).chain(sight.exits().map(|(id, _)| Subject::Exit(id)));
    let lock = in_view.find(|subject| is_key_to(turn, item, *subject));
    drop(in_view);
    match lock {
        _ if object.switchable => switch(turn, item, !turn.world().item(item).is_on),
        _ if has_own_use(turn, item) => use_item(turn, item),
        _ if object.edible || object.drinkable => use_up(turn, item, if object.edible { "eat" } else { "drink" }),
        Some(Subject::Item(lock)) => use_on(turn, item, Pointed::Item(lock)),
        Some(Subject::Exit(lock)) => use_on(turn, item, Pointed::Exit(lock)),
        _ => {
            let start = turn.savepoint();
            use_item(turn, item)?;
            if turn.lines_since(start) == 1
                && turn.world().has::<Item>(item)
                && !hears_of_use(turn, Subject::Item(item))
            {
                suggest_offers(turn, &Pointed::Item(item));
            }
            Ok(())
        }
    }
}

/// Scripts have their say first, with both things. If they say nothing, it unlocks, gives or puts, whichever fits.
fn use_on(turn: &mut Turn, item: ItemId, target: Pointed) -> Outcome {
    let subject = target.subject();
    let fits = subject.filter(|subject| is_key_to(turn, item, *subject));
    if has_own_use(turn, item) && fits.is_none() {
        return use_item(turn, item);
    }
    let (start, event) = (turn.savepoint(), subject.map_or(Event::Use(item), |target| Event::UseOn { item, target }));
    veto(turn, &event)?;
    react(turn, event)?;
    let is_gone =
        !turn.world().has::<Item>(item) || subject.is_some_and(|subject| !turn.world().subject_exists(subject));
    if turn.lines_since(start) > 0 || turn.is_being_asked(turn.me()) || is_gone {
        return Ok(());
    }
    let (world, portion) = (turn.world(), Portion { item, count: 1 });
    let (noun, is_held) = (item_noun(world, item), world.carrier_of(world.item(item).place) == Some(turn.me()));
    match (target, fits) {
        (_, Some(lock)) => operate(turn, lock, Operation::Unlock),
        (Pointed::Person(person), _) if is_held && person != turn.me() => give(turn, portion, person),
        (Pointed::Item(other), _)
            if is_held
                && other != item
                && world.object_of(other).container != Container::None
                && !world.item(other).closed =>
        {
            put_into(turn, portion, other)
        }
        (target, _) if subject.is_some_and(|subject| shut_state(world, subject).1) => {
            refuse!(message!("does-not-unlock", item = noun, thing = target.noun(turn)))
        }
        (target, _) => {
            turn.tell(message!("use-on-no-effect", item = noun, thing = target.noun(turn)));
            suggest_offers(turn, &target);
            Ok(())
        }
    }
}

fn wield_named(turn: &mut Turn, name: &str) -> Outcome {
    if name.is_empty() {
        let wielded = turn.world().wielded(turn.me()).ok_or_else(|| refusal!(message!("wielding-nothing")))?;
        return put_away(turn, wielded);
    }
    item_named(turn, name).and_then(|item| wield(turn, item))
}

pub fn wear_named(turn: &mut Turn, name: &str) -> Outcome {
    if name.is_empty() {
        let worn = turn.world().worn(turn.me()).ok_or_else(|| refusal!(message!("wearing-nothing")))?;
        return take_off(turn, worn);
    }
    match item_named(turn, name) {
        Err(Stop::Refused(reason)) => {
            let world = turn.world();
            let is_to_wear = |item: &ItemId| {
                let object = world.object_of(*item);
                (object.wearable || object.kind.is_worn()) && !world.item(*item).is_worn()
            };
            let clothes: Vec<ItemId> = world.carried(turn.me()).filter(is_to_wear).collect();
            let chosen = choose_some(turn, name, &item_candidates(world, &clothes), &NOT_HELD);
            let nothing = if turn.is_one_of("words-every", name) { message!("nothing-to-wear").into() } else { reason };
            turn.for_each(chosen.or(Err(Stop::Refused(nothing)))?, wear)
        }
        item => wear(turn, item?),
    }
}

fn remove(turn: &mut Turn, list: &str) -> Outcome {
    match remove_clothing(turn, list) {
        Err(Stop::Refused(_)) if around_word(list, &["from", "off", "out"]).next().is_some() => get(turn, list),
        Err(Stop::Refused(reason)) => match pointed_at(turn, list)? {
            Some(Pointed::Item(item)) if turn.world().item(item).place.holder().is_none() => get(turn, list),
            _ => Err(Stop::Refused(reason)),
        },
        outcome => outcome,
    }
}

pub fn remove_clothing(turn: &mut Turn, list: &str) -> Outcome {
    let world = turn.world();
    let in_use: Vec<ItemId> =
        world.carried(turn.me()).filter(|item| world.item(*item).is_worn() || world.item(*item).wielded).collect();
    let items = choose_some(turn, list, &item_candidates(world, &in_use), &message!("missing-worn"))?;
    mention_items(turn, items.iter().copied());
    turn.for_each(items, |turn, item| {
        if turn.world().item(item).wielded {
            return put_away(turn, item);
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
