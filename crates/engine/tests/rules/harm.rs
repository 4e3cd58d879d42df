//! The simulation's own account of who may be hurt, robbed or moved, written apart from the engine's.

use std::collections::BTreeMap;

use engine::Output;
use world::*;

use crate::game::Game;

/// What a follower reads, in each language that the bots give their areas.
const FOLLOWING: [&str; 2] = ["You follow ", "sinä seuraat"];

/// One input or one passage of time, and what came of it.
pub struct Step<'a> {
    /// This is the world afterwards.
    pub world: &'a World,
    pub changes: &'a [Change],
    pub output: &'a [(PersonId, Output)],
    /// None when time has passed.
    pub typist: Option<&'a str>,
    pub line: &'a str,
    /// Whether the world may have trusted monsters, rooms and traps. If so, only harm on another's input is judged.
    pub has_trusted_hazards: bool,
}

pub fn check_harm(step: &Step) -> Result<(), String> {
    let after = step.world;
    if !step.changes.iter().any(|change| [Kind::Body, Kind::Item, Kind::Person].contains(&change.key.kind)) {
        return Ok(());
    }
    let mut before = after.clone();
    before.revert(step.changes);
    let typist = step.typist.and_then(|user| before.character(user));
    if typist.is_some_and(|typist| before.person(typist).privileges.has(Privileges::MANAGER)) {
        return Ok(());
    }
    let judge = Judge { before: &before, after, step, typist };
    for (player, person) in
        before.all::<Person>().filter(|(id, person)| !person.is_monster() && after.has::<Person>(*id))
    {
        if let Some(wrong) = judge.unearned_gain(player).or_else(|| judge.harm_to(player)) {
            return Err(format!("{} {wrong}", person.name));
        }
    }
    Ok(())
}

struct Judge<'a> {
    before: &'a World,
    after: &'a World,
    step: &'a Step<'a>,
    typist: Option<PersonId>,
}

