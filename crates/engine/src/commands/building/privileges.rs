//! The menu that edits a set of privileges.

use text::Table;
use world::Privileges;

use crate::outcome::Outcome;
use crate::runtime::{OpenQuestion, Then, Turn};
use crate::view::names::privilege_named;
use crate::words::menu_key;

const KEYS: [[&str; 2]; 6] = [
    ["+ NAME", "add a privilege"],
    ["- NAME", "remove one"],
    ["v", "show the set"],
    ["l", "list what you may add"],
    ["e", "save and leave"],
    ["q", "leave without saving"],
];

pub fn edit_privileges(
    turn: &mut Turn,
    set: Privileges,
    grantable: Privileges,
    save: impl FnOnce(&mut Turn, Privileges) -> Outcome + Send + 'static,
) -> Outcome {
    turn.tell(format!("The set is: {set}."));
    privilege_menu(turn, set, grantable, Box::new(save))
}

fn privilege_menu(turn: &mut Turn, mut set: Privileges, grantable: Privileges, save: Then<Privileges>) -> Outcome {
    turn.open(OpenQuestion::new("Privileges (+ NAME, - NAME, e saves, h helps)> ", move |turn, line| {
        let named = || privilege_named(line.unwrap_or_default().trim().trim_start_matches(['+', '-']));
        match menu_key(line).0 {
            Some('e') => return save(turn, set),
            Some('q') => return turn.never_mind(),
            Some(sign @ ('+' | '-')) => match named() {
                Ok(privilege) if sign == '-' => set = set - privilege,
                Ok(privilege) if grantable.has(privilege) => set = set | privilege,
                Ok(_) => turn.warn("You may not grant that one."),
                Err(stop) => turn.warn(stop.message()),
            },
            Some('v') => turn.tell(format!("The set is: {set}.")),
            Some('l') => turn.tell(format!("You may add: {grantable}.")),
            Some(_) => turn.tell(Table::plain(&KEYS)),
            None => {}
        }
        privilege_menu(turn, set, grantable, save)
    }))
}
