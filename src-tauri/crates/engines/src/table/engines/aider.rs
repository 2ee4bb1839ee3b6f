use super::*;

/// Suggested shell commands, lint and tests are how it runs programs.
const GRANTS: &[Grant] = &[
    Grant::flags(
        Read,
        &["--dry-run", "--no-suggest-shell-commands", "--no-auto-lint", "--no-auto-test"],
    ),
    Grant::flags(
        Edit,
        &["--no-dry-run", "--no-suggest-shell-commands", "--no-auto-lint", "--no-auto-test"],
    ),
    Grant::flags(All, &["--no-dry-run", "--yes-always"]),
];

pub const ENGINE: Engine = Engine {
    id: "aider",
    name: "Aider",
    program: "aider",
    install_hint: "pipx install aider-chat (Python 3.10-3.12)",
    instruction_files: &[".aider.conf.yml"],
    reserved: Reserved {
        access: "--yes --yes-always --dry-run --suggest-shell-commands --auto-lint --auto-test \
                 --auto-commits --dirty-commits --gitignore AIDER_YES_ALWAYS AIDER_DRY_RUN",
        prompt: "-m --msg --message -f --message-file --load --apply --commit --lint --test \
                 --restore-chat-history AIDER_MESSAGE AIDER_MESSAGE_FILE AIDER_LOAD AIDER_APPLY \
                 AIDER_COMMIT AIDER_LINT AIDER_TEST",
        output: "--pretty --gui --browser AIDER_GUI",
        settings: "",
    },
    headless: Some(Line {
        arguments: &[
            "--no-auto-commits",
            "--no-dirty-commits",
            "--no-gitignore",
            "--no-pretty",
            "--no-fancy-input",
            // With no input it takes each question's default, and would install or open things.
            "--no-check-update",
            "--no-show-release-notes",
            "--no-show-model-warnings",
            "--no-detect-urls",
        ],
        grants: GRANTS,
        resume_latest: Some(&["--restore-chat-history"]),
        prompt: Prompt::Flag("--message"),
        command_marks: &['/', '!'],
        reader: Reader::Aider,
        ..Line::HEADLESS
    }),
    terminal: Some(Line {
        arguments: &["--no-auto-commits", "--no-dirty-commits", "--no-gitignore"],
        grants: GRANTS,
        resume_latest: Some(&["--restore-chat-history"]),
        prompt: Prompt::Typed,
        command_marks: &['/', '!'],
        ..Line::TERMINAL
    }),
    ..BLANK
};
