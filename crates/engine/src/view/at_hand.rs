//! What a player means among the items, people and exits around them.

use std::borrow::Cow;
use std::cmp::Reverse;

use language::{Language, Message, Value};
use world::{Container, Exit, ExitId, ExitKind, ItemId, Object, PersonId, Place, Subject, World};

use super::choosing::{Candidate, choose, choose_some, meant_by_pronoun};
use super::close_up::preposition;
use super::nouns::{door_noun, object_noun, part_noun};
use super::sight::{Sight, with_open_contents, word_for};
use crate::matching::{Match, by_prefix, by_words, has_word_starting};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::runtime::languages::DIRECTION_LISTS;
use crate::words::{after_word, cuts, first_name, folded, leading_count};

pub const NOT_HELD: Message = message!("missing-held");
pub const NOBODY_HERE: Message = message!("missing-person");
pub const NOTHING_HERE: Message = message!("missing-item");
pub const NOT_IN_SIGHT: Message = message!("missing-thing");

pub fn means_oneself(turn: &Turn, typed: &str) -> bool {
    turn.language().words("words-oneself").has(typed.trim())
}

/// Aliases, a title and a plural.
pub fn other_names_of(object: &Object) -> Vec<Cow<'_, str>> {
    let title = (folded(&object.name) != object.key).then(|| object.name.as_str().into());
    let aliases = object.aliases.iter().map(|alias| alias.as_str().into());
    let plural = || {
        if object.plural.is_empty() {
            Language::ENGLISH.plural_of(&object.name).into()
        } else {
            object.plural.as_str().into()
        }
    };
    aliases.chain(title).chain(object.stack.then(plural)).collect()
}

/// Copies of one object are alike, unless they can be shut or hold things. Then their places tell them apart.
fn note_on(world: &World, id: ItemId) -> Value {
    let (item, object) = (world.item(id), world.object_of(id));
    let area = &world.area(object.area).name;
    if object.container == Container::None && !object.is_closable() {
        return area.into();
    }
    let place = match item.place {
        Place::Floor(_) => message!("note-here"),
        Place::Hands(_) => message!("note-held"),
        Place::Clothes(_) => message!("note-worn"),
        Place::Inside(outer) => message!(
            "note-inside",
            side = preposition(world.object_of(outer)),
            container = object_noun(world.object_of(outer), 1)
        ),
    };
    let state = match world.contents(Place::Inside(id)).next() {
        _ if item.closed => message!("note-closed"),
        Some(inner) => message!("note-with", name = &world.object_of(inner).name),
        None => message!("note-empty"),
    };
    Value::list([place.into(), state.into(), Value::from(area)])
}

/// By object, as the original's lists go. Of copies, those given first come first, and in one place the highest slot.
pub fn item_candidates<'a>(world: &'a World, items: &[ItemId]) -> Vec<Candidate<'a, ItemId>> {
    let mut sorted = items.to_vec();
    sorted.sort_by_cached_key(|id| {
        let item = world.item(*id);
        let nearness =
            [matches!(item.place, Place::Inside(_)), world.carrier_of(item.place).is_none(), !item.is_visible()];
        (item.object, nearness, item.place, Reverse(item.slot))
    });
    let other_names = |id: ItemId| {
        let mut names = other_names_of(world.object_of(id));
        let title = &world.item(id).title;
        names.extend((!title.is_empty()).then(|| title.as_str().into()));
        names.extend(
            (!title.is_empty() && world.object_of(id).stack).then(|| Language::ENGLISH.plural_of(title).into()),
        );
        names
    };
    let candidate = |id: ItemId| Candidate {
        other_names: other_names(id),
        note: note_on(world, id),
        subject: Some(Subject::Item(id)),
        ..Candidate::new(id, &world.object_of(id).key)
    };
    sorted.into_iter().map(candidate).collect()
}

pub fn person_candidates(world: &World, people: impl Iterator<Item = PersonId>) -> Vec<Candidate<'_, PersonId>> {
    let candidate = |id: PersonId| {
        let person = world.person(id);
        let titles = [&world.body(id).title, &person.title].into_iter().filter(|title| !title.is_empty());
        Candidate {
            other_names: person.aliases.iter().chain(titles).map(|name| name.as_str().into()).collect(),
            note: if person.is_monster() {
                world.area(person.area).name.as_str().into()
            } else {
                message!("note-player").into()
            },
            subject: Some(Subject::Person(id)),
            ..Candidate::new(id, &person.name)
        }
    };
    // A name that fits several of a swarm means one that is alive.
    let is_of_a_swarm = |id: PersonId| world.spawned_from(world.original_of(id)).next().is_some();
    let mut candidates: Vec<_> = people.map(candidate).collect();
    candidates.sort_by_key(|candidate| world.body(candidate.id).health <= 0 && is_of_a_swarm(candidate.id));
    candidates
}

