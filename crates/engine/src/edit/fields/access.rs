//! Reaching the record that holds a target's field.

use world::{Area, Body, Exit, Globals, Id, Library, Object, Person, Program, Room, World};

use crate::edit::programs::ensure_program;
use crate::edit::target::Target;
use crate::runtime::Turn;

pub trait Part: Sized {
    fn of(world: &World, target: Target) -> &Self;
    fn edit(turn: &mut Turn, target: Target, change: impl FnOnce(&mut Self));
}

/// Returns the id of the target's own record. A field is only ever given targets of its own kind.
pub fn id_of<T: Id>(target: Target) -> T {
    T::from_number(if let Target::Exit(exit) = target { exit.number() } else { target.thing().number() })
}

macro_rules! impl_part_for_records {
    ($($record:ty),*) => {$(
        impl Part for $record {
            fn of(world: &World, target: Target) -> &Self {
                world.read(id_of(target))
            }

            fn edit(turn: &mut Turn, target: Target, change: impl FnOnce(&mut Self)) {
                turn.edit(id_of(target), change);
            }
        }
    )*};
}

impl_part_for_records!(Room, Exit, Object, Person, Body, Globals, Library, Area);

impl Part for Program {
    fn of(world: &World, target: Target) -> &Program {
        world.program_at(target.thing())
    }

    fn edit(turn: &mut Turn, target: Target, change: impl FnOnce(&mut Program)) {
        let program = ensure_program(turn, target.thing());
        turn.edit(program, change);
    }
}

/// Defines a field that is one member of a record. `with` gives a reader of its own for the value.
macro_rules! field {
    ($name:literal, $record:ident $(.$member:ident)+ : $type:ty, $help:literal) => {
        field!($name, $record $(.$member)+ : $type, $help, with <$type as FieldType>::read)
    };
    ($name:literal, $record:ident $(.$member:ident)+ : $type:ty, $help:literal, with $read:expr) => {
        Field::new(
            $name,
            <$type as FieldType>::INPUT,
            $help,
            |turn, target| $record::of(turn.world(), target)$(.$member)+.show(turn, target),
            |turn, target, value| {
                let read: fn(&Turn, Target, Value) -> Outcome<$type> = $read;
                let value = read(turn, target, value)?;
                $record::edit(turn, target, |record| record$(.$member)+ = value);
                Ok(())
            },
        )
        .stored_as(concat!($(".", stringify!($member)),+))
    };
}
