use serde::{Deserialize, Serialize};

use crate::{AreaId, Direction, Lua, ObjectId, Owner, ProgramId, Replies, RoomId, Text, key_of};

choice_enum! {
    /// The words between "You are" and a room's name.
    pub enum LeadIn {
        /// The name stands alone.
        None = 0 "none",
        In = 1 "in",
        At = 2 "at",
        InThe = 3 "in the",
        AtThe = 4 "at the",
        InA = 5 "in a",
        AtA = 6 "at a",
        InAn = 7 "in an",
        AtAn = 8 "at an",
    }
}

choice_enum! {
    /// Which of a room's descriptions is shown.
    pub enum Shown {
        Primary = 0 "primary",
        Secondary = 1 "secondary",
        Both = 2 "both",
        /// The secondary too, for a holder of the magic object.
        MagicAdds = 3 "magic adds",
        /// The secondary instead, for a holder.
        MagicReplaces = 4 "magic replaces",
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Ending {
    Won,
    Lost,
}

impl Ending {
    pub fn word(self) -> &'static str {
        match self {
            Ending::Won => "won",
            Ending::Lost => "lost",
        }
    }
}

stored_struct! {
    pub struct Room {
        /// What commands and scripts call it: the name in lower case, unless the name shown is a title.
        pub key: String,
        pub name: String,
        pub owner: Owner,
        pub area: AreaId = AreaId::SYSTEM,
        pub name_print: LeadIn = LeadIn::In,
        pub primary: Text,
        pub secondary: Text,
        pub which: Shown = Shown::Primary,
        /// Also stops the trapdoor.
        pub magic: Option<ObjectId>,
        pub details: Vec<Detail>,
        /// Where anything put down here lands.
        pub drop_to: Option<RoomId>,
        /// Shown when something is dropped here.
        pub dropped: Text,
        /// Shown in `drop_to` when it lands.
        pub bounced: Text,
        pub view1: View,
        pub view2: View,
        pub trapdoor: Option<Direction>,
        pub trap_chance: i32,
        pub noise: Text = Text::Default,
        pub noise2: Text,
        pub exit_fail: Text = Text::Default,
        /// The original's `ofail`, which has no effect.
        pub others_exit_fail: Text = Text::Default,
        /// This is the name of one of its area's pictures. Whoever cannot see the picture gets the caption.
        pub picture: String,
        pub caption: String,
        /// This is the name of one of its area's sounds, which loops while a player is here.
        pub sound: String,
        pub dark: bool,
        /// Whoever enters has won or lost the game.
        pub ending: Option<Ending>,
        /// These answer a verb alone, or a verb and one of the details.
        pub replies: Replies,
        pub hook: Option<ProgramId>,
        /// What a folder knows it by through a rename. See [`World::uid_of`](crate::World::uid_of).
        pub uid: String,
        pub lua: Lua,
    }
}

impl Room {
    pub fn new(name: &str, owner: Owner) -> Room {
        Room { key: key_of(name), name: name.to_string(), owner, ..Room::default() }
    }

    pub fn text_bytes(&self) -> usize {
        let own = [&self.primary, &self.secondary, &self.dropped, &self.bounced, &self.noise, &self.noise2];
        let details = self.details.iter().map(|detail| detail.keyword.len() + detail.text.bytes());
        let texts = own.into_iter().chain([&self.exit_fail, &self.others_exit_fail]).map(Text::bytes);
        texts.chain(details).sum::<usize>() + self.replies.bytes() + self.caption.len()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Detail {
    pub keyword: String,
    pub text: Text,
}

stored_struct! {
    /// Another room whose people can be seen from this one.
    pub struct View {
        pub room: Option<RoomId>,
        /// Where they are said to be, such as "on the balcony".
        pub phrase: String,
    }
}
