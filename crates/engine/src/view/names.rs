//! What a name means to a builder: what is at hand, then this area's, then their own, and then anyone's.

use std::borrow::Cow;

use language::Language;
use world::{
    Area, AreaId, ExitId, Library, Namespace, Object, ObjectId, Person, PersonId, Privileges, Room, RoomId, Spell,
    SpellId, Thing, World, key_of,
};

use super::at_hand::{other_names_of, person_candidates};
use super::choosing::{Candidate, choose, decide, meant_by_pronoun};
use super::rights::{controls, is_own, may_alter_exit};
use super::sight::Sight;
use crate::matching::{CHOICES, Match, by_prefix, has_all_words, has_word_starting, select_with};
use crate::outcome::Outcome;
use crate::runtime::{Runtime, Turn};
use crate::words::{bare_name, folded, new_name, unquoted};

const SEARCHED: usize = 10_000;

/// A thing by its key, with its area to tell it from a namesake.
fn candidate(world: &World, thing: Thing) -> Candidate<'_, Thing> {
    let other_names: Vec<Cow<str>> = match thing {
        Thing::Object(object) => other_names_of(world.object(object)),
        Thing::Monster(monster) => {
            let Person { aliases, title, .. } = world.person(monster);
            aliases.iter().chain([title]).filter(|name| !name.is_empty()).map(|name| name.as_str().into()).collect()
        }
        _ => vec![world.name_of(thing).into()],
    };
    let note = world.area(world.area_of(thing)).name.as_str().into();
    Candidate { other_names, note, ..Candidate::new(thing, world.key_of_thing(thing)) }
}

/// Every thing of a kind, in id order.
pub fn all_things(world: &World, namespace: Namespace) -> Box<dyn Iterator<Item = Thing> + '_> {
    match namespace {
        Namespace::Room => Box::new(world.all::<Room>().map(|(id, _)| Thing::Room(id))),
        Namespace::Object => Box::new(world.all::<Object>().map(|(id, _)| Thing::Object(id))),
        Namespace::Spell => Box::new(world.all::<Spell>().map(|(id, _)| Thing::Spell(id))),
        Namespace::Library => Box::new(world.all::<Library>().map(|(id, _)| Thing::Library(id))),
        Namespace::Person => {
            Box::new(world.persons().filter(|(_, person)| person.is_monster()).map(|(id, _)| Thing::Monster(id)))
        }
    }
}

/// Where a part of a name, or a pattern, is sought: everywhere for a manager, and for others in their own areas and among
/// the world's oldest things.
fn searchable<'a>(turn: &'a Turn, namespace: Namespace) -> impl Iterator<Item = Thing> + 'a {
    let (world, most) = (turn.world(), if turn.has(Privileges::MANAGER) { usize::MAX } else { SEARCHED });
    let last = all_things(world, namespace).nth(SEARCHED - 1).filter(|_| most == SEARCHED);
    let own = last.into_iter().flat_map(move |last| {
        let things = world.areas_of(turn.user()).flat_map(|area| world.things_in(area));
        things.filter(move |thing| Namespace::of(*thing) == Some(namespace) && *thing > last)
    });
    all_things(world, namespace).take(most).chain(own)
}

/// Such as `ann/castle/key`.
pub fn by_full_name(world: &World, namespace: Namespace, typed: &str) -> Option<Thing> {
    let typed = unquoted(typed);
    // The thing's own name may have a slash too.
    let found = typed
        .match_indices('/')
        .take(2)
        .filter_map(|(slash, _)| world.named_in(world.find_area(&typed[..slash])?, namespace, &typed[slash + 1..]));
    found.last().map(|number| namespace.thing(number))
}

fn things_at_hand(turn: &Turn, namespace: Namespace) -> Vec<Thing> {
    let world = turn.world();
    match namespace {
        Namespace::Object => {
            let sight = Sight::of(turn, turn.me());
            sight.items_and_hidden_ones().into_iter().map(|item| Thing::Object(world.item(item).object)).collect()
        }
        Namespace::Person => Sight::of(turn, turn.me())
            .people()
            .filter(|person| world.person(*person).is_monster())
            .map(|monster| Thing::Monster(world.original_of(monster)))
            .collect(),
        Namespace::Room | Namespace::Spell | Namespace::Library => Vec::new(),
    }
}

