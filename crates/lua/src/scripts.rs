//! Loading, running and resuming scripts.

use std::borrow::Cow;
use std::panic::{self, AssertUnwindSafe};

use mlua::{IntoLuaMulti, MultiValue, Thread};
use text::diagnostic::Diagnostic;

use crate::compile::{self, Unloadable};
use crate::failure::{Failure, Frame, Limit, OUT_OF_MEMORY, SCRIPT_CHUNK};
use crate::host::{Host, Libraries, Pause};
use crate::limits::{Cost, MAX_MEMORY, Terms};
use crate::manifest::{Event, Manifest, Trigger, View};
use crate::sandbox::Sandbox;
use crate::session::{Freedom, Memory, Session, Traced, World};
use crate::tree::{self, Tree};
use crate::value::{Handle, Kind, Value};
use crate::{check, data};

/// Starting a run takes as long as this many steps.
const STEPS_PER_RUN: u32 = 100;
const MAX_RETURNED_TEXT: usize = 8000;

/// A script, and the thing that it belongs to.
#[derive(Clone, Copy, Debug)]
pub struct Script<'a> {
    pub source: &'a str,
    pub this: Handle,
    pub area: Handle,
}

#[derive(Debug)]
pub struct Outcome {
    pub ending: Ending,
    pub cost: Cost,
    /// The first 200 calls, if the terms asked for them.
    pub trace: Vec<Traced>,
}

#[derive(Debug)]
pub enum Ending {
    Done,
    /// A verb returned `false`: the line goes on to other verbs and commands.
    Passed,
    /// A handler of `before`, or of `command`, returned this text.
    Refused(String),
    /// A text for `description`, or a boolean for `dark`.
    Viewed(Value),
    /// What was evaluated gave this.
    Shown(String),
    /// What it has done so far stands. Keep it to resume it, or drop it.
    Paused(Paused),
    /// Roll back all that it did since it started or was last resumed.
    Failed(Failure),
}

pub struct Paused {
    pub pause: Pause,
    thread: Thread,
    memory: Memory,
    purpose: Purpose,
}

impl Paused {
    /// What the run has allocated so far, garbage included.
    pub fn allocated(&self) -> usize {
        self.memory.allocated
    }

    /// About the most memory that it can be holding: what it has allocated, its code, and the data that it has opened.
    pub fn bytes(&self) -> usize {
        self.memory.bytes() + (2 << 10)
    }
}

impl std::fmt::Debug for Paused {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.pause.fmt(formatter)
    }
}

/// What becomes of a handler's result.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Effects,
    Refusal,
    Verb,
    View(View),
    Showing,
}

/// The Lua state, which all scripts share. It takes about 300 KiB, so make it when the first script is met.
pub struct Scripts {
    sandbox: Sandbox,
    /// The thread of the last run that ended well.
    spare: Option<Thread>,
}

impl Default for Scripts {
    fn default() -> Scripts {
        Scripts { sandbox: Sandbox::new().expect("the sandbox's own Lua is sound"), spare: None }
    }
}

impl Scripts {
    /// Compiles a script and runs its top level, to learn what it declares.
    pub fn load(
        &mut self,
        source: &str,
        libraries: &mut dyn Libraries,
        terms: Terms,
    ) -> (Result<Manifest, Failure>, Cost) {
        let mut manifest = Manifest::default();
        let script = Script { source, this: Handle::new(Kind::Room, 0), area: Handle::new(Kind::Area, 0) };
        let Outcome { ending, cost, .. } = self.start(script, None, terms, World::Loading(libraries, &mut manifest));
        match ending {
            Ending::Failed(failure) => (Err(failure), cost),
            _ => (Ok(manifest), cost),
        }
    }

    /// The faults of a script or a library, in the order of their lines: at most 20 errors and 20 warnings.
    pub fn check(&mut self, source: &str, libraries: &mut dyn Libraries) -> Vec<Diagnostic> {
        let globals = self.sandbox.globals.clone();
        check::check(source, &globals, || self.load(source, libraries, Terms::default()).0.err())
    }

    /// Runs the top level afresh, and then the handlers that it declares for the trigger.
    pub fn run(&mut self, script: Script, trigger: Trigger, terms: Terms, host: &mut dyn Host) -> Outcome {
        let source = match trigger {
            Trigger::Evaluate(_) => as_statements(script.source),
            _ => script.source.into(),
        };
        self.start(Script { source: &source, ..script }, Some(trigger), terms, World::Live(host))
    }

    /// Goes on after a wait, or with what [`PlayerQuestion::answer`](crate::PlayerQuestion::answer) gave.
    pub fn resume(&mut self, paused: Paused, answer: Option<&str>, terms: Terms, host: &mut dyn Host) -> Outcome {
        let Paused { thread, memory, purpose, .. } = paused;
        let session = Session::new(&mut self.sandbox, World::Live(host), memory, terms);
        drive(session, thread, purpose, terms, &mut self.spare, |session| {
            // Whatever it has built up over its pauses may be large.
            session.sandbox.meter.watch_closely();
            session.refresh_data()?;
            let Sandbox { lua, meter, .. } = &*session.sandbox;
            Ok(MultiValue::from_iter([Tree::from(Value::from(answer)).to_lua(lua, meter)?]))
        })
    }

