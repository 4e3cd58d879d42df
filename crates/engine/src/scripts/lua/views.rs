//! What a script shows one viewer. A view changes nothing, so it needs no turn.

use lua::{Action, Ending, Handle, Libraries, Pause, Property, Script, Terms, Trigger, Value, View};
use world::{PersonId, RoomId, Subject};

use super::handles::{handle_of, scripted_thing};
use super::loading::manifest_of;
use super::reading::{get, look_up, stored_data};
use super::standing::Standing;
use crate::actions::voices::attributed;
use crate::outcome::Stop;
use crate::runtime::Runtime;
use crate::view::libraries::Shelf;

/// Nobody pays for a view, and whether a room is dark is asked many times for each command.
const DARKNESS_STEPS: u32 = 2000;
const DESCRIPTION_STEPS: u32 = 10_000;
const CHANGES_NOTHING: &str = "a view cannot change anything";

pub fn description(runtime: &Runtime, subject: Subject, viewer: PersonId) -> Option<String> {
    match view(runtime, subject, View::Description, viewer, DESCRIPTION_STEPS)? {
        Value::Text(text) => {
            let thing = runtime.world().design_of(subject)?;
            Some(
                text.lines()
                    .map(|line| attributed(runtime.world(), thing, line.into()).text())
                    .collect::<Vec<_>>()
                    .join("\n"),
            )
        }
        _ => None,
    }
}

pub fn is_dark(runtime: &Runtime, room: RoomId, viewer: PersonId) -> Option<bool> {
    match view(runtime, Subject::Room(room), View::Dark, viewer, DARKNESS_STEPS)? {
        Value::Bool(is_dark) => Some(is_dark),
        _ => None,
    }
}

fn view(runtime: &Runtime, this: Subject, view: View, viewer: PersonId, steps: u32) -> Option<Value> {
    let (world, interpreter) = (runtime.world(), runtime.interpreter());
    let thing = scripted_thing(world, this).filter(|_| runtime.is_playing(viewer))?;
    manifest_of(runtime, thing).filter(|manifest| manifest.views.contains(&view))?;
    let standing = Standing::of(world, this, Some(viewer))?;
    let script = Script {
        source: world.lua_of(thing)?,
        this: handle_of(world, this),
        area: handle_of(world, Subject::Area(standing.area)),
    };
    let trigger = Trigger::View(view, handle_of(world, Subject::Person(viewer)));
    let terms = Terms { steps, seed: runtime.now() as u64, ..Terms::default() };
    match interpreter
        .for_reading
        .with(|scripts| scripts.run(script, trigger, terms, &mut ViewHost { runtime, standing }))
        .ending
    {
        Ending::Viewed(value) => return Some(value),
        Ending::Failed(failure) => _ = interpreter.unlogged.borrow_mut().insert(thing, failure),
        _ => {}
    }
    None
}

struct ViewHost<'r> {
    runtime: &'r Runtime,
    standing: Standing,
}

impl Libraries for ViewHost<'_> {
    fn library(&mut self, name: &str, from: Option<&str>) -> Result<lua::Library, String> {
        Shelf { world: self.runtime.world(), area: self.standing.area }.library(name, from)
    }
}

impl lua::Host for ViewHost<'_> {
    fn get(&mut self, of: Handle, property: Property) -> Result<Value, String> {
        get(self.runtime, &self.standing, of, property).map_err(Stop::message)
    }

    fn act(&mut self, on: Handle, action: Action) -> Result<Value, String> {
        look_up(self.runtime, &self.standing, on, &action).map_err(Stop::message)
    }

    fn data(&mut self, of: Handle) -> Result<Option<String>, String> {
        stored_data(self.runtime.world(), &self.standing, of).map_err(Stop::message)
    }

    fn store(&mut self, _: Handle, _: Option<String>) -> Result<(), String> {
        Err(CHANGES_NOTHING.into())
    }

    fn now(&mut self) -> f64 {
        self.runtime.now() as f64 / 1000.0
    }

    /// The log is a change too.
    fn print(&mut self, _: &str) {}

    fn after(&mut self, _: f64, _: &str, _: String) -> Result<(), String> {
        Err(CHANGES_NOTHING.into())
    }

    fn cancel(&mut self, _: &str) -> Result<(), String> {
        Err(CHANGES_NOTHING.into())
    }

    fn may_pause(&mut self, _: &Pause) -> Result<(), String> {
        Err(CHANGES_NOTHING.into())
    }
}
