//! The lines of a look that are the same for everyone, kept for as long as the records that they were made from.
//!
//! A change always makes a new record, and a weak reference keeps the old one's address from being used again. So lines are
//! current if the world's records have the same addresses, and nothing needs to report a change.

use std::sync::{Arc, Weak};

use language::Language;
use rustc_hash::FxHashMap;
use text::{Block, CompactString};
use world::{Area, Exit, ExitId, ExitState, Room, RoomId, World};

/// When this many rooms are kept, all are forgotten.
const MOST_ROOMS: usize = 4000;
/// A room with more text than this is not kept.
const MOST_BYTES: usize = 2000;

pub struct RoomText {
    pub title: Arc<Block>,
    pub description: Vec<Arc<Block>>,
    pub exit_lines: Vec<Arc<Block>>,
    pub exits: Arc<Block>,
}

struct Kept {
    text: Arc<RoomText>,
    language: CompactString,
    room: Weak<Room>,
    area: Weak<Area>,
    exits: Vec<(ExitId, Weak<Exit>, ExitState)>,
}

impl Kept {
    fn is_current(&self, world: &World, id: RoomId, language: &Language) -> bool {
        let mut exits = world.exits(id);
        let is_next = |(kept_id, kept, state): &(ExitId, Weak<Exit>, ExitState)| {
            exits.next().is_some_and(|(id, exit)| {
                id == *kept_id && std::ptr::eq(exit, kept.as_ptr()) && world.exit_state(id) == state
            })
        };
        std::ptr::eq(world.room(id), self.room.as_ptr())
            && std::ptr::eq(world.area(world.room(id).area), self.area.as_ptr())
            && self.language == language.code()
            && self.exits.iter().all(is_next)
            && exits.next().is_none()
    }
}

#[derive(Default)]
pub struct RoomTexts(FxHashMap<RoomId, Kept>);

impl RoomTexts {
    pub fn get(&self, world: &World, id: RoomId, language: &Language) -> Option<Arc<RoomText>> {
        self.0.get(&id).filter(|kept| kept.is_current(world, id, language)).map(|kept| kept.text.clone())
    }

    pub fn keep(&mut self, world: &World, id: RoomId, language: &Language, text: &Arc<RoomText>) {
        let length = |block: &Arc<Block>| if let Block::Line(line) = &**block { line.text().len() } else { 0 };
        if text.description.iter().chain(&text.exit_lines).map(length).sum::<usize>() > MOST_BYTES {
            return;
        }
        if self.0.len() == MOST_ROOMS {
            self.0.clear();
        }
        let exits = world
            .exits(id)
            .map(|(id, _)| (id, Arc::downgrade(&world.share(id)), world.exit_state(id).clone()))
            .collect();
        let (room, area) = (Arc::downgrade(&world.share(id)), Arc::downgrade(&world.share(world.room(id).area)));
        self.0.insert(id, Kept { text: text.clone(), language: language.code().into(), room, area, exits });
    }
}
