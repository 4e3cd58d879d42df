//! Talk across the world: to one player, or on a channel.

use crate::play::speech::spoken;
use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::added(&["tell", "page"], "PLAYER WORDS", Engine::tell_player)
        .asks("Tell whom, and what? ")
        .help("Speak privately to a player anywhere.", "@tell Aino Meet me in the yard."),
    Command::added(&["reply"], "WORDS", Engine::reply)
        .asks("Reply what? ")
        .help("Answer the last player who told you something.", "@reply On my way."),
    Command::added(&["chat"], "WORDS", |engine, words| engine.post(EVERYONE, words))
        .asks("Chat what? ")
        .help("Speak on the channel that everyone starts on.", "@chat Good morning, all!"),
    Command::added(&["channel", "channels"], "[NAME [WORDS]]", Engine::channel).help(
        "List the channels, recall what was said on one, or speak on it. Any player can read any channel.",
        "@channel builders Who knows MDL?",
    ),
    Command::added(&["join"], "CHANNEL", Engine::join)
        .asks("Join which channel? ")
        .help("Listen to a channel, which is made if it is new.", "@join builders"),
    Command::added(&["leave"], "CHANNEL", Engine::leave)
        .asks("Leave which channel? ")
        .help("Stop listening to a channel.", "@leave chat"),
    Command::added(&["recall"], "[CHANNEL]", Engine::recall)
        .help("Show the latest lines of a channel.", "@recall chat"),
    Command::added(&["ignore"], "[PLAYER]", |engine, name| engine.set_ignoring(name, true))
        .help("Stop hearing from a player, or list those you ignore.", "@ignore Bore"),
    Command::added(&["unignore"], "PLAYER", |engine, name| engine.set_ignoring(name, false))
        .asks("Hear whom again? ")
        .help("Hear from a player again.", "@unignore Bore"),
];

const EVERYONE: &str = Account::FIRST_CHANNEL;
const RECALLED: usize = 30;
const MOST_CHANNELS: usize = 200;
const MOST_JOINED: usize = 20;
const MOST_IGNORED: usize = 200;

fn channel_line(channel: &str, post: &Letter) -> Line {
    Line::styled(Style::Hint, format!("[{channel}] "))
        .with(Style::Person, &post.from)
        .plain(": ")
        .with(Style::Speech, &post.text)
}

impl Engine {
    pub(crate) fn ignores(&self, listener: PersonId, speaker: PersonId) -> bool {
        let never_did = self.sessions.get(&listener).is_some_and(|session| !session.ignores_someone);
        !never_did && self.account_of(listener).ignoring.contains(self.user_of(speaker))
    }

    fn tell_player(&mut self, line: &str) -> Outcome {
        let (player, words) = self.leading_player(line)?;
        self.speak_to(player, words)
    }

    fn reply(&mut self, words: &str) -> Outcome {
        self.speak_to(self.session().last_teller.ok_or_else(|| refusal!("Nobody has told you anything yet."))?, words)
    }

    /// Someone who is ignored is not told so.
    fn speak_to(&mut self, player: PersonId, words: &str) -> Outcome {
        let (letter, name) = (self.letter(words)?, self.name_of(player));
        require!(self.is_connected(player), "{name} is not playing just now. You could write: @mail {name} ...");
        self.tell(spoken(format!("You tell {name}, "), words));
        if !self.ignores(player, self.me) {
            self.tell_to(player, spoken(format!("{} tells you, ", letter.from), words));
            self.session_mut_of(player).last_teller = Some(self.me);
        }
        Ok(())
    }

    fn find_channel(&self, name: &str) -> Option<EntryId> {
        self.world.all::<Channel>().find(|(_, channel)| channel.name.eq_ignore_ascii_case(name)).map(|(id, _)| id)
    }

    fn channel(&mut self, line: &str) -> Outcome {
        match first_word(line) {
            ("", _) => {}
            (name, "") => return self.recall(name),
            (name, words) => return self.post(name, words),
        }
        let joined = &self.account_of(self.me).channels;
        let names = self.world.all::<Channel>().map(|(_, channel)| channel.name.as_str()).chain([EVERYONE]);
        let mut table = Table::new(&["Channel", "Joined"]);
        for name in names.collect::<std::collections::BTreeSet<_>>() {
            table.row([name, if joined.contains(name) { "yes" } else { "" }]);
        }
        self.tell(table);
        Ok(())
    }

