use std::fmt;

use serde::{Deserialize, Serialize};

/// Stored in the original's spelling: empty, `*`, `#` or an account id.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "String", into = "String")]
pub enum Owner {
    Public,
    #[default]
    System,
    Disowned,
    User(String),
}

impl Owner {
    pub fn spelling(&self) -> &str {
        match self {
            Owner::Public => "",
            Owner::Disowned => "*",
            Owner::System => "#",
            Owner::User(user) => user,
        }
    }

    pub fn user(&self) -> Option<&str> {
        match self {
            Owner::User(user) => Some(user),
            _ => None,
        }
    }

    pub fn is(&self, user: &str) -> bool {
        self.user() == Some(user)
    }
}

impl From<String> for Owner {
    fn from(spelling: String) -> Owner {
        match spelling.as_str() {
            "" => Owner::Public,
            "*" => Owner::Disowned,
            "#" => Owner::System,
            _ => Owner::User(spelling),
        }
    }
}

impl From<Owner> for String {
    fn from(owner: Owner) -> String {
        owner.spelling().to_string()
    }
}

impl fmt::Display for Owner {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            Owner::Public => "public",
            Owner::Disowned => "disowned",
            Owner::System => "system",
            Owner::User(user) => user,
        })
    }
}
