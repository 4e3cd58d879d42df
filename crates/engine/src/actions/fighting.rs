//! Punches, weapons, wounds and death.

use text::{Line, Style};
use world::{Edit, HANDS, Object, ObjectId, ObjectKind, Owner, PersonId, Place, Room, RoomId, Subject, Thing};

use super::endings::follow_death_in_play;
use super::levels::{change_experience, gain_for_killing};
use super::moving::{place_in, react_to_move, unhide};
use super::placing::{drop_everything, has_floor_space, land};
use super::triggers::{fire, mention, react, react_to, run_label, veto};
use crate::outcome::{Outcome, Stop};
use crate::runtime::event::Event;
use crate::runtime::{OpenQuestion, Turn};
use crate::view::at_hand::occupant;
use crate::view::consent::{Cause, Harm, keeps_original_rules, may_harm, need_consent};
use crate::view::markup::Markup;
use crate::view::people::{condition, is_protected, is_shielded};
use crate::view::rights::could_control;
use crate::view::wording::{always_worded, an_item, the_item, the_object};

/// A beginner's twelve punches: the power, and the wording with `{a}` for the attacker, `{s}` for the ending of the
/// attacker's verb, and `{v}` for the victim.
const BEGINNERS_PUNCHES: [(i32, &str); 12] = [
    (0, "{a} swing{s} at {v}, and only stir{s} the air."),
    (0, "{a} aim{s} a fist at {v}, a foot too high."),
    (0, "{a} lunge{s} at {v} and stumble{s} past."),
    (0, "{a} throw{s} a punch at {v}, and it is blocked."),
    (0, "{a} jab{s} at {v}, and the blow is turned aside."),
    (0, "{a} barely graze{s} {v}."),
    (0, "{a} clip{s} {v} too lightly to matter."),
    (1, "{a} land{s} a quick jab on {v}."),
    (1, "{a} cuff{s} {v} on the ear."),
    (2, "{a} thump{s} {v} in the ribs."),
    (2, "{a} wind{s} {v} with a blow to the belly."),
    SOLID_PUNCH,
];
const SOLID_PUNCH: (i32, &str) = (2, "{a} hit{s} {v} squarely on the jaw.");
const AMBUSH: (i32, &str) = (2, "{a} leap{s} out of hiding and strike{s} {v}!");
const MISS: &str = "{a} strike{s} at {v}, but the blow goes wide.";
/// After this many tries a blow has knocked loose all that it can, near enough.
const MOST_SLIPS: i32 = 100;

pub fn need_wartime(turn: &Turn) -> Outcome {
    require!(turn.world().globals().wartime, "The world is at peace. There is no fighting.");
    Ok(())
}

fn need_to_attack(turn: &mut Turn, victim: PersonId) -> Outcome {
    need_wartime(turn)?;
    require!(victim != turn.me(), "You think better of attacking yourself.");
    require!(turn.session().settings.frozen_until <= turn.now(), "You need a moment to recover from your last blow.");
    need_consent(turn, Harm::Hurt, victim)?;
    mention(turn, &[Subject::Person(victim)]);
    let name = turn.opening_name_of(victim);
    veto(turn, &Event::Attack(victim))?;
    require!(turn.world().is_in_room(victim, turn.here()), "{name} is no longer here.");
    Ok(())
}

pub fn is_wielding(turn: &Turn, weapon: ObjectId) -> bool {
    turn.world().wielded(turn.me()).is_some_and(|item| turn.world().item(item).object == weapon)
}

pub fn fail_to_use(turn: &mut Turn, id: ObjectId, default: &str) {
    let object = turn.world().share::<Object>(id);
    turn.tell_lines(always_worded(Markup::of_area(turn, object.area), &object.use_fail, None, default));
    turn.notice(format_args!("tries to use {}, and fails.", the_object(&object)));
}

fn put_off_healing(turn: &mut Turn, person: PersonId) {
    let is_in_the_fight = may_harm(turn, Cause::Player(turn.me()), Harm::Hurt, person);
    if let Some(session) = turn.session_mut_of(person).filter(|_| is_in_the_fight) {
        session.heals_next_pulse = false;
    }
}

pub fn punch(turn: &mut Turn, victim: PersonId) -> Outcome {
    need_to_attack(turn, victim)?;
    if is_shielded(turn, victim) || is_protected(turn, victim) {
        turn.notice_towards(victim, |whom| format!("tries to punch {whom}, and is held back by something unseen."));
        turn.warn(format!("Something unseen protects {}.", turn.name_of(victim)));
        return Err(Stop::Failed);
    }
    let (power, wording) = choose_punch(turn);
    if !turn.body().is_hiding() {
        put_off_healing(turn, victim);
    }
    unhide(turn, turn.me());
    tell_blow(turn, victim, wording, &turn.seen_name());
    turn.freeze(3.0);
    strike(turn, victim, power)
}

