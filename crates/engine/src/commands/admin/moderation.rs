//! Muting, kicking and banning, and deciding who may join.

use text::{Line, Style, Table};
use world::{Penalty, PersonId, Registration, Target as Sanctioned};

use super::menus::confirm;
use crate::commands::command::Command;
use crate::commands::paging::{search_in, split_page, tell_page};
use crate::matching::by_prefix;
use crate::operations::Operation;
use crate::operations::accounts::{AccountFilter, AddAccount, ListAccounts};
use crate::operations::moderation::{
    CloseReport, ImposeSanction, Invite, Kick, LiftSanction, ListReports, ListSanctions, MOST_INVITED, SetRegistration,
    ShowRegistration, spelled, words_for,
};
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::players::{leading_player, leading_user};
use crate::view::sanctions::network;
use crate::words::{first_name, first_word, parse_duration};

pub const COMMANDS: &[Command] = &[
    Command::added(&["mute"], "PLAYER [TIME] [REASON]", |turn, line| sanction(turn, Penalty::Mute, line))
        .for_managers()
        .asks("Mute whom? ")
        .never_suggested()
        .help("Silence a player, for a time such as 30m, 2h or 7d, or until further notice.", "@mute Bore 1h shouting"),
    Command::added(&["unmute"], "PLAYER", |turn, line| lift_sanction(turn, Penalty::Mute, line))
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
    Command::added(&["unbench"], "PLAYER", |turn, line| lift_sanction(turn, Penalty::Bench, line))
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
    Command::added(&["unban"], "PLAYER | ADDRESS", |turn, line| lift_sanction(turn, Penalty::Ban, line))
        .for_managers()
        .asks("Unban whom? ")
        .help("Lift a ban.", "@unban Vandal"),
    Command::added(&["bans", "mutes"], "[WORDS] [page NUMBER]", list_sanctions)
        .for_managers()
        .help("List the bans and mutes in force.", "@bans"),
    Command::added(&["addresses"], "[NAME] [page NUMBER]", list_addresses)
        .for_managers()
        .help("List where the players are connected from.", "@addresses"),
    Command::added(&["reports"], "[done NUMBER | WORDS] [page NUMBER]", reports)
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

fn leading_sanctioned<'a>(turn: &Turn, line: &'a str) -> Outcome<(Sanctioned, &'a str)> {
    let (word, rest) = first_name(line);
    if network(word).is_some() {
        return Ok((Sanctioned::Address(word.to_string()), rest));
    }
    leading_user(turn, line).map(|(user, rest)| (Sanctioned::Account(user), rest))
}

fn sanction(turn: &mut Turn, penalty: Penalty, line: &str) -> Outcome {
    let (target, rest) = leading_sanctioned(turn, line)?;
    let (time, after_time) = first_word(rest);
    let seconds = parse_duration(time);
    require!(
        seconds.is_some() || !time.starts_with(|first: char| first.is_ascii_digit()),
        "Give the time as one word, such as 30m, 2h or 7d."
    );
    let reason = if seconds.is_some() { after_time } else { rest }.to_string();
    let imposed = ImposeSanction { penalty, target, seconds, reason }.run(turn)?;
    confirm(turn, format!("{} {} {}", words_for(penalty).1, spelled(&imposed.target), imposed.terms))
}

fn lift_sanction(turn: &mut Turn, penalty: Penalty, line: &str) -> Outcome {
    let (target, _) = leading_sanctioned(turn, line)?;
    LiftSanction { penalty, target: target.clone() }.run(turn)?;
    confirm(turn, format!("lifted the {} on {}", words_for(penalty).0, spelled(&target)))
}

