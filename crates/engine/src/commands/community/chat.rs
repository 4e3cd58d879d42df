//! Talk across the world: to one player, or on a channel.

use text::{Line, Style};
use world::{Account, Channel, EntryId, PersonId, Post};

use crate::actions::accounts::{account_id, edit_own_account};
use crate::actions::speaking::{SPEECH_LIMIT, tell_privately};
use crate::commands::command::Command;
use crate::commands::play::moving::go_out;
use crate::outcome::{Outcome, Stop};
use crate::output::Output;
use crate::runtime::Turn;
use crate::view::players::{leading_player, user_named};
use crate::view::sanctions::need_a_voice;
use crate::view::wording::quotation;
use crate::words::first_word;

pub const COMMANDS: &[Command] = &[
    Command::added(&["tell", "page"], "PLAYER WORDS", tell_player)
        .of_the_account()
        .asks_with("server-ask-tell")
        .private()
        .help("Speak privately to a player anywhere.", "@tell Aino Meet me in the yard."),
    Command::added(&["reply"], "WORDS", reply)
        .of_the_account()
        .asks_with("server-ask-reply")
        .private()
        .help("Answer the last player who told you something.", "@reply On my way."),
    Command::added(&["chat"], "WORDS", |turn, words| post(turn, EVERYONE, words))
        .of_the_account()
        .asks_with("server-ask-chat")
        .private()
        .help("Speak on the channel that everyone starts on.", "@chat Good morning, all!"),
    Command::added(&["channel", "channels"], "[NAME [WORDS]]", channel).of_the_account().private().help(
        "List the channels, recall what was said on one, or speak on it. Any player can read any channel.",
        "@channel builders Who knows MDL?",
    ),
    Command::added(&["join"], "CHANNEL", join)
        .of_the_account()
        .asks_with("server-ask-join")
        .help("Listen to a channel, which is made if it is new.", "@join builders"),
    Command::added(&["leave"], "CHANNEL", leave)
        .of_the_account()
        .help("Stop listening to a channel. On its own, go out.", "@leave chat"),
    Command::added(&["recall"], "[CHANNEL]", recall)
        .of_the_account()
        .help("Show the latest lines of a channel.", "@recall chat"),
    Command::added(&["ignore"], "[PLAYER]", |turn, name| set_ignoring(turn, name, true))
        .of_the_account()
        .help("Stop hearing from a player, or list those you ignore.", "@ignore Bore"),
    Command::added(&["unignore"], "PLAYER", |turn, name| set_ignoring(turn, name, false))
        .of_the_account()
        .asks_with("server-ask-unignore")
        .help("Hear from a player again.", "@unignore Bore"),
];

const EVERYONE: &str = Account::FIRST_CHANNEL;
const RECALLED: usize = 30;
const MOST_CHANNELS: usize = 200;
const MOST_JOINED: usize = 20;
const MOST_IGNORED: usize = 200;

fn channel_line(channel: &str, post: &Post) -> Line {
    Line::styled(Style::Hint, format!("[{channel}] "))
        .with(Style::Person, &post.from)
        .plain(": ")
        .with(Style::Speech, &post.text)
}

fn tell_player(turn: &mut Turn, line: &str) -> Outcome {
    let (player, words) = leading_player(turn, line)?;
    speak_to(turn, player, words)
}

fn reply(turn: &mut Turn, words: &str) -> Outcome {
    speak_to(turn, turn.session().settings.last_teller.ok_or_else(|| refusal!(message!("server-no-tell-yet")))?, words)
}

/// Someone who is ignored is not told so.
fn speak_to(turn: &mut Turn, player: PersonId, words: &str) -> Outcome {
    let (letter, name) = (post_of(turn, words)?, turn.name_of(player));
    require!(turn.is_playing(player), message!("server-not-playing", name));
    turn.tell(message!("server-tell", name, speech = quotation(&turn.language(), words)));
    tell_privately(turn, player, message!("server-tell-opening", name = letter.from), words)?;
    let (me, is_heard) = (turn.me(), !turn.ignores(player, turn.me()));
    if let Some(session) = turn.session_mut_of(player).filter(|_| is_heard) {
        session.settings.last_teller = Some(me);
    }
    Ok(())
}

fn find_channel(turn: &Turn, name: &str) -> Option<EntryId> {
    turn.world().all::<Channel>().find(|(_, channel)| channel.name.eq_ignore_ascii_case(name)).map(|(id, _)| id)
}

fn channel(turn: &mut Turn, line: &str) -> Outcome {
    match first_word(line) {
        ("", _) => {}
        (name, "") => return recall(turn, name),
        (name, words) => return post(turn, name, words),
    }
    let joined = &turn.account_of(turn.me()).channels;
    let names = turn.world().all::<Channel>().map(|(_, channel)| channel.name.as_str()).chain([EVERYONE]);
    let mut table = turn.table([message!("server-heading-channel"), message!("server-heading-joined")]);
    for name in names.collect::<std::collections::BTreeSet<_>>() {
        table.row([
            name.into(),
            if joined.contains(name) { turn.language().text(message!("command-yes")) } else { String::new() },
        ]);
    }
    turn.tell(table);
    Ok(())
}

