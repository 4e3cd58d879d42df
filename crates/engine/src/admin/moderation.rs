//! Muting, kicking and banning, and deciding who may join.

use std::net::IpAddr;

use ipnet::IpNet;
use world::Target as Sanctioned;

use crate::accounts::secret_code;
use crate::clock::parse_duration;
use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::added(&["mute"], "PLAYER [TIME] [REASON]", |engine, line| engine.sanction(Penalty::Mute, line))
        .for_managers()
        .asks("Mute whom? ")
        .help("Silence a player, for a time such as 30m, 2h or 7d, or until further notice.", "@mute Bore 1h shouting"),
    Command::added(&["unmute"], "PLAYER", |engine, line| engine.pardon(Penalty::Mute, line))
        .for_managers()
        .asks("Unmute whom? ")
        .help("Lift a mute.", "@unmute Bore"),
    Command::added(&["kick"], "PLAYER [REASON]", |engine, line| {
        engine.leading_player(line).and_then(|(player, reason)| engine.kick(player, reason))
    })
    .for_managers()
    .asks("Kick whom? ")
    .help("Make a player quit. They can come back.", "@kick Bore Cool off."),
    Command::added(&["ban"], "PLAYER | ADDRESS [TIME] [REASON]", |engine, line| engine.sanction(Penalty::Ban, line))
        .for_managers()
        .asks("Ban whom? ")
        .help(
            "Keep out an account, an address or a network such as 192.0.2.0/24, for a time or until further notice.",
            "@ban Vandal 7d wrecking",
        ),
    Command::added(&["unban"], "PLAYER | ADDRESS", |engine, line| engine.pardon(Penalty::Ban, line))
        .for_managers()
        .asks("Unban whom? ")
        .help("Lift a ban.", "@unban Vandal"),
    Command::added(&["bans", "mutes"], "", Engine::list_sanctions)
        .for_managers()
        .help("List the bans and mutes in force.", "@bans"),
    Command::added(&["addresses"], "", Engine::list_addresses)
        .for_managers()
        .help("List where the players are connected from.", "@addresses"),
    Command::added(&["reports"], "[done NUMBER]", Engine::reports)
        .for_managers()
        .help("Read what players have reported, or strike a report off.", "@reports done 3"),
    Command::added(&["registration"], "[open | invitation | closed]", Engine::set_registration).for_managers().help(
        "Show or decide who may make an account. This overrides the settings file until you give: default.",
        "@registration invitation",
    ),
    Command::added(&["adduser"], "NAME PASSWORD", Engine::add_account)
        .for_managers()
        .asks("Add which name, with what password? ")
        .help("Make an account for someone, whatever the registration.", "@adduser Aino correct-horse"),
    Command::added(&["invite"], "", Engine::invite)
        .for_managers()
        .help("Make a code that lets one person join.", "@invite"),
];

fn network(typed: &str) -> Option<IpNet> {
    typed.parse().ok().or_else(|| typed.parse::<IpAddr>().ok().map(IpNet::from))
}

fn covers(sanction: &Sanction, address: IpAddr) -> bool {
    matches!(&sanction.target, Sanctioned::Address(banned) if network(banned).is_some_and(|banned| banned.contains(&address.to_canonical())))
}

fn spelled(target: &Sanctioned) -> &str {
    let (Sanctioned::Account(spelling) | Sanctioned::Address(spelling)) = target;
    spelling
}

impl Engine {
    /// The message for someone who connects from a banned address.
    pub fn address_ban(&self, address: IpAddr) -> Option<String> {
        self.sanctions(Penalty::Ban)
            .find(|ban| covers(ban, address))
            .map(|ban| format!("Your address is banned {}.", self.terms(ban)))
    }

    pub(crate) fn account_ban(&self, user: &str) -> Option<String> {
        self.sanction_on(Penalty::Ban, user).map(|ban| format!("This account is banned {}.", self.terms(ban)))
    }

    pub(crate) fn need_a_voice(&self) -> Outcome {
        self.sanction_on(Penalty::Mute, self.user())
            .map_or(Ok(()), |mute| Err(refusal!("You are muted {}.", self.terms(mute))))
    }

    fn is_in_force(&self, sanction: &Sanction) -> bool {
        sanction.until.is_none_or(|until| until > self.unix_time())
    }

