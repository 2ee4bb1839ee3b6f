//! `worker`: serving commands to other machines.

use muster_app::App;
use muster_serve::worker::{self, Flags, Options};

use crate::output::Output;
use crate::{Outcome, arguments};

const USAGE: u8 = 2;

pub fn worker(
    app: &App,
    arguments::Worker { port, host, work_dir }: arguments::Worker,
    dry_run: bool,
    output: &mut Output,
) -> Outcome {
    let flags = Flags { host, port, work_dir, announces_json: output.wants_json() };
    let options = match Options::new(flags, &app.surroundings().variables) {
        Ok(options) => options,
        Err(message) => return refuse("USAGE", &message, Outcome::Code(USAGE.into()), output),
    };
    let address = options.address;
    let say = |id| app.strings().format(id, &[("address", address.to_string().into())]);
    if dry_run {
        let result = serde_json::json!({"ok": true, "address": address});
        output.result(&result, |output| output.line(say("cli-worker-would-listen")));
        return Outcome::Success;
    }
    if !address.ip().is_loopback() {
        output.warning(&say("cli-worker-in-clear"));
    }
    match worker::serve(options) {
        Ok(()) => Outcome::Success,
        Err(error) => refuse("IO", &error.to_string(), Outcome::Failure, output),
    }
}

fn refuse(code: &str, message: &str, outcome: Outcome, output: &mut Output) -> Outcome {
    output.result(&serde_json::json!({"ok": false, "code": code, "message": message}), |_| ());
    output.error(message);
    outcome
}
