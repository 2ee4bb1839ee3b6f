//! Making a server's schema one that the model APIs take. They refuse the whole request for one
//! bad schema, so a keyword that they would reject is dropped. The server still checks its input.

use serde_json::{Map, Value, json};

const TYPES: [&str; 7] = ["object", "array", "string", "number", "integer", "boolean", "null"];
const COMBINATIONS: [&str; 3] = ["allOf", "anyOf", "oneOf"];

pub(super) fn acceptable(mut schema: Map<String, Value>) -> Value {
    let mut properties = object(schema.shift_remove("properties"));
    // None is allowed at the top, so the alternatives' fields all become optional ones.
    let alternatives = COMBINATIONS.map(|keyword| schema.shift_remove(keyword));
    for alternative in alternatives.iter().flatten().filter_map(Value::as_array).flatten() {
        for (name, property) in alternative["properties"].as_object().into_iter().flatten() {
            properties.entry(name).or_insert_with(|| property.clone());
        }
    }
    schema.retain(|keyword, _| !["$schema", "enum", "not"].contains(&keyword.as_str()));
    schema.insert("type".into(), "object".into());
    schema.insert("properties".into(), properties.into());
    let mut schema = Value::Object(schema);
    // A reference may lead into what the first pass drops.
    for _ in 0..2 {
        let root = schema.clone();
        mend(&mut schema, &root);
    }
    schema
}

fn object(value: Option<Value>) -> Map<String, Value> {
    if let Some(Value::Object(fields)) = value { fields } else { Map::new() }
}

fn mend(schema: &mut Value, root: &Value) {
    let Some(keywords) = schema.as_object_mut() else {
        if !schema.is_boolean() {
            *schema = json!({});
        }
        return;
    };
    keywords.retain(|keyword, value| is_valid(keyword, value, root));
    // OpenAI's API wants to be told what a list holds.
    if keywords.get("type").is_some_and(|kind| kind == "array") {
        keywords.entry("items").or_insert_with(|| json!({}));
    }
    for (keyword, value) in keywords {
        match (keyword.as_str(), value) {
            ("properties" | "patternProperties" | "$defs" | "definitions", Value::Object(all)) => {
                all.values_mut().for_each(|inner| mend(inner, root));
            }
            ("allOf" | "anyOf" | "oneOf" | "prefixItems", Value::Array(all)) => {
                all.iter_mut().for_each(|inner| mend(inner, root));
            }
            ("items" | "additionalProperties" | "propertyNames" | "not", inner) => {
                mend(inner, root)
            }
            _ => {}
        }
    }
}

fn is_valid(keyword: &str, value: &Value, root: &Value) -> bool {
    let is_type = |name: &Value| TYPES.iter().any(|known| name == known);
    let is_list_of = |test: &dyn Fn(&Value) -> bool| {
        value.as_array().is_some_and(|all| !all.is_empty() && all.iter().all(test))
    };
    match keyword {
        "type" => is_type(value) || is_list_of(&is_type),
        "required" => is_list_of(&Value::is_string),
        "enum" | "allOf" | "anyOf" | "oneOf" | "prefixItems" => is_list_of(&|_| true),
        "properties" | "patternProperties" | "$defs" | "definitions" => value.is_object(),
        "description" | "title" | "pattern" | "format" => value.is_string(),
        "minimum" | "maximum" | "exclusiveMinimum" | "exclusiveMaximum" => value.is_number(),
        "minLength" | "maxLength" | "minItems" | "maxItems" => value.is_u64(),
        "$ref" => value.as_str().and_then(|to| root.pointer(to.strip_prefix('#')?)).is_some(),
        _ => true,
    }
}