/// `near` is the area to look in before the player's own. A whole name costs the same however many share it.
fn match_thing_near(turn: &Turn, namespace: Namespace, typed: &str, at_hand: &[Thing], near: AreaId) -> Match<Thing> {
    let world = turn.world();
    let among = |things: &mut dyn Iterator<Item = Thing>| {
        let candidates: Vec<_> = things.take(CHOICES).map(|thing| candidate(world, thing)).collect();
        decide(turn, typed, candidates.iter())
    };
    let in_areas = |name: &str, areas: &mut dyn Iterator<Item = AreaId>| {
        among(&mut areas.filter_map(|area| world.named_in(area, namespace, name)).map(|number| namespace.thing(number)))
    };
    let anywhere = |name: &str| {
        in_areas(name, &mut world.named(namespace, name).iter().map(|number| world.area_of(namespace.thing(*number))))
    };
    let loosely = |things: &mut dyn Iterator<Item = Thing>| {
        let bare = bare_name(&Language::ENGLISH, typed);
        let could_fit = |candidate: &Candidate<Thing>| {
            let mut names =
                [candidate.name].into_iter().chain(candidate.other_names.iter().map(|name| &**name)).map(folded);
            names.any(|name| has_all_words(&name, &bare) || has_word_starting(&name, &folded(typed.trim())))
        };
        let of_kind = things.filter(|thing| Namespace::of(*thing) == Some(namespace));
        let candidates: Vec<_> =
            of_kind.map(|thing| candidate(world, thing)).filter(could_fit).take(10 * CHOICES).collect();
        choose(turn, typed, &candidates)
    };
    let names = [folded(typed.trim()).into_owned(), key_of(unquoted(typed)), bare_name(&Language::ENGLISH, typed)];
    let for_each_name = |find: &dyn Fn(&str) -> Match<Thing>| {
        names.iter().fold(Match::None, |found, name| found.or_else(|| find(name)))
    };
    let controls_all = turn.privileges_of(turn.me()).has_any(Privileges::MANAGER | Privileges::OWNER);
    let exactly_nearby = |name: &str| {
        among(&mut at_hand.iter().copied().filter(|thing| folded(world.key_of_thing(*thing)) == name))
            .or_else(|| in_areas(name, &mut [near].into_iter()))
            .or_else(|| in_areas(name, &mut world.areas_of(turn.user())))
            .or_else(|| if controls_all { anywhere(name) } else { in_areas(name, &mut [AreaId::PUBLIC].into_iter()) })
    };
    let by_pronoun = || {
        let meant = meant_by_pronoun(turn, &bare_name(&Language::ENGLISH, typed)).into_iter().flatten();
        meant.filter_map(|subject| world.design_of(subject)).find(|thing| at_hand.contains(thing)).into()
    };
    Match::from(by_full_name(world, namespace, typed))
        .or_else(|| for_each_name(&exactly_nearby))
        .or_else(by_pronoun)
        .or_else(|| loosely(&mut at_hand.iter().copied()))
        .or_else(|| if controls(turn, Thing::Area(near)) { loosely(&mut world.things_in(near)) } else { Match::None })
        .or_else(|| loosely(&mut world.areas_of(turn.user()).flat_map(|area| world.things_in(area))))
        .or_else(|| for_each_name(&anywhere))
        .or_else(|| {
            let start = bare_name(&Language::ENGLISH, typed);
            let fits = |thing: &Thing| has_word_starting(&folded(world.key_of_thing(*thing)), &start);
            among(&mut searchable(turn, namespace).filter(fits).take(if start.is_empty() { 0 } else { CHOICES }))
        })
}

pub fn match_thing(turn: &Turn, namespace: Namespace, typed: &str) -> Match<Thing> {
    match_thing_near(turn, namespace, typed, &things_at_hand(turn, namespace), turn.room().area)
}

fn missing(namespace: Namespace) -> String {
    format!("There is no {} called {{}}.", namespace.thing(0).noun())
}

pub fn any_thing(turn: &Turn, namespace: Namespace, typed: &str) -> Outcome<Thing> {
    match_thing(turn, namespace, typed).require(typed, &missing(namespace))
}

