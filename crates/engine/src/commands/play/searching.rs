//! Searching one thing: in it, on it, under it and behind it. There are no dice in that.

use world::{Container, ItemId, Place, Subject, Text};

use crate::actions::hiding::{find_exit, find_item, is_exit_to_find, search};
use crate::actions::opening::{Operation, operate};
use crate::actions::triggers::{mention, mention_items};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::close_up::contents_sentence;
use crate::view::consent::keeps_original_rules;
use crate::view::pointing::{Pointed, has_words, names_nothing, need_pointed, pointed_at};
use crate::view::sight::Sight;

/// Gives the names by which the text for finding something hidden may refer to a thing.
fn names_of(turn: &Turn, pointed: &Pointed) -> Vec<String> {
    match pointed {
        Pointed::Item(item) => {
            let object = turn.world().object_of(*item);
            let last_word = object.key.rsplit(' ').next().map(String::from);
            object.aliases.iter().cloned().chain(last_word).collect()
        }
        Pointed::Detail(index) => vec![turn.room().details[*index].keyword.clone()],
        Pointed::Mentioned(words) | Pointed::PartOf(words, _) => vec![words.clone()],
        Pointed::Person(_) | Pointed::Exit(_) => Vec::new(),
    }
}

/// Something hidden belongs with the thing that its finder's text names. If that names nothing here, any fixture will do.
fn is_hidden_by(turn: &Turn, found_text: &Text, pointed: &Pointed) -> bool {
    let is_named = |thing: &Pointed| {
        names_of(turn, thing).iter().any(|name| found_text.lines().iter().any(|line| has_words(line, name)))
    };
    let sight = Sight::of(turn, turn.me());
    let mut all = sight.floor().map(Pointed::Item).chain((0..sight.details().len()).map(Pointed::Detail));
    let is_part_of_room = match pointed {
        Pointed::Item(item) => matches!(turn.world().item(*item).place, Place::Floor(_)),
        other => other.subject().is_none(),
    };
    // An old world hid things for the dice to find.
    is_part_of_room && (is_named(pointed) || (!keeps_original_rules(turn) && !all.any(|thing| is_named(&thing))))
}

/// Brings out the items and exits that a thing hides, and gives true if there were any.
pub fn find_what_it_hides(turn: &mut Turn, pointed: &Pointed) -> Outcome<bool> {
    let world = turn.world();
    let is_found =
        |item: &ItemId| !world.item(*item).is_visible() && is_hidden_by(turn, &world.item(*item).hidden, pointed);
    let items: Vec<ItemId> = world.contents(Place::Floor(turn.here())).filter(is_found).collect();
    let exits = world
        .exits(turn.here())
        .filter(|(id, exit)| is_exit_to_find(turn, *id) && is_hidden_by(turn, &exit.hidden, pointed));
    let exits: Vec<_> = exits.map(|(id, _)| id).collect();
    items.iter().for_each(|item| find_item(turn, *item));
    if !items.is_empty() {
        mention_items(turn, items.iter().copied());
    }
    exits.iter().try_for_each(|exit| find_exit(turn, *exit))?;
    Ok(!items.is_empty() || !exits.is_empty())
}

pub fn search_named(turn: &mut Turn, words: &str) -> Outcome {
    if turn.rules().classic
        || names_nothing(turn, words)
        || ["words-room", "words-every", "words-everything"].into_iter().any(|list| turn.is_one_of(list, words))
    {
        return search(turn);
    }
    let Some(pointed) = pointed_at(turn, words)? else { return search(turn) };
    let thing = pointed.noun(turn);
    let deed = message!("search-thing", thing);
    require!(!matches!(pointed, Pointed::Person(_)), message!("search-person", thing));
    pointed.subject().into_iter().for_each(|subject| mention(turn, &[subject]));
    let mut has_told = find_what_it_hides(turn, &pointed)?;
    turn.show_deed(deed.clone());
    if let Pointed::Item(id) = pointed {
        let (item, object) = (turn.world().item(id), turn.world().object_of(id));
        let (is_closed, is_container) = (item.closed, object.container != Container::None);
        if is_closed {
            let opened = turn.all_or_nothing(|turn| operate(turn, Subject::Item(id), Operation::Open));
            has_told |= opened.is_err() || turn.world().contents(Place::Inside(id)).len() > 0;
            turn.report(opened);
        } else if is_container && turn.world().contents(Place::Inside(id)).len() > 0 {
            turn.tell(contents_sentence(turn.world(), id));
            has_told = true;
        }
    }
    match has_told {
        false if keeps_original_rules(turn) => return search(turn),
        false => turn.tell(deed),
        true => {}
    }
    Ok(())
}

/// Carries out `look under` and `look behind`. `side` is that word.
pub fn look_beyond(turn: &mut Turn, side: &str, words: &str) -> Outcome {
    let pointed = need_pointed(turn, words)?;
    pointed.subject().into_iter().for_each(|subject| mention(turn, &[subject]));
    if !find_what_it_hides(turn, &pointed)? {
        turn.tell(message!("nothing-beyond", side, thing = pointed.noun(turn)));
    }
    Ok(())
}
