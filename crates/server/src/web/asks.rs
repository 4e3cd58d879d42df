//! Answers for the page's forms and editor. Whatever reads or changes the world is the engine's to allow.

use base64::prelude::{BASE64_STANDARD, Engine as _};
use mdl::{Code, FUNCTIONS, Group, LABELS, Limits};
use serde_json::{Value, json};
use text::CodePage;

use super::wire::Ask;
use crate::LONGEST_LINE;
use crate::login::roster;
use crate::process::runtime::long_work;
use crate::session::loop_connection::LoopConnection;
use crate::session::request::{PlayerQuery, Request};

/// Past this many, the rest of a script goes without colours.
const MOST_TOKENS: usize = 50_000;
const MOST_COMMANDS: usize = 16;
const MOST_FIELDS: usize = 64;

pub(super) enum Handling {
    /// The loop will reply, in its turn among the player's lines.
    Sent,
    Answered(Result<Value, String>),
}

pub(super) async fn handle(id: u64, ask: Ask, connection: &LoopConnection) -> Handling {
    let limits = connection.handle.settings().rules.limits();
    let query = match ask {
        Ask::Complete { line }
        | Ask::Run { line }
        | Ask::Form { target: line }
        | Ask::Save { target: line, .. }
        | Ask::Delete { target: line }
        | Ask::History { words: Some(line), .. }
            if line.len() > LONGEST_LINE =>
        {
            return Handling::Answered(Err("That line is too long.".into()));
        }
        Ask::Complete { line } => PlayerQuery::Completions(line),
        Ask::Run { line } => PlayerQuery::Command(line),
        Ask::Make { lines } | Ask::Converse { lines }
            if lines.len() > MOST_COMMANDS || lines.iter().any(|line| line.len() > LONGEST_LINE) =>
        {
            return Handling::Answered(Err("That is too much at once.".into()));
        }
        Ask::Save { fields, .. } if fields.len() > MOST_FIELDS => {
            return Handling::Answered(Err("That is too much at once.".into()));
        }
        Ask::Make { lines } => PlayerQuery::Commands(lines),
        Ask::Save { room, target, fields } => PlayerQuery::SaveForm { room, target, fields },
        Ask::Targets => PlayerQuery::FormTargets,
        Ask::Form { target } => PlayerQuery::Form(target),
        Ask::Sound { on } => PlayerQuery::Sound(on),
        Ask::History { words: None, before: None, player: None } => PlayerQuery::History,
        Ask::History { words, before, player } => {
            let of = player.map(|name| text::cut(&name, 80).into());
            PlayerQuery::SearchHistory { words: words.unwrap_or_default(), before, of }
        }
        Ask::Delete { target } => PlayerQuery::Delete(target),
        Ask::Copy { area, to } => {
            PlayerQuery::HandOut { area: text::cut(&area, 80).into(), to: text::cut(&to, 80).into() }
        }
        Ask::KeepTest { area, walk } => PlayerQuery::KeepWalk { area: text::cut(&area, 80).into(), walk },
        Ask::ForgetTest { area, test } => PlayerQuery::ForgetWalk { area: text::cut(&area, 80).into(), id: test },
        Ask::Plan => PlayerQuery::Plan,
        Ask::Converse { lines } => {
            let mut lines = lines.into_iter();
            PlayerQuery::Converse { command: lines.next().unwrap_or_default(), answers: lines.collect() }
        }
        Ask::Roster { bytes } => return off_the_loop(move || read_roster(&bytes)).await,
        Ask::Set { room, target, field, value } => PlayerQuery::SetField { room, target, field, value },
        Ask::Password { old, new } => {
            connection.send(Request::ChangePassword { tag: id, old, new });
            return Handling::Sent;
        }
        Ask::Check { source, input } if input.as_deref() == Some("lua") => {
            return off_the_loop(move || Ok(check_lua(&source))).await;
        }
        Ask::Check { source, .. } => return off_the_loop(move || Ok(check(&source, &limits))).await,
        Ask::Format { source } => return off_the_loop(move || tidy(&source)).await,
        Ask::Decode { bytes, input } => return off_the_loop(move || decode(&bytes, &input)).await,
        Ask::Explain { name, input } => {
            let explain = if input.as_deref() == Some("lua") { lua::reference::explain } else { mdl::explain };
            return Handling::Answered(Ok(json!(explain(text::cut(&name, 80)))));
        }
        Ask::Reference { input } if input.as_deref() == Some("lua") => {
            return Handling::Answered(Ok(json!(lua::reference::completions())));
        }
        Ask::Reference { .. } => return Handling::Answered(Ok(reference())),
    };
    connection.send(Request::query(id, query));
    Handling::Sent
}

/// The session waits for it, so one player has one such job at a time.
async fn off_the_loop(work: impl FnOnce() -> Result<Value, String> + Send + 'static) -> Handling {
    Handling::Answered(long_work(work).await.unwrap_or_else(|| Err("Something went wrong inside the server.".into())))
}

fn check(source: &str, limits: &Limits) -> Value {
    let diagnostics = Code::compile(source, limits).map_or_else(|errors| errors, |code| code.warnings());
    let mut tokens = mdl::tokens(text::cut(source, mdl::MAX_SOURCE_BYTES));
    tokens.truncate(MOST_TOKENS);
    json!({ "tokens": tokens, "diagnostics": diagnostics })
}

/// Libraries are the world's, so what is wrong with a `require` shows only when the script is saved.
fn check_lua(source: &str) -> Value {
    let mut diagnostics = lua::Scripts::default().check(source, &mut lua::NoLibraries);
    diagnostics.retain(|diagnostic| !diagnostic.message.contains("there is no library called"));
    json!({ "tokens": [], "diagnostics": diagnostics })
}

fn tidy(source: &str) -> Result<Value, String> {
    mdl::format(source).map(Value::from).map_err(|_| "Mend the errors first.".into())
}

/// A file's bytes as text, read as the command line would read that kind of file.
fn decode(base64: &str, input: &str) -> Result<Value, String> {
    let bytes = BASE64_STANDARD.decode(base64).map_err(|_| "The bytes are not Base64.")?;
    let decoded = text::decode(&bytes, if input == "book" { CodePage::Cp437 } else { CodePage::Windows1252 });
    if decoded.contains('\0') {
        return Err("That is not a text file.".into());
    }
    Ok(text::lines(&decoded).collect::<Vec<_>>().join("\n").into())
}

/// It makes no accounts: the page types the commands for that.
fn read_roster(base64: &str) -> Result<Value, String> {
    let source = decode(base64, "roster")?;
    let pupils = roster::parse(source.as_str().unwrap_or_default()).map_err(|error| error.to_string())?;
    Ok(json!(pupils))
}

fn reference() -> Value {
    let labels = json!({ "group": "Labels: when a script runs", "names": LABELS.iter().map(|label| label.name).collect::<Vec<_>>() });
    let functions = Group::ALL.map(|group| {
        let names = FUNCTIONS.iter().filter(|function| function.group == group).map(|function| function.name);
        json!({ "group": group.title(), "names": names.collect::<Vec<_>>() })
    });
    [labels].into_iter().chain(functions).collect()
}
