//! The code and the English catalogue agree: no message is missing or unused, and each is given the values that it has.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use language::{SHIPPED, outline, shipped_source};
use proc_macro2::{TokenStream, TokenTree};

use crate::layers::sources;

/// What the code says of the catalogue.
#[derive(Default)]
struct Mentions {
    strings: BTreeSet<String>,
    /// Each `message!` has its name, and the names of its values.
    calls: Vec<(String, BTreeSet<String>)>,
}

impl Mentions {
    fn add(&mut self, code: TokenStream) {
        let tokens: Vec<TokenTree> = code.into_iter().collect();
        for (at, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Literal(literal) => _ = self.strings.insert(literal.to_string().trim_matches('"').into()),
                TokenTree::Group(group) => {
                    if at > 1 && tokens[at - 2].to_string() == "message" && tokens[at - 1].to_string() == "!" {
                        self.add_call(group.stream().into_iter().map(|token| token.to_string()).collect());
                    }
                    self.add(group.stream());
                }
                _ => {}
            }
        }
    }

    fn add_call(&mut self, arguments: Vec<String>) {
        let values = arguments.windows(2).filter(|pair| pair[0] == ",").map(|pair| pair[1].clone());
        self.calls.push((arguments[0].trim_matches('"').into(), values.collect()));
    }
}

fn mentions() -> Mentions {
    let (crates, mut mentions) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), Mentions::default());
    let files = ["engine/src", "language/src"].into_iter().flat_map(|folder| sources(&crates.join(folder)));
    for file in files.filter(|file| !file.ends_with("message.rs")) {
        mentions.add(std::fs::read_to_string(file).unwrap().parse().unwrap());
    }
    mentions
}

/// Gives each English message or list with the values of all its wordings. The page's words have a test of their own.
fn english() -> BTreeMap<String, BTreeSet<String>> {
    let (source, mut messages) = (shipped_source("en").unwrap(), BTreeMap::<String, BTreeSet<String>>::new());
    for (wording, values) in outline(&[source.for_areas, source.servers_own].concat()) {
        messages.entry(wording.split('.').next().unwrap().into()).or_default().extend(values);
    }
    messages.retain(|id, _| !id.starts_with('-') && !id.starts_with("page-"));
    messages
}

#[test]
fn each_message_that_the_code_names_is_there_and_is_given_its_values() {
    let (calls, english) = (mentions().calls, english());
    assert!(calls.len() > 500);
    for (id, given) in calls {
        let mut wanted = english.get(&id).unwrap_or_else(|| panic!("the catalogue has no {id}")).clone();
        // These two are added when a deed is told. A message from a table gets its values later, and they are checked then.
        wanted.retain(|name| !["actor", "target"].contains(&name.as_str()));
        assert!(given.is_empty() || given == wanted, "{id} is given {given:?}, and has {wanted:?}");
    }
}

#[test]
fn no_message_and_no_list_is_unused_or_missing() {
    let (strings, english) = (mentions().strings, english());
    assert_eq!(english.keys().filter(|id| !strings.contains(*id)).collect::<Vec<_>>(), [""; 0]);
    let is_a_name = |string: &&String| {
        let families = ["words-", "grammar-", "ask-", "server-", "verb-", "gesture-", "doing-"];
        families.iter().any(|family| string.starts_with(family) && string != family)
    };
    assert_eq!(strings.iter().filter(is_a_name).filter(|id| !english.contains_key(*id)).collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn each_language_has_help_for_every_command_of_play() {
    let help_of = |code| {
        let wordings = outline(&engine::catalogue_text(code).unwrap()).into_keys();
        wordings.filter(|wording| wording.starts_with("help-for-")).collect::<Vec<_>>()
    };
    assert!(help_of("en").len() > 200);
    SHIPPED.iter().for_each(|code| assert_eq!(help_of(code), help_of("en"), "{code}"));
    assert_eq!(language::check(&engine::catalogue_text("en").unwrap(), false), Ok(()));
}
