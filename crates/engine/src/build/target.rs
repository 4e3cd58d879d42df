//! What a menu or a one-line form works on.

use crate::prelude::*;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Target {
    Room(RoomId),
    Exit(RoomId, Direction),
    Object(ObjectId),
    Monster(PersonId),
    Spell(SpellId),
    Global,
}

impl Target {
    pub fn of(thing: Thing) -> Target {
        match thing {
            Thing::Room(id) => Target::Room(id),
            Thing::Object(id) => Target::Object(id),
            Thing::Monster(id) => Target::Monster(id),
            Thing::Spell(id) => Target::Spell(id),
            Thing::Global => Target::Global,
        }
    }

    /// An exit is part of its room.
    pub fn thing(self) -> Thing {
        match self {
            Target::Room(id) | Target::Exit(id, _) => Thing::Room(id),
            Target::Object(id) => Thing::Object(id),
            Target::Monster(id) => Thing::Monster(id),
            Target::Spell(id) => Thing::Spell(id),
            Target::Global => Thing::Global,
        }
    }

    pub fn activity(self) -> Activity {
        Activity::shielded(match self {
            Target::Room(_) => "working on the room",
            Target::Exit(..) => "working on an exit",
            Target::Object(_) => "working on an object",
            Target::Monster(_) => "working on a monster",
            Target::Spell(_) => "working on a spell",
            Target::Global => "working on the world",
        })
    }
}

impl Engine {
    /// Reads `room`, `exit DIR`, `object NAME`, `monster NAME`, `spell NAME` or `global`, and gives what follows.
    pub(crate) fn leading_target<'a>(&self, line: &'a str) -> Outcome<(Target, &'a str)> {
        let (noun, after_noun) = first_word(line);
        let (name, rest) = first_name(after_noun);
        let noun = noun.to_lowercase();
        let target = match noun.as_str() {
            "room" => return Ok((Target::Room(self.here()), after_noun)),
            "global" => return Ok((Target::Global, after_noun)),
            "exit" => direction(name).map(|direction| Target::Exit(self.here(), direction)),
            "object" | "monster" | "spell" if name.is_empty() => refuse!("Name the {noun} too."),
            "object" => self.any_object(name).map(Target::Object),
            "monster" => self.visible_monster(name).map(Target::Monster),
            "spell" => self.any_spell(name).map(Target::Spell),
            _ => refuse!("Start with room, exit DIRECTION, object NAME, monster NAME, spell NAME or global."),
        };
        Ok((target.map_err(Stop::without_choice)?, rest))
    }

    /// The target as [`Engine::leading_target`] reads it.
    pub(crate) fn spelled(&self, target: Target) -> String {
        let name = self.world.name_of(target.thing());
        match target {
            Target::Room(_) | Target::Global => target.thing().noun().to_string(),
            Target::Exit(_, direction) => format!("exit {direction}"),
            Target::Spell(_) => format!("spell \"{name}\""),
            _ => format!("{} {}", target.thing().noun(), quoted(name)),
        }
    }

    /// Such as "exit north of room Attic".
    pub(crate) fn described(&self, target: Target) -> String {
        let thing = self.world.describe(target.thing());
        if let Target::Exit(_, direction) = target { format!("exit {direction} of {thing}") } else { thing }
    }

    /// Asked again at each change, since rights can be lost while a menu is open.
    pub(crate) fn need_to_edit(&self, target: Target) -> Outcome {
        match target {
            Target::Exit(room, direction) => {
                require!(self.world.has::<Room>(room), "That room no longer exists.");
                require!(self.may_alter_exit(room, direction), "That exit neither starts nor ends in a room of yours.");
                Ok(())
            }
            Target::Room(_) | Target::Spell(_) => self.need_control(target.thing()),
            Target::Object(id) => {
                self.need_control(target.thing())?;
                let magic = self.world.object(id).kind == ObjectKind::MagicRing;
                require!(!magic || self.is_administrator(self.me), "Only the administrator can work on a magic ring.");
                self.need_workshop()
            }
            Target::Monster(id) => {
                self.need_control(target.thing())?;
                require!(
                    self.visible_occupants(self.here()).any(|other| other == id),
                    "{} is no longer here.",
                    self.name_of(id)
                );
                self.need_workshop()
            }
            // Each of its fields has a privilege of its own.
            Target::Global => Ok(()),
        }
    }

    pub(crate) fn visible_monster(&self, typed: &str) -> Outcome<PersonId> {
        let monsters = self.visible_occupants(self.here()).filter(|person| self.world.person(*person).is_monster());
        by_words(typed, self.person_names(monsters)).require(typed, "You see no monster called {} here.")
    }
}
