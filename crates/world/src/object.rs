use crate::{AreaId, Lua, ObjectId, Owner, ProgramId, Replies, RoomId, SpellId, Text, key_of};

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

choice_enum! {
    pub enum Article {
        None = 0 "none",
        A = 1 "a",
        An = 2 "an",
        Some = 3 "some",
        The = 4 "the",
    }
}

impl Article {
    /// Gives the article that has this word as its value, or else none.
    pub fn from_word(word: &str) -> Article {
        Article::from(Article::WORDS.iter().position(|known| *known == word).unwrap_or(0) as i32)
    }
}

numbered_enum! {
    /// The grammatical gender of a name, and whether the name is a plural, as that of scissors is.
    pub enum Gender {
        None = 0 "none",
        Masculine = 1 "masculine",
        Feminine = 2 "feminine",
        Neuter = 3 "neuter",
        MasculinePlural = 4 "masculine-plural",
        FemininePlural = 5 "feminine-plural",
        NeuterPlural = 6 "neuter-plural",
    }
}

numbered_enum! {
    /// How a container holds things.
    pub enum Container {
        None = 0 "none",
        In = 1 "in",
        On = 2 "on",
    }
}

stored_struct! {
    /// A type of object. Each of its copies is an [`Item`](crate::Item).
    pub struct Object {
        /// What commands and scripts call it: the name in lower case, unless the name shown is a title.
        pub key: String,
        pub name: String,
        pub aliases: Vec<String>,
        pub owner: Owner,
        pub area: AreaId = AreaId::SYSTEM,
        pub kind: ObjectKind = ObjectKind::Plain,
        pub article: Article = Article::A,
        pub gender: Gender = Gender::None,
        /// Shown when it lies in a room.
        pub line: Text = Text::Default,
        pub examine: Text,
        /// This is the name of one of its area's pictures. Whoever cannot see the picture gets the caption.
        pub picture: String,
        pub caption: String,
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
        /// The most power that its builder's level allowed, if it has more. Only a game gives it the rest.
        pub power_limit: Option<i32>,
        /// The experience needed to use a weapon or a book.
        pub experience: i32,
        pub spell: Option<SpellId>,
        pub container: Container = Container::None,
        pub capacity: i32 = 20,
        pub closable: bool,
        pub lock: Option<ObjectId>,
        pub light: bool,
        pub wearable: bool,
        /// Copies in one place merge into a heap.
        pub stack: bool,
        /// Empty for the name with the usual ending.
        pub plural: String,
        /// Not listed, and not to be taken.
        pub scenery: bool,
        /// It never leaves its area.
        pub bound: bool,
        /// It stays with its holder at a quit.
        pub keep: bool,
        /// Eating or drinking it uses one up.
        pub edible: bool,
        pub drinkable: bool,
        /// It is turned on and off, and gives its light only while it is on.
        pub switchable: bool,
        pub replies: Replies,
        pub hook: Option<ProgramId>,
        /// What a folder knows it by through a rename. See [`World::uid_of`](crate::World::uid_of).
        pub uid: String,
        pub lua: Lua,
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
    pub fn new(name: &str, owner: Owner) -> Object {
        Object { key: key_of(name), name: name.to_string(), owner, ..Object::default() }
    }

    /// Gives the power that it has in this world.
    pub fn effective_power(&self) -> i32 {
        self.power_limit.map_or(self.power, |limit| self.power.min(limit))
    }

    /// A lock implies a lid.
    pub fn is_closable(&self) -> bool {
        self.closable || self.lock.is_some()
    }

    pub fn text_bytes(&self) -> usize {
        let looks = [&self.line, &self.examine, &self.home_text, &self.extra1, &self.extra2];
        let outcomes = [&self.get_fail, &self.get_success, &self.use_fail, &self.use_success];
        looks.into_iter().chain(outcomes).map(Text::bytes).sum::<usize>() + self.replies.bytes() + self.caption.len()
    }
}
