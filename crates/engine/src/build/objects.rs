//! Making and removing objects and their copies.

use crate::play::carrying::FLOOR_LIMIT;
use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::new(&["make"], "NAME", Engine::make)
        .not_while_hiding()
        .help("Make a new kind of object, and one copy of it.", "make brass key"),
    Command::new(&["duplicate"], "OBJECTS", |engine, list| engine.with_each_object(list, Engine::duplicate))
        .asks("Duplicate what? ")
        .help("Make another copy of an object that is yours or public.", "duplicate brass key"),
    Command::new(&["destroy"], "OBJECTS", Engine::destroy)
        .asks("Destroy what? ")
        .help("Remove one copy that you hold or see.", "destroy brass key"),
    Command::new(&["unmake"], "OBJECT", Engine::unmake)
        .asks("Unmake what? ")
        .help("Remove a kind of object that has no copies left.", "unmake brass key"),
    Command::new(&["scan"], "OBJECTS", |engine, list| engine.with_each_object(list, Engine::scan))
        .asks("Scan for what? ")
        .help("Find where the copies of an object are.", "scan brass key"),
    Command::new(&["reset"], "OBJECTS", |engine, list| engine.with_each_object(list, Engine::reset))
        .asks("Reset what? ")
        .help("Gather the copies that players do not hold, and leave one in the object's home.", "reset brass key"),
];

/// Scanning for an object searches the whole world, so one command may name only so many.
const LIST_LIMIT: usize = 100;

impl Engine {
    fn make(&mut self, name: &str) -> Outcome {
        self.need_workshop()?;
        if name.is_empty() {
            return self.ask("What is the new object called? ", |engine, name| engine.run_word("make", name));
        }
        let object = Object::new(&self.unused_name(Namespace::Object, name)?, self.as_owner());
        let id = self.build(format!("made object {}", object.name), None, |engine| {
            let id = engine.world.add(object);
            engine.add_copy(id).map(|()| id)
        })?;
        self.tell(format!("You make {}.", self.a(id)));
        self.suggest("To see what you can change about it: ", format!("show {}", self.spelled(Target::Object(id))));
        self.notice("has made an object.");
        Ok(())
    }

    fn add_copy(&mut self, object: ObjectId) -> Outcome {
        require!(self.has_floor_space(self.here()), "The floor is full: it holds {FLOOR_LIMIT} objects.");
        self.land(self.here(), object);
        Ok(())
    }

    fn with_each_object(&mut self, list: &str, action: fn(&mut Engine, ObjectId) -> Outcome) -> Outcome {
        self.need_workshop()?;
        let objects = self.any_objects(list)?;
        require!(objects.len() <= LIST_LIMIT, "That is more than {LIST_LIMIT} objects. Name fewer at a time.");
        self.for_each(objects, |engine, object| {
            engine.need_use(Thing::Object(object)).and_then(|()| action(engine, object))
        })
    }

    fn duplicate(&mut self, object: ObjectId) -> Outcome {
        self.build(format!("duplicated {}", self.world.describe(Thing::Object(object))), None, |engine| {
            engine.add_copy(object)
        })?;
        self.tell(format!("You make a copy of {}.", self.the(object)));
        self.notice("has made an object.");
        Ok(())
    }

    fn destroy(&mut self, list: &str) -> Outcome {
        self.need_workshop()?;
        let objects = select_some(list, &self.object_names(self.objects_in_sight()), "You neither hold nor see {}.")?;
        self.for_each(objects, |engine, object| {
            engine.need_use(Thing::Object(object))?;
            engine.build(
                format!("destroyed a copy of {}", engine.world.describe(Thing::Object(object))),
                None,
                |engine| {
                    if !engine.let_go(engine.me, object) {
                        engine.edit_floor(engine.here(), |floor| {
                            floor.find_visible(object).and_then(|slot| floor.take(slot))
                        });
                    }
                    Ok(())
                },
            )?;
            engine.tell(format!("You destroy {}.", engine.a(object)));
            engine.notice(format_args!("destroys {}.", engine.a(object)));
            Ok(())
        })
    }

    fn unmake(&mut self, name: &str) -> Outcome {
        self.need_workshop()?;
        let object = self.any_object(name)?;
        self.need_control(Thing::Object(object))?;
        let (copies, what) = (self.world.copies(object), self.world.describe(Thing::Object(object)));
        require!(
            copies == 0,
            "The {what} still has {}. scan finds them, and destroy removes one.",
            text::count(copies, "copy")
        );
        let cleared =
            self.build(format!("unmade {what}"), None, |engine| Ok(engine.world.delete(Thing::Object(object))))?;
        self.tell_deleted(&what, cleared);
        self.notice(format_args!("unmakes the {what}."));
        Ok(())
    }

    /// Each room with copies on its floor, and how many.
    fn floors_with(&self, object: ObjectId) -> Vec<(RoomId, usize)> {
        let counts = self
            .world
            .all::<Floor>()
            .map(|(room, floor)| (room, floor.objects().filter(|other| *other == object).count()));
        counts.filter(|(_, copies)| *copies > 0).collect()
    }

    /// A person appears once for each copy.
    fn holders_of(&self, object: ObjectId) -> Vec<PersonId> {
        let held = |(person, body): (PersonId, &Body)| {
            body.hands.objects().filter(move |other| *other == object).map(move |_| person)
        };
        self.world.all::<Body>().flat_map(held).collect()
    }

    fn scan(&mut self, object: ObjectId) -> Outcome {
        let mut table = Table::new(&["Copies", "Where"]);
        for (room, copies) in self.floors_with(object) {
            let place =
                if self.may_use(Thing::Room(room)) { &self.world.room(room).name } else { "someone else's room" };
            table.row([&copies.to_string(), place]);
        }
        let (monsters, players): (Vec<PersonId>, Vec<PersonId>) =
            self.holders_of(object).into_iter().partition(|person| self.world.person(*person).is_monster());
        for (holders, place) in [(players, "carried by players"), (monsters, "carried by monsters")] {
            if !holders.is_empty() {
                table.row([&holders.len().to_string(), place]);
            }
        }
        self.heading(self.world.object(object).name.clone());
        self.tell_listing(table, "It has no copies.");
        self.notice("scans the world for something.");
        Ok(())
    }

    fn reset(&mut self, object: ObjectId) -> Outcome {
        let (what, the) = (self.world.describe(Thing::Object(object)), self.the(object));
        let home = self.world.object(object).home.ok_or_else(|| refusal!("The {what} has no home."))?;
        self.build(format!("reset {what}"), Some(Thing::Object(object)), |engine| {
            let before = engine.world.copies(object);
            for (room, _) in engine.floors_with(object) {
                if engine.may_use(Thing::Room(room)) {
                    engine.edit_floor(room, |floor| floor.remove_all(|other| other == object));
                }
            }
            for person in engine.holders_of(object) {
                if engine.world.person(person).is_monster() && engine.may_use(Thing::Monster(person)) {
                    engine.edit_body(person, |body| body.release_all(|other| other == object));
                }
            }
            require!(engine.world.copies(object) < before, "No copy of {the} is within your reach.");
            require!(engine.world.floor(home).count() < FLOOR_LIMIT, "The floor of its home is full.");
            engine.edit_floor(home, |floor| floor.put(Lying::visible(object)));
            Ok(())
        })?;
        self.tell(format!("You send {the} home to {}.", self.world.room(home).name));
        self.notice(format_args!("sends {the} home."));
        Ok(())
    }
}
