//! What a dump said that the world itself has no need of, kept so that it can be written back unchanged.

stored_struct! {
    /// The default is a world that came from no dump.
    pub struct Origin {
        pub version: String,
    }
}
