//! Matching what a player or a script typed against names.

use std::borrow::Cow;

use crate::prelude::*;

/// The most names offered in a numbered choice.
const CHOICES: usize = 20;

pub(crate) enum Match<T> {
    None,
    One(T),
    Several(Vec<String>),
}

impl<T> Match<T> {
    /// For places where a name that fits several things counts as no match.
    pub fn one(self) -> Option<T> {
        if let Match::One(found) = self { Some(found) } else { None }
    }

    /// `missing` is the message for no match, with `{}` where the typed name goes.
    pub fn require(self, typed: &str, missing: &str) -> Outcome<T> {
        match self {
            Match::One(found) => Ok(found),
            Match::None => Err(Stop::Refused(missing.replacen("{}", &format!("\"{}\"", text::cut(typed, 60)), 1))),
            Match::Several(choices) => Err(Stop::Ambiguous { typed: typed.to_string(), choices }),
        }
    }
}

fn folded(name: &str) -> Cow<'_, str> {
    let name = name.trim_end();
    if name.bytes().any(|byte| byte.is_ascii_uppercase() || !byte.is_ascii()) {
        name.to_lowercase().into()
    } else {
        name.into()
    }
}

fn matching<'a, T: PartialEq>(
    typed: &str,
    candidates: impl IntoIterator<Item = (T, &'a str)>,
    fits: impl Fn(&str, &str) -> bool,
) -> Match<T> {
    let typed = folded(typed.trim());
    let mut partial: Vec<(T, &str)> = Vec::new();
    for (candidate, name) in candidates {
        let key = folded(name);
        if key == typed {
            return Match::One(candidate);
        }
        if partial.len() < CHOICES && fits(&key, &typed) && !partial.iter().any(|(seen, _)| *seen == candidate) {
            partial.push((candidate, name));
        }
    }
    match partial.len() {
        0 | 1 => partial.pop().map_or(Match::None, |(only, _)| Match::One(only)),
        _ => Match::Several(partial.into_iter().map(|(_, name)| name.to_string()).collect()),
    }
}

/// The exact name, or else the only one that starts with `typed` or has a later word that does.
pub(crate) fn by_words<'a, T: PartialEq>(typed: &str, candidates: impl IntoIterator<Item = (T, &'a str)>) -> Match<T> {
    matching(typed, candidates, |name, typed| {
        name.starts_with(typed) || name.match_indices(' ').any(|(blank, _)| name[blank + 1..].starts_with(typed))
    })
}

/// The exact name, or else the only one that starts with `typed`.
pub(crate) fn by_prefix<'a, T: PartialEq>(typed: &str, candidates: impl IntoIterator<Item = (T, &'a str)>) -> Match<T> {
    matching(typed, candidates, |name, typed| !typed.is_empty() && name.starts_with(typed))
}

/// The one of some keywords that `typed` starts.
pub(crate) fn keyword<'a>(typed: &str, keywords: &[&'a str]) -> Option<&'a str> {
    by_prefix(typed, keywords.iter().map(|word| (*word, *word))).one()
}

/// A name list: comma-separated names, `abc*`, or `all`. Gives each selected candidate once, in id order.
pub(crate) fn select<T: Copy + Ord>(list: &str, candidates: &[(T, &str)], missing: &str) -> Outcome<Vec<T>> {
    let list = if list.trim().eq_ignore_ascii_case("all") { "*" } else { list };
    let mut items: Vec<&str> = list.split(',').map(str::trim).collect();
    items.dedup();
    require!(items.len() <= 100, "A list may name 100 things at most.");
    let mut selected = Vec::new();
    for item in items {
        match item.strip_suffix('*').map(str::to_lowercase) {
            Some(start) => selected
                .extend(candidates.iter().filter(|(_, name)| folded(name).starts_with(&start)).map(|(id, _)| *id)),
            None => selected.push(by_words(item, candidates.iter().copied()).require(item, missing)?),
        }
    }
    selected.sort();
    selected.dedup();
    Ok(selected)
}

/// As [`select`], for a command that should say so when `all` selects nothing.
pub(crate) fn select_some<T: Copy + Ord>(list: &str, candidates: &[(T, &str)], missing: &str) -> Outcome<Vec<T>> {
    let selected = select(list, candidates, missing)?;
    require!(!selected.is_empty(), "There is nothing like that to choose from.");
    Ok(selected)
}

/// A name for something new, trimmed. Lists could not address the ones refused here.
pub(crate) fn new_name(typed: &str) -> Outcome<String> {
    let name = typed.split_whitespace().collect::<Vec<_>>().join(" ");
    require!(!name.is_empty(), "A name cannot be empty.");
    require!(name.chars().count() <= NAME_LIMIT, "A name may have {NAME_LIMIT} characters at most.");
    require!(!name.contains([',', '*', '"']), "A name cannot contain a comma, an asterisk or a double quote.");
    require!(name != "?" && !name.eq_ignore_ascii_case("all"), "\"{name}\" cannot be used as a name.");
    Ok(name)
}

