//! Using an item, which may start a fight, a vision or a game.

use language::{Message, Noun};
use text::Table;
use world::{Boards, ItemId, Object, ObjectId, ObjectKind, Place, RoomId, ScoreBoard, Subject, Thing};

use super::crystal::start_gazing;
use super::fighting::{fail_to_use, is_wielding, start_fighting};
use super::plays::play_game;
use super::spells::read_book;
use super::triggers::{fire, react, veto, would_handle};
use crate::outcome::{Outcome, Stop};
use crate::output::Output;
use crate::runtime::Turn;
use crate::runtime::event::Event;
use crate::view::games::board_rows;
use crate::view::limited_lines::{NOT_FOR_A_BUILDER_TO_CHOOSE, need_to_handle, need_unconfined_line};
use crate::view::markup::Markup;
use crate::view::nouns::item_noun;
use crate::view::wording::written;

/// A door that is always installed, and shows the high scores.
pub const SCORE_BOARD: &str = "scores";

pub fn use_item(turn: &mut Turn, item: ItemId) -> Outcome {
    let id = turn.world().item(item).object;
    let (object, noun) = (turn.world().share::<Object>(id), item_noun(turn.world(), item));
    need_to_handle(turn, Subject::Item(item))?;
    if object.kind == ObjectKind::Weapon {
        need_unconfined_line(turn)?;
    }
    // A game or a vision takes the lines that the player types next, so only the player can start one.
    let takes_over = object.door.is_some() || matches!(object.kind, ObjectKind::Weapon | ObjectKind::Crystal);
    require!(!(takes_over && turn.is_performing()), NOT_FOR_A_BUILDER_TO_CHOOSE);
    if let Some(obstacle) = obstacle_to_using(turn, id, &object, &noun) {
        fail_to_use(turn, id, obstacle);
        return Err(Stop::Failed);
    }
    veto(turn, &Event::Use(item))?;
    if object.kind == ObjectKind::Weapon {
        react(turn, Event::Use(item))?;
        return start_fighting(turn, id);
    }
    let start = turn.savepoint();
    let has_own_effect = object.door.is_some() || matches!(object.kind, ObjectKind::Book | ObjectKind::Crystal);
    let is_scripted = would_handle(turn.world(), Thing::Object(id), "use succeed");
    turn.tell_lines(written(Markup::of_area(turn, object.area), &object.use_success, None));
    match object.kind {
        ObjectKind::Crystal if turn.world().holds(turn.me(), Some(id)) => {
            return react(turn, Event::Use(item)).and_then(|()| start_gazing(turn, id));
        }
        ObjectKind::Crystal => turn.warn(message!("crystal-not-held", item = &noun)),
        ObjectKind::Book => read_book(turn, id),
        _ => {}
    }
    fire(turn, Thing::Object(id), "use succeed", &[])?;
    react(turn, Event::Use(item))?;
    if !has_own_effect
        && !is_scripted
        && !object.use_success.is_written()
        && turn.lines_since(start) == 0
        && !turn.is_being_asked(turn.me())
    {
        turn.tell(message!("use-no-effect", item = noun));
    }
    let opened = object.door.as_ref().map_or(Ok(()), |door| open_door(turn, door));
    // What the use has done so far stands.
    let stop = opened.is_err().then_some(Stop::Failed);
    turn.report(opened);
    stop.map_or(Ok(()), Err)
}

fn obstacle_to_using(turn: &Turn, id: ObjectId, object: &Object, item: &Noun) -> Option<Message> {
    let needs_skill = matches!(object.kind, ObjectKind::Weapon | ObjectKind::Book);
    if object.use_needs.is_some() && !turn.world().holds(turn.me(), object.use_needs) {
        Some(message!("use-needs", item))
    } else if object.use_place.is_some_and(|place| place != turn.here()) {
        Some(message!("use-wrong-place", item))
    } else if needs_skill && object.experience > turn.person().experience {
        Some(message!("use-needs-experience", item))
    } else if object.kind == ObjectKind::Weapon && !is_wielding(turn, id) {
        Some(message!("use-needs-wielding", item))
    } else {
        None
    }
}

pub fn open_door(turn: &mut Turn, name: &str) -> Outcome {
    if name == SCORE_BOARD {
        show_scores(turn, "");
        return Ok(());
    }
    let door = turn.doors().iter().find(|door| door.name == name);
    if let Some(area) = turn.world().find_area(name).filter(|_| door.is_none() && turn.play().is_none()) {
        return play_game(turn, area, false);
    }
    let title = door.map(|door| door.title.clone()).ok_or_else(|| refusal!(message!("game-not-here", name)))?;
    turn.show_deed(message!("game-starts", title));
    turn.session_mut()?.settings.door = Some(title);
    turn.send(turn.me(), Output::OpenDoor(name.to_string()));
    Ok(())
}

/// What was typed, and the titles of the games that it names by a door or by an object that is one.
fn titles_behind<'a>(turn: &'a Turn, typed: &'a str) -> Vec<&'a str> {
    let (world, lowered) = (turn.world(), typed.to_lowercase());
    let rooms = [turn.here(), RoomId::START].into_iter();
    let objects = rooms.flat_map(|room| world.contents(Place::Floor(room))).map(|item| world.object_of(item));
    let named = objects.filter(|object| object.key == lowered || object.key.split(' ').any(|word| word == lowered));
    let doors: Vec<&str> = named.filter_map(|object| object.door.as_deref()).chain([lowered.as_str()]).collect();
    let games = turn.doors().iter().filter(|door| doors.contains(&door.name.as_str()));
    games.map(|door| door.title.as_str()).chain([typed]).collect()
}

/// The games' tables, then the boards that this area's scripts keep. A game goes by its title or its door's name.
pub fn show_scores(turn: &mut Turn, game: &str) {
    let squeezed = |name: &str| name.to_lowercase().replace(|letter: char| !letter.is_alphanumeric(), "");
    let (world, wanted) = (turn.world(), squeezed(game));
    let titles = titles_behind(turn, game);
    let is_meant = |board: &&ScoreBoard| titles.iter().any(|title| board.table.answers_to(&board.key, title));
    let boards = world.all::<ScoreBoard>().map(|(_, board)| board).filter(is_meant);
    let mut tables: Vec<(String, Table)> =
        boards.map(|board| (board.table.title.clone(), board.table.to_table())).collect();
    tables.sort_by(|one, other| one.0.cmp(&other.0));
    let area = turn.room().area;
    let of_other_plays = turn.play().into_iter().flat_map(|play| play.boards.keys());
    let names: std::collections::BTreeSet<&String> =
        world.read::<Boards>(area).boards.keys().chain(of_other_plays).collect();
    for name in names.into_iter().filter(|name| squeezed(name).contains(&wanted)) {
        let mut table = turn.table([message!("heading-place"), message!("heading-name"), message!("heading-points")]);
        let rows = board_rows(turn, area, name).into_iter().take(10);
        (1..)
            .zip(rows)
            .for_each(|(place, (player, points))| table.row([place.to_string(), player, points.to_string()]));
        tables.push((text::capitalised(name), table));
    }
    if tables.is_empty() {
        let has_others = !wanted.is_empty() && world.count::<ScoreBoard>() > 0;
        turn.tell(match has_others {
            true => message!("no-high-score-at", game = text::cut(game, 40)),
            false => message!("no-high-score"),
        });
    }
    for (title, table) in tables {
        turn.heading(title);
        turn.tell(table);
    }
}
