//! Hiding and searching.

use world::{ItemId, Place, TEXT_LIMIT, Text};

use super::searching::search_named;
use crate::actions::hiding::{hide, hide_item, reveal};
use crate::commands::building::editor::edit_text;
use crate::commands::command::Command;
use crate::outcome::{Outcome, Stop};
use crate::runtime::{OpenQuestion, Turn};
use crate::view::at_hand::{NOT_HELD, items_among, own_items};
use crate::view::nouns::item_noun;
use crate::view::sight::Sight;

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
    let items = match items_among(turn, list, &lying, &message!("missing-to-hide")) {
        Err(Stop::Refused(_)) if items_among(turn, list, &own_items(turn), &NOT_HELD).is_ok() => {
            refuse!(message!("hide-drop-first"))
        }
        items => items?,
    };
    hide_next(turn, items.into_iter())
}

fn hide_next(turn: &mut Turn, mut items: std::vec::IntoIter<ItemId>) -> Outcome {
    let Some(item) = items.next() else { return Ok(()) };
    turn.tell(message!("hide-item-text", item = item_noun(turn.world(), item)));
    let then = move |turn: &mut Turn, text| hide_item(turn, item, text).and_then(|()| hide_next(turn, items));
    if turn.language().code().starts_with("en") {
        return edit_text(turn, &Text::None, None, then);
    }
    // The editor is for building, and speaks only English.
    turn.open(OpenQuestion::new("| ", move |turn, line| {
        then(
            turn,
            line.map(str::trim)
                .filter(|line| !line.is_empty())
                .map_or(Text::None, |line| Text::written(text::cut(line, TEXT_LIMIT))),
        )
    }))
}