/// Gives the power and the wording of the actor's next punch.
fn choose_punch(turn: &mut Turn) -> (i32, &'static str) {
    if turn.body().is_hiding() {
        AMBUSH
    } else if turn.person().experience < turn.roll() / 3 {
        BEGINNERS_PUNCHES[turn.roll() as usize % BEGINNERS_PUNCHES.len()]
    } else {
        SOLID_PUNCH
    }
}

/// The actor is a monster, and strikes one blow with what it wields or else unarmed. Without a cause that may hurt the
/// victim, it misses. Gives whether the victim lost health. `witness` is the player whom scripts hear of it with.
pub fn attack_as_monster(turn: &mut Turn, victim: PersonId, cause: Option<Cause>, witness: Option<PersonId>) -> bool {
    let (world, health) = (turn.world(), turn.world().body(victim).health);
    let is_open_to_harm = world.globals().wartime && !is_protected(turn, victim) && !is_shielded(turn, victim);
    let weapon = world.wielded(turn.me()).filter(|item| world.object_of(*item).kind == ObjectKind::Weapon);
    let cause = cause.filter(|cause| is_open_to_harm && may_harm(turn, *cause, Harm::Hurt, victim));
    let misses = weapon.is_some() && turn.roll() > turn.level_of(turn.me()).hit_factor;
    let Some(cause) = cause.filter(|_| !misses) else {
        tell_blow(turn, victim, MISS, &turn.seen_name());
        return false;
    };
    let power = match weapon {
        Some(weapon) => {
            let weapon = turn.world().share::<Object>(turn.world().item(weapon).object);
            tell_of_hit(turn, victim, &weapon);
            weapon.effective_power()
        }
        None => {
            let (power, wording) = choose_punch(turn);
            tell_blow(turn, victim, wording, &turn.seen_name());
            power
        }
    };
    unhide(turn, turn.me());
    if turn.world().person(victim).is_monster() {
        wound_monster(turn, victim, power.max(0), witness);
        return turn.world().body(victim).health < health;
    }
    turn.session_mut_of(victim).into_iter().for_each(|session| session.heals_next_pulse = false);
    turn.acting_as(victim, |turn| take_hit(turn, power, cause))
}

/// One monster is hit by another.
fn wound_monster(turn: &mut Turn, monster: PersonId, power: i32, witness: Option<PersonId>) {
    let dies = (1..=power).contains(&turn.world().body(monster).health);
    turn.edit_body(monster, |body| body.health = body.health.saturating_sub(power).max(0));
    if power > 0 {
        turn.tell_others(format!("{} is {}.", turn.opening_name_of(monster), condition(turn, monster)));
    }
    if dies {
        drop_everything(turn, monster, |_, _| true);
        react_to(turn, witness, Event::Die { victim: monster, room: turn.here() });
    }
}

/// Tells the victim and the onlookers that the actor has hit with a weapon.
fn tell_of_hit(turn: &mut Turn, victim: PersonId, weapon: &Object) {
    let (attacker, name, markup) = (turn.name(), turn.name_of(victim), Markup::of_area(turn, weapon.area));
    let a = turn.world().wielded(turn.me()).map_or_else(|| weapon.with_article(), |item| an_item(turn, item));
    for line in always_worded(markup, &weapon.extra1, Some(&attacker), format_args!("{attacker} hits you with {a}!")) {
        turn.tell_to(victim, line);
    }
    let seen = always_worded(markup, &weapon.extra2, Some(&attacker), format_args!("{attacker} hits {name} with {a}."));
    turn.tell_room_lines(turn.here(), &[turn.me(), victim], seen);
}

/// Attacker, victim and onlookers each get their own form of the wording.
fn tell_blow(turn: &mut Turn, victim: PersonId, wording: &str, attacker: &str) {
    let name = turn.name_of(victim);
    let word = |attacker: &str, ending: &str, victim: &str| {
        let (before, after) = wording.split_once("{v}").unwrap_or((wording, ""));
        [&before.replace("{s}", ending).replace("{a}", attacker), victim, &after.replace("{s}", ending)].concat()
    };
    turn.tell(word("You", "", &name));
    turn.tell_to(victim, Line::styled(Style::Notice, word(attacker, "s", "you")));
    turn.tell_room(turn.here(), &[turn.me(), victim], word(attacker, "s", &name));
}

