//! Reading the state file into a world that stands at its start.

use std::collections::BTreeSet;

use world::*;

use super::STATE_FILE;
use crate::folder::data::{NumberedCopies, Resolver, read_json};
use crate::folder::document::*;
use crate::folder::fields::Fields;
use crate::folder::items::{read_belongings, read_items};
use crate::folder::names::Names;
use crate::folder::values::{PHRASE, Spelling, Usual, number};

struct StateReader<'a> {
    world: &'a mut World,
    names: &'a Names,
    copies: &'a mut NumberedCopies,
}

type ReadTable<'a> = fn(&mut StateReader<'a>, &mut Table) -> Result<()>;

/// The handles in what it adds still hold names.
pub(in crate::folder) fn read_state<'a>(
    root: &'a Value<'a>,
    world: &mut World,
    names: &Names,
    copies: &mut NumberedCopies,
) -> Result<()> {
    let (mut root, mut reader) = (Table::of(root)?, StateReader { world, names, copies });
    let mut tables = |heading| root.take(heading).map_or(Ok(&[][..]), list);
    let (starts, holders) = (tables("start")?, tables("holder")?);
    // A copy that starts in another area has to be known before the start of its object's area is taken.
    starts.iter().try_for_each(|value| reader.borrowed_copies(&mut Table::of(value)?))?;
    reader.each(starts, StateReader::start)?;
    holders.iter().try_for_each(|value| reader.empty_holder(&mut Table::of(value)?))?;
    reader.each(holders, StateReader::holder)?;
    let others: [(&str, ReadTable); 7] = [
        ("monster", StateReader::body),
        ("exit", StateReader::exit),
        ("program", StateReader::program),
        ("data", StateReader::data),
        ("timer", StateReader::timer),
        ("board", StateReader::board),
        ("points", StateReader::points),
    ];
    others.into_iter().try_for_each(|(heading, read)| reader.each(tables(heading)?, read))?;
    let gone = reader.world.all::<Data>().filter(|(_, data)| !reader.world.subject_exists(data.about));
    gone.map(|(id, _)| id).collect::<Vec<_>>().into_iter().for_each(|id| reader.world.remove::<Data>(id));
    root.finish(STATE_FILE)
}

fn whole_number(value: &Value) -> Result<i64> {
    let integer = value.get_ref().as_integer().and_then(|it| i64::from_str_radix(it.as_str(), it.radix()).ok());
    integer.ok_or_else(|| expected(value, "a whole number"))
}

/// Times are in milliseconds since 1970.
fn time(value: &Value) -> Result<Millis> {
    Some(whole_number(value)?).filter(|time| (0..1 << 50).contains(time)).ok_or_else(|| expected(value, "a time"))
}

impl<'a> StateReader<'a> {
    fn each(&mut self, values: &[Value], read: ReadTable<'a>) -> Result<()> {
        for value in values {
            let mut table = Table::of(value)?;
            read(self, &mut table)?;
            table.finish("this table")?;
            self.world.take_changes();
        }
        Ok(())
    }

    fn about(&self, table: &mut Table) -> Result<Subject> {
        let value = table.require("about")?;
        let subject = Resolver { world: self.world, names: self.names, copies: self.copies }.subject(value)?;
        if self.world.subject_exists(subject) { Ok(subject) } else { Err(fault(value, "the folder has no such thing")) }
    }

    fn area(&self, table: &mut Table) -> Result<AreaId> {
        let value = table.require("area")?;
        self.world.find_area(string(value)?).ok_or_else(|| fault(value, "the folder has no such area"))
    }

    fn person(&self, value: &Value) -> Result<PersonId> {
        let number = self.names.number(Namespace::Person, string(value)?);
        number.map(PersonId).ok_or_else(|| fault(value, "the folder has no such player"))
    }

    fn borrowed_copies(&mut self, table: &mut Table) -> Result<()> {
        let area = self.area(table)?;
        for value in table.take("copies").map_or(Ok(&[][..]), list)? {
            let id = self.copies.get(&number(value, 1..=i32::MAX)?.unsigned_abs()).copied();
            let id = id.ok_or_else(|| fault(value, "the folder has no copy of this number"))?;
            self.world.put(id, StartItem { area, item: self.world.item(id).clone() });
        }
        Ok(())
    }

    fn start(&mut self, table: &mut Table) -> Result<()> {
        let (area, _) = (self.area(table)?, table.take("copies"));
        let is_fixed = table.take("fixed").map_or(Ok(true), |value| Usual.read(value, self.names))?;
        // With this record there, what a script has given to a player is not taken for a part of the start.
        self.world.put(area, Start { is_fixed });
        let start = self.world.start_from_present(area, false);
        self.world.store_start(area, &start, is_fixed);
        table.take("resetdue").map_or(Ok(()), |due| time(due).map(|due| self.world.put(area, PendingReset { due })))
    }