/// What a field of something in `area` is to name. Another player's thing must be named in full.
pub fn thing_for_field(turn: &Turn, namespace: Namespace, typed: &str, area: AreaId) -> Outcome<Thing> {
    let world = turn.world();
    let thing = match_thing_near(turn, namespace, typed, &[], area).require(typed, &missing(namespace))?;
    let is_strangers = world.area_of(thing) != area && world.owner_of(thing).user().is_some() && !is_own(turn, thing);
    require!(
        !is_strangers || turn.choice_for(typed).is_some() || by_full_name(world, namespace, typed).is_some(),
        "You have no {} of that name. If you mean that of {}, name it in full: {}",
        thing.noun(),
        world.owner_of(thing),
        world.full_name(thing)
    );
    Ok(thing)
}

/// The shortest name that [`thing_for_field`] would take for the thing.
pub fn name_for_field(turn: &Turn, thing: Thing, area: AreaId) -> String {
    let key = turn.world().key_of_thing(thing);
    let is_plain =
        Namespace::of(thing).is_some_and(|namespace| thing_for_field(turn, namespace, key, area) == Ok(thing));
    if is_plain { key.to_string() } else { turn.world().full_name(thing) }
}

/// The shortest name that means the thing to the player where they stand.
pub fn name_for_command(turn: &Turn, thing: Thing) -> String {
    let world = turn.world();
    let (key, name) = (world.key_of_thing(thing), world.name_of(thing));
    let is_plain = Namespace::of(thing).is_none_or(|namespace| match_thing(turn, namespace, key).one() == Some(thing));
    if !is_plain {
        world.full_name(thing)
    } else if key_of(name) == key_of(key) {
        name.into()
    } else {
        key.into()
    }
}

pub fn match_room(turn: &Turn, typed: &str) -> Match<RoomId> {
    match_thing(turn, Namespace::Room, typed).map(|room| RoomId(room.number()))
}

pub fn any_room(turn: &Turn, typed: &str) -> Outcome<RoomId> {
    any_thing(turn, Namespace::Room, typed).map(|room| RoomId(room.number()))
}

pub fn any_object(turn: &Turn, typed: &str) -> Outcome<ObjectId> {
    any_thing(turn, Namespace::Object, typed).map(|object| ObjectId(object.number()))
}

pub fn any_monster(turn: &Turn, typed: &str) -> Outcome<PersonId> {
    any_thing(turn, Namespace::Person, typed).map(|monster| PersonId(monster.number()))
}

pub fn any_spell(turn: &Turn, typed: &str) -> Outcome<SpellId> {
    any_thing(turn, Namespace::Spell, typed).map(|spell| SpellId(spell.number()))
}

/// A list of names, `abc*` or `all`.
pub fn any_things(turn: &Turn, namespace: Namespace, list: &str) -> Outcome<Vec<Thing>> {
    let world = turn.world();
    let all = || searchable(turn, namespace).map(|thing| (thing, world.key_of_thing(thing)));
    let things = select_with(unquoted(list), all, |name| any_thing(turn, namespace, name))?;
    require!(!things.is_empty(), "There is nothing like that to choose from.");
    Ok(things)
}

pub fn any_area(turn: &Turn, typed: &str) -> Outcome<AreaId> {
    let (world, name) = (turn.world(), key_of(unquoted(typed)));
    let own = || {
        world
            .areas_of(turn.user())
            .find(|area| world.area(*area).name.split_once('/').is_some_and(|(_, own)| own == name))
    };
    let by_last_part = || {
        let fits = |(_, area): &(AreaId, &Area)| area.name.split_once('/').is_some_and(|(_, own)| own == name);
        let candidates: Vec<_> =
            world.all::<Area>().filter(fits).take(CHOICES).map(|(id, area)| Candidate::new(id, &area.name)).collect();
        decide(turn, typed, candidates.iter())
    };
    Match::from(world.find_area(&name).or_else(own))
        .or_else(by_last_part)
        .require(typed, "There is no area called {}. See: @areas")
}

/// A player or a monster anywhere.
pub fn match_person(turn: &Turn, typed: &str) -> Match<PersonId> {
    let world = turn.world();
    let monster = || match_thing(turn, Namespace::Person, typed).map(|monster| PersonId(monster.number()));
    let anyone = || {
        let bare = bare_name(&Language::ENGLISH, typed);
        let fitting = world.persons().filter(|(_, person)| has_all_words(&folded(&person.name), &bare));
        choose(turn, typed, &person_candidates(world, fitting.map(|(id, _)| id).take(10 * CHOICES)))
    };
    let is_monsters_name = !world.named(Namespace::Person, typed.trim()).is_empty() || typed.contains('/');
    Match::from(world.find_player(unquoted(typed))).or_else(|| if is_monsters_name { monster() } else { anyone() })
}

