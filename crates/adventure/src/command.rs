//! What a typed line means.

use crate::game::Verb;
use crate::state::Place;
use crate::{Action, Direction, Game, State};

/// In characters; the rest of a line is ignored.
const LONGEST_LINE: usize = 400;

#[derive(Debug, PartialEq)]
pub enum Command {
    Act(Action),
    TakeAll,
    DropAll,
    Face(Direction),
    /// Up or down, as an index of a room's pictures.
    Glance(usize),
    Look,
    Examine(usize),
    Inventory,
    Score,
    Pictures(Option<bool>),
    Undo,
    Save(String),
    Restore(String),
    Restart,
    Help,
    Quit,
    /// One of the game's own phrases.
    Verb(String, Outcome),
    /// Why the line cannot be carried out.
    Puzzled(String),
}

/// In the order of a verb's three messages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Done,
    WrongPlace,
    Unequipped,
}

/// In lower case, without the final punctuation.
fn words(line: &str) -> impl Iterator<Item = String> {
    let line =
        text::cut(line, LONGEST_LINE).trim_end_matches(|last: char| last.is_whitespace() || ".,!?;:".contains(last));
    line.split_whitespace().map(|word| word.to_lowercase().replace('’', "'"))
}

/// Lower case, single blanks, no articles and no final punctuation.
pub fn normalised(line: &str) -> String {
    words(line).filter(|word| !matches!(word.as_str(), "a" | "an" | "the")).collect::<Vec<_>>().join(" ")
}

pub fn understand(game: &Game, state: &State, line: &str) -> Command {
    let phrase = if line.trim() == "?" { "help".into() } else { normalised(line) };
    // A save's name keeps its articles, or `save a` would be `save`.
    let slot = || {
        words(line)
            .skip_while(|word| !matches!(word.as_str(), "save" | "restore"))
            .skip(1)
            .collect::<Vec<_>>()
            .join(" ")
    };
    let built_in = match built_in(game, state, &phrase) {
        Some(Command::Save(_)) => Some(Command::Save(slot())),
        Some(Command::Restore(_)) => Some(Command::Restore(slot())),
        other => other,
    };
    let is_reserved = matches!(phrase.as_str(), "save" | "restore" | "undo" | "help" | "quit");
    match (game.verbs.get(&phrase).filter(|_| !is_reserved).map(|verb| outcome(verb, state)), built_in) {
        (Some(outcome @ Outcome::Done), _) | (Some(outcome), None) => Command::Verb(phrase, outcome),
        // "TAKE A NAP" only looks like a built-in command.
        (Some(outcome), Some(Command::Puzzled(_))) if !names_an_item(game, &phrase) => Command::Verb(phrase, outcome),
        (_, Some(command)) => command,
        (None, None) => Command::Puzzled("I don't understand that. HELP lists the commands.".into()),
    }
}

fn names_an_item(game: &Game, phrase: &str) -> bool {
    game.items.iter().any(|item| phrase.strip_suffix(&item.words).is_some_and(|verb| verb.ends_with(' ')))
}

fn outcome(verb: &Verb, state: &State) -> Outcome {
    if !verb.room.holds(|room| room == state.room)
        || !verb.direct.holds(|item| state.holds(item) || state.lies_here(item))
    {
        Outcome::WrongPlace
    } else if !verb.indirect.holds(|item| state.holds(item)) {
        Outcome::Unequipped
    } else {
        Outcome::Done
    }
}

fn direction(word: &str, facing: Direction) -> Option<Direction> {
    match word {
        "forward" | "forwards" | "ahead" | "f" => Some(facing),
        "back" | "backward" | "backwards" | "b" => Some(facing.turned(2)),
        _ => Direction::ALL.into_iter().find(|direction| word == direction.name() || word == &direction.name()[..1]),
    }
}

