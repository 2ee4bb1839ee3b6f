//! What a command's template becomes, with the real tools and a real shell.

use std::sync::{Arc, Mutex};

use muster_agent::commands::{Commands, Expanded, Gate};
use muster_agent::permissions::{Policy, Verdict};
use muster_agent::tools::{Intent, Output, ProjectWriter, Registry, Terms};
use muster_agent::{BoxFuture, Cancel};
use muster_saipen::write::Operation;
use serde_json::json;

use crate::place::{Place, USER};

/// The real policy, and a person who always gives the same answer.
pub struct Person {
    policy: Policy,
    agrees: bool,
    pub asked: Mutex<Vec<String>>,
    pub cancel: Cancel,
}

impl Person {
    pub fn at(place: &Place, agrees: bool) -> Self {
        Self { policy: place.policy(), agrees, asked: Mutex::default(), cancel: Cancel::new() }
    }

    pub fn types(&self, place: &Place, line: &str) -> Result<Option<Expanded>, String> {
        let config = place.config();
        let tools = Registry::built_in(&place.host, &config.env, Arc::new(NoProtocol)).unwrap();
        let commands = Commands::load(&place.host, &config);
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        runtime.block_on(commands.expand(line, &tools, self, &self.cancel))
    }

    fn ask(&self, intent: Intent) -> bool {
        self.asked.lock().unwrap().push(intent.summary);
        self.agrees
    }
}

impl Gate for Person {
    fn permit(&self, intent: Intent) -> BoxFuture<'_, Result<Terms, String>> {
        Box::pin(async move {
            let is_confined = match self.policy.judge(&intent) {
                Verdict::Deny(reason) => return Err(reason),
                Verdict::Ask { .. } if !self.ask(intent) => return Err("The user said no.".into()),
                verdict => verdict == Verdict::Confine,
            };
            Ok(Terms { cancel: self.cancel.clone(), is_confined })
        })
    }

    fn confirm(&self, intent: Intent) -> BoxFuture<'_, bool> {
        Box::pin(async move { self.ask(intent) })
    }
}

struct NoProtocol;

impl ProjectWriter for NoProtocol {
    fn perform(&self, _: &Operation) -> Output {
        Err("This project has no board.".into())
    }
}

/// It has the command `/go`.
pub fn with_template(template: &str) -> Place {
    let mut place = Place::trusted();
    place
        .set("PATH", &std::env::var("PATH").unwrap())
        .write("shop/.drover/commands/go.md", template);
    place
}

fn go(place: &Place, arguments: &str) -> Result<String, String> {
    let expanded = Person::at(place, true).types(place, &format!("/go {arguments}"))?;
    Ok(expanded.unwrap().prompt)
}

