//! Listing and removing an area's pictures and sounds.

use text::{Attachment, Table, size_in_words};
use world::{MediaKind, media_name};

use crate::commands::command::Command;
use crate::operations::Operation;
use crate::operations::media::{ListMedia, RemoveMedia};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::rights::need_workshop;
use crate::words::first_word;

pub const COMMANDS: &[Command] = &[Command::added(&["media"], "[remove [picture | sound] NAME]", media).help(
    "List or remove this area's pictures and sounds. Upload them in the browser's Build panel, or push a folder that has \
     them in media/. Then `set room picture NAME` or `set room sound NAME` uses one.",
    "@media",
)];

fn media(turn: &mut Turn, line: &str) -> Outcome {
    let (word, rest) = first_word(line);
    match word.to_lowercase().as_str() {
        "" | "list" => list(turn),
        "remove" | "delete" => turn.given_or_ask(rest, "Which picture or sound? ", remove),
        _ => refuse!("Type @media, or @media remove NAME."),
    }
}

pub fn kind_in_words(file: &Attachment) -> String {
    match file {
        Attachment::Picture { width, height, .. } => format!("picture, {width} by {height}"),
        Attachment::Sound { .. } => "sound".into(),
    }
}

fn list(turn: &mut Turn) -> Outcome {
    let listed = ListMedia { area: turn.world().area(turn.room().area).name.clone() }.run(turn)?;
    let mut table = Table::new(&["Name", "Size", "Kind"]);
    for row in listed.files {
        table.row([row.name, size_in_words(row.bytes as usize), kind_in_words(&row.file)]);
    }
    turn.tell_listing(table, "This area has no pictures or sounds. Upload them in the browser's Build panel.");
    if let Some(quota) = listed.quota.filter(|_| listed.used > 0) {
        turn.hint(format!("Its owner has used {} of {}.", size_in_words(listed.used), size_in_words(quota)));
    }
    Ok(())
}

fn remove(turn: &mut Turn, line: &str) -> Outcome {
    let (area, (word, rest)) = (turn.world().area(turn.room().area), first_word(line));
    let named = MediaKind::BOTH.into_iter().find(|kind| word.eq_ignore_ascii_case(kind.word()) && !rest.is_empty());
    let name = media_name(if named.is_some() { rest } else { line });
    let [is_picture, is_sound] = MediaKind::BOTH.map(|kind| area.media(kind).contains_key(&name));
    let kind = named.unwrap_or(if is_sound { MediaKind::Sound } else { MediaKind::Picture });
    let area = area.name.clone();
    need_workshop(turn)?;
    require!(
        named.is_some() || !(is_picture && is_sound),
        "A picture and a sound are both called {name}. Type @media remove picture {name}, or @media remove sound {name}."
    );
    RemoveMedia { area, kind, name: name.clone() }.run(turn)?;
    turn.tell(format!("The {} {name} is removed. @undo brings it back.", kind.word()));
    Ok(())
}
