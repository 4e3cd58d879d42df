//! Taking exits.

use crate::prelude::*;

macro_rules! compass {
    ($word:literal, $short:literal) => {
        Command::new(&[$word, $short], "", |engine, _| engine.take_exit($word, true))
            .help(concat!("Take the exit ", $word, "."), $word)
    };
}

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["go"], "DIRECTION", |engine, way| engine.take_exit(way, false))
        .asks("Which way? ")
        .not_while_hiding()
        .help("Take an exit by its direction, or by a word that its builder gave it.", "go north"),
    compass!("north", "n"),
    compass!("south", "s"),
    compass!("east", "e"),
    compass!("west", "w"),
    compass!("up", "u"),
    compass!("down", "d"),
];

const NO_WAY: &str = "You cannot go that way.";
/// A map remembers this many rooms.
const VISITED_LIMIT: usize = 5000;

impl Engine {
    /// If several exits share an alias, the last has it.
    pub(crate) fn aliased_exit(&self, typed: &str) -> Option<Direction> {
        let mut aliased = self.room().exits.iter().rev().filter(|(_, exit)| !exit.alias.is_empty());
        aliased.find(|(_, exit)| exit.alias.trim_end() == typed.to_lowercase()).map(|(direction, _)| direction)
    }

    /// `as_verb` is false for a word that came after `go`.
    pub(crate) fn take_exit(&mut self, typed: &str, as_verb: bool) -> Outcome {
        self.need_to_be_in_view()?;
        let aliased = self.aliased_exit(typed);
        let direction = aliased.or_else(|| Direction::from_prefix(typed));
        let usable = direction.filter(|direction| {
            let exit = &self.room().exits[*direction];
            exit.to.is_some() && (aliased.is_some() || !exit.requires_alias) && (as_verb || !exit.requires_verb)
        });
        if let Some(direction) = usable {
            return if self.lets_pass(direction) { self.pass(direction) } else { self.fail_to_pass(direction) };
        }
        if self.fire_handled(Thing::Room(self.here()), "wrong dir", &[("direction", typed)])? {
            return Ok(());
        }
        match direction {
            Some(direction) => return self.fail_to_pass(direction),
            None => self.tell_lines(always_worded(&self.room().exit_fail, None, NO_WAY)),
        }
        Ok(())
    }

    fn lets_pass(&mut self, direction: Direction) -> bool {
        let exit = &self.room().exits[direction];
        match exit.kind {
            ExitKind::Closed | ExitKind::Accept => false,
            ExitKind::Open => true,
            ExitKind::Key | ExitKind::Secret => self.body().holds(exit.key),
            ExitKind::NoKey => !self.body().holds(exit.key),
            ExitKind::Random => self.roll() < 34,
            ExitKind::Timed => self.is_odd_minute(),
        }
    }

    pub(crate) fn fail_to_pass(&mut self, direction: Direction) -> Outcome {
        let room = self.room();
        let exit = &room.exits[direction];
        let lines = match (&exit.fail, exit.kind) {
            (Text::Default, ExitKind::Accept) => vec!["Nothing has been built there yet.".into()],
            (Text::Default, ExitKind::Secret) => vec!["You lack the power to go that way.".into()],
            (Text::Default, _) => always_worded(&room.exit_fail, None, NO_WAY),
            (fail, _) => written(fail, Some(&self.name())),
        };
        self.tell_lines(lines);
        self.notice(format_args!("tries to go {direction}, and cannot."));
        Ok(())
    }

    /// Goes through an exit, whatever its kind.
    pub(crate) fn pass(&mut self, direction: Direction) -> Outcome {
        let from = self.here();
        let old_room = self.world.share::<Room>(from);
        let exit = &old_room.exits[direction];
        let Some(to) = exit.to.filter(|to| self.world.has::<Room>(*to)) else { return self.fail_to_pass(direction) };
        let new_room = self.world.share::<Room>(to);
        let target = [("target", new_room.key.as_str())];
        self.fire(Thing::Room(from), "leave", &target)?;
        self.fire_monsters("leave", &target)?;
        self.fire_floor("leave", &target)?;
        self.tell_lines(written(&exit.success, Some(&self.person().name)));

        let name = self.seen_name();
        let going = worded(&exit.go_in, Some(&name), format_args!("{name} goes {direction}."));
        let coming = match exit.to_slot {
            Some(slot) => worded(
                &new_room.exits[slot].come_out,
                Some(&name),
                format_args!("{name} arrives from {}.", origin(slot)),
            ),
            None => vec![format!("{name} arrives.").into()],
        };
        self.tell_passage(from, Passage::Leaving, going);
        self.tell_passage(to, Passage::Arriving, coming);
        if to != from {
            self.place_in(self.me, to);
            self.fire(Thing::Room(from), "escaped", &[])?;
        }
        if exit.autolook {
            self.look_around()?;
        }
        self.fire(Thing::Room(to), "enter", &[])?;
        self.fire_monsters("enter", &[])?;
        self.fire_floor("enter", &[])
    }

    /// Puts someone in a room, with no message and no label.
    pub(crate) fn place_in(&mut self, person: PersonId, room: RoomId) {
        let is_monster = self.world.person(person).is_monster();
        let slot = self.world.free_slot(room, is_monster);
        self.edit_body(person, |body| (body.room, body.slot) = (room, Some(slot)));
        self.session_mut_of(person).found_exits.clear();
        let visited = &self.world.read::<Visited>(person).rooms;
        if !is_monster && !visited.contains(&room) && visited.len() < VISITED_LIMIT {
            self.world.edit(person, |visited: &mut Visited| visited.rooms.insert(room));
        }
    }
}

fn origin(slot: Direction) -> String {
    match slot {
        Direction::Up => "above".to_string(),
        Direction::Down => "below".to_string(),
        _ => ["the ", slot.word()].concat(),
    }
}