fn built_in(game: &Game, state: &State, phrase: &str) -> Option<Command> {
    let (verb, rest) = phrase.split_once(' ').unwrap_or((phrase, ""));
    let after = |particle: &str| rest.strip_prefix(particle).unwrap_or(rest);
    let with_item = |name, preferred, command: fn(usize) -> Command| match item_named(game, state, name, preferred) {
        _ if name.is_empty() => Command::Puzzled(format!("{} what?", text::capitalised(verb))),
        Ok(item) => command(item),
        Err(reason) => Command::Puzzled(reason),
    };
    let here = Place::Room(state.room);
    let vehicles_here = || state.items_at(here).filter(|item| game.items[*item].drivable).collect::<Vec<_>>();
    Some(match (verb, rest, direction(rest, state.facing)) {
        ("go" | "walk" | "drive", _, Some(direction)) => Command::Act(Action::Go(direction)),
        ("look" | "l" | "face" | "turn", _, Some(direction)) => Command::Face(direction),
        ("left", "", _) | ("turn" | "look" | "l" | "go", "left", _) => Command::Face(state.facing.turned(3)),
        ("right", "", _) | ("turn" | "look" | "l" | "go", "right", _) => Command::Face(state.facing.turned(1)),
        ("look" | "l", "up" | "u", _) => Command::Glance(4),
        ("look" | "l", "down" | "d", _) => Command::Glance(5),
        ("up" | "u" | "down" | "d", "", _) | ("go", "up" | "down", _) => {
            Command::Puzzled("You can look up and down, but travel only north, east, south and west.".into())
        }
        ("look" | "l", "" | "around", _) => Command::Look,
        ("look" | "l" | "examine" | "x", ..) => with_item(after("at "), here, Command::Examine),
        ("take" | "get", "all", _) => Command::TakeAll,
        ("take" | "get" | "pick", ..) => with_item(after("up "), here, |item| Command::Act(Action::Take(item))),
        ("drop", "all", _) => Command::DropAll,
        ("drop", ..) => with_item(rest, Place::Carried, |item| Command::Act(Action::Drop(item))),
        ("drive", "", _) if vehicles_here().len() == 1 => Command::Act(Action::Drive(vehicles_here()[0])),
        ("drive", ..) => with_item(rest, here, |item| Command::Act(Action::Drive(item))),
        ("park", ..) => match state.vehicle() {
            Some(vehicle) => Command::Act(Action::Drop(vehicle)),
            None => Command::Puzzled("You are not driving anything.".into()),
        },
        ("inventory" | "inv" | "i", "", _) => Command::Inventory,
        ("score", "", _) => Command::Score,
        ("pictures", "" | "on" | "off", _) => Command::Pictures((!rest.is_empty()).then_some(rest == "on")),
        ("undo", "", _) => Command::Undo,
        ("save" | "restore", ..) if game.verbs.contains_key(phrase) && !rest.is_empty() => return None,
        ("save", ..) => Command::Save(rest.into()),
        ("restore", ..) => Command::Restore(rest.into()),
        ("restart", "", _) => Command::Restart,
        ("help", "", _) => Command::Help,
        ("quit" | "q" | "exit", "", _) => Command::Quit,
        (_, "", _) => Command::Act(Action::Go(direction(verb, state.facing)?)),
        _ => return None,
    })
}

/// An item within reach, by its name, some words of its name, or `#` and its number.
fn item_named(game: &Game, state: &State, name: &str, preferred: Place) -> Result<usize, String> {
    let mut near: Vec<usize> =
        (0..game.items.len()).filter(|item| state.holds(*item) || state.lies_here(*item)).collect();
    near.sort_by_key(|item| state.items[*item].place != preferred);
    let number = name.strip_prefix('#').and_then(|number| number.parse().ok());
    let numbered = near.iter().find(|item| Some(game.items[**item].number) == number);
    if let Some(item) = numbered.or_else(|| near.iter().find(|item| game.items[**item].words == name)) {
        return Ok(*item);
    }
    // The whole name of something that is elsewhere does not mean a part of the name of something here.
    let is_elsewhere = game.items.iter().any(|item| item.words == name);
    near.retain(|item| {
        !is_elsewhere && name.split(' ').all(|word| game.items[*item].words.split(' ').any(|own| own == word))
    });
    match near[..] {
        [] if preferred == Place::Carried => Err("You are not carrying that.".into()),
        [] => Err("You see no such thing here.".into()),
        [only] => Ok(only),
        _ => {
            let names: Vec<&str> = near.iter().map(|item| game.items[*item].name.as_str()).collect();
            Err(format!("Which do you mean: {}?", text::joined(&names, "or")))
        }
    }
}
