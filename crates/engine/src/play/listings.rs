//! Lists of players, and of things by owner.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["who"], "[players | monsters | all]", Engine::who).help("List who is playing now.", "who"),
    Command::new(&["players"], "[players | monsters | all]", Engine::players)
        .help("List every character, playing or not.", "players"),
    Command::new(&["whois"], "PEOPLE", Engine::whois)
        .asks("Who is who? ")
        .help("Show the account behind a name.", "whois Aino"),
    Command::new(&["rooms"], "[OWNER]", Engine::list_rooms)
        .help("List your rooms, or those of an account, public, disowned, system or all.", "rooms public"),
    Command::new(&["objects"], "[OWNER]", |engine, owner| engine.list_things("object", owner))
        .help("List objects by owner.", "objects"),
    Command::new(&["monsters"], "[OWNER]", |engine, owner| engine.list_things("monster", owner))
        .help("List monsters by owner.", "monsters"),
    Command::new(&["spells"], "[OWNER]", |engine, owner| engine.list_things("spell", owner))
        .help("List spells by owner.", "spells"),
    Command::new(&["list"], "KIND [OWNER]", Engine::list)
        .asks("List rooms, objects, monsters, spells or players? ")
        .help("The same as rooms, objects, monsters, spells or players.", "list objects public"),
];

const UNKNOWN_PLACE: &str = "(not known)";

/// Whether a listing has players, and whether it has monsters.
fn kinds(argument: &str) -> Outcome<(bool, bool)> {
    let argument = argument.to_lowercase();
    let all = argument.contains("all");
    let kinds = (all || argument.is_empty() || argument.contains("pla"), all || argument.contains("mon"));
    require!(kinds != (false, false), "Choose players, monsters or all.");
    Ok(kinds)
}

impl Engine {
    /// The connected players, for the host.
    pub fn who_is_playing(&self) -> Table {
        let mut table = Table::new(&["Account", "Name", "Where"]);
        for player in self.connected_players() {
            table.row([
                self.user_of(player),
                &self.world.person(player).name,
                &self.world.room(self.world.body(player).room).key,
            ]);
        }
        table
    }

    fn who(&mut self, argument: &str) -> Outcome {
        let (players, monsters) = kinds(argument)?;
        let mut persons = if players { self.connected_players() } else { Vec::new() };
        if monsters {
            let running = |person: &Person| person.program.is_some_and(|program| self.world.program(program).runnable);
            persons.extend(self.world.all::<Person>().filter(|(_, person)| running(person)).map(|(id, _)| id));
        }
        let sees_all = self.privileges_of(self.me).has_any(Privileges::POOF | Privileges::OWNER);
        let mut table = Table::new(&["Account", "Name", "Where"]);
        for person in persons {
            table.row([self.account_shown(person), self.name_of(person), self.place_shown(person, |_| sees_all)]);
        }
        self.heading(format!("In the world at {}", self.local_time()));
        self.tell_listing(table, "Nobody.");
        self.notice("consults the list of who is playing.");
        Ok(())
    }

    fn players(&mut self, argument: &str) -> Outcome {
        let (players, monsters) = kinds(argument)?;
        let privileges = self.privileges_of(self.me);
        let sees = |owner: &Owner| {
            privileges.has(Privileges::MANAGER)
                || (privileges.has_any(Privileges::POOF | Privileges::OWNER) && *owner != Owner::System)
        };
        let mut table = Table::new(&["Account", "Name", "Described", "Last played", "Where"]);
        for (id, person) in
            self.world.all::<Person>().filter(|(_, person)| if person.is_monster() { monsters } else { players })
        {
            let last_played =
                self.world.read::<Seen>(id).last_played.map_or("never".to_string(), |time| time.to_string());
            let last_played = if self.is_connected(id) { "playing now".to_string() } else { last_played };
            let described = if person.description.is_written() { "yes" } else { "" };
            table.row([
                self.account_shown(id),
                person.name.clone(),
                described.to_string(),
                last_played,
                self.place_shown(id, sees),
            ]);
        }
        self.tell_listing(table, "Nobody.");
        self.notice("consults the list of players.");
        Ok(())
    }

    /// For a monster, its owner.
    fn account_shown(&self, person: PersonId) -> String {
        self.world
            .person(person)
            .user
            .clone()
            .unwrap_or_else(|| format!("({})", self.world.owner_of(Thing::Monster(person))))
    }

