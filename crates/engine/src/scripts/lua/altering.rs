//! How a script retitles things, redirects exits, and spawns, removes and directs people. All of it is play, not design.

use lua::{Handle, Value};
use world::{Body, ExitId, ExitState, Item, Namespace, PersonId, RoomId, SPAWNED_LIMIT, StartBody, Subject};

use super::context::ScriptContext;
use super::handles::{destination, existing, handle_of};
use crate::actions::fighting::attack_as_monster;
use crate::actions::placing::spill;
use crate::actions::start::record_start;
use crate::outcome::Outcome;
use crate::runtime::event::Event;
use crate::runtime::{Nobody, Turn};
use crate::scripts::log::add_to_log;
use crate::view::markup::Markup;
use crate::view::names::need_title_of_no_player;

const HARMLESS_BLOW: &str = "`attack` missed, since in the shared world only a privileged script may hurt a player; \
    it works in a game of this area, as with @try";

pub fn retitle(turn: &mut Turn<Nobody>, context: &ScriptContext, subject: Subject, title: Option<String>) -> Outcome {
    let title =
        Markup::of_area(turn, context.area).unshielded(title.as_deref().unwrap_or_default().trim()).into_owned();
    match subject {
        Subject::Item(item) => {
            context.need_item(turn.world(), item)?;
            turn.edit(item, |item: &mut Item| item.title = title);
        }
        Subject::Person(monster) => {
            context.need_own(turn.world(), subject)?;
            need_title_of_no_player(turn.world(), &title)?;
            turn.edit(monster, |body: &mut Body| body.title = title);
        }
        _ => refuse!("only an item or a monster can be given a title"),
    }
    Ok(())
}

fn own_room(turn: &Turn<Nobody>, context: &ScriptContext, place: &lua::Place) -> Outcome<RoomId> {
    let subject = destination(turn.world(), context, place)?;
    let Subject::Room(room) = subject else { refuse!("that is no room") };
    context.need_own(turn.world(), subject).map(|()| room)
}

pub fn redirect(turn: &mut Turn<Nobody>, context: &ScriptContext, exit: ExitId, to: Option<lua::Place>) -> Outcome {
    context.need_own(turn.world(), Subject::Exit(exit))?;
    let built = turn.world().exit(exit).to;
    // The room that the exit was built to may lie outside the area.
    let is_as_built = |to: &lua::Place| destination(turn.world(), context, to).ok() == built.map(Subject::Room);
    let to = to.filter(|to| !is_as_built(to)).map(|to| own_room(turn, context, &to)).transpose()?;
    turn.edit(exit, |state: &mut ExitState| state.to = to);
    Ok(())
}

/// Gives nil at the area's limit, so that a swarm which breeds by a timer simply stops growing.
pub fn spawn(turn: &mut Turn<Nobody>, context: &ScriptContext, name: &str, room: &lua::Place) -> Outcome<Value> {
    let world = turn.world();
    let (original, room) = (PersonId(context.named(world, Namespace::Person, name)?), own_room(turn, context, room)?);
    if world.spawned_in(context.area).count() >= SPAWNED_LIMIT {
        return Ok(Value::Nil);
    }
    let at_start = world.get::<StartBody>(original).map(|start| start.body.health).filter(|health| *health > 0);
    let health = at_start.unwrap_or_else(|| turn.level_of(original).good_health());
    let spawned = turn.world_mut().spawn(original, room, health);
    Ok(handle_of(turn.world(), Subject::Person(spawned)).into())
}

pub fn remove(turn: &mut Turn<Nobody>, context: &ScriptContext, monster: PersonId) -> Outcome {
    context.need_own(turn.world(), Subject::Person(monster))?;
    if turn.play().is_none() {
        record_start(turn, context.area);
    }
    spill(turn, monster, |_, _| true);
    turn.world_mut().remove_from_play(monster);
    Ok(())
}

/// Gives whether the blow did harm. Nothing happens unless both are alive and in one room.
pub fn attack(turn: &mut Turn<Nobody>, context: &ScriptContext, monster: PersonId, victim: Handle) -> Outcome<bool> {
    let world = turn.world();
    let subject = existing(world, victim)?;
    let Subject::Person(victim) = subject else { refuse!("only a person can be attacked") };
    let is_a_monster = world.person(victim).is_monster();
    context.need_own(world, Subject::Person(monster))?;
    context.need_near(world, Subject::Person(monster))?;
    require!(victim != monster, "a monster cannot attack itself");
    if is_a_monster {
        context.need_own(world, subject)?;
    }
    let is_dead = |person| world.person(person).is_monster() && world.body(person).health <= 0;
    let is_within_reach = world.is_in_room(victim, world.body(monster).room) && !turn.is_away_in_play(victim);
    if !is_within_reach || is_dead(monster) || is_dead(victim) {
        return Ok(false);
    }
    let cause = (is_a_monster || context.is_trusted).then(|| context.cause(world));
    if cause.is_none() {
        add_to_log(turn, context.thing, None, HARMLESS_BLOW, false);
    }
    Ok(turn.acting_as(monster, |turn| attack_as_monster(turn, victim, cause, context.actor)))
}

/// The line runs once this run is over, since it may start other scripts.
pub fn perform(turn: &mut Turn<Nobody>, context: &ScriptContext, player: PersonId, line: &str) -> Outcome {
    context.need_in_area(turn.world(), Subject::Person(player))?;
    let line = Markup::of_area(turn, context.area).unshielded(line).into_owned();
    turn.keep_for_later(Some(player), Event::Perform { script: context.thing, line });
    Ok(())
}
