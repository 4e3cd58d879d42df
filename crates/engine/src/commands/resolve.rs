//! From a typed line to what it means.
//!
//! In order: `@` commands, exits, Lua's verbs, builders' replies, the original's commands, MDL's `command` labels, and then
//! our own words.
//! So an old world loses no verb, and plays as it did.

use super::play::suggestions::suggest_for_words;

use world::{NAME_LIMIT, PersonId, Thing};

use super::command::Command;
use super::guessing::{not_understood, plainly_meant};
use super::help::help;
use super::in_play::{carry_out, has_bare_word, is_command_of_a_play, report_line, resolve_first};
use super::limited::{perform_with, run_typed_or_tapped};
use super::newcomers::{
    everyday_reading, is_cut_short, need_more_than_the_word, shows_a_thing, speaks_to_a_thing, tells_a_monster,
};
use super::play::consuming::consume;
use super::play::everyday::{answer_everyday, synonyms_of};
use super::play::offers::suggest_names;
use super::play::replies::offer_to_replies;
use super::rewording::{Reworded, is_a_verb, reworded, with_names_corrected};
use super::splitting::{MOST_IN_A_LINE, first_command};
use super::table::{TOPICS, added_command, any_command, is_play, original_command};
use crate::actions::endings::has_ended;
use crate::actions::triggers::{fire_handled, react, veto, would_handle};
use crate::commands::play::moving::{names_an_exit, take_exit};
use crate::commands::play::socials::make_gesture;
use crate::commands::play::speech::{ATMOSPHERE, SAY};
use crate::matching::select;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::runtime::event::Event;
use crate::runtime::line_limit::{LineLimit, LineSource};
use crate::scripts::lua::verbs::offer_to_verbs;
use crate::view::at_hand::{match_item, person_candidates};
use crate::view::choosing::choose;
use crate::view::consent::keeps_original_rules;
use crate::view::limited_lines::{need_own_line, need_to_run_program_of};
use crate::view::people::monsters_in;
use crate::view::sight::Sight;
use crate::words::{WordSet, first_word, starts_quoted, unquoted, without_outer_quotes};

/// A phrase may mean another, as in `please take a look`, this many times over.
const MOST_REWORDINGS: usize = 6;

pub fn command_line(turn: &mut Turn, line: &str) -> Outcome {
    let line = line.trim();
    if turn.session_mut()?.away.take().is_some() {
        turn.show_deed(message!("back-at-keyboard"));
    }
    if line.is_empty() {
        return Ok(());
    }
    let previous = turn.session().last_command.clone();
    let is_repeat = line.eq_ignore_ascii_case("@again") || turn.words("words-again").has(line);
    if line == "."
        || (is_repeat && !names_an_exit(turn, line) && !offer_to_labels(turn, &line.to_lowercase(), "", true)?)
    {
        require!(!previous.is_empty() || line == ".", message!("nothing-to-repeat"));
        return if previous.is_empty() { Ok(()) } else { run_typed_or_tapped(turn, &previous, run_in_turn) };
    }
    if is_repeat && !names_an_exit(turn, line) {
        return Ok(());
    }
    line.clone_into(&mut turn.session_mut()?.last_command);
    run_typed_or_tapped(turn, line, run_in_turn)
}

/// Runs one command that a thing's script has the player perform.
pub fn perform(turn: &mut Turn, script: Thing, line: &str) {
    perform_with(turn, script, line, |turn, line| resolve(turn, line, 0));
}

/// The line with a word of the player's own spelled out. What an alias stands for is not looked up again.
fn with_alias(turn: &Turn, line: &str) -> Option<String> {
    let (word, rest) = first_word(line);
    let aliases = &turn.account_of(turn.me()).aliases;
    let meaning =
        (!aliases.is_empty() && turn.line_limit().is_none()).then(|| aliases.get(&word.to_lowercase())).flatten()?;
    Some(format!("{meaning} {rest}").trim_end().to_string())
}

