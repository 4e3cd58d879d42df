//! Picking things up, putting them down, and handing them over.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["get"], "OBJECTS", Engine::get).also(&["take"]).help("Pick something up.", "get lamp"),
    Command::new(&["drop"], "OBJECTS", Engine::drop_objects)
        .asks("Drop what? ")
        .help("Put something down.", "drop lamp"),
    Command::added(&["give"], "OBJECT to PLAYER", Engine::give)
        .asks("Give what to whom? ")
        .help("Hand something to another player.", "@give lamp to Aino"),
    Command::new(&["inventory", "i"], "[PEOPLE]", Engine::inventory)
        .help("List what you carry, or what someone here does.", "inventory"),
];

/// A floor with this many objects refuses more from commands and scripts. It still takes what falls.
pub(crate) const FLOOR_LIMIT: usize = 100;
const NOT_HELD: &str = "You are not holding {}.";

impl Engine {
    fn get(&mut self, list: &str) -> Outcome {
        let lying = self.object_names(self.world.floor(self.here()).visible_objects());
        if list.is_empty() {
            let mut names: Vec<&str> = lying.iter().map(|(_, name)| *name).collect();
            names.sort();
            names.dedup();
            self.tell(format!(
                "You could pick up: {}.",
                if names.is_empty() { "nothing".to_string() } else { names.join(", ") }
            ));
            return self.ask("Get what? ", Engine::get);
        }
        let objects = match select_some(list, &lying, "You see no {} here to pick up.") {
            Err(Stop::Refused(_)) if self.detail(list).is_some() => {
                refuse!("That is part of the room. You can only look at it.")
            }
            objects => objects?,
        };
        self.for_each(objects, Engine::get_one)
    }

    fn get_one(&mut self, id: ObjectId) -> Outcome {
        let (here, object, the) = (self.here(), self.world.share::<Object>(id), self.the(id));
        let Some(slot) = self.world.floor(here).find_visible(id) else { refuse!("You no longer see {the}.") };
        if object.sticky || (object.get_needs.is_some() && !self.body().holds(object.get_needs)) {
            if object.kind == ObjectKind::Trap {
                self.spring_trap(id);
            } else {
                let reason =
                    if object.sticky { "You cannot take" } else { "You need something else before you can take" };
                self.tell_lines(always_worded(&object.get_fail, None, format_args!("{reason} {the}.")));
                self.notice(format_args!("tries to take {the}, and cannot."));
            }
            let survived = if self.here() == here { Ok(()) } else { Err(Stop::Moved) };
            return self.fire(Thing::Object(id), "get fail", &[]).and(survived);
        }
        require!(!self.body().hands.is_full(), "Your hands are full. Drop something before you take {the}.");
        self.edit_floor(here, |floor| floor.take(slot));
        self.edit_body(self.me, |body| body.hands.put(id));
        self.notice(format_args!("picks up {}.", self.a(id)));
        self.tell_lines(always_worded(&object.get_success, None, format_args!("You pick up {the}.")));
        self.fire(Thing::Object(id), "get succeed", &[])
    }

    fn spring_trap(&mut self, id: ObjectId) {
        let (trap, the, name) = (self.world.share::<Object>(id), self.the(id), self.name());
        self.tell_lines(always_worded(&trap.get_fail, None, format_args!("You reach for {the}, and it bites you!")));
        let seen = always_worded(&trap.extra1, Some(&name), format_args!("{name} reaches for {the}, and is bitten."));
        self.tell_room_lines(self.here(), &[self.me], seen);
        self.take_hit(trap.power, None);
    }

    fn drop_objects(&mut self, list: &str) -> Outcome {
        let objects = select_some(list, &self.object_names(self.body().hands.objects()), NOT_HELD)?;
        self.for_each(objects, Engine::drop_one)
    }

    fn drop_one(&mut self, id: ObjectId) -> Outcome {
        let (here, the, a) = (self.here(), self.the(id), self.a(id));
        self.need_to_part_with(id)?;
        require!(self.has_floor_space(here), "There is no room to put {the} down.");
        let dropped = self.room().dropped.clone();
        self.tell_lines(always_worded(&dropped, Some(&a), format_args!("You drop {the}.")));
        self.notice(format_args!("drops {a}."));
        self.tell_room_lines(here, &[self.me], written(&dropped, Some(&a)));
        self.let_go(self.me, id);
        self.land(here, id);
        self.fire(Thing::Object(id), "drop succeed", &[])
    }

    fn need_to_part_with(&self, id: ObjectId) -> Outcome {
        require!(self.body().hands.holds(id), "You no longer hold {}.", self.the(id));
        require!(!self.world.object(id).sticky, "You cannot let go of {}.", self.the(id));
        Ok(())
    }

