//! The one Lua state: what scripts can reach in it, and collecting its garbage between runs.

use std::sync::{Arc, LazyLock};

use mlua::chunk::{ChunkMode, Compiler};
use mlua::{Function, LightUserData, Lua, LuaOptions, StdLib, Table, VmState};

use crate::bindings::{self, DECLARATIONS, FUNCTIONS, MEMBERS};
use crate::compile::{Cache, Unloadable};
use crate::failure::{Limit, OUT_OF_MEMORY, SANDBOX_CHUNK};
use crate::limits::{BYTES_PER_STEP, MAX_TEXT_BYTES};
use crate::meter::Meter;
use crate::tree::{self, Tree};

/// A collection starts when the heap has doubled since the last one, and grown by this much.
const LEAST_GROWTH: usize = 1 << 20;
const BYTES_PER_COLLECTOR_STEP: usize = 256;
const STEPS_PER_SORTED_KEY: u32 = 10;
const MOST_COLLECTOR_STEPS: usize = 1500;

pub(crate) struct Sandbox {
    pub lua: Lua,
    pub meter: Arc<Meter>,
    /// Read-only, and shared by every script.
    pub globals: Table,
    /// These three are what `runtime.luau` returns.
    pub start: Function,
    pub handles: Table,
    pub unread_metatable: Table,
    inherits_globals: Table,
    cache: Cache,
    next_collection: usize,
    /// The heap's size when the collector last had its turn.
    last_seen: usize,
}

/// The sandbox's own code keeps Lua's globals, and has no line numbers to confuse a script's errors.
static OWN_CODE: LazyLock<[mlua::Result<Vec<u8>>; 2]> = LazyLock::new(|| {
    [include_str!("library.luau"), include_str!("runtime.luau")]
        .map(|source| Compiler::new().set_debug_level(0).compile(source))
});

impl Sandbox {
    pub fn new() -> mlua::Result<Sandbox> {
        let libraries = StdLib::COROUTINE | StdLib::TABLE | StdLib::STRING | StdLib::UTF8 | StdLib::BIT | StdLib::MATH;
        let lua = Lua::new_with(libraries, LuaOptions::new())?;
        let meter = Arc::new(Meter::default());
        let (shared, native) = (lua.create_table()?, natives(&lua, &meter)?);

        let [library, runtime] = OWN_CODE.clone().map(|bytecode| {
            bytecode
                .map(|bytecode| lua.load(bytecode).set_mode(ChunkMode::Binary).set_name(format!("={SANDBOX_CHUNK}")))
        });
        let globals: Table = library?.call((&shared, &native))?;
        let (start, handles, unread_metatable): (Function, Table, Table) =
            runtime?.call((&shared, &native, &globals))?;
        for name in bindings::STANDARD {
            if !globals.contains_key(name)? {
                globals.raw_set(name, lua.globals().raw_get::<mlua::Value>(name)?)?;
            }
        }
        lua.set_type_metatable::<LightUserData>(Some(handles.clone()));
        let inherits_globals = lua.create_table_from([("__index", &globals)])?;
        let of_texts = lua.type_metatable::<mlua::LuaString>();
        let libraries = bindings::STANDARD.into_iter().filter_map(|name| globals.raw_get(name).ok());
        let tables = [&globals, &handles, &unread_metatable, &inherits_globals].map(Table::clone).into_iter();
        tables.chain(libraries).chain(of_texts).for_each(|table| table.set_readonly(true));
        [&globals, &lua.globals()].into_iter().for_each(|table| table.set_safeenv(true));
        // As it loads a chunk, Luau binds its globals to the state's own, whatever environment the chunk is given.
        lua.set_globals(globals.clone())?;

        let counting = Arc::clone(&meter);
        lua.set_interrupt(move |lua| Ok(counting.interrupt(lua).map(|()| VmState::Continue)?));
        // Luau paces its collector by the clock. Without it, the memory limit is a limit on what a run allocates.
        lua.gc_stop();
        let last_seen = lua.used_memory();
        let (cache, next_collection) = (Cache::default(), last_seen + LEAST_GROWTH);
        Ok(Sandbox {
            lua,
            meter,
            globals,
            start,
            handles,
            unread_metatable,
            inherits_globals,
            cache,
            next_collection,
            last_seen,
        })
    }

    /// The script's top level, with globals of its own that start as `variables`.
    pub fn instance(
        &mut self,
        chunk: &str,
        source: &str,
        variables: &[(&str, mlua::Value)],
    ) -> Result<Function, Unloadable> {
        let function = self.cache.function(&self.lua, chunk, source)?;
        let instantiate = || {
            let environment = self.lua.create_table_from(variables.iter().map(|(name, value)| (*name, value)))?;
            environment.set_metatable(Some(self.inherits_globals.clone()))?;
            environment.set_safeenv(true);
            let instance = function.deep_clone()?;
            instance.set_environment(environment)?;
            Ok(instance)
        };
        instantiate().map_err(Unloadable::Lua)
    }