/// Each command of a line is whole in itself. The rest is dropped after one that does not work.
fn run_in_turn(turn: &mut Turn, line: &str) -> Outcome {
    let (mut rest, mut expanded_until) = (line.to_string(), usize::MAX);
    for done in 0..MOST_IN_A_LINE {
        if let Some(expanded) = with_alias(turn, &rest).filter(|_| rest.len() <= expanded_until) {
            expanded_until = first_word(&rest).1.len();
            rest = expanded;
        }
        let (command, later) = first_command(turn, &rest);
        let outcome = resolve_keeping_effects(turn, command);
        // A refusal that was passed on would take back the commands before it too.
        let has_failed = outcome.as_ref().is_err_and(|stop| *stop != Stop::Moved);
        if has_failed && (done > 0 || !later.is_empty()) && turn.is_playing(turn.me()) {
            turn.report(outcome);
            return Err(Stop::Failed);
        }
        if later.is_empty() || !turn.is_playing(turn.me()) {
            return outcome;
        }
        if turn.is_being_asked(turn.me())
            || turn.session().settings.door.is_some()
            || turn.ready_at(turn.me()) > turn.now()
            || turn.is_any_allowance_used_up()
        {
            turn.hint(message!("left-undone", line = text::cut(later, 200)));
            return Ok(());
        }
        rest = later.to_string();
    }
    turn.warn(message!("line-too-long", most = MOST_IN_A_LINE, line = text::cut(&rest, 200)));
    Err(Stop::Failed)
}

/// A refusal takes back only the action that was refused. What scripts did with the line before that is kept.
fn resolve_keeping_effects(turn: &mut Turn, line: &str) -> Outcome {
    let start = turn.savepoint();
    let outcome = resolve(turn, line, 0);
    if outcome.as_ref().is_err_and(Stop::is_for_a_missing_name) && turn.play().is_some() {
        turn.report(outcome);
        if !suggest_for_words(turn, first_word(line).1, None) {
            suggest_names(turn);
        }
        return Err(Stop::Failed);
    }
    if outcome.as_ref().is_err_and(Stop::is_refusal) && turn.savepoint() != start {
        turn.report(outcome);
        return Err(Stop::Failed);
    }
    outcome
}

/// Resolves the line that another one means. The `command` handlers have heard the player's own, and do not hear this.
fn resolve_meant(turn: &mut Turn, meant: &Reworded, rewordings: usize) -> Outcome {
    if !meant.is_limited || turn.line_limit().is_some() {
        return resolve(turn, &meant.line, rewordings + 1);
    }
    let limit = LineLimit { area: turn.room().area, source: LineSource::Link };
    turn.under_limit(Some(limit), |turn| resolve(turn, &meant.line, rewordings + 1))
}

/// Whether a shipped language starts phrases with a word that is also a command's second spelling, as Spanish does with `me`.
fn is_taken_by_language(turn: &Turn, word: &str) -> bool {
    turn.language().as_shipped().is_translated_verb(word)
        && added_command(word).is_some_and(|command| command.new_words.first() != Some(&word))
}

/// Whether no script may hear a line that starts with this word, or take it over.
fn is_closed_to_lua(word: &str) -> bool {
    let is_closed = |command: &Command| command.is_private || (command.words.contains(&word) && !is_play(command));
    any_command(word).is_some_and(is_closed)
}

