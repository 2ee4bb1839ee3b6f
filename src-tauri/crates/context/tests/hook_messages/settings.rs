use muster_context::hooks::claude::settings::{InstallState, command, install, state, uninstall};
use muster_context::json_file::{Change, FaultKind, JsonFile};
use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;

const COMMAND: &str = "/opt/muster hook run";
const FOREIGN: &str =
    r#"{"matcher":"Bash","hooks":[{"type":"command","command":"muster hook run | tee log"}]}"#;

struct Place {
    _folder: TempDir,
    data: PathBuf,
    path: PathBuf,
}

impl Place {
    fn new() -> Self {
        let (_folder, top) = folder();
        Self { _folder, data: top.join("data"), path: top.join(".claude/settings.json") }
    }

    fn file(&self) -> JsonFile {
        JsonFile::read(&self.path).unwrap()
    }

    fn plan(&self, command: &str) -> Change {
        install(&self.file(), &self.data, command).unwrap()
    }

    fn uninstall(&self) {
        uninstall(&self.file(), &self.data).unwrap().commit().unwrap();
    }

    fn state(&self) -> InstallState {
        state(&self.file(), Some(COMMAND)).unwrap()
    }

    #[track_caller]
    fn round_trip(&self, bytes: &[u8]) {
        write(&self.path, bytes);
        let before = self.file().value().clone();
        assert_eq!(self.state(), InstallState::Absent);
        assert!(uninstall(&self.file(), &self.data).unwrap().is_empty());
        self.plan("'/old place/muster' hook run").commit().unwrap();
        assert_eq!(self.state(), InstallState::Outdated);
        self.plan(COMMAND).commit().unwrap();
        assert_eq!(self.state(), InstallState::Installed);
        assert!(self.plan(COMMAND).is_empty());
        let after = self.file().value().clone();
        assert_eq!(after.to_string().matches(COMMAND).count(), 3);
        for (key, value) in before.as_object().unwrap().iter().filter(|(key, _)| *key != "hooks") {
            assert_eq!(&after[key], value);
        }
        self.uninstall();
        let left = fs::read(&self.path).unwrap();
        assert!(left == bytes, "{}", String::from_utf8_lossy(&left));
    }
}

