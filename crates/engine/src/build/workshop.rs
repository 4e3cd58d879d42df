//! A first room for everyone. In the original a newcomer needed an unbuilt exit, and those ran out.
//!
//! These jumps work only between the start room and what players have built, so they are no way out of a puzzle.

use crate::prelude::*;

pub(crate) const COMMANDS: &[Command] = &[
    Command::added(&["workshop"], "[here]", Engine::workshop).not_while_hiding().help(
        "Go to your own workshop, which is made the first time. It works in or next to the start room, and in players' rooms. \
         With here, make this room of yours the one that visitors arrive in.",
        "@workshop",
    ),
    Command::added(&["visit"], "[PLAYER]", Engine::visit)
        .not_while_hiding()
        .help("List the players' workshops, or go to one.", "@visit Aino"),
    Command::added(&["hall"], "", Engine::return_to_start)
        .not_while_hiding()
        .help("Go back from a player's rooms to the start room.", "@hall"),
];

const FIRST_DESCRIPTION: &str = "Bare boards, a clean bench, and the smell of sawdust. Anything could be made here.";

impl Engine {
    fn workshop(&mut self, argument: &str) -> Outcome {
        require!(
            self.rules.workshops,
            "This world has no workshops. Look for an unbuilt exit, and form and link a room there."
        );
        if argument.eq_ignore_ascii_case("here") {
            let here = self.here();
            require!(self.room().owner.is(self.user()), "This room is not yours.");
            self.edit_own_account(|account| account.workshop = Some(here));
            self.tell("Your visitors will arrive here.");
            return Ok(());
        }
        self.need_to_jump()?;
        if let Some(room) = self.world.workshop_of(self.account_of(self.me)) {
            return self.teleport(room);
        }
        self.need_room_quota()?;
        let owner = text::cut(&self.name(), NAME_LIMIT - "'s Workshop".len()).trim_end().to_string();
        let mut names =
            [format!("{owner}'s Workshop")].into_iter().chain((self.me.0..).map(|number| format!("Workshop {number}")));
        let name = names.find(|name| self.unused_name(Namespace::Room, name).is_ok()).unwrap_or_default();
        let room = self.form_room(&name, Text::written(FIRST_DESCRIPTION))?;
        self.edit_own_account(|account| account.workshop = Some(room));
        self.teleport(room)?;
        self.hint("This room is yours, and others can @visit it. Some things to try:");
        self.suggest("  Describe it: ", "set room primary Sunlight falls on a cluttered bench.");
        self.suggest("  Make something: ", format!("make {} mug", key_of(&owner)));
        self.suggest("  Learn more: ", "help building");
        self.suggest("  Go back: ", "@hall");
        Ok(())
    }

    fn visit(&mut self, name: &str) -> Outcome {
        if !name.is_empty() {
            let person = self.any_person(name)?;
            let room = self.world.workshop_of(self.account_of(person)).filter(|_| self.rules.workshops);
            let room = room.ok_or_else(|| refusal!("{} has no workshop.", self.name_of(person)))?;
            self.need_to_jump()?;
            self.teleport(room)?;
            self.suggest("To go back: ", "@hall");
            return Ok(());
        }
        let mut table = Table::new(&["Builder", "Rooms", "Workshop"]);
        for (_, account) in self.world.all::<Account>().rev() {
            if let Some((person, room)) = self.world.character(&account.user).zip(self.world.workshop_of(account)) {
                let rooms =
                    self.world.owned_keys(&self.world.room(room).owner).filter(|key| key.kind == Kind::Room).count();
                table.row([self.name_of(person), rooms.to_string(), self.world.room(room).name.clone()]);
            }
        }
        self.tell_listing(table, "Nobody has a workshop yet. Type @workshop to be the first.");
        Ok(())
    }

    fn return_to_start(&mut self, _: &str) -> Outcome {
        require!(self.here() != RoomId::START, "You are there already.");
        self.need_to_jump()?;
        self.teleport(RoomId::START)
    }

    /// A player who has signed up can lose or disown a room while others stand in it, so disowned ones count too.
    fn need_to_jump(&self) -> Outcome {
        let owner = &self.room().owner;
        let is_players = owner.user().is_some_and(|user| self.world.account(user).is_some() || user == self.user());
        let stranded = *owner == Owner::Disowned && self.room().exits.iter().all(|(_, exit)| exit.to.is_none());
        let start = &self.world.room(RoomId::START).name;
        let next_to_start =
            self.room().exits.iter().any(|(_, exit)| exit.kind == ExitKind::Open && exit.to == Some(RoomId::START));
        require!(
            self.here() == RoomId::START || next_to_start || is_players || stranded,
            "That works only in or next to {start}, and in players' own rooms."
        );
        Ok(())
    }
}
