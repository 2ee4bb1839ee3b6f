use super::*;

const MODE: &str = "GOOSE_MODE";
const AUTO: Grant = Grant::variables(All, &[(MODE, "auto")]);
const ASKING: &[Grant] = &[Grant::variables(Read, &[(MODE, "approve")]), AUTO];
const MIGRATION_TOOL: &str = "this is the database migration tool named goose, not the agent";

pub const ENGINE: Engine = Engine {
    id: "goose",
    name: "goose",
    program: "goose",
    install_hint: "https://github.com/aaif-goose/goose/releases",
    impostors: &[("goose version:", MIGRATION_TOOL), ("DBSTRING", MIGRATION_TOOL)],
    reserved: Reserved {
        access: "GOOSE_MODE",
        prompt: "-t --text -i --instructions --recipe -r --resume -n --name --session-id \
                 --session",
        output: "--output-format -s --interactive",
        settings: "",
    },
    headless: Some(Line {
        arguments: &["run", "--output-format", "stream-json"],
        // The modes that ask abort at their first question. `chat` has no tools.
        grants: &[Grant::variables(Read, &[(MODE, "chat")]), AUTO],
        name_session: Some(&["--name", ID]),
        resume_session: Some(&["--resume", "--name", ID]),
        resume_latest: Some(&["--resume"]),
        prompt: Prompt::Flag("--text"),
        piped: Some(&["--instructions", "-"]),
        reader: Reader::Stream(Format::Goose),
        ..Line::HEADLESS
    }),
    terminal: Some(Line {
        arguments: &["run", "--interactive"],
        grants: ASKING,
        name_session: Some(&["--name", ID]),
        resume_session: Some(&["--resume", "--name", ID]),
        resume_latest: Some(&["--resume"]),
        prompt: Prompt::Flag("--text"),
        ..Line::TERMINAL
    }),
    acp: Some(Line { arguments: &["acp"], grants: ASKING, ..Line::ACP }),
    ..BLANK
};
