//! Trying scripts out, and seeing what they do.

pub mod lua;
pub mod mdl;
