//! Taking exits.

use std::cell::LazyCell;

use crate::view::routes::{nouns_in, route_to_room, route_to_thing};
use world::{Direction, Exit, ExitId, Thing};

use super::everyday::answer_everyday;
use super::following::{follow, go_with_followers};
use super::looking::look_at_pointed;
use super::offers::{suggest_doing_something, suggest_offers};
use super::suggestions::tell_route;
use crate::actions::hiding::need_to_be_in_view;
use crate::actions::moving::{NO_WAY, fail_to_pass};
use crate::actions::triggers::fire_handled;
use crate::commands::command::Command;
use crate::commands::table::any_command;
use crate::matching::Match;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::at_hand::exit_candidates;
use crate::view::choosing::choose;
use crate::view::consent::{Cause, Harm, keeps_original_rules, may_harm};
use crate::view::pointing::{Pointed, built_thing_named, exit_called, has_words, pointed_at};
use crate::view::room::exits_line;
use crate::view::sight::{Sight, word_for};
use crate::view::wording::always_worded;
use crate::words::{after_word, first_word, folded};

macro_rules! compass {
    ($word:literal, $short:literal) => {
        Command::new(&[$word, $short], "", |turn, _| take_exit(turn, $word, true))
            .help(concat!("Take the exit ", $word, "."), $word)
    };
}

pub const COMMANDS: &[Command] = &[
    Command::new(&["go"], "DIRECTION | to ROOM | back", go_named)
        .asks_with("ask-go")
        .not_while_hiding()
        .also(&["walk", "run", "step", "cross"])
        .help("Take an exit by its direction, its name, or the room next door that it leads to. There may be ne, nw, se, sw, in and out too.", "go north"),
    compass!("north", "n"),
    compass!("south", "s"),
    compass!("east", "e"),
    compass!("west", "w"),
    compass!("up", "u"),
    compass!("down", "d"),
    Command::added(&["enter"], "[PLACE]", enter)
        .help("Go in, or into a place next door.", "@enter shed"),
    Command::added(&["back", "return"], "", |turn, place| if place.is_empty() { go_back(turn) } else { go_named(turn, place) }).help("Go back to the room that you came from.", "@back"),
    Command::added(&["climb"], "[up | down] [THING]", climb).help("Climb by the only way up or down.", "@climb stairs"),
    Command::added(&["ascend"], "", |turn, _| take_exit(turn, "up", true)).help("Go up.", "@ascend"),
    Command::added(&["descend"], "", |turn, _| take_exit(turn, "down", true)).help("Go down.", "@descend"),
    Command::added(&["move"], "DIRECTION | THING", move_named).asks_with("ask-move").help("Take an exit, or try to shift something.", "@move north"),
    Command::added(&["exit"], "", |turn, _| go_out(turn)).help("Go out.", "@exit"),
    Command::added(&["follow", "unfollow"], "[PLAYER]", follow)
        .help("Walk behind a player who is here. On its own, stop following and being followed.", "@follow Aino"),
];

/// If several exits share an alias, the last has it.
fn aliased_exit(turn: &Turn, typed: &str) -> Option<ExitId> {
    // Every line is tried as an exit, and most rooms have no aliases.
    let typed = LazyCell::new(|| folded(typed));
    turn.world()
        .exits(turn.here())
        .rev()
        .find(|(_, exit)| exit.all_aliases().any(|alias| alias == *typed))
        .map(|(id, _)| id)
}

/// The original's six directions are always there, and any other only where it leads somewhere.
fn directed_exit(turn: &Turn, typed: &str) -> Option<ExitId> {
    let is_there = |id: &ExitId| id.direction.number().is_some() || turn.world().has::<Exit>(*id);
    let translated = || turn.direction_named(typed).map(|direction| turn.here().exit(direction));
    turn.world().find_exit(turn.here(), typed).or_else(translated).filter(is_there)
}

pub fn names_an_exit(turn: &Turn, line: &str) -> bool {
    let is_meant = |exit: &ExitId| !is_ambush(turn, *exit, line);
    aliased_exit(turn, line).filter(is_meant).or_else(|| directed_exit(turn, line).filter(is_meant)).is_some()
}

/// Whether the words name a direction, or an exit in any way that `go` understands.
pub fn is_a_way(turn: &Turn, words: &str) -> bool {
    turn.direction_named(&turn.bare_name(words)).is_some_and(|_| words.len() > 2)
        || names_an_exit(turn, words)
        || way_meant(turn, words) != Ok(None)
}

