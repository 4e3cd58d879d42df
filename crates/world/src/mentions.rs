//! The fields by which a record names other things.

use crate::*;

pub enum Mention<'a> {
    Room(&'a mut Option<RoomId>),
    Object(&'a mut Option<ObjectId>),
    Spell(&'a mut Option<SpellId>),
}

impl Mention<'_> {
    pub fn get(&self) -> Option<Thing> {
        match self {
            Mention::Room(room) => room.map(Thing::Room),
            Mention::Object(object) => object.map(Thing::Object),
            Mention::Spell(spell) => spell.map(Thing::Spell),
        }
    }

    /// A thing of another kind counts as none.
    pub fn set(&mut self, thing: Option<Thing>) {
        match self {
            Mention::Room(field) => **field = if let Some(Thing::Room(room)) = thing { Some(room) } else { None },
            Mention::Object(field) => {
                **field = if let Some(Thing::Object(object)) = thing { Some(object) } else { None }
            }
            Mention::Spell(field) => **field = if let Some(Thing::Spell(spell)) = thing { Some(spell) } else { None },
        }
    }
}

pub trait Mentions: Clone {
    /// Always the same fields, in the same order.
    fn mentions(&mut self) -> Vec<Mention<'_>>;

    /// Gives the things that those fields name.
    fn mentioned(&self) -> Vec<Thing>;

    fn with_mentions(&self, mut change: impl FnMut(Thing) -> Option<Thing>) -> Self {
        let mut changed = self.clone();
        changed.mentions().iter_mut().for_each(|mention| mention.set(mention.get().and_then(&mut change)));
        changed
    }
}

/// Lists each record's fields that name a thing. Deleting, checking, exporting and pushing all follow this one list.
macro_rules! mentions {
    ($($record:ident { $($($field:ident).+: $kind:ident),* })*) => {$(
        impl Mentions for $record {
            fn mentions(&mut self) -> Vec<Mention<'_>> {
                vec![$(Mention::$kind(&mut self.$($field).+)),*]
            }

            fn mentioned(&self) -> Vec<Thing> {
                [$(self.$($field).+.map(Thing::$kind)),*].into_iter().flatten().collect()
            }
        }
    )*};
}

// The order is a part of the fingerprints that folders keep.
mentions! {
    Room { drop_to: Room, view1.room: Room, view2.room: Room, magic: Object }
    Exit { to: Room, key: Object, lock: Object }
    Object { home: Room, use_place: Room, get_needs: Object, use_needs: Object, lock: Object, spell: Spell }
    Area { entrance: Room }
}
