//! A manager's view of every picture and sound in the world.

use text::{Table, size_in_words};

use crate::commands::building::media::kind_in_words;
use crate::commands::command::Command;
use crate::commands::paging::{search_in, split_page, tell_page};
use crate::operations::Operation;
use crate::operations::uploads::{AllowUpload, ListUploads, RemoveUpload, SwitchUploads};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::words::first_word;

pub const COMMANDS: &[Command] = &[Command::added(
    &["uploads"],
    "[WORDS | remove NUMBER | allow NUMBER | off | on]",
    uploads,
)
.for_managers()
.help(
    "List every picture and sound in the world. `remove` deletes one from every area and game for good, and refuses \
         it until you `allow` it again. With `off`, only managers can upload.",
    "@uploads",
)];

fn uploads(turn: &mut Turn, line: &str) -> Outcome {
    let (word, rest) = first_word(line);
    let number = || rest.parse().map_err(|_| refusal!("Give the upload's number. To see them all: @uploads"));
    let answer = match word.to_lowercase().as_str() {
        "remove" => format!("The upload {} is removed everywhere.", RemoveUpload { number: number()? }.run(turn)?),
        "allow" => format!("The file {} may be uploaded again.", AllowUpload { number: number()? }.run(turn)?),
        "on" => {
            SwitchUploads { on: Some(true) }.run(turn).map(|_| "Builders may upload pictures and sounds.".into())?
        }
        "off" => SwitchUploads { on: Some(false) }.run(turn).map(|_| UPLOADS_ARE_OFF.into())?,
        _ => return list(turn, line),
    };
    turn.tell(answer);
    Ok(())
}

const UPLOADS_ARE_OFF: &str = "Only managers may upload pictures and sounds. Those that are here stay.";

fn list(turn: &mut Turn, line: &str) -> Outcome {
    let page = ListUploads { search: search_in(line) }.run(turn)?;
    let mut table = Table::new(&["Number", "Name", "By", "Size", "Kind", "In"]);
    for row in &page.rows {
        let areas = if row.is_removed { "(removed)".into() } else { row.areas.join(", ") };
        let size = size_in_words(row.bytes as usize);
        table.row([row.number.to_string(), row.name.clone(), row.user.clone(), size, kind_in_words(&row.file), areas]);
    }
    tell_page(turn, &page, table, "There are no such uploads.", &format!("@uploads {}", split_page(line).0));
    if !(SwitchUploads { on: None }.run(turn)?) {
        turn.hint(UPLOADS_ARE_OFF);
    }
    Ok(())
}
