//! A player's situation as data, for clients with panels, maps and completion.

use serde::Serialize;

use crate::commands::all_commands;
use crate::prelude::*;
use crate::tell::CROWD;

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Facts {
    pub name: String,
    pub room: RoomFacts,
    pub vitals: Vitals,
    pub belongings: Vec<Belonging>,
    /// The others in view; of a crowd, the first thirty.
    pub people: Vec<PersonFacts>,
    pub objects: Vec<ObjectFacts>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RoomFacts {
    pub id: u32,
    pub name: String,
    pub owner: String,
    /// Only those that the `Exits:` line shows.
    pub exits: Vec<ExitFacts>,
    pub details: Vec<String>,
    /// Whether the player can build in it.
    pub is_workshop: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ExitFacts {
    pub direction: Direction,
    /// What to type to take it.
    pub command: String,
    pub to: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Vitals {
    pub health: i32,
    pub max_health: i32,
    /// The health that counts as fully fit.
    pub good_health: i32,
    pub condition: &'static str,
    pub experience: i32,
    pub level: String,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Belonging {
    #[serde(skip)]
    pub(crate) id: ObjectId,
    pub name: String,
    pub worn: bool,
    pub wielded: bool,
    pub can_wear: bool,
    pub can_wield: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PersonFacts {
    pub name: String,
    pub monster: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ObjectFacts {
    pub name: String,
    pub is_door: bool,
}

impl Engine {
    /// Nothing here is more than a look, `health`, `inventory` and `show details` would tell.
    pub fn facts(&self, player: PersonId) -> Facts {
        let (person, body, level) = (self.world.person(player), self.world.body(player), self.level_of(player));
        let room = self.world.room(body.room);
        let exit = |(direction, exit, word): (Direction, &Exit, &str)| ExitFacts {
            direction,
            command: word.to_string(),
            to: exit.to.map_or(0, |to| to.0),
        };
        let others = self.visible_occupants(body.room).filter(|other| *other != player).take(CROWD);
        let listed = self
            .world
            .floor(body.room)
            .visible_objects()
            .map(|id| self.world.object(id))
            .filter(|object| !object.line.is_none());
        Facts {
            name: person.name.clone(),
            room: RoomFacts {
                id: body.room.0,
                name: room.name.clone(),
                owner: room.owner.to_string(),
                exits: self.ways_out(player).map(exit).collect(),
                details: room.details.iter().map(|detail| detail.keyword.clone()).collect(),
                is_workshop: self.player_controls(player, &room.owner),
            },
            vitals: Vitals {
                health: body.health,
                max_health: level.health,
                good_health: level.good_health(),
                condition: self.condition(player),
                experience: person.experience,
                level: level.name.clone(),
            },
            belongings: self.belongings(player),
            people: others
                .map(|other| PersonFacts {
                    name: self.listed_name(other).into(),
                    monster: self.world.person(other).is_monster(),
                })
                .collect(),
            objects: listed
                .map(|object| ObjectFacts { name: object.name.clone(), is_door: object.door.is_some() })
                .collect(),
        }
    }

    /// Of two copies, only one is worn or wielded.
    pub(crate) fn belongings(&self, person: PersonId) -> Vec<Belonging> {
        let body = self.world.body(person);
        let (mut worn, mut wielded) = (body.worn, body.wielded);
        let belonging = |id: ObjectId| {
            let object = self.world.object(id);
            let (worn, wielded) =
                (worn.take_if(|worn| *worn == id).is_some(), wielded.take_if(|wielded| *wielded == id).is_some());
            Belonging {
                id,
                name: object.name.clone(),
                worn,
                wielded,
                can_wear: object.kind.is_worn(),
                can_wield: object.kind.is_wielded(),
            }
        };
        body.hands.objects().map(belonging).collect()
    }

    /// Whole lines that `line` could be the start of: a command, or a command and something in view.
    pub fn completions(&self, player: PersonId, line: &str) -> Vec<String> {
        if !self.session_of(player).questions.is_empty() {
            return Vec::new();
        }
        let facts = self.facts(player);
        let exits = facts.room.exits.into_iter().map(|exit| exit.command);
        let (kept, typed, names): (_, _, Vec<String>) = match line.find(' ') {
            None => {
                let usable = all_commands().filter(|command| self.privileges_of(player).has(command.needs));
                ("", line, usable.map(Command::name).chain(exits).collect())
            }
            Some(blank) => {
                let objects = facts
                    .objects
                    .into_iter()
                    .map(|object| object.name)
                    .chain(facts.belongings.into_iter().map(|held| held.name));
                let people = facts.people.into_iter().map(|person| person.name);
                (
                    &line[..=blank],
                    &line[blank + 1..],
                    objects.chain(people).chain(facts.room.details).chain(exits).collect(),
                )
            }
        };
        let (typed, mut lines) = (typed.to_lowercase(), Vec::new());
        for name in names {
            // The name may follow other words, as in "give lamp to Ai".
            let starts = std::iter::once(0).chain(typed.match_indices(' ').map(|(blank, _)| blank + 1));
            let fitting = starts.into_iter().find(|start| name.to_lowercase().starts_with(&typed[*start..]));
            lines.extend(fitting.map(|start| format!("{kept}{}{name}", &typed[..start])));
        }
        lines.sort();
        lines.dedup();
        lines
    }
}
