//! Reads a pack's two files, and checks each answer against its passages.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use super::{Checked, Pack, Problem, Question, sheet};

const MOST_QUESTIONS: usize = 10_000;
const MOST_PROBLEMS: usize = 50;
const MOST_KEYS: usize = 10;
// In characters. A question and its choices must fit on one screen.
const LONGEST_QUESTION: usize = 300;
const LONGEST_CHOICE: usize = 120;
const LONGEST_TITLE: usize = 60;
const LONGEST_PASSAGE: usize = 4000;

#[derive(Clone, Copy)]
pub struct Source<'a> {
    pub file: &'a str,
    pub text: &'a str,
}

impl Source<'_> {
    /// Trimmed lines with their numbers, less the comments.
    fn lines(&self) -> impl Iterator<Item = (usize, String)> {
        let lines = (1..).zip(text::lines(self.text).map(|line| text::printable(line).trim().to_owned()));
        lines.filter(|(_, line)| !line.starts_with('#'))
    }
}

#[derive(Default)]
struct Reader<'a> {
    file: &'a str,
    title: Option<String>,
    /// By key in lower case.
    passages: Option<HashMap<String, Arc<str>>>,
    questions: Vec<Question>,
    asked: HashMap<String, usize>,
    errors: Vec<Problem>,
    warnings: Vec<Problem>,
}

/// A field's line and text.
type Field = (usize, String);

#[derive(Default)]
struct Draft {
    question: Field,
    right: Vec<Field>,
    wrong: Vec<Field>,
    keys: Vec<Field>,
    proof: Option<Field>,
}

pub fn parse(name: &str, questions: Source, passages: Option<Source>) -> Result<Checked, Vec<Problem>> {
    let mut reader = Reader::default();
    reader.passages = passages.map(|source| reader.read_passages(source));
    reader.read_questions(questions);
    checked(name, reader)
}

pub fn check_sheet(name: &str, file: &str, sheet: sheet::Sheet) -> Result<Checked, Vec<Problem>> {
    let mut reader = Reader { file, ..Reader::default() };
    reader.title = sheet.title.map(|title| text::cut(&title, LONGEST_TITLE).into());
    reader
        .warnings
        .extend(sheet.unused.into_iter().chain(sheet.ambiguity).map(|remark| Problem::in_sheet(file, remark)));
    for (count, row) in sheet.rows.into_iter().enumerate() {
        match row {
            Err(problem) => reader.error(problem.line, problem.message),
            Ok(row) if count >= MOST_QUESTIONS => {
                reader.error(row.line, format!("more than the limit of {MOST_QUESTIONS} questions"));
                break;
            }
            Ok(sheet::QuestionRow { line, question, right, wrong }) => {
                let (right, wrong) = (vec![(line, right)], wrong.into_iter().map(|choice| (line, choice)).collect());
                reader.finish(Some(Draft { question: (line, question), right, wrong, ..Draft::default() }));
            }
        }
    }
    checked(name, reader)
}

fn checked(name: &str, mut reader: Reader) -> Result<Checked, Vec<Problem>> {
    if reader.questions.is_empty() && reader.errors.is_empty() {
        reader.error(1, "the pack has no questions");
    }
    if !reader.errors.is_empty() {
        return Err(reader.errors);
    }
    let title = reader.title.unwrap_or_else(|| text::capitalised(&name.to_lowercase()));
    Ok(Checked {
        pack: Pack { name: name.to_lowercase(), title, questions: reader.questions },
        warnings: reader.warnings,
    })
}

impl<'a> Reader<'a> {
    fn error(&mut self, line: usize, message: impl Into<String>) {
        if self.errors.len() < MOST_PROBLEMS {
            self.errors.push(Problem { file: self.file.into(), line, message: message.into() });
        }
    }

    fn read_passages(&mut self, source: Source<'a>) -> HashMap<String, Arc<str>> {
        self.file = source.file;
        let mut passages = HashMap::new();
        for (number, line) in source.lines().filter(|(_, line)| !line.is_empty()) {
            let Some((key, passage)) = line.split_once(char::is_whitespace) else {
                self.error(number, "expected a key, a blank and a passage");
                continue;
            };
            self.check_length(number, passage, LONGEST_PASSAGE);
            if passages.insert(key.to_lowercase(), passage.trim().into()).is_some() {
                self.error(number, format!("the key {} is repeated", text::cut(key, 40)));
            }
        }
        passages
    }