impl Judge<'_> {
    fn unearned_gain(&self, player: PersonId) -> Option<&'static str> {
        let (before, after) = (self.before.person(player), self.after.person(player));
        if !before.privileges.has(after.privileges) {
            return Some("gained a privilege that no manager gave");
        }
        let has_died = |id: &PersonId| self.before.body(*id).health > 0 && self.after.body(*id).health == 0;
        let is_own_work = |monster: PersonId| {
            let mut edits = self.before.edits_of(Thing::Monster(monster));
            edits.any(|edit| Some(&*self.before.read::<Edit>(edit).user) == before.user.as_deref())
        };
        let killed_own_work = self.before.ids::<Person>().into_iter().filter(has_died).any(is_own_work);
        (killed_own_work && after.experience > before.experience && !self.step.has_trusted_hazards)
            .then_some("gained experience from a monster of their own making")
    }

    fn harm_to(&self, player: PersonId) -> Option<&'static str> {
        let (was, is) = (self.before.body(player), self.after.body(player));
        if was.slot.is_none() || is.slot.is_none() || self.may_be_harmed(player) {
            return None;
        }
        let area_was = self.before.room(was.room).area;
        let has_left_area =
            self.after.has::<Room>(was.room) && self.after.room(was.room).area != self.after.room(is.room).area;
        let walks = self.typist == Some(player) && self.step.line.starts_with('@');
        let (had, has) = (belongings(self.before, player), belongings(self.after, player));
        let is_typists = |area: AreaId| {
            self.typist.map(|typist| self.before.person(typist)).is_some_and(|typist| {
                typist.user.as_deref().is_some_and(|user| self.before.area(area).includes(user))
                    || typist.privileges.has(Privileges::OWNER)
            })
        };
        let carried = self.before.with_contents(self.before.carried(player));
        let is_reset = |object: ObjectId| {
            let mut starts = carried.iter().filter_map(|item| self.before.get::<StartItem>(*item));
            self.step.line == "@area reset" && starts.any(|start| start.item.object == object && is_typists(start.area))
        };
        // An area's game may take the area's own things, an owner may recall hers, and a reset fetches its start's.
        let is_safe = |object: ObjectId| {
            let Object { area, bound, .. } = *self.before.object(object);
            area != area_was && !bound && !is_typists(area) && !is_reset(object)
        };
        let is_robbed = had.iter().any(|(object, count)| is_safe(*object) && has.get(object).unwrap_or(&0) < count);
        let has_less_experience = self.after.person(player).experience < self.before.person(player).experience;
        let harms = [
            (is.health < was.health || has_less_experience, "was hurt without having agreed"),
            (has_left_area && !walks, "was moved out of an area without having agreed"),
            (is_robbed, "was robbed without having agreed"),
        ];
        harms.into_iter().find(|(has_happened, _)| *has_happened).map(|(_, harm)| harm)
    }

    fn may_be_harmed(&self, player: PersonId) -> bool {
        let lists = |one: PersonId, other: PersonId| self.before.read::<Opponents>(one).players.contains(&other);
        let has_agreed_with = |other: PersonId| lists(player, other) && lists(other, player);
        // A follower takes the exit for themselves, and meets whatever lies behind it.
        let follows = |(reader, told): &(PersonId, Output)| {
            *reader == player && FOLLOWING.iter().any(|words| format!("{told:?}").contains(words))
        };
        match self.typist {
            Some(typist) if typist != player => {
                has_agreed_with(typist) || self.step.output.iter().any(follows) || self.meets_trusted_monster(player)
            }
            // The hostile pupil is welcome to whatever he does to himself.
            _ => self.step.has_trusted_hazards || self.before.person(player).user.as_deref() == Some("dan"),
        }
    }

    /// A trusted monster's Lua may answer one player's deed by striking another.
    fn meets_trusted_monster(&self, player: PersonId) -> bool {
        let area = self.before.room(self.before.body(player).room).area;
        self.before.things_in(area).any(|thing| {
            let is_trusted = self.before.is_privileged(thing) || *self.before.owner_of(thing) == Owner::System;
            let strikes = self.before.lua_of(thing).is_some_and(|source| source.contains(":hurt("));
            matches!(thing, Thing::Monster(_)) && is_trusted && strikes
        })
    }
}

/// Counts what a player has of each object, in bags too.
fn belongings(world: &World, player: PersonId) -> BTreeMap<ObjectId, u32> {
    let mut counts = BTreeMap::new();
    for item in world.with_contents(world.carried(player)) {
        *counts.entry(world.item(item).object).or_default() += world.item(item).count;
    }
    counts
}

#[test]
fn the_judge_notices_each_kind_of_harm_unless_both_have_agreed() {
    let mut game = Game::new(1);
    game.run("bea", "@workshop|make medal|get medal|@hall");
    game.run("eve", "@duel bea");
    let bea = game.player("bea");
    let verdict = |game: &Game, deed: fn(&mut World, PersonId)| {
        let mut world = game.world().clone();
        world.take_changes();
        deed(&mut world, bea);
        let changes = world.net_changes(0);
        check_harm(&Step {
            world: &world,
            changes: &changes,
            output: &[],
            typist: Some("eve"),
            line: "x",
            has_trusted_hazards: true,
        })
    };
    let harms: [fn(&mut World, PersonId); 3] = [
        |world, bea| world.edit(bea, |body: &mut Body| body.health -= 1),
        |world, bea| world.edit(bea, |body: &mut Body| body.room = RoomId::VOID),
        |world, bea| world.empty_out(Place::Hands(bea), RoomId::START),
    ];
    assert!(harms.iter().all(|harm| verdict(&game, *harm).is_err()));
    game.run("bea", "@duel eve");
    assert!(harms.iter().all(|harm| verdict(&game, *harm).is_ok()));
    let promotion =
        verdict(&game, |world, bea| world.edit(bea, |person: &mut Person| person.privileges = Privileges::MONSTER));
    assert!(promotion.unwrap_err().contains("gained a privilege"));
}