pub fn any_person(turn: &Turn, typed: &str) -> Outcome<PersonId> {
    match_person(turn, typed).require(typed, "There is nobody called {}.")
}

pub fn any_persons(turn: &Turn, list: &str) -> Outcome<Vec<PersonId>> {
    let all = || turn.world().persons().map(|(id, person)| (id, person.name.as_str()));
    let persons = select_with(list, all, |name| any_person(turn, name))?;
    require!(!persons.is_empty(), "There is nothing like that to choose from.");
    Ok(persons)
}

/// An object, else a monster in view, else a spell or a monster of the player's elsewhere. Part of the name of someone
/// else's object gives way to those.
pub fn named_thing(turn: &Turn, name: &str, with_spells: bool) -> Outcome<Thing> {
    let is_within_reach =
        |monster: &Thing| controls(turn, *monster) || things_at_hand(turn, Namespace::Person).contains(monster);
    let monster = match_thing(turn, Namespace::Person, name).one().filter(is_within_reach);
    let spell = || with_spells.then(|| match_thing(turn, Namespace::Spell, name).one()).flatten();
    let is_exact = |thing: Thing| key_of(turn.world().key_of_thing(thing)) == key_of(unquoted(name));
    match (match_thing(turn, Namespace::Object, name), monster.or_else(spell)) {
        (Match::One(object), other) if is_exact(object) || (controls(turn, object) && !other.is_some_and(is_exact)) => {
            Ok(object)
        }
        (_, Some(thing)) => Ok(thing),
        (objects, None) => objects.require(name, "There is no object called {}, and no such monster here."),
    }
}

/// What is typed for one of this room's slots, or another's: a direction, or the name of a named exit there.
pub fn exit_named(turn: &Turn, room: RoomId, typed: &str) -> Outcome<ExitId> {
    let (world, name) = (turn.world(), key_of(unquoted(typed)));
    let aliased =
        || world.exits(room).rev().find(|(_, exit)| exit.all_aliases().any(|alias| alias == name)).map(|(id, _)| id);
    let known = world.find_exit(room, &name).or_else(|| aliased().filter(|exit| may_alter_exit(turn, *exit)));
    known.ok_or_else(|| refusal!("Give a direction, such as north, ne, up or in, or the name of an exit."))
}

/// A name for a player's character or a monster, unless it is taken. Only monsters in different areas can share one.
pub fn free_person_name(
    turn: &Turn,
    typed: &str,
    person: Option<PersonId>,
    monster_in: Option<AreaId>,
) -> Outcome<String> {
    let (world, name) = (turn.world(), new_name(typed)?);
    let monster = match monster_in {
        Some(area) => world.named_in(area, Namespace::Person, &name),
        None => world.first_named(Namespace::Person, &name),
    };
    let mut namesakes = world.find_player(&name).into_iter().chain(monster.map(PersonId));
    require!(namesakes.all(|other| Some(other) == person), "Someone is called {name} already.");
    require!(monster_in.is_some() || text::names::is_plainly_written(&name), "{NOT_PLAIN}");
    check_distinct(turn, &name, person, monster_in.is_none()).map_err(crate::outcome::Stop::refused)?;
    Ok(name)
}

pub const NOT_PLAIN: &str = "A name needs letters, of one alphabet in each word, and no invisible or rare signs.";

/// Refuses a name that could pass for another player's, or for words of the game's own. A player's name must not
/// look like another's account id either.
pub fn check_distinct(runtime: &Runtime, name: &str, own: Option<PersonId>, is_player: bool) -> Result<(), String> {
    let (world, look) = (runtime.world(), text::names::Look::of(name));
    let is_administrator = own.is_some_and(|own| runtime.is_administrator(own));
    let mut reserved =
        ["Someone", "Me", "You", "Self"].into_iter().chain((!is_administrator).then_some(ADMINISTRATOR_NAME));
    if reserved.any(|word| look.is_like(word)) {
        return Err("That name is reserved.".into());
    }
    let players = world.all::<world::Person>().filter(|(id, person)| Some(*id) != own && !person.is_monster());
    let own_user = own.and_then(|own| world.person(own).user.as_deref());
    let accounts = world.all::<world::Account>().map(|(_, account)| account.user.as_str());
    let users = accounts.filter(|user| is_player && Some(*user) != own_user).map(|user| user.trim_matches('"'));
    let is_an_id = is_player && world.known_user(name).is_some_and(|user| Some(user.as_str()) != own_user);
    match players.map(|(_, person)| person.name.as_str()).chain(users).find(|other| look.is_like(other)) {
        Some(other) => Err(format!("That name is too like {}, which is taken.", text::capitalised(other))),
        None if is_an_id => Err(format!("Someone is called {name} already.")),
        None => Ok(()),
    }
}

