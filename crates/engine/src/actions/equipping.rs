//! Wearing and wielding.

use language::Message;
use world::{Item, ItemId, ObjectKind, Place, Subject, World};

use super::heaps::with_portion;
use super::levels::heal;
use super::placing::{need_space, stop_using, transfer};
use super::triggers::{react, veto};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::runtime::event::Event;
use crate::view::at_hand::Portion;
use crate::view::limited_lines::need_to_handle;
use crate::view::nouns::{item_noun, part_noun};
use crate::view::people::wields;

fn need_in_hand(turn: &Turn, item: ItemId) -> Outcome {
    require!(turn.world().item(item).place == Place::Hands(turn.me()), message!("hold-it-first"));
    Ok(())
}

fn need_nothing_in_use(turn: &Turn, refusal: Message, in_use: Option<ItemId>) -> Outcome {
    in_use.map_or(Ok(()), |other| Err(refusal!(refusal.with("item", item_noun(turn.world(), other)))))
}

pub fn wield(turn: &mut Turn, item: ItemId) -> Outcome {
    need_to_handle(turn, Subject::Item(item))?;
    need_in_hand(turn, item)?;
    require!(
        turn.world().object_of(item).kind.is_wielded(),
        message!("wield-cannot", item = item_noun(turn.world(), item))
    );
    need_nothing_in_use(turn, message!("wield-another"), turn.world().wielded(turn.me()))?;
    turn.edit(item, |item: &mut Item| item.wielded = true);
    turn.tell_deed(message!("wield", item = item_noun(turn.world(), item)));
    if wields(turn, turn.me(), ObjectKind::HealthRing) && turn.roll() > 70 {
        heal(turn, turn.me(), turn.level_of(turn.me()).health / 3);
    }
    Ok(())
}

/// Stops wielding an item.
pub fn put_away(turn: &mut Turn, item: ItemId) -> Outcome {
    need_to_handle(turn, Subject::Item(item))?;
    stop_using(turn, item);
    Ok(())
}

fn need_to_wear(turn: &Turn, item: ItemId) -> Outcome {
    let (world, noun) = (turn.world(), item_noun(turn.world(), item));
    let object = world.object_of(item);
    require!(world.item(item).place != Place::Clothes(turn.me()), message!("wear-already", item = noun));
    need_in_hand(turn, item)?;
    require!(object.kind.is_worn() || object.wearable, message!("wear-cannot", item = noun));
    if object.kind.is_worn() {
        need_nothing_in_use(turn, message!("wear-another"), world.worn(turn.me()))
    } else {
        need_space(world, world.item(item).object, 1, Place::Clothes(turn.me()), Some(item))
    }
}

/// Puts an item on without a word. Armour and disguises stay in a hand, as in the original; other wearable things
/// leave it free.
pub fn put_on(turn: &mut Turn, item: ItemId) -> Outcome {
    need_to_wear(turn, item)?;
    if turn.world().object_of(item).kind.is_worn() {
        turn.edit(item, |item: &mut Item| item.worn = true);
        return Ok(());
    }
    transfer(turn, item, Place::Clothes(turn.me()))
}

/// One piece of a heap of clothes is worn. A heap of armour is worn whole, since it stays in one hand.
pub fn portion_to_wear(world: &World, item: ItemId) -> Portion {
    if world.object_of(item).kind.is_worn() { Portion::all_of(world, item) } else { Portion { item, count: 1 } }
}

pub fn wear(turn: &mut Turn, item: ItemId) -> Outcome {
    need_to_wear(turn, item)?;
    with_portion(turn, portion_to_wear(turn.world(), item), |turn, item| {
        veto(turn, &Event::Wear(item))?;
        // The others are told first, since a disguise hides who it is.
        turn.tell_deed(message!("wear", item = part_noun(turn.world(), item, 1)));
        put_on(turn, item)?;
        react(turn, Event::Wear(item))
    })
}

pub fn take_off(turn: &mut Turn, item: ItemId) -> Outcome {
    let check = |turn: &Turn| {
        let (record, noun) = (turn.world().item(item), item_noun(turn.world(), item));
        require!(record.is_worn() && record.place.holder() == Some(turn.me()), message!("not-wearing", item = noun));
        let fits = record.worn
            || need_space(turn.world(), record.object, record.count, Place::Hands(turn.me()), Some(item)).is_ok();
        require!(fits, message!("take-off-hands-full", item = noun));
        Ok(())
    };
    with_portion(turn, Portion::all_of(turn.world(), item), |turn, item| {
        check(turn)?;
        veto(turn, &Event::Remove(item))?;
        check(turn)?;
        finish_taking_off(turn, item)
    })
}

/// Takes off a worn item whose removal no script has refused. It needs no free hand.
pub fn finish_taking_off(turn: &mut Turn, item: ItemId) -> Outcome {
    if turn.world().item(item).worn {
        stop_using(turn, item);
    } else {
        turn.tell_deed(message!("take-off", item = item_noun(turn.world(), item)));
        let hands = Place::Hands(turn.me());
        turn.world_mut().move_item_apart(item, hands);
    }
    react(turn, Event::Remove(item))
}
