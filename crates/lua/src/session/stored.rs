//! The `data` tables of a run: read when first used, and stored when it ends or pauses.

use std::ffi::c_void;

use mlua::Table;
use rustc_hash::FxHashSet;

use super::{Freedom, STEPS_PER_READ, Session, Traced};
use crate::data;
use crate::host::Property;
use crate::limits::MAX_DATA_BYTES;
use crate::sandbox::Sandbox;
use crate::tree::{self, Tree};
use crate::value::{Handle, Value};

pub(super) struct OpenData {
    of: Handle,
    table: Table,
    /// As the host has it.
    stored: Option<String>,
}

impl Session<'_> {
    fn table_of(&mut self, stored: Option<&str>) -> Result<Table, String> {
        let Sandbox { lua, meter, .. } = &*self.sandbox;
        meter.pay_for_bytes(4 * stored.map_or(0, str::len))?;
        let tree = stored.map_or(Ok(Tree::Table(Vec::new())), data::read)?;
        let table = tree.to_lua(lua, meter)?.as_table().cloned().ok_or("stored data is a table")?;
        if self.memory.freedom == Freedom::OnlyReading {
            freeze(&table).map_err(tree::message)?;
        }
        Ok(table)
    }

    pub(super) fn open_data(&mut self, of: Handle) -> Result<Table, String> {
        self.sandbox.meter.pay(self.memory.data.len() as u32 / 16)?;
        if let Some(open) = self.memory.data.iter().find(|open| open.of == of) {
            return Ok(open.table.clone());
        }
        let stored = self.host()?.data(of)?;
        let table = self.table_of(stored.as_deref())?;
        self.memory.data.push(OpenData { of, table: table.clone(), stored });
        Ok(table)
    }

    /// `thing.data = {…}`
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
            let (of, tree) = (*of, Tree::copy(&mlua::Value::Table(table.clone()), &self.sandbox.meter));
            let written = tree.as_ref().map_err(|_| format!(" is over the limit of {} KiB", MAX_DATA_BYTES >> 10));
            let written =
                written.and_then(|tree| data::write(tree, MAX_DATA_BYTES)).map(|json| (json != "{}").then_some(json));
            if written.as_ref() == Ok(stored) || self.host()?.get(of, Property::Exists)? == Value::Bool(false) {
                continue;
            }
            let mut name = || self.show_freely(&Tree::Handle(of));
            let written = written.map_err(|fault| format!("{}.data{fault}", name()))?;
            self.begin_change()?;
            let result = self.host()?.store(of, written.clone());
            if self.is_tracing() {
                let call = format!("{}.data = {}", self.show_freely(&Tree::Handle(of)), self.show_freely(&tree?));
                self.trace.push(Traced { place: None, call, result: result.clone().map(|()| "nil".into()) });
            }
            result?;
            self.memory.data[place].stored = written;
        }
        Ok(())
    }

    /// After a pause, brings what other runs have stored into the tables that the script may still hold.
    pub fn refresh_data(&mut self) -> Result<(), String> {
        let mut current = Vec::new();
        for mut open in std::mem::take(&mut self.memory.data) {
            self.sandbox.meter.pay(STEPS_PER_READ)?;
            // It is closed if the thing is gone or out of reach, so that the next use of it says why.
            let Ok(stored) = self.host()?.data(open.of) else { continue };
            let has_changed = stored != open.stored;
            open.stored = stored;
            current.push((open, has_changed));
        }
        let any_changed = current.iter().any(|(_, has_changed)| *has_changed);
        let mut reused = FxHashSet::default();
        for (mut open, _) in current {
            if any_changed {
                let fresh = self.table_of(open.stored.as_deref())?;
                open.table = merged(open.table, fresh, &mut reused).map_err(tree::message)?;
            }
            self.memory.data.push(open);
        }
        Ok(())
    }
}

fn freeze(table: &Table) -> mlua::Result<()> {
    table.set_readonly(true);
    table.for_each(|_: mlua::Value, value: mlua::Value| value.as_table().map_or(Ok(()), freeze))
}

/// `old` with the contents of `fresh`, keeping the inner tables that both have. No table is used in two places.
fn merged(old: Table, fresh: Table, reused: &mut FxHashSet<*const c_void>) -> mlua::Result<Table> {
    if old.is_readonly() || !reused.insert(old.to_pointer()) {
        return Ok(fresh);
    }
    let mut entries = Vec::new();
    fresh.for_each(|key: mlua::Value, value: mlua::Value| {
        let value = match (old.raw_get(&key)?, value) {
            (mlua::Value::Table(old), mlua::Value::Table(fresh)) => mlua::Value::Table(merged(old, fresh, reused)?),
            (_, value) => value,
        };
        entries.push((key, value));
        Ok(())
    })?;
    old.clear()?;
    entries.into_iter().try_for_each(|(key, value)| old.raw_set(key, value))?;
    Ok(old)
}
