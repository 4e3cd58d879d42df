//! Showing builders what they have built.

use text::{Block, Table};
use world::{Exit, ExitId, ExitKind, Namespace, Privileges, Thing};

use super::programs::view_program;
use crate::edit::fields::value::Value;
use crate::edit::target::{Target, exit_anywhere, need_to_edit, spelled};
use crate::operations::Operation;
use crate::operations::accounts::ShowAccount;
use crate::operations::delete::{Deleted, delete};
use crate::operations::forms::editable_fields;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::{any_area, any_things};
use crate::view::nouns::counted;
use crate::view::players::user_named;
use crate::view::rights::{controls, may_alter_exit, may_use};
use crate::words::{quoted, unquoted};

/// How many things one `show` describes.
const SHOWN: usize = 200;

pub fn show_rooms(turn: &mut Turn, list: &str) -> Outcome {
    if list.is_empty() {
        show_targets(turn, vec![Target::Room(turn.here())])
    } else {
        show_things(turn, Namespace::Room, list)
    }
}

pub fn show_things(turn: &mut Turn, namespace: Namespace, list: &str) -> Outcome {
    turn.given_or_ask(unquoted(list), format!("Which {}? ", namespace.thing(0).noun()), move |turn, list| {
        // Where others' monsters are is not for everyone to know.
        let is_known = |thing: &Thing| match thing {
            Thing::Monster(monster) => controls(turn, *thing) || turn.world().body(*monster).room == turn.here(),
            _ => true,
        };
        let targets: Vec<Target> =
            any_things(turn, namespace, list)?.into_iter().filter(is_known).map(Target::of).collect();
        require!(!targets.is_empty(), "There is no such monster here.");
        show_targets(turn, targets)
    })
}

pub fn show_area_fields(turn: &mut Turn, name: &str) -> Outcome {
    let area = if name.is_empty() { turn.room().area } else { any_area(turn, name)? };
    show_targets(turn, vec![Target::Area(area)])
}

pub fn show_global(turn: &mut Turn) -> Outcome {
    require!(
        turn.privileges_of(turn.me()).has_any(Privileges::GLOBAL | Privileges::MANAGER),
        "That needs the Global or the Manager privilege."
    );
    show_fields(turn, Target::Global);
    Ok(())
}

pub fn show_exits(turn: &mut Turn, typed: &str) -> Outcome {
    if !typed.is_empty() {
        let target = Target::Exit(exit_anywhere(turn, typed)?);
        need_to_edit(turn, target)?;
        return show_targets(turn, vec![target]);
    }
    let shown =
        |(id, exit): &(ExitId, &Exit)| exit.is_open_accept() || (exit.to.is_some() && may_alter_exit(turn, *id));
    let mut table = Table::default();
    turn.world()
        .exits(turn.here())
        .filter(shown)
        .for_each(|(id, _)| table.row([turn.world().exit_name(id).to_string(), exit_summary(turn, id)]));
    turn.tell_listing(table, "No exit here is yours to alter or open for linking.");
    Ok(())
}

fn show_targets(turn: &mut Turn, targets: Vec<Target>) -> Outcome {
    match targets[..] {
        [only] => show_target(turn, only),
        _ => targets.iter().take(SHOWN).for_each(|target| turn.tell(summary(turn, *target))),
    }
    if targets.len() > SHOWN {
        turn.hint(format!("There are {} more. Name fewer at a time to see them.", targets.len() - SHOWN));
    }
    Ok(())
}

pub fn show_target(turn: &mut Turn, target: Target) {
    turn.tell(summary(turn, target));
    show_fields(turn, target);
}

fn summary(turn: &Turn, target: Target) -> String {
    let thing = target.thing();
    let mut facts = vec![format!("The {} belongs to {}", turn.world().describe(thing), turn.world().owner_of(thing))];
    let area = turn.world().area(turn.world().area_of(thing));
    facts.extend(
        (!area.is_default() && !matches!(target, Target::Area(_))).then(|| format!("it is in the area {}", area.name)),
    );
    match target {
        Target::Exit(exit) => {
            return format!("The exit {}: {}.", turn.world().exit_name(exit), exit_summary(turn, exit));
        }
        Target::Object(id) if may_use(turn, thing) => {
            let object = turn.world().object(id);
            facts.push(format!(
                "it is of kind {} and has {}",
                object.kind,
                text::count(turn.world().copies(id), "copy")
            ));
            facts.extend(object.sticky.then(|| "it is sticky".to_string()));
            facts.extend(
                object.get_needs.map(|needed| format!("taking it needs {}", counted(turn.world().object(needed), 1))),
            );
            facts.extend(
                object.use_needs.map(|needed| format!("using it needs {}", counted(turn.world().object(needed), 1))),
            );
            facts.extend(object.use_place.map(|room| format!("it works only in {}", turn.world().room(room).name)));
            facts.extend((!object.use_alias.is_empty()).then(|| format!("its use alias is {}", object.use_alias)));
        }
        Target::Monster(id) => {
            let author = &turn.world().program_at(thing).author;
            let knows = !author.is_empty() && (controls(turn, thing) || author == turn.user());
            facts.extend(knows.then(|| format!("its code is by {author}")));
            facts.extend(controls(turn, thing).then(|| format!("its level is {}", turn.level_of(id).name)));
            let elsewhere =
                Some(turn.world().body(id).room).filter(|room| *room != turn.here() && controls(turn, thing));
            facts.extend(elsewhere.map(|room| format!("it is in {}", turn.world().room(room).name)));
        }
        _ => {}
    }
    facts.join("; ") + "."
}

