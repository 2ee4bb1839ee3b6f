use muster_tests::{Desktop, Sandbox, Window};
use serde_json::json;

use super::mentions;

#[test]
fn the_page_runs_no_inline_script_and_calls_no_plugin() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::without_tray(&sandbox);
    let window = Window::open(&desktop);
    window.execute(
        "addEventListener('securitypolicyviolation', event => { window.refused = event.effectiveDirective });
         document.head.append(Object.assign(document.createElement('script'), {text: 'window.ran = true'}))",
        &[],
    );
    assert!(mentions(&window.wait_for_script("return window.refused"), "script-src"));
    assert_eq!(window.execute("return 'ran' in window", &[]), false);

    let refusal = window
        .invoke("plugin:window|set_title", json!({"label": "main", "value": "x"}))
        .unwrap_err();
    assert!(mentions(&refusal, "not allowed"), "{refusal}");
}

#[test]
fn the_graphics_flag_reaches_webkit() {
    let sandbox = Sandbox::new();
    let desktop = Desktop::without_tray(&sandbox);
    let window = Window::open_with(&desktop, &["--safe-graphics"]);
    let environment =
        |id: &u32| std::fs::read_to_string(format!("/proc/{id}/environ")).unwrap_or_default();
    let helpers = window.process_ids().split_off(1);
    assert!(
        helpers.iter().map(environment).any(|all| all.contains("WEBKIT_DISABLE_DMABUF_RENDERER=1"))
    );
}
