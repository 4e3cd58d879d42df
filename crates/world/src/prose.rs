use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// A field that a builder may write.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Text {
    #[default]
    None,
    /// The game's built-in wording for the field.
    Default,
    /// The copies of a record share these.
    Lines(Arc<[String]>),
}

impl Text {
    /// Splits at line ends. An empty string gives one blank line.
    pub fn written(text: &str) -> Text {
        Text::Lines(text.split('\n').map(str::to_string).collect())
    }

    /// The builder's own lines; none for the other two forms.
    pub fn lines(&self) -> &[String] {
        match self {
            Text::Lines(lines) => lines,
            _ => &[],
        }
    }

    pub fn is_none(&self) -> bool {
        *self == Text::None
    }

    pub fn is_written(&self) -> bool {
        matches!(self, Text::Lines(_))
    }

    pub fn bytes(&self) -> usize {
        self.lines().iter().map(|line| line.len() + 1).sum()
    }
}

/// What a thing answers to verbs without a script. Each key is a verb in lower case, such as `ring` or `look under`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Replies(pub Arc<BTreeMap<String, String>>);

impl Replies {
    pub const MOST: usize = 50;
    pub const VERB_LIMIT: usize = 60;
    pub const REPLY_LIMIT: usize = 1000;

    /// Adds or replaces the reply to a verb, or says what is wrong with it.
    pub fn insert(&mut self, verb: &str, reply: &str) -> Result<(), String> {
        let (verb, reply) = (crate::key_of(verb.trim()), reply.trim());
        let is_plain = |sign: char| sign.is_alphanumeric() || " '-".contains(sign);
        if verb.is_empty() || verb.chars().count() > Self::VERB_LIMIT || !verb.chars().all(is_plain) {
            return Err(format!("a verb is made of letters, digits and blanks, and has at most {}", Self::VERB_LIMIT));
        }
        if reply.is_empty() || reply.chars().count() > Self::REPLY_LIMIT || reply.contains('\n') {
            return Err(format!("a reply is one line of 1 to {} characters", Self::REPLY_LIMIT));
        }
        if self.0.len() >= Self::MOST && !self.0.contains_key(&verb) {
            return Err(format!("a thing has at most {} replies", Self::MOST));
        }
        Arc::make_mut(&mut self.0).insert(verb, reply.to_string());
        Ok(())
    }

    pub fn remove(&mut self, verb: &str) -> Option<String> {
        Arc::make_mut(&mut self.0).remove(verb)
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|(verb, reply)| verb.len() + reply.len()).sum()
    }
}
