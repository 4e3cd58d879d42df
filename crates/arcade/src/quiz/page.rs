//! Playing a quiz, by keys or by lines.

use std::sync::Arc;

use door::{Area, Ink, Key, KeyHint};
use text::{Block, Line, Renderer, Style};

use super::round::{Asked, Round};
use super::{Pack, ranking};
use crate::canvas::{BAD, CHOSEN, Canvas, GOOD, HEADING, QUIET, TEXT, glyphs, padded};
use crate::page::{Page, Place, clock, stepped};
use crate::session::Session;

const BODY: Area = Area::new(3, 4, 74, 18);

pub struct QuizPage {
    pack: Arc<Pack>,
    round: Round,
    /// One past the last question means the totals.
    current: usize,
    highlighted: usize,
    scrolled: usize,
    result: String,
    newest_score: Option<usize>,
}

/// The rows of the body, which scrolls if they do not fit.
#[derive(Default)]
struct Rows(Vec<(String, Ink)>);

impl Rows {
    /// Wraps text under its own start, after `lead`.
    fn add(&mut self, lead: &str, text: &str, ink: Ink) {
        let indent = " ".repeat(text::width(lead));
        for (index, row) in text::wrap(text, BODY.width - indent.len()).into_iter().enumerate() {
            self.0.push((format!("{}{row}", if index == 0 { lead } else { &indent }), ink));
        }
    }

    fn gap(&mut self) {
        self.add("", "", TEXT);
    }
}

impl QuizPage {
    pub fn new(pack: Arc<Pack>, session: &mut Session) -> QuizPage {
        let round = Round::new(&pack, &mut session.random, session.now);
        QuizPage { pack, round, current: 0, highlighted: 0, scrolled: 0, result: String::new(), newest_score: None }
    }

    fn unanswered(&self) -> Option<&Asked> {
        self.round.asked.get(self.current).filter(|asked| asked.chosen.is_none())
    }

    fn position(&self) -> String {
        format!("Question {} of {}", self.current + 1, self.round.asked.len())
    }

    fn answer(&mut self, choice: usize, session: &mut Session) {
        let asked = &mut self.round.asked[self.current];
        (asked.chosen, self.highlighted) = (Some(choice), choice);
        session.sound_verdict(asked.is_right(choice));
        let (style, verdict) =
            if asked.is_right(choice) { (Style::Added, "Right:") } else { (Style::Error, "Wrong. It is") };
        let tick = glyphs(
            if session.context.abilities.screen_reader { " " } else { " √ " },
            session.context.abilities.unicode,
        );
        session.say(Line::styled(style, verdict).plain(tick + &asked.question.right));
        for (reference, passage) in asked.passages() {
            session.say(Line::styled(Style::Strong, reference).with(Style::Speech, format!(" {passage}")));
        }
        session.hint(self.round.counts());
        if self.current + 1 == self.round.asked.len() {
            self.finish(session);
        }
    }

    fn finish(&mut self, session: &mut Session) {
        let (correct, elapsed) = (self.round.correct(), session.now - self.round.started);
        self.result = format!("{correct} of {} in {}", self.round.asked.len(), clock(elapsed));
        session.say(Line::styled(Style::Strong, format!("The round is over: {}.", self.result)));
        for asked in self.round.missed() {
            session.say(
                Line::from(format!("Missed: {} ", asked.question.text)).with(Style::Strong, &asked.question.right),
            );
        }
        self.newest_score =
            session.rank(&ranking(&self.pack), self.result.clone(), [-(correct as i64), elapsed as i64]);
        session.hint("Type G for another round, or Q to leave.");
    }

    fn go_on(&mut self, session: &mut Session) {
        if self.current == self.round.asked.len() {
            *self = QuizPage::new(self.pack.clone(), session);
        } else {
            (self.current, self.highlighted, self.scrolled) = (self.current + 1, 0, 0);
        }
        self.ask(session);
    }

    fn ask(&self, session: &mut Session) {
        let Some(asked) = self.unanswered() else { return };
        session.say("");
        session.say(Line::from(format!("{}: ", self.position())).with(Style::Strong, &asked.question.text));
        for (number, choice) in (1..).zip(&asked.choices) {
            session.say(Line::from("  ").link(Style::Plain, format!("{number}. {choice}"), format!("{number}")));
        }
    }

    fn rows(&self, session: &Session) -> Vec<(String, Ink)> {
        let mut rows = Rows::default();
        match self.round.asked.get(self.current) {
            Some(asked) => self.question_rows(asked, &mut rows),
            None => self.total_rows(session, &mut rows),
        }
        rows.0
    }

    fn question_rows(&self, asked: &Asked, rows: &mut Rows) {
        rows.add("", &asked.question.text, HEADING);
        rows.gap();
        for (index, choice) in asked.choices.iter().enumerate() {
            let (mark, ink) = match (asked.chosen.is_some(), asked.is_right(index), index == self.highlighted) {
                (true, true, true) => ('√', GOOD.reversed()),
                (true, true, false) => ('√', GOOD),
                (true, false, true) => ('x', BAD.reversed()),
                (false, _, true) => ('►', CHOSEN),
                _ => (' ', TEXT),
            };
            rows.add(&format!(" {mark} {}  ", index + 1), choice, ink);
        }
        let Some(choice) = asked.chosen else { return };
        rows.gap();
        if asked.is_right(choice) {
            rows.add("", "Right!", GOOD)
        } else {
            rows.add("", "Wrong.", BAD)
        }
        for (reference, passage) in asked.passages() {
            rows.gap();
            rows.add("", &reference, QUIET);
            rows.add("", passage, TEXT);
        }
    }

