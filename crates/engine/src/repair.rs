//! The original's `/FIX`: checks that mend a world, and wipes that clear parts of it.

use world::{
    Account, Area, Body, Community, Direction, Exit, ExitId, Fault, Globals, Item, Kind, Library, Object, Only, Owner,
    Person, PersonId, Place, Privileges, Program, ProgramId, Room, RoomId, Rules, Spell, Stored, Thing, World,
};

pub struct Repair {
    /// What is typed, in capitals.
    pub word: &'static str,
    pub help: &'static str,
    /// It destroys something on purpose, so it should be confirmed.
    pub wipes: bool,
    /// Gives what it found, by name.
    pub run: fn(&mut World, &Rules) -> Vec<String>,
}

const fn check(word: &'static str, help: &'static str, run: fn(&mut World, &Rules) -> Vec<String>) -> Repair {
    Repair { word, help, wipes: false, run }
}

const fn wipe(word: &'static str, help: &'static str, run: fn(&mut World, &Rules) -> Vec<String>) -> Repair {
    Repair { word, help, wipes: true, run }
}

/// The checks that change nothing in a sound world, in a good order.
pub const ROUTINE: [&str; 6] = ["X", "J", "L", "K", "OW", "G+"];

pub const REPAIRS: &[Repair] = &[
    check("J", "remove exits whose far end does not lead back", mend_exits),
    check("L", "delete monsters that are in no room", mend_monsters),
    check("OW", "disown what belongs to an account that does not exist", mend_owners),
    check("K", "delete programs and other records that belong to nothing", delete_orphans),
    check("X", "clear references to, and copies of, things that do not exist", mend_references),
    check("G", "count the copies of objects, and report those of objects that do not exist", count_copies),
    check("N", "give every account the default room quota", reset_quotas),
    check("C", "(no longer needed)", nothing_to_do),
    check("D", "(no longer needed)", nothing_to_do),
    check("I", "(no longer needed)", nothing_to_do),
    check("GS", "mark the world as shut down", |world, _| set_flag(world, |globals| globals.open = false, "shut down")),
    check("GU", "mark it as open", |world, _| set_flag(world, |globals| globals.open = true, "open")),
    check("G-", "mark it as invalid", |world, _| set_flag(world, |globals| globals.valid = false, "invalid")),
    check("G+", "mark it as valid", |world, _| set_flag(world, |globals| globals.valid = true, "valid")),
    check("GV", "show the world's flags", |world, _| flags(world)),
    check("V", "count what the world holds", |world, _| counts(world)),
    wipe("A", "take away everyone's privileges but the administrator's", wipe_privileges),
    wipe("F", "take away everyone's experience but the administrator's", wipe_experience),
    wipe("B", "set everyone's health to normal", reset_health),
    wipe("S", "forget every password, which locks the accounts", wipe_passwords),
    wipe("SP", "delete all spells", |world, _| delete_all(world, &["spell"])),
    wipe("GL", "clear the world's flags, texts and global code", wipe_globals),
    wipe("M", "delete all monsters, spells and programs", wipe_programs),
    wipe("O", "delete all objects", |world, _| delete_all(world, &["object"])),
    wipe("P", "delete all accounts, and disown what is not the system's", wipe_accounts),
    wipe("R", "delete all rooms, and make the first three anew", wipe_rooms),
];

/// Only the first letter counts, except that a word starting with G, O or S must be exact.
pub fn find(typed: &str) -> Option<&'static Repair> {
    let typed = typed.trim().to_uppercase();
    let word = if typed.starts_with(['G', 'O', 'S']) { typed.as_str() } else { text::cut(&typed, 1) };
    REPAIRS.iter().find(|repair| repair.word == word)
}

pub fn counts(world: &World) -> Vec<String> {
    let monsters = world.persons().filter(|(_, person)| person.is_monster()).count();
    let counts = [
        (world.count::<Room>(), "room"),
        (world.count::<Object>(), "object"),
        (monsters, "monster"),
        (world.count::<Spell>(), "spell"),
        (world.count::<Program>(), "program"),
        (world.persons().count() - monsters, "player"),
    ];
    vec![format!("The world has {}.", text::joined(&counts.map(|(number, noun)| text::count(number, noun)), "and"))]
}