/// Whether the exit would carry the player into another area on a line that means something else, such as `look` or
/// another exit's direction. That is moving them, so it takes the consent that any move does.
fn is_ambush(turn: &Turn, id: ExitId, line: &str) -> bool {
    let Some(to) = turn.world().destination(id).filter(|to| turn.world().room(*to).area != turn.room().area) else {
        return false;
    };
    let is_for_walking = |command: &Command| COMMANDS.iter().any(|own| own.name() == command.name());
    let means_something_else = match turn.direction_named(line) {
        Some(direction) => direction != id.direction,
        None => any_command(&first_word(line).0.to_lowercase()).is_some_and(|command| !is_for_walking(command)),
    };
    // The builders of either room can give the exit its words.
    let may_move = |room| may_harm(turn, Cause::met_by(turn.me(), Thing::Room(room)), Harm::Move, turn.me());
    means_something_else && !(may_move(id.room) && may_move(to))
}

/// `as_verb` is false for a word that came after `go`.
pub fn take_exit(turn: &mut Turn, typed: &str, as_verb: bool) -> Outcome {
    need_to_be_in_view(turn)?;
    let is_named_after_go = !as_verb && turn.direction_named(typed).is_none();
    let aliased = aliased_exit(turn, typed).filter(|exit| is_named_after_go || !is_ambush(turn, *exit, typed));
    let named = aliased.or_else(|| directed_exit(turn, typed));
    let is_usable = |id: &ExitId| {
        let exit = turn.world().exit(*id);
        exit.to.is_some() && (aliased.is_some() || !exit.requires_alias) && (as_verb || !exit.requires_verb)
    };
    if let Some(exit) = named.filter(is_usable) {
        return go_through(turn, exit);
    }
    if fire_handled(turn, Thing::Room(turn.here()), "wrong dir", &[("direction", typed)])? {
        return Ok(());
    }
    if let Some(exit) = named.filter(|exit| turn.play().is_none() || turn.world().has::<Exit>(*exit)) {
        return fail_to_pass(turn, exit);
    }
    if let Some(exit) = way_meant(turn, typed)? {
        return go_through(turn, exit);
    }
    turn.tell_lines(always_worded(turn.markup_here(), &turn.room().exit_fail, None, turn.line(NO_WAY)));
    if (!as_verb || turn.play().is_some()) && !Sight::of(turn, turn.me()).is_dark {
        turn.tell(exits_line(Sight::of(turn, turn.me())));
    }
    Err(Stop::Failed)
}

/// In a play, a door that is in the way comes with a hint of how to open it.
fn go_through(turn: &mut Turn, exit: ExitId) -> Outcome {
    let was_closed = turn.world().exit_state(exit).closed;
    let went = go_with_followers(turn, exit);
    if was_closed
        && turn.play().is_some()
        && !suggest_offers(turn, &Pointed::Exit(exit))
        && turn.world().exit_state(exit).locked
    {
        let (world, key) = (turn.world(), turn.world().lock_of(exit));
        let in_view = Sight::of(turn, turn.me()).items().into_iter().find(|item| Some(world.item(*item).object) == key);
        turn.hint(message!("needs-its-key"));
        in_view.into_iter().for_each(|key| suggest_doing_something(turn, &Pointed::Item(key)));
    }
    went
}

fn enter(turn: &mut Turn, place: &str) -> Outcome {
    match place {
        "" => go_named(turn, "in"),
        _ if turn.play().is_some() => go_named(turn, place),
        _ => take_exit(turn, place, false),
    }
}

