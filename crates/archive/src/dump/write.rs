//! The records of a dump, in the order of the file.

use world::*;

use super::writer::{MEGA_LENGTH, Writer, Written};
use super::{COUNT_TAGS, HIDDEN, MAX_PERSONS, NO_REFERENCE, REFUSES_CONTROL, SPELL_MODE, Version};

const MAX_ATOMS: usize = 500;
const SHORT: usize = 20;
const VERY_SHORT: usize = 12;

/// A record that others refer to by its key.
trait Keyed: Stored {
    fn key(&self) -> &str;
}

macro_rules! keyed {
    ($($type:ty),*) => {$(impl Keyed for $type {
        fn key(&self) -> &str {
            &self.key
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

        spells.iter().for_each(|(_, spell)| self.spell(spell));
        objects.iter().for_each(|(_, object)| self.object(object));
        rooms.iter().for_each(|(id, room)| self.room(*id, room));
        self.persons(&persons);
        objects.iter().for_each(|(id, object)| self.object_links(*id, object));
        rooms.iter().for_each(|(id, room)| self.room_links(*id, room));
        self.globals(self.world.globals());

        let counts = [self.blocks, self.one_liners, rooms.len(), objects.len(), self.programs];
        let mut body = std::mem::take(&mut self.out.lines);
        self.header(self.world.read(Only), counts);
        self.out.lines.append(&mut body);
        self.out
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
        let key = id.filter(|id| self.is_written::<T>(*id)).map_or(NO_REFERENCE, |id| self.world.read::<T>(id).key());
        // Whatever a key loses is reported at its own record.
        let losses = self.out.losses.len();
        self.raw(tag, key);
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

    fn spell(&mut self, spell: &Spell) {
        self.subject = format!("spell {}", spell.key);
        self.text("SPELL", "its name", &spell.key, SHORT);
        self.program(spell.program);
    }

    fn object(&mut self, object: &Object) {
        self.subject = format!("object {}", object.key);
        self.text("OBJECT", "its name", &object.key, SHORT);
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
        self.int("PARTICLE", object.article);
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
        self.text("ROOM", "its name", &room.key, SHORT);
        self.text("OWNER", "its owner", room.owner.spelling(), VERY_SHORT);
        self.text("NICENAME", "its displayed name", &room.name, usize::MAX);
        self.int("NAMEPRINT", room.name_print);
        self.block("its description", &room.primary);
        self.block("its second description", &room.secondary);
        self.int("WHICH", room.which);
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
        self.int("TRAPTO", room.trapdoor.map_or(0, Direction::number));
        self.int("TRAPCHANCE", room.trap_chance);
        self.line("its noise", &room.noise);
        self.block("its second noise", &room.noise2);
        self.program(room.hook);
        self.block("its text for a failed move", &room.exit_fail);
        self.block("its onlookers' text for a failed move", &room.others_exit_fail);
    }

    fn floor(&mut self, room: RoomId) {
        let world = self.world;
        let copies = crate::copies_at_rest(world, room);
        let copies: Vec<Lying> = copies.filter(|lying| self.is_written::<Object>(lying.object)).collect();
        for lying in self.at_most(15, "objects on its floor", copies) {
            self.reference::<Object>("OBJHERE", Some(lying.object));
            self.int("OBJHIDE", if lying.is_visible() { 0 } else { HIDDEN });
            if lying.hidden.is_written() {
                self.lose(format!("the text for finding the hidden {} is left out", world.object(lying.object).key));
            }
        }
    }

    fn room_links(&mut self, id: RoomId, room: &Room) {
        self.subject = format!("room {}", room.key);
        self.reference::<Room>("ROOM2", Some(id));
        room.exits.iter().for_each(|(direction, exit)| self.exit(id, direction, exit));
        self.reference::<Room>("OBJDROP", room.drop_to);
        self.reference::<Room>("GRPLOC1", room.view1.room);
        self.reference::<Room>("GRPLOC2", room.view2.room);
        let is_monster = |id: &PersonId| self.is_written::<Person>(*id) && self.world.person(*id).is_monster();
        let monsters: Vec<PersonId> = self.world.occupants(id).filter(is_monster).collect();
        self.at_most(10, "monsters", monsters).into_iter().for_each(|monster| self.monster(monster));
    }

    fn exit(&mut self, room: RoomId, direction: Direction, exit: &Exit) {
        let its = |field| format!("the {field} of its {direction} exit");
        let is_cut_off = exit.to.is_some_and(|to| !self.is_written::<Room>(to));
        self.reference::<Room>("EXITFROM", Some(room));
        self.int("SLOT", direction.number());
        self.reference::<Room>("TO", exit.to);
        self.int("KIND", if is_cut_off { 0 } else { exit.kind.number() });
        self.int("TOSLOT", exit.to_slot.filter(|_| !is_cut_off).map_or(0, Direction::number));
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
        self.text(name_tag, "the name", &person.name, SHORT);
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
        self.text("NAME", "the name", &person.name, SHORT);
        self.int("HIDING", body.hiding);
        for object in body.hands.objects() {
            if self.is_written::<Object>(object) {
                self.reference::<Object>("HOLD", Some(object));
            }
        }
        self.reference::<Object>("WEAR", body.worn);
        self.reference::<Object>("WIELD", body.wielded);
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