pub fn flags(world: &World) -> Vec<String> {
    let globals = world.globals();
    let switches = [("open", globals.open), ("valid", globals.valid), ("wartime", globals.wartime)];
    let parts = [
        ("newplayer text", !globals.new_player.is_none()),
        ("welcome text", !globals.welcome.is_none()),
        ("global code", globals.hook.is_some()),
    ];
    let parts = parts.map(|(name, present)| format!("{name}: {}", if present { "present" } else { "absent" }));
    switches.map(|(name, on)| format!("{name}: {on}")).into_iter().chain(parts).collect()
}

fn nothing_to_do(_: &mut World, _: &Rules) -> Vec<String> {
    Vec::new()
}

fn set_flag(world: &mut World, change: fn(&mut Globals), state: &str) -> Vec<String> {
    let mark = world.changes().len();
    world.edit(Only, change);
    (world.changes().len() > mark).then(|| format!("The world is now marked as {state}.")).into_iter().collect()
}

/// Mends each fault that `mend` takes on, and reports it with what `mend` says that it did.
fn mend_faults(world: &mut World, mend: impl Fn(&mut World, &Fault) -> Option<&'static str>) -> Vec<String> {
    let explained: Vec<(String, Fault)> =
        world.faults().into_iter().map(|fault| (text::capitalised(&world.explain(&fault)), fault)).collect();
    explained
        .into_iter()
        .filter_map(|(words, fault)| mend(world, &fault).map(|deed| format!("{words}: {deed}.")))
        .collect()
}

fn mend_exits(world: &mut World, _: &Rules) -> Vec<String> {
    let mut findings = Vec::new();
    let judged = |(id, exit): (ExitId, &Exit)| (id, exit.to, exit.is_passable(), world.other_end(id).is_some());
    for (id, to, passable, points_back) in world.all::<Exit>().map(judged).collect::<Vec<_>>() {
        let finding = match to {
            None if passable => "leads nowhere: kept",
            Some(_) if passable && !points_back => {
                world.edit(id, Exit::disconnect);
                "has no far end that leads back: removed"
            }
            Some(to) if passable && to == id.room => "leads into its own room: kept",
            Some(_) if !passable => "is closed, as the far end of a one-way passage is: kept",
            _ => continue,
        };
        findings.push(format!("The {} exit of room {} {finding}.", world.exit_name(id), world.room(id.room).name));
    }
    findings
}

fn mend_monsters(world: &mut World, _: &Rules) -> Vec<String> {
    mend_faults(world, |world, fault| match *fault {
        Fault::Nowhere(person) if world.person(person).is_monster() => {
            world.delete(Thing::Monster(person));
            Some("deleted")
        }
        _ => None,
    })
}

fn delete_orphans(world: &mut World, _: &Rules) -> Vec<String> {
    mend_faults(world, |world, fault| {
        let Fault::Orphan(key) = *fault else { return None };
        if key.kind == Kind::Program {
            world.delete_program(ProgramId(key.id))
        } else {
            world.set(key, None)
        }
        Some("deleted")
    })
}

fn mend_references(world: &mut World, rules: &Rules) -> Vec<String> {
    mend_faults(world, |world, fault| {
        match *fault {
            Fault::MissingRoom(id) => {
                let name = if id == RoomId::START { "Great Hall" } else { "Void" };
                let name = if world.find_room(name).is_some() { format!("New {name}") } else { name.to_string() };
                world.ensure_default_area(&Owner::System);
                world.put(id, Room::new(&name, Owner::System));
            }
            Fault::Dangling { gone, .. } if world.exists(gone) => {}
            Fault::Dangling { key, .. } if key.kind == Kind::Body => world.send_to_start(PersonId(key.id)),
            Fault::Dangling { key, gone } => world.forget(key, gone),
            Fault::UnknownCopy(item) => world.destroy_item(item),
            Fault::Astray(item) if world.item(item).count == 0 => world.destroy_item(item),
            Fault::Astray(item) => {
                let room = Some(world.room_around(world.item(item).place)).filter(|room| world.has::<Room>(*room));
                world.move_item(item, Place::Floor(room.unwrap_or(RoomId::START)));
            }
            Fault::NotHeld(item) => world.edit(item, |item: &mut Item| (item.worn, item.wielded) = (false, false)),
            Fault::WrongArea(thing) => world.settle(thing),
            Fault::Nowhere(person) if !world.person(person).is_monster() => {
                world.put(
                    person,
                    Body { health: rules.level(world.person(person).experience).good_health(), ..Body::default() },
                );
            }
            Fault::MissingProgram(thing) => {
                let needs_one = matches!(thing, Thing::Monster(_) | Thing::Spell(_));
                let program = needs_one.then(|| world.add(Program { owner: Owner::Disowned, ..Program::default() }));
                world.set_program_of(thing, program);
                world.settle(thing);
            }
            _ => return None,
        }
        Some("mended")
    })
}

