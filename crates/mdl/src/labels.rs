//! The labels that the engine fires.

/// Bound in every run.
pub(crate) const PLAYER_NAME: &str = "player name";
pub(crate) const MONSTER_NAME: &str = "monster name";

#[derive(Debug)]
pub struct Label {
    pub name: &'static str,
    /// Whose programs it is fired in.
    pub fired_in: &'static str,
    /// Those beyond `player name` and `monster name`.
    pub variables: &'static [&'static str],
    pub help: &'static str,
}

const fn label(
    name: &'static str,
    fired_in: &'static str,
    variables: &'static [&'static str],
    help: &'static str,
) -> Label {
    Label { name, fired_in, variables, help }
}

pub static LABELS: [Label; 22] = [
    label("enter", "room, monster, object", &[], "A player has arrived."),
    label("leave", "room, monster, object", &["target"], "A player is about to leave for the room `target`."),
    label("escaped", "room", &[], "A player has left, and is already in the next room."),
    label("wrong dir", "room", &["direction"], "A player tried a way that is not there. Replaces the refusal."),
    label("poof in", "room", &[], "A player has arrived by magic."),
    label("poof out", "room", &["target"], "A player is about to vanish by magic."),
    label("look around", "room", &[], "A player has looked at the room."),
    label("look detail", "room", &["detail"], "A player has looked at a detail of the room."),
    label("look", "monster", &[], "A player has looked at anything here."),
    label("look you", "monster, object", &[], "A player has looked at this monster or object."),
    label("say", "room, monster", &["speech"], "A player has spoken here, or whispered to this monster."),
    label("command", "room, monster, object", &["command"], "A player typed an unknown verb. Replaces the refusal."),
    label("attack", "monster", &[], "A player has hit this monster, and it lives."),
    label("get succeed", "object", &[], "A player has picked it up."),
    label("get fail", "object", &[], "A player could not pick it up."),
    label("drop succeed", "object", &[], "A player has put it down."),
    label("drop you", "object", &[], "It fell to the floor in a fight, at a death or at a quit."),
    label("use succeed", "object", &[], "A player has used it."),
    label("summon", "spell", &["spell name", "summoner name"], "The spell is cast. The player is its victim."),
    label("learn", "spell", &["spell name", "summoner name", "book name"], "A player has read the spell's book."),
    label("start", "global, room, object", &[], "A player has entered the game."),
    label("quit", "global", &[], "A player is leaving the game."),
];

impl Label {
    pub fn named(name: &str) -> Option<&'static Label> {
        LABELS.iter().find(|label| label.name == name)
    }
}

/// Whether some run starts with this variable bound.
pub(crate) fn is_predefined(variable: &str) -> bool {
    [PLAYER_NAME, MONSTER_NAME].contains(&variable) || LABELS.iter().any(|label| label.variables.contains(&variable))
}
