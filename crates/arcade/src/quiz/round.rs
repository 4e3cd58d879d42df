//! One round of a quiz.

use door::Millis;

use super::{Pack, Question};

const LENGTH: usize = 20;

pub struct Asked {
    pub question: Question,
    /// Shuffled.
    pub choices: Vec<String>,
    pub chosen: Option<usize>,
}

impl Asked {
    pub fn is_right(&self, choice: usize) -> bool {
        self.choices[choice] == self.question.right
    }

    /// Each passage after its reference, as "Genesis 6:14".
    pub fn passages(&self) -> impl Iterator<Item = (String, &str)> {
        self.question.passages.iter().map(|(key, passage)| {
            let verse = key.strip_prefix("Ge").filter(|rest| rest.starts_with(|first: char| first.is_ascii_digit()));
            (verse.map_or(key.clone(), |verse| format!("Genesis {verse}")), &**passage)
        })
    }
}

pub struct Round {
    pub asked: Vec<Asked>,
    pub started: Millis,
}

impl Round {
    pub fn new(pack: &Pack, random: &mut fastrand::Rng, now: Millis) -> Round {
        let mut questions: Vec<&Question> = pack.questions.iter().collect();
        random.shuffle(&mut questions);
        let ask = |question: &Question| {
            let mut choices: Vec<String> = [&question.right].into_iter().chain(&question.wrong).cloned().collect();
            random.shuffle(&mut choices);
            Asked { question: question.clone(), choices, chosen: None }
        };
        Round { asked: questions.into_iter().take(LENGTH).map(ask).collect(), started: now }
    }

    fn answered(&self, right: bool) -> impl Iterator<Item = &Asked> {
        self.asked.iter().filter(move |asked| asked.chosen.is_some_and(|choice| asked.is_right(choice) == right))
    }

    pub fn correct(&self) -> usize {
        self.answered(true).count()
    }

    pub fn missed(&self) -> impl Iterator<Item = &Asked> {
        self.answered(false)
    }

    pub fn counts(&self) -> String {
        format!("Correct {}   Incorrect {}", self.correct(), self.missed().count())
    }
}
