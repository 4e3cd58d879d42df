//! A walk: lines to type, with what should be seen along the way. Builders test their areas with them.

use serde::{Deserialize, Serialize};

/// What a step weighs beside its texts, so that many empty ones are not free.
const STEP_BYTES: usize = 32;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
#[serde(deny_unknown_fields)]
pub struct Walk {
    pub id: String,
    /// The world that the walk was recorded in, as a file name.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub dump: Option<String>,
    /// `manager` plays as the administrator.
    #[serde(rename = "as", skip_serializing_if = "Option::is_none")]
    pub role: Option<String>,
    pub steps: Vec<Step>,
}

stored_struct! {
    #[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
    pub struct Step {
        /// For a walk of several players: the account that acts. It enters at its first step.
        pub who: Option<String>,
        pub send: Option<String>,
        /// In seconds.
        pub wait: Option<f64>,
        /// Sends the line again, up to this many times in all, until the step passes. For what depends on chance.
        pub tries: Option<u32>,
        #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>", optional))]
        pub see: Vec<String>,
        #[cfg_attr(feature = "typescript", ts(as = "Option<Vec<String>>", optional))]
        pub not: Vec<String>,
        pub room: Option<String>,
        pub holding: Option<Vec<String>>,
        pub experience: Option<i32>,
    }
}

impl Walk {
    pub fn text_bytes(&self) -> usize {
        let names = self.dump.iter().chain(&self.role).chain([&self.id]);
        let texts = names.chain(self.steps.iter().flat_map(Step::texts));
        texts.map(|text| text.len() + 1).sum::<usize>() + STEP_BYTES * (self.steps.len() + 1)
    }
}

impl Step {
    fn texts(&self) -> impl Iterator<Item = &String> {
        let lists = self.see.iter().chain(&self.not).chain(self.holding.iter().flatten());
        [&self.who, &self.send, &self.room].into_iter().flatten().chain(lists)
    }
}
