//! The copies of objects on a floor or about a person, with what is inside them.

use world::*;

use super::data::{NumberedCopies, own_data, read_data};
use super::document::*;
use super::names::Names;
use super::values::{Spelling, Usual, number, read_text, write_name, write_text};

/// Puts each of a list in a place. They stay apart even where they would form a heap, since objects may be unread.
pub(super) fn read_items(
    value: &Value,
    place: Place,
    world: &mut World,
    names: &Names,
    copies: &mut NumberedCopies,
) -> Result<()> {
    let limit = match place {
        // A player can be left with more than that when a bag is taken from around their things.
        Place::Hands(holder) => world.person(holder).is_monster().then_some(("hold", HANDS)),
        Place::Clothes(_) => Some(("wear", CLOTHES)),
        Place::Floor(_) | Place::Inside(_) => None,
    };
    for (slot, copy) in (0..).zip(list(value)?) {
        if let Some((verb, most)) = limit.filter(|(_, most)| slot as usize >= *most) {
            return Err(fault(copy, format!("nobody can {verb} more than {most} objects")));
        }
        if world.places_around(place).count() > NESTING + 1 {
            return Err(fault(copy, format!("containers are nested more than {NESTING} deep")));
        }
        read_item(copy, Item { place, slot, ..Item::default() }, world, names, copies)?;
    }
    Ok(())
}

fn read_item(
    copy: &Value,
    mut item: Item,
    world: &mut World,
    names: &Names,
    copies: &mut NumberedCopies,
) -> Result<()> {
    if !copy.get_ref().is_table() {
        world.add(Item { object: names.find(copy)?, ..item });
        return Ok(());
    }
    let mut table = Table::of(copy)?;
    item.object = names.find(table.require("name")?)?;
    item.hidden = table.take("hidden").map(read_text).transpose()?.unwrap_or_default();
    item.count = table.take("count").map_or(Ok(1), |count| number(count, 1..=HEAP_LIMIT as i32))?.unsigned_abs();
    for (key, flag) in [
        ("closed", &mut item.closed),
        ("locked", &mut item.locked),
        ("lit", &mut item.is_on),
        ("conjured", &mut item.conjured),
    ] {
        *flag = table.take(key).map_or(Ok(false), |value| Usual.read(value, names))?;
    }
    item.closed |= item.locked;
    let id = match table.take("copy") {
        None => world.add(item),
        Some(value) => {
            let id =
                *copies.entry(number(value, 1..=i32::MAX)?.unsigned_abs()).or_insert_with(|| world.unused_item_id());
            if world.has::<Item>(id) {
                return Err(fault(value, "another copy has this number"));
            }
            world.put(id, item);
            id
        }
    };
    read_data(table.take("data"), Subject::Item(id), world)?;
    table.take("holds").map_or(Ok(()), |inside| read_items(inside, Place::Inside(id), world, names, copies))?;
    table.finish("a copy of an object")
}

pub(super) fn read_belongings(
    table: &mut Table,
    id: PersonId,
    world: &mut World,
    names: &Names,
    copies: &mut NumberedCopies,
) -> Result<()> {
    table.take("holds").map_or(Ok(()), |items| read_items(items, Place::Hands(id), world, names, copies))?;
    let mark_worn: fn(&mut Item) = |item| item.worn = true;
    for (key, mark) in [("wears", mark_worn), ("wields", |item| item.wielded = true)] {
        let Some(value) = table.take(key) else { continue };
        let (object, hands) = (names.find(value)?, Place::Hands(id));
        let held = world.contents(hands).find(|item| world.item(*item).object == object);
        if held.is_none() && world.contents(hands).len() == HANDS {
            let message = format!("nobody can hold more than {HANDS} objects, worn and wielded ones included");
            return Err(fault(table.value, message));
        }
        let item = held.unwrap_or_else(|| world.add_item(Item::new(object, hands)));
        world.edit(item, mark);
    }
    table.take("clothes").map_or(Ok(()), |items| read_items(items, Place::Clothes(id), world, names, copies))
}

pub(super) fn write_belongings(id: PersonId, world: &World, names: &Names) -> String {
    let all_in = |place| write_items(world.contents(place), world, names);
    let in_use = |item: Option<ItemId>| write_name(world.item(item?).object, names);
    let lines = [
        ("holds", all_in(Place::Hands(id))),
        ("wears", in_use(world.worn(id))),
        ("wields", in_use(world.wielded(id))),
        ("clothes", all_in(Place::Clothes(id))),
    ];
    lines.map(|(key, value)| write_entry(key, value)).concat()
}

pub(super) fn write_items(items: impl Iterator<Item = ItemId>, world: &World, names: &Names) -> Option<String> {
    let written: Vec<String> = items.filter_map(|item| write_item(item, world, names)).collect();
    (!written.is_empty()).then(|| write_list(written))
}

fn write_item(id: ItemId, world: &World, names: &Names) -> Option<String> {
    let item = world.item(id);
    let name = write_name(item.object, names)?;
    let flag = |on: bool| on.then(|| "true".to_string());
    let fields = [
        ("hidden", (!item.is_visible()).then(|| write_text(&item.hidden))),
        ("count", (item.count > 1).then(|| item.count.to_string())),
        ("closed", flag(item.closed && !item.locked)),
        ("locked", flag(item.locked)),
        ("lit", flag(item.is_on)),
        ("conjured", flag(item.conjured)),
        ("copy", names.copies.get(&id).map(u32::to_string)),
        ("data", own_data(Subject::Item(id), world, names).filter(|_| !names.omits_data)),
        ("holds", write_items(world.contents(Place::Inside(id)), world, names)),
    ];
    let fields: String = fields.into_iter().filter_map(|(key, value)| Some(format!(", {key} = {}", value?))).collect();
    Some(if fields.is_empty() { name } else { format!("{{ name = {name}{fields} }}") })
}
