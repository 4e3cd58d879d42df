//! Keeping order: sanctions, reports, who may join, and the audit trail.

use serde::{Deserialize, Serialize};
use world::{
    Account, AuditEntry, Community, EntryId, Only, Penalty, PersonId, Privileges, Registration, Report, Sanction,
    Target as Sanctioned, UnixTime,
};

use super::accounts::{character_of, managed_account};
use super::paging::{Page, Search};
use super::{Access, Operation};
use crate::actions::accounts::{audit, edit_account, secret_code};
use crate::actions::presence::throw_out;
use crate::outcome::Outcome;
use crate::runtime::Turn;
use crate::view::rights::need_authority_over;
use crate::view::sanctions::{covers, is_in_force, network, sanctions, terms};

const LONGEST_REASON: usize = 200;
/// A hundred years, which keeps every date within what a calendar can show.
const LONGEST_SANCTION_SECONDS: i64 = 100 * 365 * 86_400;
pub(crate) const MOST_INVITED: u32 = 1000;

/// Returns the account's id, or the address.
pub(crate) fn spelled(target: &Sanctioned) -> &str {
    let (Sanctioned::Account(spelling) | Sanctioned::Address(spelling)) = target;
    spelling
}

/// Returns the noun for a penalty, and the verb in the past tense.
pub(crate) fn words_for(penalty: Penalty) -> (&'static str, &'static str) {
    match penalty {
        Penalty::Ban => ("ban", "banned"),
        Penalty::Mute => ("mute", "muted"),
        Penalty::Bench => ("benching", "benched"),
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SanctionRow {
    pub penalty: Penalty,
    pub target: Sanctioned,
    /// The manager's account.
    pub by: String,
    /// When it ends and why it was given, such as "until further notice (wrecking)".
    pub terms: String,
    pub until: Option<UnixTime>,
    pub reason: String,
}

fn sanction_row(turn: &Turn, sanction: &Sanction) -> SanctionRow {
    let Sanction { penalty, target, by, until, reason } = sanction.clone();
    SanctionRow { penalty, target, by, terms: terms(turn, sanction), until, reason }
}

pub(super) fn sanctions_on(turn: &Turn, user: &str) -> Vec<SanctionRow> {
    let all = [Penalty::Ban, Penalty::Mute, Penalty::Bench].into_iter().flat_map(|kind| sanctions(turn, kind));
    let own = all.filter(|sanction| matches!(&sanction.target, Sanctioned::Account(target) if target == user));
    own.map(|sanction| sanction_row(turn, sanction)).collect()
}

/// Mutes, benches or bans. It replaces an earlier sanction of the same kind.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ImposeSanction {
    pub penalty: Penalty,
    pub target: Sanctioned,
    /// Without it, the sanction lasts until further notice.
    pub seconds: Option<i64>,
    pub reason: String,
}

impl Operation for ImposeSanction {
    type Output = SanctionRow;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<SanctionRow> {
        turn.need(Privileges::MANAGER)?;
        let penalty = self.penalty;
        let target = match self.target {
            Sanctioned::Account(name) => Sanctioned::Account(managed_account(turn, &name)?),
            Sanctioned::Address(address) => {
                require!(network(&address).is_some(), "That is no address or network.");
                Sanctioned::Address(address)
            }
        };
        let until = self.seconds.map(|seconds| turn.unix_time() + seconds.clamp(0, LONGEST_SANCTION_SECONDS));
        let reason = text::cut(self.reason.trim(), LONGEST_REASON).to_string();
        let sanction = Sanction { penalty, target, until, reason, by: turn.user().to_string() };
        let players = players_hit_by(turn, &sanction);
        require!(!players.contains(&turn.me()), "That would hit you too.");
        let is_of_account = matches!(sanction.target, Sanctioned::Account(_));
        require!(is_of_account || penalty == Penalty::Ban, "An address can only be banned.");
        players.iter().try_for_each(|player| need_authority_over(turn, turn.user_of(*player)))?;

        let row = sanction_row(turn, &sanction);
        remove_sanction(turn, penalty, &row.target);
        turn.add(sanction);
        if let (Penalty::Ban, Sanctioned::Account(user)) = (penalty, &row.target)
            && turn.world().account(user).is_some()
        {
            edit_account(turn, user, Account::end_logins);
        }
        let terms = &row.terms;
        for player in players {
            match penalty {
                Penalty::Mute => turn.notify(player, format!("You are muted {terms}.")),
                Penalty::Bench => turn.notify(player, format!("You may not build {terms}.")),
                Penalty::Ban => turn.acting_as(player, |turn| throw_out(turn, format!("You are banned {terms}."))),
            }
        }
        audit(turn, &format!("{} {} {terms}", words_for(penalty).1, spelled(&row.target)));
        Ok(row)
    }
}

fn players_hit_by(turn: &Turn, sanction: &Sanction) -> Vec<PersonId> {
    let is_hit = |player: &PersonId| match &sanction.target {
        Sanctioned::Account(user) => turn.user_of(*player) == user,
        Sanctioned::Address(_) => turn.session_of(*player).address.is_some_and(|address| covers(sanction, address)),
    };
    turn.playing().into_iter().filter(is_hit).collect()
}

/// Also removes whatever has expired. Returns whether that sanction was in force.
fn remove_sanction(turn: &mut Turn, penalty: Penalty, target: &Sanctioned) -> bool {
    let was_in_force = sanctions(turn, penalty).any(|sanction| sanction.target == *target);
    let is_over = |sanction: &Sanction| {
        !is_in_force(turn, sanction) || (sanction.penalty == penalty && sanction.target == *target)
    };
    let over: Vec<EntryId> =
        turn.world().all::<Sanction>().filter(|(_, sanction)| is_over(sanction)).map(|(id, _)| id).collect();
    over.into_iter().for_each(|id| turn.remove::<Sanction>(id));
    was_in_force
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct LiftSanction {
    pub penalty: Penalty,
    pub target: Sanctioned,
}

impl Operation for LiftSanction {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        turn.need(Privileges::MANAGER)?;
        let (noun, target) = (words_for(self.penalty).0, text::printable(text::cut(spelled(&self.target), 80)));
        require!(remove_sanction(turn, self.penalty, &self.target), "There is no {noun} on {target}. See: @bans");
        audit(turn, &format!("lifted the {noun} on {target}"));
        Ok(())
    }
}

/// Lists the sanctions in force: bans first, then mutes and benchings.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListSanctions {
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListSanctions {
    type Output = Page<SanctionRow>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Page<SanctionRow>> {
        turn.need(Privileges::MANAGER)?;
        let all = [Penalty::Ban, Penalty::Mute, Penalty::Bench].into_iter().flat_map(|kind| sanctions(turn, kind));
        let found = all.filter(|sanction| self.search.finds(&[spelled(&sanction.target), &sanction.reason]));
        Ok(self.search.page_of(found, |sanction| sanction_row(turn, sanction)))
    }
}

pub(crate) fn need_to_kick(turn: &Turn, player: PersonId) -> Outcome {
    turn.need(Privileges::MANAGER)?;
    require!(player != turn.me(), "To leave, type quit.");
    require!(turn.is_playing(player), "{} is not in the world.", turn.name_of(player));
    need_authority_over(turn, turn.user_of(player))
}

/// Makes a player quit. They can come back.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Kick {
    pub account: String,
    /// What the player is told. It may be empty.
    pub message: String,
}

