//! A Lua value copied out of the state: for storing, for showing, and as the argument of a binding.

use std::cmp::Ordering;
use std::ffi::c_void;
use std::ptr;

use mlua::{LightUserData, Lua, Table};

use crate::data;
use crate::failure::OUT_OF_MEMORY;
use crate::limits::{MAX_DEPTH, MAX_TEXT_BYTES};
use crate::meter::Meter;
use crate::unread::{StoredValue, UnreadTables};
use crate::value::{Handle, Kind, Value};

/// This is more than the largest data can hold.
const MAX_ENTRIES: usize = 40_000;
const MAX_BYTES: usize = 256 << 10;
/// At this price, the largest `data` of any shape can be read whole and stored again within one run.
const STEPS_PER_TABLE: u32 = 1;
const SHOWN_BYTES: usize = 4000;
const TOO_DEEP: &str = "a table nested over 20 deep";

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Tree {
    Nil,
    Bool(bool),
    Number(f64),
    Text(Vec<u8>),
    Handle(Handle),
    /// The entries are sorted by key.
    Table(Vec<(Tree, Tree)>),
    /// A part of `data` that is still in its stored form. Only a tree that is about to be stored has these.
    Unread(Box<StoredValue>),
    /// What could not be copied, in words.
    Other(&'static str),
}

/// What a copy does with the parts of `data` that the script has not read.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum UnreadParts {
    Parse,
    KeepAsText,
}

pub(crate) fn message(error: mlua::Error) -> String {
    match error {
        mlua::Error::MemoryError(_) => OUT_OF_MEMORY.into(),
        mlua::Error::RuntimeError(message) => message,
        mlua::Error::CallbackError { cause, .. } => message((*cause).clone()),
        other => other.to_string(),
    }
}

/// A handle is a light userdata that points nowhere. So it needs no memory, and compares and hashes by what it names.
pub(crate) fn light(handle: Handle) -> Result<mlua::Value, String> {
    let bits = handle.id.checked_mul(8).and_then(|bits| usize::try_from(bits + handle.kind as u64 + 1).ok());
    let bits = bits.ok_or("this thing's id is too large for a script")?;
    Ok(mlua::Value::LightUserData(LightUserData(ptr::without_provenance_mut(bits))))
}

pub(crate) fn handle_of(light: LightUserData) -> Option<Handle> {
    let bits = light.0.addr();
    Some(Handle::new(*Kind::ALL.get((bits % 8).checked_sub(1)?)?, bits as u64 / 8))
}

impl Tree {
    pub fn list(items: impl IntoIterator<Item = Tree>) -> Tree {
        Tree::Table((1..).map(|place| Tree::Number(f64::from(place))).zip(items).collect())
    }

    pub fn table(mut entries: Vec<(Tree, Tree)>) -> Tree {
        entries.sort_by(|(one, _), (other, _)| one.order(other));
        Tree::Table(entries)
    }

    pub fn is_list(entries: &[(Tree, Tree)]) -> bool {
        entries.iter().zip(1..).all(|((key, _), place)| *key == Tree::Number(f64::from(place)))
    }

    /// How many tables lie inside one another in it.
    fn depth(&self) -> usize {
        let Tree::Table(entries) = self else { return 0 };
        1 + entries.iter().map(|(_, value)| value.depth()).max().unwrap_or(0)
    }

    pub fn order(&self, other: &Tree) -> Ordering {
        let rank = |tree: &Tree| match tree {
            Tree::Number(_) => 0,
            Tree::Text(_) => 1,
            Tree::Bool(_) => 2,
            Tree::Handle(_) => 3,
            _ => 4,
        };
        match (self, other) {
            // Adding zero makes -0 the same key as 0, as it is in Lua.
            (Tree::Number(one), Tree::Number(other)) => (one + 0.0).total_cmp(&(other + 0.0)),
            (Tree::Text(one), Tree::Text(other)) => one.cmp(other),
            (Tree::Bool(one), Tree::Bool(other)) => one.cmp(other),
            (Tree::Handle(one), Tree::Handle(other)) => one.cmp(other),
            _ => rank(self).cmp(&rank(other)),
        }
    }