    /// Every listed holder is emptied before any is filled, since a copy may have gone from one to another.
    fn empty_holder(&mut self, table: &mut Table) -> Result<()> {
        let items = match self.about(table)? {
            Subject::Room(room) => self.world.with_contents(self.world.contents(Place::Floor(room))),
            Subject::Person(person) => self.world.with_contents(self.world.carried(person)),
            _ => return Err(fault(table.value, "only a room, a monster or a player holds things here")),
        };
        items.into_iter().for_each(|id| self.world.remove::<Item>(id));
        Ok(())
    }

    fn holder(&mut self, table: &mut Table) -> Result<()> {
        let about = self.about(table)?;
        let places = match about {
            Subject::Person(person) => vec![Place::Hands(person), Place::Clothes(person)],
            _ => vec![Place::Floor(RoomId(about.number()))],
        };
        if places.iter().any(|place| self.world.contents(*place).len() > 0) {
            return Err(fault(table.value, "this holder is listed twice"));
        }
        match about {
            Subject::Person(person) => read_belongings(table, person, self.world, self.names, self.copies),
            _ => table
                .take("objects")
                .map_or(Ok(()), |items| read_items(items, places[0], self.world, self.names, self.copies)),
        }
    }

    fn body(&mut self, table: &mut Table) -> Result<()> {
        let id = match self.about(table)? {
            Subject::Person(id) if self.world.person(id).is_monster() => id,
            _ => return Err(fault(table.value, "this must be about a monster")),
        };
        let slot = table.take("slot").map(|slot| number(slot, 1..=1_000_000)).transpose()?.map(i32::unsigned_abs);
        let body = self.world.body(id).clone().read_fields(table, self.names)?;
        self.world.put_body(id, &Body { slot, ..body });
        Ok(())
    }

    fn exit(&mut self, table: &mut Table) -> Result<()> {
        let Subject::Exit(id) = self.about(table)? else {
            return Err(fault(table.value, "this must be about an exit"));
        };
        let state = ExitState::default().read_fields(table, self.names)?;
        self.world.put_exit_state(id, ExitState { closed: state.closed || state.locked, ..state });
        Ok(())
    }

    fn program(&mut self, table: &mut Table) -> Result<()> {
        let kinds = [Namespace::Room, Namespace::Object, Namespace::Person, Namespace::Spell];
        let named = kinds.into_iter().find_map(|kind| Some((kind, table.take(kind.thing(0).noun())?)));
        let (kind, name) =
            named.ok_or_else(|| fault(table.value, "a room, an object, a monster or a spell is missing here"))?;
        let thing = self.names.number(kind, string(name)?).map(|number| kind.thing(number));
        let program = thing.and_then(|thing| self.world.program_of(thing));
        let program = program.ok_or_else(|| fault(name, "the folder has no such program"))?;
        self.world.put(program, State::default().read_fields(table, self.names)?);
        Ok(())
    }

    fn data(&mut self, table: &mut Table) -> Result<()> {
        let (area, about) = (self.area(table)?, self.about(table)?);
        self.world.put_data(area, about, table.take("data").map(read_json).transpose()?);
        Ok(())
    }

    fn timer(&mut self, table: &mut Table) -> Result<()> {
        let (subject, name) = (self.about(table)?, PHRASE.line(table.require("name")?)?);
        let call = Call::Lua { subject, name, values: read_json(table.require("values")?)? };
        let started_by = table.take("startedby").map(|name| self.person(name)).transpose()?;
        self.world.add(Timer { due: time(table.require("due")?)?, call, started_by });
        Ok(())
    }

    fn scores<T>(&self, table: &mut Table, read: fn(&Value) -> Result<T>) -> Result<Vec<(PersonId, T)>> {
        let mut listed = BTreeSet::new();
        let row = |row: &Value| match list(row)? {
            [name, score] if listed.insert(self.person(name)?) => Ok((self.person(name)?, read(score)?)),
            _ => Err(fault(row, "expected a player who is not listed yet, and a number")),
        };
        list(table.require("scores")?)?.iter().map(row).collect()
    }

    fn board(&mut self, table: &mut Table) -> Result<()> {
        let (area, name) = (self.area(table)?, PHRASE.line(table.require("name")?)?);
        let scores = self.scores(table, |value| match value.get_ref().as_float() {
            Some(float) => float
                .as_str()
                .parse()
                .ok()
                .filter(|score: &f64| !score.is_nan())
                .ok_or_else(|| expected(value, "a number")),
            None => whole_number(value).map(|score| score as f64),
        })?;
        self.world.edit(area, |boards: &mut Boards| boards.boards.insert(name, scores));
        Ok(())
    }

    fn points(&mut self, table: &mut Table) -> Result<()> {
        let (area, scores) = (self.area(table)?, self.scores(table, whole_number)?);
        self.world.put(area, Points { by_player: scores.into_iter().collect() });
        Ok(())
    }
}
