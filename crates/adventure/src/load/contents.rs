//! The fields of rooms, items, messages and verbs, and the numbers by which they refer to each other.

use super::records::Records;
use crate::command::normalised;
use crate::game::{Condition, Verb};
use crate::problem::Problem;
use crate::{Direction, Game, Item, Room};

const VIEWS: [&str; 6] = ["north", "east", "south", "west", "up", "down"];

pub fn rooms(game: &mut Game, records: &mut Records) -> Result<(), Problem> {
    // Links wait, with their lines, until all rooms are known.
    let mut rooms = Vec::new();
    while let Some(number) = records.open()? {
        let (line, mut links) = (records.line(), [(0, 0); 4]);
        for (link, direction) in links.iter_mut().zip(Direction::ALL) {
            *link = (records.number(&format!("the {} link", direction.name()))?, records.line());
        }
        let (points, allows_cars) = (records.number("the points")?, records.number("the car flag")? != 0);
        let mut pictures = [const { None }; 6];
        for (picture, view) in pictures.iter_mut().zip(VIEWS) {
            *picture = records.file_name(&format!("the {view} picture"))?;
            if let Some((name, Err(cause))) = picture.as_ref().map(|name| (name, game.folder.find(name))) {
                game.warnings.push(records.problem(format!("the picture {name} {cause}")));
                *picture = None;
            }
        }
        let (short, long) = records.descriptions()?;
        rooms.push((Room { number, links: [None; 4], points, allows_cars, pictures, short, long }, line, links));
    }
    rooms.sort_by_key(|(room, ..)| room.number);
    let first = rooms.first().ok_or_else(|| records.problem("there are no rooms"))?.0.number.min(1);
    let count = rooms.len() as i64;
    let at = |line, message: String| Problem { line, ..records.problem(message) };
    if first == 1 {
        game.warnings.push(at(rooms[0].1, "room numbers should start at 0".into()));
    }
    for (expected, (mut room, line, links)) in (first..).zip(rooms) {
        if room.number != expected {
            return Err(at(
                line,
                format!("there is no room {expected} before room {}; numbers may have no gaps", room.number),
            ));
        }
        for (link, (target, line)) in room.links.iter_mut().zip(links) {
            *link = (first..first + count).contains(&target).then(|| (target - first) as usize);
            if link.is_none() && target >= 0 {
                game.warnings.push(at(line, format!("a link to room {target}, which is missing; there is no exit")));
            }
        }
        game.rooms.push(room);
    }
    game.start = usize::from(game.rooms[0].exits().next().is_none() && count > 1);
    Ok(())
}

pub fn items(game: &mut Game, records: &mut Records) -> Result<(), Problem> {
    while let Some(number) = records.open()? {
        let start_number = records.number("the start room")?;
        let start = game.room_numbered(start_number);
        if start.is_none() {
            game.warnings
                .push(records.problem(format!("there is no room {start_number}; item {number} is out of play")));
        }
        let finding_points = records.number("the finding points")?;
        let deposit_number = records.number("the deposit room")?;
        let deposit = game.room_numbered(deposit_number);
        let missing = records.problem(format!("there is no room {deposit_number} to deposit item {number} in"));
        let deposit_points = records.number("the deposit points")?;
        game.warnings.extend((deposit.is_none() && deposit_points != 0).then_some(missing));
        let weight = records.number("the weight")?;
        if weight < 0 {
            game.warnings.push(records.problem("a negative weight counts as 0"));
        }
        let drivable = records.number("the drivable flag")? != 0;
        let name = records.words("the name")?;
        let (short, long) = records.descriptions()?;
        let (weight, words) = (weight.max(0), normalised(&name));
        game.items.push(Item {
            number,
            start,
            finding_points,
            deposit,
            deposit_points,
            weight,
            drivable,
            name,
            words,
            short,
            long,
        });
    }
    game.items.sort_by_key(|item| item.number);
    Ok(())
}

pub fn messages(game: &mut Game, records: &mut Records) -> Result<(), Problem> {
    while let Some(number) = records.open()? {
        game.messages.insert(number, records.text()?);
    }
    Ok(())
}

pub fn verbs(game: &mut Game, records: &mut Records) -> Result<(), Problem> {
    while records.open()?.is_some() {
        let phrase = normalised(&records.words("the phrase")?);
        if game.verbs.contains_key(&phrase) {
            game.warnings.push(records.problem(format!("the phrase \"{phrase}\" is repeated; the first is used")));
        }
        let item = |game: &Game, number| game.items.binary_search_by_key(&number, |item| item.number).ok();
        let room = condition(game, records, "the room", Game::room_numbered)?;
        let direct = condition(game, records, "the direct object", item)?;
        let indirect = condition(game, records, "the indirect object", item)?;
        let mut messages = [0; 3];
        for (position, message) in (1..).zip(&mut messages) {
            let (field, line) = (format!("message {position}"), records.line() + 1);
            *message = if position == 3 { records.last_number(&field)? } else { records.number(&field)? };
            if *message >= 0 && !game.messages.contains_key(message) {
                game.warnings.push(Problem {
                    line,
                    ..records.problem(format!("there is no message {message}; a stock one is used"))
                });
            }
        }
        game.verbs.entry(phrase).or_insert(Verb { room, direct, indirect, messages });
    }
    Ok(())
}

fn condition(
    game: &mut Game,
    records: &mut Records,
    field: &str,
    find: impl Fn(&Game, i64) -> Option<usize>,
) -> Result<Condition, Problem> {
    let number = records.number(field)?;
    Ok(match find(game, number) {
        Some(index) => Condition::Only(index),
        None if number < 0 => Condition::Any,
        None => {
            game.warnings.push(records.problem(format!("{field} {number} is missing, so this verb never succeeds")));
            Condition::Never
        }
    })
}
