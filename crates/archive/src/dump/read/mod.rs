//! The records of a dump, in the order of the file. The fields of a struct literal are evaluated as they are
//! written, so each literal below is also the grammar of its record.

mod people;

use std::collections::HashMap;

use mdl::Code;
use world::*;

use super::scanner::{Result, Scanner};
use super::{COUNT_TAGS, NO_REFERENCE, REFUSES_CONTROL, SPELL_MODE, Version};
use crate::problem::quoted;
use crate::{Imported, Problem};

pub(super) fn world(lines: &[(usize, &str)], file: &str) -> Result<(Imported, Version)> {
    let mut reader = Reader {
        input: Scanner::new(lines, file),
        version: Version::LATEST,
        world: World::default(),
        keys: HashMap::new(),
        unplaced: HashMap::new(),
        last_player: 0,
    };
    reader.file()?;
    reader.world.settle_areas();
    Ok((Imported { world: reader.world, warnings: reader.input.warnings }, reader.version))
}

struct Reader<'a> {
    input: Scanner<'a>,
    version: Version,
    world: World,
    /// As the file spells them, since references must match exactly.
    keys: HashMap<(Kind, &'a str), u32>,
    /// Monsters that have a player record, and no room yet.
    unplaced: HashMap<&'a str, Vec<PersonId>>,
    last_player: u32,
}

impl<'a> Reader<'a> {
    fn file(&mut self) -> Result<()> {
        self.header()?;
        self.each("SPELL", Self::spell)?;
        self.each("OBJECT", Self::object)?;
        self.each("ROOM", Self::room)?;
        let (objects, rooms) = (self.world.count::<Object>(), self.world.count::<Room>());
        if rooms == 0 {
            return Err(self.input.expected("OBJECT% or ROOM%"));
        }
        self.each("VIRTUAL", Self::virtual_player)?;
        self.each("PLAYER", Self::player)?;
        if self.each("OBJECT2", Self::object_links)? < objects {
            return Err(self.input.expected(&format!("OBJECT2% (one for each of the {objects} objects)")));
        }
        if self.each("ROOM2", Self::room_links)? < rooms {
            return Err(self.input.expected(&format!("ROOM2% (one for each of the {rooms} rooms)")));
        }
        let globals = self.each("GLOBAL", Self::global)?;
        if self.input.peek().is_some() {
            return Err(self.input.expected("GLOBAL% or the end of the file"));
        }
        if globals < 6 {
            self.input
                .warn(format!("only {globals} of the 6 GLOBAL% records are here, so the file may have been cut short"));
        }
        if rooms == 1 {
            self.world.add(Room::new("Void", Owner::System));
            self.input.warn("there is only one room; a Void is added for the dead to wake up in");
        }
        let mut unplaced: Vec<&str> =
            self.unplaced.iter().filter(|(_, ids)| !ids.is_empty()).map(|(name, _)| *name).collect();
        unplaced.sort_unstable();
        unplaced
            .into_iter()
            .for_each(|name| self.input.warn(format!("the monster {} stands in no room", quoted(name))));
        Ok(())
    }

    /// Reads records for as long as they start with `tag`, and counts them.
    fn each(&mut self, tag: &str, record: fn(&mut Self) -> Result<()>) -> Result<usize> {
        let mut count = 0;
        while self.input.at(tag) {
            record(self)?;
            self.world.take_changes();
            count += 1;
        }
        Ok(count)
    }

    fn header(&mut self) -> Result<()> {
        let Some(version) = self.input.optional("DATABASE").map(str::trim) else {
            return Err(self.input.expected("DATABASE%, the first line of a Monster dump"));
        };
        match (version.parse(), version.as_bytes()) {
            (Ok(known), _) => self.version = known,
            (_, [b'1'..=b'9', b'.', b'0'..=b'9', b'0'..=b'9']) => {
                self.input.warn(format!("version {version} is newer than {0}; it is read as {0}", Version::LATEST));
            }
            _ => {
                return Err(self
                    .input
                    .fault(format!("expected a version from 1.00 to 1.04, found {}", quoted(version))));
            }
        }
        let mut origin = Origin {
            version: self.version.to_string(),
            by: self.input.text("BY")?.into(),
            charset: self.input.optional("CHARSET").map(str::to_owned),
            ..Origin::default()
        };
        for (count, tag) in origin.counts.iter_mut().zip(COUNT_TAGS) {
            *count = self.input.int(tag)?.try_into().map_err(|_| self.input.fault("a count cannot be negative"))?;
        }
        self.world.put(Only, origin);
        Ok(())
    }

