//! Gazing into a crystal ball.

use crate::prelude::*;

const GAZING: Activity = Activity::exposed("gazing into a crystal ball");
const EERIE_SOUNDS: [&str; 4] = [
    "A voice with no words in it murmurs close to your ear.",
    "Something far away seems to be calling.",
    "The air hums, like a wet finger on a glass.",
    "You hear a sigh, and nobody sighing.",
];

impl Engine {
    pub(crate) fn start_gazing(&mut self, ball: ObjectId) -> Outcome {
        self.hint("Name a room to see it. Then give a direction, poof ROOM or say; anything else ends the vision.");
        self.keep_gazing(ball, None)
    }

    fn keep_gazing(&mut self, ball: ObjectId, viewed: Option<RoomId>) -> Outcome {
        let then = move |engine: &mut Engine, line: Option<&str>| {
            let line = line.filter(|_| engine.body().hands.holds(ball)).unwrap_or_default().trim();
            match engine.next_view(ball, viewed, line) {
                Some(room) => engine.keep_gazing(ball, Some(room)),
                None => {
                    engine.tell_lines(always_worded(
                        &engine.world.object(ball).extra1,
                        None,
                        "The crystal clouds over.",
                    ));
                    engine.fire(Thing::Object(ball), "use succeed", &[])
                }
            }
        };
        self.open(Question::new("(crystal) ", then).during(GAZING))
    }

    /// Acts on a line, and gives the room that the ball then shows.
    fn next_view(&mut self, ball: ObjectId, viewed: Option<RoomId>, line: &str) -> Option<RoomId> {
        let named = |engine: &Engine, name: &str| engine.match_room(name).one().filter(|_| !name.is_empty());
        let (word, rest) = first_word(line);
        let room = match (viewed, Direction::from_prefix(line), keyword(word, &["poof", "say"])) {
            (None, ..) => named(self, line)?,
            (Some(viewed), Some(direction), _) => {
                let Some(to) = self.world.room(viewed).exits[direction].to else {
                    self.tell("The vision finds no way there.");
                    return Some(viewed);
                };
                to
            }
            (Some(_), _, Some("poof")) => named(self, rest)?,
            (Some(viewed), _, Some("say")) => {
                let sound = self.pick(&EERIE_SOUNDS);
                self.tell_room(viewed, &[], sound);
                self.tell("Your words sink into the crystal.");
                return Some(viewed);
            }
            _ => return None,
        };
        self.show_vision(ball, room);
        Some(room)
    }

    fn show_vision(&mut self, ball: ObjectId, room: RoomId) {
        let chill = always_worded(
            &self.world.object(ball).extra2,
            None,
            "A chill passes over you, as if you were being watched.",
        );
        self.tell_room_lines(room, &[self.me], chill);
        self.tell_lines(written(&self.world.room(room).primary, None));

        let (visible, everyone): (Vec<PersonId>, _) =
            (self.visible_occupants(room).collect(), self.world.slots(room).len());
        if everyone > visible.len() {
            self.tell("You sense that somebody is hiding there.");
        } else if everyone == 0 {
            self.tell("The place is deserted.");
        }
        if self.roll() > 50 {
            self.tell_lines(self.company_sentence(&visible, "there").into_iter().collect());
        } else {
            let shapes = ["no figures", "one dim figure", "two dim figures", "three dim figures", "many dim figures"];
            self.tell(format!("You make out {}.", shapes[everyone.min(4)]));
        }

        let floor = self.world.share::<Floor>(room);
        if self.roll() <= 50 {
            if floor.slots().any(|(_, lying)| !lying.is_visible()) {
                self.tell("You sense that something is hidden there.");
            }
        } else if self.roll() > 50 {
            self.tell_lines(self.object_lines(room));
        } else {
            self.tell(if floor.count() > 0 { "Some things lie about." } else { "Nothing lies about." });
        }
    }
}
