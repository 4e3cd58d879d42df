//! What a script can do. Each deed is checked against what the script may reach, and then goes through the action that commands use.

use lua::{Action, Handle, Value};
use text::{Line, Style};
use world::{
    Container, Ending, ExitState, Item, ItemId, MediaKind, Owner, PersonId, Place, Privileges, RoomId, Subject, Text,
    Thing, World,
};

use super::altering::{attack, perform, redirect, remove, retitle, spawn};
use super::context::ScriptContext;
use super::handles::{destination, existing, handle_of, name_of_subject, room_of, subject_of};
use super::media::present;
use super::reading::{copies_with, players_in_area, total};
use crate::actions::boards::enter_score;
use crate::actions::endings::{award, finish};
use crate::actions::equipping::{portion_to_wear, put_on};
use crate::actions::fighting::take_hit;
use crate::actions::levels::{change_experience, heal};
use crate::actions::moving::{go, transport};
use crate::actions::opening::{Operation, operate_by_script};
use crate::actions::placing::{destroy, need_space, transfer};
use crate::actions::speaking::deed_line;
use crate::actions::triggers::react_to;
use crate::actions::voices::{Audience, attributed_source, tell_as_script};
use crate::outcome::Outcome;
use crate::runtime::event::Event;
use crate::runtime::{Nobody, Turn};
use crate::view::at_hand::Portion;
use crate::view::consent::{Harm, lack_of_consent, may_harm};
use crate::view::markup::Markup;
use crate::view::names::exit_of;
use crate::view::people::is_protected;
use crate::view::usage::{COPIES_IN_A_PLAY, has_room_in_play, is_visitor_to, is_within_share, may_have_another_copy};

const MOST_COPIES_AT_ONCE: u32 = 100;
pub const SHARE_USED_UP: &str = "the visitor has had a full share of copies; @area recall fetches them back";
pub const PLAY_IS_FULL: &str = "one play holds at most";

type Acting<'a, 'r> = &'a mut Turn<'r, Nobody>;

pub fn act(turn: Acting, context: &ScriptContext, on: Handle, action: Action) -> Outcome<Value> {
    let (subject, markup) = (existing(turn.world(), on)?, Markup::of_area(turn, context.area));
    match (subject, action) {
        (_, Action::Give { name, count } | Action::Create { name, count }) => {
            return make(turn, context, subject, &name, count);
        }
        (_, Action::Take { name, count }) => return take_away(turn, context, subject, &name, count).map(Value::from),
        (Subject::Person(monster), Action::Go { exit }) => {
            return walk(turn, context, monster, &exit).map(Value::from);
        }
        (Subject::Area(area), Action::Spawn { name, room }) if area == context.area => {
            return spawn(turn, context, &name, &room);
        }
        (Subject::Person(monster), Action::Attack { victim }) => {
            return attack(turn, context, monster, victim).map(Value::from);
        }
        (Subject::Person(monster), Action::Remove) => remove(turn, context, monster)?,
        (_, Action::Perform { line }) => perform(turn, context, player_in(turn.world(), on, "perform")?, &line)?,
        (_, Action::Retitle { title }) => retitle(turn, context, subject, title)?,
        (Subject::Exit(exit), Action::Redirect { to }) => redirect(turn, context, exit, to)?,
        (_, Action::Tell { text, except }) => tell(turn, context, subject, &text, except)?,
        (Subject::Person(monster), Action::Say { text }) => {
            let opening = Line::from(format!("{} says, ", turn.opening_name_of(monster)));
            let said = |line| markup.append(opening.clone(), Style::Speech, &format!("\"{line}\""));
            speak(turn, context, monster, text.lines().map(said).collect())?
        }
        (Subject::Person(monster), Action::Emote { text }) => {
            let lines = text.lines().map(|deed| deed_line(markup, turn.opening_name_of(monster), deed)).collect();
            speak(turn, context, monster, lines)?
        }
        (Subject::Person(person), Action::Wear { item }) => dress(turn, context, person, item)?,
        (Subject::Person(person), Action::Move { to }) => move_person(turn, context, person, &to)?,
        (Subject::Item(item), Action::Move { to }) => move_item(turn, context, item, &to)?,
        (Subject::Item(item), Action::Destroy) => {
            context.need_item(turn.world(), item)?;
            remove_item(turn, Portion::all_of(turn.world(), item));
        }
        (_, Action::Open) => work(turn, context, subject, Operation::Open)?,
        (_, Action::Close) => work(turn, context, subject, Operation::Close)?,
        (_, Action::Lock) => work(turn, context, subject, Operation::Lock)?,
        (_, Action::Unlock) => work(turn, context, subject, Operation::Unlock)?,
        (Subject::Item(item), action @ (Action::Show | Action::Hide)) => {
            context.need_item(turn.world(), item)?;
            let is_on_a_floor = matches!(turn.world().item(item).place, Place::Floor(_));
            require!(is_on_a_floor || action == Action::Show, "only what lies on a floor can be hidden");
            let hidden = if action == Action::Hide { Text::Default } else { Text::None };
            turn.edit(item, |item: &mut Item| item.hidden = hidden);
        }
        (Subject::Item(item), Action::Switch { is_on }) => {
            context.need_item(turn.world(), item)?;
            require!(turn.world().object_of(item).switchable, "{} is not switchable", turn.world().object_of(item).key);
            turn.edit(item, |item: &mut Item| item.is_on = is_on);
        }
        (Subject::Exit(exit), action @ (Action::Show | Action::Hide)) => {
            context.need_own(turn.world(), subject)?;
            turn.edit(exit, |state: &mut ExitState| state.hidden = Some(action == Action::Hide));
        }
        (Subject::Area(area), Action::Score { board, player, points }) if area == context.area => {
            enter_score(turn, area, &board, player_in(turn.world(), player, "have a score")?, points as f64)?
        }
        (_, Action::Award { points }) => {
            context.need_to_know(turn.world(), subject)?;
            award(turn, context.area, player_in(turn.world(), on, "be awarded points")?, points)
        }
        (Subject::Person(player), Action::ShowPicture { name, caption }) => {
            present(turn, context, player, (MediaKind::Picture, &name), caption)?
        }
        (Subject::Person(player), Action::PlaySound { name, caption }) => {
            present(turn, context, player, (MediaKind::Sound, &name), caption)?
        }
        (_, Action::Finish { has_won, text }) => {
            end_game(turn, context, player_in(turn.world(), on, "finish")?, has_won, text)?
        }
        (Subject::Person(person), action) => change_person(turn, context, person, &action)?,
        _ => refuse!("a {} cannot do that", on.kind.name()),
    }
    Ok(Value::Nil)
}

