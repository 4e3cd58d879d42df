//! The languages that come with the program. Each is read the first time that it is needed.

use std::sync::OnceLock;

use crate::catalogue::Catalogue;
use crate::reading::read;

pub const SHIPPED: [&str; 3] = ["en", "es", "fi"];

#[derive(Clone, Copy)]
pub struct Source {
    /// An area's catalogue may replace any of these entries.
    pub for_areas: &'static str,
    pub servers_own: &'static str,
}

macro_rules! catalogue_file {
    ($code:literal, $name:literal) => {
        concat!(include_str!(concat!("../catalogues/", $code, "/", $name, ".ftl")), "\n")
    };
}

macro_rules! source {
    ($code:literal) => {
        Source {
            for_areas: concat!(
                catalogue_file!($code, "grammar"),
                catalogue_file!($code, "words"),
                catalogue_file!($code, "play"),
                catalogue_file!($code, "page")
            ),
            servers_own: catalogue_file!($code, "server"),
        }
    };
}

static SOURCES: [Source; SHIPPED.len()] = [source!("en"), source!("es"), source!("fi")];
static CATALOGUES: [OnceLock<Catalogue>; SHIPPED.len()] = [const { OnceLock::new() }; SHIPPED.len()];

/// A region makes no difference, so `es-MX` is Spanish.
fn index_of(code: &str) -> Option<usize> {
    let language = code.split('-').next()?;
    SHIPPED.iter().position(|known| *known == language)
}

fn catalogue_at(index: usize) -> &'static Catalogue {
    CATALOGUES[index].get_or_init(|| read(&[SOURCES[index].for_areas, SOURCES[index].servers_own].concat()).0)
}

pub fn shipped_source(code: &str) -> Option<Source> {
    index_of(code).map(|index| SOURCES[index])
}

pub fn shipped(code: &str) -> Option<&'static Catalogue> {
    index_of(code).map(catalogue_at)
}

pub fn english() -> &'static Catalogue {
    catalogue_at(0)
}