pub fn match_item(turn: &Turn, typed: &str, items: &[ItemId]) -> Match<ItemId> {
    choose(turn, typed, &item_candidates(turn.world(), items))
}

/// In the dark, a name that fits nothing held may well fit something unseen.
fn blaming_the_dark<T>(turn: &Turn, outcome: Outcome<T>) -> Outcome<T> {
    if matches!(outcome, Err(Stop::Refused(_))) {
        Sight::of(turn, turn.me()).need_light()?;
    }
    outcome
}

pub fn item_among(turn: &Turn, typed: &str, items: &[ItemId], missing: &Message) -> Outcome<ItemId> {
    blaming_the_dark(turn, match_item(turn, typed, items).or_refuse(&turn.language(), typed, missing))
}

pub fn items_among(turn: &Turn, list: &str, items: &[ItemId], missing: &Message) -> Outcome<Vec<ItemId>> {
    blaming_the_dark(turn, choose_some(turn, list, &item_candidates(turn.world(), items), missing))
}

/// Held, lying here, hidden here, or in an open container.
pub fn item_at_hand(turn: &Turn, typed: &str) -> Outcome<ItemId> {
    item_among(turn, typed, &Sight::of(turn, turn.me()).items_and_hidden_ones(), &NOTHING_HERE)
}

/// What the player has about them, in open containers too.
pub fn own_items(turn: &Turn) -> Vec<ItemId> {
    with_open_contents(turn.world(), turn.world().carried(turn.me()))
}

/// An item, or a part of a heap.
#[derive(Clone, Copy)]
pub struct Portion {
    pub item: ItemId,
    pub count: u32,
}

impl Portion {
    pub fn all_of(world: &World, item: ItemId) -> Portion {
        Portion { item, count: world.item(item).count }
    }
}

/// Heaps of one object lie side by side when scripts keep different data about them. Their name means them all.
fn with_like_heaps(world: &World, mut chosen: Vec<ItemId>, items: &[ItemId]) -> Vec<ItemId> {
    let object_and_place = |item: ItemId| (world.item(item).object, world.item(item).place);
    let is_beside_chosen = |item: &&ItemId| {
        world.object_of(**item).stack
            && !chosen.contains(item)
            && chosen.iter().any(|other| object_and_place(*other) == object_and_place(**item))
    };
    let others: Vec<ItemId> = items.iter().filter(is_beside_chosen).copied().collect();
    chosen.extend(others);
    chosen
}

/// A list, or a number of one thing, as in `3 coins`. A name that starts with a number is still that name.
pub fn portions_among(turn: &Turn, typed: &str, items: &[ItemId], missing: &Message) -> Outcome<Vec<Portion>> {
    let world = turn.world();
    let listed = choose_some(turn, typed, &item_candidates(world, items), missing);
    let one = after_word(typed, &["a", "an"]).map(|name| (1, name));
    let (count, name) = match (listed, leading_count(&turn.language(), typed)) {
        (Err(Stop::Refused(_)), Some(counted)) => counted,
        (Ok(found), _) if found.len() == 1 && one.is_some() => return Ok(vec![Portion { item: found[0], count: 1 }]),
        (listed, _) => {
            let is_pronoun = meant_by_pronoun(turn, &turn.bare_name(typed)).is_some();
            let meant = if is_pronoun { listed? } else { with_like_heaps(world, listed?, items) };
            return Ok(meant.into_iter().map(|item| Portion::all_of(world, item)).collect());
        }
    };
    let singular = || match_item(turn, name.trim_end_matches('s'), items);
    let first = match_item(turn, name, items).or_else(singular).or_refuse(&turn.language(), name, missing)?;
    let copies =
        items.iter().rev().filter(|item| world.item(**item).object == world.item(first).object && **item != first);
    let (mut portions, mut wanted) = (Vec::new(), count);
    for item in [first].into_iter().chain(copies.copied()) {
        let taken = wanted.min(world.item(item).count);
        portions.extend((taken > 0).then_some(Portion { item, count: taken }));
        wanted -= taken;
    }
    require!(count > 0, message!("count-zero"));
    require!(wanted == 0, message!("count-too-many", item = part_noun(world, first, count - wanted)));
    Ok(portions)
}

pub fn match_occupant(turn: &Turn, typed: &str) -> Match<PersonId> {
    choose(turn, typed, &person_candidates(turn.world(), Sight::of(turn, turn.me()).people()))
}

pub fn occupant(turn: &Turn, typed: &str) -> Outcome<PersonId> {
    let oneself = || means_oneself(turn, typed).then(|| turn.me()).into();
    blaming_the_dark(
        turn,
        match_occupant(turn, typed).or_else(oneself).or_refuse(&turn.language(), typed, &NOBODY_HERE),
    )
}

