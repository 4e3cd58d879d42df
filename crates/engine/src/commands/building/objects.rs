//! Making and removing objects and their copies.

use language::Language;
use text::Table;
use world::{Item, ItemId, Namespace, ObjectId, Place, RoomId, Thing};

use super::show::delete_and_tell;
use crate::actions::placing::{FLOOR_LIMIT, destroy};
use crate::commands::command::{Command, run_command};
use crate::edit::apply::{change, change_each};
use crate::edit::start::take_from_start;
use crate::edit::target::{Target, spelled};
use crate::matching::LIST_LIMIT;
use crate::operations::create::{add_copies, create_object};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::at_hand::portions_among;
use crate::view::names::{any_object, any_things};
use crate::view::nouns::{counted, the_object};
use crate::view::rights::{may_use, need_control, need_use, need_workshop};
use crate::view::sight::with_open_contents;
use crate::words::leading_count;

pub const MAKE: Command = Command::new(&["make"], "NAME", make)
    .not_while_hiding()
    .help("Make a new kind of object, and one copy of it.", "make brass key");

pub const DESTROY: Command = Command::new(&["destroy"], "OBJECTS", destroy_copies)
    .asks("Destroy what? ")
    .never_suggested()
    .help("Remove one copy, or a heap, that you hold or see. What it holds falls out.", "destroy brass key");

pub const COMMANDS: &[Command] = &[
    MAKE,
    Command::new(&["duplicate"], "OBJECTS [COUNT]", duplicate_named)
        .asks("Duplicate what? ")
        .help("Make another copy of an object that is yours or public, or as many as you say.", "duplicate coin 50"),
    DESTROY,
    Command::new(&["unmake"], "OBJECT", unmake)
        .asks("Unmake what? ")
        .never_suggested()
        .help("Remove a kind of object that has no copies left.", "unmake brass key"),
    Command::new(&["scan"], "OBJECTS", |turn, list| turn.for_each(objects_in(turn, list)?, scan))
        .asks("Scan for what? ")
        .help("Find where the copies of an object are.", "scan brass key"),
    Command::new(&["reset"], "OBJECTS", |turn, list| {
        need_workshop(turn).and_then(|()| change_each_object(turn, "reset", list, reset))
    })
    .asks("Reset what? ")
    .never_suggested()
    .help("Gather the copies that players do not hold, and leave one in the object's home.", "reset brass key"),
];

fn make(turn: &mut Turn, typed: &str) -> Outcome {
    need_workshop(turn)?;
    if typed.is_empty() {
        return turn.ask("What is the new object called? ", |turn, name| run_command(turn, &MAKE, name));
    }
    let id = create_object(turn, typed)?;
    turn.tell(format!("You make {}.", counted(turn.world().object(id), 1)));
    turn.suggest("To see what you can change about it: ", format!("show {}", spelled(turn, Target::Object(id))));
    Ok(())
}

fn objects_in(turn: &Turn, list: &str) -> Outcome<Vec<ObjectId>> {
    let objects = any_things(turn, Namespace::Object, list)?;
    require!(objects.len() <= LIST_LIMIT, "That is more than {LIST_LIMIT} objects. Name fewer at a time.");
    Ok(objects.into_iter().map(|object| ObjectId(object.number())).collect())
}

/// Changes each object of a list, and keeps that as one entry in history, whose summary starts with `verb`.
fn change_each_object(
    turn: &mut Turn,
    verb: &str,
    list: &str,
    action: impl Fn(&mut Turn, ObjectId) -> Outcome,
) -> Outcome {
    change_each(turn, verb, objects_in(turn, list)?, |turn, object| {
        need_use(turn, Thing::Object(object))?;
        action(turn, object).map(|()| turn.world().describe(Thing::Object(object)))
    })
}

/// Duplicates an object. If the whole text is an object's name, a number at its end is not read as a count.
fn duplicate_named(turn: &mut Turn, typed: &str) -> Outcome {
    need_workshop(turn)?;
    let trailing = typed.rsplit_once(' ').filter(|(_, count)| count.bytes().all(|byte| byte.is_ascii_digit()));
    let with_count = trailing
        .map(|(name, count)| (count.parse().unwrap_or(u32::MAX), name))
        .or_else(|| leading_count(&Language::ENGLISH, typed));
    let (count, list) =
        with_count.filter(|_| turn.world().named(Namespace::Object, typed).is_empty()).unwrap_or((1, typed));
    change_each_object(turn, "duplicated", list, |turn, object| duplicate(turn, object, count))
}

