//! Which Lua libraries an area can load.

use lua::Libraries;
use world::{AreaId, Namespace, World};

use super::names::by_full_name;

/// Whether a script's first line is a comment that offers it to everyone.
pub fn is_open_source(source: &str) -> bool {
    let first = source.trim_start().lines().next().unwrap_or_default();
    first.starts_with("--") && first.to_lowercase().contains("anyone may read")
}

/// The libraries that the scripts of one area can load.
pub struct AreaLibraries<'w> {
    pub world: &'w World,
    pub area: AreaId,
}

impl Libraries for AreaLibraries<'_> {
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
