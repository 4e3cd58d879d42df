//! The simulation's own account of who may change what, written apart from the engine's.

use world::*;

use crate::game::Game;

/// Judges all that one input of a player's has changed.
pub fn check_rights(after: &World, user: &str, changes: &[Change]) -> Result<(), String> {
    let privileges = after.character(user).map(|person| after.person(person).privileges).unwrap_or_default();
    let is_play = |change: &Change| [Kind::Body, Kind::Item, Kind::Visited].contains(&change.key.kind);
    if privileges.has_any(Privileges::OWNER | Privileges::MANAGER) || changes.iter().all(is_play) {
        return Ok(());
    }
    let mut before = after.clone();
    before.revert(changes);
    let judge = Judge { before: &before, after, user, privileges };
    match changes.iter().find(|change| !judge.allows(change)) {
        Some(change) => Err(format!("{user} changed what they may not: {change:?}")),
        None => Ok(()),
    }
}

struct Judge<'a> {
    before: &'a World,
    after: &'a World,
    user: &'a str,
    privileges: Privileges,
}

impl Judge<'_> {
    /// What is disowned may be claimed.
    fn is_theirs(&self, thing: Thing) -> bool {
        let world = if self.before.exists(thing) { self.before } else { self.after };
        let area = world.area(world.area_of(thing));
        area.includes(self.user) || area.owner == Owner::Disowned
    }

    /// Deleting a thing clears what refers to it, and undoing that puts it back.
    fn only_references(&self, change: &Change) -> bool {
        let blank = (change.key.kind == Kind::Exit).then(|| Exit::default().into_record());
        let [Some(before), Some(after)] =
            [&change.before, &change.after].map(|record| record.as_ref().or(blank.as_ref()))
        else {
            return false;
        };
        let mut things = [before.references(), after.references()].concat();
        things.retain(|thing| self.before.exists(*thing) != self.after.exists(*thing));
        let [before, after] = [before, after].map(|record| {
            let mut scratch = World::default();
            scratch.set(change.key, Some(record.clone()));
            things.iter().for_each(|thing| scratch.forget(change.key, *thing));
            scratch.record(change.key)
        });
        before == after
    }

    /// Another's exit may be joined to one's own room where it accepts that. As in Monster, it is then one's own to alter.
    fn allows_exit(&self, id: ExitId) -> bool {
        let (before, after) = (self.before.exit(id), self.after.exit(id));
        let is_theirs = |room: Option<RoomId>| room.is_some_and(|room| self.is_theirs(Thing::Room(room)));
        let had_accepts = |room: Option<RoomId>| before.is_open_accept() || is_theirs(room);
        let joins = before.to.is_none() && after.to.is_some() && had_accepts(after.to);
        is_theirs(Some(id.room)) || joins || is_theirs(before.to)
    }

    fn allows(&self, change: &Change) -> bool {
        let me = self.after.character(self.user).or(self.before.character(self.user));
        let thing = self.before.thing_of(change.key).or(self.after.thing_of(change.key));
        let is_theirs = || thing.is_some_and(|thing| self.is_theirs(thing)) || self.only_references(change);
        match (change.before.as_ref(), change.after.as_ref().or(change.before.as_ref())) {
            (_, Some(Record::Exit(_))) => {
                self.allows_exit(ExitId::from_number(change.key.id)) || self.only_references(change)
            }
            (None, Some(Record::Program(program))) => is_theirs() && !program.privileged,
            (_, Some(Record::Room(_) | Record::Object(_) | Record::Program(_) | Record::Spell(_))) => is_theirs(),
            (_, Some(Record::Library(_))) => is_theirs(),
            (Some(_), Some(Record::Area(_))) => is_theirs(),

            (_, Some(Record::Personality(_))) => is_theirs(),
            (Some(Record::Person(before)), Some(Record::Person(after))) => {
                let gained = after.privileges - before.privileges;
                if before.is_monster() {
                    is_theirs() && self.privileges.has(gained)
                } else {
                    let keeps_identity = me == Some(PersonId(change.key.id)) || before.name == after.name;
                    keeps_identity && !gained.has_any(Privileges::OWNER | Privileges::MANAGER)
                }
            }
            (_, Some(Record::Account(account))) => account.user == self.user || self.only_references(change),
            (None, Some(Record::Letter(_))) => true,
            (Some(_), Some(Record::Letter(letter))) => Some(letter.to) == me,
            (_, Some(Record::Globals(_))) => self.privileges.has(Privileges::GLOBAL),
            (_, Some(Record::Sanction(_) | Record::AuditEntry(_) | Record::Community(_))) => false,
            _ => true,
        }
    }
}

#[test]
fn the_judge_notices_each_kind_of_trespass() {
    let mut game = Game::new(1);
    game.run("aino", "form Shed|link north Shed south|north|make lamp|bear Wick|create spell glow");
    game.run("aino", "@alias x look|quit");
    game.run("bea", "@mail aino hello");
    game.run("cai", "look");
    let mut sound = game.world().clone();
    sound.take_changes();
    let trespasses: [fn(&mut World); 6] = [
        |world| world.edit(world.find_room("shed").unwrap(), |room: &mut Room| room.primary = Text::written("Mine.")),
        |world| {
            let exit = world.find_room("shed").unwrap().exit(Direction::South);
            world.edit(exit, |exit: &mut Exit| exit.alias = "out".into())
        },
        |world| world.edit(world.find_spell("glow").unwrap(), |spell: &mut Spell| spell.name = "dim".into()),
        |world| {
            world.edit(world.find_person("wick").unwrap(), |mind: &mut Personality| {
                mind.pairs.push(("hi".into(), "no".into()).into())
            })
        },
        |world| {
            world.edit(world.account("aino").unwrap().0, |account: &mut Account| {
                _ = account.aliases.insert("a".into(), "b".into())
            })
        },
        |world| world.remove::<Letter>(world.ids::<Letter>()[0]),
    ];
    for trespass in trespasses {
        let mut world = sound.clone();
        trespass(&mut world);
        let changes = world.take_changes();
        assert!(check_rights(&world, "cai", &changes).is_err(), "{changes:?}");
        assert_eq!(check_rights(&world, "aino", &changes), Ok(()));
    }
}