impl Operation for Kick {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        let user = managed_account(turn, &self.account)?;
        let player = character_of(turn, &user)?;
        need_to_kick(turn, player)?;
        let news = format!("{} is shown the door by a manager.", turn.name_of(player));
        turn.tell_room(turn.world().body(player).room, &[player], news);
        let message = Some(self.message.trim()).filter(|message| !message.is_empty());
        turn.acting_as(player, |turn| throw_out(turn, message.unwrap_or("A manager has thrown you out.")));
        audit(turn, &format!("thrown out {user}"));
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReportRow {
    pub number: u32,
    /// In the server's zone.
    pub time: String,
    pub at: UnixTime,
    pub account: String,
    pub text: String,
    /// Where the player was.
    pub room: String,
}

/// Lists what players have reported, oldest first.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListReports {
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListReports {
    type Output = Page<ReportRow>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Page<ReportRow>> {
        turn.need(Privileges::MANAGER)?;
        let found = turn.world().all::<Report>().filter(|(_, report)| self.search.finds(&[&report.user, &report.text]));
        Ok(self.search.page_of(found, |(id, report)| ReportRow {
            number: id.0,
            time: turn.to_local(report.time).to_string(),
            at: report.time,
            account: report.user.clone(),
            text: report.text.clone(),
            room: report.room.clone(),
        }))
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct CloseReport {
    pub number: u32,
}

impl Operation for CloseReport {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        turn.need(Privileges::MANAGER)?;
        require!(turn.world().has::<Report>(EntryId(self.number)), "There is no report {}.", self.number);
        // The audit trail keeps its words, so a report that was closed by a slip can still be read.
        let Report { user, text, .. } = turn.world().read::<Report>(EntryId(self.number)).clone();
        turn.remove::<Report>(EntryId(self.number));
        audit(turn, &format!("dealt with report {} by {user}: {text}", self.number));
        Ok(())
    }
}

/// Tells who may sign up.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ShowRegistration {}

impl Operation for ShowRegistration {
    type Output = Registration;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Registration> {
        turn.need(Privileges::MANAGER).map(|()| turn.registration())
    }
}

/// Decides who may sign up. The result is the rule that is now in force.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct SetRegistration {
    /// Without it, the settings file decides again.
    pub registration: Option<Registration>,
}

impl Operation for SetRegistration {
    type Output = Registration;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<Registration> {
        turn.need(Privileges::MANAGER)?;
        turn.edit(Only, |community: &mut Community| community.registration = self.registration);
        let word = match self.registration {
            Some(Registration::Open) => "open",
            Some(Registration::Invitation) => "invitation",
            Some(Registration::Closed) => "closed",
            None => "default",
        };
        audit(turn, &format!("set registration to {word}"));
        Ok(turn.registration())
    }
}

/// Makes a code that lets so many people sign up. The result is the code.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct Invite {
    pub people: u32,
}

