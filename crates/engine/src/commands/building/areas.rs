//! Areas: making, sharing, closing and deleting them.

use text::Table;
use world::{AreaId, Namespace, Thing};

use super::one_line::change_field;
use super::ownership::hand_over;
use super::recall::{recall, tidy};
use super::show::delete_and_tell;
use super::start::{reset, take_start, tell_of_differences};
use crate::actions::moving::teleport;
use crate::commands::command::Command;
use crate::commands::paging::{search_in, split_page, tell_page};
use crate::edit::fields::value::Value;
use crate::edit::target::Target;
use crate::matching::by_prefix;
use crate::operations::Operation;
use crate::operations::areas::{AreaRow, ListAreas, area_row, describe_area, set_membership};
use crate::operations::create::create_area;
use crate::operations::delete::need_to_delete;
use crate::operations::paging::Search;
use crate::outcome::Outcome;
use crate::runtime::{OpenQuestion, Turn};
use crate::view::names::{any_area, any_room, any_thing};
use crate::view::players::user_named;
use crate::view::rights::{controls, need_ownership};
use crate::words::{first_word, is_yes};

pub const COMMANDS: &[Command] = &[
    Command::added(&["area"], "[new NAME | share PLAYER | unshare PLAYER | closed | open | entrance | adopt KIND NAME | start | reset | recall [THING] | tidy | delete]", area).help(
        "Describe this room's area, or make, share, close or delete one. start takes it as it stands for how it begins, and reset puts it back to that. recall fetches its things back from wherever they have got to, and tidy sends strangers' things home. Names need be unique only within an area, and its members can change all that is in it.",
        "@area new Castle",
    ),
    Command::added(&["areas"], "[PLAYER] [page NUMBER]", list_areas).help("List the areas that can be visited, or one player's.", "@areas"),
];

fn area(turn: &mut Turn, argument: &str) -> Outcome {
    let (id, (word, rest)) = (turn.room().area, first_word(argument));
    let set = |turn: &mut Turn, area: AreaId, field: &str, value: String| {
        change_field(turn, Target::Area(area), Target::Area(area).field(field)?, Value::of(value))
    };
    let named = |turn: &Turn| if rest.is_empty() { Ok(id) } else { any_area(turn, rest) };
    match word.to_lowercase().as_str() {
        "" => tell_of_area(turn, id),
        "new" => turn.given_or_ask(rest, "What is the new area called? ", new_area),
        "share" => turn.given_or_ask(rest, "Share it with whom? ", move |turn, name| set_member(turn, id, name, true)),
        "unshare" => {
            turn.given_or_ask(rest, "Stop sharing it with whom? ", move |turn, name| set_member(turn, id, name, false))
        }
        "closed" | "close" => set(turn, named(turn)?, "closed", "yes".into()),
        "open" => set(turn, named(turn)?, "closed", "no".into()),
        "entrance" => {
            let room = if rest.is_empty() { turn.here() } else { any_room(turn, rest)? };
            set(turn, turn.world().room(room).area, "entrance", turn.world().full_name(Thing::Room(room)))
        }
        "adopt" => adopt(turn, id, rest),
        "start" => take_start(turn, named(turn)?),
        "reset" => reset(turn, named(turn)?),
        "recall" => recall(turn, rest),
        "tidy" => tidy(turn, named(turn)?),
        "delete" => ask_to_delete(turn, named(turn)?),
        _ => tell_of_area(
            turn,
            any_area(turn, argument).map_err(|_| refusal!("There is no such area or option. See: help @area"))?,
        ),
    }
}

/// Returns words such as "3 rooms, 1 object and 2 monsters".
fn contents_of(area: &AreaRow) -> String {
    let counts: Vec<String> = area.contents.iter().map(|kind| text::count(kind.count, kind.kind)).collect();
    if counts.is_empty() { "nothing".to_string() } else { text::joined(&counts, "and") }
}