pub fn start_fighting(turn: &mut Turn, weapon: ObjectId) -> Outcome {
    ask_for_victim(turn, weapon, String::new())
}

/// Asks again and again, until the answer is empty or fighting is no longer possible.
fn ask_for_victim(turn: &mut Turn, weapon: ObjectId, previous: String) -> Outcome {
    if !turn.world().globals().wartime {
        turn.warn("The world is at peace. There is no fighting.");
    }
    if !turn.world().globals().wartime || !is_wielding(turn, weapon) {
        return fire(turn, Thing::Object(weapon), "use succeed", &[]);
    }
    let prompt = if previous.is_empty() {
        "Attack whom (nothing to stop)? "
    } else {
        "Attack whom (. for the same, nothing to stop)? "
    };
    turn.open(OpenQuestion::new(prompt, move |turn, answer| {
        let answer = answer.map(str::trim).filter(|_| is_wielding(turn, weapon)).unwrap_or_default();
        if answer.is_empty() {
            return fire(turn, Thing::Object(weapon), "use succeed", &[]);
        }
        let name = if answer == "." { previous } else { answer.to_string() };
        turn.attempt(&name, move |turn, name| {
            match turn.all_or_nothing(|turn| attack(turn, weapon, name)) {
                choice @ Err(Stop::Ambiguous { .. }) => return choice,
                outcome => turn.report(outcome),
            }
            ask_for_victim(turn, weapon, name.to_string())
        })
    }))
}

fn attack(turn: &mut Turn, id: ObjectId, name: &str) -> Outcome {
    require!(!name.is_empty(), "Name someone first.");
    need_wartime(turn)?;
    let victim = occupant(turn, name)?;
    need_to_attack(turn, victim)?;
    let (weapon, here) = (turn.world().share::<Object>(id), turn.here());
    let (attacker, name, markup) = (turn.name(), turn.name_of(victim), Markup::of_area(turn, weapon.area));
    let the = turn.world().wielded(turn.me()).map_or_else(|| the_object(&weapon), |item| the_item(turn, item));
    if is_protected(turn, victim) || is_shielded(turn, victim) || turn.roll() > turn.level_of(turn.me()).hit_factor {
        fail_to_use(turn, id, &format!("You miss {name}."));
        return Ok(());
    }
    let ambush = turn.body().is_hiding();
    if ambush {
        unhide(turn, turn.me());
        tell_blow(turn, victim, "{a} leap{s} out of hiding at {v}!", &attacker);
    }
    turn.tell_lines(always_worded(
        markup,
        &weapon.use_success,
        Some(&name),
        format_args!("You hit {name} with {the}."),
    ));
    tell_of_hit(turn, victim, &weapon);
    for witness in turn.world().occupants(here).filter(|person| *person != turn.me()).collect::<Vec<_>>() {
        put_off_healing(turn, witness);
    }

    let experience = turn.person().experience;
    let bonus = match ambush {
        _ if turn.world().person(victim).is_monster() => 0,
        true if experience > 3 * turn.roll() => 3,
        true => 1,
        false => i32::from(experience > 10 * turn.roll()),
    };
    turn.freeze(4.0);
    strike(turn, victim, weapon.effective_power().saturating_add(bonus))
}

fn strike(turn: &mut Turn, victim: PersonId, power: i32) -> Outcome {
    if turn.world().person(victim).is_monster() {
        return strike_monster(turn, victim, power.max(0));
    }
    let attacker = turn.me();
    turn.acting_as(victim, |turn| take_hit(turn, power, Cause::Player(attacker)));
    react(turn, Event::Attack(victim))
}

/// A script can keep someone at their last point of health.
fn lets_die(turn: &mut Turn, victim: PersonId) -> Outcome<bool> {
    match veto(turn, &Event::Die { victim, room: turn.here() }) {
        Err(Stop::Failed) => Ok(false),
        outcome => outcome.map(|()| true),
    }
}

fn strike_monster(turn: &mut Turn, monster: PersonId, mut power: i32) -> Outcome {
    let mut dies = (1..=power).contains(&turn.world().body(monster).health);
    if dies && !lets_die(turn, monster)? {
        dies = false;
        power = turn.world().body(monster).health - 1;
    }
    turn.edit_body(monster, |body| body.health = body.health.saturating_sub(power).max(0));
    if power > 0 {
        turn.tell(format!("{} is {}.", turn.opening_name_of(monster), condition(turn, monster)));
    }
    if dies {
        drop_everything(turn, monster, |_, _| true);
        if is_fair_game(turn, monster) {
            gain_for_killing(turn, turn.world().person(monster).experience);
        }
    }
    fire(turn, Thing::Monster(monster), "attack", &[])?;
    react(turn, Event::Attack(monster))?;
    if dies { react(turn, Event::Die { victim: monster, room: turn.here() }) } else { Ok(()) }
}