pub fn occupants_named(turn: &Turn, list: &str) -> Outcome<Vec<PersonId>> {
    let mut people: Vec<PersonId> = Sight::of(turn, turn.me()).people().collect();
    people.sort();
    blaming_the_dark(turn, choose_some(turn, list, &person_candidates(turn.world(), people.into_iter()), &NOBODY_HERE))
}

/// Someone here, and the words that follow their name. A name may have blanks, so the longest that fits is taken.
pub fn leading_occupant<'a>(turn: &Turn, line: &'a str, only_monsters: bool) -> Outcome<(PersonId, &'a str)> {
    let world = turn.world();
    let people =
        Sight::of(turn, turn.me()).people().filter(|person| !only_monsters || world.person(*person).is_monster());
    let candidates = person_candidates(world, people);
    let names =
        || candidates.iter().flat_map(|one| [one.name].into_iter().chain(one.other_names.iter().map(|name| &**name)));
    // An article or a sign after the name is the start of what is said, as in `Bo A is the answer`.
    let is_named = |typed: &str| {
        let ends_in_a_word = typed.rsplit(' ').next().is_some_and(|last| !turn.bare_name(last).is_empty());
        names().any(|name| {
            folded(name) == folded(typed) || (ends_in_a_word && turn.bare_name(name) == turn.bare_name(typed))
        })
    };
    let parts =
        cuts(line).take(5).chain([(line.trim(), "")]).map(|(name, rest)| (name.trim_end_matches([',', ':']), rest));
    let after_article = after_word(line, turn.words("words-article")).filter(|rest| !rest.is_empty()).unwrap_or(line);
    let is_part_of = |name: &str| {
        let (name, typed) = (folded(name), folded(after_article));
        has_word_starting(&name, &typed) || typed.split(' ').all(|word| name.split(' ').any(|own| own == word))
    };
    let loosely = || if names().any(is_part_of) { (after_article, "") } else { first_name(after_article) };
    let (name, rest) = parts.filter(|(name, _)| is_named(name)).last().unwrap_or_else(loosely);
    let missing = if only_monsters { message!("missing-monster") } else { NOBODY_HERE };
    let name = name.trim_end_matches([',', ':']);
    Ok((blaming_the_dark(turn, choose(turn, name, &candidates).or_refuse(&turn.language(), name, &missing))?, rest))
}

/// The index of one of this room's details.
pub fn match_detail(turn: &Turn, typed: &str) -> Option<usize> {
    let keywords = || Sight::of(turn, turn.me()).details().iter().map(|detail| detail.keyword.as_str()).enumerate();
    let bare = Some(turn.bare_name(typed)).filter(|bare| !bare.is_empty() && meant_by_pronoun(turn, bare).is_none());
    by_prefix(typed, keywords()).one().or_else(|| by_words(&bare?, keywords()).one())
}

/// The exits in view, by direction, name or alias. Each that can be shut is a door too.
pub fn exit_candidates<'a>(turn: &'a Turn) -> Vec<Candidate<'a, ExitId>> {
    let (world, language) = (turn.world(), turn.language());
    let listed = |list| language.words(list).all().map(|word| Cow::from(word.to_string()));
    let candidate = |(id, exit): (ExitId, &'a Exit)| {
        let name = world.exit_name(id);
        let mut other_names: Vec<Cow<str>> = exit.aliases.iter().map(|alias| alias.as_str().into()).collect();
        other_names.extend(word_for(world, id).into_iter().chain(id.direction.short_word()).map(Cow::from));
        let directions =
            DIRECTION_LISTS.into_iter().filter(|(way, _)| *way == id.direction && !language.is_plain_english());
        other_names.extend(directions.flat_map(|(_, list)| listed(list)));
        if world.is_closable(id) || world.exit_state(id).closed || exit.kind == ExitKind::Key {
            other_names.extend(listed("words-door"));
            other_names.extend([format!("{name} door").into(), format!("door to {name}").into()]);
            other_names.extend((!language.is_plain_english()).then(|| door_noun(turn, id).name.to_string().into()));
        }
        if world.lock_of(id).is_some() {
            other_names.extend(listed("words-lock"));
        }
        Candidate { other_names, subject: Some(Subject::Exit(id)), ..Candidate::new(id, name) }
    };
    Sight::of(turn, turn.me()).exits().filter(|(_, exit)| exit.to.is_some()).map(candidate).collect()
}

/// An exit in view, by its direction or any name that the room shows for it.
pub fn exit_in_view(turn: &Turn, typed: &str) -> Outcome<Option<ExitId>> {
    let candidates = exit_candidates(turn);
    let found = match turn.direction_named(&turn.bare_name(typed)) {
        Some(direction) => candidates.iter().map(|candidate| candidate.id).find(|id| id.direction == direction).into(),
        None => choose(turn, typed, &candidates),
    };
    if found.is_none() { Ok(None) } else { found.require(typed, "").map(Some) }
}
