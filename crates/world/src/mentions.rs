//! The fields by which a record names other things, for carrying it from one world to another.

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

    fn with_mentions(&self, mut change: impl FnMut(Thing) -> Option<Thing>) -> Self {
        let mut changed = self.clone();
        changed.mentions().iter_mut().for_each(|mention| mention.set(mention.get().and_then(&mut change)));
        changed
    }
}

impl Mentions for Room {
    fn mentions(&mut self) -> Vec<Mention<'_>> {
        let rooms = [&mut self.drop_to, &mut self.view1.room, &mut self.view2.room].map(Mention::Room);
        rooms.into_iter().chain([Mention::Object(&mut self.magic)]).collect()
    }
}

impl Mentions for Exit {
    fn mentions(&mut self) -> Vec<Mention<'_>> {
        vec![Mention::Room(&mut self.to), Mention::Object(&mut self.key), Mention::Object(&mut self.lock)]
    }
}

impl Mentions for Object {
    fn mentions(&mut self) -> Vec<Mention<'_>> {
        let rooms = [&mut self.home, &mut self.use_place].map(Mention::Room);
        let objects = [&mut self.get_needs, &mut self.use_needs, &mut self.lock].map(Mention::Object);
        rooms.into_iter().chain(objects).chain([Mention::Spell(&mut self.spell)]).collect()
    }
}