    /// Works in proportion to what has been allocated, so that no run waits for a whole collection.
    pub fn collect_garbage(&mut self) {
        let used = self.lua.used_memory();
        if used > self.next_collection {
            let steps = (used.saturating_sub(self.last_seen) / BYTES_PER_COLLECTOR_STEP).clamp(8, MOST_COLLECTOR_STEPS);
            let is_finished = (0..steps).any(|_| self.lua.gc_step().unwrap_or(true));
            self.lua.gc_stop();
            self.next_collection = if is_finished { 2 * self.lua.used_memory() + LEAST_GROWTH } else { 0 };
        }
        self.last_seen = self.lua.used_memory();
    }
}

/// What the sandbox's Lua needs of Rust, whichever run is going on.
fn natives(lua: &Lua, meter: &Arc<Meter>) -> mlua::Result<Table> {
    let native = lua.create_table()?;
    native.set("max_text", MAX_TEXT_BYTES)?;
    native.set("bytes_per_step", BYTES_PER_STEP)?;
    for (list, bindings) in [("declarations", DECLARATIONS), ("functions", FUNCTIONS), ("methods", MEMBERS)] {
        let called = bindings.iter().filter(|binding| binding.parameters.is_some());
        native.set(list, lua.create_sequence_from(called.map(|binding| binding.name))?)?;
    }
    native.set("metatable", lua.create_function(|_, table: Table| Ok(table.metatable()))?)?;

    let [sorting, paying, sizing, catching, failing] = [(); 5].map(|()| Arc::clone(meter));
    let sort = move |lua: &Lua, (map, ordinals, after)| {
        lua.create_sequence_from(sorted_keys(&sorting, &map, &ordinals, &after)?)
    };
    native.set("sorted_keys", lua.create_function(sort)?)?;
    native.set("pay", lua.create_function(move |_, steps: f64| Ok(paying.pay(steps as u32)?))?)?;
    native
        .set("pay_for_bytes", lua.create_function(move |_, bytes: f64| Ok(sizing.pay_for_bytes(bytes as usize)?))?)?;
    let caught = move |_: &Lua, error: mlua::Value| {
        let is_out_of_memory = match error {
            mlua::Value::String(message) => message == OUT_OF_MEMORY,
            // Only the allocator makes a call into Rust throw, but for a limit that has been met already.
            other => other.is_error(),
        };
        if is_out_of_memory { Err(catching.stop(Limit::Memory).into()) } else { Ok(()) }
    };
    native.set("caught", lua.create_function(caught)?)?;
    let failed = move |lua: &Lua, error: mlua::Value| {
        lua.set_memory_limit(0)?;
        let message = match error {
            mlua::Value::String(message) => message.to_string_lossy(),
            mlua::Value::Error(error) => tree::message(*error),
            other => {
                Tree::copy(&other, &failing).map_or_else(|why| why, |thrown| thrown.show(&mut |_| Some("…".into())))
            }
        };
        failing.fail(lua, &message);
        Ok(())
    };
    native.set("failed", lua.create_function(failed)?)?;
    Ok(native)
}

/// The keys that follow `after`. What this costs must not depend on the order that they were in.
fn sorted_keys(meter: &Meter, map: &Table, ordinals: &Table, after: &mlua::Value) -> mlua::Result<Vec<mlua::Value>> {
    let place = |key: &mlua::Value| match key {
        mlua::Value::Table(_) | mlua::Value::Function(_) => Ok((ordinals.raw_get::<Option<u32>>(key)?, Tree::Nil)),
        plain => Tree::copy(plain, meter).map(|tree| (None, tree)).map_err(mlua::Error::RuntimeError),
    };
    let order =
        |one: &(Option<u32>, Tree), other: &(Option<u32>, Tree)| one.0.cmp(&other.0).then(one.1.order(&other.1));
    let (mut keys, start) = (Vec::new(), place(after)?);
    map.for_each(|key: mlua::Value, _: mlua::Value| {
        meter.pay(STEPS_PER_SORTED_KEY)?;
        keys.push((place(&key)?, key));
        Ok(())
    })?;
    keys.retain(|(place, _)| after.is_nil() || order(place, &start).is_gt());
    keys.sort_unstable_by(|(one, _), (other, _)| order(one, other));
    Ok(keys.into_iter().map(|(_, key)| key).collect())
}
