//! Finds the mistakes that would otherwise show only when a handler runs, or never.

use mlua::Table;
use text::diagnostic::{self, Diagnostic, MAX_DIAGNOSTICS, Problem, Severity, suggestion};

use crate::bindings::{self, MEMBERS};
use crate::compile;
use crate::failure::Failure;
use crate::manifest::{Event, View};
use crate::pattern::Pattern;
use crate::syntax::{Mention, Names};

/// `load` runs the top level, which is worth doing only if nothing else is wrong.
pub(crate) fn check(source: &str, globals: &Table, load: impl FnOnce() -> Option<Failure>) -> Vec<Diagnostic> {
    let source = compile::tidied(source);
    let names = match compile::compile(&source) {
        Ok(compiled) => compiled.names,
        Err(fault) => return vec![fault],
    };
    let mut errors: Vec<Problem> =
        unknown_globals(&names).chain(unknown_fields(&names, globals)).chain(bad_declarations(&names)).collect();
    if errors.is_empty() {
        errors.extend(load().map(|failure| {
            let is_elsewhere = failure.stack.first().is_some_and(|frame| frame.library.is_some());
            let span = compile::line_span(&source, failure.line().unwrap_or(1));
            Problem { span, message: if is_elsewhere { failure.to_string() } else { failure.message } }
        }));
    }
    let warnings = forgotten(&names).chain(unknown_methods(&names)).collect();
    let mut diagnostics = diagnostic::locate(&source, Severity::Error, errors);
    diagnostics.extend(diagnostic::locate(&source, Severity::Warning, warnings));
    diagnostics.sort_by_key(|diagnostic| (diagnostic.line, diagnostic.column));
    diagnostics
}

fn problem(mention: &Mention, message: String) -> Problem {
    Problem { span: mention.start..mention.start + mention.text.len(), message }
}

fn unknown_globals<'a>(names: &'a Names) -> impl Iterator<Item = Problem> + 'a {
    let is_known = |name: &str| names.globals_assigned.contains(name) || bindings::globals().any(|known| known == name);
    names.globals_read.iter().filter(move |read| !is_known(read.text)).take(MAX_DIAGNOSTICS).map(|read| {
        let hint = match read.text {
            "os" => "; `now()` gives the time".into(),
            "coroutine" | "task" => "; use `wait`, `after` and `every`".into(),
            "io" | "debug" | "buffer" | "vector" | "load" | "loadstring" | "getfenv" | "setfenv" | "_G" => {
                "; the sandbox leaves it out".into()
            }
            "player" => "; a handler must name it, as in function(player)".into(),
            name if names.locals.contains(name) => {
                "; the local of that name is declared later or in another block".into()
            }
            name => {
                let mut own: Vec<&str> = names.locals.iter().chain(&names.globals_assigned).copied().collect();
                own.retain(|own| own.len() <= 40);
                own.sort_unstable();
                own.truncate(300);
                bindings::globals().for_each(|global| own.push(global));
                suggestion(name, own)
            }
        };
        problem(read, format!("there is no `{}`{hint}", text::cut(read.text, 40)))
    })
}

fn unknown_fields<'a>(names: &'a Names, globals: &'a Table) -> impl Iterator<Item = Problem> + 'a {
    let unknown = |(library, field): &(&str, Mention)| {
        let table: Table = globals.raw_get(*library).ok().filter(|_| !names.globals_assigned.contains(library))?;
        if table.contains_key(field.text).ok()? {
            return None;
        }
        let mut known: Vec<String> = table.pairs::<String, mlua::Value>().flatten().map(|(name, _)| name).collect();
        known.sort_unstable();
        let hint = suggestion(field.text, known.iter().map(String::as_str));
        Some(problem(field, format!("there is no `{library}.{}`{hint}", text::cut(field.text, 40))))
    };
    names.global_fields.iter().filter_map(unknown).take(MAX_DIAGNOSTICS)
}

fn bad_declarations<'a>(names: &'a Names) -> impl Iterator<Item = Problem> + 'a {
    let bad = |(function, quoted): &(&str, Mention)| {
        let inside = quoted.text.strip_prefix(['"', '\''])?.strip_suffix(['"', '\''])?;
        let fault = match *function {
            _ if inside.contains('\\') || names.globals_assigned.contains(function) => None,
            "on" | "before" => Event::named(inside).err(),
            "view" => View::named(inside).err(),
            "verb" => Pattern::parse(inside).err(),
            _ => None,
        };
        fault.map(|fault| problem(quoted, fault))
    };
    names.global_calls.iter().filter_map(bad).take(MAX_DIAGNOSTICS)
}

fn forgotten<'a>(names: &'a Names) -> impl Iterator<Item = Problem> + 'a {
    names.forgotten.iter().take(MAX_DIAGNOSTICS).map(|assigned| {
        let name = text::cut(assigned.text, 40);
        let advice = format!("keep it in `self.data.{name}`, or declare it `local` inside the handler");
        problem(assigned, format!("`{name}` starts afresh at each event, so this is not remembered; {advice}"))
    })
}

/// A method that is no handle's may be a library's, so only a near miss is worth a warning.
fn unknown_methods<'a>(names: &'a Names) -> impl Iterator<Item = Problem> + 'a {
    #[rustfmt::skip]
    const OF_TEXTS: [&str; 14] = [
        "byte", "find", "format", "gmatch", "gsub", "len", "lower", "match", "pack", "rep", "reverse", "split", "sub", "upper",
    ];
    let known =
        || MEMBERS.iter().filter(|member| member.parameters.is_some()).map(|member| member.name).chain(OF_TEXTS);
    let is_unknown = move |name: &str| !names.fields_assigned.contains(name) && known().all(|known| known != name);
    let unknown = names.methods_called.iter().filter(move |called| is_unknown(called.text)).take(MAX_DIAGNOSTICS);
    unknown.filter_map(move |called| {
        let nearest = text::nearest(called.text, known())?;
        Some(problem(called, format!("no handle has `{}`; did you mean `{nearest}`?", called.text)))
    })
}
