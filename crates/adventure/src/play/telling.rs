//! The engine's own wording.

use door::Output;
use text::{Line, Style, Table};

use crate::command::normalised;
use crate::game::CAPACITY;
use crate::state::Place;
use crate::{Action, Game, Item, Refusal, State};

const COMMANDS: [(&str, &str); 11] = [
    ("N, E, S, W", "travel; FORWARD and BACK go by the way you face"),
    ("LEFT, RIGHT", "turn a quarter"),
    ("LOOK", "describe the place; LOOK EAST, UP or DOWN looks that way"),
    ("EXAMINE item", "look closely (X)"),
    ("TAKE item, DROP item", "or ALL; you can carry a weight of 100"),
    ("DRIVE item, PARK", "board a vehicle, and leave it"),
    ("INVENTORY, SCORE", "what you carry (I), and how you are doing"),
    ("UNDO, RESTART", "take back a move, or all of them"),
    ("SAVE, RESTORE", "with a name if you like"),
    ("PICTURES", "switch them on or off"),
    ("QUIT", "leave"),
];

pub fn help(game: &Game, out: &mut Output) {
    let mut table = Table::default();
    COMMANDS.into_iter().for_each(|(command, meaning)| table.row([command, meaning]));
    out.say(table);
    if game.items.iter().any(Item::is_required) {
        out.say("You win by leaving things where they belong.");
    }
    if !game.verbs.is_empty() {
        out.say("This game knows other phrases too: try what seems natural.");
    }
}

pub fn room(game: &Game, state: &State, in_full: bool, out: &mut Output) {
    let room = &game.rooms[state.room];
    if in_full {
        room.long.iter().for_each(|line| out.say(line.as_str()));
    } else {
        out.say(room.short.as_str());
    }
    for item in state.items_at(Place::Room(state.room)).map(|item| &game.items[item]) {
        out.say(Line::default().link(Style::Object, &item.short, format!("examine {}", item.words)));
    }
    let mut exits = Line::styled(Style::Exit, "Exits: ");
    for (position, (direction, _)) in room.exits().enumerate() {
        exits =
            if position > 0 { exits.plain(", ") } else { exits }.link(Style::Exit, direction.name(), direction.name());
    }
    out.say(exits.plain(if room.exits().next().is_none() { "none." } else { "." }));
}

/// What can be done now, as links, so that the game can be played without typing.
pub fn choices(game: &Game, state: &State) -> Line {
    let named = |verb: &str, item: usize| format!("{verb} {}", game.items[item].words);
    let lying = state.items_at(Place::Room(state.room));
    // A game's own phrase is a secret until the text spells it out in capitals.
    let told = game.rooms[state.room].long.join(" ");
    let shouted = told.split(|sign: char| !sign.is_uppercase() && sign != ' ').map(normalised);
    let phrases = shouted.filter(|phrase| game.verbs.contains_key(phrase));
    let commands = (game.rooms[state.room].exits().map(|(direction, _)| direction.name().into()))
        .chain(phrases)
        .chain(lying.map(|item| named(if game.items[item].drivable { "drive" } else { "take" }, item)))
        .chain(state.items_at(Place::Carried).map(|item| named("drop", item)))
        .chain(state.vehicle().map(|_| "park".into()))
        .chain(["left", "right", "look", "inventory", "undo"].map(String::from));
    commands.fold(Line::default(), |line, command| line.link(Style::Hint, &command, &command).plain(" "))
}

pub fn facing(game: &Game, state: &State) -> String {
    let ahead = match game.rooms[state.room].links[state.facing as usize] {
        None => "There is no way on.".into(),
        Some(room) if state.visited[room] => format!("That way: {}", game.rooms[room].short),
        Some(_) => "You have not been that way.".into(),
    };
    format!("You face {}. {ahead}", state.facing.name())
}

pub fn item(item: &Item, out: &mut Output) {
    item.long.iter().for_each(|line| out.say(line.as_str()));
    let note = if item.drivable { "It can be driven.".into() } else { format!("It weighs {}.", item.weight) };
    out.say(Line::styled(Style::Hint, note));
}

pub fn inventory(game: &Game, state: &State, out: &mut Output) {
    let carried = state.items_at(Place::Carried).map(|item| &game.items[item]);
    let carried: Vec<String> = carried.map(|item| format!("{} ({})", item.name, item.weight)).collect();
    if carried.is_empty() {
        out.say("You are carrying nothing.");
    } else {
        out.say(format!(
            "You are carrying {}: a weight of {} out of {CAPACITY}.",
            text::joined(&carried, "and"),
            state.load(game)
        ));
    }
    if let Some(vehicle) = state.vehicle() {
        out.say(format!("You are driving the {}.", game.items[vehicle].name));
    }
}

/// `None` for travel, which the new room speaks for.
pub fn deed(game: &Game, action: Action) -> Option<String> {
    let (verb, item) = match action {
        Action::Go(_) => return None,
        Action::Take(item) => ("take", item),
        Action::Drive(item) => ("are now driving", item),
        Action::Drop(item) if game.items[item].drivable => ("park", item),
        Action::Drop(item) => ("drop", item),
    };
    Some(format!("You {verb} the {}.", game.items[item].name))
}

pub fn refusal(game: &Game, state: &State, action: Action, refusal: Refusal) -> String {
    let (name, weight) = match action {
        Action::Take(item) | Action::Drive(item) | Action::Drop(item) => {
            (&*game.items[item].name, game.items[item].weight)
        }
        Action::Go(_) => ("", 0),
    };
    let vehicle = state.vehicle().map_or("", |vehicle| &game.items[vehicle].name);
    match refusal {
        Refusal::NoExit => "You can't go that way.".into(),
        Refusal::NoCars => format!("The {vehicle} can't go there. PARK it and walk."),
        Refusal::NotHere => format!("The {name} is not here."),
        Refusal::NotHeld => format!("You are not carrying the {name}."),
        Refusal::AlreadyHeld => format!("You already have the {name}."),
        Refusal::TooHeavy if weight > CAPACITY => format!("The {name} is too heavy for anyone to lift."),
        Refusal::TooHeavy => {
            format!(
                "The {name} is too heavy: with it you would carry {}, and {CAPACITY} is your limit.",
                state.load(game) + weight
            )
        }
        Refusal::MustBeDriven => format!("You can't carry the {name}, but you can DRIVE it."),
        Refusal::NotDrivable => format!("You can't drive the {name}."),
        Refusal::AlreadyDriving => format!("PARK the {vehicle} first."),
    }
}
