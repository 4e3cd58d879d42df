use serde::{Deserialize, Serialize};

use crate::{Direction, Exits, ObjectId, Owner, ProgramId, RoomId, Text, key_of};

stored_struct! {
    pub struct Room {
        /// What commands and scripts call it: the name in lower case, unless a dump said otherwise.
        pub key: String,
        pub name: String,
        pub owner: Owner,
        /// 0 shows the name alone; 1 to 8 lead into it with in, at, in the, at the, in a, at a, in an, at an.
        pub name_print: i32 = 1,
        pub primary: Text,
        pub secondary: Text,
        /// 0 primary; 1 secondary; 2 both; 3 secondary too for a holder of `magic`; 4 secondary instead for a holder.
        pub which: i32,
        /// Also stops the trapdoor.
        pub magic: Option<ObjectId>,
        pub exits: Exits,
        pub details: Vec<Detail>,
        /// Where anything put down here lands.
        pub drop_to: Option<RoomId>,
        /// Shown when something is dropped here.
        pub dropped: Text,
        /// Shown in `drop_to` when it lands.
        pub bounced: Text,
        pub view1: View,
        pub view2: View,
        pub trapdoor: Option<Direction>,
        pub trap_chance: i32,
        pub noise: Text = Text::Default,
        pub noise2: Text,
        pub exit_fail: Text = Text::Default,
        /// The original's `ofail`, which has no effect.
        pub others_exit_fail: Text = Text::Default,
        pub hook: Option<ProgramId>,
    }
}

impl Room {
    pub fn new(name: &str, owner: Owner) -> Room {
        Room { key: key_of(name), name: name.to_string(), owner, ..Room::default() }
    }

    pub fn text_bytes(&self) -> usize {
        let own = [&self.primary, &self.secondary, &self.dropped, &self.bounced, &self.noise, &self.noise2];
        let exits = self.exits.iter().flat_map(|(_, exit)| exit.texts());
        let details = self.details.iter().map(|detail| detail.keyword.len() + detail.text.bytes());
        own.into_iter().chain([&self.exit_fail]).chain(exits).map(Text::bytes).chain(details).sum()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Detail {
    pub keyword: String,
    pub text: Text,
}

stored_struct! {
    /// Another room whose people can be seen from this one.
    pub struct View {
        pub room: Option<RoomId>,
        /// Where they are said to be, such as "on the balcony".
        pub phrase: String,
    }
}

/// One copy of an object on a floor.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lying {
    pub object: ObjectId,
    /// What its finder will see. With none it is in plain view.
    #[serde(default, skip_serializing_if = "Text::is_none")]
    pub hidden: Text,
}

impl Lying {
    pub fn visible(object: ObjectId) -> Lying {
        Lying { object, hidden: Text::None }
    }

    pub fn is_visible(&self) -> bool {
        self.hidden.is_none()
    }
}

/// What lies in a room. A slot stays where it is when others empty, since scripts see things in slot order.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Floor(Vec<Option<Lying>>);

impl Floor {
    pub fn slots(&self) -> impl DoubleEndedIterator<Item = (usize, &Lying)> {
        self.0.iter().enumerate().filter_map(|(slot, lying)| Some((slot, lying.as_ref()?)))
    }

    pub fn objects(&self) -> impl Iterator<Item = ObjectId> {
        self.slots().map(|(_, lying)| lying.object)
    }

    pub fn visible_objects(&self) -> impl Iterator<Item = ObjectId> {
        self.slots().filter(|(_, lying)| lying.is_visible()).map(|(_, lying)| lying.object)
    }

    pub fn get(&self, slot: usize) -> Option<&Lying> {
        self.0.get(slot)?.as_ref()
    }

    /// The highest slot with a copy of the object, hidden or not.
    pub fn find(&self, object: ObjectId) -> Option<usize> {
        self.slots().rev().find(|(_, lying)| lying.object == object).map(|(slot, _)| slot)
    }

    pub fn find_visible(&self, object: ObjectId) -> Option<usize> {
        self.slots().rev().find(|(_, lying)| lying.object == object && lying.is_visible()).map(|(slot, _)| slot)
    }

    pub fn count(&self) -> usize {
        self.slots().count()
    }

    /// Into the first free slot.
    pub fn put(&mut self, lying: Lying) {
        self.put_at(self.0.iter().position(Option::is_none).unwrap_or(self.0.len()), lying);
    }

    /// Into that slot if it is free, else into the first that is.
    pub fn put_at(&mut self, slot: usize, lying: Lying) {
        if self.get(slot).is_some() {
            return self.put(lying);
        }
        self.0.resize(self.0.len().max(slot + 1), None);
        self.0[slot] = Some(lying);
    }

    pub fn take(&mut self, slot: usize) -> Option<Lying> {
        let lying = self.0.get_mut(slot)?.take();
        while self.0.pop_if(|last| last.is_none()).is_some() {}
        lying
    }

    pub fn set_hidden(&mut self, slot: usize, hidden: Text) {
        if let Some(Some(lying)) = self.0.get_mut(slot) {
            lying.hidden = hidden;
        }
    }

    pub fn remove_all(&mut self, unwanted: impl Fn(ObjectId) -> bool) {
        let slots: Vec<usize> =
            self.slots().filter(|(_, lying)| unwanted(lying.object)).map(|(slot, _)| slot).collect();
        for slot in slots {
            self.take(slot);
        }
    }
}

impl FromIterator<Lying> for Floor {
    fn from_iter<I: IntoIterator<Item = Lying>>(copies: I) -> Floor {
        Floor(copies.into_iter().map(Some).collect())
    }
}
