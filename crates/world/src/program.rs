use mdl::Code;

use crate::{AreaId, LocalTime, Owner, ProgramId};

stored_struct! {
    pub struct Program {
        pub code: Code,
        pub owner: Owner,
        pub runnable: bool,
        /// Blocked by a manager, so that only a manager can free or replace it.
        pub locked: bool,
        pub privileged: bool,
        pub refuses_control: bool,
        pub spell_mode: bool,
        pub created: Option<LocalTime>,
        /// The account that last loaded the code.
        pub author: String,
        pub loaded: Option<LocalTime>,
        /// Its code is as a dump gave it.
        pub from_dump: bool,
    }
}

impl Program {
    /// Whether it was written for the original. A world folder keeps only the date to tell that by.
    pub fn is_original(&self) -> bool {
        self.from_dump || self.loaded.is_some_and(|loaded| loaded.civil().year() < 2000)
    }
}

stored_struct! {
    /// The string behind a program's `get state` and `set state`.
    pub struct State {
        pub text: String,
    }
}

stored_struct! {
    pub struct LabelStatistics {
        pub label: String,
        pub runs: i32,
        pub errors: i32,
        pub last_run: Option<LocalTime>,
    }
}

stored_struct! {
    pub struct Statistics {
        /// In the order of a dump, which is that of the original's eight rows.
        pub rows: Vec<LabelStatistics>,
        /// Why the latest run that met a limit was cut short.
        pub cut_short: Option<String>,
    }
}

impl Statistics {
    pub const ROWS: usize = 8;

    /// A new label goes in front, as the original filled its rows from the last; with none free it replaces the first.
    pub fn count_run(&mut self, label: &str, errors: u32, time: LocalTime) {
        let index = self.rows.iter().position(|row| row.label == label).unwrap_or_else(|| {
            if self.rows.len() >= Self::ROWS {
                self.rows.remove(0);
            }
            self.rows.insert(0, LabelStatistics { label: label.to_string(), ..LabelStatistics::default() });
            0
        });
        let row = &mut self.rows[index];
        row.runs = row.runs.saturating_add(1);
        row.errors = row.errors.saturating_add_unsigned(errors);
        row.last_run = Some(time);
    }
}

stored_struct! {
    /// A spell has the owner of its program.
    pub struct Spell {
        /// The name in lower case.
        pub key: String,
        pub name: String,
        pub area: AreaId = AreaId::SYSTEM,
        pub program: Option<ProgramId>,
        /// What a folder knows it by through a rename. See [`World::uid_of`](crate::World::uid_of).
        pub uid: String,
    }
}
