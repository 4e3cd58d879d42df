//! Building. Commands, undo and folders all make their changes through [`apply::change`], which tidies up after them and
//! checks them against the builder's authority, the limits on values, and the quotas.

pub mod apply;
mod authority;
pub mod books;
pub mod fields;
mod markup;
pub mod media;
mod patch;
mod powers;
pub mod programs;
pub mod push;
pub mod quotas;
pub mod record;
mod spawned;
pub mod start;
pub mod take_back;
pub mod target;
pub mod tidy;
pub mod trust;
pub mod vet;
