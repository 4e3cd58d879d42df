//! Areas: making, sharing, closing and deleting them.

use text::Table;
use world::{Area, AreaId, ExitId, Namespace, Owner, PersonId, Room, RoomId, Thing, World, key_of};

use super::exits::vacate;
use super::ownership::hand_over;
use super::show::tell_deleted;
use super::workshop::{NO_WORKSHOPS, can_be_visited, need_to_jump};
use crate::actions::hiding::need_to_be_in_view;
use crate::actions::looking::show_room;
use crate::actions::moving::{place_in, teleport};
use crate::commands::command::Command;
use crate::edit::apply::apply;
use crate::edit::fields::sheets::change_field;
use crate::edit::fields::value::Value;
use crate::edit::quotas::need_room_quota;
use crate::edit::target::Target;
use crate::matching::by_prefix;
use crate::outcome::Outcome;
use crate::runtime::{Question, Turn};
use crate::view::names::{any_area, any_room, any_thing};
use crate::view::players::user_named;
use crate::view::rights::need_ownership;
use crate::words::{first_word, is_yes, new_name};

pub const COMMANDS: &[Command] = &[
    Command::added(&["area"], "[new NAME | share PLAYER | unshare PLAYER | closed | open | entrance | adopt KIND NAME | delete]", area).help(
        "Describe this room's area, or make, share, close or delete one. Names need be unique only within an area, and its members can change all that is in it.",
        "@area new Castle",
    ),
    Command::added(&["areas"], "[PLAYER]", list_areas).help("List the areas that can be visited, or one player's.", "@areas"),
];

const MOST_MEMBERS: usize = 100;

fn area(turn: &mut Turn, argument: &str) -> Outcome {
    let (id, (word, rest)) = (turn.room().area, first_word(argument));
    let set = |turn: &mut Turn, area: AreaId, field: &str, value: String| {
        change_field(turn, Target::Area(area), Target::Area(area).field(field)?, Value::of(value))
    };
    let named = |turn: &Turn| if rest.is_empty() { Ok(id) } else { any_area(turn, rest) };
    match word.to_lowercase().as_str() {
        "" => describe_area(turn, id),
        "new" => turn.given_or_ask(rest, "What is the new area called? ", new_area),
        "share" => turn.given_or_ask(rest, "Share it with whom? ", move |turn, name| set_member(turn, id, name, true)),
        "unshare" => {
            turn.given_or_ask(rest, "Stop sharing it with whom? ", move |turn, name| set_member(turn, id, name, false))
        }
        "closed" | "close" => set(turn, named(turn)?, "closed", "yes".into()),
        "open" => set(turn, named(turn)?, "closed", "no".into()),
        "entrance" => {
            let room = if rest.is_empty() { turn.here() } else { any_room(turn, rest)? };
            set(turn, turn.world().room(room).area, "entrance", turn.world().full_name(Thing::Room(room)))
        }
        "adopt" => adopt(turn, id, rest),
        "delete" => ask_to_delete(turn, named(turn)?),
        _ => describe_area(
            turn,
            any_area(turn, argument).map_err(|_| refusal!("There is no such area or option. See: help @area"))?,
        ),
    }
}

/// Such as "3 rooms, 1 object and 2 monsters".
fn contents_of(world: &World, area: AreaId) -> String {
    let count = |noun: &str| (world.things_in(area).filter(|thing| thing.noun() == noun).count(), noun.to_string());
    let counts =
        ["room", "object", "monster", "spell", "library"].map(count).into_iter().filter(|(count, _)| *count > 0);
    let counts: Vec<String> = counts.map(|(count, noun)| text::count(count, &noun)).collect();
    if counts.is_empty() { "nothing".to_string() } else { text::joined(&counts, "and") }
}

