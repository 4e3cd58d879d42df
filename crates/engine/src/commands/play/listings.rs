//! Lists of players, and of things by owner.

use text::Table;
use world::{ObjectId, Owner, Person, PersonId, Privileges, Seen, SpellId, Thing};

use crate::commands::command::Command;
use crate::commands::paging::{page_at, split_page, tell_page};
use crate::matching::keyword;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::any_persons;
use crate::view::rights::room_is_open_knowledge;
use crate::words::first_word;

pub const COMMANDS: &[Command] = &[
    Command::new(&["who"], "[players | monsters | all]", who).of_the_account().help("List who is playing now.", "who"),
    Command::new(&["players"], "[players | monsters | all]", players)
        .not_in_plays()
        .in_english()
        .help("List every character, playing or not.", "players"),
    Command::new(&["whois"], "PEOPLE", whois)
        .not_in_plays()
        .asks("Who is who? ")
        .in_english()
        .help("Show the account behind a name.", "whois Aino"),
    Command::new(&["rooms"], "[OWNER]", list_rooms)
        .not_in_plays()
        .in_english()
        .help("List your rooms, or those of an account, public, disowned, system or all.", "rooms public"),
    Command::new(&["objects"], "[OWNER]", |turn, owner| list_things(turn, "object", owner))
        .not_in_plays()
        .in_english()
        .help("List objects by owner.", "objects"),
    Command::new(&["monsters"], "[OWNER]", |turn, owner| list_things(turn, "monster", owner))
        .not_in_plays()
        .in_english()
        .help("List monsters by owner.", "monsters"),
    Command::new(&["spells"], "[OWNER]", |turn, owner| list_things(turn, "spell", owner))
        .not_in_plays()
        .in_english()
        .help("List spells by owner.", "spells"),
    Command::new(&["list"], "KIND [OWNER]", list)
        .not_in_plays()
        .asks("List rooms, objects, monsters, spells or players? ")
        .in_english()
        .help("The same as rooms, objects, monsters, spells or players.", "list objects public"),
];

/// Whether a listing has players, and whether it has monsters.
fn kinds(argument: &str) -> Outcome<(bool, bool)> {
    let argument = argument.to_lowercase();
    let all = argument.split([' ', ',']).any(|word| word == "all");
    let kinds = (
        all || argument.is_empty()
            || argument.contains("pla")
            || argument.contains("here")
            || argument.contains("online"),
        all || argument.contains("mon"),
    );
    require!(kinds != (false, false), message!("who-which"));
    Ok(kinds)
}

fn who(turn: &mut Turn, argument: &str) -> Outcome {
    let (argument, number) = split_page(argument);
    let (players, monsters) = kinds(argument)?;
    let mut persons = if players { turn.connected_players() } else { Vec::new() };
    if monsters {
        let running = |person: &Person| person.program.is_some_and(|program| turn.world().program(program).runnable);
        persons.extend(turn.world().persons().filter(|(_, person)| running(person)).map(|(id, _)| id));
    }
    let sees_all = turn.privileges_of(turn.me()).has_any(Privileges::POOF | Privileges::OWNER);
    let mut table = turn.table([message!("heading-account"), message!("heading-name"), message!("heading-where")]);
    let page = page_at(number, persons);
    for &person in &page.rows {
        let game = turn
            .session_of(person)
            .settings
            .door
            .as_ref()
            .map(|title| turn.language().text(message!("doing-playing", title)));
        let place = game.unwrap_or_else(|| place_shown(turn, person, |_| sees_all));
        table.row([account_shown(turn, person), turn.name_of(person), place]);
    }
    turn.heading(message!("who-heading", time = turn.local_time().to_string()));
    tell_page(turn, &page, table, message!("nobody"), &format!("who {argument}"));
    turn.show_deed(message!("who"));
    Ok(())
}

fn players(turn: &mut Turn, argument: &str) -> Outcome {
    let (argument, number) = split_page(argument);
    let (players, monsters) = kinds(argument)?;
    let privileges = turn.privileges_of(turn.me());
    let sees = |owner: &Owner| {
        privileges.has(Privileges::MANAGER)
            || (privileges.has_any(Privileges::POOF | Privileges::OWNER) && *owner != Owner::System)
    };
    let mut table = Table::new(&["Account", "Name", "Described", "Last played", "Where"]);
    let listed = turn.world().persons().filter(|(_, person)| if person.is_monster() { monsters } else { players });
    let page = page_at(number, listed.map(|(id, _)| id));
    for &id in &page.rows {
        let person = turn.world().person(id);
        let last_played =
            turn.world().read::<Seen>(id).last_played.map_or("never".to_string(), |time| time.to_string());
        let last_played = if turn.is_connected(id) { "playing now".to_string() } else { last_played };
        let described = if person.description.is_written() { "yes" } else { "" };
        table.row([
            account_shown(turn, id),
            person.name.clone(),
            described.to_string(),
            last_played,
            place_shown(turn, id, sees),
        ]);
    }
    tell_page(turn, &page, table, "Nobody.", &format!("players {argument}"));
    turn.notice("consults the list of players.");
    Ok(())
}

