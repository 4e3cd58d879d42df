//! What happens to a player every 81 seconds.

use crate::prelude::*;

const FIRST_NOISES: [&str; 3] = ["Somewhere, water drips.", "A draught brushes past you.", "Far away, a door closes."];
const SECOND_NOISES: [&str; 3] = [
    "Your ears ring for a moment.",
    "You feel that you have forgotten something.",
    "A shadow flickers at the edge of your sight.",
];
const MIDNIGHT: [&str; 2] =
    ["A distant bell tolls twelve. It is midnight.", "The night turns over. A new day has begun."];

impl Engine {
    pub(crate) fn pulse(&mut self) -> Outcome {
        if self.roll() <= 2 {
            self.make_room_noise();
        }
        self.session_mut().heals_next_pulse ^= true;
        if !self.session().heals_next_pulse {
            self.heal_with_time();
        }
        let fell = self.try_trapdoor();
        self.report(fell);
        self.try_teleport_ring()
    }

    pub(crate) fn strike_midnight(&mut self) {
        let announcement = self.pick(&MIDNIGHT);
        self.tell(announcement);
    }

    pub(crate) fn first_room_noise(&mut self) -> Vec<Line> {
        let built_in = self.pick(&FIRST_NOISES);
        always_worded(&self.room().noise, None, built_in)
    }

    fn make_room_noise(&mut self) {
        let here = self.here();
        // Every player in a crowd has a pulse, so only the one whose pulse it is hears the noise.
        let audience: Vec<PersonId> =
            if self.is_crowded(here) { vec![self.me] } else { self.world.occupants(here).collect() };
        let roll = self.roll();
        let (first, built_in) = (self.first_room_noise(), self.pick(&SECOND_NOISES));
        for listener in audience {
            let lines = match roll {
                0..=40 => first.clone(),
                41..=60 => always_worded(&self.room().noise2, Some(&self.name_of(listener)), built_in),
                _ => return,
            };
            lines.into_iter().for_each(|line| self.tell_to(listener, line));
        }
    }

    fn heal_with_time(&mut self) {
        let good = self.level_of(self.me).good_health();
        if self.body().health < good {
            let ring = if self.wields(self.me, ObjectKind::HealthRing) { good / 5 } else { 0 };
            self.heal(self.me, good / 10 + 1 + ring);
            self.tell(format!("You feel better. You are {}.", self.condition(self.me)));
        }
    }

    fn try_trapdoor(&mut self) -> Outcome {
        let room = self.room();
        let (chance, Some(direction)) = (room.trap_chance, room.trapdoor) else { return Ok(()) };
        let exempt = self.body().holds(room.magic) || self.is_shielded(self.me) || self.session().activity.is_some();
        if exempt || chance <= 0 || self.roll() > chance {
            return Ok(());
        }
        self.unhide(self.me);
        self.pass(direction)
    }

    fn try_teleport_ring(&mut self) -> Outcome {
        let Some(ring) = self
            .body()
            .wielded
            .filter(|_| self.wields(self.me, ObjectKind::TeleportRing) && !self.is_shielded(self.me))
        else {
            return Ok(());
        };
        let passed_over = (0..).take_while(|_| self.roll() >= 30).count();
        let Some(room) =
            self.world.all::<Room>().nth_back(passed_over).map(|(id, _)| id).filter(|room| *room != self.here())
        else {
            return Ok(());
        };
        self.tell_lines(worded(
            &self.world.object(ring).extra1,
            None,
            "Your ring tugs at your hand, and the world lurches.",
        ));
        self.teleport(room)
    }
}
