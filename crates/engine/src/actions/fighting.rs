//! Punches, weapons, wounds and death.

use language::Message;
use text::Style;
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
use crate::view::nouns::{item_noun, object_noun};
use crate::view::people::{condition, condition_sentence, is_protected, is_shielded};
use crate::view::rights::could_control;
use crate::view::wording::always_worded;

/// These are a beginner's twelve punches, each with its power.
const BEGINNERS_PUNCHES: [(i32, Message); 12] = [
    (0, message!("punch-air")),
    (0, message!("punch-high")),
    (0, message!("punch-stumble")),
    (0, message!("punch-blocked")),
    (0, message!("punch-parried")),
    (0, message!("punch-graze")),
    (0, message!("punch-light")),
    (1, message!("punch-jab")),
    (1, message!("punch-ear")),
    (2, message!("punch-ribs")),
    (2, message!("punch-belly")),
    SOLID_PUNCH,
];
const SOLID_PUNCH: (i32, Message) = (2, message!("punch-jaw"));
const AMBUSH: (i32, Message) = (2, message!("punch-ambush"));
const MISS: Message = message!("blow-misses");
const PEACE: Message = message!("peace");
/// After this many tries a blow has knocked loose all that it can, near enough.
const MOST_SLIPS: i32 = 100;

pub fn need_wartime(turn: &Turn) -> Outcome {
    require!(turn.world().globals().wartime, PEACE);
    Ok(())
}

fn need_to_attack(turn: &mut Turn, victim: PersonId) -> Outcome {
    need_wartime(turn)?;
    require!(victim != turn.me(), message!("attack-self"));
    require!(turn.session().settings.frozen_until <= turn.now(), message!("attack-too-soon"));
    need_consent(turn, Harm::Hurt, victim)?;
    mention(turn, &[Subject::Person(victim)]);
    let name = turn.noun_of(victim);
    veto(turn, &Event::Attack(victim))?;
    require!(turn.world().is_in_room(victim, turn.here()), message!("person-gone", name));
    Ok(())
}

pub fn is_wielding(turn: &Turn, weapon: ObjectId) -> bool {
    turn.world().wielded(turn.me()).is_some_and(|item| turn.world().item(item).object == weapon)
}

