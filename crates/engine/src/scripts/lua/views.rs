//! What a script shows one viewer. A view changes nothing, so it needs no turn.

use lua::{Action, Ending, Handle, Libraries, Pause, Property, Script, Terms, Trigger, Value, View};
use world::{AreaId, PersonId, RoomId, Subject};

use super::context::ScriptContext;
use super::handles::handle_of;
use super::loading::manifest_of;
use super::reading::{get, look_up, stored_data};
use crate::actions::voices::attributed_source;
use crate::outcome::Stop;
use crate::runtime::Runtime;
use crate::scripts::permit::{Denial, Work, is_resting, permit_for};
use crate::view::libraries::AreaLibraries;
use crate::view::markup::Markup;

/// Whether a room is dark is asked many times for each command, so a view gets few steps.
const DARKNESS_STEPS: u32 = 2000;
const DESCRIPTION_STEPS: u32 = 10_000;
const CHANGES_NOTHING: &str = "a view cannot change anything";

pub fn description(runtime: &Runtime, subject: Subject, viewer: PersonId) -> Option<String> {
    text_of_view(runtime, subject, View::Description, viewer)
}

pub fn status(runtime: &Runtime, area: AreaId, viewer: PersonId) -> Option<String> {
    text_of_view(runtime, Subject::Area(area), View::Status, viewer)
}

fn text_of_view(runtime: &Runtime, subject: Subject, field: View, viewer: PersonId) -> Option<String> {
    match view(runtime, subject, field, viewer, DESCRIPTION_STEPS).ok()?? {
        Value::Text(text) => Some(attributed_source(runtime, runtime.world().design_of(subject)?, &text)),
        _ => None,
    }
}

/// If the script cannot be run now, its last answer stands. Without one the room is dark, so that nothing is given away.
pub fn is_dark(runtime: &Runtime, room: RoomId, viewer: PersonId) -> Option<bool> {
    let last_darkness = &runtime.interpreter().last_darkness;
    let Ok(value) = view(runtime, Subject::Room(room), View::Dark, viewer, DARKNESS_STEPS) else {
        return last_darkness
            .borrow()
            .get(&viewer)
            .filter(|(last_room, _)| *last_room == room)
            .map_or(Some(true), |(_, is_dark)| *is_dark);
    };
    let is_dark = if let Some(Value::Bool(is_dark)) = value { Some(is_dark) } else { None };
    last_darkness.borrow_mut().insert(viewer, (room, is_dark));
    is_dark
}

/// Gives None if the script has no such view, or if that leaves the field as it is.
fn view(runtime: &Runtime, this: Subject, view: View, viewer: PersonId, steps: u32) -> Result<Option<Value>, Denial> {
    let (world, interpreter) = (runtime.world(), runtime.interpreter());
    let context = ScriptContext::of(world, this, Some(viewer)).filter(|_| runtime.is_playing(viewer));
    let Some(context) = context.filter(|context| !is_resting(runtime, context.area)) else { return Ok(None) };
    let has_view = manifest_of(runtime, this, Some(viewer))?.is_some_and(|manifest| manifest.views.contains(&view));
    let Some(source) = world.lua_of(context.thing).filter(|_| has_view) else { return Ok(None) };

    let permit = permit_for(runtime, this, Some(viewer), Work::ReadLua)?;
    let script = Script { source, this: handle_of(world, this), area: handle_of(world, Subject::Area(context.area)) };
    let trigger = Trigger::View(view, handle_of(world, Subject::Person(viewer)));
    let terms = Terms { steps, spare_time: permit.spare_time, seed: runtime.now() as u64, ..Terms::default() };
    let outcome = interpreter
        .shared
        .for_reading
        .with(|scripts| scripts.run(script, trigger, terms, &mut ViewHost { runtime, context }));
    permit.settle(runtime, outcome.cost);
    match outcome.ending {
        Ending::Viewed(value) => return Ok(Some(value)),
        Ending::Failed(failure) => _ = interpreter.unlogged.borrow_mut().insert(context.thing, failure),
        _ => {}
    }
    Ok(None)
}

struct ViewHost<'r> {
    runtime: &'r Runtime,
    context: ScriptContext,
}

impl Libraries for ViewHost<'_> {
    fn library(&mut self, name: &str, from: Option<&str>) -> Result<lua::Library, String> {
        AreaLibraries { world: self.runtime.world(), area: self.context.area }.library(name, from)
    }
}

impl lua::Host for ViewHost<'_> {
    fn get(&mut self, of: Handle, property: Property) -> Result<Value, String> {
        get(self.runtime, &self.context, of, property).map_err(Stop::message)
    }

    fn act(&mut self, on: Handle, action: Action) -> Result<Value, String> {
        look_up(self.runtime, &self.context, on, &action).map_err(Stop::message)
    }

    fn plain(&mut self, text: String) -> String {
        Markup::of_area(self.runtime, self.context.area).shielded(&text).into_owned()
    }

    fn data(&mut self, of: Handle) -> Result<Option<String>, String> {
        stored_data(self.runtime.world(), &self.context, of).map_err(Stop::message)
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

    fn cancel(&mut self, _: &str, _: &dyn Fn(&str) -> bool) -> Result<(), String> {
        Err(CHANGES_NOTHING.into())
    }

    fn may_pause(&mut self, _: &Pause) -> Result<(), String> {
        Err(CHANGES_NOTHING.into())
    }
}
