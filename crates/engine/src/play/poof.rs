//! Teleporting.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] =
    &[Command::new(&["poof"], "ROOM | PERSON", Engine::poof).also(&["teleport"]).help(
        "Jump between two rooms that you own. With the Poof privilege, jump anywhere or send someone else.",
        "poof attic",
    )];

impl Engine {
    fn poof(&mut self, argument: &str) -> Outcome {
        if !self.has(Privileges::POOF) {
            return self.given_or_ask(argument, "To which room? ", Engine::poof_between_own_rooms);
        }
        let room = self.match_room(argument).one().filter(|_| !argument.is_empty());
        let person = self.match_occupant(argument).one().filter(|_| !argument.is_empty());
        match (room, person) {
            (Some(room), None) => self.teleport(room),
            (None, Some(person)) => self.ask_where_to_send(person),
            (None, None) if !argument.is_empty() => refuse!("That names no one room, and nobody here."),
            _ => self.open(Question::new("Whom (nothing for yourself)? ", |engine, answer| {
                match answer.map(str::trim) {
                    None => engine.never_mind(),
                    Some("") => engine.ask_where_to_send(engine.me),
                    Some(name) => engine.attempt(name, |engine, name| engine.ask_where_to_send(engine.occupant(name)?)),
                }
            })),
        }
    }

    fn poof_between_own_rooms(&mut self, name: &str) -> Outcome {
        let room = self.any_room(name)?;
        let owned = [self.here(), room].iter().all(|room| self.world.room(*room).owner.is(self.user()));
        require!(owned, "Without the Poof privilege you can jump only from one room of your own to another.");
        self.teleport(room)
    }

    fn ask_where_to_send(&mut self, person: PersonId) -> Outcome {
        self.ask("To which room? ", move |engine, name| {
            engine.need(Privileges::POOF)?;
            if person == engine.me {
                return engine.teleport(engine.any_room(name)?);
            }
            let room = engine.match_room(name).one().ok_or_else(|| refusal!("That names no one room."))?;
            engine.send(person, room)
        })
    }

    fn send(&mut self, person: PersonId, room: RoomId) -> Outcome {
        let name = self.name_of(person);
        require!(self.visible_occupants(self.here()).any(|other| other == person), "{name} is no longer here.");
        require!(!self.is_shielded(person), "{name} is shielded, and stays put.");
        self.tell(format!("You wave {name} away to {}.", self.world.room(room).name));
        self.notice_towards(person, |whom| format!("waves {whom} away in a swirl of smoke."));
        if self.world.person(person).is_monster() {
            self.place_in(person, room);
        } else {
            // What the victim's scripts do to the victim is no reason to stop the sender.
            let _ = self.acting_as(person, |engine| engine.teleport(room));
        }
        Ok(())
    }

    pub(crate) fn teleport(&mut self, to: RoomId) -> Outcome {
        let (first_room, key) = (self.here(), self.world.room(to).key.clone());
        let target = [("target", key.as_str())];
        // If one of these moves the player, the poof still happens, from there.
        let _ =
            self.fire(Thing::Room(first_room), "poof out", &target).and_then(|()| self.fire_monsters("leave", &target));

        self.tell_poof(Passage::Leaving, "vanishes in a puff of smoke.");
        if to != self.here() {
            self.place_in(self.me, to);
        }
        self.tell_poof(Passage::Arriving, "appears in a puff of smoke.");
        self.fire(Thing::Room(first_room), "escaped", &[])?;
        self.look_around()?;
        self.fire(Thing::Room(to), "poof in", &[])?;
        self.fire_monsters("enter", &[])
    }

    fn tell_poof(&mut self, passage: Passage, deed: &str) {
        if !self.body().is_hiding() {
            return self.tell_passage(self.here(), passage, vec![format!("{} {deed}", self.seen_name()).into()]);
        }
        for observer in self.world.occupants(self.here()).filter(|person| *person != self.me).collect::<Vec<_>>() {
            if self.roll() > 50 {
                self.tell_to(observer, "A wisp of smoke drifts out of a dark corner.");
            }
        }
    }
}
