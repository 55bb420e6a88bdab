//! The two ways to read a line: with an editor at a terminal, and plainly from a pipe.

use std::io::{self, BufRead, Read};
use std::sync::Mutex;
use std::sync::mpsc::{self, Sender};

use rustyline::error::ReadlineError;
use rustyline::{Config, DefaultEditor, ExternalPrinter};

/// A longer line is truncated, and treated as one invalid guess.
const MAX_LINE_BYTES: u64 = 1_024;

/// The input has ended, or the output is closed.
pub struct Closed;

pub struct Editor {
    /// This is locked for as long as a line is being typed.
    rustyline: Mutex<DefaultEditor>,
    /// `None` on a dumb terminal, which cannot print above the line being typed.
    printer: Option<Sender<String>>,
}

impl Editor {
    pub fn open() -> Option<Self> {
        #[cfg(unix)]
        restore_terminal_when_killed().ok()?;
        // A bracketed paste of several lines would arrive as one guess.
        let config = Config::builder().bracketed_paste(false).build();
        let mut rustyline = DefaultEditor::with_config(config).ok()?;
        let printer = rustyline.create_external_printer().ok().map(|mut printer| {
            // If Enter is pressed during a print, the print can block until the next line is read.
            // So it needs a thread other than the one that asks for that line.
            let (sender, texts) = mpsc::channel();
            std::thread::spawn(move || texts.iter().try_for_each(|text| printer.print(text)));
            sender
        });
        Some(Self { rustyline: Mutex::new(rustyline), printer })
    }

    pub fn read_line(&self, prompt: &str) -> Result<String, Closed> {
        let mut rustyline = self.rustyline.lock().map_err(|_| Closed)?;
        match rustyline.readline(prompt) {
            Ok(line) => {
                let _ = rustyline.add_history_entry(&line);
                Ok(line.trim().to_owned())
            }
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(char::REPLACEMENT_CHARACTER.into())
            }
            Err(_) => Err(Closed),
        }
    }

    /// If a line is being typed, this prints the text above it and returns true.
    pub fn print_above_line(&self, text: &str) -> bool {
        let is_typing = self.rustyline.try_lock().is_err();
        let printer = self.printer.as_ref().filter(|_| is_typing);
        printer.is_some_and(|printer| printer.send(format!("{text}\n")).is_ok())
    }
}

/// Restores the terminal on SIGHUP and SIGTERM, which would otherwise leave the editor's echo off.
#[cfg(unix)]
fn restore_terminal_when_killed() -> io::Result<()> {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGHUP, SIGTERM};

    let settings = tcgetattr(io::stdin())?;
    let mut signals = signal_hook::iterator::Signals::new([SIGHUP, SIGTERM])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &settings);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

pub fn read_plain_line() -> Result<String, Closed> {
    let (mut input, mut bytes) = (io::stdin().lock(), Vec::new());
    let Ok(1..) = input.by_ref().take(MAX_LINE_BYTES).read_until(b'\n', &mut bytes) else {
        return Err(Closed);
    };
    if bytes.len() as u64 == MAX_LINE_BYTES && !bytes.ends_with(b"\n") {
        input.skip_until(b'\n').map_err(|_| Closed)?;
        bytes.extend("…".bytes());
    }
    Ok(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}').trim().to_owned())
}
