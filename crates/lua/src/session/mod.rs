//! The Rust half of a run: serves what the script asks for.

mod stored;

use std::sync::Arc;

use mlua::{Lua, MultiValue};
use text::diagnostic::suggestion;

use self::stored::OpenData;
use crate::arguments::Arguments;
use crate::bindings::{self, Binding, DECLARATIONS, Declaration, FUNCTIONS, Request, SETTERS};
use crate::compile::Unloadable;
use crate::data;
use crate::failure::{self, Frame, LIBRARY_CHUNK, Limit};
use crate::host::{Action, Host, Libraries, Library, Pause, PlayerQuestion, Property};
use crate::limits::{MAX_DECLARATIONS, MAX_LIBRARY_BYTES, MAX_TIMER_BYTES, Terms};
use crate::manifest::Manifest;
use crate::sandbox::Sandbox;
use crate::tree::{self, Tree, UnreadParts};
use crate::unread::UnreadTables;
use crate::value::{Handle, Kind, Value};

const STEPS_PER_READ: u32 = 15;
const STEPS_PER_CHANGE: u32 = 100;
const MAX_TRACED: usize = 200;
const TRACED_LENGTH: usize = 200;

/// One call on the world.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Traced {
    /// `None` for storing data, which follows the run.
    pub place: Option<Frame>,
    /// `<player Ann>:give("apple")`
    pub call: String,
    /// What it gave, or why it failed.
    pub result: Result<String, String>,
}

pub(crate) enum World<'a> {
    /// Only the top level is run, for its declarations.
    Loading(&'a mut dyn Libraries, &'a mut Manifest),
    Live(&'a mut dyn Host),
}

/// What a run may do, by the kind of its handler.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Freedom {
    Full,
    NoPausing,
    OnlyReading,
}

/// What a run keeps across its pauses.
pub(crate) struct Memory {
    pub variables: Vec<(&'static str, mlua::Value)>,
    pub freedom: Freedom,
    pub allocated: usize,
    data: Vec<OpenData>,
    unread: UnreadTables,
    script_bytes: usize,
    library_bytes: usize,
}

impl Memory {
    pub fn new(variables: Vec<(&'static str, mlua::Value)>, freedom: Freedom, script_bytes: usize) -> Memory {
        let (data, unread) = (Vec::new(), UnreadTables::default());
        Memory { variables, freedom, allocated: 0, data, unread, script_bytes, library_bytes: 0 }
    }

    pub fn bytes(&self) -> usize {
        let stored: usize = self.data.iter().map(OpenData::bytes).sum();
        self.allocated + self.script_bytes + self.library_bytes + stored + self.unread.bytes()
    }
}

pub(crate) struct Session<'a> {
    pub sandbox: &'a mut Sandbox,
    pub world: World<'a>,
    pub memory: Memory,
    pub pause: Option<Pause>,
    pub trace: Vec<Traced>,
    terms: Terms,
    random: fastrand::Rng,
    printed_lines: usize,
    declarations: usize,
    /// What `require` last found.
    library: Option<Library>,
}

impl<'a> Session<'a> {
    pub fn new(sandbox: &'a mut Sandbox, world: World<'a>, memory: Memory, terms: Terms) -> Session<'a> {
        let (random, trace) = (fastrand::Rng::with_seed(terms.seed), Vec::new());
        Session {
            sandbox,
            world,
            memory,
            pause: None,
            trace,
            terms,
            random,
            printed_lines: 0,
            declarations: 0,
            library: None,
        }
    }

    fn host(&mut self) -> Result<&mut dyn Host, String> {
        match &mut self.world {
            World::Live(host) => Ok(*host),
            World::Loading(..) => Err("the top level only declares".into()),
        }
    }

    fn name_of(&mut self, handle: Handle) -> Option<String> {
        self.sandbox.meter.pay(STEPS_PER_READ).ok()?;
        match self.host().ok()?.get(handle, Property::Name) {
            Ok(Value::Text(name)) => Some(name),
            _ => None,
        }
    }

    /// Copies a value whole, with any parts of `data` that the script has not read.
    pub fn copy(&self, value: &mlua::Value) -> Result<Tree, String> {
        Tree::copy_with(value, &self.sandbox.meter, &self.memory.unread, UnreadParts::Parse)
    }

