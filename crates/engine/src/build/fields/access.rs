//! Reaching the record that holds a target's field.

use crate::prelude::*;

pub(super) trait Part: Sized {
    fn of(engine: &Engine, target: Target) -> &Self;
    fn edit(engine: &mut Engine, target: Target, change: impl FnOnce(&mut Self));
}

/// The number of the target's own record. A sheet's fields are only ever given targets of its kind.
fn number(target: Target) -> u32 {
    match target.thing() {
        Thing::Room(RoomId(number))
        | Thing::Object(ObjectId(number))
        | Thing::Monster(PersonId(number))
        | Thing::Spell(SpellId(number)) => number,
        Thing::Global => 1,
    }
}

pub(super) fn id_of<T: Id>(target: Target) -> T {
    T::from_number(number(target))
}

macro_rules! whole_records {
    ($($record:ty),*) => {$(
        impl Part for $record {
            fn of(engine: &Engine, target: Target) -> &Self {
                engine.world.read(id_of(target))
            }

            fn edit(engine: &mut Engine, target: Target, change: impl FnOnce(&mut Self)) {
                engine.world.edit(id_of(target), change);
            }
        }
    )*};
}

whole_records!(Room, Object, Person, Body, Globals);

fn direction_of(target: Target) -> Direction {
    if let Target::Exit(_, direction) = target { direction } else { Direction::North }
}

impl Part for Exit {
    fn of(engine: &Engine, target: Target) -> &Exit {
        &Room::of(engine, target).exits[direction_of(target)]
    }

    fn edit(engine: &mut Engine, target: Target, change: impl FnOnce(&mut Exit)) {
        Room::edit(engine, target, |room| change(&mut room.exits[direction_of(target)]));
    }
}

impl Part for Program {
    fn of(engine: &Engine, target: Target) -> &Program {
        engine.program_at(target.thing())
    }

    fn edit(engine: &mut Engine, target: Target, change: impl FnOnce(&mut Program)) {
        let program = engine.ensure_program(target.thing());
        engine.world.edit(program, change);
    }
}

/// A field that is one member of a record. `with` gives a reader of its own for the value.
macro_rules! field {
    ($name:literal, $record:ident $(.$member:ident)+ : $type:ty, $help:literal) => {
        field!($name, $record $(.$member)+ : $type, $help, with <$type as FieldType>::read)
    };
    ($name:literal, $record:ident $(.$member:ident)+ : $type:ty, $help:literal, with $read:expr) => {
        Field::new(
            $name,
            <$type as FieldType>::INPUT,
            $help,
            |engine, target| $record::of(engine, target)$(.$member)+.show(&engine.world),
            |engine, target, value| {
                let read: fn(&Engine, Value) -> Outcome<$type> = $read;
                let value = read(engine, value)?;
                $record::edit(engine, target, |record| record$(.$member)+ = value);
                Ok(())
            },
        )
    };
}