fn count_copies(world: &mut World, _: &Rules) -> Vec<String> {
    let copies: usize = world.all::<Object>().map(|(id, _)| world.copies(id)).sum();
    let mut findings =
        mend_faults(world, |_, fault| matches!(fault, Fault::UnknownCopy { .. }).then_some("kept; X removes it"));
    findings.push(format!(
        "There are {} of {}.",
        text::count(copies, "copy"),
        text::count(world.count::<Object>(), "object")
    ));
    findings
}

fn mend_owners(world: &mut World, rules: &Rules) -> Vec<String> {
    let is_lost = |world: &World, owner: &Owner| {
        let can_log_in = |user| world.account(user).is_some_and(|(_, account)| account.password_hash.is_some());
        owner
            .user()
            .is_some_and(|user| world.character(user).is_none() && !can_log_in(user) && user != rules.administrator)
    };
    let mut findings = Vec::new();
    for thing in world.things().collect::<Vec<_>>() {
        let (owner, program) = (world.owner_of(thing).clone(), world.program_of(thing));
        let program_owner = program.map(|id| world.program(id).owner.clone());
        if is_lost(world, &owner) {
            world.set_owner(thing, &Owner::Disowned);
            findings.push(format!("The {} belonged to {owner}, who has no account: disowned.", world.describe(thing)));
        } else if let Some(owner) = program_owner.as_ref().filter(|owner| is_lost(world, owner)) {
            findings.push(format!(
                "The program of {} belonged to {owner}, who has no account: disowned.",
                world.describe(thing)
            ));
        }
        if let Some((id, owner)) = program.zip(program_owner) {
            let owner = if is_lost(world, &owner) { Owner::Disowned } else { owner };
            world.edit(id, |program: &mut Program| program.owner = owner);
        }
    }
    for area in world.ids::<Area>() {
        if is_lost(world, &world.area(area).owner) {
            world.delete(Thing::Area(area));
        }
    }
    findings
}

/// Changes each record of a kind, and says how many that altered.
fn change_all<T: Stored>(world: &mut World, deed: &str, change: impl Fn(&World, T::Id, &mut T)) -> Vec<String> {
    let mark = world.changes().len();
    for id in world.ids::<T>() {
        let mut record = world.read::<T>(id).clone();
        change(world, id, &mut record);
        world.put(id, record);
    }
    let altered = world.changes().len() - mark;
    (altered > 0).then(|| format!("{deed}: {altered}.")).into_iter().collect()
}

fn is_administrator(world: &World, rules: &Rules, person: &Person) -> bool {
    person.user.is_some()
        && (person.user.as_ref() == Some(&rules.administrator)
            || person.user == world.read::<Community>(Only).administrator)
}

fn reset_quotas(world: &mut World, rules: &Rules) -> Vec<String> {
    change_all(world, "Room quotas reset", |_, _, person: &mut Person| {
        if !person.is_monster() {
            person.room_quota = rules.quotas.rooms;
        }
    })
}

fn wipe_privileges(world: &mut World, rules: &Rules) -> Vec<String> {
    change_all(world, "Characters whose privileges changed", |world, _, person: &mut Person| {
        person.privileges = if is_administrator(world, rules, person) { Privileges::ALL } else { Privileges::NONE };
    })
}

