//! The menu that edits a set of privileges.

use crate::prelude::*;

const KEYS: [[&str; 2]; 6] = [
    ["+ NAME", "add a privilege"],
    ["- NAME", "remove one"],
    ["v", "show the set"],
    ["l", "list what you may add"],
    ["e", "save and leave"],
    ["q", "leave without saving"],
];

pub(crate) fn privilege_named(typed: &str) -> Outcome<Privileges> {
    Privileges::from_prefix(typed.trim()).ok_or_else(|| refusal!("Name one of: {}.", Privileges::ALL))
}

impl Engine {
    pub(crate) fn edit_privileges(
        &mut self,
        set: Privileges,
        grantable: Privileges,
        save: impl FnOnce(&mut Engine, Privileges) -> Outcome + Send + 'static,
    ) -> Outcome {
        self.tell(format!("The set is: {set}."));
        self.privilege_menu(set, grantable, Box::new(save))
    }

    fn privilege_menu(&mut self, mut set: Privileges, grantable: Privileges, save: Then<Privileges>) -> Outcome {
        self.open(Question::new("Privileges (+ NAME, - NAME, e saves, h helps)> ", move |engine, line| {
            let named = || privilege_named(line.unwrap_or_default().trim().trim_start_matches(['+', '-']));
            match menu_key(line).0 {
                Some('e') => return save(engine, set),
                Some('q') => return engine.never_mind(),
                Some(sign @ ('+' | '-')) => match named() {
                    Ok(privilege) if sign == '-' => set = set - privilege,
                    Ok(privilege) if grantable.has(privilege) => set = set | privilege,
                    Ok(_) => engine.warn("You may not grant that one."),
                    Err(stop) => engine.warn(stop.message()),
                },
                Some('v') => engine.tell(format!("The set is: {set}.")),
                Some('l') => engine.tell(format!("You may add: {grantable}.")),
                Some(_) => engine.tell(Table::plain(&KEYS)),
                None => {}
            }
            engine.privilege_menu(set, grantable, save)
        }))
    }
}
