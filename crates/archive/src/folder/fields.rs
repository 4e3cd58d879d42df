//! The plain fields of each record, listed once for reading and writing. The names are those of the game's `set`
//! command, and are part of the format.

use language::Language;
use world::*;

use super::document::{Result, Table, Value, fault, string, write_entry, write_string};
use super::names::Names;
use super::values::{Aliases, AtMost, MediaName, NAME, Not, PHRASE, Reference, Spelling, Usual, Within, Words};
use crate::problem::quoted;

pub(super) trait Fields: Sized {
    /// Overwrites the fields that the table has.
    fn read_fields(self, table: &mut Table, names: &Names) -> Result<Self>;
    /// The fields that differ from `usual`.
    fn write_fields(&self, usual: &Self, names: &Names) -> String;
}

macro_rules! fields {
    ($($type:ty { $($key:literal $(or $alias:literal)? => $($field:ident).+ as $spelling:expr,)* })*) => {$(
        impl Fields for $type {
            fn read_fields(mut self, table: &mut Table, names: &Names) -> Result<Self> {
                $(if let Some(value) = table.take($key)$(.or_else(|| table.take($alias)))? {
                    self.$($field).+ = $spelling.read(value, names)?;
                })*
                Ok(self)
            }

            fn write_fields(&self, usual: &Self, names: &Names) -> String {
                let mut lines = String::new();
                $(if self.$($field).+ != usual.$($field).+ {
                    lines += &write_entry($key, $spelling.write(&self.$($field).+, names));
                })*
                lines
            }
        }
    )*};
}

