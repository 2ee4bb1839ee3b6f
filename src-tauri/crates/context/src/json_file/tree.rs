//! Finding and making places in a settings file without overwriting what a user put there.

use jsonc_parser::cst::{CstArray, CstInputValue, CstObject, CstObjectProp};
use serde_json::Value;

/// A repeated key is an error: programs read the last, and an edit would reach the first.
pub fn property(parent: &CstObject, key: &str) -> Result<Option<CstObjectProp>, String> {
    let mut named = parent.properties();
    named.retain(|property| property.decoded_name().as_deref() == Some(key));
    match named.len() {
        0 | 1 => Ok(named.pop()),
        _ => Err(format!("has “{key}” more than once")),
    }
}

/// Creates it if it is missing.
pub fn object_at(parent: &CstObject, key: &str) -> Result<CstObject, String> {
    property(parent, key)?;
    parent.object_value_or_create(key).ok_or_else(|| format!("has a “{key}” that is not an object"))
}

/// Creates it if it is missing.
pub fn array_at(parent: &CstObject, key: &str) -> Result<CstArray, String> {
    property(parent, key)?;
    parent.array_value_or_create(key).ok_or_else(|| format!("has a “{key}” that is not a list"))
}

/// For `append`, `set_value` and their like.
pub fn input(value: &Value) -> CstInputValue {
    match value {
        Value::Null => CstInputValue::Null,
        Value::Bool(value) => CstInputValue::Bool(*value),
        Value::Number(number) => CstInputValue::Number(number.to_string()),
        Value::String(text) => CstInputValue::String(text.clone()),
        Value::Array(items) => CstInputValue::Array(items.iter().map(input).collect()),
        Value::Object(fields) => CstInputValue::Object(
            fields.iter().map(|(key, value)| (key.clone(), input(value))).collect(),
        ),
    }
}