fn wipe_experience(world: &mut World, rules: &Rules) -> Vec<String> {
    change_all(world, "Characters whose experience changed", |world, _, person: &mut Person| {
        person.experience = if is_administrator(world, rules, person) { i32::MAX } else { 0 };
    })
}

fn reset_health(world: &mut World, rules: &Rules) -> Vec<String> {
    change_all(world, "Characters whose health changed", |world, id, body: &mut Body| {
        body.health = rules.level(world.person(id).experience).good_health()
    })
}

fn wipe_passwords(world: &mut World, _: &Rules) -> Vec<String> {
    let locked = change_all(world, "Accounts locked until `greathall user passwd`", |_, _, account: &mut Account| {
        (account.password_hash, account.ssh_keys) = (None, Vec::new());
    });
    let forgotten = change_all(world, "Passwords and creators from a dump forgotten", |_, _, person: &mut Person| {
        (person.dump_password, person.created_by) = (Vec::new(), String::new());
    });
    [locked, forgotten].concat()
}

fn wipe_globals(world: &mut World, _: &Rules) -> Vec<String> {
    world.delete_program_of(Thing::Global);
    world.remove::<Globals>(Only);
    vec!["The world's flags, texts and global code are cleared. It is shut down and invalid.".to_string()]
}

/// Unlike the original's wipes, this leaves no loose ends.
fn delete_all(world: &mut World, nouns: &[&str]) -> Vec<String> {
    let things: Vec<Thing> = world.things().filter(|thing| nouns.contains(&thing.noun())).collect();
    things.iter().for_each(|thing| _ = world.delete(*thing));
    if nouns == ["room"] {
        world
            .ids::<Item>()
            .into_iter()
            .filter(|item| world.carrier_of(world.item(*item).place).is_none())
            .collect::<Vec<_>>()
            .into_iter()
            .for_each(|item| world.destroy_item(item));
        let mut directions = Direction::SIX.into_iter();
        world.add_first_rooms(|| directions.next().unwrap_or(Direction::North));
    }
    mend_references(world, &Rules::default());
    nouns
        .iter()
        .map(|noun| {
            format!("Deleted {}.", text::count(things.iter().filter(|thing| thing.noun() == *noun).count(), noun))
        })
        .collect()
}

fn wipe_programs(world: &mut World, _: &Rules) -> Vec<String> {
    let programs = world.count::<Program>();
    let mut findings = delete_all(world, &["monster", "spell"]);
    world.ids::<Library>().into_iter().for_each(|id| world.remove::<Library>(id));
    change_all(world, "", |_, _, room: &mut Room| room.lua = None);
    change_all(world, "", |_, _, object: &mut Object| object.lua = None);
    change_all(world, "", |_, _, area: &mut Area| area.lua = None);
    world.things().collect::<Vec<_>>().into_iter().for_each(|thing| world.delete_program_of(thing));
    findings.push(format!("Deleted {}.", text::count(programs - world.count::<Program>(), "program")));
    findings
}

fn wipe_accounts(world: &mut World, _: &Rules) -> Vec<String> {
    let players: Vec<(PersonId, String)> =
        world.all::<Person>().filter_map(|(id, person)| Some((id, person.user.clone()?))).collect();
    for (id, user) in &players {
        world.delete_person(*id);
        if world.account(user).is_none() {
            world.add(Account { user: user.clone(), ..Account::default() });
        }
    }
    change_all(world, "", |_, _, account: &mut Account| {
        *account = Account { user: account.user.clone(), ..Account::default() }
    });
    let owned = world
        .things()
        .filter(|thing| matches!(thing, Thing::Room(_) | Thing::Object(_)) && *world.owner_of(*thing) != Owner::System);
    owned.collect::<Vec<_>>().into_iter().for_each(|thing| world.set_owner(thing, &Owner::Disowned));
    vec![format!("Deleted {}. Their ids stay reserved.", text::count(players.len(), "account"))]
}

fn wipe_rooms(world: &mut World, _: &Rules) -> Vec<String> {
    delete_all(world, &["room"])
}