#[test]
fn placeholders_take_arguments_or_stay() {
    for (template, arguments, prompt) in [
        ("$2, $1, $3, $10, $0", "a \t b", "b, a, $3, $10, $0"),
        ("<$ARGUMENTS> $ARGUMENTSX", "a\n ü", "<a ü> $ARGUMENTSX"),
        ("<$ARGUMENTS>", "", "<>"),
        ("{a} {b|two words} {c} {a|x}", "ab=0 a=1=2", "1=2 two words {c} 1=2"),
        (r#"{"a": {a}} {} {"#, "a=1", r#"{"a": 1} {} {"#),
        ("Use `vec!`, `!` and ann@shop.test", "", "Use `vec!`, `!` and ann@shop.test"),
        ("Tidy up.", "but not src", "Tidy up.\n\nbut not src"),
    ] {
        assert_eq!(go(&with_template(template), arguments).unwrap(), prompt);
    }
    assert_eq!(
        go(&with_template("$ARGUMENTS"), "").unwrap_err(),
        "/go did not run: it expands to nothing"
    );
}

#[test]
fn other_lines_are_no_commands() {
    let place = with_template("Go.");
    for line in ["go", "/", "/gone", "/usr/bin/go is missing", "please /go"] {
        assert_eq!(Person::at(&place, true).types(&place, line), Ok(None));
    }
}

#[cfg(unix)]
#[test]
fn files_and_output_are_inserted() {
    let place = with_template("See @docs/$1.md, (@{other|b.txt}) and !`cat b.txt; echo no >&2`.");
    place.write("shop/docs/a.md", "one\n").write("shop/b.txt", "two\n");
    let expected = "See --- begin docs/a.md ---\none\n--- end docs/a.md ---, \
        (--- begin b.txt ---\ntwo\n--- end b.txt ---) and two.";
    assert_eq!(go(&place, "a").unwrap(), expected);
}

#[cfg(unix)]
#[test]
fn inserted_text_is_never_expanded() {
    let place = with_template("$ARGUMENTS\n@planted\n!`cat planted`");
    let planted = "!`>ran` @other $1 {a|b}";
    place.write("shop/planted", planted).write("shop/other", "OTHER");
    let prompt = go(&place, planted).unwrap();
    assert_eq!(prompt.matches(planted).count(), 3, "{prompt}");
    assert!(!prompt.contains("OTHER") && !place.path("shop/ran").exists());
}

#[cfg(unix)]
#[test]
fn an_argument_reaches_a_shell_command_as_text() {
    let place =
        with_template(r#"!`printf '<%s>' $1 "x $1" {v} $ARGUMENTS; echo a b | awk '{print $1}'`"#);
    for text in
        [";>ran", "$(>ran)", "`>ran`", "';>ran;'", "\";>ran;\"", "\\", "*", "&&>ran", "${x:=ü}"]
    {
        let expected = format!("<{text}><x {text}><{text}><{text}><v={text}>a");
        assert_eq!(go(&place, &format!("{text} v={text}")).unwrap(), expected);
    }
    assert!(!place.path("shop/ran").exists());

    let place = with_template("!`>first` !`echo $(( $1 + 1 ))`");
    assert!(go(&place, "a[$(>ran)]").unwrap_err().contains("cannot be passed safely"));
    assert!(!place.path("shop/ran").exists() && !place.path("shop/first").exists());
    assert_eq!(go(&place, "41").unwrap(), "42");
}

#[cfg(unix)]
#[test]
fn a_failing_shell_command_stops_the_command() {
    let place = with_template("!`echo broken >&2; exit 3` !`>ran`");
    let error = "/go did not run: `echo broken >&2; exit 3`: it ended with exit code 3. broken";
    assert_eq!(go(&place, "").unwrap_err(), error);
    assert!(!place.path("shop/ran").exists());
}

#[test]
fn a_shell_command_needs_permission() {
    let mut place = with_template("!`touch $1`");
    let person = Person::at(&place, false);
    assert!(person.types(&place, "/go ran").unwrap_err().ends_with("The user said no."));
    assert_eq!(*person.asked.lock().unwrap(), ["arg1='ran'; touch \"$arg1\""]);
    let person = Person::at(&place, true);
    person.cancel.cancel();
    assert!(person.types(&place, "/go ran").unwrap_err().contains("cancelled"));
    place.flags.preset = Some("readonly".into());
    assert!(go(&place, "ran").unwrap_err().contains("does not allow running commands"));
    assert!(!place.path("shop/ran").exists());
}

#[cfg(unix)]
#[test]
fn a_file_obeys_the_path_rules_and_the_deny_list() {
    let place = with_template("@$1");
    place
        .write("home/secret", "PRIVATE")
        .write("shop/own", "PRIVATE")
        .link("shop/link", "home/secret");
    let is_refused = |path: &str| {
        let prompt = go(&place, path).unwrap();
        prompt.starts_with(&format!("[@{path} could not be read: ")) && !prompt.contains("PRIVATE")
    };
    for path in ["../home/secret", "link", "absent", place.path("home/secret").to_str().unwrap()] {
        assert!(is_refused(path), "{path}");
    }
    assert!(!is_refused("own"));
    place.json(USER, json!({"deniedTools": ["read_file"]}));
    assert!(is_refused("own"));
}
