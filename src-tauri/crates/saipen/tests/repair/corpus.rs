//! Run with `--nocapture` for the figures in `docs/repair.md`.

use std::collections::BTreeMap;
use std::path::PathBuf;

use muster_saipen::grade::{Class, Finding};
use muster_saipen::repair::Request;
use muster_saipen::write::{Operation, Remedy};

use super::{Project, files_in};

/// Each workspace's name, whether it is a real one, and a copy of it.
fn corpus() -> impl Iterator<Item = (String, bool, Project)> {
    let data = std::env::var_os("MUSTER_REFERENCE_DATA").expect("needs MUSTER_REFERENCE_DATA");
    let folder = PathBuf::from(data).join("corpus");
    let index = std::fs::read(folder.join("index.json")).unwrap();
    let index: Vec<serde_json::Value> = serde_json::from_slice(&index).unwrap();
    assert!(!index.is_empty());
    index.into_iter().map(move |entry| {
        let name = entry["name"].as_str().unwrap();
        let copy = Project::of(files_in(folder.join(name).join(".saipen")));
        (name.to_owned(), entry["kind"] == "real", copy)
    })
}

fn history(project: &Project) -> Vec<String> {
    let workspace = muster_saipen::Workspace::read(&project.root);
    let lines = workspace.logs().flat_map(|log| muster_files::lines(&log.text));
    lines.filter(|line| line.text != "# Log").map(|line| line.text.to_owned()).collect()
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_fix_all_adds_no_failure_settles_and_is_undone() {
    let (mut real, mut improved, mut gone, mut fewer_failures) = (0, 0, 0, 0);
    for (name, is_real, project) in corpus() {
        let (files, findings) = (project.files(), project.findings());
        let (failures, events) = (project.failures(), history(&project));
        let written = project.repair(&Request::All).unwrap();
        let after = project.findings();
        let mut new = project.failures();
        new.retain(|failure| !failures.contains(failure));
        assert_eq!(new, [], "{name}");
        assert_eq!(after.iter().find(|it| it.class == Class::Fixable), None, "{name}");
        assert!(history(&project) == events, "{name}");
        assert!(project.repair(&Request::All).unwrap().changes.is_empty(), "{name}");
        if is_real {
            let fixable = findings.iter().filter(|it| it.class == Class::Fixable).count();
            real += 1;
            improved += usize::from(fixable > 0);
            gone += fixable;
            fewer_failures += usize::from(project.failures().len() < failures.len());
        }
        project.undo(&written).unwrap();
        assert!(project.files() == files, "{name}");
    }
    println!(
        "{improved} of {real} real workspaces improve, {fewer_failures} with fewer failures; {gone} findings go"
    );
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_most_decisions_about_state_and_board_have_a_form() {
    let mut counts = BTreeMap::<_, (usize, usize)>::new();
    let (mut core, mut core_forms) = (0, 0);
    for (_, _, project) in corpus().filter(|(_, is_real, _)| *is_real) {
        project.repair(&Request::All).unwrap();
        for finding in project.findings().iter().filter(|it| it.class == Class::Decision) {
            let has_form = usize::from(project.form(finding).is_ok());
            let count = counts.entry(finding.rule).or_default();
            *count = (count.0 + has_form, count.1 + 1);
            if [".saipen/STATE.md", ".saipen/BOARD.md"].contains(&finding.file.as_str()) {
                (core, core_forms) = (core + 1, core_forms + has_form);
            }
        }
    }
    let (forms, all) = counts.values().fold((0, 0), |sum, it| (sum.0 + it.0, sum.1 + it.1));
    println!(
        "{forms} of {all} decisions have a form, {core_forms} of {core} in STATE and BOARD: {counts:?}"
    );
    assert!(core_forms * 4 >= core * 3);
}

#[test]
#[ignore = "needs MUSTER_REFERENCE_DATA"]
fn reference_the_repair_that_an_add_refused_for_its_headings_names_unlocks_it() {
    let (text, verify, priority) = ("Bake".into(), "it rises".into(), "P2".into());
    let add = Operation::Add { text, verify, priority, needs: Vec::new() };
    let mut unlocked = Vec::new();
    for (name, _, project) in corpus().filter(|(_, is_real, _)| *is_real) {
        let attempt = || project.writer(true, |writer| writer.perform(&add));
        let Some(refusal) = attempt().err().filter(|it| it.message.contains("heading")) else {
            continue;
        };
        let Some(Remedy::Repair { rule }) = refusal.remedy.as_deref() else {
            panic!("{name}: {refusal}")
        };
        project.repair(&Request::Rule { rule: rule.clone() }).unwrap();
        let mut answers = 0;
        while let Err(refusal) = attempt() {
            let is_named = |finding: &Finding| finding.rule == rule;
            let finding = project.findings().into_iter().find(is_named);
            let finding = finding.unwrap_or_else(|| panic!("{name}: {refusal}"));
            project
                .decide(&finding, &[("do", &project.form(&finding).unwrap().ways[0].id)])
                .unwrap();
            answers += 1;
        }
        unlocked.push((rule.clone(), answers));
    }
    println!("refused and then unlocked, with the number of answers: {unlocked:?}");
    assert!(!unlocked.is_empty());
}
