//! How the game looks to one player, and the keys that they log in with.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::added(&["display", "settings"], "[SETTING VALUE]", Engine::display).help(
        "Show or change how text reaches you. colour, screenreader and promptmarks take on, off or auto; width a number, off or auto; \
         encoding utf8, latin1, ascii or auto.",
        "@display screenreader on",
    ),
    Command::added(&["sshkey", "sshkeys"], "[add KEY | remove NUMBER]", Engine::ssh_keys)
        .help("List, add or remove the public keys that let you in over SSH without a password.", "@sshkey add ssh-ed25519 AAAAC3Nz..."),
];

const WIDTHS: std::ops::RangeInclusive<u16> = 20..=500;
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

impl Engine {
    fn display(&mut self, line: &str) -> Outcome {
        let (line, mut chosen) = (line.to_lowercase().replace("color", "colour"), self.preferences(self.me).clone());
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
        if chosen != *self.preferences(self.me) {
            self.edit_own_account(|account| account.preferences = chosen.clone());
            self.output.push((self.me, Output::Preferences));
        }
        let word = |setting: Option<bool>| setting.map_or("auto", |on| if on { "on" } else { "off" });
        let width = chosen
            .width
            .map_or("auto".to_string(), |columns| if columns == 0 { "off".to_string() } else { columns.to_string() });
        let encoding =
            ENCODINGS.iter().find(|(_, encoding)| Some(*encoding) == chosen.encoding).map_or("auto", |(name, _)| name);
        self.tell(Table::plain(&[
            ["colour", word(chosen.colour)],
            ["width", &width],
            ["encoding", encoding],
            ["screenreader", word(chosen.screen_reader)],
            ["promptmarks", word(chosen.prompt_marks)],
        ]));
        Ok(())
    }

    fn ssh_keys(&mut self, line: &str) -> Outcome {
        let count = self.account_of(self.me).ssh_keys.len();
        match first_word(line) {
            ("", _) => {}
            ("add", key) => {
                require!(
                    looks_like_public_key(key),
                    "Paste the one line of your public key file, such as id_ed25519.pub. Never paste a private key."
                );
                require!(count < MOST_KEYS, "You can have {MOST_KEYS} keys at most.");
                self.edit_own_account(|account| account.ssh_keys.push(key.to_string()));
            }
            ("remove", number) => {
                let number = number.parse::<usize>().ok().filter(|number| (1..=count).contains(number));
                let number = number.ok_or_else(|| refusal!("You have no key of that number."))?;
                self.edit_own_account(|account| account.ssh_keys.remove(number - 1));
            }
            _ => refuse!("Type @sshkey add KEY, or @sshkey remove NUMBER."),
        }
        let mut table = Table::new(&["Number", "Type", "Ends in", "Comment"]);
        for (number, key) in (1..).zip(&self.account_of(self.me).ssh_keys) {
            let (kind, rest) = first_word(key);
            let (data, comment) = first_word(rest);
            table.row([
                &number.to_string(),
                kind,
                data.get(data.len().saturating_sub(12)..).unwrap_or_default(),
                comment,
            ]);
        }
        self.tell_listing(table, "You have no SSH keys.");
        Ok(())
    }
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
