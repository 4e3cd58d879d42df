//! The `data` tables of a run. Each is read when it is first used, and stored when the run ends or pauses.

use std::sync::Arc;

use mlua::Table;
use rustc_hash::FxHashSet;

use super::{Freedom, STEPS_PER_READ, Session, Traced};
use crate::data;
use crate::host::Property;
use crate::limits::MAX_DATA_BYTES;
use crate::tree::{self, Tree, UnreadParts};
use crate::unread::{StoredValue, UnreadTable};
use crate::value::{Handle, Value};

/// A table whose stored form is longer than this is read an entry at a time.
const LARGE_TABLE_BYTES: usize = 1024;
/// Finding the keys of a table costs a step for so many bytes of it.
const BYTES_SCANNED_PER_STEP: usize = 256;
/// After this many requests for single entries, and one more for every 128 entries, a table is read whole.
const MOST_REQUESTS: usize = 16;

pub(super) struct OpenData {
    of: Handle,
    table: Table,
    /// The text that the host has stored, if any.
    stored: Option<Arc<str>>,
}

impl OpenData {
    pub fn bytes(&self) -> usize {
        self.stored.as_deref().map_or(0, str::len)
    }
}

fn root_of(stored: Option<&Arc<str>>) -> StoredValue {
    StoredValue::root(stored.cloned().unwrap_or_else(|| "{}".into()))
}

