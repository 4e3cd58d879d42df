//! Hiding and searching.

use world::{ItemId, Place, Text};

use super::searching::search_named;
use crate::actions::hiding::{hide, hide_item, reveal};
use crate::commands::building::editor::edit_text;
use crate::commands::command::Command;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::at_hand::{items_among, own_items};
use crate::view::sight::Sight;
use crate::view::wording::the_item;

pub const COMMANDS: &[Command] = &[
    Command::new(
        &["hide"],
        "[OBJECTS]",
        |turn, list| if list.is_empty() { hide(turn) } else { hide_objects(turn, list) },
    )
    .help("Hide yourself while nobody is watching, or hide something that lies here.", "hide key"),
    Command::new(&["reveal"], "", |turn, _| reveal(turn)).help("Come out of hiding.", "reveal"),
    Command::new(&["search"], "[THING]", search_named).not_while_hiding().also(&["rummage", "explore"]).help(
        "Look for hidden objects, exits and people, which often takes several tries. With a thing, look in, on and under it.",
        "search desk",
    ),
];

fn hide_objects(turn: &mut Turn, list: &str) -> Outcome {
    Sight::of(turn, turn.me()).need_light()?;
    let lying: Vec<ItemId> = turn.world().contents(Place::Floor(turn.here())).collect();
    let items = match items_among(turn, list, &lying, "You see no {} here to hide.") {
        Err(Stop::Refused(_)) if items_among(turn, list, &own_items(turn), "").is_ok() => {
            refuse!("Drop it first, then hide it.")
        }
        items => items?,
    };
    hide_next(turn, items.into_iter())
}

fn hide_next(turn: &mut Turn, mut items: std::vec::IntoIter<ItemId>) -> Outcome {
    let Some(item) = items.next() else { return Ok(()) };
    turn.tell(format!("Write what the finder of {} will see, or nothing for the usual words.", the_item(turn, item)));
    edit_text(turn, &Text::None, None, move |turn, text| {
        hide_item(turn, item, text).and_then(|()| hide_next(turn, items))
    })
}
