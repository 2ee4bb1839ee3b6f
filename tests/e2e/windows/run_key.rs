use muster_app::{App, Surroundings};
use muster_tests::Sandbox;
use serde_json::json;
use windows_registry::{CURRENT_USER, Type};

const RUN: &str = r"Software\Microsoft\Windows\CurrentVersion\Run";
const APPROVED: &str = r"Software\Microsoft\Windows\CurrentVersion\Explorer\StartupApproved\Run";

#[test]
#[ignore = "changes the registry, so only `cargo xtask test-windows` runs it"]
fn wine_starting_at_login_is_a_value_of_the_run_key() {
    let sandbox = Sandbox::new();
    let desktop = sandbox.install_agent("muster-desktop", json!([]));
    let variables = [("PATH", sandbox.path().join("bin")), ("MUSTER_HOME", sandbox.data_dir())];
    let app = App::open(Surroundings {
        home: Some(sandbox.home()),
        data_dir: sandbox.data_dir(),
        variables: variables.map(|(name, path)| (name.into(), path.display().to_string())).into(),
        clock: std::sync::Arc::new(jiff::Timestamp::now),
    });
    let run = CURRENT_USER.create(RUN).unwrap();
    let (program, data) = (desktop.path().display(), sandbox.data_dir());
    let line = format!(r#""{program}" "--hidden" "--data-dir" "{}""#, data.display());

    app.set_start_at_login(true).unwrap();
    assert!(app.starts_at_login());
    assert_eq!(run.get_string("Muster").unwrap().to_lowercase(), line.to_lowercase());

    run.set_string("Muster", r#""C:\moved\muster-desktop.exe" "--hidden""#).unwrap();
    app.mend_start_at_login();
    assert_eq!(run.get_string("Muster").unwrap().to_lowercase(), line.to_lowercase());

    // Task Manager's "Disable".
    CURRENT_USER.create(APPROVED).unwrap().set_bytes("Muster", Type::Bytes, &[3, 0, 0, 0]).unwrap();
    assert!(!app.starts_at_login());
    app.set_start_at_login(true).unwrap();
    assert!(app.starts_at_login());

    for _ in 0..2 {
        app.set_start_at_login(false).unwrap();
        assert!(!app.starts_at_login() && run.get_string("Muster").is_err());
    }
}
