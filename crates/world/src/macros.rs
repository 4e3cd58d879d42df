use std::any::Any;

/// Compares two values of a field. Most text fields are empty, and an empty `String` points at no memory, which makes
/// `memcmp` very slow on some processors. Avoiding it saves a tenth of the time of an edit.
pub(crate) fn are_equal<T: PartialEq + Any>(one: &T, other: &T) -> bool {
    let is_empty = |value: &dyn Any| {
        value.downcast_ref().is_some_and(String::is_empty) || value.downcast_ref().is_some_and(Vec::<u8>::is_empty)
    };
    is_empty(one) && is_empty(other) || one == other
}

/// Declares a struct that is stored without the fields that hold their default.
/// The field names and the defaults are therefore part of the world file's format.
macro_rules! stored_struct {
    ($(#[$meta:meta])* pub struct $name:ident {
        $($(#[$field_meta:meta])* pub $field:ident: $type:ty $(= $default:expr)?,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, serde::Deserialize)]
        #[serde(default, deny_unknown_fields)]
        pub struct $name {
            $($(#[$field_meta])* pub $field: $type,)*
        }

        impl PartialEq for $name {
            fn eq(&self, other: &Self) -> bool {
                $(crate::macros::are_equal(&self.$field, &other.$field))&&*
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self { $($field: stored_struct!(@default $($default)?),)* }
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                use serde::ser::SerializeMap;
                static DEFAULT: std::sync::LazyLock<$name> = std::sync::LazyLock::new($name::default);
                let mut map = serializer.serialize_map(None)?;
                $(if !crate::macros::are_equal(&self.$field, &DEFAULT.$field) {
                    map.serialize_entry(stringify!($field), &self.$field)?;
                })*
                map.end()
            }
        }
    };
    (@default) => { Default::default() };
    (@default $value:expr) => { $value };
}

/// Declares an enum whose variants each have the original's number and a word of ours.
macro_rules! numbered_enum {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $number:literal $word:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $($(#[$variant_meta])* #[serde(rename = $word)] $variant,)*
        }

        impl $name {
            pub const ALL: &[$name] = &[$($name::$variant),*];

            pub fn number(self) -> i32 {
                match self { $($name::$variant => $number,)* }
            }

            pub fn word(self) -> &'static str {
                match self { $($name::$variant => $word,)* }
            }

            pub fn from_number(number: i32) -> Option<$name> {
                Self::ALL.iter().copied().find(|variant| variant.number() == number)
            }

            pub fn from_word(word: &str) -> Option<$name> {
                Self::ALL.iter().copied().find(|variant| variant.word().eq_ignore_ascii_case(word))
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str(self.word())
            }
        }
    };
}

/// Declares a choice that the original kept as a number. A dump may have any number there, which is kept as it is.
macro_rules! choice_enum {
    ($(#[$meta:meta])* pub enum $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $number:literal $word:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
        #[serde(from = "i32", into = "i32")]
        pub enum $name {
            $($(#[$variant_meta])* $variant,)*
            Unknown(i32),
        }

        impl $name {
            /// In the order of their numbers, from 0.
            pub const WORDS: &[&str] = &[$($word),*];

            pub fn word(self) -> Option<&'static str> {
                match self { $($name::$variant => Some($word),)* $name::Unknown(_) => None }
            }
        }

        impl From<i32> for $name {
            fn from(number: i32) -> $name {
                match number { $($number => $name::$variant,)* other => $name::Unknown(other) }
            }
        }

        impl From<$name> for i32 {
            fn from(choice: $name) -> i32 {
                match choice { $($name::$variant => $number,)* $name::Unknown(number) => number }
            }
        }
    };
}
