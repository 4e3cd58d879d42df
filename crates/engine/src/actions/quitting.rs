//! What becomes of a player's belongings at a quit, and finding the way on waking without a light.

use language::{Message, Value};
use text::Line;
use world::{Exit, ExitId, ExitKind, Inbox, Item, ItemId, ObjectId, Place, Visited, WaitingMessage, World};

use super::placing::{
    drop_everything, is_sealed_in, landing_place, must_stay_behind, place_in_start, send_back_bound, strip_off,
};
use crate::runtime::Turn;
use crate::view::nouns::{object_noun, with_way_link};
use crate::view::sight::{Sight, word_for};

/// A sentence names this many things, and counts the rest.
const MOST_NAMED: usize = 20;

/// Whether an item stays with a player who quits. A bound thing that a script made would otherwise vanish, and it does
/// not leave its area, since the player wakes where they quit.
fn stays(world: &World, item: ItemId) -> bool {
    let object = world.object_of(item);
    object.keep || (object.bound && world.item(item).conjured)
}

/// Parts the player from all that does not stay with them, and tells them where it went. True if anything fell.
pub fn leave_belongings(turn: &mut Turn) -> bool {
    let (me, here) = (turn.me(), turn.here());
    sort_out_bags(turn);
    let going = |turn: &Turn| turn.world().carried(me).filter(|item| !stays(turn.world(), *item)).collect::<Vec<_>>();
    strip_off(turn, &going(turn));

    let world = turn.world();
    let has_place = |item: ItemId| world.object_of(item).home.is_some() || place_in_start(world, item).is_some();
    let goes_home = |item: &ItemId| must_stay_behind(world, *item, None) && has_place(*item);
    let mut returning = world.with_contents(going(turn).into_iter());
    returning.retain(goes_home);
    let left: Vec<ItemId> = going(turn).into_iter().filter(|item| !goes_home(item)).collect();
    let kept: Vec<ItemId> = world.carried(me).filter(|item| stays(world, *item)).collect();
    let (lands_here, room) = (landing_place(world, here) == here, &turn.room().name);
    let leaving = |items| match lands_here {
        true => message!("server-left-here", items, room),
        false => message!("server-left", items),
    };
    let losses =
        [listed(turn, &left).map(leaving), listed(turn, &returning).map(|items| message!("server-taken-back", items))];
    let kept = listed(turn, &kept).map(|items| message!("server-kept", items));
    losses.into_iter().flatten().for_each(|loss| report_loss(turn, loss));
    kept.into_iter().for_each(|kept| turn.tell(kept));

    send_back_bound(turn, going(turn), here, None);
    drop_everything(turn, me, |world, item| !stays(world, item))
}

/// Takes out of each bag whatever has another fate than the bag, so that `keep` holds for each thing by itself.
fn sort_out_bags(turn: &mut Turn) {
    for item in turn.world().with_contents(turn.world().carried(turn.me())) {
        let world = turn.world();
        if let Some(Item { place: Place::Inside(bag), .. }) = world.get::<Item>(item)
            && stays(world, item) != stays(world, *bag)
            && !is_sealed_in(world, item)
        {
            turn.world_mut().take_out(item);
        }
    }
}

fn listed(turn: &Turn, items: &[ItemId]) -> Option<Value> {
    let mut counts: Vec<(ObjectId, u32)> = Vec::new();
    for item in items.iter().map(|item| turn.world().item(*item)) {
        match counts.iter_mut().find(|(object, _)| *object == item.object) {
            Some((_, count)) => *count = count.saturating_add(item.count),
            None => counts.push((item.object, item.count)),
        }
    }
    let name = |(object, count): &(ObjectId, u32)| object_noun(turn.world().object(*object), *count).into();
    let mut names: Vec<Value> = counts.iter().take(MOST_NAMED).map(name).collect();
    names.extend(
        (counts.len() > MOST_NAMED).then(|| message!("server-and-more", count = counts.len() - MOST_NAMED).into()),
    );
    (!names.is_empty()).then_some(Value::List(names))
}

/// A player who quits for want of a connection is told when they next come in.
fn report_loss(turn: &mut Turn, loss: Message) {
    if turn.is_connected(turn.me()) {
        return turn.tell(loss);
    }
    let notice = WaitingMessage {
        opening: turn.language().text(message!("server-while-away", loss)),
        ..WaitingMessage::default()
    };
    turn.edit(turn.me(), |inbox: &mut Inbox| inbox.messages.push(notice));
}

/// For a player who wakes in the dark, this offers the plain exits to rooms that they know, or else all plain exits.
pub fn offer_ways_out_of_the_dark(turn: &mut Turn) {
    if !Sight::of(turn, turn.me()).is_dark {
        return;
    }
    let (world, visited) = (turn.world(), turn.world().read::<Visited>(turn.me()));
    let is_plain = |(id, exit): &(ExitId, &Exit)| {
        exit.to.is_some() && exit.is_passable() && exit.kind != ExitKind::Secret && !world.is_hidden(*id)
    };
    let mut ways: Vec<(ExitId, &Exit)> = world.exits(turn.here()).filter(is_plain).collect();
    let is_known = |(_, exit): &(ExitId, &Exit)| exit.to.is_some_and(|to| visited.has(to));
    if ways.iter().any(is_known) {
        ways.retain(is_known);
    }
    let language = turn.language();
    let link = |(id, _): &(ExitId, &Exit)| Some(with_way_link(Line::default(), &language, *id, word_for(world, *id)?));
    let exits: Vec<Line> = ways.iter().filter_map(link).collect();
    turn.hint(match exits.is_empty() {
        true => message!("dark-no-way-out", command = Value::command(message!("command-hall"))),
        false => message!("dark-ways-out", exits),
    });
}
