//! The MDL functions that read the world, and the switch that sends every world function to its code.

use mdl::WorldFunction;
use mdl::value::{items, list, name_list, number};

use super::host::{Host, exact};
use crate::prelude::*;

impl Host<'_> {
    /// None is failure, which a script sees as "".
    pub fn call_function(&mut self, function: WorldFunction, first: &str, second: &str) -> Option<String> {
        use WorldFunction::*;
        let (actor, monster) = (self.actor(), self.script.self_id());
        let amount = |text: &str| number(text).filter(|amount| *amount >= 0);
        match function {
            Inv => Some(self.held_by(monster?)),
            Pinv => Some(self.held_by(actor)),
            Players => Some(self.players_in(self.here())),
            Objects => Some(self.lying_in(self.here())),
            RemotePlayers => Some(self.players_in(self.world().find_room(exact(first))?)),
            RemoteObjects => Some(self.lying_in(self.world().find_room(exact(first))?)),
            AllPlayers => Some(self.all_names(Namespace::Person)),
            AllObjects => Some(self.all_names(Namespace::Object)),
            AllRooms => Some(self.all_names(Namespace::Room)),
            Where => Some(self.world().room(self.world().body(self.person(first)?).room).key.clone()),
            Experience => Some(self.world().person(self.person(first)?).experience.to_string()),
            Health => Some(self.world().body(self.person(first)?).health.to_string()),
            Privilege => {
                self.person(first).map(|person| self.each(second, |host, item| host.was_granted(person, item)))
            }
            Userid => Some(list(items(first).filter_map(|name| self.user_id(&name)))),
            GetGlobalFlag => Some(self.each(first, |host, item| host.global_flag(item))),
            LookupPlayer => Some(self.lookup(Namespace::Person, first)),
            LookupObject => Some(self.lookup(Namespace::Object, first)),
            LookupRoom => Some(self.lookup(Namespace::Room, first)),
            LookupDirection => {
                Some(list(items(first).filter_map(|item| Direction::from_prefix(&item)).map(Direction::word)))
            }
            ParsePlayer => self.parse(Namespace::Person, first),
            ParseObject => self.parse(Namespace::Object, first),
            ParseRoom => self.parse(Namespace::Room, first),
            Get => self.each_object(first, monster?, Host::pick_up),
            Pget => self.each_object(first, actor, Host::pick_up),
            Drop => self.each_object(first, monster?, Host::put_down),
            Pdrop => self.each_object(first, actor, Host::put_down),
            Duplicate => self.each_object(first, monster?, Host::duplicate),
            Pduplicate => self.each_object(first, actor, Host::duplicate),
            Destroy => self.each_object(first, monster?, Host::destroy),
            Pdestroy => self.each_object(first, actor, Host::destroy),
            Move => self.transport(monster?, first),
            Pmove => self.transport(actor, first),
            Attack => self.attack(amount(first)?),
            Heal => self.heal_actor(amount(first)?),
            Mattack => self.hurt_monster(self.monster(first)?, amount(second)?),
            Mheal => self.heal_monster(self.monster(first)?, amount(second)?),
            SetExperience => self.set_experience(amount(first)?),
            GetState => Some(self.state(self.script.program)),
            SetState => Some(self.set_state(self.script.program, first)),
            GetRemoteState => Some(self.state(self.remote_program(first)?)),
            SetRemoteState => Some(self.set_state(self.remote_program(first)?, second)),
            SpellLevel => self.spell_level(),
            SetSpellLevel => self.set_spell_level(amount(first)?),
        }
    }

    /// The items for which `succeeds` is true, as the script spelled them.
    pub fn each(&mut self, argument: &str, mut succeeds: impl FnMut(&mut Self, &str) -> bool) -> String {
        self.charge(argument.len() / 16);
        list(items(argument).filter(|item| succeeds(self, item)))
    }

    fn held_by(&self, person: PersonId) -> String {
        name_list(self.world().body(person).hands.objects().map(|object| &self.world().object(object).key))
    }

    fn lying_in(&mut self, room: RoomId) -> String {
        self.charge(self.world().floor(room).count());
        name_list(self.world().floor(room).objects().map(|object| &self.world().object(object).key))
    }

    fn players_in(&mut self, room: RoomId) -> String {
        self.charge(self.world().slots(room).len());
        let persons = self.world().occupants(room).map(|person| self.world().person(person));
        name_list(persons.filter(|person| !person.is_monster()).map(|person| &person.name))
    }

    /// The stored names, with their numbers, in id order.
    fn names(&self, namespace: Namespace) -> Box<dyn Iterator<Item = (u32, &str)> + '_> {
        match namespace {
            Namespace::Room => Box::new(self.engine.all_room_names().map(|(id, name)| (id.0, name))),
            Namespace::Object => Box::new(self.engine.all_object_names().map(|(id, name)| (id.0, name))),
            _ => Box::new(self.engine.all_person_names().map(|(id, name)| (id.0, name))),
        }
    }

    fn stored_name(&self, namespace: Namespace, number: u32) -> &str {
        match namespace {
            Namespace::Room => &self.world().room(RoomId(number)).key,
            Namespace::Object => &self.world().object(ObjectId(number)).key,
            _ => &self.world().person(PersonId(number)).name,
        }
    }

    fn all_names(&mut self, namespace: Namespace) -> String {
        let names = name_list(self.names(namespace).map(|(_, name)| name));
        self.charge(names.len() / 8);
        names
    }

    /// Pays for one pass over a namespace. False once the run could not afford another.
    fn pay_for_search(&mut self, namespace: Namespace) -> bool {
        let names = self.names(namespace).size_hint().0;
        self.charge(names);
        self.can_pay()
    }

    fn lookup(&mut self, namespace: Namespace, argument: &str) -> String {
        let mut found = Vec::new();
        for item in items(argument) {
            let exact = self.world().named(namespace, &item).last().copied();
            if exact.is_none() && self.pay_for_search(namespace) {
                found.extend(by_words(&item, self.names(namespace)).one());
            }
            found.extend(exact);
        }
        list(found.into_iter().map(|number| self.stored_name(namespace, number)))
    }

    fn parse(&mut self, namespace: Namespace, pattern: &str) -> Option<String> {
        if pattern.is_empty() || !pattern.split(',').all(|_| self.pay_for_search(namespace)) {
            return None;
        }
        let selected = select(pattern, &self.names(namespace).collect::<Vec<_>>(), "").ok()?;
        Some(name_list(selected.into_iter().map(|number| self.stored_name(namespace, number))))
    }

    fn was_granted(&self, person: PersonId, item: &str) -> bool {
        match item {
            "wizard" => self.engine.is_administrator(person),
            _ => Privileges::from_prefix(item).is_some_and(|privilege| self.engine.authorised(person).has(privilege)),
        }
    }

    fn user_id(&self, name: &str) -> Option<String> {
        let person = self.world().person(self.person(name)?);
        person.user.clone().or_else(|| person.program.map(|program| format!(":{}", program.0)))
    }

    fn global_flag(&self, item: &str) -> bool {
        let globals = self.world().globals();
        match keyword(item, &["active", "valid", "wartime"]) {
            Some("active") => globals.open,
            Some("valid") => globals.valid,
            Some(_) => globals.wartime,
            None => false,
        }
    }
}