fn list_sanctions(turn: &mut Turn, argument: &str) -> Outcome {
    let page = ListSanctions { search: search_in(argument) }.run(turn)?;
    let mut table = Table::new(&["Kind", "On", "By", "Terms"]);
    for row in &page.rows {
        let kind = match row.penalty {
            Penalty::Ban => "ban",
            Penalty::Mute => "mute",
            Penalty::Bench => "bench",
        };
        table.row([kind, spelled(&row.target), &row.by, &row.terms]);
    }
    let words = split_page(argument).0;
    let if_empty = if words.is_empty() { "Nobody is banned or muted." } else { "No ban or mute has those words." };
    tell_page(turn, &page, table, if_empty, &format!("@bans {words}"));
    Ok(())
}

fn list_addresses(turn: &mut Turn, argument: &str) -> Outcome {
    let page = ListAccounts { only: Some(AccountFilter::Connected), search: search_in(argument) }.run(turn)?;
    let mut table = Table::new(&["Account", "Name", "Address"]);
    for row in &page.rows {
        let address = row.presence.as_ref().and_then(|presence| presence.address.as_deref());
        table.row([&row.account, &row.name, address.unwrap_or("this machine")]);
    }
    let command = format!("@addresses {}", split_page(argument).0);
    tell_page(turn, &page, table, "Nobody of that name is connected.", &command);
    Ok(())
}

pub fn kick(turn: &mut Turn, player: PersonId, message: &str) -> Outcome {
    let account = turn.user_of(player).to_string();
    Kick { account: account.clone(), message: message.to_string() }.run(turn)?;
    confirm(turn, format!("thrown out {account}"))
}

fn reports(turn: &mut Turn, line: &str) -> Outcome {
    if let Some(number) = line.strip_prefix("done").or(line.parse::<u32>().is_ok().then_some(line)) {
        let number = number.trim().parse().map_err(|_| refusal!("To strike one off, type: @reports done NUMBER"))?;
        CloseReport { number }.run(turn)?;
        return confirm(turn, format!("dealt with report {number}"));
    }
    let page = ListReports { search: search_in(line) }.run(turn)?;
    let mut table = Table::new(&["Number", "When", "Who", "Report"]);
    for row in &page.rows {
        table.row([&row.number.to_string(), &row.time, &row.account, &format!("{} (in {})", row.text, row.room)]);
    }
    let words = split_page(line).0;
    let if_empty = if words.is_empty() { "There are no reports." } else { "No report has those words." };
    tell_page(turn, &page, table, if_empty, &format!("@reports {words}"));
    Ok(())
}

fn set_registration(turn: &mut Turn, typed: &str) -> Outcome {
    let choices = [
        (Some(Registration::Open), "open"),
        (Some(Registration::Invitation), "invitation"),
        (Some(Registration::Closed), "closed"),
        (None, "default"),
    ];
    let in_force = if typed.is_empty() {
        ShowRegistration {}.run(turn)?
    } else {
        let choice = by_prefix(&typed.replace("invite", "invit"), choices).one();
        let registration = choice.ok_or_else(|| refusal!("Choose open, invitation, closed or default."))?;
        SetRegistration { registration }.run(turn)?
    };
    turn.tell(match in_force {
        Registration::Open => "Registration is open: anyone may make an account.",
        Registration::Invitation => "Registration is by invitation. @invite makes a code.",
        Registration::Closed => "Registration is closed.",
    });
    Ok(())
}

fn add_account(turn: &mut Turn, line: &str) -> Outcome {
    let (name, password) = first_word(line);
    let user = AddAccount { name: name.to_string(), password: password.to_string() }.run(turn)?;
    confirm(turn, format!("made the account {user}"))
}

fn invite(turn: &mut Turn, typed: &str) -> Outcome {
    let people = if typed.is_empty() { Some(1) } else { typed.parse().ok() };
    let people = (people.filter(|people| (1..=MOST_INVITED).contains(people)))
        .ok_or_else(|| refusal!("Say how many it is for, from 1 to {MOST_INVITED}, as in: @invite 25"))?;
    let code = Invite { people }.run(turn)?;
    let whom = if people == 1 { "one person".into() } else { format!("{people} people") };
    turn.tell(Line::from(format!("This code lets {whom} join: ")).with(Style::Code, code));
    Ok(())
}
