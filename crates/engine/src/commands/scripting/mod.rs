//! Trying scripts out, and seeing what they do.

pub mod mdl;
