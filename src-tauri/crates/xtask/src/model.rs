//! The built-in agent and its clients, against a real `llama-server` with a small model.

use std::fs::{self, File};
use std::io::{Read, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};

use crate::{cache, cargo, run};

/// The tests are in modules of these names.
pub const MODULE: &str = "real_model::";
pub const EVALS: &str = "evals::";
pub const RUN_EVALS: &str = "RUN_AGENT_EVALS";

const LLAMA: &str = "llama.cpp=9222=cpu*";
const MODEL: &str = "HuggingFaceTB/SmolLM2-135M-Instruct";
const PYTHON_PACKAGES: [&str; 4] = ["gguf", "huggingface_hub", "numpy", "safetensors"];
const KEY: &str = "local-test-key";
const START_LIMIT: Duration = Duration::from_secs(180);

pub fn test(evals: bool, filters: &[String]) -> Result<()> {
    ensure!(cfg!(unix), "the real model server is tested on Linux and macOS only");
    let cache = cache::folder("muster-model")?;
    cache::install(&cache.join("llama"), LLAMA, install_llama)?;
    let recipe = format!("{MODEL}\n{}", include_str!("../model/convert.py"));
    cache::install(&cache.join("model"), &recipe, install_model)?;
    run(&mut cargo("test --workspace --test model --test e2e --no-run"))?;

    let server = Server::start(&cache)?;
    let mut tests = cargo("test --workspace --test model --test e2e --no-fail-fast");
    tests.args(["--", "--ignored", "--test-threads=1", "--show-output"]);
    let module = if evals { EVALS } else { MODULE };
    match filters {
        [] => tests.arg(module),
        _ => tests.args(filters.iter().map(|filter| format!("{module}{filter}"))),
    };
    tests.env("MUSTER_TEST_MODEL_URL", format!("http://{}", server.address));
    tests.env("MUSTER_TEST_MODEL_KEY", KEY).env("MUSTER_TEST_MODEL", "smol");
    // So small a model often repeats itself until it is stopped.
    tests.env("MUSTER_TEST_MODEL_TOKENS", "60");
    run(tests.envs(evals.then_some((RUN_EVALS, "1"))))
}

fn install_llama(folder: &Path) -> Result<()> {
    ensure!(which::which("micromamba").is_ok(), "`micromamba` is needed to install llama.cpp");
    let flags = "create --yes --quiet --override-channels --channel conda-forge --prefix";
    run(Command::new("micromamba").args(flags.split(' ')).arg(folder.join("env")).arg(LLAMA))
}

fn install_model(folder: &Path) -> Result<()> {
    let python = folder.join("python");
    run(Command::new("python3").args(["-m", "venv"]).arg(&python))?;
    run(Command::new(python.join("bin/pip")).args(["install", "--quiet"]).args(PYTHON_PACKAGES))?;
    let mut convert = Command::new(python.join("bin/python"));
    run(convert.arg(source("convert.py")).arg(MODEL).arg(folder.join("model.gguf")))?;
    // Together they are several times the size of the result.
    [python, folder.join("download")].iter().try_for_each(fs::remove_dir_all)?;
    Ok(())
}

fn source(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("model").join(name)
}

/// It ends when this is dropped.
struct Server {
    process: Child,
    address: SocketAddr,
}

impl Server {
    fn start(cache: &Path) -> Result<Self> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let log = cache.join("server.log");
        // The clients never send a temperature, so it is here that replies are made repeatable.
        let flags = format!(
            "--host 127.0.0.1 --port {} --api-key {KEY} --ctx-size 8192 --parallel 1 --threads 1 \
             --temp 0 --jinja --no-webui",
            address.port()
        );
        let mut command = Command::new("nice");
        command.arg(cache.join("llama/env/bin/llama-server")).args(flags.split(' '));
        command.arg("--model").arg(cache.join("model/model.gguf"));
        command.arg("--chat-template-file").arg(source("chat.jinja"));
        command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(File::create(&log)?);
        let mut server =
            Self { process: command.spawn().context("cannot start llama-server")?, address };
        let start = Instant::now();
        while !server.is_healthy().unwrap_or(false) {
            if server.process.try_wait()?.is_some() || start.elapsed() > START_LIMIT {
                bail!("llama-server did not come up; see {}", log.display());
            }
            std::thread::sleep(Duration::from_millis(250));
        }
        Ok(server)
    }

    fn is_healthy(&self) -> Result<bool> {
        let mut socket = TcpStream::connect(self.address)?;
        socket.set_read_timeout(Some(Duration::from_secs(5)))?;
        socket.write_all(b"GET /health HTTP/1.0\r\n\r\n")?;
        let mut status_line = [0; 12];
        socket.read_exact(&mut status_line)?;
        Ok(status_line.ends_with(b"200"))
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