fn tell(turn: Acting, context: &ScriptContext, subject: Subject, text: &str, except: Option<Handle>) -> Outcome {
    let world = turn.world();
    let except = match except.and_then(|except| subject_of(world, except)) {
        Some(Subject::Person(person)) => Some(person),
        _ => None,
    };
    let is_carrier = |person| matches!(context.this, Subject::Item(item) if world.carrier_of(world.item(item).place) == Some(person));
    let audiences = match subject {
        Subject::Person(person) if context.is_actor(subject) || is_carrier(person) => vec![Audience::One(person)],
        Subject::Person(person) => context.need_near(world, subject).map(|()| vec![Audience::One(person)])?,
        Subject::Room(room) => context.need_near(world, subject).map(|()| vec![Audience::Room(room, except)])?,
        _ => context
            .need_own(world, subject)
            .map(|()| players_in_area(turn, context.area).into_iter().map(Audience::One).collect())?,
    };
    let lines: Vec<Line> = text.split('\n').map(|line| Markup::of_area(turn, context.area).line(line)).collect();
    for audience in audiences {
        lines.iter().for_each(|line| tell_as_script(turn, context.thing, audience, line.clone()));
    }
    Ok(())
}

fn speak(turn: Acting, context: &ScriptContext, monster: PersonId, lines: Vec<Line>) -> Outcome {
    context.need_own(turn.world(), Subject::Person(monster))?;
    context.need_near(turn.world(), Subject::Person(monster))?;
    let audience = Audience::Room(turn.world().body(monster).room, None);
    lines.into_iter().for_each(|line| tell_as_script(turn, context.thing, audience, line));
    Ok(())
}

/// False if the exit does not let it pass.
fn walk(turn: Acting, context: &ScriptContext, monster: PersonId, name: &str) -> Outcome<bool> {
    let world = turn.world();
    context.need_own(world, Subject::Person(monster))?;
    let exit = exit_of(world, world.body(monster).room, name)?;
    if world.destination(exit).is_some_and(|to| world.room(to).area != context.area) {
        context.need_trust("walking out of the area")?;
    }
    Ok(turn.acting_as(monster, |turn| turn.all_or_nothing(|turn| go(turn, exit))).is_ok())
}

