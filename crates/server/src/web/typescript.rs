//! Writes the types of the page from the Rust ones, so that `tsc` finds each place where the two disagree.

use std::any::TypeId;
use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;

use engine::{Ask, AskVisitor};
use ts_rs::{Config, TS, TypeVisitor};

use super::editor_tools::EditorTool;
use super::{api, wire};

const TYPES_FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/web/net/types.ts");
const HEADING: &str = "// Made from the Rust types by `UPDATE_DOCS=1 cargo test --workspace`. Do not edit it.\n";

struct Declarations {
    config: Config,
    visited: HashSet<TypeId>,
    by_name: BTreeMap<String, String>,
    /// One line for each ask, with the types of its request and its answer.
    asks: String,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if !self.visited.insert(TypeId::of::<T>()) {
            return;
        }
        // Only a derived type has a path. The others, such as `Vec`, are spelled out where they are used.
        if T::output_path().is_some() {
            let (name, declaration) = (T::ident(&self.config), T::decl(&self.config));
            let declaration = format!("{}export {declaration}\n", T::docs().unwrap_or_default());
            let earlier = self.by_name.insert(name.clone(), declaration.clone());
            assert!(earlier.is_none_or(|earlier| earlier == declaration), "two types are called {name}");
        }
        T::visit_dependencies(self);
        T::visit_generics(self);
    }
}

impl AskVisitor for Declarations {
    fn visit_ask<Request: TS + 'static, Answer: TS + 'static>(&mut self, name: &str) {
        self.visit::<Request>();
        self.visit::<Answer>();
        let (request, answer) = (Request::name(&self.config), Answer::name(&self.config));
        writeln!(self.asks, "  {name}: {{ request: {request}; answer: {answer} }};").unwrap();
    }
}

fn types_of_the_page() -> String {
    let config = Config::new().with_large_int("number");
    let mut all = Declarations { config, visited: HashSet::new(), by_name: BTreeMap::new(), asks: String::new() };
    all.visit::<wire::Incoming>();
    all.visit::<wire::Outgoing>();
    all.visit::<(api::Uploaded, api::ZipPart, api::Verdict, api::BackupList, engine::InstalledDoor, engine::Observation)>();
    all.visit::<(api::ListImport, api::GamePreview)>();
    all.visit::<engine::operations::paging::Search>();
    Ask::visit_types(&mut all);
    EditorTool::visit_types(&mut all);
    let declarations: Vec<String> = all.by_name.into_values().collect();
    let source = format!("{HEADING}\nexport interface Asks {{\n{}}}\n\n{}", all.asks, declarations.join("\n"));
    source.lines().map(|line| format!("{}\n", line.trim_end())).collect()
}

#[test]
fn the_types_of_the_page_are_those_of_the_server() {
    let types = types_of_the_page();
    if std::env::var_os("UPDATE_DOCS").is_some() {
        std::fs::write(TYPES_FILE, &types).unwrap();
    }
    let is_current = std::fs::read_to_string(TYPES_FILE).unwrap() == types;
    assert!(is_current, "web/net/types.ts is out of date. Run: UPDATE_DOCS=1 cargo test --workspace");
}

#[test]
fn the_manual_lists_every_ask() {
    let manual = include_str!("../../../../docs/protocol.md");
    let first_cells: String = manual.lines().filter_map(|row| row.split('|').nth(1)).collect();
    for name in Ask::NAMES.iter().chain(EditorTool::NAMES) {
        assert!(first_cells.contains(&format!("`{name}`")), "docs/protocol.md has no row for the ask {name}");
    }
}
