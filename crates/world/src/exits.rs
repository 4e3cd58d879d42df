//! A room's exits, and the state that the two ends of one share.

use crate::*;

impl World {
    /// Blank for a slot that is not in use.
    #[inline]
    pub fn exit(&self, id: ExitId) -> &Exit {
        self.read(id)
    }

    /// The slots in use, linked or not, in the order of [`Direction`].
    pub fn exits(&self, room: RoomId) -> impl DoubleEndedIterator<Item = (ExitId, &Exit)> {
        self.range::<Exit>(ExitId::numbers_in(room))
    }

    /// Its direction, or its own name.
    pub fn exit_name(&self, id: ExitId) -> &str {
        id.direction.word().unwrap_or(&self.exit(id).name)
    }

    /// The slot that a direction, or the whole name of a named exit, stands for.
    pub fn find_exit(&self, room: RoomId, typed: &str) -> Option<ExitId> {
        let named = || self.exits(room).find(|(_, exit)| !exit.name.is_empty() && exit.name == key_of(typed));
        Direction::from_typed(typed).map(|direction| room.exit(direction)).or_else(|| named().map(|(id, _)| id))
    }

    /// The far end, if it points back.
    pub fn other_end(&self, id: ExitId) -> Option<ExitId> {
        self.exit(id).far_end().filter(|far| self.exit(*far).far_end() == Some(id))
    }

    pub fn open_accepts(&self, room: RoomId) -> usize {
        self.exits(room).filter(|(_, exit)| exit.is_open_accept()).count()
    }

    pub fn exit_state(&self, id: ExitId) -> &ExitState {
        self.read(id)
    }

    /// Gives the room that an exit leads to now. A script's choice counts for as long as that room is in the exit's area.
    pub fn destination(&self, id: ExitId) -> Option<RoomId> {
        let is_in_area = |to: &RoomId| self.get::<Room>(*to).is_some_and(|to| to.area == self.room(id.room).area);
        self.exit(id).to.map(|built| self.exit_state(id).to.filter(is_in_area).unwrap_or(built))
    }

    fn both_ends(&self, id: ExitId) -> impl Iterator<Item = ExitId> + use<> {
        [id].into_iter().chain(self.other_end(id))
    }

    /// Set at either end, it holds for both.
    pub fn is_closable(&self, id: ExitId) -> bool {
        self.both_ends(id).map(|end| self.exit(end)).any(|exit| exit.closable || exit.lock.is_some())
    }

    /// The key of this end, or else of the other.
    pub fn lock_of(&self, id: ExitId) -> Option<ObjectId> {
        self.both_ends(id).find_map(|end| self.exit(end).lock)
    }

    pub fn set_shut(&mut self, id: ExitId, closed: bool, locked: bool) {
        for end in self.both_ends(id) {
            self.edit(end, |state: &mut ExitState| (state.closed, state.locked) = (closed, locked));
        }
    }

    /// As its builder made it, unless a script has shown or hidden it.
    pub fn is_hidden(&self, id: ExitId) -> bool {
        self.exit_state(id).hidden.unwrap_or(!self.exit(id).hidden.is_none())
    }
}
