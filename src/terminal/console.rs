//! Reads and writes lines: with editing and colour at a terminal, and plainly in a pipe.

use std::io::{self, IsTerminal, Write};
use std::sync::Arc;

use textwrap::{Options, WordSplitter};

use super::input::{self, Editor};
use super::typed::{Typed, yes_or_no};
use crate::rules::can_disturb_text;

pub use super::input::Closed;

pub struct Console {
    editor: Option<Arc<Editor>>,
    coloured: bool,
}

#[derive(Clone, Copy)]
pub enum Colour {
    Red = 31,
    Green = 32,
    Yellow = 33,
    Cyan = 36,
}

impl Console {
    pub fn open() -> Self {
        let on_screen = io::stdout().is_terminal();
        let no_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
            || std::env::var_os("TERM").is_some_and(|terminal| terminal == "dumb");
        // A Windows console shows escape codes as text until it is told otherwise.
        let shows_colour = on_screen && anstyle_query::windows::enable_ansi_colors() != Some(false);
        let editor = (on_screen && io::stdin().is_terminal()).then(Editor::open).flatten();
        Self { editor: editor.map(Arc::new), coloured: shows_colour && !no_colour }
    }

    pub fn is_interactive(&self) -> bool {
        self.editor.is_some()
    }

    pub fn paint(&self, colour: Colour, text: &str) -> String {
        if self.coloured {
            format!("\x1b[1;{}m{text}\x1b[0m", colour as u8)
        } else {
            text.to_owned()
        }
    }

    /// The columns of the screen as it is now. A pipe has no limit.
    pub fn width(&self) -> usize {
        let size = terminal_size::terminal_size_of(io::stdout());
        size.map_or(usize::MAX, |(width, _)| width.0.into())
    }

    /// Prints text wrapped to the screen. Lines break only at spaces, so that links stay whole.
    pub fn say(&self, text: &str) -> Result<(), Closed> {
        let options = Options::new(self.width())
            .break_words(false)
            .word_splitter(WordSplitter::NoHyphenation);
        self.say_unwrapped(&textwrap::fill(text, options))
    }

    /// Prints text without wrapping, such as a command that has to be copied as one line.
    pub fn say_unwrapped(&self, text: &str) -> Result<(), Closed> {
        if self.editor.as_ref().is_some_and(|editor| editor.print_above_line(text)) {
            return Ok(());
        }
        writeln!(io::stdout(), "{text}").map_err(|_| Closed)
    }

    /// Alerts a user who is looking at another window.
    pub fn ring_bell(&self) -> Result<(), Closed> {
        if !self.is_interactive() {
            return Ok(());
        }
        write!(io::stdout(), "\x07").and_then(|()| io::stdout().flush()).map_err(|_| Closed)
    }

    pub fn ask(&self, prompt: &str) -> Result<String, Closed> {
        if let Some(editor) = &self.editor {
            return editor.read_line(prompt);
        }
        write!(io::stdout(), "{prompt}").and_then(|()| io::stdout().flush()).map_err(|_| Closed)?;
        let Ok(line) = input::read_plain_line() else {
            self.say("")?;
            return Err(Closed);
        };
        self.echo("", &line)?;
        Ok(line)
    }

    /// As [`Console::ask`], but `quit` leaves and is not taken for the answer.
    pub fn ask_unless_quit(&self, prompt: &str) -> Result<String, Closed> {
        let line = self.ask(prompt)?;
        if Typed::read(&line) == Typed::Quit { Err(Closed) } else { Ok(line) }
    }

    /// Asks a person at a terminal until they say yes or no. An empty line is a no.
    pub fn agrees_to(&self, question: &str) -> Result<bool, Closed> {
        loop {
            let line = match &self.editor {
                Some(editor) => editor.read_line(question)?,
                // The output goes to a file or a pipe, where the question would not be seen.
                None => {
                    write!(io::stderr(), "{question}").map_err(|_| Closed)?;
                    input::read_plain_line()?
                }
            };
            if let Some(answer) = yes_or_no(&line).or(line.is_empty().then_some(false)) {
                return Ok(answer);
            }
        }
    }

    /// Asks before a step that cannot be undone. With piped input, nobody is there to be asked.
    pub fn confirms(&self, question: &str) -> bool {
        !io::stdin().is_terminal() || self.agrees_to(question).unwrap_or(false)
    }

    /// Unlike [`Console::ask`], this does not echo piped input, which would put the key into a log.
    pub fn ask_for_key(&self, prompt: &str) -> Result<String, Closed> {
        if io::stdin().is_terminal() { self.ask(prompt) } else { input::read_plain_line() }
    }

    /// Reads one line on another thread, so that output can continue meanwhile. With piped input,
    /// the prompt is not printed until the caller calls `echo`.
    pub fn listen(
        &self,
        prompt: &'static str,
        deliver: impl FnOnce(Result<String, Closed>) + Send + 'static,
    ) {
        let editor = self.editor.clone();
        std::thread::spawn(move || {
            deliver(editor.map_or_else(input::read_plain_line, |editor| editor.read_line(prompt)));
        });
    }

    /// Prints a line that came from a pipe after its prompt, as a terminal would have shown it.
    pub fn echo(&self, prompt: &str, line: &str) -> Result<(), Closed> {
        if io::stdin().is_terminal() {
            return Ok(());
        }
        self.say_unwrapped(&format!("{prompt}{}", printable(line)))
    }
}

/// Replaces the characters in untrusted text that could control a terminal or reorder a line.
pub fn printable(text: &str) -> String {
    text.replace(can_disturb_text, " ")
}
