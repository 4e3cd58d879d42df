//! What a dump said that the world itself has no need of, kept so that it can be written back unchanged.

use std::collections::BTreeSet;

stored_struct! {
    /// The default is a world that came from no dump.
    pub struct Origin {
        pub version: String,
        /// The account that made the dump.
        pub by: String = "greathall".to_string(),
        pub charset: Option<String>,
        /// The header's five counts, which may be higher than the truth.
        pub counts: [usize; 5],
        /// Of the dump that the world gave when it had just been read. `spellings` apply only while it still does.
        pub fingerprint: u64,
        pub spellings: Vec<Spelling>,
        /// The fingerprint of each thing that was past the format's limits already.
        pub inherited: BTreeSet<u64>,
    }
}

stored_struct! {
    /// A place where the file had other lines than greathall would write.
    pub struct Spelling {
        /// Among greathall's lines, from 0.
        pub line: usize,
        pub replaces: usize,
        pub with: Vec<String>,
    }
}
