//! A Kubernetes API server without nodes, which checks manifests as a cluster would.

use std::fs;
use std::process::Command;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::{PATIENCE, Process, free_address};

/// Ended when dropped.
pub struct Cluster {
    processes: [Process; 2],
    folder: TempDir,
}

impl Cluster {
    pub async fn start() -> Self {
        let folder = TempDir::new().unwrap();
        let [store, peers, api] = [(); 3].map(|()| free_address());
        let write = |name: &str, text: &str| fs::write(folder.path().join(name), text).unwrap();
        let signer = rcgen::KeyPair::generate().unwrap();
        write("key.pem", &signer.serialize_pem());
        write("public.pem", &signer.public_key_pem());
        let token = rcgen::KeyPair::generate()
            .unwrap()
            .public_key_pem()
            .replace(|c: char| !c.is_alphanumeric(), "");
        write("tokens.csv", &format!("{token},tester,1,system:masters"));
        write("kubeconfig", &format!(
            "{{apiVersion: v1, kind: Config, current-context: test,
              clusters: [{{name: test, cluster: {{server: 'https://{api}', insecure-skip-tls-verify: true}}}}],
              users: [{{name: test, user: {{token: {token}}}}}],
              contexts: [{{name: test, context: {{cluster: test, user: test}}}}]}}"
        ));
        let log = folder.path().join("log");
        let spawn = |line: String| {
            let mut words = line.split_whitespace();
            let mut command = Command::new(words.next().unwrap());
            let log = fs::File::options().create(true).append(true).open(&log).unwrap();
            Process::spawn(command.args(words).current_dir(&folder).stderr(log))
        };
        let etcd = spawn(format!(
            "etcd --data-dir etcd --listen-client-urls http://{store} --advertise-client-urls http://{store}
             --listen-peer-urls http://{peers} --initial-advertise-peer-urls http://{peers}
             --initial-cluster default=http://{peers}"
        ));
        let server = spawn(format!(
            "kube-apiserver --etcd-servers http://{store} --bind-address 127.0.0.1 --secure-port {}
             --advertise-address 127.0.0.1 --endpoint-reconciler-type none --cert-dir certificates
             --token-auth-file tokens.csv --service-account-issuer test
             --service-account-key-file public.pem --service-account-signing-key-file key.pem",
            api.port()
        ));
        let mut cluster = Self { processes: [etcd, server], folder };
        let start = Instant::now();
        while !cluster
            .kubectl()
            .args(["get", "--raw", "/readyz"])
            .output()
            .unwrap()
            .status
            .success()
        {
            let alive =
                cluster.processes.iter_mut().all(|process| process.0.try_wait().unwrap().is_none());
            assert!(
                alive && start.elapsed() < 4 * PATIENCE,
                "{}",
                fs::read_to_string(&log).unwrap()
            );
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
        cluster
    }

    /// Talks to this cluster, and never to the developer's own.
    pub fn kubectl(&self) -> Command {
        let mut command = Command::new("kubectl");
        command.arg("--kubeconfig").arg(self.folder.path().join("kubeconfig"));
        command.arg("--cache-dir").arg(self.folder.path().join("cache"));
        command
    }
}