fn join(turn: &mut Turn, typed: &str) -> Outcome {
    subscribe(turn, typed).map(|_| ())
}

fn subscribe(turn: &mut Turn, typed: &str) -> Outcome<EntryId> {
    let name = account_id(typed).map_err(Stop::refused)?;
    let (known, joined) = (find_channel(turn, &name), &turn.account_of(turn.me()).channels);
    require!(
        joined.contains(&name) || joined.len() < MOST_JOINED,
        message!("server-channels-too-many", most = MOST_JOINED)
    );
    if known.is_none() && turn.world().count::<Channel>() >= MOST_CHANNELS {
        // The one that has been quiet longest makes way. Its listeners stay on it, and lose only its recall.
        let quietest =
            turn.world().all::<Channel>().min_by_key(|(_, channel)| channel.recent.last().map(|post| post.time));
        quietest.map(|(id, _)| id).into_iter().for_each(|id| turn.remove::<Channel>(id));
    }
    if edit_own_account(turn, |account| account.channels.insert(name.clone())) {
        turn.tell(message!("server-channel-joined", name));
    }
    Ok(known.unwrap_or_else(|| turn.add(Channel { name, recent: Vec::new() })))
}

fn leave(turn: &mut Turn, name: &str) -> Outcome {
    let name = name.to_lowercase();
    if ["", "room", &turn.room().key].contains(&turn.bare_name(&name).as_str())
        && !turn.account_of(turn.me()).channels.contains(&name)
    {
        return go_out(turn);
    }
    require!(turn.account_of(turn.me()).channels.contains(&name), message!("server-not-on-channel"));
    edit_own_account(turn, |account| account.channels.remove(&name));
    turn.tell(message!("server-channel-left", name));
    Ok(())
}

fn post(turn: &mut Turn, name: &str, words: &str) -> Outcome {
    let (post, name) = (post_of(turn, words)?, name.to_lowercase());
    let known =
        name == EVERYONE || find_channel(turn, &name).is_some() || turn.account_of(turn.me()).channels.contains(&name);
    require!(known, message!("server-no-channel", name));
    let id = subscribe(turn, &name)?;
    let output = Output::text(channel_line(&name, &post));
    for listener in turn.playing() {
        let account = turn.account_of(listener);
        if account.channels.contains(&name) && !account.ignoring.contains(&post.user) {
            turn.send(listener, output.clone());
        }
    }
    turn.edit(id, |channel: &mut Channel| {
        channel.recent.push(post);
        channel.recent.drain(..channel.recent.len().saturating_sub(RECALLED));
    });
    Ok(())
}

fn recall(turn: &mut Turn, name: &str) -> Outcome {
    let channel = find_channel(turn, if name.is_empty() { EVERYONE } else { name })
        .map(|id| turn.world().share::<Channel>(id))
        .unwrap_or_default();
    require!(!channel.recent.is_empty(), message!("server-channel-silent"));
    for post in &channel.recent {
        if !turn.account_of(turn.me()).ignoring.contains(&post.user) {
            let time = Line::styled(Style::Hint, format!("{} ", turn.to_local(post.time)));
            turn.tell(Line([time.0, channel_line(&channel.name, post).0].concat()));
        }
    }
    Ok(())
}

/// It goes by account, so a change of name does not get round it.
fn set_ignoring(turn: &mut Turn, name: &str, ignoring: bool) -> Outcome {
    if !name.is_empty() {
        let user = user_named(turn, name)?;
        require!(user != turn.user(), message!("server-ignore-self"));
        require!(
            !ignoring || turn.account_of(turn.me()).ignoring.len() < MOST_IGNORED,
            message!("server-ignore-too-many", most = MOST_IGNORED)
        );
        edit_own_account(
            turn,
            |account| {
                if ignoring { account.ignoring.insert(user) } else { account.ignoring.remove(&user) }
            },
        );
        turn.session_mut()?.ignores_someone = true;
    }
    let ignored: Vec<&String> = turn.account_of(turn.me()).ignoring.iter().collect();
    turn.tell(message!("server-ignoring", ignored));
    Ok(())
}

pub fn post_of(turn: &Turn, text: &str) -> Outcome<Post> {
    need_a_voice(turn)?;
    require!(!text.is_empty(), message!("server-words-missing"));
    require!(text.chars().count() <= SPEECH_LIMIT, message!("server-too-long", most = SPEECH_LIMIT));
    Ok(Post { from: turn.name(), user: turn.user().to_string(), time: turn.unix_time(), text: text.to_string() })
}