fields! {
    Room {
        "owner" => owner as Usual,
        "nameprint" => name_print as Words(LeadIn::WORDS),
        "description" or "primary" => primary as Usual,
        "secondary" => secondary as Usual,
        "picture" => picture as MediaName,
        "caption" => caption as AtMost(CAPTION_LIMIT),
        "sound" => sound as MediaName,
        "which" => which as Words(Shown::WORDS),
        "magic" => magic as Reference,
        "dropto" => drop_to as Reference,
        "dropped" => dropped as Usual,
        "bounced" => bounced as Usual,
        "view1" => view1.room as Reference,
        "view1text" => view1.phrase as PHRASE,
        "view2" => view2.room as Reference,
        "view2text" => view2.phrase as PHRASE,
        "trapdoor" => trapdoor as Usual,
        "trapchance" => trap_chance as Usual,
        "noise" => noise as Usual,
        "noise2" => noise2 as Usual,
        "exitfail" => exit_fail as Usual,
        "othersfail" => others_exit_fail as Usual,
        "dark" => dark as Usual,
        "ending" => ending as Usual,
        "replies" => replies as Usual,
    }
    Exit {
        "to" => to as Reference,
        "farend" => to_slot as Usual,
        "kind" => kind as Usual,
        "forgames" => is_for_games as Usual,
        "key" => key as Reference,
        "alias" => alias as NAME,
        "reqalias" => requires_alias as Usual,
        "reqverb" => requires_verb as Usual,
        "autolook" => autolook as Usual,
        "line" => line as Usual,
        "hidden" => hidden as Usual,
        "success" => success as Usual,
        "fail" => fail as Usual,
        "goin" => go_in as Usual,
        "comeout" => come_out as Usual,
        "aliases" => aliases as Aliases,
        "closable" => closable as Usual,
        "lock" => lock as Reference,
    }
    ExitState {
        "closed" => closed as Usual,
        "locked" => locked as Usual,
        "concealed" => hidden as Usual,
    }
    Object {
        "owner" => owner as Usual,
        "kind" => kind as Usual,
        "article" => article as Words(Article::WORDS),
        "line" => line as Usual,
        "description" or "examine" => examine as Usual,
        "picture" => picture as MediaName,
        "caption" => caption as AtMost(CAPTION_LIMIT),
        "home" => home as Reference,
        "homedesc" => home_text as Usual,
        "sticky" => sticky as Usual,
        "getneeds" => get_needs as Reference,
        "getsuccess" => get_success as Usual,
        "getfail" => get_fail as Usual,
        "useneeds" => use_needs as Reference,
        "useplace" => use_place as Reference,
        "usesuccess" => use_success as Usual,
        "usefail" => use_fail as Usual,
        "extra1" => extra1 as Usual,
        "extra2" => extra2 as Usual,
        "power" => power as Usual,
        "powerlimit" => power_limit as Usual,
        "exp" => experience as Usual,
        "spell" => spell as Reference,
        "door" => door as PHRASE,
        "aliases" => aliases as Aliases,
        "container" => container as Usual,
        "capacity" => capacity as Within(1..=100),
        "closable" => closable as Usual,
        "lock" => lock as Reference,
        "light" => light as Usual,
        "wearable" => wearable as Usual,
        "stack" => stack as Usual,
        "gender" => gender as Usual,
        "plural" => plural as AtMost(TITLE_LIMIT),
        "scenery" => scenery as Usual,
        "bound" => bound as Usual,
        "keep" => keep as Usual,
        "edible" => edible as Usual,
        "drinkable" => drinkable as Usual,
        "switchable" => switchable as Usual,
        "replies" => replies as Usual,
        "value" => value as Usual,
        "usealias" => use_alias as NAME,
        "reqalias" => requires_alias as Usual,
        "reqverb" => requires_verb as Usual,
    }
    Person {
        "title" => title as AtMost(TITLE_LIMIT),
        "description" or "self" => description as Usual,
        "exp" => experience as Usual,
        "picture" => picture as MediaName,
        "caption" => caption as AtMost(CAPTION_LIMIT),
        "privileges" => privileges as Usual,
        "spells" => spells as Usual,
        "roomquota" => room_quota as Usual,
        "createdby" => created_by as NAME,
        "replies" => replies as Usual,
        "aliases" => aliases as Aliases,
    }
    Body {
        "room" => room as Reference,
        "health" => health as Usual,
        "hiding" => hiding as Usual,
    }
    Program {
        "owner" => owner as Usual,
        "runnable" => runnable as Usual,
        "locked" => locked as Usual,
        "privileged" => privileged as Usual,
        "control" => refuses_control as Not,
        "spellmode" => spell_mode as Usual,
        "author" => author as NAME,
        "created" => created as Usual,
        "loaded" => loaded as Usual,
    }
    State {
        "state" => text as PHRASE,
    }
    Area {
        "owner" => owner as Usual,
        "members" => members as Usual,
        "entrance" => entrance as Reference,
        "closed" => closed as Usual,
        "privileged" => privileged as Usual,
        "title" => title as AtMost(TITLE_LIMIT),
        "blurb" => blurb as AtMost(BLURB_LIMIT),
        "picture" => picture as MediaName,
        "caption" => caption as AtMost(CAPTION_LIMIT),
        "remix" => remix as Usual,
        "undo" => undo as Usual,
        "resets" => resets as Within(0..=RESETS_LIMIT),
        "markup" => markup as Usual,
        "language" => language as LanguageCode,
        "remixedfrom" => remixed_from as PHRASE,
    }
    Game {
        "published" => is_on_shelf as Usual,
    }
    Origin {
        "fromdump" => version as NAME,
    }
    Globals {
        "open" => open as Usual,
        "valid" => valid as Usual,
        "wartime" => wartime as Usual,
        "newplayer" => new_player as Usual,
        "welcome" => welcome as Usual,
    }
}

pub(super) fn usual_globals() -> Globals {
    Globals { open: true, valid: true, wartime: true, ..Globals::default() }
}

pub(super) fn usual_program(owner: &Owner) -> Program {
    Program { owner: owner.clone(), runnable: true, ..Program::default() }
}

/// This is the spelling of a code such as `fi` or `pt-BR`.
struct LanguageCode;

impl Spelling<String> for LanguageCode {
    fn read(&self, value: &Value, _: &Names) -> Result<String> {
        let code = string(value)?;
        language::language_code(code)
            .ok_or_else(|| fault(value, format!("{} is not a language's code, such as en, es or fi", quoted(code))))
    }

    fn write(&self, code: &String, _: &Names) -> Option<String> {
        Some(write_string(code))
    }
}

pub(super) fn usual_object(name: &str, owner: Owner) -> Object {
    Object { article: Article::from_word(Language::ENGLISH.usual_article(name)), ..Object::new(name, owner) }
}

pub(super) fn usual_person() -> Person {
    Person { room_quota: Quotas::default().rooms, ..Person::default() }
}

/// Fully fit, by the built-in levels.
pub(super) fn usual_body(person: &Person) -> Body {
    Body { health: Rules::default().level(person.experience).good_health(), ..Body::default() }
}