pub fn fail_to_use(turn: &mut Turn, id: ObjectId, default: Message) {
    let object = turn.world().share::<Object>(id);
    turn.tell_lines(always_worded(Markup::of_area(turn, object.area), &object.use_fail, None, turn.line(default)));
    turn.show_deed(message!("use-fails", item = object_noun(&object, 1)));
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
        let deed = message!("punch-held-back");
        turn.show_deed_towards(victim, deed.clone());
        turn.warn(deed.with("target", turn.noun_of(victim)));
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
fn choose_punch(turn: &mut Turn) -> (i32, Message) {
    if turn.body().is_hiding() {
        AMBUSH
    } else if turn.person().experience < turn.roll() / 3 {
        BEGINNERS_PUNCHES[turn.roll() as usize % BEGINNERS_PUNCHES.len()].clone()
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
        turn.tell_others(condition_sentence(turn, monster));
    }
    if dies {
        drop_everything(turn, monster, |_, _| true);
        react_to(turn, witness, Event::Die { victim: monster, room: turn.here() });
    }
}

fn hit_with(turn: &Turn, victim: PersonId, weapon: &Object) -> Message {
    let weapon =
        turn.world().wielded(turn.me()).map_or_else(|| object_noun(weapon, 1), |item| item_noun(turn.world(), item));
    let hit = message!("hit", weapon);
    hit.with("actor", turn.noun_of(turn.me())).with("target", turn.noun_of(victim))
}

/// Tells the victim and the onlookers that the actor has hit with a weapon.
fn tell_of_hit(turn: &mut Turn, victim: PersonId, weapon: &Object) {
    let (attacker, markup, hit) = (turn.name(), Markup::of_area(turn, weapon.area), hit_with(turn, victim, weapon));
    for line in always_worded(markup, &weapon.extra1, Some(&attacker), turn.line(hit.clone().attribute("felt"))) {
        turn.tell_to(victim, line);
    }
    let seen = always_worded(markup, &weapon.extra2, Some(&attacker), turn.line(hit.attribute("seen")));
    turn.tell_room_lines(turn.here(), &[turn.me(), victim], seen);
}

/// Attacker, victim and onlookers each get their own form of the wording.
fn tell_blow(turn: &mut Turn, victim: PersonId, blow: Message, attacker: &str) {
    let blow = blow.with("actor", attacker).with("target", turn.noun_of(victim));
    turn.tell(blow.clone());
    turn.tell_to(victim, turn.language().styled(Style::Notice, blow.clone().attribute("felt")));
    turn.tell_room(turn.here(), &[turn.me(), victim], blow.attribute("seen"));
}

pub fn start_fighting(turn: &mut Turn, weapon: ObjectId) -> Outcome {
    ask_for_victim(turn, weapon, String::new())
}

/// Asks again and again, until the answer is empty or fighting is no longer possible.
fn ask_for_victim(turn: &mut Turn, weapon: ObjectId, previous: String) -> Outcome {
    if !turn.world().globals().wartime {
        turn.warn(PEACE);
    }
    if !turn.world().globals().wartime || !is_wielding(turn, weapon) {
        return fire(turn, Thing::Object(weapon), "use succeed", &[]);
    }
    let prompt = if previous.is_empty() { message!("ask-attack") } else { message!("ask-attack-again") };
    turn.open(OpenQuestion::new(turn.question(prompt), move |turn, answer| {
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
    require!(!name.is_empty(), message!("attack-nobody"));
    need_wartime(turn)?;
    let victim = occupant(turn, name)?;
    need_to_attack(turn, victim)?;
    let (weapon, here) = (turn.world().share::<Object>(id), turn.here());
    let (attacker, name, markup) = (turn.name(), turn.name_of(victim), Markup::of_area(turn, weapon.area));

    if is_protected(turn, victim) || is_shielded(turn, victim) || turn.roll() > turn.level_of(turn.me()).hit_factor {
        fail_to_use(turn, id, message!("miss", name));
        return Ok(());
    }
    let ambush = turn.body().is_hiding();
    if ambush {
        unhide(turn, turn.me());
        tell_blow(turn, victim, message!("hit-ambush"), &attacker);
    }
    turn.tell_lines(always_worded(
        markup,
        &weapon.use_success,
        Some(&name),
        turn.line(hit_with(turn, victim, &weapon)),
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
        turn.tell(condition_sentence(turn, monster));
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
        turn.notify(turn.me(), message!("own-condition", condition = condition(turn, turn.me())));
        turn.tell_others(condition_sentence(turn, turn.me()));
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
    let object = world.item(item).object;
    let slip = message!("slips", item = item_noun(world, item));
    turn.tell(slip.clone());
    turn.tell_others(slip.attribute("seen").with("actor", turn.name()));
    land(turn, here, item);
    run_label(turn, Thing::Object(object), "drop you", &[]);
}

fn die(turn: &mut Turn, killer: Option<PersonId>) {
    let (name, experience, room) = (turn.name(), turn.person().experience, turn.here());
    let death = message!("die");
    turn.notify(turn.me(), &death);
    turn.tell_others(turn.language().styled(Style::Notice, death.attribute("seen").with("actor", name)));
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
        turn.hint(message!("wake-elsewhere"));
    }
    react_to(turn, Some(killer.unwrap_or(turn.me())), Event::Die { victim: turn.me(), room });
    // Wherever a script takes the dead, nothing follows here.
    let _ = if turn.play().is_some() { follow_death_in_play(turn) } else { react_to_move(turn, room) };
}