fn make(turn: Acting, context: &ScriptContext, receiver: Subject, name: &str, count: u32) -> Outcome<Value> {
    let world = turn.world();
    context.need_in_area(world, receiver)?;
    let (object, room) = (context.object(world, name)?, room_of(world, receiver).unwrap_or(RoomId::START));
    let (copies, each) = if world.object(object).stack { (1, count) } else { (count, 1) };
    require!(
        copies <= MOST_COPIES_AT_ONCE,
        "at most {MOST_COPIES_AT_ONCE} copies can be made at once, unless they stack"
    );
    let holder = if let Subject::Person(person) = receiver { Some(person) } else { None };
    let mut people = holder.into_iter().chain(context.set_off_by);
    let visitor = people.find(|person| is_visitor_to(turn, *person, object));
    let (owner, mut made) = (world.object(object).owner.clone(), None);
    for _ in 0..copies {
        let item = |place| Item { count: each, conjured: true, visitor, ..Item::new(object, place) };
        let fits = |place: &Place| need_space(turn.world(), object, each, *place, None).is_ok();
        let item = item(holder.map(Place::Hands).filter(fits).unwrap_or(Place::Floor(room)));
        need_space(turn.world(), object, each, item.place, None)?;
        made = Some(match need_quota_for_copy(turn, &owner, visitor) {
            // It joins a heap when the run ends. Until then the script has a handle to just what it made.
            Ok(()) => turn.world_mut().add_item_apart(item),
            Err(_) if turn.world().heap_for(&item, None).is_some() => turn.world_mut().add_item(item),
            // One hoarder gets nothing more, and does not break a run that serves others.
            Err(_) if visitor == holder && visitor != context.set_off_by && may_have_another_copy(turn, &owner) => {
                break;
            }
            Err(refusal) => return Err(refusal),
        });
    }
    Ok(made.map(|item| handle_of(turn.world(), Subject::Item(item))).into())
}

fn need_quota_for_copy(turn: Acting, owner: &Owner, visitor: Option<PersonId>) -> Outcome {
    require!(has_room_in_play(turn), "{PLAY_IS_FULL} {COPIES_IN_A_PLAY} copies of objects");
    require!(
        *owner == Owner::System || may_have_another_copy(turn, owner),
        "the area's owner has reached the quota of copies of objects; @area recall fetches back those that are astray"
    );
    require!(visitor.is_none_or(|visitor| is_within_share(turn, visitor, owner, 1)), "{SHARE_USED_UP}");
    Ok(())
}

fn take_away(turn: Acting, context: &ScriptContext, person: Subject, name: &str, count: u32) -> Outcome<bool> {
    context.need_in_area(turn.world(), person)?;
    let (copies, mut left) = (copies_with(turn.world(), person, context.object(turn.world(), name)?), count);
    if total(turn.world(), &copies) < count {
        return Ok(false);
    }
    for item in copies.into_iter().rev() {
        let count = turn.world().get::<Item>(item).map_or(0, |item| item.count).min(left);
        if count > 0 {
            remove_item(turn, Portion { item, count });
        }
        left -= count;
    }
    Ok(true)
}

/// What a visitor has put in one of the area's bags is still theirs, and stays with them.
fn remove_item(turn: Acting, portion: Portion) {
    turn.world_mut().unpack(portion.item);
    destroy(turn, portion);
}

fn dress(turn: Acting, context: &ScriptContext, person: PersonId, item: Handle) -> Outcome {
    let Subject::Item(item) = existing(turn.world(), item)? else { refuse!("only an item can be worn") };
    context.need_in_area(turn.world(), Subject::Person(person))?;
    context.need_item(turn.world(), item)?;
    let is_theirs = turn.world().item(item).place.holder() == Some(person);
    if is_theirs && turn.world().item(item).is_worn() {
        return Ok(());
    }
    let count = if is_theirs { portion_to_wear(turn.world(), item).count } else { 1 };
    let item = turn.world_mut().split_heap(item, count);
    if turn.world().carrier_of(turn.world().item(item).place).is_some_and(|carrier| carrier != person) {
        turn.world_mut().unpack_other_areas_things(item);
    }
    // Clothes need no free hand.
    if !is_theirs && turn.world().object_of(item).wearable {
        transfer(turn, item, Place::Clothes(person))?;
    } else {
        if !is_theirs {
            transfer(turn, item, Place::Hands(person))?;
        }
        turn.acting_as(person, |turn| put_on(turn, item))?;
    }
    react_to(turn, Some(person), Event::Wear(item));
    Ok(())
}

fn move_person(turn: Acting, context: &ScriptContext, person: PersonId, to: &lua::Place) -> Outcome {
    let (world, subject) = (turn.world(), Subject::Person(person));
    let Subject::Room(room) = destination(world, context, to)? else { refuse!("a person can be moved only to a room") };
    if world.person(person).is_monster() {
        context.need_own(world, subject)
    } else {
        context.need_in_area(world, subject)
    }?;
    if world.room(room).area != context.area {
        context.need_trust("moving someone out of the area")?;
        let may_move = may_harm(turn, context.cause(world), Harm::Move, person);
        require!(may_move, "{} has not agreed to be moved out of the area by another player", turn.name_of(person));
    }
    turn.acting_as(person, |turn| transport(turn, room))
}

