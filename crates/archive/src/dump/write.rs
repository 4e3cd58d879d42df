//! The records of a dump, in the order of the file.

use world::*;

use super::writer::{MEGA_LENGTH, Writer, Written};
use super::{COUNT_TAGS, HIDDEN, MAX_PERSONS, NO_REFERENCE, REFUSES_CONTROL, SPELL_MODE, Version};
use crate::additions;

const MAX_ATOMS: usize = 500;
const SHORT: usize = 20;
const VERY_SHORT: usize = 12;

/// A record that others refer to by its key.
trait Keyed: Stored {
    fn thing(id: Self::Id) -> Thing;
}

macro_rules! keyed {
    ($($type:ident),*) => {$(impl Keyed for $type {
        fn thing(id: Self::Id) -> Thing {
            Thing::$type(id)
        }
    })*};
}

keyed!(Room, Object, Spell);

impl Writer<'_> {
    pub fn world(mut self) -> Written {
        self.subject = "the world".into();
        let spells = self.table::<Spell>(50, "spells");
        let objects = self.table::<Object>(1000, "objects");
        let rooms = self.table::<Room>(1000, "rooms");
        let persons = self.table::<Person>(MAX_PERSONS, "players and monsters");

        spells.iter().for_each(|(id, spell)| self.spell(*id, spell));
        objects.iter().for_each(|(id, object)| self.object(*id, object));
        rooms.iter().for_each(|(id, room)| self.room(*id, room));
        self.persons(&persons);
        objects.iter().for_each(|(id, object)| self.object_links(*id, object));
        rooms.iter().for_each(|(id, room)| self.room_links(*id, room));
        self.globals(self.world.globals());
        self.additions();

        let counts = [self.blocks, self.one_liners, rooms.len(), objects.len(), self.programs];
        let mut body = std::mem::take(&mut self.out.lines);
        self.header(self.world.read(Only), counts);
        self.out.lines.append(&mut body);
        self.out
    }

    fn additions(&mut self) {
        let world = self.world;
        for thing in additions::things_and_areas(world) {
            self.subject = format!("{} {}", thing.noun(), world.key_of_thing(thing));
            additions::of_thing(world, thing).into_iter().for_each(|what| self.lose(format!("{what} is left out")));
        }
    }

    /// A dump has no areas, so of namesakes in several only the oldest keeps the name. The others end in their id.
    fn unique_name(&self, thing: Thing) -> String {
        let (world, name) = (self.world, self.world.key_of_thing(thing));
        let first =
            Namespace::of(thing).and_then(|namespace| Some(namespace.thing(*world.named(namespace, name).first()?)));
        if first.is_none_or(|first| world.area_of(first) == world.area_of(thing)) || name.is_empty() {
            return name.to_string();
        }
        let suffix = format!(" {}", thing.number());
        format!("{}{suffix}", text::cut(name, SHORT - suffix.len()))
    }

    fn name(&mut self, tag: &str, what: &str, thing: Thing) {
        let name = self.unique_name(thing);
        if name != self.world.key_of_thing(thing) {
            self.lose(format!("another area has one of that name, so it is written as {name}"));
        }
        self.text(tag, what, &name, SHORT);
    }

    fn header(&mut self, origin: &Origin, counts: [usize; 5]) {
        self.raw("DATABASE", &self.version.to_string());
        self.raw("BY", &origin.by);
        if self.version >= Version::V104 {
            self.raw("CHARSET", origin.charset.as_deref().unwrap_or("MULTINATIONAL"));
        }
        // A surplus is free space to the original, so it is kept.
        for ((tag, count), stated) in COUNT_TAGS.into_iter().zip(counts).zip(origin.counts) {
            self.raw(tag, &count.max(stated).to_string());
        }
    }

    fn is_written<T: Stored>(&self, id: T::Id) -> bool {
        self.world.has::<T>(id) && !self.left_out.contains(&Key::of::<T>(id))
    }

    fn reference<T: Keyed>(&mut self, tag: &str, id: Option<T::Id>) {
        let key = id.filter(|id| self.is_written::<T>(*id)).map(|id| self.unique_name(T::thing(id)));
        // Whatever a key loses is reported at its own record.
        let losses = self.out.losses.len();
        self.raw(tag, key.as_deref().unwrap_or(NO_REFERENCE));
        self.out.losses.truncate(losses);
    }

    fn program(&mut self, id: Option<ProgramId>) {
        let Some(id) =
            id.filter(|id| self.world.has::<Program>(*id) && self.has_room(self.programs, "its program", "programs"))
        else {
            return self.marker("NULL*MDL!");
        };
        self.programs += 1;
        let program = self.world.program(id);
        self.marker("START*MDL!");
        let atoms = self.atoms(&program.code);
        atoms.iter().flatten().for_each(|atom| self.mega("its program", atom));
        self.bool("RUNNABLE", program.runnable && atoms.is_some());
        self.bool("PRIV", program.privileged);
        self.text("OWNER", "its owner", program.owner.spelling(), SHORT);
        self.time("CTIME", program.created);
        for row in &self.world.read::<Statistics>(id).rows {
            self.raw("STATLAB", text::cut(&row.label, SHORT));
            self.int("RCOUNT", row.runs);
            self.int("ECOUNT", row.errors);
            self.time("LASTRUN", row.last_run);
        }
        self.text("AUTHOR", "its author", &program.author, SHORT);
        self.time("WTIME", program.loaded);
        self.mega("its state", &self.world.read::<State>(id).text);
        self.int(
            "FLAGS",
            i32::from(program.refuses_control) * REFUSES_CONTROL + i32::from(program.spell_mode) * SPELL_MODE,
        );
    }

    /// `None` for code that the original could not load or run.
    fn atoms(&mut self, code: &mdl::Code) -> Option<Vec<String>> {
        let atoms = code.atoms();
        let obstacle = if atoms.len() > MAX_ATOMS {
            format!("has {} nodes, and only {MAX_ATOMS} fit", atoms.len())
        } else if atoms.iter().any(|atom| atom.chars().count() > MEGA_LENGTH) {
            "has a string or comment that is too long".into()
        } else if code.first_release() > self.version.release() {
            format!("uses functions that are newer than dump version {}", self.version)
        } else {
            return Some(atoms);
        };
        (!self.must_cut(&atoms.join("\n"), format!("its program {obstacle}; it is written empty and blocked")))
            .then_some(atoms)
    }

    fn spell(&mut self, id: SpellId, spell: &Spell) {
        self.subject = format!("spell {}", spell.key);
        self.name("SPELL", "its name", Thing::Spell(id));
        self.program(spell.program);
    }

    fn object(&mut self, id: ObjectId, object: &Object) {
        self.subject = format!("object {}", object.key);
        self.name("OBJECT", "its name", Thing::Object(id));
        self.text("OWNER", "its owner", object.owner.spelling(), SHORT);
        self.text("NAME", "its name", &object.name, SHORT);
        self.int("KIND", object.kind.number());
        self.line("its line", &object.line);
        self.block("its text at home", &object.home_text);
        self.program(object.hook);
        self.block("its description", &object.examine);
        self.int("VALUE", object.value);
        self.bool("STICKY", object.sticky);
        self.block("its text for a failed get", &object.get_fail);
        self.block("its text for a get", &object.get_success);
        self.block("its text for a failed use", &object.use_fail);
        self.block("its text for a use", &object.use_success);
        self.text("USEALIAS", "its alias", &object.use_alias, VERY_SHORT);
        self.bool("REQALIAS", object.requires_alias);
        self.bool("REQVERB", object.requires_verb);
        self.int("PARTICLE", i32::from(object.article));
        if object.kind == ObjectKind::Book && self.version >= Version::V101 {
            self.reference::<Spell>("BOOKSPELL", object.spell);
        }
        self.block("its first extra text", &object.extra1);
        self.block("its second extra text", &object.extra2);
        self.int("POWER", object.power);
        self.int("EXP", object.experience);
        if let Some(door) = &object.door {
            self.lose(format!("its door to {door} is left out"));
        }
    }

    fn object_links(&mut self, id: ObjectId, object: &Object) {
        self.reference::<Object>("OBJECT2", Some(id));
        self.reference::<Room>("HOME", object.home);
        self.reference::<Object>("GETOBJREQ", object.get_needs);
        self.reference::<Object>("USEOBJREQ", object.use_needs);
        self.reference::<Room>("USELOC", object.use_place);
        if object.kind == ObjectKind::Book {
            self.reference::<Spell>("SPELLREF", object.spell);
        }
    }

    fn room(&mut self, id: RoomId, room: &Room) {
        self.subject = format!("room {}", room.key);
        self.name("ROOM", "its name", Thing::Room(id));
        self.text("OWNER", "its owner", room.owner.spelling(), VERY_SHORT);
        self.text("NICENAME", "its displayed name", &room.name, usize::MAX);
        self.int("NAMEPRINT", i32::from(room.name_print));
        self.block("its description", &room.primary);
        self.block("its second description", &room.secondary);
        self.int("WHICH", i32::from(room.which));
        self.reference::<Object>("MAGICOBJ", room.magic);
        self.floor(id);
        self.line("its text for a drop", &room.dropped);
        self.line("its text for a landing", &room.bounced);
        self.text("GRPNAM1", "the phrase of its first view", &room.view1.phrase, SHORT);
        self.text("GRPNAM2", "the phrase of its second view", &room.view2.phrase, SHORT);
        for detail in self.at_most(5, "details", &room.details) {
            self.text("DETAIL", &format!("the keyword {}", detail.keyword), &detail.keyword, VERY_SHORT);
            self.block(&format!("the detail {}", detail.keyword), &detail.text);
        }
        self.int("TRAPTO", room.trapdoor.and_then(Direction::number).unwrap_or(0));
        self.int("TRAPCHANCE", room.trap_chance);
        self.line("its noise", &room.noise);
        self.block("its second noise", &room.noise2);
        self.program(room.hook);
        self.block("its text for a failed move", &room.exit_fail);
        self.block("its onlookers' text for a failed move", &room.others_exit_fail);
    }

    /// What is inside containers comes after them, and a heap is one copy.
    fn copies(&mut self, outermost: impl DoubleEndedIterator<Item = ItemId>) -> Vec<Item> {
        let world = self.world;
        let mut copies: Vec<Item> =
            world.with_contents(outermost).into_iter().map(|id| world.item(id).clone()).collect();
        copies.retain(|item| self.is_written::<Object>(item.object));
        for item in copies.iter().filter(|item| item.count > 1) {
            let Object { name, plural, .. } = world.object(item.object);
            let plural = if plural.is_empty() { language::Language::ENGLISH.plural_of(name) } else { plural.clone() };
            self.lose(format!("its heap of {} {plural} becomes one", item.count));
        }
        copies
    }

    fn floor(&mut self, room: RoomId) {
        let world = self.world;
        let copies = self.copies(crate::copies_at_rest(world, room));
        for item in self.at_most(15, "objects on its floor", copies) {
            self.reference::<Object>("OBJHERE", Some(item.object));
            self.int("OBJHIDE", if item.is_visible() { 0 } else { HIDDEN });
            if item.hidden.is_written() {
                self.lose(format!("the text for finding the hidden {} is left out", world.object(item.object).key));
            }
        }
    }

    fn room_links(&mut self, id: RoomId, room: &Room) {
        self.subject = format!("room {}", room.key);
        self.reference::<Room>("ROOM2", Some(id));
        Direction::SIX.into_iter().for_each(|direction| self.exit(id.exit(direction)));
        self.reference::<Room>("OBJDROP", room.drop_to);
        self.reference::<Room>("GRPLOC1", room.view1.room);
        self.reference::<Room>("GRPLOC2", room.view2.room);
        let is_monster = |id: &PersonId| self.is_written::<Person>(*id) && self.world.person(*id).is_monster();
        let monsters: Vec<PersonId> = self.world.occupants(id).filter(is_monster).collect();
        self.at_most(10, "monsters", monsters).into_iter().for_each(|monster| self.monster(monster));
    }

    fn exit(&mut self, id: ExitId) {
        let (world, ExitId { room, direction }) = (self.world, id);
        let exit = Some(world.exit(id)).filter(|exit| additions::fits_a_dump(id, exit)).unwrap_or(Exit::blank());
        let its = |field| format!("the {field} of its {} exit", world.exit_name(id));
        let is_cut_off = exit.to.is_some_and(|to| !self.is_written::<Room>(to));
        self.reference::<Room>("EXITFROM", Some(room));
        self.int("SLOT", direction.number().unwrap_or(0));
        self.reference::<Room>("TO", exit.to);
        self.int("KIND", if is_cut_off { 0 } else { exit.kind.number() });
        self.int("TOSLOT", exit.to_slot.filter(|_| !is_cut_off).and_then(Direction::number).unwrap_or(0));
        self.line(&its("line"), &exit.line);
        self.block(&its("failure text"), &exit.fail);
        self.block(&its("success text"), &exit.success);
        self.block_since(Version::V102, &its("leaving text"), &exit.go_in);
        self.block(&its("arrival text"), &exit.come_out);
        self.block_since(Version::V101, &its("hiding text"), &exit.hidden);
        if self.version == Version::V100 {
            self.int("HIDDEN", 0);
        }
        self.reference::<Object>("OBJREQ", exit.key);
        self.text("ALIAS", &its("alias"), &exit.alias, VERY_SHORT);
        self.bool("REQVERB", exit.requires_verb);
        self.bool("REQALIAS", exit.requires_alias);
        self.bool("AUTOLOOK", exit.autolook);
    }

    fn block_since(&mut self, version: Version, what: &str, text: &Text) {
        if self.version >= version {
            self.block(what, text);
        } else if !text.is_none() {
            self.must_cut(
                &(what.to_owned() + &text.lines().concat()),
                format!("{what} is left out before dump version {version}"),
            );
        }
    }

    fn persons(&mut self, persons: &[(PersonId, &Person)]) {
        let has_slots = self.version >= Version::V103;
        let is_virtual = |person: &Person| has_slots && person.user.as_ref().is_some_and(|user| user.starts_with('"'));
        // A scrambled password depends on its slot, so slots move only when they must.
        let renumber = persons.iter().any(|(id, person)| is_virtual(person) && id.0 as usize > MAX_PERSONS);
        for (place, (id, person)) in (1..).zip(persons).filter(|(_, (_, person))| is_virtual(person)) {
            self.int("VIRTUAL", if renumber { place } else { id.0 });
            self.person("NAME", *id, person);
        }
        persons
            .iter()
            .filter(|(_, person)| !is_virtual(person))
            .for_each(|(id, person)| self.person("PLAYER", *id, person));
    }

    fn person(&mut self, name_tag: &str, id: PersonId, person: &Person) {
        self.subject = format!("{} {}", if person.is_monster() { "monster" } else { "player" }, person.name);
        if person.is_monster() {
            self.name(name_tag, "the name", Thing::Monster(id));
        } else {
            self.text(name_tag, "the name", &person.name, SHORT);
        }
        if !person.is_monster() && self.world.body(id).slot.is_none() && self.world.carried(id).next().is_some() {
            self.lose("what they keep while away is left out");
        }
        person.user.iter().for_each(|user| self.text("USER", "the account id", user, VERY_SHORT));
        self.time("DATE", self.world.read::<Seen>(id).last_played);
        self.raw("TIME", &person.dump_time);
        if !person.dump_password.is_empty() {
            self.raw("PASSWD", &person.dump_password.len().to_string());
            person.dump_password.iter().for_each(|byte| self.int("BIN", *byte));
        }
        if !person.created_by.is_empty() {
            self.text("REAL", "the creator's id", &person.created_by, SHORT);
        }
        self.int("ALLOW", person.room_quota);
        self.int("EXP", person.experience);
        self.block("the description", &person.description);
        self.int("PRIV", person.privileges.0);
        let body = self.world.body(id);
        self.int("HEALTH", body.health);
        self.reference::<Room>("LOC", Some(if self.is_written::<Room>(body.room) { body.room } else { RoomId::START }));
        for (spell, level) in &person.spells {
            if *level > 0 && self.is_written::<Spell>(*spell) {
                self.reference::<Spell>("SPELL", Some(*spell));
                self.int("LEVEL", *level);
            }
        }
        if self.world.has::<Personality>(id) {
            self.lose("its personality is left out");
        }
    }

    fn monster(&mut self, id: PersonId) {
        let (person, body) = (self.world.person(id), self.world.body(id));
        self.subject = format!("monster {}", person.name);
        self.int("MONSTERKIND", 2);
        self.program(person.program);
        self.text("NAME", "the name", &self.unique_name(Thing::Monster(id)), SHORT);
        self.int("HIDING", body.hiding);
        let world = self.world;
        let copies = self.copies(world.carried(id));
        let held = self.at_most(HANDS, "objects", copies);
        held.iter().for_each(|item| self.reference::<Object>("HOLD", Some(item.object)));
        self.reference::<Object>("WEAR", held.iter().find(|item| item.worn).map(|item| item.object));
        self.reference::<Object>("WIELD", held.iter().find(|item| item.wielded).map(|item| item.object));
    }

    fn globals(&mut self, globals: &Globals) {
        self.subject = "the world".into();
        for (number, flag) in (1..).zip([globals.open, globals.valid, globals.wartime]) {
            self.int("GLOBAL", number);
            self.bool("GBOOL", flag);
        }
        self.int("GLOBAL", 4);
        self.block("the text for new players", &globals.new_player);
        self.int("GLOBAL", 5);
        self.block("the welcome text", &globals.welcome);
        self.int("GLOBAL", 6);
        self.program(globals.hook);
    }
}
