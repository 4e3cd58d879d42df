//! Playing a quiz, by keys or by lines.

use std::sync::Arc;

use door::{Area, Ink, Key, KeyHint, Scene};
use text::{Block, Line, Renderer, Style};

use super::round::{Asked, Round};
use super::{Pack, ranking, scene};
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
}

/// The rows of the body, which scrolls if they do not fit.
#[derive(Default)]
struct Rows {
    rows: Vec<(String, Ink)>,
    /// The first row of each choice, and the row after the last.
    choices: Vec<usize>,
}

impl Rows {
    /// Wraps text under its own start, after `lead`.
    fn add(&mut self, lead: &str, text: &str, ink: Ink) {
        let indent = " ".repeat(text::width(lead));
        for (index, row) in text::wrap(text, BODY.width - indent.len()).into_iter().enumerate() {
            self.rows.push((format!("{}{row}", if index == 0 { lead } else { &indent }), ink));
        }
    }

    fn gap(&mut self) {
        self.add("", "", TEXT);
    }
}

impl QuizPage {
    pub fn new(pack: Arc<Pack>, session: &mut Session) -> QuizPage {
        let round = Round::new(&pack, &mut session.random, session.now);
        QuizPage { pack, round, current: 0, highlighted: 0, scrolled: 0, result: String::new() }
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
        let (order, hint) = ([-(correct as i64), elapsed as i64], "Type G for another round, or Q to leave.");
        session.rank(ranking(&self.pack), self.result.clone(), order, hint);
    }

    fn go_on(&mut self, session: &mut Session) {
        if self.current == self.round.asked.len() {
            *self = QuizPage::new(self.pack.clone(), session);
            session.forget_newest();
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

    fn rows(&self, session: &Session) -> Rows {
        let mut rows = Rows::default();
        match self.round.asked.get(self.current) {
            Some(asked) => self.question_rows(asked, &mut rows),
            None => self.total_rows(session, &mut rows),
        }
        rows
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
            rows.choices.push(rows.rows.len());
            rows.add(&format!(" {mark} {}  ", index + 1), choice, ink);
        }
        rows.choices.push(rows.rows.len());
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

    fn summary(&self, session: &Session) -> String {
        format!("You got {}.{}", self.result, session.placing(&ranking(&self.pack)))
    }

    fn total_rows(&self, session: &Session, rows: &mut Rows) {
        rows.add("", &self.summary(session), HEADING);
        rows.gap();
        for asked in self.round.missed() {
            rows.add("x ", &asked.question.text, TEXT);
            rows.add("  √ ", &asked.question.right, GOOD);
        }
        let Some(table) = session.table(&ranking(&self.pack)) else { return };
        rows.gap();
        for (row, line) in Renderer::default().to_string(&Block::Table(table.to_table())).lines().enumerate() {
            let is_newest = session.newest_in(&ranking(&self.pack)).is_some_and(|index| index + 1 == row);
            rows.add("", line, if is_newest { CHOSEN } else { QUIET });
        }
    }

    fn scroll(&mut self, rows: isize, session: &Session) {
        let furthest = self.rows(session).rows.len().saturating_sub(BODY.height);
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
            // A held Enter goes on to the next question, but neither answers it nor starts a new round.
            (Key::Enter, count) if session.is_repeat && (count.is_some() || self.current == self.round.asked.len()) => {
            }
            (Key::Pick(_), None) if self.current < self.round.asked.len() => self.go_on(session),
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
        let Rows { rows, choices } = self.rows(session);
        for (digit, bounds) in ('1'..).zip(choices.windows(2)) {
            let [top, end] = [bounds[0], bounds[1]].map(|row| row.saturating_sub(self.scrolled).min(BODY.height));
            canvas.button(Area { y: BODY.y + top, height: end - top, ..BODY }, Key::Char(digit));
        }
        for (y, (row, ink)) in (BODY.y..).zip(rows.iter().skip(self.scrolled).take(BODY.height)) {
            canvas.write(BODY.x, y, &padded(row, BODY.width), *ink);
        }
        if rows.len() > self.scrolled + BODY.height {
            canvas.write(68, 22, " ↓ more ", HEADING);
            canvas.button(Area::new(68, 22, 8, 1), Key::PageDown);
        }
    }

    fn scene(&self, session: &Session) -> Scene {
        let Some(asked) = self.round.asked.get(self.current) else {
            return scene::totals(&self.round, self.summary(session), session.scores_part(&ranking(&self.pack)));
        };
        let status =
            vec![self.position(), format!("{} right, {} wrong", self.round.correct(), self.round.missed().count())];
        Scene { status, ..scene::question(asked, self.highlighted) }
    }

    fn is_in_progress(&self) -> bool {
        self.result.is_empty() && self.round.asked[0].chosen.is_some()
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