fn exit_summary(turn: &Turn, id: ExitId) -> String {
    let (room, exit, state) = (turn.world().room(id.room), turn.world().exit(id), turn.world().exit_state(id));
    let mut facts = vec![match exit.to {
        Some(to) => format!("to {}, kind {}", turn.world().room(to).name, exit.kind),
        None if exit.is_open_accept() => "open for anyone to link to".to_string(),
        None => "not linked".to_string(),
    }];
    facts.extend(exit.key.map(|key| format!("key {}", turn.world().object(key).name)));
    facts.extend((!exit.alias.is_empty()).then(|| format!("alias \"{}\"", exit.alias)));
    let flags = [
        (exit.requires_alias, "alias required"),
        (
            exit.effective_kind() == ExitKind::Timed,
            if turn.is_odd_minute() { "open just now" } else { "shut just now" },
        ),
        (turn.world().is_hidden(id), "hidden"),
        (turn.world().is_closable(id) && !state.closed, "its door open"),
        (state.closed, if state.locked { "its door locked" } else { "its door closed" }),
        (exit.requires_verb, "not after go"),
        (!exit.autolook, "no look on arrival"),
    ];
    facts.extend(flags.into_iter().filter(|(on, _)| *on).map(|(_, words)| words.to_string()));
    facts.extend((room.trapdoor == Some(id.direction)).then(|| format!("trapdoor {}%", room.trap_chance)));
    facts.join(", ")
}

/// Shows the fields as `set` commands that can be pasted back. The player must have the right to edit the target.
pub fn show_fields(turn: &mut Turn, target: Target) {
    if need_to_edit(turn, target).is_err() {
        return;
    }
    let mut fields: Vec<(String, Value)> =
        editable_fields(turn, target).into_iter().map(|(field, value)| (field.name.to_string(), value)).collect();
    if let Target::Room(room) = target {
        let details = turn.world().room(room).details.iter();
        fields
            .extend(details.map(|detail| (format!("detail {}", quoted(&detail.keyword)), detail.text.clone().into())));
    }
    let (spelled, mut commands) = (spelled(turn, target), String::new());
    for (name, value) in fields {
        commands += &match value {
            Value::Written(text) if text.contains('\n') || ["code", "lua"].contains(&name.as_str()) => {
                format!("set {spelled} {name} <<\n{text}\n**\n")
            }
            value => format!("set {spelled} {name} {}\n", value.as_typed()),
        };
    }
    turn.tell(Block::code(&commands));
    if !matches!(target, Target::Exit(_)) && controls(turn, target.thing()) {
        view_program(turn, target.thing());
    }
}

/// Shows the player's quotas. A manager may name another player.
pub fn show_quotas(turn: &mut Turn, name: &str) -> Outcome {
    let user = if name.is_empty() { turn.user().to_string() } else { user_named(turn, name)? };
    let (details, is_own) = (ShowAccount { account: user.clone() }.run(turn)?, user == turn.user());
    let has = if is_own { "You have".to_string() } else { format!("{user} has") };
    let mut table = Table::new(&[&has, "Quota", "Of"]);
    details.quotas.iter().for_each(|row| table.row([&row.used.to_string(), &row.quota.to_string(), row.of]));
    turn.tell(table);
    let (quotas, needed) = (turn.rules().quotas.clone(), turn.rules().accepts_needed());
    if needed > 0 {
        let accepts = text::count(details.open_accepts, "open accept");
        turn.tell(format!("{has} {accepts}. From {} rooms on, another room needs {needed}.", quotas.min_rooms));
    }
    if is_own && turn.has(Privileges::QUOTA) {
        turn.tell("Your Quota privilege lifts all of these.");
    }
    if turn.has(Privileges::MANAGER) {
        turn.tell(format!("A new player's quota is {} rooms.", quotas.rooms));
    }
    Ok(())
}

/// Deletes something, and tells the builder how to get it back.
pub fn delete_and_tell(turn: &mut Turn, target: Target) -> Outcome {
    let Deleted { what, references } = delete(turn, target)?;
    let references =
        if references > 0 { format!(", with {} to it", text::count(references, "reference")) } else { String::new() };
    turn.tell(format!("The {what} is gone{references}. @undo brings it back."));
    Ok(())
}
