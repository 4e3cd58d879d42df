//! Finding a game, playing it and remixing it.

use language::Value;
use text::Style;
use world::Ending;

use crate::commands::command::Command;
use crate::commands::paging::{search_in, split_page, tell_page_number};
use crate::commands::play::using::{names_something_to_use, use_named};
use crate::operations::Operation;
use crate::operations::shelf::{ListShelf, PlayGame, RemixGame, ShelfEntry, ShelvedGame};
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::games::game_called;
use crate::words::{after_word, around_word, before_word, first_word, unquoted};

pub const COMMANDS: &[Command] = &[
    Command::added(&["games", "shelf"], "[WORDS]", list_games)
        .of_the_account()
        .help("Show the shelf: every game that you can play, and how far you have come in it.", "@games"),
    Command::added(&["play"], "GAME [with PLAYERS | alone] | with PLAYER", play).of_the_account().asks_with("server-ask-play").help(
        "Begin a private play of a game, or carry on with it. With players, invite up to seven others into one play; \
         `@play with Ann` accepts. A thing at hand of that name is used instead.",
        "@play ann/castle with Bea, Cy",
    ),
    Command::added(&["remix"], "GAME [NAME]", remix)
        .of_the_account()
        .asks("Remix which game? ")
        .in_english().help("Get a copy of a game as an area of your own, if its author allows that.", "@remix ann/castle"),
];

fn list_games(turn: &mut Turn, argument: &str) -> Outcome {
    let page = ListShelf { search: search_in(argument) }.run(turn)?;
    if page.rows.is_empty() {
        turn.tell(if argument.is_empty() { message!("server-shelf-empty") } else { message!("server-shelf-no-match") });
    }
    let (built_in, published): (Vec<&ShelfEntry>, Vec<&ShelfEntry>) =
        page.rows.iter().partition(|entry| entry.game.is_none());
    for entry in published {
        entry.game.iter().for_each(|game| tell_game(turn, entry, game));
    }
    if !built_in.is_empty() {
        turn.heading(message!("server-shelf-built-in"));
    }
    for entry in built_in {
        turn.suggest(&format!("  {}: ", entry.title), format!("@play {}", entry.name));
    }
    tell_page_number(turn, &page, &format!("@games {}", split_page(argument).0));
    Ok(())
}

fn tell_game(turn: &mut Turn, entry: &ShelfEntry, game: &ShelvedGame) {
    let (title, author, source) = (Value::styled(Style::Strong, &entry.title), &game.author, &game.remixed_from);
    turn.tell(if source.is_empty() {
        message!("server-shelf-game", title, author)
    } else {
        message!("server-shelf-remix", title, author, source)
    });
    game.blurb.lines().for_each(|line| turn.tell(format!("  {line}")));
    let progress = match &game.progress {
        Some(play) if play.ending == Some(Ending::Lost) && !game.has_won => {
            Some(message!("server-shelf-lost", with = &play.with))
        }
        Some(play) if play.ending.is_none() => {
            Some(message!("server-shelf-begun", moves = play.moves, with = &play.with))
        }
        _ => game.has_won.then_some(message!("server-shelf-won")),
    };
    let (language, counts) =
        (turn.language(), message!("server-shelf-counts", played = game.played, finished = game.finished));
    let sentences: Vec<String> = [counts].into_iter().chain(progress).map(|sentence| language.text(sentence)).collect();
    turn.suggest(&format!("  {} ", sentences.join(" ")), format!("@play {}", entry.name));
    for name in &game.invited_by {
        turn.suggest(
            &format!("  {} ", language.text(message!("server-shelf-invited", name))),
            format!("@play with {name}"),
        );
    }
    if game.link_awaits_manager {
        turn.suggest("  Its link for guests has yet to be allowed: ", format!("@publish link {}", entry.name));
    }
}

fn play(turn: &mut Turn, argument: &str) -> Outcome {
    if !turn.is_away_in_play(turn.me()) && names_something_to_use(turn, argument) {
        return use_named(turn, argument);
    }
    // A title may itself hold "with".
    let is_title = game_called(turn, argument).is_ok();
    let split =
        after_word(argument, &["with"]).map(|names| ("", names)).or_else(|| around_word(argument, &["with"]).last());
    let (game, names) = split.filter(|(game, _)| game.is_empty() || !is_title).unwrap_or((argument, ""));
    let alone = before_word(game, &["alone"]).filter(|_| !is_title);
    let names = names.split(',').flat_map(|names| names.split(" and ")).map(str::trim).filter(|name| !name.is_empty());
    let request = PlayGame {
        game: Some(unquoted(alone.unwrap_or(game)).into()),
        with: Some(names.map(String::from).collect()),
        alone: Some(alone.is_some()),
    };
    request.run(turn)
}

fn remix(turn: &mut Turn, argument: &str) -> Outcome {
    let (game, name) = match game_called(turn, argument) {
        Err(Stop::Refused(_)) => {
            argument.strip_prefix('"').and_then(|rest| rest.split_once('"')).unwrap_or(first_word(argument))
        }
        _ => (argument, ""),
    };
    let area = RemixGame { game: game.into(), name: Some(unquoted(name.trim()).into()) }.run(turn)?;
    turn.tell(format!("You have a copy of your own now, the area {area}. Change whatever you like in it."));
    let leave = if turn.is_away_in_play(turn.me()) {
        "To go there, leave this game with @hall and type: "
    } else {
        "To go there: "
    };
    turn.suggest(leave, format!("@visit {area}"));
    Ok(())
}
