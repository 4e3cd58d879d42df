//! `set` and `show`, each a table of options.

use text::Table;
use world::{Globals, Namespace, Only, Privileges};

use super::menu::{ask_for_field, open_menu};
use super::monsters::invent_spell;
use super::one_line::{refuse_after_paste, set_in_one_line, with_value};
use super::privileges::edit_privileges;
use super::programs::show_mdl_reference;
use super::show::{show_area_fields, show_exits, show_fields, show_global, show_quotas, show_rooms, show_things};
use crate::actions::accounts::audit;
use crate::commands::command::{Command, Run};
use crate::commands::community::password::change_password;
use crate::commands::play::character::set_description;
use crate::edit::target::Target;
use crate::matching::{Match, by_prefix};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::names::{any_spell, match_thing, privilege_named};
use crate::view::rights::{controls, need_control};
use crate::view::sight::Sight;
use crate::words::{first_word, starts_quoted, unquoted};

pub const COMMANDS: &[Command] = &[
    Command::new(&["show"], "OPTION", |turn, argument| run_option(turn, "show", SHOW, argument))
        .not_in_plays()
        .asks("Show what (? for a list)? ")
        .private()
        .in_english()
        .help("Show exits, levels, a thing's fields and more. `show ?` lists the options.", "show levels"),
    Command::new(&["set"], "OPTION", |turn, argument| run_option(turn, "set", SET, argument))
        .not_in_plays()
        .asks("Set what (? for a list)? ")
        .private()
        .in_english()
        .help(
            "Change your password or description, a thing's field and more. `set ?` lists the options.",
            "set self A tall stranger.",
        ),
];

struct Choice {
    word: &'static str,
    /// Ours must be spelled in full, so that the original's abbreviations keep their meaning.
    original: bool,
    help: &'static str,
    run: Run,
}

const fn original(word: &'static str, help: &'static str, run: Run) -> Choice {
    Choice { word, original: true, help, run }
}

const fn added(word: &'static str, help: &'static str, run: Run) -> Choice {
    Choice { word, original: false, help, run }
}

const SHOW: &[Choice] = &[
    original("exits", "the exits here that you may alter; with a direction, the fields of one", show_exits),
    original("details", "what can be looked at here", show_details),
    original("room", "the owner and fields of this or another room", show_rooms),
    original("object", "an object's owner and fields", |turn, list| show_things(turn, Namespace::Object, list)),
    original("monster", "the owner and fields of a monster", |turn, list| show_things(turn, Namespace::Person, list)),
    original("spells", "your level in each spell; with a \"quoted\" name, that spell's fields", show_spells),
    added("library", "a library's script", |turn, name| show_things(turn, Namespace::Library, name)),
    added("area", "the fields of this or another area", show_area_fields),
    added("global", "the world's entry texts and global code", |turn, _| show_global(turn)),
    original("privileges", "your privileges", show_privileges),
    original("levels", "the table of levels", show_levels),
    original("quotas", "how much you have built, and may", show_quotas),
    original("time", "the time", |turn, _| show_line(turn, format!("It is {}.", turn.local_time()))),
    original("commands.paper", "a summary of MDL; with a name, help on that function or label", show_mdl_reference),
    original("charset", "the character set", |turn, _| {
        show_line(turn, "All text is Unicode, and names ignore case in every alphabet.".into())
    }),
];

const SET: &[Choice] = &[
    original("password", "change your password", |turn, _| change_password(turn)),
    added("self", "your description, in one line", set_self),
    original("privileges", "switch one of your privileges on (+NAME) or off (-NAME)", switch_privileges),
    added("room", "a field of this room: see help fields", |turn, rest| set_in_one_line(turn, "room", rest)),
    added("exit", "a field of an exit here", |turn, rest| set_in_one_line(turn, "exit", rest)),
    added("object", "a field of an object", |turn, rest| set_in_one_line(turn, "object", rest)),
    added("monster", "a field of a monster", |turn, rest| set_in_one_line(turn, "monster", rest)),
    original("spell", "make a spell or open its menu; with a \"quoted\" name, set a field", set_spell),
    added("library", "a Lua module: set library NAME lua <<", |turn, rest| set_in_one_line(turn, "library", rest)),
    added("area", "a field of this room's area", |turn, rest| set_in_one_line(turn, "area", rest)),
    added("global", "a field of the whole world", |turn, rest| set_in_one_line(turn, "global", rest)),
    original("welcome", "edit the text that players see on entry (Global)", |turn, _| edit_entry_text(turn, "welcome")),
    original("newplayer", "edit the text that newcomers see on entry (Global)", |turn, _| {
        edit_entry_text(turn, "newplayer")
    }),
    original("war", "allow fighting (Global)", |turn, _| set_wartime(turn, true)),
    original("peace", "forbid fighting (Global)", |turn, _| set_wartime(turn, false)),
];

fn run_option(turn: &mut Turn, verb: &str, choices: &[Choice], argument: &str) -> Outcome {
    let (word, rest) = first_word(argument);
    if word == "?" {
        list_options(turn, verb);
        return Ok(());
    }
    let candidates =
        choices.iter().enumerate().filter(|(_, choice)| choice.original || choice.word.eq_ignore_ascii_case(word));
    match by_prefix(word, candidates.map(|(index, choice)| (index, choice.word))).one() {
        Some(index) => (choices[index].run)(turn, rest),
        None => refuse_after_paste(turn, argument, refusal!("You cannot {verb} that. Type {verb} ? for a list.")),
    }
}