    /// "a number", "nil".
    pub fn sort(&self) -> String {
        match self {
            Tree::Nil => "nil".into(),
            Tree::Bool(flag) => flag.to_string(),
            Tree::Number(number) => format!("the number {}", number_text(*number)),
            Tree::Text(_) => "a text".into(),
            Tree::Handle(handle) => handle.kind.with_article(),
            Tree::Table(_) | Tree::Unread(_) => "a table".into(),
            Tree::Other(what) => (*what).into(),
        }
    }

    pub fn copy(value: &mlua::Value, meter: &Meter) -> Result<Tree, String> {
        Tree::copy_with(value, meter, &UnreadTables::default(), UnreadParts::Parse)
    }

    pub fn copy_with(
        value: &mlua::Value,
        meter: &Meter,
        unread: &UnreadTables,
        parts: UnreadParts,
    ) -> Result<Tree, String> {
        Copier { meter, unread, parts, enclosing: Vec::new(), entries: 0, bytes: 0 }.copy(value)
    }

    pub fn to_lua(&self, lua: &Lua, meter: &Meter) -> Result<mlua::Value, String> {
        Ok(match self {
            Tree::Nil | Tree::Other(_) | Tree::Unread(_) => mlua::Value::Nil,
            Tree::Bool(flag) => mlua::Value::Boolean(*flag),
            Tree::Number(number) => mlua::Value::Number(*number),
            Tree::Text(bytes) => {
                meter.pay_for_bytes(bytes.len())?;
                mlua::Value::String(lua.create_string(&bytes[..bytes.len().min(MAX_TEXT_BYTES)]).map_err(message)?)
            }
            Tree::Handle(handle) => light(*handle)?,
            Tree::Table(entries) => {
                meter.pay(STEPS_PER_TABLE)?;
                let (listed, keyed) = if Tree::is_list(entries) { (entries.len(), 0) } else { (0, entries.len()) };
                let table = lua.create_table_with_capacity(listed, keyed).map_err(message)?;
                for (key, value) in entries {
                    meter.pay(1)?;
                    table.raw_set(key.to_lua(lua, meter)?, value.to_lua(lua, meter)?).map_err(message)?;
                }
                mlua::Value::Table(table)
            }
        })
    }

    /// As it would be written in Lua, with each handle as `<room Kitchen>`. It is cut short when very long.
    pub fn show(&self, name_of: &mut dyn FnMut(Handle) -> Option<String>) -> String {
        let mut shown = String::new();
        self.write(&mut shown, name_of);
        text::printable(&shown).into_owned()
    }

    fn write(&self, shown: &mut String, name_of: &mut dyn FnMut(Handle) -> Option<String>) {
        match self {
            Tree::Nil => shown.push_str("nil"),
            Tree::Bool(flag) => shown.push_str(&flag.to_string()),
            Tree::Number(number) => shown.push_str(&number_text(*number)),
            Tree::Text(bytes) => {
                let start = String::from_utf8_lossy(&bytes[..bytes.len().min(SHOWN_BYTES)]);
                let escaped = start.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n");
                shown.extend(["\"", &escaped, if bytes.len() > SHOWN_BYTES { "…\"" } else { "\"" }]);
            }
            Tree::Handle(handle) => {
                let name = name_of(*handle).unwrap_or_else(|| "that is gone".into());
                shown.extend(["<", handle.kind.name(), " ", &name, ">"]);
            }
            Tree::Unread(_) => shown.push('…'),
            Tree::Other(what) => shown.extend(["<", what, ">"]),
            Tree::Table(entries) if entries.is_empty() => shown.push_str("{}"),
            Tree::Table(entries) => {
                let is_list = Tree::is_list(entries);
                for (place, (key, value)) in entries.iter().enumerate() {
                    shown.push_str(if place == 0 { "{ " } else { ", " });
                    if shown.len() > SHOWN_BYTES {
                        shown.push('…');
                        break;
                    }
                    match key {
                        _ if is_list => {}
                        Tree::Text(name) if is_name(name) => shown.extend([&String::from_utf8_lossy(name), " = "]),
                        _ => {
                            shown.push('[');
                            key.write(shown, name_of);
                            shown.push_str("] = ");
                        }
                    }
                    value.write(shown, name_of);
                }
                shown.push_str(" }");
            }
        }
    }
}