    fn place_shown(&self, person: PersonId, sees: impl Fn(&Owner) -> bool) -> String {
        let id = self.world.body(person).room;
        let room = self.world.room(id);
        if self.room_is_open_knowledge(id) || sees(&room.owner) { room.name.clone() } else { UNKNOWN_PLACE.to_string() }
    }

    fn whois(&mut self, list: &str) -> Outcome {
        let mut table = Table::default();
        for person in self.any_persons(list)?.into_iter().map(|id| self.world.person(id)) {
            table.row([
                person.name.clone(),
                person.user.as_ref().map_or("is a monster".to_string(), |user| format!("is the account {user}")),
            ]);
        }
        self.tell_listing(table, "Nobody.");
        Ok(())
    }

    fn list(&mut self, argument: &str) -> Outcome {
        let (word, rest) = first_word(argument);
        match keyword(word, &["rooms", "objects", "monsters", "spells", "players"]) {
            Some(command) => self.run_word(command, rest),
            None => refuse!("You can list rooms, objects, monsters, spells or players."),
        }
    }

    /// None stands for every owner. `enough` are the privileges of which one opens the private lists.
    fn owner_to_list(&self, typed: &str, enough: Privileges) -> Outcome<Option<Owner>> {
        let account = self.world.known_user(typed).map(Owner::User);
        let owner = match keyword(typed, &["public", "disowned", "system"]) {
            _ if typed.is_empty() => Some(self.as_owner()),
            _ if typed == "*" || typed.eq_ignore_ascii_case("all") => None,
            _ if account.is_some() => account,
            Some("public") => Some(Owner::Public),
            Some("disowned") => Some(Owner::Disowned),
            Some(_) => Some(Owner::System),
            None => refuse!("Give an account, or public, disowned, system or all."),
        };
        let open = owner
            .as_ref()
            .is_some_and(|owner| matches!(owner, Owner::Public | Owner::Disowned) || owner.is(self.user()));
        require!(
            open || self.privileges_of(self.me).has_any(enough),
            "You may list only your own, public and disowned things."
        );
        Ok(owner)
    }

    fn things_of(&self, noun: &str, owner: Option<&Owner>) -> Vec<Thing> {
        let mut things: Vec<Thing> =
            owner.map_or_else(|| self.world.things().collect(), |owner| self.world.owned(owner).collect());
        things.retain(|thing| thing.noun() == noun);
        things
    }

    fn list_rooms(&mut self, typed: &str) -> Outcome {
        let owner = self.owner_to_list(typed, Privileges::OWNER | Privileges::POOF)?;
        let mut rooms = self.things_of("room", owner.as_ref());
        rooms.sort_by_key(|room| self.world.owner_of(*room));
        let mut table = Table::new(&["Owner", "Room"]);
        rooms
            .into_iter()
            .for_each(|room| table.row([self.world.owner_of(room).to_string(), self.world.name_of(room).to_string()]));
        self.tell_listing(table, "There are no such rooms.");
        Ok(())
    }

    fn list_things(&mut self, noun: &str, typed: &str) -> Outcome {
        let owner = self.owner_to_list(typed, Privileges::OWNER)?;
        let mut table = Table::new(&["Number", "Owner", "Name"]);
        for thing in self.things_of(noun, owner.as_ref()) {
            let (Thing::Object(ObjectId(number)) | Thing::Monster(PersonId(number)) | Thing::Spell(SpellId(number))) =
                thing
            else {
                continue;
            };
            let runs = noun == "monster"
                && self.world.program_of(thing).is_some_and(|program| self.world.program(program).runnable);
            let name = format!("{}{}", self.world.name_of(thing), if runs { " (running)" } else { "" });
            table.row([number.to_string(), self.world.owner_of(thing).to_string(), name]);
        }
        self.tell_listing(table, &format!("There are no such {noun}s."));

        let all = self.things_of(noun, None);
        let [public, disowned, system] = [Owner::Public, Owner::Disowned, Owner::System]
            .map(|class| all.iter().filter(|thing| *self.world.owner_of(**thing) == class).count());
        let private = all.len() - public - disowned - system;
        let total = text::count(all.len(), noun);
        self.hint(format!(
            "The world has {total}: {public} public, {disowned} disowned, {system} the system's and {private} players'."
        ));
        Ok(())
    }
}