    pub fn show(&mut self, tree: &Tree) -> String {
        tree.show(&mut |handle| self.name_of(handle))
    }

    /// Tracing is free, so that a traced run goes as it would have gone.
    fn show_freely(&mut self, tree: &Tree) -> String {
        let shown = tree.show(&mut |handle| match self.host().ok()?.get(handle, Property::Name) {
            Ok(Value::Text(name)) => Some(name),
            _ => None,
        });
        let start = text::cut(&shown, TRACED_LENGTH);
        if start.len() < shown.len() { format!("{start}…") } else { shown }
    }

    fn is_tracing(&self) -> bool {
        self.terms.trace && self.trace.len() < MAX_TRACED
    }

    /// `host` of `runtime.luau`. It gives whether all went well, the result or the reason, and whether to pause.
    pub fn serve(&mut self, lua: &Lua, values: MultiValue) -> mlua::Result<(bool, mlua::Value, bool)> {
        self.pause = None;
        match self.answer(lua, values) {
            Ok(result) => Ok((true, result, self.pause.is_some())),
            Err(reason) => Ok((false, mlua::Value::String(lua.create_string(text::cut(&reason, 1000))?), false)),
        }
    }

    fn answer(&mut self, lua: &Lua, mut values: MultiValue) -> Result<mlua::Value, String> {
        let meter = Arc::clone(&self.sandbox.meter);
        meter.pay(STEPS_PER_READ + values.len() as u32)?;
        let mut next = || values.pop_front().unwrap_or_default();
        let (operation, name) = (next(), next());
        let operation = operation.as_string().map(mlua::LuaString::as_bytes);
        let operation = operation.as_deref().unwrap_or_default();
        match operation {
            b"load" => return self.load_library(),
            b"entry" | b"replace" | b"length" | b"fill" => return self.serve_unread(operation, &name, &next()),
            b"random" => return self.roll(&name, &next()).map(mlua::Value::Number),
            b"seed" => {
                self.random.seed(number(&name).ok_or("`randomseed` needs a number")?.to_bits());
                return Ok(mlua::Value::Nil);
            }
            _ => {}
        }
        let name = name.as_string().and_then(|name| name.to_str().ok()).ok_or("a handle has only named members")?;
        let (binding, this) = if operation == b"call" {
            let found = FUNCTIONS.iter().chain(DECLARATIONS).find(|binding| name == binding.name);
            (found.ok_or("there is no such function")?, None)
        } else {
            let this = next().as_light_userdata().and_then(tree::handle_of);
            let this = this.ok_or_else(|| format!("`{name}` is called with a colon: thing:{name}(…)"))?;
            match (operation, member(this.kind, &name)) {
                (b"set", _) if name == "data" => return self.replace_data(this, &next()),
                (b"set", _) => (setter(this.kind, &name)?, Some(this)),
                (b"get", Ok(method)) if method.parameters.is_some() => {
                    return Ok(mlua::Value::Table(self.sandbox.handles.clone()));
                }
                (_, found) => (found?, Some(this)),
            }
        };
        let given = values.iter().map(|value| self.copy(value)).collect::<Result<Vec<_>, _>>()?;
        let call = self.is_tracing().then(|| self.describe(binding, this, &given, operation == b"set"));
        let mut arguments = Arguments::new(binding.name, binding.parameters.unwrap_or_default(), given);
        let request = (binding.request)(&mut arguments).and_then(|request| arguments.finish().map(|()| request));
        if let (Ok(Request::Data), Some(this)) = (&request, this) {
            return self.open_data(this).map(mlua::Value::Table);
        }
        let result = request.and_then(|request| self.perform(lua, this, request)).map(Tree::from);
        if let Some(call) = call {
            let result = result.as_ref().map(|value| self.show_freely(value)).map_err(String::clone);
            self.trace.push(Traced { place: failure::stack(lua).next(), call, result });
        }
        if let World::Live(host) = &mut self.world {
            meter.pay(host.take_steps())?;
        }
        result?.to_lua(lua, &meter)
    }

