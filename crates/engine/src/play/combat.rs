//! Punches, weapons, wounds and death.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[Command::new(&["punch"], "PERSON", Engine::punch)
    .asks("Punch whom? ")
    .also(&["hit", "attack", "kill"])
    .help("Attack with your bare hands. To fight with a weapon, wield it and use it.", "punch troll")];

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
/// After this many tries a blow has knocked loose all that it can, near enough.
const MOST_SLIPS: i32 = 100;

impl Engine {
    fn victim(&self, name: &str) -> Outcome<PersonId> {
        require!(self.world.globals().wartime, "The world is at peace. There is no fighting.");
        let victim = self.occupant(name)?;
        require!(victim != self.me, "You think better of attacking yourself.");
        Ok(victim)
    }

    fn punch(&mut self, name: &str) -> Outcome {
        let victim = self.victim(name)?;
        if self.is_shielded(victim) || self.is_protected(victim) {
            self.notice_towards(victim, |whom| format!("tries to punch {whom}, and is held back by something unseen."));
            refuse!("Something unseen protects {}.", self.name_of(victim));
        }
        let (power, wording) = if self.body().is_hiding() {
            AMBUSH
        } else if self.person().experience < self.roll() / 3 {
            BEGINNERS_PUNCHES[self.roll() as usize % BEGINNERS_PUNCHES.len()]
        } else {
            SOLID_PUNCH
        };
        if !self.body().is_hiding() {
            self.session_mut_of(victim).heals_next_pulse = false;
        }
        self.unhide(self.me);
        self.tell_blow(victim, wording, &self.seen_name());
        self.freeze(3.0);
        self.strike(victim, power)
    }

    /// Attacker, victim and onlookers each get their own form of the wording.
    fn tell_blow(&mut self, victim: PersonId, wording: &str, attacker: &str) {
        let name = self.name_of(victim);
        let word = |attacker: &str, ending: &str, victim: &str| {
            let (before, after) = wording.split_once("{v}").unwrap_or((wording, ""));
            [&before.replace("{s}", ending).replace("{a}", attacker), victim, &after.replace("{s}", ending)].concat()
        };
        self.tell(word("You", "", &name));
        self.tell_to(victim, Line::styled(Style::Notice, word(attacker, "s", "you")));
        self.tell_room(self.here(), &[self.me, victim], word(attacker, "s", &name));
    }

    pub(crate) fn start_fighting(&mut self, weapon: ObjectId) -> Outcome {
        self.ask_for_victim(weapon, String::new())
    }

    /// Asks again and again, until the answer is empty or fighting is no longer possible.
    fn ask_for_victim(&mut self, weapon: ObjectId, previous: String) -> Outcome {
        if !self.world.globals().wartime {
            self.warn("The world is at peace. There is no fighting.");
        }
        if !self.world.globals().wartime || self.body().wielded != Some(weapon) {
            return self.fire(Thing::Object(weapon), "use succeed", &[]);
        }
        let prompt = if previous.is_empty() {
            "Attack whom (nothing to stop)? "
        } else {
            "Attack whom (. for the same, nothing to stop)? "
        };
        self.open(Question::new(prompt, move |engine, answer| {
            let answer = answer.map(str::trim).filter(|_| engine.body().wielded == Some(weapon)).unwrap_or_default();
            if answer.is_empty() {
                return engine.fire(Thing::Object(weapon), "use succeed", &[]);
            }
            let name = if answer == "." { previous } else { answer.to_string() };
            engine.attempt(&name, move |engine, name| {
                match engine.attack(weapon, name) {
                    choice @ Err(Stop::Ambiguous { .. }) => return choice,
                    outcome => engine.report(outcome),
                }
                engine.ask_for_victim(weapon, name.to_string())
            })
        }))
    }

