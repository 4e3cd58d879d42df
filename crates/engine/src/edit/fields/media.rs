//! The fields that name a picture or a sound.

use world::{Area, CAPTION_LIMIT, MediaKind, Object, Person, Room};

use super::access::Part;
use super::field::Field;
use super::value::{FieldType, Input, Value};
use crate::edit::target::Target;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::media::media_called;

macro_rules! picture_fields {
    ($record:ident, $help:literal) => {
        &[
            field!("picture", $record.picture: String, $help, with picture).input(Input::Picture),
            field!("caption", $record.caption: String, "what the picture shows, for someone who cannot see it", with caption),
        ]
    };
}

pub const ROOM_PICTURE: &[Field] = picture_fields!(Room, "the picture shown with its description");
pub const OBJECT_PICTURE: &[Field] = picture_fields!(Object, "the picture shown when someone looks at it");
pub const MONSTER_PICTURE: &[Field] = picture_fields!(Person, "the picture shown when someone looks at it");
pub const AREA_PICTURE: &[Field] = picture_fields!(Area, "the picture on the shelf and at the opening of the game");
pub const ROOM_SOUND: &[Field] =
    &[field!("sound", Room.sound: String, "the sound that loops here, for players whose sound is on", with sound)
        .input(Input::Sound)];

fn picture(turn: &Turn, target: Target, value: Value) -> Outcome<String> {
    file_name(turn, target, MediaKind::Picture, value)
}

fn sound(turn: &Turn, target: Target, value: Value) -> Outcome<String> {
    file_name(turn, target, MediaKind::Sound, value)
}

fn file_name(turn: &Turn, target: Target, kind: MediaKind, value: Value) -> Outcome<String> {
    let (world, name) = (turn.world(), String::read(turn, target, value)?);
    if name.is_empty() || name == world.media_named_by(target.thing(), kind) {
        return Ok(name);
    }
    media_called(world, world.area_of(target.thing()), kind, &name).map(|(name, _)| name.clone())
}

fn caption(turn: &Turn, target: Target, value: Value) -> Outcome<String> {
    require!(value.words().chars().count() <= CAPTION_LIMIT, "A caption may have {CAPTION_LIMIT} characters at most.");
    String::read(turn, target, value)
}