/// For a monster, its owner.
fn account_shown(turn: &Turn, person: PersonId) -> String {
    turn.world()
        .person(person)
        .user
        .clone()
        .unwrap_or_else(|| format!("({})", turn.world().owner_of(Thing::Monster(person))))
}

fn place_shown(turn: &Turn, person: PersonId, sees: impl Fn(&Owner) -> bool) -> String {
    let id = turn.world().body(person).room;
    let room = turn.world().room(id);
    if room_is_open_knowledge(turn, id) || sees(&room.owner) {
        room.name.clone()
    } else {
        turn.language().text(message!("place-not-known"))
    }
}

fn whois(turn: &mut Turn, list: &str) -> Outcome {
    let mut table = Table::default();
    for person in any_persons(turn, list)?.into_iter().map(|id| turn.world().person(id)) {
        table.row([
            person.name.clone(),
            person.user.as_ref().map_or("is a monster".to_string(), |user| format!("is the account {user}")),
        ]);
    }
    turn.tell_listing(table, "Nobody.");
    Ok(())
}

fn list(turn: &mut Turn, argument: &str) -> Outcome {
    let (word, rest) = first_word(argument);
    match keyword(word, &["rooms", "objects", "monsters", "spells", "players"]) {
        Some("rooms") => list_rooms(turn, rest),
        Some("players") => players(turn, rest),
        Some(plural) => list_things(turn, plural.trim_end_matches('s'), rest),
        None => refuse!("You can list rooms, objects, monsters, spells or players."),
    }
}

/// None stands for every owner. `enough` are the privileges of which one opens the private lists.
fn owner_to_list(turn: &Turn, typed: &str, enough: Privileges) -> Outcome<Option<Owner>> {
    let account = turn.world().known_user(typed).map(Owner::User);
    let owner = match keyword(typed, &["public", "disowned", "system"]) {
        _ if typed.is_empty() => Some(turn.as_owner()),
        _ if typed == "*" || typed.eq_ignore_ascii_case("all") => None,
        _ if account.is_some() => account,
        Some("public") => Some(Owner::Public),
        Some("disowned") => Some(Owner::Disowned),
        Some(_) => Some(Owner::System),
        None => refuse!("Give an account, or public, disowned, system or all."),
    };
    let open =
        owner.as_ref().is_some_and(|owner| matches!(owner, Owner::Public | Owner::Disowned) || owner.is(turn.user()));
    require!(
        open || turn.privileges_of(turn.me()).has_any(enough),
        "You may list only your own, public and disowned things."
    );
    Ok(owner)
}

fn things_of(turn: &Turn, noun: &str, owner: Option<&Owner>) -> Vec<Thing> {
    let mut things: Vec<Thing> =
        owner.map_or_else(|| turn.world().things().collect(), |owner| turn.world().owned(owner).collect());
    things.retain(|thing| thing.noun() == noun);
    things
}

fn list_rooms(turn: &mut Turn, typed: &str) -> Outcome {
    let (typed, page_number) = split_page(typed);
    let owner = owner_to_list(turn, typed, Privileges::OWNER | Privileges::POOF)?;
    let mut rooms = things_of(turn, "room", owner.as_ref());
    if owner.is_none() {
        rooms.sort_by_cached_key(|room| turn.world().owner_of(*room));
    }
    let mut table = Table::new(&["Owner", "Room"]);
    let page = page_at(page_number, rooms);
    for &room in &page.rows {
        table.row([turn.world().owner_of(room).to_string(), turn.world().name_of(room).to_string()]);
    }
    tell_page(turn, &page, table, "There are no such rooms.", &format!("rooms {typed}"));
    Ok(())
}

fn list_things(turn: &mut Turn, noun: &str, typed: &str) -> Outcome {
    let (typed, page_number) = split_page(typed);
    let owner = owner_to_list(turn, typed, Privileges::OWNER)?;
    let mut table = Table::new(&["Number", "Owner", "Name"]);
    let page = page_at(page_number, things_of(turn, noun, owner.as_ref()));
    for &thing in &page.rows {
        let (Thing::Object(ObjectId(number)) | Thing::Monster(PersonId(number)) | Thing::Spell(SpellId(number))) =
            thing
        else {
            continue;
        };
        let runs = noun == "monster"
            && turn.world().program_of(thing).is_some_and(|program| turn.world().program(program).runnable);
        let name = format!("{}{}", turn.world().name_of(thing), if runs { " (running)" } else { "" });
        table.row([number.to_string(), turn.world().owner_of(thing).to_string(), name]);
    }
    tell_page(turn, &page, table, format!("There are no such {noun}s."), &format!("{noun}s {typed}"));

    let all = things_of(turn, noun, None);
    let [public, disowned, system] =
        [Owner::Public, Owner::Disowned, Owner::System].map(|class| things_of(turn, noun, Some(&class)).len());
    turn.charge_for_lines(all.len() / 100);
    let private = all.len() - public - disowned - system;
    let total = text::count(all.len(), noun);
    turn.hint(format!(
        "The world has {total}: {public} public, {disowned} disowned, {system} the system's and {private} players'."
    ));
    Ok(())
}
