//! A script's showing a picture or playing a sound.

use text::{Block, Line};
use world::{CAPTION_LIMIT, MediaKind, PersonId, Subject, Thing};

use super::context::ScriptContext;
use crate::actions::voices::{Audience, attributed, show_as_script};
use crate::outcome::Outcome;
use crate::runtime::{Nobody, Turn};
use crate::view::media::{attachment_of, media_called};
use crate::view::sight::Sight;

/// Without a caption of its own, a picture gets that of the script's thing if that has the same picture.
pub fn present(
    turn: &mut Turn<Nobody>,
    context: &ScriptContext,
    player: PersonId,
    (kind, name): (MediaKind, &str),
    caption: Option<String>,
) -> Outcome {
    let world = turn.world();
    let is_carrier =
        matches!(context.this, Subject::Item(item) if world.carrier_of(world.item(item).place) == Some(player));
    if !context.is_actor(Subject::Person(player)) && !is_carrier {
        context.need_near(world, Subject::Person(player))?;
    }
    let (name, file) = media_called(world, context.area, kind, name)?;
    if kind == MediaKind::Picture && Sight::of(turn, player).is_dark {
        return Ok(());
    }
    let has_it = |thing: &Thing| kind == MediaKind::Picture && world.media_named_by(*thing, kind) == name;
    let own = || Some(context.thing).filter(has_it).map_or("", |thing| world.caption_of(thing));
    let caption = text::printable(text::cut(caption.as_deref().unwrap_or_else(own), CAPTION_LIMIT));
    let caption = attributed(turn, context.thing, Line::from(caption.trim())).text();
    let block = Block::attached(attachment_of(file), &caption);
    show_as_script(turn, context.thing, Audience::One(player), block);
    Ok(())
}
