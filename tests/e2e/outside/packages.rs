//! The packages in `clients/`, installed and used as their users would.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use tempfile::TempDir;

use super::clients::DOCUMENTED_ADDRESS;
use crate::batch::broker::Broker;
use crate::harness::{Server, repository, stdout_of};

const TOKEN: &str = "0123456789abcdef0123456789abcdef";

/// A developer's folder, and a service with a token, a queue and a worker.
struct Desk {
    folder: TempDir,
    server: Server,
    _queue: (Broker, Server),
}

impl Desk {
    async fn new() -> Self {
        let (folder, broker) = (TempDir::new().unwrap(), Broker::start(&[]).await);
        let tokens = folder.path().join("tokens");
        fs::write(&tokens, TOKEN).unwrap();
        let tokens = tokens.to_str().unwrap();
        // With small messages, a small job has several parts.
        let options = ["--token-file", tokens, "--max-message-size", "16KiB", "--workers", "1"];
        let (server, worker) = (broker.server(&options), broker.worker());
        Self { folder, server, _queue: (broker, worker) }
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    /// Runs a shell's line in a folder of the desk.
    #[track_caller]
    fn run(&self, folder: &str, line: &str) -> String {
        fs::create_dir_all(self.path(folder)).unwrap();
        let mut shell = Command::new("sh");
        shell.args(["-ec", line]).current_dir(self.path(folder)).env("REPOSITORY", repository(""));
        stdout_of(shell.env("SIXFOLD_URL", &self.server.url).env("SIXFOLD_TOKEN", TOKEN))
    }

    /// The git URL of what a commit of the working tree would have of the clients.
    fn git_url(&self) -> String {
        let files = ".gitignore package.json proto clients";
        self.run(
            "origin",
            &format!(
                "git init -q && git --work-tree \"$REPOSITORY\" add {files}
                 git -c user.name=test -c user.email=test@localhost commit -q --no-gpg-sign -m test"
            ),
        );
        format!("git+file://{}", self.path("origin").display())
    }

    /// Saves the code blocks of a client's README as one program.
    fn save_examples(&self, client: &str, language: &str, to: &Path) {
        let page = fs::read_to_string(repository(&format!("clients/{client}/README.md"))).unwrap();
        let opening = format!("```{language}\n");
        let blocks = page.split(&opening).skip(1).map(|rest| rest.split("```").next().unwrap());
        let code = blocks.collect::<String>().replace(DOCUMENTED_ADDRESS, self.server.address());
        fs::write(to, code.replace("\"TOKEN\"", &format!("{TOKEN:?}"))).unwrap();
    }
}

#[tokio::test]
#[ignore = "needs git, nats-server, and Python with tests/requirements.txt"]
async fn the_python_package_works_from_a_wheel_and_from_git() {
    let desk = Desk::new().await;
    let offline = "--quiet --no-index --no-deps --no-build-isolation --no-cache-dir";
    let install = format!("python3 -m pip install {offline} --target .");
    desk.run("built", &format!("python3 -m pip wheel {offline} \"$REPOSITORY/clients/python\""));
    desk.run("built", &format!("{install} sixfold-*.whl"));
    desk.run("built", "cp \"$REPOSITORY\"/clients/python/tests/*.py . && python3 -m unittest");

    desk.run("cloned", &format!("{install} '{}#subdirectory=clients/python'", desk.git_url()));
    desk.save_examples("python", "python", &desk.path("cloned/examples.py"));
    let printed = desk.run("cloned", "python3 examples.py");
    assert!(printed.ends_with("setup.moves[1] ILLEGAL_MOVE\n"), "{printed}");
}

#[tokio::test]
#[ignore = "needs git, nats-server, npm, and npm ci in clients/typescript"]
async fn the_npm_package_works_from_a_tarball_and_from_git() {
    let desk = Desk::new().await;
    let install = "echo '{\"type\": \"module\"}' > package.json
        npm_config_prefer_offline=true npm install --no-audit";
    desk.run("built", "npm pack \"$REPOSITORY/clients/typescript\"");
    desk.run("built", &format!("{install} ./sixfold-*.tgz"));
    desk.run("built", "cp \"$REPOSITORY\"/clients/typescript/test/*.js . && node client.test.js");

    desk.run("cloned", &format!("{install} --allow-git=root '{}'", desk.git_url()));
    desk.save_examples("typescript", "ts", &desk.path("cloned/examples.ts"));
    let tsc = "\"$REPOSITORY/clients/typescript/node_modules/.bin/tsc\"";
    let options = "--strict --module nodenext --target es2022";
    let printed = desk.run("cloned", &format!("{tsc} {options} examples.ts && node examples.js"));
    assert!(printed.ends_with("setup.moves[1] ILLEGAL_MOVE\n"), "{printed}");
}
