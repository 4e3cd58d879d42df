//! Learning what a script declares.

use std::sync::Arc;

use lua::{Diagnostic, Manifest, Terms};
use world::{AreaId, Thing};

use crate::runtime::Runtime;
use crate::runtime::interpreter::Loaded;
use crate::view::libraries::Shelf;

pub fn check_source(runtime: &Runtime, area: AreaId, source: &str) -> Vec<Diagnostic> {
    runtime.interpreter().for_reading.with(|scripts| scripts.check(source, &mut Shelf { world: runtime.world(), area }))
}

/// None if the thing has no script, or one that does not load.
pub fn manifest_of(runtime: &Runtime, thing: Thing) -> Option<Arc<Manifest>> {
    let (world, interpreter) = (runtime.world(), runtime.interpreter());
    let source = world.lua_of(thing)?;
    if let Some(loaded) = interpreter.loaded.borrow().get(&thing).filter(|loaded| Arc::ptr_eq(&loaded.source, source)) {
        return loaded.manifest.clone();
    }
    let mut shelf = Shelf { world, area: world.area_of(thing) };
    let loaded = interpreter.for_reading.with(|scripts| scripts.load(source, &mut shelf, Terms::default()));
    let manifest =
        loaded.map(Arc::new).map_err(|failure| interpreter.unlogged.borrow_mut().insert(thing, failure)).ok();
    interpreter.loaded.borrow_mut().insert(thing, Loaded { source: source.clone(), manifest: manifest.clone() });
    manifest
}

/// For when a library has changed. Gives the things that have to be loaded again.
pub fn forget_users_of_libraries(runtime: &Runtime) -> Vec<Thing> {
    let mut loaded = runtime.interpreter().loaded.borrow_mut();
    let is_stale = |loaded: &Loaded| loaded.manifest.as_ref().is_none_or(|manifest| !manifest.libraries.is_empty());
    let mut stale: Vec<Thing> = loaded.iter().filter(|(_, loaded)| is_stale(loaded)).map(|(thing, _)| *thing).collect();
    stale.sort();
    stale.iter().for_each(|thing| _ = loaded.remove(thing));
    stale
}