    fn describe(&mut self, binding: &Binding, this: Option<Handle>, given: &[Tree], is_setting: bool) -> String {
        let this = this.map_or(String::new(), |this| self.show_freely(&Tree::Handle(this)));
        let given: Vec<String> = given.iter().take(8).map(|value| self.show_freely(value)).collect();
        match binding.parameters {
            None => format!("{this}.{}", binding.name),
            Some(_) if is_setting => format!("{this}.{} = {}", binding.name, given.concat()),
            Some(_) => {
                format!("{this}{}{}({})", if this.is_empty() { "" } else { ":" }, binding.name, given.join(", "))
            }
        }
    }

    fn perform(&mut self, lua: &Lua, this: Option<Handle>, request: Request) -> Result<Value, String> {
        let this = this.ok_or("this needs a handle");
        match request {
            Request::Get(property) => return self.host()?.get(this?, property),
            Request::Kind => return Ok(this?.kind.name().into()),
            Request::IsPlayer => return Ok((this?.kind == Kind::Player).into()),
            Request::Now => return Ok(self.host()?.now().into()),
            Request::Plain(text) => return Ok(self.host()?.plain(text).into()),
            Request::Require { name } => return self.find_library(lua, &name),
            Request::Act(action) => {
                if !action.only_reads() {
                    self.begin_change()?;
                }
                if let Action::Tell { text, .. } | Action::Say { text } | Action::Emote { text } = &action {
                    self.count_lines(text)?;
                }
                return self.host()?.act(this?, action);
            }
            Request::Ask { .. } if this?.kind != Kind::Player => return Err("only a player can be asked".into()),
            Request::Ask { text, choices } => {
                self.count_lines(&text)?;
                self.begin_pause(Pause::Ask(PlayerQuestion { player: this?, text, choices }))?;
            }
            Request::Wait { seconds } => self.begin_pause(Pause::Wait { seconds })?,
            Request::Print(values) => self.print(&values)?,
            Request::After { seconds, timer, values } => {
                self.begin_change()?;
                let values = data::write(&Tree::list(values), MAX_TIMER_BYTES);
                self.host()?.after(seconds, &timer, values.map_err(|fault| format!("the timer's values{fault}"))?)?;
            }
            Request::Cancel { timer, first } => {
                self.begin_change()?;
                let first = first.map(|first| data::write(&first, MAX_TIMER_BYTES)).transpose();
                let first = first.map_err(|fault| format!("the timer's value{fault}"))?;
                self.host()?
                    .cancel(&timer, &|values| first.as_ref().is_none_or(|first| data::starts_with(values, first)))?;
            }
            Request::Declare(declaration) => self.declare(declaration)?,
            Request::Data => {}
        }
        Ok(Value::Nil)
    }

    fn begin_change(&mut self) -> Result<(), String> {
        if self.memory.freedom == Freedom::OnlyReading {
            return Err("a view can change nothing".into());
        }
        Ok(self.sandbox.meter.pay(STEPS_PER_CHANGE)?)
    }

    fn begin_pause(&mut self, pause: Pause) -> Result<(), String> {
        self.begin_change()?;
        if self.memory.freedom == Freedom::NoPausing {
            return Err("a `before` handler must answer at once, so it cannot ask or wait; use `on` or `verb`".into());
        }
        self.host()?.may_pause(&pause)?;
        self.pause = Some(pause);
        Ok(())
    }

    fn count_lines(&mut self, text: &str) -> Result<(), String> {
        self.printed_lines += text.split('\n').map(|line| line.chars().count().div_ceil(80).max(1)).sum::<usize>();
        if self.printed_lines > self.terms.printed_lines as usize {
            return Err(self.sandbox.meter.stop(Limit::PrintedLines).into());
        }
        Ok(())
    }

    fn print(&mut self, values: &[Tree]) -> Result<(), String> {
        let mut line = String::new();
        for value in values {
            let shown = match value {
                Tree::Text(bytes) => text::printable(&String::from_utf8_lossy(bytes)).into_owned(),
                other => self.show(other),
            };
            self.sandbox.meter.pay(1 + shown.len() as u32 / 4)?;
            line.extend([if line.is_empty() { "" } else { " " }, &shown]);
        }
        self.count_lines(&line)?;
        self.host()?.print(&line);
        Ok(())
    }