/// `rewordings` counts the lines that have led to this one, from the one that was typed.
fn resolve(turn: &mut Turn, line: &str, rewordings: usize) -> Outcome {
    for (marks, command) in [(&['\'', '‘', '’'][..], &SAY), (&[':'][..], &ATMOSPHERE)] {
        if let Some(text) = line.strip_prefix(marks).filter(|text| !text.is_empty()) {
            return carry_out(turn, command, text.trim());
        }
    }
    let (typed_word, argument) = first_word(line);
    let word = typed_word.to_lowercase();
    let (is_reworded, may_reword) = (rewordings > 0, rewordings < MOST_REWORDINGS);
    let after_mark = word.strip_prefix('@').filter(|word| !word.is_empty());
    // The game itself rewords some lines as `@` commands.
    if after_mark.is_some() && !is_reworded {
        need_own_line(turn)?;
    }
    let always = after_mark.and_then(any_command);
    if let Some(outcome) = after_mark.filter(|_| always.is_none()).and_then(|word| make_gesture(turn, word, argument)) {
        return outcome;
    }
    let is_of_play = speaks_to_a_thing(turn, &word, argument)
        || tells_a_monster(turn, &word, argument)
        || shows_a_thing(turn, &word, argument);
    let is_meant = |command: &&Command| has_bare_word(turn, command) && !is_of_play;
    // A whole word of another language is not the start of an English one.
    let is_translated = turn.language().is_translated_verb(&word);
    let is_whole_enough =
        |command: &&Command| !is_cut_short(turn, command, &word) && (!is_translated || command.has_word(&word));
    let original = original_command(&word).filter(is_meant).filter(is_whole_enough);
    let bare =
        original.or_else(|| added_command(&word).filter(is_meant).filter(|_| !is_taken_by_language(turn, &word)));
    let is_exit = always.is_none() && names_an_exit(turn, line);
    let meant = (after_mark.is_none() && !is_exit && may_reword).then(|| reworded(turn, line, bare)).flatten();
    let comes_before_scripts = |meant: &&Reworded| {
        let is_private = is_translated && is_closed_to_lua(&first_word(&meant.line).0.to_lowercase());
        is_private || has_ended(turn) || is_command_of_a_play(turn, &meant.line)
    };
    if let Some(meant) = meant.as_ref().filter(comes_before_scripts) {
        return resolve_meant(turn, meant, rewordings);
    }
    if let Some(outcome) = resolve_first(turn, line, always.or(bare)) {
        return outcome;
    }
    let is_private = bare.is_some_and(|command| command.is_private);
    let is_open_to_lua = after_mark.is_none() && !is_private && !starts_quoted(line) && original.is_none_or(is_play);
    if !is_reworded && (is_open_to_lua || (is_exit && !is_private)) {
        let event = Event::Command(line.to_string());
        veto(turn, &event)?;
        react(turn, event)?;
        if turn.take_halt() {
            return Err(Stop::Failed);
        }
    }
    if is_exit {
        return turn.all_or_nothing(|turn| take_exit(turn, line, true));
    }
    if argument == "?" {
        return help(turn, TOPICS, &word);
    }
    if let Some(command) = always {
        return carry_out(turn, command, argument);
    }
    if is_open_to_lua && offer_to_verbs_with_choice(turn, line)? {
        return Ok(());
    }
    let corrected = (is_open_to_lua && may_reword).then(|| with_names_corrected(turn, line, bare)).flatten();
    if let Some(corrected) = &corrected
        && offer_to_verbs_with_choice(turn, corrected)?
    {
        return Ok(());
    }
    let corrected =
        corrected.filter(|_| bare.is_some() || is_a_verb(turn, &word)).map(|line| Reworded { line, is_limited: false });
    let meant = meant.or(corrected);
    let Some(command) = original else {
        return resolve_as_ours(turn, line, &word, argument, meant, rewordings)
            .unwrap_or_else(|| give_up(turn, line, is_open_to_lua));
    };
    if let Some(meant) = meant.filter(|_| !keeps_original_rules(turn)) {
        return resolve_meant(turn, &meant, rewordings);
    }
    if command.words.contains(&word.as_str()) || argument.is_empty() {
        need_more_than_the_word(turn, command, argument)?;
        return everyday_reading(turn, &word, argument).unwrap_or_else(|| carry_out(turn, command, argument));
    }
    resolve_abbreviated(turn, command, line, is_open_to_lua)
}

/// Scripts have the last word on a line that nothing has understood. If they say nothing, the player gets a hint.
fn give_up(turn: &mut Turn, line: &str, is_open_to_lua: bool) -> Outcome {
    let start = turn.savepoint();
    if is_open_to_lua {
        react(turn, Event::Unknown(line.to_string()))?;
    }
    let is_answered = turn.lines_since(start) > 0 || turn.is_being_asked(turn.me());
    report_line(turn, line);
    let (word, argument) = first_word(line);
    if is_answered { Ok(()) } else { not_understood(turn, line, &word.to_lowercase(), argument) }
}

/// Gives true if a verb or a reply took the line, or if the player has been asked which thing they mean for one.
fn offer_to_verbs_with_choice(turn: &mut Turn, line: &str) -> Outcome<bool> {
    match offer_to_verbs(turn, line).and_then(|is_taken| Ok(is_taken || offer_to_replies(turn, line)?)) {
        Err(choice @ Stop::Ambiguous { .. }) => {
            turn.offer_any_choice(Err(choice), line, |turn, line| resolve(turn, line, 1)).map(|()| true)
        }
        outcome => outcome,
    }
}

/// An abbreviation keeps its meaning, unless its command can make nothing of the words after it, as in `play recall`.
fn resolve_abbreviated(turn: &mut Turn, command: &'static Command, line: &str, lua_has_seen_it: bool) -> Outcome {
    let (word, argument) = (first_word(line).0.to_lowercase(), first_word(line).1);
    let first = (!command.arguments.is_empty()).then(|| carry_out(turn, command, argument));
    if let Some(outcome) = first.as_ref().filter(|outcome| !matches!(outcome, Err(Stop::Refused(_)))) {
        return if outcome.is_ok() { Ok(()) } else { first.unwrap_or(Ok(())) };
    }
    if !lua_has_seen_it && !command.is_private && offer_to_verbs_with_choice(turn, line)? {
        return Ok(());
    }
    resolve_as_ours(turn, line, &word, argument, None, MOST_REWORDINGS)
        .or(first)
        .unwrap_or_else(|| carry_out(turn, command, argument))
}

