use std::io::{BufRead, BufReader, Read};
use std::ops::Deref;
use std::process::{Child, ChildStdout, Command, ExitStatus, Stdio};

use tempfile::NamedTempFile;

use super::{Api, eventually};

/// As `LD_PRELOAD`, this lets `FAKETIME` set a program's clock. The `faketime` command is not used,
/// because it fails if a killed program with the same process id has left its semaphore behind.
pub const LIBFAKETIME: &str = "/usr/$LIB/faketime/libfaketimeMT.so.1";

/// A child that is killed when the test ends.
pub struct Process(pub Child);

/// The real binary, serving.
pub struct Binary {
    pub process: Process,
    api: Api,
    stdout: BufReader<ChildStdout>,
    log: NamedTempFile,
}

/// The binary, untouched by the variables of whoever runs the tests. Their logins and their data folder
/// are out of its reach, so a server that needs a folder fails unless the test gives it another.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_number-baseball"));
    command.env_clear().env("XDG_DATA_HOME", "/dev/null").env("HOME", "/dev/null").args(arguments);
    command
}

/// What a server says on stderr as it fails to start. One that starts fails the test.
#[track_caller]
pub fn refusal_to_start(command: &mut Command) -> String {
    let mut process = Process::spawn(command.stdout(Stdio::piped()).stderr(Stdio::piped()));
    let first_line = BufReader::new(process.0.stdout.take().unwrap()).lines().next();
    assert!(first_line.is_none(), "{first_line:?}");
    let message = std::io::read_to_string(process.0.stderr.take().unwrap()).unwrap();
    assert_eq!(process.wait().code(), Some(1), "{message}");
    message
}

impl Process {
    pub fn spawn(command: &mut Command) -> Self {
        Self(
            command
                .spawn()
                .unwrap_or_else(|cause| panic!("cannot run {:?}: {cause}", command.get_program())),
        )
    }

    pub fn signal(&self, name: &str) {
        let kill = format!("kill -{name} {}", self.0.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
    }

    pub fn wait(&mut self) -> ExitStatus {
        eventually("the process exited", || self.0.try_wait().unwrap().is_some());
        self.0.wait().unwrap()
    }

    pub fn kill(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

impl Binary {
    /// On a free port, unless `--port` is among the flags.
    pub fn serve(flags: &[&str]) -> Self {
        Self::spawn(command(flags).env("PORT", "0"))
    }

    pub fn spawn(command: &mut Command) -> Self {
        let log = NamedTempFile::new().unwrap();
        let mut process =
            Process::spawn(command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()));
        let mut stdout = BufReader::new(process.0.stdout.take().unwrap());
        let mut line = String::new();
        stdout.read_line(&mut line).unwrap();
        let url = line.strip_prefix("listening on ").and_then(|rest| rest.strip_suffix('\n'));
        let url =
            url.unwrap_or_else(|| panic!("no ready line: {:?}", std::fs::read_to_string(&log)));
        Self { process, api: Api::new(url), stdout, log }
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(&self.log).unwrap()
    }

    /// Expects a clean exit, with nothing on stdout after the ready line.
    pub fn expect_exit(&mut self) {
        assert_eq!(self.process.wait().code(), Some(0), "{}", self.log());
        assert_eq!(self.stdout.read_to_string(&mut String::new()).unwrap(), 0);
    }
}

impl Deref for Binary {
    type Target = Api;

    fn deref(&self) -> &Api {
        &self.api
    }
}