    /// A record without a key is skipped, and so is its program.
    fn add_keyed<T: Stored>(&mut self, key: &'a str, record: T, program: Option<ProgramId>) -> Option<T::Id> {
        if ["", NO_REFERENCE].contains(&key.trim_end()) {
            self.input.warn("the record that ends here has no name, and is skipped");
            program.inspect(|program| self.world.delete_program(*program));
            return None;
        }
        let id = self.world.add(record);
        if self.keys.insert((T::KIND, key.trim_end()), id.number()).is_some() {
            self.input.warn(format!("two {} are called {}; the name will mean the later", T::KIND.name(), quoted(key)));
        }
        Some(id)
    }

    fn reference<T: Stored>(&mut self, tag: &str) -> Result<Option<T::Id>> {
        let key = self.input.text(tag)?.trim_end();
        let found = self.keys.get(&(T::KIND, key)).copied();
        match key {
            NO_REFERENCE => {}
            "" => self.input.warn(format!("{tag}% is empty; it is taken as none")),
            _ if found.is_none() => {
                self.input.warn(format!(
                    "{tag}% names {}, which is not among the {}; it is taken as none",
                    quoted(key),
                    T::KIND.name()
                ));
            }
            _ => {}
        }
        Ok(found.map(T::Id::from_number))
    }

    /// One of a set of numbered choices. An unknown number is taken as 0.
    fn choice<T>(&mut self, tag: &str, from_number: fn(i32) -> Option<T>) -> Result<Option<T>> {
        let number = self.input.int(tag)?;
        let choice = from_number(number);
        if choice.is_none() && number != 0 {
            self.input.warn(format!("{tag}%{number} has no meaning; it is taken as 0"));
        }
        Ok(choice)
    }

    fn owner(&mut self) -> Result<Owner> {
        Ok(self.input.text("OWNER")?.trim_end().to_owned().into())
    }

    fn program(&mut self) -> Result<Option<ProgramId>> {
        if self.input.marker("NULL*MDL!") {
            return Ok(None);
        }
        if !self.input.marker("START*MDL!") {
            return Err(self.input.expected("a program (START*MDL! or NULL*MDL!)"));
        }
        let input = &mut self.input;
        let (atoms, numbers): (_, Vec<_>) =
            std::iter::from_fn(|| Some((input.optional_mega()?, input.line_number()))).unzip();
        // First, so that a damaged line among the atoms is blamed, and not a jump to a label beyond it.
        let runnable = input.bool("RUNNABLE")?;
        let code = Code::from_atoms(atoms)
            .map_err(|error| Problem { line: Some(numbers[error.index]), ..input.fault(error.message) })?;
        let (privileged, owner, created) = (input.bool("PRIV")?, self.owner()?, self.input.time("CTIME")?);
        let input = &mut self.input;
        let mut rows = Vec::new();
        while let Some(label) = input.optional("STATLAB") {
            let (runs, errors, last_run) = (input.int("RCOUNT")?, input.int("ECOUNT")?, input.time("LASTRUN")?);
            rows.push(LabelStatistics { label: label.into(), runs, errors, last_run });
        }
        let (author, loaded) = (input.text("AUTHOR")?.trim_end().into(), input.time("WTIME")?);
        let state =
            input.optional_mega().ok_or_else(|| input.expected("a state (SHORTMEGA%, START*MEGA! or NULL*MEGA!)"))?;
        let flags = input.int("FLAGS")?;
        let (refuses_control, spell_mode) = (flags & REFUSES_CONTROL != 0, flags & SPELL_MODE != 0);
        let locked = false;
        let id = self.world.add(Program {
            code,
            owner,
            runnable,
            locked,
            privileged,
            refuses_control,
            spell_mode,
            created,
            author,
            loaded,
            from_dump: true,
        });
        self.world.put(id, State { text: state });
        self.world.put(id, Statistics { rows, ..Statistics::default() });
        Ok(Some(id))
    }