    fn total_rows(&self, session: &Session, rows: &mut Rows) {
        let place = self.newest_score.map(|index| format!(" That takes place {} in the high scores.", index + 1));
        rows.add("", &format!("You got {}.{}", self.result, place.unwrap_or_default()), HEADING);
        rows.gap();
        for asked in self.round.missed() {
            rows.add("x ", &asked.question.text, TEXT);
            rows.add("  √ ", &asked.question.right, GOOD);
        }
        let Some(table) = session.table(&ranking(&self.pack)) else { return };
        rows.gap();
        for (row, line) in Renderer::default().to_string(&Block::Table(table.to_table())).lines().enumerate() {
            let is_newest = self.newest_score.is_some_and(|index| index + 1 == row);
            rows.add("", line, if is_newest { CHOSEN } else { QUIET });
        }
    }

    fn scroll(&mut self, rows: isize, session: &Session) {
        let furthest = self.rows(session).len().saturating_sub(BODY.height);
        self.scrolled = self.scrolled.saturating_add_signed(rows).min(furthest);
    }
}

impl Page for QuizPage {
    fn title(&self) -> String {
        self.pack.title.clone()
    }

    fn key(&mut self, key: Key, session: &mut Session) -> Option<Place> {
        match (key, self.unanswered().map(|asked| asked.choices.len())) {
            (Key::Down | Key::Tab, Some(count)) => self.highlighted = stepped(self.highlighted, true, count),
            (Key::Up | Key::BackTab, Some(count)) => self.highlighted = stepped(self.highlighted, false, count),
            (Key::Enter, Some(_)) => self.answer(self.highlighted, session),
            (Key::Char(digit), Some(count)) => self.answer(('1'..='9').take(count).position(|c| c == digit)?, session),
            (Key::Enter, None) => self.go_on(session),
            (Key::F(4) | Key::Char('g'), None) if self.current == self.round.asked.len() => self.go_on(session),
            (Key::Down, None) => self.scroll(1, session),
            (Key::Up, None) => self.scroll(-1, session),
            (Key::PageDown, _) => self.scroll(10, session),
            (Key::PageUp, _) => self.scroll(-10, session),
            _ => {}
        }
        None
    }

    fn keys(&self) -> Vec<KeyHint> {
        let (arrows, enter, count) = match self.unanswered() {
            Some(asked) => ("Move", "or digit Answer", asked.choices.len()),
            None if self.current == self.round.asked.len() => ("Scroll", "New round", 0),
            None => ("Scroll", "Go on", 0),
        };
        let digits = ('1'..='9').take(count).map(|digit| KeyHint::new(Key::Char(digit), digit));
        digits
            .chain(
                [(Key::Up, arrows), (Key::Down, arrows), (Key::Enter, enter)]
                    .map(|(key, label)| KeyHint::new(key, label)),
            )
            .collect()
    }

    fn draw(&self, canvas: &mut Canvas, session: &Session) {
        let heading = if self.current < self.round.asked.len() { self.position() } else { "Totals".into() };
        canvas.frame(Area::new(1, 2, 78, 21), &heading, QUIET);
        let counts = self.round.counts();
        canvas.write(77 - counts.len(), 1, &counts, TEXT.bold());
        let rows = self.rows(session);
        for (y, (row, ink)) in (BODY.y..).zip(rows.iter().skip(self.scrolled).take(BODY.height)) {
            canvas.write(BODY.x, y, &padded(row, BODY.width), *ink);
        }
        if rows.len() > self.scrolled + BODY.height {
            canvas.write(68, 22, " ↓ more ", HEADING);
        }
    }

    fn introduce(&self, session: &mut Session) {
        session.hint("Answer with a choice's digit. SCORES shows the best, S switches sound, Q leaves.");
        self.ask(session);
    }

    fn line(&mut self, line: &str, session: &mut Session) -> Option<Place> {
        let choice = |asked: &Asked| {
            let numbered = line.parse::<usize>().ok().filter(|number| (1..=asked.choices.len()).contains(number));
            let named = || asked.choices.iter().position(|choice| choice.to_lowercase() == line);
            numbered.map(|number| number - 1).or_else(named).ok_or(asked.choices.len())
        };
        match (line, self.unanswered().map(choice)) {
            ("", _) => {}
            (_, Some(Ok(choice))) => {
                self.answer(choice, session);
                self.go_on(session);
            }
            ("scores", _) => session.say_scores(&ranking(&self.pack)),
            (_, Some(Err(count))) => session.say(format!("Type a digit from 1 to {count}.")),
            ("g" | "go" | "start" | "f4", None) => self.go_on(session),
            (_, None) => session.say("Type G for another round, or Q to leave."),
        }
        None
    }

    fn prompt(&self) -> String {
        if self.unanswered().is_some() { "Answer> ".into() } else { "Quiz> ".into() }
    }
}