pub const ADMINISTRATOR_NAME: &str = "Monster Manager";

pub fn level_named(runtime: &Runtime, typed: &str) -> Option<usize> {
    by_prefix(typed, runtime.rules().levels.iter().map(|level| level.name.as_str()).enumerate()).one()
}

/// A level's threshold, or a number that play could reach.
pub fn experience_named(runtime: &Runtime, typed: &str) -> Outcome<i32> {
    let most = runtime.rules().max_experience;
    let number = typed.parse().ok().filter(|number| (0..=most).contains(number));
    let threshold = level_named(runtime, typed).map(|level| runtime.rules().levels[level].experience);
    number.or(threshold).ok_or_else(|| refusal!("Give the name of a level, or a number from 0 to {most}."))
}

pub fn privilege_named(typed: &str) -> Outcome<Privileges> {
    Privileges::from_prefix(typed.trim()).ok_or_else(|| refusal!("Name one of: {}.", Privileges::ALL))
}

/// What a name means to an MDL program in an area: that area's thing, else the oldest in the world.
pub fn named_in_mdl(world: &World, namespace: Namespace, name: &str, area: AreaId) -> Option<u32> {
    let by_number = || name.strip_prefix('#')?.parse().ok().filter(|number| world.exists(namespace.thing(*number)));
    let is_unnamed = |number: &u32| is_shadowed(world, namespace.thing(*number), area);
    world
        .named_in(area, namespace, name)
        .or_else(|| world.first_named(namespace, name))
        .or_else(|| by_number().filter(is_unnamed))
}

/// Whether the thing's name means a thing of another area to a program in this one.
pub fn is_shadowed(world: &World, thing: Thing, area: AreaId) -> bool {
    let (Some(namespace), key) = (Namespace::of(thing), world.key_of_thing(thing)) else { return false };
    let is_alone = world.area_of(thing) == area || world.named(namespace, key).len() <= 1;
    let meant = || world.named_in(area, namespace, key).or_else(|| world.first_named(namespace, key));
    !is_alone && meant().is_some_and(|meant| world.area_of(namespace.thing(meant)) != world.area_of(thing))
}

/// MDL compares names as text, so a namesake goes by its number, such as `#57`. It then cannot pass for the other.
pub fn name_in_mdl(world: &World, thing: Thing, area: AreaId) -> String {
    if is_shadowed(world, thing, area) { format!("#{}", thing.number()) } else { world.key_of_thing(thing).to_string() }
}

/// What a name in a script of this area means. It may have an article.
pub fn named_in_area(world: &World, area: AreaId, namespace: Namespace, name: &str) -> Option<u32> {
    world
        .named_in(area, namespace, name)
        .or_else(|| world.named_in(area, namespace, &bare_name(&Language::ENGLISH, name)))
}

/// The exit that a script means by a name or an alias.
pub fn exit_of(world: &World, room: RoomId, name: &str) -> Outcome<ExitId> {
    let by_alias = || {
        world
            .exits(room)
            .find(|(_, exit)| exit.all_aliases().any(|alias| alias.eq_ignore_ascii_case(name)))
            .map(|(id, _)| id)
    };
    let exit = world.find_exit(room, name).filter(|exit| world.exit(*exit).to.is_some()).or_else(by_alias);
    exit.ok_or_else(|| refusal!("{} has no exit called \"{}\"", world.name_of(Thing::Room(room)), text::cut(name, 80)))
}

/// Refuses a monster's title by which it could pass for a player, and be given what was meant for them.
pub fn need_title_of_no_player(world: &World, title: &str) -> Outcome {
    require!(world.find_player(title).is_none(), "A monster cannot be titled {title}, since a player has that name.");
    Ok(())
}