    fn sanctions(&self, penalty: Penalty) -> impl Iterator<Item = &Sanction> {
        self.world
            .all::<Sanction>()
            .map(|(_, sanction)| sanction)
            .filter(move |sanction| sanction.penalty == penalty && self.is_in_force(sanction))
    }

    fn sanction_on(&self, penalty: Penalty, user: &str) -> Option<&Sanction> {
        self.sanctions(penalty)
            .find(|sanction| matches!(&sanction.target, Sanctioned::Account(account) if account == user))
    }

    fn terms(&self, sanction: &Sanction) -> String {
        let until = sanction.until.map_or("further notice".to_string(), |until| self.to_local(until).to_string());
        if sanction.reason.is_empty() {
            format!("until {until}")
        } else {
            format!("until {until} ({})", sanction.reason)
        }
    }

    fn leading_sanctioned<'a>(&self, line: &'a str) -> Outcome<(Sanctioned, &'a str)> {
        let (word, rest) = first_name(line);
        match (network(word), self.world.known_user(word)) {
            (Some(_), _) => Ok((Sanctioned::Address(word.to_string()), rest)),
            (_, Some(user)) => Ok((Sanctioned::Account(user), rest)),
            _ => self
                .leading_player(line)
                .map(|(player, rest)| (Sanctioned::Account(self.user_of(player).to_string()), rest)),
        }
    }

    fn sanction(&mut self, penalty: Penalty, line: &str) -> Outcome {
        let (target, rest) = self.leading_sanctioned(line)?;
        let (time, after_time) = first_word(rest);
        let until = parse_duration(time).map(|seconds| self.unix_time() + seconds);
        require!(
            until.is_some() || !time.starts_with(|first: char| first.is_ascii_digit()),
            "Give the time as one word, such as 30m, 2h or 7d."
        );
        let reason = text::cut(if until.is_some() { after_time } else { rest }, 200).to_string();
        let sanction = Sanction { penalty, target, until, reason, by: self.user().to_string() };
        let hits = |player: &PersonId| match &sanction.target {
            Sanctioned::Account(user) => self.user_of(*player) == user,
            Sanctioned::Address(_) => {
                self.session_of(*player).address.is_some_and(|address| covers(&sanction, address))
            }
        };
        let mut players: Vec<PersonId> = self.sessions.keys().copied().filter(hits).collect();
        players.sort();
        require!(!players.contains(&self.me), "That would hit you too.");
        match &sanction.target {
            Sanctioned::Account(user) => self.need_authority_over(user)?,
            Sanctioned::Address(_) => require!(penalty == Penalty::Ban, "An address can be banned, but not muted."),
        }
        players.iter().try_for_each(|player| self.need_authority_over(self.user_of(*player)))?;

        let (terms, target) = (self.terms(&sanction), sanction.target.clone());
        self.lift(penalty, &target);
        self.world.add(sanction);
        for player in players {
            match penalty {
                Penalty::Mute => self.notify(player, &format!("You are muted {terms}.")),
                Penalty::Ban => self.acting_as(player, |engine| engine.throw_out(&format!("You are banned {terms}."))),
            }
        }
        self.done(format!("{} {} {terms}", if penalty == Penalty::Ban { "banned" } else { "muted" }, spelled(&target)))
    }

    /// Also sweeps away whatever has expired. True if that sanction was in force.
    fn lift(&mut self, penalty: Penalty, target: &Sanctioned) -> bool {
        let was_in_force = self.sanctions(penalty).any(|sanction| sanction.target == *target);
        let is_over = |sanction: &Sanction| {
            !self.is_in_force(sanction) || (sanction.penalty == penalty && sanction.target == *target)
        };
        let over: Vec<EntryId> =
            self.world.all::<Sanction>().filter(|(_, sanction)| is_over(sanction)).map(|(id, _)| id).collect();
        over.into_iter().for_each(|id| self.world.remove::<Sanction>(id));
        was_in_force
    }

    fn pardon(&mut self, penalty: Penalty, line: &str) -> Outcome {
        let (target, _) = self.leading_sanctioned(line)?;
        let noun = if penalty == Penalty::Ban { "ban" } else { "mute" };
        require!(self.lift(penalty, &target), "There is no {noun} on {}. See: @bans", spelled(&target));
        self.done(format!("lifted the {noun} on {}", spelled(&target)))
    }

    fn list_sanctions(&mut self, _: &str) -> Outcome {
        let mut table = Table::new(&["Kind", "On", "By", "Terms"]);
        for (penalty, kind) in [(Penalty::Ban, "ban"), (Penalty::Mute, "mute")] {
            self.sanctions(penalty)
                .for_each(|sanction| table.row([kind, spelled(&sanction.target), &sanction.by, &self.terms(sanction)]));
        }
        self.tell_listing(table, "Nobody is banned or muted.");
        Ok(())
    }

    fn list_addresses(&mut self, _: &str) -> Outcome {
        let mut table = Table::new(&["Account", "Name", "Address"]);
        for player in self.connected_players() {
            let address =
                self.session_of(player).address.map_or("this machine".to_string(), |address| address.to_string());
            table.row([self.user_of(player).to_string(), self.name_of(player), address]);
        }
        self.tell_listing(table, "Nobody is connected.");
        Ok(())
    }

    pub(super) fn need_to_kick(&self, player: PersonId) -> Outcome {
        self.need(Privileges::MANAGER)?;
        require!(player != self.me, "To leave, type quit.");
        require!(self.is_playing(player), "{} is not in the world.", self.name_of(player));
        self.need_authority_over(self.user_of(player))
    }

    pub(super) fn kick(&mut self, player: PersonId, message: &str) -> Outcome {
        self.need_to_kick(player)?;
        self.tell_room(
            self.world.body(player).room,
            &[player],
            format!("{} is shown the door by a manager.", self.name_of(player)),
        );
        self.acting_as(player, |engine| {
            engine.throw_out(if message.is_empty() { "A manager has thrown you out." } else { message })
        });
        self.done(format!("thrown out {}", self.user_of(player)))
    }

    fn reports(&mut self, line: &str) -> Outcome {
        if !line.is_empty() {
            let id = line
                .trim_start_matches("done")
                .trim()
                .parse()
                .ok()
                .map(EntryId)
                .filter(|id| self.world.has::<Report>(*id));
            let id = id.ok_or_else(|| refusal!("To strike one off, type: @reports done NUMBER"))?;
            self.world.remove::<Report>(id);
            return self.done(format!("dealt with report {}", id.0));
        }
        let mut table = Table::new(&["Number", "When", "Who", "Report"]);
        for (id, report) in self.world.all::<Report>() {
            table.row([
                id.0.to_string(),
                self.to_local(report.time).to_string(),
                report.user.clone(),
                format!("{} (in {})", report.text, report.room),
            ]);
        }
        self.tell_listing(table, "There are no reports.");
        Ok(())
    }

    fn set_registration(&mut self, typed: &str) -> Outcome {
        let choices = [
            (Some(Registration::Open), "open"),
            (Some(Registration::Invitation), "invitation"),
            (Some(Registration::Closed), "closed"),
            (None, "default"),
        ];
        if !typed.is_empty() {
            let choice = by_prefix(&typed.replace("invite", "invit"), choices)
                .one()
                .ok_or_else(|| refusal!("Choose open, invitation, closed or default."))?;
            self.world.edit(Only, |community: &mut Community| community.registration = choice);
            self.audit(&format!("set registration to {typed}"));
        }
        self.tell(match self.registration() {
            Registration::Open => "Registration is open: anyone may make an account.",
            Registration::Invitation => "Registration is by invitation. @invite makes a code.",
            Registration::Closed => "Registration is closed.",
        });
        Ok(())
    }

    fn add_account(&mut self, line: &str) -> Outcome {
        let (name, password) = first_word(line);
        let user = self.check_new_name(name).map_err(Stop::Refused)?;
        self.request_password(user.clone(), None, password.to_string())?;
        self.new_character(&user, false);
        self.done(format!("made the account {user}"))
    }

    fn invite(&mut self, _: &str) -> Outcome {
        let code = secret_code();
        self.world.edit(Only, |community: &mut Community| community.invitations.insert(code.clone()));
        self.audit("made an invitation");
        self.tell(Line::from("This code lets one person join: ").with(Style::Code, code));
        Ok(())
    }
}
