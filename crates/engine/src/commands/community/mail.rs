//! Mail for players who are away, and reports for the managers.

use world::{EntryId, Letter, LetterText, Post, Report, TEXT_LIMIT};

use super::chat::post_of;
use crate::commands::command::Command;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::players::leading_player;
use crate::words::first_word;

pub const COMMANDS: &[Command] = &[
    Command::added(&["mail"], "[PLAYER WORDS | delete NUMBER | delete all]", mail).of_the_account().private().help(
        "Write to a player, playing or not. On its own, read your mail.",
        "@mail Aino I left the key under the mat.",
    ),
    Command::added(&["report"], "WORDS", file_report)
        .of_the_account()
        .asks_with("server-ask-report")
        .private()
        .help("Tell the managers about abuse or a fault.", "@report The troll has trapped me."),
];

const MAILBOX_SIZE: usize = 100;
/// So that one sender cannot fill a mailbox, or one reporter the list.
const MOST_FROM_ONE: usize = 10;

fn mail(turn: &mut Turn, line: &str) -> Outcome {
    let letters: Vec<EntryId> = turn.world().letters_to(turn.me()).collect();
    match first_word(line) {
        ("", _) => read_mail(turn, &letters)?,
        ("delete", "all") => letters.into_iter().for_each(|letter| turn.world_mut().delete_letter(letter)),
        ("delete", number) if number.parse::<usize>().is_ok() => {
            let letter = number.parse::<usize>().ok().and_then(|number| letters.get(number.checked_sub(1)?));
            turn.world_mut().delete_letter(*letter.ok_or_else(|| refusal!(message!("server-no-such-letter")))?);
        }
        _ => return send_mail(turn, line),
    }
    if !line.is_empty() {
        turn.tell(message!("server-letter-deleted"));
    }
    Ok(())
}

fn read_mail(turn: &mut Turn, letters: &[EntryId]) -> Outcome {
    if letters.is_empty() {
        turn.tell(message!("server-no-mail"));
    }
    for ((number, id), content) in (1..).zip(letters).zip(turn.fetch_all::<LetterText>(letters)?) {
        let letter = turn.world().share::<Letter>(*id);
        let (name, time) = (&letter.from, turn.to_local(letter.time).to_string());
        turn.heading(if letter.read {
            message!("server-letter", number, name, time)
        } else {
            message!("server-letter-new", number, name, time)
        });
        turn.tell(content.text.as_str());
        turn.edit(*id, |letter: &mut Letter| letter.read = true);
    }
    Ok(())
}

fn send_mail(turn: &mut Turn, line: &str) -> Outcome {
    let (player, words) = leading_player(turn, line)?;
    let (Post { from, user, time, text }, name) = (post_of(turn, words)?, turn.name_of(player));
    let letter = Letter { to: player, from, user, time, read: false };
    let letters: Vec<&Letter> = turn.world().letters_to(player).map(|id| turn.world().read(id)).collect();
    let waiting = letters.iter().filter(|other| other.user == letter.user && !other.read).count();
    require!(waiting < MOST_FROM_ONE, message!("server-letters-unread", name, count = MOST_FROM_ONE));
    require!(letters.len() < MAILBOX_SIZE, message!("server-mailbox-full", name));
    if !turn.ignores(player, turn.me()) {
        turn.notify(player, message!("server-letter-came", name = &letter.from));
        let id = turn.add(letter);
        turn.put(id, LetterText { text });
    }
    turn.tell(message!("server-letter-sent", name));
    Ok(())
}

/// Someone who is muted can still report.
fn file_report(turn: &mut Turn, words: &str) -> Outcome {
    let waiting = turn.world().all::<Report>().filter(|(_, report)| report.user == turn.user()).count();
    require!(waiting < MOST_FROM_ONE, message!("server-reports-waiting", count = MOST_FROM_ONE));
    let text = text::cut(words, TEXT_LIMIT).to_string();
    turn.tell_managers(&format!("{} reports: {text}", turn.name()));
    turn.add(Report { user: turn.user().to_string(), time: turn.unix_time(), room: turn.room().name.clone(), text });
    turn.tell(message!("server-report-filed"));
    Ok(())
}
