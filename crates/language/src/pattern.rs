//! One wording of a message, prepared for rendering, and how Fluent's syntax tree becomes that.

use fluent_syntax::ast::{self, Expression, InlineExpression, PatternElement, VariantKey};
use fluent_syntax::unicode::unescape_unicode_to_string;
use text::CompactString;

/// Choices may be nested this deep.
const DEEPEST: usize = 6;

#[derive(Debug, Default)]
pub struct Pattern(pub Vec<Part>);

#[derive(Debug)]
pub enum Part {
    Text(CompactString),
    /// This is `$name`, `FORM($name)` or `AND(FORM($name))`. Each function is known by the term that defines it.
    Value {
        name: CompactString,
        form: Option<CompactString>,
        last_separator: Option<&'static str>,
    },
    Term(CompactString),
    Choice {
        name: CompactString,
        variants: Vec<(Key, Pattern)>,
        default: usize,
    },
}

#[derive(Debug)]
pub enum Key {
    Number(i64),
    Word(CompactString),
}

impl Pattern {
    pub fn of(source: &ast::Pattern<&str>) -> Result<Pattern, String> {
        pattern_at(source, 0)
    }

    /// Calls `visit` with each part, those inside choices too.
    pub fn for_each_part<'a>(&'a self, visit: &mut impl FnMut(&'a Part)) {
        for part in &self.0 {
            visit(part);
            if let Part::Choice { variants, .. } = part {
                variants.iter().for_each(|(_, variant)| variant.for_each_part(visit));
            }
        }
    }

    pub fn value_names(&self) -> Vec<&str> {
        let mut names = Vec::new();
        self.for_each_part(&mut |part| {
            if let Part::Value { name, .. } | Part::Choice { name, .. } = part {
                names.push(name.as_str());
            }
        });
        names
    }
}

/// A message is one paragraph, so a line end in it is only a blank.
fn text_part(text: &str) -> Part {
    Part::Text(text::printable(&text.replace('\n', " ")).as_ref().into())
}

fn pattern_at(source: &ast::Pattern<&str>, depth: usize) -> Result<Pattern, String> {
    if depth > DEEPEST {
        return Err(format!("choices are nested more than {DEEPEST} deep"));
    }
    let part = |element: &PatternElement<&str>| match element {
        PatternElement::TextElement { value } => Ok(text_part(value)),
        PatternElement::Placeable { expression: Expression::Inline(inline) } => inline_part(inline),
        PatternElement::Placeable { expression: Expression::Select { selector, variants } } => {
            choice(selector, variants, depth)
        }
    };
    let is_empty_line = |(index, element): &(usize, &PatternElement<&str>)| {
        let before = index.checked_sub(1).map(|before| &source.elements[before]);
        matches!((before, element), (Some(PatternElement::TextElement { value: before }), PatternElement::TextElement { value: "\n" }) if before.ends_with('\n'))
    };
    let elements = source.elements.iter().enumerate().filter(|element| !is_empty_line(element));
    elements.map(|(_, element)| part(element)).collect::<Result<_, _>>().map(Pattern)
}

fn choice(selector: &InlineExpression<&str>, variants: &[ast::Variant<&str>], depth: usize) -> Result<Part, String> {
    let InlineExpression::VariableReference { id } = selector else {
        return Err("a choice is made by a value, as in { $count -> ... }".into());
    };
    let variant = |variant: &ast::Variant<&str>| {
        let key = match variant.key {
            VariantKey::Identifier { name } => Key::Word(name.into()),
            VariantKey::NumberLiteral { value } => {
                Key::Number(value.parse().map_err(|_| format!("[{}] is not a whole number", text::cut(value, 20)))?)
            }
        };
        Ok((key, pattern_at(&variant.value, depth + 1)?))
    };
    Ok(Part::Choice {
        name: id.name.into(),
        default: variants.iter().position(|variant| variant.default).unwrap_or(0),
        variants: variants.iter().map(variant).collect::<Result<_, String>>()?,
    })
}

fn inline_part(inline: &InlineExpression<&str>) -> Result<Part, String> {
    match inline {
        InlineExpression::StringLiteral { value } => Ok(text_part(&unescape_unicode_to_string(value))),
        InlineExpression::NumberLiteral { value } => Ok(text_part(value)),
        InlineExpression::VariableReference { id } => {
            Ok(Part::Value { name: id.name.into(), form: None, last_separator: None })
        }
        InlineExpression::FunctionReference { id, arguments } => function(id.name, arguments),
        InlineExpression::TermReference { id, attribute: None, arguments: None } => {
            Ok(Part::Term(format!("-{}", id.name).into()))
        }
        InlineExpression::TermReference { id, .. } => {
            Err(format!("to give a term a value, write it as {{ {}($item) }}", id.name.to_uppercase()))
        }
        InlineExpression::MessageReference { id, .. } => Err(format!(
            "a message cannot use another; for a value write {{ ${0} }}, and for a term {{ -{0} }}",
            id.name
        )),
        InlineExpression::Placeable { .. } => Err("there is a pair of braces too many".into()),
    }
}

fn function(function: &str, arguments: &ast::CallArguments<&str>) -> Result<Part, String> {
    let misused = || Err(format!("{function} takes one value, as in {{ {function}($item) }}"));
    let ([argument], []) = (&arguments.positional[..], &arguments.named[..]) else { return misused() };
    let Part::Value { name, form, last_separator: None } = inline_part(argument)? else { return misused() };
    match (function, form) {
        ("AND", form) => Ok(Part::Value { name, form, last_separator: Some("-and") }),
        ("OR", form) => Ok(Part::Value { name, form, last_separator: Some("-or") }),
        (_, None) => {
            Ok(Part::Value { name, form: Some(format!("-{}", function.to_lowercase()).into()), last_separator: None })
        }
        (_, Some(_)) => misused(),
    }
}
