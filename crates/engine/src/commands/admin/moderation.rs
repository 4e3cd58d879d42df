//! Muting, kicking and banning, and deciding who may join.

use text::{Line, Style, Table};
use world::{
    Account, Community, EntryId, Only, Penalty, PersonId, Privileges, Registration, Report, Sanction,
    Target as Sanctioned,
};

use super::menus::done;
use crate::actions::accounts::{
    as_shown, audit, check_new_name, edit_account, new_character_called, request_password, secret_code,
};
use crate::actions::presence::throw_out;
use crate::commands::command::Command;
use crate::matching::by_prefix;
use crate::outcome::{Outcome, Stop};
use crate::runtime::Turn;
use crate::view::players::{leading_player, leading_user};
use crate::view::rights::need_authority_over;
use crate::view::sanctions::{covers, is_in_force, network, sanctions, terms};
use crate::words::{first_name, first_word, parse_duration};

pub const COMMANDS: &[Command] = &[
    Command::added(&["mute"], "PLAYER [TIME] [REASON]", |turn, line| sanction(turn, Penalty::Mute, line))
        .for_managers()
        .asks("Mute whom? ")
        .never_suggested()
        .help("Silence a player, for a time such as 30m, 2h or 7d, or until further notice.", "@mute Bore 1h shouting"),
    Command::added(&["unmute"], "PLAYER", |turn, line| pardon(turn, Penalty::Mute, line))
        .for_managers()
        .asks("Unmute whom? ")
        .help("Lift a mute.", "@unmute Bore"),
    Command::added(&["bench"], "PLAYER [TIME] [REASON]", |turn, line| sanction(turn, Penalty::Bench, line))
        .for_managers()
        .asks("Stop whom from building? ")
        .never_suggested()
        .help(
            "Stop a player from building, for a time or until further notice. They can still play.",
            "@bench Vandal 1d scrawling",
        ),
    Command::added(&["unbench"], "PLAYER", |turn, line| pardon(turn, Penalty::Bench, line))
        .for_managers()
        .asks("Let whom build again? ")
        .help("Let a player build again.", "@unbench Vandal"),
    Command::added(&["kick"], "PLAYER [REASON]", |turn, line| {
        leading_player(turn, line).and_then(|(player, reason)| kick(turn, player, reason))
    })
    .for_managers()
    .asks("Kick whom? ")
    .never_suggested()
    .help("Make a player quit. They can come back.", "@kick Bore Cool off."),
    Command::added(&["ban"], "PLAYER | ADDRESS [TIME] [REASON]", |turn, line| sanction(turn, Penalty::Ban, line))
        .for_managers()
        .asks("Ban whom? ")
        .never_suggested()
        .help(
            "Keep out an account, an address or a network such as 192.0.2.0/24, for a time or until further notice.",
            "@ban Vandal 7d wrecking",
        ),
    Command::added(&["unban"], "PLAYER | ADDRESS", |turn, line| pardon(turn, Penalty::Ban, line))
        .for_managers()
        .asks("Unban whom? ")
        .help("Lift a ban.", "@unban Vandal"),
    Command::added(&["bans", "mutes"], "", list_sanctions)
        .for_managers()
        .help("List the bans and mutes in force.", "@bans"),
    Command::added(&["addresses"], "", list_addresses)
        .for_managers()
        .help("List where the players are connected from.", "@addresses"),
    Command::added(&["reports"], "[done NUMBER]", reports)
        .for_managers()
        .help("Read what players have reported, or strike a report off.", "@reports done 3"),
    Command::added(&["registration"], "[open | invitation | closed]", set_registration).for_managers().help(
        "Show or decide who may make an account. This overrides the settings file until you give: default.",
        "@registration invitation",
    ),
    Command::added(&["adduser"], "NAME PASSWORD", add_account)
        .for_managers()
        .asks("Add which name, with what password? ")
        .private()
        .help("Make an account for someone, whatever the registration.", "@adduser Aino correct-horse"),
    Command::added(&["invite"], "[NUMBER]", invite)
        .for_managers()
        .help("Make a code that lets one person join, or so many.", "@invite 25"),
];