    fn spell(&mut self) -> Result<()> {
        let (key, program) = (self.input.text("SPELL")?, self.program()?);
        self.add_keyed(
            key,
            Spell { key: key_of(key), name: key.trim_end().into(), program, ..Spell::default() },
            program,
        );
        Ok(())
    }

    fn object(&mut self) -> Result<()> {
        let key = self.input.text("OBJECT")?;
        let object = Object {
            key: key_of(key),
            owner: self.owner()?,
            name: self.input.text("NAME")?.into(),
            kind: self.choice("KIND", ObjectKind::from_number)?.unwrap_or(ObjectKind::Plain),
            line: self.input.line()?,
            home_text: self.input.block()?,
            hook: self.program()?,
            examine: self.input.block()?,
            value: self.input.int("VALUE")?,
            sticky: self.input.bool("STICKY")?,
            get_fail: self.input.block()?,
            get_success: self.input.block()?,
            use_fail: self.input.block()?,
            use_success: self.input.block()?,
            use_alias: self.input.text("USEALIAS")?.into(),
            requires_alias: self.input.bool("REQALIAS")?,
            requires_verb: self.input.bool("REQVERB")?,
            article: self.input.int("PARTICLE")?.into(),
            spell: if self.input.at("BOOKSPELL") { self.reference::<Spell>("BOOKSPELL")? } else { None },
            extra1: self.input.block()?,
            extra2: self.input.block()?,
            power: self.input.int("POWER")?,
            experience: self.input.int("EXP")?,
            ..Object::default()
        };
        let hook = object.hook;
        self.add_keyed(key, object, hook);
        Ok(())
    }

    fn object_links(&mut self) -> Result<()> {
        let id = self.reference::<Object>("OBJECT2")?;
        let mut object = id.map(|id| self.world.object(id).clone()).unwrap_or_default();
        object.home = self.reference::<Room>("HOME")?;
        object.get_needs = self.reference::<Object>("GETOBJREQ")?;
        object.use_needs = self.reference::<Object>("USEOBJREQ")?;
        object.use_place = self.reference::<Room>("USELOC")?;
        if self.input.at("SPELLREF") {
            object.spell = self.reference::<Spell>("SPELLREF")?;
        }
        id.inspect(|id| self.world.put(*id, object));
        Ok(())
    }

    fn room(&mut self) -> Result<()> {
        let key = self.input.text("ROOM")?;
        let first = Room {
            key: key_of(key),
            owner: self.owner()?,
            name: self.input.text("NICENAME")?.into(),
            name_print: self.input.int("NAMEPRINT")?.into(),
            primary: self.input.block()?,
            secondary: self.input.block()?,
            which: self.input.int("WHICH")?.into(),
            magic: self.reference::<Object>("MAGICOBJ")?,
            ..Room::default()
        };
        let floor = self.floor()?;
        let room = Room {
            dropped: self.input.line()?,
            bounced: self.input.line()?,
            view1: View { room: None, phrase: self.input.text("GRPNAM1")?.into() },
            view2: View { room: None, phrase: self.input.text("GRPNAM2")?.into() },
            details: self.details()?,
            trapdoor: self.choice("TRAPTO", Direction::from_number)?,
            trap_chance: self.input.int("TRAPCHANCE")?,
            noise: self.input.line()?,
            noise2: self.input.block()?,
            hook: self.program()?,
            exit_fail: self.input.block()?,
            others_exit_fail: self.input.block()?,
            ..first
        };
        let hook = room.hook;
        if let Some(id) = self.add_keyed(key, room, hook) {
            (0..)
                .zip(floor)
                .for_each(|(slot, item)| _ = self.world.add(Item { place: Place::Floor(id), slot, ..item }));
        }
        Ok(())
    }

