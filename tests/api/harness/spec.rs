//! Holds replies against `openapi.yaml`, with its open schemas closed.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex};

use jsonschema::Validator;
use serde_json::{Value, json};

use super::Reply;

pub static SPEC: LazyLock<Value> =
    LazyLock::new(|| serde_saphyr::from_str(include_str!("../../../openapi.yaml")).unwrap());

pub fn check(method: &str, path: &str, reply: &Reply) {
    let operation =
        template_of(path).map(|template| &SPEC["paths"][template][method.to_lowercase()]);
    let Some(operation) = operation.filter(|operation| operation.is_object()) else {
        if reply.status >= 400 && method != "HEAD" {
            assert_eq!(reply.header("content-type"), Some("application/problem+json"), "{reply:?}");
            validate(&json!({"$ref": "#/components/schemas/Problem"}), &reply.json);
        }
        return;
    };
    let response = resolve(&operation["responses"][reply.status.to_string()]);
    assert!(response.is_object(), "the spec lacks this reply to {method} {path}: {reply:?}");
    for (name, header) in response["headers"].as_object().into_iter().flatten() {
        assert!(resolve(header)["required"] != true || reply.header(name).is_some(), "no {name}");
    }
    if let Some(code) = reply.json["code"].as_str().filter(|_| reply.status >= 400) {
        assert_eq!(reply.json["status"], reply.status);
        let listed = response["description"].as_str().unwrap().contains(&format!("`{code}`"));
        assert!(listed, "the spec lacks {code} under status {}", reply.status);
    }
    let Some(content) = response.get("content") else { return assert_eq!(reply.text, "") };
    let content_type = reply.header("content-type").unwrap();
    if content_type == "text/csv; charset=utf-8" {
        return assert!(content["text/csv"].is_object());
    }
    let media = content.get(content_type).expect("a listed content type");
    // A stream's events are checked one by one, as they are read.
    let is_stream = content_type == "text/event-stream";
    if let Some(schema) = media.get("schema").filter(|_| !is_stream) {
        validate(schema, &reply.json);
    }
}

pub fn resolve(value: &Value) -> &Value {
    value["$ref"].as_str().map_or(value, |target| SPEC.pointer(&target[1..]).unwrap())
}

fn template_of(path: &str) -> Option<&'static String> {
    let path = path.split('?').next().unwrap();
    let segments: Vec<_> = path.strip_suffix('/').unwrap_or(path).split('/').collect();
    SPEC["paths"].as_object().unwrap().keys().find(|template| {
        template.split('/').count() == segments.len()
            && template
                .split('/')
                .zip(&segments)
                .all(|(part, segment)| part.starts_with('{') || part == *segment)
    })
}

pub fn validate(schema: &Value, instance: &Value) {
    static VALIDATORS: LazyLock<Mutex<HashMap<String, Arc<Validator>>>> =
        LazyLock::new(Mutex::default);
    let validator =
        Arc::clone(VALIDATORS.lock().unwrap().entry(schema.to_string()).or_insert_with(|| {
            let mut root = schema.clone();
            root["components"] = json!({"schemas": SPEC["components"]["schemas"]});
            close(&mut root, false);
            Arc::new(
                jsonschema::draft202012::options()
                    .should_validate_formats(true)
                    .build(&root)
                    .unwrap(),
            )
        }));
    if let Err(error) = validator.validate(instance) {
        panic!("{instance} does not fit {schema}: {error}");
    }
}

/// Forbids fields that are not described, and values that are not among the examples.
fn close(schema: &mut Value, is_part_of_another: bool) {
    match schema {
        Value::Array(items) => items.iter_mut().for_each(|item| close(item, is_part_of_another)),
        Value::Object(keywords) => {
            keywords.iter_mut().for_each(|(name, value)| close(value, name == "allOf"));
            if keywords.contains_key("$ref") && !is_part_of_another {
                keywords.insert("unevaluatedProperties".into(), false.into());
            }
            if let Some(examples) = keywords.remove("examples") {
                keywords.insert("enum".into(), examples);
            }
        }
        _ => {}
    }
}