    fn roll(&mut self, first: &mlua::Value, second: &mlua::Value) -> Result<f64, String> {
        let whole = |value| number(value).filter(|number| number.abs() < 1e15).map(|number| number.floor() as i64);
        let (least, most) = match (first, second) {
            (mlua::Value::Nil, mlua::Value::Nil) => return Ok(self.random.f64()),
            (most, mlua::Value::Nil) => (Some(1), whole(most)),
            (least, most) => (whole(least), whole(most)),
        };
        match least.zip(most).ok_or("`random` needs numbers")? {
            (least, most) if least > most => Err(format!("`random` has no number to give from {least} to {most}")),
            (least, most) => Ok(self.random.i64(least..=most) as f64),
        }
    }

    fn declare(&mut self, declaration: Declaration) -> Result<(), String> {
        let World::Loading(_, manifest) = &mut self.world else { return Ok(()) };
        self.declarations += 1;
        if self.declarations > MAX_DECLARATIONS {
            return Err(format!("a script declares at most {MAX_DECLARATIONS} handlers"));
        }
        match declaration {
            Declaration::On(event) => manifest.on.insert(event),
            Declaration::Before(event) => manifest.before.insert(event),
            Declaration::Verb { pattern, is_secret } => {
                manifest.secret_verbs.extend(is_secret.then_some(manifest.verbs.len()));
                manifest.verbs.push(pattern);
            }
            Declaration::View(view) if manifest.views.contains(&view) => {}
            Declaration::View(view) => manifest.views.push(view),
            Declaration::Every(seconds) => manifest.every.push(seconds),
            Declaration::Timer(name) if manifest.timers.contains(&name) => {
                return Err(format!("there is already a timer \"{name}\""));
            }
            Declaration::Timer(name) => manifest.timers.push(name),
        }
        Ok(())
    }

    fn find_library(&mut self, lua: &Lua, name: &str) -> Result<Value, String> {
        self.sandbox.meter.pay(STEPS_PER_CHANGE)?;
        let from = failure::stack(lua).next().and_then(|frame| frame.library);
        let library = match &mut self.world {
            World::Live(host) => host.library(name, from.as_deref())?,
            World::Loading(libraries, manifest) => {
                let library = libraries.library(name, from.as_deref())?;
                if !manifest.libraries.contains(&library.name) {
                    manifest.libraries.push(library.name.clone());
                }
                library
            }
        };
        Ok(self.library.insert(library).name.as_str().into())
    }

    fn load_library(&mut self) -> Result<mlua::Value, String> {
        let Library { name, source } = self.library.take().ok_or("no library was asked for")?;
        self.memory.library_bytes += source.len();
        if self.memory.library_bytes > MAX_LIBRARY_BYTES {
            return Err(format!("a run loads at most {} KiB of libraries", MAX_LIBRARY_BYTES >> 10));
        }
        self.sandbox.meter.pay_for_bytes(source.len())?;
        let (meter, chunk) = (Arc::clone(&self.sandbox.meter), format!("{LIBRARY_CHUNK}{name}"));
        match meter.excusing(|| self.sandbox.instance(&chunk, &source, &self.memory.variables)) {
            Ok(top_level) => Ok(mlua::Value::Function(top_level)),
            Err(Unloadable::Syntax(fault)) => Err(format!("the library {name} does not compile: {fault}")),
            Err(Unloadable::Lua(error)) => Err(tree::message(error)),
        }
    }
}

fn number(value: &mlua::Value) -> Option<f64> {
    value.as_number().or_else(|| value.as_integer().map(|whole| whole as f64))
}

fn setter(kind: Kind, name: &str) -> Result<&'static Binding, String> {
    let found = SETTERS.iter().find(|setter| setter.name == name && setter.kinds.contains(&kind));
    found.ok_or_else(|| format!("`{name}` cannot be set; to remember something, set data.{name}"))
}

fn member(kind: Kind, name: &str) -> Result<&'static Binding, String> {
    bindings::members(kind).find(|member| member.name == name).ok_or_else(|| {
        let owners: Vec<String> = (Kind::ALL.into_iter())
            .filter(|other| bindings::members(*other).any(|member| member.name == name))
            .map(Kind::with_article)
            .collect();
        let hint = match owners.as_slice() {
            [] => suggestion(name, bindings::members(kind).map(|member| member.name)),
            owners => format!("; only {} has", text::joined(owners, "or")),
        };
        format!("{} has no `{}`{hint}", kind.with_article(), text::cut(name, 40))
    })
}
