//! What is legal, but probably not meant.

use std::collections::{BTreeSet, HashMap, HashSet, VecDeque};

use text::diagnostic::{MAX_DIAGNOSTICS, Problem, suggestion};

use crate::functions::Action;
use crate::labels::{MONSTER_NAME, PLAYER_NAME, is_predefined};
use crate::limits::MAX_NAME;
use crate::tree::{Form, Kind, Node, NodeId, Tree};
use crate::{Function, LABELS, Label, NameKind, WorldFunction, parser, value};

/// What `greathall mdl run` enters.
const MAIN: &str = "main";
/// Each variable takes one walk of the program. This bounds the nodes visited by all walks together.
const MAX_VISITS: usize = 20_000_000;

pub(crate) fn warnings(tree: &Tree) -> Vec<Problem> {
    let mut problems = unbound_variables(tree);
    problems.extend(loose_ends(tree));
    problems
}

fn is_entry(label: &str) -> bool {
    label == MAIN || Label::named(label).is_some()
}

/// Labels that nothing runs, and calls to what does not exist.
fn loose_ends(tree: &Tree) -> Vec<Problem> {
    let labels: BTreeSet<&str> = tree.forms(Form::Label).map(|(name, _)| name).collect();
    let called: HashSet<&str> = tree.forms(Form::Gosub).chain(tree.forms(Form::Submit)).map(|(name, _)| name).collect();
    let fault = |node: &Node| match &node.kind {
        Kind::Form(Form::Label, name) if !is_entry(name) && !called.contains(name.as_str()) => {
            let hint = suggestion(name, LABELS.iter().map(|label| label.name));
            Some(format!("the game never fires the label `{name}`, and nothing calls it{hint}"))
        }
        Kind::Form(Form::Gosub | Form::Submit, name) if !labels.contains(name.as_str()) => {
            Some(format!("there is no label `{name}`{}", suggestion(name, labels.iter().copied())))
        }
        Kind::Unknown(name) => Some(parser::unknown_function(name)),
        _ => None,
    };
    let problems = tree.nodes.iter().filter_map(|node| Some(Problem { message: fault(node)?, span: node.span() }));
    problems.take(MAX_DIAGNOSTICS).collect()
}

fn unbound_variables(tree: &Tree) -> Vec<Problem> {
    let labels = tree.labels();
    let submitted: HashSet<&str> = tree.forms(Form::Submit).map(|(name, _)| name).collect();
    let entries = tree.forms(Form::Label).filter(|(name, _)| is_entry(name) || submitted.contains(name));
    let entries: Vec<NodeId> = entries.map(|(name, _)| labels[name]).collect();
    let read = tree.nodes.iter().filter_map(|node| match &node.kind {
        Kind::Variable(name) if !is_predefined(name) => Some(name.as_str()),
        _ => None,
    });
    // Collecting would first list every read, and there can be half a million.
    let mut variables = BTreeSet::new();
    variables.extend(read);
    let walks = variables.into_iter().take(MAX_VISITS / tree.nodes.len());
    walks.filter_map(|variable| unbound_read(tree, &labels, &entries, variable)).take(MAX_DIAGNOSTICS).collect()
}

/// The `n` of a variable `pn`.
pub(crate) fn parameter_number(variable: &str) -> Option<usize> {
    let digits = variable.strip_prefix('p').filter(|digits| !digits.starts_with(['0', '+']))?;
    digits.parse().ok()
}

/// Searches breadth first for a way from an entry to a read that passes nothing that binds the variable.
fn unbound_read(tree: &Tree, labels: &HashMap<&str, NodeId>, entries: &[NodeId], variable: &str) -> Option<Problem> {
    const UNREACHED: u32 = u32::MAX;
    let mut came_from = vec![UNREACHED; tree.nodes.len()];
    entries.iter().for_each(|entry| came_from[*entry] = *entry as u32);
    let mut queue: VecDeque<NodeId> = entries.iter().copied().collect();
    while let Some(id) = queue.pop_front() {
        let node = &tree[id];
        let binds_parameter = || parameter_number(variable).is_some_and(|number| number <= node.arguments.len().max(3));
        let callee = match &node.kind {
            Kind::Variable(name) if name == variable => {
                let way = std::iter::successors(Some(id), |step| {
                    Some(came_from[*step] as NodeId).filter(|earlier| earlier != step)
                });
                let mut path: Vec<&str> = way.filter_map(|step| tree[step].name_in(Form::Label)).collect();
                path.reverse();
                return Some(Problem { span: node.span(), message: unbound_message(tree, variable, &path) });
            }
            Kind::Form(Form::Define | Form::For, name) if name == variable => continue,
            Kind::Form(Form::Gosub, name) if !binds_parameter() => labels.get(name.as_str()).copied(),
            _ => None,
        };
        for next in node.evaluated().chain(callee) {
            if came_from[next] == UNREACHED {
                came_from[next] = id as u32;
                queue.push_back(next);
            }
        }
    }
    None
}

fn unbound_message(tree: &Tree, variable: &str, path: &[&str]) -> String {
    let way = match path {
        [] | [_] => String::new(),
        [first, .., before, last] if path.len() > 8 => format!(" (reached by {first} > … > {before} > {last})"),
        _ => format!(" (reached by {})", path.join(" > ")),
    };
    let hint = if value::number(variable).is_some() {
        format!("; a number goes in quotes: \"{variable}\"")
    } else if Function::named(variable).is_some() {
        format!("; to call the function, write `{variable}()`")
    } else {
        let defined = tree.forms(Form::Define).chain(tree.forms(Form::For)).map(|(name, _)| name);
        let predefined = LABELS.iter().flat_map(|label| label.variables).chain(&[PLAYER_NAME, MONSTER_NAME]).copied();
        suggestion(variable, defined.chain(predefined).filter(|name| *name != variable))
    };
    format!("the variable `{variable}` has no value in the label `{}`{way}{hint}", path.last().unwrap_or(&""))
}

/// A name that a program gives, as a constant, to a function that needs such a thing to exist.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct NamedThing {
    pub kind: NameKind,
    pub name: String,
    pub function: &'static str,
}

pub(crate) fn named_things(tree: &Tree) -> Vec<NamedThing> {
    let mut things = BTreeSet::new();
    for node in &tree.nodes {
        let (function, kind, argument, is_list) = match &node.kind {
            Kind::Form(Form::Submit, _) => (Form::Submit.keyword(), NameKind::Person, 1, false),
            Kind::Call(function) => match function.action {
                Action::Control => (function.name, NameKind::Person, 0, false),
                Action::World(world) => {
                    let Some(kind) = world.names() else { continue };
                    (function.name, kind, 0, kind == NameKind::Object || world == WorldFunction::Userid)
                }
                _ => continue,
            },
            _ => continue,
        };
        let Kind::Constant(text) = &tree[node.argument(argument)].kind else { continue };
        let names =
            if is_list { value::items(text).collect() } else { vec![text::cut(text, MAX_NAME).trim_end().into()] };
        let names = names.into_iter().filter(|name| !name.is_empty());
        things.extend(names.map(|name| NamedThing { kind, name: name.into_owned(), function }));
    }
    things.into_iter().collect()
}