fn duplicate(turn: &mut Turn, id: ObjectId, count: u32) -> Outcome {
    change(turn, |turn| add_copies(turn, id, count))?;
    let object = turn.world().object(id);
    turn.tell(if count == 1 {
        format!("You make a copy of {}.", the_object(object))
    } else {
        format!("You make {}.", counted(object, count))
    });
    turn.notice("has made an object.");
    Ok(())
}

fn destroy_copies(turn: &mut Turn, list: &str) -> Outcome {
    need_workshop(turn)?;
    // A builder can do this in a dark room too.
    let (world, me) = (turn.world(), turn.me());
    let in_view = world.contents(Place::Floor(turn.here())).filter(|item| world.item(*item).is_visible());
    let portions = portions_among(
        turn,
        list,
        &with_open_contents(world, world.carried(me).chain(in_view)),
        &message!("missing-copy"),
    )?;
    change_each(turn, "deleted a copy of", portions, |turn, portion| {
        let id = turn.world().get::<Item>(portion.item).ok_or_else(|| refusal!("That is no longer here."))?.object;
        need_use(turn, Thing::Object(id))?;
        let a = counted(turn.world().object(id), portion.count);
        change(turn, |turn| {
            take_from_start(turn, portion);
            destroy(turn, portion);
            Ok(())
        })?;
        turn.tell(format!("You destroy {a}."));
        turn.notice(format_args!("destroys {a}."));
        Ok(turn.world().describe(Thing::Object(id)))
    })
}

fn unmake(turn: &mut Turn, name: &str) -> Outcome {
    let object = any_object(turn, name)?;
    need_control(turn, Thing::Object(object))?;
    let (copies, what) = (turn.world().copies(object), turn.world().describe(Thing::Object(object)));
    require!(
        copies == 0,
        "The {what} still has {}. scan finds them, and destroy removes one.",
        text::count(copies, "copy")
    );
    delete_and_tell(turn, Target::Object(object))
}

fn scan(turn: &mut Turn, object: ObjectId) -> Outcome {
    need_use(turn, Thing::Object(object))?;
    let world = turn.world();
    let (mut rooms, mut players, mut monsters) = (std::collections::BTreeMap::<RoomId, u64>::new(), 0, 0);
    for item in world.copies_of(object).map(|item| world.item(item)) {
        *match world.carrier_of(item.place) {
            Some(carrier) if world.person(carrier).is_monster() => &mut monsters,
            Some(_) => &mut players,
            None => rooms.entry(world.room_around(item.place)).or_default(),
        } += u64::from(item.count);
    }
    let named =
        |room: RoomId| if may_use(turn, Thing::Room(room)) { &world.room(room).name } else { "someone else's room" };
    let carried = [(players, "carried by players"), (monsters, "carried by monsters")]
        .into_iter()
        .filter(|(count, _)| *count > 0);
    let mut table = Table::new(&["Copies", "Where"]);
    rooms
        .into_iter()
        .map(|(room, count)| (count, named(room)))
        .chain(carried)
        .for_each(|(count, place)| table.row([&count.to_string(), place]));
    turn.heading(world.object(object).name.clone());
    turn.tell_listing(table, "It has no copies.");
    turn.notice("scans the world for something.");
    Ok(())
}

fn reset(turn: &mut Turn, object: ObjectId) -> Outcome {
    let world = turn.world();
    let (what, the) = (world.describe(Thing::Object(object)), the_object(world.object(object)));
    let home = world.object(object).home.ok_or_else(|| refusal!("The {what} has no home."))?;
    let is_within_reach = |item: &ItemId| {
        let around = world.thing_around(world.item(*item).place);
        !matches!(around, Thing::Monster(person) if !world.person(person).is_monster()) && may_use(turn, around)
    };
    let copies: Vec<ItemId> = world.copies_of(object).filter(is_within_reach).collect();
    let (first, others) = copies.split_first().ok_or_else(|| refusal!("No copy of {the} is within your reach."))?;
    change(turn, |turn| {
        others.iter().for_each(|item| turn.world_mut().destroy_item(*item));
        let is_home = turn.world().item(*first).place == Place::Floor(home);
        require!(
            is_home || turn.world().contents(Place::Floor(home)).len() < FLOOR_LIMIT,
            "The floor of its home is full."
        );
        if !is_home || !turn.world().item(*first).is_visible() {
            turn.world_mut().move_item(*first, Place::Floor(home));
        }
        Ok(())
    })?;
    turn.tell(format!("You send {the} home to {}.", turn.world().room(home).name));
    turn.notice(format_args!("sends {the} home."));
    Ok(())
}
