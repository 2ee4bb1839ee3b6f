//! Both clients against `llama-server`. Its model is tiny, so only the shape of a reply is checked.

use std::env;

use muster_agent::Cancel;
use muster_agent::model::{
    Block, Client, ErrorKind, Message, Provider, StopReason, ToolDefinition,
};
use serde_json::{Map, json};

use crate::{PROVIDERS, Talk, calls, endpoint};

fn variable(name: &str) -> String {
    env::var(name).expect("use `cargo xtask test-model`")
}

fn client(provider: Provider) -> Client {
    let (url, key) = (variable("MUSTER_TEST_MODEL_URL"), variable("MUSTER_TEST_MODEL_KEY"));
    Client::new(endpoint(provider, &url, &key)).unwrap()
}

fn without_tools(prompt: &str) -> Talk {
    Talk { tools: Vec::new(), ..Talk::new(prompt) }
}

#[tokio::test]
#[ignore = "run by `cargo xtask test-model`"]
async fn both_clients_stream_text() {
    for provider in PROVIDERS {
        let (client, mut talk) =
            (client(provider), without_tools("What is the capital of France?"));
        let reply = talk.ask(&client).await.unwrap();
        println!("{provider:?}: {reply:?}");
        assert!(talk.text.len() > 1 && talk.text.concat().contains("Paris"));
        assert_eq!(reply.content, [Block::text(talk.text.concat())]);
        assert!(reply.usage.input_tokens > 10 && reply.usage.output_tokens > 1);

        let whole = client.complete(&talk.request(), &Cancel::new()).await.unwrap();
        assert!(Message::assistant(whole.content).text().contains("Paris"));
        assert_eq!(whole.usage.input_tokens, reply.usage.input_tokens);
        let counted = client.count_tokens(&talk.request(), &Cancel::new()).await;
        assert_eq!(counted, (provider == Provider::Anthropic).then_some(reply.usage.input_tokens));
    }
}

#[tokio::test]
#[ignore = "run by `cargo xtask test-model`"]
async fn both_clients_stream_a_tool_call_and_return_its_result() {
    for provider in PROVIDERS {
        let cities = ["Paris", "Rome"];
        let properties = json!({"city": {"type": "string", "enum": cities}});
        let input_schema =
            json!({"type": "object", "properties": properties, "required": ["city"]});
        let (name, description) = ("weather".to_owned(), "Gives a city's weather".to_owned());
        let mut talk = Talk::new("What is the weather in Paris?");
        talk.tools = vec![ToolDefinition { name: name.clone(), description, input_schema }];
        // The model was never trained to call tools, and needs an example.
        let input = json!({"city": "Paris"});
        let example = Block::ToolUse { id: "first".into(), name, input, extra: Map::new() };
        let (tool_use_id, content) = ("first".into(), "Sunny".into());
        talk.messages.extend([
            Message::assistant(vec![example]),
            Message::results(vec![Block::ToolResult { tool_use_id, content, is_error: false }]),
            Message::assistant(vec![Block::text("It is sunny.")]),
            Message::user("What is the weather in Rome?"),
        ]);
        talk.extra.insert("tool_choice".into(), json!({"type": "any"}));
        let reply = talk.ask(&client(provider)).await.unwrap();
        println!("{provider:?}: {reply:?}");
        assert_eq!((&reply.stop, reply.malformed.len()), (&StopReason::ToolUse, 0));
        let (_, name, input) = calls(&reply)[0];
        assert!(name == "weather" && cities.iter().any(|city| input["city"] == *city));

        talk.answer(&reply, "Rainy", false);
        talk.extra.clear();
        let next = talk.ask(&client(provider)).await.unwrap();
        println!("{provider:?}: {next:?}");
        assert!(next.usage.input_tokens > reply.usage.input_tokens && !next.content.is_empty());
    }
}

#[tokio::test]
#[ignore = "run by `cargo xtask test-model`"]
async fn both_clients_learn_the_context_size_and_understand_refusals() {
    for provider in PROVIDERS {
        let client = client(provider);
        assert_eq!(client.models().await.unwrap().len(), 1);
        assert_eq!(client.model_info("any").await.unwrap().max_input_tokens, Some(8192));
        let error = without_tools(&"word ".repeat(9000)).ask(&client).await.unwrap_err();
        assert_eq!(error.kind, ErrorKind::ContextTooLong, "{error}");

        let stranger =
            Client::new(endpoint(provider, &client.endpoint().base_url, "wrong")).unwrap();
        let error = without_tools("Hi").ask(&stranger).await.unwrap_err();
        assert_eq!(error.kind, ErrorKind::Authentication, "{error}");
    }
}
