//! Hiding and searching.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["hide"], "[OBJECTS]", Engine::hide)
        .help("Hide yourself while nobody is watching, or hide something that lies here.", "hide key"),
    Command::new(&["reveal"], "", Engine::reveal).help("Come out of hiding.", "reveal"),
    Command::new(&["search"], "", Engine::search)
        .not_while_hiding()
        .help("Look for hidden objects, exits and people. It often takes several tries.", "search"),
];

const DEEPEST: i32 = 4;
/// The original picked among ten slots, which gives a lone hider about even odds. A fuller room keeps those odds.
const SEARCHED_SLOTS: u32 = 10;
const NOISES: [&str; 3] =
    ["Something rustles nearby.", "You hear a muffled breath.", "A board creaks, though nobody seems to move."];

impl Engine {
    pub(crate) fn need_to_be_in_view(&mut self) -> Outcome {
        if self.body().is_hiding() {
            self.maybe_make_noise(50);
            refuse!("You cannot do that while hiding. Type reveal to come out.");
        }
        Ok(())
    }

    pub(crate) fn maybe_make_noise(&mut self, threshold: i32) {
        if self.roll() > threshold {
            let noise = self.pick(&NOISES);
            self.tell_others(noise);
        }
    }

    pub(crate) fn unhide(&mut self, person: PersonId) {
        self.edit_body(person, |body| body.hiding = 0);
    }

    fn hide(&mut self, list: &str) -> Outcome {
        if !list.is_empty() {
            return self.hide_objects(list);
        }
        require!(
            self.visible_occupants(self.here()).all(|person| person == self.me),
            "You cannot hide while someone is watching."
        );
        let depth = self.body().hiding;
        if self.roll() <= 25 {
            self.tell(if depth == 0 { "You find no good place to hide." } else { "You find no better place to hide." });
            return Ok(());
        }
        self.edit_body(self.me, |body| body.hiding = depth.saturating_add(1).clamp(1, DEEPEST));
        if depth == 0 {
            self.tell("You slip out of sight.");
            self.notice("slips out of sight.");
        } else {
            self.tell(if depth < DEEPEST {
                "You hide a little better."
            } else {
                "You are as well hidden as you can be."
            });
            let noise = self.first_room_noise();
            self.tell_room_lines(self.here(), &[self.me], noise);
        }
        Ok(())
    }

    fn hide_objects(&mut self, list: &str) -> Outcome {
        let held = select(list, &self.object_names(self.body().hands.objects()), "").is_ok_and(|held| !held.is_empty());
        let objects = match select_some(
            list,
            &self.object_names(self.world.floor(self.here()).objects()),
            "You see no {} here to hide.",
        ) {
            Err(Stop::Refused(_)) if held => refuse!("Drop it first, then hide it."),
            objects => objects?,
        };
        self.hide_next(objects.into_iter())
    }

    fn hide_next(&mut self, mut objects: std::vec::IntoIter<ObjectId>) -> Outcome {
        let Some(object) = objects.next() else { return Ok(()) };
        let room = self.here();
        self.tell(format!("Write what the finder of {} will see, or nothing for the usual words.", self.the(object)));
        self.edit_text(&Text::None, None, move |engine, text| {
            let floor = engine.world.floor(room);
            let slot = floor.find_visible(object).or_else(|| floor.find(object)).filter(|_| engine.here() == room);
            let Some(slot) = slot else { refuse!("You no longer see {}.", engine.the(object)) };
            engine
                .edit_floor(room, |floor| floor.set_hidden(slot, if text.is_written() { text } else { Text::Default }));
            engine.tell(format!("You hide {}.", engine.the(object)));
            engine.notice(format_args!("hides {}.", engine.a(object)));
            engine.hide_next(objects)
        })
    }

    fn reveal(&mut self, _: &str) -> Outcome {
        require!(self.body().is_hiding(), "You are not hiding.");
        self.unhide(self.me);
        self.tell("You step out of hiding.");
        self.notice("steps out of hiding.");
        Ok(())
    }

    fn search(&mut self, _: &str) -> Outcome {
        let found_something = match self.roll() {
            1..=20 => self.find_objects(),
            21..=40 => self.find_exit(),
            41..=60 if self.find_person() => return Ok(()),
            _ => false,
        };
        if found_something {
            self.notice("searches, and finds something.");
        } else {
            self.tell("You search, and find nothing this time.");
            self.notice("searches the place.");
        }
        Ok(())
    }

    fn find_objects(&mut self) -> bool {
        let (here, mut found) = (self.here(), false);
        for (slot, lying) in self.world.share::<Floor>(here).slots().filter(|(_, lying)| !lying.is_visible()) {
            self.tell_lines(always_worded(&lying.hidden, None, format_args!("You find {}.", self.a(lying.object))));
            self.edit_floor(here, |floor| floor.set_hidden(slot, Text::None));
            found = true;
        }
        found
    }

    fn find_exit(&mut self) -> bool {
        for _ in 0..4 {
            let direction = self.random_direction();
            let exit = &self.room().exits[direction];
            if !exit.hidden.is_none() && !self.session().found_exits.contains(&direction) {
                let way = if exit.alias.is_empty() { direction.word() } else { &exit.alias };
                self.tell_lines(always_worded(&exit.hidden, None, format_args!("You find a hidden way: {way}.")));
                self.session_mut().found_exits.push(direction);
                return true;
            }
        }
        false
    }

    pub(crate) fn random_direction(&mut self) -> Direction {
        Direction::ALL[self.random.u32(..6) as usize]
    }

    fn find_person(&mut self) -> bool {
        let hiders: Vec<PersonId> =
            self.world.occupants(self.here()).filter(|person| self.world.body(*person).is_hiding()).collect();
        let slots = SEARCHED_SLOTS.max(hiders.len() as u32);
        let Some(&person) = (0..7).find_map(|_| hiders.get(self.random.u32(..slots) as usize)) else { return false };
        self.unhide(person);
        self.tell(format!("You find {} hiding here!", self.name_of(person)));
        self.notice_towards(person, |whom| format!("searches, and finds {whom} hiding here!"));
        true
    }
}