    /// The size of the Lua heap, garbage included.
    pub fn bytes(&self) -> usize {
        self.sandbox.lua.used_memory()
    }

    fn start<'a>(&'a mut self, script: Script, trigger: Option<Trigger>, terms: Terms, world: World<'a>) -> Outcome {
        let (purpose, freedom) = match trigger {
            Some(Trigger::Before(..)) => (Purpose::Refusal, Freedom::NoPausing),
            Some(Trigger::On(Event::Command, _)) => (Purpose::Refusal, Freedom::Full),
            Some(Trigger::Verb(..)) => (Purpose::Verb, Freedom::Full),
            Some(Trigger::View(view, _)) => (Purpose::View(view), Freedom::OnlyReading),
            Some(Trigger::Evaluate(_)) => (Purpose::Showing, Freedom::Full),
            _ => (Purpose::Effects, Freedom::Full),
        };
        let (variables, top_level, thread) = match self.prepare(script, trigger) {
            Ok(prepared) => prepared,
            Err(failure) => {
                let cost = Cost { steps: STEPS_PER_RUN, ..Cost::default() };
                return Outcome { ending: Ending::Failed(failure), cost, trace: Vec::new() };
            }
        };
        let session =
            Session::new(&mut self.sandbox, world, Memory::new(variables, freedom, script.source.len()), terms);
        drive(session, thread, purpose, terms, &mut self.spare, |session| {
            let Sandbox { lua, meter, .. } = &*session.sandbox;
            meter.pay_for_bytes(script.source.len())?;
            let (kind, key, given) = selection(trigger)?;
            let first = (kind, Tree::from(key).to_lua(lua, meter)?, purpose == Purpose::Refusal, top_level);
            let mut values = first.into_lua_multi(lua).map_err(tree::message)?;
            for value in given {
                values.push_back(value.to_lua(lua, meter)?);
            }
            Ok(values)
        })
    }

    fn prepare(
        &mut self,
        script: Script,
        trigger: Option<Trigger>,
    ) -> Result<(Variables, mlua::Function, Thread), Failure> {
        let failure = |message: String| Failure::new(&message, Vec::new());
        let mut variables = vec![("self", tree::light(script.this).map_err(failure)?)];
        variables.push(("area", tree::light(script.area).map_err(failure)?));
        if let Some(Trigger::Evaluate(me)) = trigger {
            variables.push(("me", tree::light(me).map_err(failure)?));
        }
        let top_level =
            self.sandbox.instance(SCRIPT_CHUNK, script.source, &variables).map_err(|fault| match fault {
                Unloadable::Syntax(fault) => {
                    Failure::new(&fault.message, vec![Frame { library: None, line: fault.line, function: None }])
                }
                Unloadable::Lua(error) => failure(tree::message(error)),
            })?;
        let start = self.sandbox.start.clone();
        let thread = match self.spare.take() {
            Some(thread) => thread.reset(start).map(|()| thread),
            None => self.sandbox.lua.create_thread(start),
        };
        Ok((variables, top_level, thread.map_err(|error| failure(tree::message(error)))?))
    }
}

type Variables = Vec<(&'static str, mlua::Value)>;

/// `return EXPRESSION`, unless only the source as it stands compiles.
fn as_statements(source: &str) -> Cow<'_, str> {
    let expression = format!("return {source}");
    if compile::compile(&compile::tidied(&expression)).is_ok() { expression.into() } else { source.into() }
}

/// The kind of declaration to look for, its name or place, and what its handler gets.
fn selection(trigger: Option<Trigger>) -> Result<(&'static str, Value, Vec<Tree>), String> {
    let trees = |values: &[Value]| values.iter().cloned().map(Tree::from).collect();
    let place = |place: usize| Value::Number(place as f64 + 1.0);
    Ok(match trigger {
        None => ("load", Value::Nil, Vec::new()),
        Some(Trigger::On(event, values)) => ("on", event.name().into(), trees(values)),
        Some(Trigger::Before(event, values)) => ("before", event.name().into(), trees(values)),
        Some(Trigger::Verb(verb, values)) => ("verb", place(verb), trees(values)),
        Some(Trigger::View(view, viewer)) => ("view", view.name().into(), vec![Tree::Handle(viewer)]),
        Some(Trigger::Every(every)) => ("every", place(every), Vec::new()),
        Some(Trigger::Timer { name, values }) => ("timer", name.into(), data::read_list(values)?),
        Some(Trigger::Evaluate(_)) => ("evaluate", Value::Nil, Vec::new()),
    })
}

