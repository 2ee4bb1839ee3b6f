//! The commands that `commands init` writes. Between them they show each part of the syntax.

use std::io::{self, Write};
use std::path::PathBuf;

use cap_std::fs::{Dir, OpenOptions};

use super::sources::folder_in;
use crate::Host;

const STARTERS: [(&str, &str); 4] = [
    (
        "commit.md",
        "---
description: Commit what is staged, with a message in this project's style
risk_tier: 2
---
Recent commits:

!`git log --oneline --max-count=10 --all`

Read the staged diff, and commit it with a message in the same style that says why the change was made.
If nothing is staged, say so and stop. Do not push. $ARGUMENTS
",
    ),
    (
        "explain.md",
        "---
description: Explain a file, as in /explain src/main.rs
---
Explain what this file is for, how it works and what calls it. Change nothing.

@$1
",
    ),
    (
        "review.md",
        "---
description: Review uncommitted changes, or a branch with base=main
risk_tier: 1
subtask: true
---
Review the changes since {base|HEAD}. Read the diff, new files, and the code around them.
List bugs first, then missing tests, then anything hard to follow, each with its file and line.
Say so if you find nothing. Change nothing.
",
    ),
    (
        "test.md",
        "---
description: Run the tests and fix what fails
risk_tier: 2
---
Find out how this project runs its tests, and run them. For each failure, find the cause and fix it.
Never weaken a test to make it pass. End with what you ran and its result. $ARGUMENTS
",
    ),
];

/// Through a handle of the project, so that no link leads the files elsewhere.
pub(super) fn write(host: &Host) -> io::Result<Vec<PathBuf>> {
    let (folder, relative) = (folder_in(&host.root), folder_in("".as_ref()));
    let write_all = || {
        let root = Dir::open_ambient_dir(&host.root, cap_std::ambient_authority())?;
        root.create_dir_all(&relative)?;
        let mut written = Vec::new();
        for (name, text) in STARTERS {
            match root
                .open_with(relative.join(name), OpenOptions::new().write(true).create_new(true))
            {
                Err(error) if error.kind() == io::ErrorKind::AlreadyExists => continue,
                file => file?.write_all(text.as_bytes())?,
            }
            written.push(folder.join(name));
        }
        Ok(written)
    };
    write_all().map_err(|error: io::Error| {
        io::Error::new(error.kind(), format!("cannot write in {}: {error}", folder.display()))
    })
}