#[test]
fn uninstalling_gives_back_every_byte() {
    let place = Place::new();
    let minified = format!(r#"{{"a":1.50,"hooks":{{"PostToolUse":[{FOREIGN}],"Stop":[]}}}}"#);
    let commented = "\u{feff}// mine\r\n{\r\n\r\n\t\"a\": \"\\u00e9\", // why\r\n\t\"hooks\": { /* none */ },\r\n\r\n}";
    for text in [
        "",
        " \n",
        "// only this",
        "{}",
        "{ }\n",
        r#"{"hooks":{"SessionStart":[]}}"#,
        &minified,
        commented,
    ] {
        place.round_trip(text.as_bytes());
    }
    place
        .round_trip(&Vec::from_iter("\u{feff}{\"é\":1}".encode_utf16().flat_map(u16::to_le_bytes)));
    assert_eq!(fs::read_dir(place.data.join("context-originals")).unwrap().count(), 0);
}

#[test]
fn new_lines_follow_the_files_own_style_and_no_key_is_copied() {
    let place = Place::new();
    write(&place.path, "\u{feff}{\r\n\t\"env\": {\"KEY\": \"hunter2\"} // mine\r\n}\r\n");
    place.plan(COMMAND).commit().unwrap();
    let text = fs::read_to_string(&place.path).unwrap();
    let start = "\u{feff}{\r\n\t\"env\": {\"KEY\": \"hunter2\"}, // mine\r\n\t\"hooks\": {\r\n\t\t\"SessionStart\"";
    assert!(text.starts_with(start) && !text.replace("\r\n", "").contains('\n'), "{text:?}");
    let record =
        fs::read_dir(place.data.join("context-originals")).unwrap().next().unwrap().unwrap();
    let record: Value = serde_json::from_slice(&fs::read(record.path()).unwrap()).unwrap();
    let kept =
        record["splices"].as_array().unwrap().iter().flat_map(|it| it[2].as_array().unwrap());
    assert!(
        kept.map(|byte| byte.as_u64().unwrap() as u8).all(|byte| !byte.is_ascii_alphanumeric())
    );
}

#[test]
fn a_file_that_we_made_goes_unless_the_user_has_added_to_it() {
    let place = Place::new();
    place.plan(COMMAND).commit().unwrap();
    place.uninstall();
    assert!(!place.path.parent().unwrap().exists());

    place.plan(COMMAND).commit().unwrap();
    let mut value = place.file().value().clone();
    let own = json!({"type": "command", "command": "date"});
    value["hooks"]["SessionStart"][0]["hooks"].as_array_mut().unwrap().push(own.clone());
    value["hooks"]["PostToolUse"][0]["hooks"][0]["timeout"] = 3.into();
    write(&place.path, format!("{value:#}"));
    assert!(place.plan(COMMAND).is_empty());
    place.uninstall();
    assert_eq!(place.file().value(), &json!({"hooks": {"SessionStart": [{"hooks": [own]}]}}));
}

#[test]
fn doubled_and_hand_written_entries_are_brought_into_line() {
    let place = Place::new();
    let with_args =
        json!({"type": "command", "command": "C:\\bin\\Muster.exe", "args": ["hook", "run"]});
    let plain = json!({"type": "command", "command": COMMAND});
    let hooks = json!({"SessionStart": [{"hooks": [plain, plain]}], "PostToolUse": [{"hooks": [with_args]}]});
    write(&place.path, json!({"hooks": hooks}).to_string());
    assert_eq!(place.state(), InstallState::Outdated);
    place.plan(COMMAND).commit().unwrap();
    assert_eq!(place.file().value().to_string().matches("\"type\"").count(), 3);
    assert_eq!(place.state(), InstallState::Installed);
    #[cfg(unix)]
    assert_eq!(command(Path::new("/my $bin/muster")).unwrap(), "'/my $bin/muster' hook run");
    assert_eq!(command(Path::new("muster")).unwrap(), "muster hook run");
}

#[test]
fn what_cannot_be_edited_is_named() {
    let place = Place::new();
    for (bytes, cause) in [
        (&b"{\n\"a\": 1\n\"b\": 2}"[..], "is not valid JSON"),
        (b"{'a': 1}", "on line 1 column 2"),
        (b"{} {}", "is not valid JSON"),
        (b"[]", "does not hold a JSON object"),
        (b"{\"a\": \"caf\xE9\"}", "is not valid UTF-8"),
        (br#"{"hooks": []}"#, "“hooks” that is not an object"),
        (br#"{"hooks": {}, "hooks": {}}"#, "“hooks” more than once"),
        (br#"{"hooks": {"PostToolUse": {}}}"#, "“PostToolUse” that is not a list"),
    ] {
        write(&place.path, bytes);
        let planned = JsonFile::read(&place.path).and_then(|it| install(&it, &place.data, COMMAND));
        let message = planned.unwrap_err().to_string();
        assert!(message.contains(cause) && message.contains("settings.json"), "{message}");
    }
    write(&place.path, "{}");
    let change = place.plan(COMMAND);
    write(&place.path, "{\"model\": \"new\"}");
    assert_eq!(change.commit().unwrap_err().kind, FaultKind::Stale);
}

#[cfg(unix)]
#[test]
fn links_and_modes_survive() {
    use std::os::unix::fs::{PermissionsExt, symlink};
    let place = Place::new();
    let target = place.data.with_file_name("dotfiles.json");
    fs::create_dir(place.path.parent().unwrap()).unwrap();
    symlink(&target, &place.path).unwrap();
    assert!(JsonFile::read(&place.path).unwrap_err().cause.contains("which does not exist"));
    write(&target, "");
    fs::set_permissions(&target, PermissionsExt::from_mode(0o600)).unwrap();
    place.round_trip(b"{}\n");
    assert!(place.path.is_symlink());
    assert_eq!(target.metadata().unwrap().permissions().mode() & 0o777, 0o600);
    fs::set_permissions(&target, PermissionsExt::from_mode(0o400)).unwrap();
    assert_eq!(place.plan(COMMAND).commit().unwrap_err().cause, "is read-only");
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_layout_is_given_back(
        shape in 0..4_usize,
        gaps in prop::collection::vec("(| |\t|\n|\r\n|\n\n  |/\\* c \\*/|// d\n)", 40),
    ) {
        let tokens = [
            r#"{ "a" : [ 1 , 2 ] }"#.to_owned(),
            r#"{ "hooks" : { } , "z" : null , }"#.to_owned(),
            r#"{ "hooks" : { "SessionStart" : [ ] , "Stop" : [ ] } }"#.to_owned(),
            format!(r#"{{ "hooks" : {{ "PostToolUse" : [ {} ] }} }}"#, FOREIGN.replace(' ', "_")),
        ];
        let text: String = tokens[shape].split(' ').zip(&gaps).flat_map(|(token, gap)| [token, gap]).collect();
        Place::new().round_trip(text.as_bytes());
    }
}
