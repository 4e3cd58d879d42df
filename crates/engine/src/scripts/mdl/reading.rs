//! The MDL functions that read the world, and the switch that sends every world function to its code.

use mdl::WorldFunction;
use mdl::value::{items, list, name_list, number};
use world::{Direction, ItemId, Namespace, Owner, PersonId, Place, Privileges, RoomId, Thing};

use super::host::Host;
use crate::matching::{by_words, keyword, select};
use crate::view::names::{all_things, is_shadowed};
use crate::view::rights::{may_enter_area, room_is_open_knowledge};

impl Host<'_, '_> {
    /// None is failure, which a script sees as "".
    pub fn call_function(&mut self, function: WorldFunction, first: &str, second: &str) -> Option<String> {
        use WorldFunction::*;
        let (actor, monster) = (self.actor(), self.context.self_id());
        let amount = |text: &str| number(text).filter(|amount| *amount >= 0);
        match function {
            Inv => Some(self.held_by(monster?)),
            Pinv => Some(self.held_by(actor)),
            Players => self.players_in(self.here()),
            Objects => self.lying_in(self.here()),
            RemotePlayers => self.players_in(self.room(first).filter(|room| self.may_locate_people_in(*room))?),
            RemoteObjects => self.lying_in(self.room(first)?),
            AllPlayers => Some(self.all_names(Namespace::Person)),
            AllObjects => Some(self.all_names(Namespace::Object)),
            AllRooms => Some(self.all_names(Namespace::Room)),
            Where => self.whereabouts(self.person(first)?),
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
                Some(list(items(first).filter_map(|item| Direction::from_prefix(&item)).filter_map(Direction::word)))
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
            GetState => Some(self.state(self.context.program)),
            SetState => Some(self.set_state(self.context.program, first)),
            GetRemoteState => Some(self.state(Some(self.remote_program(first)?))),
            SetRemoteState => Some(self.set_state(Some(self.remote_program(first)?), second)),
            SpellLevel => self.spell_level(),
            SetSpellLevel => self.set_spell_level(amount(first)?),
        }
    }

    /// The items for which `succeeds` is true, as the script spelled them.
    pub fn each(&mut self, argument: &str, mut succeeds: impl FnMut(&mut Self, &str) -> bool) -> String {
        self.charge(argument.len() / 16);
        list(items(argument).filter(|item| succeeds(self, item)))
    }

    fn whereabouts(&self, person: PersonId) -> Option<String> {
        let room = self.world().body(person).room;
        (self.may_know_of(Thing::Room(room)) && self.may_locate_people_in(room))
            .then(|| self.name_of(Thing::Room(room)))
    }

    /// What belongs to a closed area, and who and what is in its rooms, is known only to the programs of its builders.
    /// The host's programs, a manager's and the player's own know it too while they run for someone who may go in.
    pub fn may_know_of(&self, thing: Thing) -> bool {
        let (world, id) = (self.world(), self.world().area_of(thing));
        let (area, owner) = (world.area(id), &self.context.owner);
        let is_its_own = self.context.program.is_some() && self.context.area == id;
        let is_common = matches!(thing, Thing::Room(RoomId::START | RoomId::VOID));
        if !area.closed || is_its_own || is_common || owner.user().is_some_and(|user| area.includes(user)) {
            return true;
        }
        let is_manager =
            |user| world.character(user).is_some_and(|player| self.turn.authorised(player).has(Privileges::MANAGER));
        let keeps_secrets = matches!(owner, Owner::System | Owner::Public)
            || owner.user().is_some_and(|user| user == self.turn.user() || is_manager(user));
        keeps_secrets && may_enter_area(self.turn, self.actor(), id)
    }

    /// Code that a player tries out learns no more than `who` would tell them.
    fn may_locate_people_in(&self, room: RoomId) -> bool {
        let sees_all = self.turn.privileges_of(self.actor()).has_any(Privileges::POOF | Privileges::OWNER);
        self.context.program.is_some() || sees_all || room_is_open_knowledge(self.turn, room)
    }

    fn names_of(&self, items: impl Iterator<Item = ItemId>) -> String {
        name_list(items.map(|item| self.name_of(Thing::Object(self.world().item(item).object))))
    }

    /// Lists what is in their hands and clothes, and then what is in their bags, so that a bag hides nothing from a guard.
    fn held_by(&mut self, person: PersonId) -> String {
        let mut items = self.world().with_contents(self.world().carried(person));
        items.sort_by_key(|item| self.world().item(*item).place.holder().is_none());
        self.charge(items.len() - self.world().carried(person).count());
        self.names_of(items.into_iter())
    }

    fn lying_in(&mut self, room: RoomId) -> Option<String> {
        let count = self.world().contents(Place::Floor(room)).len();
        self.charge(count);
        self.may_know_of(Thing::Room(room)).then(|| self.names_of(self.world().contents(Place::Floor(room))))
    }

    fn players_in(&mut self, room: RoomId) -> Option<String> {
        self.charge(self.world().slots(room).len());
        let persons = self.world().occupants(room).map(|person| self.world().person(person));
        let names = persons.filter(|person| !person.is_monster()).map(|person| &person.name);
        self.may_know_of(Thing::Room(room)).then(|| name_list(names))
    }

    /// The stored names, with their numbers, in id order. Newer namesakes and the things of closed areas are left out.
    fn names(&self, namespace: Namespace) -> Box<dyn Iterator<Item = (u32, &str)> + '_> {
        let (world, area) = (self.world(), self.context.area);
        let all: Box<dyn Iterator<Item = Thing>> = match namespace {
            Namespace::Person => Box::new(world.persons().map(|(id, _)| Thing::Monster(id))),
            _ => all_things(world, namespace),
        };
        Box::new(
            all.filter(move |thing| !is_shadowed(world, *thing, area) && self.may_know_of_name(*thing))
                .map(|thing| (thing.number(), world.key_of_thing(thing))),
        )
    }

    /// A player's name is known to all, whatever area is closed.
    fn may_know_of_name(&self, thing: Thing) -> bool {
        matches!(thing, Thing::Monster(person) if !self.world().person(person).is_monster()) || self.may_know_of(thing)
    }

    fn stored_name(&self, namespace: Namespace, number: u32) -> String {
        self.name_of(namespace.thing(number))
    }

    fn all_names(&mut self, namespace: Namespace) -> String {
        let names = name_list(self.names(namespace).map(|(_, name)| name));
        self.charge(names.len() / 8);
        names
    }

    /// Pays for one pass over a namespace. False once the run could not afford another.
    fn pay_for_search(&mut self, namespace: Namespace) -> bool {
        let names = self.names(namespace).size_hint().1.unwrap_or(0);
        self.charge(names);
        self.can_pay()
    }

    fn lookup(&mut self, namespace: Namespace, argument: &str) -> String {
        let mut found = Vec::new();
        for item in items(argument) {
            let exact = if namespace == Namespace::Person {
                self.person(&item).map(|person| person.0)
            } else {
                self.named(namespace, &item).filter(|number| self.may_know_of(namespace.thing(*number)))
            };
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
        let selected = select(pattern, &self.names(namespace).collect::<Vec<_>>()).ok()?;
        Some(name_list(selected.into_iter().map(|number| self.stored_name(namespace, number))))
    }

    fn was_granted(&self, person: PersonId, item: &str) -> bool {
        match item {
            "wizard" => self.turn.is_administrator(person),
            _ => Privileges::from_prefix(item).is_some_and(|privilege| self.turn.authorised(person).has(privilege)),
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