fn describe_area(turn: &mut Turn, id: AreaId) -> Outcome {
    let (world, area) = (turn.world(), turn.world().area(id));
    let members: Vec<&String> = area.members.iter().collect();
    let rows = [
        ["Owner", &area.owner.to_string()],
        ["Members", &if members.is_empty() { "none".to_string() } else { text::joined(&members, "and") }],
        ["Entrance", world.entrance_of(id).map_or("none", |room| &world.room(room).name)],
        ["Visitors", if area.closed { "kept out" } else { "welcome" }],
        ["Holds", &contents_of(world, id)],
    ];
    let (table, things) = (Table::plain(&rows), world.things_in(id).count());
    turn.heading(format!("The area {}", area.name));
    turn.tell(table);
    turn.charge_for_lines(things / 10);
    Ok(())
}

fn list_areas(turn: &mut Turn, name: &str) -> Outcome {
    let world = turn.world();
    let areas: Vec<AreaId> = match name {
        "" => world.all::<Area>().rev().filter(|(_, area)| area.owner != Owner::Disowned).map(|(id, _)| id).collect(),
        name => world.areas_of(&user_named(turn, name)?).collect(),
    };
    let mut table = Table::new(&["Area", "Rooms", "Entrance", "Shared with"]);
    for (id, entrance) in areas
        .into_iter()
        .filter_map(|id| Some((id, world.entrance_of(id)?)))
        .filter(|(id, _)| can_be_visited(turn, *id))
    {
        let (area, rooms) = (world.area(id), world.rooms_in(id).count());
        let entrance = format!("{}{}", world.room(entrance).name, if area.closed { " (closed)" } else { "" });
        table.row([
            area.name.clone(),
            rooms.to_string(),
            entrance,
            Vec::from_iter(area.members.iter().cloned()).join(", "),
        ]);
    }
    let is_empty = table.rows.is_empty();
    turn.tell_listing(table, "There are no such areas. To make one: @area new NAME");
    if !is_empty {
        turn.hint("To go to one, type @visit and its name.");
    }
    Ok(())
}

fn new_area(turn: &mut Turn, name: &str) -> Outcome {
    require!(turn.rules().workshops, "{NO_WORKSHOPS}");
    need_to_be_in_view(turn)?;
    need_to_jump(turn)?;
    let (name, owner) = (new_name(name)?, turn.as_owner());
    require!(!name.contains('/'), "An area's name cannot contain a slash.");
    let default = turn.world_mut().ensure_default_area(&owner);
    let full_name = format!("{}/{}", turn.world().area(default).name, key_of(&name));
    require!(
        turn.world().find_area(&full_name).is_none(),
        "You have an area of that name. To go there: @visit {full_name}"
    );
    need_room_quota(turn, default)?;
    let room = apply(turn, format!("made area {full_name}"), None, |turn| {
        let area = turn.add(Area { name: full_name.clone(), owner: owner.clone(), ..Area::default() });
        Ok(turn.add(Room { area, ..Room::new(&name, owner) }))
    })?;
    turn.tell(format!("You make the area {full_name}. What you build here joins it."));
    teleport(turn, room)?;
    turn.suggest("To describe this room: ", "set room primary Wind whistles round the bare walls.");
    turn.hint(format!("Others come with @visit {full_name}, and @area share PLAYER lets a friend build here too."));
    Ok(())
}

fn set_member(turn: &mut Turn, id: AreaId, name: &str, is_member: bool) -> Outcome {
    let (user, area) = (user_named(turn, name)?, turn.world().share::<Area>(id));
    need_ownership(turn, Thing::Area(id))?;
    require!(!area.owner.is(&user), "{user} owns the area.");
    require!(
        area.members.contains(&user) != is_member,
        "{user} is {} member.",
        if is_member { "already a" } else { "not a" }
    );
    require!(!is_member || area.members.len() < MOST_MEMBERS, "An area can have {MOST_MEMBERS} members at most.");
    let summary = format!("{} area {} with {user}", if is_member { "shared" } else { "stopped sharing" }, area.name);
    apply(turn, summary, None, |turn| {
        turn.edit(
            id,
            |area: &mut Area| if is_member { area.members.insert(user.clone()) } else { area.members.remove(&user) },
        );
        Ok(())
    })?;
    turn.tell(format!("{user} can {} build in {}.", if is_member { "now" } else { "no longer" }, area.name));
    if let Some(player) = turn.world().character(&user).filter(|player| is_member && !turn.ignores(*player, turn.me()))
    {
        turn.notify(player, &format!("{} has shared an area with you. To go there: @visit {}", turn.name(), area.name));
    }
    Ok(())
}

