//! A game running in an 80×24 pseudo-terminal. Tests wait for what is on the screen, never for time.

use std::{
    io::{Read, Write},
    path::Path,
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    time::{Duration, Instant},
};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use vt100::{MouseProtocolMode, Parser, Screen};

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Session {
    child: Box<dyn Child + Send + Sync>,
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    parser: Parser,
    /// The terminal's modes before the game began.
    modes: String,
}

impl Session {
    pub fn start(arguments: &str, data: &Path) -> Self {
        Self::start_with(arguments, data, "")
    }

    pub fn start_with(arguments: &str, data: &Path, no_color: &str) -> Self {
        let pty = native_pty_system().openpty(PtySize { rows: 24, cols: 80, ..PtySize::default() }).unwrap();
        let modes = modes(&*pty.master);
        let mut command = CommandBuilder::new(env!("CARGO_BIN_EXE_puzzlebook"));
        command.arg("play");
        command.args(arguments.split(' '));
        command.env("PUZZLEBOOK_DATA_DIR", data);
        command.env("TERM", "xterm-256color");
        command.env("NO_COLOR", no_color);
        let child = pty.slave.spawn_command(command).unwrap();

        let mut reader = pty.master.try_clone_reader().unwrap();
        let (sender, output) = mpsc::channel();
        std::thread::spawn(move || {
            let mut bytes = [0; 1 << 16];
            while let Ok(count @ 1..) = reader.read(&mut bytes) {
                let _ = sender.send(bytes[..count].to_vec());
            }
        });
        let keyboard = pty.master.take_writer().unwrap();
        Self { child, master: pty.master, keyboard, output, parser: Parser::default(), modes }
    }

    pub fn screen(&self) -> &Screen {
        self.parser.screen()
    }

    pub fn send(&mut self, keys: &str) {
        self.keyboard.write_all(keys.as_bytes()).unwrap();
    }

    /// Clicks `button` (0 is the left, 2 the right) at a row and a column, counted from 0.
    pub fn click(&mut self, button: u8, (row, column): (u16, u16)) {
        let place = format!("\x1b[<{button};{};{}", column + 1, row + 1);
        self.send(&format!("{place}M{place}m"));
    }

    pub fn resize(&mut self, cols: u16, rows: u16) {
        self.parser.screen_mut().set_size(rows.try_into().unwrap(), cols.try_into().unwrap());
        self.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
    }

    pub fn signal(&self, name: &str) {
        let command = format!("kill -{name} {}", self.child.process_id().unwrap());
        assert!(std::process::Command::new("sh").args(["-c", &command]).status().unwrap().success());
    }

    /// Takes in more output. Returns false at its end.
    fn read(&mut self, deadline: Instant, awaited: &str) -> bool {
        match self.output.recv_timeout(deadline.saturating_duration_since(Instant::now())) {
            Ok(bytes) if Instant::now() < deadline => self.parser.process(&bytes),
            Err(RecvTimeoutError::Disconnected) => return false,
            _ => panic!("gave up waiting for {awaited}:\n{}", self.screen().contents()),
        }
        true
    }

    pub fn until<T>(&mut self, awaited: &str, look: impl Fn(&Screen) -> Option<T>) -> T {
        let deadline = Instant::now() + PATIENCE;
        loop {
            if let Some(found) = look(self.screen()) {
                return found;
            }
            assert!(self.read(deadline, awaited), "ended before {awaited}:\n{}", self.screen().contents());
        }
    }

    /// Waits for `text`, and returns its row and column.
    pub fn expect(&mut self, text: &str) -> (u16, u16) {
        self.until(text, |screen| find(screen, text))
    }

    pub fn is_restored(&self) -> bool {
        let screen = self.screen();
        !screen.alternate_screen()
            && !screen.hide_cursor()
            && screen.mouse_protocol_mode() == MouseProtocolMode::None
            && modes(&*self.master) == self.modes
    }

    /// Waits for the game to end, checks that it left the terminal as it found it, and returns its exit code.
    pub fn finish(&mut self) -> u32 {
        let deadline = Instant::now() + PATIENCE;
        while self.read(deadline, "the end") {}
        assert!(self.is_restored());
        self.child.wait().unwrap().exit_code()
    }

    pub fn quit(&mut self) {
        self.send("q");
        assert_eq!(self.finish(), 0, "{}", self.screen().contents());
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        if matches!(self.child.try_wait(), Ok(None)) {
            let _ = self.child.kill();
        }
    }
}

fn modes(master: &dyn MasterPty) -> String {
    format!("{:?}", master.get_termios().unwrap())
}

pub fn find(screen: &Screen, text: &str) -> Option<(u16, u16)> {
    let column = |line: String| line.find(text).map(|start| line[..start].chars().count() as u16);
    (0..).zip(screen.rows(0, screen.size().1.get())).find_map(|(row, line)| Some((row, column(line)?)))
}
