//! A small world for scripts to run in: one room, with Ann, the Grocer, a box and a door.

use std::collections::BTreeMap;

use lua::{Action, Handle, Host, Kind, Libraries, Library, Pause, Property, Script, Value};

pub const ANN: Handle = Handle::new(Kind::Player, 1);
pub const GROCER: Handle = Handle::new(Kind::Monster, 2);
pub const SHOP: Handle = Handle::new(Kind::Room, 1);
pub const BOX: Handle = Handle::new(Kind::Item, 1);
pub const DOOR: Handle = Handle::new(Kind::Exit, 1);
pub const TOWN: Handle = Handle::new(Kind::Area, 1);

pub fn grocers(source: &str) -> Script<'_> {
    Script { source, this: GROCER, area: TOWN }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct World {
    /// What was told, said, printed and done.
    pub log: Vec<String>,
    pub data: BTreeMap<Handle, String>,
    pub timers: Vec<(f64, String, String)>,
    pub libraries: BTreeMap<String, String>,
    pub coins: u32,
    pub box_is_gone: bool,
}

fn name(handle: Handle) -> &'static str {
    ["Ann", "Grocer", "Shop", "box", "north", "ann/town"][handle.kind as usize]
}

impl Libraries for World {
    fn library(&mut self, name: &str, from: Option<&str>) -> Result<Library, String> {
        let area = from.and_then(|from| from.rsplit_once('/')).filter(|_| !name.contains('/'));
        let name = area.map_or(name.into(), |(area, _)| format!("{area}/{name}"));
        let source = self.libraries.get(&name).ok_or(format!("there is no library {name}"))?;
        Ok(Library { source: source.as_str().into(), name })
    }
}

impl Host for World {
    fn get(&mut self, of: Handle, property: Property) -> Result<Value, String> {
        let is_gone = of == BOX && self.box_is_gone;
        Ok(match property {
            Property::Exists => (!is_gone).into(),
            _ if is_gone => return Err("that item is gone".into()),
            Property::Name | Property::Title => name(of).into(),
            Property::Id | Property::Count | Property::Health | Property::Experience | Property::Points => {
                (of.id as f64).into()
            }
            Property::Room | Property::Place | Property::To => SHOP.into(),
            Property::Items => Value::from_iter([BOX]),
            Property::People => Value::from_iter([ANN, GROCER]),
            Property::Players => Value::from_iter([ANN]),
            Property::Exits => Value::from_iter([DOOR]),
            Property::IsOpen | Property::IsLocked | Property::IsWorn | Property::IsHidden | Property::IsOn => {
                false.into()
            }
        })
    }

    fn act(&mut self, on: Handle, action: Action) -> Result<Value, String> {
        let done = match action {
            Action::Is { name } => return Ok((name == "box").into()),
            Action::Has { name } => return Ok((name == "box").then_some(BOX).into()),
            Action::Count { .. } => return Ok(f64::from(self.coins).into()),
            Action::Exit { .. } => return Ok(DOOR.into()),
            Action::Room { .. } => return Ok(SHOP.into()),
            Action::Monster { .. } => return Ok(GROCER.into()),
            Action::Top { .. } => {
                return Ok(Value::List(vec![Value::Record(vec![("name", "Ann".into()), ("points", 7.0.into())])]));
            }
            Action::Take { count, .. } => {
                return Ok(self.coins.checked_sub(count).map(|left| self.coins = left).is_some().into());
            }
            Action::Heal { points: 13_013 } => panic!("a fault of the host's"),
            Action::Hurt { .. } => return Err("`hurt` needs a trusted script".into()),
            Action::Tell { text, .. } => format!("to {}: {text}", name(on)),
            Action::Say { text } => format!("{} says: {text}", name(on)),
            other => {
                self.box_is_gone |= other == Action::Destroy;
                format!("{}: {other:?}", name(on))
            }
        };
        self.log.push(done);
        Ok(Value::Nil)
    }

    fn data(&mut self, of: Handle) -> Result<Option<String>, String> {
        self.get(of, Property::Name).map(|_| self.data.get(&of).cloned())
    }

    fn store(&mut self, of: Handle, data: Option<String>) -> Result<(), String> {
        self.data.remove(&of);
        self.data.extend(data.map(|data| (of, data)));
        Ok(())
    }

    fn now(&mut self) -> f64 {
        1_000_000.0
    }

    fn print(&mut self, text: &str) {
        self.log.push(text.into());
    }

    fn after(&mut self, seconds: f64, timer: &str, values: String) -> Result<(), String> {
        self.timers.push((seconds, timer.into(), values));
        Ok(())
    }

    fn cancel(&mut self, timer: &str, is_meant: &dyn Fn(&str) -> bool) -> Result<(), String> {
        self.timers.retain(|(_, name, values)| name != timer || !is_meant(values));
        Ok(())
    }

    fn may_pause(&mut self, pause: &Pause) -> Result<(), String> {
        if matches!(pause, Pause::Wait { seconds: 3600.0.. }) { Err("that is too long a wait".into()) } else { Ok(()) }
    }
}
