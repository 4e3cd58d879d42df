//! Running builders' programs. Actions reach them through [`HOOKS`], and they act through the actions.

pub mod log;
pub mod mdl;

use crate::outcome::Outcome;
use crate::runtime::{Hooks, Turn};

pub const HOOKS: Hooks = Hooks {
    run_label: mdl::running::run_program,
    veto: |_, _| None,
    react: |_, _, _| {},
    description: |_, _, _| None,
    is_dark: |_, _, _| None,
};

pub fn offer_to_verbs(_: &mut Turn, _: &str) -> Outcome<bool> {
    Ok(false)
}