fn adopt(turn: &mut Turn, area: AreaId, argument: &str) -> Outcome {
    require!(turn.world().area(area).includes(turn.user()), "This area is neither yours nor shared with you.");
    let (kind, name) = first_word(argument);
    let kinds = [Namespace::Room, Namespace::Object, Namespace::Person, Namespace::Spell, Namespace::Library];
    let kind = by_prefix(kind, kinds.map(|kind| (kind, kind.thing(0).noun()))).one().filter(|_| !name.is_empty());
    let thing =
        any_thing(turn, kind.ok_or_else(|| refusal!("Give its kind and name, as in: @area adopt object lamp"))?, name)?;
    let (what, area_name) = (turn.world().describe(thing), turn.world().area(area).name.clone());
    require!(turn.world().area_of(thing) != area, "This area has the {what} already.");
    need_ownership(turn, thing)?;
    hand_over(turn, thing, area, &format!("moved to {area_name}"))?;
    turn.tell(format!("The {what} is now in the area {area_name}."));
    Ok(())
}

fn need_to_delete(turn: &Turn, id: AreaId) -> Outcome {
    need_ownership(turn, Thing::Area(id))?;
    let (world, area) = (turn.world(), turn.world().area(id));
    require!(area.owner.user().is_some() || !area.is_default(), "The area {} cannot be deleted.", area.name);
    require!(
        [RoomId::START, RoomId::VOID].iter().all(|room| world.room(*room).area != id),
        "Every world needs its start room and its void."
    );
    Ok(())
}

fn ask_to_delete(turn: &mut Turn, id: AreaId) -> Outcome {
    need_to_delete(turn, id)?;
    let question =
        format!("Delete the area {}, with {} (y/n)? ", turn.world().area(id).name, contents_of(turn.world(), id));
    turn.open(Question::new(
        question,
        move |turn, answer| if is_yes(answer) { delete_area(turn, id) } else { turn.never_mind() },
    ))
}

/// A default area stays, empty. Other areas' things that were in it go to the start room, with its visitors.
fn delete_area(turn: &mut Turn, id: AreaId) -> Outcome {
    need_to_delete(turn, id)?;
    let (world, what) = (turn.world(), turn.world().describe(Thing::Area(id)));
    let (rooms, things): (Vec<RoomId>, Vec<Thing>) = (world.rooms_in(id).collect(), world.things_in(id).collect());
    let visitors: Vec<PersonId> =
        rooms.iter().flat_map(|room| world.occupants(*room)).filter(|person| turn.is_playing(*person)).collect();
    let ends = rooms.iter().flat_map(|room| world.exits(*room)).filter_map(|(end, _)| world.other_end(end));
    let outer_ends: Vec<ExitId> = ends.filter(|end| world.room(end.room).area != id).collect();
    apply(turn, format!("deleted {what}"), Some(Thing::Area(id)), |turn| {
        outer_ends.into_iter().for_each(|end| vacate(turn, end));
        if turn.world().area(id).is_default() {
            things.iter().rev().for_each(|thing| _ = turn.world_mut().delete(*thing));
            turn.edit(id, |area: &mut Area| (area.lua, area.closed, area.walks) = (None, false, Vec::new()));
            turn.world_mut().clear_area(id);
        } else {
            turn.world_mut().delete(Thing::Area(id));
        }
        Ok(())
    })?;
    turn.charge_for_lines(10 * things.len());
    tell_deleted(turn, &what, 0);
    for visitor in visitors {
        turn.notify(visitor, "The place fades away around you.");
        place_in(turn, visitor, RoomId::START);
        turn.acting_as(visitor, show_room);
    }
    Ok(())
}
