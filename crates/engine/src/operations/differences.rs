//! What one change in history did, as lines to read.

use serde_json::Value;
use similar::{ChangeTag, TextDiff};
use text::{Line, Style};
use world::{Detail, ExitId, Id, Kind, MediaKind, Patch, Text};

use crate::edit::fields::by_kind::FIELD_LISTS;

const DIFF_LINES: usize = 300;

/// Compares texts and code line by line, and shows the old and the new value of each other field.
pub(super) fn differences(patches: Vec<&Patch>, only_texts: bool) -> Vec<Line> {
    let whole_rooms = patches.iter().filter(|patch| patch.key.kind == Kind::Room && patch.path.is_empty());
    let whole_rooms: std::collections::HashSet<u32> = whole_rooms.map(|patch| patch.key.id).collect();
    let mut lines = Vec::new();
    for patch in patches.into_iter().filter(|patch| !Kind::OF_THE_START.contains(&patch.key.kind)).take(DIFF_LINES) {
        let exit = (patch.key.kind == Kind::Exit).then(|| ExitId::from_number(patch.key.id));
        if exit.is_some_and(|exit| whole_rooms.contains(&exit.room.0)) {
            continue;
        }
        if let Some(line) = change_of_file(patch) {
            lines.extend((!only_texts).then_some(line));
            continue;
        }
        let stored_as = patch.path.join(".");
        // A room's or an object's key is its name in lower case, and no field of its form. Nor are the others.
        if exit.is_none() && stored_as == "key" || ["uid", "power_limit", "is_for_games"].contains(&stored_as.as_str())
        {
            continue;
        }
        let field = match exit {
            Some(exit) => format!("Exit {} {}", exit.direction.word().unwrap_or("by name"), label_of(patch)),
            None => label_of(patch),
        };
        let field = field.trim_end();
        match (as_lines(&stored_as, &patch.before), as_lines(&stored_as, &patch.after)) {
            (None, None) if only_texts || field.is_empty() => {}
            (None, None) => {
                lines.push(format!("{field}: {} -> {}", in_words(&patch.before), in_words(&patch.after)).into())
            }
            (before, after) => {
                lines.push(Line::styled(Style::Hint, format!("{}:", if field.is_empty() { "Script" } else { field })));
                lines.extend(line_by_line(&before.unwrap_or_default(), &after.unwrap_or_default()));
            }
        }
    }
    if lines.len() > DIFF_LINES {
        lines.truncate(DIFF_LINES);
        lines.push(Line::styled(Style::Hint, "(and more)"));
    }
    lines
}

/// Puts into words a patch of an area's list of pictures or sounds.
fn change_of_file(patch: &Patch) -> Option<Line> {
    let [list, name] = &patch.path[..] else { return None };
    let kind = MediaKind::BOTH.into_iter().find(|kind| list.strip_suffix('s') == Some(kind.word()))?;
    let deed = match (patch.before.is_null(), patch.after.is_null()) {
        (true, _) => "added",
        (_, true) => "removed",
        _ => "replaced",
    };
    Some(format!("{} {name}: {deed}", text::capitalised(kind.word())).into())
}

/// Returns the name that forms give to the patched field, or nothing for a patch of a whole record.
fn label_of(patch: &Patch) -> String {
    let noun = match patch.key.kind {
        Kind::Room => "room",
        Kind::Exit => "exit",
        Kind::Object => "object",
        Kind::Library => "library",
        Kind::Area => "area",
        Kind::Globals => "global",
        Kind::Program => "spell",
        _ => "monster",
    };
    let stored_as = patch.path.join(".");
    let mut fields = FIELD_LISTS.iter().filter(|list| list.noun == noun).flat_map(|list| list.all_fields());
    match fields.find(|field| field.stored_as == stored_as) {
        Some(field) => field.form_label(),
        None if stored_as == "pairs" => "Personality".to_string(),
        None => text::capitalised(&stored_as.replace(['.', '_'], " ")),
    }
}

fn in_words(value: &Value) -> String {
    if value.is_null() { "(default)".to_string() } else { value.to_string() }
}

fn as_lines(stored_as: &str, value: &Value) -> Option<String> {
    let joined = |text: &Text| text.lines().iter().map(|line| format!("{line}\n")).collect::<String>();
    match stored_as {
        _ if value.is_null() => None,
        "code" => serde_json::from_value::<mdl::Code>(value.clone()).ok().map(|code| code.listing()),
        "lua" => value.as_str().map(str::to_string),
        "messages" => value.as_str().map(String::from),
        "walks" => value.as_array().map(|walks| walks.iter().map(|walk| format!("{walk}\n")).collect()),
        "pairs" => serde_json::from_value::<Vec<(String, String)>>(value.clone())
            .ok()
            .map(|pairs| pairs.iter().map(|(sentence, reply)| format!("{sentence}\n..{reply}\n")).collect()),
        "details" => serde_json::from_value::<Vec<Detail>>(value.clone()).ok().map(|details| {
            details.iter().map(|detail| format!("[{}]\n{}", detail.keyword, joined(&detail.text))).collect()
        }),
        // A whole record came or went, and its script with it.
        "" => as_lines("code", &value["code"]).or_else(|| as_lines("lua", &value["lua"])),
        _ => serde_json::from_value::<Text>(value.clone()).ok().filter(Text::is_written).map(|text| joined(&text)),
    }
}

fn line_by_line(before: &str, after: &str) -> Vec<Line> {
    // Comparing takes time with the square of the length, so only the start of a huge text is compared.
    let [before, after] = [before, after].map(|text| text.lines().take(2000).collect::<Vec<_>>());
    let diff = TextDiff::from_slices(&before, &after);
    let changes = diff
        .grouped_ops(2)
        .into_iter()
        .flatten()
        .flat_map(|operation| diff.iter_changes(&operation).collect::<Vec<_>>());
    let line = |change: similar::Change<&str>| match change.tag() {
        ChangeTag::Delete => Line::styled(Style::Removed, format!("- {}", change.value())),
        ChangeTag::Insert => Line::styled(Style::Added, format!("+ {}", change.value())),
        ChangeTag::Equal => Line::styled(Style::Code, format!("  {}", change.value())),
    };
    changes.map(line).collect()
}
