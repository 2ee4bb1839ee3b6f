//! The routes beside the reply: models, counting and batches.

use muster_agent::Cancel;
use muster_agent::model::Provider::{Anthropic, OpenAi};
use muster_agent::model::{Block, ErrorKind, ModelInfo};
use muster_scripted_model::{Gate, ScriptedModel, Turn};
use serde_json::json;

use crate::{PROVIDERS, Talk, client};

#[tokio::test]
async fn models_are_listed_across_pages_and_looked_up() {
    for provider in PROVIDERS {
        let model = ScriptedModel::start([]);
        let large = json!({"id": "c", "display_name": "C", "max_input_tokens": 9, "max_tokens": 4});
        let unknown = json!({"id": "b", "max_input_tokens": null});
        model.set_models([json!({"id": "org/a", "context_length": 7}), unknown, large]);
        let client = client(provider, &model);
        let info = |id: &str, name: &str, max_input_tokens, max_tokens| ModelInfo {
            id: id.into(),
            name: name.into(),
            max_input_tokens,
            max_tokens,
        };
        let expected = [
            info("org/a", "org/a", Some(7), None),
            info("b", "b", None, None),
            info("c", "C", Some(9), Some(4)),
        ];
        assert_eq!(client.models().await.unwrap(), expected);
        for listed in expected {
            assert_eq!(client.model_info(&listed.id).await, Some(listed));
        }
        assert_eq!(client.model_info("d").await, None);
    }
}

#[tokio::test]
async fn tokens_are_counted_where_the_server_can() {
    let model = ScriptedModel::start([Turn::text("Hello")]);
    let (client, mut talk) = (client(Anthropic, &model), Talk::new("Hi"));
    talk.extra.insert("stop_sequences".into(), json!(["END"]));
    let counted = client.count_tokens(&talk.request(), &Cancel::new()).await;
    assert_eq!(counted, Some(talk.ask(&client).await.unwrap().usage.input_tokens));
    let chat = crate::client(OpenAi, &model);
    assert_eq!(chat.count_tokens(&talk.request(), &Cancel::new()).await, None);
    assert_eq!(model.log().len(), 2);
}

#[tokio::test]
async fn a_batch_gives_each_request_its_own_outcome_once_it_has_ended() {
    let gate = Gate::new();
    let model = ScriptedModel::start([
        Turn::text("Summary").held(&gate),
        Turn::error(500, "api_error").with_message("It broke"),
        Turn::error(200, "expired"),
    ]);
    let (client, talk) = (client(Anthropic, &model), Talk::new("Hi"));
    let requests = ["a", "b", "c"].map(|id| (id.to_owned(), talk.request()));
    let id = client.create_batch(&requests).await.unwrap();
    assert_eq!(client.batch_results(&id).await.unwrap(), None);

    gate.open();
    let results = client.batch_results(&id).await.unwrap().unwrap().into_iter();
    let results: Vec<_> = results.map(|(id, reply)| (id, reply.map(|it| it.content))).collect();
    let expected = [
        ("c".to_owned(), Err("The request ended as expired.".to_owned())),
        ("b".to_owned(), Err("The request failed: It broke".to_owned())),
        ("a".to_owned(), Ok(vec![Block::text("Summary")])),
    ];
    assert_eq!(results, expected);
    assert_eq!(client.batch_results("../gone").await.unwrap_err().status, Some(404));
    let refused = crate::client(OpenAi, &model).create_batch(&requests).await;
    assert_eq!(refused.unwrap_err().kind, ErrorKind::Rejected);
}

#[tokio::test]
async fn the_key_does_not_follow_a_results_url_to_another_origin() {
    let (model, elsewhere) = (ScriptedModel::start([Turn::text("Hi")]), ScriptedModel::start([]));
    model.set_results_origin(&elsewhere.url());
    let (client, talk) = (client(Anthropic, &model), Talk::new("Hi"));
    let id = client.create_batch(&[("a".into(), talk.request())]).await.unwrap();
    assert_eq!(client.batch_results(&id).await.unwrap().unwrap().len(), 1);
    assert!(elsewhere.log().is_empty());
}