impl Operation for Invite {
    type Output = String;
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome<String> {
        turn.need(Privileges::MANAGER)?;
        require!((1..=MOST_INVITED).contains(&self.people), "A code is for 1 to {MOST_INVITED} people.");
        let code = secret_code();
        turn.edit(Only, |community: &mut Community| community.invite(&code, self.people));
        match self.people {
            1 => audit(turn, "made an invitation"),
            people => audit(turn, &format!("made an invitation for {people} people")),
        }
        Ok(code)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct InvitationRow {
    pub code: String,
    /// How many more it lets in.
    pub people: u32,
}

/// Lists the codes that have not been used up.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListInvitations {
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListInvitations {
    type Output = Page<InvitationRow>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Page<InvitationRow>> {
        turn.need(Privileges::MANAGER)?;
        let Community { invitations, further_guests, .. } = turn.world().read::<Community>(Only);
        let row =
            |code: &String| InvitationRow { code: code.clone(), people: further_guests.get(code).unwrap_or(&0) + 1 };
        Ok(self.search.page_of(invitations.iter().filter(|code| self.search.finds(&[code])), row))
    }
}

#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct WithdrawInvitation {
    pub code: String,
}

impl Operation for WithdrawInvitation {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        turn.need(Privileges::MANAGER)?;
        let code = self.code.trim().to_lowercase();
        let was_open = turn.edit(Only, |community: &mut Community| community.withdraw_invitation(&code));
        require!(was_open, "There is no such code, or it has been used up.");
        audit(turn, "withdrew an invitation");
        Ok(())
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct AuditRow {
    /// In the server's zone.
    pub time: String,
    pub at: UnixTime,
    pub account: String,
    pub action: String,
}

/// Lists what managers have done, newest first.
#[derive(Clone, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields = nullable))]
pub struct ListAudit {
    #[serde(flatten)]
    pub search: Search,
}

impl Operation for ListAudit {
    type Output = Page<AuditRow>;
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome<Page<AuditRow>> {
        turn.need(Privileges::MANAGER)?;
        let all = turn.world().all::<AuditEntry>().rev().map(|(_, entry)| entry);
        let found = all.filter(|entry| self.search.finds(&[&entry.action, &entry.user]));
        Ok(self.search.page_of(found, |entry| AuditRow {
            time: turn.to_local(entry.time).to_string(),
            at: entry.time,
            account: entry.user.clone(),
            action: entry.action.clone(),
        }))
    }
}

/// Refuses anyone but a manager. The host asks this before it does something for them, such as a backup.
pub struct RequireManager;

impl Operation for RequireManager {
    type Output = ();
    const ACCESS: Access = Access::Read;

    fn run(self, turn: &mut Turn) -> Outcome {
        turn.need(Privileges::MANAGER)
    }
}

/// Writes into the audit trail what the host has done for a manager.
pub struct RecordInAudit {
    pub action: String,
}

impl Operation for RecordInAudit {
    type Output = ();
    const ACCESS: Access = Access::Write;

    fn run(self, turn: &mut Turn) -> Outcome {
        turn.need(Privileges::MANAGER).map(|()| audit(turn, &self.action))
    }
}
