//! Turning an area's markup on must not make markup of what players have said there before.

use serde_json::Value;
use text::markup::shielded;
use world::{AreaId, Call, Data, Item, ItemId, StartData, StartItem, Text, Timer, World};

/// Shields the texts that the area's scripts have stored, and those that players have hidden its things with. The start
/// is the builder's own work, so what is still as it began is left alone.
pub fn shield_what_play_has_left(world: &mut World, area: AreaId) {
    for id in world.data_of_area(area).collect::<Vec<_>>() {
        let data = world.read::<Data>(id);
        if world.start_data_about(data.about).all(|start| world.read::<StartData>(start).data != *data) {
            world.edit(id, |data: &mut Data| shield_json(&mut data.encoded));
        }
    }
    let hidden_in_play = |id: &ItemId| {
        world.item(*id).hidden.is_written() && world.item(*id).hidden != world.read::<StartItem>(*id).item.hidden
    };
    let copies = world.objects_of(area).flat_map(|object| world.copies_of(object));
    for id in copies.filter(|_| world.is_start_fixed(area)).filter(hidden_in_play).collect::<Vec<_>>() {
        world.edit(id, |item: &mut Item| {
            item.hidden = Text::Lines(item.hidden.lines().iter().map(|line| shielded(line).into()).collect())
        });
    }
    let is_the_areas = |timer: &Timer| matches!(timer.call, Call::Lua { subject, .. } if world.design_of(subject).is_some_and(|thing| world.area_of(thing) == area));
    let timers: Vec<_> = world.all::<Timer>().filter(|(_, timer)| is_the_areas(timer)).map(|(id, _)| id).collect();
    for id in timers {
        world.edit(id, |timer: &mut Timer| {
            if let Call::Lua { values, .. } = &mut timer.call {
                shield_json(values);
            }
        });
    }
}

fn shield_json(encoded: &mut String) {
    let Ok(before) = serde_json::from_str::<Value>(encoded) else { return };
    let after = shielded_value(&before);
    if after != before {
        *encoded = after.to_string();
    }
}

fn shielded_value(value: &Value) -> Value {
    match value {
        Value::String(text) => shielded(text).into(),
        Value::Array(items) => items.iter().map(shielded_value).collect(),
        Value::Object(fields) => fields.iter().map(|(key, value)| (shielded(key), shielded_value(value))).collect(),
        other => other.clone(),
    }
}
