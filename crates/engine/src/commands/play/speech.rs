//! Talking within a room.

use text::Style;
use world::Subject;

use crate::actions::speaking::{emote, say, whisper};
use crate::actions::triggers::mention;
use crate::commands::command::Command;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::at_hand::{leading_occupant, occupant};
use crate::view::sanctions::need_a_voice;
use crate::words::{after_word, cuts, starts_quoted};

pub const SAY: Command = Command::new(&["say"], "WORDS", say)
    .asks_with("ask-say")
    .also(&["shout"])
    .private()
    .help("Speak to everyone in the room. A line that starts with ' or \" does the same.", "say Good evening!");

pub const ATMOSPHERE: Command = Command::new(&["atmosphere"], "DEED", atmosphere).help(
    "Show the room a short deed after your name. A line that starts with : does the same.",
    "atmosphere bows low.",
);

pub const COMMANDS: &[Command] = &[
    SAY,
    Command::new(&["whisper"], "PERSON [WORDS]", whisper_to)
        .asks_with("ask-whisper")
        .help("Speak to one person here. Others may overhear.", "whisper Aino The key is under the mat."),
    ATMOSPHERE,
    Command::added(&["emote", "pose", "me"], "DEED", emote)
        .asks_with("ask-emote")
        .private()
        .help("As atmosphere, at any length.", "@emote bows low."),
    Command::new(&["ping"], "PLAYER", ping)
        .asks_with("ask-ping")
        .help("See whether a player here is still connected.", "ping Aino"),
    Command::added(&["roll"], "[DICE]", roll_dice)
        .help("Throw dice for all here to see: up to 100 of up to 1000 sides.", "@roll 2d6+1"),
    Command::added(&["afk"], "[MESSAGE]", go_away)
        .private()
        .help("Say that you are away from the keyboard, until you next type something.", "@afk Making tea."),
];

const ATMOSPHERE_LIMIT: usize = 79;
const MOST_DICE: u32 = 100;
const MOST_SIDES: u32 = 1000;

fn whisper_to(turn: &mut Turn, line: &str) -> Outcome {
    need_a_voice(turn)?;
    let has_someone_called_to =
        turn.world().occupants(turn.here()).any(|person| turn.name_of(person).eq_ignore_ascii_case("to"));
    let line = after_word(line, &["to"]).filter(|rest| !rest.is_empty() && !has_someone_called_to).unwrap_or(line);
    let (target, words) = leading_occupant(turn, line, false)?;
    require!(target != turn.me(), message!("talk-to-self"));
    // Someone may have named themselves after another player and the first words of a secret.
    let shorter = cuts(line).take(5).map(|(name, _)| name).take_while(|name| name.len() + words.len() + 1 < line.len());
    if let Some(other) = shorter.filter_map(|name| turn.world().find_player(name)).find(|other| *other != target) {
        let [one, other] = [target, other].map(|person| turn.name_of(person));
        require!(words.is_empty() || starts_quoted(line), message!("whisper-to-which", one, other));
    }
    mention(turn, &[Subject::Person(target)]);
    turn.given_or_ask(words, turn.question(message!("ask-whisper-words")), move |turn, words| {
        whisper(turn, target, words)
    })
}

fn atmosphere(turn: &mut Turn, deed: &str) -> Outcome {
    require!(!deed.is_empty(), message!("deed-missing"));
    let length = turn.name().chars().count() + 1 + deed.chars().count();
    require!(length <= ATMOSPHERE_LIMIT, message!("deed-too-long", most = ATMOSPHERE_LIMIT));
    emote(turn, deed)
}

fn ping(turn: &mut Turn, name: &str) -> Outcome {
    need_a_voice(turn)?;
    let target = occupant(turn, name)?;
    let name = turn.name_of(target);
    require!(target != turn.me() && turn.is_playing(target), message!("ping-only-players"));
    turn.show_deed_towards(target, message!("ping"));
    turn.tell(if turn.is_connected(target) {
        message!("is-connected", name)
    } else {
        message!("connection-lost").attribute("seen").with("actor", name)
    });
    Ok(())
}

/// Such as `2d6`, `d20` or `3d8-2`: how many, of how many sides, and what to add.
fn dice(typed: &str) -> Option<(u32, u32, i32)> {
    let typed = typed.to_lowercase().replace(' ', "");
    let (count, rest) = typed.split_once('d')?;
    let (sides, bonus) = rest.find(['+', '-']).map_or((rest, "0"), |sign| rest.split_at(sign));
    let (count, sides) = (if count.is_empty() { 1 } else { count.parse().ok()? }, sides.parse().ok()?);
    let bonus = bonus.parse::<i16>().ok()?.into();
    ((1..=MOST_DICE).contains(&count) && (2..=MOST_SIDES).contains(&sides)).then_some((count, sides, bonus))
}

/// The line starts with a mark that no deed can, so a throw cannot be faked.
fn roll_dice(turn: &mut Turn, typed: &str) -> Outcome {
    need_a_voice(turn)?;
    let typed = if turn.bare_name(typed).is_empty() || turn.is_one_of("words-dice", typed) { "1d6" } else { typed };
    let (count, sides, bonus) =
        dice(typed).ok_or_else(|| refusal!(message!("dice-which", dice = MOST_DICE, sides = MOST_SIDES)))?;
    let throws: Vec<u32> = (0..count).map(|_| turn.random().u32(1..=sides)).collect();
    let total = throws.iter().sum::<u32>() as i32 + bonus;
    let added = if bonus == 0 { String::new() } else { format!("{bonus:+}") };
    let each = if count == 1 && bonus == 0 {
        String::new()
    } else {
        format!(" ({})", throws.iter().map(u32::to_string).collect::<Vec<_>>().join(", "))
    };
    let (dice, result) = (format!("{count}d{sides}{added}"), format!("{total}{each}"));
    let mark = turn.language().styled(Style::Hint, message!("dice-mark"));
    let line = turn.line(message!("dice", mark, dice, result, name = turn.seen_name()));
    turn.tell(line.clone());
    turn.tell_listeners(line);
    Ok(())
}

fn go_away(turn: &mut Turn, message: &str) -> Outcome {
    let message = if need_a_voice(turn).is_ok() { text::cut(message, 200) } else { "" };
    turn.session_mut()?.away = Some(message.to_string());
    turn.tell_deed(message!("away"));
    Ok(())
}
