//! `tracing` events as lines of JSON, each with the fields of the spans around it.

use std::fmt::Debug;
use std::io::{self, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use jiff::Timestamp;
use muster_secrets::Keys;
use serde_json::{Map, Value, json};
use tracing::field::{Field, Visit};
use tracing::span::{Attributes, Id};
use tracing::{Dispatch, Event, Level};
use tracing_subscriber::filter::Targets;
use tracing_subscriber::layer::{Context, SubscriberExt};
use tracing_subscriber::{Layer, Registry};

use super::log_file::LogFile;
use super::observation::truncated;
use crate::Host;

const MOST_FIELD_CHARACTERS: usize = 2048;

struct JsonLines {
    file: LogFile,
    echoes: Arc<AtomicBool>,
    keys: Keys,
    clock: Arc<dyn Fn() -> Timestamp + Send + Sync>,
}

/// Redacted one by one. In a finished line, escapes would hide a secret from the patterns.
struct Fields {
    values: Map<String, Value>,
    keys: Keys,
}

pub fn subscriber(host: &Host, keys: &Keys, is_verbose: bool, echoes: Arc<AtomicBool>) -> Dispatch {
    let file = LogFile::new(host.data_dir.join("agent"));
    let lines = JsonLines { file, echoes, keys: keys.clone(), clock: host.clock.clone() };
    let level = if is_verbose { Level::DEBUG } else { Level::INFO };
    // The HTTP libraries' own events could quote a header.
    Registry::default().with(lines).with(Targets::new().with_target("muster", level)).into()
}

impl Layer<Registry> for JsonLines {
    fn on_new_span(&self, attributes: &Attributes<'_>, id: &Id, context: Context<'_, Registry>) {
        let mut fields = Fields { values: Map::new(), keys: self.keys.clone() };
        attributes.record(&mut fields);
        if let Some(span) = context.span(id) {
            span.extensions_mut().insert(fields);
        }
    }

    fn on_event(&self, event: &Event<'_>, context: Context<'_, Registry>) {
        let mut fields = Fields { values: Map::new(), keys: self.keys.clone() };
        fields.values.insert("ts".into(), json!((self.clock)()));
        fields
            .values
            .insert("level".into(), event.metadata().level().as_str().to_lowercase().into());
        event.record(&mut fields);
        for span in context.event_scope(event).into_iter().flatten() {
            if let Some(around) = span.extensions().get::<Fields>() {
                fields.values.extend(around.values.clone());
            }
        }
        let line = format!("{}\n", Value::Object(fields.values));
        self.file.append(&line).ok();
        if self.echoes.load(Ordering::Relaxed) {
            io::stderr().write_all(line.as_bytes()).ok();
        }
    }
}

impl Visit for Fields {
    fn record_str(&mut self, field: &Field, value: &str) {
        let text = truncated(self.keys.redact(value), MOST_FIELD_CHARACTERS);
        self.values.insert(field.name().into(), text.into());
    }

    fn record_debug(&mut self, field: &Field, value: &dyn Debug) {
        self.record_str(field, &format!("{value:?}"));
    }

    fn record_u64(&mut self, field: &Field, value: u64) {
        self.values.insert(field.name().into(), value.into());
    }

    fn record_i64(&mut self, field: &Field, value: i64) {
        self.values.insert(field.name().into(), value.into());
    }

    fn record_bool(&mut self, field: &Field, value: bool) {
        self.values.insert(field.name().into(), value.into());
    }
}
