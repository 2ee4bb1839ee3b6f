use super::Trial;

#[test]
#[ignore = "run by `cargo xtask test-model`"]
fn the_agent_answers_through_either_api() {
    for provider in ["anthropic", "openai"] {
        let outcome = Trial::new(provider, &[]).run("What is the capital of France?", 1000);
        assert_eq!(outcome.code, Some(0));
        assert!(outcome.fields("text", "text").len() > 1 && outcome.text().contains("Paris"));
        assert!(outcome.fields("usage", "input_tokens")[0].as_u64() > Some(100));
        assert_eq!(outcome.events.last().unwrap()["type"], "complete");
    }
}
