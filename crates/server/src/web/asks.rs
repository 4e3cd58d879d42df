//! Reading a client's `ask`, and sending it where it is answered: to the engine, or to a worker thread.

use engine::Ask;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use super::editor_tools::EditorTool;
use super::wire::Answer;
use crate::LONGEST_LINE;
use crate::event_loop::handle::INTERNAL_ERROR;
use crate::process::runtime::long_work;
use crate::session::loop_connection::LoopConnection;
use crate::session::request::Request;

/// Returns the answer, or None if the loop will send it, in its turn among the player's lines.
pub(super) async fn handle(tag: u64, fields: Map<String, Value>, connection: &LoopConnection) -> Option<Answer> {
    let what = fields.get("what").and_then(Value::as_str).unwrap_or_default();
    if EditorTool::NAMES.contains(&what) {
        // The session waits for the tool, so one player has one such job at a time.
        let limits = connection.handle.settings().rules.limits();
        let work = move || parse::<EditorTool>(fields)?.run(&limits);
        let result = long_work(work).await.unwrap_or_else(|| Err(INTERNAL_ERROR.into()));
        return Some(result.map_or_else(Answer::Error, Answer::Json));
    }
    if !Ask::NAMES.contains(&what) {
        let what = text::printable(text::cut(what, 40));
        return Some(Answer::Error(format!(
            "This server has no ask called \"{what}\". If the page is an old one, reload it."
        )));
    }
    let sent = as_typed(fields).and_then(parse).map(|ask| connection.send(Request::Ask { tag, ask: Box::new(ask) }));
    sent.err().map(Answer::Error)
}

/// Holds each text of an ask to what a typed line may be: no longer, and with no control characters. A `text`
/// of several lines, and what lies deeper, such as a form's values, are the operation's to check.
fn as_typed(mut fields: Map<String, Value>) -> Result<Map<String, Value>, String> {
    for (name, value) in &mut fields {
        match value {
            Value::String(_) if name == "text" => {}
            Value::String(line) if line.len() > LONGEST_LINE => return Err("That line is too long.".into()),
            Value::String(line) => *line = text::printable(line).into_owned(),
            _ => {}
        }
    }
    Ok(fields)
}

fn parse<T: DeserializeOwned>(fields: Map<String, Value>) -> Result<T, String> {
    serde_json::from_value(fields.into())
        .map_err(|cause| format!("That ask cannot be read: {}.", text::printable(text::cut(&cause.to_string(), 300))))
}