fn move_item(turn: Acting, context: &ScriptContext, item: ItemId, to: &lua::Place) -> Outcome {
    let (world, target) = (turn.world(), destination(turn.world(), context, to)?);
    context.need_item(world, item)?;
    context.need_in_area(world, target)?;
    let place = match target {
        Subject::Room(room) => Place::Floor(room),
        Subject::Person(person) => Place::Hands(person),
        Subject::Item(container) => context.need_own(world, target).map(|()| Place::Inside(container))?,
        _ => refuse!("an item can be moved only to a room, a person or a container"),
    };
    if world.item(item).place != place {
        if world.carrier_of(world.item(item).place).is_some() {
            turn.world_mut().unpack_other_areas_things(item);
        }
        transfer(turn, item, place)?;
    }
    Ok(())
}

fn work(turn: Acting, context: &ScriptContext, subject: Subject, operation: Operation) -> Outcome {
    let world = turn.world();
    context.need_own(world, subject)?;
    if let Subject::Item(item) = subject {
        context.need_item(world, item)?;
        require!(
            world.object_of(item).container != Container::None || world.object_of(item).is_closable(),
            "{} is no container",
            name_of_subject(world, subject)
        );
    }
    if let Subject::Item(bag) = subject
        && (operation == Operation::Lock || (operation == Operation::Close && !world.object_of(bag).is_closable()))
        && let Some(carrier) = world.carrier_of(world.item(bag).place)
        && !may_harm(turn, context.cause(world), Harm::Rob, carrier)
    {
        // To shut a player's things away for good would be to rob them.
        turn.world_mut().unpack_other_areas_things(bag);
    }
    operate_by_script(turn, context.actor, subject, operation);
    Ok(())
}

fn player_in(world: &World, handle: Handle, deed: &str) -> Outcome<PersonId> {
    match existing(world, handle)? {
        Subject::Person(player) if !world.person(player).is_monster() => Ok(player),
        _ => refuse!("only a player can {deed}"),
    }
}

fn end_game(turn: Acting, context: &ScriptContext, player: PersonId, has_won: bool, text: Option<String>) -> Outcome {
    context.need_in_area(turn.world(), Subject::Person(player))?;
    let text = attributed_source(turn, context.thing, &text.unwrap_or_default());
    let ending = if has_won { Ending::Won } else { Ending::Lost };
    turn.acting_as(player, |turn| finish(turn, context.area, ending, &text))
}

/// A victim who has not agreed is spared without an error, so that the run goes on for the others. The player whose
/// deed the run answers is told why.
fn is_allowed(turn: Acting, context: &ScriptContext, harm: Harm, victim: PersonId) -> bool {
    let is_allowed = may_harm(turn, context.cause(turn.world()), harm, victim);
    if !is_allowed && let Some(user) = context.actor.filter(|actor| *actor != victim) {
        turn.notify(user, lack_of_consent(turn, victim));
    }
    is_allowed
}

/// This carries out `hurt`, `heal` and `reward`.
fn change_person(turn: Acting, context: &ScriptContext, person: PersonId, action: &Action) -> Outcome {
    let (world, subject) = (turn.world(), Subject::Person(person));
    let is_monster = world.person(person).is_monster();
    if is_monster { context.need_own(world, subject) } else { context.need_near(world, subject) }?;
    let amount = |points: u32| i32::try_from(points).unwrap_or(i32::MAX);
    match *action {
        Action::Hurt { points } if is_monster => {
            turn.edit_body(person, |body| body.health = body.health.saturating_sub(amount(points)).max(0))
        }
        Action::Heal { points } if is_monster => heal(turn, person, amount(points)),
        Action::Hurt { points } => {
            context.need_trust("hurting a player")?;
            if world.globals().wartime && !is_protected(turn, person) && is_allowed(turn, context, Harm::Hurt, person) {
                let cause = context.cause(turn.world());
                turn.acting_as(person, |turn| take_hit(turn, amount(points), cause));
            }
        }
        Action::Heal { points } => {
            context.need_trust("healing a player").map(|()| heal(turn, person, amount(points)))?
        }
        Action::Reward { points } if !is_monster => {
            let owner = world.owner_of(context.thing);
            let has_privilege = matches!(context.thing, Thing::Monster(monster) if world.person(monster).privileges.has(Privileges::EXPERIENCE));
            require!(
                *owner == Owner::System || has_privilege,
                "rewarding needs a monster that has the Experience privilege"
            );
            require!(
                !world.area(context.area).includes(turn.user_of(person)),
                "a script cannot reward the builders of its area"
            );
            let wanted = i64::from(world.person(person).experience).saturating_add(points).clamp(0, i32::MAX.into());
            if points >= 0 || is_allowed(turn, context, Harm::Rob, person) {
                turn.acting_as(person, |turn| change_experience(turn, wanted as i32));
            }
        }
        _ => refuse!("that cannot be done to {}", name_of_subject(world, subject)),
    }
    Ok(())
}
