//! Whether a tool's input schema is JSON Schema, of the kind that both APIs take.

use serde_json::Value;

use super::{Verdict, list, require};

const TYPES: [&str; 7] = ["object", "array", "string", "number", "integer", "boolean", "null"];
const COMBINATIONS: [&str; 3] = ["oneOf", "anyOf", "allOf"];

pub fn check(schema: &Value) -> Verdict {
    require!(schema["type"] == "object", "type: Input should be 'object'");
    require!(
        COMBINATIONS.iter().all(|name| schema.get(name).is_none()),
        "oneOf, allOf and anyOf are not supported at the top level"
    );
    check_within(schema, schema).map_err(|why| format!("JSON schema is invalid: {why}"))
}

fn check_within(schema: &Value, root: &Value) -> Verdict {
    let Some(keywords) = schema.as_object() else {
        require!(schema.is_boolean(), "{schema} is not a schema");
        return Ok(());
    };
    let is_type = |name: &Value| TYPES.iter().any(|known| name == known);
    for (keyword, value) in keywords {
        let mut inner = Vec::new();
        let is_valid = match keyword.as_str() {
            "type" => is_type(value) || !list(value).is_empty() && list(value).iter().all(is_type),
            "required" => value.is_array() && list(value).iter().all(Value::is_string),
            "enum" => value.is_array(),
            "description" | "title" | "pattern" | "format" => value.is_string(),
            "minimum" | "maximum" | "minLength" | "maxLength" | "minItems" | "maxItems" => {
                value.is_number()
            }
            "$ref" => value.as_str().and_then(|to| root.pointer(to.strip_prefix('#')?)).is_some(),
            "items" | "additionalProperties" | "not" => {
                inner.push(value);
                true
            }
            "properties" | "$defs" => {
                inner.extend(value.as_object().into_iter().flat_map(|schemas| schemas.values()));
                value.is_object()
            }
            name if COMBINATIONS.contains(&name) => {
                inner.extend(list(value));
                !inner.is_empty()
            }
            _ => true,
        };
        require!(is_valid, "{keyword} cannot be {value}");
        inner.into_iter().try_for_each(|schema| check_within(schema, root))?;
    }
    Ok(())
}
