//! How the game looks to one player, and the keys that they log in with.

use text::Table;
use world::{Encoding, NAME_LIMIT};

use crate::actions::accounts::edit_own_account;
use crate::commands::command::Command;
use crate::matching::keyword;
use crate::outcome::Outcome;
use crate::output::Output;
use crate::runtime::Turn;
use crate::words::first_word;

pub const COMMANDS: &[Command] = &[
    Command::added(&["display", "settings"], "[SETTING VALUE]", display).of_the_account().private().in_english().help(
        "Show or change how text reaches you. colour, screenreader and promptmarks take on, off or auto; width a number, off or auto; \
         encoding utf8, latin1, ascii or auto.",
        "@display screenreader on",
    ),
    Command::added(&["sshkey", "sshkeys"], "[add KEY | remove NUMBER]", ssh_keys).not_in_plays().private()
        .in_english().help("List, add or remove the public keys that let you in over SSH without a password.", "@sshkey add ssh-ed25519 AAAAC3Nz..."),
    Command::added(&["alias", "aliases"], "[WORD [LINE]]", alias).of_the_account()
        .private()
        .in_english().help("List your own short words, make one stand for a line, or with no line remove it.", "@alias home @workshop"),
];

const WIDTHS: std::ops::RangeInclusive<u16> = 20..=500;
const MOST_ALIASES: usize = 50;
const LONGEST_ALIAS_LINE: usize = 200;
const MOST_KEYS: usize = 10;
const ENCODINGS: [(&str, Encoding); 3] =
    [("utf8", Encoding::Utf8), ("latin1", Encoding::Latin1), ("ascii", Encoding::Ascii)];

fn switch(value: &str) -> Outcome<Option<bool>> {
    match value {
        "on" | "yes" => Ok(Some(true)),
        "off" | "no" => Ok(Some(false)),
        "auto" => Ok(None),
        _ => refuse!("Give on, off or auto."),
    }
}

fn width(value: &str) -> Outcome<Option<u16>> {
    match (value, value.parse()) {
        ("auto", _) => Ok(None),
        ("off", _) => Ok(Some(0)),
        (_, Ok(columns)) if WIDTHS.contains(&columns) => Ok(Some(columns)),
        _ => refuse!("Give a width from {} to {}, off or auto.", WIDTHS.start(), WIDTHS.end()),
    }
}

fn encoding(value: &str) -> Outcome<Option<Encoding>> {
    let named = ENCODINGS.iter().find(|(name, _)| *name == value.replace('-', "")).map(|(_, encoding)| *encoding);
    require!(named.is_some() || value == "auto", "Give utf8, latin1, ascii or auto.");
    Ok(named)
}

fn display(turn: &mut Turn, line: &str) -> Outcome {
    let (line, mut chosen) =
        (line.to_lowercase().replace("color", "colour"), turn.account_of(turn.me()).preferences.clone());
    let (setting, value) = first_word(&line);
    match keyword(setting, &["colour", "width", "encoding", "screenreader", "promptmarks"]) {
        _ if line.is_empty() => {}
        Some("colour") => chosen.colour = switch(value)?,
        Some("width") => chosen.width = width(value)?,
        Some("encoding") => chosen.encoding = encoding(value)?,
        Some("screenreader") => chosen.screen_reader = switch(value)?,
        Some(_) => chosen.prompt_marks = switch(value)?,
        None => refuse!("The settings are colour, width, encoding, screenreader and promptmarks."),
    }
    if chosen != turn.account_of(turn.me()).preferences {
        edit_own_account(turn, |account| account.preferences = chosen.clone());
        turn.send(turn.me(), Output::Preferences);
    }
    let word = |setting: Option<bool>| setting.map_or("auto", |on| if on { "on" } else { "off" });
    let width = chosen
        .width
        .map_or("auto".to_string(), |columns| if columns == 0 { "off".to_string() } else { columns.to_string() });
    let encoding =
        ENCODINGS.iter().find(|(_, encoding)| Some(*encoding) == chosen.encoding).map_or("auto", |(name, _)| name);
    turn.tell(Table::plain(&[
        ["colour", word(chosen.colour)],
        ["width", &width],
        ["encoding", encoding],
        ["screenreader", word(chosen.screen_reader)],
        ["promptmarks", word(chosen.prompt_marks)],
    ]));
    Ok(())
}

fn alias(turn: &mut Turn, line: &str) -> Outcome {
    let (word, meaning) = first_word(line);
    let (word, meaning) = (word.to_lowercase(), meaning.trim_start_matches(['=', ' ']));
    let aliases = &turn.account_of(turn.me()).aliases;
    if word.is_empty() {
        let rows = aliases.iter().map(|(word, meaning)| vec![word.clone(), meaning.clone()]).collect();
        turn.tell_listing(Table { headings: Vec::new(), rows }, "You have no aliases. To make one: @alias WORD LINE");
    } else if meaning.is_empty() {
        require!(
            aliases.contains_key(&word),
            "You have no such alias. To make it, give the line that it stands for too."
        );
        edit_own_account(turn, |account| account.aliases.remove(&word));
        turn.tell(format!("The alias {word} is gone."));
    } else {
        require!(
            word.starts_with(char::is_alphabetic) && word != "quit",
            "An alias starts with a letter, and cannot be quit."
        );
        require!(word.chars().count() <= NAME_LIMIT, "An alias may have {NAME_LIMIT} characters at most.");
        require!(
            meaning.chars().count() <= LONGEST_ALIAS_LINE,
            "Its line may have {LONGEST_ALIAS_LINE} characters at most."
        );
        require!(
            aliases.contains_key(&word) || aliases.len() < MOST_ALIASES,
            "You can have {MOST_ALIASES} aliases at most."
        );
        edit_own_account(turn, |account| account.aliases.insert(word.clone(), meaning.to_string()));
        turn.tell(format!("From now on {word} stands for: {meaning}"));
    }
    Ok(())
}

fn ssh_keys(turn: &mut Turn, line: &str) -> Outcome {
    let count = turn.account_of(turn.me()).ssh_keys.len();
    match first_word(line) {
        ("", _) => {}
        ("add", key) => {
            require!(
                looks_like_public_key(key),
                "Paste the one line of your public key file, such as id_ed25519.pub. Never paste a private key."
            );
            require!(count < MOST_KEYS, "You can have {MOST_KEYS} keys at most.");
            edit_own_account(turn, |account| account.ssh_keys.push(key.to_string()));
        }
        ("remove", number) => {
            let number = number.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
            let number = number.ok_or_else(|| refusal!("You have no key of that number."))?;
            edit_own_account(turn, |account| account.ssh_keys.remove(number - 1));
        }
        _ => refuse!("Type @sshkey add KEY, or @sshkey remove NUMBER."),
    }
    let mut table = Table::new(&["Number", "Type", "Ends in", "Comment"]);
    for (number, key) in (1..).zip(&turn.account_of(turn.me()).ssh_keys) {
        let (kind, rest) = first_word(key);
        let (data, comment) = first_word(rest);
        table.row([&number.to_string(), kind, data.get(data.len().saturating_sub(12)..).unwrap_or_default(), comment]);
    }
    turn.tell_listing(table, "You have no SSH keys.");
    Ok(())
}

fn looks_like_public_key(key: &str) -> bool {
    let (kind, rest) = first_word(key);
    let data = first_word(rest).0;
    let is_base64 = data.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"+/=".contains(&byte));
    ["ssh-", "ecdsa-", "sk-"].iter().any(|start| kind.starts_with(start))
        && data.starts_with("AAAA")
        && data.len() >= 68
        && is_base64
        && key.len() <= 4096
}