impl Engine {
    pub(crate) fn object_names(&self, objects: impl IntoIterator<Item = ObjectId>) -> Vec<(ObjectId, &str)> {
        objects.into_iter().map(|id| (id, self.world.object(id).key.as_str())).collect()
    }

    pub(crate) fn person_names(&self, persons: impl IntoIterator<Item = PersonId>) -> Vec<(PersonId, &str)> {
        persons.into_iter().map(|id| (id, self.world.person(id).name.as_str())).collect()
    }

    pub(crate) fn all_room_names(&self) -> impl Iterator<Item = (RoomId, &str)> {
        self.world.all::<Room>().map(|(id, room)| (id, room.key.as_str()))
    }

    pub(crate) fn all_object_names(&self) -> impl Iterator<Item = (ObjectId, &str)> {
        self.world.all::<Object>().map(|(id, object)| (id, object.key.as_str()))
    }

    pub(crate) fn all_person_names(&self) -> impl Iterator<Item = (PersonId, &str)> {
        self.world.all::<Person>().map(|(id, person)| (id, person.name.as_str()))
    }

    pub(crate) fn match_room(&self, typed: &str) -> Match<RoomId> {
        self.world.find_room(typed.trim()).map_or_else(|| by_words(typed, self.all_room_names()), Match::One)
    }

    pub(crate) fn match_object(&self, typed: &str) -> Match<ObjectId> {
        self.world.find_object(typed.trim()).map_or_else(|| by_words(typed, self.all_object_names()), Match::One)
    }

    pub(crate) fn match_person(&self, typed: &str) -> Match<PersonId> {
        self.world.find_person(typed.trim()).map_or_else(|| by_words(typed, self.all_person_names()), Match::One)
    }

    pub(crate) fn match_spell(&self, typed: &str) -> Match<SpellId> {
        by_words(typed, self.world.all::<Spell>().map(|(id, spell)| (id, spell.key.as_str())))
    }

    pub(crate) fn any_room(&self, typed: &str) -> Outcome<RoomId> {
        self.match_room(typed).require(typed, "There is no room called {}.")
    }

    pub(crate) fn any_object(&self, typed: &str) -> Outcome<ObjectId> {
        self.match_object(typed).require(typed, "There is no object called {}.")
    }

    pub(crate) fn any_person(&self, typed: &str) -> Outcome<PersonId> {
        self.match_person(typed).require(typed, "There is nobody called {}.")
    }

    pub(crate) fn any_spell(&self, typed: &str) -> Outcome<SpellId> {
        self.match_spell(typed).require(typed, "There is no spell called {}.")
    }

    pub(crate) fn any_objects(&self, list: &str) -> Outcome<Vec<ObjectId>> {
        match self.world.find_object(list) {
            Some(exact) => Ok(vec![exact]),
            None => select_some(list, &self.all_object_names().collect::<Vec<_>>(), "There is no object called {}."),
        }
    }

    pub(crate) fn any_persons(&self, list: &str) -> Outcome<Vec<PersonId>> {
        select_some(list, &self.all_person_names().collect::<Vec<_>>(), "There is nobody called {}.")
    }

    /// The player included.
    pub(crate) fn visible_occupants(&self, room: RoomId) -> impl Iterator<Item = PersonId> {
        self.world.occupants(room).filter(|person| !self.world.body(*person).is_hiding())
    }

    /// Hiding ones and dead ones too.
    pub(crate) fn monsters_in(&self, room: RoomId) -> impl Iterator<Item = PersonId> {
        self.world.occupants(room).filter(|person| self.world.person(*person).is_monster())
    }

    pub(crate) fn match_occupant(&self, typed: &str) -> Match<PersonId> {
        by_words(typed, self.person_names(self.visible_occupants(self.here())))
    }

    pub(crate) fn occupant(&self, typed: &str) -> Outcome<PersonId> {
        self.match_occupant(typed).require(typed, "You see nobody called {} here.")
    }

    /// What the player holds, then what lies here, hidden or not.
    pub(crate) fn objects_at_hand(&self) -> impl Iterator<Item = ObjectId> {
        self.body().hands.objects().chain(self.world.floor(self.here()).objects())
    }

    pub(crate) fn objects_in_sight(&self) -> impl Iterator<Item = ObjectId> {
        self.body().hands.objects().chain(self.world.floor(self.here()).visible_objects())
    }

    pub(crate) fn object_at_hand(&self, typed: &str) -> Outcome<ObjectId> {
        by_words(typed, self.object_names(self.objects_at_hand())).require(typed, "There is nothing called {} here.")
    }

    /// The index of one of this room's details.
    pub(crate) fn detail(&self, typed: &str) -> Option<usize> {
        by_prefix(typed, self.room().details.iter().map(|detail| detail.keyword.as_str()).enumerate()).one()
    }
}

pub(crate) fn direction(typed: &str) -> Outcome<Direction> {
    Direction::from_prefix(typed.trim())
        .ok_or_else(|| refusal!("Give a direction: north, south, east, west, up or down."))
}
