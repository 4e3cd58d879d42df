//! Checking a catalogue against English, and bounding what its messages can expand to.

use std::collections::{BTreeMap, BTreeSet};

use rustc_hash::FxHashMap;
use text::diagnostic::suggestion;

use crate::catalogue::{Catalogue, Entry, HELP, SERVERS_OWN};
use crate::page::check_page_entry;
use crate::pattern::{Part, Pattern};
use crate::reading::{Fault, read};
use crate::shipped::{SHIPPED, english, shipped};

/// A term is given these about the thing that it is called with.
const VALUES_OF_A_TERM: [&str; 5] = ["noun", "name", "plural", "count", "article"];
/// With its terms, one wording comes to this many bytes at most.
const LONGEST: usize = 2000;
/// That is counted with this many bytes for each value or term.
const BYTES_OF_A_VALUE: usize = 50;
const DEEPEST_TERMS: usize = 5;
const MOST_FAULTS: usize = 20;

/// Gives the first fault of a builder's catalogue. `is_shipped` allows the server's own messages too.
pub fn check(source: &str, is_shipped: bool) -> Result<(), Fault> {
    first_faults(source, is_shipped, 1).pop().map_or(Ok(()), Err)
}

/// As [`check`], with the first few faults in the order of their lines.
pub fn faults(source: &str, is_shipped: bool) -> Vec<Fault> {
    first_faults(source, is_shipped, MOST_FAULTS)
}

fn first_faults(source: &str, is_shipped: bool, most: usize) -> Vec<Fault> {
    let (catalogue, mut faults) = read(source);
    let mut lists: Vec<_> = catalogue.lists.iter().filter(|(id, _)| !english().lists.contains_key(*id)).collect();
    lists.sort_by_key(|(_, list)| list.line);
    faults.extend(lists.into_iter().take(most).map(|(id, list)| {
        let nearest = suggestion(id, english().lists.keys().map(|id| id.as_str()));
        Fault { line: list.line, cause: format!("there is no list called {}{nearest}", text::cut(id, 60)) }
    }));
    let mut entries: Vec<_> = catalogue.messages.iter().collect();
    entries.sort_by_key(|(_, entry)| entry.line);
    let mut sizes = Sizes { own: &catalogue, of_terms: FxHashMap::default() };
    let of_entries = entries.into_iter().filter_map(|(id, entry)| {
        let checked = check_names(id, entry, is_shipped).and_then(|()| check_page_entry(id, entry));
        Some(Fault { line: entry.line, cause: checked.and_then(|()| sizes.check(entry)).err()? })
    });
    faults.extend(of_entries.take(most));
    faults.sort();
    faults.truncate(most);
    faults
}

fn check_names(id: &str, entry: &Entry, is_shipped: bool) -> Result<(), String> {
    let shown = text::cut(id, 60);
    if id.starts_with(SERVERS_OWN) && !is_shipped {
        return Err(format!("{shown} is the server's own voice, and an area cannot replace it"));
    }
    let known = english().messages.get(id);
    let attributes: Vec<&str> = match known {
        _ if id.starts_with('-') => vec![""],
        Some(known) => known.wordings.iter().map(|(name, _)| name.as_str()).collect(),
        None if id.starts_with(HELP) => vec!["", "usage", "example"],
        None => {
            let nearest = suggestion(id, english().messages.keys().map(|id| id.as_str()));
            return Err(format!("there is no message called {shown}{nearest}"));
        }
    };
    for (attribute, pattern) in &entry.wordings {
        let wording = if attribute.is_empty() { shown.into() } else { format!("{shown}.{}", text::cut(attribute, 40)) };
        if !attributes.contains(&attribute.as_str()) {
            let known = listed(".", attributes.iter().copied().filter(|name| !name.is_empty()));
            return Err(format!("{wording} has no wording in English; the attributes that it can have are: {known}"));
        }
        let of_english = || {
            known
                .iter()
                .flat_map(|known| &known.wordings)
                .filter(|(name, _)| name == attribute)
                .flat_map(|(_, pattern)| pattern.value_names())
                .collect()
        };
        let given: BTreeSet<&str> = if id.starts_with('-') { VALUES_OF_A_TERM.into() } else { of_english() };
        if let Some(name) = pattern.value_names().into_iter().find(|name| !given.contains(name)) {
            return Err(format!(
                "{wording} has no value ${}; its values are: {}",
                text::cut(name, 40),
                listed("$", given.into_iter())
            ));
        }
    }
    Ok(())
}

fn listed<'a>(sign: &str, names: impl Iterator<Item = &'a str>) -> String {
    let names: Vec<String> = names.map(|name| format!("{sign}{name}")).collect();
    if names.is_empty() { "none".into() } else { names.join(", ") }
}

/// Works out the most that wordings can expand to. Each term is measured once, so that the check is linear.
struct Sizes<'a> {
    own: &'a Catalogue,
    of_terms: FxHashMap<&'a str, usize>,
}

impl<'a> Sizes<'a> {
    fn check(&mut self, entry: &'a Entry) -> Result<(), String> {
        entry.wordings.iter().try_for_each(|(_, pattern)| self.of_pattern(pattern, 0).map(drop))
    }

    fn of_pattern(&mut self, pattern: &'a Pattern, depth: usize) -> Result<usize, String> {
        let mut size = 0;
        for part in &pattern.0 {
            size += match part {
                Part::Text(text) => text.len().max(1),
                Part::Value { form: None, .. } => BYTES_OF_A_VALUE,
                Part::Value { form: Some(term), .. } | Part::Term(term) => {
                    BYTES_OF_A_VALUE + self.of_term(term, depth)?
                }
                Part::Choice { variants, .. } => {
                    let mut sizes = variants.iter().map(|(_, variant)| self.of_pattern(variant, depth));
                    variants.len() + sizes.try_fold(0, |longest, size| size.map(|size| size.max(longest)))?
                }
            };
        }
        if size > LONGEST {
            return Err(format!("with its terms and values, this could come to more than {LONGEST} bytes"));
        }
        Ok(size)
    }

    fn of_term(&mut self, term: &'a str, depth: usize) -> Result<usize, String> {
        if let Some(size) = self.of_terms.get(term) {
            return Ok(*size);
        }
        if depth == DEEPEST_TERMS {
            return Err(format!("{term} is used in a circle, or by more than {DEEPEST_TERMS} terms in a chain"));
        }
        let of_shipped = || SHIPPED.iter().find_map(|code| shipped(code)?.wording(term, ""));
        let pattern = self.own.wording(term, "").or_else(of_shipped);
        let pattern = pattern.ok_or_else(|| format!("there is no term {}", text::cut(term, 40)))?;
        let size = self.of_pattern(pattern, depth + 1)?;
        self.of_terms.insert(term, size);
        Ok(size)
    }
}

/// Lists each wording of a catalogue as `id` or `id.attribute`, with the values that it uses, and each list of words.
pub fn outline(source: &str) -> BTreeMap<String, BTreeSet<String>> {
    let catalogue = read(source).0;
    let wordings = catalogue.messages.iter().flat_map(|(id, entry)| {
        entry.wordings.iter().map(move |(attribute, pattern)| {
            let name = if attribute.is_empty() { id.to_string() } else { format!("{id}.{attribute}") };
            (name, pattern.value_names().into_iter().map(String::from).collect())
        })
    });
    wordings.chain(catalogue.lists.keys().map(|id| (id.to_string(), BTreeSet::new()))).collect()
}
