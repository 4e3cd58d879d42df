//! A player's own name, description, health and score.

use world::{Person, PersonId, Privileges, Text};

use crate::actions::presence::quit;
use crate::commands::building::editor::edit_text;
use crate::commands::command::Command;
use crate::edit::record::record_edit;
use crate::outcome::Outcome;
use crate::runtime::session::Activity;
use crate::runtime::{CROWD, Turn};
use crate::view::facts::status_lines;
use crate::view::markup::Markup;
use crate::view::names::{any_persons, free_person_name, level_named, match_person};
use crate::view::people::{condition, is_protected, rank};
use crate::view::sanctions::need_a_voice;
use crate::view::wording::always_worded;

pub const COMMANDS: &[Command] = &[
    Command::new(&["name"], "[NAME]", rename)
        .not_in_plays()
        .private()
        .in_english()
        .help("Show or change the name that others see. Your login stays the same.", "name Aino the Bold"),
    Command::new(&["self"], "[PEOPLE]", describe_self).not_in_plays().private().in_english().help(
        "Write your description in the editor, or read someone else's. `set self TEXT` does it in one line.",
        "self",
    ),
    Command::new(&["health"], "", health).help("Show how you are.", "health"),
    Command::new(&["score"], "[NAME | LEVEL | all]", score).help("Show experience and level.", "score all"),
    Command::new(&["debug"], "", toggle_debug)
        .not_in_plays()
        .private()
        .in_english()
        .help("Show each script label that runs for you, or stop showing them.", "debug"),
    Command::new(&["quit"], "", leave_the_game).of_the_account().also(&["logout"]).private().help(
        "Leave the game. Your character is kept. Most of what you carry falls to the floor, and you are told what.",
        "quit",
    ),
];

fn leave_the_game(turn: &mut Turn, _: &str) -> Outcome {
    quit(turn);
    Ok(())
}

fn rename(turn: &mut Turn, typed: &str) -> Outcome {
    let old = turn.name();
    if typed.is_empty() {
        turn.tell(format!("You are called {old}."));
        return Ok(());
    }
    need_a_voice(turn)?;
    let name = free_person_name(turn, typed, Some(turn.me()), None)?;
    turn.edit(turn.me(), |person: &mut Person| person.name = name.clone());
    turn.tell(format!("You are now called {name}."));
    if !turn.body().is_hiding() {
        turn.tell_listeners(format!("{old} is now called {name}."));
    }
    Ok(())
}

fn describe_self(turn: &mut Turn, list: &str) -> Outcome {
    if list.is_empty() {
        turn.tell("Write what others see when they look at you.");
        let description = turn.person().description.clone();
        return edit_text(turn, &description, Activity::shielded("changing their appearance"), set_description);
    }
    for person in any_persons(turn, list)?.into_iter().take(CROWD) {
        let (name, description) = (turn.name_of(person), turn.world().person(person).description.clone());
        turn.tell_lines(always_worded(
            Markup::of_person(turn, person),
            &description,
            None,
            format!("{name} has no description.").into(),
        ));
        if description.is_written() {
            turn.notice(format_args!("reads about {name}."));
        }
    }
    Ok(())
}

pub fn set_description(turn: &mut Turn, description: Text) -> Outcome {
    need_a_voice(turn)?;
    let start = turn.savepoint();
    turn.edit(turn.me(), |person: &mut Person| person.description = description);
    record_edit(turn, "changed their own description".to_string(), None, &turn.changes_since(start));
    turn.tell("Your description is set.");
    Ok(())
}

fn health(turn: &mut Turn, _: &str) -> Outcome {
    let (health, maximum) = (turn.body().health, turn.level_of(turn.me()).health);
    turn.tell(message!("health", health, maximum, condition = condition(turn, turn.me())));
    Ok(())
}

fn score(turn: &mut Turn, subject: &str) -> Outcome {
    let everyone = subject == "*" || turn.is_one_of("words-every", subject);
    let named = if subject.is_empty() { Some(turn.me()) } else { match_person(turn, subject).one() };
    let mut persons: Vec<PersonId> = named.filter(|_| !everyone).into_iter().collect();
    if persons.is_empty() {
        let level = level_named(turn, subject);
        require!(everyone || level.is_some(), message!("score-of-whom"));
        let on_level = |person: &Person| everyone || level == Some(turn.rules().level_index(person.experience));
        persons.extend(
            turn.world()
                .all::<Person>()
                .filter(|(_, person)| !person.is_monster() && on_level(person))
                .map(|(id, _)| id),
        );
        persons.sort_by_key(|person| std::cmp::Reverse(turn.world().person(*person).experience));
    }
    let mut table = turn.table([message!("heading-name"), message!("heading-level"), message!("heading-experience")]);
    for person in persons {
        let experience = match turn.world().person(person).experience {
            experience if experience > turn.rules().max_experience => {
                turn.language().text(message!("experience-beyond-counting"))
            }
            experience if is_protected(turn, person) => {
                turn.language().text(message!("experience-protected", experience))
            }
            experience => experience.to_string(),
        };
        table.row([turn.name_of(person), turn.language().text(rank(turn.level_of(person))), experience]);
    }
    turn.tell_listing(table, message!("nobody-on-level"));
    if subject.is_empty() {
        status_lines(turn, turn.me()).into_iter().for_each(|line| turn.tell(line));
    }
    Ok(())
}

fn toggle_debug(turn: &mut Turn, _: &str) -> Outcome {
    if !turn.rules().debug_for_all && !turn.session().settings.debug {
        turn.need(Privileges::MANAGER)?;
    }
    turn.session_mut()?.settings.debug ^= true;
    turn.tell(if turn.session().settings.debug { "Debugging is on." } else { "Debugging is off." });
    Ok(())
}
