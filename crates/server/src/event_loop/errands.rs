//! Running errands. Each checks its caller afresh, so a ban or a withdrawn token takes effect at once.

use text::Table;

use super::EventLoop;
use crate::event_loop::errand::{Caller, Errand, Pass};
use crate::event_loop::query::{Answer, Reply};

impl EventLoop {
    pub(super) fn run_errand(&mut self, caller: &Caller, errand: Errand) -> Answer {
        let user = match &caller.pass {
            Pass::Token(token) => (self.engine.token_owner(token).map(String::from))
                .ok_or("That token is wrong, or has been withdrawn. Make one in the game, with @token new NAME."),
            Pass::Login { token, cookie } => self.login_owner(token, cookie).ok_or("Your login has ended."),
        }?;
        let engine = &mut self.engine;
        engine.address_ban(caller.address).map_or(Ok(()), Err)?;
        let player = engine.admit_from_afar(&user)?;
        Ok(match errand {
            Errand::Identify => Reply::User(user),
            Errand::ListAreas => Reply::Table(engine::list_areas(engine.world(), Some(&user))),
            Errand::CutOut(area) => Reply::Snapshots(vec![engine.cut_out_area(player, &area)?]),
            Errand::CutOutAllOf(owner) => Reply::Snapshots(engine.areas_to_download(player, owner.as_deref())?),
            Errand::Push(bundle, terms) => Reply::Pushed(engine.push_area(&user, &bundle, &terms)?),
            Errand::Manage(_) if matches!(caller.pass, Pass::Token(_)) => Err("A token is good only for areas.")?,
            Errand::Manage(deed) => {
                engine.vouch_for_manager(player, deed.as_deref())?;
                let mut doors = Table::new(&["Game", "Door"]);
                engine.doors().iter().for_each(|door| doors.row([&door.title, &door.name]));
                Reply::Table(doors)
            }
        })
    }
}