fn tell_of_area(turn: &mut Turn, id: AreaId) -> Outcome {
    let area = describe_area(turn, id);
    turn.heading(format!("The area {}", area.area));
    turn.tell(Table::plain(&[
        ["Owner", &area.owner],
        ["Members", &if area.members.is_empty() { "none".to_string() } else { text::joined(&area.members, "and") }],
        ["Entrance", area.entrance.as_deref().unwrap_or("none")],
        ["Visitors", if area.is_closed { "kept out" } else { "welcome" }],
        ["Holds", &contents_of(&area)],
    ]));
    if controls(turn, Thing::Area(id)) {
        tell_of_differences(turn, id);
    }
    Ok(())
}

fn list_areas(turn: &mut Turn, argument: &str) -> Outcome {
    let (name, _) = split_page(argument);
    let account = (!name.is_empty()).then(|| user_named(turn, name)).transpose()?;
    let page = ListAreas { account, search: Search { words: None, ..search_in(argument) } }.run(turn)?;
    let mut table = Table::new(&["Area", "Rooms", "Entrance", "Shared with"]);
    for row in &page.rows {
        let entrance = row.entrance.clone().unwrap_or_default() + if row.is_closed { " (closed)" } else { "" };
        table.row([&row.area, &row.rooms.to_string(), &entrance, &row.members.join(", ")]);
    }
    tell_page(turn, &page, table, "There are no such areas. To make one: @area new NAME", &format!("@areas {name}"));
    if page.total > 0 {
        turn.hint("To go to one, type @visit and its name.");
    }
    Ok(())
}

fn new_area(turn: &mut Turn, name: &str) -> Outcome {
    let room = create_area(turn, name)?;
    let full_name = turn.world().area(turn.world().room(room).area).name.clone();
    turn.tell(format!("You make the area {full_name}. What you build here joins it."));
    teleport(turn, room)?;
    turn.suggest("To describe this room: ", "set room primary Wind whistles round the bare walls.");
    turn.hint(format!("Others come with @visit {full_name}, and @area share PLAYER lets a friend build here too."));
    Ok(())
}

fn set_member(turn: &mut Turn, id: AreaId, name: &str, is_member: bool) -> Outcome {
    let user = user_named(turn, name)?;
    set_membership(turn, id, &user, is_member)?;
    let now = if is_member { "now" } else { "no longer" };
    turn.tell(format!("{user} can {now} build in {}.", turn.world().area(id).name));
    Ok(())
}

fn adopt(turn: &mut Turn, area: AreaId, argument: &str) -> Outcome {
    require!(turn.world().area(area).includes(turn.user()), "This area is neither yours nor shared with you.");
    let (kind, name) = first_word(argument);
    let kinds = [Namespace::Room, Namespace::Object, Namespace::Person, Namespace::Spell, Namespace::Library];
    let kind = by_prefix(kind, kinds.map(|kind| (kind, kind.thing(0).noun()))).one().filter(|_| !name.is_empty());
    let thing =
        any_thing(turn, kind.ok_or_else(|| refusal!("Give its kind and name, as in: @area adopt object lamp"))?, name)?;
    let (what, area_name) = (turn.world().describe(thing), turn.world().area(area).name.clone());
    require!(turn.world().area_of(thing) != area, "This area has the {what} already.");
    need_ownership(turn, thing)?;
    hand_over(turn, thing, area, &format!("moved to {area_name}"))?;
    turn.tell(format!("The {what} is now in the area {area_name}."));
    Ok(())
}

fn ask_to_delete(turn: &mut Turn, id: AreaId) -> Outcome {
    need_to_delete(turn, Target::Area(id))?;
    let area = area_row(turn.world(), id);
    let question = format!("Delete the area {}, with {} (y/n)? ", area.area, contents_of(&area));
    turn.open(OpenQuestion::new(question, move |turn, answer| match is_yes(answer) {
        true => delete_and_tell(turn, Target::Area(id)),
        false => turn.never_mind(),
    }))
}