    fn join(&mut self, typed: &str) -> Outcome {
        self.subscribe(typed).map(|_| ())
    }

    fn subscribe(&mut self, typed: &str) -> Outcome<EntryId> {
        let name = crate::account_id(typed).map_err(Stop::Refused)?;
        let (known, joined) = (self.find_channel(&name), &self.account_of(self.me).channels);
        require!(joined.contains(&name) || joined.len() < MOST_JOINED, "You can be on {MOST_JOINED} channels at most.");
        if known.is_none() && self.world.all::<Channel>().len() >= MOST_CHANNELS {
            // The one that has been quiet longest makes way. Its listeners stay on it, and lose only its recall.
            let quietest =
                self.world.all::<Channel>().min_by_key(|(_, channel)| channel.recent.last().map(|post| post.time));
            quietest.map(|(id, _)| id).into_iter().for_each(|id| self.world.remove::<Channel>(id));
        }
        if self.edit_own_account(|account| account.channels.insert(name.clone())) {
            self.tell(format!("You join the channel {name}."));
        }
        Ok(known.unwrap_or_else(|| self.world.add(Channel { name, recent: Vec::new() })))
    }

    fn leave(&mut self, name: &str) -> Outcome {
        let name = name.to_lowercase();
        require!(self.account_of(self.me).channels.contains(&name), "You are not on such a channel.");
        self.edit_own_account(|account| account.channels.remove(&name));
        self.tell(format!("You leave the channel {name}."));
        Ok(())
    }

    fn post(&mut self, name: &str, words: &str) -> Outcome {
        let (post, name) = (self.letter(words)?, name.to_lowercase());
        let known =
            name == EVERYONE || self.find_channel(&name).is_some() || self.account_of(self.me).channels.contains(&name);
        require!(known, "There is no channel called {name}. To make it: @join {name}");
        let id = self.subscribe(&name)?;
        let output = Output::text(channel_line(&name, &post));
        for listener in self.connected_players() {
            let account = self.account_of(listener);
            if account.channels.contains(&name) && !account.ignoring.contains(&post.user) {
                self.output.push((listener, output.clone()));
            }
        }
        self.world.edit(id, |channel: &mut Channel| {
            channel.recent.push(post);
            channel.recent.drain(..channel.recent.len().saturating_sub(RECALLED));
        });
        Ok(())
    }

    fn recall(&mut self, name: &str) -> Outcome {
        let channel = self
            .world
            .share::<Channel>(self.find_channel(if name.is_empty() { EVERYONE } else { name }).unwrap_or(EntryId(0)));
        require!(!channel.recent.is_empty(), "Nothing has been said on that channel.");
        for post in &channel.recent {
            if !self.account_of(self.me).ignoring.contains(&post.user) {
                let time = Line::styled(Style::Hint, format!("{} ", self.to_local(post.time)));
                self.tell(Line([time.0, channel_line(&channel.name, post).0].concat()));
            }
        }
        Ok(())
    }

    /// It goes by account, so a change of name does not get round it.
    fn set_ignoring(&mut self, name: &str, ignoring: bool) -> Outcome {
        if !name.is_empty() {
            let user = self.user_named(name)?;
            require!(user != self.user(), "You cannot ignore yourself.");
            require!(
                !ignoring || self.account_of(self.me).ignoring.len() < MOST_IGNORED,
                "You can ignore {MOST_IGNORED} players at most."
            );
            self.edit_own_account(|account| {
                if ignoring { account.ignoring.insert(user) } else { account.ignoring.remove(&user) }
            });
            self.session_mut().ignores_someone = true;
        }
        let ignored: Vec<&String> = self.account_of(self.me).ignoring.iter().collect();
        self.tell(format!(
            "You ignore {}.",
            if ignored.is_empty() { "nobody".to_string() } else { text::joined(&ignored, "and") }
        ));
        Ok(())
    }
}