/// Whether killing a monster earns the player experience. One that they made, changed or could change earns none. The
/// original asked only who owned it.
fn is_fair_game(turn: &Turn, monster: PersonId) -> bool {
    let (world, thing) = (turn.world(), Thing::Monster(turn.world().original_of(monster)));
    if keeps_original_rules(turn) {
        return !world.owner_of(thing).is(turn.user());
    }
    let has_changed_it = world.program_at(thing).author == turn.user()
        || world.edits_of(thing).any(|edit| *world.read::<Edit>(edit).user == *turn.user());
    let could_claim_it = *world.owner_of(thing) == Owner::Disowned;
    !could_control(turn, thing) && !has_changed_it && !could_claim_it
}

/// The player takes a hit, unless its cause may not harm them. Power is a threshold, not damage: a wound kills at or
/// below it, and otherwise costs 1. Gives whether they were wounded.
pub fn take_hit(turn: &mut Turn, power: i32, cause: Cause) -> bool {
    if !may_harm(turn, cause, Harm::Hurt, turn.me()) {
        return false;
    }
    let armour = turn.world().worn(turn.me()).map_or(0, |worn| turn.world().object_of(worn).effective_power());
    let power = power.saturating_sub((f64::from(armour) * turn.random().f64()).floor() as i32);
    if power <= 0 || is_shielded(turn, turn.me()) {
        return false;
    }
    let is_wounded = turn.roll() < 25 + 30 * power.min(3);
    if is_wounded {
        if turn.body().health <= power {
            if lets_die(turn, turn.me()) == Ok(true) {
                die(turn, if let Cause::Player(attacker) = cause { Some(attacker) } else { None });
            }
            return true;
        }
        turn.edit_body(turn.me(), |body| body.health -= 1);
        let condition = condition(turn, turn.me());
        turn.notify(turn.me(), &format!("You are {condition}."));
        turn.tell_others(format!("{} is {condition}.", turn.name()));
    }
    for _ in 0..power.min(MOST_SLIPS) {
        let slot = turn.roll() as u32 % HANDS as u32;
        knock_loose(turn, slot);
    }
    is_wounded
}

fn knock_loose(turn: &mut Turn, slot: u32) {
    let (world, me, here) = (turn.world(), turn.me(), turn.here());
    let in_use: Vec<ObjectId> =
        world.worn(me).into_iter().chain(world.wielded(me)).map(|item| world.item(item).object).collect();
    let held = world.item_slots(Place::Hands(me)).iter().find(|(own, _)| *own == slot).map(|(_, item)| *item);
    let Some(item) = held.filter(|item| !in_use.contains(&world.item(*item).object) && has_floor_space(world, here))
    else {
        return;
    };
    let (object, the) = (world.item(item).object, text::capitalised(&the_item(turn, item)));
    let verb = if world.item(item).count == 1 { "slips" } else { "slip" };
    turn.tell(format!("{the} {verb} from your hands."));
    turn.tell_others(format!("{the} {verb} from the hands of {}.", turn.name()));
    land(turn, here, item);
    run_label(turn, Thing::Object(object), "drop you", &[]);
}

fn die(turn: &mut Turn, killer: Option<PersonId>) {
    let (name, experience, room) = (turn.name(), turn.person().experience, turn.here());
    turn.notify(turn.me(), "Everything goes dark. You have died.");
    turn.tell_others(Line::styled(Style::Notice, format!("{name} dies, and the body fades away.")));
    if let Some(killer) = killer {
        turn.acting_as(killer, |turn| gain_for_killing(turn, experience));
    }
    drop_everything(turn, turn.me(), |_, _| true);
    let index = turn.rules().level_index(experience);
    let fallen = if turn.rules().levels[index].hidden { index } else { index.saturating_sub(1) };
    change_experience(turn, turn.rules().levels[fallen].experience.min(experience));
    unhide(turn, turn.me());
    if turn.play().is_none() && turn.world().has::<Room>(RoomId::VOID) {
        place_in(turn, turn.me(), RoomId::VOID);
    }
    if turn.play().is_none() {
        turn.hint("You wake somewhere else. Type look.");
    }
    react_to(turn, Some(killer.unwrap_or(turn.me())), Event::Die { victim: turn.me(), room });
    // Wherever a script takes the dead, nothing follows here.
    let _ = if turn.play().is_some() { follow_death_in_play(turn) } else { react_to_move(turn, room) };
}