fn spelled(target: &Sanctioned) -> &str {
    let (Sanctioned::Account(spelling) | Sanctioned::Address(spelling)) = target;
    spelling
}

fn leading_sanctioned<'a>(turn: &Turn, line: &'a str) -> Outcome<(Sanctioned, &'a str)> {
    let (word, rest) = first_name(line);
    if network(word).is_some() {
        return Ok((Sanctioned::Address(word.to_string()), rest));
    }
    leading_user(turn, line).map(|(user, rest)| (Sanctioned::Account(user), rest))
}

/// The noun, and what its victim is.
fn words_for(penalty: Penalty) -> (&'static str, &'static str) {
    match penalty {
        Penalty::Ban => ("ban", "banned"),
        Penalty::Mute => ("mute", "muted"),
        Penalty::Bench => ("benching", "benched"),
    }
}

fn sanction(turn: &mut Turn, penalty: Penalty, line: &str) -> Outcome {
    let (target, rest) = leading_sanctioned(turn, line)?;
    let (time, after_time) = first_word(rest);
    let until = parse_duration(time).map(|seconds| turn.unix_time() + seconds);
    require!(
        until.is_some() || !time.starts_with(|first: char| first.is_ascii_digit()),
        "Give the time as one word, such as 30m, 2h or 7d."
    );
    let reason = text::cut(if until.is_some() { after_time } else { rest }, 200).to_string();
    let sanction = Sanction { penalty, target, until, reason, by: turn.user().to_string() };
    let hits = |player: &PersonId| match &sanction.target {
        Sanctioned::Account(user) => turn.user_of(*player) == user,
        Sanctioned::Address(_) => turn.session_of(*player).address.is_some_and(|address| covers(&sanction, address)),
    };
    let players: Vec<PersonId> = turn.playing().into_iter().filter(hits).collect();
    require!(!players.contains(&turn.me()), "That would hit you too.");
    match &sanction.target {
        Sanctioned::Account(user) => need_authority_over(turn, user)?,
        Sanctioned::Address(_) => require!(penalty == Penalty::Ban, "An address can only be banned."),
    }
    players.iter().try_for_each(|player| need_authority_over(turn, turn.user_of(*player)))?;

    let (terms, target) = (terms(turn, &sanction), sanction.target.clone());
    lift(turn, penalty, &target);
    turn.add(sanction);
    if let (Penalty::Ban, Sanctioned::Account(user)) = (penalty, &target)
        && turn.world().account(user).is_some()
    {
        edit_account(turn, user, Account::end_logins);
    }
    for player in players {
        match penalty {
            Penalty::Mute => turn.notify(player, &format!("You are muted {terms}.")),
            Penalty::Bench => turn.notify(player, &format!("You may not build {terms}.")),
            Penalty::Ban => turn.acting_as(player, |turn| throw_out(turn, &format!("You are banned {terms}."))),
        }
    }
    done(turn, format!("{} {} {terms}", words_for(penalty).1, spelled(&target)))
}

/// Also sweeps away whatever has expired. True if that sanction was in force.
fn lift(turn: &mut Turn, penalty: Penalty, target: &Sanctioned) -> bool {
    let was_in_force = sanctions(turn, penalty).any(|sanction| sanction.target == *target);
    let is_over = |sanction: &Sanction| {
        !is_in_force(turn, sanction) || (sanction.penalty == penalty && sanction.target == *target)
    };
    let over: Vec<EntryId> =
        turn.world().all::<Sanction>().filter(|(_, sanction)| is_over(sanction)).map(|(id, _)| id).collect();
    over.into_iter().for_each(|id| turn.remove::<Sanction>(id));
    was_in_force
}

fn pardon(turn: &mut Turn, penalty: Penalty, line: &str) -> Outcome {
    let (target, _) = leading_sanctioned(turn, line)?;
    let noun = words_for(penalty).0;
    require!(lift(turn, penalty, &target), "There is no {noun} on {}. See: @bans", spelled(&target));
    done(turn, format!("lifted the {noun} on {}", spelled(&target)))
}