/// Runs a thread under the meter until it ends or pauses. It gets the host, and then what `begin` gives.
fn drive(
    mut session: Session,
    thread: Thread,
    purpose: Purpose,
    terms: Terms,
    spare: &mut Option<Thread>,
    begin: impl FnOnce(&mut Session) -> Result<MultiValue, String>,
) -> Outcome {
    let (lua, meter) = (session.sandbox.lua.clone(), session.sandbox.meter.clone());
    let before = lua.used_memory();
    let mut host_panic = None;
    meter.start(terms);
    let result =
        meter.pay(STEPS_PER_RUN).map_err(String::from).and_then(|()| begin(&mut session)).and_then(|mut values| {
            let ceiling = before + MAX_MEMORY.saturating_sub(session.memory.allocated);
            // Luau would take a panic of the host's for an error that the script may catch.
            let serve = |lua: &mlua::Lua, asked| {
                panic::catch_unwind(AssertUnwindSafe(|| session.serve(lua, asked))).unwrap_or_else(|panic| {
                    host_panic = Some(panic);
                    Err(meter.stop(Limit::Time).into())
                })
            };
            let returned = lua.scope(|scope| {
                values.push_front(mlua::Value::Function(scope.create_function_mut(serve)?));
                lua.set_memory_limit(ceiling)?;
                let returned = thread.resume::<MultiValue>(values);
                lua.set_memory_limit(0)?;
                returned
            });
            returned.map_err(tree::message)
        });
    if let Some(panic) = host_panic {
        panic::resume_unwind(panic);
    }
    session.memory.allocated += lua.used_memory().saturating_sub(before);
    let ending = match result {
        Ok(_) if thread.is_resumable() => session.store_data().map(|()| Ending::Done),
        Ok(mut returned) => match returned.pop_front() {
            Some(mlua::Value::Boolean(true)) => conclude(&mut session, purpose, returned),
            // The meter has the failure, unless there was no memory even for telling it.
            _ => Err(OUT_OF_MEMORY.into()),
        },
        Err(message) => Err(message),
    };
    let (cost, failure) = meter.finish();
    let Session { sandbox, memory, pause, trace, .. } = session;
    let ending = match (failure, ending, pause) {
        (Some(failure), ..) => Ending::Failed(reworded(failure, purpose)),
        (_, Err(message), _) if message == OUT_OF_MEMORY => Ending::Failed(Failure::at(Limit::Memory, Vec::new())),
        (_, Err(message), _) => Ending::Failed(Failure::new(&message, Vec::new())),
        (_, Ok(_), Some(pause)) if thread.is_resumable() => Ending::Paused(Paused { pause, thread, memory, purpose }),
        (_, Ok(ending), _) => {
            *spare = Some(thread);
            ending
        }
    };
    sandbox.collect_garbage();
    let was_stopped = matches!(ending, Ending::Failed(Failure { limit: Some(Limit::Time | Limit::Memory), .. }));
    let steps = if was_stopped { terms.steps } else { cost.steps.min(terms.steps) };
    Outcome { ending, cost: Cost { steps, ..cost }, trace }
}

fn reworded(mut failure: Failure, purpose: Purpose) -> Failure {
    if matches!(purpose, Purpose::View(_)) && failure.message == "attempt to modify a readonly table" {
        failure.message = "a view can change nothing".into();
    }
    failure
}

/// Stores the data, and makes sense of the handler and the values that `dispatch` returned.
fn conclude(session: &mut Session, purpose: Purpose, mut returned: MultiValue) -> Result<Ending, String> {
    let handler = returned.pop_front().and_then(|handler| handler.as_function().cloned());
    let meter = session.sandbox.meter.clone();
    let first = returned.front().unwrap_or(&mlua::Value::Nil);
    let text = || {
        let text = first.as_string()?.to_string_lossy();
        Some(text::printable_lines(text::cut(&text, MAX_RETURNED_TEXT)).into_owned())
    };
    let ending = match (purpose, first) {
        (Purpose::Showing, _) if !returned.is_empty() => {
            let shown = returned.iter().take(20).map(|value| session.copy(value).map(|tree| session.show(&tree)));
            Ok(Ending::Shown(shown.collect::<Result<Vec<_>, String>>()?.join(", ")))
        }
        (Purpose::Verb, mlua::Value::Boolean(false)) => Ok(Ending::Passed),
        (Purpose::Effects | Purpose::Verb | Purpose::Showing, _) | (_, mlua::Value::Nil) => Ok(Ending::Done),
        (Purpose::Refusal, _) => text().map(Ending::Refused).ok_or("a text to refuse, or nothing to allow"),
        (Purpose::View(View::Description | View::Status), mlua::Value::Boolean(false)) => Ok(Ending::Done),
        (Purpose::View(View::Description | View::Status), _) => {
            text().map(|text| Ending::Viewed(text.into())).ok_or("a text or nil")
        }
        // As in a condition, so that `return player:has("cloak")` works.
        (Purpose::View(View::Dark), _) => Ok(Ending::Viewed((first.as_boolean() != Some(false)).into())),
    };
    match ending {
        Ok(ending) => session.store_data().map(|()| ending),
        Err(wanted) => {
            let line = handler.and_then(|handler| handler.info().line_defined).unwrap_or(1);
            let message =
                format!("this handler returns {wanted}, but it returned {}", Tree::copy(first, &meter)?.sort());
            Ok(Ending::Failed(Failure::new(&message, vec![Frame { library: None, line, function: None }])))
        }
    }
}
