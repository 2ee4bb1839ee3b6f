//! Where custom commands come from.

use std::fs;

use muster_agent::commands::{Commands, Expanded};
use serde_json::json;

use crate::expansion::Person;
use crate::place::{PROJECT, Place, USER, utf16};

fn load(place: &Place) -> Commands {
    Commands::load(&place.host, &place.config())
}

fn sources(place: &Place) -> Vec<String> {
    let line =
        |name, source: &std::path::Path| place.plain(&format!("{name} {}", source.display()));
    load(place).list().iter().map(|command| line(command.name.clone(), &command.source)).collect()
}

fn problems(place: &Place) -> Vec<String> {
    load(place).problems().iter().map(|problem| place.plain(problem)).collect()
}

#[test]
fn settings_beat_the_project_which_beats_home_once_it_is_trusted() {
    let mut place = Place::new();
    for name in ["a", "b", "c"] {
        place.write(&format!("home/.drover/commands/{name}.md"), "home");
    }
    for name in ["deep/er/b.md", "c.md", "d.md", "notes.txt"] {
        place.write(&format!("shop/.drover/commands/{name}"), "project");
    }
    place.json(USER, json!({"commands": {"c": {"template": "user"}}}));
    place.json(PROJECT, json!({"commands": {"e": "project"}}));
    let [a, b, c] =
        ["a home/.drover/commands/a.md", "b home/.drover/commands/b.md", &format!("c {USER}")];
    assert_eq!(sources(&place), [a, b, c]);
    let off = "off until you trust this folder with `muster agent --trust`";
    assert_eq!(problems(&place), [format!("The commands in shop/.drover/commands are {off}")]);
    assert!(Person::at(&place, true).types(&place, "/d").unwrap_err().ends_with(off));

    place.chosen.is_trusted = true;
    let [b, d] = ["b shop/.drover/commands/deep/er/b.md", "d shop/.drover/commands/d.md"];
    assert_eq!(sources(&place), [a, b, c, d, &format!("e {PROJECT}")]);
    assert_eq!(problems(&place), [""; 0]);
}

#[test]
fn front_matter_is_read_however_it_was_saved() {
    let text = "---\n# mine\nname: 'check'\ndescription: >\n  Check: all\n  of it\nagent: \"a \\\"b\\\"\"\n\
        model: haiku # cheap\nrisk_tier: 2\nsubtask: True\nallowed-tools:\n- Bash\n---\nOne\n---\nTwo\n";
    for bytes in [text.into(), utf16(text)] {
        let place = Place::new();
        let command = &load(place.write("home/.drover/commands/x.md", bytes)).list()[0].clone();
        assert_eq!((&*command.description, command.risk_tier), ("Check: all of it", 2));
        assert_eq!(command.agent.as_deref(), Some("a \"b\""));
        let model = Some("claude-haiku-5-5".into());
        let expanded = Expanded { prompt: "One\n---\nTwo".into(), model, is_subtask: true };
        assert_eq!(Person::at(&place, true).types(&place, "/check"), Ok(Some(expanded)));
    }
}

#[test]
fn a_broken_command_says_why_and_costs_only_itself() {
    for (text, cause) in [
        ("---\nname: x\n", "the front matter has no closing ---"),
        ("---\noops\n---\nGo", "line 2 of the front matter is not `key: value`"),
        ("---\nrisk_tier: high\n---\nGo", "risk_tier is \"high\", not a whole number"),
        ("---\nname: two words\n---\nGo", "the name \"two words\" is not one word"),
        ("---\nname: quit\n---\nGo", "/quit is built in; choose another name"),
        (" \n", "the template is empty"),
    ] {
        let place = Place::trusted();
        place.write("home/.drover/commands/x.md", "Something else");
        place.write("shop/.drover/commands/x.md", text).write("shop/.drover/commands/y.md", "Go");
        let problem = format!("shop/.drover/commands/x.md: {cause}");
        assert_eq!(
            place.plain(&Person::at(&place, true).types(&place, "/x").unwrap_err()),
            problem
        );
        assert_eq!((problems(&place), sources(&place).len()), (vec![problem], 1));
    }
    let place = Place::new();
    place.json(USER, json!({"commands": {"x": {"template": 3}}}));
    assert!(problems(&place)[0].starts_with(&format!("{USER}: commands.x: invalid type")));
}

#[test]
fn init_writes_commands_that_load_and_replaces_none() {
    let place = Place::trusted();
    place.write("shop/.drover/commands/review.md", "Mine");
    assert_eq!(Commands::init(&place.host).unwrap().len(), 3);
    assert_eq!(Commands::init(&place.host).unwrap().len(), 0);
    assert_eq!(fs::read_to_string(place.path("shop/.drover/commands/review.md")).unwrap(), "Mine");
    assert_eq!((sources(&place).len(), problems(&place)), (4, vec![]));
}

#[cfg(unix)]
#[test]
fn no_link_leads_commands_into_or_out_of_the_project() {
    let place = Place::trusted();
    place
        .write("home/notes/diary.md", "Private")
        .link("shop/.drover/commands/x.md", "home/notes/diary.md");
    place.link("shop/.drover/commands/more", "home/notes");
    assert_eq!(sources(&place), [""; 0]);
    assert_eq!(problems(&place), ["shop/.drover/commands/x.md: it leads out of the project"]);

    let place = Place::trusted();
    place.link("shop/.drover", "home");
    assert!(Commands::init(&place.host).unwrap_err().to_string().starts_with("cannot write in"));
    assert!(!place.path("home/commands").exists());
}
