//! Making and removing monsters and spells, the two things that always have a program.

use world::{Body, Namespace, Person, Spell, SpellId, Subject, Thing, key_of};

use super::show::tell_deleted;
use crate::actions::moving::place_in;
use crate::actions::placing::spill;
use crate::actions::triggers::{mention, run_label};
use crate::commands::command::{Command, run_command};
use crate::edit::apply::{apply, area_for_new_things, unused_name};
use crate::edit::programs::new_program;
use crate::edit::target::{Target, need_to_edit, spelled};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::{any_monster, free_person_name};
use crate::view::rights::{need_control, need_workshop};

pub const BEAR: Command = Command::new(&["bear"], "NAME", bear)
    .not_while_hiding()
    .help("Make a monster here. Its script decides what it does.", "bear Wick");

pub const ERASE: Command = Command::new(&["erase"], "MONSTER", erase)
    .asks("Erase which monster? ")
    .never_suggested()
    .help("Remove a monster of yours, wherever it is.", "erase Wick");

pub const COMMANDS: &[Command] = &[BEAR, ERASE];

const NEWBORN_HEALTH: i32 = 7;

fn bear(turn: &mut Turn, name: &str) -> Outcome {
    need_workshop(turn)?;
    if name.is_empty() {
        return turn.ask("What is the new monster called? ", |turn, name| run_command(turn, &BEAR, name));
    }
    let area = area_for_new_things(turn);
    let name = free_person_name(turn, name, None, Some(area))?;
    let monster = apply(turn, format!("made monster {name}"), None, |turn| {
        let (program, room_quota) =
            (Some(new_program(turn, turn.world().area(area).owner.clone())), turn.rules().quotas.rooms);
        let monster = turn.add(Person { name: name.clone(), program, area, room_quota, ..Person::default() });
        turn.put(monster, Body { health: NEWBORN_HEALTH, ..Body::default() });
        place_in(turn, monster, turn.here());
        Ok(monster)
    })?;
    mention(turn, &[Subject::Person(monster)]);
    turn.tell(format!("{name} comes to life."));
    turn.suggest("To see what you can change about it: ", format!("show {}", spelled(turn, Target::Monster(monster))));
    turn.notice("has made a monster.");
    Ok(())
}

/// A script runs whole within one step, so the original's question about a busy monster never arises.
fn erase(turn: &mut Turn, name: &str) -> Outcome {
    let monster = any_monster(turn, name)?;
    need_to_edit(turn, Target::Monster(monster))?;
    let (what, room) = (turn.world().describe(Thing::Monster(monster)), turn.world().body(monster).room);
    let dropped = apply(turn, format!("erased {what}"), None, |turn| {
        let dropped = spill(turn, monster, |_| true);
        turn.world_mut().delete(Thing::Monster(monster));
        Ok(dropped)
    })?;
    tell_deleted(turn, &what, 0);
    if room != turn.here() {
        turn.tell_room(room, &[], format!("The {what} fades away."));
        return Ok(());
    }
    turn.notice(format_args!("erases the {what}."));
    dropped.into_iter().for_each(|object| _ = run_label(turn, Thing::Object(object), "drop you", &[]));
    Ok(())
}

pub fn create_spell(turn: &mut Turn, name: &str) -> Outcome<SpellId> {
    let area = area_for_new_things(turn);
    let name = unused_name(turn, area, Namespace::Spell, name)?;
    let spell = apply(turn, format!("made spell {name}"), None, |turn| {
        let program = Some(new_program(turn, turn.world().area(area).owner.clone()));
        Ok(turn.add(Spell { key: key_of(&name), name: name.clone(), area, program }))
    })?;
    turn.tell(format!("You invent the spell {name}."));
    Ok(spell)
}

/// For a spell or a library, which nothing need be cleared away from first.
pub fn delete_whole(turn: &mut Turn, thing: Thing) -> Outcome {
    need_control(turn, thing)?;
    let what = turn.world().describe(thing);
    let cleared = apply(turn, format!("deleted {what}"), None, |turn| Ok(turn.world_mut().delete(thing)))?;
    tell_deleted(turn, &what, cleared);
    Ok(())
}