    fn give(&mut self, argument: &str) -> Outcome {
        let split = argument.rsplit_once(" to ").or_else(|| argument.rsplit_once(' '));
        let (object, receiver) = split.ok_or_else(|| refusal!("Say what and to whom, as in: give lamp to Aino"))?;
        let id = by_words(object, self.object_names(self.body().hands.objects())).require(object, NOT_HELD)?;
        let receiver = self.occupant(receiver)?;
        let (name, a) = (self.name_of(receiver), self.a(id));
        require!(receiver != self.me, "You have it already.");
        require!(
            !self.world.person(receiver).is_monster(),
            "Only players take things by hand. Try dropping it for {name}."
        );
        require!(self.is_connected(receiver) && !self.ignores(receiver, self.me), "{name} does not take it.");
        require!(!self.world.body(receiver).hands.is_full(), "{name} has no free hand.");
        self.need_to_part_with(id)?;
        self.let_go(self.me, id);
        self.edit_body(receiver, |body| body.hands.put(id));
        self.tell(format!("You give {} to {name}.", self.the(id)));
        self.notice_towards(receiver, |whom| format!("gives {a} to {whom}."));
        Ok(())
    }

    fn inventory(&mut self, list: &str) -> Outcome {
        if list.is_empty() {
            if self.body().is_hiding() {
                self.maybe_make_noise(50)
            } else {
                self.notice("goes through their belongings.")
            }
            self.tell(self.belongings_sentence(self.me, "You carry"));
            return Ok(());
        }
        for person in select_some(
            list,
            &self.person_names(self.visible_occupants(self.here())),
            "You see nobody called {} here.",
        )? {
            self.notice_towards(person, |whom| format!("looks at {whom}."));
            self.tell(self.belongings_sentence(person, &format!("{} carries", self.name_of(person))));
        }
        Ok(())
    }

    fn belongings_sentence(&self, person: PersonId, opening: &str) -> Line {
        let belongings = self.belongings(person);
        let mut line = Line::from(opening);
        for (index, belonging) in belongings.iter().enumerate() {
            let separator =
                [" ", ", ", " and "][usize::from(index > 0) + usize::from(index > 0 && index + 1 == belongings.len())];
            let object = self.world.object(belonging.id);
            line = line.plain(separator).plain(object.article_prefix()).link(
                Style::Object,
                &object.name,
                format!("look {}", object.key),
            );
            line = line.plain(if belonging.worn {
                " (worn)"
            } else if belonging.wielded {
                " (wielded)"
            } else {
                ""
            });
        }
        line.plain(if belongings.is_empty() { " nothing." } else { "." })
    }

    /// Where something put down in a room comes to lie.
    fn landing_place(&self, room: RoomId) -> RoomId {
        self.world.room(room).drop_to.filter(|to| self.world.has::<Room>(*to)).unwrap_or(room)
    }

    pub(crate) fn has_floor_space(&self, room: RoomId) -> bool {
        [room, self.landing_place(room)].iter().all(|room| self.world.floor(*room).count() < FLOOR_LIMIT)
    }

    /// Puts a copy down in a room, or in the room that its drops go to.
    pub(crate) fn land(&mut self, room: RoomId, object: ObjectId) {
        let place = self.landing_place(room);
        self.edit_floor(place, |floor| floor.put(Lying::visible(object)));
        if place != room {
            let a = self.a(object);
            let lines =
                worded(&self.world.room(room).bounced, Some(&a), format_args!("{} bounces in.", text::capitalised(&a)));
            self.tell_room_lines(place, &[], lines);
        }
    }

    /// Takes one copy out of someone's hands, first putting it away if it is in use. False if none is held.
    pub(crate) fn let_go(&mut self, person: PersonId, object: ObjectId) -> bool {
        let body = self.world.body(person);
        let Some(slot) = body.hands.find(object) else { return false };
        let (worn, wielded) = (body.worn == Some(object), body.wielded == Some(object));
        if worn {
            self.acting_as(person, Engine::take_off);
        }
        if wielded {
            self.acting_as(person, Engine::put_away);
        }
        self.edit_body(person, |body| body.release(slot));
        true
    }

    /// Empties someone's hands on to the floor, and gives what fell.
    pub(crate) fn spill(&mut self, person: PersonId) -> Vec<ObjectId> {
        let body = self.world.body(person);
        let (room, objects): (_, Vec<ObjectId>) = (body.room, body.hands.objects().collect());
        self.edit_body(person, |body| body.release_all(|_| true));
        objects.iter().for_each(|object| self.land(room, *object));
        objects
    }

    /// At a quit or a death, each object fires `drop you` as it lands. True if anything fell.
    pub(crate) fn drop_everything(&mut self, person: PersonId) -> bool {
        let mut fell = false;
        for slot in 0..HANDS {
            if let Some(object) = self.edit_body(person, |body| body.release(slot)) {
                self.land(self.world.body(person).room, object);
                self.run_label(Thing::Object(object), "drop you", &[]);
                fell = true;
            }
        }
        // A script may have put something back in a hand.
        !self.spill(person).is_empty() || fell
    }
}
