//! Finds the mistakes that would otherwise show only when a handler runs, or never.

use mlua::Table;
use rustc_hash::FxHashSet;
use text::diagnostic::{self, Diagnostic, MAX_DIAGNOSTICS, Problem, Severity, suggestion};

use crate::bindings::{self, MEMBERS};
use crate::compile;
use crate::failure::Failure;
use crate::manifest::{Event, View};
use crate::pattern::Pattern;
use crate::syntax::{Mention, Names};

/// What other kinds of Lua have and the sandbox has not. Any other unknown name in a condition is more likely a slip.
#[rustfmt::skip]
const GLOBALS_OF_OTHER_LUAS: [&str; 26] = [
    "_ENV", "_G", "bit", "buffer", "collectgarbage", "coroutine", "debug", "dofile", "game", "getfenv", "io", "jit", "load",
    "loadfile", "loadstring", "love", "module", "newproxy", "ngx", "os", "package", "script", "setfenv", "task", "vector", "warn",
];

/// `load` runs the top level, which is worth doing only if nothing else is wrong.
pub(crate) fn check(source: &str, globals: &Table, load: impl FnOnce() -> Option<Failure>) -> Vec<Diagnostic> {
    let source = compile::tidied(source);
    let names = match compile::compile(&source) {
        Ok(compiled) => compiled.names,
        Err(fault) => return vec![fault],
    };
    let mut errors: Vec<Problem> = unknown_globals(&names, &source)
        .chain(unknown_fields(&names, &source, globals))
        .chain(bad_declarations(&names))
        .collect();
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

/// Whether the source only asks there if a name exists, as in `type(warn)`, `if jit then` or `table.pack or pack`.
/// A library that is written for several kinds of Lua does that before it uses the name.
fn is_tested(source: &str, start: usize, end: usize, may_be_foreign: bool) -> bool {
    let (before, after) = (source[..start].trim_end(), source[end..].trim_start());
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    let word_before = |text: &str| text[text.trim_end_matches(is_word).len()..].to_string();
    let word_after = &after[..after.len() - after.trim_start_matches(is_word).len()];
    let function = before.strip_suffix('(').filter(|_| after.starts_with(')')).map(|call| word_before(call.trim_end()));
    let is_used = after.starts_with(['.', ':', '(', '[', '{', '"', '\'']);
    let is_condition = ["and", "or", "then"].contains(&word_after)
        || after.starts_with("==")
        || after.starts_with("~=")
        || (["not", "or"].contains(&word_before(before).as_str()) && !is_used);
    // `local setfenv = setfenv` keeps it for a later test.
    let name = &source[start..end];
    let is_kept =
        !is_used && before.strip_suffix('=').is_some_and(|left| name.ends_with(&word_before(left.trim_end())));
    matches!(function.as_deref(), Some("type" | "typeof")) || (may_be_foreign && (is_condition || is_kept))
}

fn unknown_globals<'a>(names: &'a Names, source: &str) -> impl Iterator<Item = Problem> + 'a {
    let tests = names.globals_read.iter().filter(|read| {
        is_tested(source, read.start, read.start + read.text.len(), GLOBALS_OF_OTHER_LUAS.contains(&read.text))
    });
    let tested: FxHashSet<&str> = tests.map(|read| read.text).collect();
    let is_known = move |name: &str| {
        names.globals_assigned.contains(name) || tested.contains(name) || bindings::globals().any(|known| known == name)
    };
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

fn unknown_fields<'a>(names: &'a Names, source: &str, globals: &'a Table) -> impl Iterator<Item = Problem> + 'a {
    let tests = names.global_fields.iter().filter(|(library, field)| {
        is_tested(
            source,
            source[..field.start].rfind(library).unwrap_or(field.start),
            field.start + field.text.len(),
            true,
        )
    });
    let tested: FxHashSet<(&str, &str)> = tests.map(|(library, field)| (*library, field.text)).collect();
    let unknown = move |(library, field): &(&str, Mention)| {
        let table: Table = globals.raw_get(*library).ok().filter(|_| !names.globals_assigned.contains(library))?;
        if table.contains_key(field.text).ok()? || tested.contains(&(*library, field.text)) {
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
            "on" => Event::named(inside).err(),
            "before" => Event::refusable(inside).err(),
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
