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
    /// So has each use of a message in the page's source.
    of_the_page: Vec<(String, BTreeSet<String>)>,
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

/// Gives the names of the values in a JavaScript object, from the text that follows its opening brace.
fn keys_of_object(text: &str) -> BTreeSet<String> {
    let mut depth = 0;
    let inside = text.chars().map_while(|sign| {
        depth += i32::from("({[".contains(sign)) - i32::from(")}]".contains(sign));
        (depth >= 0).then_some(if depth == 0 { sign } else { ' ' })
    });
    let inside: String = inside.collect();
    inside.split(',').map(|field| field.split(':').next().unwrap().trim().to_string()).collect()
}

/// The page names a message as `"page-send"`, and gives it values as `"page-unread", { count }`.
fn add_mentions_of_the_page(folder: &Path, mentions: &mut Mentions) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() && !path.ends_with("vendor") {
            add_mentions_of_the_page(&path, mentions);
        } else if path.extension().is_some_and(|extension| extension == "js" || extension == "html") {
            let source = std::fs::read_to_string(path).unwrap().replace("\"command-form\"", "");
            let starts = ["\"page-", "\"server-page-", "\"command-"].into_iter();
            for (at, _) in starts.flat_map(|start| source.match_indices(start)) {
                let (id, rest) = source[at + 1..].split_once('"').unwrap();
                mentions.strings.insert(id.into());
                mentions
                    .of_the_page
                    .push((id.into(), rest.strip_prefix(", {").map(keys_of_object).unwrap_or_default()));
            }
        }
    }
}

fn mentions() -> Mentions {
    let (crates, mut mentions) = (Path::new(env!("CARGO_MANIFEST_DIR")).join(".."), Mentions::default());
    let files =
        ["engine/src", "language/src", "server/src"].into_iter().flat_map(|folder| sources(&crates.join(folder)));
    for file in files.filter(|file| file.exists() && !file.ends_with("message.rs")) {
        mentions.add(std::fs::read_to_string(file).unwrap().parse().unwrap());
    }
    add_mentions_of_the_page(&crates.join("server/web"), &mut mentions);
    mentions
}

/// Gives each English message or list with the values of all its wordings.
fn english() -> BTreeMap<String, BTreeSet<String>> {
    let (source, mut messages) = (shipped_source("en").unwrap(), BTreeMap::<String, BTreeSet<String>>::new());
    for (wording, values) in outline(&[source.for_areas, source.servers_own].concat()) {
        messages.entry(wording.split('.').next().unwrap().into()).or_default().extend(values);
    }
    messages.retain(|id, _| !id.starts_with('-'));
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
fn each_message_that_the_page_names_reaches_it_and_is_given_its_values() {
    let (uses, english, sent) = (mentions().of_the_page, english(), language::PageLanguage::english().words);
    assert!(uses.len() > 150);
    for (id, given) in uses {
        assert!(sent.contains_key(id.as_str()), "the page is not sent {id}");
        assert_eq!(given, english[&id], "{id}");
    }
    for code in &SHIPPED[1..] {
        assert!(language::Language::new(code, None).for_the_page().words.keys().eq(sent.keys()), "{code}");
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
