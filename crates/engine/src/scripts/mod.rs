//! Running builders' programs. Actions reach them through [`HOOKS`], and they act through the actions.

pub mod log;
pub mod lua;
pub mod mdl;
pub mod permit;

use crate::runtime::Hooks;

pub const HOOKS: Hooks = Hooks {
    run_label: mdl::running::run_program,
    veto: lua::running::veto,
    react: lua::running::react,
    description: lua::views::description,
    is_dark: lua::views::is_dark,
};