fn go_named(turn: &mut Turn, way: &str) -> Outcome {
    let is_about_stairs =
        turn.is_one_of("words-stairs", after_word(way, turn.words("words-before-name")).unwrap_or(way));
    let place = turn.bare_name(after_word(way, &["back"]).unwrap_or(way));
    let is_called = |direction, word| turn.direction_named(&place) == Some(direction) || place == word;
    let (is_out, is_in) = (is_called(Direction::Out, "outside"), is_called(Direction::In, "inside"));
    match way_meant(turn, way)? {
        None if names_an_exit(turn, way) => take_exit(turn, way, false),
        None if ["back", "back again", "backwards"].contains(&turn.bare_name(way).as_str()) => go_back(turn),
        None if is_about_stairs && !turn.rules().classic => climb(turn, way),
        None if keeps_original_rules(turn) => take_exit(turn, way, false),
        None if names_an_exit(turn, &place) => take_exit(turn, &place, false),
        None if is_out => go_out(turn),
        None if is_in => match exit_called(turn, "door") {
            Some(door) => take_listed_exit(turn, door),
            None => take_exit(turn, way, false),
        },
        None => match built_thing_named(turn, way)? {
            Some(Pointed::Exit(exit)) => take_listed_exit(turn, exit),
            // `go to the desk` needs no step, so the player gets the closer look that they are after.
            Some(thing) if turn.play().is_some() => look_at_pointed(turn, thing),
            _ => go_by_any_word(turn, way).unwrap_or_else(|| take_exit(turn, way, false)),
        },
        _ => take_exit(turn, way, false),
    }
}

/// In a play, one word of a longer line may name the way, or a room that the player knows. It gives None if none does.
fn go_by_any_word(turn: &mut Turn, line: &str) -> Option<Outcome> {
    turn.play()?;
    let sight = Sight::of(turn, turn.me());
    let ways: Vec<ExitId> = sight.ways_out().map(|(id, _)| id).chain(ways_by_touch(turn)).collect();
    let directed = line
        .split(' ')
        .filter(|word| word.len() > 2 || word.eq_ignore_ascii_case("up"))
        .filter_map(|word| turn.direction_named(word));
    let directed = directed.map(|direction| turn.here().exit(direction)).find(|exit| ways.contains(exit));
    let nouns = nouns_in(turn, line);
    let route = route_to_room(turn, &nouns).filter(|route| route.first_exit.is_some() || directed.is_none());
    let named = || nouns.iter().find_map(|word| way_meant(turn, word).ok()?);
    let exit = match &route {
        // An exit's own name is surer than a word that is only like a room's.
        Some(route) => route.first_exit.filter(|_| route.is_one_step()).map(|exit| named().unwrap_or(exit)),
        None => directed.or_else(named),
    };
    if let Some(exit) = exit {
        return Some(take_listed_exit(turn, exit));
    }
    let (route, is_to_a_thing) =
        route.map(|route| (route, false)).or_else(|| Some((route_to_thing(turn, &nouns)?, true)))?;
    if !tell_route(turn, &route, is_to_a_thing) {
        turn.tell(message!("there-already"));
        turn.tell(exits_line(Sight::of(turn, turn.me())));
    }
    Some(Err(Stop::Failed))
}

fn take_listed_exit(turn: &mut Turn, exit: ExitId) -> Outcome {
    let word = word_for(turn.world(), exit).unwrap_or_default().to_string();
    take_exit(turn, &word, true)
}

/// Gives the exits that can be felt in the dark.
fn ways_by_touch<'a>(turn: &'a Turn) -> impl Iterator<Item = ExitId> + 'a {
    let (world, is_dark) = (turn.world(), Sight::of(turn, turn.me()).is_dark);
    let exits =
        world.exits(turn.here()).filter(move |(id, exit)| is_dark && !world.is_hidden(*id) && !exit.requires_alias);
    exits.map(|(id, _)| id)
}

/// The way back is known in the dark too, as long as it is not hidden.
fn go_back(turn: &mut Turn) -> Outcome {
    let (world, previous) = (turn.world(), turn.session().previous_room);
    let leads_back = |id: &ExitId| previous.is_some() && world.destination(*id) == previous;
    let sight = Sight::of(turn, turn.me());

    let way_back = sight.ways_out().map(|(id, _)| id).chain(ways_by_touch(turn)).find(leads_back);
    match way_back {
        Some(exit) => take_listed_exit(turn, exit),
        None => {
            turn.warn(if previous.is_some() { message!("no-way-back") } else { message!("not-walked-yet") });
            turn.tell(exits_line(Sight::of(turn, turn.me())));
            Err(Stop::Failed)
        }
    }
}

fn move_named(turn: &mut Turn, words: &str) -> Outcome {
    let is_a_thing =
        !names_an_exit(turn, words) && way_meant(turn, words)?.is_none() && pointed_at(turn, words)?.is_some();
    is_a_thing.then(|| answer_everyday(turn, "move", words)).flatten().unwrap_or_else(|| go_named(turn, words))
}

