//! Recall's screen: four lights round the two turn boxes, and the scores beside them.

use door::{Area, Ink, Key};

use super::ranking;
use super::rules::LIGHTS;
use super::state::{COLOURS, HALF_BLINK, Phase, RecallPage};
use crate::canvas::{BLACK, CHOSEN, Canvas, HEADING, QUIET, TEXT, WHITE};
use crate::session::Session;

pub fn draw(page: &RecallPage, canvas: &mut Canvas, session: &Session) {
    for (index, (light, (on, off))) in LIGHTS.into_iter().zip(COLOURS).enumerate() {
        let area = Area::new(2 + index % 2 * 23, 2 + index / 2 * 10, 21, 7);
        let label = format!(" {} ", light.digit);
        canvas.button(area, Key::Char(light.digit));
        if page.lit.is_some_and(|(lit, _)| lit == light) {
            canvas.fill(area, '█', Ink::new(on, on));
            canvas.centre(area, 3, &label, Ink::new(BLACK, on).bold());
        } else {
            canvas.frame(area, "", Ink::new(on, off));
            canvas.centre(area, 3, &label, Ink::new(WHITE, off));
        }
    }
    let blink = (session.now / HALF_BLINK).is_multiple_of(2);
    for (x, name, active) in [(9, "Computer", page.playing_back()), (25, "Player", page.phase == Phase::Player)] {
        let ink = if active && blink {
            CHOSEN
        } else if active {
            HEADING
        } else {
            QUIET
        };
        let inside = canvas.frame(Area::new(x, 9, 14, 3), "", ink);
        canvas.centre(inside, 0, &if active { format!("►{name}") } else { name.into() }, ink);
    }
    canvas.write(2, 20, "Keys   7 green    9 red", TEXT);
    canvas.write(2, 21, "       1 yellow   3 blue", TEXT);

    canvas.scores(Area::new(48, 2, 31, 12), "High scores", &ranking(session), session);
    let opening = "Press F4 or G to start. Watch the lights, then repeat them.";
    canvas.paragraph(
        Area::new(49, 15, 29, 3),
        if page.phase == Phase::Idle { opening } else { &page.message },
        HEADING,
    );
    let inside = canvas.frame(Area::new(61, 19, 18, 3), "", QUIET);
    canvas.centre(inside, 0, &format!("Score {}", page.sequence.score), HEADING);
}