fn is_name(text: &[u8]) -> bool {
    text.first().is_some_and(|first| !first.is_ascii_digit())
        && text.len() <= 80
        && text.iter().all(|byte| byte.is_ascii_alphanumeric() || *byte == b'_')
}

pub(crate) fn number_text(number: f64) -> String {
    match number.abs() {
        size if size.is_nan() => "nan".into(),
        size if size == 0.0 || (1e-5..1e21).contains(&size) => number.to_string(),
        _ => format!("{number:e}"),
    }
}

impl From<Value> for Tree {
    fn from(value: Value) -> Tree {
        match value {
            Value::Nil => Tree::Nil,
            Value::Bool(flag) => Tree::Bool(flag),
            Value::Number(number) => Tree::Number(number),
            Value::Text(text) => Tree::Text(text.into()),
            Value::Handle(handle) => Tree::Handle(handle),
            Value::List(items) => Tree::list(items.into_iter().map(Tree::from)),
            Value::Record(fields) => {
                Tree::table(fields.into_iter().map(|(name, value)| (Tree::Text(name.into()), value.into())).collect())
            }
        }
    }
}

struct Copier<'a> {
    meter: &'a Meter,
    unread: &'a UnreadTables,
    parts: UnreadParts,
    enclosing: Vec<*const c_void>,
    entries: usize,
    bytes: usize,
}

impl Copier<'_> {
    fn copy(&mut self, value: &mlua::Value) -> Result<Tree, String> {
        if self.entries > MAX_ENTRIES || self.bytes > MAX_BYTES {
            return Err("this table is too large".into());
        }
        Ok(match value {
            mlua::Value::Nil => Tree::Nil,
            mlua::Value::Boolean(flag) => Tree::Bool(*flag),
            mlua::Value::Integer(number) => Tree::Number(*number as f64),
            mlua::Value::Number(number) => Tree::Number(*number),
            mlua::Value::String(text) => {
                let bytes = text.as_bytes().to_vec();
                self.bytes += bytes.len();
                self.meter.pay_for_bytes(bytes.len())?;
                Tree::Text(bytes)
            }
            mlua::Value::LightUserData(light) => handle_of(*light).map_or(Tree::Nil, Tree::Handle),
            mlua::Value::Table(table) if self.enclosing.contains(&table.to_pointer()) => {
                Tree::Other("a table inside itself")
            }
            mlua::Value::Table(_) if self.enclosing.len() == MAX_DEPTH => Tree::Other(TOO_DEEP),
            mlua::Value::Table(table) => self.copy_table(table)?,
            _ => Tree::Other("a function"),
        })
    }

    fn copy_table(&mut self, table: &Table) -> Result<Tree, String> {
        self.meter.pay(STEPS_PER_TABLE)?;
        self.enclosing.push(table.to_pointer());
        let mut entries = Vec::new();
        let mut copy_entry = |key: mlua::Value, value: mlua::Value| {
            self.entries += 1;
            self.meter.pay(1)?;
            // Such keys come in the order of their addresses, so nothing of them may show.
            if key.is_table() || key.is_function() {
                entries.push((Tree::Other("a table or a function as a key"), Tree::Other("its value")));
            } else {
                entries.push((self.copy(&key)?, self.copy(&value)?));
            }
            Ok(())
        };
        table.for_each(|key, value| copy_entry(key, value).map_err(mlua::Error::RuntimeError)).map_err(message)?;
        for (key, value) in self.unread.get(table).into_iter().flat_map(|unread| unread.remaining()) {
            entries.push((key.clone(), self.copy_unread(value)?));
        }
        self.enclosing.pop();
        Ok(Tree::table(entries))
    }

    fn copy_unread(&mut self, value: StoredValue) -> Result<Tree, String> {
        self.entries += 1;
        self.bytes += value.json().len();
        // A value that now lies deeper than it did has to be read, since it may have come to lie too deep.
        if self.parts == UnreadParts::KeepAsText && self.enclosing.len() <= value.depth {
            return Ok(Tree::Unread(Box::new(value)));
        }
        self.meter.pay(1 + value.json().len() as u32 / 4)?;
        let tree = data::read_value(value.json())?;
        Ok(if self.enclosing.len() + tree.depth() > MAX_DEPTH { Tree::Other(TOO_DEEP) } else { tree })
    }
}
