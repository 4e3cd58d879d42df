//! What a thing has that the original had not. A dump cannot hold it.

use world::*;

fn those_that_apply<const COUNT: usize>(parts: [(bool, &str); COUNT]) -> Vec<String> {
    parts.into_iter().filter(|(applies, _)| *applies).map(|(_, words)| words.to_string()).collect()
}

/// Each in words, such as "its darkness".
pub(crate) fn of_thing(world: &World, thing: Thing) -> Vec<String> {
    let area = world.area(world.area_of(thing));
    let mut additions = match thing {
        Thing::Room(id) => of_room(world, id),
        Thing::Object(id) => of_object(world.object(id)),
        Thing::Monster(id) => those_that_apply([
            (!world.person(id).title.is_empty(), "its title"),
            (!world.person(id).aliases.is_empty(), "its list of aliases"),
            (!world.person(id).replies.0.is_empty(), "its list of replies"),
        ]),
        Thing::Library(_) => vec!["the library".into()],
        Thing::Area(_) => those_that_apply([
            (!area.is_default(), "its name"),
            (!area.members.is_empty(), "its list of members"),
            (area.closed, "its being closed"),
            (area.privileged, "its being privileged"),
            (area.entrance.is_some(), "its entrance"),
            (!area.walks.is_empty(), "its walks"),
            (!area.title.is_empty() || !area.blurb.is_empty(), "its title and blurb"),
            (area.remix || !area.undo || !area.remixed_from.is_empty(), "its settings as a game"),
            (area.markup, "its markup"),
            (!area.language.is_empty() || area.messages.is_some(), "its language and messages"),
            (area.resets > 0, "its resetting by itself"),
            (world.read::<Game>(world.area_of(thing)).is_on_shelf, "its being published"),
        ]),
        Thing::Spell(_) | Thing::Global => Vec::new(),
    };
    let has_picture =
        !world.media_named_by(thing, MediaKind::Picture).is_empty() || !world.caption_of(thing).is_empty();
    additions.extend(those_that_apply([
        (has_picture, "its picture"),
        (!world.media_named_by(thing, MediaKind::Sound).is_empty(), "its sound"),
        (matches!(thing, Thing::Area(_)) && area.all_media().next().is_some(), "its list of pictures and sounds"),
    ]));
    let has_lua = world.lua_of(thing).is_some() && !matches!(thing, Thing::Library(_));
    additions.extend(has_lua.then(|| "its Lua script".into()));
    additions
}

fn of_room(world: &World, id: RoomId) -> Vec<String> {
    let mut additions = those_that_apply([
        (world.room(id).dark, "its darkness"),
        (world.room(id).ending.is_some(), "its ending"),
        (!world.room(id).replies.0.is_empty(), "its list of replies"),
    ]);
    for (end, exit) in world.exits(id) {
        let name = world.exit_name(end);
        if !fits_a_dump(end, exit) {
            additions.push(format!("its {name} exit"));
            continue;
        }
        let parts = [
            (exit.closable || exit.lock.is_some() || world.has::<ExitState>(end), "door"),
            (!exit.aliases.is_empty(), "list of aliases"),
            (exit.is_for_games, "limit to games"),
        ];
        additions.extend(those_that_apply(parts).into_iter().map(|part| format!("the {part} of its {name} exit")));
    }
    additions
}

/// Both its ends are among the original's six.
pub(crate) fn fits_a_dump(id: ExitId, exit: &Exit) -> bool {
    [id.direction].into_iter().chain(exit.to_slot).all(|direction| direction.number().is_some())
}

fn of_object(object: &Object) -> Vec<String> {
    those_that_apply([
        (!object.aliases.is_empty(), "its list of aliases"),
        (object.container != Container::None || object.capacity != Object::blank().capacity, "its being a container"),
        (object.closable, "its being closable"),
        (object.lock.is_some(), "its lock"),
        (object.light, "its light"),
        (object.wearable, "its being wearable"),
        (object.stack || !object.plural.is_empty(), "its forming heaps"),
        (object.scenery, "its being scenery"),
        (object.bound, "its being bound"),
        (object.power_limit.is_some(), "its limit on power outside games"),
        (object.keep, "its being kept at a quit"),
        (object.edible || object.drinkable, "its being food or drink"),
        (object.switchable, "its switch"),
        (object.gender != Gender::None, "its gender"),
        (!object.replies.0.is_empty(), "its list of replies"),
    ])
}

pub(crate) fn things_and_areas(world: &World) -> impl Iterator<Item = Thing> {
    world.things().chain(world.all::<Area>().map(|(id, _)| Thing::Area(id)))
}