    fn floor(&mut self) -> Result<Vec<Item>> {
        let mut copies = Vec::new();
        while self.input.at("OBJHERE") {
            let object = self.reference::<Object>("OBJHERE")?;
            // Any other number than the built-in one names a text that the dump does not hold.
            let hidden = if self.input.int("OBJHIDE")? == 0 { Text::None } else { Text::Default };
            copies.extend(object.map(|object| Item { object, hidden, ..Item::default() }));
        }
        Ok(copies)
    }

    fn details(&mut self) -> Result<Vec<Detail>> {
        let mut details = Vec::new();
        while let Some(keyword) = self.input.optional("DETAIL") {
            details.push(Detail { keyword: keyword.into(), text: self.input.block()? });
        }
        Ok(details)
    }

    fn room_links(&mut self) -> Result<()> {
        let id = self.reference::<Room>("ROOM2")?;
        let mut room = id.map(|id| self.world.room(id).clone()).unwrap_or_default();
        for (number, direction) in (1..).zip(Direction::SIX) {
            let exit = self.exit(number, direction)?;
            id.inspect(|id| self.world.put(id.exit(direction), exit));
        }
        room.drop_to = self.reference::<Room>("OBJDROP")?;
        room.view1.room = self.reference::<Room>("GRPLOC1")?;
        room.view2.room = self.reference::<Room>("GRPLOC2")?;
        id.inspect(|id| self.world.put(*id, room));
        while self.input.at("MONSTERKIND") {
            self.monster(id)?;
        }
        Ok(())
    }

    fn exit(&mut self, number: i32, direction: Direction) -> Result<Exit> {
        self.input.text("EXITFROM")?;
        if self.input.int("SLOT")? != number {
            return Err(self
                .input
                .fault(format!("expected SLOT%{number}, the {} exit", direction.word().unwrap_or_default())));
        }
        let exit = Exit {
            to: self.reference::<Room>("TO")?,
            kind: self.choice("KIND", ExitKind::from_number)?.unwrap_or(ExitKind::Closed),
            to_slot: self.choice("TOSLOT", Direction::from_number)?,
            line: self.input.line()?,
            fail: self.input.block()?,
            success: self.input.block()?,
            go_in: if self.version >= Version::V102 { self.input.block()? } else { Text::None },
            come_out: self.input.block()?,
            hidden: self.hidden_text()?,
            key: self.reference::<Object>("OBJREQ")?,
            alias: self.input.text("ALIAS")?.into(),
            requires_verb: self.input.bool("REQVERB")?,
            requires_alias: self.input.bool("REQALIAS")?,
            autolook: self.input.bool("AUTOLOOK")?,
            ..Exit::default()
        };
        // The format allows a `closed` text here, which nothing ever showed.
        self.input.optional_line()?;
        Ok(exit)
    }

    fn hidden_text(&mut self) -> Result<Text> {
        if self.version > Version::V100 {
            return self.input.block();
        }
        if self.input.int("HIDDEN")? != 0 {
            self.input.warn("version 1.00 does not hold the text of a hidden exit; the exit is now in plain view");
        }
        Ok(Text::None)
    }

    fn global(&mut self) -> Result<()> {
        let mut globals = self.world.globals().clone();
        match self.input.int("GLOBAL")? {
            _ if self.input.optional("GINT").is_some() => {}
            1 => globals.open = self.input.bool("GBOOL")?,
            2 => globals.valid = self.input.bool("GBOOL")?,
            3 => globals.wartime = self.input.bool("GBOOL")?,
            4 => globals.new_player = self.input.block()?,
            5 => globals.welcome = self.input.block()?,
            6 => {
                globals.hook.inspect(|earlier| self.world.delete_program(*earlier));
                globals.hook = self.program()?;
            }
            other => {
                return Err(self.input.fault(format!("expected a number from 1 to 6 after GLOBAL%, found {other}")));
            }
        }
        self.world.put(Only, globals);
        Ok(())
    }
}
