use serde::{Deserialize, Serialize};

/// A field that a builder may write.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Text {
    #[default]
    None,
    /// The game's built-in wording for the field.
    Default,
    Lines(Vec<String>),
}

impl Text {
    /// Splits at line ends. An empty string gives one blank line.
    pub fn written(text: &str) -> Text {
        Text::Lines(text.split('\n').map(str::to_string).collect())
    }

    /// The builder's own lines; none for the other two forms.
    pub fn lines(&self) -> &[String] {
        match self {
            Text::Lines(lines) => lines,
            _ => &[],
        }
    }

    pub fn is_none(&self) -> bool {
        *self == Text::None
    }

    pub fn is_written(&self) -> bool {
        matches!(self, Text::Lines(_))
    }

    pub fn bytes(&self) -> usize {
        self.lines().iter().map(|line| line.len() + 1).sum()
    }
}