pub fn list_options(turn: &mut Turn, verb: &str) {
    let mut table = Table::default();
    for choice in if verb == "show" { SHOW } else { SET } {
        table.row([format!("{verb} {}", choice.word), choice.help.to_string()]);
    }
    turn.tell(table);
}

fn show_line(turn: &mut Turn, line: String) -> Outcome {
    turn.tell(line);
    Ok(())
}

fn show_details(turn: &mut Turn, _: &str) -> Outcome {
    let keywords: Vec<&str> =
        Sight::of(turn, turn.me()).details().iter().map(|detail| detail.keyword.as_str()).collect();
    require!(!keywords.is_empty(), "This room has no details to look at.");
    show_line(turn, format!("You can look at: {}.", keywords.join(", ")))
}

fn show_spells(turn: &mut Turn, name: &str) -> Outcome {
    let (quoted, name) = (starts_quoted(name), unquoted(name));
    let named = if name.is_empty() { None } else { Some(any_spell(turn, name)?) };
    let mut table = Table::new(&["Spell", "Your level"]);
    for spell in named.map_or_else(|| turn.person().spells.keys().copied().collect(), |spell| vec![spell]) {
        table.row([turn.world().spell(spell).name.clone(), turn.person().spells.get(&spell).unwrap_or(&0).to_string()]);
    }
    turn.tell_listing(table, "You know no spells.");
    if let Some(spell) = named.filter(|_| quoted) {
        show_fields(turn, Target::Spell(spell));
    }
    Ok(())
}

fn show_privileges(turn: &mut Turn, _: &str) -> Outcome {
    turn.tell(format!("Authorised: {}.", turn.authorised(turn.me())));
    show_line(turn, format!("Switched on: {}.", turn.privileges_of(turn.me())))
}

fn show_levels(turn: &mut Turn, _: &str) -> Outcome {
    let mut table = Table::new(&["Level", "Experience", "Power", "Health", "Grants"]);
    for level in turn.rules().levels.iter().filter(|level| !level.hidden || turn.has(Privileges::MANAGER)) {
        let [experience, power, health] =
            [level.experience, level.power, level.health].map(|number| number.to_string());
        table.row([level.name.clone(), experience, power, health, level.grants.names().join(", ")]);
    }
    turn.tell(table);
    Ok(())
}

fn set_self(turn: &mut Turn, value: &str) -> Outcome {
    require!(!value.is_empty(), "Give the text, as in: set self A tall stranger.");
    with_value(turn, value, |turn, value| set_description(turn, value.into_text()?))
}

fn switch_privileges(turn: &mut Turn, argument: &str) -> Outcome {
    let switch = |turn: &mut Turn, on: Privileges| {
        turn.session_mut()?.settings.switched_off = turn.authorised(turn.me()) - on;
        show_line(turn, format!("Switched on: {}.", turn.privileges_of(turn.me())))
    };
    let (authorised, current) = (turn.authorised(turn.me()), turn.privileges_of(turn.me()));
    if argument.is_empty() {
        return edit_privileges(turn, current, authorised, switch);
    }
    let name = argument.trim_start_matches(['+', '-', ' ']);
    let named = if name == "*" || name.eq_ignore_ascii_case("all") { authorised } else { privilege_named(name)? };
    require!(authorised.has(named), "You have not been given that privilege.");
    switch(turn, if argument.starts_with('-') { current - named } else { current | named })
}

fn edit_entry_text(turn: &mut Turn, field: &str) -> Outcome {
    turn.need(Privileges::GLOBAL)?;
    ask_for_field(turn, Target::Global, Target::Global.field(field)?, "")
}

fn set_wartime(turn: &mut Turn, war: bool) -> Outcome {
    turn.need(Privileges::GLOBAL)?;
    require!(turn.world().globals().wartime != war, "The world is at {} already.", if war { "war" } else { "peace" });
    turn.edit(Only, |globals: &mut Globals| globals.wartime = war);
    let news = if war { "declared war. Fighting is allowed" } else { "declared peace. Fighting is over" };
    turn.announce(format!("{} has {news}.", turn.name()));
    audit(turn, if war { "declared war" } else { "declared peace" });
    Ok(())
}

fn set_spell(turn: &mut Turn, name: &str) -> Outcome {
    if starts_quoted(name) {
        return set_in_one_line(turn, "spell", name);
    }
    if name.ends_with(" <<") {
        return refuse_after_paste(turn, name, refusal!("Put the spell's name in quotes: set spell \"NAME\" code <<"));
    }
    turn.given_or_ask(name, "Which spell? ", |turn, name| {
        let spell = match match_thing(turn, Namespace::Spell, name) {
            Match::One(spell) if controls(turn, spell) => Target::of(spell),
            Match::One(spell) if name.contains('/') => need_control(turn, spell).map(|()| Target::of(spell))?,
            several @ Match::Several(_) if turn.has(Privileges::MANAGER) => Target::of(several.require(name, "")?),
            _ => Target::Spell(invent_spell(turn, name)?),
        };
        open_menu(turn, spell)
    })
}
