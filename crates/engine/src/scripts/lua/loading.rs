//! Finding libraries, and learning what a script declares.

use std::sync::Arc;

use lua::{Diagnostic, Libraries, Manifest, Terms};
use world::{AreaId, Namespace, Thing, World};

use crate::runtime::Runtime;
use crate::runtime::interpreter::Loaded;
use crate::view::names::by_full_name;

/// Whether a script's first line is a comment that offers it to everyone.
pub fn is_open_source(source: &str) -> bool {
    let first = source.trim_start().lines().next().unwrap_or_default();
    first.starts_with("--") && first.to_lowercase().contains("anyone may read")
}

/// The libraries that the scripts of one area can load.
pub struct Shelf<'w> {
    pub world: &'w World,
    pub area: AreaId,
}

impl Libraries for Shelf<'_> {
    fn library(&mut self, name: &str, from: Option<&str>) -> Result<lua::Library, String> {
        let world = self.world;
        let asking = from.and_then(|from| by_full_name(world, Namespace::Library, from));
        let area = asking.map_or(self.area, |library| world.area_of(library));
        let own = world.named_in(area, Namespace::Library, name).map(|number| Namespace::Library.thing(number));
        let found = own.or_else(|| by_full_name(world, Namespace::Library, name));
        let Some((library, source)) = found.and_then(|library| Some((library, world.lua_of(library)?))) else {
            return Err(format!("there is no library called {name}"));
        };
        if world.area_of(library) != area && !is_open_source(source) {
            return Err(format!(
                "the library {name} is private: its first line would have to be -- Anyone may read this."
            ));
        }
        Ok(lua::Library { name: world.full_name(library), source: source.clone() })
    }
}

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
