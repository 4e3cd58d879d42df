//! Learning what a script declares.

use std::sync::Arc;

use lua::{Diagnostic, Libraries, Manifest, Terms};
use world::{AreaId, PersonId, Subject, Thing, key_of};

use super::handles::scripted_thing;
use crate::runtime::Runtime;
use crate::runtime::interpreter::{LibraryLookup, Loaded};
use crate::scripts::permit::{Denial, Work, permit_for};
use crate::view::libraries::AreaLibraries;

/// No script that loads at all asks for more libraries than this.
const MOST_LOOKUPS: usize = 200;

pub fn check_source(runtime: &Runtime, area: AreaId, source: &str) -> Vec<Diagnostic> {
    runtime
        .interpreter()
        .shared
        .for_reading
        .with(|scripts| scripts.check(source, &mut AreaLibraries { world: runtime.world(), area }))
}

/// Finds libraries, and notes what was asked for.
struct RecordingLibraries<'w> {
    libraries: AreaLibraries<'w>,
    lookups: Vec<LibraryLookup>,
}

impl Libraries for RecordingLibraries<'_> {
    fn library(&mut self, name: &str, from: Option<&str>) -> Result<lua::Library, String> {
        let library = self.libraries.library(name, from);
        let is_new = !self.lookups.iter().any(|lookup| lookup.name == name && lookup.from.as_deref() == from);
        if is_new && self.lookups.len() < MOST_LOOKUPS {
            let found = library.as_ref().ok().map(|library| library.source.clone());
            self.lookups.push(LibraryLookup { name: name.into(), from: from.map(String::from), found });
        }
        library
    }
}

/// Gives what a subject's script declares, or None if it has no script or one that does not load.
/// Loading runs the top level, so it can be denied like any other run.
pub fn manifest_of(runtime: &Runtime, this: Subject, actor: Option<PersonId>) -> Result<Option<Arc<Manifest>>, Denial> {
    let (world, interpreter) = (runtime.world(), runtime.interpreter());
    let Some((thing, source)) = scripted_thing(world, this).and_then(|thing| Some((thing, world.lua_of(thing)?)))
    else {
        return Ok(None);
    };
    if let Some(loaded) =
        interpreter.shared.loaded.lock().get(&thing).filter(|loaded| Arc::ptr_eq(&loaded.source, source))
    {
        return Ok(loaded.manifest.clone());
    }
    let permit = permit_for(runtime, this, actor, Work::ReadLua)?;
    let mut libraries =
        RecordingLibraries { libraries: AreaLibraries { world, area: world.area_of(thing) }, lookups: Vec::new() };
    // The result is remembered, so the run gets its full time whatever others have used.
    let (loaded, cost) =
        interpreter.shared.for_reading.with(|scripts| scripts.load(source, &mut libraries, Terms::default()));
    permit.settle(runtime, cost);
    let manifest =
        loaded.map(Arc::new).map_err(|failure| interpreter.unlogged.borrow_mut().insert(thing, failure)).ok();
    let loaded = Loaded { source: source.clone(), manifest: manifest.clone(), lookups: libraries.lookups };
    interpreter.shared.loaded.lock().insert(thing, loaded);
    Ok(manifest)
}

/// Forgets the scripts for which a library of one of these names has changed, and gives their things.
pub fn forget_users_of_libraries(runtime: &Runtime, names: &[String]) -> Vec<Thing> {
    let (world, mut loaded) = (runtime.world(), runtime.interpreter().shared.loaded.lock());
    let has_changed = |thing: Thing, lookup: &LibraryLookup| {
        let found =
            || AreaLibraries { world, area: world.area_of(thing) }.library(&lookup.name, lookup.from.as_deref()).ok();
        names.contains(&key_of(lookup.name.rsplit('/').next().unwrap_or_default()))
            && found().map(|library| Arc::as_ptr(&library.source)) != lookup.found.as_ref().map(Arc::as_ptr)
    };
    let stale = loaded.extract_if(|thing, loaded| loaded.lookups.iter().any(|lookup| has_changed(*thing, lookup)));
    let mut stale: Vec<Thing> = stale.map(|(thing, _)| thing).collect();
    stale.sort();
    stale
}
