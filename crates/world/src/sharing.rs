//! Making loaded records share their equal texts, as the copies of an area did before they were stored.

use std::collections::{BTreeMap, HashSet};
use std::hash::Hash;
use std::sync::Arc;

use mdl::Code;

use crate::{Lua, Record, Replies, Text};

/// The distinct texts, scripts and sentences of the records that have passed through it.
#[derive(Default)]
pub struct SharedTexts {
    lines: HashSet<Arc<[String]>>,
    replies: HashSet<Arc<BTreeMap<String, String>>>,
    /// These are Lua scripts and catalogues of messages.
    sources: HashSet<Arc<str>>,
    mdl: HashSet<Code>,
    pairs: HashSet<Arc<(String, String)>>,
}

fn share<T: Clone + Eq + Hash>(known: &mut HashSet<T>, value: &mut T) {
    match known.get(value) {
        Some(earlier) => value.clone_from(earlier),
        None => _ = known.insert(value.clone()),
    }
}

impl SharedTexts {
    /// Returns an equal record, which shares what it can with the earlier ones.
    pub fn share(&mut self, mut record: Record) -> Record {
        match &mut record {
            Record::Room(room) => {
                let room = Arc::make_mut(room);
                self.share_texts([&mut room.primary, &mut room.secondary, &mut room.dropped, &mut room.bounced]);
                self.share_texts([&mut room.noise, &mut room.noise2, &mut room.exit_fail, &mut room.others_exit_fail]);
                self.share_texts(room.details.iter_mut().map(|detail| &mut detail.text));
                self.share_behaviour(&mut room.replies, &mut room.lua);
            }
            Record::Exit(exit) => {
                let exit = Arc::make_mut(exit);
                self.share_texts([&mut exit.line, &mut exit.fail, &mut exit.success]);
                self.share_texts([&mut exit.go_in, &mut exit.come_out, &mut exit.hidden]);
            }
            Record::Object(object) => {
                let object = Arc::make_mut(object);
                self.share_texts([&mut object.line, &mut object.examine, &mut object.home_text]);
                self.share_texts([&mut object.get_fail, &mut object.get_success, &mut object.extra1]);
                self.share_texts([&mut object.use_fail, &mut object.use_success, &mut object.extra2]);
                self.share_behaviour(&mut object.replies, &mut object.lua);
            }
            Record::Person(person) => {
                let person = Arc::make_mut(person);
                self.share_texts([&mut person.description]);
                self.share_behaviour(&mut person.replies, &mut person.lua);
            }
            Record::Personality(personality) => {
                Arc::make_mut(personality).pairs.iter_mut().for_each(|pair| share(&mut self.pairs, pair));
            }
            Record::Program(program) => share(&mut self.mdl, &mut Arc::make_mut(program).code),
            Record::Library(library) => self.share_source(&mut Arc::make_mut(library).lua),
            Record::Area(area) => {
                let area = Arc::make_mut(area);
                self.share_source(&mut area.lua);
                self.share_source(&mut area.messages);
            }
            _ => {}
        }
        record
    }

    fn share_texts<'a>(&mut self, texts: impl IntoIterator<Item = &'a mut Text>) {
        for text in texts {
            if let Text::Lines(lines) = text {
                share(&mut self.lines, lines);
            }
        }
    }

    fn share_behaviour(&mut self, replies: &mut Replies, lua: &mut Lua) {
        share(&mut self.replies, &mut replies.0);
        self.share_source(lua);
    }

    fn share_source(&mut self, source: &mut Option<Arc<str>>) {
        source.iter_mut().for_each(|source| share(&mut self.sources, source));
    }
}