pub fn climb(turn: &mut Turn, words: &str) -> Outcome {
    if names_an_exit(turn, words) || (!words.is_empty() && way_meant(turn, words)?.is_some()) {
        return take_exit(turn, words, false);
    }
    let name = turn.bare_name(after_word(words, turn.words("words-before-name")).unwrap_or(words));
    let is_a_way = |id: &ExitId| {
        let is_in_its_line = turn.world().exit(*id).line.lines().iter().any(|line| has_words(line, &name));
        name.is_empty() || is_in_its_line || name.split(' ').any(|noun| turn.is_one_of("words-stairs", noun))
    };
    let ways = Sight::of(turn, turn.me()).ways_out().map(|(id, _)| id);
    let wanted = turn.direction_named(first_word(words).0);
    let is_vertical = |id: &ExitId| {
        [Direction::Up, Direction::Down].contains(&id.direction) && wanted.is_none_or(|way| way == id.direction)
    };
    match ways.filter(is_vertical).filter(is_a_way).collect::<Vec<_>>()[..] {
        [] => {
            let elsewhere = pointed_at(turn, words)?.is_none().then(|| go_by_any_word(turn, words)).flatten();
            elsewhere.or_else(|| answer_everyday(turn, "climb", words)).unwrap_or_else(|| take_exit(turn, words, false))
        }
        [only] => take_listed_exit(turn, only),
        _ => go_by_any_word(turn, words).unwrap_or_else(|| Err(refusal!(message!("climb-which-way")))),
    }
}

/// For `go to the kitchen`, `go through the door` and `climb up the ladder`. Only what the room shows can be meant so.
fn way_meant(turn: &Turn, typed: &str) -> Outcome<Option<ExitId>> {
    let world = turn.world();
    let is_open_to_guessing = |id: ExitId| {
        let exit = world.exit(id);
        exit.is_passable()
            && (!exit.requires_verb && !exit.requires_alias
                || word_for(world, id).is_some_and(|word| word != world.exit_name(id)))
    };
    let mut candidates = exit_candidates(turn);
    candidates.retain(|candidate| is_open_to_guessing(candidate.id));
    for candidate in &mut candidates {
        let room = world.destination(candidate.id).map(|to| world.room(to));
        candidate
            .other_names
            .extend(room.into_iter().flat_map(|room| [room.key.as_str().into(), room.name.as_str().into()]));
    }
    let place = after_word(typed, &["back"]).unwrap_or(typed);
    let place = after_word(place, &["to", "into", "in", "inside", "through", "up", "down", "towards", "out"])
        .filter(|rest| !rest.is_empty() || !place.eq_ignore_ascii_case("inside"))
        .unwrap_or(place);
    let synonyms = [("inside", "in"), ("outside", "out"), ("upstairs", "up"), ("downstairs", "down")];
    let place = synonyms.iter().find(|(word, _)| word.eq_ignore_ascii_case(place)).map_or(place, |(_, way)| way);
    // A direction is never the start of a room's name.
    let direction = turn
        .direction_named(&turn.bare_name(place))
        .or_else(|| Direction::from_typed(first_word(typed).0).filter(|_| place.is_empty()));
    let by_direction = |direction| candidates.iter().map(|candidate| candidate.id).find(|id| id.direction == direction);
    let by_first_word = || Direction::from_typed(first_word(typed).0).and_then(by_direction);
    match direction.map_or_else(|| choose(turn, place, &candidates), |direction| by_direction(direction).into()) {
        Match::None => Ok(by_first_word()),
        found => found.require(place, "").map(Some),
    }
}

/// Leaves by the way out, or by the only way that there is. In a play the only door will do too.
pub fn go_out(turn: &mut Turn) -> Outcome {
    let ways: Vec<ExitId> = Sight::of(turn, turn.me()).ways_out().map(|(id, _)| id).collect();
    let door = exit_called(turn, turn.language().words("words-door").first()).filter(|_| turn.play().is_some());
    match (&ways[..], door) {
        _ if names_an_exit(turn, "out") => take_exit(turn, "out", false),
        (&[only], _) | (_, Some(only)) => take_listed_exit(turn, only),
        ([], _) if turn.play().is_some() && Sight::of(turn, turn.me()).is_dark => go_back(turn),
        _ => {
            turn.tell(exits_line(Sight::of(turn, turn.me())));
            turn.warn(message!("leave-which-way"));
            Err(Stop::Failed)
        }
    }
}