impl Session<'_> {
    pub(super) fn open_data(&mut self, of: Handle) -> Result<Table, String> {
        self.sandbox.meter.pay(self.memory.data.len() as u32 / 16)?;
        if let Some(open) = self.memory.data.iter().find(|open| open.of == of) {
            return Ok(open.table.clone());
        }
        let stored = self.host()?.data(of)?.map(Arc::from);
        let table = self.lua_value_of(root_of(stored.as_ref()))?.as_table().cloned().ok_or("stored data is a table")?;
        self.memory.data.push(OpenData { of, table: table.clone(), stored });
        Ok(table)
    }

    /// Serves `thing.data = {…}`.
    pub(super) fn replace_data(&mut self, of: Handle, value: &mlua::Value) -> Result<mlua::Value, String> {
        self.begin_change()?;
        let table = value.as_table().ok_or("data is a table; to empty it, set it to {}")?;
        self.open_data(of)?;
        self.memory.data.iter_mut().filter(|open| open.of == of).for_each(|open| open.table = table.clone());
        Ok(mlua::Value::Nil)
    }

    /// Gives the host the data that has changed.
    pub fn store_data(&mut self) -> Result<(), String> {
        if self.memory.freedom == Freedom::OnlyReading {
            return Ok(());
        }
        for place in 0..self.memory.data.len() {
            let OpenData { of, table, stored } = &self.memory.data[place];
            let (of, table) = (*of, mlua::Value::Table(table.clone()));
            let tree = Tree::copy_with(&table, &self.sandbox.meter, &self.memory.unread, UnreadParts::KeepAsText);
            let written = tree.as_ref().map_err(|_| format!(" is over the limit of {} KiB", MAX_DATA_BYTES >> 10));
            let written =
                written.and_then(|tree| data::write(tree, MAX_DATA_BYTES)).map(|json| (json != "{}").then_some(json));
            let is_unchanged = written.as_ref().is_ok_and(|written| written.as_deref() == stored.as_deref());
            if is_unchanged || self.host()?.get(of, Property::Exists)? == Value::Bool(false) {
                continue;
            }
            let mut name = || self.show_freely(&Tree::Handle(of));
            let written = written.map_err(|fault| format!("{}.data{fault}", name()))?;
            self.begin_change()?;
            self.memory.data[place].stored = written.as_deref().map(Arc::from);
            let result = self.host()?.store(of, written);
            if self.is_tracing() {
                let call = format!("{}.data = {}", self.show_freely(&Tree::Handle(of)), self.show_freely(&tree?));
                self.trace.push(Traced { place: None, call, result: result.clone().map(|()| "nil".into()) });
            }
            result?;
        }
        Ok(())
    }

    /// After a pause, brings what other runs have stored into the tables that the script may still hold.
    pub fn refresh_data(&mut self) -> Result<(), String> {
        let mut any_changed = false;
        for mut open in std::mem::take(&mut self.memory.data) {
            self.sandbox.meter.pay(STEPS_PER_READ)?;
            // Data whose thing is gone or out of reach is closed, so that the next use of it says why.
            let Ok(stored) = self.host()?.data(open.of) else { continue };
            any_changed |= stored.as_deref() != open.stored.as_deref();
            open.stored = stored.map(Arc::from);
            self.memory.data.push(open);
        }
        let mut reused = FxHashSet::default();
        for place in (0..self.memory.data.len()).filter(|_| any_changed) {
            let OpenData { table, stored, .. } = &self.memory.data[place];
            self.memory.data[place].table = self.refreshed(table.clone(), root_of(stored.as_ref()), &mut reused)?;
        }
        Ok(())
    }

    /// Gives `old` with the stored contents, keeping the inner tables that both have. No table is used in two places.
    fn refreshed(&mut self, old: Table, stored: StoredValue, reused: &mut FxHashSet<usize>) -> Result<Table, String> {
        let can_reuse = !old.is_readonly() && reused.insert(old.to_pointer().addr());
        let table = if can_reuse { old } else { self.sandbox.lua.create_table().map_err(tree::message)? };
        let entries = table.pairs::<mlua::Value, mlua::Value>().flatten();
        let inner_tables: Vec<_> = entries.filter_map(|(key, value)| Some((key, value.as_table()?.clone()))).collect();
        let own_metatable = table.metatable().filter(|_| self.memory.unread.get(&table).is_none());
        let is_large = stored.json().len() > LARGE_TABLE_BYTES;
        table.clear().map_err(tree::message)?;
        self.defer_reading(&table, stored)?;
        for (key, inner) in inner_tables {
            let value = match self.take_unread(&table, &key)? {
                Some(stored) if data::is_table(stored.json()) => {
                    mlua::Value::Table(self.refreshed(inner, stored, reused)?)
                }
                Some(stored) => self.lua_value_of(stored)?,
                None => continue,
            };
            table.raw_set(key, value).map_err(tree::message)?;
        }
        if !is_large || own_metatable.is_some() {
            self.fill(&table)?;
            table.set_metatable(own_metatable).map_err(tree::message)?;
        }
        Ok(table)
    }

    /// Serves the metatable of a table that has unread entries.
    pub(super) fn serve_unread(
        &mut self,
        operation: &[u8],
        table: &mlua::Value,
        key: &mlua::Value,
    ) -> Result<mlua::Value, String> {
        let table = table.as_table().ok_or("only a table has entries")?;
        let Some(unread) = self.memory.unread.get_mut(table) else { return Ok(mlua::Value::Nil) };
        unread.requests += 1;
        let is_much_used = unread.requests > MOST_REQUESTS + unread.stored_length() / 128;
        if operation == b"fill" || is_much_used || (operation == b"length" && !unread.was_a_list()) {
            self.fill(table)?;
        }
        match operation {
            b"length" => return Ok(mlua::Value::Number(self.length_of(table) as f64)),
            b"replace" if !table.is_readonly() => _ = self.take_unread(table, key)?,
            b"entry" => {
                if let Some(stored) = self.take_unread(table, key)? {
                    let value = self.lua_value_of(stored)?;
                    despite_freezing(table, || table.raw_set(key, value))?;
                }
                return table.raw_get(key).map_err(tree::message);
            }
            _ => {}
        }
        Ok(mlua::Value::Nil)
    }

    fn lua_value_of(&mut self, stored: StoredValue) -> Result<mlua::Value, String> {
        let value = if stored.json().len() > LARGE_TABLE_BYTES && data::is_table(stored.json()) {
            let table = self.sandbox.lua.create_table().map_err(tree::message)?;
            self.defer_reading(&table, stored)?;
            mlua::Value::Table(table)
        } else {
            data::read_value(stored.json())?.to_lua(&self.sandbox.lua, &self.sandbox.meter)?
        };
        if let Some(table) = value.as_table().filter(|_| self.memory.freedom == Freedom::OnlyReading) {
            freeze(table).map_err(tree::message)?;
        }
        Ok(value)
    }

    /// Makes an empty table stand for a stored one.
    fn defer_reading(&mut self, table: &Table, stored: StoredValue) -> Result<(), String> {
        self.sandbox.meter.pay((stored.json().len() / BYTES_SCANNED_PER_STEP) as u32)?;
        self.memory.unread.insert(table, UnreadTable::of(table, stored)?);
        table.set_metatable(Some(self.sandbox.unread_metatable.clone())).map_err(tree::message)
    }

    fn take_unread(&mut self, table: &Table, key: &mlua::Value) -> Result<Option<StoredValue>, String> {
        let Some(unread) = self.memory.unread.get_mut(table).filter(|_| !key.is_table()) else { return Ok(None) };
        Ok(unread.take(&Tree::copy(key, &self.sandbox.meter)?))
    }

    /// Reads the rest of a table, and makes it a plain one. A list is filled in order, so that loops go through it in order.
    fn fill(&mut self, table: &Table) -> Result<(), String> {
        let Some(unread) = self.memory.unread.remove(table) else { return Ok(()) };
        self.sandbox.meter.watch_closely();
        for (key, stored) in unread.remaining() {
            self.sandbox.meter.pay(1)?;
            let (key, value) = (key.to_lua(&self.sandbox.lua, &self.sandbox.meter)?, self.lua_value_of(stored)?);
            despite_freezing(table, || table.raw_set(key, value))?;
        }
        despite_freezing(table, || table.set_metatable(None))
    }

    fn length_of(&self, list: &Table) -> usize {
        let Some(unread) = self.memory.unread.get(list) else { return list.raw_len() };
        let has = |place: usize| {
            unread.has(&Tree::Number(place as f64))
                || list.raw_get(place).is_ok_and(|value: mlua::Value| !value.is_nil())
        };
        let mut length = unread.stored_length();
        while has(length + 1) {
            length += 1;
        }
        while length > 0 && !has(length) {
            length -= 1;
        }
        length
    }
}

fn freeze(table: &Table) -> mlua::Result<()> {
    table.set_readonly(true);
    table.for_each(|_: mlua::Value, value: mlua::Value| value.as_table().map_or(Ok(()), freeze))
}

/// A view's data is frozen, but reading an entry still has to put it in its table.
fn despite_freezing(table: &Table, change: impl FnOnce() -> mlua::Result<()>) -> Result<(), String> {
    let was_frozen = table.is_readonly();
    table.set_readonly(false);
    let result = change();
    table.set_readonly(was_frozen);
    result.map_err(tree::message)
}