    fn read_questions(&mut self, source: Source<'a>) {
        self.file = source.file;
        let mut draft: Option<Draft> = None;
        // A block ends at the next `Q:`, so stray or missing blank lines do no harm.
        for (number, line) in source.lines().filter(|(_, line)| !line.is_empty()) {
            let (label, value) = match line.split_at_checked(1) {
                Some((sign @ ("+" | "-"), choice)) => (sign, choice),
                _ => line.split_once(':').unwrap_or(("", &line)),
            };
            let field = (number, value.trim().to_owned());
            match (label.trim().to_lowercase().as_str(), &mut draft) {
                ("q" | "+" | "-" | "ref" | "proof" | "title", _) if field.1.is_empty() => {
                    self.error(number, format!("nothing follows `{line}`"));
                }
                ("q", _) if self.asked.len() >= MOST_QUESTIONS => {
                    return self.error(number, format!("more than the limit of {MOST_QUESTIONS} questions"));
                }
                ("q", _) => self.finish(draft.replace(Draft { question: field, ..Draft::default() })),
                ("title", None) if self.title.is_none() => self.title = Some(text::cut(&field.1, LONGEST_TITLE).into()),
                ("+", Some(draft)) => draft.right.push(field),
                ("-", Some(draft)) => draft.wrong.push(field),
                ("ref", Some(draft)) => draft.keys.extend(field.1.split_whitespace().map(|key| (number, key.into()))),
                ("proof", Some(draft)) if draft.proof.is_none() => draft.proof = Some(field),
                (_, None) => self.error(number, "expected `Q:` and a question"),
                (_, Some(_)) => self.error(number, "expected `+`, `-`, `Ref:`, one `Proof:` or the next `Q:`"),
            }
        }
        self.finish(draft);
    }

    fn check_length(&mut self, line: usize, text: &str, limit: usize) {
        if text.chars().count() > limit {
            self.error(line, format!("longer than the limit of {limit} characters"));
        }
    }

    fn finish(&mut self, draft: Option<Draft>) {
        let Some(draft) = draft else { return };
        let (line, text) = &draft.question;
        self.check_length(*line, text, LONGEST_QUESTION);
        if let Some(first) = self.asked.insert(identity(text), *line) {
            self.error(*line, format!("this question was already asked on line {first}"));
        }
        if draft.right.len() != 1 || !(1..=5).contains(&draft.wrong.len()) {
            let (right, wrong) = (draft.right.len(), draft.wrong.len());
            return self
                .error(*line, format!("a question needs one `+` and 1 to 5 `-` choices, not {right} and {wrong}"));
        }
        if draft.keys.len() > MOST_KEYS {
            return self.error(*line, format!("more than the limit of {MOST_KEYS} keys"));
        }
        let mut seen = HashSet::new();
        for (line, choice) in draft.right.iter().chain(&draft.wrong) {
            self.check_length(*line, choice, LONGEST_CHOICE);
            if !seen.insert(identity(choice)) {
                self.error(*line, "this choice is repeated");
            }
        }
        let passages = self.cited(&draft);
        let wrong = draft.wrong.into_iter().map(|(_, choice)| choice).collect();
        self.questions.push(Question { text: text.clone(), right: draft.right[0].1.clone(), wrong, passages });
    }

    /// The question's passages, checked to hold its answer.
    fn cited(&mut self, draft: &Draft) -> Vec<(String, Arc<str>)> {
        let passage = |key: &str| self.passages.as_ref()?.get(&key.to_lowercase()).cloned();
        let cited: Vec<_> = draft.keys.iter().map(|(_, key)| (key.clone(), passage(key).unwrap_or_default())).collect();
        if self.passages.is_none() {
            return cited;
        }
        if cited.is_empty() {
            self.error(draft.question.0, "a pack with a .REF file needs a `Ref:` for each question");
        } else if let Some(unknown) = cited.iter().position(|(_, passage)| passage.is_empty()) {
            let (line, key) = &draft.keys[unknown];
            self.error(*line, format!("the key {} is not in the .REF file", text::cut(key, 40)));
        } else {
            self.check_answer(draft, &comparable(&cited.iter().map(|(_, text)| &**text).collect::<Vec<_>>().join(" ")));
        }
        cited
    }

    fn check_answer(&mut self, draft: &Draft, passage: &str) {
        let (line, evidence) = draft.proof.as_ref().unwrap_or(&draft.right[0]);
        if !passage.contains(&comparable(evidence)) {
            let evidence = text::cut(evidence, LONGEST_CHOICE);
            self.error(*line, format!("\"{evidence}\" is not in the cited passage; give its own words as `Proof:`"));
        }
        for (line, choice) in draft.wrong.iter().filter(|(_, choice)| passage.contains(&comparable(choice))) {
            let message = format!("the wrong choice \"{choice}\" is in the cited passage too");
            self.warnings.push(Problem { file: self.file.into(), line: *line, message });
        }
    }
}

/// Equal for repeats. Signs stay, since 6+2 is not 6-2, and -5 is not 5.
fn identity(text: &str) -> String {
    let words = text.split_whitespace().map(|word| word.trim_end_matches(['.', ',', '!', '?', ';', ':']));
    let words = words.collect::<Vec<_>>().join(" ");
    if words.trim().is_empty() { text.into() } else { words.to_lowercase() }
}

/// Lower-case words with a blank on each side, so that `contains` finds whole words. Mere signs stay as they are.
fn comparable(text: &str) -> String {
    let words: Vec<&str> = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { text.into() } else { format!(" {} ", words.join(" ").to_lowercase()) }
}