/// What the original's commands have passed by. None if it means nothing. `meant` is its rewording.
fn resolve_as_ours(
    turn: &mut Turn,
    line: &str,
    word: &str,
    argument: &str,
    meant: Option<Reworded>,
    rewordings: usize,
) -> Option<Outcome> {
    let (command, direction) = (
        added_command(word).filter(|command| has_bare_word(turn, command) && !is_taken_by_language(turn, word)),
        turn.direction_named(line),
    );
    // A gesture is just the sort of word that a builder invents a meaning for, so any label may take it.
    let is_ours = command.is_some() || direction.is_some() || starts_quoted(line);
    match offer_to_labels(turn, word, argument, is_ours) {
        Ok(false) => {}
        outcome => return Some(outcome.map(|_| ())),
    }
    if starts_quoted(line) && !unquoted(line).is_empty() {
        return Some(carry_out(turn, &SAY, without_outer_quotes(line)));
    }
    if let Some(meant) = meant {
        return Some(resolve_meant(turn, &meant, rewordings));
    }
    if let Some(outcome) = everyday_reading(turn, word, argument) {
        return Some(outcome);
    }
    if let Some(command) = command {
        return Some(
            need_more_than_the_word(turn, command, argument).and_then(|()| carry_out(turn, command, argument)),
        );
    }
    if direction.is_some() {
        return Some(turn.all_or_nothing(|turn| take_exit(turn, line, true)));
    }
    let answered = match synonyms_of(word).first() {
        Some(&verb @ ("eat" | "drink")) => Some(turn.attempt(argument, move |turn, name| consume(turn, name, verb))),
        _ => answer_everyday(turn, word, argument).or_else(|| make_gesture(turn, word, argument)),
    };
    answered.or_else(|| {
        plainly_meant(turn, line)
            .filter(|_| rewordings <= MOST_REWORDINGS)
            .map(|plain| resolve(turn, &plain, rewordings + 1))
    })
}

/// The original's Command Extension System. True if a `command` label took the word. One of our own words goes only to
/// a program that mentions it, or that was written before it existed.
fn offer_to_labels(turn: &mut Turn, word: &str, argument: &str, is_ours: bool) -> Outcome<bool> {
    let (world, sight) = (turn.world(), Sight::of(turn, turn.me()));
    let mut things = vec![Thing::Room(turn.here())];
    if !argument.is_empty() {
        let items = sight.items_and_hidden_ones();
        let objects: Vec<(Thing, &str)> = items
            .iter()
            .map(|item| (Thing::Object(world.item(*item).object), world.object_of(*item).key.as_str()))
            .collect();
        let monsters: Vec<PersonId> = monsters_in(world, turn.here()).filter(|_| !sight.is_dark).collect();
        let names: Vec<(Thing, &str)> =
            monsters.iter().map(|monster| (Thing::Monster(*monster), world.person(*monster).name.as_str())).collect();
        let is_short = argument.chars().count() <= NAME_LIMIT;
        things = [objects, names]
            .iter()
            .filter(|_| is_short)
            .flat_map(|named| select(argument, named).unwrap_or_default())
            .collect();
        if things.is_empty() {
            let item = match_item(turn, argument, &items).one().map(|item| Thing::Object(world.item(item).object));
            let monster =
                choose(turn, argument, &person_candidates(world, monsters.into_iter())).one().map(Thing::Monster);
            things.extend(item.into_iter().chain(monster));
        }
    }
    let mut handled = false;
    for thing in things {
        if !is_ours || takes_our_word(turn, thing, word) {
            if would_handle(turn.world(), thing, "command") {
                need_to_run_program_of(turn, thing)?;
            }
            handled |= fire_handled(turn, thing, "command", &[("command", text::cut(word, mdl::value::MAX_LENGTH))])?;
        }
    }
    Ok(handled)
}

fn takes_our_word(turn: &mut Turn, thing: Thing, word: &str) -> bool {
    let program = turn.world().program_at(thing);
    if !program.code.has_label("command") || program.is_original() || turn.rules().classic {
        return true;
    }
    let listing = program.code.listing().to_lowercase();
    turn.charge_for_lines(listing.len() / 100);
    let mut strings = listing.split('"').skip(1).step_by(2);
    strings.any(|string| string.split(',').any(|item| item.trim() == word))
}