    fn attack(&mut self, id: ObjectId, name: &str) -> Outcome {
        require!(!name.is_empty(), "Name someone first.");
        let victim = self.victim(name)?;
        let (weapon, here) = (self.world.share::<Object>(id), self.here());
        let (attacker, name, the) = (self.name(), self.name_of(victim), self.the(id));
        if self.is_protected(victim) || self.is_shielded(victim) || self.roll() > self.level_of(self.me).hit_factor {
            self.fail_to_use(id, &format!("You miss {name}."));
            return Ok(());
        }
        let ambush = self.body().is_hiding();
        if ambush {
            self.unhide(self.me);
            self.tell_blow(victim, "{a} leap{s} out of hiding at {v}!", &attacker);
        }
        self.tell_lines(always_worded(&weapon.use_success, Some(&name), format_args!("You hit {name} with {the}.")));
        let (a, onlookers) = (self.a(id), [self.me, victim]);
        for line in always_worded(&weapon.extra1, Some(&attacker), format_args!("{attacker} hits you with {a}!")) {
            self.tell_to(victim, line);
        }
        self.tell_room_lines(
            here,
            &onlookers,
            always_worded(&weapon.extra2, Some(&attacker), format_args!("{attacker} hits {name} with {a}.")),
        );
        for witness in self.world.occupants(here).filter(|person| *person != self.me).collect::<Vec<_>>() {
            self.session_mut_of(witness).heals_next_pulse = false;
        }

        let experience = self.person().experience;
        let bonus = match ambush {
            _ if self.world.person(victim).is_monster() => 0,
            true if experience > 3 * self.roll() => 3,
            true => 1,
            false => i32::from(experience > 10 * self.roll()),
        };
        self.freeze(4.0);
        self.strike(victim, weapon.power.saturating_add(bonus))
    }

    fn strike(&mut self, victim: PersonId, power: i32) -> Outcome {
        if self.world.person(victim).is_monster() {
            return self.strike_monster(victim, power.max(0));
        }
        let attacker = self.me;
        self.acting_as(victim, |engine| engine.take_hit(power, Some(attacker)));
        Ok(())
    }

    fn strike_monster(&mut self, monster: PersonId, power: i32) -> Outcome {
        let was_alive = self.world.body(monster).health > 0;
        self.edit_body(monster, |body| body.health = body.health.saturating_sub(power).max(0));
        if power > 0 {
            self.tell(format!("{} is {}.", self.name_of(monster), self.condition(monster)));
        }
        if was_alive && self.world.body(monster).health == 0 {
            self.drop_everything(monster);
            if !self.world.owner_of(Thing::Monster(monster)).is(self.user()) {
                self.gain_for_killing(self.world.person(monster).experience);
            }
        }
        self.fire(Thing::Monster(monster), "attack", &[])
    }

    /// The player takes a hit. Power is a threshold, not damage: a wound kills at or below it, and otherwise costs 1.
    pub(crate) fn take_hit(&mut self, power: i32, attacker: Option<PersonId>) {
        let armour = self.body().worn.map_or(0, |worn| self.world.object(worn).power);
        let power = power.saturating_sub((f64::from(armour) * self.random.f64()).floor() as i32);
        if power <= 0 || self.is_shielded(self.me) {
            return;
        }
        if self.roll() < 25 + 30 * power.min(3) {
            if self.body().health <= power {
                return self.die(attacker);
            }
            self.edit_body(self.me, |body| body.health -= 1);
            let condition = self.condition(self.me);
            self.notify(self.me, &format!("You are {condition}."));
            self.tell_others(format!("{} is {condition}.", self.name()));
        }
        for _ in 0..power.min(MOST_SLIPS) {
            let slot = self.roll() as usize % HANDS;
            self.knock_loose(slot);
        }
    }

    fn knock_loose(&mut self, slot: usize) {
        let (body, here) = (self.body(), self.here());
        let loose = body.hands.0[slot].filter(|object| ![body.worn, body.wielded].contains(&Some(*object)));
        let Some(object) = loose.filter(|_| self.has_floor_space(here)) else { return };
        self.edit_body(self.me, |body| body.release(slot));
        let the = text::capitalised(&self.the(object));
        self.tell(format!("{the} slips from your hands."));
        self.tell_others(format!("{the} slips from the hands of {}.", self.name()));
        self.land(here, object);
        self.run_label(Thing::Object(object), "drop you", &[]);
    }

    fn die(&mut self, killer: Option<PersonId>) {
        let (name, experience) = (self.name(), self.person().experience);
        self.notify(self.me, "Everything goes dark. You have died.");
        self.tell_others(Line::styled(Style::Notice, format!("{name} dies, and the body fades away.")));
        if let Some(killer) = killer {
            self.acting_as(killer, |engine| engine.gain_for_killing(experience));
        }
        self.drop_everything(self.me);
        let index = self.rules.level_index(experience);
        let fallen = if self.rules.levels[index].hidden { index } else { index.saturating_sub(1) };
        self.change_experience(self.rules.levels[fallen].experience.min(experience));
        self.unhide(self.me);
        if self.world.has::<Room>(RoomId::VOID) {
            self.place_in(self.me, RoomId::VOID);
        }
        self.hint("You wake somewhere else. Type look.");
    }
}
