use crate::{ObjectId, Owner, ProgramId, RoomId, SpellId, Text, key_of};

numbered_enum! {
    pub enum ObjectKind {
        Plain = 0 "plain",
        Weapon = 1 "weapon",
        Armour = 2 "armor",
        Thruster = 3 "thruster",
        Disguise = 4 "disguise",
        Book = 5 "book",
        Trap = 10 "trap",
        Bag = 100 "bag",
        Crystal = 101 "crystal",
        Wand = 102 "wand",
        Hand = 103 "hand",
        TeleportRing = 104 "teleportring",
        HealthRing = 105 "healthring",
        MagicRing = 200 "magicring",
    }
}

impl ObjectKind {
    /// The original named these and never built them. They act as plain objects.
    pub fn is_reserved(self) -> bool {
        matches!(self, Self::Thruster | Self::Bag | Self::Wand | Self::Hand)
    }

    pub fn is_special(self) -> bool {
        self.number() >= 100
    }

    pub fn is_wielded(self) -> bool {
        matches!(self, Self::Weapon | Self::TeleportRing | Self::HealthRing | Self::MagicRing)
    }

    pub fn is_worn(self) -> bool {
        matches!(self, Self::Armour | Self::Disguise)
    }
}

stored_struct! {
    /// A type of object. Its copies lie on floors and are held in hands.
    pub struct Object {
        /// What commands and scripts call it: the name in lower case, unless a dump said otherwise.
        pub key: String,
        pub name: String,
        pub owner: Owner,
        pub kind: ObjectKind = ObjectKind::Plain,
        /// An index into [`Object::ARTICLES`].
        pub article: i32 = 1,
        /// Shown when it lies in a room.
        pub line: Text = Text::Default,
        pub examine: Text,
        pub home: Option<RoomId>,
        /// Replaces `examine` while it lies at home.
        pub home_text: Text,
        pub sticky: bool,
        pub get_needs: Option<ObjectId>,
        pub get_fail: Text,
        pub get_success: Text = Text::Default,
        pub use_needs: Option<ObjectId>,
        pub use_place: Option<RoomId>,
        pub use_fail: Text = Text::Default,
        pub use_success: Text = Text::Default,
        /// The original's `d1` and `d2`, whose meaning depends on the kind.
        pub extra1: Text,
        pub extra2: Text,
        pub power: i32,
        /// The experience needed to use a weapon or a book.
        pub experience: i32,
        pub spell: Option<SpellId>,
        pub hook: Option<ProgramId>,
        /// The game that `use` opens, such as `brainiac` or `adventure:NAME`.
        pub door: Option<String>,
        /// This field and the three after it have no effect in play.
        pub value: i32,
        pub use_alias: String,
        pub requires_alias: bool,
        pub requires_verb: bool,
    }
}

impl Object {
    pub const ARTICLES: [&str; 5] = ["none", "a", "an", "some", "the"];

    pub fn new(name: &str, owner: Owner) -> Object {
        let key = key_of(name);
        let article = if key.starts_with(['a', 'e', 'i', 'o', 'u']) { 2 } else { 1 };
        Object { key, name: name.to_string(), owner, article, ..Object::default() }
    }

    /// The article with a blank after it, or nothing.
    pub fn article_prefix(&self) -> &'static str {
        usize::try_from(self.article)
            .ok()
            .and_then(|index| ["", "a ", "an ", "some ", "the "].get(index))
            .unwrap_or(&"")
    }

    pub fn with_article(&self) -> String {
        format!("{}{}", self.article_prefix(), self.name)
    }

    pub fn text_bytes(&self) -> usize {
        let looks = [&self.line, &self.examine, &self.home_text, &self.extra1, &self.extra2];
        let outcomes = [&self.get_fail, &self.get_success, &self.use_fail, &self.use_success];
        looks.into_iter().chain(outcomes).map(Text::bytes).sum()
    }
}