fn list_sanctions(turn: &mut Turn, _: &str) -> Outcome {
    let mut table = Table::new(&["Kind", "On", "By", "Terms"]);
    for (penalty, kind) in [(Penalty::Ban, "ban"), (Penalty::Mute, "mute"), (Penalty::Bench, "bench")] {
        sanctions(turn, penalty)
            .for_each(|sanction| table.row([kind, spelled(&sanction.target), &sanction.by, &terms(turn, sanction)]));
    }
    turn.tell_listing(table, "Nobody is banned or muted.");
    Ok(())
}

fn list_addresses(turn: &mut Turn, _: &str) -> Outcome {
    let mut table = Table::new(&["Account", "Name", "Address"]);
    for player in turn.connected_players() {
        let address = turn.session_of(player).address.map_or("this machine".to_string(), |address| address.to_string());
        table.row([turn.user_of(player).to_string(), turn.name_of(player), address]);
    }
    turn.tell_listing(table, "Nobody is connected.");
    Ok(())
}

pub fn need_to_kick(turn: &Turn, player: PersonId) -> Outcome {
    turn.need(Privileges::MANAGER)?;
    require!(player != turn.me(), "To leave, type quit.");
    require!(turn.is_playing(player), "{} is not in the world.", turn.name_of(player));
    need_authority_over(turn, turn.user_of(player))
}

pub fn kick(turn: &mut Turn, player: PersonId, message: &str) -> Outcome {
    need_to_kick(turn, player)?;
    turn.tell_room(
        turn.world().body(player).room,
        &[player],
        format!("{} is shown the door by a manager.", turn.name_of(player)),
    );
    turn.acting_as(player, |turn| {
        throw_out(turn, if message.is_empty() { "A manager has thrown you out." } else { message })
    });
    done(turn, format!("thrown out {}", turn.user_of(player)))
}

fn reports(turn: &mut Turn, line: &str) -> Outcome {
    if !line.is_empty() {
        let id = line
            .trim_start_matches("done")
            .trim()
            .parse()
            .ok()
            .map(EntryId)
            .filter(|id| turn.world().has::<Report>(*id));
        let id = id.ok_or_else(|| refusal!("To strike one off, type: @reports done NUMBER"))?;
        turn.remove::<Report>(id);
        return done(turn, format!("dealt with report {}", id.0));
    }
    let mut table = Table::new(&["Number", "When", "Who", "Report"]);
    for (id, report) in turn.world().all::<Report>() {
        table.row([
            id.0.to_string(),
            turn.to_local(report.time).to_string(),
            report.user.clone(),
            format!("{} (in {})", report.text, report.room),
        ]);
    }
    turn.tell_listing(table, "There are no reports.");
    Ok(())
}

fn set_registration(turn: &mut Turn, typed: &str) -> Outcome {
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
        turn.edit(Only, |community: &mut Community| community.registration = choice);
        audit(turn, &format!("set registration to {typed}"));
    }
    turn.tell(match turn.registration() {
        Registration::Open => "Registration is open: anyone may make an account.",
        Registration::Invitation => "Registration is by invitation. @invite makes a code.",
        Registration::Closed => "Registration is closed.",
    });
    Ok(())
}

fn add_account(turn: &mut Turn, line: &str) -> Outcome {
    let (name, password) = first_word(line);
    let user = check_new_name(turn, name).map_err(Stop::Refused)?;
    request_password(turn, user.clone(), None, password.to_string())?;
    new_character_called(turn, &user, as_shown(name), false);
    done(turn, format!("made the account {user}"))
}

fn invite(turn: &mut Turn, typed: &str) -> Outcome {
    const MOST_INVITED: u32 = 1000;
    let people = if typed.is_empty() {
        Some(1)
    } else {
        typed.parse().ok().filter(|people| (1..=MOST_INVITED).contains(people))
    };
    let people =
        people.ok_or_else(|| refusal!("Say how many it is for, from 1 to {MOST_INVITED}, as in: @invite 25"))?;
    let code = secret_code();
    turn.edit(Only, |community: &mut Community| community.invite(&code, people));
    let whom = if people == 1 { "one person".into() } else { format!("{people} people") };
    audit(turn, &if people == 1 { "made an invitation".into() } else { format!("made an invitation for {whom}") });
    turn.tell(Line::from(format!("This code lets {whom} join: ")).with(Style::Code, code));
    Ok(())
}
